import { equation, iff, neg, num } from '../../../../expr/build.js';
import { clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { distinct, isClosed, put } from '../../algebra/trees.js';
import { rangeOver } from '../../ranges.js';
import { isAmong } from '../roots.js';
import type { Solving } from '../solving.js';
import { oneOf, type Relation, sidesOf } from '../statements.js';
import { worked } from '../truth.js';

/** Finds `roots` as a reader of a graph would: plot each side, and see where they meet. */
export function readFromGraph(solving: Solving, roots: readonly Expr[]): Solving {
  const { letter, view } = solving;
  const problem = solving.line as Relation;
  const { low, high, unit } = rangeOver(roots);
  const middle = Math.round((low + high) / 2 / unit);
  const inputs = [-1, 0, 1].map((offset) => num(clean((middle + offset) * unit)));
  solving.uses('graphing').mark(...inputs, ...roots);
  for (const [at, side] of problem.sides.entries()) {
    const points = (isClosed(side) ? [] : inputs)
      .map((input) => [input, worked(put(side, letter, input))] as const)
      .filter(([, output]) => literalValue(output));
    const claims = points.map(([input, output]) => equation(put(side, letter, input), output));
    solving.add('draw-one-side', { at, points, view }, { claims });
  }
  const claim = (values: readonly Expr[]): Expr => iff(problem, oneOf(letter, values));
  const heights = distinct(roots.map((root) => worked(put(sidesOf(problem)[1], letter, root))));
  const wrong = [heights, roots.map((root) => worked(neg(root))), inputs.slice(0, 1)]
    .filter((values) => values.length > 0 && !values.every((value) => isAmong(value, roots)))
    .slice(0, 2)
    .map((values) => ({ claim: claim(values), slip: 'misread-a-crossing' }) as const);
  const quiz = { kind: 'choice', right: claim(roots), wrong } as const;
  return solving.add('read-the-crossings', { view }, { after: oneOf(letter, roots), quiz });
}
