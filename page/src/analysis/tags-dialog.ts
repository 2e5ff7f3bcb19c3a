import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Dialog } from '../ui/dialog.ts';
import { fieldValue } from '../ui/events.ts';
import { selectRow } from '../ui/options.ts';
import { analysis } from './analysis-store.ts';

const USUAL_TAGS = ['White', 'WhiteElo', 'Black', 'BlackElo', 'Event', 'Site', 'Date', 'Round'];
/** The result has a field of its own, and the rest follow from the position. */
const OTHER_FIELDS = /^(Result|FEN|SetUp|Variant)$/i;
const RESULTS = { '*': 'Unfinished', '1-0': '1-0', '1/2-1/2': '½-½', '0-1': '0-1' };

@customElement('rk-tags-dialog')
export class TagsDialog extends Dialog {
  static override styles = css`
    .tags {
      gap: 6px;
    }
    .tags label.row > span:first-child {
      flex-basis: 7em;
    }
  `;

  protected override readonly heading = 'Tags';
  @state() private tags: Record<string, string | undefined> = {};
  @state() private added = { name: '', value: '' };
  #original: Record<string, string | undefined> = {};

  edit(tags: Record<string, string | undefined>): void {
    [this.#original, this.tags, this.added, this.error] = [tags, tags, { name: '', value: '' }, ''];
    void this.open();
  }

  protected override renderContent() {
    const names = [...new Set([...USUAL_TAGS, ...Object.keys(this.tags)])];
    const addedField = (part: 'name' | 'value', label: string) =>
      html`<input aria-label=${label} placeholder=${label} autocomplete="off" .value=${live(this.added[part])}
        @input=${(event: Event) => this.#add(part, fieldValue(event))} />`;
    return html`
      <div class="stack tags">
        ${selectRow('Result', RESULTS, this.tags.Result ?? '*', (result) => this.#set('Result', result))}
        ${names.filter((name) => !OTHER_FIELDS.test(name)).map((name) => this.#renderTag(name))}
        <div class="halves">${addedField('name', 'Another tag')}${addedField('value', 'Its value')}</div>
      </div>
      <p class="error" role="alert">${this.error}</p>
      <button class="primary" @click=${this.#save}>Save</button>
    `;
  }

  #renderTag(name: string) {
    return html`<label class="row">
      <span class="clipped">${name}</span>
      <input class="grow" autocomplete="off" .value=${live(this.tags[name] ?? '')}
        @input=${(event: Event) => this.#set(name, fieldValue(event))} />
    </label>`;
  }

  #set(name: string, value: string): void {
    this.tags = { ...this.tags, [name]: value };
  }

  #add(part: 'name' | 'value', text: string): void {
    this.added = { ...this.added, [part]: text };
  }

  #save(): void {
    const tags = Object.entries(this.tags)
      .filter(([name, value]) => value !== this.#original[name])
      .map(([name, value]) => ({ name, value }));
    if (this.added.name || this.added.value)
      tags.push({ ...this.added, name: this.added.name.trim() });
    void this.closeAfter(analysis.edit({ tags }));
  }
}
