import { symbol } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { GiveUp, spend } from '../budget.js';
import { NeedsValues } from '../domain.js';
import { evaluate, rangesOf, termsOf } from '../exact.js';
import { BINDERS, unfold } from '../functions.js';
import { NOT_NEGATIVE, POSITIVE } from '../signs.js';
import { WHOLE_FUNCTIONS, wholeFunction } from '../whole-numbers.js';
import { type Algebra, type Atom, atomsOfFraction, type Fraction, fractionKey, Undefined } from './atoms.js';
import { encloseClosed } from './enclosure.js';
import * as F from './fraction.js';
import * as P from './polynomial.js';
import { absolute, absolutePower, exponential, logarithm, parity, realPower, signOf } from './powers.js';
import { direction, inverseAngle, pi } from './trigonometry.js';

function floor(algebra: Algebra, value: Fraction): Fraction {
  const { wholePart, rest } = F.splitWhole(algebra, value);
  if (F.constantOf(rest)) return wholePart;
  const isClosed = atomsOfFraction(rest).every((id) => algebra.at(id).closed);
  for (const bits of isClosed ? [64, 512] : []) {
    const [low, high] = encloseClosed(algebra, rest, bits) ?? [];
    if (low && low.floor() === high?.floor()) return F.add(algebra, wholePart, F.integer(low.floor()));
  }
  return F.add(algebra, wholePart, F.ofAtom(algebra.intern({ kind: 'floor', args: [rest], set: 'integer' })));
}

/** The smaller and the larger of two values. */
function inOrder(algebra: Algebra, a: Fraction, b: Fraction): [Fraction, Fraction] {
  const gap = absolute(algebra, F.subtract(algebra, a, b));
  const halfOfSum = (extra: Fraction): Fraction => F.scale(F.add(algebra, a, b, extra), Rational.of(1, 2));
  return [halfOfSum(F.negate(gap)), halfOfSum(gap)];
}

function median(algebra: Algebra, values: readonly Fraction[]): Fraction {
  const sorted: Fraction[] = [];
  for (let value of values) {
    for (const [at, other] of sorted.entries()) [sorted[at], value] = inOrder(algebra, other, value);
    sorted.push(value);
  }
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return F.scale(F.total(algebra, middle), Rational.of(1, middle.length));
}

/** n(n − 1)…(n − k + 1)/k!, as a polynomial in n. */
function binomial(algebra: Algebra, n: Fraction, k: number): Fraction {
  const factor = (at: number): Fraction => F.scale(F.subtract(algebra, n, F.integer(at)), Rational.of(1, at + 1));
  return F.product(
    algebra,
    Array.from({ length: k }, (_, at) => factor(at)),
  );
}

/** Euclid's algorithm, for as long as a whole multiple of one value shortens the other. */
function withSameGcd(algebra: Algebra, a: P.Polynomial, b: P.Polynomial, rounds = 40): Fraction[] {
  for (const [divisor, other] of rounds > 0 ? [[a, b] as const, [b, a] as const] : []) {
    const lead = P.term(P.leadingMonomial(divisor), P.leadingCoefficient(divisor));
    for (const each of divisor.size > 0 ? other : []) {
      const [[term, ratio] = ['', Rational.ZERO]] = P.divideExactly(new Map([each]), lead) ?? [];
      const times = ratio.top / ratio.bottom;
      if (times === 0n || !F.isWholeTerm(algebra, term)) continue;
      const rest = P.subtract(other, F.times(algebra, divisor, P.term(term, Rational.of(times))));
      return withSameGcd(algebra, divisor, rest, rounds - 1);
    }
  }
  return [a, b].map(F.whole);
}

function ofWholeFunction(algebra: Algebra, name: string, given: readonly Fraction[]): Fraction {
  const [a, b, another] = given;
  const isPair = a?.bottom.length === 0 && b?.bottom.length === 0 && !another && !given.every(F.constantOf);
  if (isPair && name === 'lcm') {
    const divisor = F.constantOf(ofWholeFunction(algebra, 'gcd', given));
    if (divisor?.sign) return F.scale(absolute(algebra, F.multiply(algebra, a, b)), Rational.ONE.div(divisor));
  }
  const args = isPair && name === 'gcd' ? withSameGcd(algebra, a.top, b.top) : given;
  const nought = name === 'gcd' && isPair ? args.findIndex(({ top }) => top.size === 0) : -1;
  if (nought >= 0) return absolute(algebra, args[1 - nought] as Fraction);
  if (name === 'gcd' && isPair && args.some((arg) => F.constantOf(arg)?.abs().equals(Rational.ONE))) return F.UNIT;
  const plain = args.map(F.constantOf);
  if (plain.every((arg) => arg !== undefined)) {
    const value = wholeFunction(name, plain);
    if (!value) throw new Undefined();
    return F.rational(value);
  }
  const chosen = name === 'choose' ? plain[1] : undefined;
  if (chosen?.isInteger && chosen.top >= 0n && chosen.top <= 20n) {
    return binomial(algebra, args[0] as Fraction, Number(chosen.top));
  }
  const ordered = name === 'choose' ? args : args.toSorted((a, b) => (fractionKey(a) < fractionKey(b) ? -1 : 1));
  const signs = name === 'factorial' ? POSITIVE : NOT_NEGATIVE;
  return F.ofAtom(algebra.intern({ kind: 'call', name, args: ordered, set: 'integer', signs }));
}

