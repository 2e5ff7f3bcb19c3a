import { type AskedQuestion, isFailure, type ToolDescription, type View } from '#core/types.ts';
import { modelContext } from '../shared/model-context.ts';
import { Queue } from '../shared/queue.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { router } from '../state/router.ts';
import { BoardChoice, type ViewsInPage } from './board-choice.ts';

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
/** Any other tool's result may hold names, notes or comments that strangers wrote. */
const OWN_WORDS_ONLY =
  /position$|(evaluate|predict|suggest)-move|preview|strength|open-view|probe|capabilities/;
/** An agent that has made no call for this long has probably left. */
const LONGEST_THOUGHT_MS = 120_000;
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
  @observed status: Status = modelContext
    ? { state: 'on', tools: 0 }
    : { state: isSecureContext ? 'off' : 'insecure' };
  /** Latest first. */
  @observed calls: LoggedCall[] = [];

  readonly #registered = new Map<string, AbortController>();
  readonly #registrations = new Queue();
  readonly #boards = new BoardChoice();
  #views!: ViewsInPage;
  #lastCallAt = -Infinity;
  #question: AskedQuestion | undefined;
  #told: AskedQuestion | undefined;

  /** Whether it is in a call, or was lately. */
  get isActive(): boolean {
    return (
      this.calls.some(({ answer }) => !answer) || Date.now() - this.#lastCallAt < LONGEST_THOUGHT_MS
    );
  }

  /** The question ends the agent's wait, and goes along with each result until it is withdrawn. */
  pose(question: AskedQuestion): void {
    this.#question = question;
    void backend.tell('play.markQuestion', { isNew: true });
  }

  withdraw(question: AskedQuestion): void {
    if (this.#question !== question) return;
    this.#question = undefined;
    void backend.tell('play.markQuestion', { isNew: false });
  }

  start(views: ViewsInPage): void {
    this.#views = views;
    if (!modelContext) return;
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
    await modelContext?.registerTool(
      {
        name,
        title: `Chess: ${name.slice('chess-'.length).replaceAll('-', ' ')}`,
        description,
        inputSchema,
        annotations: { readOnlyHint: readOnly, untrustedContentHint: !OWN_WORDS_ONLY.test(name) },
        execute: (input, context) => this.#execute(tool, input, context?.signal),
      },
      { signal: lifetime.signal },
    );
    this.#registered.set(name, lifetime);
  }

  #unregister(name: string): void {
    this.#registered.get(name)?.abort();
    modelContext?.unregisterTool?.(name);
    this.#registered.delete(name);
  }

  async #execute({ pageName: tool, sets }: ToolDescription, input: unknown, signal?: AbortSignal) {
    const shown = JSON.stringify(input ?? {}).slice(0, INPUT_CHARACTERS_KEPT);
    const call = { id: (this.calls[0]?.id ?? 0) + 1, tool, input: shown === '{}' ? '' : shown };
    this.calls = [call, ...this.calls].slice(0, CALLS_KEPT);
    // A view's tools need its stores loaded, and a half-typed comment saved.
    if (!sets.includes('board') || router.view !== 'play') await this.#views.settled();
    const board = this.#boards.boardFor(tool, input, this.#views.boardInView());
    const data = await backend.callTool(tool, input, signal, board);
    if (tool === 'chess-new-game' && !isFailure(data)) router.show('play');
    // The call may have changed the view, whose tools the agent will use next.
    await this.#offerTools();
    await this.#views.settled();
    this.#boards.note(tool, data);
    this.#lastCallAt = Date.now();
    const answered = { ...call, answer: summarize(data) };
    this.calls = this.calls.map((other) => (other === call ? answered : other));
    return this.#withQuestion(data);
  }

  /** The board is described only once. */
  async #withQuestion(data: { outcome?: string; wait?: string }): Promise<object> {
    const question = data.outcome === 'shown' ? undefined : this.#question;
    const isNew = question !== undefined && question !== this.#told;
    this.#told = question;
    if (isNew || (data.wait ?? data.outcome) === 'question')
      await backend.tell('play.markQuestion', { isNew: false });
    if (!question) return data;
    return {
      question: isNew ? question : { text: question.text, message: question.message },
      ...data,
    };
  }
}

export const agent = new Agent();
