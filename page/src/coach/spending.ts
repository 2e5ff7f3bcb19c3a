import type { Usage } from '#core/types.ts';
import { MONEY, tokensIn, WHOLE } from '../shared/usage.ts';

export const NO_USAGE: Usage = {
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  replies: 0,
  illegalTries: 0,
  cost: null,
};

export function addUsage(a: Usage, b: Usage): Usage {
  const sum = { ...a, cost: b.cost === null ? a.cost : (a.cost ?? 0) + b.cost };
  for (const count of [
    'inputTokens',
    'outputTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'unanswered',
  ] as const)
    sum[count] = (a[count] ?? 0) + (b[count] ?? 0);
  return sum;
}

export function describeSpending(usage: Usage, cap?: number): string {
  if (tokensIn(usage) === 0) return '';
  const tokens = `${usage.unanswered ? 'about ' : ''}${WHOLE.format(tokensIn(usage))}${cap ? ` of ${WHOLE.format(cap)}` : ''} tokens`;
  return usage.cost === null ? tokens : `${tokens}, cost ${MONEY.format(usage.cost)}`;
}
