import type { Shape } from '../../../problem/geometry.js';

/** How the words for a shape and its measures become letters. */
export interface Naming {
  readonly shape: Shape;
  readonly called: readonly string[];
  /** The letters that each key may mean. After `<` or `>`, the first must be the least or greatest of them. */
  readonly nouns: ReadonlyMap<string, string>;
  /** What unnamed numbers are, as in "4 by 5". */
  readonly bare?: string;
}

/** `nouns` are entries such as `length, long side: l`, parted by semicolons. The first key for a letter is its name. */
function naming(shape: Shape, called: string, nouns: string, bare?: string): Naming {
  const entries = nouns.split(/;\s*/).flatMap((entry) => {
    const [keys = '', letters = ''] = entry.split(': ');
    return keys.split(', ').map((key) => [key, letters] as const);
  });
  return { shape, called: called.split(', '), nouns: new Map(entries), bare };
}

const FLAT = 'area: A; perimeter: P';
const ROUND = 'radius, base radius: r; diameter, base diameter, width, across: d';
const SOLID = 'volume: V; surface area, total area: S; capacity in litres: K';
const CURVED = 'curved surface area: L';
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** `count` angles that only add up to something. */
function adding(shape: Shape, called: string, count: number, more = ''): Naming {
  const letters = [...'ABCDFGHJ'].slice(0, count);
  const [all, reversed] = [letters.join(' '), letters.toReversed().join(' ')];
  const places = letters.map((letter, at) => `${ORDINALS[at]} angle: ${letter}`).join('; ');
  return naming(shape, called, `${more}${places}; angle: ${all}; least angle: <${all}; most angle: >${reversed}`, all);
}

