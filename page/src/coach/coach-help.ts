import { html, nothing } from 'lit';
import { modelContext } from '../shared/model-context.ts';
import { relay } from '../state/connection.ts';
import { copyText } from '../state/notices.ts';
import { conversationId } from './agent-answer.ts';
import { coachModel } from './coach-model.ts';

function renderPrompt(summary: string, prompt: string) {
  return html`<details>
    <summary>${summary}</summary>
    <div class="stack tight">
      <blockquote class="callout muted">${prompt}</blockquote>
      <button @click=${() => copyText(prompt)}>Copy prompt</button>
    </div>
  </details>`;
}

/** How to get someone who can answer any question. */
export function renderHelp(setUpModel: () => void) {
  const task =
    'to wait for my next question. Look into it with the tools, answer with the same tool, and wait again.';
  return html`
    ${coachModel.id ? nothing : html`<button @click=${setUpModel}>Set up a model</button>`}
    ${
      modelContext
        ? renderPrompt(
            "Bring in this browser's agent",
            `Coach me with the chess tools of the page at ${location.origin}${location.pathname}. Call chess-reply without text ${task}`,
          )
        : nothing
    }
    ${
      relay.info
        ? renderPrompt(
            'Bring in an agent over MCP',
            `Coach me with the chess server's tools. Call reply with conversation ${conversationId} and no text ${task}`,
          )
        : nothing
    }
  `;
}
