/**
 * A stop signal that reaches a busy worker without shared memory. Ending the worker is not enough:
 * Chromium lets a terminated worker compute for two more seconds. So the client lends the worker a
 * blob URL, the worker reads it now and then with a synchronous request, and revoking it means stop.
 */

// A read costs a millisecond or two.
const POLL_INTERVAL_MS = 45;

export function createLifeline(): string {
  return URL.createObjectURL(new Blob());
}

export function cutLifeline(lifeline: string): void {
  URL.revokeObjectURL(lifeline);
}

function canRead(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** False in Node, and where a host's Content-Security-Policy forbids reading blob URLs. */
export function lifelinesWork(): boolean {
  const probe = createLifeline();
  const readable = canRead(probe);
  cutLifeline(probe);
  return readable;
}

/** Returns a test that is cheap enough to make every millisecond. */
export function watchLifeline(lifeline: string): () => boolean {
  let lastRead = performance.now();
  return () => {
    if (performance.now() - lastRead < POLL_INTERVAL_MS) return false;
    lastRead = performance.now();
    return !canRead(lifeline);
  };
}
