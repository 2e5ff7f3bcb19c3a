// A club player's week: their own games, a repertoire and a study, on a phone and by keyboard.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { UciProcess } from '../../tools/lib/uci-process.ts';
import { expectAccessible, openContext, openTabIn, serveSite } from '../support/browser.js';
import { playersFirstGames } from '../support/library.js';
import { legalSans, positionOf } from '../support/oracle.js';
import { needsData } from '../support/project.js';
import { bestMove, fault, mainMoves, placeOf, sanIn, study } from '../support/training.js';
import { eventually } from '../support/waiting.js';

const DAY_MS = 86_400_000;
const PHONE = { width: 375, height: 740 };
const STEPS = 12;
const MOST_TABS = 120;

/** A phone whose owner has a keyboard, and whose clock is the test's. */
class Phone {
  static async open(test) {
    // At noon there, so that no day ends by itself.
    const hoursEast = 12 - new Date().getUTCHours();
    const timezoneId = `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`;
    const context = await openContext(test, { viewport: PHONE, timezoneId, hasTouch: true });
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.tab = await openTabIn(phone.page, await serveSite(test));
    return phone;
  }

  /** The core runs in workers, and the page is opened anew each day. */
  async beginDay(day) {
    await this.page.reload();
    await this.tab.button('Learn').click();
    await this.page.getByRole('region', { name: 'Due today' }).waitFor();
    const shift = (ms) => {
      const now = Date.now;
      Date.now = () => now() + ms;
    };
    await Promise.all(this.page.workers().map((worker) => worker.evaluate(shift, day * DAY_MS)));
    await this.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }

  /** The controls that are wanted next lie just behind the focus, or else ahead of it. */
  async tabTo(target) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((one) => one.matches(':focus'))); presses++) {
      assert.ok(presses < MOST_TABS, `The keyboard does not reach ${target}.`);
      await this.page.keyboard.press(presses < 3 ? 'Shift+Tab' : 'Tab');
    }
  }

  async press(name) {
    await this.tabTo(this.page.getByRole('button', { name, exact: true }));
    await this.page.keyboard.press('Enter');
  }

  /** What the board and the notes beside it show. */
  async exercise() {
    const { exercise } = await this.tab.call('daily-training');
    return exercise;
  }

  /** Resolves to the verdict, as an agent that watches hears it. */
  async answer(exerciseId, move) {
    await this.tabTo(this.page.getByLabel('Type a move'));
    await this.page.keyboard.type(move);
    await this.page.keyboard.press('Enter');
    const judged = await this.tab.call('submit-answer', { exerciseId, wait: true });
    await this.tab.expectText(judged.text);
    if (judged.state === 'open')
      await eventually(async () =>
        assert.equal(await this.page.getByLabel('Type a move').inputValue(), ''),
      );
    return judged;
  }

  async expectFit(scene) {
    await expectAccessible(this.tab, scene);
    assert.equal(await this.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  }
}

/** Knows the repertoire, and plays as Stockfish does. After a refusal they take the hints. */
async function solve(phone, { stockfish, prepared }, started, errs) {
  let exercise = started;
  const { exerciseId, kind } = exercise;
  let isUnaided = true;
  for (let isStuck = false; exercise.state === 'open'; ) {
    const { fen } = exercise;
    let move =
      kind === 'drill' ? prepared.get(placeOf(fen)) : sanIn(fen, await bestMove(stockfish, fen));
    if (errs && isUnaided && kind === 'drill') {
      move = legalSans(positionOf(fen)).find((san) => san !== move);
    } else if (isStuck || (errs && isUnaided)) {
      const labels = ['Hint', 'Show the piece', 'Show the move'].slice(exercise.hints.length);
      for (const label of labels) await phone.press(label);
      move = /^Play (.*)\.$/.exec(await phone.page.getByText(/^Play \S+\.$/).innerText())[1];
      isUnaided = false;
    }
    exercise = await phone.answer(exerciseId, move);
    isStuck = exercise.verdict !== 'correct';
    isUnaided &&=
      exercise.verdict !== 'wrong' && !(exercise.verdict === 'alternative' && kind === 'puzzle');
  }
  return { ...exercise, isUnaided, hasFailed: !isUnaided && exercise.verdict !== 'alternative' };
}

