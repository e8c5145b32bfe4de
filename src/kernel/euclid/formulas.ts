import { and, call, difference, equation, num, power, product, sum, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { exprOf } from './algebra.js';
import { type Fact, measuresIn } from './facts.js';
import { amountIn } from './gaps.js';
import { isLength, isLetter, type Measure, subtracted } from './sums.js';

type Pair = readonly [x: Expr, y: Expr];
const TWO = num(2);

export const FORMULAS: readonly string[] = ['distance-formula', 'midpoint-formula', 'slopes'];

/** What must be an identity for a fact to follow by one of the `FORMULAS` from the coordinates that are known. */
export function identityFor(fact: Fact, formula: string, known: readonly Fact[]): Expr | undefined {
  const places = new Map<string, Pair>();
  for (const each of known) if (each.kind === 'at') places.set(each.points, [each.x, each.y]);
  const isHalved = formula === 'midpoint-formula' && fact.kind === 'at';
  const halved = isHalved && known.find(({ kind, points }) => kind === 'midpoint' && points.includes(fact.points));
  if (halved && fact.kind === 'at') places.set(fact.points, [fact.x, fact.y]);
  const { kind, points } = halved || fact;
  if (![...points].every((point) => places.has(point))) return undefined;

  const vector = (from = '', to = ''): Pair =>
    [0, 1].map((axis) => difference(places.get(to)?.[axis] as Expr, places.get(from)?.[axis] as Expr)) as [Expr, Expr];
  if (formula === 'distance-formula') {
    if (fact.kind !== 'equation' || measuresIn(fact).some((measure) => measure.includes('<'))) return undefined;
    const of = (measure: Measure): Expr => {
      if (!isLength(measure)) return isLetter(measure) ? symbol(measure) : amountIn(measure);
      return call('sqrt', sum(...vector(measure[0], measure[1]).map((part) => power(part, TWO))));
    };
    return equation(exprOf(subtracted(fact.left, fact.right), of), ZERO);
  }
  const [a, b, c, d] = points;
  const [[x, y], [u, v]] = [vector(a, b), d ? vector(c, d) : vector(c, a)];
  if (formula === 'midpoint-formula') return kind === 'midpoint' ? and(equation(x, u), equation(y, v)) : undefined;
  if (kind === 'perpendicular') return equation(sum(product(x, u), product(y, v)), ZERO);
  return kind === 'parallel' || kind === 'collinear' ? equation(product(x, v), product(y, u)) : undefined;
}
