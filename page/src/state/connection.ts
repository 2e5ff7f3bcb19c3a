import type { RelayInfo } from '#core/types.ts';
import type { Backend, PageEvent } from '../backend/backend.ts';
import { observed } from '../shared/signals.ts';

type CoreEvent<Type> = Extract<PageEvent, { type: Type }>;

const listeners: ((event: PageEvent) => void)[] = [];

/** Set once at the start, before any view renders. */
export let backend: Backend;

export function setBackend(started: Backend): void {
  backend = started;
}

/** Registers a store for one type of the core's events. */
export function onCoreEvent<Type extends PageEvent['type']>(
  type: Type,
  handle: (event: CoreEvent<Type>) => unknown,
): void {
  listeners.push((event) => event.type === type && handle(event as CoreEvent<Type>));
}

export function dispatchCoreEvent(event: PageEvent): void {
  for (const listener of listeners) listener(event);
}

class Relay {
  /** Only a page that a relay serves has a lobby. */
  readonly servesPage = !!document.querySelector('meta[name="rookery-host"][content="relay"]');
  /** Unset while no relay answers. */
  @observed info: RelayInfo | undefined;
}

export const relay = new Relay();
