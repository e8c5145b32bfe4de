// What it means for a polygon to be of some kind. A kind that leaves something open waits for the text to say.
import { matching } from './places.js';
import type { Sketch } from './sketch.js';
import { anglesOf, isSame, misfit, polygon, sidesOf, without } from './things.js';

export interface Shape {
  readonly words: string;
  /** 0 for any number. */
  readonly corners: number;
  say(sketch: Sketch, corners: string): void;
}

export function declare(sketch: Sketch, corners: string): void {
  if (sketch.polygons.some((known) => isSame(known.corners, corners))) return;
  sketch.polygons.push(polygon(corners));
  for (const corner of corners) sketch.placed.add(corner);
}

/** The letters were ours to give, so we may also choose which corner is special. */
const isOurs = (sketch: Sketch, corners: string): boolean => without(corners, sketch.written) === corners;

const equalSidesAt = (corners: string, apex: string): string =>
  [...without(corners, apex)].map((end) => apex + end).join(' = ');

const pairsIn = ({ given }: Sketch, pattern: string): string[][] => matching(given, pattern);

/** The corner between the equal sides, if the givens say. */
function statedApex(sketch: Sketch, corners: string): string | undefined {
  const lengths = pairsIn(sketch, '(@@) = (.+)');
  const valueOf = (ends: string): string | undefined => lengths.find(([own = '']) => isSame(own, ends))?.[1];
  const angles = pairsIn(sketch, String.raw`angle\(@?(@)@?\) = angle\(@?(@)@?\)`.replaceAll('@?(@)@?', '(@|@@@)')).map((pair) =>
    pair.map((name) => name[name.length >> 1]).join(''),
  );
  return [...corners].find((apex) => {
    const [one = '', other = ''] = [...without(corners, apex)].map((end) => apex + end);
    const isSaid = lengths.some(([a = '', b = '']) => (isSame(a, one) && isSame(b, other)) || (isSame(b, one) && isSame(a, other)));
    return isSaid || (valueOf(one) && valueOf(one) === valueOf(other)) || angles.some((pair) => isSame(pair, without(corners, apex)));
  });
}

function statedRightCorner(sketch: Sketch, corners: string): string | undefined {
  const arms = [
    ...pairsIn(sketch, String.raw`angle\((@|@@@)\) = 90°?`).map(([name = '']) => name),
    ...pairsIn(sketch, String.raw`perpendicular\((@@), (@@)\)`).map(([a = '', b = '']) => without(a, b) + without(a, without(a, b)) + without(b, a)),
  ];
  const name = arms.find((letters) => (letters.length === 1 || letters.length === 3) && !without(letters, corners));
  return name?.[name.length >> 1];
}

export const apexOf = (sketch: Sketch, corners: string): string =>
  statedApex(sketch, corners) ?? statedRightCorner(sketch, corners) ?? misfit('equal-sides', corners);
export const rightCornerOf = (sketch: Sketch, corners: string): string =>
  statedRightCorner(sketch, corners) ?? misfit('right-angle', corners);

export const rightAngleAt = (corners: string, vertex: string): string =>
  `angle(${anglesOf(corners)[corners.indexOf(vertex)] ?? misfit()}) = 90°`;

export function sayRightAngled(sketch: Sketch, corners: string): void {
  if (corners.length !== 3) misfit();
  if (sketch.isClaiming) return sketch.say(rightAngleAt(corners, corners[sketch.choose(3)] as string));
  sketch.lopsided.add(corners);
  if (isOurs(sketch, corners)) sketch.give(rightAngleAt(corners, statedApex(sketch, corners) ?? (corners[1] as string)));
  else
    sketch.deferred.push(() => {
      // In a triangle that is isosceles too, the equal sides make the right angle.
      if (!statedRightCorner(sketch, corners)) sketch.give(rightAngleAt(corners, statedApex(sketch, corners) ?? misfit('right-angle', corners)));
    });
}

/** A quadrilateral's sides, starting with the pair that is given to be parallel. */
function fromParallelSides(sketch: Sketch, corners: string): string[] | undefined {
  const sides = sidesOf(corners);
  const pairs = pairsIn(sketch, String.raw`parallel\((@@), (@@)\)`);
  const first = [0, 1].find((at) => pairs.some((pair) => [at, at + 2].every((side) => pair.some((ends) => isSame(ends, sides[side] as string)))));
  return first === undefined ? undefined : [...sides.slice(first), ...sides.slice(0, first)];
}

