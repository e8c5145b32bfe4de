// One product, quotient, power or root, as pupils miswork it.
import { call, decimal, difference, neg, num, power, product, quotient, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, sameTree } from '../../../expr/walk.js';
import { monomialOf } from '../algebra/monomial.js';
import { hasDecimals, isClosed, isSum, opposite, rootOf, splitSign, termsOf } from '../algebra/trees.js';
import { tenTo } from '../numbers/numerals.js';
import type { Outcomes, SlipTable } from './table.js';

type Binary = (a: Expr, b: Expr) => Outcomes;

/** A slip in two neighbouring factors. The others are kept. */
const onFactors =
  (miswork: Binary) =>
  (node: Expr): Outcomes =>
    node.kind === 'product' &&
    node.factors.slice(1).flatMap((second, at) => {
      const results = [miswork(node.factors[at] as Expr, second)].flat();
      return results.map((result) => result && product(...node.factors.toSpliced(at, 2, result)));
    });

const onQuotient =
  (miswork: Binary) =>
  (node: Expr): Outcomes =>
    node.kind === 'quotient' && miswork(node.top, node.bottom);

/** A slip in a bracket times what stands beside it, which may be a lone minus sign. */
const onBracket =
  (miswork: (factor: Expr, terms: Expr[]) => Outcomes) =>
  (node: Expr): Outcomes => {
    const { negative, body } = splitSign(node);
    const factors = body.kind === 'product' ? body.factors : [body];
    const [bracket, other] = factors.filter(isSum);
    if (!bracket || other || node === bracket || (factors.length === 1 && !negative)) return undefined;
    return miswork(product(num(negative ? -1 : 1), ...factors.filter((each) => each !== bracket)), termsOf(bracket));
  };

const partsOf = (expr: Expr): readonly [top: Expr, bottom: Expr] | undefined =>
  expr.kind === 'quotient' && !expr.style ? [expr.top, expr.bottom] : undefined;
const isMixed = (expr: Expr): boolean => expr.kind === 'sum' && expr.style === 'mixed';
const isNegative = (expr: Expr): boolean => monomialOf(expr).coefficient.sign < 0;
const sizeOf = (expr: Expr): Expr => (isNegative(expr) ? neg(expr) : expr);
const eachOne = (terms: readonly Expr[], change: (term: Expr) => Expr): Expr[] =>
  terms.map((term, at) => sum(...terms.with(at, change(term))));

/** The fractions that are left if a term above and a term below are struck out. */
function struckOut(top: Expr, bottom: Expr): Outcomes {
  if (!isSum(top) && !isSum(bottom)) return undefined;
  const [above, below] = [termsOf(top), termsOf(bottom)];
  const left = (terms: Expr[], at: number): Expr[] =>
    terms.length > 1 ? [sum(...terms.toSpliced(at, 1)), sum(...terms.with(at, num(1)))] : [num(1)];
  return above.flatMap((term, at) =>
    below.flatMap((other, place) =>
      sameTree(splitSign(term).body, splitSign(other).body)
        ? left(above, at).flatMap((rest) => left(below, place).map((under) => quotient(rest, under)))
        : [],
    ),
  );
}

