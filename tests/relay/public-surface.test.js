// Holds this build to what programs may rely on. The snapshot gives each entry its terms:
//
//   move!:string   required      level:number(1..10)   a range, or a list's or a text's length
//   side:string=white|black      moves[].from          a field in a list's items

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import SwaggerParser from '@apidevtools/swagger-parser';
import { overHttp, SHOWS_PANELS } from '../support/mcp.js';
import { fromRoot, openToolbox } from '../support/project.js';
import { rookery, scratchFolder, startRelay } from '../support/relay.js';

const SNAPSHOT = fromRoot('tests/support/public-surface.json');
const UPDATE =
  'ROOKERY_UPDATE_SURFACE=1 node --import tsx --test tests/relay/public-surface.test.js';
const TERM = /^([^!:]+)(!?)(?::([\w|]*)(?:\((.*)\.\.(.*)\))?(?:=(.*))?)?$/;

function termsOf(name, schema, isRequired = false) {
  const least = schema.minimum ?? schema.minItems ?? schema.minLength ?? '';
  const most = schema.maximum ?? schema.maxItems ?? schema.maxLength ?? '';
  const range = `${least}${most}` ? `(${least}..${most})` : '';
  const types = [schema.type ?? []].flat().join('|');
  const values = schema.enum ? `=${schema.enum.join('|')}` : '';
  return [
    `${name}${isRequired ? '!' : ''}:${types}${range}${values}`,
    ...(schema.items ? termsOf(`${name}[]`, schema.items) : []),
    ...fieldsOf(schema, `${name}.`),
  ];
}

function fieldsOf({ properties = {}, required = [], allOf = [] } = {}, prefix = '') {
  return [
    ...Object.entries(properties).flatMap(([name, schema]) =>
      termsOf(prefix + name, schema, required.includes(name)),
    ),
    ...allOf.flatMap((part) => fieldsOf(part, prefix)),
  ];
}

async function readTools(test, relay) {
  const ofRelay = (await relay.get('/api/tools')).body;
  const ofPage = await (await openToolbox(test)).tools;
  const entries = new Map(ofRelay.map((tool) => [`tool ${tool.name}`, fieldsOf(tool.inputSchema)]));
  for (const { name, pageName, sets, inputSchema } of ofPage) {
    assert.deepEqual(fieldsOf(inputSchema), entries.get(`tool ${name}`), `${name} on the page`);
    for (const key of sets.map((set) => `page set ${set}`))
      entries.set(key, [...(entries.get(key) ?? []), pageName]);
  }
  return [...entries];
}

async function readMcp(test, relay) {
  const entries = [];
  for (const set of ['default', 'play', 'social', 'analysis', 'study']) {
    const { client } = await overHttp(
      test,
      'modern',
      relay,
      set === 'default' ? '' : `?tools=${set}`,
      undefined,
      SHOWS_PANELS,
    );
    entries.push([`MCP set ${set}`, (await client.listTools()).tools.map(({ name }) => name)]);
  }
  const { client } = await overHttp(test, 'modern', relay, '?tools=all');
  for (const prompt of (await client.listPrompts()).prompts) {
    const terms = prompt.arguments.map(({ name, required }) => (required ? `${name}!` : name));
    entries.push([`MCP prompt ${prompt.name}`, terms]);
  }
  for (const { uriTemplate, mimeType } of (await client.listResourceTemplates()).resourceTemplates)
    entries.push([`MCP resource ${uriTemplate}`, [mimeType]]);
  return entries;
}

/** rest.test.js holds the relay to this description. */
async function readRoutes(relay) {
  const { paths } = await SwaggerParser.dereference((await relay.get('/api/openapi.json')).body);
  return Object.entries(paths).flatMap(([path, { parameters: shared = [], ...operations }]) =>
    Object.entries(operations).map(([method, { parameters = [], requestBody }]) => [
      `${method.toUpperCase()} ${path}`,
      [
        ...[...shared, ...parameters]
          .filter((parameter) => parameter.in !== 'path')
          .flatMap(({ name, schema, required }) => termsOf(`?${name}`, schema, required)),
        ...fieldsOf(requestBody?.content['application/json']?.schema),
      ],
    ]),
  );
}

