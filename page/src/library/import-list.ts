import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { counted } from '../learn/wording.ts';
import { WHOLE } from '../shared/usage.ts';
import { Component } from '../ui/component.ts';
import { iconButton } from '../ui/icons.ts';
import { type GameImport, gameImports } from './game-imports.ts';
import { longDate, SITES } from './wording.ts';

function summarize({ report, state }: GameImport): string {
  const { added, known = 0, rejected = 0, updated = 0, reached, pausedBy, message } = report;
  if (added === undefined) return state === 'running' ? 'Starting…' : '';
  const counts = [
    `${WHOLE.format(added)} added`,
    known > 0 && `${WHOLE.format(known)} known already`,
    updated > 0 && `${WHOLE.format(updated)} with new notes`,
    rejected > 0 && `${WHOLE.format(rejected)} rejected`,
  ];
  const remarks = {
    running: pausedBy
      ? `${SITES[pausedBy]} has asked for a minute's pause.`
      : reached && `Now at ${longDate(reached)}.`,
    stopped: 'Stopped.',
    done: message,
  };
  return `${counts.filter(Boolean).join(', ')}. ${remarks[state] ?? ''}`;
}

/** How each import is going, or has gone. */
@customElement('rk-import-list')
export class ImportList extends Component {
  static override styles = css`
    section {
      margin-bottom: 8px;
      padding: 4px 4px 8px 12px;
      gap: 2px;
    }
    p,
    li {
      font-size: 0.875rem;
      overflow-wrap: anywhere;
    }
    progress {
      width: calc(100% - 8px);
    }
    ul {
      max-height: 120px;
      overflow-y: auto;
    }
  `;

  override render() {
    return gameImports.all.map((entry) => this.#renderImport(entry));
  }

  #renderImport(entry: GameImport) {
    const { name, isRunning, progress, problem } = entry;
    const { problems = [], warnings = [], rejected = 0 } = entry.report;
    return html`<section class="panel stack">
      <div class="row">
        <h2 class="grow clipped">${name}</h2>
        ${isRunning ? html`<button @click=${() => entry.stop()}>Stop</button>` : iconButton('close', 'Dismiss', () => gameImports.dismiss(entry))}
      </div>
      ${isRunning ? html`<progress aria-label="Importing ${name}" value=${progress ?? nothing}></progress>` : nothing}
      <p role="status" aria-busy=${isRunning}>${summarize(entry)}</p>
      <p class="error" role="alert">${problem}</p>
      <ul tabindex="0" aria-label="Problems" ?hidden=${problems.length + warnings.length === 0}>
        ${problems.map((words) => html`<li class="error">${words}</li>`)}
        ${rejected > problems.length ? html`<li class="error">…and ${counted(rejected - problems.length, 'other')}.</li>` : nothing}
        ${warnings.map((words) => html`<li class="muted">${words}</li>`)}
      </ul>
    </section>`;
  }
}
