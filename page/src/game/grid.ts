import { html, type TemplateResult } from 'lit';
import type { Game } from '../shared/game.ts';
import { frameAt } from '../shared/sides.ts';
import type { EventOf } from '../ui/events.ts';

/** A Connect Four game at `ply`. `canMove` is unset for a spectator. The caller loads the element. */
export function renderGrid(
  game: Game,
  ply: number,
  canMove: boolean | undefined,
  play: (column: string) => unknown,
): TemplateResult {
  const { fen, fours } = frameAt(game, ply);
  const columns = canMove ? game.legalMoves : [];
  return html`<rk-grid-board .fen=${fen} .fours=${fours} .lastCell=${game.moves[ply - 1]?.to} .turn=${game.turn}
    .columns=${canMove === undefined ? undefined : columns}
    @column-chosen=${(event: EventOf<'column-chosen'>) => play(event.detail)}></rk-grid-board>`;
}
