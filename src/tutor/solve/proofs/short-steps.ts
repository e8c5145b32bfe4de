import type { Claim, Ground } from '../../../check/euclid/ground.js';
import { spend } from '../../../kernel/budget.js';
import type { Fact } from '../../../kernel/euclid/facts.js';
import { factsOf } from '../../../kernel/euclid/statements.js';
import { added, type Sum } from '../../../kernel/euclid/sums.js';
import { fractionNear, writtenEquation } from './exact.js';
import { type Known, knownBy } from './knowledge.js';

/** A known equation, and the multiple of it that goes into a sum. */
export interface Share {
  readonly known: Known;
  readonly zero: Sum;
  readonly times: number;
}

/** A pupil can follow a line that puts together this many others. */
const MOST_PREMISES = 4;

const unknownsIn = (zero: Sum): string[] => [...zero.keys()].filter((term) => term !== '');

/** The group of shares that adds up to the plainest equation. */
function plainestGroup(shares: readonly Share[]): { group: Share[]; zero: Sum } | undefined {
  let best: { group: Share[]; zero: Sum; score: number } | undefined;
  const grow = (group: Share[], zero: Sum): void => {
    const left = unknownsIn(zero);
    const score = 1.6 * left.length - group.length;
    if (group.length > 1 && left.length > 0 && left.length <= 4 && !(best && best.score <= score))
      best = { group, zero, score };
    if (group.length === MOST_PREMISES) return;
    for (const share of shares.slice(group[0] ? shares.indexOf(group[0]) + 1 : 0)) {
      const times =
        !group.includes(share) &&
        (!group[0] || left.some((term) => share.zero.has(term))) &&
        fractionNear(share.times, 60);
      spend(times ? 4 : 0.1);
      if (times) grow([...group, share], added(zero, share.zero, times));
    }
  };
  grow([], new Map());
  return best;
}

/** A claim by algebra from some equations, through plain steps on the way if they are many. */
export function inShortSteps(claim: Claim, shares: readonly Share[], ground: Ground): Known {
  const [first] = shares;
  if (first?.known.claim === claim) return first.known;
  const step = shares.length > MOST_PREMISES ? plainestGroup(shares) : undefined;
  const premises = (step?.group ?? shares).map(({ known }) => known);
  if (!step) return knownBy({ claim, reason: 'algebra', premises, weight: 1 });
  const statement = writtenEquation(step.zero);
  const known = knownBy({
    claim: ground.claimOf(factsOf(statement)[0] as Fact),
    reason: 'algebra',
    premises,
    weight: 1,
    says: () => statement,
  });
  return inShortSteps(
    claim,
    [{ known, zero: step.zero, times: 1 }, ...shares.filter((share) => !step.group.includes(share))],
    ground,
  );
}
