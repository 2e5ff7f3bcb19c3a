import { type Failure, failure, isFailure, type TabEvent } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

interface Credentials {
  /** A secret by which the relay knows this browser, and so its seats. */
  playerId?: string;
  apiKey?: string;
}

export interface RequestOptions {
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
  /** As a spectator, although this browser may hold a seat. */
  anonymously?: boolean;
  timeoutMs?: number;
  /** It then fails without the key, and does not ask for it. */
  isOptional?: boolean;
  /** For a control: asks for its events, which go here. */
  onEvent?(event: TabEvent): void;
}

const CREDENTIALS_KEY = 'rookery-relay';
/** A request to a relay that hangs would never end. */
const READ_TIMEOUT_MS = 10_000;
const UNREACHABLE = failure('unreachable', 'The relay does not answer.');

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A control's stream has each event on one line, and the reply last. */
async function replyIn<Data>(
  body: NonNullable<Response['body']>,
  onEvent: (event: TabEvent) => void,
) {
  let reply: Data | Failure = UNREACHABLE;
  let rest = '';
  const write = (text: string) => {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.filter((whole) => whole.startsWith('data: '))) {
      const event: TabEvent | { type: 'reply'; reply: Data } = JSON.parse(
        line.slice('data: '.length),
      );
      if (event.type === 'reply') reply = event.reply;
      else onEvent(event);
    }
  };
  await body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  return reply;
}

/** The REST API of the relay that serves this page. Nothing here rejects. */
export class RelayApi {
  readonly #askForKey: (reason: string) => Promise<string | undefined>;
  #credentials = readLocal<Credentials>(CREDENTIALS_KEY);

  constructor(askForKey: (reason: string) => Promise<string | undefined>) {
    this.#askForKey = askForKey;
    if (!this.#credentials.playerId) this.#remember({ playerId: newSecret() });
  }

  get<Data>(path: string, options?: RequestOptions): Promise<Data | Failure> {
    return this.send<Data>('GET', path, { timeoutMs: READ_TIMEOUT_MS, ...options });
  }

  /** An answer that is not JSON comes as `{text}`. */
  async send<Data>(
    method: string,
    path: string,
    options: RequestOptions = {},
  ): Promise<Data | Failure> {
    for (;;) {
      const answer = await this.#fetch<Data>(method, path, options);
      if (!isFailure(answer) || answer.error !== 'unauthorized' || options.isOptional)
        return answer;
      const apiKey = await this.#askForKey(this.#credentials.apiKey ? answer.message : '');
      if (!apiKey) return answer;
      this.#remember({ apiKey });
    }
  }

  async #fetch<Data>(
    method: string,
    path: string,
    options: RequestOptions,
  ): Promise<Data | Failure> {
    const { playerId = '', apiKey } = this.#credentials;
    const { body, signal, anonymously, timeoutMs, onEvent } = options;
    const signals = [signal ?? [], timeoutMs ? AbortSignal.timeout(timeoutMs) : []].flat();
    const headers = {
      ...(body === undefined ? {} : { 'content-type': 'application/json' }),
      ...(anonymously ? {} : { 'x-player-id': playerId }),
      ...(apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
      ...(onEvent ? { accept: 'text/event-stream' } : {}),
      ...options.headers,
    };
    try {
      const response = await fetch(`api/${path}`, {
        method,
        headers,
        signal: AbortSignal.any(signals),
        body: JSON.stringify(body),
      });
      if (response.ok && response.body && onEvent)
        return await replyIn<Data>(response.body, onEvent);
      const isJson = response.headers.get('content-type')?.includes('json');
      if (response.ok)
        return isJson ? await response.json() : ({ text: await response.text() } as Data);
      return isJson ? { ...(await response.json()), isError: true } : UNREACHABLE;
    } catch {
      return signal?.aborted ? failure('cancelled', 'The call was cancelled.') : UNREACHABLE;
    }
  }

  #remember(changes: Credentials): void {
    this.#credentials = { ...this.#credentials, ...changes };
    writeLocal(CREDENTIALS_KEY, this.#credentials);
  }
}
