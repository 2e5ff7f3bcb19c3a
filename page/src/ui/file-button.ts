import { html, type TemplateResult } from 'lit';

type OnFiles = (first: File, all: File[]) => unknown;

/** A button that opens the browser's file picker. */
export function fileButton(onFiles: OnFiles, { multiple = false, look = '' } = {}): TemplateResult {
  const pick = (event: Event) =>
    ((event.target as Element).nextElementSibling as HTMLElement).click();
  const take = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    const files = [...(picker.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
    if (files[0]) onFiles(files[0], files);
  };
  return html`<button type="button" class=${look} @click=${pick}>Choose ${multiple ? 'files' : 'a file'}…</button>
    <input type="file" hidden ?multiple=${multiple} @change=${take} />`;
}
