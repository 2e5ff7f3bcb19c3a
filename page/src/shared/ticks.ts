const STEPS = [50, 100, 200, 500, 1000, 2000];
const MOST_STEPS = 6;
const PADDING = 40;

/** Round ratings that take in all of `values`. */
export function ticksAround(values: number[]): number[] {
  const [least, most] = [Math.min(...values) - PADDING, Math.max(...values) + PADDING];
  const step = STEPS.find((size) => (most - least) / size <= MOST_STEPS) ?? 5000;
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.ceil(most / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}
