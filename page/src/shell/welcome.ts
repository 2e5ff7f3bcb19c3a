import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type ChessSite, isFailure } from '#core/types.ts';
import { START_FEN } from '../board/pieces.ts';
import { opponentFor } from '../shared/ratings.ts';
import { backend } from '../state/connection.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { Component } from '../ui/component.ts';
import { iconButton } from '../ui/icons.ts';
import { views } from './late.ts';

const STRENGTHS: [name: string, rating: number][] = [
  ['New', 600],
  ['Beginner', 1000],
  ['Casual', 1300],
  ['Club', 1700],
  ['Strong', 2000],
  ['Expert', 2300],
];

async function startAt(rating: number): Promise<void> {
  const { game } = openGame;
  const isBlank = game && !game.relay && game.fen === START_FEN && game.moves.length === 0;
  preferences.set({ rating });
  const done = await openGame.create({
    white: 'human',
    black: 'engine',
    blackRating: opponentFor(rating),
  });
  // The board that the page opened with is no game that anyone would look for.
  if (done && (await report(done)) && isBlank) await backend.deleteGame(game.id);
}

/** Asks a first visitor how strong they are, and starts a game against their equal. */
@customElement('rk-welcome')
export class Welcome extends Component {
  static override styles = css`
    section {
      padding: 6px 12px 12px;
      gap: 8px;
    }
    .strengths {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 6px;
    }
    .strengths button {
      flex-direction: column;
      gap: 0;
      padding: 3px 0;
      font-weight: 600;
      line-height: 1.25;
    }
    .strengths span {
      font-weight: 400;
    }
    select,
    input {
      padding: 0 6px;
    }
  `;

  @state() private isFetching = false;
  @state() private error = '';

  override render() {
    return html`
      <section class="stack" aria-labelledby="title">
        <div class="row">
          <h2 id="title" class="grow">Welcome! How strong are you?</h2>
          ${iconButton('close', 'Not now', () => preferences.set({ isWelcomed: true }))}
        </div>
        <div class="strengths">
          ${STRENGTHS.map(([name, rating]) => html`<button @click=${() => startAt(rating)}>${name} <span class="muted">${rating}</span></button>`)}
        </div>
        <p class="muted">You get an opponent who plays like people of that rating. Or let your games tell:</p>
        <form class="row tight" @submit=${this.#fetchRating}>
          <select name="site" aria-label="Where you play"><option value="lichess">Lichess</option><option value="chesscom">Chess.com</option></select>
          <input class="grow" name="name" aria-label="User name" placeholder="User name" required maxlength="60"
            autocomplete="off" autocapitalize="off" spellcheck="false" />
          <button ?disabled=${this.isFetching}>${this.isFetching ? 'Wait…' : 'Go'}</button>
        </form>
        <p class="error" role="alert">${this.error}</p>
      </section>
    `;
  }

  async #fetchRating(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const name = `${fields.get('name')}`.trim();
    [this.isFetching, this.error] = [true, ''];
    const rating = await (await views.load())?.ratingOnSite(fields.get('site') as ChessSite, name);
    this.isFetching = false;
    if (isFailure(rating)) this.error = rating.message;
    // The person may have begun to play meanwhile.
    if (typeof rating !== 'number' || !this.isConnected) return;
    preferences.set({ name: preferences.name || name });
    await startAt(rating);
  }
}
