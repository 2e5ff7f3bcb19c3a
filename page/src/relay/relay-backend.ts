import {
  type Action,
  type DeskEvent,
  type Failure,
  failure,
  type Game,
  isFailure,
  type RelayInfo,
  type Side,
  type Summary,
} from '#core/types.ts';
import type { ArenaSummary } from '../backend/arena-types.ts';
import type {
  BackendListener,
  Done,
  Games,
  MoveRequest,
  NewGame,
  SharedSeats,
} from '../backend/backend.ts';
import { opposite, SIDES } from '../shared/sides.ts';
import { newSecret, RelayApi } from './api.ts';
import { GameFeed, gamePath } from './game-feed.ts';
import { GAMES_A_PAGE } from './paging.ts';

type ToolEvent = Exclude<DeskEvent, { type: 'game' }> | { type: 'opened'; opened: string };

const MOST_GAMES_A_REQUEST = 200;

function playerOf(game: NewGame, side: Side) {
  const kind = game[side];
  // A person who plays only an engine or themselves may use any assistance.
  const isAlone = kind === 'human' && ['human', 'engine'].includes(game[opposite(side)]);
  return {
    kind: kind === 'guest' ? 'human' : kind,
    name: game[`${side}Name`],
    level: game[`${side}Level`],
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
  #heldSides: Side[] = [];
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
      this.#heldSides.some((side) => game[side].assistance !== 'engine')
    );
  }

  async callTool(name: string, input: unknown, signal?: AbortSignal): Promise<object> {
    const headers = { 'x-game-id': this.#game?.id ?? '', 'x-tab-id': this.#tabId };
    this.#openCalls++;
    const { deskEvents = [], ...data } = (await this.#api.send('POST', `tools/${name}`, {
      body: input ?? {},
      headers,
      signal,
    })) as { deskEvents?: ToolEvent[] };
    this.#openCalls--;
    for (const event of deskEvents) {
      if (event.type === 'opened') await this.openGame(event.opened);
      else this.#listener.onEvent(event);
    }
    return data;
  }

  ask<Data>(tool: string, input: object): Promise<Data | Failure> {
    return this.#api.send<Data>('POST', `tools/${tool}`, { body: input, anonymously: true });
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
    const made = await this.#api.send<{ game: Game; warnings?: string[] }>('POST', 'games', {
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
    const [game, heldSides] = await Promise.all([
      this.#api.get<Game>(gamePath(gameId, '?frames=true'), { anonymously: true }),
      this.#findHeldSides(gameId),
      this.info(),
    ]);
    if (isFailure(game)) return game;
    if (opening !== this.#openings) return {};
    this.leave();
    this.#heldSides = heldSides ?? [];
    this.#feed = new GameFeed(this.#api, gameId, {
      onGame: (latest) => this.#update(latest),
      onDisconnected: (lastContactAt) =>
        this.#publish(
          this.#game && withClockStopped(this.#game, lastContactAt + this.#clockLead),
          false,
        ),
      onGone: () => this.#listener.onGameGone(),
      isPlaying: () => this.#heldSides.length > 0 && this.#game?.status === 'active',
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

  takeSeat(gameId: string, side: Side, name: string): Promise<Done> {
    return this.#changeSeat(gameId, `/seats/${side}/claim`, { name });
  }

  leaveSeat(gameId: string, side: Side): Promise<Done> {
    return this.#changeSeat(gameId, `/seats/${side}/leave`, {});
  }

  async #changeSeat(gameId: string, route: string, body: object): Promise<Done> {
    const done = await this.#api.send<Done>('POST', gamePath(gameId, route), { body });
    await this.#refreshSeats(gameId);
    return done;
  }

  async rematch(gameId: string, side: Side, action: 'accept' | 'decline'): Promise<Done> {
    const done = await this.#api.send<{ game: Game }>('POST', gamePath(gameId, '/rematch'), {
      body: { side, action },
    });
    if (isFailure(done)) return done;
    return action === 'accept' ? this.openGame(done.game.id) : {};
  }

  move(gameId: string, request: MoveRequest): Promise<Done> {
    const turn = this.#game?.turn;
    const side = turn && this.#isPersonIn(turn) ? turn : SIDES.find((own) => this.#isPersonIn(own));
    return this.#api.send('POST', gamePath(gameId, '/move'), { body: { ...request, side } });
  }

  async act(gameId: string, side: Side, action: Action): Promise<Done> {
    const post = (actor: Side) =>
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

  async pgn(gameId: string): Promise<{ pgn: string } | Failure> {
    const file = await this.#api.get<{ text: string }>(gamePath(gameId, '/pgn?annotations=true'));
    if (isFailure(file)) return file;
    return { pgn: this.#game ? withLocalDate(file.text, this.#game.createdAt) : file.text };
  }

  #isPersonIn(side: Side): boolean {
    return this.#heldSides.includes(side) && this.#game?.[side].kind === 'human';
  }

  async #findHeldSides(gameId: string): Promise<Side[] | undefined> {
    const held = await this.#api.get<{ sides: Side[] }>(gamePath(gameId, '/side'));
    return isFailure(held) ? undefined : held.sides;
  }

  async #refreshSeats(gameId: string): Promise<void> {
    const heldSides = await this.#findHeldSides(gameId);
    if (!heldSides || gameId !== this.#game?.id) return;
    this.#heldSides = heldSides;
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
    const seat = (side: Side) => ({ ...game[side], isRemote: !this.#heldSides.includes(side) });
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
