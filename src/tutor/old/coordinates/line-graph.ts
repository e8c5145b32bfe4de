import { and, call, FALSE, iff, implies, not, num, relation, symbol, TRUE, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Relation } from '../equations/statements.js';
import { filled, formula } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank, choice } from '../tasks.js';
import { math } from '../wording.js';
import { at, type Line, lineOf, slopeIntercept, solvedForm, stepAlong } from './line.js';
import { inWholeNumbers, slopeGivens } from './line-equation.js';
import { readSlope } from './line-features.js';
import { Plane, spotOf, writerFor } from './plane.js';

/** Draws a line or a half-plane, or writes a line in the form asked for. */
export function lineGraphLesson(request: Request, statement: Relation, line: Line): MathSpec {
  const write = writerFor(request);
  const [edge, solved] = [slopeIntercept(line, write), solvedForm(statement, line, write)];
  const [op = '='] = solved.ops;
  const rearranged = op === '=' ? inWholeNumbers(request, line) : undefined;
  const result = rearranged?.to ?? solved;
  const next = stepAlong(line);
  const title = request.form
    ? `A line in ${request.form} form`
    : op === '='
      ? 'The graph of a line'
      : 'The graph of an inequality';
  const plane = new Plane(request, { title, problem: call('solve', statement) }, [line.through, next].map(spotOf));
  const { lesson } = plane;
  if (op === '=' && (rearranged || (request.form === 'slope-intercept' && line.slope))) lesson.honour('form');
  const start = request.form ? [plane.axes, plane.graph(statement, 'blue')] : [plane.axes];
  lesson.open({
    text: request.form
      ? 'Rearranging changes the equation, but not its line.'
      : 'Two points are enough to draw a straight line.',
    picture: start,
  });
  if (line.slope) readSlope(plane, statement, { ...line, slope: line.slope }, start, solved);
  else {
    const x = write(line.through.x);
    const task = blank('What is $x$ all along the line?', x, x);
    lesson.step({
      title: 'A vertical line',
      text: `There is no $y$ in it, so $y$ can be anything while $x$ stays at ${math(x)}.`,
      to: solved,
      task,
      picture: [plane.axes, plane.dot(line.through, 'red')],
    });
  }
  const dots = [plane.dot(line.through, 'red'), plane.dot(next, 'red')];
  const isStrict = op === '<' || op === '>';
  const kind =
    op === '='
      ? ''
      : isStrict
        ? ' It is dashed, because its own points are left out.'
        : ' It is solid, because its own points count.';
  if (rearranged) lesson.step(rearranged);
  lesson.step({
    title: request.form ? 'Check' : 'Draw the line',
    text: `The line goes through ${math(plane.pair(line.through))} and ${math(plane.pair(next))}.${kind || ' To check, put the second point into the first equation.'}`,
    claims: [at({ ...statement, ops: ['='] }, write(next.x), write(next.y))],
    picture: [plane.axes, plane.graph(op === '=' ? result : edge, 'blue', { isDashed: isStrict }), ...dots],
  });
  if (op !== '=') {
    const isOnLine = line.through.x.isZero && line.through.y.isZero;
    const [x, y] = [num(isOnLine && !line.slope ? 1 : 0), num(isOnLine && line.slope ? 1 : 0)];
    const test = at(statement, x, y);
    const holds = approximate(test) === 1;
    const [yes, no] = [
      { claim: test, text: 'Yes' },
      { claim: not(test), text: 'No' },
    ];
    lesson.step({
      title: 'Shade one side',
      text: `Test a point off the line. ${math(tuple(x, y))} ${holds ? 'satisfies the inequality, so shade its side' : 'does not satisfy the inequality, so shade the other side'}.`,
      claims: [holds ? test : not(test)],
      task: choice(`Does ${math(tuple(x, y))} satisfy the inequality?`, holds ? yes : no, [holds ? no : yes]),
      picture: [plane.axes, plane.graph(solved, 'blue'), plane.spot(x, y, 'red')],
    });
  }
  return lesson.finish(
    { kind: 'line', values: [result] },
    [iff(statement, result), at({ ...statement, ops: ['='] }, write(next.x), write(next.y))].slice(
      pretty(statement) === pretty(result) ? 1 : 0,
    ),
  );
}

/** Whether two lines are parallel or perpendicular. With both kinds asked about, the answer says which. */
export function compareLesson(
  request: Request,
  statements: readonly [Expr, Expr],
  asked: readonly string[],
): MathSpec | undefined {
  const [first, second] = statements.map(lineOf);
  if (!first?.slope || !second?.slope) return undefined;
  const write = writerFor(request);
  const [m1, m2] = [write(first.slope), write(second.slope)];
  const isSame = first.slope.equals(second.slope) && first.through.y.equals(second.through.y);
  const verdict = first.slope.equals(second.slope)
    ? isSame
      ? 'the same line'
      : 'parallel'
    : first.slope.mul(second.slope).neg().isOne
      ? 'perpendicular'
      : 'neither parallel nor perpendicular';
  const givens = [
    ...slopeGivens(statements[0], symbol('m_1'), symbol('b_1')),
    ...slopeGivens(statements[1], symbol('m_2'), symbol('b_2')),
  ];
  const question =
    asked.length > 1
      ? formula('(m_1, m_2)')
      : formula(asked[0] === 'parallel' ? 'm_1 = m_2 and b_1 != b_2' : 'm_1*m_2 = -1');
  const plane = new Plane(
    request,
    { title: 'Compare two lines', problem: call('find', question, ...givens) },
    [first, second].flatMap((line) => [line.through, stepAlong(line)]).map(spotOf),
  );
  const base = [
    plane.axes,
    plane.graph(statements[0], 'blue'),
    plane.graph(statements[1], 'purple', { isDashed: isSame }),
  ];
  plane.lesson.open({ text: 'Their slopes decide it.', picture: base });
  readSlope(plane, statements[0], { ...first, slope: first.slope }, base);
  readSlope(plane, statements[1], { ...second, slope: second.slope }, base);
  plane.lesson.step({
    title: 'Compare the slopes',
    text: `Parallel lines have equal slopes and different intercepts. The slopes of perpendicular lines multiply to −1. These are **${verdict}**.`,
    claims: [
      relation(m1, first.slope.equals(second.slope) ? '=' : '!=', m2),
      filled`${m1}*${m2} = ${write(first.slope.mul(second.slope))}`,
    ],
    picture: base,
  });
  const goal = [implies(and(...givens), filled`m_1 = ${m1} and m_2 = ${m2}`)];
  if (asked.length === 1)
    return plane.lesson.finish({ kind: 'boolean', values: [verdict === asked[0] ? TRUE : FALSE] }, goal);
  return plane.lesson.finish(
    { kind: 'list', values: [m1, m2], text: `They are ${verdict}: the slopes are ${pretty(m1)} and ${pretty(m2)}` },
    goal,
  );
}
