import { and, implies } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../../expr/walk.js';
import type { Ledger } from '../ledger.js';
import type { Part, Written } from '../obligations/part.js';
import { isTrivial, joinedBy, lineKey, linesOf } from '../statements.js';
import { isForegone, isTautology } from './hollow.js';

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

/** That √2 is irrational is shown by claims in p, q and 2, none of which has √2 in it. */
function isAboutNumbersIn(claims: readonly Expr[], goal: Expr): boolean {
  const isMissing = (node: Expr): boolean =>
    node.kind === 'number' && !claims.some((claim) => contains(claim, (other) => sameTree(node, other)));
  return contains(goal, (node) => node.kind === 'call' && /rational$/.test(node.name)) && !contains(goal, isMissing);
}

/** A true but irrelevant goal must not earn the badge. A checked answer ties a lesson to its problem by itself. */
export function goalReasons(part: Part, ledger: Ledger): string[] {
  const { scene, question } = ledger;
  const exprsOf = (written: readonly Written[]): Expr[] => written.map(({ expr }) => expr);
  const [goal, claims, assume] = [exprsOf(part.goal), exprsOf(part.steps.flat()), exprsOf(part.assume)];
  if (goal.length === 0) return ['The lesson has no goal.'];
  if (part.spec.answer) return [];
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
  if (
    letters.size === 0 ||
    symbolsOf(...real).some((name) => scene.fixes(name) || letters.has(name.split('.')[0] ?? name))
  )
    return [];
  const sides = claims.flatMap(sidesOf);
  const isReached =
    real.flatMap(sidesOf).some((side) => sides.some((other) => sameTree(side, other))) ||
    real.some((claim) => isAboutNumbersIn(claims, claim));
  return isReached || (claims.length === 0 && scene.premises.ranges.size === 0)
    ? []
    : ['The goal has nothing in common with the scene or with the claims of the steps.'];
}
