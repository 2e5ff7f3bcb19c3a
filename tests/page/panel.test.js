import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openContext, serveSite } from '../support/browser.js';
import { openChat } from '../support/chat.js';
import { DIAGONAL_WIN } from '../support/games.js';
import { overHttp, SHOWS_PANELS } from '../support/mcp.js';
import { FOOLS_MATE, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const SETS = '?tools=play,social';
const EMOTIONS = 'neutral happy sad angry surprised nervous confident thinking'.split(' ');

async function play(players, moves) {
  for (const [ply, move] of moves.entries()) {
    const player = players[ply % 2];
    assert.match(await player.say('wait_for_turn'), /YOUR TURN/);
    await player.say('set_emotion', { emotion: EMOTIONS[ply % 8], statement: `<b>${move}</b>` });
    await player.say('make_move', { move });
  }
}

const expectMoves = (chat, moves) =>
  eventually(async () => assert.equal(await chat.moves(), moves.join(' ')));

it('follows two clients through a game of chess and one of Connect Four, faces and all', async (test) => {
  const relay = await startRelay(test);
  const alice = await overHttp(test, 'legacy', relay, SETS, 'alice', SHOWS_PANELS);
  const bob = await overHttp(test, 'modern', relay, SETS, 'bob', SHOWS_PANELS);
  const wish = { opponent: 'agent', my_name: 'Ada', initial_minutes: 30 };
  const first = await openChat(test, alice, 'new_game', wish);
  await first.expectText('Waiting for Black to join.');
  const second = await openChat(test, bob, 'join_game', {}, { hostContext: { theme: 'dark' } });
  await second.expectText('White to move.');
  assert.deepEqual([await first.corner(), await second.corner()], ['a8', 'h1']);

  await play([alice, bob], FOOLS_MATE);
  for (const chat of [first, second]) {
    await expectMoves(chat, FOOLS_MATE);
    await chat.expectText('Black wins by checkmate.');
    await chat.expectFace('White looks sad');
    await chat.expectFace('Black looks angry');
    await chat.expectText('<b>Qh4#</b>');
    const marked = chat.panel.locator('.square.last');
    const squares = await marked.evaluateAll((all) => all.map(({ dataset }) => dataset.square));
    assert.deepEqual(squares.sort(), ['d8', 'h4']);
    assert.match(
      await chat.panel.getByRole('timer', { name: 'White' }).innerText(),
      /^(29:|30:00)/,
    );
    await expectAccessible({ page: chat.page.frames()[1] });
  }
  const widths = await first.panel
    .locator('img.piece')
    .evaluateAll((all) => all.map((img) => img.naturalWidth));
  assert.deepEqual(widths, Array(32).fill(40));

  await alice.say('reset_game', { variant: 'connect4' });
  await bob.say('join_game');
  await alice.say('join_game');
  await play([bob, alice], DIAGONAL_WIN);
  for (const chat of [first, second]) {
    await expectMoves(chat, DIAGONAL_WIN);
    await chat.expectText('Red wins with four in a row.');
    await chat.expectFace('Red looks sad');
    await chat.expectFace('Yellow looks happy');
    const four = chat.panel.locator('.disc.red.four');
    const cells = await four.evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
    assert.deepEqual(cells, ['a1', 'b2', 'c3', 'd4']);
    await expectAccessible({ page: chat.page.frames()[1] });
    assert.ok((await chat.heard()).heights.at(-1) > 400);
  }
});

it('lets the person play their model by clicking, and tells it', async (test) => {
  const relay = await startRelay(test);
  const model = await overHttp(test, 'modern', relay, SETS, undefined, SHOWS_PANELS);
  const fen = '7k/P7/8/8/8/8/7p/K7 w - - 0 1';
  const chat = await openChat(test, model, 'new_game', {
    opponent: 'human',
    my_side: 'black',
    fen,
  });
  const seat_token = /^seat_token: (\S+)$/m.exec(chat.text)[1];
  const waiting = model.say('wait_for_turn', { seat_token });
  await chat.expectText('Your turn.');
  assert.equal(await chat.corner(), 'a8');
  await chat.click('a7', 'a8');
  await chat.panel.getByRole('button', { name: 'rook' }).click();
  assert.match(await waiting, /White played a8=R\+/);
  await eventually(async () =>
    assert.match(
      (await chat.heard()).messages.join(),
      /^I played a8=R\+ for White in game \w+\. Black is to move\.$/,
    ),
  );
  await model.say('make_move', { seat_token, move: 'Kg7' });

  const abilities = { updateModelContext: { text: {} } };
  const later = await openChat(
    test,
    model,
    'show_board',
    { seat_token },
    { abilities, width: 360 },
  );
  await later.click('a8', 'h8');
  await later.expectText('tell it in the chat');
  assert.match((await later.heard()).contexts.join(), /^I played Rh8 /);
  await expectMoves(chat, ['a8=R+', 'Kg7', 'Rh8']);

  await model.say('offer_draw', { seat_token });
  for (const name of ['Accept draw', 'Accept draw?'])
    await chat.panel.getByRole('button', { name, exact: true }).click();
  await eventually(async () =>
    assert.match((await chat.heard()).messages.at(-1), /^I accepted the draw .* Draw by agreement/),
  );
});

it('takes a column from a seat, nothing from a spectator, and outlasts a restart', async (test) => {
  const relay = await startRelay(test);
  const player = await overHttp(test, 'modern', relay, SETS, 'alice', SHOWS_PANELS);
  const chat = await openChat(test, player, 'new_game', { variant: 'connect4', engine_level: 2 });
  const watching = await openChat(
    test,
    await overHttp(test, 'modern', relay, SETS, undefined, SHOWS_PANELS),
    'show_board',
  );
  await watching.expectText('Red to move.');
  assert.equal(await watching.panel.getByRole('button', { name: 'Column' }).count(), 0);
  await relay.crashAndRestart();
  await chat.panel.getByRole('button', { name: 'Column 3: empty' }).click();
  await eventually(async () => assert.match(await watching.moves(), /^3 \d$/));
});

it("takes the host's theme, shows a refusal, and stops when it is torn down", async (test) => {
  const player = await overHttp(
    test,
    'modern',
    await startRelay(test),
    SETS,
    undefined,
    SHOWS_PANELS,
  );
  await (await openChat(test, player, 'show_board', { game_id: 'nope' })).expectText(
    'There is no game "nope".',
  );

  const chat = await openChat(test, player, 'new_game', {}, { hostContext: { theme: 'dark' } });
  const expectBackground = (colour) =>
    eventually(async () => {
      const shown = await chat.panel
        .locator('body')
        .evaluate((body) => getComputedStyle(body).backgroundColor);
      assert.equal(shown, colour);
    });
  await expectBackground('rgb(22, 21, 18)');
  const styles = { variables: { '--color-background-primary': 'rgb(250, 240, 230)' } };
  await chat.page.evaluate((context) => window.bridge.setHostContext(context), {
    theme: 'light',
    styles,
  });
  await expectBackground('rgb(250, 240, 230)');

  await chat.expectText('White to move.');
  await chat.page.evaluate(() => window.bridge.teardownResource({}));
  const before = chat.calls.length;
  await chat.page.waitForTimeout(2500);
  assert.equal(chat.calls.length, before);
});

it('shows a demo without a host', async (test) => {
  const site = await serveSite(test);
  const page = await (await openContext(test)).newPage();
  await page.goto(`${site.url}panel.html?emotion=constructor`);
  await page.getByRole('gridcell', { name: 'b5, white bishop' }).waitFor();
  await page.getByRole('img', { name: 'White looks confident' }).waitFor();
  await page.goto(`${site.url}panel.html?game=connect4&emotion=nervous&blackEmotion=surprised`);
  for (const name of ['Red looks nervous', 'Yellow looks surprised', 'Column 4: red, yellow, red'])
    await page.getByRole('img', { name }).waitFor();
  await expectAccessible({ page });
  assert.deepEqual(
    site.requests.filter(({ name }) => !/^(panel\.html|outside)/.test(name)),
    [],
  );
});
