import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Preferences } from '../state/preferences.ts';
import { Dialog } from '../ui/dialog.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { exportButtons } from '../ui/export-buttons.ts';
import { nameField } from '../ui/name-field.ts';
import { options } from '../ui/options.ts';

const THEMES = { auto: 'As the system', light: 'Light', dark: 'Dark' };
const KEYS = {
  '← →': 'Step through the game',
  'Home, End': 'First or latest position',
  M: 'Type a move',
  B: 'Go to the board; arrows and Enter move',
  F: 'Flip the board',
};

/**
 * @fires preferences-changed
 * @fires export-asked
 * @fires game-adjusted - The person wants the bar in a game that hides it.
 */
@customElement('rk-settings-dialog')
export class SettingsDialog extends Dialog {
  static override styles = [
    ...Dialog.styles,
    css`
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
    `,
  ];

  @property({ attribute: false }) preferences!: Preferences;
  /** Whether the open game lets its evaluation be seen. */
  @property({ type: Boolean }) evalVisible = false;
  @property({ type: Boolean }) evalIsFixed = false;
  protected override readonly closesOnClickOutside = true;

  override render() {
    const { theme, sound, evalBar } = this.preferences;
    const setTheme = (event: Event) =>
      emit(this, 'preferences-changed', { theme: fieldValue(event) as Preferences['theme'] });
    return this.frame(
      'Settings',
      html`
      ${nameField(this, this.preferences.name)}
      <label class="row">
        <span>Theme</span>
        <select class="grow" @change=${setTheme}>
          ${options(THEMES, theme)}
        </select>
      </label>
      <label class="row">
        <input type="checkbox" role="switch" .checked=${sound} @change=${() => emit(this, 'preferences-changed', { sound: !sound })} /> Sounds
      </label>
      <label class="row">
        <input type="checkbox" role="switch" .checked=${evalBar && this.evalVisible} ?disabled=${!this.evalVisible && this.evalIsFixed} @change=${this.#toggleBar} /> Evaluation bar
      </label>
      <div class="row">${exportButtons(this)}</div>
      <dl class="muted">${Object.entries(KEYS).map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>
      <p class="muted">Rookery is free software. Pieces by Cburnett and Rfc1394; see the <a href="notices.txt" target="_blank">licences</a>.</p>
    `,
    );
  }

  #toggleBar(event: Event): void {
    const evalBar = (event.target as HTMLInputElement).checked;
    emit(this, 'preferences-changed', { evalBar });
    if (evalBar && !this.evalVisible) emit(this, 'game-adjusted', { showEval: true });
  }
}
