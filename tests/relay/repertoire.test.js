import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { needsData } from '../support/project.js';
import { rookery, scratchFolder } from '../support/relay.js';
import { fault, mainMoves, placeOf } from '../support/training.js';
import { TOMORROW, tutor } from '../support/tutor.js';

const NAJDORF = 'e4 c5 Nf3 d6 d4 cxd4 Nxd4'.split(' ');
const words = (text) => text.split(' ');

async function blackRepertoire(test) {
  const content = fault('black-repertoire.pgn');
  const { call, relay } = await tutor(test);
  const report = await call('import_material', { content, kind: 'repertoire', source: 'Mine' });
  const answers = mainMoves(content);
  const playOut = async (started) => {
    let drill = started;
    while (drill.state === 'open')
      drill = await call('submit_answer', { move: answers.get(placeOf(drill.fen)) });
    return drill;
  };
  const drill = async (wish) => playOut(await call('start_exercise', { kind: 'drill', ...wish }));
  return { call, relay, content, report, playOut, drill };
}

it('drills whole lines, each once before any comes again', needsData, async (test) => {
  const { call, report, drill } = await blackRepertoire(test);
  assert.deepEqual([report.rejected, report.problems, report.warnings], [0, [], undefined]);
  const { chapters, positions } = await call('get_repertoire', { moves: [] });
  assert.deepEqual(chapters.map(Object.values), [
    ['black', 'Najdorf', 'Mine', 8],
    ['black', 'Nimzo', 'Mine', 4],
  ]);
  const lines = [];
  for (const _ of [1, 2, 3, 4]) {
    const { title, played, independent } = await drill();
    lines.push(`${title}: ${played.join(' ')}`);
    assert.ok(independent);
  }
  assert.deepEqual(lines.sort(), [
    'Najdorf: c5 Nc3 d6',
    'Najdorf: c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6',
    'Najdorf: c5 c3 Nf6 e5 Nd5',
    'Nimzo: Nf6 c4 e6 Nc3 Bb4 e3 O-O',
  ]);
  const { days, reviews } = await call('get_progress');
  assert.deepEqual(
    [days[0].attempts, days[0].independent, reviews.length],
    [12, 12, positions.black],
  );
  assert.ok(reviews.some(({ title }) => title === 'Najdorf, after 4. Nxd4'));
  assert.equal((await drill({ chapter: 'nimzo' })).title, 'Nimzo');
  assert.match((await call('start_exercise', { chapter: 'Dutch' })).message, /no chapter "Dutch"/);
});

it('teaches the main move, and gives no later answer away', needsData, async (test) => {
  const { call } = await blackRepertoire(test);
  await call('start_exercise', { kind: 'drill', moves: NAJDORF });
  assert.equal((await call('submit_answer', { move: 'e5' })).verdict, 'wrong');
  const hints = [];
  for (const _ of [1, 2, 3, 4]) hints.push(await call('get_hint'));
  assert.deepEqual([hints[2].move, hints[3].line], ['Nf6', ['Nf6']]);
  const right = await call('submit_answer', { move: 'Nf6' });
  assert.equal(right.text, 'Nf6 is right. White answers Nc3.');
  assert.doesNotMatch(JSON.stringify([hints, right]), /dubious|\ba6\b/);
  assert.match((await call('submit_answer', { move: 'a6' })).text, /Your note: “Najdorf”/);
  const { text, arrows } = await call('tutor_turn');
  assert.deepEqual([/^a6 is/.test(text), /best move|prefers/.test(text)], [true, false], text);
  assert.deepEqual(
    arrows.map(({ san }) => san),
    ['a6'],
  );
});

it(
  'goes on after a miss, which counts once and comes back the next day',
  needsData,
  async (test) => {
    const { call, playOut, drill } = await blackRepertoire(test);
    await call('start_exercise', { chapter: 'Nimzo' });
    assert.equal((await playOut(await call('submit_answer', { move: 'd5' }))).independent, false);
    for (const _ of [1, 2, 3]) assert.equal((await drill()).title, 'Najdorf');
    assert.equal((await drill({ chapter: 'Nimzo' })).independent, true);
    const [{ attempts, independent }] = (await call('get_progress')).days;
    assert.deepEqual([attempts, independent], [12, 11]);
    await call('update_learner', TOMORROW);
    assert.equal((await call('get_progress')).due.drill, 1);
    assert.equal((await drill({ due: true })).title, 'Nimzo');
    assert.equal((await call('get_progress')).due.total, 0);
  },
);

it('names a sound move that earns no praise, when it explains or reviews it', async (test) => {
  const { call } = await tutor(test);
  const moves = words('e4 e5 Qh5 Nc6 Bc4 g6');
  await call('edit_repertoire', { side: 'black', moves });
  await call('start_exercise', { kind: 'drill', moves: moves.slice(0, -1) });
  await call('submit_answer', { move: 'g6' });
  assert.match((await call('tutor_turn')).text, /^g6 is sound\. /);
  assert.match((await call('tutor_turn', { moves, intent: 'review' })).text, /^g6 is /);
});

