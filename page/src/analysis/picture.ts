import { type Failure, failure, isFailure, type RecognizedBoard } from '#core/types.ts';
import { backend } from '../state/connection.ts';

const LARGEST_PICTURE_MIB = 16;
const SHOWN_PIXELS = 640;

export interface Picture extends RecognizedBoard {
  /** The board alone, cut from the picture. */
  board: ImageBitmap | undefined;
}

/** The core takes PNG and JPEG. The browser knows more, such as WebP. */
async function inKnownFormat(file: Blob): Promise<Blob> {
  if (/^image\/(png|jpeg)$/.test(file.type)) return file;
  try {
    const bitmap = await createImageBitmap(file);
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    return file;
  }
}

function dataUrlOf(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString());
    reader.readAsDataURL(file);
  });
}

export async function readPicture(file: Blob): Promise<Picture | Failure> {
  // The core would say so too, but only once all of it is in memory.
  if (file.size > LARGEST_PICTURE_MIB << 20)
    return failure('too_large', `A picture has at most ${LARGEST_PICTURE_MIB} MiB.`);
  const known = await inKnownFormat(file);
  const image = await dataUrlOf(known);
  if (image === undefined) return failure('bad_request', 'The file could not be read.');
  const seen = await backend.ask('recognize_board', { image });
  if (isFailure(seen)) return seen;
  const { x, y, width, height } = seen.box;
  const size = { resizeWidth: SHOWN_PIXELS, resizeHeight: SHOWN_PIXELS };
  const board = await createImageBitmap(known, x, y, width, height, {
    ...size,
    resizeQuality: 'high',
  }).catch(() => undefined);
  return { ...seen, board };
}
