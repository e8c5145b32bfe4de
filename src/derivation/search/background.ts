import { type Conflict, findConflict } from '../../check/witness/conflict.js';
import { type Found, findWitness, holdsAt, usualValue } from '../../check/witness/find.js';
import { prove } from '../../check/witness/prover.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { contains } from '../../expr/walk.js';
import { attempt } from '../../kernel/budget.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { Valuation } from '../../kernel/calculus/valuation.js';
import { allowedBy, presupposedBy, sidesOf } from '../../kernel/comparisons.js';
import { ZERO } from '../../kernel/signs.js';
import { namesIn } from '../obligations/conditions.js';
import { isIdentity } from './implication.js';
import { connectedGroups } from './relevance.js';
import { arbitraryFunctionsIn, withSampleFunctions } from './samples.js';

/** `opaque`: it holds something, such as ∞ or an arbitrary function, that no values can be tried in. */
export type Satisfiability =
  | { readonly kind: 'satisfied' | 'opaque' | 'unknown' }
  | { readonly kind: 'conflict'; readonly conflict: Conflict; readonly relations: readonly Expr[] };

const SATISFIED: Satisfiability = { kind: 'satisfied' };
const ROUNDING = 0.01;
const WORK_PER_TEST = 20_000;

const isEquation = (relation: Expr): boolean => allowedBy(relation) === ZERO;

export function witnessFor(relations: readonly Expr[], options: { small?: boolean; seed?: number } = {}): Found {
  // An identity has no symbol to solve for, and asks only to be defined.
  const sampled = relations
    .map(withSampleFunctions)
    .flatMap((relation) =>
      isEquation(relation) && namesIn(relation).length > 0 && isIdentity(relation) ? presupposedBy(relation) : relation,
    );
  const conditions = sampled.filter((relation) => !isEquation(relation));
  return findWitness({ equations: sampled.filter(isEquation), conditions, ...options });
}

function explained(relations: readonly Expr[], found: Found): Satisfiability {
  if (found instanceof Valuation) return SATISFIED;
  const conflict = findConflict(relations, prove);
  if (conflict) return { kind: 'conflict', conflict, relations };
  return { kind: found === 'opaque' || arbitraryFunctionsIn(relations).length > 0 ? 'opaque' : 'unknown' };
}

export const satisfiability = (relations: readonly Expr[]): Satisfiability =>
  explained(relations, witnessFor(relations));

const isMeasurement = (axiom: Expr): boolean =>
  namesIn(axiom).length === 1 && contains(axiom, (node) => node.kind === 'number' && node.text !== undefined);

/** A formula that rounded values miss by a hair, as 263.1 does √3 × 152. */
function isRounding({ culprit, becomes }: Conflict): boolean {
  if (!culprit || !becomes || namesIn(culprit).length < 2 || !isEquation(becomes)) return false;
  const [left = 0, right = 0] = sidesOf(becomes).map((side) => approximate(side));
  return Math.abs(left - right) < ROUNDING * Math.abs(left);
}

interface Group {
  readonly relations: readonly Expr[];
  readonly state: Satisfiability;
}

/** The axioms and general assumptions of a file, which every condition must be able to hold beside. */
export class Background {
  /** The groups that cannot hold, and the formulas that hold only to within rounding. */
  readonly conflicts: { conflict: Conflict; relations: readonly Expr[] }[] = [];
  readonly rounded: Expr[] = [];
  private readonly groups = new Map<string, Group>();
  private readonly doubtful = new Set<string>();
  private readonly point = new Valuation();
  private readonly holds = new Map<Expr, boolean>();
  private readonly searched = new Map<string, Satisfiability>();

  constructor(relations: readonly Expr[], tick: () => void) {
    for (const group of connectedGroups(relations)) {
      tick();
      this.settle(group);
    }
  }

  private settle(relations: readonly Expr[]): void {
    const found = witnessFor(relations);
    const state = explained(relations, found);
    if (found instanceof Valuation) this.point.include(found);
    else for (const name of relations.flatMap(namesIn)) this.doubtful.add(name);
    if (state.kind !== 'conflict') {
      const group = { relations, state };
      for (const name of relations.flatMap(namesIn)) this.groups.set(name, group);
    } else if (state.conflict.culprit && isRounding(state.conflict) && relations.some(isMeasurement)) {
      this.rounded.push(state.conflict.culprit);
      for (const rest of connectedGroups(relations.filter((axiom) => !isMeasurement(axiom)))) this.settle(rest);
    } else this.conflicts.push(state);
  }

  /** Whether some values are known to satisfy every axiom about these symbols. */
  vouchesFor(exprs: readonly Expr[]): boolean {
    return this.doubtful.size === 0 || !exprs.flatMap(namesIn).some((name) => this.doubtful.has(name));
  }

  /** The axioms and assumptions that are linked to some formulas. */
  around(exprs: readonly Expr[]): Expr[] {
    const groups = new Set(exprs.flatMap(namesIn).flatMap((name) => this.groups.get(name) ?? []));
    return [...groups].flatMap(({ relations }) => relations);
  }

  private holdsAlready(relation: Expr): boolean {
    let holds = this.holds.get(relation);
    if (holds !== undefined) return holds;
    const names = namesIn(relation);
    for (const name of names) if (!this.point.definitionOf(name)) this.point.set(name, usualValue(name));
    holds =
      names.every((name) => (this.groups.get(name)?.state ?? SATISFIED) === SATISFIED) &&
      attempt(WORK_PER_TEST, () => holdsAt(this.point, withSampleFunctions(relation))) === true;
    this.holds.set(relation, holds);
    return holds;
  }

  /** Whether conditions and further equations can hold together with the axioms. */
  admits(relations: readonly Expr[]): Satisfiability {
    if (relations.every((relation) => this.holdsAlready(relation))) return SATISFIED;
    const own = new Set(relations);
    for (const group of connectedGroups([...this.around(relations), ...relations])) {
      if (group.every((relation) => !own.has(relation) || this.holdsAlready(relation))) continue;
      const key = group.map(structureKey).join();
      const state = this.searched.get(key) ?? satisfiability(group);
      this.searched.set(key, state);
      if (state !== SATISFIED) return state;
    }
    return SATISFIED;
  }
}
