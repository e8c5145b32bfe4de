import { bracketed, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { collected, compareMonomials, likeKey, unitOf } from '../like-terms.js';
import { groupBy, type Monomial, readTerms, writeMonomial, writeNumber, writeTerms } from '../monomial.js';
import { move } from '../move.js';
import { radical } from '../roots.js';
import { hasRoot, isSum, rootOf, termsOf, times } from '../trees.js';
import { type Place, rule } from './rule.js';
import type { Setting } from './setting.js';

type Group = readonly [Monomial, ...Monomial[]];

/** The terms of a whole sum, and the like ones together in order of first appearance. */
function readSum({ node, parent }: Place): { terms: Monomial[]; groups: Group[] } | undefined {
  const terms = isSum(node) && !(parent && isSum(parent)) ? readTerms(node) : undefined;
  return terms && { terms, groups: groupBy(terms, likeKey) };
}

function slipsIn(group: Group, setting: Setting) {
  const [first] = group;
  const amount = group.reduce((all, term) => all.add(term.coefficient), Rational.ZERO);
  const unsigned = group.reduce((all, term) => all.add(term.coefficient.abs()), Rational.ZERO);
  const root = first.powers.length === 1 ? rootOf(unitOf(first)) : undefined;
  const powers = first.powers.map((each) => ({ ...each, exponent: each.exponent.scale(group.length) }));
  const changed = root
    ? times(writeNumber(amount, setting), radical(sum(...group.map(() => root.radicand)), root.index))
    : !hasRoot(unitOf(first)) && writeMonomial({ coefficient: amount, powers }, setting);
  return {
    'like-unit-changed': !amount.isZero && changed,
    'term-sign-lost': writeMonomial({ ...first, coefficient: unsigned }, setting),
  };
}

/** 3 − 5 → −2, and x + 0 → x */
export const addNumbers = rule('add-plain-numbers', ['sum'], (_, setting, place) => {
  const { terms = [], groups = [] } = readSum(place) ?? {};
  const hasOnlyZeros = groups.length === terms.length && terms.some(({ coefficient }) => coefficient.isZero);
  const areNumbers = groups.length === 1 && terms[0]?.powers.length === 0;
  return (hasOnlyZeros || areNumbers) && { args: { hasOnlyZeros }, to: writeTerms(collected(terms), setting) };
});

/** 3x + 2 + 4x → 7x + 2 */
export const collectLikeTerms = rule('collect-like-terms', ['sum'], (node, setting, place) => {
  const read = readSum(place);
  if (!read || read.groups.length === read.terms.length) return undefined;
  const { terms } = read;
  const groups = read.groups.toSorted((a, b) => compareMonomials(a[0], b[0]));
  const main = groups.find((group) => group.length > 1) as Group;
  const written = termsOf(node);
  const sorted = groups.flat().map((term) => written[terms.indexOf(term)] as Expr);
  const isInOrder = read.groups.flat().every((term, at) => term === terms[at]);
  const sideBySide = sum(...(isInOrder ? written : sorted));
  const added = groups.map((group) => {
    if (group.length === 1) return writeMonomial(group[0], setting);
    const numbers = sum(...group.map((term) => writeNumber(term.coefficient, setting)));
    return group[0].powers.length === 0 ? bracketed(numbers) : times(numbers, unitOf(group[0]));
  });
  const unit = main[0].powers.length > 0 ? unitOf(main[0]) : undefined;
  const cancels = groups.some((group) => group.some((term) => term.coefficient.sign !== group[0].coefficient.sign));
  const total = (some: readonly Monomial[]): Expr => writeTerms(collected(some), setting);
  const alike = main.map((term) => writeMonomial(term, setting));
  // After multiplying out, the like terms have just been seen as cells of one colour.
  const isBrief = place.inFraction || (setting.hasBrackets && isInOrder);
  return {
    lead: isBrief ? [] : [move('sort-like-terms', { sorted, alike, isInOrder }, { to: sideBySide })],
    args: { sorted, unit, cancels, isBrief },
    via: isBrief ? (isInOrder ? undefined : sideBySide) : unit && sum(...added),
    to: total(terms),
    piece: {
      from: sum(...alike),
      to: total(main),
      within: (piece) => sum(...groups.map((group) => (group === main ? piece : total(group)))),
    },
    slips: slipsIn(main, setting),
  };
});
