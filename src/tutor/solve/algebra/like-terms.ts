import { product } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { groupBy, inOrder, type Monomial, readMonomial, readTerms, writePower } from './monomial.js';
import { isSum, rootOf } from './trees.js';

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
