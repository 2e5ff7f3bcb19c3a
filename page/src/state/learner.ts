// Tells the core who is learning, and in which time zone. Reviews in every view depend on it.

import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { backend } from './connection.ts';

const KEY = 'rookery-learner';

let current = readLocal<{ learner?: string }>(KEY).learner;
let sentOffset: number | undefined;

const utcOffset = () => -new Date().getTimezoneOffset();

async function send(learner: string | undefined): Promise<Done> {
  const utcOffsetMinutes = utcOffset();
  const set = await backend.ask<{ learner: string }>('desk_study', { learner, utcOffsetMinutes });
  if (isFailure(set)) return set;
  [current, sentOffset] = [set.learner, utcOffsetMinutes];
  return {};
}

/** Does nothing unless the time zone is new to the core. */
export async function syncLearner(): Promise<void> {
  if (sentOffset !== utcOffset()) await send(current);
}

export async function setLearner(learner: string): Promise<Done> {
  const done = await send(learner);
  if (!isFailure(done)) writeLocal(KEY, { learner: current });
  return done;
}
