import type { Claim } from '../../../check/euclid/ground.js';
import type { Expr } from '../../../expr/tree.js';
import { FORMULAS } from '../../../kernel/euclid/formulas.js';
import { statementOf } from '../../../kernel/euclid/statements.js';
import type { FoundLine } from './finding.js';
import { type Known, knownBy } from './knowledge.js';
import type { Move } from './moves.js';

/** What tracing asks of the search behind it. */
export interface Ways {
  /** An angle chase with all its lines, if it can be written out. */
  chase(known: Known): Known | undefined;
  movesTo(claim: Claim): readonly Move[];
}

/** The lines of a proof, traced back from what it ends in. Each fact is written once, just before it is first needed. */
export class Trace {
  private readonly lines: FoundLine[] = [];
  private readonly numbers = new Map<Claim, number>();

  /** About how many lines a fact would add. */
  readonly priceOf = (known: Known): number => {
    if (this.numbers.has(known.claim)) return 0.2;
    let price = known.weight;
    for (const each of known.rests) price += this.numbers.has(each.claim) ? 0 : each.weight;
    return price;
  };

  construct(statement: Expr, claims: readonly Claim[]): void {
    const number = this.lines.push({ statement, reason: 'construction', from: [] });
    for (const claim of claims) this.numbers.set(claim, number);
  }

  /**
   * The number of the line that states it, or nothing if a chase on the way to it cannot be written out. `wording` is
   * how its user would have it written, which a goal insists on.
   */
  write(way: Known, ways: Ways, wording?: (claim: Claim) => Expr, isGoal = false): number | undefined {
    const { claim } = way;
    if (this.numbers.has(claim)) return this.numbers.get(claim);
    const known = this.shortest(way, ways);
    if (!known) return undefined;
    const from: number[] = [];
    // The long branches come first, so that the short ones are still in view when all are used.
    for (const premise of known.premises.toSorted((a, b) => Number(b.cost > 4) - Number(a.cost > 4))) {
      const number = this.write(premise, ways, known.reason === 'algebra' ? undefined : known.says);
      if (!number) return undefined;
      from.push(number);
    }
    if (!this.numbers.has(claim)) {
      const isOwn =
        known.reason === 'given' ||
        FORMULAS.includes(known.reason) ||
        !wording ||
        (!isGoal && claim.fact.kind !== 'equation');
      const statement = ((isOwn ? (known.says ?? way.says) : undefined) ?? wording)?.(claim) ?? statementOf(claim.fact);
      const line = { statement, reason: known.reason, from: [...new Set(from)].sort((a, b) => a - b) };
      this.numbers.set(claim, this.lines.push(line));
    }
    return this.numbers.get(claim);
  }

  /** The lines that those numbered `ends` rest on, and where each of those is among them. */
  leadingTo(ends: readonly number[]): { lines: FoundLine[]; ends: number[] } {
    const used = new Set([
      ...this.lines.flatMap(({ reason }, at) => (reason === 'construction' ? at + 1 : [])),
      ...ends,
    ]);
    for (const number of used) for (const earlier of this.lines[number - 1]?.from ?? []) used.add(earlier);
    const kept = [...used].sort((a, b) => a - b);
    const lines = kept.map((number) => this.lines[number - 1] as FoundLine);
    return {
      lines: lines.map((line) => ({ ...line, from: line.from.map((number) => kept.indexOf(number) + 1) })),
      ends: ends.map((number) => kept.indexOf(number)),
    };
  }

  private shortest(way: Known, ways: Ways): Known | undefined {
    // What has been written since the search may give it in one line.
    const isReady = ({ premises, weight }: Move): boolean =>
      premises.length > 0 && weight < 2 && premises.every((claim) => this.numbers.has(claim));
    const move = way.premises.length > 0 && this.priceOf(way) > 1.5 ? ways.movesTo(way.claim).find(isReady) : undefined;
    if (move)
      return knownBy({
        ...move,
        claim: way.claim,
        premises: move.premises.map((claim) => knownBy({ claim, reason: 'written', premises: [], weight: 0 })),
      });
    if (way.chasedAfter !== undefined) {
      const known = ways.chase(way);
      return known && this.shortest(known, ways);
    }
    if (!way.rivals?.length) return way;
    const priced = [way, ...way.rivals].flatMap((each) => {
      const premises = each.premises.map((premise) =>
        premise.chasedAfter === undefined ? premise : ways.chase(premise),
      );
      return premises.every((premise) => premise !== undefined)
        ? { each, price: this.priceOf(knownBy({ ...each, premises })) }
        : [];
    });
    return priced.sort((a, b) => a.price - b.price)[0]?.each;
  }
}
