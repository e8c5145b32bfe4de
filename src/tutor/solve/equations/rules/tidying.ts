// What is done to a line before anything crosses the equals sign.
import { num, sum } from '../../../../expr/build.js';
import { lcmBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, sameTree } from '../../../../expr/walk.js';
import { likeKey } from '../../algebra/like-terms.js';
import { groupBy, monomialOf } from '../../algebra/monomial.js';
import { hasOutside, isClosed, isOne, isSum, nodesOf, splitSign, termsOf } from '../../algebra/trees.js';
import type { Notation } from '../notation.js';
import { mapSides, type Relation } from '../statements.js';
import { lineRule } from './rule.js';

const isBracket = (node: Expr): boolean => isSum(node) && !isClosed(node);
const hasBracket = (term: Expr): boolean => hasOutside(term, isBracket);
const allTerms = (line: Relation): Expr[] => line.sides.flatMap(termsOf);
const mapTerms = (line: Relation, change: (term: Expr) => Expr): Relation =>
  mapSides(line, (side) => sum(...termsOf(side).flatMap((term) => termsOf(change(term)))));
const expanded = (expr: Expr, notation: Notation): Expr => notation.expression(notation.polynomial(expr));

const holdsBracket = (node: Expr): boolean => isBracket(node) && termsOf(node).some(hasBracket);

/** 2[3 − 2(x + 1)] → 2(1 − 2x) */
export const openInnerBrackets = lineRule('open-inner-brackets', {
  find: (line) => (allTerms(line).some((term) => hasOutside(term, holdsBracket)) ? {} : undefined),
  apply(line, _, { notation }) {
    const opened = (node: Expr): Expr => {
      if (!hasOutside(node, holdsBracket)) return node;
      const isInnermost = !childrenOf(node).some((child) => hasOutside(child, holdsBracket));
      return isInnermost ? expanded(node, notation) : mapChildren(node, opened);
    };
    return mapTerms(line, opened);
  },
});

const isFractional = (term: Expr): boolean =>
  contains(term, (node) => node.kind === 'quotient') && !monomialOf(term).coefficient.isInteger;

/** x/2 + x/3 = 5 → 3x + 2x = 30. A one- or two-step equation is quicker to undo as it stands. */
export const clearFractions = lineRule('clear-fractions', {
  find(line, { alwaysClears }) {
    const terms = allTerms(line);
    const fractions = terms.filter(isFractional);
    if (fractions.length === 0) return undefined;
    const lettered = terms.filter((term) => !isClosed(term));
    const isCrowded = lettered.length > 1 || (fractions.length > 1 && terms.length > line.sides.length);
    if (!alwaysClears && !fractions.some(hasBracket) && !(isCrowded && lettered.some(isFractional))) return undefined;
    const multiple = fractions.reduce((common, term) => lcmBig(common, monomialOf(term).coefficient.bottom), 1n);
    return { amount: num(multiple), count: fractions.length };
  },
  apply: (line, { amount }, { notation }) => mapSides(line, (side) => notation.scaleTerms(side, sizeOf(amount))),
  slips: {
    'cleared-only-the-fractions': (line, { amount }, { notation }) =>
      mapTerms(line, (term) => (isFractional(term) ? notation.scaleTerms(term, sizeOf(amount)) : term)),
  },
});

const sizeOf = (amount: Expr): Rational => literalValue(amount) as Rational;

/** 0.25x = 1.5 → 25x = 150 */
export const clearDecimals = lineRule('clear-decimals', {
  find(line, { alwaysClears }) {
    const placesOf = (term: Expr): number => monomialOf(term).coefficient.toDecimal()?.split('.')[1]?.length ?? 0;
    const places = alwaysClears ? Math.max(...allTerms(line).map(placesOf)) : 0;
    return places > 0 ? { amount: num(Rational.of(10).pow(places)), places } : undefined;
  },
  apply: (line, { amount }, { notation }) => mapSides(line, (side) => notation.scaleTerms(side, sizeOf(amount))),
});

/** The terms inside, if a term is a number times one bracket. */
function bracketIn(term: Expr): Expr[] | undefined {
  const [only, more] = monomialOf(term).powers;
  return only && !more && isBracket(only.base) && only.exponent.value?.isOne ? termsOf(only.base) : undefined;
}

