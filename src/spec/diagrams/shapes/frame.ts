import type { Caption, Drawn, Look } from '../../figure.js';
import { captionHeight, captionWidth } from '../measure.js';
import { total } from '../terms.js';
import { type Piece, type Spot, upTo } from './outline.js';

export const WIDTH = 320;
const [MOST_ACROSS, MOST_UP] = [270, 190];
/** A figure thinner than this is stretched, so that it can still be read. */
const THINNEST = 24;
/** Oblique projection: depth is halved, and drawn up and to the right. */
const [DEPTH_ACROSS, DEPTH_UP] = [0.4, 0.3];
/** Between a tag and what it names, and round the figure for the labels that the page places. */
const [GAP, MARGIN] = [7, 18];

export type Flat = readonly [x: number, y: number];

export const flat = ([x, y, z = 0]: Spot): Flat => [x + z * DEPTH_ACROSS, y + z * DEPTH_UP];
const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Lines of writing that stand beside a spot, in the direction `away`, or on it if they fit within a width of `room`. */
export interface Tag {
  readonly at: Spot;
  readonly away: Flat;
  readonly lines: readonly (Look & { readonly caption: Caption })[];
  readonly within?: { readonly at: Spot; readonly room: number };
}

export interface Sketch {
  readonly pieces: readonly Piece[];
  readonly tags: readonly Tag[];
}

export function extentOf(piece: Piece): readonly Spot[] {
  if ('points' in piece) return piece.points;
  if ('corner' in piece) return piece.corner;
  const { center, radius, radiusY = radius, span: [from, to] = [0, 2 * Math.PI] } = piece;
  const around = upTo(25).map((at): Spot => {
    const angle = from + ((to - from) * at) / 24;
    return [center[0] + radius * Math.cos(angle), center[1] + radiusY * Math.sin(angle)];
  });
  return piece.sector ? [center, ...around] : around;
}

const sizeOfTag = ({ lines }: Tag): Flat => [
  Math.max(...lines.map(({ caption }) => captionWidth(caption))),
  total(lines.map(({ caption }) => captionHeight(caption) + 1)),
];

const boundsOf = (places: readonly Flat[]): [left: number, top: number, right: number, bottom: number] => {
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
};

/** A scale at which some sketches all fit the panel, with their tags beside what they name. */
export class Frame {
  readonly height: number;
  readonly isToScale: boolean;
  private across = 1;
  private up = 1;
  private origin: Flat = [0, 0];

  constructor(sketches: readonly Sketch[]) {
    const pieces = sketches.flatMap((sketch) => sketch.pieces);
    const spots = pieces.flatMap(extentOf);
    const [left, low, right, high] = boundsOf(spots.map(flat));
    const [wide, tall] = [right - left, high - low];
    const hasAngles = pieces.some((piece) => 'corner' in piece && piece.label);
    const fitted = Math.min(MOST_ACROSS / wide, MOST_UP / tall);
    const stretched = (size: number): number =>
      size * fitted < (hasAngles ? THINNEST / 2 : THINNEST) ? (2 * THINNEST) / size : fitted;
    this.isToScale = stretched(wide) === stretched(tall);
    let bounds = boundsOf([]);
    for (let share = 1; share > 0.4 && !(Math.abs(bounds[2] - bounds[0]) <= WIDTH - 20); share -= 0.05) {
      [this.across, this.up] = [share * stretched(wide), share * stretched(tall)];
      const [x, y, endX, endY] = boundsOf(spots.map(this.place));
      const corners = sketches.flatMap(({ tags }) =>
        tags.flatMap((tag) => {
          const [[middle, level], [width, height]] = [this.centreOf(tag), sizeOfTag(tag)];
          return [-0.5, 0.5].map((side): Flat => [middle + side * width, level + side * (height + 4)]);
        }),
      );
      bounds = boundsOf([[x, y - MARGIN], [endX, endY + MARGIN], ...corners]);
    }
    this.origin = [(WIDTH - bounds[0] - bounds[2]) / 2, -bounds[1]];
    this.height = Math.ceil(bounds[3] - bounds[1]);
  }

  readonly place = (spot: Spot): Flat => {
    const [x, y] = flat(spot);
    return [tenths(this.origin[0] + x * this.across), tenths(this.origin[1] - y * this.up)];
  };

  private centreOf(tag: Tag): Flat {
    const [width, height] = sizeOfTag(tag);
    if (tag.within && width <= tag.within.room * this.across + 4) return this.place(tag.within.at);
    // The direction is across a line, so it is stretched the other way from the line.
    const [right, down] = [tag.away[0] * this.up, -tag.away[1] * this.across];
    const length = Math.hypot(right, down) || 1;
    const distance = GAP + (Math.abs(right) * width + Math.abs(down) * height) / (2 * length);
    const [x, y] = this.place(tag.at);
    return [tenths(x + (distance * right) / length), tenths(y + (distance * down) / length)];
  }

  private drawPiece(piece: Piece): Drawn {
    const { place } = this;
    if ('points' in piece) return { ...piece, kind: 'path', points: piece.points.map(place) };
    if ('corner' in piece) {
      const { corner, ...look } = piece;
      return { ...look, kind: 'angle', from: place(corner[0]), vertex: place(corner[1]), to: place(corner[2]) };
    }
    const { center, radius, radiusY = radius, span, ...look } = piece;
    const [from, to] = span?.map((angle) => Number(angle.toFixed(3))) ?? [];
    const [x, y] = [tenths(radius * this.across), tenths(radiusY * this.up)];
    return {
      ...look,
      kind: 'arc',
      center: place(center),
      radius: x,
      ...(x !== y && { radiusY: y }),
      ...(span && { from, to }),
    };
  }

  draw({ pieces, tags }: Sketch): Drawn[] {
    const written = tags.flatMap((tag) => {
      const [x, middle] = this.centreOf(tag);
      let y = middle - sizeOfTag(tag)[1] / 2;
      return tag.lines.map(({ caption, ...look }): Drawn => {
        y += captionHeight(caption) + 1;
        return { kind: 'text', at: [x, tenths(y - (captionHeight(caption) + 1) / 2)], caption, ...look };
      });
    });
    return [...pieces.map((piece) => this.drawPiece(piece)), ...written];
  }
}
