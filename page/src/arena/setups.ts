// How an arena and its players were set up, in words.

import { css, html, nothing } from 'lit';
import type { ArenaView, PlayerSetup, StandingView } from '#core/types.ts';
import { VARIANT_NAMES } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';

export const setupStyles = css`
  .setups > li {
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 4px 0 8px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.8rem;
    white-space: pre-wrap;
  }
`;

function factsOf(setup: PlayerSetup): (string | false | undefined)[] {
  const { provider, model, effort, temperature, maxTokens, price, nodes, movetimeMs } = setup;
  return [
    model && `${model} from ${provider}`,
    setup.program,
    provider === 'random' && 'Any legal move, by chance',
    setup.endpoint,
    setup.keyVariable && `key in ${setup.keyVariable}`,
    model && `effort ${effort ?? "at the provider's default"}`,
    temperature !== undefined && `temperature ${temperature}`,
    maxTokens !== undefined && `at most ${WHOLE.format(maxTokens)} tokens an answer`,
    price && `${price[0]} in and ${price[1]} out for a million tokens`,
    setup.assistance && `assistance ${setup.assistance}`,
    setup.withoutPicture && 'no picture',
    setup.withoutSchema && 'no schema',
    ...(setup.options ?? []),
    nodes !== undefined && `${WHOLE.format(nodes)} nodes a move`,
    movetimeMs !== undefined && `${movetimeMs} ms a move`,
  ];
}

function setupItem({ name, setup, movesByOtherModels }: StandingView) {
  const facts = [
    ...factsOf(setup),
    movesByOtherModels > 0 && `another model answered for ${movesByOtherModels} of its moves`,
  ].filter((fact) => fact && fact !== name);
  const prompt = html`<details>
    <summary>Its prompt</summary>
    <p class="muted">Instructions</p><pre>${setup.instructions}</pre>
    <p class="muted">Each turn</p><pre>${setup.prompt}</pre>
  </details>`;
  if (facts.length === 0) return nothing;
  return html`<li><strong>${name}</strong> <span class="muted">${facts.join(' · ')}</span>${setup.prompt ? prompt : nothing}</li>`;
}

export function setupList(standings: StandingView[]) {
  return html`<ul class="setups">${standings.map(setupItem)}</ul>`;
}

export function conditionsOf(arena: ArenaView): string {
  const { format, openings, timeControl: clock, gameTokenCap, versions } = arena;
  return [
    format === 'puzzles'
      ? `${openings} puzzles, of which the first move counts`
      : `${arena.variant === 'chess' ? 'Chess' : VARIANT_NAMES[arena.variant]}, from ${openings} ${openings === 1 ? 'opening' : 'openings'} with both colours`,
    clock ? `clocks of ${clock.initialMs / 60_000}+${clock.incrementMs / 1000}` : 'no clocks',
    gameTokenCap && `at most ${WHOLE.format(gameTokenCap)} tokens a game`,
    ...versions,
  ]
    .filter(Boolean)
    .join(' · ');
}
