import {
  and,
  call,
  equation,
  FALSE,
  iff,
  implies,
  not,
  num,
  ONE,
  relation,
  symbol,
  TRUE,
  ZERO,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import type { Feature } from '../../problem/coordinates.js';
import type { AskOf } from '../../problem.js';
import type { Relation } from '../equations/statements.js';
import { filled, formula } from '../formula.js';
import { blank, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck } from '../solution.js';
import type { Verdict } from './ids.js';
import { addRelatedSlope, addWholeNumberForm } from './line-equation.js';
import {
  at,
  heightOf,
  interceptOf,
  type Line,
  lineOf,
  type Place,
  slopeIntercept,
  solvedForm,
  stepAlong,
  turned,
  X,
} from './lines.js';
import { Plotting } from './plotting.js';

type Ask = AskOf<'graph'>;
const [M, A, B] = ['m', 'a', 'b'].map(symbol) as [Expr, Expr, Expr];
const twoPlacesOf = (line: Line): Place[] => [line.through, stepAlong(line)];

/** Statements that make `slope` the slope of an equation's line: its heights at x = 0 and x = 1 differ by that. */
const slopeGivens = (statement: Expr, slope: Expr, height: Expr): Expr[] => [
  at(statement, ZERO, height),
  at(statement, ONE, filled`${height} + ${slope}`),
];

/** Gets y on its own and reads the slope, or sees that the line is vertical. */
function addDirection(plane: Plotting, statement: Relation, line: Line): void {
  const [{ write }, { slope, through }] = [plane, line];
  const [solved, start] = [solvedForm(statement, line, write), plane.dot(through, 'found')];
  if (!slope) {
    plane.line = statement;
    plane.step(
      'vertical-line',
      { x: write(through.x) },
      { ...to(solved), ...blank(write(through.x), write(through.x)) },
      start,
    );
    return;
  }
  const [written, intercept] = [write(slope), write(through.y)];
  const quiz = blank(written, filled`${at(heightOf(line, write), num(1))} - ${intercept}`);
  plane
    .solveForY(statement, solved)
    .step('read-slope', { solved, slope, written, intercept }, quiz, start, plane.way(through, stepAlong(line)));
}

/** Draws a line or a half-plane, or writes a line in the form asked for. */
export function drawLine(ask: Ask, statement: Relation, line: Line): Solved {
  const [places, isInequality] = [twoPlacesOf(line), statement.ops[0] !== '='];
  const plane = new Plotting(ask, places, statement);
  const form = isInequality ? undefined : ask.form;
  if (form === 'slope-intercept' && line.slope) plane.meet('form');
  if (form) plane.place({ graph: statement, role: 'found' });
  addDirection(plane.step('pose-line-graph', { statement, form, isInequality }), statement, line);
  addWholeNumberForm(plane, line, form);
  const [result, isOpen] = [plane.line, /^[<>]$/.test(statement.ops.join())];
  const onEdge = plane.fits({ ...statement, ops: ['='] }, stepAlong(line));
  const edge = { graph: isInequality ? slopeIntercept(line, plane.write) : result, role: 'found', isOpen } as const;
  const args = {
    points: places.map(plane.point),
    edge: isInequality ? (isOpen ? 'dashed' : 'solid') : undefined,
    isCheck: form !== undefined,
  } as const;
  plane.items = [];
  plane.step('draw-line', args, { claims: [onEdge] }, edge, ...places.map((place) => plane.dot(place, 'found')));
  if (isInequality) {
    const isOnLine = line.through.x.isZero && line.through.y.isZero;
    const trial = { x: Rational.of(isOnLine && !line.slope ? 1 : 0), y: Rational.of(isOnLine && line.slope ? 1 : 0) };
    const test = plane.fits(statement, trial);
    const holds = approximate(test) === 1;
    const [right, wrong] = holds ? [test, not(test)] : [not(test), test];
    const quiz = { kind: 'choice', right, wrong: [{ claim: wrong, slip: 'misplaced-point' }] } as const;
    plane.step(
      'shade-side',
      { point: plane.point(trial), holds },
      { claims: [right], quiz },
      { graph: result, role: 'found' },
      plane.dot(trial, 'found'),
    );
  }
  return plane.done(
    call('solve', statement),
    { kind: 'line', values: [result] },
    sameTree(statement, result) ? [onEdge] : [iff(statement, result), onEdge],
  );
}

function undefinedSlope(ask: Ask, statement: Relation, line: Line): Solved {
  const upright = { through: line.slope ? { ...line.through, x: Rational.of(2) } : line.through };
  const [low, high] = twoPlacesOf(upright) as [Place, Place];
  const plane = new Plotting(ask, [low, high]).place({ graph: statement, role: ask.of ? 'other' : 'found' });
  const run = filled`${plane.write(low.x)} - ${plane.write(low.x)}`;
  plane.step('pose-line-features', { statement, asked: ['slope'], findings: [], related: ask.of });
  if (ask.of)
    addRelatedSlope(plane.place({ graph: slopeIntercept(upright, plane.write), role: 'found' }), ask.of, line.slope);
  return plane
    .step(
      'run-is-zero',
      {},
      { claims: [equation(run, ZERO)], ...blank(ZERO, run) },
      plane.dot(low),
      plane.dot(high),
      plane.way(low, high),
    )
    .done(call('find', M, filled`m = 2/${run}`), { kind: 'none', values: [] }, [equation(run, ZERO)]);
}

/** The slope and intercepts of a line, or the slope of one parallel or perpendicular to it. */
export function lineFeatures(ask: Ask, statement: Relation, line: Line, asked: readonly Feature[]): Solved {
  const slope = ask.of === 'perpendicular' ? turned(line.slope) : line.slope;
  if (asked.join() === 'slope' && !slope) return undefinedSlope(ask, statement, line);
  const across = line.slope
    ? line.slope.isZero
      ? undefined
      : interceptOf(line).neg().div(line.slope)
    : line.through.x;
  const isAxis = (line.slope?.isZero ?? true) && line.through.x.isZero && line.through.y.isZero;
  const values: Partial<Record<Feature, Rational>> = isAxis
    ? { slope }
    : { slope, 'x-intercept': across, 'y-intercept': line.slope && line.through.y };
  const [found, missing] = [asked.filter((feature) => values[feature]), asked.filter((feature) => !values[feature])];
  const lacking = missing.find((feature) => found.length === 0 || isAxis || !feature.endsWith('intercept'));
  if (lacking) return stuck('has-no-such-feature', { feature: lacking, maths: statement });
  const hasSlope = found.includes('slope');
  const crossings = [
    ...(found.includes('x-intercept') ? [['x', { x: across as Rational, y: Rational.ZERO }] as const] : []),
    ...(found.includes('y-intercept') && !hasSlope ? [['y', line.through] as const] : []),
  ];
  const other = {
    through: ask.of === 'parallel' ? { ...line.through, y: line.through.y.add(Rational.of(2)) } : line.through,
    slope,
  };
  const plane = new Plotting(ask, [
    ...twoPlacesOf(line),
    ...crossings.map(([, place]) => place),
    ...(ask.of ? twoPlacesOf(other) : []),
  ]);
  const findings = found.map((feature) => ({ feature, values: [plane.write(values[feature] as Rational)] }));
  const [graph, isPlotted] = [{ graph: statement, role: 'found' } as const, ask.isDrawn && !hasSlope];
  plane
    .place(...(isPlotted ? [] : [graph]))
    .step('pose-line-features', { statement, asked, findings, related: ask.of });
  if (hasSlope) addDirection(ask.form === 'slope-intercept' ? plane.meet('form') : plane, statement, line);
  if (ask.of)
    addRelatedSlope(
      plane,
      ask.of,
      line.slope,
      { graph: slopeIntercept(other, plane.write), role: 'other', isMinor: true },
      plane.way(other.through, stepAlong(other)),
    );
  for (const [axis, place] of crossings) {
    const [answer, solves] = [plane.write(place[axis]), axis === 'x' ? at(statement, X, ZERO) : at(statement, ZERO)];
    const detail = {
      claims: [iff(solves, equation(symbol(axis), answer))],
      quiz: { kind: 'root', answer, solves },
    } as const;
    plane
      .place(plane.dot(place, 'found'))
      .step('cross-axis', { axis, point: plane.point(place), line: solves }, detail);
  }
  const checked = hasSlope ? twoPlacesOf(line) : crossings.map(([, place]) => place);
  plane.step(
    'points-fit',
    { points: checked.map(plane.point), missing },
    { claims: checked.map((place) => plane.fits(statement, place)) },
    graph,
    ...checked.map((place) => plane.dot(place, 'found')),
  );
  const steepness =
    ask.of === 'perpendicular'
      ? [...slopeGivens(statement, symbol('k'), B), formula('m*k = -1')]
      : slopeGivens(statement, M, B);
  const givens = [
    ...(hasSlope ? steepness : []),
    ...crossings.map(([axis]) => (axis === 'x' ? at(statement, A, ZERO) : at(statement, ZERO, B))),
  ];
  return plane.found(
    givens,
    findings.map(({ feature, values: [value] }) => [
      feature === 'slope' ? M : feature === 'x-intercept' ? A : B,
      value as Expr,
    ]),
  );
}

/** Whether two lines are parallel or perpendicular. With both kinds asked about, the answer says which. */
export function compareLines({ ask }: Question<'compare-lines'>): Solved {
  const { statements, wanted } = ask;
  const [first, second, more] = statements.map(lineOf);
  const areEquations = statements.every((item) => item.kind === 'relation' && item.ops[0] === '=');
  if (!first || !second || more || !areEquations || wanted.length === 0)
    return stuck('untaught', { maths: statements });
  const [one, other] = statements as [Relation, Relation];
  const plane = new Plotting(ask, [first, second].flatMap(twoPlacesOf));
  const isSame = sameTree(slopeIntercept(first, num), slopeIntercept(second, num));
  const areAlike = (a?: Rational, b?: Rational): boolean => (a && b ? a.equals(b) : a === b);
  const verdict: Verdict = isSame
    ? 'same'
    : areAlike(first.slope, second.slope)
      ? 'parallel'
      : areAlike(turned(first.slope), second.slope)
        ? 'perpendicular'
        : 'neither';
  const [m1, m2] = [first.slope, second.slope].map((slope) => slope && plane.write(slope));
  plane.place({ graph: one, role: 'found' }, { graph: other, role: 'other', isOpen: isSame });
  addDirection(
    plane.step('pose-two-lines', { statements, verdict, slopes: wanted.length > 1 && m1 && m2 ? [m1, m2] : undefined }),
    one,
    first,
  );
  addDirection(plane, other, second);
  const holds = { kind: 'boolean', values: [wanted.some((kind) => kind === verdict) ? TRUE : FALSE] } as const;
  if (!m1 || !m2 || !first.slope || !second.slope) {
    // A vertical line has no slope, so compare the runs and rises of the two.
    const [[a, b], [c, d]] = [first, second].map(({ slope }) => [num(slope?.bottom ?? 0), num(slope?.top ?? 1)]) as [
      [Expr, Expr],
      [Expr, Expr],
    ];
    const tests = {
      parallel: and(filled`${a}*${d} = ${b}*${c}`, ...(isSame ? [FALSE] : [])),
      perpendicular: filled`${a}*${c} + ${b}*${d} = 0`,
    };
    const test = tests[wanted.find((kind) => kind === verdict) ?? wanted[0] ?? 'parallel'];
    const claim = holds.values[0] === TRUE ? test : not(test);
    return plane.step('compare-slopes', { verdict }, { claims: [claim] }).done(call('decide', test), holds, [claim]);
  }
  const claims = [
    relation(m1, first.slope.equals(second.slope) ? '=' : '!=', m2),
    filled`${m1}*${m2} = ${plane.write(first.slope.mul(second.slope))}`,
  ];
  const givens = [
    ...slopeGivens(one, symbol('m_1'), symbol('b_1')),
    ...slopeGivens(other, symbol('m_2'), symbol('b_2')),
  ];
  plane.step('compare-slopes', { verdict }, { claims });
  if (wanted.length > 1)
    return plane.found(givens, [
      [symbol('m_1'), m1],
      [symbol('m_2'), m2],
    ]);
  const question = formula(wanted[0] === 'parallel' ? 'm_1 = m_2 and b_1 != b_2' : 'm_1*m_2 = -1');
  return plane.done(call('find', question, ...givens), holds, [
    implies(and(...givens), filled`m_1 = ${m1} and m_2 = ${m2}`),
  ]);
}
