import { html, type TemplateResult } from 'lit';
import { emit } from './events.ts';

/** The ways to take a copy of what this browser keeps. Each makes `source` fire `export-asked`. */
export function exportButtons(source: EventTarget): TemplateResult[] {
  return (['games', 'progress'] as const).map(
    (what) =>
      html`<button @click=${() => emit(source, 'export-asked', what)}>Export ${what}</button>`,
  );
}
