import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { stockfish } from 'rookery-assets';
import type { AnalystKind, Color, Departure, JobStatus, Profile } from '#core/types.ts';
import { SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { isActive } from '../state/last-job.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { preferences } from '../state/preferences.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { panelStyles } from '../ui/panel-styles.ts';
import type { ErrorClass } from '../ui/verdicts.ts';
import { ERRORS, percent, verdictStyles } from '../ui/verdicts.ts';
import { editBoard } from './analysis-store.ts';
import type { Review } from './reviews.ts';
import { reviews } from './reviews.ts';

const PROFILES: Record<Profile, string> = { instant: 'Instant', quick: 'Quick', deep: 'Deep' };
export const PHASES = { opening: 'Opening', middlegame: 'Middlegame', endgame: 'Endgame' } as const;

/**
 * Starts a review, shows its progress, and sums it up.
 *
 * @fires lessons-asked
 */
@customElement('rk-review-panel')
export class ReviewPanel extends Component {
  static override styles = [
    panelStyles,
    verdictStyles,
    css`
      .accuracy {
        font-size: 1.15rem;
      }
      .accuracy > td {
        font-weight: 700;
      }
      td button {
        min-width: 28px;
        min-height: 24px;
        margin-right: -6px;
        padding: 0 5px;
        justify-content: end;
        font-weight: 700;
      }
    `,
  ];

  @property({ attribute: false }) review: Review | undefined;
  /** The length of the main line, or 0 where it may not be reviewed. */
  @property({ type: Number }) plies = 0;
  @property({ type: Number }) ply = 0;
  /** The side that the person played. */
  @property() side: Color = 'white';
  @state() private profile: Profile = 'quick';
  readonly #departures = new LibraryQuery('study.departures');

  override render() {
    return html`
      <section class="panel stack" aria-label="Review">
        ${reviews.job && isActive(reviews.job) ? this.#renderProgress(reviews.job) : this.#renderStart()}
        ${reviews.job?.problem ? html`<p class="error">${reviews.job.problem}</p>` : nothing}
        ${this.review ? this.#renderLessonsOffer(this.review) : nothing}
        ${this.review ? this.#renderSummary(this.review) : nothing}
        ${stockfish ? this.#renderAnalysts(stockfish) : nothing}
      </section>
    `;
  }

  #renderStart() {
    const { job } = reviews;
    const choose = (event: Event) => {
      this.profile = fieldValue(event) as Profile;
    };
    return html`
      <div class="row">
        <button class="grow ${this.review ? '' : 'primary'}" ?disabled=${this.plies === 0}
          @click=${() => reviews.start(this.profile)}>${this.review ? 'Review again' : 'Review the game'}</button>
        <select aria-label="Effort" @change=${choose}>
          ${options(PROFILES, this.profile)}
        </select>
      </div>
      ${
        job && job.state !== 'done'
          ? html`<div class="row">
            <p class="grow muted">A review stopped at ${Math.floor(100 * job.progress)}%.</p>
            <button @click=${() => reviews.act('resume')}>Resume</button>
          </div>`
          : nothing
      }
    `;
  }

  #renderProgress({ progress, gameCount, gamesDone }: JobStatus) {
    return html`
      <div class="row">
        <label class="grow muted">
          ${gameCount > 1 ? `Reviewing game ${Math.min(gamesDone + 1, gameCount)} of ${gameCount}` : 'Reviewing…'}
          <progress .value=${progress} ></progress>
        </label>
        <button @click=${() => reviews.act('cancel')}>Cancel</button>
      </div>
    `;
  }

  #renderSummary(review: Review) {
    const { accuracy, accuracyByPhase, counts, turningPoints, opening } = review;
    const repertoire = this.#departuresIn(review);
    const row = (name: string, cell: (side: Color) => unknown, look = '') =>
      html`<tr class=${look}><th scope="row">${name}</th>${SIDES.map((side) => html`<td>${cell(side)}</td>`)}</tr>`;
    const phases = Object.keys(PHASES) as (keyof typeof PHASES)[];
    const last = review.moves.at(-1);
    return html`
      <p class="muted" ?hidden=${review.moves.length === this.plies}>This review ends at ${last?.number} ${last?.san}.</p>
      ${opening?.name ? html`<p class="muted"><strong>${opening.eco}</strong> ${opening.name}</p>` : nothing}
      <table>
        <thead><tr><td></td>${SIDES.map((side) => html`<th scope="col">${SIDE_NAMES[side]}</th>`)}</tr></thead>
        <tbody>
          ${row('Accuracy', (side) => percent(accuracy[side]), 'accuracy')}
          ${phases.map((phase) => row(PHASES[phase], (side) => percent(accuracyByPhase[phase][side]), 'muted'))}
          ${(Object.keys(ERRORS) as ErrorClass[]).map((kind) =>
            row(ERRORS[kind].plural, (side) => this.#renderCount(review, side, kind), kind),
          )}
          ${row('Missed wins', (side) => counts[side].missedWins)}
          ${row('Only moves found', (side) => counts[side].onlyMoves)}
          ${row('Sound sacrifices', (side) => counts[side].sacrifices)}
          ${row('Book moves', (side) => counts[side].bookMoves)}
        </tbody>
      </table>
      <div ?hidden=${turningPoints.length === 0}>
        <h2 class="muted">Turning points</h2>
        <ul>
          ${turningPoints.map(
            ({ ply, move, before, after }) => html`
            <li><button class="plain" @click=${() => editBoard({ ply })}>
              <strong>${move}</strong> from ${before} to ${after}
            </button></li>`,
          )}
        </ul>
      </div>
      <div ?hidden=${repertoire.length === 0}>
        <h2 class="muted">Your repertoire</h2>
        <ul>${repertoire.map((departure) => this.#renderDeparture(departure))}</ul>
      </div>
    `;
  }

  /** As the repertoire is now, which may have changed since the review. */
  #departuresIn({ startFen, moves }: Review): Departure[] {
    const found = this.#departures.read({ fen: startFen, moves: moves.map(({ uci }) => uci) });
    if (!found || this.#departures.isStale) return [];
    return found.departures.filter(({ side }) => side === this.side);
  }

  #renderDeparture({ side, ply, number, san, by, expected }: Departure) {
    const who = by === 'learner' ? 'you left it' : 'the opponent left it';
    return html`<li><button class="plain" @click=${() => editBoard({ ply })}>
      As ${SIDE_NAMES[side]}, ${who} with <strong>${number} ${san}</strong>${expected.length > 0 ? `; it has ${expected.join(' or ')}` : ''}
    </button></li>`;
  }

  #renderLessonsOffer({ jobId, gameId }: Review) {
    return html`<button @click=${() => emit(this, 'lessons-asked', { jobId, gameId, side: this.side })}>Learn from my mistakes as ${SIDE_NAMES[this.side]}</button>`;
  }

  /** Each press goes to the next such error. */
  #renderCount({ moves }: Review, side: Color, kind: ErrorClass) {
    const errors = moves.filter(
      ({ color, classification }) => color === side && classification === kind,
    );
    const next = errors.find(({ ply }) => ply > this.ply) ?? errors[0];
    if (!next) return 0;
    return html`<button class="plain" title="Go to the next one"
      aria-label="${errors.length}: go to ${SIDE_NAMES[side]}'s next ${kind}"
      @click=${() => editBoard({ ply: next.ply })}>${errors.length}</button>`;
  }

  #renderAnalysts({ name, noticeUrl }: { name: string; noticeUrl: string }) {
    const choose = (event: Event) => preferences.set({ analyst: fieldValue(event) as AnalystKind });
    return html`
      <div class="row">
        <select class="grow" aria-label="Engine" @change=${choose}>
          <option value="builtin" .selected=${preferences.analyst === 'builtin'}>Rookery's engine</option>
          <option value="external" .selected=${preferences.analyst === 'external'}>${name}</option>
        </select>
        <a class="muted" href=${noticeUrl} target="_blank">Stockfish's GPL</a>
      </div>
    `;
  }
}
