import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CoverageView, ImportResult, MaterialKind } from '#core/types.ts';
import { encodingChoice } from '../files/encoding-choice.ts';
import { WHOLE } from '../shared/usage.ts';
import { fileButton } from '../ui/file-button.ts';
import { iconButton } from '../ui/icons.ts';
import { table } from '../ui/table.ts';
import { cardStyles } from './cards.ts';
import { LearnElement } from './learn-element.ts';
import type { FileImport } from './material.ts';
import { material } from './material.ts';
import { progressStore } from './progress.ts';
import { counted, learnerName } from './wording.ts';

const KINDS: Record<MaterialKind, string> = {
  study: 'Study',
  repertoire: 'Repertoire',
  openings: 'Opening names',
  puzzles: 'Puzzles',
  plans: 'Plans',
  statistics: 'Statistics',
  backup: 'Backup',
};

function summarize(report: ImportResult): string {
  const { kind, added = 0, known = 0, rejected = 0, updated, removed, exercises } = report;
  const counts = [
    `${WHOLE.format(added)} added`,
    known > 0 && `${WHOLE.format(known)} known already`,
    updated && `${WHOLE.format(updated)} with a new rating`,
    removed && `${WHOLE.format(removed)} removed`,
    rejected > 0 && `${WHOLE.format(rejected)} rejected`,
  ];
  const more = exercises ? ` Practice lists its ${counted(exercises, 'exercise')}.` : '';
  return `${kind ? `${KINDS[kind]}: ` : ''}${counts.filter(Boolean).join(', ')}.${more}`;
}

/** Import, export, and the list of what has been imported. */
@customElement('rk-material-view')
export class MaterialView extends LearnElement {
  static override styles = [
    cardStyles,
    css`
      section > button {
        justify-self: start;
      }
      section.offer {
        grid-template-rows: auto 1fr auto;
        align-content: stretch;
      }
      .problems {
        max-height: 160px;
        overflow-y: auto;
      }
      tbody th span {
        display: block;
      }
    `,
  ];

  @state() private sourceToRemove = '';

  override render() {
    return html`
      <section class="offer panel stack" aria-label="Import">
        <h2>Import</h2>
        <p class="muted">Repertoires, studies and exercises as PGN, puzzles as Lichess's CSV, opening names as TSV, plans, statistics, or
          a Rookery export, also as .gz, .zst or .zip. You can also drop files anywhere in this view. They never leave this browser.</p>
        <div class="row wrap">
          ${fileButton((_, files) => material.importFiles(files), { multiple: true, look: 'primary' })}
          ${encodingChoice()}
        </div>
      </section>
      <section class="offer panel stack" aria-label="Export">
        <h2>Export</h2>
        <p class="muted">Your games, your material and every learner's history live in this browser alone. One file holds all of it, to keep
          safe or to import into another browser or a relay.</p>
        <button aria-disabled=${material.isExporting} @click=${() => material.export()}>${material.isExporting ? 'Exporting…' : 'Export everything'}</button>
      </section>
      ${material.imports.map((entry) => this.#renderImport(entry))}
      <section class="whole panel stack" aria-label="Sources">
        <h2>Sources</h2>
        ${
          material.coverage.length > 0
            ? table(
                ['Source', 'Records', 'Positions', 'Remove'],
                material.coverage.map((source) => this.#renderSource(source)),
              )
            : html`<p class="muted">Nothing has been imported yet.</p>`
        }
      </section>
    `;
  }

  #renderImport(entry: FileImport) {
    const { name, state, progress, report, problem } = entry;
    const { problems = [], warnings = [], rejected = 0 } = report ?? {};
    const isReading = state === 'reading';
    return html`
      <div class="whole"><section class="panel stack tight">
        <div class="row">
          <h3 class="grow clipped">${name}</h3>
          <button ?hidden=${!isReading} @click=${() => Object.assign(entry, { state: 'stopped' })}>Stop</button>
        </div>
        ${isReading ? html`<progress aria-label="Importing ${name}" .value=${progress}></progress>` : nothing}
        <p role="status" aria-busy=${isReading}>
          ${report && summarize(report)} ${state === 'stopped' && report ? `Stopped at ${Math.floor(100 * progress)}%.` : ''}
        </p>
        ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
        <ul class="problems muted" tabindex="0" aria-label="Warnings" ?hidden=${warnings.length === 0}>
          ${warnings.map((words) => html`<li>${words}</li>`)}
        </ul>
        <ul class="problems error" tabindex="0" aria-label="Problems" ?hidden=${problems.length === 0}>
          ${problems.map((words) => html`<li>${words}</li>`)}
          ${rejected > problems.length ? html`<li>…and ${counted(rejected - problems.length, 'other')}.</li>` : nothing}
        </ul>
      </section></div>
    `;
  }

  #renderSource({ source, kind, learner, records, positions }: CoverageView) {
    const isOwnRepertoire = kind === 'repertoire' && learner === progressStore.progress?.learner;
    return html`<tr>
      <th scope="row">${source}<span class="muted">${KINDS[kind]}${learner ? ` · ${learnerName(learner)}` : ''}</span></th>
      <td>${WHOLE.format(records)}</td>
      <td>${WHOLE.format(positions)}</td>
      <td>${isOwnRepertoire ? this.#renderForget(source) : nothing}</td>
    </tr>`;
  }

  #renderForget(source: string) {
    const ask = async () => {
      this.sourceToRemove = source;
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('.danger')?.focus();
    };
    const forget = () => {
      this.sourceToRemove = '';
      void material.forgetRepertoire(source);
    };
    return this.sourceToRemove === source
      ? html`<button class="danger" @click=${forget}>Really remove</button>`
      : iconButton('trash', `Remove ${source}`, ask);
  }
}
