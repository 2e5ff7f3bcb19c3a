import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { AnswerVerdict, ExerciseSnapshot, Goal } from '#core/types.ts';
import { numbered } from '../analysis/line-buttons.ts';
import { pieceUrl } from '../board/piece-pictures.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { LearnElement } from './learn-element.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { conceptNames, dueDay, learnerName, signed } from './wording.ts';

const SIGNS: Record<AnswerVerdict, string> = {
  correct: '✓',
  alternative: '✓',
  inconclusive: '?',
  wrong: '✗',
};

const AIMS: Record<Goal, string> = { win: 'win', hold: 'hold the draw' };

function headingOf({ state, side, goal, lastAnswer, independent }: ExerciseSnapshot): string {
  if (state === 'open') return `${SIDE_NAMES[side]} to ${goal ? AIMS[goal] : 'move'}`;
  if (lastAnswer?.verdict === 'wrong') return 'Not this time';
  if (lastAnswer?.verdict === 'alternative') return 'Solved another way';
  return independent ? 'Solved' : 'Solved in the end';
}

/** What is asked, the hints and the verdict so far, and at the end what came of it. */
@customElement('rk-exercise-notes')
export class ExerciseNotes extends LearnElement {
  static override styles = css`
    img {
      flex: none;
      width: 44px;
      height: 44px;
      border-radius: var(--radius);
      background: #f0d9b5;
    }
    h2 {
      font-size: 1.15rem;
    }
    li {
      padding-left: 10px;
      border-left: 3px solid var(--accent);
    }
    .verdict {
      align-items: baseline;
    }
    .wrong {
      background: var(--danger-wash);
    }
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 2px 12px;
      margin: 0;
      font-size: 0.875rem;
    }
    dt {
      color: var(--muted);
    }
    dd {
      margin: 0;
      overflow-wrap: anywhere;
    }
    /* A phone shows only a few lines below the board, so the latest news goes first. */
    @media (width < 760px) {
      .verdict {
        order: -1;
      }
      ol.stack:not([hidden]) {
        display: flex;
        flex-direction: column-reverse;
      }
    }
  `;

  override render() {
    const { exercise } = practice;
    if (!exercise) return nothing;
    const { state, side, prompt, hints, lastAnswer, explanation, training } = exercise;
    return html`
      <div class="stack">
        <div class="row">
          <img src=${pieceUrl(side === 'white' ? 'K' : 'k')} alt="" />
          <div class="grow">
            <h2>${headingOf(exercise)}</h2>
            <p class="muted">${this.#describe(exercise)}</p>
          </div>
        </div>
        <p>${prompt}</p>
        <ol class="stack tight" aria-label="Hints" ?hidden=${hints.length === 0 || state === 'done'}>
          ${hints.map(({ text }) => html`<li>${text}</li>`)}
        </ol>
        ${
          lastAnswer
            ? html`<p class="verdict callout row ${lastAnswer.verdict} ${SIGNS[lastAnswer.verdict] === '✓' ? 'on' : ''}">
              <strong aria-hidden="true">${SIGNS[lastAnswer.verdict]}</strong><span>${lastAnswer.text}</span>
            </p>`
            : nothing
        }
        ${explanation && !lastAnswer?.text.includes(explanation) ? html`<p>${explanation}</p>` : nothing}
        ${this.#renderFacts(exercise)}
        ${
          training
            ? html`<label class="muted">Exercise ${training.step} of ${training.steps} · ${training.reason}
              <progress max=${training.steps} .value=${training.step - Number(state === 'open')}></progress>
            </label>`
            : nothing
        }
      </div>
    `;
  }

  #describe({ step, steps, rating, learner, opponentMove, state }: ExerciseSnapshot): string {
    const isOthers = learner !== (progressStore.progress?.learner ?? 'default');
    return [
      isOthers && `For ${learnerName(learner)}`,
      step && `Step ${step} of ${steps}`,
      rating && `Rated ${rating}`,
      state === 'open' && opponentMove && `After ${opponentMove}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  #renderFacts(exercise: ExerciseSnapshot) {
    const { kind, goal, startFen, played, solution, concepts, ratingChange, nextReview } = exercise;
    const { progress } = progressStore;
    const isPlayedOut = kind === 'drill' || goal !== undefined;
    const facts = Object.entries({
      Played: (isPlayedOut || played.join() !== solution?.join()) && numbered(startFen, played),
      Solution: !isPlayedOut && solution && numbered(startFen, solution),
      Ideas: !isPlayedOut && concepts && conceptNames(concepts, progress),
      'Your rating': ratingChange && signed(ratingChange),
      'Comes back':
        nextReview && (kind !== 'drill' || solution) && dueDay(nextReview, progress?.today),
    }).filter(([, value]) => value);
    return facts.length > 0
      ? html`<dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`
      : nothing;
  }
}
