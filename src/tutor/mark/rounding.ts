// A rounded number is right if the exact one, put back in its place, makes the line right.
import { decimal, difference, neg, num, ONE, quotient, ZERO } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, sameTree, symbolsOf, transform } from '../../expr/walk.js';
import { bothSigns, isStatement, linesOf } from '../../spec/statements.js';
import type { Rounding } from '../problem/fields.js';
import { toPolynomial } from '../solve/algebra/polynomial.js';
import { isClosed, isPi, nodesOf, put } from '../solve/algebra/trees.js';
import { inverseOf } from '../solve/equations/rules/powers.js';
import { endsOf } from '../solve/equations/solution-set.js';
import { solveFor } from '../solve/equations/solve-for.js';
import { gapOf, sidesOf } from '../solve/equations/statements.js';
import { roundValue } from '../solve/rounding.js';

/** `said`: the pupil or the problem speaks of rounding. `cut`: digits may have been cut off, to see if that is the slip. */
export type Leeway = 'unsaid' | 'said' | 'cut';

const MOST_TRIALS = 8;
const digitsOf = (node: Expr): string => (node.kind === 'number' ? (node.text ?? node.value.toDecimal() ?? '') : '');

/** Whether a written number is a fair rounding of a size that it does not equal. */
export function isRoundingOf(written: Expr, size: number, leeway: Leeway): boolean {
  const digits = digitsOf(written);
  const places = digits.split('.')[1]?.length ?? (leeway === 'said' ? -(/0*$/.exec(digits)?.[0].length ?? 0) : 0);
  const figures = digits.replace('.', '').replace(/^0+/, '').length;
  const short = (size - Number(digits)) * 10 ** places;
  if (figures === 0 || !Number.isFinite(short) || Math.abs(size - Number(digits)) < 1e-14 * size) return false;
  const isShortDecimal = Math.abs(size * 1000 - Math.round(size * 1000)) < 1e-9;
  if (leeway === 'unsaid' && (places === 0 ? figures < 3 || isShortDecimal : figures < 2 && isShortDecimal))
    return false;
  // A calculator's digits, copied as far as they go, are near enough.
  const mayBeCut = leeway === 'cut' || (leeway === 'unsaid' && figures > 2 && !isShortDecimal);
  return short >= -0.5 - 1e-9 && short < (mayBeCut ? 1 : 0.5 - 1e-9);
}

function rootsIn(line: Expr): Expr[] {
  const [letter, other] = symbolsOf(line);
  if (!letter || other) return [];
  const solved = solveFor(line, letter)?.line;
  const gap = line.kind === 'relation' ? difference(...sidesOf(line)) : ZERO;
  const [atZero, atOne] = [ZERO, ONE].map((value) => put(gap, letter, value)) as [Expr, Expr];
  const angles = childrenOf(line).flatMap((side, at) => {
    const other = childrenOf(line)[1 - at];
    return side.kind === 'call' && /^(?:sin|cos|tan)$/.test(side.name) && other
      ? [inverseOf(side.name as 'sin', other)]
      : [];
  });
  return [...angles, ...(solved ? endsOf(solved) : []), quotient(atZero, difference(atZero, atOne))];
}

/** The exact numbers that one step from a line may meet. */
function sourcesIn(above: Expr): Expr[] {
  const parts = nodesOf(above, (node) => !isStatement(node) && isClosed(node)).flatMap(bothSigns);
  const relations = linesOf(above).filter((each) => each.kind === 'relation');
  const polynomials = isStatement(above)
    ? relations.flatMap((each) => [gapOf(each), ...each.sides.map(toPolynomial)])
    : [toPolynomial(above)];
  const coefficients = polynomials
    .flatMap((each) => each?.terms.map(({ coefficient }) => coefficient) ?? [])
    .slice(0, 12);
  const ratios = isStatement(above) ? coefficients.flatMap((top) => coefficients.map((bottom) => top.div(bottom))) : [];
  return [...parts, ...(isStatement(above) ? rootsIn(above) : []), ...[...coefficients, ...ratios].map(num)];
}

const SCHOOL_PIS = [
  decimal(Rational.fromDecimal('3.14')),
  decimal(Rational.fromDecimal('3.142')),
  num(Rational.of(22, 7)),
];

/** Whether `line` would be right, by `fits`, had its numbers not been rounded. */
export function fitsRounded(
  above: Expr,
  line: Expr,
  leeway: Leeway,
  fits: (above: Expr, line: Expr) => boolean | undefined,
  more: readonly Expr[] = [],
): boolean {
  if (contains(above, isPi) && !contains(line, isPi)) {
    const withPi = SCHOOL_PIS.map((value) => transform(above, (node) => (isPi(node) ? value : node)));
    if (withPi.some((each) => fits(each, line) || fitsRounded(each, line, leeway, fits))) return true;
  }
  const mayBeRounded = (node: Expr): boolean =>
    node.kind === 'number' && (leeway === 'said' || /\.|\d{3}/.test(digitsOf(node)));
  const numbers = nodesOf(line, mayBeRounded);
  if (numbers.length === 0) return false;
  const sources = new Map(
    [...more, ...sourcesIn(above)].reverse().map((each) => [Math.abs(approximate(each)).toPrecision(13), each]),
  );
  let trials = [new Map<Expr, Expr>()];
  for (const written of numbers) {
    const exact = [...sources].flatMap(([size, source]) =>
      isRoundingOf(written, Math.abs(approximate(source)), leeway) && size
        ? [approximate(source) < 0 ? neg(source) : source]
        : [],
    );
    trials = trials
      .flatMap((trial) => [...exact.map((each) => new Map(trial).set(written, each)), trial])
      .slice(0, MOST_TRIALS);
  }
  const restored = (node: Expr, trial: ReadonlyMap<Expr, Expr>): Expr =>
    trial.get(node) ?? mapChildren(node, (child) => restored(child, trial));
  return trials.some((trial) => trial.size > 0 && fits(above, restored(line, trial)) === true);
}

/** Whether a number has just the digits that were asked for. */
export function isRoundedAsAsked(value: Expr, rounding: Rounding): boolean {
  const [own, wanted] = [literalValue(value), roundValue(value, rounding)?.rounded];
  if (!own || !wanted || contains(value, ({ kind }) => kind === 'quotient')) return false;
  return sameTree(wanted, value);
}

/** The rounding that was asked for of each exact value, if some written number is none of them. */
export function roundedOtherwise(
  written: readonly Expr[],
  exact: readonly Expr[],
  rounding: Rounding,
): Expr[] | undefined {
  const wanted = exact.flatMap(bothSigns).flatMap((value) => roundValue(value, rounding)?.rounded ?? []);
  const isWanted = (value: Expr): boolean => wanted.some((each) => approximate(each) === approximate(value));
  return wanted.length === 0 || written.flatMap(bothSigns).every(isWanted) ? undefined : wanted;
}
