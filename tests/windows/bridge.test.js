// A bridged command under cmd.exe.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { bridge } from '../support/bridge.js';
import { eventually } from '../support/waiting.js';

it('plays a game to its end with a command whose lines end in CRLF', async (test) => {
  const { game, exit } = await bridge(
    test,
    'if exist begun (echo MOVE: g4) else (echo.> begun& echo MOVE: f3)',
  );
  for (const move of ['e5', 'Qh4#']) {
    await game.get('/wait?side=black');
    await game.play(move);
  }
  const { status, stdout } = await exit;
  assert.equal(status, 0);
  assert.match(stdout, /GAME OVER: 0-1/);
});

it('hands over the prompt and the picture, but no key, and no text from the game in its line', async (test) => {
  const hostile = '"& echo.> hit &" %PATH% Łódź';
  const { game, read, has } = await bridge(
    test,
    'copy "{prompt_file}" file & copy /b {image} image & set > env & echo MOVE: e4',
    {
      env: { ANTHROPIC_API_KEY: 'made-up-1', OPENAI_API_KEY: 'made-up-2', MINE: 'is-kept' },
      black: { kind: 'agent', name: hostile },
      args: ['--pass-env', 'OPENAI_API_KEY'],
    },
  );
  await game.get('/wait?side=black');
  const prompt = Buffer.from(read('file'), 'latin1').toString();
  assert.ok(prompt.includes(JSON.stringify(hostile)), prompt);
  assert.ok(!has('hit'));
  assert.equal(read('image'), (await game.get('/board.png?ply=0')).body.toString('latin1'));
  assert.deepEqual(
    read('env')
      .match(/made-up-\d|is-kept/g)
      .toSorted(),
    ['is-kept', 'made-up-2'],
  );
});

it('says why an answer failed, and resigns after the last attempt', async (test) => {
  const { exit } = await bridge(test, 'echo e4& exit 3', { args: ['--max-attempts', '2'] });
  assert.match((await exit).stdout, /Attempt 2 of 2: .*status 3.*resigns/s);
});

it('ends a command that overruns, with all that it has started', async (test) => {
  const { exit, read } = await bridge(test, 'cmd /c "for /l %i in (1,0,2) do @echo.>> count"', {
    args: ['--turn-timeout', '2', '--max-attempts', '1'],
  });
  assert.match((await exit).stdout, /took over 2 s.*GAME OVER: 0-1/s);
  await eventually(async () => {
    const before = read('count');
    await sleep(500);
    assert.equal(read('count').length, before.length);
  });
});

it('resigns nothing when its command is mistyped', async (test) => {
  const { exit, game } = await bridge(test, 'no-such-agent');
  assert.match((await exit).stderr, /Error: The shell could not run/);
  assert.equal((await game.state()).status, 'active');
});
