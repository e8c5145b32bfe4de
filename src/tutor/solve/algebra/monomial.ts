import { decimal, num, power, sum, unbracketed } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { compareText } from '../../../support/text.js';
import { asRational, Polynomial, type Term, toPolynomial } from './polynomial.js';
import { radical } from './roots.js';
import { baseAndExponent, isSum, over, rootOf, signed, termsOf, times } from './trees.js';

export interface Power {
  readonly base: Expr;
  readonly exponent: Polynomial;
}

/** A term as it is written: a base may be any tree and may come twice, and an exponent may be −2, ½ or n + 1. */
export type Monomial = Term<readonly Power[]>;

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

export const numberTerm = (value: Rational | number): Monomial => ({ coefficient: asRational(value), powers: [] });

export const scaled = <Powers>(term: Term<Powers>, by: Rational | number): Term<Powers> => ({
  ...term,
  coefficient: term.coefficient.mul(asRational(by)),
});

/** One factor, with nothing read into it. */
export const single = (base: Expr): Monomial => ({
  coefficient: Rational.ONE,
  powers: [{ base: unbracketed(base), exponent: Polynomial.ONE }],
});

function readPower(expr: Expr): Power | undefined {
  const [base, written] = baseAndExponent(expr);
  const exponent = toPolynomial(written);
  if (!exponent || (expr.kind === 'power' && rootOf(base))) return undefined;
  const isAtom = ['symbol', 'constant', 'call'].includes(base.kind) || literalValue(base) !== undefined;
  return isAtom || (isSum(base) && !exponent.value?.isInteger) ? { base, exponent } : undefined;
}

function read(expr: Expr, keepsBrackets: boolean): Monomial | undefined {
  const value = literalValue(expr);
  if (value) return { coefficient: value, powers: [] };
  if (expr.kind === 'neg' || expr.kind === 'product' || expr.kind === 'quotient') {
    const parts = childrenOf(expr).map((child) => read(child, keepsBrackets));
    if (!parts.every((part) => part !== undefined)) return undefined;
    const [first, second] = parts as [Monomial, Monomial];
    if (expr.kind === 'neg') return { ...first, coefficient: first.coefficient.neg() };
    if (expr.kind === 'product') return joined(parts);
    if (!second.coefficient.isZero) return joined([first, inverted(second)]);
  }
  const found = readPower(expr);
  if (found) return { coefficient: Rational.ONE, powers: [found] };
  return keepsBrackets ? single(expr) : undefined;
}

/** The factors as they are written: nothing is combined. Undefined while a bracket remains to be dealt with. */
export const readMonomial = (expr: Expr): Monomial | undefined => read(expr, false);

/** Any term as a number times its other factors, a bracket being one of them: `-3(x + 1)/4` is −¾ times `x + 1`. */
export const monomialOf = (expr: Expr): Monomial => read(expr, true) as Monomial;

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

export const PLAIN: Style = { decimals: false, under: true };

export const indexOfRoot = ({ base, exponent }: Power): number | undefined =>
  exponent.value?.isOne ? rootOf(base)?.index : undefined;

/** The product, with roots of the same index under one sign: √2 · √3 is √6 and √3 · √3 is 3. */
export function multiplied(parts: readonly Monomial[], style = PLAIN): Monomial {
  const { coefficient, powers } = joined(parts);
  const merged = groupBy(powers, (each) => String(indexOfRoot(each))).map((group): Monomial => {
    const index = indexOfRoot(group[0]);
    if (!index || group.length === 1) return { coefficient: Rational.ONE, powers: group };
    const radicands = group.map(({ base }) => rootOf(base)?.radicand as Expr);
    const terms = radicands.map(readMonomial);
    const isWhole = group.length === index && group.every(({ base }) => sameTree(base, group[0].base));
    if (isWhole) return terms[0] ?? { coefficient: Rational.ONE, powers: group };
    const inside = terms.every((each) => each !== undefined)
      ? writeMonomial(multiplied(terms), style)
      : times(...radicands);
    return single(radical(inside, index));
  });
  return combined(joined([{ coefficient, powers: [] }, ...merged]));
}

function sortKey({ base }: Power): string {
  if (literalValue(base)) return '0';
  if (base.kind === 'constant') return '1';
  if (base.kind === 'symbol' || (base.kind === 'call' && base.name === 'abs')) return `2${symbolsOf(base)[0]}`;
  return rootOf(base) ? '4' : '3';
}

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
