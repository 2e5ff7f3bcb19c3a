import { css, html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { AnalysisSnapshot } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { fieldValue, singleClicksOnly } from '../ui/events.ts';
import { type IconName, iconButton } from '../ui/icons.ts';
import type { Draft, Edit } from './analysis-store.ts';
import { analysis, editBoard } from './analysis-store.ts';
import { mainNodesOf } from './move-tree.ts';

const MARKS = ['!', '!!', '!?', '?!', '?', '??'];

/** Edits the tree at the move that is shown. */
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
  `;

  @property({ attribute: false }) board!: AnalysisSnapshot;
  /** A comment belongs to the move at which its typing began, wherever the board goes meanwhile. */
  #draft: Draft | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('board') && changed.get('board')?.origin !== this.board.origin)
      this.#draft = undefined;
  }

  override render() {
    const { node, comment, runs, canUndo } = this.board;
    const action = (name: IconName, label: string, change: Edit, isPossible: boolean) =>
      iconButton(name, label, () => isPossible && editBoard(change), !isPossible);
    const marks = runs.flatMap(({ moves }) => moves).find((move) => move.node === node)?.marks;
    const mark = MARKS.find((sign) => sign === marks?.split(' ')[0]) ?? 'none';
    const keepDraft = (event: Event) => {
      this.#draft = { node: this.#draft?.node ?? node, comment: fieldValue(event) };
      analysis.setDraft(this.#draft);
    };
    return html`
      <div class="row">
        <input class="grow" aria-label="Comment" placeholder="Comment" autocomplete="off"
          .value=${live(this.#draft?.comment ?? comment)} @input=${keepDraft} @change=${this.#saveDraft} @blur=${this.#saveDraft} />
        <select aria-label="Mark the move" title="Mark the move" ?disabled=${node === 0}
          @change=${(event: Event) => editBoard({ mark: fieldValue(event) as Edit['mark'] })}>
          ${['none', ...MARKS].map((sign) => html`<option value=${sign} .selected=${live(sign === mark)}>${sign === 'none' ? '–' : sign}</option>`)}
        </select>
        ${action('promote', 'Make this the main line', { action: 'promote' }, node !== 0 && !mainNodesOf(this.board).includes(node))}
        <span @click=${singleClicksOnly}>${action('trash', 'Delete from here', { action: 'delete' }, node !== 0)}</span>
        ${action('undo', 'Undo', { action: 'undo' }, canUndo)}
      </div>
    `;
  }

  #saveDraft(): void {
    // Every edit saves the draft first, so an empty edit saves only that.
    if (this.#draft) void editBoard({});
    this.#draft = undefined;
  }
}
