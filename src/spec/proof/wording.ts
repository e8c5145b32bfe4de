// Statements about a figure as a textbook prints them.
import { symbol } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { transform } from '../../expr/walk.js';

const listed = (items: Iterable<string>): string => [...items].join(', ').replace(/, (?=[^,]*$)/, ' and ');
const shape = (noun: string) => (corners: string) => `${corners} is ${noun}`;
const polygonName = (corners: string): string => (corners.length === 3 ? `△${corners}` : corners);
const POLYGONS = ['triangle', 'quadrilateral', 'pentagon', 'hexagon'];

/** Each takes the words for its arguments. */
const PHRASES: Readonly<Record<string, (...args: string[]) => string>> = {
  parallel: (...lines) => lines.join(' ∥ '),
  perpendicular: (...lines) => lines.join(' ⊥ '),
  congruent: (...parts) => parts.map((part) => (part.length === 3 ? `△${part}` : part)).join(' ≅ '),
  similar: (...parts) => parts.map(polygonName).join(' ∼ '),
  collinear: (...points) => `${listed(points.join(''))} lie on one line`,
  concyclic: (...points) => `${listed(points.join(''))} lie on a circle`,
  concurrent: (...lines) => `${listed(lines)} meet at one point`,
  crossing: (...lines) => `${listed(lines)} are not parallel`,
  bisects: (line, angle) => `${line} bisects ${angle}`,
  tangent: (line, circle) => `${line} is a tangent to ${circle.replace(/ through .$/, '')} at ${line.at(-1)}`,
  on: (point, place) => `${point} is on ${place}`,
  between: (...points) => {
    const [from, middle, to, more] = points.join('');
    return more ? `${listed(points.join(''))} lie on a line in that order` : `${middle} is between ${from} and ${to}`;
  },
  sameSide: (one, other, line) => `${one} and ${other} are on the same side of ${line}`,
  oppositeSides: (one, other, line) => `${one} and ${other} are on opposite sides of ${line}`,
  inside: (point, region) => `${point} is inside ${polygonName(region.replace(/ through .$/, ''))}`,
  outside: (point, region) => `${point} is outside ${polygonName(region.replace(/ through .$/, ''))}`,
  triangle: shape('a triangle'),
  polygon: (corners) =>
    `${corners} is a ${corners.length > 3 ? 'convex ' : ''}${POLYGONS[corners.length - 3] ?? 'polygon'}`,
  isosceles: (corners) => `△${corners} is isosceles`,
  equilateral: (corners) => `△${corners} is equilateral`,
  regular: (corners) => `${corners} is a regular ${POLYGONS[corners.length - 3] ?? 'polygon'}`,
  parallelogram: shape('a parallelogram'),
  rectangle: shape('a rectangle'),
  rhombus: shape('a rhombus'),
  square: shape('a square'),
  line: (...ends) => `the line ${ends.join('')}`,
  ray: (...ends) => `the ray ${ends.join('')}`,
  segment: (...ends) => ends.join(''),
  diameter: (...ends) => `the circle with diameter ${ends.join('')}`,
  circle: (...points) => {
    const [centre, through, third] = points.join('');
    return third
      ? `the circle through ${listed(points.join(''))}`
      : `the circle with centre ${centre} through ${through}`;
  },
};

/** What a point can be said to be. */
const PLACES: Readonly<Record<string, (...args: string[]) => string>> = {
  midpoint: (...ends) => `the midpoint of ${ends.join('')}`,
  foot: (from, ...line) => `the foot of the perpendicular from ${from} to ${line.join('')}`,
  intersection: (...lines) => `where ${listed(lines)} meet`,
};
const CENTRE = /^centroid$|cent(?:re|er)$/;

function withSigns(node: Expr): Expr {
  if (node.kind !== 'call') return node;
  const letters = node.args.map(pretty).join('');
  if (node.name === 'angle') return symbol(`∠${letters}`);
  if (node.name === 'reflex') return symbol(`reflex ∠${letters}`);
  if (/^(?:length|segment|distance)$/.test(node.name)) return symbol(letters);
  if (/^(?:sin|cos|tan)$/.test(node.name) && letters.startsWith('∠')) return symbol(`${node.name} ${letters}`);
  return /^a(?:sin|cos|tan)$/.test(node.name) ? symbol(`${node.name.slice(1)}⁻¹(${letters})`) : node;
}

/** Plain text, with each fraction as `a/b`. */
export function figureWords(statement: Expr): string {
  if (statement.kind === 'logic' && statement.op === 'and') return listed(statement.args.map(figureWords));
  if (statement.kind === 'call' && Object.hasOwn(PHRASES, statement.name)) {
    const isPolygon = (arg: Expr): boolean => arg.kind === 'call' && /^(?:triangle|polygon)$/.test(arg.name);
    const args = statement.args.map((arg) => (isPolygon(arg) ? pretty(arg).replace(/[^A-Z]/g, '') : figureWords(arg)));
    const phrase = PHRASES[statement.name] as (...args: string[]) => string;
    return phrase.length === 1 ? phrase(args.join('')) : phrase(...args);
  }
  const [point, place] = statement.kind === 'relation' ? statement.sides : [];
  if (point?.kind === 'symbol' && /^[A-Z]$/.test(point.name) && place?.kind === 'call') {
    const args = place.args.map(figureWords);
    if (CENTRE.test(place.name)) return `${point.name} is the ${place.name} of △${args.join('')}`;
    if (Object.hasOwn(PLACES, place.name)) return `${point.name} is ${PLACES[place.name]?.(...args)}`;
  }
  return pretty(transform(statement, withSigns))
    .replace(/(?<=\d) ?[×·] ?(?=[A-Za-z∠(])/g, '')
    .replace(/\(1\/2\) ?[×·]? ?|1\/2(?=[A-Z∠])/g, '½')
    .replace(/(?<=[A-Z²]) ?[×·] ?(?=[A-Z])/g, ' × ');
}
