import { type Color, isFailure, type Suggestion } from '#core/types.ts';
import type { Action, Adjustment, Done, NewGame } from '../backend/backend.ts';
import type { Game } from '../shared/game.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { modelContext } from '../shared/model-context.ts';
import { opposite, ownRatingIn, SIDES } from '../shared/sides.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent, relay } from './connection.ts';
import { notices, report } from './notices.ts';
import { preferences } from './preferences.ts';
import { LOBBY, router } from './router.ts';

const KEY = 'rookery-open-game';

/** Chess960's castling rights have two spellings. */
const withoutCastling = (fen: string) => fen.replace(/ ([wb]) \S+/, ' $1');

/** The tab's one open game. It stays open behind the lobby and the other views. */
class OpenGame {
  @observed game: Game | undefined;
  /** The agent's latest advice, for this game or for the analysis board. */
  @observed suggestion: Suggestion | undefined;
  /** What the Play view shows; unset while it keeps up with the game. */
  @observed earlierPly: number | undefined;
  #isCreating = false;

  constructor() {
    onCoreEvent('game', ({ game }) => this.#update(game));
    onCoreEvent('suggestion', ({ suggestion }) => {
      this.suggestion = suggestion;
    });
  }

  /** Whether it goes on, and counts towards the person's rating. */
  get isRated(): boolean {
    return this.game?.status === 'active' && ownRatingIn(this.game) !== undefined;
  }

  /** From now on it does not count. */
  async takeAdvice(): Promise<void> {
    if (this.game && this.isRated)
      await report(backend.tell('play.takeAdvice', { gameId: this.game.id }));
  }

  suggestionFor(fen: string): Suggestion | undefined {
    const { suggestion } = this;
    const fits = suggestion && withoutCastling(suggestion.fen) === withoutCastling(fen);
    return fits ? suggestion : undefined;
  }

  /** Resolves to nothing while another is being created, so a double click starts one game. */
  async create(game: NewGame): Promise<Done | undefined> {
    if (this.#isCreating) return undefined;
    this.#isCreating = true;
    // Over the board, one name cannot stand for both sides.
    const nameOf = (side: Color) =>
      game[side] === 'human' && game.white !== game.black ? preferences.name : undefined;
    // Whoever has no rating yet starts from that of the opponent they chose.
    const ratingOf = (side: Color) => {
      const opponent = game[`${opposite(side)}Rating`];
      if (game[side] !== 'human') return game[`${side}Rating`];
      return opponent && (preferences.rating ?? opponent);
    };
    const done = await backend.createGame({
      assistance: preferences.assistance,
      instant: preferences.instant,
      whiteName: nameOf('white'),
      blackName: nameOf('black'),
      ...game,
      whiteRating: ratingOf('white'),
      blackRating: ratingOf('black'),
    });
    this.#isCreating = false;
    if (isFailure(done)) return done;
    const level = SIDES.map((side) => this.game?.[side].level).find(Boolean);
    preferences.set({ isWelcomed: true, ...(level && { level }) });
    router.show('play');
    return done;
  }

  /** Shows a game in the Play view. Resolves to false if it cannot be opened. */
  async open(id: string): Promise<boolean> {
    router.show('play');
    const done = id === this.game?.id ? this.#show(id) : await backend.openGame(id);
    if (!isFailure(done) || done.error !== 'unreachable' || id !== router.route.id)
      return report(done);
    // The address stays, and the lobby follows it again once the relay answers.
    [router.play, relay.info] = [LOBBY, undefined];
    return true;
  }

  /** After a reload into another view, so that the game's limits on the agent still hold. */
  async reopen(): Promise<void> {
    const { id } = readLocal<{ id?: string }>(KEY, 'sessionStorage');
    if (!id || isFailure(await backend.openGame(id))) await this.fallBack();
  }

  /** When there is no game to show: goes to the lobby, or else to the latest game or a new one. */
  async fallBack(): Promise<void> {
    if (relay.servesPage) {
      backend.leave();
      this.game = undefined;
      return router.setPlay(LOBBY);
    }
    const [latest] = await backend.listGames();
    if (latest && (await report(backend.openGame(latest.id)))) return;
    const done = await backend.createGame({
      assistance: preferences.assistance,
      white: 'human',
      black: modelContext ? 'agent' : 'engine',
      blackLevel: preferences.level,
    });
    if (isFailure(done)) notices.offerReload(done.message);
  }

  async act(side: Color, action: Action): Promise<void> {
    const { game } = this;
    if (!game || !(await report(backend.act(game.id, side, action)))) return;
    // The engine answers at once, so no state of the game ever shows the offer.
    const goesOn = this.game?.status === 'active';
    if (action === 'offer_draw' && game[opposite(side)].kind === 'engine' && goesOn)
      notices.show('The draw was declined.');
  }

  async adjust(adjustment: Adjustment): Promise<void> {
    if (!this.game) return;
    const { assistance, level = preferences.level } = adjustment;
    preferences.set(assistance ? { assistance } : { level });
    if (adjustment.showEval) preferences.set({ evalBar: true });
    const strength = adjustment.rating ? { instant: preferences.instant } : { level };
    await report(backend.adjust(this.game.id, { ...strength, ...adjustment }));
  }

  #show(id: string): Done {
    // Back leads from a game to the lobby, but not to the game before.
    const isNewStep = router.play !== undefined && router.play.name !== 'game';
    router.setPlay({ name: 'game', id }, { isNewStep });
    return {};
  }

  #update(game: Game): void {
    if (game.id !== this.game?.id) {
      this.#show(game.id);
      this.suggestion = undefined;
      writeLocal(KEY, { id: game.id }, 'sessionStorage');
    }
    // A player's bar has room for a few words only.
    const { error } = game[game.turn];
    if (error && !game.relay && error !== this.game?.[game.turn].error) notices.show(error);
    this.game = game;
  }
}

export const openGame = new OpenGame();
