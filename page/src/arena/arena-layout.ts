// What an arena's page and its report have in common.

import { css, html } from 'lit';
import type { ArenaView } from '#core/types.ts';
import { progressOf } from '../shared/arena-wording.ts';
import { WHOLE } from '../shared/usage.ts';

export const arenaStyles = css`
  .arena,
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .arena {
    max-width: 1040px;
    margin: auto;
    padding: 8px 12px 24px;
  }
  section.panel {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 14px;
  }
  header :is(h1, h2) {
    margin: 0;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  section h2 {
    font-size: 1rem;
  }
`;

export function panel(heading: string, content: unknown) {
  return html`<section class="panel stack"><h2>${heading}</h2>${content}</section>`;
}

export function factsOf(arena: ArenaView): string {
  const { gamesAborted, gamesToJudge, tokens, tokenCap, status } = arena;
  const cap = tokenCap && status !== 'finished' ? ` of at most ${WHOLE.format(tokenCap)}` : '';
  return [
    progressOf(arena),
    gamesAborted > 0 && `${gamesAborted} aborted`,
    gamesToJudge > 0 && `${gamesToJudge} still to be judged`,
    (tokens > 0 || cap) && `${WHOLE.format(tokens)}${cap} tokens`,
  ]
    .filter(Boolean)
    .join(' · ');
}
