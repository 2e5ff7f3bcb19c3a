import { readLocal, writeLocal } from '../shared/local-storage.ts';

export interface HostRole {
  host: boolean;
  /** When the game's last host was last alive. Clocks stand still while no tab has it open. */
  idleSince?: number;
}

const HEARTBEAT_MS = 2000;
const HEARTBEATS_KEY = 'rookery-heartbeats';
const HEARTBEATS_KEPT = 50;

function readHeartbeats(): Record<string, number> {
  return readLocal<Record<string, number>>(HEARTBEATS_KEY);
}

/**
 * This tab's claim on one game. Of all the tabs that have a game open, the one with its Web Lock
 * writes it and runs its clocks and engines. A tab that wants to write takes the lock over; the
 * others follow, and queue for the moment when the host closes.
 */
export class Hosting {
  readonly gameId: string;
  readonly #onRole: (role: HostRole) => void;
  #request = new AbortController();
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #ended = false;
  /** A heartbeat erases the record of the idle time, so none is written while that is owed. */
  #owesIdleTime = false;

  /** `onRole` hears of changes that this tab did not ask for. */
  constructor(gameId: string, onRole: (role: HostRole) => void) {
    this.gameId = gameId;
    this.#onRole = onRole;
  }

  get isHost(): boolean {
    return this.#heartbeat !== undefined;
  }

  /** Hosts the game if no other tab does. */
  async join(): Promise<HostRole> {
    if (await this.#lock({ ifAvailable: true })) return this.#inherit();
    this.#queue();
    return { host: false };
  }

  async takeOver(): Promise<void> {
    await this.#lock({ steal: true });
  }

  end(): void {
    this.#ended = true;
    this.#request.abort();
    this.#stopBeating();
  }

  /** The stored game has been given its idle time back. */
  markResumed(): void {
    this.#owesIdleTime = false;
  }

  #inherit(): HostRole {
    this.#owesIdleTime = true;
    return { host: true, idleSince: readHeartbeats()[this.gameId] ?? 0 };
  }

  #queue(): void {
    void this.#lock({}, () => this.#onRole(this.#inherit()));
  }

  #lock(options: LockOptions, onGranted?: () => void): Promise<boolean> {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    return new Promise((resolve) => {
      const hold = (lock: unknown) => {
        const granted = Boolean(lock) && !signal.aborted;
        resolve(granted);
        if (!granted) return undefined;
        onGranted?.();
        this.#startBeating();
        return new Promise((release) => signal.addEventListener('abort', release));
      };
      // Locks need a secure context. Without them each tab hosts, and revisions keep writes apart.
      if (!navigator.locks) return void hold(true);
      const waits = !options.ifAvailable && !options.steal;
      navigator.locks
        .request(`rookery-game-${this.gameId}`, waits ? { signal } : options, hold)
        .catch((error) => {
          if (error?.name !== 'AbortError') return void hold(true);
          resolve(false);
          if (!signal.aborted) this.#lose();
        });
    });
  }

  #lose(): void {
    this.#stopBeating();
    if (this.#ended) return;
    this.#onRole({ host: false });
    this.#queue();
  }

  readonly #beat = () => {
    if (this.#owesIdleTime) return;
    const others = Object.entries(readHeartbeats()).filter(([id]) => id !== this.gameId);
    const latest = [...others.slice(-HEARTBEATS_KEPT), [this.gameId, Date.now()]];
    writeLocal(HEARTBEATS_KEY, Object.fromEntries(latest));
  };

  #startBeating(): void {
    this.#heartbeat ??= setInterval(this.#beat, HEARTBEAT_MS);
    addEventListener('pagehide', this.#beat);
  }

  #stopBeating(): void {
    if (this.isHost) this.#beat();
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    removeEventListener('pagehide', this.#beat);
  }
}
