import { html, type TemplateResult } from 'lit';

const STROKES = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  list: 'M4 6h16M4 12h16M4 18h16',
  settings: 'M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6',
  note: 'M4 5h16v11H10l-5 4v-4H4z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  trash: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  promote: 'M12 19V5M6 11l6-6 6 6',
  draw: 'M5 19L19 5M10 5h9v9',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2',
  voice: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l4 5M21 9.5l-4 5',
  pointer: 'M6 3l13 9-6 1.5L10 20z',
  human: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  agent: 'M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z',
  llm: 'M4 5h16v11H10l-5 4v-4H4zM9 10.5h.01M12 10.5h.01M15 10.5h.01',
  engine: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  rook: 'M6 4v5l2 2v6l-2 3h12l-2-3v-6l2-2V4M10 4v3M14 4v3M6 7.5h12',
};

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}

export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  disabled = false,
): TemplateResult {
  // Not `disabled`, which would throw the keyboard's focus out of a button that was just pressed.
  return html`<button type="button" class="plain" aria-label=${label} title=${label}
    aria-disabled=${disabled} @click=${onClick}>${icon(name)}</button>`;
}
