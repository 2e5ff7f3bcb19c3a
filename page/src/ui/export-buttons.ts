import { html, type TemplateResult } from 'lit';
import { emit } from './events.ts';

/** The ways to take a copy of what this browser keeps. Each fires `export-asked`. */
export function exportButtons(): TemplateResult[] {
  return (['games', 'progress'] as const).map(
    (what) =>
      html`<button @click=${(event: Event) => emit(event.target as Element, 'export-asked', what)}>Export ${what}</button>`,
  );
}
