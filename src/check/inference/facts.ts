import { ZERO as NOUGHT, num, relation } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, symbolsOf } from '../../expr/walk.js';
import { factorise } from '../../kernel/algebra/factoring.js';
import type { Polynomial } from '../../kernel/algebra/polynomial.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { allowedBy, COMPARISONS } from '../../kernel/comparisons.js';
import * as S from '../../kernel/signs.js';
import { type PlainAlgebra, remainder } from './algebra.js';

export const nonZero = (expr: Expr): Expr => relation(expr, '!=', NOUGHT);

/** The signs that conditions and equations plainly give to expressions. */
export class Facts {
  private readonly signs = new Map<string, S.Signs>();
  private readonly zeros: Polynomial[] = [];

  constructor(
    private readonly algebra: PlainAlgebra,
    known: readonly Expr[],
  ) {
    for (const fact of known) this.learn(fact);
  }

  private learn(fact: Expr): void {
    const { top, bottom } = this.algebra.gap(fact);
    const allowed = allowedBy(fact);
    const nonZeros = [...this.algebra.factors(bottom), ...(allowed & S.ZERO ? [] : this.algebra.factors(top))];
    for (const factor of nonZeros) this.narrow(factor, S.NOT_ZERO);
    if (allowed === S.ZERO && top.size > 0) this.zeros.push(top);
    else if (allowed !== S.NOT_ZERO) this.narrow(P.multiply(top, bottom), allowed);
  }

  private narrow(p: Polynomial, signs: S.Signs): void {
    const { unit, part } = P.primitive(p);
    const key = P.keyOf(part);
    this.signs.set(key, (this.signs.get(key) ?? S.ANY_SIGN) & (unit.sign < 0 ? S.mirrored(signs) : signs));
  }

  private recorded(p: Polynomial): S.Signs {
    const { unit, part } = P.primitive(p);
    const signs = this.signs.get(P.keyOf(part)) ?? S.ANY_SIGN;
    return unit.sign < 0 ? S.mirrored(signs) : signs;
  }

  private ofAtom(index: number): S.Signs {
    const atom = this.algebra.atom(index);
    const magnitude = (expr: Expr): S.Signs => S.signsOfPower(this.of(expr), 2);
    let signs = S.ANY_SIGN;
    if (atom.kind === 'constant') signs = S.POSITIVE;
    else if (atom.kind === 'call' && atom.name === 'abs' && atom.args[0]) signs = magnitude(atom.args[0]);
    else if (atom.kind === 'call' && atom.name === 'ln' && atom.args[0]) {
      signs = this.ofGap(relation(atom.args[0], '=', num(1)));
    } else if (atom.kind === 'power') {
      const [base, exponent] = [this.of(atom.base), literalValue(atom.exponent)];
      if (exponent) signs = (exponent.top * exponent.bottom) % 2n === 0n ? magnitude(atom.base) : base;
      else signs = base === S.POSITIVE ? S.POSITIVE : base & S.ZERO ? S.ANY_SIGN : S.NOT_ZERO;
    }
    return signs & this.recorded(P.variable(index));
  }

  private ofTerms(p: Polynomial): S.Signs {
    let signs = S.ZERO;
    for (const [of, coefficient] of p) {
      const parts = P.powersOf(of).map(([atom, exponent]) => S.signsOfPower(this.ofAtom(atom), exponent));
      signs = S.signsOfSum(signs, parts.reduce(S.signsOfProduct, S.signBit(coefficient.top)));
      if (signs === S.ANY_SIGN) break;
    }
    return signs & this.recorded(p);
  }

  private ofPolynomial(p: Polynomial): S.Signs {
    const signs = this.ofTerms(p);
    if (p.size < 2 || signs === S.POSITIVE || signs === S.NEGATIVE) return signs;
    const { unit, factors } = factorise(p);
    const parts = factors.map(({ base, power }) => S.signsOfPower(this.ofTerms(base), power));
    return signs & parts.reduce(S.signsOfProduct, S.signBit(unit.top));
  }

