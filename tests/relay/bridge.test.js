import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { it } from 'node:test';
import { bridge } from '../support/bridge.js';
import { FIRST_LEGAL_MOVE } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const isRunning = (id) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${id}`], { encoding: 'utf8' }).stdout.trim());

it('claims a seat and plays it to the end', async (test) => {
  const { game, exit } = await bridge(test, FIRST_LEGAL_MOVE, {
    black: { kind: 'engine', level: 3 },
    claim: [],
    args: ['-n', 'Sed'],
  });
  const { status, stdout } = await exit;
  const { white, resultText } = await game.state();
  assert.deepEqual([status, white.name], [0, 'Sed']);
  assert.ok(stdout.endsWith(`${resultText} ===\n`), stdout);
});

it('hands over the prompt and the picture, but no key, and no text from the game in its line', async (test) => {
  const line = `cat > stdin; cp "{prompt_file}" file; cp '{image}' image; env > env; $(sed -n 's/^To try moves first, run: \\(.*\\) MOVE.*/\\1/p' file) e4 > preview; ${FIRST_LEGAL_MOVE} file`;
  const env = {
    ANTHROPIC_API_KEY: 'made-up-1',
    OPENAI_API_KEY: 'made-up-2',
    CHESS_API_KEY: 'made-up-3',
    MINE: 'kept',
    TMPDIR: '/no such; touch hit',
  };
  const hostile = `$(touch hit) \`touch hit\` '; touch hit; ' {image}`;
  const { game, read, has } = await bridge(test, line, {
    env,
    black: { kind: 'agent', name: hostile },
    args: ['--pass-env', 'OPENAI_API_KEY'],
  });
  await game.get('/wait?side=black');
  assert.equal(read('stdin'), read('file'));
  assert.ok(read('file').includes(hostile) && !has('hit'));
  assert.match(
    read('file'),
    /Legal moves \(20\).*Board image: \S+\.png.*Before each move.*MOVE: <move>/s,
  );
  assert.equal(read('image'), (await game.get('/board.png?ply=0')).body.toString('latin1'));
  assert.match(read('preview'), /^Preview \(nothing was played\): e4/);
  assert.deepEqual(
    read('env')
      .match(/made-up-\d|kept/g)
      .toSorted(),
    ['kept', 'made-up-2'],
  );
  assert.ok(!existsSync(/Board image: (\S+)/.exec(read('file'))[1]));
});

it('says why an answer failed, and resigns after the last attempt', async (test) => {
  const line = 'if [ -e tried ]; then echo e4; exit 3; fi; touch tried; echo "MOVE: e5"';
  const { game, exit, output } = await bridge(test, line, { args: ['--max-attempts', '3'] });
  assert.equal((await exit).status, 0);
  assert.match(
    output.stdout,
    /Attempt 1 of 3: Illegal move e5.*Attempt 3 of 3: .*status 3.*resigns/s,
  );
  assert.equal((await game.state()).termination, 'resignation');

  const learner = await bridge(
    test,
    `grep -q 'Illegal move e5' && echo "**Move:** 1. d4" || echo "MOVE: e5"`,
  );
  await learner.game.get('/wait?side=black');
  assert.deepEqual(await learner.game.sans(), ['d4']);
});

it('ends a command that overruns, with all that it has started', async (test) => {
  const { exit, read } = await bridge(test, 'sleep 600 & echo $! > child; echo e4; wait', {
    args: ['--turn-timeout', '0.5', '--max-attempts', '1'],
  });
  assert.match((await exit).stdout, /took over 0.5 s.*GAME OVER: 0-1/s);
  await eventually(() => assert.ok(!isRunning(Number(read('child')))));
});

it('resigns nothing when it is interrupted, or its command is mistyped', async (test) => {
  const interrupted = await bridge(test, 'echo $$ > child; sleep 600');
  await eventually(() => assert.ok(Number(interrupted.read('child'))));
  interrupted.child.kill('SIGINT');
  const mistyped = await bridge(test, 'no-such-agent');
  for (const [{ exit, game }, message] of [
    [interrupted, /Error: Interrupted/],
    [mistyped, /Error: The shell could not run/],
  ]) {
    assert.match((await exit).stderr, message);
    assert.equal((await game.state()).status, 'active');
  }
  assert.ok(!isRunning(Number(interrupted.read('child'))));
});

it('accepts a draw, and plays on through a restart of the relay', async (test) => {
  const { relay, game, exit } = await bridge(
    test,
    `grep -q "offers a draw" && echo "MOVE: draw" || echo "I like e4."`,
  );
  await game.get('/wait?side=black');
  await relay.crashAndRestart();
  await game.post('/draw', 'black');
  await game.play('e5');
  assert.match((await exit).stdout, /GAME OVER: 1\/2-1\/2/);
});
