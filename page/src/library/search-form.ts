import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Component } from '../ui/component.ts';
import { fieldValue } from '../ui/events.ts';
import { type Choices, options } from '../ui/options.ts';
import { library, type Search } from './library.ts';
import { SPEEDS } from './wording.ts';

type Field =
  'text' | 'color' | 'result' | 'speed' | 'study' | 'opening' | 'since' | 'until' | 'fen';

const FURTHER_FIELDS: Field[] = ['opening', 'since', 'until', 'fen'];

const setter = (field: Field) => (event: Event) => {
  library.search = { ...library.search, [field]: fieldValue(event) || undefined } as Search;
};

function choice(field: Field, label: string, choices: Choices) {
  return html`<select class="grow" aria-label=${label} @change=${setter(field)}>${options(choices, library.search[field] ?? '')}</select>`;
}

function entry(field: Field, label: string, type = 'search', placeholder = '') {
  return html`<label class="stack muted">${label}
    <input type=${type} maxlength="120" placeholder=${placeholder} .value=${library.search[field] ?? ''} @input=${setter(field)} />
  </label>`;
}

/** Narrows the list of games. */
@customElement('rk-search-form')
export class SearchForm extends Component {
  static override styles = css`
    select.grow {
      flex-basis: 8.5em;
    }
    .further {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
      gap: 8px;
    }
    label.stack {
      gap: 2px;
    }
    label input {
      color: var(--text);
    }
  `;

  @property({ attribute: false }) studies: string[] = [];
  #showsFurther = false;

  override render() {
    const { search } = library;
    this.#showsFurther ||= FURTHER_FIELDS.some((field) => search[field]);
    const studies: Choices = [
      ['', 'Games and studies'],
      ...this.studies.map((name): [string, string] => [name, name]),
    ];
    return html`<div class="stack tight" role="search">
      <input type="search" aria-label="Find games" placeholder="Find by player, event or opening" maxlength="255"
        .value=${live(search.text ?? '')} @input=${setter('text')} />
      <div class="row wrap tight">
        ${choice('color', 'Your colour', { '': 'Any colour', white: 'As White', black: 'As Black' })}
        ${choice('result', 'Your result', { '': 'Any result', win: 'Won', draw: 'Drawn', loss: 'Lost' })}
        ${choice('speed', 'Speed', { '': 'Any speed', ...SPEEDS })}
        ${this.studies.length > 0 ? choice('study', 'Study', studies) : nothing}
      </div>
      <details ?open=${this.#showsFurther}>
        <summary class="muted">Opening, date and position</summary>
        <div class="further">
          ${entry('opening', 'Opening', 'search', 'Name or ECO')} ${entry('fen', 'Position', 'search', 'FEN')}
          ${entry('since', 'From', 'date')} ${entry('until', 'To', 'date')}
        </div>
      </details>
    </div>`;
  }
}
