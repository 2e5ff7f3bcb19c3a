import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { SessionSummary, StepResult } from '#core/types.ts';
import { LearnElement } from './learn-element.ts';
import { practice } from './practice.ts';
import { counted, signed } from './wording.ts';

const RESULTS: Record<StepResult, string> = {
  solved: 'Unaided',
  helped: 'With help',
  missed: 'Missed',
  skipped: 'Skipped',
};

function outlookOf({ stillDue, dueTomorrow }: SessionSummary): string {
  const are = (count: number) => `${counted(count, 'review')} ${count === 1 ? 'is' : 'are'}`;
  const left = stillDue > 0 ? `${are(stillDue)} still due. ` : '';
  return dueTomorrow > 0 ? `${left}${are(dueTomorrow)} coming tomorrow.` : left;
}

/** What a session closes with. */
@customElement('rk-training-summary')
export class TrainingSummary extends LearnElement {
  static override styles = css`
    h2 {
      font-size: 1.15rem;
      outline: none;
    }
    .learned li {
      padding-left: 10px;
      border-left: 3px solid var(--accent);
      font-size: 0.875rem;
    }
    ol {
      margin: 0;
      padding: 0;
      font-size: 0.875rem;
    }
    ol li {
      align-items: baseline;
    }
    .result {
      flex: none;
    }
    .solved {
      color: var(--accent-text);
    }
  `;

  protected override firstUpdated(): void {
    scrollTo({ top: 0 });
    this.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
  }

  override render() {
    const { summary, plan = [] } = practice.finishedTraining ?? {};
    if (!summary) return nothing;
    const { text, learned, puzzleRating, ratingChange } = summary;
    return html`
      <div class="stack">
        <h2 tabindex="-1">Today's training is done</h2>
        <p class="callout on">${text}</p>
        <p>Your puzzle rating is ${puzzleRating}${ratingChange === 0 ? '' : ` (${signed(ratingChange)})`}. ${outlookOf(summary)}</p>
        <h3 class="caption" ?hidden=${learned.length === 0}>What you learned</h3>
        <ul class="learned stack tight" aria-label="What you learned" ?hidden=${learned.length === 0}>
          ${learned.map((sentence) => html`<li>${sentence}</li>`)}
        </ul>
        <h3 class="caption">The exercises</h3>
        <ol class="stack tight" aria-label="The exercises">
          ${plan.map(
            ({ title, result = 'skipped' }) =>
              html`<li class="row"><span class="grow">${title}</span><span class="result muted ${result}">${RESULTS[result]}</span></li>`,
          )}
        </ol>
      </div>
    `;
  }
}
