import { equation } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../expr/walk.js';
import { FEATURES } from '../../problem/coordinates.js';
import type { AskOf } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { put } from '../algebra/trees.js';
import { isEquation, isInequality } from '../equations/statements.js';
import { type Question, type Solved, type Solvers, stuck } from '../solution.js';
import { solveLine } from './line-equation.js';
import { compareLines, drawLine, lineFeatures } from './line-graph.js';
import { heightIn, lineOf, X, Y } from './lines.js';
import { parabola } from './parabola.js';
import { solvePoints } from './points.js';
import { drawRegions } from './regions.js';
import { drawFunction, solveTable } from './tables.js';

function graph(ask: AskOf<'graph'>): Solved {
  const { statements } = ask;
  const features = FEATURES.filter((feature) => ask.features?.includes(feature));
  const [statement, lines] = [statements[0], statements.flatMap((each) => lineOf(each) ?? [])];
  const untaught = stuck('untaught', { maths: statements });
  if (statements.length > 1)
    return features.length === 0 && lines.length === statements.length && statements.every(isInequality)
      ? drawRegions(ask, statements, lines)
      : untaught;
  if (statement?.kind !== 'relation') return untaught;
  if (lines[0] && features.length === 0) return drawLine(ask, statement, lines[0]);
  if (lines[0]) return isEquation(statement) ? lineFeatures(ask, statement, lines[0], features) : untaught;
  const height = heightIn(statement);
  const polynomial = height && toPolynomial(height);
  if (!height || ask.of) return untaught;
  if (polynomial?.degree() === 2) return parabola(ask, height, polynomial, features);
  return /^(?:vertex)?$/.test(features.join()) ? drawFunction(ask, height, features.length > 0) : untaught;
}

/** `h = 20t - 5t²` in the letters of the axes, where the answer is only numbers. */
function solveGraph({ ask }: Question<'graph'>): Solved {
  const [statement, more] = ask.statements;
  const [name, rule] = statement && !more && isEquation(statement) ? childrenOf(statement) : [];
  const [across, another] = rule ? symbolsOf(rule) : [];
  const isRenamed =
    name?.kind === 'symbol' &&
    across &&
    !another &&
    across !== name.name &&
    `${name.name}${across}` !== 'yx' &&
    name.name !== 'x';
  if (!isRenamed || !ask.features?.length) return graph(ask);
  const read = equation(Y, put(rule as Expr, across, X));
  const solved = graph({ ...ask, statements: [read] });
  return solved.kind === 'done' ? { ...solved, conventions: [{ id: 'letters-of-the-axes', read }] } : solved;
}

export const solvers = {
  points: solvePoints,
  line: solveLine,
  graph: solveGraph,
  table: solveTable,
  'compare-lines': compareLines,
} satisfies Partial<Solvers>;
