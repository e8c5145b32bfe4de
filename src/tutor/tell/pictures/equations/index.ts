import { call, difference, FALSE, list, num, quoted, symbol, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { opposite } from '../../../solve/algebra/trees.js';
import type { AskRules, View } from '../../../solve/equations/ids.js';
import { endsOf } from '../../../solve/equations/solution-set.js';
import { gapOf, isStraight, sidesOf } from '../../../solve/equations/statements.js';
import { type Trial, worked } from '../../../solve/equations/truth.js';
import { axisRange, rangeOver } from '../../../solve/ranges.js';
import type { Canvas, Picture, Pictures } from '../../canvas.js';
import { CAPTIONS } from '../../english/equations/phrases.js';
import type { Part } from '../../part.js';
import { Graphs } from './graphs.js';
import { isStory, movePictures, onBalance } from './moves.js';
import { eitherSideOnLine, labelled, lineOver, probeStart, testLine } from './number-lines.js';
import { quadraticPictures } from './quadratics.js';
import { labelFor, SIDE_COLORS, Sketch } from './sketch.js';
import { graphOf, inColumns, systemPictures } from './systems.js';

type Seen = { readonly before: Expr; readonly after: Expr; readonly args: { readonly view: View } };

const graphing =
  (which: 'before' | 'after', named = false) =>
  (step: Seen, canvas: Canvas, part: Part): Picture[] | undefined =>
    isStory(part)
      ? undefined
      : new Graphs(canvas, step.args.view).of(step[which], { named, gaps: step.args.view.excluded });

const pointsOnLine = (points: readonly Expr[]): Expr[] | undefined =>
  points.length > 0 ? [lineOver(points, ...points)] : undefined;

/** The candidate among the graphs: of the two sides for one letter, of the statements for two. */
function candidateOnGraph(
  { args: { parts, given } }: { args: Omit<AskRules['pose-candidate'], 'candidate'> },
  canvas: Canvas,
): Picture[] {
  const letters = Object.keys(given).sort();
  const [x, y, z] = letters.map((letter) => given[letter]) as [Expr, Expr?, Expr?];
  const [first, second] = parts;
  if (!y && first && !second) {
    const graphs = new Graphs(canvas, { letter: letters[0] as string, landmarks: [x], excluded: [] });
    return [graphs.axesFor(first.sides), ...graphs.sides(first.sides), graphs.upright(x, { color: 'purple' })];
  }
  const isLine = parts.every((part) => part.sides.length === 2 && isStraight(part) && gapOf(part)?.degree() === 1);
  if (!y || z || !isLine) return (parts.length > 2 && inColumns(parts)) || parts.slice(0, 2).flatMap(onBalance);
  const sketch = new Sketch(canvas);
  const range = (at: Expr) => axisRange([approximate(at), 0]);
  const look = (part: Expr, at: number) => ({
    color: SIDE_COLORS[at % SIDE_COLORS.length],
    label: labelFor(part, CAPTIONS.statement(at)),
  });
  return [
    sketch.axes(range(x), range(y), letters),
    ...parts.map((part, at) => sketch.add(graphOf(part, letters), look(part, at))),
    sketch.dot(x, y, { color: 'purple', label: pretty(tuple(x, y)) }),
  ];
}

/** The numbers near 0, or far from it. */
function distanceZone(reach: Expr, isNear: boolean): Expr {
  const ends = [opposite(reach), reach];
  const { low, high } = rangeOver(ends);
  const zones = ends.map((end, at) =>
    isNear ? labelled(pretty(reach), ZERO, end) : labelled(CAPTIONS.far, end, num(at === 0 ? low : high)),
  );
  return lineOver(ends, ...ends, ...zones);
}

export const pictures: Pictures = {
  ...movePictures,
  ...quadraticPictures,
  ...systemPictures,
  'pose-equation'({ args: { kind, view }, before }, canvas, { question }) {
    const graphs = new Graphs(canvas, view);
    if (question.ask.method === 'graphing') return [graphs.axesFor(sidesOf(before))];
    return kind ? graphs.of(before) : onBalance(before);
  },
  'check-roots': ({ args: { trials, view } }, canvas) =>
    new Graphs(canvas, view).of((trials[0] as Trial).line, { named: true, gaps: view.excluded }),
  'check-any-number': ({ args: { problem, view } }, canvas) =>
    new Graphs(canvas, view).of(problem, { gaps: view.excluded }),
  'pose-formula': ({ before }) => onBalance(before),
  'check-formula': ({ args: { tried }, claims = [] }) => onBalance(tried?.filled ?? (claims[0] as Expr)),
  'pose-candidate': candidateOnGraph,
  'try-the-candidate': ({ args: { verdict } }) =>
    verdict && onBalance(verdict).length > 0 ? onBalance(verdict) : undefined,
  'judge-the-candidate': candidateOnGraph,
  'pose-quadratic-question': ({ before }) => onBalance(before),
  'read-off-coefficients': (step, canvas, part) =>
    step.args.isForRoots
      ? graphing('after')(step, canvas, part)
      : [call('table', list([quoted(''), ...[...'abc'].map(symbol)]), list([quoted(''), ...step.args.coefficients]))],
  'read-discriminant-sign': graphing('after'),
  'check-by-solving': graphing('after', true),

  'see-hidden-quadratic': graphing('after'),
  'no-even-root': graphing('before'),
  'quote-quadratic-formula': graphing('before'),
  'one-case-holds': (step, canvas, part) =>
    step.args.from === 'or' ? undefined : graphing('before')(step, canvas, part),
  'solve-each-case': ({ args: { roots, centre } }) =>
    centre ? [eitherSideOnLine(centre, roots, worked(difference(roots[1] as Expr, centre)))] : pointsOnLine(roots),
  'gather-the-cases': ({ args: { roots } }) => pointsOnLine(roots),
  'reject-extraneous': ({ args: { rejected, view } }, canvas) =>
    new Graphs(canvas, view).of(rejected[0]?.tried.line as Expr, {
      named: true,
      gaps: rejected.map(({ value }) => value),
    }),
  'distance-is-not-negative': graphing('before'),
  'split-absolute-equation'(step, canvas, part) {
    const { right } = step.args;
    return literalValue(right)
      ? [eitherSideOnLine(ZERO, [opposite(right), right], right)]
      : graphing('before')(step, canvas, part);
  },
  'split-absolute-inequality': (step, canvas, part) =>
    literalValue(step.args.right)
      ? [distanceZone(step.args.right, step.args.isNear)]
      : graphing('before')(step, canvas, part),
  'exclude-values': graphing('before'),
  'leave-out-excluded': ({ args: { view }, after }) => [lineOver(view.excluded, after)],
  'roots-exist-nowhere': ({ args: { bounds, view } }) => [lineOver(view.landmarks, ...bounds, FALSE)],
  'root-is-not-negative': graphing('before'),
  'undo-root-in-inequality': graphing('before'),
  'power-is-positive': graphing('before'),
  'use-one-base': graphing('after'),
  'equate-exponents': graphing('after'),
  'draw-one-side'({ args: { at, points, view }, before }, canvas) {
    const [graphs, sides] = [new Graphs(canvas, view), sidesOf(before)];
    const dots = points.map(([x, y]) => graphs.dot(x, y, { color: SIDE_COLORS[at] }));
    return [graphs.axesFor(sides), ...graphs.sides(sides.slice(0, at + 1)), ...dots];
  },
  'read-the-crossings': graphing('before', true),

  'pose-inequality': ({ args: { view }, before }, canvas, part) => [testLine(canvas, part, view, before)],
  'solve-one-part': ({ args }, canvas, part) => [testLine(canvas, part, args.view, args.part, args.solved)],
  'join-the-parts': ({ args: { parts, view }, after }) => [lineOver(view.landmarks, ...parts, after)],
  'compare-with-zero': graphing('after'),
  'find-critical-values': graphing('after', true),
  'test-each-stretch'(step, canvas, part) {
    const { critical, trials } = step.args;
    const samples = trials.flatMap(({ values }) => Object.values(values));
    const marks = trials.map((tried, at) =>
      labelled(approximate(sidesOf(tried.worked)[0]) > 0 ? '+' : '−', samples[at] as Expr),
    );
    return [
      ...(graphing('after')(step, canvas, part) ?? []),
      lineOver([...samples, ...critical], ...critical, ...marks),
    ];
  },
  'choose-the-stretches': ({ args: { line, view }, after }, canvas, part) => [
    testLine(canvas, part, view, line, after),
  ],
  'show-solution-set': ({ args: { view }, after }) => [lineOver(view.landmarks, after)],
  'try-a-test-point'({ args: { problem, view }, after }, canvas, part) {
    const start = probeStart(part);
    const only = [testLine(canvas, part, view, problem, after)];
    return { only, set: start === undefined ? undefined : { [canvas.named('probe')]: start } };
  },
  'pick-out-integers': ({ args: { values }, after }) => [lineOver([...endsOf(after), ...values], after, ...values)],
};
