// The right line that is most like a wrong one.
import { and, decimal, difference, neg, num, ONE, product, quotient, sum } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../../expr/walk.js';
import { exactValue } from '../../kernel/exact.js';
import { isStatement } from '../../spec/statements.js';
import { monomialOf, writeMonomial } from '../solve/algebra/monomial.js';
import { Polynomial, termKey, toPolynomial } from '../solve/algebra/polynomial.js';
import {
  distinct,
  factorsOf,
  hasDecimals,
  isClosed,
  isSum,
  nodesOf,
  opposite,
  splitSign,
  termsOf,
} from '../solve/algebra/trees.js';
import { flipped, gapOf, mapSides, type Relation, relate, swapped } from '../solve/equations/statements.js';
import type { Step } from '../solve/step.js';
import { isSolved } from './finishing.js';

const MOST_NUMBERS = 6;

const keysOf = (term: Expr): string => toPolynomial(term)?.terms.map(termKey).join() ?? '?';
const missingFrom = (side: Expr, target: Expr): Polynomial | undefined => toPolynomial(difference(target, side));
const written = (polynomial: Polynomial, decimals: boolean): Expr =>
  sum(...termsOf(polynomial.toExpr()).map((term) => writeMonomial(monomialOf(term), { decimals, under: true })));

/** A side with `missing` added to its like terms. Those that the pupil copied from above are left alone if possible. */
function repaired(side: Expr, missing: Polynomial, above: Expr): Expr {
  const decimals = hasDecimals(above);
  const copied = (isStatement(above) ? childrenOf(above) : [above]).flatMap(termsOf);
  const terms = termsOf(side);
  const whole = toPolynomial(side)?.add(missing);
  for (const part of missing.terms) {
    const like = terms.filter((term) => keysOf(term) === termKey(part));
    const [chosen, rival] =
      like.length > 1 ? like.filter((term) => !copied.some((each) => sameTree(each, term))) : like;
    // With no one term to blame, the side is written afresh.
    if (whole && (!chosen || rival)) return written(whole, decimals);
    const total = Polynomial.of([part]).add((chosen && toPolynomial(chosen)) || Polynomial.ZERO);
    terms.splice(chosen ? terms.indexOf(chosen) : terms.length, 1, ...(total.isZero ? [] : [written(total, decimals)]));
  }
  return sum(...(terms.length > 1 ? terms.filter((term) => !toPolynomial(term)?.isZero) : terms));
}

/** Each side brought to the value of the same side of `target`, with how far that is from what was written. */
function towards(line: Relation, target: Expr, above: Expr): { line: Expr; distance: number }[] {
  if (target.kind !== 'relation' || target.sides.length !== line.sides.length) return [];
  return [target, swapped(target)].flatMap(({ sides, ops }, isSwapped) => {
    const gaps = line.sides.map((side, at) => missingFrom(side, sides[at] as Expr));
    if (!gaps.every((gap) => gap !== undefined)) return [];
    const mended = line.sides.map((side, at) =>
      gaps[at]?.isZero ? side : repaired(side, gaps[at] as Polynomial, above),
    );
    const changes = gaps.reduce((all, gap) => all + (gap.isZero ? 0 : 0.9 + gap.terms.length / 10), 0);
    const isIdle = sameTree(relate(mended, ops), above);
    return [
      {
        line: relate(mended, ops),
        distance: changes + (isIdle ? 0.4 : 0) + isSwapped / 4 + (ops.join() === line.ops.join() ? 0 : 0.5),
      },
    ];
  });
}

/** What the line above becomes by one move on both sides, with a number or a term that stands in either line. */
function movesFrom(above: Relation, line: Relation): Expr[] {
  const numbers = distinct(nodesOf(and(above, line), (node) => node.kind === 'number' && !node.value.isZero)).slice(
    0,
    MOST_NUMBERS,
  );
  const factors = numbers.flatMap((each) => [quotient(ONE, each), each]);
  const scaled = (by: Expr): Relation => mapSides(above, (side) => product(by, side));
  const taken = (term: Expr): Relation => mapSides(above, (side) => difference(side, term));
  const terms = [
    ...above.sides.filter(isSum).flatMap(termsOf),
    ...line.sides.filter(isSum).flatMap(termsOf).map(opposite),
  ];
  const [left, right] = above.sides;
  const crossed =
    left?.kind === 'quotient' && right?.kind === 'quotient'
      ? [relate([product(left.top, right.bottom), product(right.top, left.bottom)], above.ops)]
      : [];
  return [
    ...crossed,
    ...terms.map(taken),
    ...factors.map(scaled),
    ...[ONE, ...factors].map((by) => flipped(scaled(neg(by)))),
  ];
}

/** Lines that may be the one meant, the likeliest first. They are yet to be checked. */
export function statementsMeant(above: Expr, line: Expr, letter: string, path: readonly Step[]): Expr[] {
  const lines = path.flatMap(({ via = [], after }) => [...via, after]).filter((each) => !sameTree(each, above));
  const solved = isSolved(line, letter) ? [solvedLine(above, path)] : [];
  const alike = lines.filter(({ kind }) => kind === line.kind);
  if (line.kind !== 'relation' || above.kind !== 'relation') return [...solved, ...alike, ...lines];
  const mended = [above, ...lines, ...movesFrom(above, line)].flatMap((target) => towards(line, target, above));
  const near = mended.filter(({ distance }) => distance < 2).sort((a, b) => a.distance - b.distance);
  const factored = line.sides.some((side) => factorsOf(side).factors.filter(isSum).length > 1);
  const keepsBrackets = factored
    ? alike.filter((each) => childrenOf(each).some((side) => !isSum(side) && contains(side, isSum)))
    : [];
  const isLinear = gapOf(above)?.degree() === 1 && symbolsOf(above).length === 1;
  const [nearest = [], ...others] = near.slice(0, 3).map((each) => each.line);
  return [...keepsBrackets, ...(isLinear ? [nearest, ...solved] : [...solved, nearest]), ...others, ...lines].flat();
}

/** The last line of a path, or of each of its cases. */
function solvedLine(above: Expr, path: readonly Step[]): Expr {
  if (above.kind !== 'logic' || above.op !== 'or' || path.some(({ before }) => before === above))
    return path.at(-1)?.after ?? above;
  const endOf = (line: Expr): Expr => path.reduce((at, step) => (sameTree(step.before, at) ? step.after : at), line);
  return { ...above, args: above.args.map(endOf) };
}

export function valuesMeant(above: Expr, line: Expr, path: readonly Step[]): Expr[] {
  const end = path.at(-1)?.after ?? above;
  const value = isClosed(above) ? exactValue(above) : undefined;
  const isAnswer = isClosed(line) && !isSum(line) && !contains(line, ({ kind }) => kind === 'product');
  if (value && isAnswer) return [hasDecimals(line) || hasDecimals(above) ? decimal(value) : num(value)];
  const missing = missingFrom(line, above);
  const isProduct = contains(splitSign(line).body, (node) => node !== line && isSum(node));
  const mended = missing && !isProduct && isSum(line) ? [repaired(line, missing, above)] : [];
  return [...mended, ...(isClosed(line) && !isAnswer && path[0] ? [path[0].after] : []), end];
}
