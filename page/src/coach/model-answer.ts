// Has a model answer: it may call tools, and a false claim goes back to it once.

import { type CoachStep, type Failure, failure, isFailure, type Usage } from '#core/types.ts';
import { WHOLE } from '../shared/usage.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { coachModel, type Message } from './coach-model.ts';
import { type Answer, checkText, type Exchange } from './exchange.ts';
import { makeCall } from './model-calls.ts';
import { addUsage, NO_USAGE } from './spending.ts';

/** After so many steps with calls, the model has to answer with what it has. */
const MOST_STEPS = 8;

/** The step that is under way, and what it counts as if it is broken off. */
let running: { exchange: Exchange; estimate?: Usage } | undefined;

onCoreEvent('step', ({ step: { text = '', estimate } }) => {
  if (!running) return;
  running.exchange.draft += text;
  running.estimate ??= estimate;
});

async function takeStep(
  exchange: Exchange,
  messages: Message[],
  mustAnswer: boolean,
): Promise<CoachStep | Failure> {
  if (coachModel.isAtCap)
    return failure(
      'capacity',
      `The coach has reached its cap of ${WHOLE.format(coachModel.cap)} tokens in this tab. Raise it under Model.`,
    );
  const own: typeof running = { exchange };
  [running, exchange.draft] = [own, ''];
  const step = await coachModel.step(messages, mustAnswer, exchange.signal);
  if (running === own) running = undefined;
  const usage = isFailure(step) ? own.estimate : step.usage;
  if (usage) {
    coachModel.charge(usage);
    exchange.usage = addUsage(exchange.usage ?? NO_USAGE, usage);
  }
  return !isFailure(step) && step.problem ? failure('unavailable', step.problem) : step;
}

/** Adds the model's calls and their results to `messages`, until it answers in words. */
async function textFrom(exchange: Exchange, messages: Message[]): Promise<string | Failure> {
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    const step = await takeStep(exchange, messages, steps === MOST_STEPS);
    if (isFailure(step)) return step;
    const { text, calls, blocks } = step;
    if (calls.length === 0) return text;
    if (steps === MOST_STEPS) break;
    const results = [];
    for (const call of calls)
      if (!exchange.signal.aborted) results.push(await makeCall(call, exchange));
    messages.push({ author: 'model', text, calls, blocks }, { author: 'user', results });
    exchange.status = 'Thinking…';
  }
  return failure('unavailable', 'The model went on calling tools, and gave no answer. Ask again.');
}

/** `earlier` are the questions and answers so far. */
export async function askModel(exchange: Exchange, earlier: Message[]): Promise<Answer> {
  const { question, board, signal } = exchange;
  const told = await backend.ask('coach.word', { text: question, board }, { signal });
  if (isFailure(told)) return told;
  const messages: Message[] = [
    ...earlier,
    { author: 'user', text: `${told.board}\n\nThey ask: ${question}` },
  ];
  const text = await textFrom(exchange, messages);
  if (isFailure(text)) return text;
  const checked = await checkText(text, board);
  if (isFailure(checked) || !checked.correction) return checked;

  exchange.status = 'Correcting a false claim…';
  messages.push({ author: 'model', text }, { author: 'user', text: checked.correction });
  const mended = await textFrom(exchange, messages);
  // The first answer has been paid for, and its faults are marked.
  return isFailure(mended) ? checked : checkText(mended, board);
}
