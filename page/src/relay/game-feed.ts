import { isFailure } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import type { RelayApi } from './api.ts';

export interface FeedListener {
  onGame(game: Game): void;
  /** `lastContactAt` is when the relay last answered. */
  onDisconnected(lastContactAt: number): void;
  onGone(): void;
  /** Whether every change matters at once, even while the tab is hidden. */
  isPlaying(): boolean;
}

const POLL_MS = 1000;
/** How often the relay is pinged while a stream is open, and how long it has to answer. */
const PING_MS = 2500;
const STREAM_SLOTS = [1, 2, 3];

export function gamePath(id: string, rest = ''): string {
  return `games/${encodeURIComponent(id)}${rest}`;
}

/**
 * A browser opens only six connections to a host, for all its tabs. So they share a few slots for
 * streams, and each is held until `signal` ends.
 */
async function takeStreamSlot(signal: AbortSignal): Promise<boolean> {
  // Locks need a secure context.
  if (!navigator.locks) return !document.hidden;
  for (const slot of STREAM_SLOTS) {
    const isTaken = await new Promise<boolean>((resolve) => {
      const hold = (lock: unknown) => {
        resolve(Boolean(lock));
        return (
          lock &&
          !signal.aborted &&
          new Promise((release) => signal.addEventListener('abort', release))
        );
      };
      navigator.locks
        .request(`rookery-stream-${slot}`, { ifAvailable: true }, hold)
        .catch(() => resolve(false));
    });
    if (isTaken) return true;
  }
  return false;
}

/** Follows one game as a spectator, through outages too: by a stream if it can, or else by polling. */
export class GameFeed {
  readonly #api: RelayApi;
  readonly #id: string;
  readonly #listener: FeedListener;
  readonly #ended = new AbortController();
  #attempt = new AbortController();
  #lastContactAt = Date.now();

  constructor(api: RelayApi, id: string, listener: FeedListener) {
    this.#api = api;
    this.#id = id;
    this.#listener = listener;
    // A stream may have died unnoticed while the machine slept.
    const options = { signal: this.#ended.signal };
    document.addEventListener('visibilitychange', this.#reconnect, options);
    addEventListener('online', this.#reconnect, options);
    void this.#stream(this.#attempt.signal);
  }

  end(): void {
    this.#ended.abort();
    this.#attempt.abort();
  }

  #startAttempt(): AbortSignal {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  async #stream(signal: AbortSignal): Promise<void> {
    const canStream =
      (!document.hidden || this.#listener.isPlaying()) && (await takeStreamSlot(signal));
    if (signal.aborted) return;
    if (!canStream) return this.#reconnectLater();
    const source = new EventSource(`api/${gamePath(this.#id, '/events?frames=true')}`);
    source.addEventListener('game', (event) => this.#deliver(JSON.parse(event.data)));
    source.onerror = () => this.#reconnectLater();
    signal.addEventListener('abort', () => source.close());
    await this.#keepPinging(signal);
  }

  /** A stream stays open and silent when the relay hangs or the network goes. */
  async #keepPinging(signal: AbortSignal): Promise<void> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, PING_MS));
      if (signal.aborted) return;
      const info = await this.#api.get<object>('info', { signal, timeoutMs: PING_MS });
      if (signal.aborted) return;
      if (isFailure(info) && info.error === 'unreachable') return this.#disconnect();
      this.#lastContactAt = Date.now();
    }
  }

  #deliver(game: Game): void {
    this.#lastContactAt = Date.now();
    this.#listener.onGame(game);
  }

  #disconnect(): void {
    this.#listener.onDisconnected(this.#lastContactAt);
    this.#reconnectLater();
  }

  #reconnectLater(): void {
    const timer = setTimeout(this.#reconnect, POLL_MS);
    this.#startAttempt().addEventListener('abort', () => clearTimeout(timer));
  }

  // An EventSource does not say why it failed, so a plain request goes first.
  readonly #reconnect = async () => {
    const signal = this.#startAttempt();
    const game = await this.#api.get<Game>(gamePath(this.#id, '?frames=true'), {
      anonymously: true,
      signal,
    });
    if (signal.aborted) return;
    if (!isFailure(game)) {
      this.#deliver(game);
      return this.#stream(signal);
    }
    if (game.error === 'not_found') return this.#listener.onGone();
    this.#disconnect();
  };
}
