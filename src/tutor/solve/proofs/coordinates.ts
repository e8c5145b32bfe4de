import type { Claim, Ground } from '../../../check/euclid/ground.js';
import { equation, num, power, symbol, tuple } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Fact } from '../../../kernel/euclid/facts.js';
import { gaugeOf } from '../../../kernel/euclid/gaps.js';
import { factsOf, statementOf } from '../../../kernel/euclid/statements.js';
import { added, multiplied, type Sum, sidesOf, subtracted } from '../../../kernel/euclid/sums.js';
import { exactNear, writtenSum } from './exact.js';
import type { Move } from './moves.js';

interface Located {
  readonly claim: Claim;
  readonly place: readonly Sum[];
}

const HALF = Rational.of(1, 2);

/** What the formulas of coordinate geometry say of the points that have coordinates, and of their midpoints. */
export function movesByCoordinates(ground: Ground, given: readonly Fact[], goal: readonly Fact[]): Move[] {
  const moves: Move[] = [];
  const located = new Map<string, Located>();
  const add = (reason: string, statement: Expr, points: string, ...others: Claim[]): Claim => {
    const conclusions = factsOf(statement).map((fact) => ground.claimOf(fact));
    const premises = [...[...new Set(points)].map((point) => (located.get(point) as Located).claim), ...others];
    moves.push({ reason, premises, conclusions, weight: 0.9, says: () => statement });
    return conclusions[0] as Claim;
  };
  for (const fact of given) {
    if (fact.kind !== 'at') continue;
    const sides = [fact.x, fact.y].map((value) => sidesOf(value, num(1)));
    if (sides.every(([, bottom]) => bottom.size === 1 && bottom.get('')?.isOne))
      located.set(fact.points, { claim: ground.claimOf(fact), place: sides.map(([top]) => top) });
  }
  if (located.size === 0) return [];
  const areLocated = (points: string): boolean => [...points].every((point) => located.has(point));
  const axes = (points: string, join: (a: Sum, b: Sum) => Sum): Sum[] =>
    [0, 1].map((axis) => join(...([...points].map((point) => located.get(point)?.place[axis]) as [Sum, Sum])));

  for (const fact of [...given, ...given]) {
    const [middle, ends] = [fact.points.slice(0, 1), fact.points.slice(1)];
    if (fact.kind !== 'midpoint' || located.has(middle) || !areLocated(ends)) continue;
    const place = axes(ends, (a, b) => added(new Map(), added(a, b), HALF));
    const asked = goal.find(({ kind, points }) => kind === 'at' && points === middle)?.says;
    const statement = asked ?? equation(symbol(middle), tuple(...place.map(writtenSum)));
    located.set(middle, { claim: add('midpoint-formula', statement, ends, ground.claimOf(fact)), place });
  }
  const points = [...located.keys()];
  for (const ends of points.flatMap((a, at) => points.slice(at + 1).map((b) => a + b))) {
    const square = axes(ends, (a, b) => multiplied(subtracted(a, b), subtracted(a, b))).reduce((a, b) => added(a, b));
    const length = [...square.keys()].join() === '' && exactNear(gaugeOf(ends)(ground.sketch));
    add(
      'distance-formula',
      length ? equation(symbol(ends), length) : equation(power(symbol(ends), num(2)), writtenSum(square)),
      ends,
    );
  }
  for (const kind of ['parallel', 'perpendicular', 'collinear', 'midpoint'] as const) {
    const isPlain = (run: string): boolean =>
      run.length === 3 ||
      ((run[0] as string) < (run[1] as string) &&
        (run[2] as string) < (run[3] as string) &&
        run.slice(0, 2) < run.slice(2));
    for (const run of ground.matcher.table(kind).filter((each) => isPlain(each) && areLocated(each)))
      add(kind === 'midpoint' ? 'midpoint-formula' : 'slopes', statementOf({ kind, points: run }), run);
  }
  return moves;
}
