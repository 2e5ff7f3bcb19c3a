import {
  type Answer,
  type ArenaSummary,
  type CallersSides,
  type Color,
  type Failure,
  failure,
  type GameView,
  type Input,
  isFailure,
  type Operations,
  type RelayInfo,
  type SeatedGame,
  type TabEvent,
} from '#core/types.ts';
import type {
  Action,
  BackendListener,
  Done,
  FollowOptions,
  GameNews,
  Games,
  MoveRequest,
  NewGame,
  RematchAnswer,
  SharedSeats,
} from '../backend/backend.ts';
import type { Game, Summary } from '../shared/game.ts';
import { opposite, SIDES } from '../shared/sides.ts';
import { newSecret, RelayApi } from './api.ts';
import { GameFeed, gamePath } from './game-feed.ts';
import { GAMES_A_PAGE } from './paging.ts';

interface OwnSeats {
  sides: Color[];
  /** For the open seats, if this browser may invite to them. */
  invitations: Partial<Record<Color, string>>;
}

const MOST_GAMES_A_REQUEST = 200;
const NO_SEATS: OwnSeats = { sides: [], invitations: {} };

function playerOf(game: NewGame, side: Color) {
  const [kind, rating] = [game[side], game[`${side}Rating`]];
  // A person who plays only an engine or themselves may use any assistance.
  const isAlone = kind === 'human' && ['human', 'engine'].includes(game[opposite(side)]);
  return {
    kind: kind === 'guest' ? 'human' : kind,
    name: game[`${side}Name`],
    ...(rating ? { rating, instant: game.instant } : { level: game[`${side}Level`] }),
    ...(kind === 'llm' ? game[`${side}Model`] : {}),
    assistance: isAlone
      ? 'engine'
      : kind === 'agent' || kind === 'llm'
        ? game.assistance
        : undefined,
  };
}

/** The relay dates a game in its own time zone, which need not be the player's. */
function withLocalDate(pgn: string, time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  const date = local.toISOString().slice(0, 10).replaceAll('-', '.');
  return pgn.replace(/^\[Date ".*"\]$/m, `[Date "${date}"]`);
}

/** The relay's clocks stop while it is down, so the page's must not run on. */
function withClockStopped(game: Game, at: number): Game {
  const { clock } = game;
  if (!clock?.running) return game;
  const left = Math.max(clock[clock.running] - Math.max(at - clock.since, 0), 0);
  return { ...game, clock: { ...clock, [clock.running]: left, running: null } };
}

/** Games that live on the relay that serves this page. The agent's tools run there too. */
export class RelayBackend implements Games, SharedSeats {
  readonly #api: RelayApi;
  readonly #listener: BackendListener;
  readonly #tabId = newSecret();
  #info: RelayInfo | undefined;
  /** How far the relay's clock is ahead of ours. */
  #clockLead = 0;
  #feed: GameFeed | undefined;
  #game: Game | undefined;
  #ownSeats: OwnSeats = NO_SEATS;
  #isConnected = true;
  #openings = 0;
  #openCalls = 0;

  constructor(listener: BackendListener) {
    this.#api = new RelayApi(listener.askForKey);
    this.#listener = listener;
  }

  async info(): Promise<RelayInfo | undefined> {
    const info = await this.#api.get<RelayInfo>('info');
    if (isFailure(info)) return undefined;
    this.#clockLead = info.now - Date.now();
    this.#info = info;
    return info;
  }

  /** Whether the open game denies this tab the engine, which the relay then enforces. */
  get limitsAgent(): boolean {
    const game = this.#game;
    return (
      game?.status === 'active' &&
      this.#ownSeats.sides.some((side) => game[side].assistance !== 'engine')
    );
  }

  get #tabHeaders() {
    return { 'x-game-id': this.#game?.id ?? '', 'x-tab-id': this.#tabId };
  }

