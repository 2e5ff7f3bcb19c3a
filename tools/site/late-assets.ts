/**
 * Starts the name of each asset that the first move does without: analysis and study, the large
 * net, the policy net, the reader of pictures, and a module that is imported on demand, which takes
 * its name from its source file.
 */
export const LATE_PREFIX = 'late-';

export function isLate(sitePath: string): boolean {
  return (
    ['panel.html', 'report.html'].includes(sitePath) || sitePath.startsWith(`assets/${LATE_PREFIX}`)
  );
}
