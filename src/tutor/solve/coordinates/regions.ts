import { and, call, FALSE, iff } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import { sameTree } from '../../../expr/walk.js';
import type { AskOf } from '../../problem.js';
import type { Relation } from '../equations/statements.js';
import { to } from '../numbers/numerals.js';
import { type Solved, stuck } from '../solution.js';
import { interceptOf, isSamePlace, type Line, type Place, solvedForm, stepAlong } from './lines.js';
import { Plotting } from './plotting.js';

const ROLES = ['found', 'other', 'third'] as const;
const REACH = 12;
const placeAt = (x: number, y: number): Place => ({ x: Rational.of(x), y: Rational.of(y) });

/** The grid point nearest the origin that is well inside every region. */
function placeInside(statements: readonly Relation[]): Place | undefined {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  const holdsAt = (x: number, y: number): boolean =>
    statements.every((statement) => approximate(statement, new Map(Object.entries({ x, y }))) === 1);
  const found = steps
    .flatMap((x) => steps.map((y) => [x, y] as const))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .find(([x, y]) => [-0.4, 0.4].every((across) => holdsAt(x + across, y - 0.4) && holdsAt(x + across, y + 0.4)));
  return found && placeAt(...found);
}

/** Two regions with parallel edges, each shaded away from the other. */
function areApart(statements: readonly Relation[], lines: readonly Line[]): boolean {
  const [first, second, more] = lines;
  const covers = (at: number, { through }: Line): boolean =>
    approximate(
      statements[at] as Relation,
      new Map(Object.entries({ x: through.x.toNumber(), y: through.y.toNumber() })),
    ) === 1;
  const areParallel =
    first && second && !more && `${first.slope}` === `${second.slope}` && !isSamePlace(first.through, second.through);
  return Boolean(areParallel) && !covers(0, second as Line) && !covers(1, first as Line);
}

/** Graphs a system of linear inequalities. */
export function drawRegions(ask: AskOf<'graph'>, statements: readonly Relation[], lines: readonly Line[]): Solved {
  if (statements.length > ROLES.length) return stuck('past-limit', { what: 'items', most: ROLES.length });
  const inside = placeInside(statements);
  if (!inside && !areApart(statements, lines)) return stuck('regions-do-not-overlap', {});
  const plane = new Plotting(ask, [
    ...lines.flatMap((line) => [line.through, stepAlong(line)]),
    ...(inside ? [inside] : []),
    placeAt(-3, -3),
    placeAt(3, 3),
  ]);
  if (ask.method === 'graphing') plane.meet('method');
  plane.step('pose-regions', { statements });
  const solved = statements.map((statement, place) => {
    const line = lines[place] as Line;
    const form = solvedForm(statement, line, plane.write);
    const [[op = ''], right] = [form.ops, iff(statement, form)];
    const wrong = [
      { claim: iff(statement, { ...form, sides: form.sides.toReversed() }), slip: 'misplaced-point' as const },
    ];
    const edge = { slope: line.slope && plane.write(line.slope), intercept: plane.write(interceptOf(line)) };
    plane.line = statement;
    plane.place({ graph: form, role: ROLES[place] });
    plane.step(
      'shade-region',
      { place, ...edge, isMore: op.startsWith('>'), isStrict: op.length === 1, right },
      { ...to(form), ...(place === 0 && { quiz: { kind: 'choice', right, wrong } }) },
    );
    return form;
  });
  if (!inside) {
    const never = iff(and(...statements), FALSE);
    return plane
      .step('no-overlap', {}, { claims: [never] })
      .done(call('solve', and(...statements)), { kind: 'none', values: [] }, [never]);
  }
  const [tests, written, result] = [
    statements.map((statement) => plane.fits(statement, inside)),
    and(...statements),
    and(...solved),
  ];
  return plane
    .step('check-overlap', { point: plane.point(inside) }, { claims: tests }, plane.dot(inside, 'found'))
    .done(call('solve', written), { kind: 'line', values: solved }, [
      sameTree(written, result) ? and(...tests) : iff(written, result),
    ]);
}
