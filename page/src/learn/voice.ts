import type { SpeechPlan } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { notices } from '../state/notices.ts';

const NO_SPEECH = 'This browser has no voice to speak with.';
const NOT_ALLOWED = 'The browser speaks only after you have touched the page.';
const STOPPED_ON_PURPOSE = ['canceled', 'interrupted'];

export function browserVoices(): SpeechSynthesisVoice[] {
  return globalThis.speechSynthesis?.getVoices() ?? [];
}

/** Speaks the core's plans through the Web Speech API, for as long as the position stays. */
class Voice {
  /** Why the last words were not heard. */
  @observed problem = '';
  /** The agent's last words about this position, for those who cannot hear them. */
  @observed caption = '';

  #shownFen: string | undefined;
  #previousFen: string | undefined;
  /** Aborts the speech in progress. */
  #speaking = new AbortController();
  #ownRequests = 0;

  constructor() {
    onCoreEvent('speech', ({ speech }) => this.#receive(speech));
  }

  /** Stops speaking when the board shows another position. */
  setPosition(fen: string | undefined): void {
    if (fen === this.#shownFen) return;
    this.#previousFen = this.#shownFen;
    this.#shownFen = fen;
    this.caption = '';
    this.stop();
  }

  /** The core turns moves into words, and its plan comes back as an event. */
  async say(text: string): Promise<void> {
    this.#ownRequests++;
    await backend.ask('speak', { text, fen: this.#shownFen });
    this.#ownRequests--;
  }

  #receive(plan: SpeechPlan): void {
    if (plan.fen === this.#previousFen) return;
    if (this.#ownRequests === 0) this.caption = plan.segments.map(({ text }) => text).join(' ');
    this.play(plan);
  }

  play(plan: SpeechPlan): void {
    this.stop();
    if (globalThis.speechSynthesis) this.#speakFrom(0, plan, this.#speaking.signal);
    else this.#reportProblem(NO_SPEECH);
  }

  stop(): void {
    this.#speaking.abort();
    this.#speaking = new AbortController();
  }

  /** Shows a problem once, and not for every sentence. */
  #reportProblem(problem: string): void {
    if (problem !== this.problem) notices.show(problem);
    this.problem = problem;
  }

  #speakFrom(index: number, plan: SpeechPlan, signal: AbortSignal): void {
    const segment = plan.segments[index];
    if (!segment || signal.aborted) return;
    const utterance = new SpeechSynthesisUtterance(segment.text);
    const chosen = browserVoices().find(({ name }) => name === plan.voice);
    if (chosen) utterance.voice = chosen;
    // A voice that this browser lacks may still name a kind of English, as the relay's do.
    utterance.lang = chosen?.lang ?? (/^en-[a-z]{2}$/i.test(plan.voice) ? plan.voice : 'en');
    utterance.rate = plan.rate;
    utterance.onstart = () => {
      this.problem = '';
    };
    utterance.onend = () =>
      setTimeout(() => this.#speakFrom(index + 1, plan, signal), segment.pauseMs);
    utterance.onerror = ({ error }) => {
      if (!STOPPED_ON_PURPOSE.includes(error))
        this.#reportProblem(error === 'not-allowed' ? NOT_ALLOWED : NO_SPEECH);
    };
    signal.onabort = () => speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}

export const voice = new Voice();
