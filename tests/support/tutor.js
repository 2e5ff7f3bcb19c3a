import { puzzleCsv } from './material.js';
import { startRelay } from './relay.js';

const DAY_MS = 86_400_000;
export const TUTOR_ENV = { CHESS_QUICK_NODES: '30000', CHESS_RATE_LIMIT: '0' };
export const after = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Two offsets a day apart, at which no midnight is near. */
const OFFSET = new Date().getUTCHours() === 11 ? -600 : -720;
export const [TODAY, TOMORROW] = [OFFSET, OFFSET + 1440].map((minutes) => ({
  utc_offset_minutes: minutes,
}));

/** A relay whose default learner has a few puzzles. */
export async function tutor(test, env = {}) {
  const relay = await startRelay(test, { env: { ...TUTOR_ENV, ...env } });
  const call = async (name, input = {}, options = undefined) =>
    (await relay.post(`/api/tools/${name}`, input, options)).body;
  await call('update_learner', TODAY);
  await call('import_material', { content: puzzleCsv(), source: 'Club' });
  return { relay, call, today: (await call('get_progress')).today };
}
