import type { CheckedAnswer, Failure, ShownBoard, Usage } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { boardInView } from './shown-board.ts';

export const USUAL_QUESTIONS = {
  why: 'Why was that bad?',
  plan: 'What is the plan?',
  work: 'What should I work on?',
};
export type Topic = keyof typeof USUAL_QUESTIONS;

export type Answer = CheckedAnswer | Failure;

interface Consent {
  /** Such as "add games to your library". */
  what: string;
  /** The call's arguments. */
  detail: string;
  decide(isGiven: boolean): void;
}

/** Against the board as it is now and, for an answer, as it was at the question. */
export function checkText(text: string, earlier?: ShownBoard) {
  const boards = [boardInView()?.board, earlier].filter((board) => board !== undefined);
  return backend.ask('coach.check', { text, boards });
}

/** A question that is being answered. */
export class Exchange {
  readonly question: string;
  /** If it took one press. */
  readonly topic: Topic | undefined;
  readonly board = boardInView()?.board;
  /** Who is answering, and what they are doing. */
  @observed by = '';
  @observed status = 'Thinking…';
  /** As much of the answer as has come. It is not checked yet. */
  @observed draft = '';
  /** Whether it waits for an agent who may never come. */
  @observed isUnattended = false;
  @observed consent: Consent | undefined;
  usage: Usage | undefined;
  readonly #stop = new AbortController();

  constructor(question: string, topic?: Topic) {
    this.question = question;
    this.topic = topic;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort();
    this.consent?.decide(false);
  }

  async askConsent(what: string, detail: string): Promise<boolean> {
    const isGiven = await new Promise<boolean>((decide) => {
      this.consent = { what, detail, decide };
    });
    this.consent = undefined;
    return isGiven;
  }
}
