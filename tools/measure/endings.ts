import { readFileSync } from 'node:fs';
import { compareVerdicts, type EndingExercise, EndingOracle } from '../lib/ending-verdicts.ts';
import { OURS, STOCKFISH_LITE } from '../lib/engines.ts';
import { DATA } from '../lib/paths.ts';
import { misjudged, randomEndings, seededDraws } from '../lib/small-endings.ts';
import { UciProcess } from '../lib/uci-process.ts';
import type { Row } from './compare.ts';
import { startRelay } from './servers.ts';

const ENDINGS = 2100;
const TARGET_PERCENT = 0.5;
const ORACLE_NODES = 500_000;
const MOVES_A_WALK = 6;
const LONG_GAMES = 60;

interface Progress {
  endings: { id: string }[];
}

/** The verdicts of ending exercises: of the classics, and of those that one player spoiled. */
export async function measureEndingVerdicts(): Promise<Row[]> {
  const relay = await startRelay({
    CHESS_RATE_LIMIT: '0',
    CHESS_LIBRARY_REVIEWS: '0',
    CHESS_QUICK_NODES: '30000',
  });
  const call = <Data>(tool: string, input = {}) =>
    relay.send<Data>('POST', `/api/tools/${tool}`, input);
  const start = (input: object) => call<EndingExercise & { id: string }>('start_exercise', input);
  const oracle = new EndingOracle(ORACLE_NODES);
  const submit = (move: string) => call<EndingExercise>('submit_answer', { move });
  const walk = { oracle, submit, below: seededDraws(5), moves: MOVES_A_WALK };
  const rowOf = async (name: string, ids: string[]): Promise<Row> => {
    let [judged, disputed] = [0, 0];
    for (const id of ids) {
      const { right, wrong, disagreements } = await compareVerdicts(await start({ id }), walk);
      for (const disagreement of disagreements) console.error(disagreement);
      [judged, disputed] = [judged + right + wrong, disputed + disagreements.length];
    }
    const measure = `Verdicts in ${ids.length} ${name} that Syzygy or Stockfish disputes`;
    return {
      measure,
      ours: `${disputed} of ${judged}`,
      peer: '',
      result: '',
      target: 'none',
      met: disputed === 0,
    };
  };
  const classics = (await call<Progress>('get_progress')).endings.map(({ id }) => id);
  const rows = [await rowOf('classic endings', classics)];

  const games = readFileSync(`${DATA}/human/one_player.pgn`, 'utf8').split(/(?=\[Event )/);
  const long = games.filter((game) => game.includes(' 55. ')).slice(0, LONG_GAMES);
  await call('import_games', { pgn: long.join(''), player: 'Club Player' });
  while (
    (await call<{ unreviewed: number }>('get_insights', { limit: LONG_GAMES })).unreviewed > 0
  );
  const own: string[] = [];
  for (
    let { id } = await start({ kind: 'ending' });
    !classics.includes(id);
    { id } = await start({ kind: 'ending' })
  )
    own.push(id);
  rows.push(await rowOf("of a player's own endings", own));
  oracle.close();
  relay.stop();
  return rows;
}

export async function measureEndings(): Promise<Row[]> {
  const endings = await randomEndings(ENDINGS);
  const [ours = 0, peer = 0] = await Promise.all(
    [OURS, STOCKFISH_LITE].map(async (command) => {
      const engine = new UciProcess(command);
      return (await misjudged(engine, endings).finally(() => engine.close())).length;
    }),
  );
  const percent = (100 * ours) / ENDINGS;
  return [
    {
      measure: `Of ${ENDINGS} endings of three and four men, misjudged, beside Stockfish 19 lite`,
      ours: `${ours}`,
      peer: `${peer}`,
      result: `${percent.toFixed(2)}%`,
      target: `at most ${TARGET_PERCENT}%`,
      met: percent <= TARGET_PERCENT,
    },
  ];
}
