import { and, implies } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../expr/walk.js';
import type { ClaimReport, LessonReport } from './checked.js';
import { isForegone, isTautology } from './hollow.js';
import type { Ledger } from './ledger.js';
import type { Question } from './question.js';
import { isTrivial, joinedBy, lineKey, linesOf } from './statements.js';

export interface Argument {
  readonly goal: readonly Expr[];
  readonly claims: readonly Expr[];
  readonly assume: readonly Expr[];
  readonly question: Question | undefined;
  readonly hasAnswer: boolean;
}

const ROLE_ORDER = ['goal', 'answer', 'step', 'task', 'figure', 'text'];
const MOST_REASONS = 12;

const sidesOf = (claim: Expr): Expr[] =>
  linesOf(claim).flatMap((line) => (line.kind === 'relation' ? line.sides : line));

/** Whether a claim is a step from something that was not found ever to hold, and so could lead anywhere. */
function isVacuous(claim: Expr, ledger: Ledger): boolean {
  const { scene, prover } = ledger;
  if (claim.kind !== 'logic') return false;
  const [from, to] = claim.args as [Expr, Expr];
  if ((claim.op !== 'implies' && claim.op !== 'iff') || to.kind === 'constant') return false;
  if (claim.op === 'implies' && to.kind === 'logic' && to.op === 'implies')
    return isVacuous(implies(and(from, to.args[0] as Expr), to.args[1] as Expr), ledger);
  const isPossible = (side: Expr): boolean => {
    const { result } = scene.value('', side);
    return result.kind === 'maths' && prover.exampleOf(result.expr) !== undefined;
  };
  return !isPossible(from) && !(claim.op === 'iff' && isPossible(to));
}

/** A true but irrelevant goal must not earn the badge. A checked answer ties a lesson to its problem by itself. */
export function goalReasons({ goal, claims, assume, question, hasAnswer }: Argument, ledger: Ledger): string[] {
  const { scene } = ledger;
  if (goal.length === 0) return ['The lesson has no goal.'];
  if (hasAnswer) return [];
  const assumed = new Set(assume.flatMap(linesOf).map(lineKey));
  const real = goal
    .flatMap((claim) => joinedBy('and', claim))
    .filter(
      (claim) => !(isTrivial(claim) || isTautology(claim) || isForegone(claim, ledger) || assumed.has(lineKey(claim))),
    );
  if (real.length === 0) return ['The goal says nothing: it only repeats itself or an assumption.'];
  if (real.some((claim) => isVacuous(claim, ledger)))
    return ['No values were found for which the hypothesis of the goal holds.'];
  const parts = real
    .flatMap((claim) => [...linesOf(claim), ...sidesOf(claim)])
    .filter((part) => childrenOf(part).length > 0);
  if (question && !contains(question.written, (node) => parts.some((part) => sameTree(part, node)))) {
    return ['The lesson has a problem, but neither an answer nor a goal that speaks of it.'];
  }
  if (scene.known.size === 0 && claims.length === 0) return [];
  const letters = new Set([...scene.known, ...symbolsOf(...claims)]);
  if (letters.size === 0 || symbolsOf(...real).some((name) => letters.has(name.split('.')[0] ?? name))) return [];
  const sides = claims.flatMap(sidesOf);
  const isReached = real.flatMap(sidesOf).some((side) => sides.some((other) => sameTree(side, other)));
  return isReached || (claims.length === 0 && scene.prover.ranges.size === 0)
    ? []
    : ['The goal has nothing in common with the scene or with the claims of the steps.'];
}

function describe({ claim, status, step, path, explanation }: ClaimReport): string {
  const place = step === undefined ? path : `Step ${step}`;
  return `${place}: "${claim}" is ${status === 'refuted' ? 'false' : 'not proved'}. ${explanation ?? ''}`.trim();
}

export function reportOf(ledger: Ledger, others: readonly string[]): LessonReport {
  const rank = ({ role, step = 0 }: ClaimReport): number => step * ROLE_ORDER.length + ROLE_ORDER.indexOf(role);
  const claims = ledger.entries.toSorted((a, b) => rank(a) - rank(b));
  const wrong = claims.filter(({ status }) => status === 'refuted');
  const open = claims.filter(({ status }) => status === 'unproved');
  const reasons = [...wrong.map(describe), ...others, ...open.map(describe)];
  const more = reasons.splice(MOST_REASONS).length;
  if (more > 0) reasons.push(`And ${more} more.`);
  const status = wrong.length > 0 ? 'refuted' : reasons.length > 0 ? 'unproved' : 'proved';
  return { status, claims, reasons, granted: [...ledger.granted] };
}
