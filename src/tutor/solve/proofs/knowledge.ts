import type { Claim, Ground } from '../../../check/euclid/ground.js';
import type { Expr } from '../../../expr/tree.js';
import { spend } from '../../../kernel/budget.js';
import { type Column, cheapest } from './cheapest.js';
import { Span } from './span.js';
import { SYSTEMS, type System, slopesOf, type Vectors, vectorsOf } from './vectors.js';

/** A claim with a way to prove it. */
export interface Known {
  readonly claim: Claim;
  readonly reason: string;
  readonly premises: readonly Known[];
  /** How it is written, and how its premises are if they have no wording of their own. */
  readonly says?: (claim: Claim) => Expr;
  /** For an angle that was chased: how many facts were known by then. Its premises are only a first choice. */
  readonly chasedAfter?: number;
  /** Other ways to the same claim, which may prove shorter once their chases are written out. */
  readonly rivals?: readonly Known[];
  readonly weight: number;
  /** All that it rests on, and about how many lines that takes. */
  readonly rests: ReadonlySet<Known>;
  readonly cost: number;
}

export type Source = Column & { readonly known: Known };

export function costOf(premises: readonly Known[]): { rests: Set<Known>; cost: number } {
  const rests = new Set(premises);
  for (const premise of premises) for (const each of premise.rests) rests.add(each);
  spend(1 + rests.size / 8);
  let cost = 0;
  for (const { weight } of rests) cost += weight;
  return { rests, cost };
}

export function knownBy(way: Omit<Known, 'rests' | 'cost'>): Known {
  const { rests, cost } = costOf(way.premises);
  return { ...way, rests, cost: cost + way.weight };
}

/** What is known about a figure so far, and what follows from that by linear algebra. */
export class Knowledge {
  readonly facts: Known[] = [];
  readonly kinds = new Set<string>();
  private readonly best = new Map<Claim, Known>();
  private readonly vectors = new Map<Claim, Vectors>();
  private readonly spans = Object.fromEntries(SYSTEMS.map((system) => [system, new Span<Source>()])) as Record<
    System,
    Span<Source>
  >;
  private readonly derived = new Map<Claim, Known | undefined>();
  private mixed = 0;

  constructor(readonly ground: Ground) {}

  stated = (claim: Claim): Known | undefined => this.best.get(claim);

  learn(known: Known): void {
    const earlier = this.best.get(known.claim);
    if (earlier && earlier.cost <= known.cost) return;
    this.best.set(known.claim, known);
    this.facts.push(known);
    this.kinds.add(known.claim.fact.kind);
    for (const [system, vectors] of Object.entries(this.vectorsOf(known.claim)))
      for (const vector of vectors) {
        const span = this.spans[system as System];
        // Going by way of a ratio that was only carried over adds a line and explains nothing.
        if (known.reason !== 'algebra' || vector.size < 2 || !span.has(vector))
          span.add({ vector, cost: known.cost, known });
      }
  }

  /** The systems in which a claim follows. */
  systemsWith(claim: Claim): System[] {
    const vectors = this.vectorsOf(claim);
    spend(0.5);
    return SYSTEMS.filter((system) => vectors[system]?.some((vector) => this.spans[system].has(vector)));
  }

  has = (claim: Claim): boolean =>
    this.best.has(claim) || !!this.derived.get(claim) || this.systemsWith(claim).length > 0;

  /** The cheapest way found to a claim that it has. With `afresh`, what has been learnt since the first asking counts too. */
  wayTo(claim: Claim, afresh = false): Known | undefined {
    if (claim.key.startsWith('same') && !this.best.has(claim))
      this.learn(knownBy({ claim, reason: 'common', premises: [], weight: 1 }));
    const stated = this.best.get(claim);
    if (stated && !afresh && (stated.cost < 3 || !this.vectorsOf(claim).angles)) return stated;
    if (afresh || !this.derived.get(claim)) {
      const ways = this.systemsWith(claim).flatMap((system) => this.byAlgebra(claim, system) ?? []);
      this.derived.set(claim, ways.sort((a, b) => a.cost - b.cost)[0]);
    }
    const derived = this.derived.get(claim);
    return stated && !(derived && derived.cost < stated.cost) ? stated : derived;
  }

  /** The few facts from which a claim might follow when sums, products and squares are mixed. */
  mightGive(claim: Claim): Known[] | undefined {
    const { diagram, sketch } = this.ground;
    const slopes = ({ fact }: Claim) => diagram.equationsOf(fact).map((each) => slopesOf(diagram.sumOf(each), sketch));
    for (const known of this.facts.slice(this.mixed)) {
      if (!this.vectorsOf(known.claim).sums) continue;
      for (const vector of slopes(known.claim))
        this.spans.mixed.add({ vector, cost: known.cost + (known.claim.key.includes(';') ? 12 : 2), known });
    }
    this.mixed = this.facts.length;
    spend(10);
    const [target] = this.vectorsOf(claim).sums ? slopes(claim) : [];
    const sources = target && this.spans.mixed.has(target) ? cheapest(target, this.spans.mixed.columns) : undefined;
    return sources && [...sources.keys()].map(({ known }) => known);
  }

  private byAlgebra(claim: Claim, system: System): Known | undefined {
    const span = this.spans[system];
    const target = this.vectorsOf(claim)[system]?.find((vector) => span.has(vector));
    const sources = target && cheapest(target, span.columns);
    if (!sources) return undefined;
    const premises = [...new Set([...sources.keys()].map(({ known }) => known))];
    if (system !== 'angles') return knownBy({ claim, reason: 'algebra', premises, weight: 1 });
    // The angle sums and parallels that come free here each take a line in the proof: about one for two angles that do not cancel.
    const angles = [claim, ...premises.map((each) => each.claim)].flatMap(({ key }) => key.match(/<.../g) ?? []);
    const loose = angles.filter((angle) => angles.indexOf(angle) === angles.lastIndexOf(angle)).length;
    const count = (kind: string): number => premises.filter((each) => each.claim.key.startsWith(kind)).length;
    const sums = Math.max(count('parallel'), (loose - count('perpendicular')) / 2, (premises.length - 2) / 2);
    const weight = premises.length === 0 || (premises.length === 1 && count('parallel') === 1) ? 1 : 1 + sums;
    return knownBy({ claim, reason: 'algebra', premises, weight, chasedAfter: this.facts.length });
  }

  private vectorsOf(claim: Claim): Vectors {
    let vectors = this.vectors.get(claim);
    if (vectors) return vectors;
    spend(14);
    vectors = vectorsOf(claim.fact, this.ground.diagram, this.ground.sketch);
    this.vectors.set(claim, vectors);
    return vectors;
  }
}
