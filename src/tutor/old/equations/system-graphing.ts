import { FALSE, iff, symbol, tuple } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { choice } from '../tasks.js';
import { math } from '../wording.js';
import { equate } from './statements.js';
import type { SystemWork } from './system-work.js';

/** Draws each line from its slope and intercept, and reads off where they meet. */
export function solveByGraphing(work: SystemWork): boolean {
  const { solving, letters } = work;
  const [across, up] = letters as [string, string];
  solving.uses('graphing');
  for (const at of work.rows.keys()) {
    const isUpright = work.gap(at).degree(up) === 0;
    const letter = isUpright ? across : up;
    const value = work.gap(at).coefficient(letter, 0).scale(work.coefficient(at, letter).inverse().neg());
    const [slope, start] = [1, 0].map((exponent) => math(solving.notation.write(value.coefficient(across, exponent))));
    const row = equate(symbol(letter), solving.notation.write(value));
    const how = isUpright
      ? `It is a vertical line through ${start}.`
      : value.value
        ? `It is a horizontal line at height ${start}.`
        : `The line meets the ${math(symbol(up))}-axis at ${start} and has slope ${slope}.`;
    const rearrange =
      pretty(row) === pretty(work.row(at)) ? '' : `Solve equation (${at + 1}) for ${math(symbol(letter))}. `;
    const rows = work.rows.with(at, row);
    work.step(
      { title: `Draw line (${at + 1})`, text: rearrange + how, picture: work.picture({ rows, only: at + 1 }) },
      rows,
    );
  }
  if (work.solution.size === 0) {
    const isSame = work.gap(0).primitive().equals(work.gap(1).primitive());
    const [to, wrong] = isSame ? [work.row(0), FALSE] : [FALSE, work.row(0)];
    const option = (line: Expr) => ({
      claim: iff(solving.line, line),
      text: line === FALSE ? 'None' : 'Every point of line (1)',
    });
    const task = choice('Which points lie on both lines?', option(to), [
      { ...option(wrong), feedback: 'Compare where the lines meet the axes.' },
    ]);
    const text = isSame
      ? 'The two equations have the same line.'
      : 'The lines have the same direction but are apart. Parallel lines never meet, so there is **no solution**.';
    solving.step({ title: 'Compare the lines', text, to: [to], task });
    work.rows = [work.row(0)];
    return isSame;
  }
  const [x, y] = letters.map((letter) => work.solution.get(letter)) as [Rational, Rational];
  const option = (values: Rational[]) => ({
    claim: iff(solving.line, work.point(values)),
    text: math(tuple(...values.map((value) => solving.notation.number(value)))),
  });
  const slips = [
    [y, x],
    [x.neg(), y],
    [x, y.neg()],
    [x, y.add(Rational.ONE)],
  ].filter(([a, b]) => !(a?.equals(x) && b?.equals(y)));
  const feedback = `Read ${math(symbol(across))} across first, then ${math(symbol(up))} up.`;
  solving.step({
    title: 'Read the crossing',
    text: `A point on both lines satisfies both equations, and there is just one.${x.isInteger && y.isInteger ? '' : ' It lies between the grid lines, so the check that follows matters.'}`,
    to: [work.point()],
    picture: work.picture({ named: true }),
    task: choice(
      'Where do the lines cross?',
      option([x, y]),
      slips.slice(0, 2).map((values) => ({ ...option(values), feedback })),
    ),
  });
  return true;
}
