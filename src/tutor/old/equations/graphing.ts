import { equation, iff, neg, num } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { choice } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { rangeOver } from './number-lines.js';
import { clean } from './ranges.js';
import { SIDE_COLORS, worked } from './sketch.js';
import { type Drawing, onGraph, type Solving } from './solving.js';
import { distinct, isClosed, oneOf, put, type Relation, sidesOf } from './statements.js';

const PLOTTED_POINTS = 3;

/** Finds `roots` as a reader of a graph would: plot each side, and see where they meet. */
export function readFromGraph(solving: Solving, problem: Relation, roots: readonly Expr[]): void {
  const { letter, unknown } = solving;
  const { low, high, unit } = rangeOver(roots);
  const middle = Math.round((low + high) / 2 / unit);
  const inputs = Array.from({ length: PLOTTED_POINTS }, (_, at) => num(clean((middle + at - 1) * unit)));
  solving.uses('graphing');
  solving.landmarks.push(...inputs);
  for (const [at, side] of problem.sides.entries()) {
    const points = inputs
      .map((input) => [input, worked(put(side, letter, input))] as const)
      .filter(([, output]) => literalValue(output));
    const table = isClosed(side) ? [] : points;
    const picture: Drawing = ({ sketch, across, landmarks }) => [
      sketch.axesFor(problem.sides, letter, across, landmarks),
      ...sketch.sides(problem.sides.slice(0, at + 1), letter),
      ...table.map(([input, output]) => sketch.dot(input, output, { color: SIDE_COLORS[at] })),
    ];
    const values =
      table.length > 0
        ? `At ${inWords(table.map(([input]) => math(input)))} it is ${inWords(table.map(([, output]) => math(output)))}. `
        : '';
    solving.step({
      title: `Draw the ${at === 0 ? 'left' : 'right'} side`,
      text: isClosed(side)
        ? `This side is always ${math(side)}, so its graph is a horizontal line.`
        : `Work out ${math(side)} for a few values of ${math(unknown)}. ${values}Plot the points and draw the graph through them.`,
      claims: table.map(([input, output]) => equation(put(side, letter, input), output)),
      picture,
    });
  }
  const option = (values: readonly Expr[]) => ({
    claim: iff(problem, oneOf(letter, values)),
    text: inWords(values.map(math)) || 'Nowhere',
  });
  const heights = roots.map((root) => worked(put(sidesOf(problem)[1], letter, root)));
  const isRoot = (value: Expr): boolean => roots.some((root) => approximate(root) === approximate(value));
  const wrong = [distinct(heights), roots.map((root) => worked(neg(root))), [inputs[0] as Expr]].filter(
    (values) => values.length > 0 && !values.every(isRoot),
  );
  const feedback = `Go straight down or up from each crossing to the ${math(unknown)}-axis.`;
  solving.step({
    title: 'Read the crossings',
    text:
      roots.length > 0
        ? `The sides are equal where the graphs meet. Read ${math(unknown)} there on the horizontal axis.`
        : 'The graphs do not meet, so the sides are never equal.',
    to: [oneOf(letter, roots)],
    picture: onGraph(problem, { named: true }),
    task: choice(
      `At which ${math(unknown)} do the graphs meet?`,
      option(roots),
      wrong.slice(0, 2).map((values) => ({ ...option(values), feedback })),
    ),
  });
}
