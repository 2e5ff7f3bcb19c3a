// Tells the core who is learning, and in which time zone. Reviews in every view depend on it.

import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { backend } from './connection.ts';

const KEY = 'rookery-learner';

let learner = readLocal<{ learner?: string }>(KEY).learner;

export function syncLearner(): void {
  const utcOffsetMinutes = -new Date().getTimezoneOffset();
  backend.choose('study.chooseLearner', { learner, utcOffsetMinutes });
}

export function setLearner(name: string): void {
  learner = name;
  writeLocal(KEY, { learner });
  syncLearner();
}
