import { call, equation, neg, num, ONE, PI, power, product, quotient, relation, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, mapChildren, substitute, symbolsOf } from '../../expr/walk.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { sidesOf } from '../../kernel/comparisons.js';
import type { PlainAlgebra } from './algebra.js';
import { nonZero } from './facts.js';

/** An equation that follows from another, or that gives it back, if the conditions hold. */
export interface Form {
  readonly equation: Expr;
  readonly conditions: readonly Expr[];
}

/** An equation says that `atom` to the power `degree` is `value`, if `coefficient` is not zero. */
export interface Solution {
  readonly atom: Expr;
  readonly degree: number;
  readonly value: Expr;
  readonly coefficient: Expr;
}

/** A change to a tree that keeps its value, if an equation and the conditions hold. */
export interface Rewrite {
  readonly apply: (expr: Expr) => Expr;
  readonly conditions: readonly Expr[];
}

const MOST_FORMS = 14;
const QUARTER_TURN = quotient(PI, num(2));

export function solutionsOf(algebra: PlainAlgebra, polynomial: P.Polynomial): Solution[] {
  return P.atomsOf(polynomial)
    .reverse()
    .flatMap((index) => {
      const atom = algebra.atom(index);
      const coefficients = P.coefficientsIn(polynomial, index);
      const [rest = P.NOUGHT, lead = P.UNIT] = [coefficients[0], coefficients.at(-1)];
      if (atom.kind === 'constant' || coefficients.slice(1, -1).some(({ size }) => size > 0)) return [];
      const value = algebra.quotient(P.negate(rest), lead);
      return [{ atom, degree: coefficients.length - 1, value, coefficient: algebra.toExpr(lead) }];
    });
}

const atLeast = (value: Expr, low: Expr): Expr => relation(value, '>=', low);
const below = (low: Expr, value: Expr): Expr => relation(value, '>', low);

/**
 * `atom = value` with the atom's function undone. `range` follows from the first equation, and with the second
 * it gives the first. A sine or a square is never undone, as that would pick a branch that nobody wrote.
 */
export function undone(atom: Expr, value: Expr): { equation: Expr; range: Expr[]; needs?: Expr } | undefined {
  if (atom.kind === 'power') {
    const { base, exponent } = atom;
    const degree = literalValue(exponent)?.inverse();
    if (degree?.isInteger) {
      return {
        equation: equation(base, power(value, num(degree))),
        range: degree.top % 2n === 0n ? [atLeast(value, ZERO)] : [],
      };
    }
    const logarithm = base.kind === 'constant' && base.name === 'e' ? exponent : product(exponent, call('ln', base));
    return { equation: equation(logarithm, call('ln', value)), range: [below(ZERO, value)], needs: below(ZERO, base) };
  }
  const [arg] = atom.kind === 'call' ? atom.args : [];
  if (atom.kind !== 'call' || !arg) return undefined;
  const applying = (name: string, ...range: Expr[]) => ({ equation: equation(arg, call(name, value)), range });
  switch (atom.name) {
    case 'ln':
      return applying('exp');
    case 'asin':
      return applying('sin', atLeast(value, neg(QUARTER_TURN)), relation(value, '<=', QUARTER_TURN));
    case 'acos':
      return applying('cos', atLeast(value, ZERO), relation(value, '<=', PI));
    case 'atan':
      return applying('tan', below(neg(QUARTER_TURN), value), relation(value, '<', QUARTER_TURN));
    case 'abs':
      return { equation: equation(power(arg, num(2)), power(value, num(2))), range: [atLeast(value, ZERO)] };
    default:
      return undefined;
  }
}

/** The angles on which a function of an angle takes each value once. */
function principalRange(name: string, angle: Expr): Expr[] | undefined {
  if (name === 'sin') return [atLeast(angle, neg(QUARTER_TURN)), relation(angle, '<=', QUARTER_TURN)];
  if (name === 'cos') return [atLeast(angle, ZERO), relation(angle, '<=', PI)];
  return name === 'tan' ? [below(neg(QUARTER_TURN), angle), relation(angle, '<', QUARTER_TURN)] : undefined;
}

