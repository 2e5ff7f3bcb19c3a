import { type SVGTemplateResult, svg } from 'lit';
import type { Color } from '#core/types.ts';
import { cornerOf, distanceBetween } from './geometry.ts';

/** An arrow, or a ring where both squares are the same. */
export interface Shape {
  from: string;
  to: string;
  /** The place of a suggested move in its list, from 0. The person's own marks have none. */
  rank?: number;
  /** Green, unless it is a suggested move. */
  color?: 'green' | 'red' | 'blue' | 'yellow';
}

const COLORS: Record<string, Shape['color']> = { R: 'red', B: 'blue', Y: 'yellow' };

/** From a PGN's mark, such as "Re2e4" or "Gd5". */
export function shapeOf(mark: string): Shape {
  return { from: mark.slice(1, 3), to: mark.slice(-2), color: COLORS[mark.charAt(0)] ?? 'green' };
}

/** As on Lichess, Shift or Ctrl draws in red, Alt in blue, and both in yellow. */
export function markOf(
  from: string,
  to: string,
  { shiftKey, ctrlKey, altKey }: MouseEvent,
): string {
  return (
    'GRBY'.charAt(Number(shiftKey || ctrlKey) + 2 * Number(altKey)) + from + (to === from ? '' : to)
  );
}

export function drawShape({ from, to, rank, color }: Shape, bottom: Color): SVGTemplateResult {
  const start = cornerOf(from, bottom);
  const end = cornerOf(to, bottom);
  const [x, y] = [start.x + 0.5, start.y + 0.5];
  if (from === to) return svg`<circle class="ring ${color ?? ''}" cx=${x} cy=${y} r="0.46" />`;

  const length = distanceBetween(start, end);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const half = 0.09 - 0.012 * (rank ?? 0);
  const neck = length - 5 * half;
  const outline = `M0.25 ${-half}H${neck}V${-3 * half}L${length} 0L${neck} ${3 * half}V${half}H0.25z`;
  return svg`<path class="arrow ${rank === undefined ? (color ?? '') : 'suggested'}" d=${outline}
    opacity=${0.8 - 0.1 * (rank ?? 0)} transform="translate(${x} ${y}) rotate(${degrees})" />`;
}

/** Drawing a shape a second time rubs it out. */
export function toggleShape(shapes: Shape[], drawn: Shape): Shape[] {
  const others = shapes.filter(({ from, to }) => from !== drawn.from || to !== drawn.to);
  return others.length < shapes.length ? others : [...shapes, drawn];
}
