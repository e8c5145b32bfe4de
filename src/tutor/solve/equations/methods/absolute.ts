import { and, equation, num, or, relation, unbracketed, ZERO } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { isClosed, nodesOf, opposite } from '../../algebra/trees.js';
import { isolateBlock } from '../isolate.js';
import { rootOfLinear } from '../roots.js';
import { type Solving, slipping } from '../solving.js';
import { casesOf, type Relation, relate, reversed, sidesOf, truth } from '../statements.js';
import { settleByOneCase } from './linear.js';

const isAbsolute = (node: Expr): boolean => node.kind === 'call' && node.name === 'abs' && !isClosed(node);
const inside = (bars: Expr): Expr => unbracketed(childrenOf(bars)[0] as Expr);

export const absolutesIn = (line: Expr): Expr[] => nodesOf(line, isAbsolute);

/** Gets the absolute value on its own and replaces the line by its cases. False if that cannot be done. */
export function splitAbsolute(solving: Solving): boolean {
  const { letter, view, setting } = solving;
  const start = solving.line as Relation;
  const steps = start.sides.length === 2 ? isolateBlock(start, absolutesIn(start)[0] as Expr, setting) : undefined;
  const line = (steps?.at(-1)?.after ?? start) as Relation;
  const [bars, right] = sidesOf(line);
  if (!steps || !isAbsolute(bars)) return false;
  solving.take(...steps);
  const [content, op] = [inside(bars), line.ops[0] as Comparison];
  const polynomial = toPolynomial(content);
  const isLinear = polynomial?.degree() === 1;
  if (polynomial && isLinear) solving.mark(num(rootOfLinear(polynomial, letter)));
  const distance = toPolynomial(right)?.value;
  const args = { content, right, view };
  const asWritten = isLinear && isClosed(right) && relation(content, op, right);
  if (distance && distance.sign <= 0) {
    const isAlways = op.startsWith('>');
    const sides = op === '>' ? or(relation(content, '<', ZERO), relation(content, '>', ZERO)) : equation(content, ZERO);
    const isAtZero = distance.isZero && op !== '<' && op !== '>=';
    const mistakes = slipping({ 'distance-can-be-negative': truth(!isAlways), 'dropped-the-bars': asWritten });
    solving.add('distance-is-not-negative', args, isAtZero ? { after: sides } : { after: truth(isAlways), mistakes });
    return polynomial !== undefined;
  }
  if (op === '=') {
    const other = isAbsolute(right) ? inside(right) : right;
    const after = or(equation(content, opposite(other)), equation(content, other));
    if (isAbsolute(right) && settleByOneCase(solving, casesOf(after), 'sizes')) return true;
    const against = isAbsolute(right) ? 'bars' : isClosed(right) ? 'number' : 'letters';
    const mistakes = slipping({ 'dropped-the-bars': asWritten });
    solving.add('split-absolute-equation', { ...args, against }, { after, isOneWay: against === 'letters', mistakes });
    return true;
  }
  const isNear = op.startsWith('<');
  const less = isNear ? op : reversed(op);
  const between = isClosed(right)
    ? relate([opposite(right), content, right], [less, less])
    : and(relation(content, reversed(less), opposite(right)), relation(content, less, right));
  const outside = or(relation(content, less, opposite(right)), relation(content, reversed(less), right));
  if (!isNear && settleByOneCase(solving, casesOf(outside), 'far')) return true;
  const mistakes = slipping({
    'swapped-near-and-far': asWritten && (isNear ? outside : between),
    'dropped-the-bars': asWritten,
  });
  solving.add('split-absolute-inequality', { ...args, isNear }, { after: isNear ? between : outside, mistakes });
  return true;
}
