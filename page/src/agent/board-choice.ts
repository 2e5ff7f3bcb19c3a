import type { BoardState, ShownBoard, View } from '#core/types.ts';
import { sideOf } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';

/** As the core is told it, with the position that it comes to. */
export interface BoardInView {
  board: ShownBoard;
  fen: string;
}

/** What the agent needs of the views, which load late. */
export interface ViewsInPage {
  /** Resolves once the page shows what the person and the agent have done. */
  settled(): Promise<void>;
  boardInView(): BoardInView | undefined;
}

const ONLY_FOR_A_GAME = /wait-for|new-game|game-action/;
const LEAVES_THE_GAME = /open-view|analysis-board|start-exercise|daily-training/;

/**
 * An agent's tools act on the board that is showing. But an agent that is playing must not lose its
 * game, or answer an exercise with its move, because the person has looked at another view.
 */
export class BoardChoice {
  /** The view that was open when the agent was last told its game, unless it has left that since. */
  #toldGameIn: View | undefined;

  /** Unset for the open game. */
  boardFor(tool: string, input: unknown, shown: BoardInView | undefined): ShownBoard | undefined {
    if (tool === 'chess-reply') return shown?.board;
    if (router.view === 'play' || ONLY_FOR_A_GAME.test(tool)) return undefined;
    const { game } = openGame;
    const side = game?.status === 'active' ? sideOf(game, 'agent') : undefined;
    const isItsMove = side !== undefined && side === game?.turn;
    const isTheGame = isItsMove && (this.#toldGameIn === router.view || shown?.fen === game.fen);
    const { wait, expectedPly } = (input ?? {}) as Record<string, unknown>;
    // A move out of turn is harmless on the analysis board, but would count against a learner.
    const followsGame = this.#toldGameIn && (isItsMove || shown?.board.kind === 'exercise');
    const isGameMove = tool === 'chess-make-move' && side && (wait || expectedPly || followsGame);
    return isTheGame || isGameMove ? undefined : shown?.board;
  }

  note(tool: string, data: { state?: unknown }): void {
    const state = (typeof data.state === 'object' ? data.state : data) as Partial<BoardState>;
    if (state.nextAction) this.#toldGameIn = state.board ? undefined : router.view;
    else if (LEAVES_THE_GAME.test(tool)) this.#toldGameIn = undefined;
  }
}