export const MULTIPLYING = {
  'multiplied-first-term-only': onBracket(
    (factor, [first, ...rest]) =>
      !monomialOf(factor).coefficient.neg().isOne && [
        sum(product(factor, first as Expr), ...rest),
        isNegative(factor) && sum(product(factor, first as Expr), ...rest.map(opposite)),
      ],
  ),
  'first-sign-only': onBracket(
    (factor, [first, ...rest]) =>
      isNegative(factor) && sum(product(factor, first as Expr), ...rest.map((term) => product(sizeOf(factor), term))),
  ),
  'missed-a-term-in-the-bracket': onBracket((factor, terms) =>
    terms.map((_, missed) => sum(...terms.map((term, at) => (at === missed ? term : product(factor, term))))),
  ),
  'added-the-factor': onBracket(
    (factor, terms) =>
      isClosed(factor) && sum(...terms.map((term) => (isClosed(term) ? sum(factor, term) : product(factor, term)))),
  ),
  'power-over-sum': (node) =>
    node.kind === 'power' &&
    isSum(node.base) && [
      sum(...termsOf(node.base).map((term) => power(term, node.exponent))),
      sum(
        ...termsOf(node.base).map((term) =>
          term.kind === 'neg' ? neg(power(term.arg, node.exponent)) : power(term, node.exponent),
        ),
      ),
    ],
  'rooted-each-term'(node) {
    const root = rootOf(node);
    if (root?.index !== 2 || !isSum(root.radicand)) return undefined;
    const rooted = (term: Expr): Expr => (term.kind === 'neg' ? neg(rooted(term.arg)) : call('sqrt', term));
    return sum(...termsOf(root.radicand).map(rooted));
  },
  'terms-struck-out': onQuotient(struckOut),
  'divided-one-term-only': onQuotient(
    (top, bottom) => isSum(top) && eachOne(termsOf(top), (term) => quotient(term, bottom)),
  ),
  'split-the-bottom': onQuotient(
    (top, bottom) => isSum(bottom) && sum(...termsOf(bottom).map((term) => quotient(top, term))),
  ),
  'divisor-not-flipped': onQuotient((a, b) => partsOf(b) && product(a, b)),
  'dividend-flipped': onQuotient(
    (a, b) => partsOf(a) && [quotient(b, a), partsOf(b) && quotient(num(1), product(a, b))],
  ),
  'multiplied-top-and-bottom': onFactors((a, b) => (partsOf(a) ? !partsOf(b) && a : partsOf(b) && b)),
  'kept-the-common-bottom': onFactors((a, b) => {
    const [first, second] = [partsOf(a), partsOf(b)];
    return first && second && sameTree(first[1], second[1]) && quotient(product(first[0], second[0]), first[1]);
  }),
  'multiplied-crosswise': onFactors((a, b) => partsOf(a) && partsOf(b) && [quotient(a, b), quotient(b, a)]),
  'multiplied-mixed-parts': onFactors((a, b) => {
    const [[whole, part], [other, its]] = [childrenOf(a), childrenOf(b)];
    if (isMixed(a) && isMixed(b)) return sum(product(whole as Expr, other as Expr), product(part as Expr, its as Expr));
    if (isMixed(a)) return sum(product(whole as Expr, b), part as Expr);
    return isMixed(b) && sum(product(a, other as Expr), its as Expr);
  }),
  'misread-a-mixed-number'(node) {
    const [whole, fraction] = isMixed(node) ? childrenOf(node) : [];
    const [top, bottom] = (fraction && partsOf(fraction)) ?? [];
    return whole && top && bottom && [quotient(sum(whole, top), bottom), quotient(product(whole, top), bottom)];
  },
  'cancelled-one-part-only': onQuotient((top, bottom) => {
    const [a, b] = [literalValue(top), literalValue(bottom)];
    const common = a?.isInteger && b?.isInteger ? gcdBig(a.top, b.top) : 1n;
    if (!a || !b || common < 2n || a.div(b).isInteger) return undefined;
    return [Rational.of(1n, common), Rational.of(common)].map((by) => num(a.div(b).mul(by)));
  }),
  'base-times-exponent': (node) =>
    node.kind === 'power' && approximate(node.exponent) > 1 && product(node.base, node.exponent),
  'multiplied-before-the-power': onFactors(
    (a, b) => b.kind === 'power' && isClosed(a) && power(product(a, b.base), b.exponent),
  ),
  'raised-the-minus-sign': (node) => node.kind === 'neg' && node.arg.kind === 'power' && !node.arg.parens && node.arg,
  'sign-of-power': (node) => node.kind === 'power' && node.base.kind === 'neg' && neg(node),
  'root-as-division': (node) => rootOf(node)?.index === 2 && quotient(childrenOf(node)[0] as Expr, num(2)),
  'sign-of-product'(node) {
    const isProduct = splitSign(node).body.kind === 'product';
    const isWorked = isProduct && childrenOf(splitSign(node).body).some((each) => each.kind === 'neg' || each.parens);
    const isShown = isProduct && (isWorked || isClosed(node));
    return isShown && contains(node, ({ kind }) => kind === 'neg') && neg(node);
  },
  'sign-of-quotient': (node) =>
    splitSign(node).body.kind === 'quotient' && contains(node, ({ kind }) => kind === 'neg') && neg(node),
  'divided-upside-down': onQuotient((a, b) => isClosed(b) && isClosed(a) && quotient(b, a)),
  'multiplied-instead-of-dividing': onQuotient((a, b) => isClosed(b) && product(a, b)),
  'divided-instead-of-multiplying': onFactors((a, b) => isClosed(a) && isClosed(b) && quotient(a, b)),
  'added-instead-of-multiplying': onFactors((a, b) => isClosed(a) && isClosed(b) && sum(a, b)),
  'subtracted-instead-of-dividing': onQuotient(
    (a, b) => isClosed(a) && isClosed(b) && [difference(a, sizeOf(b)), sum(sizeOf(b), a)],
  ),
  'misplaced-the-point': (node) =>
    (node.kind === 'product' || node.kind === 'quotient') &&
    isClosed(node) &&
    hasDecimals(node) &&
    [1, -1, 2, -2, 3, -3].map((places) => product(node, decimal(tenTo(places)))),
  'percent-as-whole-number': (node) =>
    node.kind === 'call' && node.name === 'percent' && [node.args[0], quotient(node.args[0] as Expr, num(10))],
  'dropped-the-brackets': (node) =>
    node.kind === 'product' &&
    node.factors.length === 2 &&
    isSum(node.factors[0] as Expr) &&
    mapChildren(node.factors[0] as Expr, (term, at) =>
      at === childrenOf(node.factors[0] as Expr).length - 1 ? product(term, node.factors[1] as Expr) : term,
    ),
} satisfies SlipTable<[Expr]>;
