import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import type { Shape } from '../../problem/geometry.js';
import type { LawId } from './ids.js';

/** An equation in a shape's letters, why it holds, and the view of the `shape` diagram that shows that. */
type Row = readonly [is: string, id: LawId, view?: string];

export interface Law {
  readonly id: LawId;
  readonly rule: Expr;
  readonly view: string;
}

const DIAMETER: Row = ['d = 2*r', 'diameter'];
const around = (is: string): Row => [is, 'perimeter', 'edge'];
const ratiosOf = (angle: string, opposite: string, adjacent: string): Row[] => [
  [`sin(${angle}°) = ${opposite}/c`, 'sine', `from ${angle}`],
  [`cos(${angle}°) = ${adjacent}/c`, 'cosine', `from ${angle}`],
  [`tan(${angle}°) = ${opposite}/${adjacent}`, 'tangent', `from ${angle}`],
];
const ANGLE_SUM: Row = ['S = (n - 2)*180', 'angle-sum', 'sum'];

/** Angles that only add up to something are written out for as many as the problem has. */
const LAWS: Readonly<Record<Shape, readonly Row[] | ((sum: string, count: number) => Row)>> = {
  rectangle: [['A = l*w', 'unit-squares', 'area'], around('P = 2*l + 2*w'), ['d^2 = l^2 + w^2', 'diagonal', 'right']],
  square: [['A = s^2', 'unit-squares', 'area'], around('P = 4*s'), ['d^2 = 2*s^2', 'diagonal', 'right']],
  triangle: [
    ['A = b*h/2', 'half-parallelogram', 'area'],
    around('P = a + b + c'),
    ['s = (a + b + c)/2', 'half-perimeter', 'edge'],
    ['A = sqrt(s*(s - a)*(s - b)*(s - c))', 'heron'],
  ],
  'right-triangle': [
    ['a^2 + b^2 = c^2', 'pythagoras', 'squares'],
    ['theta + phi + R = 180', 'acute-angles'],
    ...ratiosOf('theta', 'a', 'b'),
    ...ratiosOf('phi', 'b', 'a'),
    ['A = a*b/2', 'half-rectangle', 'area'],
    around('P = a + b + c'),
  ],
  'equilateral-triangle': [
    around('P = 3*s'),
    ['h = sqrt(3)/2*s', 'halving-height', 'right'],
    ['A = s*h/2', 'half-parallelogram', 'area'],
    ['A = sqrt(3)/4*s^2', 'equilateral-area', 'area'],
  ],
  'isosceles-triangle': [
    around('P = 2*a + b'),
    ['A = b*h/2', 'half-parallelogram', 'area'],
    ['a^2 = h^2 + (b/2)^2', 'halving-height', 'right'],
  ],
  parallelogram: [['A = b*h', 'slid-triangle', 'area'], around('P = 2*a + 2*b')],
  trapezoid: [['A = (a + b)*h/2', 'turned-copy', 'area'], around('P = a + b + c + d')],
  rhombus: [
    ['A = p*q/2', 'diagonals-frame', 'area'],
    around('P = 4*s'),
    ['s^2 = (p/2)^2 + (q/2)^2', 'crossing-diagonals', 'right'],
  ],
  kite: [['A = p*q/2', 'diagonals-frame', 'area']],
  circle: [
    ['C = 2*pi*r', 'circumference', 'edge'],
    ['C = pi*d', 'circumference', 'edge'],
    DIAMETER,
    ['A = pi*r^2', 'slices', 'area'],
  ],
  semicircle: [DIAMETER, ['A = pi*r^2/2', 'part-of-circle', 'area'], ['P = (pi + 2)*r', 'arc-and-radii', 'edge']],
  'quarter-circle': [
    ['A = pi*r^2/4', 'part-of-circle', 'area'],
    ['P = (pi/2 + 2)*r', 'arc-and-radii', 'edge'],
  ],
  sector: [
    DIAMETER,
    ['A = theta/360*pi*r^2', 'part-of-circle', 'area'],
    ['L = theta/360*2*pi*r', 'arc', 'edge'],
    ['P = L + 2*r', 'arc-and-radii', 'edge'],
  ],
  cube: [
    ['V = s^3', 'layers', 'volume'],
    ['S = 6*s^2', 'cube-net', 'net'],
    ['L = 4*s^2', 'cube-walls'],
  ],
  box: [
    ['V = l*w*h', 'layers', 'volume'],
    ['S = 2*l*w + 2*l*h + 2*w*h', 'box-net', 'net'],
    ['d^2 = l^2 + w^2 + h^2', 'space-diagonal'],
  ],
  cylinder: [
    DIAMETER,
    ['V = pi*r^2*h', 'layers', 'volume'],
    ['S = 2*pi*r^2 + 2*pi*r*h', 'cylinder-net', 'net'],
    ['L = 2*pi*r*h', 'cylinder-net', 'net'],
  ],
  cone: [
    DIAMETER,
    ['V = 1/3*pi*r^2*h', 'third', 'volume'],
    ['l^2 = r^2 + h^2', 'slant', 'right'],
    ['S = pi*r^2 + pi*r*l', 'cone-net', 'net'],
    ['L = pi*r*l', 'cone-net', 'net'],
  ],
  sphere: [DIAMETER, ['V = 4/3*pi*r^3', 'two-thirds', 'volume'], ['S = 4*pi*r^2', 'four-circles', 'net']],
  hemisphere: [
    DIAMETER,
    ['V = 2/3*pi*r^3', 'two-thirds', 'volume'],
    ['S = 3*pi*r^2', 'dome', 'net'],
    ['L = 2*pi*r^2', 'dome'],
  ],
  'square-pyramid': [
    ['V = 1/3*s^2*h', 'third', 'volume'],
    ['t^2 = h^2 + (s/2)^2', 'slant', 'right'],
    ['S = s^2 + 4*(s*t/2)', 'pyramid-net', 'net'],
  ],
  pyramid: [
    ['B = l*w', 'unit-squares'],
    ['V = 1/3*B*h', 'third', 'volume'],
  ],
  'triangular-prism': [
    ['B = b*h/2', 'triangular-end', 'area'],
    ['V = B*l', 'layers', 'volume'],
  ],
  prism: [['V = B*h', 'layers', 'volume']],
  'similar-triangles': ['p = k*a', 'q = k*b', 'r = k*c'].map((is) => [is, 'similar', 'scale']),
  shadows: ['p = k*a', 'q = k*b'].map((is) => [is, 'sun-rays', 'scale']),
  'complementary-angles': [['A + B = 90', 'complementary', 'sum']],
  'supplementary-angles': [['A + B = 180', 'supplementary', 'sum']],
  'vertical-angles': [
    ['A = C', 'vertical', 'sum'],
    ['A + B = 180', 'straight-line'],
    ['C + D = 180', 'straight-line'],
  ],
  'angles-on-a-line': (sum) => [`${sum} = 180`, 'straight-line', 'sum'],
  'angles-at-a-point': (sum) => [`${sum} = 360`, 'full-turn', 'sum'],
  'polygon-angles': (sum, count) => [
    `${sum} = ${(count - 2) * 180}`,
    count === 3 ? 'triangle-angles' : 'angle-sum',
    'sum',
  ],
  'isosceles-angles': [['A + 2*B = 180', 'base-angles', 'sum']],
  'parallelogram-angles': [
    ['A + B = 180', 'between-parallels'],
    ['C + D = 180', 'between-parallels'],
    ['A = C', 'opposite-corners'],
    ['B = D', 'opposite-corners'],
  ],
  'exterior-angle': [
    ['E = A + C', 'exterior-angle'],
    ['B + E = 180', 'straight-line'],
  ],
  polygon: [ANGLE_SUM],
  'regular-polygon': [
    ANGLE_SUM,
    ['I = S/n', 'equal-shares'],
    ['E = 360/n', 'walk-round', 'turns'],
    ['I + E = 180', 'straight-line'],
    around('P = n*s'),
  ],
};

/** They are used only to find their left sides. */
export const ONE_WAY: ReadonlySet<LawId> = new Set(['half-perimeter', 'heron', 'litres']);

const parsed = new Map<string, Expr>();

/** The laws of a shape whose problem has quantities with these letters. */
export function lawsOf(shape: Shape, letters: readonly string[]): Law[] {
  const own = LAWS[shape];
  const angles = letters.filter((letter) => /^[A-J]$/.test(letter)).sort();
  const rows: readonly Row[] =
    typeof own !== 'function' ? own : angles.length > 1 ? [own(angles.join(' + '), angles.length)] : [];
  return [...rows, ...(letters.includes('K') ? [['K = V/1000', 'litres'] as const] : [])].map(([is, id, view = '']) => {
    if (!parsed.has(is)) parsed.set(is, parse(is));
    return { id, rule: parsed.get(is) as Expr, view };
  });
}