  async callTool(name: string, input: unknown, signal?: AbortSignal): Promise<object> {
    this.#openCalls++;
    const { tabEvents = [], ...data } = (await this.#api.send('POST', `tools/${name}`, {
      body: input ?? {},
      headers: this.#tabHeaders,
      signal,
    })) as { tabEvents?: TabEvent[] };
    this.#openCalls--;
    for (const event of tabEvents) {
      if (event.type === 'opened') await this.openGame(event.opened);
      else this.#listener.onEvent(event);
    }
    return data;
  }

  ask<Name extends keyof Operations>(name: Name, input: Input<Name>): Answer<Name> {
    const path = `${name.includes('.') ? 'controls' : 'tools'}/${name}`;
    return this.#api.send('POST', path, { body: input, anonymously: true });
  }

  tell<Name extends GameNews>(name: Name, body: Input<Name>): Promise<Done> {
    return this.#api.send('POST', `controls/${name}`, {
      body,
      headers: this.#tabHeaders,
      isOptional: true,
    });
  }

  follow<Name extends keyof Operations>(
    name: Name,
    body: Input<Name>,
    options?: FollowOptions,
  ): Answer<Name> {
    const onEvent = (event: TabEvent) => event.type === 'step' && this.#listener.onEvent(event);
    return this.#api.send('POST', `controls/${name}`, { ...options, body, onEvent });
  }

  async listGames(pages = 1): Promise<Summary[]> {
    const lists = await Promise.all([
      this.#latestGames('active', pages * GAMES_A_PAGE.active + 1),
      this.#latestGames('finished', pages * GAMES_A_PAGE.finished + 1),
    ]);
    // A game that moves while the list is read can turn up twice.
    const byId = new Map(lists.flat().map((game) => [game.id, { ...game, onRelay: true }]));
    return [...byId.values()];
  }

  async #latestGames(status: Summary['status'], count: number): Promise<Summary[]> {
    const games: Summary[] = [];
    while (games.length < count) {
      const limit = Math.min(count - games.length, MOST_GAMES_A_REQUEST);
      const more = await this.#api.get<Summary[]>(
        `games?status=${status}&limit=${limit}&offset=${games.length}`,
      );
      if (isFailure(more)) break;
      games.push(...more);
      if (more.length < limit) break;
    }
    return games;
  }

  async listArenas(): Promise<ArenaSummary[]> {
    const arenas = await this.#api.get<ArenaSummary[]>('arenas');
    return isFailure(arenas) ? [] : arenas;
  }

  async createGame(game: NewGame): Promise<Done> {
    const { fen, variant, drawRule, showEval, tokenCap, initialMinutes, incrementSeconds } = game;
    const made = await this.#api.send<SeatedGame & { warnings?: string[] }>('POST', 'games', {
      body: {
        ...{ fen, variant, drawRule, showEval, tokenCap },
        white: playerOf(game, 'white'),
        black: playerOf(game, 'black'),
        timeControl: initialMinutes === undefined ? null : { initialMinutes, incrementSeconds },
        claim: SIDES.filter((side) => game[side] === 'human'),
      },
    });
    if (isFailure(made)) return made;
    const opened = await this.openGame(made.game.id);
    return isFailure(opened) ? opened : made;
  }

  async openGame(gameId: string): Promise<Done> {
    const opening = ++this.#openings;
    const [game, ownSeats] = await Promise.all([
      this.#api.get<Game>(gamePath(gameId, '?frames=true'), { anonymously: true }),
      this.#findOwnSeats(gameId),
      this.info(),
    ]);
    if (isFailure(game)) return game;
    if (opening !== this.#openings) return {};
    this.leave();
    this.#ownSeats = ownSeats ?? NO_SEATS;
    this.#feed = new GameFeed(this.#api, gameId, {
      onGame: (latest) => this.#update(latest),
      onDisconnected: (lastContactAt) =>
        this.#publish(
          this.#game && withClockStopped(this.#game, lastContactAt + this.#clockLead),
          false,
        ),
      onGone: () => this.#listener.onGameGone(),
      isPlaying: () => this.#ownSeats.sides.length > 0 && this.#game?.status === 'active',
    });
    this.#publish(game);
    // Any call switches this tab's game on the relay, which ends the waits on the previous one.
    if (this.#openCalls > 0) void this.callTool('chess-get-pgn', {});
    return {};
  }

  leave(): void {
    this.#feed?.end();
    this.#game = undefined;
  }

  deleteGame(gameId: string): Promise<Done> {
    return this.#api.send('DELETE', gamePath(gameId));
  }

  takeSeat(gameId: string, side: Color, name: string, invitation?: string): Promise<Done> {
    return this.#changeSeat(gameId, `/seats/${side}/claim`, { name, invitation });
  }

  leaveSeat(gameId: string, side: Color): Promise<Done> {
    return this.#changeSeat(gameId, `/seats/${side}/leave`, {});
  }

  async #changeSeat(gameId: string, route: string, body: object): Promise<Done> {
    const done = await this.#api.send<Done>('POST', gamePath(gameId, route), { body });
    await this.#refreshSeats(gameId);
    return done;
  }

  async rematch(gameId: string, side: Color, answer: RematchAnswer): Promise<Done> {
    const done = await this.#api.send<SeatedGame>('POST', gamePath(gameId, '/rematch'), {
      body: { side, ...answer },
    });
    if (isFailure(done)) return done;
    return answer.action === 'accept' ? this.openGame(done.game.id) : {};
  }

  move(gameId: string, request: MoveRequest): Promise<Done> {
    const turn = this.#game?.turn;
    const side = turn && this.#isPersonIn(turn) ? turn : SIDES.find((own) => this.#isPersonIn(own));
    return this.#api.send('POST', gamePath(gameId, '/move'), { body: { ...request, side } });
  }

  async act(gameId: string, side: Color, action: Action): Promise<Done> {
    const post = (actor: Color) =>
      this.#api.send<Game>('POST', gamePath(gameId, '/action'), { body: { side: actor, action } });
    let game = await post(side);
    // Over the board the person holds both seats, and need not ask.
    const asks =
      !isFailure(game) && (action === 'takeback' ? game.takebackOffer : game.drawOffer) === side;
    if (asks && this.#isPersonIn(opposite(side))) game = await post(opposite(side));
    if (isFailure(game)) return game;
    // The caller checks the result at once, and the feed may bring it later.
    if (game.status === 'finished' && this.#game?.id === gameId)
      this.#publish({
        ...this.#game,
        status: game.status,
        result: game.result,
        resultText: game.resultText,
      });
    return {};
  }

  async adjust(): Promise<Done> {
    return failure(
      'conflict',
      'A game on the relay keeps the players and settings that it began with.',
    );
  }

  retry(gameId: string, tokenCap?: number): Promise<Done> {
    const path = gamePath(gameId, `/seats/${this.#game?.turn}/retry`);
    return this.#api.send('POST', path, { body: { tokenCap } });
  }

  record(gameId: string): Promise<GameView | Failure> {
    return this.#api.get(gamePath(gameId), { anonymously: true });
  }

  async pgn(
    gameId: string,
    createdAt = this.#game?.id === gameId ? this.#game.createdAt : undefined,
  ): Promise<{ pgn: string } | Failure> {
    const file = await this.#api.get<{ text: string }>(gamePath(gameId, '/pgn?annotations=true'));
    if (isFailure(file)) return file;
    return { pgn: createdAt ? withLocalDate(file.text, createdAt) : file.text };
  }

  #isPersonIn(side: Color): boolean {
    return this.#ownSeats.sides.includes(side) && this.#game?.[side].kind === 'human';
  }

  async #findOwnSeats(gameId: string): Promise<OwnSeats | undefined> {
    const held = await this.#api.get<CallersSides>(gamePath(gameId, '/side'));
    if (isFailure(held)) return undefined;
    const game = this.#info?.authRequired
      ? await this.#api.get<GameView>(gamePath(gameId))
      : undefined;
    if (!game || isFailure(game)) return { ...NO_SEATS, sides: held.sides };
    return {
      sides: held.sides,
      invitations: { white: game.white.invitation, black: game.black.invitation },
    };
  }

  async #refreshSeats(gameId: string): Promise<void> {
    const ownSeats = await this.#findOwnSeats(gameId);
    if (!ownSeats || gameId !== this.#game?.id) return;
    this.#ownSeats = ownSeats;
    this.#publish(this.#game);
  }

  #update(game: Game): void {
    const seatsChanged = SIDES.some((side) => game[side].claimed !== this.#game?.[side].claimed);
    if (seatsChanged || !this.#isConnected) void this.#refreshSeats(game.id);
    this.#publish(game);
    if (game[game.turn].error && this.#info?.authRequired) void this.#fetchModelError(game);
  }

  /** A stream carries no key, and only those who have it are told why a model has stopped. */
  async #fetchModelError(shown: Game): Promise<void> {
    const told = await this.#api.get<Game>(gamePath(shown.id), { anonymously: true });
    if (isFailure(told) || this.#game !== shown) return;
    const { turn } = shown;
    this.#publish({ ...shown, [turn]: { ...shown[turn], error: told[turn].error } });
  }

  #publish(game: Game | undefined, isConnected = true): void {
    if (!game) return;
    this.#game = game;
    this.#isConnected = isConnected;
    const seat = (side: Color) => ({
      ...game[side],
      isRemote: !this.#ownSeats.sides.includes(side),
      invitation: this.#ownSeats.invitations[side],
    });
    const {
      publicUrl = location.origin,
      evaluates = true,
      authRequired = false,
      program = null,
    } = this.#info ?? {};
    this.#listener.onEvent({
      type: 'game',
      game: {
        ...game,
        white: seat('white'),
        black: seat('black'),
        clock: game.clock && { ...game.clock, since: game.clock.since - this.#clockLead },
        relay: { publicUrl, evaluates, authRequired, program, isConnected },
      },
    });
  }
}
