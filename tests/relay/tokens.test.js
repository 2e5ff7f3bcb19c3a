// What the tools' answers cost a model to read.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { getEncoding } from 'js-tiktoken';
import { overHttp } from '../support/mcp.js';
import { DATA, needsData } from '../support/project.js';
import { startRelay } from '../support/relay.js';

const encoding = getEncoding('o200k_base');
const tokensIn = (text) => encoding.encode(text).length;
const TRAP = 'e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5'.split(' ');

it(
  "gives a club player's game in 1,200 tokens, with its worst errors, and any move on request",
  needsData,
  async (test) => {
    const games = readFileSync(`${DATA}/human/one_player.pgn`, 'utf8').split(/\n(?=\[Event )/, 12);
    const relay = await startRelay(test);
    const agent = await overHttp(test, 'modern', relay, '?tools=analysis');
    const review = (input) =>
      agent.say('review_game', { profile: 'instant', timeout_seconds: 300, ...input });
    const sizes = [];
    for (const pgn of games) {
      const summary = await review({ pgn });
      sizes.push(tokensIn(summary));
      const { moves: told, moreErrors = [] } = JSON.parse(summary);
      const { moves } = JSON.parse(await review({ pgn, detail: 'full' }));
      const named = [...told.map(({ ply }) => ply), ...moreErrors];
      for (const { ply, classification, refutationPvSan } of moves) {
        if (classification !== 'blunder') continue;
        assert.ok(named.includes(ply));
        assert.deepEqual(
          JSON.parse(await review({ pgn, ply })).moves.map((move) => move.refutationPvSan),
          [refutationPvSan],
        );
      }
    }
    sizes.push(tokensIn(await review({ pgn: games.join('\n') })));
    test.diagnostic(`${sizes} tokens`);
    assert.ok(Math.max(...sizes) <= 1200, `${sizes}`);
    assert.match(
      (await agent.call('review_game', { pgn: '1. e4 e5', ply: 3 })).text,
      /that game has 2/,
    );
  },
);

it('leaves out what a model seldom needs, unless it is asked for', async (test) => {
  const relay = await startRelay(test);
  const agent = await overHttp(test, 'modern', relay, '?tools=all');
  const program = await overHttp(test, 'modern', relay, '?tools=all&detail=full');
  const extras = /"(from|digest|speech)"/;
  for (const [tool, input, most] of [
    ['tutor_turn', { moves: TRAP, intent: 'review' }, 220],
    ['evaluate_move', { moves: TRAP }, 400],
    ['analyze_position', { moves: TRAP, profile: 'instant' }, 420],
  ]) {
    const short = await agent.say(tool, input);
    test.diagnostic(`${tool}: ${tokensIn(short)} tokens`);
    assert.ok(tokensIn(short) <= most && !extras.test(short), short);
    const full = await agent.say(tool, { ...input, detail: 'full' });
    assert.ok(extras.test(full) && !full.includes('warnings'));
    assert.match(await program.say(tool, input), extras);
    assert.match(JSON.stringify((await relay.post(`/api/tools/${tool}`, input)).body), extras);
  }
});

it('lists the default tools in 1,500 tokens, and says how to get the others', async (test) => {
  const relay = await startRelay(test);
  const agent = await overHttp(test, 'legacy', relay);
  const listed = tokensIn(JSON.stringify((await agent.client.listTools()).tools));
  test.diagnostic(`${listed} tokens`);
  assert.ok(listed <= 1500, `${listed} tokens`);
  await assert.rejects(agent.call('review_game'), /\?tools=play,analysis.*--tools play,analysis/);
  await assert.rejects(agent.call('no_such_tool'), /There is no tool "no_such_tool" here\.$/);

  const game = await relay.createGame();
  await game.play('e4', 'd5', 'exd5');
  const seat = { seat_token: game.tokens.black };
  assert.match(await agent.say('wait_for_turn', seat), /Material: White is ahead by 1/);
  assert.match(await agent.say('wait_for_turn', { ...seat, detail: 'brief' }), /^material: -1$/m);
  assert.match(
    await agent.say('resign', seat),
    /GAME OVER.*review_game is in the tool set analysis/s,
  );
});
