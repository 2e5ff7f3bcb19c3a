import { assetUrls } from 'rookery-assets';
import type { AssetName } from '#core/assets.ts';

const LONGEST_SILENCE_MS = 5000;

/** Tools wait for these, so it gives up on a host that falls silent. A slow one may go on. */
export async function fetchAsset(name: AssetName): Promise<string> {
  const download = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), LONGEST_SILENCE_MS);
  };
  restartTimer();
  try {
    const { ok, status, body } = await fetch(assetUrls[name], { signal: download.signal });
    if (!ok || !body) throw new Error(`the download failed (${status})`);
    const watched = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        restartTimer();
        output.enqueue(chunk);
      },
    });
    return await new Response(body.pipeThrough(watched)).text();
  } finally {
    clearTimeout(timer);
  }
}
