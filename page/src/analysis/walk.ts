import {
  type AnalysisSnapshot,
  type Color,
  isFailure,
  type MoveEvaluation,
  type ReviewedMoveView,
} from '#core/types.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { errorOf } from '../ui/verdicts.ts';
import { analysis, editBoard } from './analysis-store.ts';
import { mainNodesOf, mainPlyOf } from './move-tree.ts';
import { type Review, reviews } from './reviews.ts';

/** With fewer mistakes and blunders than this, inaccuracies are key moments too. */
const FEW_ERRORS = 3;

/** The person's search for a better move than the one played. */
export interface Attempt {
  /** Of the position before the error. */
  node: number;
  /** A move that is being judged. */
  pending?: string;
  answer?: string;
  /** The node of the move that solved it. */
  solution?: number;
}

/** A side's errors, sacrifices and only moves. */
export function keyMoments({ moves }: Review, side: Color): ReviewedMoveView[] {
  const own = moves.filter(({ color }) => color === side);
  const isGrave = ({ why, classification }: ReviewedMoveView) =>
    why && classification !== 'inaccuracy';
  const hasFewErrors = own.filter(isGrave).length < FEW_ERRORS;
  return own.filter(
    (move) => isGrave(move) || (move.why && hasFewErrors) || move.sacrifice || move.onlyMove,
  );
}

/** It must not name the better move, as the reason for a missed chance would. */
function answerTo(
  { move, classification, why, reason }: MoveEvaluation,
  played: ReviewedMoveView,
): string {
  if (move?.uci === played.uci)
    return `${played.san} is the move that was played. Look for another.`;
  const isPunished = reason?.kind === 'allowsMate' || reason?.kind === 'losesMaterial';
  if (isPunished) return `${why}. Try again.`;
  if (errorOf(classification)) return `${move?.san} is not good enough. Try again.`;
  return classification === 'best'
    ? `Yes, ${move?.san} is the best move.`
    : `Yes, ${move?.san} is a sound move.`;
}

/** Where the person is in a review. Following a move's lines does not leave that move. */
class Walk {
  /** The last ply of the main line that the board was on. */
  @observed private visited = 0;
  @observed private latestAttempt: Attempt | undefined;

  constructor() {
    watch(
      () => analysis.board,
      (board) => {
        if (!board) return;
        const ply = mainPlyOf(board);
        if (!this.attempt) this.latestAttempt = undefined;
        if (!this.attempt && (ply > 0 || board.node === 0)) this.visited = ply;
      },
    );
  }

  /** It ends when the board goes elsewhere. */
  get attempt(): Attempt | undefined {
    const attempt = this.latestAttempt;
    const node = analysis.board?.node;
    return node === attempt?.node || node === attempt?.solution ? attempt : undefined;
  }

  get isSearching(): boolean {
    return this.attempt !== undefined && this.attempt.solution === undefined;
  }

  /** The ply of the move that is being looked at, or at which the board's variation begins. */
  plyOf(board: AnalysisSnapshot, review: Review): number {
    if (this.attempt) return this.visited;
    const ply = mainPlyOf(board);
    if (ply > 0 || board.node === 0) return ply;
    const shared = board.line.findIndex((san, index) => san !== review.moves[index]?.san);
    return shared === this.visited ? shared : shared + 1;
  }

  async tryAgain({ ply }: ReviewedMoveView, board: AnalysisSnapshot): Promise<void> {
    const node = mainNodesOf(board)[ply - 2] ?? 0;
    await editBoard({ node });
    [this.visited, this.latestAttempt] = [ply, { node }];
  }

  /** Judges a move at the effort of the review. Only a good one is put on the board. */
  async answer(move: string): Promise<void> {
    const { board } = analysis;
    const review = board && reviews.of(board);
    const played = review?.moves[this.visited - 1];
    if (!board || !played || this.attempt?.pending) return;
    const asked = { node: board.node, pending: move };
    this.latestAttempt = asked;
    const { fen, moves } = board.history;
    const verdict = await backend.ask('evaluate_move', {
      fen,
      moves,
      move,
      profile: review.profile,
    });
    if (this.attempt !== asked) return;
    const answer = isFailure(verdict) ? verdict.message : answerTo(verdict, played);
    const isSolved = !isFailure(verdict) && !verdict.why;
    if (isSolved) await editBoard({ node: asked.node, moves: [move], onlyTried: true });
    const solution = isSolved ? analysis.board?.node : undefined;
    this.latestAttempt = { node: asked.node, answer, solution };
  }
}

export const walk = new Walk();
