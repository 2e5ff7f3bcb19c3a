import type { Color } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { sideName } from '../shared/sides.ts';
import { observed } from '../shared/signals.ts';
import { type ChatBridge, type ToolResult, textOf } from './chat-bridge.ts';

const POLL_MS = 1000;
/** Once the game is over only an emotion can change, or a reset follow. */
const SLOW_POLL_MS = 5000;

const ACTION_REPORTS = {
  resign: 'resigned',
  offer_draw: 'offered a draw',
  accept_draw: 'accepted the draw',
  decline_draw: 'declined the draw',
  claim_draw: 'claimed a draw',
  takeback: 'allowed the takeback',
  decline_takeback: 'declined the takeback',
};

export type PanelAction = keyof typeof ACTION_REPORTS;

/** What the panel's tools answer. */
export interface View {
  revision: number;
  /** The relay's time. */
  now: number;
  /** The side that the person may move for. */
  side: Color | null;
  game: Game;
}

/** Keeps up with one game on the relay, and with those that a reset puts in its place. */
export class FollowedGame {
  @observed view: View | undefined;
  /** Why the view is missing or out of date. */
  @observed problem = '';
  /** What became of the person's last move, if they need to know. */
  @observed remark = '';

  readonly #chat: ChatBridge;
  #address: { game_id?: string; seat_token?: string } = {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;

  constructor(chat: ChatBridge) {
    this.#chat = chat;
  }

  readSeatToken({ seat_token, seatToken }: Record<string, unknown>): void {
    const token = seat_token ?? seatToken;
    if (typeof token === 'string') this.#address.seat_token = token;
  }

  /** The tools that open the panel begin their answers with lines of "name: value". */
  start(result: ToolResult): void {
    const text = textOf(result);
    const field = (name: string) => new RegExp(`^${name}: (\\S+)$`, 'm').exec(text)?.[1];
    if (result.isError) {
      this.problem = text;
      return;
    }
    this.#address = {
      game_id: field('game_id'),
      seat_token: field('seat_token') ?? this.#address.seat_token,
    };
    this.view = undefined;
    void this.#poll();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  move(move: string): Promise<void> {
    const ply = (this.view?.game.moves.length ?? 0) + 1;
    const describe = ({ moves }: Game) => `played ${moves[ply - 1]?.san}`;
    return this.#send('panel_move', { move, expected_ply: ply }, describe);
  }

  act(action: PanelAction): Promise<void> {
    return this.#send('panel_act', { action }, () => ACTION_REPORTS[action]);
  }

  async #send(tool: string, input: object, describe: (after: Game) => string): Promise<void> {
    const side = this.view?.side;
    if (!side) return;
    this.remark = '';
    try {
      const view = await this.#chat.call<View>(tool, { ...this.#address, ...input });
      this.#update(view);
      void this.#report(view.game, side, describe(view.game));
    } catch (error) {
      this.remark = (error as Error).message;
    }
  }

  async #report(game: Game, side: Color, action: string): Promise<void> {
    const next = game.resultText ?? `${sideName(game, game.turn)} is to move.`;
    const message = `I ${action} for ${sideName(game, side)} in game ${game.id}. ${next}`;
    if (await this.#chat.tellModel(message)) return;
    this.remark = 'Done. If the model is not waiting for it, tell it in the chat.';
  }

  async #poll(): Promise<void> {
    if (!document.hidden || !this.view) await this.#refresh();
    const isSlow = this.problem !== '' || this.view?.game.status === 'finished';
    clearTimeout(this.#timer);
    if (!this.#isStopped)
      this.#timer = setTimeout(() => this.#poll(), isSlow ? SLOW_POLL_MS : POLL_MS);
  }

  async #refresh(): Promise<void> {
    const isSameGame = this.view?.game.id === this.#address.game_id;
    try {
      const answer = await this.#chat.call<Partial<View>>('panel_view', {
        ...this.#address,
        revision: isSameGame ? this.view?.revision : undefined,
      });
      this.problem = '';
      if (answer.game) this.#update(answer as View);
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  #update(view: View): void {
    const { game, now, revision } = view;
    // The answer to a poll may be overtaken by the answer to a move.
    if (game.id === this.view?.game.id && revision < this.view.revision) return;
    if (game.fen !== this.view?.game.fen) this.remark = '';
    if (game.clock) game.clock.since += Date.now() - now;
    this.view = view;
    if (game.nextGameId) this.#address = { game_id: game.nextGameId };
  }
}
