import { isFailure, type ToolDescription, type View } from '#core/types.ts';
import { Queue } from '../shared/queue.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { router } from '../state/router.ts';

interface WebMcpTool {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean };
  execute(input: unknown, context?: { signal?: AbortSignal }): Promise<object>;
}

declare global {
  interface Document {
    readonly modelContext?: {
      registerTool(tool: WebMcpTool, options: { signal: AbortSignal }): Promise<void>;
    };
  }
}

type Status =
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

const TOOL_SETS: Record<View, string[]> = {
  play: ['board'],
  analysis: ['board', 'analysis', 'analysis-board'],
  learn: ['board', 'study'],
  library: ['board', 'library'],
};
const CALLS_KEPT = 100;
const INPUT_CHARACTERS_KEPT = 200;

/** It never repeats a result's scores, which the game may be hiding from the person. */
function summarize(data: object): LoggedCall['answer'] {
  if (isFailure(data)) return { text: data.message, failed: true };
  const { outcome, move } = data as { outcome?: unknown; move?: unknown };
  const words = [outcome, move].filter((word) => typeof word === 'string');
  return { text: words.join(' ') || 'done', failed: false };
}

/** Offers the current view's tools to the browser's agent, and logs its calls. */
class Agent {
  @observed status: Status = document.modelContext
    ? { state: 'on', tools: 0 }
    : { state: isSecureContext ? 'off' : 'insecure' };
  /** Latest first. */
  @observed calls: LoggedCall[] = [];

  readonly #registered = new Map<string, AbortController>();
  readonly #registrations = new Queue();
  #viewsSettled = async () => {};

  /** `viewsSettled` resolves once the page shows what the person and the agent have done. */
  start(viewsSettled: () => Promise<void>): void {
    this.#viewsSettled = viewsSettled;
    if (!document.modelContext) return;
    watch(
      () => router.view,
      () => this.#offerTools(),
    );
  }

  #offerTools(): Promise<void> {
    return this.#registrations.add(async () => {
      const sets = TOOL_SETS[router.view];
      try {
        const tools = await (sets.length > 1 ? backend.allTools() : backend.tools);
        const offered = tools.filter((tool) => tool.sets.some((set) => sets.includes(set)));
        for (const name of this.#registered.keys()) {
          if (!offered.some(({ pageName }) => pageName === name)) this.#unregister(name);
        }
        for (const tool of offered) await this.#register(tool);
        this.status = { state: 'on', tools: this.#registered.size };
      } catch (error) {
        this.status = { state: 'refused', reason: String(error) };
      }
    });
  }

  async #register(tool: ToolDescription): Promise<void> {
    const { pageName: name, description, inputSchema, readOnly } = tool;
    if (this.#registered.has(name)) return;
    const lifetime = new AbortController();
    await document.modelContext?.registerTool(
      {
        name,
        description,
        inputSchema,
        annotations: { readOnlyHint: readOnly },
        execute: (input, context) => this.#execute(tool, input, context?.signal),
      },
      { signal: lifetime.signal },
    );
    this.#registered.set(name, lifetime);
  }

  #unregister(name: string): void {
    this.#registered.get(name)?.abort();
    this.#registered.delete(name);
  }

  async #execute({ pageName: tool, sets }: ToolDescription, input: unknown, signal?: AbortSignal) {
    const shown = JSON.stringify(input ?? {}).slice(0, INPUT_CHARACTERS_KEPT);
    const call = { id: (this.calls[0]?.id ?? 0) + 1, tool, input: shown === '{}' ? '' : shown };
    this.calls = [call, ...this.calls].slice(0, CALLS_KEPT);
    // A view's tools need its stores loaded, and a half-typed comment saved.
    if (!sets.includes('board')) await this.#viewsSettled();
    const data = await backend.callTool(tool, input, signal);
    if (tool === 'chess-new-game' && !isFailure(data)) router.show('play');
    // The call may have changed the view, whose tools the agent will use next.
    await this.#offerTools();
    await this.#viewsSettled();
    const answered = { ...call, answer: summarize(data) };
    this.calls = this.calls.map((other) => (other === call ? answered : other));
    return data;
  }
}

export const agent = new Agent();