it("chooses the opponent's replies as people do", async (test) => {
  const { call } = await tutor(test);
  const replies = [];
  for (let number = 0; number < 30; number++) {
    const learner = `Learner ${number}`;
    await call('import_material', {
      content: '1. e4 a5 (1... e5 2. Nf3) 2. d4 *',
      side: 'white',
      learner,
    });
    await call('start_exercise', { kind: 'drill', learner });
    replies.push((await call('submit_answer', { move: 'e4', learner })).opponentMove);
  }

  assert.ok(replies.filter((reply) => reply === 'e5').length >= 25, replies.join());
});

it("takes any prepared move, and reaches a line that hangs on the learner's second one", async (test) => {
  const { call } = await tutor(test);
  await call('import_material', { content: '1. e4 (1. d4 d5 2. c4) e5 2. Nf3 *', side: 'white' });
  await call('start_exercise', { kind: 'drill' });
  assert.equal((await call('submit_answer', { move: 'd4' })).opponentMove, 'd5');
  assert.equal((await call('submit_answer', { move: 'c4' })).state, 'done');
  assert.equal((await call('start_exercise', { kind: 'drill' })).opponentMove, 'e5');
});

it('replaces an edited study, and keeps the schedule of what stays', needsData, async (test) => {
  const { call, content, drill } = await blackRepertoire(test);
  for (const _ of [1, 2, 3, 4]) await drill();
  const before = (await call('get_progress')).reviews;
  const edited = content.replace(/\(2\. c3 .*?\) /, '').replace('The Sicilian.', 'Ours');
  const again = (text, more) =>
    call('import_material', { content: text, kind: 'repertoire', source: 'Mine', ...more });
  assert.equal((await again(edited, { replace: false })).removed, undefined);
  assert.match(
    (await again(edited.replace('Bb4', 'Bb5'))).warnings[0],
    /no earlier move was removed/,
  );
  const { added, removed, coverage } = await again(edited);
  assert.deepEqual([added, removed], [0, 4]);
  const { records, positions } = coverage.find(({ source }) => source === 'Mine');
  assert.deepEqual([records, positions], [20, 18]);
  const movesAfter = async (line) => (await call('get_repertoire', { moves: words(line) })).moves;
  assert.deepEqual(
    (await movesAfter('e4 c5')).map(({ san }) => san),
    ['Nf3', 'Nc3'],
  );
  assert.equal((await movesAfter('e4'))[0].comment, 'Ours');
  assert.deepEqual(
    (await call('get_progress')).reviews,
    before.filter(({ title }) => !/2\. c3|3\. e5/.test(title)),
  );
});

it("replaces a study's moves in the explorer, and no other source's", async (test) => {
  const { call } = await tutor(test);
  await call('import_material', { content: '1. a3 h6 (1... h5) *', source: 'One' });
  await call('import_material', { content: '1. a3 h5 *', source: 'Other' });
  assert.equal(
    (await call('import_material', { content: '1. a3 h6 *', source: 'One' })).removed,
    1,
  );
  const { continuations } = await call('find_opening', { moves: ['a3'] });
  assert.deepEqual(continuations.find(({ san }) => san === 'h5').sources, ['Other']);
});

it('adds up the texts that have no name, and the files that share one', async () => {
  const folder = scratchFolder();
  const run = async (args, input) =>
    (await rookery([...args, '--db', 'study.db'], { folder, input })).stdout;
  for (const move of ['e4', 'd4', 'c4']) writeFileSync(join(folder, `${move}.pgn`), `1. ${move} *`);
  const asWhite = ['--side', 'white'];
  await run(['import', 'e4.pgn', 'd4.pgn', '--source', 'Mine', ...asWhite]);
  await run(['import', 'c4.pgn', '--source', 'Mine', '--add', ...asWhite]);
  for (const move of ['b3', 'g3']) await run(['import', '-', ...asWhite], `1. ${move} *`);
  assert.equal(JSON.parse(await run(['call', 'get_repertoire', '{}'])).moves.length, 5);
  assert.match(await run(['import', 'c4.pgn', '--source', 'Mine', ...asWhite]), /removed.*: 2\./);
});

it('leaves no review and no drill behind a repertoire that is removed', needsData, async (test) => {
  const { call, relay, drill } = await blackRepertoire(test);
  await drill();
  const { exerciseId } = await call('start_exercise', { kind: 'drill' });
  await call('get_hint');
  const backup = JSON.parse((await rookery(['export', '--db', relay.database])).stdout);
  await call('update_learner', { forget_repertoire: 'Mine' });
  assert.equal((await call('submit_answer', { exerciseId, move: 'a6' })).error, 'not_found');
  backup.records = backup.records.filter(({ type }) => type !== 'move');
  await call('import_material', { content: JSON.stringify(backup) });
  await call('update_learner', TOMORROW);
  const { due, reviews } = await call('get_progress');
  assert.deepEqual([due.total, reviews], [0, []]);
});

