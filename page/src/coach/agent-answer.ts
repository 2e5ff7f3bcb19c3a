// Puts a question to the browser's agent and to agents on the relay. The first answer counts.

import { type Failure, failure, isFailure } from '#core/types.ts';
import { agent } from '../agent/webmcp.ts';
import { practice } from '../learn/practice.ts';
import { newSecret } from '../relay/api.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { modelContext } from '../shared/model-context.ts';
import { backend, relay } from '../state/connection.ts';
import { openGame } from '../state/open-game.ts';
import { type Answer, checkText, type Exchange } from './exchange.ts';

const KEY = 'rookery-conversation-id';
const ID_LENGTH = 20;
/** A relay that hangs must not keep the others from answering. */
const LONGEST_LOOK_MS = 10_000;

/** The secret by which an agent on the relay hears this tab's questions, and answers them. */
export const conversationId =
  readLocal<{ id?: string }>(KEY, 'sessionStorage').id ?? newSecret().slice(0, ID_LENGTH);
writeLocal(KEY, { id: conversationId }, 'sessionStorage');

function audience() {
  const { game } = openGame;
  return {
    conversation: conversationId,
    gameId: game?.relay ? game.id : undefined,
    exerciseId: practice.relayExercise?.id,
  };
}

export function canReachAgents(): boolean {
  return modelContext !== undefined || relay.info !== undefined;
}

/** Whether one is waiting, or has been at work lately. */
export async function isAgentThere(): Promise<boolean> {
  if (agent.isActive || !relay.info) return agent.isActive;
  const found = await backend.followRelay('coach.findAgent', audience(), {
    isOptional: true,
    signal: AbortSignal.timeout(LONGEST_LOOK_MS),
  });
  return !isFailure(found) && found.isThere;
}

async function askInBrowser({ question: text, board }: Exchange, signal: AbortSignal) {
  const told = await backend.ask('coach.word', { text, board }, { signal });
  if (isFailure(told)) return told;
  const answer = backend.ask('coach.ask', { text, board }, { signal });
  agent.pose(told);
  return answer.finally(() => agent.withdraw(told));
}

function askOnRelay({ question: text, board }: Exchange, signal: AbortSignal) {
  // The relay knows none of the games that only this browser has.
  const { gameId } = audience();
  const known = board && { ...board, gameId: board.gameId === gameId ? gameId : undefined };
  return backend.followRelay(
    'coach.ask',
    { ...audience(), text, board: known },
    { signal, isOptional: true },
  );
}

export async function askAgents(exchange: Exchange): Promise<Answer> {
  const answered = new AbortController();
  const signal = AbortSignal.any([exchange.signal, answered.signal]);
  const ways = [...(modelContext ? [askInBrowser] : []), ...(relay.info ? [askOnRelay] : [])];
  let problem: Failure = failure('unavailable', 'No agent can reach this page.');
  const attempts = ways.map(async (ask) => {
    const answer = await ask(exchange, signal);
    if (!isFailure(answer)) return answer.text;
    problem = answer;
    throw answer;
  });
  const text = await Promise.any(attempts).catch(() => undefined);
  answered.abort();
  return text === undefined ? problem : checkText(text, exchange.board);
}
