import { equation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import { Algebra } from '../../kernel/algebra/atoms.js';
import { factorise } from '../../kernel/algebra/factoring.js';
import { normalise } from '../../kernel/algebra/normal-form.js';
import { attempt } from '../../kernel/budget.js';
import { exactValue } from '../../kernel/exact.js';
import {
  isDecision,
  joined,
  optionsOf,
  type Reply,
  solutionsOf,
  soughtBy,
  statementOf,
} from '../obligations/answer.js';
import type { Problem } from '../problem.js';
import type { Prover } from '../prover.js';
import { isStatement, linksOf, mentions } from '../statements.js';

const isPolynomial = (expr: Expr): boolean =>
  symbolsOf(expr).length > 0 &&
  !contains(expr, (node) => {
    if (node.kind === 'power') return !(node.exponent.kind === 'number' && node.exponent.value.isInteger);
    return node.kind === 'call' || (node.kind === 'quotient' && !literalValue(node.bottom));
  });

const isBracket = (expr: Expr): boolean => expr.kind === 'sum' && symbolsOf(expr).length > 0;
const multipliesBracket = (node: Expr): boolean =>
  (node.kind === 'product' || node.kind === 'power') && childrenOf(node).some(isBracket);

function hasFactors(polynomial: Expr): boolean {
  const count = (): number => {
    const { factors } = factorise(normalise(new Algebra(), polynomial).top);
    return factors.reduce((all, { power }) => all + power, 0);
  };
  const found = attempt(50_000, count);
  return typeof found === 'number' && found > 1;
}

/** Why a value that equals the problem is still no answer to it, where that is plain. */
function unfinished({ verb, body }: Problem, value: Expr): string | undefined {
  if (verb === 'expand' && isPolynomial(value) && contains(value, multipliesBracket))
    return 'It still has brackets to multiply out.';
  if (verb === 'factor' && value.kind === 'sum' && isPolynomial(value) && hasFactors(value))
    return 'It is a sum, and has factors.';
  const isLeftToAdd =
    value.kind === 'sum' && !literalValue(value) && !literalValue(body) && sameTree(value, body) && exactValue(value);
  return isLeftToAdd ? 'It only repeats the problem.' : undefined;
}

/** Whether each comparison has an unknown alone on one side, so that the answer is not just the problem again. */
function isSolved(statement: Expr, unknowns: readonly string[]): boolean {
  if (statement.kind === 'logic') return statement.args.every((arg) => isSolved(arg, unknowns));
  if (statement.kind !== 'relation') return isStatement(statement);
  const isAlone = (side: Expr | undefined, other: Expr | undefined): boolean =>
    side?.kind === 'symbol' && unknowns.includes(side.name) && other !== undefined && !mentions(other, [side.name]);
  return linksOf(statement)
    .map(childrenOf)
    .every(([left, right]) => isAlone(left, right) || isAlone(right, left));
}

function unsolved({ unknowns, rounding }: Problem, reply: Reply, prover: Prover): string | undefined {
  const statement = statementOf(reply);
  const isLine = statement && reply.kind === 'line' && symbolsOf(statement).length > 1;
  if (statement)
    return isLine || isSolved(statement, unknowns) ? undefined : 'The answer is not solved for the unknown.';
  const solutions = (!rounding && solutionsOf(reply, unknowns)) || [];
  const isSame = (a: Expr, b: Expr): boolean =>
    sameTree(a, b) || (approximate(equation(a, b)) === 1 && prover.proves(equation(a, b)));
  const isRepeat = (solution: Expr[], at: number): boolean =>
    solutions.slice(0, at).some((earlier) => earlier.every((value, index) => isSame(value, solution[index] as Expr)));
  return solutions.some(isRepeat) ? 'A solution is listed twice.' : undefined;
}

/** Why values that may be right are still no answer to the problem. */
export function whyNoAnswer(problem: Problem, reply: Reply, prover: Prover): string | undefined {
  const { form, body, rounding } = problem;
  if (isDecision(problem, reply) || reply.values.length === 0) return undefined;
  if (form === 'solve') return unsolved(problem, reply, prover);
  if (form === 'find') {
    const isRestated = (option: Expr): boolean =>
      mentions(option, soughtBy(problem)) || (sameTree(option, body) && symbolsOf(body).length > 0);
    return optionsOf(reply, problem).some(isRestated)
      ? 'It does not fit the problem: it repeats what is asked.'
      : undefined;
  }
  const value = rounding ? undefined : joined(reply, body);
  const stranger = value && symbolsOf(value).find((name) => !mentions(body, [name]));
  return (value && unfinished(problem, value)) ?? (stranger && `The problem has no ${stranger} in it.`);
}
