import { and, call, iff, num, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Relation } from '../equations/statements.js';
import type { Request } from '../request.js';
import { choice } from '../tasks.js';
import { math } from '../wording.js';
import { at, interceptOf, type Line, solvedForm, stepAlong } from './line.js';
import { Plane, spotOf, writerFor } from './plane.js';

const COLORS = ['blue', 'orange', 'green'] as const;
const REACH = 12;

/** The grid point nearest the origin that is well inside every region. */
function pointInside(statements: readonly Relation[]): [Expr, Expr] | undefined {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  const isInside = ([x, y]: readonly [number, number]): boolean =>
    [-0.4, 0.4].every((across) =>
      [-0.4, 0.4].every((up) => {
        const values = new Map([
          ['x', x + across],
          ['y', y + up],
        ]);
        return statements.every((statement) => approximate(statement, values) === 1);
      }),
    );
  const found = steps
    .flatMap((x) => steps.map((y) => [x, y] as const))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .find(isInside);
  return found && [num(found[0]), num(found[1])];
}

/** Graphs a system of linear inequalities. Undefined if their regions do not overlap near the origin. */
export function halfPlanesLesson(
  request: Request,
  statements: readonly Relation[],
  lines: readonly Line[],
): MathSpec | undefined {
  const inside = statements.length <= COLORS.length ? pointInside(statements) : undefined;
  if (!inside) return undefined;
  const solved = statements.map((statement, place) => solvedForm(statement, lines[place] as Line, writerFor(request)));
  const plane = new Plane(request, { title: 'A system of inequalities', problem: call('solve', and(...statements)) }, [
    ...lines.flatMap((line) => [line.through, stepAlong(line)]).map(spotOf),
    [approximate(inside[0]), approximate(inside[1])],
    [-3, -3],
    [3, 3],
  ]);
  const { lesson, write } = plane;
  if (request.method === 'graphing') lesson.honour('method');
  lesson.open({
    text: 'Each inequality shades one side of a line. The solutions are where the shading overlaps.',
    picture: [plane.axes],
  });
  const picture = [plane.axes];
  for (const [place, form] of solved.entries()) {
    const [statement, line, [op = '']] = [statements[place] as Relation, lines[place] as Line, form.ops];
    const [less, more] = line.slope ? ['below', 'above'] : ['left of', 'right of'];
    const isMore = op.startsWith('>');
    const option = (isSame: boolean) => ({
      claim: iff(statement, isSame ? form : { ...form, sides: form.sides.toReversed() }),
      text: `The side ${isSame === isMore ? more : less} the line`,
    });
    const edge = line.slope
      ? `has slope ${math(write(line.slope))} and meets the $y$-axis at ${math(write(interceptOf(line)))}`
      : 'is vertical';
    picture.push(plane.graph(form, COLORS[place] ?? 'blue'));
    lesson.line = statement;
    lesson.step({
      title: `Shade the ${['first', 'second', 'third'][place]} region`,
      text: `Its edge ${edge}, and is ${op.length > 1 ? 'solid, as its points count' : 'dashed, as its points are left out'}. Shade ${isMore ? more : less} it.`,
      to: form,
      task:
        place === 0 ? choice('Which side does the first inequality shade?', option(true), [option(false)]) : undefined,
      picture: [...picture],
    });
  }
  const tests = statements.map((statement) => at(statement, ...inside));
  const [written, result] = [and(...statements), and(...solved)];
  return lesson
    .step({
      title: 'Check the overlap',
      text: `The solutions are the points in every shaded region. Try ${math(tuple(...inside))}: it satisfies them all.`,
      claims: tests,
      picture: [...picture, plane.spot(...inside, 'red')],
    })
    .finish({ kind: 'line', values: solved }, [
      pretty(written) === pretty(result) ? and(...tests) : iff(written, result),
    ]);
}
