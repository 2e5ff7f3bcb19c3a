// The signs that a person can put on a move, as the core takes them and as it shows them.

import type { AnalysisSnapshot, TreeMove } from '#core/types.ts';
import type { Edit } from './analysis-store.ts';

export interface Symbols {
  field: 'mark' | 'symbol';
  label: string;
  choices: [value: NonNullable<Edit['mark' | 'symbol']>, sign: string, meaning: string][];
}

export const SYMBOLS: Symbols[] = [
  {
    field: 'mark',
    label: 'Mark the move',
    choices: [
      ['!', '!', 'Good move'],
      ['!!', '!!', 'Brilliant move'],
      ['!?', '!?', 'Interesting move'],
      ['?!', '?!', 'Dubious move'],
      ['?', '?', 'Mistake'],
      ['??', '??', 'Blunder'],
    ],
  },
  {
    field: 'symbol',
    label: 'Judge the position',
    choices: [
      ['+-', '+-', 'White is winning'],
      ['+/-', '±', 'White is better'],
      ['+=', '+=', 'White is slightly better'],
      ['=', '=', 'Equal'],
      ['~', '∞', 'Unclear'],
      ['=+', '=+', 'Black is slightly better'],
      ['-/+', '∓', 'Black is better'],
      ['-+', '-+', 'Black is winning'],
    ],
  },
];

export function moveAt({ runs }: AnalysisSnapshot, node: number): TreeMove | undefined {
  return runs.flatMap(({ moves }) => moves).find((move) => move.node === node);
}

/** The value of the move's sign of this kind, or "none". */
export function chosenSymbol({ choices }: Symbols, move?: TreeMove): string {
  return choices.find(([, sign]) => move?.marks.split(' ').includes(sign))?.[0] ?? 'none';
}
