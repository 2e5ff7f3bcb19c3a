import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { FilePage } from '#core/types.ts';
import { encodingChoice } from '../files/encoding-choice.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { iconButton } from '../ui/icons.ts';
import { panelStyles } from '../ui/panel-styles.ts';
import type { GameFile } from './game-file.ts';
import { openedFile } from './opened-file.ts';
import { reviews } from './reviews.ts';

/**
 * The games of a file, a page at a time.
 *
 * @fires keeping-asked
 */
@customElement('rk-file-panel')
export class FilePanel extends Component {
  static override styles = [
    panelStyles,
    css`
      ul {
        max-height: 260px;
        overflow-y: auto;
      }
      li span {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) file!: GameFile;

  override render() {
    const { file } = this;
    return html`
      <section class="panel stack" aria-label="File">
        <div class="row">
          <h2 class="grow clipped">${file.name}</h2>
          <span class="muted">${file.games.toLocaleString('en')} games</span>
        </div>
        ${file.progress < 1 ? html`<progress aria-label="Reading the file" .value=${file.progress}></progress>` : nothing}
        <input type="search" aria-label="Find games" placeholder="Find by player, event or date" maxlength="255"
          .value=${file.words} @input=${(event: Event) => file.list(fieldValue(event))} />
        ${file.listing ? this.#renderListing(file.listing) : nothing}
        ${file.progress < 1 ? nothing : encodingChoice(() => file.read())}
        <form class="row" @submit=${this.#askReport}>
          <input class="grow" name="player" aria-label="Player" placeholder="A player's name" required maxlength="255"
            value=${file.player} />
          <button ?disabled=${file.progress < 1}>Player report</button>
        </form>
        <button @click=${() => emit(this, 'keeping-asked', file.content)}>Keep all in the library</button>
      </section>
    `;
  }

  #renderListing({ rows, offset, matches, pageSize }: FilePage) {
    const { file } = this;
    const [isFirst, isLast] = [offset === 0, offset + pageSize >= matches];
    return html`
      <ul aria-label="Games">
        ${rows.map(
          ({ game, white, black, result, occasion, fault }) => html`
          <li><button class="plain" aria-current=${game === file.picked} @click=${() => openedFile.pick(game)}>
            <span class="clipped">${game}. ${white || black ? `${white || '?'} – ${black || '?'}` : occasion}</span>
            <span class="clipped ${fault ? 'error' : 'muted'}">${fault || `${result} ${white || black ? occasion : ''}`}</span>
          </button></li>`,
        )}
      </ul>
      <div class="row" ?hidden=${isFirst && isLast && matches > 0}>
        ${iconButton('back', 'Earlier games', () => isFirst || file.list(file.words, offset - pageSize), isFirst)}
        <span class="grow muted" .style=${'text-align: center'}>
          ${matches > 0 ? `${offset + 1} to ${offset + rows.length} of ${matches.toLocaleString('en')}` : 'No game matches'}
        </span>
        ${iconButton('forward', 'Later games', () => isLast || file.list(file.words, offset + pageSize), isLast)}
      </div>
    `;
  }

  #askReport(event: SubmitEvent): void {
    event.preventDefault();
    const player = new FormData(event.target as HTMLFormElement).get('player');
    void reviews.startReport(String(player), 'quick');
  }
}
