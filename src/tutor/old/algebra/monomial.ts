import { decimal, num, power, product, sum } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { baseAndExponent, isSum, over, rootOf, signed, termsOf, times } from './parts.js';
import { Polynomial, toPolynomial } from './polynomial.js';
import { radical } from './roots.js';

export interface Power {
  readonly base: Expr;
  readonly exponent: Polynomial;
}

/** A number times powers of letters, roots and the like. Unlike in a `Term`, an exponent may be −2, ½ or n + 1. */
export interface Monomial {
  readonly coefficient: Rational;
  readonly powers: readonly Power[];
}

export interface Style {
  /** 0.5x rather than a fraction. */
  readonly decimals: boolean;
  /** x/2 rather than ½x. */
  readonly under: boolean;
}

export const isNegativeExponent = (exponent: Polynomial): boolean =>
  !exponent.isZero && exponent.terms.every((term) => term.coefficient.sign < 0);

export const inverted = ({ coefficient, powers }: Monomial): Monomial => ({
  coefficient: coefficient.inverse(),
  powers: powers.map(({ base, exponent }) => ({ base, exponent: exponent.neg() })),
});

export const joined = (parts: readonly Monomial[]): Monomial => ({
  coefficient: parts.reduce((all, part) => all.mul(part.coefficient), Rational.ONE),
  powers: parts.flatMap((part) => part.powers),
});

function readPower(expr: Expr): Power | undefined {
  const [base, written] = baseAndExponent(expr);
  const exponent = toPolynomial(written);
  if (!exponent || (expr.kind === 'power' && rootOf(base))) return undefined;
  const isAtom = ['symbol', 'constant', 'call'].includes(base.kind) || literalValue(base) !== undefined;
  return isAtom || (isSum(base) && !exponent.value?.isInteger) ? { base, exponent } : undefined;
}

/** The factors as they are written: nothing is combined. Undefined while a bracket remains to be dealt with. */
export function readMonomial(expr: Expr): Monomial | undefined {
  const value = literalValue(expr);
  if (value) return { coefficient: value, powers: [] };
  if (expr.kind === 'neg') {
    const inner = readMonomial(expr.arg);
    return inner && { ...inner, coefficient: inner.coefficient.neg() };
  }
  if (expr.kind === 'product') {
    const parts = expr.factors.map(readMonomial);
    return parts.every((part) => part !== undefined) ? joined(parts) : undefined;
  }
  if (expr.kind === 'quotient') {
    const [top, bottom] = [readMonomial(expr.top), readMonomial(expr.bottom)];
    return top && bottom && !bottom.coefficient.isZero ? joined([top, inverted(bottom)]) : undefined;
  }
  const single = readPower(expr);
  return single && { coefficient: Rational.ONE, powers: [single] };
}