/** A number times one bracket keeps its order. `later` is what multiplies the terms after the first. */
function opened(term: Expr, notation: Notation, later?: Rational): Expr {
  if (!hasBracket(term)) return term;
  const { coefficient } = monomialOf(term);
  const terms = bracketIn(term)?.map((inner, at) =>
    notation.expression(notation.polynomial(inner).scale((at > 0 && later) || coefficient)),
  );
  return terms ? sum(...terms) : expanded(term, notation);
}

const misopened = (line: Relation, tricky: Expr, notation: Notation, later: Rational): Relation =>
  mapTerms(line, (term) => opened(term, notation, sameTree(term, tricky) ? later : undefined));

/** 3(x − 2) = 9 → 3x − 6 = 9 */
export const openBrackets = lineRule('open-brackets', {
  find(line, { notation }) {
    const brackets = allTerms(line).filter(hasBracket);
    const tricky = brackets.find((term) => monomialOf(term).coefficient.sign < 0) ?? brackets[0];
    if (!tricky) return undefined;
    const isOpposite = monomialOf(tricky).coefficient.neg().isOne;
    const outside = !brackets.every(bracketIn) ? 'factor' : isOpposite ? 'minus' : 'number';
    return { outside, example: [tricky, opened(tricky, notation)] };
  },
  apply: (line, _, { notation }) => mapTerms(line, (term) => opened(term, notation)),
  slips: {
    'minus-reached-one-term': (line, { example: [tricky] }, { notation }) =>
      misopened(line, tricky, notation, monomialOf(tricky).coefficient.abs()),
    'factor-reached-one-term': (line, { example: [tricky] }, { notation }) =>
      misopened(line, tricky, notation, Rational.of(monomialOf(tricky).coefficient.sign)),
  },
});

/** Whether a term has nothing left to work out, unlike `3·0`, `2(3x)`, `1x`, `2x/2` or `-(-4)`. */
function isWorkedOut(term: Expr, notation: Notation): boolean {
  const inner = notation.hide(term.kind === 'neg' ? term.arg : term);
  if (inner.kind === 'number' || inner.kind === 'symbol') return true;
  if (inner.kind === 'neg') return false;
  const { coefficient, powers } = notation.polynomial(inner).leading;
  if (isClosed(inner)) {
    const bare = inner.kind === 'quotient' && inner === term ? { ...inner, top: splitSign(inner.top).body } : inner;
    return sameTree(bare, num(coefficient.abs()));
  }
  const numbers = nodesOf(inner, (node) => node.kind === 'product')
    .flatMap(childrenOf)
    .filter(isClosed);
  return (
    numbers.length < 2 &&
    numbers.every((factor) => literalValue(factor)) &&
    !(coefficient.isOne && (numbers.length > 0 || contains(inner, isOne))) &&
    !(coefficient.isInteger && inner.kind === 'quotient' && isClosed(inner.bottom)) &&
    !contains(inner, (node) => node.kind === 'power' && node.base.kind !== 'symbol') &&
    nodesOf(inner, (node) => node.kind === 'symbol').length === powers.size
  );
}

const likeGroups = (side: Expr): Expr[][] =>
  groupBy(termsOf(side), (term) => likeKey(monomialOf(term))).filter((group) => group.length > 1);

const isTidy = (side: Expr, notation: Notation): boolean =>
  termsOf(side).every((term) => isWorkedOut(term, notation) && !(isSum(side) && literalValue(term)?.isZero)) &&
  !(isSum(side) && likeGroups(side).length > 0);

/** 2x + 3x − 1 = 4·2 → 5x − 1 = 8 */
export const tidySides = lineRule('tidy-sides', {
  find(line, { notation }) {
    const untidy = line.sides.filter((side) => !isTidy(side, notation));
    if (untidy.length === 0) return undefined;
    const unworked = untidy.flatMap(termsOf).find((term) => !isWorkedOut(term, notation));
    const groups = untidy.flatMap(likeGroups).map((group) => sum(...group));
    return {
      isArithmetic: unworked !== undefined,
      hasLikeTerms: groups.length > 0,
      examples: (unworked ? [unworked] : groups.slice(0, 2)).map((each) => [each, expanded(each, notation)] as const),
    };
  },
  apply: (line, _, { notation }) =>
    mapSides(line, (side) => (isTidy(side, notation) ? side : expanded(side, notation))),
});
