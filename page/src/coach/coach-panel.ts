import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { playedLine } from '../board/played-line.ts';
import { tokensIn } from '../shared/usage.ts';
import { preferences } from '../state/preferences.ts';
import { Component } from '../ui/component.ts';
import { fieldValue } from '../ui/events.ts';
import { iconButton } from '../ui/icons.ts';
import { options } from '../ui/options.ts';
import { speechStyles } from './coach-entry.ts';
import { renderHelp } from './coach-help.ts';
import { coachModel } from './coach-model.ts';
import { type Answerer, conversation } from './conversation.ts';
import { type Exchange, type Topic, USUAL_QUESTIONS } from './exchange.ts';
import { stepLine } from './line-player.ts';
import type { ModelDialog } from './model-dialog.ts';
import { isRatedGameInView } from './shown-board.ts';
import { describeSpending } from './spending.ts';
import './model-dialog.ts';

const LONGEST_QUESTION = 2000;

const panelStyles = css`
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .top {
    gap: 2px;
    padding: 2px 2px 2px 12px;
    border-bottom: 1px solid var(--line);
  }
  .top h2 {
    margin-right: auto;
  }
  .top button {
    flex: none;
    padding: 0 7px;
  }
  .top select {
    min-width: 0;
    margin-left: 8px;
    padding: 0 2px;
    font-size: 0.85rem;
  }
  .log {
    flex: 1;
    align-content: start;
    gap: 14px;
    padding: 10px 12px;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
  blockquote,
  code {
    overflow-wrap: anywhere;
  }
  .consent code {
    max-height: 6lh;
    overflow-y: auto;
  }
  .line {
    gap: 0;
    padding: 0 2px 0 12px;
    background: var(--accent-wash);
  }
  .asking {
    padding: 8px;
    border-top: 1px solid var(--line);
  }
  .usual button {
    flex: none;
    min-height: 30px;
    border-radius: 1em;
    font-size: 0.85rem;
  }
  @media (width < 1120px) or (height < 480px) {
    .usual {
      flex-wrap: nowrap;
      overflow-x: auto;
    }
  }
`;

/** The conversation with whoever coaches: an agent, a model, or Rookery itself. */
@customElement('rk-coach')
export class CoachPanel extends Component {
  static override styles = [speechStyles, panelStyles];

  @query('.log') private log!: HTMLElement;
  @query('rk-model-dialog') private modelDialog!: ModelDialog;
  #shown: unknown[] = [];

  protected override async updated(): Promise<void> {
    const { entries, exchange } = conversation;
    const shown = [entries, exchange?.question, exchange?.draft.length, exchange?.consent?.what];
    if (shown.every((part, index) => part === this.#shown[index])) return;
    this.#shown = shown;
    const latest = this.log.lastElementChild as HTMLElement & { updateComplete?: unknown };
    await latest.updateComplete;
    // A finished answer is read from its start.
    this.log.scrollTop = exchange
      ? this.log.scrollHeight
      : latest.offsetTop - this.log.offsetTop - 8;
  }

  override render() {
    const { entries, exchange } = conversation;
    return html`
      <section class="panel" aria-label="Coach">
        ${this.#renderTop()}
        <div class="log stack" role="log" aria-label="Conversation" tabindex="0">
          ${entries.length === 0 && !exchange ? this.#renderWelcome() : nothing}
          ${entries.map((entry) => html`<rk-coach-entry .entry=${entry}></rk-coach-entry>`)}
          ${exchange ? this.#renderExchange(exchange) : nothing}
        </div>
        ${this.#renderLineBar()} ${this.#renderAsking()}
      </section>
      <rk-model-dialog></rk-model-dialog>
    `;
  }

  readonly #setUpModel = () => this.modelDialog.edit();

  #renderTop() {
    const choose = (event: Event) => {
      conversation.answerer = fieldValue(event) as Answerer;
    };
    const answerers = { anyone: 'Anyone', model: 'The model', rookery: 'Rookery' };
    return html`<div class="top row">
      <h2>Coach</h2>
      <select aria-label="Who answers" title="Who answers" ?hidden=${!coachModel.id} @change=${choose}>${options(answerers, conversation.answerer)}</select>
      <button class="plain" @click=${this.#setUpModel}>Model</button>
      ${iconButton('trash', 'Clear the conversation', () => conversation.clear(), conversation.entries.length === 0)}
      ${iconButton('close', 'Close the coach', () => preferences.set({ showsCoach: false }))}
    </div>`;
  }

  #renderWelcome() {
    return html`<div class="stack">
      <p class="muted">${
        coachModel.id
          ? `Ask about the board that is showing. ${coachModel.name} answers, and Rookery checks what it says of moves and pieces.`
          : 'Ask about the board that is showing. Rookery itself answers the three questions below. A model or an agent can answer any other.'
      }</p>
      ${renderHelp(this.#setUpModel)}
    </div>`;
  }

