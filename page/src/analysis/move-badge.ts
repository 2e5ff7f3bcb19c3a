import { css, html, nothing, type TemplateResult } from 'lit';
import type { ReviewedMoveView } from '#core/types.ts';
import { errorOf } from '../ui/verdicts.ts';

export interface Badge {
  look: string;
  sign: string;
  name: string;
}

const PLAIN: Partial<Record<string, Badge>> = {
  best: { look: 'sound', sign: '★', name: 'The best move' },
  excellent: { look: 'sound', sign: '✓', name: 'Excellent' },
};

export function badgeOf({ classification, book, sacrifice, onlyMove }: ReviewedMoveView): Badge {
  const error = errorOf(classification);
  if (error) return { ...error, look: classification };
  if (sacrifice) return { look: 'brilliant', sign: '!!', name: 'A sound sacrifice' };
  if (onlyMove) return { look: 'brilliant', sign: '!', name: 'The only good move' };
  if (book) return { look: 'book', sign: '≡', name: 'Book move' };
  return PLAIN[classification] ?? { look: 'book', sign: '✓', name: 'Good' };
}

export function renderBadge(
  move: ReviewedMoveView | undefined,
  style = '',
): TemplateResult | typeof nothing {
  if (!move) return nothing;
  const { look, sign, name } = badgeOf(move);
  return html`<span class="badge" data-look=${look} role="img" aria-label=${name} .style=${style}>${sign}</span>`;
}

/** The colours stand on the board too, so they are the same in both themes. */
export const badgeStyles = css`
  .badge {
    display: inline-grid;
    flex: none;
    width: 1.7em;
    height: 1.7em;
    place-content: center;
    border-radius: 50%;
    background: #3d7a2a;
    color: #fff;
    font-weight: 800;
    letter-spacing: -0.05em;
    line-height: 1;
  }
  .badge[data-look="inaccuracy"] {
    background: #1670ab;
  }
  .badge[data-look="mistake"] {
    background: #b35c00;
  }
  .badge[data-look="blunder"] {
    background: #c62a20;
  }
  .badge[data-look="brilliant"] {
    background: #0b7c74;
  }
  .badge[data-look="book"] {
    background: #77624a;
  }
`;
