import { PlainAlgebra } from '../../check/inference/algebra.js';
import { rewritesBy, solutionsOf } from '../../check/inference/forms.js';
import { call, difference, neg, num, product, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, substitute } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { sidesOf } from '../../kernel/comparisons.js';
import { namesIn } from '../obligations/conditions.js';
import type { Meaning } from '../obligations/meaning.js';

const WORK = 100_000;

function guarded<T>(work: () => T[]): T[] {
  const found = attempt(WORK, work);
  return found instanceof GiveUp ? [] : found;
}

export const gapOf = (equation: Expr): Expr => difference(...sidesOf(equation));
export const withValue = (expr: Expr, name: string, value: Expr): Expr => substitute(expr, new Map([[name, value]]));

/** What an equation gives for a symbol that it is linear in, if `coefficient` is not 0. */
export function solvedFor(equation: Expr, name: string): { value: Expr; coefficient: Expr } | undefined {
  const sides = sidesOf(equation);
  const at = sides.findIndex((side) => side.kind === 'symbol' && side.name === name);
  const other = sides[1 - at];
  if (at >= 0 && other && !namesIn(other).includes(name)) return { value: other, coefficient: num(1) };
  const algebra = new PlainAlgebra();
  return guarded(() => solutionsOf(algebra, algebra.gap(equation).top)).find(
    ({ atom, degree, value }) =>
      atom.kind === 'symbol' && atom.name === name && degree === 1 && !namesIn(value).includes(name),
  );
}

/** A goal, and what it becomes as each premise is put into it. */
export function rewrittenBy(goal: Expr, premises: readonly Expr[]): Expr[] {
  const using = (forms: Expr[], premise: Expr): Expr[] => [
    ...forms,
    ...guarded(() => [...rewritesBy(new PlainAlgebra(), premise)].slice(0, 4).flatMap(({ apply }) => forms.map(apply))),
  ];
  return premises.reduce(using, [goal]);
}

export const slopeOf = (expr: Expr, variable: string, meaning: Meaning): Expr | undefined =>
  meaning.of(call('diff', expr, symbol(variable)))?.expr;

/** An antiderivative, if there is a formula for one. */
function antiderivativeOf(expr: Expr, variable: string, meaning: Meaning): Expr | undefined {
  const found = meaning.of(call('integrate', expr, symbol(variable)))?.expr;
  const unknowns = found
    ? namesIn(found).filter((name) => !namesIn(expr).includes(name) && meaning.calculus.isUnknown(name))
    : [];
  return found && unknowns.length === 1 ? simplified(withValue(found, unknowns[0] as string, ZERO)) : undefined;
}

/** A first-order linear equation says that `name·factor − rest` is constant. */
export interface Solved {
  readonly name: string;
  readonly variable: string;
  readonly factor: Expr;
  readonly rest: Expr;
}

/** Solves y′ = p·y + q by an integrating factor, where p and q are formulas in the variable. */
export function solveLinear(equation: Expr, meaning: Meaning): Solved | undefined {
  const { calculus } = meaning;
  for (const slope of namesIn(equation)) {
    const { name, variable } = calculus.unknownCalled(slope)?.derivativeOf ?? {};
    const rate = name && variable && solvedFor(equation, slope)?.value;
    if (!name || !variable || !rate) continue;
    if (namesIn(rate).some((other) => other !== name && other !== variable && calculus.varies(symbol(other), variable)))
      continue;
    const q = simplified(withValue(rate, name, ZERO));
    const p = simplified(difference(withValue(rate, name, num(1)), q));
    if (!literalValue(simplified(difference(rate, { kind: 'sum', terms: [product(p, symbol(name)), q] })))?.isZero)
      continue;
    const growth = calculus.varies(p, variable) ? antiderivativeOf(p, variable, meaning) : product(p, symbol(variable));
    const factor = growth && (literalValue(p)?.isZero ? num(1) : call('exp', neg(growth)));
    const rest = factor && (literalValue(q)?.isZero ? ZERO : antiderivativeOf(product(q, factor), variable, meaning));
    if (factor && rest) return { name, variable, factor, rest };
  }
  return undefined;
}
