import { computed, Signal, signal } from '@lit-labs/signals';

/** Backs a field with a signal. Elements that read it render again when it is assigned. */
export function observed(prototype: object, name: string): void {
  const signals = new WeakMap<object, Signal.State<unknown>>();
  const signalOf = (owner: object) => {
    const state = signals.get(owner) ?? signal<unknown>(undefined);
    signals.set(owner, state);
    return state;
  };
  Object.defineProperty(prototype, name, {
    get() {
      return signalOf(this).get();
    },
    set(value) {
      signalOf(this).set(value);
    },
  });
}

/** Calls `react` with the value of `read` now, and in a microtask after each change of it. */
export function watch<Value>(read: () => Value, react: (value: Value) => unknown): void {
  const source = computed(read);
  let last = source.get();
  const check = () => {
    const [before, now] = [last, source.get()];
    last = now;
    watcher.watch();
    if (now !== before) react(now);
  };
  const watcher = new Signal.subtle.Watcher(() => queueMicrotask(check));
  watcher.watch(source);
  react(last);
}
