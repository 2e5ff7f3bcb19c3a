import type { SiteAnswer, SiteRequest } from './protocol.ts';

const SITES = {
  lichess: { origin: 'https://lichess.org', accept: 'application/x-chess-pgn' },
  chesscom: { origin: 'https://api.chess.com', accept: 'application/json' },
};
const LONGEST_ANSWER_MS = 120_000;

/** A browser sends its own User-Agent, and a header of ours would cost it a preflight. */
const IDENTITY: HeadersInit = 'location' in globalThis ? {} : { 'user-agent': 'rookery' };

/** Of an answer that breaks off, it gives as much as came. */
export async function askSite({ site, path }: SiteRequest, stop: AbortSignal): Promise<SiteAnswer> {
  const { origin, accept } = SITES[site];
  const { status, body } = await fetch(origin + path, {
    headers: { accept, ...IDENTITY },
    cache: 'no-store',
    credentials: 'omit',
    redirect: 'error',
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.any([stop, AbortSignal.timeout(LONGEST_ANSWER_MS)]),
  });
  const answer = { status, body: '', isCutOff: false };
  const text = new WritableStream<string>({
    write(piece) {
      answer.body += piece;
    },
  });
  await body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(text)
    .catch(() => {
      answer.isCutOff = true;
    });
  return answer;
}