it(
  'takes a learner through a week with no repeat, dead end or wrong count',
  needsData,
  async (test) => {
    const stockfish = new UciProcess(['stockfish']);
    test.after(() => stockfish.close());
    const repertoire = fault('black-repertoire.pgn');
    const player = { stockfish, prepared: mainMoves(repertoire) };
    const phone = await Phone.open(test);
    const { tab, page } = phone;
    await tab.call('open-view', { view: 'library' });
    await tab.call('import-games', { pgn: playersFirstGames(5), player: 'Club Player' });
    await phone.press('Learn');
    await tab.drop('black.pgn', repertoire);
    await phone.press('My repertoire, for the side that the file names');
    await tab.expectText(/Repertoire: \d+ added\.\s*$/);
    await tab.drop('lessons.pgn', study('game-puzzles-with-interactive-lessons'));
    await phone.press('A study for the opening explorer');
    await tab.expectText('Practice lists its 19 exercises.');

    const firstMet = new Set();
    const purposes = new Set();
    const dueOn = new Map();
    let failedYesterday = [];
    let promised = 0;
    for (let day = 0; day < 7; day++) {
      await phone.beginDay(day);
      await tab.button("Start today's training").waitFor();
      const { today, due } = await tab.call('get-progress');
      assert.equal(due.total, promised, `what is due on day ${day}`);
      if (day === 0) {
        await phone.tabTo(page.getByLabel('Your rating, roughly'));
        await page.keyboard.type('1700');
        await phone.expectFit('the first day');
      }
      await phone.press("Start today's training");

      const done = [];
      for (let step = 1; step <= STEPS; step++) {
        await page.getByText(`Exercise ${step} of ${STEPS}`).waitFor({ timeout: 60_000 });
        const exercise = await phone.exercise();
        const { id, kind, title, training } = exercise;
        purposes.add(training.reason.split(':')[0]);
        if (kind !== 'drill' && training.reason === 'Due today')
          assert.ok(dueOn.get(id) <= today, `${title} is not due`);
        else if (kind !== 'drill') assert.ok(!firstMet.has(id), `${title} is not new`);
        firstMet.add(id);
        const result = await solve(phone, player, exercise, (day + step) % 5 === 0);
        dueOn.set(id, result.nextReview);
        done.push(result);
        if (day === 0 && step === 1) await phone.expectFit('a solved exercise');
        await phone.press(step < STEPS ? 'Next' : 'Finish');
      }

      const names = done.map(({ id, kind, played }) => (kind === 'drill' ? `${id} ${played}` : id));
      assert.equal(new Set(names).size, STEPS, `a repeat on day ${day}`);
      for (const { id } of failedYesterday)
        assert.ok(
          done.some((one) => one.id === id),
          `${id} is lost`,
        );
      failedYesterday = done.filter(({ hasFailed, kind }) => hasFailed && kind !== 'drill');
      const unaided = done.filter(({ isUnaided }) => isUnaided).length;
      await tab.expectText(`You solved ${unaided} of ${STEPS} unaided.`);
      const results = page.getByRole('list', { name: 'The exercises' }).getByRole('listitem');
      assert.deepEqual(
        await results.allTextContents(),
        done.map(
          ({ title, isUnaided, verdict }) =>
            title + (isUnaided ? 'Unaided' : verdict === 'wrong' ? 'Missed' : 'With help'),
        ),
      );
      const { stillDue, dueTomorrow } = (await tab.call('daily-training')).summary;
      promised = stillDue + dueTomorrow;
      assert.ok(dueTomorrow >= failedYesterday.length);
      if (day === 0) await phone.expectFit('the summary');
    }
    for (const reason of [
      'Due today',
      'A habit of yours',
      'A new line of your repertoire',
      'A new ending',
      'A new puzzle',
      'New, from your imports',
    ])
      assert.ok(purposes.has(reason), reason);
    const { days, profile } = await tab.call('get-progress');
    assert.deepEqual([days.length, profile.playingRating], [7, 1700]);
  },
);
