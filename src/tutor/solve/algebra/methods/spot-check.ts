import { call, decimal, equation, num, power, relation } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, sameTree, substitute, symbolsOf, transform } from '../../../../expr/walk.js';
import { exactValue } from '../../../../kernel/exact.js';
import type { Working } from '../../solution.js';
import type { Rules } from '../ids.js';
import { blank } from '../move.js';
import { exponentOf, hasDecimals, isSum, nodesOf } from '../trees.js';

const LONGEST_NUMBER = 13;

/** A huge power overflows a double, but a small one of the same parity is defined in the same places. */
function withSmallExponent(node: Expr): Expr {
  const exponent = exponentOf(node);
  const isHuge = node.kind === 'power' && exponent?.isInteger && Math.abs(exponent.toNumber()) > 100;
  return isHuge ? power(node.base, num(2 * exponent.sign + Number(exponent.top % 2n))) : node;
}

const TRIAL_VALUES = [2, 3, 4, 5, 7, 6, 9, 10, 11, 13, 8, 17, 1, 25, 100];

/** Small whole values of the letters at which all the expressions are real numbers and the conditions hold. */
export function trialValues(written: readonly Expr[], conditions: readonly Expr[]): Map<string, number> | undefined {
  const exprs = written.map((expr) => transform(expr, withSmallExponent));
  const letters = symbolsOf(...exprs).sort();
  const divisors = exprs
    .flatMap((expr) => nodesOf(expr, (node) => node.kind === 'quotient' || (exponentOf(node)?.sign ?? 1) <= 0))
    .map((node) => (node.kind === 'quotient' ? node.bottom : node.kind === 'power' ? node.base : node));
  for (const order of [letters, letters.toReversed()]) {
    for (const shift of TRIAL_VALUES.keys()) {
      const values = new Map(
        order.map((name, at) => [name, TRIAL_VALUES[(shift + at) % TRIAL_VALUES.length] as number]),
      );
      const isTiny = (divisor: Expr): boolean =>
        Math.abs(approximate(divisor, values)) < (contains(divisor, isSum) ? 1e-9 : Number.MIN_VALUE);
      const isReal = exprs.every((expr) => !Number.isNaN(approximate(expr, values))) && !divisors.some(isTiny);
      if (isReal && conditions.every((each) => approximate(each, values) === 1)) return values;
    }
  }
  return undefined;
}

/** The value of equal numbers: exactly if that is short, else to a few digits. */
function valueOfSides(sides: readonly Expr[]): { value?: Expr; isExact?: boolean } {
  const last = sides.at(-1) as Expr;
  const exact = exactValue(last) ?? exactValue(sides[0] as Expr);
  if (exact && String(exact).length <= LONGEST_NUMBER)
    return { value: hasDecimals(last) ? decimal(exact) : num(exact), isExact: true };
  const near = approximate(last);
  if (!(Math.abs(near) > 1e-6 && Math.abs(near) < 1e9)) return {};
  return { value: decimal(Rational.fromNumber(near), Math.max(2, 2 - Math.floor(Math.log10(Math.abs(near))))) };
}

/** The last step: the problem and the answer give the same number. */
export function spotCheck(
  working: Working,
  ending: Rules['spot-check']['ending'],
  conditions: readonly Expr[],
  [start, result] = [working.start, working.line],
): Working {
  const values = [...(trialValues([start, result], conditions) ?? [])].map(
    ([name, value]) => [name, num(value)] as const,
  );
  const sides = (sameTree(start, result) ? [start] : [start, result]).map((side) => substitute(side, new Map(values)));
  const [first, second] = sides as [Expr, Expr?];
  const { value, isExact } = symbolsOf(...sides).length === 0 ? valueOfSides(sides) : {};
  const args = { ending, start, result, values, value, isExact };
  if (!value)
    return working.add('spot-check', args, { claims: values.length > 0 && second ? [equation(first, second)] : [] });
  const quiz = isExact ? blank(value, first) : blank(num(Math.round(approximate(first))), call('round', first, num(0)));
  return working.add('spot-check', args, {
    claims: sides.filter((side) => !sameTree(side, value)).map((side) => relation(side, isExact ? '=' : '≈', value)),
    // x/5 at 2 is 2/5 as it stands, which leaves nothing to work out.
    quiz: sameTree(first, value) ? undefined : quiz,
  });
}
