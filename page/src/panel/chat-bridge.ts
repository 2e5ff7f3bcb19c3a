/** The chat that shows the panel, through the MCP Apps bridge. */

const PROTOCOL_VERSION = '2026-01-26';
const TIMEOUT_MS = 20_000;

export interface ChatContext {
  theme?: string;
  styles?: { variables?: Record<string, string | undefined> };
}

export interface ToolResult {
  content?: { text?: string }[];
  isError?: boolean;
}

export interface ChatListener {
  onContext(context: ChatContext): void;
  /** The arguments of the call that opened the panel. */
  onInput(input: Record<string, unknown>): void;
  onResult(result: ToolResult): void;
  onTeardown(): void;
}

interface InitializeResult {
  hostCapabilities?: { message?: object; updateModelContext?: object };
  hostContext?: ChatContext;
}

interface Message {
  id?: number | string;
  method?: string;
  params?: ChatContext & ToolResult & { arguments?: Record<string, unknown> };
  result?: unknown;
  error?: { code: number; message: string };
}

export function textOf(result: ToolResult): string {
  return result.content?.[0]?.text ?? '';
}

export class ChatBridge {
  readonly #listener: ChatListener;
  readonly #pendingRequests = new Map<Message['id'], (answer: Message) => void>();
  #lastId = 0;
  #capabilities: InitializeResult['hostCapabilities'];

  constructor(listener: ChatListener) {
    this.#listener = listener;
  }

  async connect(): Promise<void> {
    addEventListener('message', ({ source, data }) => {
      if (source === parent && data?.jsonrpc === '2.0') this.#receive(data);
    });
    const answer = await this.#request<InitializeResult>('ui/initialize', {
      appInfo: { name: 'Rookery', version: '1' },
      appCapabilities: {},
      protocolVersion: PROTOCOL_VERSION,
    });
    this.#capabilities = answer.hostCapabilities;
    this.#listener.onContext(answer.hostContext ?? {});
    this.#notify('initialized', {});
    new ResizeObserver(() =>
      this.#notify('size-changed', { height: document.body.offsetHeight }),
    ).observe(document.body);
  }

  /** Resolves to the tool's JSON, and rejects with its refusal. */
  async call<Data>(name: string, input: object): Promise<Data> {
    const result = await this.#request<ToolResult>('tools/call', { name, arguments: input });
    if (result.isError) throw new Error(textOf(result));
    return JSON.parse(textOf(result));
  }

  /** Says whether the model was woken. If not, it may still read this with the next message. */
  async tellModel(text: string): Promise<boolean> {
    const content = [{ type: 'text', text }];
    const send = (method: string, params: object) =>
      this.#request<ToolResult>(method, params).then(
        ({ isError }) => !isError,
        () => false,
      );
    const onlyListens = this.#capabilities?.updateModelContext && !this.#capabilities.message;
    if (!onlyListens && (await send('ui/message', { role: 'user', content }))) return true;
    await send('ui/update-model-context', { content });
    return false;
  }

  #send(message: object): void {
    parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  }

  #notify(name: string, params: object): void {
    this.#send({ method: `ui/notifications/${name}`, params });
  }

  #request<Result>(method: string, params: object): Promise<Result> {
    const id = ++this.#lastId;
    this.#send({ id, method, params });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => settle({}), TIMEOUT_MS);
      const settle = ({ result, error }: Message) => {
        clearTimeout(timer);
        this.#pendingRequests.delete(id);
        if (result) resolve(result as Result);
        else reject(new Error(error?.message ?? 'The chat did not answer.'));
      };
      this.#pendingRequests.set(id, settle);
    });
  }

  #receive(message: Message): void {
    const { id, method, params = {} } = message;
    if (!method) this.#pendingRequests.get(id)?.(message);
    if (method === 'ui/notifications/host-context-changed') this.#listener.onContext(params);
    if (method === 'ui/notifications/tool-input') this.#listener.onInput(params.arguments ?? {});
    if (method === 'ui/notifications/tool-result') this.#listener.onResult(params);
    if (method === 'ui/notifications/tool-cancelled')
      this.#listener.onResult({ isError: true, content: [{ text: 'The call was cancelled.' }] });
    if (method === 'ui/resource-teardown') this.#listener.onTeardown();
    if (!method || id === undefined) return;
    const isKnown = method === 'ui/resource-teardown' || method === 'ping';
    this.#send(isKnown ? { id, result: {} } : { id, error: { code: -32601, message: method } });
  }
}