it("takes ChessTempo's colour", needsData, async (test) => {
  const { call } = await tutor(test);
  for (const [learner, kind] of [
    ['Ada', 'repertoire'],
    ['Ben', undefined],
  ]) {
    await call('import_material', { content: fault('chesstempo.pgn'), kind, learner });
    assert.deepEqual((await call('get_repertoire', { learner })).positions, { white: 0, black: 5 });
  }
});

it('builds, edits and exports a repertoire', needsData, async (test) => {
  const { call } = await blackRepertoire(test);
  const edit = (line, more) =>
    call('edit_repertoire', { side: 'black', moves: words(line), ...more });
  assert.equal((await edit('c4 e5 Nc3 Nf6', { chapter: 'English', comment: 'Calm' })).added, 4);
  assert.equal((await edit('c4 e6 d4 Nf6', { chapter: 'English' })).added, 3);
  // 1. c4 e6 2. d4 Nf6 still leads to the Nimzo-Indian.
  assert.equal((await edit('d4', { action: 'remove' })).removed, 4);
  assert.equal((await edit('d4', { action: 'remove' })).error, 'not_found');
  assert.equal((await edit('e4 c5 Nc3 d6', { comment: 'Flexible' })).added, 0);

  const { pgn, positions } = await call('get_repertoire', { export: true });
  const prepared = mainMoves(pgn);
  assert.deepEqual([...prepared.values()].filter((san) => /Bb4|Nd5|a6/.test(san)).sort(), [
    'Bb4',
    'Nd5',
    'a6',
  ]);
  assert.match(pgn, /Nf6\s+\{ ?Calm ?\}.*d6\s+\{ ?Flexible ?\}|Flexible.*Calm/s);
  await call('import_material', {
    content: pgn,
    kind: 'repertoire',
    source: 'Copy',
    learner: 'Ada',
  });
  const copy = await call('get_repertoire', { export: true, learner: 'Ada' });
  assert.deepEqual([copy.positions, mainMoves(copy.pgn)], [positions, prepared]);
});

it('warns of a prepared move that loses, but not of a gambit, and finds the gaps', async (test) => {
  const { call } = await tutor(test);
  const content = '1. e4 e5 2. Nf3 (2. Qh5 Nc6 3. Bc4 Nf6) Nc6 3. Bc4 Bc5 4. b4 Bxb4 *';
  const { warnings } = await call('import_material', { content, side: 'black' });
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /loses, in .* 3\. Bc4 Nf6\. .*Qxf7#/);
  const gambit = await call('edit_repertoire', {
    side: 'white',
    moves: words('e4 e5 f4 exf4 Nf3'),
  });
  const blunder = await call('edit_repertoire', {
    side: 'white',
    moves: words('e4 e5 Nf3 Nc6 Ng5'),
  });
  assert.deepEqual(
    [gambit.losingMoves, blunder.losingMoves.map(({ move }) => move)],
    [[], ['3. Ng5']],
  );

  const { losingMoves, unchecked, gaps } = await call('check_repertoire', { side: 'black' });
  assert.deepEqual([losingMoves.map(({ move }) => move), unchecked], [['3... Nf6'], 0]);
  assert.equal(gaps[0].move, '1. d4');
  assert.ok(gaps.some(({ moves }) => moves.join(' ') === 'e4 e5 Nf3 Nc6 Bb5'));
  assert.ok(gaps.every(({ move }) => !['1. e4', '2. Nf3', '3. Bc4'].includes(move)));
  await call('start_exercise', { kind: 'drill', moves: words('e4 e5 Qh5 Nc6 Bc4') });
  assert.match((await call('submit_answer', { move: 'Nf6' })).text, /look at it again: .*Qxf7#/);
});

it("tells only of the user's side where a game left the repertoire", async (test) => {
  const { call } = await tutor(test);
  await call('import_material', { content: '1. e4 c5 *', side: 'black' });
  const pgn = '[White "Ada"]\n[Black "Ben"]\n\n1. e4 e6 2. d4 d5 *';
  const left = async (more) =>
    (await call('review_game', { pgn, profile: 'instant', ...more })).repertoire?.[0].san;
  assert.deepEqual(
    [await left({ side: 'white' }), await left({ player: 'ada' })],
    [undefined, undefined],
  );
  assert.equal(await left({ side: 'black' }), 'e6');
  await call('import_games', { pgn, player: 'Ada' });
  assert.equal(await left(), undefined);
});
