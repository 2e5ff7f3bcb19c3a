// How the two model APIs hold a conversation with tools: what they refuse, and how they stream.

import assert from 'node:assert/strict';

const SIGNATURE = 'signed-by-the-stand-in';
const TOOL_NAME = /^[\w-]{1,64}$/;

/** In pieces of a few characters, as a model writes. */
const piecesOf = (text) => text.match(/.{1,7}/gsu) ?? [];
const idsOf = (calls, turn) => calls.map((_, index) => `call_${turn}_${index}`);

export const CLAUDE_CONVERSATION = {
  fields: [
    'model',
    'max_tokens',
    'system',
    'messages',
    'output_config',
    'tools',
    'tool_choice',
    'cache_control',
    'thinking',
    'stream',
  ],
  check({ tools, messages, tool_choice }) {
    for (const { name, input_schema } of tools) {
      assert.match(name, TOOL_NAME);
      assert.equal(input_schema.type, 'object');
    }
    assert.ok(['none', 'auto', undefined].includes(tool_choice?.type), 'a tool cannot be forced');
    for (const [index, { role, content }] of messages.entries()) {
      assert.equal(role, index % 2 ? 'assistant' : 'user');
      assert.ok(
        content.length > 0 && content.every(({ text }) => text?.trim() !== ''),
        'blank content',
      );
      const calls = content.filter(({ type }) => type === 'tool_use');
      if (calls.length === 0) continue;
      assert.equal(content[0].signature, SIGNATURE, 'the thinking has to come back');
      assert.deepEqual(
        messages[index + 1].content.map(({ tool_use_id }) => tool_use_id),
        calls.map(({ id }) => id),
      );
    }
    assert.equal(messages.at(-1).role, 'user', 'prefill is not supported');
  },
  /** The last thing that the model was told: a text, or each result. */
  heard: ({ messages }) => messages.at(-1).content.map(({ text, content }) => text ?? content),
  *events({ model, messages }, { text = '', calls = [], ending }) {
    const event = (type, fields) =>
      `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
    let index = 0;
    function* block(start, deltas) {
      yield event('content_block_start', { index, content_block: start });
      for (const delta of deltas) yield event('content_block_delta', { index, delta });
      yield event('content_block_stop', { index: index++ });
    }
    const usage = {
      input_tokens: 900,
      output_tokens: 1,
      cache_read_input_tokens: 600,
      cache_creation_input_tokens: null,
    };
    yield event('message_start', {
      message: {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        stop_reason: null,
        usage,
      },
    });
    yield event('ping');
    yield* block({ type: 'thinking', thinking: '', signature: '' }, [
      { type: 'thinking_delta', thinking: 'Private thoughts' },
      { type: 'signature_delta', signature: SIGNATURE },
    ]);
    if (text)
      yield* block(
        { type: 'text', text: '' },
        piecesOf(text).map((piece) => ({ type: 'text_delta', text: piece })),
      );
    yield 'pause';
    for (const [place, id] of idsOf(calls, messages.length).entries()) {
      const [name, input] = calls[place];
      const json = input ? JSON.stringify(input) : '';
      yield* block(
        { type: 'tool_use', id, name, input: {} },
        piecesOf(json).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      );
    }
    const stop_reason =
      { cutOff: 'max_tokens', refused: 'refusal' }[ending] ??
      (calls.length ? 'tool_use' : 'end_turn');
    yield event('message_delta', { delta: { stop_reason }, usage: { output_tokens: 50 } });
    yield event('message_stop');
  },
};

export const OPENAI_CONVERSATION = {
  fields: [
    'model',
    'max_completion_tokens',
    'max_tokens',
    'messages',
    'reasoning_effort',
    'tools',
    'tool_choice',
    'stream',
    'stream_options',
  ],
  check({ model, tools = [], messages }) {
    // As Ollama words it.
    assert.ok(!model.includes('plain') || tools.length === 0, `${model} does not support tools`);
    for (const { type, function: tool } of tools) {
      assert.match(tool.name, TOOL_NAME);
      assert.equal(`${type} ${tool.parameters.type}`, 'function object');
    }
    for (const [index, { tool_calls: calls = [] }] of messages.entries()) {
      assert.deepEqual(
        messages.slice(index + 1, index + 1 + calls.length).map(({ tool_call_id }) => tool_call_id),
        calls.map(({ id }) => id),
      );
      for (const call of calls) JSON.parse(call.function.arguments);
    }
  },
  heard: ({ messages }) =>
    messages
      .slice(messages.findLastIndex(({ role }) => role !== 'tool' && role !== 'user') + 1)
      .map(({ content }) => content),
  *events({ model, messages, stream_options }, { text = '', calls = [], ending }) {
    const chunk = (fields) =>
      `data: ${JSON.stringify({ id: 'chat_1', object: 'chat.completion.chunk', created: 1, model, ...fields })}\n\n`;
    const delta = (fields, finish_reason = null) =>
      chunk({ choices: [{ index: 0, delta: fields, finish_reason }] });
    yield ': OPENROUTER PROCESSING\n\n';
    yield delta({ role: 'assistant', content: '' });
    for (const content of piecesOf(text)) yield delta({ content });
    yield 'pause';
    for (const [index, id] of idsOf(calls, messages.length).entries()) {
      const [name, input = {}] = calls[index];
      yield delta({
        tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }],
      });
      for (const piece of piecesOf(JSON.stringify(input)))
        yield delta({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
    yield delta(
      {},
      { cutOff: 'length', refused: 'content_filter' }[ending] ??
        (calls.length ? 'tool_calls' : 'stop'),
    );
    const usage = {
      prompt_tokens: 1500,
      completion_tokens: 50,
      prompt_tokens_details: { cached_tokens: 600 },
    };
    if (stream_options?.include_usage) yield chunk({ choices: [], usage });
    yield 'data: [DONE]\n\n';
  },
};
