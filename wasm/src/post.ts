import { type Failure, failure } from './types.ts';

/** As engine/models/http_port.hpp has them. */
export interface HttpPost {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeout: number;
}

interface HttpHead {
  status: number;
  headers: Record<string, string>;
}

/** Asks a model's endpoint. No cookie goes along, and no redirect can take the key elsewhere. */
export async function sendPost(
  { url, headers, body, timeout }: HttpPost,
  hear: (piece: string) => void,
  stop: AbortSignal,
): Promise<HttpHead | Failure> {
  const late = AbortSignal.timeout(timeout);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      credentials: 'omit',
      redirect: 'error',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.any([stop, late]),
    });
    await response.body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: hear }));
    return { status: response.status, headers: Object.fromEntries(response.headers) };
  } catch {
    // The browser's own message may quote a header.
    return failure('disconnected', late.aborted ? 'it took too long' : 'the connection failed');
  }
}
