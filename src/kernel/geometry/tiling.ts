import { minus, opposite } from './arithmetic.js';
import { type Judge, provesEqual, provesPositive, provesZero } from './judge.js';
import { edgesOf, type Point, type Polygon, signedArea, turning } from './plane.js';
import { provesSimple } from './polygons.js';

interface Vertex {
  readonly id: number;
  readonly point: Point;
  readonly x: number;
  readonly y: number;
}

function anticlockwise(polygon: Polygon, judge: Judge): Polygon | undefined {
  if (!provesSimple(polygon, judge)) return undefined;
  const area = signedArea(polygon);
  if (provesPositive(area, '>=', judge)) return polygon;
  return provesPositive(opposite(area), '>=', judge) ? polygon.toReversed() : undefined;
}

/** Corners that are proved to be the same point share one vertex. */
function vertexFor(point: Point, vertices: Vertex[], judge: Judge): Vertex {
  const [x, y] = [judge.estimate(point.x), judge.estimate(point.y)];
  const isSame = (other: Vertex): boolean =>
    Math.hypot(other.x - x, other.y - y) <= 1e-7 * (1 + Math.hypot(x, y)) &&
    provesEqual(other.point.x, point.x, judge) &&
    provesEqual(other.point.y, point.y, judge);
  const vertex = vertices.find(isSame) ?? { id: vertices.length, point, x, y };
  vertices[vertex.id] = vertex;
  return vertex;
}

function seemsBetween(a: Vertex, b: Vertex, v: Vertex): boolean {
  const [ux, uy, vx, vy] = [v.x - a.x, v.y - a.y, b.x - v.x, b.y - v.y];
  return ux * vx + uy * vy > 0 && Math.abs(ux * vy - uy * vx) <= 1e-7 * Math.hypot(ux, uy) * Math.hypot(vx, vy);
}

/**
 * Whether the pieces are proved to fill the region with no gap and no overlap.
 *
 * A simple anticlockwise polygon winds once round each point inside it and not at all round any other. So if the
 * boundaries of the pieces add up to that of the region, each point of the region is in exactly one piece. An edge
 * AB may be replaced by AV and VB for any V in line with it, wherever on the line V is.
 */
export function provesTiling(region: Polygon, pieces: readonly Polygon[], judge: Judge): boolean {
  const vertices: Vertex[] = [];
  const boundaries: Vertex[][] = [];
  for (const [index, polygon] of [region, ...pieces].entries()) {
    const oriented = anticlockwise(polygon, judge);
    if (!oriented) return false;
    const corners = oriented.map((point) => vertexFor(point, vertices, judge));
    boundaries.push(index === 0 ? corners.reverse() : corners);
  }

  const uses = new Map<string, number>();
  const addEdge = (a: Vertex, b: Vertex): void => {
    if (a === b) return;
    const cut = vertices.find((v) => seemsBetween(a, b, v) && provesZero(turning(a.point, b.point, v.point), judge));
    if (cut) {
      addEdge(a, cut);
      addEdge(cut, b);
      return;
    }
    const key = a.id < b.id ? `${a.id} ${b.id}` : `${b.id} ${a.id}`;
    uses.set(key, (uses.get(key) ?? 0) + (a.id < b.id ? 1 : -1));
  };
  for (const corners of boundaries) {
    for (const [at, corner] of corners.entries()) addEdge(corner, corners[(at + 1) % corners.length] as Vertex);
  }
  return [...uses.values()].every((count) => count === 0);
}

/** Whether a polygon winds round a point. Undefined if that is not proved either way, as on its boundary. */
export function encloses(polygon: Polygon, p: Point, judge: Judge): boolean | undefined {
  const signOf = (value: Point['x']): number =>
    provesPositive(value, '>', judge) ? 1 : provesPositive(opposite(value), '>', judge) ? -1 : Number.NaN;
  let winding = 0;
  for (const [a, b] of edgesOf(polygon)) {
    const [from, to] = [signOf(minus(a.y, p.y)), signOf(minus(b.y, p.y))];
    // An edge that passes the point's height on its right adds one if it goes up, and takes one if it goes down.
    if (from !== to) winding += ((to - from) / 2 + signOf(turning(a, b, p))) / 2;
  }
  return Number.isNaN(winding) ? undefined : winding !== 0;
}
