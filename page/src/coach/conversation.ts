import { type CheckedAnswer, failure, isFailure, type Usage } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { askAgents, canReachAgents, isAgentThere } from './agent-answer.ts';
import { coachModel, type Message } from './coach-model.ts';
import { type Answer, checkText, Exchange, type Topic } from './exchange.ts';
import { askModel } from './model-answer.ts';
import { isRatedGameInView } from './shown-board.ts';

/** A question with what came of it, or what an agent has said unasked. */
export interface Entry {
  question?: string;
  topic?: Topic;
  by: string;
  answer?: CheckedAnswer;
  problem?: string;
  usage?: Usage;
}

/** With `anyone`, an agent who is there goes before a model, and a model before Rookery. */
export type Answerer = 'anyone' | 'model' | 'rookery';

const KEY = 'rookery-conversation';
const ENTRIES_KEPT = 50;
/** So many earlier answers go to a model with each question. */
const ENTRIES_RECALLED = 8;
const AGENT = 'Your agent';

const NOBODY = failure(
  'unavailable',
  'Rookery by itself answers only the three questions below. For others, set up a model or bring an agent.',
);
const ENGINE_WITHHELD = failure(
  'forbidden',
  'That needs the engine, which you may not use until your game on the relay has ended.',
);

const textOf = ({ parts }: CheckedAnswer) => parts.map(({ text }) => text).join('');

async function askRookery(exchange: Exchange): Promise<Answer> {
  const { topic, board, signal } = exchange;
  if (topic === 'work') exchange.status = 'Reviewing your latest games…';
  if (!topic) return NOBODY;
  if (backend.withholdsEngine && topic !== 'work') return ENGINE_WITHHELD;
  return backend.ask('coach.answer', { topic, board }, { signal });
}

/** The tab's one conversation. It lasts as long as the tab, and is in no export or link. */
class Conversation {
  @observed entries = readLocal<{ entries?: Entry[] }>(KEY, 'sessionStorage').entries ?? [];
  @observed exchange: Exchange | undefined;
  @observed answerer: Answerer = 'anyone';

  /** A new question takes the place of one that is still open. */
  async ask(question: string, topic?: Topic, answerer = this.answerer): Promise<void> {
    this.exchange?.stop();
    const exchange = new Exchange(question, topic);
    this.exchange = exchange;
    const outcome = await this.#answer(exchange, answerer);
    const { by, usage, signal } = exchange;
    const isReplaced = this.exchange !== exchange;
    if (!isReplaced) this.exchange = undefined;
    if (signal.aborted) {
      if (!isReplaced) this.#add({ question, topic, by, usage, problem: 'Stopped.' });
    } else if (isFailure(outcome)) {
      this.#add({ question, topic, by, usage, problem: outcome.message });
    } else {
      this.#add({ question, by, usage, answer: outcome });
    }
  }

  async hearRemark(text: string): Promise<void> {
    await this.#noteAdvice();
    const answer = await checkText(text);
    if (!isFailure(answer)) this.#add({ by: AGENT, answer });
    preferences.set({ showsCoach: true });
  }

  clear(): void {
    this.exchange?.stop();
    this.exchange = undefined;
    this.#keep([]);
  }

  async #answer(exchange: Exchange, answerer: Answerer): Promise<Answer> {
    const hasAgent = answerer === 'anyone' && (await isAgentThere());
    const hasModel = answerer !== 'rookery' && coachModel.id !== undefined;
    // A typed question stays open, for an agent who has yet to come.
    const awaitsAgent = answerer === 'anyone' && !hasModel && !exchange.topic && canReachAgents();
    if (hasAgent || hasModel || awaitsAgent || exchange.topic)
      await this.#noteAdvice(exchange.topic);
    if (hasAgent || awaitsAgent) {
      [exchange.by, exchange.status, exchange.isUnattended] = [
        AGENT,
        'Waiting for its answer…',
        !hasAgent,
      ];
      return askAgents(exchange);
    }
    exchange.by = hasModel ? coachModel.name : 'Rookery';
    return hasModel ? askModel(exchange, this.#recall()) : askRookery(exchange);
  }

  async #noteAdvice(topic?: Topic): Promise<void> {
    if (topic !== 'work' && isRatedGameInView()) await openGame.takeAdvice();
  }

  #recall(): Message[] {
    return this.entries.slice(-ENTRIES_RECALLED).flatMap(({ question, answer }): Message[] =>
      question && answer
        ? [
            { author: 'user', text: question },
            { author: 'model', text: textOf(answer) },
          ]
        : [],
    );
  }

  #add(entry: Entry): void {
    this.#keep([...this.entries, entry].slice(-ENTRIES_KEPT));
  }

  #keep(entries: Entry[]): void {
    this.entries = entries;
    writeLocal(KEY, { entries }, 'sessionStorage');
  }
}

export const conversation = new Conversation();
