import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CheckedAnswer, CheckedAnswerPart } from '#core/types.ts';
import { playedLine } from '../board/played-line.ts';
import { counted } from '../learn/wording.ts';
import { Component } from '../ui/component.ts';
import { conversation, type Entry } from './conversation.ts';
import { playLine } from './line-player.ts';
import { describeSpending } from './spending.ts';

/** For a question, and for the words of whoever answers. */
export const speechStyles = css`
  .question,
  .words {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .question {
    justify-self: end;
    max-width: 88%;
    padding: 5px 10px;
    border-radius: 12px 12px 2px;
    background: var(--accent-wash);
  }
  .about {
    color: var(--muted);
    font-size: 0.78rem;
    overflow-wrap: anywhere;
  }
`;

// A button cannot break across lines, as a long variation has to.
function renderPart({ text, isFalse, line }: CheckedAnswerPart) {
  if (isFalse) return html`<mark>${text}</mark>`;
  if (!line) return text;
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    playLine(line);
  };
  return html`<span role="button" tabindex="0" title="Play it on the board" aria-pressed=${playedLine.steps === line}
    @click=${() => playLine(line)} @keydown=${onKey}>${text}</span>`;
}

function renderAnswer({ parts, faults }: CheckedAnswer) {
  return html`
    <p class="words">${parts.map(renderPart)}</p>
    ${faults.map(({ claim, fact }) => html`<p class="fault"><strong>False:</strong> “${claim}”. ${fact}</p>`)}
  `;
}

/** A question and its answer. The answer is only ever text, with its lines and false claims marked. */
@customElement('rk-coach-entry')
export class CoachEntry extends Component {
  static override styles = [
    speechStyles,
    css`
      [role="button"] {
        border-radius: 3px;
        color: var(--accent-text);
        font-weight: 600;
        text-decoration: underline dotted;
        text-underline-offset: 3px;
        cursor: pointer;
      }
      [aria-pressed="true"] {
        background: var(--accent-wash);
      }
      mark,
      .fault {
        background: var(--danger-wash);
        color: var(--danger);
      }
      mark {
        text-decoration: line-through;
      }
      .fault {
        padding: 4px 8px;
        border-radius: var(--radius);
        font-size: 0.85rem;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) entry!: Entry;

  override render() {
    const { question, by, answer, problem, usage } = this.entry;
    const confirmed = answer?.confirmed && `${counted(answer.confirmed, 'claim')} confirmed`;
    return html`
      <div class="stack tight">
        ${question ? html`<p class="question">${question}</p>` : nothing}
        ${answer ? renderAnswer(answer) : html`<p class="words error">${problem}</p>`}
        <p class="about">${[by, confirmed, usage && describeSpending(usage)].filter(Boolean).join(' · ')}</p>
        ${problem && conversation.entries.at(-1) === this.entry ? this.#renderRetry() : nothing}
      </div>
    `;
  }

  #renderRetry() {
    const { question = '', topic, by } = this.entry;
    if (by === 'Rookery' || conversation.exchange) return nothing;
    return html`<div class="row">
      <button @click=${() => conversation.ask(question, topic)}>Ask again</button>
      <button ?hidden=${!topic} @click=${() => conversation.ask(question, topic, 'rookery')}>Let Rookery answer</button>
    </div>`;
  }
}
