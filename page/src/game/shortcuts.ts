/** A number is a step through the game, in plies. */
type Shortcut = number | 'flip' | 'type' | 'board';

const SHORTCUTS: Record<string, Shortcut> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
  f: 'flip',
  m: 'type',
  b: 'board',
};

/** What a key means, unless the control that has the focus needs it. */
export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const path = event.composedPath();
  const [target] = path;
  const shortcut = SHORTCUTS[event.key];
  if (target instanceof HTMLSelectElement || path.some((node) => node instanceof HTMLDialogElement))
    return undefined;
  // An empty field has no use for arrow keys.
  if (target instanceof HTMLInputElement && (target.value !== '' || typeof shortcut !== 'number'))
    return undefined;
  return shortcut;
}
