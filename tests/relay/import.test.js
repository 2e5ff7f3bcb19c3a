import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition, walk } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { PUZZLES, puzzleCsv, REPERTOIRE } from '../support/material.js';
import { DATA, fromRoot, needsData, START } from '../support/project.js';
import { rookery, scratchFolder } from '../support/relay.js';

/** A database of its own, with the commands that use it. */
function shelf() {
  const folder = scratchFolder();
  const command = (args, input) => rookery([...args, '--db', 'study.db'], { folder, input });
  return {
    folder,
    command,
    async import(content, ...flags) {
      const { stdout, stderr } = await command(['import', '-', '--json', ...flags], content);
      return stdout ? JSON.parse(stdout) : stderr;
    },
    call: async (tool, input) =>
      JSON.parse((await command(['call', tool, JSON.stringify(input)])).stdout),
    export: async () => JSON.parse((await command(['export'])).stdout),
  };
}

const counts = ({ added, known, rejected }) => [added, known, rejected];
const table = (rows, delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\r\n');
const quoted = (rows) => rows.map((row) => row.map((cell) => `"${cell}"`));

it('reads a table as a spreadsheet saves it, and as it reads a clean one', async () => {
  const rows = puzzleCsv()
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const [header, ...body] = rows;
  const saved = {
    clean: table(rows),
    semicolons: `sep=;\r\n${table(rows, ';')}`,
    exponents: table(rows, ';').replace('2100', '2.1E+03').replace('1450', '1,45E+03'),
    bom: `\ufeff${table(rows)}`,
    utf16: Buffer.from(`\ufeff${table(rows, '\t')}`, 'utf16le'),
    quoted: table(quoted(rows)),
    oneCellARow: table(quoted(rows.map((row) => [row.join()]))),
    reordered: table(rows.map((row) => [...row].reverse())),
    headings: table([
      header.map((name) => ` ${name.replace('Id', ' ID').toUpperCase()} `),
      ...body,
    ]),
    titled: table([['My puzzles', '', ''], [], header, ['', '', ''], ...body, []]),
    headless: table(body),
    joined: table([header, body[0], header, ...body.slice(1)]),
    thousands: table(rows, ';').replace(';1450;', ';1.450;').replace(';700;', ';700,00;'),
  };
  const expected = PUZZLES.map(([id, fen, moves, rating, themes]) => {
    return { type: 'puzzle', id, fen, moves, source: 'Club', rating, themes, url: '' };
  }).sort((a, b) => a.id.localeCompare(b.id));
  for (const [name, content] of Object.entries(saved)) {
    const study = shelf();
    const report = await study.import(content, '--source', 'Club');
    assert.deepEqual([report.kind, ...counts(report)], ['puzzles', 3, 0, 0], name);
    assert.deepEqual((await study.export()).records, expected, name);
  }
});

it('names each bad row, keeps the rest, and adds nothing the second time', async () => {
  const study = shelf();
  const [[, fen, moves]] = PUZZLES;
  const content = puzzleCsv([
    ['illegal', fen, 'b7b6 d1h8', 900, ''],
    ...PUZZLES,
    ['"quote', fen, moves, 'high', ''],
    ['short', fen, '', 900, ''],
    ['mate1', fen, 'b7b5 e1e8', 900, 'namesake'],
  ]);
  const first = await study.import(content);
  assert.deepEqual(counts(first), [4, 0, 3]);
  assert.match(
    first.problems.join('\n'),
    /^Line 2: .*d1h8.*\nLine 6: rating .*"high".*\nLine 7: A puzzle needs/,
  );
  const second = await study.import(content);
  assert.deepEqual([counts(second), second.coverage], [[0, 4, 3], first.coverage]);
  assert.deepEqual(first.coverage.at(-1), {
    source: 'standard input',
    kind: 'puzzles',
    learner: null,
    records: 4,
    positions: 4,
  });
});

it('says what is wrong with a file that it cannot read', async () => {
  const study = shelf();
  for (const [content, cause, ...flags] of [
    ['', /empty/],
    ['Dear club,\nsee you on Friday.\n', /Nothing in this was recognised/],
    [
      puzzleCsv(),
      /kind is given as plans, but the columns are those of puzzles/,
      '--kind',
      'plans',
    ],
    ['{"format":"rookery-study","version":2,"records":[]}', /newer version/],
  ])
    assert.match(await study.import(content, ...flags), cause);
  const missing = await study.command(['import', 'absent.csv']);
  assert.deepEqual([missing.status, /absent\.csv/.test(missing.stderr)], [1, true]);
});

it('finds imported names, plans and statistics by any order of moves', async () => {
  const study = shelf();
  await study.import('eco\tname\tpgn\nA00\tClub Attack\t1. a3 h6 2. h3 a6\n', '--source', 'Club');
  const plan = { moves: '1. a3 a6 2. h3 h6', plans: ['Wait.'], pawn_breaks: 'b4|g4', version: 2 };
  await study.import(JSON.stringify(plan, null, 2), '--source', 'Coach');
  await study.import(
    'Moves;White wins;Draws;Black wins;Population;Date\nh3 h6 a3 a6;"1,204";7;9;Club blitz;2025-03',
    '--source',
    'Ladder',
  );
  const found = await study.call('find_opening', { moves: ['h3', 'a6', 'a3', 'h6'] });
  assert.deepEqual([found.eco, found.name, found.isExact], ['A00', 'Club Attack', true]);
  const [{ plans, pawnBreaks, source, version, note }] = found.plans;
  assert.deepEqual([plans, pawnBreaks, source, version], [['Wait.'], ['b4', 'g4'], 'Coach', '2']);
  assert.match(note, /Advice/);
  assert.deepEqual(found.statistics, [
    {
      source: 'Ladder',
      white: 1204,
      draws: 7,
      black: 9,
      population: 'Club blitz',
      date: '2025-03',
    },
  ]);
  const { continuations } = await study.call('find_opening', { moves: ['a3', 'h6', 'h3'] });
  assert.deepEqual(
    continuations.map(({ san, name, sources }) => [san, name, sources]),
    [['a6', 'Club Attack', ['Club']]],
  );
  const { matches } = await study.call('find_opening', { query: 'club a00' });
  assert.deepEqual(matches[0].san, ['a3', 'h6', 'h3', 'a6']);
});

it("keeps every variation of Lichess's studies", needsData, async () => {
  const study = shelf();
  for (const name of readdirSync(`${DATA}/pgn/studies`)) {
    const text = readFileSync(`${DATA}/pgn/studies/${name}`, 'utf8');
    const [moves, positions] = [new Set(), new Set()];
    for (const game of parsePgn(text)) {
      walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
        const move = parseSan(position, san);
        const place = makeFen(position.toSetup(), { epd: true });
        moves.add(place + JSON.stringify(move));
        positions.add(place);
        position.play(move);
      });
    }
    const { added, rejected, exercises, coverage } = await study.import(text, '--source', name);
    const covered = coverage.find(({ source, kind }) => source === name && kind === 'study');
    const setUp = parsePgn(text).filter(({ headers }) => headers.has('FEN')).length;
    assert.deepEqual(
      [covered?.records ?? 0, covered?.positions ?? 0, exercises, rejected],
      [moves.size, positions.size, setUp, 0],
      name,
    );
    assert.ok(added > moves.size, name);
  }
});

