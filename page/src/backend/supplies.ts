import { supplyUrls } from 'rookery-assets';
import type { Supplies } from '#core/study-types.ts';

const LONGEST_SILENCE_MS = 5000;

/** Tools wait for these, so it gives up on a host that falls silent. A slow one may go on. */
export async function fetchSupplies(): Promise<Supplies> {
  const patience = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const renewPatience = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), LONGEST_SILENCE_MS);
  };
  const fetchText = async (url: string) => {
    const { ok, status, body } = await fetch(url, { signal: patience.signal });
    if (!ok || !body) throw new Error(`the download failed (${status})`);
    const watched = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        renewPatience();
        output.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(watched)).text();
  };
  renewPatience();
  try {
    return (await Promise.all(supplyUrls.map(fetchText))) as Supplies;
  } finally {
    clearTimeout(timer);
  }
}
