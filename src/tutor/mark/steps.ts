// How one statement stands to another.
import { and, difference, equation, neg, num, or, power, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf, transform } from '../../expr/walk.js';
import { joinedBy } from '../../spec/statements.js';
import { toPolynomial } from '../solve/algebra/polynomial.js';
import { distinct, factorsOf, isClosed, nodesOf, rootOf } from '../solve/algebra/trees.js';
import { gapOf, isEquation, sidesOf } from '../solve/equations/statements.js';
import { isSolved } from './finishing.js';
import { entails, inCases, sameSolutions, sameWhereDefined } from './truth.js';

/** The same solutions. In a formula, letters are sizes: they may be divided by, and a root is the positive one. */
export function isEquivalent(above: Expr, line: Expr, assume: readonly Expr[] = []): boolean | undefined {
  const letters = symbolsOf(above);
  if (letters.length < 2) return sameSolutions(above, line, assume);
  const isSame = sameWhereDefined(above, line, assume);
  if (isSame || !contains(and(above, line), (node) => rootOf(node) !== undefined)) return isSame;
  return sameWhereDefined(
    above,
    line,
    letters.map((name) => relation(symbol(name), '>', ZERO)),
  );
}

const hasTwoSigns = (node: Expr): boolean =>
  !isClosed(node) && (rootOf(node)?.index === 2 || (node.kind === 'call' && node.name === 'abs'));

/** Whether `line` comes from `above` by a move that may bring in solutions: squaring, or multiplying by the unknown. */
export function isOneWay(above: Expr, line: Expr, letter: string): boolean {
  if (!entails(above, line)) return false;
  const signed = distinct(nodesOf(above, hasTwoSigns)).slice(0, 2);
  const turned = (block: Expr, within: Expr): Expr =>
    transform(within, (node) => (sameTree(node, block) ? neg(node) : node));
  const conjugates = signed.map((block) => or(above, turned(block, above)));
  const all = signed.reduce((so, block) => or(so, turned(block, so)), above);
  if (signed.length > 0)
    return [...conjugates, all, ...(isEquation(above) ? [] : [above])].some((each) => sameWhereDefined(each, line));
  if (above.kind === 'logic' || sameWhereDefined(above, line)) return sameWhereDefined(above, line) === true;
  if (!isEquation(above) || !isEquation(line) || isSolved(line, letter)) return false;
  const [before, after] = [gapOf(above), gapOf(line)];
  if (before && after && !before.value)
    return after.degree() > before.degree() && after.divide(before).remainder.isZero;
  const [left, right] = sidesOf(above);
  return sameWhereDefined(equation(power(left, num(2)), power(right, num(2))), line) === true;
}

/** The statements that a line plainly falls into: its cases, or each factor of a zero product. */
export function casesIn(line: Expr): Expr[] {
  const listed = joinedBy('or', inCases(line));
  if (listed.length > 1 || !isEquation(line)) return listed;
  const [left, right] = literalValue(sidesOf(line)[0])?.isZero ? sidesOf(line).reverse() : sidesOf(line);
  const inside = left?.kind === 'call' && left.name === 'abs' ? left.args[0] : undefined;
  if (inside && right) return [equation(inside, right), equation(inside, neg(right))];
  const factors =
    left && right && literalValue(right)?.isZero ? factorsOf(left).factors.filter((each) => !isClosed(each)) : [];
  return factors.length > 1 ? factors.map((each) => equation(each, ZERO)) : [line];
}

/** `x = 8/2 = 4` is two steps, and so is `2x = 8 = x = 4`, where the equals sign stands for "so". */
export function stepsInChain(line: Expr): Expr[] {
  if (line.kind === 'logic' && line.op === 'or') {
    const chains = line.args.map(stepsInChain);
    const length = Math.max(...chains.map((chain) => chain.length));
    return Array.from({ length }, (_, at) => or(...chains.map((chain) => chain[at] ?? (chain.at(-1) as Expr))));
  }
  if (line.kind !== 'relation' || line.ops.length < 2 || isClosed(line)) return [line];
  const { sides, ops } = line;
  const [first, ...rest] = sides as [Expr, ...Expr[]];
  if (!ops.slice(1).every((op) => op === '=') && !ops.every((op, at) => at % 2 === 0 || op === '=')) return [line];
  const pairs = ops.flatMap((op, at) => (at % 2 === 0 ? [relation(sides[at] as Expr, op, sides[at + 1] as Expr)] : []));
  if (sides.length % 2 === 0 && pairs.every((pair) => !isClosed(pair))) return pairs;
  const last = sides.at(-1) as Expr;
  const isLeftWorked = ops[0] === '=' && isClosed(last) && sides.slice(0, -1).every((side) => !isClosed(side));
  if (isLeftWorked) return sides.slice(0, -1).map((side) => equation(side, last));
  return rest.map((side) => relation(first, ops[0] ?? '=', side));
}

/** How many moves a linear line is from its answer. Undefined for any other line. */
function movesLeft(line: Expr): number | undefined {
  const sides = line.kind === 'relation' && symbolsOf(line).length === 1 ? line.sides.map(toPolynomial) : [];
  if (sides.length !== 2 || !sides.every((side) => side !== undefined) || sides.some((side) => side.degree() > 1))
    return undefined;
  const [home, other] = sides.filter((side) => side.degree() === 1);
  if (!home) return 0;
  if (other) return 2 + Math.min(home.terms.length, other.terms.length) - 0.5;
  return home.terms.length - 1 + (home.leading.coefficient.isOne ? 0 : 1);
}

/** Whether a valid move on both sides leaves a linear line no nearer its answer. */
export function isIdle(above: Expr, line: Expr): boolean {
  const [before, after] = [movesLeft(above), movesLeft(line)];
  if (before === undefined || after === undefined || after < before || after === 0) return false;
  const [old, fresh] = [above, line].map((each) => sidesOf(each).map((side) => toPolynomial(side)));
  const isRewritten = old?.every((side) => fresh?.some((each) => side && each?.equals(side)));
  const size = (each: Expr): number =>
    sidesOf(each)
      .flatMap((side) => toPolynomial(side)?.terms ?? [])
      .reduce(
        (all, { coefficient }) => all + Math.log(Number(coefficient.abs().top)) + 50 * (coefficient.isInteger ? 0 : 1),
        0,
      );
  const isScaled = !toPolynomial(difference(difference(...sidesOf(above)), difference(...sidesOf(line))))?.isZero;
  return !isRewritten && !(isScaled && size(line) < size(above));
}