export function sayIsosceles(sketch: Sketch, corners: string): void {
  if (corners.length === 4) {
    const sayLegs = (): void => {
      const [top, left = '', bottom, right = ''] = fromParallelSides(sketch, corners) ?? misfit();
      // Equal legs alone would allow a parallelogram.
      if (sketch.isClaiming) sketch.say(`${left} = ${right}`);
      else sketch.give(`${left} = ${right}`, `${sketch.choose(2) ? `${top} < ${bottom}` : `${bottom} < ${top}`}`);
    };
    return sketch.isClaiming ? sayLegs() : void sketch.deferred.push(sayLegs);
  }
  if (corners.length !== 3) misfit();
  if (sketch.isClaiming) return sketch.say(`isosceles(${corners})`);
  sketch.lopsided.add(corners);
  sketch.isosceles.add(corners);
  const apex = (): string | undefined => statedRightCorner(sketch, corners);
  if (isOurs(sketch, corners)) sketch.give(equalSidesAt(corners, apex() ?? (corners[0] as string)));
  else
    sketch.deferred.push(() => {
      if (!statedApex(sketch, corners)) sketch.give(equalSidesAt(corners, apex() ?? misfit('equal-sides', corners)));
    });
}

function sayTrapezium(sketch: Sketch, corners: string): void {
  const sides = sidesOf(corners);
  const parallel = (first: number): string => `parallel(${sides[first]}, ${[...(sides[first + 2] as string)].reverse().join('')})`;
  if (sketch.isClaiming) return sketch.say(parallel(sketch.choose(2)));
  sketch.lopsided.add(corners);
  sketch.give(`polygon(${corners})`);
  if (isOurs(sketch, corners)) sketch.give(parallel(0));
  else
    sketch.deferred.push(() => {
      if (fromParallelSides(sketch, corners)) return;
      sketch.give(parallel(0));
      sketch.conventions.add('first-sides-parallel');
    });
}

function sayKite(sketch: Sketch, corners: string): void {
  const angles = anglesOf(corners);
  const about = (first: number): string[] => [first, first + 2].map((at) => equalSidesAt(angles[at] as string, corners[at] as string));
  if (sketch.isClaiming) return sketch.say(...about(sketch.choose(2)));
  sketch.lopsided.add(corners);
  sketch.give(`polygon(${corners})`);
  sketch.deferred.push(() => {
    const isApex = (at: number): boolean => statedApex(sketch, angles[at] as string) === corners[at];
    const stated = [0, 1, 2, 3].find(isApex);
    const first = (stated ?? 0) % 2;
    sketch.give(...about(first).filter((_, at) => !isApex(first + 2 * at)));
    if (stated === undefined && !isOurs(sketch, corners)) sketch.conventions.add('kite-axis');
  });
}

const shape = (name: string, words: string, corners: number): Shape => ({
  words,
  corners,
  say: (sketch, letters) => sketch.say(`${name === 'polygon' && letters.length === 3 ? 'triangle' : name}(${letters})`),
});

export const SHAPES: Readonly<Record<string, Shape>> = {
  triangle: shape('triangle', 'triangle~', 3),
  quadrilateral: shape('polygon', '(quadrilateral~ | quad [.])', 4),
  parallelogram: shape('parallelogram', 'parallelogram~', 4),
  rectangle: shape('rectangle', 'rectangle~', 4),
  rhombus: shape('rhombus', 'rhombus|rhombuses|rhombi', 4),
  square: shape('square', 'square~', 4),
  trapezium: { words: 'trapezium~|trapezia|trapezoid~', corners: 4, say: sayTrapezium },
  kite: { words: 'kite~', corners: 4, say: sayKite },
  pentagon: shape('polygon', 'pentagon~', 5),
  hexagon: shape('polygon', 'hexagon~', 6),
  octagon: shape('polygon', 'octagon~', 8),
  polygon: shape('polygon', 'polygon~', 0),
};
