import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { it } from 'node:test';
import { rookery, scratchFolder } from '../support/relay.js';
import { encoded, gameOf } from '../support/saved-files.js';

/** The settings with which Wine is a Windows in that language. */
function speaking(language) {
  const folder = scratchFolder();
  const name = `${language}.UTF-8`;
  execFileSync('localedef', ['-i', language, '-f', 'UTF-8', join(folder, name)]);
  return { LOCPATH: folder, LC_ALL: name };
}

for (const [language, encoding, name, comment] of [
  ['ru_RU', 'windows-1251', 'Таль, Михаил', 'Хороший ход'],
  ['pl_PL', 'windows-1250', 'Wojtaszek, Radosław', 'Białe mają przewagę, świetny ruch'],
  ['de_DE', 'latin1', 'Zoë Muñoz', 'très bien'],
  ['de_DE', 'windows-1251', 'Иванов, Пётр', 'Белые стоят лучше, но чёрные могут защищаться'],
  ['ru_RU', 'latin1', 'Hübner, Jürgen', 'Weiß steht besser, aber Schwarz könnte sich verteidigen'],
  ['ru_RU', 'utf-16', 'Réti', 'ok'],
]) {
  it(`reads ${encoding} on a Windows for ${language}`, async () => {
    const input = encoded(gameOf(name, comment), encoding);
    const { stdout } = await rookery(['parse', '-'], { input, env: speaking(language) });
    assert.equal(JSON.parse(stdout).tags.White, name);
  });
}
