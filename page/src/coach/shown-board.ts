import type { AnalysisSnapshot, ExerciseSnapshot } from '#core/types.ts';
import type { BoardInView } from '../agent/board-choice.ts';
import { analysis } from '../analysis/analysis-store.ts';
import { ownSideOf } from '../analysis/own-side.ts';
import { walk } from '../analysis/walk.ts';
import { explorer } from '../learn/explorer.ts';
import { practice } from '../learn/practice.ts';
import { section } from '../learn/section.ts';
import type { Game } from '../shared/game.ts';
import { frameAt, isChess, isMe, SIDES } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';

function gameBoard(game: Game): BoardInView {
  const moves = game.moves.map(({ uci }) => uci);
  const ply = openGame.earlierPly ?? moves.length;
  const own = SIDES.filter((side) => isMe(game[side]));
  return {
    fen: frameAt(game, ply).fen,
    board: {
      kind: 'game',
      fen: game.startFen,
      variant: game.variant,
      moves: moves.slice(0, ply),
      later: moves.slice(ply),
      side: own.length === 1 ? own[0] : undefined,
      gameId: game.id,
    },
  };
}

function analysisBoard(board: AnalysisSnapshot): BoardInView {
  const { history, mainLine, line, tags } = board;
  const isOnMainLine =
    history.moves.length === line.length &&
    history.moves.every((uci, ply) => uci === mainLine[ply]);
  const played = tags.Site === openGame.game?.id ? openGame.game : undefined;
  return {
    fen: board.fen,
    board: {
      kind: 'analysis',
      ...history,
      later: isOnMainLine ? mainLine.slice(line.length) : [],
      side: ownSideOf(board, played),
      gameId: played?.id ?? board.gameId,
      isUnsolved: walk.isSearching,
    },
  };
}

function exerciseBoard(exercise: ExerciseSnapshot): BoardInView {
  const { startFen, side, exerciseId, state, lastAnswer, played, solution = played } = exercise;
  const isAsPlayed = practice.board === exercise.board;
  return {
    fen: (practice.board ?? exercise.board).fen,
    board: {
      kind: 'exercise',
      fen: startFen,
      moves: isAsPlayed ? played : solution.slice(0, practice.ply),
      later: isAsPlayed ? [] : solution.slice(practice.ply),
      side,
      exerciseId,
      isUnsolved: state === 'open',
      wrongMove: state === 'open' && lastAnswer?.verdict === 'wrong' ? lastAnswer.move : undefined,
    },
  };
}

/** Unset where no chess board is showing. */
export function boardInView(): BoardInView | undefined {
  const { view, route, play } = router;
  const { game } = openGame;
  if (view === 'play')
    return play?.name === 'game' && game && isChess(game) ? gameBoard(game) : undefined;
  if (view === 'analysis') return analysis.board && analysisBoard(analysis.board);
  const part = view === 'library' ? route.id : section.name;
  if (part === 'openings' && explorer.board)
    return { fen: explorer.board.fen, board: { kind: 'opening', moves: explorer.moves } };
  return part === 'practice' && practice.exercise ? exerciseBoard(practice.exercise) : undefined;
}

export function isRatedGameInView(): boolean {
  return openGame.isRated && boardInView()?.board.gameId === openGame.game?.id;
}
