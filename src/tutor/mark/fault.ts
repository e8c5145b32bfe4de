import type { Expr } from '../../expr/tree.js';
import { childrenOf, sameTree } from '../../expr/walk.js';
import { isStatement } from '../../spec/statements.js';
import { isSum } from '../solve/algebra/trees.js';

const partsOf = (expr: Expr): readonly Expr[] =>
  isSum(expr) || isStatement(expr) || (expr.kind === 'product' && expr.factors.some(isSum)) ? childrenOf(expr) : [expr];

/** The parts of a wrong line that its correction lacks. A relation among them stands for its sign. */
export function faultIn(line: Expr, correction: Expr): Expr[] {
  if (line.kind === 'relation' && correction.kind === 'relation' && line.sides.length === correction.sides.length) {
    const sign = line.ops.join() === correction.ops.join() ? [] : [line];
    const isTurned =
      line.sides[0]?.kind !== 'symbol' && sameTree(line.sides.at(-1) as Expr, correction.sides[0] as Expr);
    const sides = isTurned ? correction.sides.toReversed() : correction.sides;
    return [...(isTurned ? [] : sign), ...line.sides.flatMap((side, at) => faultIn(side, sides[at] as Expr))];
  }
  if (sameTree(line, correction) || (line.kind === 'relation' && isStatement(correction))) return [];
  const right = line.kind === 'logic' && correction.kind !== 'logic' ? [correction] : [...partsOf(correction)];
  const own = partsOf(line).filter((part) => {
    const at = right.findIndex((each) => sameTree(each, part));
    return at < 0 || !right.splice(at, 1);
  });
  // Where something is missing, no one part is to blame.
  return own.length > 0 || isStatement(line) ? own : [line];
}
