import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LearnerProgress } from '#core/types.ts';
import { myRating } from '../state/my-rating.ts';
import { preferences } from '../state/preferences.ts';
import { LearnElement } from './learn-element.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { ratingField } from './rating-field.ts';

/** The button for today's training. The first time, it asks for the learner's rating. */
@customElement('rk-training-card')
export class TrainingCard extends LearnElement {
  static override styles = css`
    input {
      width: 6em;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    // The person's games may tell their rating.
    if (!progressStore.progress?.profile.playingRating) void myRating.refresh();
  }

  override render() {
    const { progress } = progressStore;
    if (!progress) return nothing;
    const { training, profile, puzzleRating } = progress;
    const isOver = training !== undefined && training.done === training.steps;
    const asksRating = !training && !profile.playingRating;
    const guess =
      puzzleRating.puzzles > 0 ? puzzleRating.rating : (preferences.rating ?? puzzleRating.rating);
    return html`
      <form class="stack tight" @submit=${this.#start}>
        <p class="muted" role="status">${this.#describe(progress)}</p>
        ${asksRating ? html`<label class="row"><span class="grow">Your rating, roughly</span>${ratingField(guess)}</label>` : nothing}
        <button class=${isOver || practice.exercise?.training ? '' : 'primary'} aria-disabled=${practice.isPreparing}>
          ${!training ? "Start today's training" : isOver ? 'See what you learned' : 'Go on training'}
        </button>
      </form>
    `;
  }

  #describe({ training }: LearnerProgress): string {
    if (practice.isPreparing) return 'Looking through your games and reviews…';
    if (!training)
      return 'A dozen exercises: what is due, the habits that cost you most, and something new.';
    const { done, steps } = training;
    return done === steps ? 'Done for today.' : `${done} of ${steps} exercises are behind you.`;
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    const rating = new FormData(event.target as HTMLFormElement).get('rating');
    void practice.train({ rating: rating ? Number(rating) : undefined });
  }
}
