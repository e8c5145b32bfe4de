import { decideObligation, type Verdict, WORK_PER_CLAIM } from '../check/decide.js';
import { workMeter } from '../kernel/budget.js';
import type { Obligation } from '../kernel/obligation.js';
import type { Proof } from '../kernel/proof.js';
import type { Search } from './obligations/premises.js';

/** For all of a lesson's statements together, in the kernel's units: this, and a little more for each. */
const WORK_PER_LESSON = WORK_PER_CLAIM;
const WORK_PER_QUESTION = 2_000;
/** For the attempts that may fail without harm: each, and all together. */
const [BRIEF_WORK, ALL_BRIEF_WORK] = [100_000, 200_000];

const USED_UP: Verdict = { status: 'unproved', why: 'The claims before it used up the work allowed.' };

/** Looks for the proofs of one lesson, each once, within the work that a lesson is allowed. */
export class Searcher {
  readonly proofs: Proof[] = [];
  private readonly verdicts = new Map<Obligation, Verdict>();
  private readonly spent = workMeter();
  private briefly = 0;

  /** The work that is left. */
  get left(): number {
    return WORK_PER_LESSON + WORK_PER_QUESTION * this.verdicts.size + this.briefly - this.spent();
  }

  verdictOn(obligation: Obligation): Verdict {
    let verdict = this.verdicts.get(obligation);
    if (verdict) return verdict;
    verdict = this.left > 0 ? decideObligation(obligation, this.left) : USED_UP;
    this.verdicts.set(obligation, verdict);
    if (verdict.status === 'proved') this.proofs.push(verdict.proof);
    return verdict;
  }

  readonly search: Search = (obligation) => {
    const verdict = this.verdictOn(obligation);
    return verdict.status === 'proved' ? verdict.proof : undefined;
  };

  readonly searchBriefly: Search = (obligation) => {
    const since = workMeter();
    const verdict = decideObligation(obligation, Math.min(BRIEF_WORK, ALL_BRIEF_WORK - this.briefly));
    this.briefly += since();
    return verdict.status === 'proved' ? verdict.proof : undefined;
  };
}
