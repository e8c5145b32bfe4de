import { approximate } from '../../expr/numeric.js';
import type { Spot } from '../../kernel/euclid/construction.js';
import { Diagram, sorted } from '../../kernel/euclid/diagram.js';
import { type Fact, measuresIn } from '../../kernel/euclid/facts.js';
import { partsOf } from '../../kernel/euclid/gaps.js';
import type { Order } from '../../kernel/euclid/order.js';
import { isLength, pointsIn } from '../../kernel/euclid/sums.js';

/** What a figure is taken to be without a word: no angle that is spoken of is flat, and parallel lines are two lines. */
function unspoken(given: readonly Fact[], diagram: Diagram): Fact[] {
  const corners = ({ kind, points }: Fact): string[] => {
    if (kind === 'concyclic') return [points.slice(1)];
    return kind === 'parallel' ? [points.slice(0, 3)] : [];
  };
  const angles = (fact: Fact): string[] =>
    fact.kind === 'equation' && measuresIn(fact).length === 1 && [...fact.right.values()].join() === '180'
      ? []
      : measuresIn(fact).map(pointsIn);
  return given
    .flatMap((fact) => [...corners(fact), ...angles(fact)])
    .filter((three) => new Set(three).size === 3 && !diagram.shows({ kind: 'collinear', points: three }))
    .map((three) => ({ kind: 'triangle', points: three }));
}

/** The first corners of a convex polygon make one too, which lets a bad start be seen early. */
const beginnings = ({ kind, points }: Fact): Fact[] =>
  kind === 'polygon' ? [...points.slice(4)].map((_, at) => ({ kind, points: points.slice(0, 4 + at) })) : [];

/** About how large a figure is to be. */
export function sizeOf(parts: readonly Fact[]): number {
  const sizes = parts.flatMap((part) => {
    if (part.kind === 'at') return [part.x, part.y].map((value) => Math.abs(approximate(value)) || 0);
    if (part.kind !== 'equation' || !measuresIn(part).some(isLength)) return [];
    const degree = Math.max(
      ...[...part.left.keys(), ...part.right.keys()].map((term) => term.split(';').filter(isLength).length),
    );
    return [part.left, part.right].map((side) => Math.abs(side.get('')?.toNumber() ?? 0) ** (1 / degree));
  });
  return Math.max(0, ...sizes) || 6;
}

/** The same facts with each line named by its earliest points, so that they bear on a point as soon as they can. */
function byEarliest(parts: readonly Fact[], diagram: Diagram): Fact[] {
  const named = (ends: string): string => diagram.lineThrough(ends).slice(0, 2);
  const inLine = diagram.lines.flatMap((line) =>
    [...line.slice(2)].map((point): Fact => ({ kind: 'collinear', points: named(line.slice(0, 2)) + point })),
  );
  const isHalving = ({ points }: Fact): boolean =>
    parts.some((part) => part.kind === 'midpoint' && sorted(part.points) === sorted(points));
  const others = parts.flatMap((part): Fact[] => {
    const { kind, points } = part;
    if (kind === 'parallel' || kind === 'perpendicular')
      return [{ kind, points: named(points.slice(0, 2)) + named(points.slice(2)) }];
    if (kind === 'sameSide' || kind === 'oppositeSides')
      return [{ kind, points: points.slice(0, 2) + named(points.slice(2)) }];
    return kind === 'collinear' ? [] : [part];
  });
  return [...inLine.filter((fact) => !isHalving(fact)), ...others];
}

/** All that a figure must meet, as equations and order, when its points are placed in this order. */
export function demandsOf(given: readonly Fact[], points: string): Fact[] {
  const inTurn = Object.fromEntries([...points].map((point, at): [string, Spot] => [point, [at, 0]]));
  const lines = new Diagram(given, inTurn).lines.map((line) =>
    [...points].filter((point) => line.includes(point)).join(''),
  );
  const diagram = new Diagram(
    lines.map((line) => ({ kind: 'collinear', points: line })),
    inTurn,
  );
  const parts = byEarliest(given.flatMap(partsOf), diagram);
  const keyOf = ({ kind, points }: Fact, at: number): string =>
    kind === 'equation' || kind === 'at' ? String(at) : kind + (kind === 'triangle' ? sorted(points) : points);
  const all = [...parts, ...parts.flatMap(beginnings), ...unspoken(given, diagram)];
  return [...new Map(all.map((part, at) => [keyOf(part, at), part])).values()];
}

/** That each two lines of a figure that share a point are different lines. */
export function linesApart(parts: readonly Fact[]): Order[] {
  const lines = parts.flatMap(({ kind, points }) => (kind === 'collinear' || kind === 'midpoint' ? points : []));
  const all = new Diagram(
    parts,
    Object.fromEntries([...lines.join('')].map((point, at): [string, Spot] => [point, [at, 0]])),
  ).lines;
  return all.flatMap((line, at) =>
    all
      .slice(0, at)
      .flatMap((other) =>
        [...line].some((point) => other.includes(point))
          ? { kind: 'crossing' as const, points: line.slice(0, 2) + other.slice(0, 2) }
          : [],
      ),
  );
}
