import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 20_000;

/** Retries an assertion until it holds. */
export async function eventually(check, patience = PATIENCE_MS) {
  for (const deadline = Date.now() + patience; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
