import type { Expr } from '../../expr/tree.js';
import { symbolsOf, transform } from '../../expr/walk.js';
import { isOrderKind, type Order, type OrderKind } from './order.js';
import { factorsOf, type Measure, pointsIn, type Sum, withMeasures } from './sums.js';

export type RelationKind =
  | 'collinear'
  | 'concyclic'
  | 'concurrent'
  | 'parallel'
  | 'perpendicular'
  | 'congruent'
  | 'similar'
  /** M, A, B */
  | 'midpoint'
  /** D, A, B, C: the line BD halves the angle ABC. */
  | 'bisects'
  /** P, O, A: on the circle about O through A. */
  | 'onCircle'
  /** P, A, B: on the circle with the diameter AB. */
  | 'onDiameter'
  /** T, A, O: TA touches at A the circle about O. */
  | 'tangent'
  /** G, A, B, C */
  | 'centroid'
  | 'isosceles'
  | 'equilateral'
  | 'parallelogram'
  | 'rectangle'
  | 'rhombus'
  | 'square'
  /** Of five or more sides. */
  | 'regular';

/** `points` has each point that it speaks of. `says` is a statement of just this fact. */
export type Fact = { readonly points: string; readonly says?: Expr } & (
  | { readonly kind: RelationKind | OrderKind }
  | { readonly kind: 'equation'; readonly left: Sum; readonly right: Sum }
  | { readonly kind: 'at'; readonly x: Expr; readonly y: Expr }
);
export type Equation = Extract<Fact, { kind: 'equation' }>;

/** The point that each letter of a theorem stands for. */
export type Binding = Readonly<Record<string, string>>;

export const isOrder = (fact: Fact): fact is Fact & Order => isOrderKind(fact.kind);

const measuresOf = (...sums: Sum[]): Measure[] => [
  ...new Set(sums.flatMap((sum) => [...sum.keys()].flatMap(factorsOf))),
];

export const measuresIn = (fact: Fact): Measure[] =>
  fact.kind === 'equation' ? measuresOf(fact.left, fact.right) : [];

export const equationOf = (left: Sum, right: Sum, says?: Expr): Equation => ({
  kind: 'equation',
  points: measuresOf(left, right).map(pointsIn).join(''),
  left,
  right,
  says,
});

/** The points of some facts, each once, in the order in which they come. */
export const pointsOf = (facts: readonly Fact[]): string =>
  [...new Set(facts.flatMap(({ points }) => [...points]))].join('');

/** The small letters in some facts. */
export const lettersOf = (facts: readonly Fact[]): string[] => [
  ...new Set(
    facts.flatMap((fact) => {
      if (fact.kind === 'at') return symbolsOf(fact.x, fact.y);
      return fact.kind === 'equation' && fact.says ? symbolsOf(fact.says).filter((name) => !/[A-Z]/.test(name)) : [];
    }),
  ),
];

export function renamedPoints(text: string, binding: Binding): string {
  let result = '';
  for (const letter of text) result += binding[letter] ?? letter;
  return result;
}

export const renamedStatement = (statement: Expr, binding: Binding): Expr =>
  transform(statement, (node) =>
    node.kind === 'symbol' ? { ...node, name: renamedPoints(node.name, binding) } : node,
  );

export function renamed(fact: Fact, binding: Binding): Fact {
  const points = renamedPoints(fact.points, binding);
  if (fact.kind === 'at') return { kind: 'at', points, x: fact.x, y: fact.y };
  if (fact.kind !== 'equation') return { kind: fact.kind, points };
  const change = (sum: Sum): Sum => withMeasures(sum, (measure) => renamedPoints(measure, binding));
  return { kind: 'equation', points, left: change(fact.left), right: change(fact.right) };
}

const halves = (points: string): string[] => [points.slice(0, points.length / 2), points.slice(points.length / 2)];

/** The groups of a fact's points within which none may repeat. */
export function groupsOf(fact: Fact): string[] {
  const { points } = fact;
  switch (fact.kind) {
    case 'equation':
      return measuresIn(fact).map(pointsIn);
    case 'concurrent':
      return points.match(/../g) ?? [];
    case 'parallel':
    case 'perpendicular':
    case 'crossing':
    case 'shorter':
    case 'smaller':
    case 'congruent':
    case 'similar':
      return halves(points);
    default:
      return [points];
  }
}

export const isWellFormed = (fact: Fact): boolean =>
  groupsOf(fact).every((group) => new Set(group).size === group.length);
