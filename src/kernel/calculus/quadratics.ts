import { call, neg, num, ONE, PI, power, quotient, relation, sum, symbol, ZERO } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { isZeroLiteral, negated, plus, shiftedPower, squared, times } from './derivative.js';
import { type Antiderivative, argumentOf, termsIn, type Variable } from './tables.js';

const TWO = num(2);
const root = (expr: Expr): Expr => call('sqrt', expr);
const positive = (expr: Expr): Expr => relation(expr, '>', ZERO);
const isVariable = (expr: Expr | undefined, { name }: Variable): boolean =>
  expr?.kind === 'symbol' && expr.name === name;

/** The `a` and `c` of `a*u + c`, where `isTerm` tells the factors of u. */
function coefficients(
  expr: Expr,
  variable: Variable,
  isTerm: (factors: readonly Expr[]) => boolean,
): [Expr, Expr] | undefined {
  const terms = termsIn(expr, variable);
  const varying = terms.filter(({ factors }) => factors.length > 0);
  if (varying.length === 0 || !varying.every(({ factors }) => isTerm(factors))) return undefined;
  const steady = terms.filter(({ factors }) => factors.length === 0);
  return [plus(...varying.map(({ constant }) => constant)), plus(...steady.map(({ constant }) => constant))];
}

const quadratic = (expr: Expr, variable: Variable): [Expr, Expr] | undefined =>
  coefficients(expr, variable, (factors) => factors.length === 2 && factors.every((f) => isVariable(f, variable)));

const exponential = (exponent: Expr): Expr => (isZeroLiteral(exponent) ? ONE : call('exp', exponent));

function integrateBell(exponent: Expr, hasVariable: boolean, variable: Variable): Antiderivative | undefined {
  const [a, c] = quadratic(exponent, variable) ?? [];
  if (!a || !c) return undefined;
  const decays = [positive(negated(a))];
  if (hasVariable)
    return { value: quotient(call('exp', exponent), times(TWO, a)), limit: () => ({ value: ZERO, needs: decays }) };
  const half = quotient(times(exponential(c), root(PI)), times(TWO, root(negated(a))));
  return {
    value: times(half, call('erf', times(root(negated(a)), symbol(variable.name)))),
    isOdd: true,
    needs: decays,
    limit: (side) => ({ value: times(num(side), half), needs: [] }),
  };
}

/** Integrals of exp(q) and of powers of q, alone or times t, where q = a·t² + c. */
export function integrateQuadratic(factors: readonly Expr[], variable: Variable): Antiderivative | undefined {
  const [factor, ...more] = factors.filter((each) => !isVariable(each, variable));
  if (!factor || more.length > 0 || factors.length > 2) return undefined;
  const hasVariable = factors.length === 2;
  const exponent = argumentOf(factor, 'exp');
  if (exponent) return integrateBell(exponent, hasVariable, variable);
  if (factor.kind !== 'power') return undefined;
  const [p, [a, c] = []] = [literalValue(factor.exponent), quadratic(factor.base, variable)];
  if (!p || !a || !c) return undefined;
  // With both positive, q has no zero for an integral to cross.
  const needs = [positive(a), positive(c)];
  const [t, next] = [symbol(variable.name), p.add(Rational.ONE)];
  if (hasVariable) {
    if (next.isZero) return { value: quotient(call('ln', factor.base), times(TWO, a)), needs };
    const value = quotient(shiftedPower(factor.base, factor.exponent, 1), times(TWO, a, num(next)));
    return { value, needs, limit: next.sign < 0 ? () => ({ value: ZERO, needs: [] }) : undefined };
  }
  const odd = (value: Expr, atInfinity: Expr): Antiderivative => ({
    value,
    isOdd: true,
    needs,
    limit: (side) => ({ value: times(num(side), atInfinity), needs: [] }),
  });
  const scale = root(times(a, c));
  if (next.isZero)
    return odd(quotient(call('atan', quotient(times(a, t), scale)), scale), quotient(PI, times(TWO, scale)));
  if (!next.add(next).neg().isOne) return undefined;
  return odd(quotient(t, times(c, root(factor.base))), quotient(ONE, times(c, root(a))));
}

/** The integral of f(t)·exp(−2πikt) for exp(−a·t²) and exp(−a·|t|), which is real as they are even. */
export function fourier(
  [factor, ...more]: readonly Expr[],
  variable: Variable,
  k: Expr,
): { value: Expr; converges: Expr } | undefined {
  const exponent = more.length === 0 ? argumentOf(factor, 'exp') : undefined;
  if (!exponent) return undefined;
  const isSize = (factors: readonly Expr[]): boolean =>
    factors.length === 1 && isVariable(argumentOf(factors[0], 'abs'), variable);
  const bell = quadratic(exponent, variable);
  const [rate, c] = bell ?? coefficients(exponent, variable, isSize) ?? [];
  if (!rate || !c) return undefined;
  const [a, wave] = [negated(rate), power(times(PI, k), TWO)];
  const shape = bell
    ? times(root(quotient(PI, a)), call('exp', neg(quotient(wave, a))))
    : quotient(times(TWO, a), sum(squared(a), times(num(4), wave)));
  return { value: times(exponential(c), shape), converges: positive(a) };
}