/** `sin(u) = value` solved for u, with the conditions that make u the principal angle. */
export function principalForms({ atom, degree, value, coefficient }: Solution): Form[] {
  const [angle] = atom.kind === 'call' && degree === 1 ? atom.args : [];
  const range = atom.kind === 'call' && angle && principalRange(atom.name, angle);
  if (atom.kind !== 'call' || !angle || !range) return [];
  const [other] = value.kind === 'call' && value.name === atom.name ? value.args : [];
  const conditions = [nonZero(coefficient), ...range];
  const solved = { equation: equation(angle, call(`a${atom.name}`, value)), conditions };
  if (!other) return [solved];
  return [
    { equation: equation(angle, other), conditions: [...conditions, ...(principalRange(atom.name, other) ?? [])] },
  ];
}

/** The equation, and what it becomes as its functions are undone: forms that follow from it, or that give it. */
export function formsOf(algebra: PlainAlgebra, start: Expr, direction: 'follow' | 'give'): Form[] {
  const forms: Form[] = [{ equation: start, conditions: [] }];
  const seen = new Set([algebra.multipleKey(algebra.gap(start).top)]);
  for (const form of forms) {
    for (const { atom, degree, value, coefficient } of solutionsOf(algebra, algebra.gap(form.equation).top)) {
      if (forms.length >= MOST_FORMS) return forms;
      if (symbolsOf(atom).length === 0 && atom.kind === 'power' && direction === 'follow') continue;
      const isOddPower = degree > 1 && degree % 2 === 1 && direction === 'follow';
      const root = isOddPower
        ? { equation: equation(atom, power(value, quotient(ONE, num(degree)))), range: [] }
        : undefined;
      const next: ReturnType<typeof undone> = degree === 1 ? undone(atom, value) : root;
      const key = next && algebra.multipleKey(algebra.gap(next.equation).top);
      if (!next || key === undefined || seen.has(key)) continue;
      seen.add(key);
      const own = [
        nonZero(coefficient),
        ...(next.needs ? [next.needs] : []),
        ...(direction === 'give' ? next.range : []),
      ];
      forms.push({ equation: next.equation, conditions: [...form.conditions, ...own] });
    }
  }
  return forms;
}

/** Replaces every part that is written as `from`. */
export function replaced(expr: Expr, from: Expr, to: Expr): Expr {
  if (from.kind === 'symbol') return substitute(expr, new Map([[from.name, to]]));
  const key = structureKey(from);
  const within = (node: Expr): Expr => (structureKey(node) === key ? to : mapChildren(node, within));
  return within(expr);
}

/** The ways of using an equation on others, those that need no condition first. */
export function* rewritesBy(algebra: PlainAlgebra, used: Expr): Generator<Rewrite> {
  const [left, right] = sidesOf(used);
  for (const [from, to] of [
    [left, right],
    [right, left],
  ] as const) {
    if (symbolsOf(from).length > 0) yield { apply: (expr) => replaced(expr, from, to), conditions: [] };
  }
  const { top } = algebra.gap(used);
  if (P.constantOf(top)) return;
  yield { apply: (expr) => algebra.reduced(expr, top), conditions: [] };
  const linear = solutionsOf(algebra, top).filter(
    ({ atom, degree }) => degree === 1 && atom !== left && atom !== right,
  );
  const isSymbolic = ({ coefficient }: Solution): number =>
    Number(contains(coefficient, ({ kind }) => kind === 'symbol'));
  for (const { atom, value, coefficient } of linear.sort((a, b) => isSymbolic(a) - isSymbolic(b))) {
    const apply = (expr: Expr): Expr =>
      atom.kind === 'symbol' ? replaced(expr, atom, value) : algebra.withAtom(expr, atom, value);
    yield { apply, conditions: [nonZero(coefficient)] };
  }
}
