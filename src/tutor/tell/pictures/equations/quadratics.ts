import { call, list, neg, quoted, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { combined, joined, monomialOf, PLAIN, writeMonomial } from '../../../solve/algebra/monomial.js';
import { put, termsOf } from '../../../solve/algebra/trees.js';
import type { PolynomialRules } from '../../../solve/equations/ids.js';
import { ascending, rootsOf } from '../../../solve/equations/roots.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import { worked } from '../../../solve/equations/truth.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { CAPTIONS } from '../../english/equations/phrases.js';
import { Graphs } from './graphs.js';
import { isStory } from './moves.js';
import { eitherSideOnLine } from './number-lines.js';
import { labelFor, valueNear } from './sketch.js';

const FACTOR_COLORS = ['orange', 'purple', 'red', 'yellow'] as const;

/** The area model of a product, with its cells worked out. */
function rectangleOf(down: Expr, across: Expr): Expr[] {
  const cell = (...factors: Expr[]): Expr => writeMonomial(combined(joined(factors.map(monomialOf))), PLAIN);
  const cells = termsOf(down).map((row) => list(termsOf(across).map((column) => cell(row, column))));
  return [call('areaModel', list(termsOf(down)), list(termsOf(across)), list(cells))];
}

const squareAt =
  (stage: string) =>
  ({ args: { unknown, b } }: { args: PolynomialRules['add-the-corner'] }): Expr[] => [
    call('completedSquare', unknown, b, quoted(stage)),
  ];

/** The parabola with its axis, and either its vertex or the way from the axis to each root. */
function withAxis(
  canvas: Canvas,
  { parabola, centre, view }: PolynomialRules['find-discriminant'],
  roots: readonly Expr[],
): string[] {
  const graphs = new Graphs(canvas, view);
  const arrow = (end: Expr): string =>
    graphs.add(call('arrow', call('point', centre, ZERO), call('point', end, ZERO)), {
      color: 'purple',
      stroke: 'thick',
    });
  const height = worked(put(sidesOf(parabola)[0], view.letter, centre));
  return [
    ...graphs.of(parabola, { named: roots.length > 1 }),
    graphs.upright(centre, { color: 'purple' }),
    ...(roots.length > 1
      ? roots.map(arrow)
      : [graphs.dot(centre, height, { color: 'purple', label: CAPTIONS.vertex })]),
  ];
}

export const quadraticPictures: Pictures = {
  'factor-left-side': ({ args }) => rectangleOf(...args.rectangle),
  'zero-product'({ args: { side, factors, view } }, canvas, part) {
    if (isStory(part)) return undefined;
    const [graphs, { letter, landmarks }] = [new Graphs(canvas, view), view];
    const isZero = (at: Expr): boolean =>
      factors.some((factor) => Math.abs(valueNear(factor, letter, approximate(at))) < 1e-9);
    return [
      graphs.axesFor([side]),
      graphs.curve(side, letter, { color: 'blue', key: 'side0', label: CAPTIONS.product }),
      ...factors.slice(0, FACTOR_COLORS.length).map((factor, at) =>
        graphs.curve(factor, letter, {
          color: FACTOR_COLORS[at],
          stroke: 'dashed',
          label: labelFor(factor, CAPTIONS.factor),
        }),
      ),
      ...ascending(landmarks)
        .filter(isZero)
        .map((at, index) => graphs.dot(at, ZERO, { color: 'green', key: `meeting${index}` })),
    ];
  },
  'simplify-surd': ({ args: { root, index, cancels } }) =>
    index % 2 === 0 && cancels === undefined ? [eitherSideOnLine(ZERO, [neg(root), root], root)] : undefined,
  'write-both-solutions': ({ args: { spread }, after }) =>
    spread && [eitherSideOnLine(spread.centre, rootsOf(after), spread.distance)],
  'see-square-as-area': squareAt('start'),
  'move-half-strip': squareAt('split'),
  'add-the-corner': squareAt('complete'),
  'write-side-as-square': ({ args: { side, isBuilt } }) => (isBuilt ? undefined : rectangleOf(side, side)),
  'find-discriminant': ({ args }, canvas) => withAxis(canvas, args, []),
  'finish-quadratic-formula': ({ args, after }, canvas) => withAxis(canvas, args, rootsOf(after)),
};