  private ofRatio({ top, bottom }: { top: Polynomial; bottom: Polynomial }): S.Signs {
    if (bottom === P.UNIT) return this.ofPolynomial(top);
    const signs = S.signsOfProduct(this.ofPolynomial(top), this.ofPolynomial(bottom) & S.NOT_ZERO);
    return signs & this.recorded(P.multiply(top, bottom));
  }

  /** The signs that the left side of a relation less its right may have. */
  ofGap(condition: Expr): S.Signs {
    return this.ofRatio(this.algebra.gap(condition));
  }

  /** The signs that a defined expression may have. */
  of(expr: Expr): S.Signs {
    return this.ofRatio(this.algebra.ratio(expr));
  }

  /** With `x*y = 1` known, x = 0 would leave 1 = 0. */
  isNonZero(factor: Polynomial): boolean {
    const lacksZero = (p: Polynomial): boolean => (this.ofPolynomial(p) & S.ZERO) === 0;
    return lacksZero(factor) || this.zeros.some((zero) => lacksZero(remainder(zero, factor)));
  }

  /** `p op 0`, with its negative terms moved across. */
  private balanced(p: Polynomial, signs: S.Signs): Expr {
    const { unit, part } = P.primitive(p);
    const varying = [...part].filter(([of]) => symbolsOf(this.algebra.toExpr(P.term(of))).length > 0);
    const alone = varying.length === 1 ? varying[0] : undefined;
    const size = alone ? alone[1].inverse() : Rational.ONE;
    const terms = [...P.scale(part, size)];
    const stays = ([of, value]: [string, Rational]): boolean => (alone ? of === alone[0] : value.sign > 0);
    const left = this.algebra.toExpr(new Map(terms.filter(stays)));
    const right = this.algebra.toExpr(P.negate(new Map(terms.filter((term) => !stays(term)))));
    const facing = unit.sign !== size.sign ? S.mirrored(signs) : signs;
    const turns = right.kind === 'symbol' && left.kind !== 'symbol';
    const op = COMPARISONS.get(turns ? S.mirrored(facing) : facing) ?? '=';
    return turns ? relation(right, op, left) : relation(left, op, right);
  }

  /** What remains to be assumed of a condition, in its simplest parts. */
  unmet(condition: Expr): Expr[] {
    const [{ top, bottom }, allowed] = [this.algebra.gap(condition), allowedBy(condition)];
    if (S.isWithin(this.ofGap(condition), allowed)) return [];
    if (P.constantOf(top) && P.constantOf(bottom)) return [condition];
    if (allowed === S.NOT_ZERO) {
      if (top.size === 0) return [condition];
      const factors = this.algebra.factors(top).filter((factor) => !this.isNonZero(factor));
      return factors.flatMap((factor) => {
        const atom = this.algebra.atoms[P.loneAtom(factor) ?? -1];
        if (atom?.kind === 'power' && literalValue(atom.exponent)) return this.unmet(nonZero(atom.base));
        if (atom?.kind === 'call' && atom.name === 'ln' && atom.args[0])
          return this.unmet(relation(atom.args[0], '!=', num(1)));
        return [this.balanced(factor, allowed)];
      });
    }
    if (top.size === 0) return [condition];
    const [above, below] = [this.withoutSigned(top), this.withoutSigned(bottom)];
    const signs = above.negative === below.negative ? allowed : S.mirrored(allowed);
    if (P.constantOf(below.rest)) return [this.balanced(above.rest, signs)];
    if (P.constantOf(above.rest)) return [this.balanced(below.rest, signs & S.NOT_ZERO)];
    return [relation(this.algebra.quotient(above.rest, below.rest), COMPARISONS.get(signs) ?? '=', NOUGHT)];
  }

  /** A polynomial without its factors of known sign. */
  private withoutSigned(p: Polynomial): { rest: Polynomial; negative: boolean } {
    const { unit, factors } = factorise(p);
    let [rest, negative] = [P.UNIT, unit.sign < 0];
    for (const { base, power } of factors) {
      const signs = S.signsOfPower(this.ofTerms(base), power);
      if (signs === S.NEGATIVE) negative = !negative;
      else if (signs !== S.POSITIVE) rest = P.multiply(rest, P.power(base, power));
    }
    return { rest, negative };
  }
}
