import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const goTo = (tab, hash) => tab.page.evaluate((to) => location.assign(to), hash);
const expectView = (tab, name) =>
  eventually(async () => assert.equal(await tab.button(name).getAttribute('aria-pressed'), 'true'));

it('shows the bar that a new game asks for, although Settings had it off', async (test) => {
  const tab = await openTab(test);
  const bar = tab.page.getByRole('switch', { name: 'Evaluation bar' });
  await tab.button('Settings').click();
  await bar.check();
  await bar.uncheck();
  await tab.page.keyboard.press('Escape');
  await tab.button('New game').click();
  await tab.page.getByLabel('Show the evaluation while I play').check();
  await tab.button('Start game').click();
  await tab.page.getByRole('meter').waitFor();
});

it('walks the columns of Connect Four with the arrow keys', async (test) => {
  const tab = await openTab(test);
  await tab.call('new-game', { variant: 'connect4', agentColor: 'red' });
  await tab.call('make-move', { move: '1' });
  for (const key of ['B', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Enter'])
    await tab.page.keyboard.press(key);
  await tab.expectMoves('1 3');
});

it('shows the game that the agent starts or gives advice on, from any view', async (test) => {
  const tab = await openTab(test);
  for (const view of ['Learn', 'Analysis']) {
    await tab.button(view).click();
    const { outcome } = await tab.call('new-game');
    assert.equal(outcome, 'new-game');
    await expectView(tab, 'Play');
    assert.match(tab.page.url(), /#\/game\//);
  }
  await tab.button('Learn').click();
  await tab.call('suggest-move', { moves: [{ move: 'e4', reason: 'Takes the centre' }] });
  await tab.expectText('Takes the centre');
});

it("leaves no board under a missing game's address", async (test) => {
  const local = await openTab(test);
  const address = local.page.url();
  await goTo(local, '#/game/nosuchgame');
  await eventually(() => assert.equal(local.page.url(), address));

  const relay = await startRelay(test);
  const tab = await openTab(test, { url: `${relay.url}/#/game/${(await relay.createGame()).id}` });
  await goTo(tab, '#/game/nosuchgame');
  await tab.expectText('Start a game');
  assert.equal(await tab.square('a1').count(), 0);
});

it('stops asking for a missing arena', async (test) => {
  const relay = await startRelay(test);
  const tab = await openTab(test, { url: relay.url });
  await tab.page.clock.install();
  await tab.page.evaluate(() => {
    const { fetch } = window;
    window.requests = 0;
    window.fetch = (path, options) => {
      if (path.includes('nosucharena')) window.requests++;
      return fetch(path, options);
    };
  });
  await goTo(tab, '#/arena/nosucharena');
  await tab.page.getByText(/no .*arena/i).waitFor();
  await tab.page.clock.runFor(10_000);
  assert.equal(await tab.page.evaluate(() => window.requests), 1);
  await tab.page.getByRole('link', { name: 'Go to the lobby' }).click();
  await tab.expectText('Start a game');
});

it("takes as long a learner's name as the field allows", async (test) => {
  const tab = await openTab(test);
  await tab.button('Learn').click();
  await tab.page.getByRole('button', { name: /^Learner: \w/ }).click();
  await tab.page.getByLabel("New learner's name").pressSequentially('n'.repeat(64));
  await tab.button('Add').click();
  await tab.page.getByLabel(`Learner: ${'n'.repeat(60)}`).waitFor();
});

it("dates a game by the player's calendar, in both hosts", async (test) => {
  // At any time of day, one of these two has another date than UTC.
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const today = () => new Date().toLocaleDateString('sv', { timeZone }).replaceAll('-', '.');
    const began = today();
    const expectToday = (pgn) =>
      assert.ok([began, today()].includes(/\[Date "(.*)"/.exec(pgn)[1]), pgn);
    const local = await openTab(test, { timezoneId: timeZone });
    expectToday(await local.download('Download PGN'));

    const near = await startRelay(test, { env: { TZ: timeZone } });
    expectToday((await (await near.createGame()).get('/pgn')).body.toString());

    const far = await startRelay(test, { env: { TZ: 'UTC' } });
    const url = `${far.url}/#/game/${(await far.createGame()).id}`;
    expectToday(
      await (await openTab(test, { url, timezoneId: timeZone })).download('Download PGN'),
    );
  }
});

it('follows each kind of address, and goes back from a game to the lobby', async (test) => {
  const relay = await startRelay(test);
  const { id } = await relay.createGame();
  const tab = await openTab(test, { url: `${relay.url}/#/no/such/place` });
  await tab.page.locator('rk-lobby .title').click();
  await eventually(() => assert.equal(tab.page.url(), `${relay.url}/#/game/${id}`));
  await tab.page.goBack();
  await tab.expectText('Start a game');
  for (const [hash, view] of [
    ['#/learn', 'Learn'],
    ['#/analysis', 'Analysis'],
    [`#/game/${id}`, 'Play'],
  ]) {
    await goTo(tab, hash);
    await expectView(tab, view);
  }
  await tab.square('a1').waitFor();
});

it("puts the board's own address back after a damaged link to Analysis", async (test) => {
  const tab = await openTab(test);
  await tab.button('Analysis').click();
  await eventually(() => assert.match(tab.page.url(), /#\/analysis\/./));
  const address = tab.page.url();
  await goTo(tab, '#/analysis/damaged');
  await tab.expectText('The game in this link is damaged');
  await eventually(() => assert.equal(tab.page.url(), address));
});
