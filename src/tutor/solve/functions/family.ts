import { power, product, symbol, unbracketed } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, mapChildren, symbolsOf } from '../../../expr/walk.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { exactValue } from '../algebra/surds.js';
import { heightIn, X } from '../coordinates/lines.js';
import { formula } from '../formula.js';
import type { Parent } from './ids.js';

/** A rule as `a·f(rate·(x − h)) + k`, where `base` is f(x). */
export interface Family {
  readonly parent: Parent;
  readonly base: Expr;
  /** What f is applied to, as it is written. */
  readonly inside: Expr;
  readonly a: Polynomial;
  readonly h: Polynomial;
  readonly k: Polynomial;
  readonly rate: Rational;
  readonly isParent: boolean;
}

const U = symbol('u');
const BASES = { line: 'x', square: 'x^2', cube: 'x^3', size: 'abs(x)', root: 'sqrt(x)', reciprocal: '1/x' };

/** What y equals in an equation. */
export function heightOf(statement: Expr): Expr | undefined {
  const [left, right] = childrenOf(statement);
  return left?.kind === 'symbol' && left.name === 'y' && right && !symbolsOf(right).includes('y')
    ? right
    : heightIn(statement);
}

/** The parent that a node applies, and to what. */
function appliedIn(node: Expr, letter: string): { parent: Parent; inside: Expr; base?: Expr } | undefined {
  const has = (part: Expr): boolean => symbolsOf(part).includes(letter);
  if (node.kind === 'call' && /^(?:abs|sqrt)$/.test(node.name) && has(node))
    return { parent: node.name === 'abs' ? 'size' : 'root', inside: node.args[0] as Expr };
  if (node.kind === 'quotient' && has(node.bottom))
    return has(node.top) ? undefined : { parent: 'reciprocal', inside: node.bottom };
  if (node.kind !== 'power' || !has(node)) return undefined;
  const [factor, degree] = [
    has(node.base) ? undefined : exactValue(node.base),
    literalValue(node.exponent)?.toNumber(),
  ];
  if (factor?.sign === 1 && !factor.isOne) return { parent: 'power', inside: node.exponent, base: power(node.base, X) };
  return degree === 2 || degree === 3 ? { parent: degree === 2 ? 'square' : 'cube', inside: node.base } : undefined;
}

function family(
  parent: Parent,
  base: Expr,
  [a, h, k]: readonly [Polynomial, Polynomial, Polynomial],
  rate = Rational.ONE,
  inside = X,
): Family {
  return {
    parent,
    base,
    inside,
    a,
    h,
    k,
    rate,
    isParent: a.equals(Polynomial.ONE) && h.isZero && k.isZero && rate.isOne,
  };
}

/** A line or a parabola that is multiplied out. */
function expanded(height: Expr, letter: string): Family | undefined {
  const all = toPolynomial(height);
  const [c, b, a] = [0, 1, 2].map((degree) => all?.coefficient(letter, degree).value);
  if (!a || !b || !c || (all?.degree(letter) ?? 0) > 2 || (a.isZero && b.isZero)) return undefined;
  const h = a.isZero ? a : b.div(a.mul(Rational.of(-2)));
  const parts = [a.isZero ? b : a, h, c.sub(a.mul(h).mul(h))].map(Polynomial.constant) as [
    Polynomial,
    Polynomial,
    Polynomial,
  ];
  return family(a.isZero ? 'line' : 'square', formula(a.isZero ? BASES.line : BASES.square), parts);
}

export function familyOf(height: Expr | undefined, letter = 'x'): Family | undefined {
  if (!height || symbolsOf(height).includes('u')) return undefined;
  const found: NonNullable<ReturnType<typeof appliedIn>>[] = [];
  const hidden = (node: Expr): Expr => {
    const applied = appliedIn(node, letter);
    if (!applied) return mapChildren(node, hidden);
    found.push(applied);
    return node.kind === 'quotient' ? product(node.top, U) : U;
  };
  const outer = toPolynomial(hidden(height));
  const [applied, another] = found;
  const inner = applied && toPolynomial(applied.inside);
  const rate = inner?.degree(letter) === 1 ? inner.coefficient(letter, 1).value : undefined;
  if (!applied || another || !inner || !rate || outer?.degree('u') !== 1 || outer.letters.includes(letter))
    return expanded(height, letter);
  const h = inner.coefficient(letter, 0).scale(rate.inverse().neg());
  const base = applied.base ?? formula(BASES[applied.parent as keyof typeof BASES]);
  return family(
    applied.parent,
    base,
    [outer.coefficient('u', 1), h, outer.coefficient('u', 0)],
    rate,
    unbracketed(applied.inside),
  );
}