  #renderExchange(exchange: Exchange) {
    const { question, topic, by, status, draft, consent, isUnattended } = exchange;
    return html`<div class="stack tight">
      <p class="question">${question}</p>
      ${draft ? html`<p class="words muted" aria-hidden="true">${draft}</p>` : nothing}
      ${
        consent
          ? html`<div class="consent callout stack tight" role="group" aria-label="Consent">
            <p>The coach wants to ${consent.what}.</p>
            <code tabindex="0">${consent.detail}</code>
            <div class="halves">
              <button @click=${() => consent.decide(false)}>Refuse</button>
              <button @click=${() => consent.decide(true)}>Allow</button>
            </div>
          </div>`
          : nothing
      }
      <p class="about">${isUnattended ? 'Nobody is here to answer yet. The question waits for an agent.' : [by, status].filter(Boolean).join(' · ')}</p>
      ${isUnattended ? renderHelp(this.#setUpModel) : nothing}
      <div class="row">
        <button @click=${() => exchange.stop()}>Stop</button>
        <button ?hidden=${!topic || !by || by === 'Rookery'} @click=${() => conversation.ask(question, topic, 'rookery')}>Let Rookery answer</button>
      </div>
    </div>`;
  }

  #renderLineBar() {
    const { steps, index } = playedLine;
    if (steps.length === 0) return nothing;
    return html`<div class="line row" role="group" aria-label="The line on the board">
      <strong class="grow clipped" role="status">${steps[index]?.move || 'Before the line'}</strong>
      ${iconButton('back', 'Back along the line', () => stepLine(-1), index === 0)}
      ${iconButton('forward', 'On along the line', () => stepLine(1), index === steps.length - 1)}
      <button class="plain" @click=${playedLine.end}>Leave the line</button>
    </div>`;
  }

  #renderAsking() {
    const { spent, cap } = coachModel;
    const usual = Object.entries(USUAL_QUESTIONS) as [Topic, string][];
    return html`<div class="asking stack tight">
      <div class="usual row wrap tight">
        ${usual.map(([topic, question]) => html`<button @click=${() => conversation.ask(question, topic)}>${question}</button>`)}
      </div>
      <form class="row tight" @submit=${this.#submit}>
        <input class="grow" name="question" aria-label="Ask the coach" placeholder="Ask anything" maxlength=${LONGEST_QUESTION}
          autocomplete="off" enterkeyhint="send" />
        <button class="primary">Ask</button>
      </form>
      ${isRatedGameInView() ? html`<p class="about">If you ask about this game, it no longer counts towards your rating.</p>` : nothing}
      ${tokensIn(spent) > 0 ? html`<p class="about">This tab: ${describeSpending(spent, cap)}</p>` : nothing}
    </div>`;
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const question = `${new FormData(form).get('question')}`.trim();
    const [topic] =
      Object.entries(USUAL_QUESTIONS).find(
        ([, usual]) => usual.toLowerCase() === question.toLowerCase(),
      ) ?? [];
    if (question) void conversation.ask(question, topic as Topic | undefined);
    form.reset();
  }
}
