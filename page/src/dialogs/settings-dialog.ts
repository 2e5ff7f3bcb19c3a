import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isChess } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { Dialog } from '../ui/dialog.ts';
import { exportButtons } from '../ui/export-buttons.ts';
import { nameField } from '../ui/name-field.ts';
import { selectRow } from '../ui/options.ts';

const THEMES = { auto: 'As the system', light: 'Light', dark: 'Dark' };
const BOARDS = { brown: 'Brown', green: 'Green', blue: 'Blue', grey: 'Grey' };
const PIECES = { classic: 'Classic', plain: 'Plain' };
const KEYS = {
  '← →': 'Step through the game',
  'Home, End': 'First or latest position',
  M: 'Type a move',
  B: 'Go to the board; arrows and Enter move',
  F: 'Flip the board',
};

/** @fires export-asked */
@customElement('rk-settings-dialog')
export class SettingsDialog extends Dialog {
  static override styles = css`
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 2px 16px;
      margin: 0;
      padding-top: 12px;
      border-top: 1px solid var(--line);
    }
    dt {
      font-weight: 600;
    }
    dd {
      margin: 0;
    }
    .row > button:not(.plain) {
      flex: 1;
    }
    a {
      color: inherit;
    }
  `;

  protected override readonly heading = 'Settings';
  protected override readonly closesOnClickOutside = true;

  protected override renderContent() {
    const { theme, board, pieces, sound, evalBar, instant } = preferences;
    const { game } = openGame;
    const isHidden = game?.evalVisible === false;
    const isLocked = isHidden && (game.relay || !isChess(game));

    return html`
      ${nameField()}
      ${selectRow('Theme', THEMES, theme, (chosen) => preferences.set({ theme: chosen }))}
      ${selectRow('Board', BOARDS, board, (chosen) => preferences.set({ board: chosen }))}
      ${selectRow('Pieces', PIECES, pieces, (chosen) => preferences.set({ pieces: chosen }))}
      <label class="row">
        <input type="checkbox" role="switch" .checked=${sound} @change=${() => preferences.set({ sound: !sound })} /> Sounds
      </label>
      <label class="row">
        <input type="checkbox" role="switch" .checked=${evalBar && !isHidden} ?disabled=${isLocked} @change=${this.#toggleBar} /> Evaluation bar
      </label>
      <label class="row">
        <input type="checkbox" role="switch" .checked=${!instant} @change=${this.#togglePace} /> Rated opponents take their time
      </label>
      <div class="row">${exportButtons()}</div>
      <dl class="muted">${Object.entries(KEYS).map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>
      <p class="muted">Rookery is free software. The classic pieces are by Cburnett and Rfc1394; see the <a href="notices.txt" target="_blank">licences</a>.</p>
    `;
  }

  #togglePace(): void {
    const instant = !preferences.instant;
    preferences.set({ instant });
    const { game } = openGame;
    if (game?.status === 'active' && !game.relay) void openGame.adjust({ instant });
  }

  #toggleBar(event: Event): void {
    const evalBar = (event.target as HTMLInputElement).checked;
    preferences.set({ evalBar });
    if (evalBar && openGame.game?.evalVisible === false) void openGame.adjust({ showEval: true });
  }
}
