import { call, equation, iff, num, relation, symbol, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { lowestTerms } from '../../algebra/fraction.js';
import { isNegativeExponent, monomialOf } from '../../algebra/monomial.js';
import { distinct, isClosed, mentions, put } from '../../algebra/trees.js';
import { type Solution, Working } from '../../solution.js';
import { isolate } from '../isolate.js';
import { nonZero } from '../rules/balancing.js';
import { factoredForm } from '../rules/denominators.js';
import { casesOf, isEquation, type Relation, sidesOf } from '../statements.js';
import { holds, trial, withValues, worked } from '../truth.js';
import { type Asked, meetDemands, optionsFor } from './closing.js';

const SAMPLES = [
  [12, 3, 2, 4, 6, 5],
  [6, 2, 3, 5, 4, 1],
  [2, 6, 4, 3, 1, 5],
  [5, 3, 4, 2, 1, 6],
  [3, 5, 4, 2, 1, 6],
  [8, 2, 1, 4, 3, 5],
  [50, 10, 5, 2, 4, 1],
];

/** Conditions under which the result does not make one of the formula's own denominators 0. */
function keepDefined(problem: Relation, letter: string, result: Expr): Expr[] {
  const factorsAbove = (expr: Expr) => monomialOf(expr).powers.filter(({ exponent }) => !isNegativeExponent(exponent));
  return divisorsIn(problem)
    .flatMap(factorsAbove)
    .flatMap((factor) => {
      if (!mentions(factor.base, letter)) return nonZero([factor]);
      const top = lowestTerms(put(factor.base, letter, result))?.top;
      const inside = result.kind === 'call' ? (childrenOf(result)[0] as Expr) : result;
      return nonZero(factorsAbove(top ? factoredForm(top) : inside));
    });
}

/** Puts the result back, with small numbers where some give a rational result. */
function check(working: Working, letter: string, result: Expr, conditions: readonly Expr[], decimals: boolean): void {
  const [problem, unknown] = [working.start as Relation, symbol(letter)];
  const others = symbolsOf(problem).filter((name) => name !== letter);
  const examples = (others.length > 0 ? SAMPLES : []).flatMap((sample) => {
    const values = Object.fromEntries(others.map((name, at) => [name, num(sample[at] ?? at + 1)]));
    const equals = withValues(result, values);
    const answer = worked(equals, decimals);
    const tried = literalValue(answer) && trial(problem, { ...values, [letter]: answer }, decimals);
    const fits = tried?.holds && tried.worked.sides.every(literalValue);
    return fits && conditions.every((each) => holds(withValues(each, tried.values))) ? { equals, answer, tried } : [];
  });
  const example =
    examples.find(({ answer }) => answer.kind === 'number' && literalValue(answer)?.isInteger) ?? examples[0];
  if (!example) {
    working.add('check-formula', { unknown, result }, { claims: [put(problem, letter, result)] });
    return;
  }
  const { equals, answer, tried } = example;
  const claims = distinct([...(sameTree(equals, answer) ? [] : [equation(equals, answer)]), ...tried.claims]);
  working.add('check-formula', { unknown, result, tried }, { claims, quiz: { kind: 'blank', answer, equals } });
}

/** Makes one letter the subject of a formula. `given` are conditions such as `r > 0`. */
export function answerFormula(
  ask: Asked,
  problem: Relation,
  letter: string,
  given: readonly Expr[],
): Solution | undefined {
  const unknown = symbol(letter);
  const signs = given.filter((condition) => mentions(condition, letter));
  const isSign = (condition: Expr): boolean =>
    (['>', '>='] as const).some((op) => sameTree(condition, relation(unknown, op, ZERO)));
  const op = ask.variables && ({ positive: '>', nonnegative: '>=', nonzero: '!=' } as const)[ask.variables];
  const isPositive = signs.length > 0 || op?.startsWith('>');
  const { decimals } = optionsFor(ask, problem);
  const found = signs.every(isSign) ? isolate(problem, letter, { decimals, isPositive }) : undefined;
  const cases = found ? casesOf(found.line) : [];
  if (!found || !cases.every((item) => isEquation(item) && mentions(item, letter))) return undefined;
  const values = cases.map((item) => sidesOf(item)[1]);
  const result = values.at(-1) as Expr;
  const assumed = op ? symbolsOf(problem).map((name) => relation(symbol(name), op, ZERO)) : [];
  const conditions = distinct([...given, ...found.conditions, ...keepDefined(problem, letter, result), ...assumed]);
  const working = new Working(problem).add('pose-formula', { unknown }).take(...found.steps);
  check(working.assume(...conditions).meet('variables'), letter, result, conditions, decimals);
  meetDemands(working, ask, ['balancing'], values.filter(isClosed));
  return working.done(call('solve', problem, unknown), { kind: 'roots', values, unknowns: [letter] }, [
    iff(problem, found.line),
  ]);
}
