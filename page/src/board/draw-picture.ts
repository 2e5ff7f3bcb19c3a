import type { Color } from '#core/types.ts';
import type { Step } from './board.ts';
import { cornerOf, isDark, LINES, SQUARE_COLORS, squareAt } from './geometry.ts';
import { pieceUrl } from './piece-pictures.ts';
import { placementOf } from './pieces.ts';

const SQUARE = 120;

/** The position as a PNG, looking as it does on the page. */
export async function drawPicture(fen: string, bottom: Color, lastMove?: Step): Promise<Blob> {
  const canvas = new OffscreenCanvas(8 * SQUARE, 8 * SQUARE);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw pictures.');
  pen.font = 'bold 19px system-ui, sans-serif';
  for (const { x, y } of LINES.flatMap((x) => LINES.map((y) => ({ x, y })))) {
    const square = squareAt({ x, y }, bottom);
    const { light, dark } = SQUARE_COLORS;
    const moved = square === lastMove?.from || square === lastMove?.to;
    for (const color of [
      isDark({ x, y }) ? dark : light,
      ...(moved ? [SQUARE_COLORS.lastMove] : []),
    ]) {
      pen.fillStyle = color;
      pen.fillRect(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
    }
    pen.fillStyle = isDark({ x, y }) ? light : dark;
    if (x === 0) pen.fillText(square.charAt(1), 5, y * SQUARE + 21);
    if (y === 7) pen.fillText(square.charAt(0), (x + 1) * SQUARE - 17, 8 * SQUARE - 7);
  }
  for (const [square, letter] of placementOf(fen)) {
    const image = new Image();
    image.src = pieceUrl(letter, 'classic');
    await image.decode();
    const { x, y } = cornerOf(square, bottom);
    pen.drawImage(image, x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  }
  return canvas.convertToBlob();
}
