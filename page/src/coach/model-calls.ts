// Makes a model's calls as the browser's agent would: on the board that is showing, and within the
// assistance that the person allows.

import { failure, isFailure, type WantedCall } from '#core/types.ts';
import { analysis } from '../analysis/analysis-store.ts';
import { backend } from '../state/connection.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';
import type { Message } from './coach-model.ts';
import type { Exchange } from './exchange.ts';
import { boardInView } from './shown-board.ts';

type CallResult = NonNullable<Message['results']>[number];

/** A model asks for the rest if it needs it. */
const LONGEST_RESULT = 16_000;

const ACTIVITIES: Record<string, string> = {
  'chess-review-game': 'Reviewing the game…',
  'chess-analysis-job': 'Reviewing the game…',
  'chess-get-insights': 'Looking through your games…',
  'chess-start-exercise': 'Setting an exercise…',
};

/** The analysis board is of use only in view, and with the game that the person was looking at. */
async function openAnalysis(): Promise<void> {
  if (router.view === 'analysis') return;
  if (boardInView()?.board.kind === 'game') await analysis.copyGame(openGame.game, true);
  router.show('analysis');
}

async function dataOf({ name, arguments: json, refusal, consent }: WantedCall, exchange: Exchange) {
  if (refusal) return failure('forbidden', refusal);
  if (consent && !(await exchange.askConsent(consent, json)))
    return failure('forbidden', 'The person has not agreed to that.');
  exchange.status = ACTIVITIES[name] ?? 'Looking at the position…';
  if (name === 'chess-analysis-board') await openAnalysis();
  await analysis.settled;
  const board = boardInView()?.board;
  // The tools know more of the open game than its board shows: clocks, offers and notes.
  const isOpenGame =
    board?.kind === 'game' && board.later?.length === 0 && name !== 'chess-review-game';
  const input = JSON.parse(json.trim() || '{}');
  return backend.callTool(name, input, exchange.signal, isOpenGame ? undefined : board);
}

export async function makeCall(call: WantedCall, exchange: Exchange): Promise<CallResult> {
  const data = await dataOf(call, exchange);
  const json = JSON.stringify(data);
  const text = json.length > LONGEST_RESULT ? `${json.slice(0, LONGEST_RESULT)}… (cut off)` : json;
  return { id: call.id, text, isError: isFailure(data) };
}
