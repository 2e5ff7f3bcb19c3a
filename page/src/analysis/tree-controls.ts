import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { AnalysisSnapshot } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue, singleClicksOnly } from '../ui/events.ts';
import { type IconName, icon, iconButton } from '../ui/icons.ts';
import type { Draft, Edit } from './analysis-store.ts';
import { analysis, editBoard } from './analysis-store.ts';
import { mainPlyOf } from './move-tree.ts';
import { chosenSymbol, moveAt, SYMBOLS, type Symbols } from './symbols.ts';

/**
 * Edits the tree at the move that is shown.
 *
 * @fires drawing-toggled
 */
@customElement('rk-tree-controls')
export class TreeControls extends Component {
  static override styles = css`
    .row {
      gap: 4px;
    }
    button {
      padding: 0 5px;
    }
    select {
      padding: 0 2px;
    }
    [aria-pressed="true"] {
      background: var(--accent-wash);
    }
    textarea {
      min-height: 34px;
      max-height: 7lh;
      padding: 5px 10px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--raised);
      color: inherit;
      font: inherit;
      field-sizing: content;
      resize: vertical;
    }
    textarea::placeholder {
      color: var(--muted);
    }
    @media (pointer: coarse) {
      textarea {
        font-size: 16px;
      }
    }
  `;

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property({ type: Boolean }) draws = false;
  @query('textarea') private field!: HTMLTextAreaElement;
  /** A comment belongs to the move at which its typing began, wherever the board goes meanwhile. */
  #draft: Draft | undefined;

  override focus(): void {
    this.field.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('board') && changed.get('board')?.origin !== this.board.origin)
      this.#draft = undefined;
  }

  override render() {
    const { node, comment, canUndo } = this.board;
    const action = (name: IconName, label: string, change: Edit, isPossible: boolean) =>
      iconButton(name, label, () => isPossible && editBoard(change), !isPossible);
    const keepDraft = (event: Event) => {
      this.#draft = { node: this.#draft?.node ?? node, comment: fieldValue(event) };
      analysis.setDraft(this.#draft);
    };
    return html`
      <div class="stack tight">
        <textarea aria-label="Comment" placeholder="Comment" rows="2" .value=${live(this.#draft?.comment ?? comment)}
          @input=${keepDraft} @change=${this.#saveDraft} @blur=${this.#saveDraft}></textarea>
        <div class="row">
        ${SYMBOLS.map((symbols) => this.#renderSymbols(symbols))}
        <button class="plain" aria-label="Draw arrows" title="Draw arrows" aria-pressed=${this.draws}
          @click=${() => emit(this, 'drawing-toggled')}>${icon('draw')}</button>
        ${action('promote', 'Make this the main line', { action: 'promote' }, node !== 0 && mainPlyOf(this.board) === 0)}
        <span @click=${singleClicksOnly}>${action('trash', 'Delete from here', { action: 'delete' }, node !== 0)}</span>
        ${action('undo', 'Undo', { action: 'undo' }, canUndo)}
        </div>
      </div>
    `;
  }

  #renderSymbols(symbols: Symbols) {
    const { field, label, choices } = symbols;
    const chosen = chosenSymbol(symbols, moveAt(this.board, this.board.node));
    return html`<select class="grow" aria-label=${label} title=${label} ?disabled=${this.board.node === 0}
      @change=${(event: Event) => editBoard({ [field]: fieldValue(event) } as Edit)}>
      <option value="none" .selected=${live(chosen === 'none')}>${field === 'mark' ? 'Mark' : 'Eval'}</option>
      ${choices.map(([value, sign, meaning]) => html`<option value=${value} title=${meaning} .selected=${live(value === chosen)}>${sign}</option>`)}
    </select>`;
  }

  #saveDraft(): void {
    // Every edit saves the draft first, so an empty edit saves only that.
    if (this.#draft) void editBoard({});
    this.#draft = undefined;
  }
}
