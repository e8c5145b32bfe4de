import { PlainAlgebra } from '../../check/inference/algebra.js';
import type { Expr } from '../../expr/tree.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { renamedKey, structureKey } from '../../kernel/calculus/structure.js';
import type { Equation } from '../model.js';
import { type Conditions, namesIn } from '../obligations/conditions.js';
import { type Line, writtenKey } from '../obligations/lines.js';
import { equivalence } from './implication.js';

/** What an equation hands on to all that is derived from it. */
export interface Inheritance {
  /** The conditions that are listed. */
  readonly conditions: Conditions;
  /** What is so because the equations before it are defined. */
  readonly presupposed: Conditions;
  /** Equations that are no consequence of the axioms as they stand: a law's instances, and derivatives. */
  readonly hypotheses: readonly Expr[];
  /** The line of a failed step among those before it. */
  readonly restsOn?: number;
}

/** An axiom, or the result of a step. */
export interface Fact extends Inheritance {
  readonly written: Equation;
  readonly meaning: Expr;
  readonly established: Line;
  readonly line: number;
  /** None for an axiom or an instance of a law. */
  readonly parents: readonly Fact[];
}

export interface Match {
  readonly fact: Fact;
  /** What the rearranged form needs in addition. */
  readonly conditions: Conditions;
}

export interface Side {
  readonly fact: Fact;
  readonly side: Expr;
  readonly opposite: Expr;
}

const MOST_CANDIDATES = 8;
const WORK = 60_000;

const symbolsKey = (equation: Expr): string => namesIn(equation).toSorted().join();
const shapeKey = (expr: Expr): string => renamedKey(expr, () => '');

/** Equal for equations whose numerators, over a common denominator, are constant multiples of each other. */
export function relationKey(equation: Expr): string | undefined {
  const algebra = new PlainAlgebra();
  const key = attempt(WORK, () => algebra.multipleKey(algebra.gap(equation).top));
  return key instanceof GiveUp ? undefined : key;
}

const burden = ({ restsOn, conditions, hypotheses }: Fact): number =>
  (restsOn === undefined ? 0 : 1e9) + conditions.length + hypotheses.length;

/** Finds entries by a key that is worked out only once somebody asks. */
class LazyIndex<Entry> {
  private readonly byKey = new Map<string | undefined, Entry[]>();
  private indexed = 0;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly keyOf: (entry: Entry) => string | undefined,
  ) {}

  get(key: string | undefined): readonly Entry[] {
    for (const entry of this.entries.slice(this.indexed)) {
      const own = this.keyOf(entry);
      this.byKey.get(own)?.push(entry) ?? this.byKey.set(own, [entry]);
    }
    this.indexed = this.entries.length;
    return (key !== undefined && this.byKey.get(key)) || [];
  }
}

/** The earliest and the latest few, those that rely on least first. */
function likeliest(facts: readonly Fact[]): Fact[] {
  const few = new Set([...facts.slice(0, MOST_CANDIDATES), ...facts.slice(-MOST_CANDIDATES)]);
  return [...few].sort((a, b) => burden(a) - burden(b));
}

export function matchWith(fact: Fact, meaning: Expr): Match | undefined {
  if (writtenKey(fact.meaning) === writtenKey(meaning)) return { fact, conditions: [] };
  const isMultiple = relationKey(meaning) === (relationKey(fact.meaning) ?? null);
  if (!isMultiple && symbolsKey(fact.meaning) !== symbolsKey(meaning)) return undefined;
  const conditions = equivalence(fact.meaning, meaning, [...fact.conditions, ...fact.presupposed], isMultiple);
  return conditions && { fact, conditions };
}

/** Every axiom and every result so far. */
export class Known {
  readonly facts: Fact[] = [];
  private readonly sides: Side[] = [];
  private readonly indexes = [writtenKey, relationKey, symbolsKey].map(
    (keyOf) => [keyOf, new LazyIndex(this.facts, (fact) => keyOf(fact.meaning))] as const,
  );
  private readonly sidesByStructure = new LazyIndex(this.sides, ({ side }) => structureKey(side));
  private readonly sidesByShape = new LazyIndex(this.sides, ({ side }) => shapeKey(side));

  add(fact: Fact): void {
    const { left, right, bare } = fact.written;
    this.facts.push(fact);
    if (!bare) this.sides.push({ fact, side: left, opposite: right }, { fact, side: right, opposite: left });
  }

  match(meaning: Expr): Match | undefined {
    let failed: Match | undefined;
    for (const [keyOf, index] of this.indexes) {
      for (const fact of likeliest(index.get(keyOf(meaning)))) {
        const match = matchWith(fact, meaning);
        if (match && fact.restsOn === undefined) return match;
        failed ??= match;
      }
    }
    return failed;
  }

  /** A known equation in the same symbols, to show beside one that matches nothing. */
  nearest(meaning: Expr): Fact | undefined {
    return this.indexes[2]?.[1].get(symbolsKey(meaning)).at(-1);
  }

  sidesEqualTo(expr: Expr): readonly Side[] {
    return this.sidesByStructure.get(structureKey(expr));
  }

  /** The sides that may be `expr` with its symbols renamed. */
  sidesShapedLike(expr: Expr): readonly Side[] {
    return this.sidesByShape.get(shapeKey(expr));
  }
}
