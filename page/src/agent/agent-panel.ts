import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Assistance, Color } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { ASSISTANCE_NAMES, isChess, isOpen, SIDES, sideName, sideOf } from '../shared/sides.ts';
import { copyText } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { Component } from '../ui/component.ts';
import { fieldValue } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { options } from '../ui/options.ts';
import type { LoggedCall } from './webmcp.ts';
import { agent } from './webmcp.ts';

function promptFor(game: Game, side: Color | undefined): string {
  const intro = `Use the chess tools of the page at ${location.origin}${location.pathname}.`;
  if (!side && !isChess(game))
    return `${intro} Coach me: call chess-get-board-state, and tell me what to look out for.`;
  if (!side) {
    return `${intro} Coach me: call chess-get-board-state, show me good moves with chess-suggest-move, judge mine with chess-evaluate-move, and answer my questions with chess-reply.`;
  }
  return `${intro} You play ${sideName(game, side)}. Call chess-get-board-state and follow nextAction, moving with chess-make-move and wait: true, until the game is over.`;
}

/** Whether an agent can reach the page, how to bring one in, and what it has been doing. */
@customElement('rk-agent-panel')
export class AgentPanel extends Component {
  static override styles = css`
    section {
      display: flex;
      flex-direction: column;
      height: 100%;
      overflow-y: auto;
    }
    section.folded {
      height: auto;
      max-height: 100%;
    }
    .unfold {
      justify-content: start;
      min-height: 42px;
      outline-offset: -2px;
    }
    .setup {
      padding: 12px;
    }
    .off {
      color: var(--muted);
    }
    blockquote {
      font-size: 0.85rem;
      overflow-wrap: anywhere;
    }
    h3 {
      padding: 8px 12px 4px;
      border-top: 1px solid var(--line);
      font-weight: 600;
    }
    .log {
      flex: 1 1 auto;
      min-height: 60px;
      max-height: 260px;
      padding: 0 12px 8px;
      overflow-y: auto;
      outline-offset: -2px;
    }
    @media (height >= 480px) {
      @container (width >= 1180px) {
        .log {
          flex-basis: 0;
          max-height: none;
        }
      }
    }
    li {
      padding: 4px 0;
      font-size: 0.875rem;
    }
    li + li {
      border-top: 1px solid var(--raised);
    }
    li .row {
      justify-content: space-between;
    }
    .tool {
      flex: none;
      font-weight: 600;
    }
    li > code {
      display: block;
      color: var(--muted);
      font-size: 0.72rem;
    }
  `;

  @property({ attribute: false }) game!: Game;

  @state() private wasAskedFor = false;

  /** Whether an agent has called, or a seat of this tab's waits for one. */
  get #hasAgent(): boolean {
    return agent.calls.length > 0 || sideOf(this.game, 'agent') !== undefined;
  }

  override render() {
    const isShown = this.#hasAgent || this.wasAskedFor;
    const toggle = () => {
      this.wasAskedFor = !this.wasAskedFor;
    };
    return html`
      <section class="panel ${isShown ? '' : 'folded'}" aria-label=${this.#title}>
        <rk-game-costs .game=${this.game}></rk-game-costs>
        ${this.game.relay ? html`<rk-invitations .game=${this.game}></rk-invitations><rk-transcript .game=${this.game}></rk-transcript>` : nothing}
        <button class="plain muted unfold" ?hidden=${this.#hasAgent} aria-expanded=${isShown} @click=${toggle}>${icon('agent')} Play or study with an AI agent</button>
        ${isShown ? this.#renderAgent() : nothing}
      </section>
    `;
  }

  get #title(): string {
    return this.game.relay ? 'Browser agent' : 'Your AI agent';
  }

  #renderAgent() {
    const isOn = agent.status.state === 'on';
    return html`
      <div class="setup stack">
        <div class="row">
          <h2 class="grow">${this.#title}</h2>
          <span class="pill ${isOn ? 'on' : 'off'}">WebMCP is ${isOn ? 'on' : 'off'}</span>
        </div>
        ${this.#renderHelp()} ${this.#renderPrompt()} ${this.game.relay ? nothing : this.#renderSeat()}
      </div>
      <h3 class="muted">Its calls</h3>
      <div class="log" role="log" aria-label="The agent's calls" aria-live="off" tabindex="0">
        ${agent.calls.length === 0 ? html`<p class="muted">None yet.</p>` : nothing}
        <ol>${repeat(agent.calls, ({ id }) => id, renderCall)}</ol>
      </div>
    `;
  }

  #renderHelp() {
    const { status } = agent;
    switch (status.state) {
      case 'on':
        return html`<p class="muted">An agent in this browser can use ${status.tools} chess tools here.</p>`;
      case 'off':
        return html`<p class="muted">To let an agent play or coach, open this page in ChatGPT's desktop browser. Or in Chrome 149 or
          later, enable <code>chrome://flags/#enable-webmcp-testing</code> and relaunch it; in Firefox, <code>dom.modelcontext.enabled</code>.
          The Coach needs no agent.</p>`;
      case 'insecure':
        return html`<p class="muted">WebMCP works only over https or on localhost. Open the page there.</p>`;
      case 'refused':
        return html`<p class="error">The browser refused the tools. ${status.reason}</p>`;
    }
  }

  #renderPrompt() {
    const { game } = this;
    const openSide = SIDES.find((side) => isOpen(game, side) && game[side].kind === 'agent');
    const prompt = promptFor(game, sideOf(game, 'agent') ?? openSide);
    return html`
      <details ?open=${agent.calls.length === 0 && !game.relay}>
        <summary>A prompt to paste to it</summary>
        <div class="stack">
          <blockquote class="callout">${prompt}</blockquote>
          <button @click=${() => copyText(prompt)}>Copy prompt</button>
        </div>
      </details>
    `;
  }

  #renderSeat() {
    const side = sideOf(this.game, 'agent');
    const { assistance } = this.game[side ?? 'white'];
    const unanswered = side && agent.calls.length === 0 && this.game.status === 'active';
    return html`
      <label class="row">
        <span class="muted">It may use</span>
        <select class="grow" @change=${(event: Event) => openGame.adjust({ assistance: fieldValue(event) as Assistance })}>
          ${options(ASSISTANCE_NAMES, assistance)}
        </select>
      </label>
      ${
        unanswered
          ? html`<button @click=${() => openGame.adjust({ side, kind: 'engine' })}>Let the engine play ${sideName(this.game, side)} instead</button>`
          : nothing
      }
    `;
  }
}

function renderCall({ tool, input, answer }: LoggedCall) {
  return html`
    <li>
      <div class="row">
        <code class="tool">${tool.replace('chess-', '')}</code>
        <span class="clipped ${answer?.failed ? 'error' : 'muted'}" title=${answer?.text ?? nothing}>${answer?.text ?? 'running…'}</span>
      </div>
      ${input ? html`<code class="clipped" title=${input}>${input}</code>` : nothing}
    </li>
  `;
}
