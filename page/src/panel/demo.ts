import type { Emotion, ShownMove } from '#core/types.ts';
import { EXPRESSIONS } from '../game/avatar.ts';
import type { Game, Seat } from '../shared/game.ts';

/** The start, and then each move with its squares and the position after it. */
type Script = [string, ...[san: string, from: string, to: string, fen: string][]];

const CHESS: Script = [
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR',
  ['e4', 'e2', 'e4', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR'],
  ['e5', 'e7', 'e5', 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR'],
  ['Nf3', 'g1', 'f3', 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R'],
  ['Nc6', 'b8', 'c6', 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R'],
  ['Bb5', 'f1', 'b5', 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R'],
];
const CONNECT_FOUR: Script = [
  '7/7/7/7/7/7',
  ['4', 'd1', 'd1', '7/7/7/7/7/3R3'],
  ['4', 'd2', 'd2', '7/7/7/7/3Y3/3R3'],
  ['3', 'c1', 'c1', '7/7/7/7/3Y3/2RR3'],
  ['5', 'e1', 'e1', '7/7/7/7/3Y3/2RRY2'],
  ['4', 'd3', 'd3', '7/7/7/3R3/3Y3/2RRY2'],
];

function seatOf(name: string, wanted: string | null, usual: Emotion, statement: string): Seat {
  const emotion = wanted && Object.hasOwn(EXPRESSIONS, wanted) ? (wanted as Emotion) : usual;
  return {
    ...{ kind: 'agent', name, emotion, statement, assistance: 'facts' },
    ...{ claimed: true, thinking: false, waiting: false, error: null, lastSeenAt: null },
  };
}

/** What the panel shows without a host. The query may hold `game`, `emotion` and `blackEmotion`. */
export function demoGame(query: URLSearchParams): Game {
  const variant = query.get('game') === 'connect4' ? 'connect4' : 'chess';
  const [startFen, ...script] = variant === 'chess' ? CHESS : CONNECT_FOUR;
  const moves = script.map(
    ([san, from, to, fen], index): ShownMove => ({
      ...{ san, from, to, fen, uci: san, words: san, at: 0, thinkMs: 0 },
      ply: index + 1,
      number: Math.floor(index / 2) + 1,
      color: index % 2 === 0 ? 'white' : 'black',
    }),
  );
  return {
    ...{ id: 'demo', variant, startFen, start: { fen: startFen }, moves, turn: 'black' },
    ...{ status: 'active', result: '*', resultText: null, termination: null },
    ...{ createdAt: 0, updatedAt: 0, drawRule: 'auto', clock: null, canAbort: false },
    ...{ drawOffer: null, takebackOffer: null, claimable: null },
    ...{ showEval: false, evalVisible: false, startEval: null },
    ...{ legalMoves: [], targets: {}, premoves: {}, promoting: [], check: null, lastMove: null },
    fen: moves.at(-1)?.fen ?? startFen,
    white: seatOf('First agent', query.get('emotion'), 'confident', 'The centre is mine.'),
    black: seatOf('Second agent', query.get('blackEmotion'), 'thinking', 'Give me a moment.'),
  };
}