/** The terms of a sum, if each is a monomial. */
export function readTerms(expr: Expr): Monomial[] | undefined {
  const terms = termsOf(expr).map(readMonomial);
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

/** Groups items in order of first appearance. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Adds the exponents of each base. */
export function combined({ coefficient, powers }: Monomial): Monomial {
  const added = groupBy(powers, ({ base }) => print(base)).map((group) => ({
    base: group[0].base,
    exponent: group.reduce((all, each) => all.add(each.exponent), Polynomial.ZERO),
  }));
  return { coefficient, powers: coefficient.isZero ? [] : added.filter(({ exponent }) => !exponent.isZero) };
}

const PLAIN: Style = { decimals: false, under: true };

export const indexOfRoot = ({ base, exponent }: Power): number | undefined =>
  exponent.value?.isOne ? rootOf(base)?.index : undefined;

/** The product, with roots of the same index under one sign: √2 · √3 is √6 and √3 · √3 is 3. */
export function multiplied(parts: readonly Monomial[], style = PLAIN): Monomial {
  const { coefficient, powers } = joined(parts);
  const merged = groupBy(powers, (each) => String(indexOfRoot(each))).map((group): Monomial => {
    const index = indexOfRoot(group[0]);
    if (!index || group.length === 1) return { coefficient: Rational.ONE, powers: group };
    const radicands = group.map(({ base }) => rootOf(base)?.radicand as Expr);
    const read = radicands.map(readMonomial);
    const isWhole = group.length === index && group.every(({ base }) => sameTree(base, group[0].base));
    if (isWhole) return read[0] ?? { coefficient: Rational.ONE, powers: group };
    const inside = read.every((each) => each !== undefined)
      ? writeMonomial(multiplied(read), style)
      : times(...radicands);
    return { coefficient: Rational.ONE, powers: [{ base: radical(inside, index), exponent: Polynomial.ONE }] };
  });
  return combined(joined([{ coefficient, powers: [] }, ...merged]));
}

function sortKey({ base }: Power): string {
  if (literalValue(base)) return '0';
  if (base.kind === 'constant') return '1';
  if (base.kind === 'symbol' || (base.kind === 'call' && base.name === 'abs')) return `2${symbolsOf(base)[0]}`;
  return rootOf(base) ? '4' : '3';
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const inOrder = (powers: readonly Power[]): Power[] =>
  powers.toSorted((a, b) => compareText(sortKey(a), sortKey(b)));

export const writePower = ({ base, exponent }: Power): Expr =>
  exponent.value?.isOne ? base : power(base, exponent.toExpr());

export const writeNumber = (value: Rational, style: Style): Expr => (style.decimals ? decimal(value) : num(value));

/** Powers with negative exponents go under a fraction bar, unless `inline`. */
export function writeMonomial({ coefficient, powers }: Monomial, style: Style, inline = false): Expr {
  const sorted = inOrder(powers);
  const below = sorted.filter(({ exponent }) => !inline && isNegativeExponent(exponent));
  const top = sorted.filter((each) => !below.includes(each)).map(writePower);
  const bottom = inverted({ coefficient: Rational.ONE, powers: below }).powers.map(writePower);
  return writeFraction(coefficient, top, bottom, style);
}

/** A number times some factors over others. */
export function writeFraction(value: Rational, top: readonly Expr[], bottom: readonly Expr[], style: Style): Expr {
  const size = value.abs();
  const isDecimal = style.decimals && size.toDecimal() !== undefined;
  const splits = !isDecimal && (style.under || bottom.length > 0);
  const [above, below] = splits ? [num(size.top), num(size.bottom)] : [writeNumber(size, style), num(1)];
  return signed(value.sign < 0, over(times(above, ...top), times(below, ...bottom)));
}

export const writeTerms = (terms: readonly Monomial[], style: Style): Expr =>
  sum(...terms.map((term) => writeMonomial(term, style)));

/** The same for like terms, and empty for a number. */
export const likeKey = ({ powers }: Monomial): string =>
  powers
    .map((each) => print(writePower(each)))
    .sort()
    .join('*');

export const unitOf = (term: Monomial): Expr => product(...inOrder(term.powers).map(writePower));

/** The terms of a sum that has nothing left to multiply out or collect. */
export function collectedTerms(expr: Expr): Monomial[] | undefined {
  const terms = isSum(expr) ? readTerms(expr) : undefined;
  const isCollected =
    terms?.every((term) => !term.coefficient.isZero) && new Set(terms.map(likeKey)).size === terms.length;
  return isCollected ? terms : undefined;
}

function degreeIn({ powers }: Monomial, letter?: string): number {
  return powers.reduce((all, { base, exponent }) => {
    const root = rootOf(base);
    const inside = root && readMonomial(root.radicand);
    if (root && inside) return all + degreeIn(inside, letter) / root.index;
    const counts = letter === undefined ? symbolsOf(base).length > 0 : base.kind === 'symbol' && base.name === letter;
    return counts ? all + (exponent.value?.toNumber() ?? 1) / (root?.index ?? 1) : all;
  }, 0);
}

/** Standard form: highest degree first, then alphabetical, and a plain number before a root. */
export function compareMonomials(a: Monomial, b: Monomial): number {
  const letters = symbolsOf(...[...a.powers, ...b.powers].map(({ base }) => base)).sort();
  const differences = [undefined, ...letters].map((letter) => degreeIn(b, letter) - degreeIn(a, letter));
  return differences.find((each) => each !== 0) ?? Math.sign(a.powers.length) - Math.sign(b.powers.length);
}

export const collected = (terms: readonly Monomial[]): Monomial[] =>
  groupBy(terms, likeKey)
    .map((group) => ({
      ...group[0],
      coefficient: group.reduce((all, each) => all.add(each.coefficient), Rational.ZERO),
    }))
    .filter((term) => !term.coefficient.isZero)
    .sort(compareMonomials);
