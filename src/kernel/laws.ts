import { difference, sum } from '../expr/build.js';
import { parse } from '../expr/parse.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, literalValue, substitute, symbolsOf } from '../expr/walk.js';
import { simplified } from './algebra/to-expr.js';
import { type Setting, versusZero } from './geometry/judge.js';

/** The words that a page shows, then the usual ways to write the law. */
type Law = readonly [words: string, ...equations: string[]];

/** The laws that measure a scene's objects. The letters of the first equation's right side come in the object's order. */
const MEASURES = {
  'circle area': ['r', 'A circle of radius r has area πr².', 'A = pi*r^2', 'B = pi*r^2', 'A = pi*d^2/4'],
  'circle perimeter': ['r', 'A circle of radius r has circumference 2πr.', 'C = 2*pi*r', 'P = 2*pi*r', 'C = pi*d'],
  'sector area': [
    'rt',
    'A sector takes the same share of the area πr² as its angle does of 360°.',
    'A = r^2*t/2',
    'A = theta/360*pi*r^2',
  ],
  'arc length': [
    'rt',
    'An arc takes the same share of the circumference 2πr as its angle does of 360°.',
    'L = r*t',
    'L = theta/360*2*pi*r',
  ],
  'cuboid volume': ['lwh', 'A cuboid has volume length × width × height.', 'V = l*w*h', 'V = s^3'],
  'cuboid surface': [
    'lwh',
    'The surface of a cuboid is three pairs of equal rectangles.',
    'S = 2*(l*w + l*h + w*h)',
    'S = 6*s^2',
  ],
  'prism volume': ['Bh', 'A prism has volume base area × height.', 'V = B*h', 'V = B*l'],
  'pyramid volume': ['Bh', 'A pyramid has volume ⅓ × base area × height.', 'V = B*h/3', 'V = s^2*h/3', 'V = l*w*h/3'],
  'cylinder volume': ['rh', 'A cylinder has volume πr²h.', 'V = pi*r^2*h'],
  'cylinder surface': ['rh', 'A closed cylinder has surface area 2πr² + 2πrh.', 'S = 2*pi*r^2 + 2*pi*r*h'],
  'cone volume': ['rh', 'A cone has volume ⅓πr²h.', 'V = pi*r^2*h/3'],
  'cone surface': [
    'rh',
    'A cone with slant height l has surface area πr² + πrl.',
    'S = pi*r^2 + pi*r*sqrt(r^2 + h^2)',
    'S = pi*r^2 + pi*r*l',
  ],
  'sphere volume': ['r', 'A sphere has volume ⁴⁄₃πr³.', 'V = 4*pi*r^3/3', 'V = pi*d^3/6'],
  'sphere surface': ['r', 'A sphere has surface area 4πr².', 'S = 4*pi*r^2', 'A = 4*pi*r^2'],
} as const satisfies Record<string, readonly [letters: string, ...Law]>;

/** All that a lesson may take for granted. Any other formula is shown as an assumption. */
const LAWS: readonly Law[] = [
  ...Object.values(MEASURES).map(([, ...law]): Law => law),
  ['A diameter is twice the radius.', 'd = 2*r'],
  ['A hemisphere has volume ⅔πr³.', 'V = 2*pi*r^3/3'],
  ['A rectangle has area length × width.', 'A = l*w', 'B = l*w'],
  ['A square has area side × side.', 'A = s^2', 'B = s^2'],
  ['A parallelogram has area base × height.', 'A = b*h'],
  ['A triangle has area ½ × base × height.', 'A = b*h/2', 'B = b*h/2', 'A = a*b/2'],
  ['A trapezium has area ½ × the sum of its parallel sides × height.', 'A = (a + b)*h/2', 'A = (b + B)*h/2'],
  ['A kite or a rhombus has area ½ × the product of its diagonals.', 'A = p*q/2'],
  ['A perimeter is the sum of the sides.', 'P = 2*l + 2*w', 'P = 4*s', 'P = 3*s', 'P = a + b + c', 'P = 2*a + b'],
  ['Pythagoras’ theorem holds in a right triangle.', 'a^2 + b^2 = c^2', 'd^2 = l^2 + w^2', 'l^2 = r^2 + h^2'],
  ['The angles of a triangle add up to 180°.', 'A + B + C = 180', 'A + 2*B = 180', 'theta + phi + R = 180'],
  ['The angles of a quadrilateral add up to 360°.', 'A + B + C + D = 360'],
  ['The angles of a polygon with n sides add up to (n − 2) × 180°.', 'S = (n - 2)*180'],
  ['The exterior angles of a polygon add up to 360°.', 'E = 360/n'],
  ['Supplementary angles add up to 180°.', 'A + B = 180'],
  ['Complementary angles add up to 90°.', 'A + B = 90'],
  ['In a right triangle, the sine is opposite ÷ hypotenuse.', 'sin(theta°) = a/c'],
  ['In a right triangle, the cosine is adjacent ÷ hypotenuse.', 'cos(theta°) = b/c'],
  ['In a right triangle, the tangent is opposite ÷ adjacent.', 'tan(theta°) = a/b'],
  ['The law of sines holds in any triangle.', 'a/sin(A°) = b/sin(B°)'],
  ['The law of cosines holds in any triangle.', 'c^2 = a^2 + b^2 - 2*a*b*cos(C°)'],
  ['A slope is rise ÷ run.', 'm = (y_2 - y_1)/(x_2 - x_1)'],
  ['The distance between two points follows from Pythagoras’ theorem.', 'd = sqrt((x_2 - x_1)^2 + (y_2 - y_1)^2)'],
  ['At a steady speed, distance is speed × time.', 'd = r*t', 'd = s*t', 'd = v*t', 'D = r*t'],
  ['Simple interest is principal × rate × time.', 'I = P*r*t'],
  ['Compound interest multiplies by the same factor in each period.', 'A = P*(1 + r)^t', 'A = P*(1 + r/n)^(n*t)'],
  ['Degrees Fahrenheit are ⁹⁄₅ of degrees Celsius, plus 32.', 'F = 9*C/5 + 32'],
];

export type Fact = keyof typeof MEASURES;

export const isFact = (name: string): name is Fact => Object.hasOwn(MEASURES, name);

/** A measure by one of the laws. */
export function byGrantedFact(fact: Fact, sizes: readonly Expr[], setting: Setting): Expr {
  const [letters, words, equation] = MEASURES[fact];
  setting.grant(words);
  for (const size of sizes) setting.require(versusZero(size, '>='), 'a size is negative');
  return substitute(
    childrenOf(parse(equation))[1] as Expr,
    new Map(sizes.map((size, at) => [letters.charAt(at), size])),
  );
}

const lettersIn = (equation: string): string =>
  [...new Set(equation.replace(/pi|sqrt|sin|cos|tan/g, '').match(/[A-Za-z]\w*/g))].sort().join();

const gapOf = (equation: Expr): Expr => difference(...(childrenOf(equation) as [Expr, Expr]));

/** The words of the law that an equation states in its usual letters, with its sides in either order. */
export function lawStatedBy(equation: Expr): string | undefined {
  if (childrenOf(equation).length !== 2) return undefined;
  const [letters, gap] = [symbolsOf(equation).sort().join(), gapOf(equation)];
  const isIt = (written: string): boolean =>
    lettersIn(written) === letters &&
    [difference, sum].some((combine) => literalValue(simplified(combine(gap, gapOf(parse(written)))))?.isZero);
  return LAWS.find(([, ...equations]) => equations.some(isIt))?.[0];
}
