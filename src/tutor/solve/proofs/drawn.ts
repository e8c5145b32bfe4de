import type { Diagram } from '../../../kernel/euclid/diagram.js';
import { type Fact, groupsOf, isOrder, measuresIn } from '../../../kernel/euclid/facts.js';
import { pointsIn } from '../../../kernel/euclid/sums.js';

const sidesOf = (corners: string): string[] => [...corners].map((_, at) => (corners + corners).slice(at, at + 2));
const armsOf = (angle: string): string[] => [angle.slice(0, 2), angle.slice(1)].filter((ends) => ends.length === 2);

/** The lines that some facts speak of, and so that their figure shows. */
export function linesDrawn(facts: readonly Fact[], diagram: Diagram): Set<string> {
  const segments = facts.flatMap((fact): string[] => {
    const { kind, points } = fact;
    if (kind === 'equation') return measuresIn(fact).map(pointsIn).flatMap(armsOf);
    if (kind === 'bisects') return [...armsOf(points.slice(1)), `${points[0]}${points[2]}`];
    if (kind === 'tangent' || kind === 'collinear' || kind === 'midpoint') return armsOf(points);
    if (/^(onCircle|onDiameter|concyclic|centroid|at)$/.test(kind)) return [];
    return isOrder(fact) && kind !== 'triangle' && kind !== 'polygon' ? [] : groupsOf(fact).flatMap(sidesOf);
  });
  return new Set(segments.map((ends) => diagram.lineThrough(ends)));
}
