import type { Claim } from '../../../check/euclid/ground.js';
import type { Expr } from '../../../expr/tree.js';
import { statementOf } from '../../../kernel/euclid/statements.js';
import type { FoundLine } from './finding.js';
import type { Known } from './knowledge.js';

/** The lines of a proof, traced back from what it ends in. Each fact is written once, just before it is first needed. */
export class Trace {
  readonly lines: FoundLine[] = [];
  private readonly numbers = new Map<Claim, number>();

  /** About how many lines a fact would add. */
  readonly priceOf = (known: Known): number => {
    if (this.numbers.has(known.claim)) return 0.2;
    let price = known.weight;
    for (const each of known.rests) price += this.numbers.has(each.claim) ? 0 : each.weight;
    return price;
  };

  /** Adds a line that states several things at once, as a construction does. */
  open(statement: Expr, reason: string, claims: readonly Claim[]): void {
    const number = this.lines.push({ statement, reason, from: [] });
    for (const claim of claims) this.numbers.set(claim, number);
  }

  /** The number of the line that states it, or nothing if a chase on the way to it cannot be written out. */
  write(
    way: Known,
    chase: (known: Known) => Known | undefined,
    wording?: (claim: Claim) => Expr,
    isGoal = false,
  ): number | undefined {
    const { claim } = way;
    const known = this.numbers.has(claim) || way.chasedAfter === undefined ? way : chase(way);
    if (!known || (known.chasedAfter !== undefined && known !== way))
      return known && this.write({ ...known, says: known.says ?? way.says }, chase, wording, isGoal);
    const from: number[] = [];
    // The long branches come first, so that the short ones are still in view when all are used.
    const isTheorem = known.reason !== 'algebra';
    const premises = known.premises.toSorted((a, b) => Number(b.cost > 4) - Number(a.cost > 4));
    for (const premise of this.numbers.has(claim) ? [] : premises) {
      const number = this.write(premise, chase, isTheorem ? known.says : undefined);
      if (!number) return undefined;
      from.push(number);
    }
    if (!this.numbers.has(claim)) {
      const says = (isGoal && wording) || known.says || way.says || wording;
      const statement = says?.(claim) ?? statementOf(claim.fact);
      this.numbers.set(
        claim,
        this.lines.push({ statement, reason: known.reason, from: [...new Set(from)].sort((a, b) => a - b) }),
      );
    }
    return this.numbers.get(claim);
  }
}
