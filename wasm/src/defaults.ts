import { MemoryStore } from './memory-store.ts';

/** For a program that only calls tools: games in memory, no pauses, and nobody listening. */
export function plainOptions() {
  return { store: new MemoryStore(), moveDelay: 0, onEvent() {}, onCrash() {} };
}
