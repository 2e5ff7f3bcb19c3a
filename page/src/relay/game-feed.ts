import { type Game, isFailure } from '#core/types.ts';
import type { RelayApi } from './api.ts';

export interface FeedListener {
  onGame(game: Game): void;
  onDisconnected(): void;
  onGone(): void;
  /** Whether every change matters at once, even while the tab is hidden. */
  isPlaying(): boolean;
}

const RETRY_MS = 1000;

export function gamePath(id: string, rest = ''): string {
  return `games/${encodeURIComponent(id)}${rest}`;
}

/**
 * Follows one game as a spectator, through outages too. A browser opens only six connections to a
 * host, so a hidden tab that is only watching polls instead of holding a stream.
 */
export class GameFeed {
  readonly #api: RelayApi;
  readonly #id: string;
  readonly #listener: FeedListener;
  readonly #ended = new AbortController();
  #source: EventSource | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt = 0;

  constructor(api: RelayApi, id: string, listener: FeedListener) {
    this.#api = api;
    this.#id = id;
    this.#listener = listener;
    // A stream may have died unnoticed while the machine slept.
    const options = { signal: this.#ended.signal };
    document.addEventListener('visibilitychange', this.#reconnect, options);
    addEventListener('online', this.#reconnect, options);
    this.#stream();
  }

  end(): void {
    this.#ended.abort();
    this.#hangUp();
  }

  #hangUp(): void {
    this.#attempt++;
    this.#source?.close();
    clearTimeout(this.#timer);
  }

  #stream(): void {
    this.#source = new EventSource(`api/${gamePath(this.#id, '/events?frames=true')}`);
    this.#source.addEventListener('game', (event) => this.#listener.onGame(JSON.parse(event.data)));
    this.#source.onerror = () => this.#reconnectLater();
  }

  #reconnectLater(): void {
    this.#hangUp();
    this.#timer = setTimeout(this.#reconnect, RETRY_MS);
  }

  // An EventSource does not say why it failed, so a plain request goes first.
  readonly #reconnect = async () => {
    this.#hangUp();
    const attempt = this.#attempt;
    const game = await this.#api.get<Game>(gamePath(this.#id, '?frames=true'), {
      anonymously: true,
    });
    if (attempt !== this.#attempt) return;
    if (isFailure(game) && game.error === 'not_found') return this.#listener.onGone();
    if (isFailure(game)) this.#listener.onDisconnected();
    else this.#listener.onGame(game);
    if (isFailure(game) || (document.hidden && !this.#listener.isPlaying())) this.#reconnectLater();
    else this.#stream();
  };
}
