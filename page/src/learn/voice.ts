import type { SpeechPlan } from '#core/study-types.ts';
import type { StudyHost } from './study-host.ts';

const NO_SPEECH = 'This browser has no voice to speak with.';
const NOT_ALLOWED = 'The browser speaks only after you have touched the page.';
const STOPPED_ON_PURPOSE = ['canceled', 'interrupted'];

export function browserVoices(): SpeechSynthesisVoice[] {
  return globalThis.speechSynthesis?.getVoices() ?? [];
}

/** Speaks the core's plans through the Web Speech API, for as long as the position stays. */
export class Voice {
  /** Why the last words were not heard. */
  problem = '';
  /** The agent's last words about this position, for those who cannot hear them. */
  caption = '';

  readonly #host: StudyHost;
  #shownFen: string | undefined;
  #leftFen: string | undefined;
  /** Ends the words in progress. */
  #turn = new AbortController();
  #ownRequests = 0;

  constructor(host: StudyHost) {
    this.#host = host;
  }

  follow(fen: string | undefined): void {
    if (fen === this.#shownFen) return;
    this.#leftFen = this.#shownFen;
    this.#shownFen = fen;
    this.caption = '';
    this.stop();
  }

  /** The core turns moves into words, and its plan comes back as an event. */
  async say(text: string): Promise<void> {
    this.#ownRequests++;
    await this.#host.backend.ask('speak', { text, fen: this.#shownFen });
    this.#ownRequests--;
  }

  hear(plan: SpeechPlan): void {
    if (plan.fen === this.#leftFen) return;
    if (this.#ownRequests === 0) this.caption = plan.segments.map(({ text }) => text).join(' ');
    this.play(plan);
  }

  play(plan: SpeechPlan): void {
    this.stop();
    if (globalThis.speechSynthesis) this.#speakFrom(0, plan, this.#turn.signal);
    else this.#complain(NO_SPEECH);
  }

  stop(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
  }

  /** Not with every sentence. */
  #complain(problem: string): void {
    if (problem !== this.problem) this.#host.onNotice(problem);
    this.problem = problem;
  }

  #speakFrom(index: number, plan: SpeechPlan, signal: AbortSignal): void {
    const segment = plan.segments[index];
    if (!segment || signal.aborted) return;
    const utterance = new SpeechSynthesisUtterance(segment.text);
    const voice = browserVoices().find(({ name }) => name === plan.voice);
    if (voice) utterance.voice = voice;
    // A voice that this browser lacks may still name a kind of English, as the relay's do.
    utterance.lang = voice?.lang ?? (/^en-[a-z]{2}$/i.test(plan.voice) ? plan.voice : 'en');
    utterance.rate = plan.rate;
    utterance.onstart = () => {
      this.problem = '';
    };
    utterance.onend = () =>
      setTimeout(() => this.#speakFrom(index + 1, plan, signal), segment.pauseMs);
    utterance.onerror = ({ error }) => {
      if (!STOPPED_ON_PURPOSE.includes(error))
        this.#complain(error === 'not-allowed' ? NOT_ALLOWED : NO_SPEECH);
    };
    signal.onabort = () => speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}
