import type { ChatContext } from './chat-bridge.ts';

/** Maps the chat's CSS variables to ours. */
const VARIABLES = {
  '--color-background-primary': '--page',
  '--color-background-secondary': '--raised',
  '--color-text-primary': '--text',
  '--color-text-secondary': '--muted',
  '--color-border-primary': '--line',
  '--font-sans': 'font-family',
};

/** A change of context names only what has changed. */
export function applyTheme({ theme, styles }: ChatContext): void {
  if (theme) document.documentElement.dataset.theme = theme;
  for (const [theirs, ours] of Object.entries(VARIABLES)) {
    const value = styles?.variables?.[theirs];
    if (value) document.body.style.setProperty(ours, value);
  }
}
