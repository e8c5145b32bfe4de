import type { Expr } from '../../../../expr/tree.js';
import { circleOf } from '../../../solve/functions/circle.js';
import type { Construction } from '../../meaning.js';
import { number } from '../../numbers.js';
import { say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { type Corner, corners, place } from '../drawing/points.js';
import { rule } from '../functions/index.js';
import { steadyChanges } from './steady.js';

const plotting = wholeRequest<{ corners: readonly Corner[] }>(
  /^(?:plot|locate|mark|graph)$/,
  () => [
    keyWords({ plot: '(plot|locate|mark | graph the (point~ | ordered pair~))' }),
    corners.map((all) => ({ corners: all })),
    idle('point~ coordinate~ cartesian plane grid axes ordered pair~ each'),
  ],
  (row) => {
    const points = row.all('corners').flat();
    return row.has('plot') && points.length > 0 && { kind: 'plot-points', points: points.map(({ at }) => at) };
  },
);

const parabolas = wholeRequest<{ roots: readonly Expr[]; vertex: Expr; through: Expr }>(
  /^(?:parabola|quadratic)$/,
  () => [
    keyWords({ write: '(equation|function | a quadratic)' }),
    say`(roots|zeros|zeroes|solutions | x intercepts) [at|of|are] [x =] ${number} and|, [x =] ${number}`.as(
      (near, far) => ({
        roots: [near, far],
      }),
    ),
    say`(vertex | turning point) [at|of|is] ${place}`.as((vertex) => ({ vertex })),
    say`(through|contains|containing | and [a|the] point) ${place}`.as((through) => ({ through })),
    idle('parabola quadratic graph passes passing goes having'),
  ],
  (row, input) => {
    const [[roots], [vertex], [through, another]] = [row.all('roots'), row.all('vertex'), row.all('through')];
    const isFixed =
      row.all('roots').length + row.all('vertex').length === 1 && !another && (!vertex || !!through || input.has('a'));
    const isOfGraph = !!through || input.has('parabola', 'function', 'graph', 'intercepts');
    const isSetToZero = (roots && input.has('equation') && !isOfGraph) || undefined;
    return isFixed && row.has('write') && { kind: 'parabola-equation', roots, vertex, through, isSetToZero };
  },
);

const circleSides = wholeRequest<{ point: Expr; statement: Expr }>(
  /^(?:inside|outside)$/,
  () => [
    place.map((point) => ({ point })),
    rule.map((statement) => (circleOf(statement) ? { statement } : undefined)),
    idle('inside outside or circle lie~ does whether if equation tell'),
  ],
  (row) => {
    const [[point, another], [statement, more]] = [row.all('point'), row.all('statement')];
    return point && statement && !another && !more && { kind: 'place-by-circle', point, statement };
  },
);

export const constructions = (): Construction[] => [plotting, parabolas, circleSides, steadyChanges];
