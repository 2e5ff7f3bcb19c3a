import type { ShownMove, Usage } from '#core/types.ts';
import type { Seat } from './game.ts';

export const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
/** Prices are the operator's or the person's, in whatever currency. */
export const MONEY = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 4,
});

export const USUAL_TOKEN_CAP = 1_000_000;

export function tokensIn(usage: Usage): number {
  return usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}

export function describeUsage(usage: Usage, milliseconds: number): string {
  const { illegalTries, unanswered, cost } = usage;
  return [
    tokensIn(usage) > 0 && `${WHOLE.format(tokensIn(usage))} tokens`,
    `${(milliseconds / 1000).toFixed(1)} s`,
    illegalTries > 0 && `${illegalTries} illegal ${illegalTries === 1 ? 'try' : 'tries'}`,
    unanswered && `${unanswered} unanswered, at an estimate`,
    cost !== null && `cost ${MONEY.format(cost)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Empty for a move that no model made. */
export function describeMoveUsage({ usage, thinkMs, model }: ShownMove, seat: Seat): string {
  if (!usage) return '';
  const isStandIn = model && seat.model && !model.startsWith(seat.model);
  return describeUsage(usage, thinkMs) + (isStandIn ? ` · answered by ${model}` : '');
}
