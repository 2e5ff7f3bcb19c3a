import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { arena } from '../support/arena.js';
import {
  OPENROUTER_FAULTS,
  startMistral,
  startOllama,
  startOpenRouter,
  THOUGHT,
} from '../support/compatible-servers.js';
import { ROOKERY } from '../support/project.js';
import {
  dataFolder,
  FIRST_LEGAL_MOVE,
  launch,
  rookery,
  scratchFolder,
  startRelay,
} from '../support/relay.js';
import { heldStep, startClaude, startOpenAi } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const KEYS = { ROUTER_KEY: 'made-up-router-key', MISTRAL_KEY: 'made-up-mistral-key' };

/** Short games: with two rooks each, and few plies left until the fifty-move rule. */
const SHORT_OPENING = 'r3k2r/8/8/8/8/8/PP6/1R2K1R1 w - - 92 60';

function fileFor({ ollama, router, mistral }) {
  return `name = "Five providers"
pairs = 1
concurrency = 3
assistance = "legal"
openings = "book.fen"

[[players]]
provider = "claude"
effort = "max"
price = "5/25"

[[players]]
player = "GPT=openai:gpt-5.2:low"

[[players]]
name = "Qwen"
provider = "ollama"
model = "qwen3:8b"
endpoint = "${ollama.url}/v1"
effort = "none"
temperature = 0
picture = false
prompt_file = "prompt.txt"

[[players]]
name = "Routed"
provider = "openrouter"
model = "a/b"
endpoint = "${router.url}/v1"
key_variable = "ROUTER_KEY"

[[players]]
name = "Magistral"
provider = "mistral"
model = "magistral"
endpoint = "${mistral.url}/v1/"
key_variable = "MISTRAL_KEY"
effort = "high"

[[players]]
player = '''Shell=exec:env > seen; ${FIRST_LEGAL_MOVE}'''

[[players]]
player = "random"
`;
}

