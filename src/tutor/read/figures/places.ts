// Where points lie, and what the givens so far say of that.
import type { Sketch } from './sketch.js';
import { anglesOf, type Circle, circleText, type Line, misfit, type Polygon, type Thing, without } from './things.js';

const POINT = '[A-Z\\ue000-\\uf8ff]';
const shapes = new Map<string, RegExp>();
const MOST_SHAPES = 200;

/** The matches of a pattern among some statements, with `@` for any point. */
export const matching = (statements: readonly string[], pattern: string): string[][] => {
  const shape = shapes.get(pattern) ?? new RegExp(`^${pattern.replaceAll('@', POINT)}$`);
  if (shapes.size < MOST_SHAPES) shapes.set(pattern, shape);
  return statements.map((statement) => shape.exec(statement)?.slice(1)).filter((found) => found !== undefined);
};

/** Three points in line, with the middle one in the middle. */
export const betweensIn = (given: readonly string[]): string[] => [
  ...matching(given, String.raw`(?:on\((@), |(@) = midpoint\()(@)(@)\)`).map(([p, m, a, b]) => `${a}${p ?? m}${b}`),
  ...matching(given, String.raw`between\((@), (@), (@)\)`).map((points) => points.join('')),
];

/** The sets of points that are given to be in line. */
export function rowsIn(given: readonly string[]): string[] {
  const triples = [
    ...betweensIn(given),
    ...[String.raw`on\((@), (?:line|ray)\((@@)\)\)`, String.raw`(@) = foot\(@, (@@)\)`, String.raw`collinear\((@+)\)`]
      .flatMap((pattern) => matching(given, pattern))
      .map((points) => points.join('')),
  ];
  let rows: string[] = [];
  for (const triple of triples) {
    const joins = rows.filter((row) => triple.length - without(triple, row).length > 1);
    rows = [...rows.filter((row) => !joins.includes(row)), [...new Set(joins.join('') + triple)].join('')];
  }
  return rows;
}

export const areInLine = (given: readonly string[], points: string): boolean =>
  new Set(points).size < 3 || rowsIn(given).some((row) => without(points, row) === '');

export function onLine(sketch: Sketch, point: string, { ends, extent }: Line): void {
  if (ends.includes(point)) return;
  if (extent === 'produced') sketch.say(`between(${[...ends, point].join(', ')})`);
  else if (extent === 'segment') sketch.say(`on(${point}, ${ends})`);
  else if (extent === 'ray') sketch.say(`on(${point}, ray(${ends}))`);
  else if (extent === 'bare' && !sketch.isClaiming && sketch.keepsWithin()) sketch.say(`on(${point}, ${ends})`);
  else sketch.say(`on(${point}, line(${ends}))`);
}

export function onCircle(sketch: Sketch, point: string, circle: Circle): void {
  if (point === circle.centre) misfit();
  if (point !== circle.rim) sketch.say(`on(${point}, ${circleText(circle)})`);
}

export const isOnCircle = ({ given }: Sketch, point: string, circle: Circle): boolean =>
  point === circle.rim || given.includes(`on(${point}, ${circleText(circle)})`);

export function liesOn(sketch: Sketch, point: string, thing: Thing): void {
  sketch.placed.add(point);
  if (thing.sort === 'line') onLine(sketch, point, thing);
  else if (thing.sort === 'circle') onCircle(sketch, point, thing);
  else if (thing.sort === 'arc') {
    const { circle, ends, isMajor } = thing;
    onCircle(sketch, point, circle);
    sketch.say(`${isMajor ? 'sameSide' : 'oppositeSides'}(${point}, ${circle.centre}, ${ends})`);
  } else misfit();
}

/** If the problem does not come out for points in any order, they are tried in the order of their list. */
export function mayBeInOrder(sketch: Sketch, points: string): void {
  if (sketch.isClaiming) return;
  sketch.deferred.push(() => {
    const isSaid = matching(sketch.given, String.raw`polygon\((@+)\)`).some(
      ([corners = '']) => !without(points, corners),
    );
    if (isSaid || sketch.choose(2) === 0) return;
    sketch.give(points.length > 3 ? `polygon(${points})` : `between(${[...points].join(', ')})`);
    sketch.conventions.add('listed-order');
  });
}

/** The polygons that the text is about: those that it introduced, or else those that it mentions. */
export const polygonsOf = (sketch: Sketch, test: (corners: string) => boolean = () => true): Polygon[] =>
  [sketch.polygons, sketch.mentionedPolygons]
    .map((polygons) => polygons.filter(({ corners }) => test(corners)))
    .find((found) => found.length > 0) ?? [];

/** The three letters of "angle A", if only one angle can be meant. */
export function armsAt(sketch: Sketch, vertex: string): string {
  const { given } = sketch;
  const isOneRay = (one: string, other: string): boolean =>
    one === other ||
    (areInLine(given, one + vertex + other) &&
      !betweensIn(given).some((row) => row === one + vertex + other || row === other + vertex + one));
  const corners = polygonsOf(sketch, (letters) => letters.includes(vertex)).map(
    (polygon) => anglesOf(polygon.corners)[polygon.corners.indexOf(vertex)] as string,
  );
  const raysOf = (names: readonly string[]): string[] =>
    [...without(names.join(''), vertex)].filter(
      (end, at, ends) => !ends.slice(0, at).some((other) => isOneRay(end, other)),
    );
  const [first = ''] = corners;
  // The triangles inside a polygon do not change what its own corners mean.
  const [{ corners: main = '' } = {}] = sketch.polygons;
  const isWhole =
    main.includes(vertex) && sketch.polygons.every((each) => !without(each.corners, main + rowsIn(given).join('')));
  const rays = raysOf(
    isWhole ? [first] : corners.length > 0 ? corners : sketch.segments.filter((ends) => ends.includes(vertex)),
  );
  return rays.length === 2 ? rays.join(vertex) : misfit('arms', vertex);
}

/** The side that faces a corner, in the first triangle that has the corner and none of `others`. */
export function sideFacing(sketch: Sketch, corner: string, others = ''): string | undefined {
  const [triangle] = polygonsOf(
    sketch,
    (corners) => corners.length === 3 && corners.includes(corner) && without(others, corners) === others,
  );
  return triangle && without(triangle.corners, corner);
}
