// Only conveniences are kept here, so a browser that refuses storage just goes without.

export function readLocal<Value extends object>(key: string): Value {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    return {} as Value;
  }
}

export function writeLocal(key: string, value: object): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}
