import { call, iff, implies, not, relation, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { joinedBy } from '../../../../spec/statements.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { distinct, hasDecimals, nodesOf } from '../../algebra/trees.js';
import { type Question, type Solved, stuck, Working } from '../../solution.js';
import { isEquation, type Relation, relate, sidesOf, truth } from '../statements.js';
import { asStatement } from '../systems/linear.js';
import { holds, type Trial, trial, type Values, valueQuiz, withValues } from '../truth.js';
import { isCondition } from './solve.js';

/** The zero divisor or negative radicand that leaves the problem without a meaning at these values. */
function whyUndefined(problem: Expr, given: Values): Expr | undefined {
  const radicands = nodesOf(problem, (node) => node.kind === 'call' && node.name === 'sqrt').flatMap(childrenOf);
  return [
    ...divisorsIn(problem).map((divisor) => relation(divisor, '=', ZERO)),
    ...radicands.map((radicand) => relation(radicand, '<', ZERO)),
  ].find((fault) => holds(withValues(fault, given)));
}

/** How the two sides really compare. */
function comparison({ worked }: Trial): Expr {
  if (worked.sides.length > 2) return holds(worked) ? worked : iff(worked, truth(false));
  const [left, right] = sidesOf(worked);
  return (['=', '<', '>'] as const).map((op) => relation(left, op, right)).find(holds) as Expr;
}

/** "Is x = 4 a solution of …?" */
export function answerCheck({ ask: { statement, given, method } }: Question<'check'>): Solved {
  const untaught = stuck('untaught', { maths: [statement] });
  const isPlain = joinedBy('and', statement).every((part) => isEquation(part) || isCondition(part));
  if (!isPlain || symbolsOf(statement).sort().join() !== Object.keys(given).sort().join()) return untaught;
  const candidate = asStatement(given);
  const parts = nodesOf(statement, (node) => node.kind === 'relation') as Relation[];
  const trials = parts.map((part) => trial(part, given, hasDecimals(statement) || hasDecimals(candidate)));
  const [isDefined, fault] = [trials.every((tried) => tried.isDefined), whyUndefined(statement, given)];
  if (symbolsOf(...Object.values(given)).length > 0 || (!isDefined && !fault)) return untaught;
  const working = new Working(statement).add('pose-candidate', { candidate, parts, given });
  for (const [at, tried] of trials.entries()) {
    const verdict = tried.isDefined ? comparison(tried) : undefined;
    const isShown = !verdict || (isEquation(verdict) && tried.claims.length > 0);
    working.add(
      'try-the-candidate',
      { tried, verdict, at: trials.length > 1 ? at : undefined },
      {
        claims: distinct([...tried.claims, ...(isShown ? [] : [verdict])]),
        quiz: verdict && at === 0 ? valueQuiz(tried) : undefined,
      },
    );
  }
  const isSolution = isDefined && holds(withValues(statement, given));
  const failure = fault ?? (isEquation(statement) ? relate(statement.sides, ['!=']) : not(statement));
  // With the candidate first, a statement that is undefined there counts as false.
  const claim = (isYes: boolean): Expr => implies(candidate, isYes ? statement : failure);
  const wrong = [{ claim: claim(!isSolution), slip: 'misjudged-a-candidate' }] as const;
  working.add(
    'judge-the-candidate',
    { isSolution, parts, given },
    { quiz: { kind: 'choice', right: claim(isSolution), wrong } },
  );
  if (method === 'substitution') working.meet('method');
  return working.done(call('decide', claim(true)), { kind: 'boolean', values: [truth(isSolution)] }, [
    claim(isSolution),
  ]);
}
