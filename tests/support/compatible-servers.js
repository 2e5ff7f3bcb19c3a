// Stand-ins for three servers that speak OpenAI's API, each in its own way.

import assert from 'node:assert/strict';
import { KEY, OPENAI, startStandIn } from './stand-ins.js';

export const THOUGHT = 'The centre matters most.';

const withMessage = (reply, fields) => {
  Object.assign(reply.choices[0].message, fields);
  return reply;
};

/** It ignores what it does not know, `max_completion_tokens` too, and thinks unless told not to. */
const OLLAMA = {
  ...OPENAI,
  check({ body }) {
    assert.ok(
      [undefined, 'none', 'low', 'medium', 'high', 'max'].includes(body.reasoning_effort),
      'invalid reasoning value',
    );
  },
  reply(body, text, overrides) {
    const reply = OPENAI.reply(body, text, overrides);
    reply.usage = { prompt_tokens: 1500, completion_tokens: body.max_tokens ? 50 : 40_960 };
    return body.reasoning_effort === 'none' ? reply : withMessage(reply, { reasoning: THOUGHT });
  },
};

/** It says what it has charged. */
const OPENROUTER = {
  ...OPENAI,
  check() {},
  reply(body, text, overrides) {
    const reply = OPENAI.reply(body, text, overrides);
    reply.usage.cost = 0.0021;
    reply.usage.prompt_tokens_details.cache_write_tokens = 100;
    return withMessage(reply, { reasoning: THOUGHT });
  },
};

/** Its upstream provider's faults, which come with the status 200. */
export const OPENROUTER_FAULTS = [
  { body: { error: { code: 429, message: 'Rate limited upstream' } } },
  { move: 'Ka9', overrides: { finish_reason: 'error' } },
  {
    move: 'Ka9',
    overrides: { finish_reason: 'error', error: { code: 502, message: 'Provider disconnected' } },
  },
];

const MISTRAL_FIELDS = [
  'model',
  'messages',
  'max_tokens',
  'temperature',
  'stream',
  'response_format',
  'reasoning_effort',
];
const thinkingPart = { type: 'thinking', thinking: [{ type: 'text', text: THOUGHT }] };
const textPart = (text) => ({ type: 'text', text });

/** It refuses a field that it does not know, and its content comes in parts. */
const MISTRAL = {
  ...OPENAI,
  check({ body }) {
    const detail = Object.keys(body)
      .filter((name) => !MISTRAL_FIELDS.includes(name))
      .map((name) => ({
        type: 'extra_forbidden',
        loc: ['body', name],
        msg: 'Extra inputs are not permitted',
      }));
    const refusal = { object: 'error', message: { detail }, type: 'invalid_request_error' };
    if (detail.length > 0)
      throw Object.assign(new Error('Refused'), { status: 422, body: refusal });
  },
  reply: (body, text, overrides) => OPENAI.reply(body, [thinkingPart, textPart(text)], overrides),
  conversation: {
    *events({ model }, { text }) {
      const chunk = (content, finish_reason, usage) =>
        `data: ${JSON.stringify({ model, usage, choices: [{ index: 0, delta: { content }, finish_reason }] })}\n\n`;
      yield chunk([thinkingPart], null);
      yield chunk([textPart(text.slice(0, 9))], null);
      yield chunk(text.slice(9), 'stop', { prompt_tokens: 1500, completion_tokens: 50 });
      yield 'data: [DONE]\n\n';
    },
  },
};

export const startOllama = (test) => startStandIn(test, OLLAMA, null);
export const startOpenRouter = (test, key = KEY) => startStandIn(test, OPENROUTER, key);
export const startMistral = (test, key = KEY) => startStandIn(test, MISTRAL, key);
