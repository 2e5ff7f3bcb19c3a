import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { fromRoot } from './paths.ts';

await initWasm(readFile(fromRoot('node_modules/@resvg/resvg-wasm/index_bg.wasm')));

/** One of the DejaVu fonts, by the name of its file. */
export function readFont(name: string): Promise<Uint8Array> {
  return readFile(fromRoot(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`));
}

/** Draws an SVG as a PNG so many pixels wide, with all of its text in `font`. */
export function rasterise(svg: string, pixels: number, font?: Uint8Array): Uint8Array {
  const fontBuffers = font ? [font] : [];
  return new Resvg(svg, { fitTo: { mode: 'width', value: pixels }, font: { fontBuffers } })
    .render()
    .asPng();
}
