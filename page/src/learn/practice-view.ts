import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { ExerciseSnapshot, Hint } from '#core/types.ts';
import type { Step } from '../board/board.ts';
import type { Shape } from '../board/shapes.ts';
import { stepBar } from '../ui/step-bar.ts';
import { BoardSection } from './board-section.ts';
import { explorer } from './explorer.ts';
import { practice } from './practice.ts';
import { tutor } from './tutor.ts';
import './exercise-notes.ts';
import './practice-menu.ts';
import './training-card.ts';
import './training-summary.ts';

/** What the next press gives, by the number of hints taken. */
const HINT_LABELS = ['Hint', 'Show the piece', 'Show the move', 'Show the line'];

function shapesOf(hint: Hint | undefined): Shape[] {
  if (hint?.arrow) return [hint.arrow];
  return hint?.square ? [{ from: hint.square, to: hint.square }] : [];
}

/** The exercise on its board, beside the ways to get another. */
@customElement('rk-practice-view')
export class PracticeView extends BoardSection {
  static override styles = css`
    .source {
      max-width: 50%;
    }
    .actions button {
      flex: 1;
      white-space: nowrap;
    }
    .entry {
      padding: 0 12px 10px;
    }
    @media (width < 760px) and ((height >= 480px) or (orientation: portrait)) {
      :host([empty]) {
        grid-template-areas: "side" "agent";
        grid-template-rows: auto;
      }
      :host([empty]) .table {
        display: none;
      }
    }
    @media (width < 760px) or (height < 480px) {
      .scroller {
        flex: none;
      }
      .source {
        display: none;
      }
      /* So that the board stays in view while a move is typed. */
      .entry {
        order: -1;
        padding-top: 10px;
        border-bottom: 1px solid var(--line);
      }
      :host(:not([empty])) .controls.actions {
        order: -1;
        border-top: 0;
        border-bottom: 1px solid var(--line);
      }
    }
  `;

  @query('.next') private nextButton!: HTMLElement | null;
  #shown: ExerciseSnapshot | undefined;
  /** Whoever types their answers gets the field back with each new exercise. */
  #typesAnswers = false;

  protected override play(move: string, step?: Step): Promise<boolean> {
    this.#typesAnswers = !step;
    return practice.answer(move, step);
  }

  protected override step(plies: number): void {
    void practice.replay(plies);
  }

  protected override willUpdate(): void {
    const { exercise } = practice;
    this.toggleAttribute('empty', !exercise);
    if (exercise?.exerciseId !== this.#shown?.exerciseId) this.isFlipped = false;
    // The button that starts the first exercise goes, and the keyboard's focus would go with it.
    const starter = this.renderRoot.querySelector('rk-training-card')?.shadowRoot;
    if (exercise && starter?.querySelector(':focus-visible')) this.#typesAnswers = true;
  }

  protected override updated(): void {
    const [before, now] = [this.#shown, practice.exercise];
    this.#shown = now;
    if (!now || now === before) return;
    if (now.exerciseId !== before?.exerciseId) {
      // On a phone the menu that was just used lies below the board.
      scrollTo({ top: 0 });
      if (this.#typesAnswers)
        void this.entry?.updateComplete.then(() => this.entry?.focus({ preventScroll: true }));
    } else if (now.state !== before.state) {
      this.nextButton?.focus({ preventScroll: true });
    }
  }

  override render() {
    const { exercise, notice, pendingMove } = practice;
    const isOpen = exercise?.state === 'open';
    return html`
      ${this.renderTable({
        heading: html`<h2 class="grow clipped">${exercise?.title ?? 'Practice'}</h2>
          <span class="source muted clipped" title=${exercise?.source ?? ''}>${exercise?.source}</span>`,
        position: practice.board ?? explorer.start,
        side: exercise?.side ?? 'white',
        arrows: isOpen ? shapesOf(exercise.hints.at(-1)) : [],
        locked: !isOpen || pendingMove !== undefined,
        pendingMove,
      })}
      <section class="side panel" aria-label="Exercise">
        <div class="scroller stack" tabindex="0" role="log" aria-label="The tutor's words">
          ${notice ? html`<p class="callout on">${notice}</p>` : nothing}
          ${exercise ? html`<rk-exercise-notes></rk-exercise-notes>` : this.#renderWelcome()}
          ${this.renderTutor()}
        </div>
        ${exercise?.solution ? this.#renderSteps(exercise.solution) : nothing}
        ${exercise ? this.#renderControls(exercise) : nothing}
        ${practice.finishedTraining ? this.#renderMore() : nothing}
        ${exercise ? this.#renderExtras(exercise) : nothing}
      </section>
      <rk-practice-menu class="panels"></rk-practice-menu>
    `;
  }

  #renderWelcome() {
    if (practice.relayExercise) return nothing;
    if (practice.finishedTraining) return html`<rk-training-summary></rk-training-summary>`;
    return html`
      <h2>Today's training</h2>
      <rk-training-card></rk-training-card>
      <p class="muted">What you miss comes back the next day, and what you know comes back later and later. Add your games to the
        library and a repertoire, and it trains those too.</p>
    `;
  }

  #renderMore() {
    return html`<div class="controls actions row">
      <button aria-disabled=${practice.isPreparing} @click=${() => practice.train({ action: 'more' })}>Train some more</button>
    </div>`;
  }

  #renderSteps(solution: string[]) {
    const { ply } = practice;
    const ends = { atStart: ply === 0, atEnd: ply >= solution.length };
    return stepBar(ends, (plies) => this.step(plies), this.flip);
  }

  #renderControls({ state, hints, kind, training }: ExerciseSnapshot) {
    const isOpen = state === 'open';
    const isTutors = practice.relayExercise !== undefined;
    // A drill's line has the answers that are still to come.
    const hintLabel = HINT_LABELS.slice(0, kind === 'drill' ? -1 : undefined)[hints.length];
    const isLast = training !== undefined && training.step === training.steps;
    const nextLabel = isOpen ? 'Skip' : isLast ? 'Finish' : 'Next';
    return html`
      <div class="controls actions row">
        <button ?hidden=${!isOpen} aria-disabled=${!hintLabel} @click=${() => hintLabel && practice.hint()}>${hintLabel ?? 'No more hints'}</button>
        <button class="next ${isOpen ? '' : 'primary'}" ?hidden=${isTutors || (isOpen && !practice.canSkip)} @click=${() => practice.next()}>${nextLabel}</button>
        <p class="muted" ?hidden=${!isTutors || isOpen}>Your tutor's next exercise will appear here.</p>
      </div>
      ${isOpen ? html`<div class="entry">${this.renderEntry(practice.moveError)}</div>` : nothing}
    `;
  }

  #renderExtras({ state, startFen, solution }: ExerciseSnapshot) {
    const isOpen = state === 'open';
    const line = { fen: startFen, moves: solution };
    return html`
      <div class="extras row wrap">
        <button class="plain muted" ?hidden=${!isOpen} @click=${this.flip}>Flip the board</button>
        <button class="plain muted" ?hidden=${isOpen} @click=${() => tutor.explain()}>Explain</button>
        <button class="plain muted" ?hidden=${isOpen} @click=${() => this.analyse(line)}>Analyse</button>
      </div>
    `;
  }
}
