import { call, list, num, quoted, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';

export type Ratio = 'sin' | 'cos' | 'tan';
/** As the figure names them: opposite, adjacent, hypotenuse. */
export type Side = 'a' | 'b' | 'c';
export type Sides = Readonly<Partial<Record<Side, Expr>>>;

export const SIDE_NAMES = { a: 'opposite side', b: 'adjacent side', c: 'hypotenuse' } as const;
export const RATIOS = {
  sin: { name: 'sine', top: 'a', bottom: 'c', memory: 'SOH' },
  cos: { name: 'cosine', top: 'b', bottom: 'c', memory: 'CAH' },
  tan: { name: 'tangent', top: 'a', bottom: 'b', memory: 'TOA' },
} as const;

export const ratioOf = (ratio: Ratio, degrees: Expr): Expr => call(ratio, call('degrees', degrees));

export function meaningOf(ratio: Ratio): string {
  const { name, top, bottom, memory } = RATIOS[ratio];
  return `The ${name} is the ${SIDE_NAMES[top]} over the ${SIDE_NAMES[bottom]} (${memory}).`;
}

/** A right triangle with these sides labelled. Its angle shows a size, a "?" or just a letter. */
export function triangle(angle: Expr, sides: Sides, label: Expr = quoted('°'), unit = ''): Expr {
  const size = label.kind === 'text' && label.text === '°' ? angle : num(Number(approximate(angle).toPrecision(12)));
  const lengths = Object.entries(sides).map(([side, value]) => list([symbol(side), value, quoted(unit)]));
  const view = lengths.length > 0 ? 'from theta' : '';
  return call('shape', quoted('right triangle'), quoted(view), list([symbol('theta'), size, label]), ...lengths);
}

/** The two sides that a ratio compares. */
export const sidesFor = (ratio: Ratio, top: Expr, bottom: Expr): Sides => ({
  [RATIOS[ratio].top]: top,
  [RATIOS[ratio].bottom]: bottom,
});
