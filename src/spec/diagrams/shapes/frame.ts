import type { Drawn, Position } from '../../figure.js';
import { type Piece, type Spot, upTo } from './outline.js';

export const WIDTH = 320;
const [MOST_ACROSS, MOST_UP] = [200, 190];
/** A figure thinner than this is stretched, so that it can still be read. */
const THINNEST = 24;
/** Oblique projection: depth is halved, and drawn up and to the right. */
const [DEPTH_ACROSS, DEPTH_UP] = [0.4, 0.3];

const flat = ([x, y, z = 0]: Spot): [number, number] => [x + z * DEPTH_ACROSS, y + z * DEPTH_UP];
const tenths = (value: number): number => Math.round(value * 10) / 10;

function extentOf(piece: Piece): readonly Spot[] {
  if ('points' in piece) return piece.points;
  if ('corner' in piece) return piece.corner;
  const { center, radius, radiusY = radius, span: [from, to] = [0, 2 * Math.PI] } = piece;
  const around = upTo(25).map((at): Spot => {
    const angle = from + ((to - from) * at) / 24;
    return [center[0] + radius * Math.cos(angle), center[1] + radiusY * Math.sin(angle)];
  });
  return piece.sector ? [center, ...around] : around;
}

export interface Framed {
  readonly shapes: Drawn[];
  readonly height: number;
  readonly isToScale: boolean;
}

/** Fits pieces into a panel, with `margin` left above and below for labels. */
export function framed(pieces: readonly Piece[], margin: number): Framed {
  const spots = pieces.flatMap(extentOf).map(flat);
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  const [wide, tall] = [Math.max(...xs) - left, top - Math.min(...ys)];
  const scale = Math.min(MOST_ACROSS / wide, MOST_UP / tall);
  const hasAngles = pieces.some((piece) => 'corner' in piece && piece.label);
  const stretched = (size: number): number =>
    size * scale < (hasAngles ? THINNEST / 2 : THINNEST) ? (2 * THINNEST) / size : scale;
  const [across, up] = [stretched(wide), stretched(tall)];
  const place = (spot: Spot): Position => {
    const [x, y] = flat(spot);
    return [tenths((WIDTH - wide * across) / 2 + (x - left) * across), tenths(margin + (top - y) * up)];
  };
  const shapes = pieces.map((piece): Drawn => {
    if ('points' in piece) return { ...piece, kind: 'path', points: piece.points.map(place) };
    if ('corner' in piece) {
      const { corner, ...look } = piece;
      return { ...look, kind: 'angle', from: place(corner[0]), vertex: place(corner[1]), to: place(corner[2]) };
    }
    const { center, radius, radiusY = radius, span, ...look } = piece;
    const [from, to] = span?.map((angle) => Number(angle.toFixed(3))) ?? [];
    const [x, y] = [tenths(radius * across), tenths(radiusY * up)];
    return {
      ...look,
      kind: 'arc',
      center: place(center),
      radius: x,
      ...(x !== y && { radiusY: y }),
      ...(span && { from, to }),
    };
  });
  return { shapes, height: Math.ceil(tall * up) + 2 * margin, isToScale: across === up };
}
