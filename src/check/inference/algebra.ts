import { difference, neg, num, ONE, power, product, quotient, sum } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, mapChildren } from '../../expr/walk.js';
import { factorise } from '../../kernel/algebra/factoring.js';
import type { Polynomial } from '../../kernel/algebra/polynomial.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { GiveUp, spend } from '../../kernel/budget.js';
import { sidesOf } from '../../kernel/comparisons.js';
import { evaluate } from '../../kernel/exact.js';
import { unfold } from '../../kernel/functions.js';

/** Nothing is cancelled, and the bottom is not zero wherever the expression is defined. */
export interface Ratio {
  readonly top: Polynomial;
  readonly bottom: Polynomial;
}

const LARGEST_EXPANSION = 400;
const LARGEST_PRODUCT = 2_000;
const KEPT_AS_WRITTEN = new Set(['acos', 'tan']);
const NOT_A_NUMBER = new GiveUp('Infinity is not a number that algebra can be done with.');

const whole = (top: Polynomial): Ratio => ({ top, bottom: P.UNIT });

function addRatios(a: Ratio, b: Ratio): Ratio {
  if (a.bottom === b.bottom) return { top: P.add(a.top, b.top), bottom: a.bottom };
  for (const [wide, narrow] of [
    [a, b],
    [b, a],
  ] as const) {
    const rest = narrow.bottom === P.UNIT ? wide.bottom : P.divideExactly(wide.bottom, narrow.bottom);
    if (rest) return { top: P.add(wide.top, P.multiply(narrow.top, rest)), bottom: wide.bottom };
  }
  return {
    top: P.add(P.multiply(a.top, b.bottom), P.multiply(b.top, a.bottom)),
    bottom: P.multiply(a.bottom, b.bottom),
  };
}

function inverse({ top, bottom }: Ratio): Ratio {
  const value = P.constantOf(top);
  if (value?.isZero) throw new GiveUp('It divides by zero.');
  return value ? whole(P.scale(bottom, value.inverse())) : { top: bottom, bottom: top };
}

function raised(base: Ratio, exponent: bigint): Ratio {
  if (exponent < 0n) return raised(inverse(base), -exponent);
  const count = Number(exponent);
  return { top: P.power(base.top, count), bottom: P.power(base.bottom, count) };
}

/** Whether a whole power has too many terms to be worth multiplying out. */
function isBulky({ top, bottom }: Ratio, exponent: bigint): boolean {
  const count = Math.abs(Number(exponent));
  const terms = Math.max(top.size, bottom.size);
  let size = 1;
  for (let at = 1; at < terms && size <= LARGEST_EXPANSION; at++) size = (size * (count + at)) / at;
  return count > 2 && (size > LARGEST_EXPANSION || count > (terms > 1 ? 24 : 2_000));
}

/**
 * Rearrangement, and no more: roots, logarithms, other functions and bulky powers are atoms with no laws,
 * so an equation keeps the parts that it was written with.
 */
export class PlainAlgebra {
  readonly atoms: Expr[] = [];
  private readonly keys: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly ratios = new Map<Expr, Ratio>();

  ratio(expr: Expr): Ratio {
    spend(1);
    const ratio = this.ratios.get(expr) ?? this.convert(expr);
    this.ratios.set(expr, ratio);
    return ratio;
  }

  /** The left side of a relation less its right. */
  gap(relation: Expr): Ratio {
    const ratio = this.ratios.get(relation) ?? this.convert(difference(...sidesOf(relation)));
    this.ratios.set(relation, ratio);
    return ratio;
  }

  /** A text that is the same for polynomials that are constant multiples of each other, in any `PlainAlgebra`. */
  multipleKey(p: Polynomial): string {
    const terms = this.namedTerms(p);
    const unit = terms[0]?.[1] ?? Rational.ONE;
    return terms.map(([name, coefficient]) => `${coefficient.div(unit)}${name}`).join('+');
  }

  toExpr(p: Polynomial): Expr {
    const terms = [...p].map(([of, coefficient]) => {
      const factors = P.powersOf(of)
        .reverse()
        .map(([atom, exponent]) => (exponent === 1 ? this.atom(atom) : power(this.atom(atom), num(exponent))));
      const size = coefficient.abs();
      const above = product(...(size.top === 1n ? [] : [num(size.top)]), ...factors);
      const term = size.isInteger ? above : quotient(above, num(size.bottom));
      return coefficient.sign < 0 ? neg(term) : term;
    });
    return sum(...terms.sort((a, b) => Number(a.kind === 'neg') - Number(b.kind === 'neg')));
  }

  /** `top / bottom` as a tree, with what plainly cancels cancelled. */
  quotient(top: Polynomial, bottom: Polynomial): Expr {
    const exact = P.divideExactly(top, bottom);
    if (exact) return this.toExpr(exact);
    const { unit, part } = P.primitive(bottom);
    return quotient(this.toExpr(P.scale(top, unit.inverse())), this.toExpr(part));
  }

  /** The same value, multiplied out. */
  tidied(expr: Expr): Expr {
    const { top, bottom } = this.ratio(expr);
    return this.quotient(top, bottom);
  }

  atom(index: number): Expr {
    return this.atoms[index] as Expr;
  }

  /** The distinct factors that are not numbers. */
  factors(p: Polynomial): Polynomial[] {
    return P.constantOf(p) ? [] : factorise(p).factors.map(({ base }) => base);
  }

