export const LEARN_ADDRESS = '#/learn';

export function isLearnAddress(hash: string): boolean {
  return hash === LEARN_ADDRESS || hash.startsWith(`${LEARN_ADDRESS}/`);
}

/** The relay's exercise that an address names, or nothing. */
export function exerciseIdIn(hash: string): string {
  return hash.slice(LEARN_ADDRESS.length + 1);
}
