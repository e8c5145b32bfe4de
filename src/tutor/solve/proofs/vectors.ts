import { type Spot, turnAt } from '../../../kernel/euclid/construction.js';
import type { Diagram } from '../../../kernel/euclid/diagram.js';
import type { Fact } from '../../../kernel/euclid/facts.js';
import { gaugeOf, type Sketch } from '../../../kernel/euclid/gaps.js';
import { factorsOf, isAngle, isLength, isLetter, type Sum } from '../../../kernel/euclid/sums.js';
import type { Vector } from './cheapest.js';

/**
 * The kinds of linear reasoning. `angles` is in the directions of lines, so that angle sums and parallels come free;
 * `sums` adds lengths and their products; `ratios` multiplies them; `mixed` has the slopes of any equations, and so
 * only suggests what might follow.
 */
export const SYSTEMS = ['angles', 'sums', 'ratios', 'mixed'] as const;
export type System = (typeof SYSTEMS)[number];
export type Vectors = Partial<Record<System, readonly Vector[]>>;

function vectorOf(entries: readonly (readonly [string, number])[]): Vector {
  const vector = new Map<string, number>();
  for (const [unknown, times] of entries) {
    const total = (vector.get(unknown) ?? 0) + times;
    if (Math.abs(total) < 1e-12) vector.delete(unknown);
    else vector.set(unknown, total);
  }
  return vector;
}

interface Term {
  readonly times: number;
  readonly factors: readonly string[];
}

const isSurd = (factor: string): boolean => /^#sqrt\(\d+\)$/.test(factor);

/** With surds worked into the multiples. Other fixed amounts stay unknowns, as the kernel knows little about their sums. */
const termsOf = (zero: Sum, sketch: Sketch): Term[] =>
  [...zero].map(([term, times]) => ({
    times: factorsOf(term)
      .filter(isSurd)
      .reduce((all, factor) => all * gaugeOf(factor)(sketch), times.toNumber()),
    factors: factorsOf(term).filter((factor) => !isSurd(factor)),
  }));

/** A sum as it stands, with each angle, length or product an unknown. */
export const plainVector = (zero: Sum, sketch: Sketch): Vector =>
  vectorOf(
    termsOf(zero, sketch).flatMap(({ times, factors }) =>
      factors.length > 0 ? [[factors.join(';'), times] as const] : [],
    ),
  );

export function slopesOf(zero: Sum, sketch: Sketch): Vector {
  const entries = termsOf(zero, sketch).flatMap(({ times, factors }) => {
    const values = factors.map((factor) => gaugeOf(factor)(sketch));
    return factors.map(
      (factor, at) =>
        [factor, values.reduce((all, value, other) => (other === at ? all : all * value), times)] as const,
    );
  });
  const largest = Math.max(...entries.map(([, slope]) => Math.abs(slope)));
  return vectorOf(entries.map(([factor, slope]) => [factor, slope / largest]));
}

export function vectorsOf(fact: Fact, diagram: Diagram, sketch: Sketch): Vectors {
  const between = (first: string, second: string, times = 1): [string, number][] => [
    [diagram.lineThrough(first), -times],
    [diagram.lineThrough(second), times],
  ];
  const [a = '', b = '', c = '', d = ''] = fact.points;
  if (fact.kind === 'parallel' || fact.kind === 'perpendicular') return { angles: [vectorOf(between(a + b, c + d))] };
  if (fact.kind === 'collinear')
    return { angles: [between(a + b, a + c), between(b + a, b + c), between(c + a, c + b)].map(vectorOf) };
  const equation = fact.kind === 'equation' ? fact : diagram.equationsOf(fact)[0];
  if (!equation) return {};

  const zero = diagram.sumOf(equation);
  const terms = termsOf(zero, sketch);
  const factors = terms.flatMap((term) => term.factors);
  const found: { [Each in System]?: Vector[] } = {};
  if (
    terms.every((term) => term.factors.length <= 1) &&
    factors.every((factor) => isAngle(factor) || isLetter(factor) || factor[0] === '#')
  ) {
    const entries = terms.flatMap(({ times, factors: [factor] }): [string, number][] => {
      if (!factor || !isAngle(factor)) return factor ? [[factor, times]] : [];
      const turn = turnAt(...([...factor.slice(1)].map((point) => sketch.spots[point]) as [Spot, Spot, Spot]));
      return between(factor.slice(1, 3), factor.slice(2), turn < 0 ? -times : times);
    });
    found.angles = [vectorOf(entries)];
  }
  if (factors.some(isAngle)) return found;
  found.sums = [plainVector(zero, sketch)];
  if (terms.length === 2 && factors.every(isLength))
    found.ratios = [
      vectorOf(terms.flatMap(({ times, factors }) => factors.map((factor) => [factor, Math.sign(times)] as const))),
    ];
  return found;
}