it("picks from Lichess's puzzles by theme and rating", needsData, async () => {
  const study = shelf();
  const file = `${DATA}/puzzles/lichess_puzzles.csv`;
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, 7001);
  const rows = new Map(lines.slice(1).map((line) => [line.split(',')[0], line.split(',')]));
  assert.deepEqual(counts(await study.import(lines.join('\n'))), [rows.size, 0, 0]);
  for (const [theme, least] of [
    ['deflection', 1210],
    ['Quiet move', 2250],
  ]) {
    const wish = { theme, min_rating: least, max_rating: least + 120 };
    const { id, rating } = await study.call('start_exercise', wish);
    const row = rows.get(id.replace('puzzle:', ''));
    assert.ok(Number(row[3]) === rating && rating >= least && rating <= least + 120);
    assert.match(row[7], new RegExp(theme.replace(' ', ''), 'i'));
  }
  assert.equal((await study.export()).records.length, rows.size);
});

it('carries everything to another database, where the later history holds', async () => {
  const [home, club] = [shelf(), shelf()];
  await home.import(puzzleCsv());
  await home.import(REPERTOIRE, '--side', 'white', '--learner', 'Ada');
  await home.call('start_exercise', { id: 'fork1', learner: 'Ada' });
  await home.call('submit_answer', { move: 'Nc7+', learner: 'ada' });
  await home.call('get_hint', { learner: 'Ada' });
  const earlier = await home.export();
  await home.call('update_learner', { learner: 'Ada', style: 'direct' });
  await home.call('start_exercise', { kind: 'drill', learner: 'Ada' });
  await home.call('submit_answer', { move: 'd4', learner: 'Ada' });
  const later = await home.export();

  const report = await club.import(JSON.stringify(later, null, 1));
  assert.deepEqual([report.kind, ...counts(report)], ['backup', later.records.length, 0, 0]);
  assert.deepEqual(counts(await club.import(JSON.stringify(earlier))), [
    0,
    earlier.records.length,
    0,
  ]);
  assert.deepEqual(await club.export(), later);
  assert.deepEqual(report.coverage, (await home.call('import_material', {})).coverage);
  assert.equal(
    (
      await club.call('start_exercise', {
        min_rating: 2100,
        max_rating: 2100,
        theme: 'hangingPiece',
      })
    ).id,
    'puzzle:take1',
  );

  const text = (await home.command(['export'])).stdout;
  writeFileSync(join(club.folder, 'cut.json'), text.slice(0, text.lastIndexOf('"type"')));
  const cut = await club.command(['import', 'cut.json']);
  assert.match(
    cut.stderr + cut.stdout,
    new RegExp(`ends before.* ${later.records.length - 1} known`, 's'),
  );
});

