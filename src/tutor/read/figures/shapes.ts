// What it means for a polygon to be of some kind. A kind that leaves something open waits for the text to say.
import { matching } from './places.js';
import type { Sketch } from './sketch.js';
import { anglesOf, isSame, type Lack, misfit, polygon, sidesOf, without } from './things.js';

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
  const sizeOf = (ends: string): string | undefined => lengths.find(([own = '']) => isSame(own, ends))?.[1];
  const angles = pairsIn(sketch, String.raw`angle\((@|@@@)\) = angle\((@|@@@)\)`).map((pair) =>
    pair.map((name) => name[name.length >> 1]).join(''),
  );
  return [...corners].find((apex) => {
    const [one = '', other = ''] = [...without(corners, apex)].map((end) => apex + end);
    const isSaid = lengths.some(
      ([a = '', b = '']) => (isSame(a, one) && isSame(b, other)) || (isSame(b, one) && isSame(a, other)),
    );
    return (
      isSaid ||
      (sizeOf(one) && sizeOf(one) === sizeOf(other)) ||
      angles.some((pair) => isSame(pair, without(corners, apex)))
    );
  });
}

function statedRightCorner(sketch: Sketch, corners: string): string | undefined {
  const arms = [
    ...pairsIn(sketch, String.raw`angle\((@|@@@)\) = 90°?`).map(([name = '']) => name),
    ...pairsIn(sketch, String.raw`perpendicular\((@@), (@@)\)`).map(
      ([a = '', b = '']) => without(a, b) + without(a, without(a, b)) + without(b, a),
    ),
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

/** As a goal, any corner or pair of sides will do. As a given, the text must say which, or the letters be ours. */
const open =
  (claim: (sketch: Sketch, corners: string) => string[], give: Shape['say']): Shape['say'] =>
  (sketch, corners) => {
    if (sketch.isClaiming) sketch.say(...claim(sketch, corners));
    else {
      sketch.lopsided.add(corners);
      if (corners.length === 4) sketch.give(`polygon(${corners})`);
      if (isOurs(sketch, corners)) give(sketch, corners);
      else sketch.deferred.push(() => give(sketch, corners));
    }
  };

const specialCorner = (sketch: Sketch, corners: string, stated: string | undefined, at: number, lack: Lack): string =>
  stated ?? (isOurs(sketch, corners) ? (corners[at] as string) : misfit(lack, corners));

export const sayRightAngled = open(
  (sketch, corners) => [rightAngleAt(corners, corners.length === 3 ? (corners[sketch.choose(3)] as string) : misfit())],
  (sketch, corners) => {
    if (corners.length !== 3) misfit();
    // In a triangle that is isosceles too, the equal sides make the right angle.
    if (!statedRightCorner(sketch, corners))
      sketch.give(rightAngleAt(corners, specialCorner(sketch, corners, statedApex(sketch, corners), 1, 'right-angle')));
  },
);

/** A quadrilateral's sides, starting with the pair that is given to be parallel. */
function fromParallelSides(sketch: Sketch, corners: string): string[] | undefined {
  const sides = sidesOf(corners);
  const pairs = pairsIn(sketch, String.raw`parallel\((@@), (@@)\)`);
  const first = [0, 1].find((at) =>
    pairs.some((pair) => [at, at + 2].every((side) => pair.some((ends) => isSame(ends, sides[side] as string)))),
  );
  return first === undefined ? undefined : [...sides.slice(first), ...sides.slice(0, first)];
}

const isoscelesTriangle = open(
  (_, corners) => [`isosceles(${corners})`],
  (sketch, corners) => {
    if (statedApex(sketch, corners)) return;
    const apex = specialCorner(sketch, corners, statedRightCorner(sketch, corners), 0, 'equal-sides');
    sketch.give(equalSidesAt(corners, apex));
  },
);

export function legsOf(sketch: Sketch, corners: string): string[] {
  if (corners.length === 3)
    return [...without(corners, apexOf(sketch, corners))].map((end) => apexOf(sketch, corners) + end);
  const [, left = '', , right = ''] = fromParallelSides(sketch, corners) ?? misfit();
  return [right, left];
}

export const basesOf = (sketch: Sketch, corners: string): string[] =>
  (fromParallelSides(sketch, corners) ?? misfit()).filter((_, at) => at % 2 === 0);

const equalLegs = (sketch: Sketch, corners: string): string[] => [legsOf(sketch, corners).join(' = ')];
const isoscelesTrapezium = open(equalLegs, (sketch, corners) => sketch.give(...equalLegs(sketch, corners)));

export function sayIsosceles(sketch: Sketch, corners: string): void {
  if (corners.length === 3 && !sketch.isClaiming) sketch.isosceles.add(corners);
  (corners.length === 3 ? isoscelesTriangle : corners.length === 4 ? isoscelesTrapezium : misfit())(sketch, corners);
}

function parallelSides(corners: string, first: number): string {
  const sides = sidesOf(corners);
  return `parallel(${sides[first]}, ${[...(sides[first + 2] as string)].reverse().join('')})`;
}

const sayTrapezium = open(
  (sketch, corners) => [parallelSides(corners, sketch.choose(2))],
  (sketch, corners) => {
    if (!fromParallelSides(sketch, corners)) {
      sketch.give(parallelSides(corners, 0));
      if (!isOurs(sketch, corners)) sketch.conventions.add('first-sides-parallel');
    }
    sketch.deferred.push(() => {
      const [base, left = '', top, right = ''] = fromParallelSides(sketch, corners) ?? misfit();
      const isLegs = (pair: string[]): boolean => [left, right].every((leg) => pair.some((ends) => isSame(ends, leg)));
      // Equal legs alone would allow a parallelogram.
      if (pairsIn(sketch, '(@@) = (@@)').some(isLegs))
        sketch.give(sketch.choose(2, 'not-a-parallelogram') ? `${base} < ${top}` : `${top} < ${base}`);
    });
  },
);

const kiteSidesAt = (corners: string, at: number): string =>
  equalSidesAt(anglesOf(corners)[at] as string, corners[at] as string);

const sayKite = open(
  (sketch, corners) => {
    const first = sketch.choose(2);
    return [first, first + 2].map((at) => kiteSidesAt(corners, at));
  },
  (sketch, corners) => {
    const isApex = (at: number): boolean => statedApex(sketch, anglesOf(corners)[at] as string) === corners[at];
    const stated = [0, 1, 2, 3].find(isApex);
    const first = (stated ?? 0) % 2;
    sketch.give(...[first, first + 2].filter((at) => !isApex(at)).map((at) => kiteSidesAt(corners, at)));
    if (stated === undefined && !isOurs(sketch, corners)) sketch.conventions.add('kite-axis');
  },
);

const shape = (name: string, words: string, corners: number): Shape => ({
  words,
  corners,
  say: (sketch, letters) => sketch.say(`${name === 'polygon' && letters.length === 3 ? 'triangle' : name}(${letters})`),
});

export const SHAPES: Readonly<Record<string, Shape>> = {
  triangle: shape('triangle', 'triangle~|△', 3),
  quadrilateral: shape('polygon', '(quadrilateral~|□ | quad [.])', 4),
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
