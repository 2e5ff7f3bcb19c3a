import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import type { Step } from '../board/board.ts';
import type { Game } from '../shared/game.ts';
import { isPersonToMove, sideOf } from '../shared/sides.ts';
import { observed } from '../shared/signals.ts';

/** The person's move until the game accepts it: premoves, promotions and refusals. */
export class MoveController {
  /** Shown on the board while it is being stored, or while its promotion piece is chosen. */
  @observed pending: Step | undefined;
  @observed choosingPromotion = false;
  @observed premove: Step | undefined;
  @observed error = '';

  readonly #play: (move: string) => Promise<Done>;

  constructor(play: (move: string) => Promise<Done>) {
    this.#play = play;
  }

  follow(game: Game, previous?: Game): void {
    if (game.relay?.isConnected && previous?.relay?.isConnected === false) this.error = '';
    if (previous?.clock?.stopped && !game.clock?.stopped) this.error = '';
    const wasToMove = previous !== undefined && isPersonToMove(previous);
    if (
      game.id === previous?.id &&
      game.fen === previous.fen &&
      isPersonToMove(game) === wasToMove
    ) {
      if (game.status !== 'active' || !sideOf(game, 'human')) this.premove = undefined;
      return;
    }
    const { premove } = this;
    this.pending = this.premove = undefined;
    this.choosingPromotion = false;
    this.error = '';
    const answered = game.id === previous?.id && game.moves.length === previous.moves.length + 1;
    // A premove that turns out to be illegal just lapses. One that promotes makes a queen.
    if (
      premove &&
      answered &&
      isPersonToMove(game) &&
      game.targets[premove.from]?.includes(premove.to)
    ) {
      this.pending = premove;
      void this.send(premove.from + premove.to);
    }
  }

  drop(game: Game, step: Step): void {
    if (!isPersonToMove(game)) {
      this.premove = step;
    } else {
      this.pending = step;
      this.choosingPromotion = game.promoting.includes(step.from + step.to);
      if (!this.choosingPromotion) void this.send(step.from + step.to);
    }
  }

  promote(role?: string): void {
    this.choosingPromotion = false;
    if (role && this.pending) void this.send(this.pending.from + this.pending.to + role);
    else this.pending = undefined;
  }

  cancelPremove(): void {
    this.premove = undefined;
  }

  async send(move: string): Promise<void> {
    const done = await this.#play(move);
    if (!isFailure(done)) return;
    this.pending = undefined;
    this.error = done.message;
  }
}
