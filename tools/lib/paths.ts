import { fileURLToPath } from 'node:url';

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Public test data. It is not part of the project, and may be absent. */
export const DATA = process.env.ROOKERY_DATA ?? fromRoot('../shared/data');