it('opens an export of version 1 whole', async () => {
  const study = shelf();
  const text = readFileSync(fromRoot('tests/support/study.version-1.json'), 'utf8');
  const { records } = JSON.parse(text);
  assert.deepEqual(counts(await study.import(text)), [records.length, 0, 0]);
  assert.deepEqual((await study.export()).records, records);
  assert.equal(new Set(records.map(({ type }) => type)).size, 9);
});

it('keeps two puzzles of one id apart, even from the starting position', async () => {
  const { import: add, export: save } = shelf();
  const csv = (moves) => `PuzzleId,FEN,Moves\n1,${START},${moves}\n`;
  await add(csv('f2f3 e7e5 g2g4 d8h4'));
  assert.deepEqual(counts(await add(csv('g2g4 e7e5 f2f3 d8h4'))), [1, 0, 0]);
  assert.deepEqual(counts(await shelf().import(JSON.stringify(await save()))), [2, 0, 0]);
});

it('reviews a card that was imported with the largest count', async () => {
  const { import: add, call } = shelf();
  await add(puzzleCsv());
  const card = { type: 'card', learner: 'Ada', item: 'puzzle:fork1', kind: 'puzzle', reviews: 1e9 };
  await add(JSON.stringify([{ ...card, stability: 1, difficulty: 5 }]));
  const { exerciseId } = await call('start_exercise', { learner: 'Ada', id: card.item });
  await call('submit_answer', { exerciseId, move: 'Nc7+' });
  assert.match((await call('submit_answer', { exerciseId, move: 'Nxa8' })).nextReview, /^\d{4}-/);
});

it('refuses an exercise whose answer would make its game too long', async () => {
  const moves = [...Array(1499).fill(['Nf3', 'Nf6', 'Ng1', 'Ng8']).flat(), 'e4', 'e5', 'd4', 'd5'];
  const lesson = { type: 'lesson', id: 'lesson:long', kind: 'lesson', learner: 'Ada', asked: 1 };
  const record = { ...lesson, moves: moves.join(' '), solution: 'exd5' };
  assert.match((await shelf().import(JSON.stringify([record]))).problems[0], /at most 6000 plies/);
});
