import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { type ModelSettings, ownModel } from '../backend/own-model.ts';
import { OPENAI, usualModel } from '../dialogs/model-field.ts';
import { USUAL_TOKEN_CAP } from '../shared/usage.ts';
import { relay } from '../state/connection.ts';
import { Dialog } from '../ui/dialog.ts';
import { type EventOf, fieldValue } from '../ui/events.ts';
import { selectRow } from '../ui/options.ts';
import { hasModels } from '../ui/presets.ts';
import { conversation } from './conversation.ts';

type Source = NonNullable<ModelSettings['source']>;

/** Anthropic's list prices in US dollars, for a million tokens in and out. */
const CLAUDE_PRICES: Partial<Record<string, [number, number]>> = {
  'claude-opus-5-5': [4, 20],
  'claude-sonnet-5-5': [2, 10],
  'claude-fable-5-1': [10, 50],
};
const OLLAMA = 'http://localhost:11434/v1';
const ADDRESSES = [OLLAMA, 'https://openrouter.ai/api/v1', 'https://api.openai.com/v1'];

function withPrices(model: string): ModelSettings {
  const [inputPrice, outputPrice] = CLAUDE_PRICES[model] ?? [];
  return { model, inputPrice, outputPrice };
}

function usualFor(source: Source): ModelSettings {
  if (source === 'relay') return { source, ...usualModel(relay.info) };
  if (source === 'openai') return { source, url: OLLAMA, model: OPENAI };
  return { source, url: 'https://api.anthropic.com', ...withPrices('claude-opus-5-5') };
}

const numberIn = (event: Event) =>
  fieldValue(event) === '' ? undefined : Number(fieldValue(event));

/** Where the person chooses the model that coaches, and gives its key. */
@customElement('rk-model-dialog')
export class ModelDialog extends Dialog {
  static override styles = css`
    label.row > span:first-child {
      flex-basis: 4.4em;
    }
  `;

  protected override readonly heading = "The coach's model";
  @state() private draft: ModelSettings = {};
  @state() private key = '';

  edit(): Promise<void> {
    const { settings, key } = ownModel;
    const source = hasModels(relay.info) ? 'relay' : 'claude';
    const isUsable = settings.source && (settings.source !== 'relay' || source === 'relay');
    [this.draft, this.key] = [isUsable ? settings : usualFor(source), key];
    return this.open();
  }

  #change(changes: ModelSettings): void {
    this.draft = { ...this.draft, ...changes };
  }

  protected override renderContent() {
    const { source = 'claude', tokenCap } = this.draft;
    const sources = {
      ...(hasModels(relay.info) ? { relay: 'This relay' } : {}),
      claude: 'Claude, with my own key',
      openai: 'Ollama, OpenRouter, OpenAI or the like',
    };
    const chooseSource = (chosen: Source) => {
      [this.draft, this.key] = [{ ...usualFor(chosen), tokenCap }, ''];
    };
    return html`
      <form class="stack" @submit=${this.#submit}>
        ${selectRow('From', sources, source, chooseSource)}
        ${source === 'relay' ? this.#renderRelays() : this.#renderOwn(source)}
        <label class="row">
          <span>Cap</span>
          <input class="grow" type="number" min="1" required .value=${live(String(tokenCap ?? USUAL_TOKEN_CAP))}
            @change=${(event: Event) => this.#change({ tokenCap: numberIn(event) })} /> tokens in a tab
        </label>
        <button type="button" ?hidden=${!ownModel.settings.source} @click=${this.#forget}>Forget this model and its key</button>
        <button class="primary">Use this model</button>
      </form>
    `;
  }

  #renderRelays() {
    const { model = '', effort } = this.draft;
    return html`<rk-model-field label="Coach" .relay=${relay.info} .value=${{ model, effort }}
      @model-chosen=${({ detail }: EventOf<'model-chosen'>) => this.#change({ effort: undefined, ...detail })}></rk-model-field>`;
  }

  #renderOwn(source: Source) {
    const { url = '', model = '', remembersKey = false } = this.draft;
    const isClaude = source === 'claude';
    // A key that was saved for one address is never carried over to another.
    const setAddress = (event: Event) => {
      if (this.key === ownModel.key) this.key = '';
      this.#change({ url: fieldValue(event).trim() });
    };
    const setModel = (event: Event) =>
      this.#change(
        isClaude
          ? withPrices(fieldValue(event).trim())
          : { model: OPENAI + fieldValue(event).trim() },
      );
    const setKey = (event: Event) => {
      this.key = fieldValue(event).trim();
    };
    return html`
      <label class="row"><span>Address</span>
        <input class="grow" type="url" pattern="https?://[^@?#]+" list="addresses" required .value=${live(url)} @input=${setAddress} /></label>
      <datalist id="addresses">${isClaude ? nothing : ADDRESSES.map((address) => html`<option value=${address}></option>`)}</datalist>
      <label class="row"><span>Model</span>
        <input class="grow" list="models" required pattern="[!-~]+" spellcheck="false" autocapitalize="off" placeholder="Such as qwen3:8b"
          .value=${live(model.replace(OPENAI, ''))} @input=${setModel} /></label>
      <datalist id="models">${isClaude ? Object.keys(CLAUDE_PRICES).map((id) => html`<option value=${id}></option>`) : nothing}</datalist>
      <label class="row"><span>Key</span>
        <input class="grow" type="password" pattern="[!-~]+" autocomplete="off" ?required=${isClaude} placeholder=${isClaude ? '' : 'Ollama needs none'}
          .value=${live(this.key)} @input=${setKey} /></label>
      <label class="row"><input type="checkbox" .checked=${live(remembersKey)}
        @change=${() => this.#change({ remembersKey: !remembersKey })} /> Remember the key in this browser</label>
      <p class="muted">The key goes only to that address${remembersKey ? '' : ', and is forgotten with this tab'}.
        ${isClaude ? nothing : html`Start Ollama with <code>OLLAMA_ORIGINS=${location.origin}</code>, so that it lets this page in.`}</p>
      <div class="halves">${this.#renderPrice('inputPrice', 'in')} ${this.#renderPrice('outputPrice', 'out')}</div>
    `;
  }

  #renderPrice(field: 'inputPrice' | 'outputPrice', direction: string) {
    return html`<label class="stack tight"><span class="muted">Price of a million tokens ${direction}</span>
      <input type="number" min="0" max="1000000" step="any" .value=${live(String(this.draft[field] ?? ''))}
        @change=${(event: Event) => this.#change({ [field]: numberIn(event) })} /></label>`;
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    ownModel.save(this.draft, this.key);
    this.close();
    const { exchange } = conversation;
    if (exchange?.isUnattended) void conversation.ask(exchange.question);
  }

  #forget(): void {
    ownModel.save({});
    this.key = '';
    conversation.answerer = 'anyone';
    this.close();
  }
}
