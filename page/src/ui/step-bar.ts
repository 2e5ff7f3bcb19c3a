import { html, type TemplateResult } from 'lit';
import { iconButton } from './icons.ts';

/** `step` takes a number of plies, which is infinite for either end. */
export function stepBar(
  { atStart, atEnd }: { atStart: boolean; atEnd: boolean },
  step: (plies: number) => void,
  flip: () => void,
): TemplateResult {
  return html`
    <div class="row steps">
      ${iconButton('flip', 'Flip the board', flip)}
      ${iconButton('first', 'First position', () => step(-Infinity), atStart)}
      ${iconButton('back', 'Previous move', () => step(-1), atStart)}
      ${iconButton('forward', 'Next move', () => step(1), atEnd)}
      ${iconButton('last', 'Latest position', () => step(Infinity), atEnd)}
    </div>
  `;
}
