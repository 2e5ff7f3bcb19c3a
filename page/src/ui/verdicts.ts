import { css } from 'lit';
import type { Classification } from '#core/types.ts';

export type ErrorClass = Exclude<Classification, 'best' | 'excellent' | 'good'>;

export const ERRORS: Record<ErrorClass, { sign: string; name: string; plural: string }> = {
  inaccuracy: { sign: '?!', name: 'Inaccuracy', plural: 'Inaccuracies' },
  mistake: { sign: '?', name: 'Mistake', plural: 'Mistakes' },
  blunder: { sign: '??', name: 'Blunder', plural: 'Blunders' },
};

export function errorOf(classification?: Classification): (typeof ERRORS)[ErrorClass] | undefined {
  return ERRORS[classification as ErrorClass];
}

export function percent(accuracy: number | null): string {
  return accuracy === null ? '–' : `${Math.round(accuracy)}%`;
}

/** Colours whatever has an error's class for its own. */
export const verdictStyles = css`
  .inaccuracy {
    color: var(--inaccuracy);
  }
  .mistake {
    color: var(--mistake);
  }
  .blunder {
    color: var(--danger);
  }
`;
