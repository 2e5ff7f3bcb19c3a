import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Assistance, Color, Variant } from '#core/types.ts';
import type { Model, NewGame } from '../backend/backend.ts';
import { ownModel } from '../backend/own-model.ts';
import { opponentFor } from '../shared/ratings.ts';
import {
  ASSISTANCE_NAMES,
  isChess,
  KIND_NAMES,
  SIDES,
  sideName,
  VARIANT_NAMES,
} from '../shared/sides.ts';
import { USUAL_TOKEN_CAP, WHOLE } from '../shared/usage.ts';
import { relay } from '../state/connection.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { Dialog } from '../ui/dialog.ts';
import type { EventOf } from '../ui/events.ts';
import { iconButton } from '../ui/icons.ts';
import { nameField } from '../ui/name-field.ts';
import { selectRow } from '../ui/options.ts';
import {
  type GameSetup,
  hasModels,
  MY_LEVEL,
  type Preset,
  presetsFor,
  type Seated,
} from '../ui/presets.ts';
import { distantFriendHelp } from './distant-friend.ts';
import { usualModel } from './model-field.ts';
import { levelField, ratingField } from './strength-field.ts';

const TIMES = ['1+0', '2+1', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0', '30+20'];
const CLOCKS = {
  '': 'None',
  ...Object.fromEntries(TIMES.map((time) => [time, time])),
  custom: 'Custom…',
};
const STARTS = { ...VARIANT_NAMES, fen: 'From a FEN…' };
const ASSISTANCE = Object.fromEntries(
  Object.entries(ASSISTANCE_NAMES).map(([value, name]) => [value, `may use ${name}`]),
);

@customElement('rk-new-game-dialog')
export class NewGameDialog extends Dialog {
  static override styles = css`
    button[aria-pressed="true"] {
      border-color: var(--accent);
      background: var(--accent-wash);
      font-weight: 600;
    }
    input[type="range"] {
      padding: 0;
    }
    label.row.strength > span:first-child {
      flex-basis: 6.4em;
      white-space: nowrap;
    }
    input[type="number"] {
      width: 5em;
    }
  `;

  protected override readonly heading = 'New game';
  @state() private staysLocal = false;
  @state() private assistance: Assistance = 'facts';
  @state() private kinds: Record<Color, Seated> = { white: 'human', black: 'engine' };
  @state() private levels: Partial<Record<Color, number>> = {};
  /** Where none was chosen, it is the person's level. */
  @state() private ratings: Partial<Record<Color, number>> = {};
  @state() private models: Partial<Record<Color, Model>> = {};
  @state() private clock = '';
  @state() private start = 'chess';
  @state() private fen = '';
  #wasOpened = false;

  ask(setup?: GameSetup): Promise<void> {
    if (setup && 'fen' in setup) {
      this.kinds = { white: 'engine', black: 'engine', [setup.side]: 'human' };
      [this.start, this.fen] = ['fen', setup.fen];
    } else if (setup) {
      this.#choose(setup);
    } else if (!this.#wasOpened && preferences.rating) {
      this.#choose(MY_LEVEL);
    }
    this.#wasOpened = true;
    this.error = '';
    return this.open();
  }

  #choose({ white, black }: Preset): void {
    this.kinds = { white, black };
    this.ratings = {};
  }

  /** Whether only a relay can seat these players. */
  get #needsRelay(): boolean {
    return this.#seats('guest') || (this.#seats('llm') && !this.#seatsOwnModel);
  }

  /** Its key stays in this browser, and so does the game. */
  get #seatsOwnModel(): boolean {
    return this.#seats('llm') && !this.#seats('guest') && ownModel.endpoint !== undefined;
  }

  #seats(player: Seated): boolean {
    return Object.values(this.kinds).includes(player);
  }

  #modelOf(side: Color): Model | undefined {
    if (this.kinds[side] !== 'llm') return undefined;
    if (this.#seatsOwnModel) return { model: ownModel.settings.model ?? '' };
    return this.models[side] ?? usualModel(relay.info);
  }

  #ratingOf(side: Color): number | undefined {
    if (this.kinds[side] !== 'rated') return undefined;
    return this.ratings[side] ?? opponentFor(preferences.rating);
  }

  get #isOnRelay(): boolean {
    return (
      relay.info !== undefined && !this.#seatsOwnModel && (this.#needsRelay || !this.staysLocal)
    );
  }

  protected override renderContent() {
    const forChess = isChess({ variant: this.start });
    return html`
      <form class="stack" @submit=${this.#submit}>
        <div class="halves" role="group" aria-label="Presets">${presetsFor(relay.info).map((preset) => this.#renderPreset(preset))}</div>
        <div class="row">
          <div class="stack grow">${SIDES.map((side) => this.#renderSeat(side))}</div>
          ${iconButton('flip', 'Swap colours', () => this.#swap())}
        </div>
        <label class="row"><input type="checkbox" name="random" /> Draw the colours at random</label>
        ${this.#seats('human') ? nameField() : nothing}
        ${this.#renderAssistance()} ${this.#renderClock()} ${this.#renderStart()}
        <label class="row" ?hidden=${!forChess}><input type="checkbox" name="showEval" /> Show the evaluation while I play</label>
        <label class="row" ?hidden=${!forChess}><input type="checkbox" name="claim" /> Repetition and fifty moves must be claimed</label>
        <label class="row" ?hidden=${!relay.info || this.#needsRelay || this.#seatsOwnModel}>
          <input type="checkbox" @change=${(event: Event) => {
            this.staysLocal = (event.target as HTMLInputElement).checked;
          }} /> Keep this game in this browser only
        </label>
        ${relay.servesPage ? nothing : distantFriendHelp()}
        <p class="error" role="alert">${this.error}</p>
        <button class="primary" autofocus>Start game</button>
      </form>
    `;
  }

  #renderAssistance() {
    if (!this.#seats('llm') && !(this.#isOnRelay && this.#seats('agent'))) return nothing;
    const cap = this.#seatsOwnModel ? USUAL_TOKEN_CAP : relay.info?.gameTokenCap;
    const choose = (assistance: Assistance) => {
      this.assistance = assistance;
    };
    return html`
      ${this.#isOnRelay ? selectRow('Agents', ASSISTANCE, this.assistance, choose) : nothing}
      <label class="row" ?hidden=${!this.#seats('llm')}>
        <span>Cap</span>
        <input class="grow" type="number" name="tokenCap" min="1" placeholder=${cap ? WHOLE.format(cap) : 'No limit'} /> tokens
      </label>
    `;
  }

  #renderPreset(preset: Preset) {
    const { name, white, black } = preset;
    const pressed = [white, black].sort().join() === Object.values(this.kinds).sort().join();
    return html`<button type="button" aria-pressed=${pressed} @click=${() => this.#choose(preset)}>${name}</button>`;
  }

  #renderSeat(side: Color) {
    const setKind = (kind: Seated) => {
      this.kinds = { ...this.kinds, [side]: kind };
    };
    const setModel = (event: EventOf<'model-chosen'>) => {
      this.models = { ...this.models, [side]: event.detail };
    };
    const model = this.#modelOf(side);
    const name = sideName({ variant: this.start }, side);
    const players = {
      ...KIND_NAMES,
      rated: 'A rated opponent',
      ...(relay.info ? { guest: 'A friend, by link' } : {}),
      ...(hasModels(relay.info) || ownModel.endpoint ? { llm: 'A model, by its API' } : {}),
    };
    return html`
      ${selectRow(name, players, this.kinds[side], setKind)}
      ${this.#renderStrength(side, name)}
      ${model && !this.#seatsOwnModel ? html`<rk-model-field label=${name} .relay=${relay.info} .value=${model} @model-chosen=${setModel}></rk-model-field>` : nothing}
    `;
  }

  #renderStrength(side: Color, name: string) {
    if (this.kinds[side] === 'engine')
      return levelField(name, this.levels[side] ?? preferences.level, (level) => {
        this.levels = { ...this.levels, [side]: level };
      });
    const rating = this.#ratingOf(side);
    if (!rating) return nothing;
    return ratingField(name, rating, (chosen) => {
      this.ratings = { ...this.ratings, [side]: chosen };
    });
  }

  #renderClock() {
    return html`
      ${selectRow('Clock', CLOCKS, this.clock, (clock) => {
        this.clock = clock;
      })}
      ${
        this.clock === 'custom'
          ? html`<div class="row">
            <label>Minutes <input type="number" name="minutes" value="20" min="0" max="1440" step="any" required /></label>
            <label>Increment <input type="number" name="increment" value="0" min="0" max="600" required /></label>
          </div>`
          : nothing
      }
    `;
  }

  #renderStart() {
    return html`
      ${selectRow('Start', STARTS, this.start, (start) => {
        this.start = start;
        // Only chess has rated opponents.
        for (const side of SIDES)
          if (!isChess({ variant: start }) && this.kinds[side] === 'rated')
            this.kinds = { ...this.kinds, [side]: 'engine' };
      })}
      ${
        this.start === 'fen'
          ? html`<label class="row"><span>FEN</span><input class="grow" name="fen" .value=${this.fen} required spellcheck="false" autocomplete="off" autocapitalize="off" /></label>`
          : nothing
      }
    `;
  }

  #swap(): void {
    this.kinds = { white: this.kinds.black, black: this.kinds.white };
    this.levels = { white: this.levels.black, black: this.levels.white };
    this.ratings = { white: this.ratings.black, black: this.ratings.white };
    this.models = { white: this.models.black, black: this.models.white };
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const time =
      this.clock === 'custom'
        ? [form.get('minutes'), form.get('increment')]
        : this.clock.split('+');
    const [initialMinutes, incrementSeconds] = this.clock ? time.map(Number) : [];
    const start: Partial<NewGame> =
      this.start === 'fen'
        ? { fen: String(form.get('fen')).trim() }
        : { variant: this.start as Variant };
    if (form.has('random') && Math.random() < 0.5) this.#swap();
    const playerAs = (side: Color) => (this.kinds[side] === 'rated' ? 'engine' : this.kinds[side]);
    const done = await openGame.create({
      white: playerAs('white'),
      black: playerAs('black'),
      ...start,
      ...(this.#isOnRelay ? { onRelay: true, assistance: this.assistance } : {}),
      whiteLevel: this.levels.white ?? preferences.level,
      blackLevel: this.levels.black ?? preferences.level,
      whiteRating: this.#ratingOf('white'),
      blackRating: this.#ratingOf('black'),
      whiteModel: this.#modelOf('white'),
      blackModel: this.#modelOf('black'),
      tokenCap: Number(form.get('tokenCap')) || undefined,
      initialMinutes,
      incrementSeconds,
      drawRule: form.has('claim') ? 'claim' : 'auto',
      showEval: form.has('showEval'),
    });
    if (done && (await this.closeAfter(done)) && form.has('showEval'))
      preferences.set({ evalBar: true });
  }
}
