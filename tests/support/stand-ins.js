// Local stand-ins for the two model APIs. Each refuses what the real one is documented to refuse,
// plays the first legal move unless scripted otherwise, and keeps what it was sent.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { makeUci } from 'chessops/util';
import { PNG } from 'pngjs';
import { CLAUDE_CONVERSATION, OPENAI_CONVERSATION } from './model-conversations.js';
import { legalMoves, positionOf } from './oracle.js';

export const KEY = 'made-up-key-0123456789';
export const USAGE = {
  input_tokens: 900,
  output_tokens: 50,
  cache_read_input_tokens: 600,
  cache_creation_input_tokens: null,
};
export const TOKENS_A_REPLY = 1550;

const SCHEMA_KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'description',
  'enum',
  'const',
  'items',
];

const answerOf = (move, rest) =>
  JSON.stringify({ move, comment: 'A note', accept_draw: false, ...rest });

function firstLegalMove(briefing) {
  return makeUci(legalMoves(positionOf(/^FEN: (.*)$/m.exec(briefing)[1]))[0]);
}

function requireOnly(object, names) {
  assert.deepEqual(
    Object.keys(object).filter((name) => !names.includes(name)),
    [],
    'extra inputs are not permitted',
  );
}

function checkSchema(schema) {
  requireOnly(schema, SCHEMA_KEYWORDS);
  if (schema.type !== 'object') return;
  assert.equal(schema.additionalProperties, false, 'an object needs additionalProperties: false');
  Object.values(schema.properties).forEach(checkSchema);
}

function checkPng(base64) {
  assert.ok(base64.length < 10e6 && PNG.sync.read(Buffer.from(base64, 'base64')).width <= 8000);
}

function thinkingTypesOf(model) {
  if (/-4-5|claude-3/.test(model)) return ['enabled', 'disabled'];
  if (model.includes('sonnet-5-5')) return ['adaptive', 'between_tools'];
  return /haiku-5|-4-/.test(model) ? ['adaptive', 'disabled'] : ['adaptive'];
}

const CLAUDE = {
  path: '/v1/messages',
  conversation: CLAUDE_CONVERSATION,
  checkHeaders(headers) {
    assert.equal(headers['anthropic-version'], '2026-10-21');
    assert.ok(
      !headers.origin || headers['anthropic-dangerous-direct-browser-access'] === 'true',
      'a browser has to say that it means to',
    );
  },
  variables: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY }),
  error: (type, message) => ({ type: 'error', error: { type, message }, request_id: 'req_1' }),
  check({ headers, body }) {
    requireOnly(body, [
      'model',
      'max_tokens',
      'system',
      'messages',
      'output_config',
      'fallbacks',
      'thinking',
      'stream',
    ]);
    assert.ok(body.max_tokens >= 1 && body.max_tokens <= 128_000, 'max_tokens is out of range');
    const { type = 'absent', budget_tokens: budget } = body.thinking ?? {};
    assert.ok(
      ['absent', ...thinkingTypesOf(body.model)].includes(type),
      'this thinking is not supported',
    );
    assert.ok(type !== 'enabled' || (budget >= 1024 && budget < body.max_tokens), 'bad budget');
    assert.equal(body.messages.at(-1).role, 'user', 'prefill is not supported');
    if ('fallbacks' in body)
      assert.equal(
        `${body.fallbacks} ${headers['anthropic-beta']}`,
        'default server-side-fallback-2026-07-01',
      );
    const { effort, format, ...others } = body.output_config;
    requireOnly(others, []);
    const efforts = thinkingTypesOf(body.model).includes('enabled')
      ? []
      : ['low', 'medium', 'high', 'xhigh', 'max'];
    assert.ok(effort === undefined || efforts.includes(effort), 'this effort is not supported');
    assert.equal(format.type, 'json_schema');
    checkSchema(format.schema);
    const blocks = [...body.system, ...body.messages.flatMap(({ content }) => content)];
    assert.ok(blocks.filter((block) => block.cache_control).length <= 4);
    for (const { source } of blocks.filter(({ type }) => type === 'image')) {
      assert.equal(`${source.type} ${source.media_type}`, 'base64 image/png');
      checkPng(source.data);
    }
  },
  // At the highest efforts it thinks for longer than a small limit allows.
  usualStep: ({ output_config, max_tokens }) =>
    /xhigh|max/.test(output_config.effort) && max_tokens < 64_000
      ? { text: '', ending: 'cutOff', overrides: { stop_reason: 'max_tokens' } }
      : {},
  briefing: ({ messages }) => messages[0].content.find(({ type }) => type === 'text').text,
  reply: ({ model }, text, overrides) => ({
    type: 'message',
    role: 'assistant',
    model,
    content: [
      { type: 'thinking', thinking: 'MOVE: a1a1', signature: 'x' },
      { type: 'text', text },
    ],
    stop_reason: 'end_turn',
    usage: USAGE,
    ...overrides,
  }),
};

