import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Color, ExerciseKind, GameLessons, LearnerProgress } from '#core/types.ts';
import { modelContext } from '../shared/model-context.ts';
import { SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { copyText } from '../state/notices.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { LearnElement } from './learn-element.ts';
import { mistakes } from './mistakes.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { repertoire } from './repertoire.ts';
import { section } from './section.ts';
import { conceptNames, counted, dueDay, KIND_NAMES } from './wording.ts';
import './training-card.ts';

/** Rating points above the learner's own. */
const DIFFICULTIES: [string, string][] = [
  ['-300', 'Easier'],
  ['0', 'My level'],
  ['300', 'Harder'],
];
const TUTOR_PROMPT =
  'Be my chess tutor on this page. Call chess-get-progress, then set me exercises with ' +
  'chess-daily-training, and wait for my answers with chess-submit-answer and wait: true. ' +
  'Give one hint at a time, and never the answer before its hint.';

function course(
  title: string,
  done: number,
  steps: number,
  isShown: boolean,
  start: () => unknown,
) {
  return html`<li><button class="plain" aria-current=${isShown} @click=${start}>
    <span class="grow">${title}</span>
    <span class="count muted ${done >= steps ? 'finished' : ''}">${done} of ${steps}</span>
  </button></li>`;
}

/**
 * The menu that starts each kind of exercise.
 *
 * @fires mistakes-dialog-asked
 */
@customElement('rk-practice-menu')
export class PracticeMenu extends LearnElement {
  static override styles = css`
    .menu > section {
      gap: 6px;
      padding: 10px 12px 12px;
    }
    .menu > section + section {
      border-top: 1px solid var(--line);
    }
    button {
      white-space: nowrap;
    }
    li button {
      white-space: normal;
    }
    .lessons {
      max-height: 160px;
      overflow-y: auto;
    }
    .count {
      flex: none;
    }
    .finished {
      color: var(--accent-text);
    }
  `;

  @state() private theme = '';
  @state() private difficulty = '0';
  @state() private ending = '';
  /** The side, a space and the name. */
  @state() private chapter = '';

  override render() {
    const { progress } = progressStore;
    if (!progress) return nothing;
    return html`
      <div class="menu panel">
        ${practice.exercise && !practice.exercise.training ? this.#renderGroup("Today's training", '', html`<rk-training-card></rk-training-card>`) : nothing}
        ${this.#renderDue(progress)} ${this.#renderPuzzles(progress)} ${this.#renderMistakes(progress)}
        ${this.#renderRepertoire()} ${this.#renderEndings(progress)} ${this.#renderSets(progress)} ${this.#renderTopics(progress)}
        ${modelContext ? this.#renderGroup('Your AI tutor', '', html`<button @click=${() => copyText(TUTOR_PROMPT)}>Copy a prompt for it</button>`) : nothing}
      </div>
    `;
  }

  #choose(field: 'theme' | 'difficulty' | 'ending' | 'chapter') {
    return (event: Event) => Object.assign(this, { [field]: fieldValue(event) });
  }

  #renderGroup(title: string, aside: string, content: unknown) {
    return html`
      <section class="stack" aria-label=${title}>
        <div class="row"><h2 class="grow">${title}</h2><span class="muted">${aside}</span></div>
        ${content}
      </section>
    `;
  }

  #renderDue({ due, reviews: [soonest], today }: LearnerProgress) {
    const kinds = (Object.keys(KIND_NAMES) as ExerciseKind[]).filter((kind) => due[kind] > 0);
    const outlook = soonest ? ` The next review is ${dueDay(soonest.due, today, 'on ')}.` : '';
    return this.#renderGroup(
      'Due today',
      '',
      due.total === 0
        ? html`<p class="muted">Nothing is due.${outlook}</p>`
        : html`<div class="row">
          <p class="grow">${kinds.map((kind) => counted(due[kind], KIND_NAMES[kind])).join(', ')}</p>
          <button class="primary" @click=${() => practice.start({ due: true })}>Review</button>
        </div>`,
    );
  }

  #renderPuzzles({ puzzleRating, themes }: LearnerProgress) {
    const lead = Number(this.difficulty);
    const rating = lead === 0 ? undefined : Math.round(puzzleRating.rating + lead);
    const names = themes.map(({ theme, name }): [string, string] => [theme, name]);
    return this.#renderGroup(
      'Puzzles',
      `Your rating: ${Math.round(puzzleRating.rating)}`,
      html`
      <select aria-label="Theme" @change=${this.#choose('theme')}>${options([['', 'Any theme'], ...names], this.theme)}</select>
      <div class="row tight">
        <select class="grow" aria-label="Difficulty" @change=${this.#choose('difficulty')}>${options(DIFFICULTIES, this.difficulty)}</select>
        <button class="grow" @click=${() => practice.start({ kind: 'puzzle', theme: this.theme || undefined, rating })}>Solve</button>
      </div>`,
    );
  }

  #renderMistakes({ lessons }: LearnerProgress) {
    const offer = html`
      <button class="grow" @click=${() => emit(this, 'mistakes-dialog-asked')}>Learn from a game…</button>
      <button ?hidden=${lessons === 0} @click=${() => practice.start({ kind: 'lesson' })}>Practise</button>`;
    const { game = 1, games = 1, job } = mistakes.work ?? {};
    const work = html`
      <label class="grow muted">
        ${games > 1 ? `Reviewing game ${game} of ${games}` : 'Reviewing…'}
        <progress .value=${(game - 1 + (job?.progress ?? 0)) / games}></progress>
      </label>
      <button @click=${() => mistakes.cancel()}>Cancel</button>`;
    return this.#renderGroup(
      'My mistakes',
      lessons > 0 ? counted(lessons, 'lesson') : '',
      html`
        <div class="row tight">${mistakes.work ? work : offer}</div>
        <p class="error" role="alert">${mistakes.problem}</p>
        ${mistakes.made ? this.#renderLessons(mistakes.made) : nothing}`,
    );
  }

  #renderLessons({ lessons, added, themes }: GameLessons) {
    if (lessons.length === 0 && mistakes.work) return nothing;
    if (lessons.length === 0)
      return html`<p class="muted" role="status">The review found no mistake to learn from.</p>`;
    const recurring =
      themes.length > 0 ? ` More than once: ${conceptNames(themes, progressStore.progress)}.` : '';
    const shownFen = practice.exercise?.startFen;
    return html`
      <p class="muted" role="status">Found ${counted(lessons.length, 'lesson')}, ${added} of them new.${recurring}</p>
      <ul class="lessons choices">
        ${lessons.map(
          ({ title, fen }, index) =>
            html`<li><button class="plain" aria-current=${fen === shownFen} @click=${() => mistakes.practise(index)}>${title}</button></li>`,
        )}
      </ul>
    `;
  }

  #renderRepertoire() {
    const { white = 0, black = 0 } = progressStore.repertoire?.positions ?? {};
    const sides = SIDES.filter((side) => progressStore.repertoire?.positions[side]);
    return this.#renderGroup(
      'Repertoire',
      sides.length > 0 ? counted(white + black, 'position') : '',
      html`<div class="row tight">
        ${sides.map((side) => html`<button class="grow" @click=${() => practice.start({ kind: 'drill', side })}>Drill as ${SIDE_NAMES[side]}</button>`)}
        ${
          sides.length === 0
            ? html`<button class="grow" @click=${() => section.show('openings')}>Build one</button>
              <button class="grow" @click=${() => section.show('material')}>Import one</button>`
            : nothing
        }
      </div>
      ${this.#renderChapters()}
      <button ?hidden=${sides.length === 0} @click=${() => section.show('openings')}>See the tree and its gaps</button>`,
    );
  }

  #renderChapters() {
    const chapters = SIDES.flatMap((side) =>
      repertoire
        .chaptersOf(side)
        .map((name): [string, string] => [`${side} ${name}`, `${name} (${SIDE_NAMES[side]})`]),
    );
    const [chosen = ''] = chapters.find(([key]) => key === this.chapter) ?? chapters[0] ?? [];
    const [side, ...name] = chosen.split(' ');
    if (chapters.length < 2) return nothing;
    return html`<div class="row tight">
      <select class="grow" aria-label="Chapter" @change=${this.#choose('chapter')}>${options(chapters, chosen)}</select>
      <button @click=${() => practice.start({ kind: 'drill', side: side as Color, chapter: name.join(' ') })}>Drill it</button>
    </div>`;
  }

  #renderEndings({ endings }: LearnerProgress) {
    if (endings.length === 0) return nothing;
    const choices = endings.map(({ id, title, done }): [string, string] => [
      id,
      done ? `${title} ✓` : title,
    ]);
    const next = { kind: 'ending' } as const;
    return this.#renderGroup(
      'Endings',
      `${endings.filter(({ done }) => done).length} of ${endings.length}`,
      html`<div class="row tight">
        <select class="grow" aria-label="Ending" @change=${this.#choose('ending')}>
          ${options([['', 'The next one'], ...choices], this.ending)}
        </select>
        <button @click=${() => practice.start(this.ending ? { id: this.ending } : next, next)}>Play it out</button>
      </div>`,
    );
  }

  #renderSets({ sets }: LearnerProgress) {
    if (sets.length === 0) return nothing;
    const source = practice.exercise?.source;
    return this.#renderGroup(
      'Imported exercises',
      '',
      html`<ul class="choices">
        ${sets.map((set) => course(set.source, set.done, set.exercises, set.source === source, () => practice.start({ source: set.source })))}
      </ul>`,
    );
  }

  #renderTopics({ topics }: LearnerProgress) {
    const shown = practice.exercise?.topic;
    if (topics.length === 0) return nothing;
    return this.#renderGroup(
      'Guided lessons',
      '',
      html`<ul class="choices">
                ${topics.map(({ topic, title, steps, done }) => course(title, done, steps, topic === shown, () => practice.start({ kind: 'lesson', topic }, {})))}
</ul>`,
    );
  }
}
