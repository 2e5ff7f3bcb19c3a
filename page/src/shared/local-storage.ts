// A browser that refuses storage goes without, and so forgets its relay seats at a reload.

/** `sessionStorage` lasts as long as the tab. */
type Place = 'localStorage' | 'sessionStorage';

export function readLocal<Value extends object>(key: string, place: Place = 'localStorage'): Value {
  try {
    return { ...JSON.parse(globalThis[place].getItem(key) ?? '{}') };
  } catch {
    return {} as Value;
  }
}

export function writeLocal(key: string, value: object, place: Place = 'localStorage'): void {
  try {
    globalThis[place].setItem(key, JSON.stringify(value));
  } catch {
    // The value is simply not kept.
  }
}
