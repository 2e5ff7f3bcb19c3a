import { css, html, nothing, type TemplateResult } from 'lit';

/** Moves that can be pressed, in running text. */
export const lineStyles = css`
  .step {
    white-space: nowrap;
  }
  button.move {
    min-height: 24px;
    padding: 0 2px;
    border: 0;
    font-weight: 600;
  }
`;

/**
 * Makes a button of each move in a text such as "12... Nf6 13. e5". `press` gets the moves of the
 * whole line, and how many of them to play.
 */
export function lineButtons(
  text: string,
  press: (moves: string[], plies: number) => void,
  current = 0,
): TemplateResult[] {
  const steps = [...text.matchAll(/(\d+\.+ )?(\S+)/g)];
  const moves = steps.map(([, , san = '']) => san);
  return steps.map(
    ([, number, san], index) =>
      html`${index > 0 ? ' ' : nothing}<span class="step">${number}<button class="plain move" aria-current=${current === index + 1}
        aria-label=${index > 0 ? `Up to ${san}` : nothing}
        @click=${() => press(moves, index + 1)}>${san}</button></span>`,
  );
}

/** Numbers the moves that follow a position, once `skipped` plies have been played from it. */
export function numbered(fen: string, moves: string[], skipped = 0): string {
  const [, turn, , , , number] = fen.split(' ');
  const first = 2 * Number(number) + Number(turn === 'b') + skipped;
  return moves
    .map((san, index) => {
      const ply = first + index;
      if (ply % 2 === 0) return `${ply / 2}. ${san}`;
      return index === 0 ? `${(ply - 1) / 2}... ${san}` : san;
    })
    .join(' ');
}
