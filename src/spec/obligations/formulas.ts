import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import { lawStatedBy } from '../../kernel/laws.js';
import { assignmentOf } from '../problem.js';
import { endsOf, joinedBy } from '../statements.js';
import type { Question } from './question.js';

/** The formulas that a lesson calculates with. */
export interface Formulas {
  /** Those on the kernel's list, in its words. */
  readonly laws: readonly string[];
  /** The author's own, which are only assumed. */
  readonly assumed: readonly Expr[];
}

const isFormula = (given: Expr): boolean =>
  given.kind === 'relation' && given.ops.every((op) => op === '=') && symbolsOf(given).length > 1;

const hasLetters = (expr: Expr): boolean => symbolsOf(expr).length > 0;

/** `3 = 2m + b` states a fact of this problem, and does not look like a law. */
const isPlainCondition = (given: Expr): boolean =>
  childrenOf(given).some(literalValue) &&
  !contains(given, (node) => {
    if (node.kind === 'product') return node.factors.filter(hasLetters).length > 1;
    return node.kind === 'constant' || ((node.kind === 'power' || node.kind === 'call') && hasLetters(node));
  });

const hypothesesOf = (claim: Expr): Expr[] =>
  joinedBy('and', claim).flatMap(
    (part) =>
      endsOf(part)
        ?.slice(0, 1)
        .flatMap((from) => joinedBy('and', from)) ?? [],
  );

/** The formulas that claims put numbers into, although the problem has no such quantity. */
function broughtIn(claims: readonly Expr[], posed: readonly string[]): Expr[] {
  return claims.map(hypothesesOf).flatMap((hypotheses) => {
    const assignments = hypotheses.map(assignmentOf);
    if (!assignments.some((each) => each && !hasLetters(each[1]))) return [];
    return hypotheses.filter((given, at) => assignments[at] && !posed.includes(assignments[at][0]) && isFormula(given));
  });
}

export function formulasOf(question: Question | undefined, goal: readonly Expr[], claims: readonly Expr[]): Formulas {
  const posed = question ? symbolsOf(question.written) : [];
  const all = [...(question?.problem.givens.filter(isFormula) ?? []), ...broughtIn([...goal, ...claims], posed)];
  const onShow = goal.slice(0, 1).flatMap(hypothesesOf);
  const [laws, assumed] = [new Set<string>(), [] as Expr[]];
  for (const given of all) {
    const law = lawStatedBy(given);
    const isAmong = (others: readonly Expr[]): boolean => others.some((other) => sameTree(other, given));
    if (law) laws.add(law);
    else if (!isAmong(assumed) && !(isPlainCondition(given) && isAmong(onShow))) assumed.push(given);
  }
  return { laws: [...laws], assumed };
}