export const OPENAI = {
  path: '/v1/chat/completions',
  conversation: OPENAI_CONVERSATION,
  variables: (url) => ({ OPENAI_BASE_URL: `${url}/v1/`, OPENAI_API_KEY: KEY }),
  error: (type, message) => ({ error: { type, message } }),
  check({ body }) {
    requireOnly(body, [...OPENAI_CONVERSATION.fields, 'response_format', 'temperature']);
    assert.ok(
      !(body.model.startsWith('gpt-5') && body.max_tokens),
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
    assert.ok(
      !(body.model.startsWith('gpt-4') && body.reasoning_effort),
      'Unrecognized request argument supplied: reasoning_effort',
    );
    const picture = [body.messages[1].content].flat().find(({ type }) => type === 'image_url');
    // A small local model, as its id says.
    if (body.model.includes('plain'))
      assert.ok(!picture && !body.response_format, 'this model takes neither pictures nor schemas');
    if (picture) checkPng(/^data:image\/png;base64,(.*)/.exec(picture.image_url.url)[1]);
    if (!body.response_format) return;
    const { name, schema } = body.response_format.json_schema;
    assert.match(name, /^[\w-]{1,64}$/);
    checkSchema(schema);
    assert.deepEqual(
      schema.required,
      Object.keys(schema.properties),
      'a strict schema requires every field',
    );
  },
  briefing: ({ messages: [, { content }] }) =>
    content.find?.(({ type }) => type === 'text').text ?? content,
  reply: ({ model }, content, overrides) => ({
    model,
    choices: [
      { index: 0, message: { role: 'assistant', content }, finish_reason: 'stop', ...overrides },
    ],
    usage: {
      prompt_tokens: 1500,
      completion_tokens: 50,
      prompt_tokens_details: { cached_tokens: 600 },
    },
  }),
};

async function stream(api, body, step, response) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (step.raw) return response.end(step.raw);
  for (const event of api.conversation.events(body, step)) {
    if (event !== 'pause') {
      // Cut anywhere, as a network does: also inside a character.
      const bytes = Buffer.from(event);
      for (const part of [bytes.subarray(0, -9), bytes.subarray(-9)])
        await new Promise((resolve) => response.write(part, resolve));
      continue;
    }
    await step.pausesUntil;
    if (step.breaksOff) return response.end();
    if (step.failsMidway)
      return response.end(
        `event: error\ndata: ${JSON.stringify(api.error('overloaded_error', 'Overloaded'))}\n\n`,
      );
  }
  response.end();
}

/**
 * Each request takes the next step of `script`, or what `standing` says once that is empty. A step
 * has any of: `until` (a promise to wait for), `hangsUp`, `status`, `message` and `headers` for an error,
 * `move` and further `fields` of the answer, its whole `text`, and `overrides` for the response or its whole `body`.
 * In a conversation it has `text` and `calls`, each a name and its input, or a function that gives the step
 * from what the model has `heard`. After the text it may wait for `pausesUntil`, and has `breaksOff` or `failsMidway`. `raw` is a whole body.
 */
export async function startStandIn(test, api, key = KEY) {
  const standIn = { requests: [], script: [], standing: () => ({}), allowsPages: true };
  const server = createServer(async (request, response) => {
    if (standIn.allowsPages) response.setHeader('access-control-allow-origin', '*');
    if (request.method === 'OPTIONS')
      return response
        .writeHead(standIn.allowsPages ? 204 : 403, {
          'access-control-allow-headers': request.headers['access-control-request-headers'],
        })
        .end();
    const send = (status, body, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    const sent = {
      at: Date.now(),
      url: request.url,
      headers: request.headers,
      body: await json(request).catch(() => ({})),
    };
    standIn.requests.push(sent);
    response.on('close', () => {
      sent.wasAbandoned = !response.writableEnded;
    });
    if (request.url !== api.path) return send(404, api.error('not_found_error', 'Not found'));
    if (key && sent.headers.authorization !== `Bearer ${key}`)
      return send(
        401,
        api.error('authentication_error', `Invalid key: ${sent.headers.authorization}`),
      );
    const isConversation =
      sent.body.stream && !sent.body.response_format && !sent.body.output_config?.format;
    try {
      api.checkHeaders?.(sent.headers);
      if (isConversation) requireOnly(sent.body, api.conversation.fields);
      if (isConversation) api.conversation.check(sent.body);
      else api.check(sent);
    } catch (error) {
      return send(
        error.status ?? 400,
        error.body ?? api.error('invalid_request_error', error.message),
      );
    }
    if (isConversation) sent.heard = api.conversation.heard(sent.body);
    else sent.briefing = api.briefing(sent.body);
    const next = standIn.script.shift() ?? standIn.standing(sent);
    const step = {
      ...(!isConversation && api.usualStep?.(sent.body)),
      ...(typeof next === 'function' ? next(sent.heard) : next),
    };
    await step.until;
    if (step.hangsUp) return request.socket.destroy();
    if (step.status)
      return send(
        step.status,
        api.error('some_error', step.message ?? 'As scripted'),
        step.headers,
      );
    if (isConversation) return stream(api, sent.body, step, response);
    if (step.body) return send(200, step.body);
    const text = step.text ?? answerOf(step.move ?? firstLegalMove(sent.briefing), step.fields);
    if (sent.body.stream)
      return stream(api, { ...sent.body, ...step.overrides }, { ...step, text }, response);
    send(200, api.reply(sent.body, text, step.overrides));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  test.after(() => server.close().closeAllConnections());
  standIn.url = `http://127.0.0.1:${server.address().port}`;
  standIn.env = api.variables(standIn.url);
  return standIn;
}

export const startClaude = (test) => startStandIn(test, CLAUDE);
export const startOpenAi = (test) => startStandIn(test, OPENAI);

/** A step that holds its answer back until `release` is called. */
export function heldStep(step = {}) {
  const held = { ...step };
  held.until = new Promise((resolve) => {
    held.release = resolve;
  });
  return held;
}

/** All of a request but what names the client, or only moves the bytes. */
export function meaningful({ url, headers, body }) {
  const isIncidental =
    /^(x-stainless-.*|user-agent|connection|accept-(encoding|language)|sec-.*|origin|content-length)$/;
  return {
    url,
    body,
    headers: Object.fromEntries(
      Object.entries(headers).filter(([name]) => !isIncidental.test(name)),
    ),
  };
}
