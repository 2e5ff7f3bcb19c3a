const DOWNLOAD_LIFETIME_MS = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

export function downloadPgn(name: string, pgn: string): void {
  download(`${name}.pgn`, new Blob([pgn], { type: 'application/x-chess-pgn' }));
}
