import { isFailure, type ToolDescription, type View } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';

interface ModelContext {
  registerTool(
    tool: {
      name: string;
      description: string;
      inputSchema: object;
      annotations: { readOnlyHint: boolean };
      execute(input: unknown, context?: { signal?: AbortSignal }): Promise<object>;
    },
    options: { signal: AbortSignal },
  ): Promise<void>;
}

declare global {
  interface Document {
    readonly modelContext?: ModelContext;
  }
}

export type WebMcpStatus =
  | { state: 'on'; tools: number }
  | { state: 'off' | 'insecure' }
  | { state: 'refused'; reason: string };

export interface LoggedCall {
  id: number;
  tool: string;
  input: string;
  /** Unset while the call runs. */
  answer?: { text: string; failed: boolean };
}

interface AgentListener {
  onChange(): void;
  onGameStarted(): void;
  /** Resolves once the page has caught up with what the person and the agent did. */
  viewSettled(): Promise<unknown>;
}

const TOOL_SETS: Record<View, string[]> = {
  play: ['board'],
  analysis: ['board', 'analysis', 'analysis-board'],
  learn: ['board', 'study'],
};
const CALLS_KEPT = 100;
const INPUT_CHARACTERS_KEPT = 200;

export function hasWebMcp(): boolean {
  return document.modelContext !== undefined;
}

/** It never repeats a result's scores, which the game may be hiding from the person. */
function summarize(data: object): LoggedCall['answer'] {
  if (isFailure(data)) return { text: data.message, failed: true };
  const { outcome, move } = data as { outcome?: unknown; move?: unknown };
  const words = [outcome, move].filter((word) => typeof word === 'string');
  return { text: words.join(' ') || 'done', failed: false };
}

/** Offers the backend's tools to the browser's agent, and keeps a log of its calls. */
export class AgentLink {
  status: WebMcpStatus = hasWebMcp()
    ? { state: 'on', tools: 0 }
    : { state: isSecureContext ? 'off' : 'insecure' };
  /** Latest first. */
  calls: LoggedCall[] = [];

  readonly #backend: Backend;
  readonly #listener: AgentListener;
  readonly #registered = new Map<string, AbortController>();
  /** Registrations run one after another, and a call that caused one waits for it. */
  #registering = Promise.resolve();

  constructor(backend: Backend, listener: AgentListener) {
    this.#backend = backend;
    this.#listener = listener;
  }

  /** The board's tools are always offered; a view's tools, while it is open. */
  offerToolsFor(view: View): void {
    if (!hasWebMcp()) return;
    this.#registering = this.#registering
      .then(() => this.#register(view))
      .catch((error) => {
        this.status = { state: 'refused', reason: String(error) };
      })
      .then(this.#listener.onChange);
  }

  async #register(view: View): Promise<void> {
    for (const tool of await this.#backend.tools) {
      const wanted = tool.sets.some((set) => TOOL_SETS[view].includes(set));
      const lifetime = this.#registered.get(tool.name);
      if (wanted && !lifetime) {
        await this.#add(tool);
      } else if (!wanted && lifetime) {
        lifetime.abort();
        this.#registered.delete(tool.name);
      }
    }
    this.status = { state: 'on', tools: this.#registered.size };
  }

  async #add({
    name,
    pageName,
    description,
    inputSchema,
    readOnly,
  }: ToolDescription): Promise<void> {
    const lifetime = new AbortController();
    await document.modelContext?.registerTool(
      {
        name: pageName,
        description,
        inputSchema,
        annotations: { readOnlyHint: readOnly },
        execute: (input, context) => this.#execute(pageName, input, context?.signal),
      },
      { signal: lifetime.signal },
    );
    this.#registered.set(name, lifetime);
  }

  async #execute(tool: string, input: unknown, signal?: AbortSignal): Promise<object> {
    const id = (this.calls[0]?.id ?? 0) + 1;
    const shown = JSON.stringify(input ?? {}).slice(0, INPUT_CHARACTERS_KEPT);
    this.calls = [{ id, tool, input: shown === '{}' ? '' : shown }, ...this.calls].slice(
      0,
      CALLS_KEPT,
    );
    this.#listener.onChange();
    // These two read the analysis board, where the person may be typing a comment.
    if (tool === 'chess-analysis-board' || tool === 'chess-review-game')
      await this.#listener.viewSettled();
    const data = await this.#backend.callTool(tool, input, signal);
    if (tool === 'chess-new-game' && !isFailure(data)) this.#listener.onGameStarted();
    await Promise.all([this.#registering, this.#listener.viewSettled()]);
    this.calls = this.calls.map((call) =>
      call.id === id ? { ...call, answer: summarize(data) } : call,
    );
    this.#listener.onChange();
    return data;
  }
}