  /** A tree with the same value wherever `modulus` is 0, with every multiple of it taken out. */
  reduced(expr: Expr, modulus: Polynomial): Expr {
    const within = (node: Expr): Expr =>
      mapChildren(node, (child) =>
        node.kind === 'call' || (node.kind === 'power' && !isWhole(node.exponent))
          ? this.reduced(child, modulus)
          : within(child),
      );
    if (expr.kind === 'relation') return mapChildren(expr, (side) => this.reduced(side, modulus));
    const { top, bottom } = this.ratio(within(expr));
    const divisor = remainder(bottom, modulus);
    if (divisor.size === 0) throw new GiveUp('It divides by zero.');
    return this.quotient(remainder(top, modulus), divisor);
  }

  /** A tree with one atom replaced, however that atom was written in it. */
  withAtom(expr: Expr, atom: Expr, value: Expr): Expr {
    if (expr.kind === 'relation') return mapChildren(expr, (side) => this.withAtom(side, atom, value));
    const within = (node: Expr): Expr => (node === atom ? value : mapChildren(node, within));
    return within(this.tidied(expr));
  }

  private namedTerms(p: Polynomial): [string, Rational][] {
    const name = (of: string): string =>
      P.powersOf(of)
        .map(([atom, exponent]) => `*${this.keys[atom]}^${exponent}`)
        .sort()
        .join('');
    return [...p].map(([of, value]): [string, Rational] => [name(of), value]).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  private keyOf(expr: Expr): string {
    const { top, bottom } = this.ratio(expr);
    const exact = bottom === P.UNIT ? top : P.divideExactly(top, bottom);
    const parts = (exact ? [exact, P.UNIT] : [top, bottom]).map((p) => this.namedTerms(p));
    const unit = parts[1]?.[0]?.[1] ?? Rational.ONE;
    const key = parts.map((terms) => terms.map(([name, value]) => `${value.div(unit)}${name}`).join('+')).join(';');
    spend(key.length / 16);
    return key;
  }

  private atomFor(expr: Expr, head: string): Ratio {
    const key = `${head}(${childrenOf(expr)
      .map((child) => this.keyOf(child))
      .join()})`;
    let index = this.numbers.get(key);
    if (index === undefined) {
      index = this.atoms.push(expr) - 1;
      this.keys.push(key);
      this.numbers.set(key, index);
    }
    return whole(P.variable(index));
  }

  private power(base: Expr, exponent: Expr): Ratio {
    const { top, bottom } = this.ratio(exponent);
    const value = bottom === P.UNIT ? P.constantOf(top) : undefined;
    if (!value) {
      // Written so, b^(−u) and b^u are one atom.

      const falls = (this.namedTerms(top)[0]?.[1].sign ?? 0) * (this.namedTerms(bottom)[0]?.[1].sign ?? 0) < 0;
      const rising = falls ? (exponent.kind === 'neg' ? exponent.arg : neg(exponent)) : exponent;
      const atom = this.atomFor(power(base, rising), '^');
      return falls ? inverse(atom) : atom;
    }
    const root = value.isInteger ? this.ratio(base) : this.atomFor(power(base, quotient(ONE, num(value.bottom))), '^');
    if (!isBulky(root, value.top)) return raised(root, value.top);
    return raised(this.atomFor(power(base, num(value.abs())), '^'), BigInt(value.sign));
  }

  private convert(expr: Expr): Ratio {
    switch (expr.kind) {
      case 'number':
        return whole(P.constant(expr.value));
      case 'symbol':
        return this.atomFor(expr, `'${expr.name}'`);
      case 'constant':
        if (expr.name === 'infinity') throw NOT_A_NUMBER;
        return this.atomFor(expr, expr.name);
      case 'neg': {
        const { top, bottom } = this.ratio(expr.arg);
        return { top: P.negate(top), bottom };
      }
      case 'sum': {
        const parts = expr.terms.map((term) => this.ratio(term));
        const wholes = parts.filter(({ bottom }) => bottom === P.UNIT).map(({ top }) => top);
        return parts.filter(({ bottom }) => bottom !== P.UNIT).reduce(addRatios, whole(P.total(wholes)));
      }
      case 'product': {
        const parts = expr.factors.map((factor) => this.ratio(factor));
        const sums = parts.filter(({ top }) => top.size > 1);
        const isLong = sums.length > 3 && sums.reduce((size, { top }) => size * top.size, 1) > LARGEST_PRODUCT;
        return isLong ? this.atomFor(expr, '*') : parts.reduce(multiplyRatios);
      }
      case 'quotient':
        return multiplyRatios(this.ratio(expr.top), inverse(this.ratio(expr.bottom)));
      case 'power':
        return this.power(expr.base, expr.exponent);
      case 'call': {
        const meaning = KEPT_AS_WRITTEN.has(expr.name) ? expr : unfold(expr);
        return meaning === expr ? this.atomFor(expr, expr.name) : this.ratio(meaning);
      }
      default:
        throw new GiveUp('It is not arithmetic.');
    }
  }
}

const multiplyRatios = (a: Ratio, b: Ratio): Ratio => ({
  top: P.multiply(a.top, b.top),
  bottom: P.multiply(a.bottom, b.bottom),
});

function isWhole(expr: Expr): boolean {
  const value = evaluate(expr);
  return typeof value !== 'string' && value.isInteger;
}

/** What is left of `p` when no term is a multiple of the leading term of `modulus`. */
export function remainder(p: Polynomial, modulus: Polynomial): Polynomial {
  const lead = P.term(P.leadingMonomial(modulus), P.leadingCoefficient(modulus));
  for (let rest = p; ; ) {
    const multiples = [...rest].flatMap(([of, value]) => P.divideExactly(P.term(of, value), lead) ?? []);
    if (multiples.length === 0) return rest;
    rest = P.subtract(rest, P.multiply(P.total(multiples), modulus));
  }
}
