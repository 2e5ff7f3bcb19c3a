// What is sent to each model API, and how its replies are read.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import { getEncoding } from 'js-tiktoken';
import OpenAI from 'openai';
import {
  OPENROUTER_FAULTS,
  startMistral,
  startOllama,
  startOpenRouter,
} from '../support/compatible-servers.js';
import { overHttp } from '../support/mcp.js';
import { AT_ONCE, MODEL, settled, setUp } from '../support/model-games.js';
import { KEY, meaningful, startOpenAi, USAGE } from '../support/stand-ins.js';

const ANSWER_SCHEMA = {
  type: 'object',
  properties: {
    move: { type: 'string' },
    comment: { type: 'string' },
    accept_draw: { type: 'boolean' },
  },
  required: ['move', 'comment', 'accept_draw'],
  additionalProperties: false,
};

it('sends what the official SDK sends', async (test) => {
  const { api, gameWith } = await setUp(test);
  const game = await gameWith([], { kind: 'llm', model: 'claude-sonnet-5-6', effort: 'low' });
  await settled(game);
  const [ours] = api.requests;
  const instructions = ours.body.system[0].text;
  assert.ok(
    getEncoding('o200k_base').encode(instructions).length > 512,
    'a shorter prefix is not cached',
  );
  const picture = (await game.get('/board.png?ply=0')).body.toString('base64');
  const request = {
    model: 'claude-sonnet-5-6',
    max_tokens: 16_000,
    betas: ['server-side-fallback-2026-07-01'],
    fallbacks: 'default',
    system: [{ type: 'text', text: instructions, cache_control: { type: 'ephemeral' } }],
    output_config: { effort: 'low', format: { type: 'json_schema', schema: ANSWER_SCHEMA } },
    messages: [
      {
        role: 'user',
        content: [
          { type: 'image', source: { type: 'base64', media_type: 'image/png', data: picture } },
          { type: 'text', text: ours.briefing },
        ],
      },
    ],
  };
  const { messages } = new Anthropic({ apiKey: KEY, authToken: null, baseURL: api.url }).beta;
  await messages.create(request);
  assert.deepEqual(meaningful(ours), meaningful(api.requests[1]));

  const refused = [
    { temperature: 1 },
    { betas: [] },
    { thinking: { type: 'enabled', budget_tokens: 2000 } },
    { model: 'claude-haiku-4-5' },
    {
      output_config: { format: { type: 'json_schema', schema: { type: 'string', maxLength: 5 } } },
    },
  ];
  for (const change of refused)
    await assert.rejects(messages.create({ ...request, ...change }), { status: 400 });
});

it("sends the headers that OpenAI's SDK sends, and less to a model that takes less", async (test) => {
  const { api, gameWith } = await setUp(test, {}, startOpenAi);
  await settled(await gameWith([], { kind: 'llm', model: 'openai:gpt' }));
  await new OpenAI({
    apiKey: KEY,
    organization: null,
    project: null,
    baseURL: `${api.url}/v1`,
  }).chat.completions.create(api.requests[0].body);
  assert.deepEqual(meaningful(api.requests[0]), meaningful(api.requests[1]));

  const wordy =
    '<think>Maybe {"move": "a3"}</think>Sure!\n```json\n{"move": "Nf3", "comment": "Out {first}"}\n```';
  const game = await gameWith([{ text: wordy }], { kind: 'llm', model: 'openai:plain' });
  assert.deepEqual(
    [(await settled(game)).moves[0].comment, api.requests.length],
    ['Out {first}', 4],
  );
  await game.play('e5');
  assert.deepEqual([(await settled(game)).moves.length, api.requests.length], [3, 5]);

  await settled(
    await gameWith([{ status: 500, headers: AT_ONCE }], { kind: 'llm', model: 'openai:other' }),
  );
  assert.deepEqual(api.requests[1].body, api.requests[0].body);

  const lost = [
    { overrides: { finish_reason: 'length' } },
    { overrides: { message: { content: null, refusal: 'No' } } },
  ];
  const { moves } = await settled(await gameWith(lost, { kind: 'llm', model: 'openai:gpt' }));
  assert.deepEqual([moves[0].usage.replies, moves[0].usage.illegalTries], [3, 0]);
});

