import { html } from 'lit';
import { RATINGS } from '../shared/ratings.ts';
import { fieldValue } from '../ui/events.ts';

type Choose = (value: number) => void;

export function levelField(side: string, level: number, choose: Choose) {
  return html`<label class="row strength" title="1 is for beginners, 10 is full strength">
    <span class="muted">Level ${level.toFixed(1)}</span>
    <input class="grow" type="range" min="1" max="10" step="0.1" aria-label="${side} engine level"
      .value=${String(level)} @input=${(event: Event) => choose(Number(fieldValue(event)))} />
  </label>`;
}

export function ratingField(side: string, rating: number, choose: Choose) {
  return html`<label class="row strength" title="It plays like people with this rating on Lichess">
    <span class="muted">Rating ${rating}</span>
    <input class="grow" type="range" min=${RATINGS.lowest} max=${RATINGS.highest} step=${RATINGS.step} aria-label="${side} rating"
      .value=${String(rating)} @input=${(event: Event) => choose(Number(fieldValue(event)))} />
  </label>`;
}
