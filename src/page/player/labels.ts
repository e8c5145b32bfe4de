import {
  abs,
  type Box,
  boundsOf,
  clamp,
  clip,
  cornersOf,
  cos,
  distance,
  heading,
  max,
  min,
  PI,
  type Point,
  pathOf,
  shortest,
  sin,
  toward,
} from './vectors.js';

/** A place to put a label beside, and the direction that suits it best. */
export type Anchor = readonly [at: Point, direction: number];

export interface Wish {
  /** In order of preference. */
  readonly anchors: readonly Anchor[];
  /** The clear space to leave round the anchor. Without one, the label may sit on it. */
  readonly gap?: number;
  /** Text that a diagram has made room for moves only to avoid other text. */
  readonly fixed?: boolean;
  /** A long line has the room to keep its label well away from every line but this, its own. */
  readonly own?: readonly Point[];
  /** Other things that the label could be taken to name, if it were nearer to them. */
  readonly rivals?: readonly Point[];
  /** The line that the label names, and all the lines that it could be taken to name. */
  readonly beside?: readonly [line: readonly Point[], lines: readonly (readonly Point[])[]];
  /** The outline of the region that the label names. */
  readonly inside?: readonly Point[];
}

const OVERLAP = 1000;
const CROSSING = 7;
const RINGS = 14;
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];

export const overlaps = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * Finds the centre for a label of a given size: inside the frame, off all that is `taken`, across as few strokes
 * and as near its anchor as can be. The place is added to `taken`. If it is far away, or could be
 * taken to name something else, the path of a leader line is returned too.
 */
export function placeLabel(
  { anchors, gap, fixed, own, rivals, beside, inside }: Wish,
  [width, height]: Point,
  frame: Point,
  taken: Box[],
  strokes: readonly (readonly Point[])[],
): [centre: Point, leader?: string] {
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  const boxAt = ([x, y]: Point, pad: number, half = halfHeight): Box => [
    x - halfWidth - pad,
    y - half,
    x + halfWidth + pad,
    y + half,
  ];
  let lowest = Infinity;
  let best: [Point, Point?] = [[0, 0]];

  for (let ring = 0; ring < RINGS && ring < lowest; ring++) {
    for (const [rank, [anchor, direction]] of anchors.entries()) {
      for (const turn of gap || ring ? TURNS : [0]) {
        let cost = ring * 1.2 + rank * 0.7 + abs(turn) * 0.45;
        if (cost >= lowest) break;
        const angle = shortest(direction + (turn * PI) / 8);
        const [across, down] = [abs(cos(angle)), abs(sin(angle))];
        // Far enough that the box's edge, not its centre, keeps the gap.
        const edge = min(halfWidth * across + halfHeight * down, halfWidth / across, (halfHeight * 1.6) / down);
        const [x, y] = toward(
          anchor,
          angle,
          (gap ? gap + edge : 0) + ring * min(height, 30) * (ring > 6 ? 0.7 : 0.4) * (fixed && ring < 4 ? 0.4 : 1),
        );
        const centre: Point = [
          clamp(x, halfWidth + 2, frame[0] - halfWidth - 2),
          clamp(y, halfHeight + 2, frame[1] - halfHeight - 2),
        ];
        const box = boxAt(centre, fixed ? 0 : 2);
        if (taken.some((other) => overlaps(box, other))) cost += OVERLAP;
        const around = own ? boundsOf([anchor, ...cornersOf(boxAt(centre, 12, halfHeight + 12))]) : box;
        const ink = boxAt(centre, 2, halfHeight * 0.8);
        for (const stroke of fixed ? [] : strokes) {
          if (cost < lowest && crosses(stroke, ink)) cost += CROSSING;
          if (own && stroke !== own && cost < lowest && crosses(stroke, around)) cost += 3;
        }
        if (cost >= lowest) continue;
        const isFar = ring > 4 && !fixed;
        const misleads =
          rivals?.some((rival) => distance(rival, centre) < distance(anchor, centre) * 1.15) ||
          (beside && isNearerAnother(...beside, (pad) => boxAt(centre, pad, halfHeight + pad)));
        // Close by, a leader line would be too short to see.
        if (misleads) cost += isFar ? CROSSING : OVERLAP / 4;
        if (cost < lowest) {
          lowest = cost;
          best = [centre, isFar || misleads || (inside && !encloses(inside, centre)) ? anchor : undefined];
        }
      }
    }
  }
  const [centre, from] = best;
  const box = boxAt(centre, 0);
  const to = from && clip(from, centre, box)?.[0];
  taken.push(box);
  return [centre, to && distance(from, to) > 4 ? pathOf([from, to]) : undefined];
}

/** Whether a label's box, as it grows, meets another line before its own. */
function isNearerAnother(
  line: readonly Point[],
  lines: readonly (readonly Point[])[],
  grown: (pad: number) => Box,
): boolean {
  let pad = 0;
  while (pad < 60 && !crosses(line, grown(pad + 3))) pad += 3;
  return pad > 0 && lines.some((other) => crosses(other, grown(pad)));
}

/** Seen from inside, an outline goes all the way round. */
const encloses = (outline: readonly Point[], at: Point): boolean =>
  abs(
    outline.reduce(
      (sum, corner, index) => sum + shortest(heading(at, corner) - heading(at, outline.at(index - 1) as Point)),
      0,
    ),
  ) > 1;

function crosses(stroke: readonly Point[], box: Box): boolean {
  for (let at = 1; at < stroke.length; at++) {
    const a = stroke[at - 1] as Point;
    const b = stroke[at] as Point;
    if (max(a[0], b[0]) > box[0] && min(a[0], b[0]) < box[2] && max(a[1], b[1]) > box[1] && clip(a, b, box))
      return true;
  }
  return false;
}