/** A primitive function of values that are in normal form. */
export function applyFunction(algebra: Algebra, name: string, args: readonly Fraction[]): Fraction {
  const [first = F.NOUGHT] = args;
  switch (name) {
    case 'abs':
      return absolute(algebra, first);
    case 'sign':
      return signOf(algebra, first);
    case 'floor':
      return floor(algebra, first);
    case 'ln':
      return logarithm(algebra, first);
    case 'sin':
    case 'cos':
      return direction(algebra, first)[name];
    case 'asin':
    case 'atan':
      return inverseAngle(algebra, name, first);
    case 'min':
    case 'max':
      return args.reduce((a, b) => inOrder(algebra, a, b)[name === 'min' ? 0 : 1]);
    case 'median':
      return median(algebra, args);
    default:
      if (WHOLE_FUNCTIONS.has(name)) return ofWholeFunction(algebra, name, args);
      return F.ofAtom(algebra.intern({ kind: 'call', name, args }));
  }
}

/** Sums a polynomial in the counter over a symbolic range, by Newton's forward differences. */
function ofOpenSum(algebra: Algebra, binder: CallNode): Fraction | undefined {
  const [range] = rangesOf(binder);
  if (!range?.from || !range.to || binder.args.length !== 2) return undefined;
  const counter = algebra.freshSymbol('integer');
  const body = normalise(algebra, substitute(binder.args[0] as Expr, new Map([[range.counter, symbol(counter.name)]])));
  const inBottom = body.bottom.some(({ base }) => P.degreeIn(base, counter.id) > 0);
  if (inBottom || atomsOfFraction(body).some((id) => algebra.at(id).inner.has(counter.id))) return undefined;
  const from = normalise(algebra, range.from);
  const length = F.add(algebra, normalise(algebra, range.to), F.negate(from), F.UNIT);
  let differences = Array.from({ length: P.degreeIn(body.top, counter.id) + 1 }, (_, at) =>
    new Substitution(algebra, new Map([[counter.id, F.add(algebra, from, F.integer(at))]])).fraction(body),
  );
  const terms: Fraction[] = [];
  for (let [first] = differences; first; [first] = differences) {
    terms.push(F.multiply(algebra, first, binomial(algebra, length, terms.length + 1)));
    const row = differences;
    differences = row.slice(1).map((next, at) => F.subtract(algebra, next, row[at] as Fraction));
  }
  return F.total(algebra, terms);
}

function ofCall(algebra: Algebra, node: CallNode): Fraction {
  const meaning = unfold(node);
  if (meaning !== node) return normalise(algebra, meaning);
  if (!BINDERS.has(node.name) && node.name !== 'mode') {
    return applyFunction(
      algebra,
      node.name,
      node.args.map((arg) => normalise(algebra, arg)),
    );
  }
  const value = evaluate(node);
  if (value instanceof Rational) return F.rational(value);
  const terms = node.name === 'sum' && value === 'unknown' ? termsOf(node) : value;
  if (terms === 'undefined') throw new Undefined();
  if (terms !== 'unknown')
    return F.total(
      algebra,
      terms.map((term) => normalise(algebra, term)),
    );
  const closedForm = node.name === 'sum' ? ofOpenSum(algebra, node) : undefined;
  if (!closedForm) throw new NeedsValues(symbolsOf(node));
  return closedForm;
}

function reciprocal(algebra: Algebra, expr: Expr): Fraction {
  // Inverting factor by factor keeps a denominator in the factors that it was written in.
  if (expr.kind === 'product')
    return F.product(
      algebra,
      expr.factors.map((factor) => reciprocal(algebra, factor)),
    );
  if (expr.kind === 'power' && expr.exponent.kind === 'number' && expr.exponent.value.isInteger) {
    return F.power(algebra, reciprocal(algebra, expr.base), expr.exponent.value.top);
  }
  return F.inverse(algebra, normalise(algebra, expr));
}

