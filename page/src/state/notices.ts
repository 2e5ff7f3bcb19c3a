import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { observed } from '../shared/signals.ts';

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 60;

/** The message at the foot of the page. */
class Notices {
  /** Goes away by itself. */
  @observed text = '';
  /** Stays until it is dismissed; `text` only covers it. */
  @observed reloadReason = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** An empty text hides the notice. */
  show(text: string): void {
    clearTimeout(this.#timer);
    this.text = text;
    if (text)
      this.#timer = setTimeout(() => this.show(''), SHORTEST_MS + MS_PER_CHARACTER * text.length);
  }

  offerReload(reason: string): void {
    this.text = '';
    this.reloadReason = reason;
  }
}

export const notices = new Notices();

/** Shows a step's failure or warnings, and resolves to whether it succeeded. */
export async function report(step: Done | Promise<Done>): Promise<boolean> {
  const done = await step;
  const message = isFailure(done) ? done.message : done.warnings?.join(' ');
  if (message) notices.show(message);
  return !isFailure(done);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.show('Copied.');
  } catch {
    notices.show(`The browser refused to copy this: ${text}`);
  }
}
