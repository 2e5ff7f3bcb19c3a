import { views } from './late.ts';

/** Takes files that are dropped or pasted anywhere on the page, and opens them once it has started. */
export function acceptFiles(started: Promise<void>): void {
  const open = async (first: File, all: File[]) => {
    await started;
    (await views.load())?.openFiles(first, all);
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave the page for the file.
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type === 'drop' && files[0]) void open(files[0], files);
  };
  addEventListener('dragover', onDrag);
  addEventListener('drop', onDrag);
  addEventListener('paste', (event) => {
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData('text').trim();
    // A word processor adds a picture of the text that was copied, but the text is what is meant.
    if (!file || (text && !text.endsWith(file.name) && !text.startsWith('http'))) return;
    event.preventDefault();
    void open(file, [file]);
  });
}
