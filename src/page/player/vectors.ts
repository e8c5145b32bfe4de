export type Point = readonly [x: number, y: number];
export type Box = readonly [minX: number, minY: number, maxX: number, maxY: number];

export const { abs, min, max, PI, cos, sin, round, hypot } = Math;

export const clamp = (value: number, low: number, high: number): number => max(low, min(high, value));
// Several times as fast as Array.from, which a drag would feel. A count that is no whole number must not throw.
export const range = (count: number): number[] => [...Array(max(count | 0, 0)).keys()];
export const mix = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const distance = (a: Point, b: Point): number => hypot(b[0] - a[0], b[1] - a[1]);
export const heading = (a: Point, b: Point): number => Math.atan2(b[1] - a[1], b[0] - a[0]);
export const toward = (from: Point, angle: number, length: number): Point => [
  from[0] + cos(angle) * length,
  from[1] + sin(angle) * length,
];
/** The same direction as an angle between −π and π. */
export const shortest = (angle: number): number => angle - 2 * PI * round(angle / 2 / PI);

export function boundsOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = min(left, x);
    top = min(top, y);
    right = max(right, x);
    bottom = max(bottom, y);
  }
  return [left, top, right, bottom];
}

export const cornersOf = ([left, top, right, bottom]: Box): [Point, Point] => [
  [left, top],
  [right, bottom],
];

export const meanOf = (points: readonly Point[]): Point =>
  points.reduce((mean, next, at) => mix(mean, next, 1 / (at + 1)), [0, 0]);

/** The part of the line through a and b that lies in a box, between the fractions `from` and `to` of the way. */
export function clip(a: Point, b: Point, box: Box, from = 0, to = 1): [Point, Point] | undefined {
  let enter = from;
  let leave = to;
  for (let axis = 0; axis < 2; axis++) {
    const start = a[axis] as number;
    const change = (b[axis] as number) - start || 1e-9;
    const low = ((box[axis] as number) - start) / change;
    const high = ((box[axis + 2] as number) - start) / change;
    enter = max(enter, min(low, high));
    leave = min(leave, max(low, high));
  }
  return enter < leave ? [mix(a, b, enter), mix(a, b, leave)] : undefined;
}

export const tenths = (value: number): number => round(value * 10) / 10;
export const pathOf = (points: readonly Point[]): string => `M${points.map(([x, y]) => `${tenths(x)} ${tenths(y)}`)}`;
