import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';
import { ROOKERY } from '../support/project.js';

function call(args, input = '') {
  const { status, stdout, stderr } = spawnSync(ROOKERY, ['call', ...args], {
    input,
    encoding: 'utf8',
  });
  return {
    status,
    stderr,
    answers: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

it('prints one call as one line', () => {
  const { status, answers } = call(['inspect_position', '{"moves":["f3","e5","g4","Qh4"]}']);
  assert.deepEqual(
    [status, answers.length, answers[0].result, answers[0].termination],
    [0, 1, '0-1', 'checkmate'],
  );
  assert.equal(call(['chess-get-board-state', '{}']).answers[0].legalMoves.length, 20);
});

it('prints a failure as data too, and exits with 1', () => {
  const { status, stderr, answers } = call(['castle', '{}']);
  assert.deepEqual([status, answers[0].error], [1, 'not_found']);
  assert.match(stderr, /^Error: There is no tool "castle"\. The tools are .*parse_game/);
});

it('answers each line of its input, whatever the line before held', () => {
  const { answers } = call(
    ['inspect_position'],
    '\ufeff{"moves":["e4"]}\r\n{oops\r\r[]\n{"fen":"\\ud800"}\n{}',
  );
  assert.deepEqual(
    answers.map(({ turn, error }) => turn ?? error),
    ['b', 'bad_request', 'bad_request', 'bad_request', 'w'],
  );
});

it('plays the engine when each line names its tool', () => {
  const script = [
    'chess-new-game {"opponent":"engine","agentColor":"w","level":1}',
    'chess-make-move {"move":"e4","wait":true}',
    'chess-get-pgn',
  ];
  const [, { reply }, { pgn }] = call([], Buffer.from(script.join('\r\n'), 'utf16le')).answers;
  assert.ok(pgn.endsWith(`\n1. e4 ${reply} *\n`), pgn);
});

it('counts move numbers among the items when it names a bad move', () => {
  const { answers } = call(['inspect_position', '{"moves": ["1.", "e4", "e5", "2.", "Ke3"]}']);
  assert.match(answers[0].message, /item 5 of moves/);
});