function ofNode(algebra: Algebra, expr: Expr): Fraction {
  switch (expr.kind) {
    case 'number':
      return F.rational(expr.value);
    case 'symbol':
      return F.ofAtom(algebra.intern({ kind: 'symbol', name: expr.name }));
    case 'neg':
      return F.negate(normalise(algebra, expr.arg));
    case 'sum':
      return F.total(
        algebra,
        expr.terms.map((term) => normalise(algebra, term)),
      );
    case 'product':
      return F.product(
        algebra,
        expr.factors.map((factor) => normalise(algebra, factor)),
      );
    case 'quotient':
      return F.multiply(algebra, normalise(algebra, expr.top), reciprocal(algebra, expr.bottom));
    case 'power':
      return realPower(algebra, normalise(algebra, expr.base), normalise(algebra, expr.exponent));
    case 'call':
      return ofCall(algebra, expr);
    default:
      if (expr.kind === 'constant' && expr.name === 'pi') return pi(algebra);
      if (expr.kind === 'constant' && expr.name === 'e') return exponential(algebra, F.UNIT);
      throw new GiveUp('It compares things that are not both real numbers.');
  }
}

/** The normal form of a value. It says nothing about where the value is defined: `domainOf` does. */
export function normalise(algebra: Algebra, expr: Expr): Fraction {
  let result = algebra.normalForms.get(expr);
  if (!result) {
    spend(1);
    result = ofNode(algebra, expr);
    algebra.normalForms.set(expr, result);
  }
  return result;
}

function rebuild(algebra: Algebra, atom: Atom, args: readonly Fraction[]): Fraction {
  const [first, second] = args as [Fraction, Fraction];
  if (atom.kind === 'root') return absolutePower(algebra, first, Rational.of(1, atom.degree));
  if (atom.kind === 'exp') return exponential(algebra, first);
  if (atom.kind === 'power') return realPower(algebra, first, second);
  if (atom.kind === 'parity') return parity(algebra, first);
  return applyFunction(algebra, atom.kind === 'call' ? atom.name : atom.kind, args);
}

/** Replaces atoms by values, inside other atoms too, and rebuilds stale atoms. What is unchanged keeps its identity. */
export class Substitution {
  private readonly results: Map<number, Fraction | undefined>;

  constructor(
    private readonly algebra: Algebra,
    readonly values: ReadonlyMap<number, Fraction> = new Map(),
  ) {
    this.results = new Map(values);
  }

  private atom(id: number): Fraction | undefined {
    if (!this.results.has(id)) {
      const atom = this.algebra.at(id);
      const args = atom.args.map((arg) => this.fraction(arg));
      const changed = this.algebra.stale.has(id) || args.some((arg, at) => arg !== atom.args[at]);
      this.results.set(id, changed ? rebuild(this.algebra, atom, args) : undefined);
    }
    return this.results.get(id);
  }

  /** The new value of a polynomial, or `undefined` if it is unchanged. */
  polynomial(p: P.Polynomial): Fraction | undefined {
    const id = P.atomsOf(p).find((candidate) => this.atom(candidate));
    if (id === undefined) return undefined;
    const { algebra } = this;
    const terms = P.coefficientsIn(p, id).flatMap((coefficient, exponent) => {
      if (coefficient.size === 0) return [];
      const power = F.power(algebra, this.atom(id) as Fraction, BigInt(exponent));
      return F.multiply(algebra, this.polynomial(coefficient) ?? F.whole(coefficient), power);
    });
    return F.total(algebra, terms);
  }

  fraction(value: Fraction): Fraction {
    const top = this.polynomial(value.top);
    const bases = value.bottom.map(({ base }) => this.polynomial(base));
    if (!top && bases.every((base) => !base)) return value;
    const divisors = value.bottom.map((factor, at): Fraction => {
      const base = bases[at];
      return base ? F.power(this.algebra, base, BigInt(-factor.power)) : { top: P.UNIT, bottom: [factor] };
    });
    return F.product(this.algebra, [top ?? F.whole(value.top), ...divisors]);
  }
}

/** A value with no stale atom in it. Equal values are far more likely to look the same in this form. */
export function refreshed(algebra: Algebra, value: Fraction): Fraction {
  const next = algebra.stale.size > 0 ? new Substitution(algebra).fraction(value) : value;
  return next === value ? value : refreshed(algebra, next);
}
