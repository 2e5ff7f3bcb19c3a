import type { Color, RelayInfo } from '#core/types.ts';
import type { Player } from '../backend/backend.ts';
import { ownModel } from '../backend/own-model.ts';

/** A `rated` player is the engine, playing like people of some rating. */
export type Seated = Player | 'rated';

export interface Preset extends Record<Color, Seated> {
  name: string;
}

/** What the New game dialog opens with: two players, or a position and the person's side in it. */
export type GameSetup = Preset | { fen: string; side: Color };

export const MY_LEVEL: Preset = { name: 'Me vs my level', white: 'human', black: 'rated' };

const ANYWHERE: Preset[] = [
  MY_LEVEL,
  { name: 'Me vs engine', white: 'human', black: 'engine' },
  { name: 'Me vs agent', white: 'human', black: 'agent' },
  { name: 'Agent vs engine', white: 'agent', black: 'engine' },
  { name: 'Over the board', white: 'human', black: 'human' },
];
const ON_A_RELAY: Preset[] = [
  { name: 'Me vs a friend', white: 'human', black: 'guest' },
  { name: 'Agent vs agent', white: 'agent', black: 'agent' },
];

const WITH_MODELS: Preset[] = [
  { name: 'Me vs model', white: 'human', black: 'llm' },
  { name: 'Model vs model', white: 'llm', black: 'llm' },
];

export function hasModels(relay: RelayInfo | undefined): boolean {
  return relay !== undefined && (relay.llmAvailable || relay.openAiAvailable);
}

export function presetsFor(relay: RelayInfo | undefined): Preset[] {
  const seatsModels = hasModels(relay) || ownModel.endpoint;
  return [...ANYWHERE, ...(relay ? ON_A_RELAY : []), ...(seatsModels ? WITH_MODELS : [])];
}
