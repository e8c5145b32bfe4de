import { approximate } from '../../../expr/numeric.js';
import { canDraw } from '../../../spec/diagrams/shape.js';
import type { Shape } from '../../problem/geometry.js';
import type { Values } from '../equations/truth.js';
import type { Flaw } from './ids.js';

/** What the name of a shape already says. */
export const IMPLIED: Partial<Record<Shape, Readonly<Record<string, number>>>> = {
  'right-triangle': { R: 90 },
  'quarter-circle': { theta: 90 },
};

const DRAWN_AS: Partial<Record<Shape, string>> = {
  'quarter-circle': 'sector',
  'square-pyramid': 'pyramid',
  'triangular-prism': 'prism',
  prism: 'box',
  polygon: 'regular polygon',
  'parallelogram-angles': 'polygon angles',
  'exterior-angle': 'polygon angles',
};

/** Its kind in the `shape` diagram. */
export const drawingOf = (shape: Shape): string =>
  DRAWN_AS[shape] ?? (/^angles|ary-|^vertical/.test(shape) ? 'adjacent angles' : shape.replace('-', ' '));

export type Sizes = Readonly<Record<string, number | undefined>>;

export const sizesOf = (values: Values): Sizes =>
  Object.fromEntries(Object.entries(values).map(([letter, value]) => [letter, approximate(value)]));

export function failsToClose(...sides: (number | undefined)[]): boolean {
  const [a = 0, b = 0, c = 0] = sides.flatMap((side) => side ?? []).sort((x, y) => y - x);
  return c > 0 && b + c <= a * (1 + 1e-12);
}

/** Why no such figure has these measures, beyond one of them not being positive. */
export function flawIn(shape: Shape, { a, b, c, n = 3, theta = 0, phi = 0 }: Sizes): Flaw | undefined {
  if (shape === 'right-triangle' && Math.max(theta, phi) >= 90) return 'not-acute';
  if (shape === 'right-triangle' && c !== undefined && c <= Math.max(a ?? 0, b ?? 0)) return 'short-hypotenuse';
  if ((shape === 'triangle' || shape === 'similar-triangles') && failsToClose(a, b, c)) return 'short-sides';
  if (shape === 'isosceles-triangle' && failsToClose(a, a, b)) return 'short-sides';
  if (shape === 'sector' && theta >= 360) return 'full-sector';
  return Number.isInteger(n) && n >= 3 ? undefined : 'side-count';
}

export const fitsTogether = (shape: Shape, sizes: Sizes): boolean => canDraw(drawingOf(shape), sizes);
