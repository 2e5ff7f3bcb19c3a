import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ChessSite, LibrarySummary } from '#core/types.ts';
import { textAreaStyles } from '../analysis/open-dialog.ts';
import { encodingChoice } from '../files/encoding-choice.ts';
import { LearnElement } from '../learn/learn-element.ts';
import { material } from '../learn/material.ts';
import { fileButton } from '../ui/file-button.ts';
import { iconButton } from '../ui/icons.ts';
import { gameImports } from './game-imports.ts';
import { library } from './library.ts';
import { SITES } from './wording.ts';

const ADDRESS = /^(https?:\/\/|(www\.)?(lichess\.org|chess\.com)\/)\S+$/i;

/** Handles a form's submission, and clears it. */
const withFields = (use: (field: (name: string) => string) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const fields = new FormData(form);
  use((name) => `${fields.get(name)}`.trim());
  for (const typed of form.querySelectorAll<HTMLInputElement>('input, textarea')) typed.value = '';
};

function importText(text: string): void {
  if (ADDRESS.test(text)) gameImports.download(text, { url: text });
  else gameImports.read(new Blob([text]));
}

/** Where games come from, and who the person is in them. */
@customElement('rk-source-panel')
export class SourcePanel extends LearnElement {
  static override styles = [
    textAreaStyles,
    css`
      textarea {
        height: 60px;
        font: inherit;
        font-size: 16px;
      }
      section > button {
        justify-self: start;
      }
      li.row button {
        display: inline-flex;
        flex: none;
        width: auto;
      }
    `,
  ];

  @property({ attribute: false }) summary!: LibrarySummary;

  override render() {
    const { games, accounts, players } = this.summary;
    return html`<div class="stack">
      <section class="panel stack" aria-label="Add games">
        <h2>Add your games</h2>
        <form class="stack tight" @submit=${withFields((field) => gameImports.sync(field('site') as ChessSite, field('name')))}>
          <div class="row">
            <select name="site" aria-label="Site">${Object.entries(SITES).map(([site, title]) => html`<option value=${site}>${title}</option>`)}</select>
            <input class="grow" name="name" aria-label="Your user name" placeholder="Your user name" required maxlength="255"
              autocomplete="off" autocapitalize="off" spellcheck="false" />
          </div>
          <button class="primary">Get my games</button>
        </form>
        <form class="stack tight" @submit=${withFields((field) => importText(field('text')))}>
          <textarea name="text" aria-label="A link or PGN" placeholder="Or paste PGN, or the link to a game or a study" required spellcheck="false"></textarea>
          <div class="row wrap">
            <button>Add</button>
            ${fileButton((_, files) => files.map((file) => gameImports.read(file)), { multiple: true })}
          </div>
        </form>
        <details><summary class="muted">Names look wrong?</summary>${encodingChoice()}</details>
        <p class="muted">Games stay in this browser. A site is contacted only when you ask for its games.</p>
      </section>
      ${games + accounts.length + players.length > 0 ? this.#renderNames() : nothing}
      <section class="panel stack" aria-label="Backup" ?hidden=${games === 0}>
        <h2>Backup</h2>
        <p class="muted">One file with your games, notes, reviews and learning history. Add it here in another browser, or give it to a relay.</p>
        <button aria-disabled=${material.isExporting} @click=${() => material.export()}>Back up everything</button>
      </section>
    </div>`;
  }

  #renderNames() {
    const { accounts, players } = this.summary;
    const remove = (name: string) =>
      iconButton('close', `Forget ${name}`, () => library.update({ removePlayer: name }));
    return html`<section class="panel stack" aria-label="Your names">
      <h2>You in these games</h2>
      <ul class="stack tight" ?hidden=${accounts.length + players.length === 0}>
        ${accounts.map(
          ({ site, name, isOwn }) => html`<li class="row">
            <span class="grow">${name} <span class="muted">on ${SITES[site]}${isOwn ? '' : ', not you'}</span></span>
            <button aria-label="Sync ${name} on ${SITES[site]}" @click=${() => gameImports.sync(site, name)}>Sync</button>${remove(name)}
          </li>`,
        )}
        ${players.map((name) => html`<li class="row"><span class="grow">${name}</span>${remove(name)}</li>`)}
      </ul>
      <form class="row" @submit=${withFields((field) => library.update({ addPlayer: field('name') }))}>
        <input class="grow" name="name" aria-label="Your name in files" placeholder="Your name in files" required maxlength="255" />
        <button>That's me</button>
      </form>
    </section>`;
  }
}
