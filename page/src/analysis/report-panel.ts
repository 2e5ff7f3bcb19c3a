import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Phase, ReportView, ResultsView } from '#core/types.ts';
import { SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { notices } from '../state/notices.ts';
import { Component } from '../ui/component.ts';
import { panelStyles } from '../ui/panel-styles.ts';
import { table } from '../ui/table.ts';
import { percent } from '../ui/verdicts.ts';
import { openedFile } from './opened-file.ts';
import { PHASES } from './review-panel.ts';
import { reviews } from './reviews.ts';

const ROWS_SHOWN = 8;

/** "discoveredAttack" is "Discovered attack". */
function motifName(motif: string): string {
  const words = motif.replace(/[A-Z\d]/g, (start) => ` ${start.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

async function showExample({ game, ply }: { game: number; ply: number }): Promise<void> {
  const place = reviews.placeInFile(game);
  if (place === undefined) return notices.show('That game is not in the open file.');
  await openedFile.pick(place, ply);
  await reviews.start('quick');
}

function resultsRow(name: string, { wins, draws, losses, accuracy }: ResultsView) {
  return html`<tr><th scope="row">${name}</th><td>+${wins} =${draws} −${losses}</td><td>${percent(accuracy)}</td></tr>`;
}

/** One player's results, accuracy and habits over many games. */
@customElement('rk-report-panel')
export class ReportPanel extends Component {
  static override styles = panelStyles;

  @property({ attribute: false }) report!: ReportView;

  override render() {
    const { player, byColor, byPhase, byOpening, motifs, leftOut = [] } = this.report;
    const phaseRow = (phase: Phase) =>
      html`<tr><th scope="row">${PHASES[phase]}</th><td>${byPhase[phase].counts.blunder}</td><td>${percent(byPhase[phase].accuracy)}</td></tr>`;
    return html`
      <section class="panel stack" aria-label="Player report">
        <h2 class="clipped">Report on ${player}</h2>
        ${table(
          ['Games', 'Results', 'Accuracy'],
          [
            resultsRow('All', this.report),
            ...SIDES.map((side) => resultsRow(`As ${SIDE_NAMES[side]}`, byColor[side])),
          ],
        )}
        ${leftOut.slice(0, ROWS_SHOWN).map((why) => html`<p class="muted">Left out: ${why}</p>`)}
        ${leftOut.length > ROWS_SHOWN ? html`<p class="muted">…and ${leftOut.length - ROWS_SHOWN} more.</p>` : nothing}
        ${table(['Phase', 'Blunders', 'Accuracy'], (Object.keys(PHASES) as Phase[]).map(phaseRow))}
        ${table(
          ['Opening', 'Results', 'Accuracy'],
          byOpening
            .slice(0, ROWS_SHOWN)
            .map((row) => resultsRow(`${row.opening}, as ${SIDE_NAMES[row.color]}`, row)),
        )}
        ${motifs.length > 0 ? html`<h3>What costs the most</h3>` : nothing}
        <ul>
          ${motifs.slice(0, ROWS_SHOWN).map(
            ({ motif, allowed, missed, worst }) => html`
            <li><button class="plain" title="Show the worst case" @click=${() => showExample(worst)}>
              <strong>${motifName(motif)}</strong>: allowed ${allowed}, missed ${missed}<br />
              <span class="muted">${worst.why}</span>
            </button></li>`,
          )}
        </ul>
      </section>
    `;
  }
}