it('has five providers meet in one arena, which survives a kill and records all', async (test) => {
  const servers = {
    claude: await startClaude(test),
    openAi: await startOpenAi(test),
    ollama: await startOllama(test),
    router: await startOpenRouter(test, KEYS.ROUTER_KEY),
    mistral: await startMistral(test, KEYS.MISTRAL_KEY),
  };
  const { claude, openAi, ollama, router, mistral } = servers;
  const folder = scratchFolder();
  const template = 'You are {side}.\nFEN: {fen}\nChoose from {legal_moves}, as {"move": "…"}.';
  mkdirSync(join(folder, 'study'));
  writeFileSync(join(folder, 'study/arena.toml'), fileFor(servers));
  writeFileSync(join(folder, 'study/book.fen'), SHORT_OPENING);
  writeFileSync(join(folder, 'study/prompt.txt'), `\ufeff${template.replaceAll('\n', '\r\n')}\r\n`);
  const options = { folder, env: { ...claude.env, ...openAi.env, ...KEYS } };
  const args = ['--file', 'study/arena.toml'];

  const estimate = await rookery(['arena', ...args, '--estimate'], { folder });
  assert.match(
    estimate.stdout,
    /\nClaude Opus 5.5 +480 +\d+ +12000000 +3\d\d\.\d\d\n.*probably before its end/s,
  );

  openAi.script.push({ move: 'Ka9' });
  claude.standing = () => ({ fields: { comment: 'There is a white queen on d5.' } });
  mistral.script.push({}, {}, heldStep());
  const first = launch(ROOKERY, ['arena', ...args], options);
  test.after(() => first.child.kill('SIGKILL'));
  await eventually(() => assert.equal(mistral.script.length, 0));
  first.child.kill('SIGKILL');
  await first.exit;

  router.script.push(...OPENROUTER_FAULTS);
  const { status, stderr, report, players } = await arena(
    [...args, '--transcripts', 'a.jsonl'],
    options,
  );
  assert.deepEqual([status, report.gamesEnded, report.gamesToJudge], [0, 42, 0], stderr);
  for (const { name, forfeits, usage, accuracy } of report.standings) {
    assert.deepEqual([forfeits, usage.illegalTries], [0, name === 'GPT' ? 1 : 0], name);
    assert.ok(accuracy > 0 && accuracy <= 100, name);
  }
  const { claimsFalse, claimsChecked, usage } = players['Claude Opus 5.5'];
  assert.deepEqual(
    [claimsFalse, claimsChecked, players.GPT.claimsFalse],
    [usage.replies, usage.replies, 0],
  );
  assert.ok(Math.abs(players.Routed.usage.cost - 0.0021 * players.Routed.usage.replies) < 1e-9);

  const { instructions, ...setup } = players.Qwen.setup;
  assert.deepEqual(setup, {
    ...{ provider: 'ollama', model: 'qwen3:8b', endpoint: `${ollama.url}/v1`, effort: 'none' },
    ...{
      temperature: 0,
      maxTokens: 16_000,
      assistance: 'legal',
      withoutPicture: true,
      prompt: template,
    },
  });
  assert.match(report.versions.join(), /^Rookery [\d.]+ \(engine \w{12}\)$/);
  const [{ body, headers, briefing }] = ollama.requests;
  assert.deepEqual(
    [body.temperature, body.messages[0].content, headers.authorization],
    [0, instructions, undefined],
  );
  assert.match(briefing, /^You are \w+\.\nFEN: .*\nChoose from K[^+#]*, as \{"move": "…"\}\.$/);
  for (const { requests } of Object.values(servers))
    assert.doesNotMatch(
      requests.map((sent) => sent.briefing).join(),
      /Qwen|GPT|Opus|A note|queen on d5/,
    );

  const written = readFileSync(join(folder, 'a.jsonl'), 'utf8');
  const exchanges = written.trim().split('\n').map(JSON.parse);
  const of = (name) => exchanges.filter(({ player }) => player === name);
  for (const { name, usage } of report.standings)
    assert.ok(of(name).filter(({ reply }) => reply).length >= usage.replies, name);
  assert.deepEqual(
    ['Claude Opus 5.5', 'Qwen', 'Routed', 'Magistral'].map(
      (name) => of(name).at(-1).reply.reasoning,
    ),
    ['Private thoughts', undefined, THOUGHT, THOUGHT],
  );
  const illegal = of('GPT').findIndex(({ outcome }) => outcome === 'illegal');
  const [tried, again] = of('GPT').slice(illegal);
  assert.deepEqual([tried.move, again.ply, again.outcome], ['Ka9', tried.ply, 'moved']);
  assert.ok(again.request.prompt.endsWith(tried.feedback));
  assert.ok(of('Magistral').some(({ outcome }) => outcome === 'unanswered'));
  assert.match(
    of('Routed')
      .flatMap(({ faults = [] }) => faults)
      .join(),
    /Rate limited upstream/,
  );

  const database = join(dataFolder(folder), `arenas/${report.id}.db`);
  for (const text of [
    written,
    stderr,
    readFileSync(database, 'latin1'),
    readFileSync(join(folder, 'seen'), 'utf8'),
  ])
    assert.doesNotMatch(text, /made-up/);
  const relay = await startRelay(test, {
    args: ['--db', database],
    env: { CHESS_API_KEY: 'members-key' },
  });
  const open = async (path) => (await fetch(`${relay.url}/api/arenas/${report.id}${path}`)).text();
  assert.doesNotMatch(
    (await open('')) + (await open('/transcripts')),
    /127\.0\.0\.1|Rate limited|ROUTER_KEY/,
  );
});

it("leaves a file's models to its own command, and not to a relay's endpoint", async (test) => {
  const [ollama, openAi] = [await startOllama(test), await startOpenAi(test)];
  ollama.script.push({ status: 402 });
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'a.toml'),
    `players = [{provider = "openai", model = "m", endpoint = "${ollama.url}/v1"}, "random"]`,
  );
  const { report } = await arena(['-f', 'a.toml', '--db', 'a.db'], { folder, env: openAi.env });
  assert.equal(ollama.requests[0].headers.authorization, undefined);
  const relay = await startRelay(test, { args: ['--db', join(folder, 'a.db')], env: openAi.env });
  await eventually(async () =>
    assert.match(
      (await relay.get(`/api/arenas/${report.id}`)).body.problem,
      /Only the rookery arena command/,
    ),
  );
  assert.equal(openAi.requests.length, 0);
});

it('names what is wrong with a file, and where, before anything is asked', async () => {
  const folder = scratchFolder();
  const model = (rest) => `players = ["random", {provider = "mistral", model = "m", ${rest}}]`;
  const cases = [
    ['pairs = ', /a.toml, line 1/],
    ['pears = 3', /"pears", which is none of players, name, format, pairs/],
    ['pairs = 0\nplayers = ["random", "random"]', /pairs \(a.toml\) must be a whole number/],
    ['[players]\nplayer = "random"', /\[\[players\]\]/],
    [model('temprature = 1'), /a.toml, player 2: A player has no "temprature"/],
    [model('effort = "hard"'), /player 2: effort must be one of/],
    [model('key_variable = "sk-made-up"'), /player 2: key_variable must be a name/],
    [model('endpoint = "http://me:made-up@localhost/v1"'), /endpoint must be an address/],
    [model('prompt = "{fen} {pgn}"'), /has \{pgn\}, which is none of/],
    [model('prompt = "Move."'), /shows no position/],
    [model('prompt_file = "none.txt"'), /player 2: Cannot .*none.txt/],
    [model('effort = "low"'), /^Error: MISTRAL_API_KEY is not set/],
    ['players = ["random", {provider = "claude", temperature = 1}]', /takes no temperature/],
    ['players = ["random", {player = "rated:900", effort = "low"}]', /It is no model/],
  ];
  for (const [text, message] of cases) {
    writeFileSync(join(folder, 'a.toml'), text);
    const { status, stderr } = await rookery(['arena', '-f', 'a.toml'], { folder });
    assert.match(stderr, message);
    assert.deepEqual([status, stderr.includes('made-up')], [1, false]);
  }
});
