import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import { substitute } from '../../expr/walk.js';
import { type Setting, versusZero } from './judge.js';

/** The only facts that a lesson may take for granted: the letters, the formula, and the words that the page shows. */
const FACTS = {
  'circle area': ['r', 'pi*r^2', 'A circle of radius r has area πr².'],
  'circle perimeter': ['r', '2*pi*r', 'A circle of radius r has circumference 2πr.'],
  'sector area': ['rt', 'r^2*t/2', 'A sector takes the same share of the area πr² as its angle does of 360°.'],
  'arc length': ['rt', 'r*t', 'An arc takes the same share of the circumference 2πr as its angle does of 360°.'],
  'cuboid volume': ['lwh', 'l*w*h', 'A cuboid has volume length × width × height.'],
  'cuboid surface': ['lwh', '2*(l*w + l*h + w*h)', 'The surface of a cuboid is three pairs of equal rectangles.'],
  'prism volume': ['Bh', 'B*h', 'A prism has volume base area × height.'],
  'pyramid volume': ['Bh', 'B*h/3', 'A pyramid has volume ⅓ × base area × height.'],
  'cylinder volume': ['rh', 'pi*r^2*h', 'A cylinder has volume πr²h.'],
  'cylinder surface': ['rh', '2*pi*r^2 + 2*pi*r*h', 'A closed cylinder has surface area 2πr² + 2πrh.'],
  'cone volume': ['rh', 'pi*r^2*h/3', 'A cone has volume ⅓πr²h.'],
  'cone surface': ['rh', 'pi*r^2 + pi*r*sqrt(r^2 + h^2)', 'A cone with slant height l has surface area πr² + πrl.'],
  'sphere volume': ['r', '4*pi*r^3/3', 'A sphere has volume ⁴⁄₃πr³.'],
  'sphere surface': ['r', '4*pi*r^2', 'A sphere has surface area 4πr².'],
} as const;

export type Fact = keyof typeof FACTS;

export const isFact = (name: string): name is Fact => Object.hasOwn(FACTS, name);

/** A measure by one of the granted formulas. */
export function byGrantedFact(fact: Fact, sizes: readonly Expr[], setting: Setting): Expr {
  const [letters, formula, words] = FACTS[fact];
  setting.grant(words);
  for (const size of sizes) setting.require(versusZero(size, '>='), 'a size is negative');
  return substitute(parse(formula), new Map(sizes.map((size, at) => [letters.charAt(at), size])));
}
