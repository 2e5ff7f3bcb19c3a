import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Exchange, type Failure, isFailure } from '#core/types.ts';
import { RelayApi } from '../relay/api.ts';
import type { Game } from '../shared/game.ts';
import { SIDES } from '../shared/sides.ts';
import { describeUsage } from '../shared/usage.ts';
import { openGame } from '../state/open-game.ts';
import { Component } from '../ui/component.ts';

function outcomeOf({ outcome, move, forfeits }: Exchange): string {
  const words = {
    moved: `played ${move}`,
    illegal: move ? `tried ${move}, which is illegal` : 'named no move',
    'no-move': 'gave no move',
    'ended-game': 'resigned or took a draw',
    unanswered: 'did not answer',
  };
  return words[outcome] + (forfeits ? ', and so forfeited' : '');
}

function folded(heading: string, text: string | undefined) {
  return text ? html`<details><summary>${heading}</summary><pre>${text}</pre></details>` : nothing;
}

function renderExchange(exchange: Exchange) {
  const { player, request, reply, faults = [], feedback, ms } = exchange;
  return html`
    <li>
      <p><strong>${player}</strong> ${outcomeOf(exchange)}.</p>
      ${reply ? html`<p class="muted">${describeUsage({ ...reply.usage, illegalTries: 0 }, ms)}</p>` : nothing}
      ${faults.map((fault) => html`<p class="muted">${fault}</p>`)}
      ${folded('Request', [request.instructions, request.prompt].filter(Boolean).join('\n\n'))}
      ${folded('Reasoning', reply?.reasoning)}
      ${reply?.text ? html`<pre>${reply.text}</pre>` : nothing}
      ${feedback ? html`<p class="muted">${feedback}</p>` : nothing}
    </li>
  `;
}

/** What a relay's model was asked for the move on the board, and what it answered. */
@customElement('rk-transcript')
export class Transcript extends Component {
  static override styles = css`
    .stack {
      padding: 12px;
      border-bottom: 1px solid var(--line);
      overflow-wrap: anywhere;
    }
    li + li {
      margin-top: 12px;
    }
    pre {
      margin: 4px 0;
      padding: 8px;
      border-radius: var(--radius);
      background: var(--raised);
      font-size: 0.78rem;
      white-space: pre-wrap;
    }
  `;

  @property({ attribute: false }) game!: Game;
  @state() private exchanges: Exchange[] | Failure = [];

  // Watching needs no key.
  readonly #api = new RelayApi(async () => undefined);
  #loaded = '';

  /** A model's opponent may not read along. */
  get #isShown(): boolean {
    const kinds = SIDES.map((side) => this.game[side].kind);
    const isAutomated = kinds.every((kind) => kind === 'llm' || kind === 'engine');
    return kinds.includes('llm') && (isAutomated || this.game.status === 'finished');
  }

  /** The latest move by a model on the board, and after the last move the turn that ended the game. */
  get #plies(): number[] {
    const { moves, status } = this.game;
    const shown = openGame.earlierPly ?? moves.length;
    const latest = moves.slice(0, shown).findLast(({ usage }) => usage)?.ply;
    const isAtEnd = status === 'finished' && shown === moves.length;
    return [...(latest ? [latest] : []), ...(isAtEnd ? [shown + 1] : [])];
  }

  protected override willUpdate(): void {
    const paths = this.#plies.map((ply) => `games/${this.game.id}/transcript/${ply}`);
    if (this.#isShown && `${paths}` !== this.#loaded) void this.#load(paths);
  }

  async #load(paths: string[]): Promise<void> {
    this.#loaded = `${paths}`;
    const answers = await Promise.all(paths.map((path) => this.#api.get<Exchange[]>(path)));
    if (this.#loaded !== `${paths}`) return;
    this.exchanges = answers.find(isFailure) ?? (answers as Exchange[][]).flat();
  }

  override render() {
    const { exchanges, game } = this;
    if (!this.#isShown) return nothing;
    return html`
      <div class="stack" role="group" aria-labelledby="title">
        <div class="row">
          <h2 id="title" class="grow">Transcript</h2>
          <a href="api/games/${game.id}/transcript" download>Save all</a>
        </div>
        ${isFailure(exchanges) ? html`<p class="error">${exchanges.message}</p>` : html`<ul>${exchanges.map(renderExchange)}</ul>`}
      </div>
    `;
  }
}