it('has each Claude think as hard as it is told to, with room for that', async (test) => {
  const { api, gameWith } = await setUp(test);
  const cases = [
    ['claude-opus-5-5', 'max', 64_000, true, 'max', undefined],
    ['claude-opus-5-5', 'xhigh', 64_000, true, 'xhigh', undefined],
    ['claude-opus-5-5', 'none', 16_000, undefined, 'low', undefined],
    ['claude-sonnet-5-5', 'none', 16_000, undefined, undefined, 'between_tools'],
    ['claude-haiku-5-5', 'none', 16_000, undefined, undefined, 'disabled'],
    ['claude-opus-4-7', undefined, 16_000, undefined, 'medium', 'adaptive'],
    ['claude-sonnet-4-6', 'none', 16_000, undefined, undefined, undefined],
    ['claude-haiku-4-5-20251001', 'high', 32_000, true, undefined, 'enabled'],
  ];
  for (const [model, effort, ...wanted] of cases) {
    const { moves, white } = await settled(await gameWith([], { kind: 'llm', model, effort }));
    const { max_tokens, stream, output_config, thinking } = api.requests[0].body;
    assert.deepEqual([max_tokens, stream, output_config.effort, thinking?.type], wanted, model);
    assert.deepEqual([moves.length, white.usage.replies, white.usage.outputTokens], [1, 1, 50]);
  }
});

it('lets the next model go on with a stream, and charges no attempt that was declined', async (test) => {
  const { gameWith } = await setUp(test);
  const start = (content_block) => ({ type: 'content_block_start', content_block });
  const iterations = [
    { ...USAGE, output_tokens: 0, type: 'message' },
    { ...USAGE, type: 'fallback_message' },
  ];
  const raw = [
    start({ type: 'text', text: '{"move": "d' }),
    start({ type: 'fallback' }),
    start({ type: 'text', text: '4"}' }),
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { ...USAGE, iterations } },
  ]
    .map((event) => `data: ${JSON.stringify(event)}\n\n`)
    .join('');
  const [{ san, usage }] = (await settled(await gameWith([{ raw }], { ...MODEL, effort: 'max' })))
    .moves;
  assert.deepEqual([san, usage.replies, usage.inputTokens], ['d4', 1, 900]);
});

it('names the limit as each server wants it, and turns thinking off', async (test) => {
  const ask = async (start, model, effort, steps = []) => {
    const { api, gameWith } = await setUp(test, {}, start);
    const { moves } = await settled(
      await gameWith(steps, { kind: 'llm', model: `openai:${model}`, effort }),
    );
    return { ...api.requests.at(-1).body, ...moves[0].usage, requests: api.requests.length };
  };
  const ollama = await ask(startOllama, 'qwen3:8b', 'none');
  assert.deepEqual(
    [ollama.max_tokens, ollama.reasoning_effort, ollama.outputTokens],
    [16_000, 'none', 50],
  );
  const thinker = await ask(startOpenAi, 'gpt-5.2', 'xhigh');
  assert.deepEqual(
    [thinker.max_completion_tokens, thinker.max_tokens, thinker.replies],
    [64_000, undefined, 1],
  );
  const plain = await ask(startOpenAi, 'gpt-4o', 'none');
  assert.deepEqual([plain.reasoning_effort, plain.requests], [undefined, 2]);
  for (const effort of [undefined, 'high']) {
    const mistral = await ask(startMistral, 'magistral', effort);
    assert.deepEqual([mistral.replies, mistral.illegalTries, mistral.outputTokens], [1, 0, 50]);
  }
  const router = await ask(startOpenRouter, 'a/b', undefined, [...OPENROUTER_FAULTS]);
  assert.deepEqual(
    [router.requests, router.replies, router.illegalTries, router.cost, router.cacheWriteTokens],
    [4, 1, 0, 0.0021, 100],
  );
  assert.doesNotMatch(JSON.stringify(router.messages), /came to nothing/);
});

it('leaves out what a model or a gateway cannot take', async (test) => {
  const { api, relay } = await setUp(test, {
    CHESS_LLM_FALLBACKS: 'false',
    ANTHROPIC_API_KEY: '',
    ANTHROPIC_AUTH_TOKEN: KEY,
  });
  const player = await overHttp(test, 'legacy', relay);
  await player.sitDown('new_game', {
    my_side: 'black',
    opponent: 'claude',
    claude_model: 'claude-haiku-4-5',
  });
  assert.match(await player.say('wait_for_turn'), /against "Claude Haiku 4.5".*"A note"/s);
  const [{ headers, body }] = api.requests;
  assert.deepEqual(
    [headers['anthropic-beta'], body.fallbacks, body.output_config.effort],
    [undefined, undefined, undefined],
  );
});
