// The coach's panel as a person uses it.

import assert from 'node:assert/strict';
import { KEY, startClaude, startOpenAi } from './stand-ins.js';
import { eventually } from './waiting.js';

/** Both APIs, with what a person would type to reach their stand-ins. */
export const APIS = [
  { name: 'Claude', start: startClaude, source: 'claude', path: '', model: 'claude-opus-5-5' },
  { name: 'OpenAI', start: startOpenAi, source: 'openai', path: '/v1', model: 'qwen3:8b' },
];

/** White has just taken a pawn that was poisoned: 4. Nxe5 Qg5 wins material. */
export const SHILLING_TRAP = ['e4', 'e5', 'Nf3', 'Nc6', 'Bc4', 'Nd4', 'Nxe5'];

class CoachPanel {
  constructor(tab) {
    this.tab = tab;
    this.panel = tab.page.getByRole('region', { name: 'Coach' });
    this.entries = this.panel.locator('rk-coach-entry');
  }

  async setUpModel({ source, path, model }, standIn, { key = KEY, remembers = false, cap } = {}) {
    await this.press('Model');
    const dialog = this.tab.page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'From' }).selectOption(source);
    await dialog.getByLabel('Address').fill(standIn.url + path);
    await dialog.getByLabel('Model', { exact: true }).fill(model);
    await dialog.getByLabel('Key', { exact: true }).fill(key);
    await dialog.getByLabel('Remember the key').setChecked(remembers);
    if (cap) await dialog.getByLabel('Cap').fill(String(cap));
    await this.tab.button('Use this model').click();
    await dialog.waitFor({ state: 'hidden' });
  }

  press(name) {
    return this.panel.getByRole('button', { name, exact: true }).last().click();
  }

  /** Types the question, or presses it if it has a button. */
  async pose(question) {
    this.answersBefore = await this.entries.count();
    const button = this.panel.getByRole('button', { name: question, exact: true });
    if (await button.count()) return button.click();
    await this.panel.getByLabel('Ask the coach').fill(question);
    await this.press('Ask');
  }

  /** All that is shown of the answer to the last question, once there is one. */
  async answer() {
    await eventually(async () => assert.equal(await this.entries.count(), this.answersBefore + 1));
    return this.entries.last().locator('.stack').first().innerText();
  }

  async ask(question) {
    await this.pose(question);
    return this.answer();
  }
}

export async function openCoach(tab) {
  const coach = new CoachPanel(tab);
  await tab.button('Coach').click();
  await coach.panel.waitFor();
  return coach;
}

/** An over-the-board game, in which the person plays all of `moves`. */
export async function playOverTheBoard(tab, moves) {
  await tab.startGame('Over the board');
  for (const [index, move] of moves.entries()) {
    await tab.type(move);
    await tab.expectMoveCount(index + 1);
  }
}

export async function expectPiece(tab, square, piece) {
  await eventually(async () =>
    assert.equal(
      await tab.square(square).getAttribute('aria-label'),
      piece ? `${square}, ${piece}` : square,
    ),
  );
}