/** The lines under a heading of --help, without their explanations. */
function helpSection(help, heading) {
  const section = help.split('\n\n').find((block) => block.trim().startsWith(`${heading}:`)) ?? '';
  return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, usage]) => usage);
}

function termsOfHelp(help) {
  const rest = (usage) =>
    `${/REQUIRED/.test(usage) ? '!' : ''}:${/TEXT/.test(usage) ? 'text' : 'flag'}`;
  return [
    ...helpSection(help, 'Positionals').map((usage, index) => `$${index + 1}${rest(usage)}`),
    ...helpSection(help, 'Options').flatMap((usage) =>
      usage.match(/--?[\w-]+/g).map((flag) => flag + rest(usage)),
    ),
  ];
}

async function readCommands() {
  const help = (await rookery(['--help'])).stdout;
  const common = termsOfHelp(help);
  const entries = [['rookery', common]];
  for (const command of helpSection(help, 'Subcommands')) {
    const terms = termsOfHelp((await rookery([command, '--help'])).stdout);
    entries.push([`rookery ${command}`, terms.filter((term) => !/^(-h|--help):/.test(term))]);
  }
  return entries;
}

/** Those of .env.example. A relay warns of each key in its TOML file that it does not read. */
async function readVariables(test) {
  const names = readFileSync(fromRoot('.env.example'), 'utf8').match(/(?<=^#)[A-Z_]+(?==)/gm);
  const keyOf = (name) => name.replace(/^CHESS_/, '').toLowerCase();
  const file = join(scratchFolder(), 'every.toml');
  writeFileSync(file, names.map((name) => `${keyOf(name)} = ""\n`).join(''));
  const relay = await startRelay(test, { args: ['--config', file] });
  await relay.stop();
  const isUnread = (name) => relay.log.includes(`Warning: ${keyOf(name)} (`);
  assert.ok(isUnread('CHESS_SEAT_TOKEN'), relay.log);
  return [
    ['variables', names],
    ['variables that a relay reads', names.filter((name) => !isUnread(name))],
  ];
}

async function readUciOptions() {
  const { stdout } = await rookery(['uci'], { input: 'uci\nquit\n' });
  const options = stdout.matchAll(/^option name (\S+) type (\w+)(?:.* min (\S+) max (\S+))?/gm);
  const terms = [...options].flatMap(([, name, type, minimum, maximum]) =>
    termsOf(name, { type, minimum, maximum }),
  );
  return [['UCI options', terms]];
}

async function readSurface(test) {
  const relay = await startRelay(test);
  const entries = [
    ...(await readTools(test, relay)),
    ...(await readMcp(test, relay)),
    ...(await readRoutes(relay)),
    ...(await readCommands()),
    ...(await readVariables(test)),
    ...(await readUciOptions()),
  ];
  return Object.fromEntries(entries.map(([key, terms]) => [key, terms.join(' ')]));
}

function parseTerms(text) {
  const parse = (term) => {
    const [, name, mark, types, least, most, values] = TERM.exec(term);
    const facts = {
      isRequired: mark === '!',
      types: types ? types.split('|') : undefined,
      least: Number(least || -Infinity),
      most: Number(most || Infinity),
      values: values?.split('|'),
    };
    return [name, facts];
  };
  return new Map(text.split(' ').filter(Boolean).map(parse));
}

/** A list that is absent allows anything. */
const lostFrom = (before, after) =>
  after ? (before ?? ['others']).filter((item) => !after.includes(item)) : [];

function narrowingsOf(before, after) {
  if (!after) return ['is gone'];
  const types = after.types?.includes('number') ? [...after.types, 'integer'] : after.types;
  return [
    ...(after.isRequired && !before.isRequired ? ['is now required'] : []),
    ...(after.least > before.least || after.most < before.most ? ['has a narrower range'] : []),
    ...[...lostFrom(before.types, types), ...lostFrom(before.values, after.values)].map(
      (lost) => `no longer takes ${lost}`,
    ),
  ];
}

/** What would break a program that was written against `promised`. */
function breaksBetween(promised, offered) {
  return Object.entries(promised).flatMap(([key, text]) => {
    if (!(key in offered)) return [`${key} is gone`];
    const [before, after] = [parseTerms(text), parseTerms(offered[key])];
    const isInNewObject = (name) => name.includes('.') && !before.has(name.replace(/\.\w+$/, ''));
    return [
      ...[...before].flatMap(([name, facts]) =>
        narrowingsOf(facts, after.get(name)).map((change) => `${key}: ${name} ${change}`),
      ),
      ...[...after]
        .filter(([name, { isRequired }]) => isRequired && !before.has(name) && !isInNewObject(name))
        .map(([name]) => `${key}: ${name} is new and required`),
    ];
  });
}

it('offers all that the snapshot promises', async (test) => {
  const promised = JSON.parse(readFileSync(SNAPSHOT, 'utf8'));
  const offered = await readSurface(test);
  const breaks = breaksBetween(promised, offered);
  assert.deepEqual(
    breaks,
    [],
    `Programs rely on these. Add, but take nothing away:\n${breaks.join('\n')}`,
  );
  const grown = Object.keys(offered).filter((key) => offered[key] !== promised[key]);
  if (process.env.ROOKERY_UPDATE_SURFACE)
    writeFileSync(SNAPSHOT, `${JSON.stringify(offered, null, 2)}\n`);
  else if (grown.length > 0)
    test.diagnostic(`The snapshot is behind on ${grown.join(', ')}. Update it with: ${UPDATE}`);
});

it('tells a removal or a narrowing from an addition', () => {
  const properties = {
    side: { type: 'string', enum: ['white', 'black'] },
    level: { type: 'integer', minimum: 1, maximum: 10 },
    name: { type: 'string' },
    arrows: { type: 'array', items: { type: 'object', properties: { to: { type: 'string' } } } },
  };
  const surfaceOf = (schema) => ({ play: fieldsOf(schema).join(' ') });
  const promised = surfaceOf({ properties, required: ['name'] });
  const breaksWith = (changed, required = []) =>
    breaksBetween(promised, surfaceOf({ properties: { ...properties, ...changed }, required }));
  const { side, level, name, arrows } = properties;
  const cases = [
    [{ side: { ...side, enum: ['white'] } }, [], 'side no longer takes black'],
    [{ name: { ...name, enum: ['Ada'] } }, [], 'name no longer takes others'],
    [{ name: { type: 'boolean' } }, [], 'name no longer takes string'],
    [{ name: { ...name, maxLength: 9 } }, [], 'name has a narrower range'],
    [{ level: { ...level, minimum: 2 } }, [], 'level has a narrower range'],
    [{ arrows: { ...arrows, items: { type: 'object' } } }, [], 'arrows[].to is gone'],
    [{}, ['side'], 'side is now required'],
    [{ clock: name }, ['clock'], 'clock is new and required'],
  ];
  for (const [changed, required, report] of cases)
    assert.deepEqual(breaksWith(changed, required), [`play: ${report}`]);
  assert.deepEqual(breaksBetween(promised, {}), ['play is gone']);

  const widened = {
    side: { ...side, enum: ['white', 'black', 'random'] },
    level: { type: 'number', minimum: 0, maximum: 20 },
    clock: { type: 'object', properties: { minutes: level }, required: ['minutes'] },
  };
  assert.deepEqual(breaksWith(widened), []);
});
