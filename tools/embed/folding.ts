// Writes the table of engine/base/folding.hpp from Node's Unicode data: `folding.ts OUTPUT.cpp`.

import { stringView, writeSource } from './cpp-source.ts';

/** The alphabets that have case or accents, and the marks that combine with them. */
const BLOCKS = [
  [0xc0, 0x58f],
  [0x1e00, 0x1fff],
] as const;

const letters = [...'abcdefghijklmnopqrstuvwxyz'];
const spellings = [...letters, 'ae', 'oe'];
const { compare } = new Intl.Collator('en', { sensitivity: 'base' });

function fold(character: string): string {
  const bare = character.toUpperCase().toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  // Letters such as ø and ł have no decomposition, but sort with o and l.
  return spellings.find((plain) => compare(plain, bare) === 0) ?? bare;
}

const rows = BLOCKS.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
)
  .filter((character) => /[\p{L}\p{M}]/u.test(character) && fold(character) !== character)
  .map((character) => `${character}\t${fold(character)}`);

await writeSource(`#include "base/folding.hpp"

std::string_view rookery::folding_table() { return ${stringView(rows.join('\n'))}; }
`);