/** In the order in which they are tried. */
export const namings = (): Naming[] => [
  naming(
    'rectangle',
    'rectangle',
    `length: l; width: w; diagonal: d; ${FLAT}; side, dimension, base: l w; height: w l; most side: >l w; least side: <w l`,
    'l w',
  ),
  naming('square', 'square', `side, edge, length, width: s; diagonal: d; ${FLAT}`, 's'),
  naming(
    'right-triangle',
    'right triangle',
    `leg, other side, least sides: a b; hypotenuse, most side: c; ${FLAT}; opposite, opposite side, opposite leg, height: a;
    adjacent, adjacent side, adjacent leg, base: b; least leg, least side: <a b; most leg: >b a; side: a b c; third side: c b a;
    angle, least angles: theta phi; least angle: <theta phi; most angle: >phi theta; right angle: R`,
    'a b',
  ),
  naming('equilateral-triangle', 'equilateral triangle', `side, base, equal side: s; height: h; ${FLAT}`, 's'),
  naming(
    'isosceles-triangle',
    'isosceles triangle',
    `equal side, leg, other sides, sides: a; base, third side: b; least side: <b a; most side: >b a; height: h; ${FLAT}`,
  ),
  naming(
    'triangle',
    'triangle',
    `side: a b c; base, width: b; height: h; ${FLAT}; half perimeter: s; dimension: b h; slant side: a c; first side: a; second side: b;
    third side: c a b; least side: <a b c; most side: >c a b`,
    'a b c',
  ),
  naming(
    'parallelogram',
    'parallelogram',
    `base: b; height: h; slant side, slant height: a; side, adjacent side: a b; ${FLAT}`,
  ),
  naming(
    'trapezoid',
    'trapezoid',
    `base, parallel side, parallel base: a b; height, apart: h; leg, nonparallel side: c d; top, top base, first base: a;
    bottom, bottom base, second base: b; least base: <a b; most base: >b a; ${FLAT}`,
  ),
  naming('rhombus', 'rhombus', `diagonal: p q; side: s; least diagonal: <p q; most diagonal: >q p; ${FLAT}`),
  naming('parallelogram', 'rhombus', 'base, side: b; height: h; area: A'),
  naming('kite', 'kite', 'diagonal: p q; area: A'),
  naming('circle', 'circle', `${ROUND}; area: A; circumference, perimeter: C`),
  naming('semicircle', 'semicircle', `${ROUND}; ${FLAT}`),
  naming('quarter-circle', 'quarter circle', `radius: r; ${FLAT}; right angle: theta`),
  naming('sector', 'sector', `${ROUND}; central angle, angle: theta; arc length: L; ${FLAT}`),
  // The area of a circle that has an arc is not that of the sector.
  naming('sector', 'circle', `${ROUND}; central angle, angle: theta; arc length: L`),
  naming('cube', 'cube', `edge, side, length, width, height: s; ${SOLID}; ${CURVED}`, 's'),
  naming(
    'box',
    'box, rectangle',
    `length: l; width: w; height: h; diagonal: d; ${SOLID}; depth: h w l; dimension, side, edge: l w h`,
    'l w h',
  ),
  naming('cylinder', 'cylinder', `${ROUND}; height, depth, length: h; ${SOLID}; ${CURVED}`),
  naming('cone', 'cone', `${ROUND}; height, depth, length: h; slant height, slant length: l; ${SOLID}; ${CURVED}`),
  naming('sphere', 'sphere', `${ROUND}; ${SOLID}`),
  naming('hemisphere', 'hemisphere', `${ROUND}; volume: V; total area: S; capacity in litres: K; ${CURVED}`),
  naming(
    'square-pyramid',
    'square pyramid',
    `base edge, base side, base length, side, edge, base: s; height: h; slant height: t; ${SOLID}`,
  ),
  naming(
    'pyramid',
    'pyramid',
    'length, base length: l; width, base width: w; base: l w; height: h; base area: B; volume: V',
  ),
  naming(
    'triangular-prism',
    'triangular prism',
    'base, width: b; height: h; length, depth: l; base area: B; volume: V; capacity in litres: K',
  ),
  naming(
    'prism',
    'prism, triangular prism',
    'height, length, depth: h; base area: B; volume: V; capacity in litres: K',
  ),
  naming('similar-triangles', 'similar triangles', 'side: a b c p q r; scale factor: k'),
  naming('shadows', 'shadows', 'height: a p; shadow: b q; scale factor: k'),
  adding('complementary-angles', 'complementary', 2, 'complement: B; '),
  adding('supplementary-angles', 'supplementary', 2, 'supplement: B; '),
  naming('vertical-angles', 'vertical', 'angle: A C; neighbouring angle: B D', 'A C'),
  ...[2, 3, 4].map((count) => adding('angles-on-a-line', 'on a line', count)),
  ...[2, 3, 4, 5].map((count) => adding('angles-at-a-point', 'at a point', count)),
  naming(
    'isosceles-angles',
    'isosceles triangle',
    'apex angle, third angle, top angle: A; base angle, equal angle, other angles: B',
  ),
  naming(
    'parallelogram-angles',
    'parallelogram, rhombus',
    'angle: A B C D; adjacent angle: B; opposite angle: C; adjacent angles: A B; opposite angles: A C',
  ),
  adding('polygon-angles', 'triangle', 3),
  naming(
    'exterior-angle',
    'triangle',
    'remote angle, opposite angle, angle: A C; exterior angle: E; adjacent angle: B',
  ),
  naming(
    'regular-polygon',
    'regular polygon',
    'number of sides: n; angle sum: S; interior angle, angle: I; exterior angle: E; side: s; perimeter: P',
  ),
  naming('polygon', 'polygon', 'number of sides: n; angle sum: S'),
  ...[4, 5, 6, 7, 8].map((count) => adding('polygon-angles', `polygon of ${count}`, count)),
];

/** 1 for a length, 2 for an area and 3 for a volume. Anything else is known by its unit. */
export function dimensionOf(key: string): 1 | 2 | 3 | '°' | 'L' | undefined {
  if (/angle|plement/.test(key)) return '°';
  if (/number|factor/.test(key)) return undefined;
  return key.includes('litres') ? 'L' : key === 'volume' ? 3 : key.includes('area') ? 2 : 1;
}

export const ordinalOf = (at: number): string => ORDINALS[at] ?? 'next';
