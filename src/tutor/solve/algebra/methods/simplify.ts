import { call, relation, ZERO } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { type Solved, stuck, Working } from '../../solution.js';
import { divisorsIn, zerosOf } from '../excluded.js';
import type { MoveId, Rules, Subject } from '../ids.js';
import { move, Quizzes, stepOf } from '../move.js';
import { powerOfPower } from '../rewriting/exponents.js';
import { RULES } from '../rewriting/index.js';
import { rootAsPower } from '../rewriting/radicals.js';
import { MOST_STEPS, rewrite } from '../rewriting/rewrite.js';
import { dividesByLetters, type Setting, settingFor } from '../rewriting/setting.js';
import { radicandOf } from '../signs.js';
import {
  baseAndExponent,
  factorsOf,
  hasOutside,
  hasRoot,
  isClosed,
  isFraction,
  isSum,
  rootOf,
  tidy,
} from '../trees.js';
import { type Asked, Letters } from './conditions.js';
import { inForm, isFinished } from './forms.js';
import { isEvenRootOfNegative, outOfScope } from './scope.js';
import { spotCheck, trialValues } from './spot-check.js';

const MOST_ZERO_LINES = 3;

const DISTRIBUTING: readonly MoveId[] = [
  'distribute-term',
  'subtract-bracket',
  'multiply-brackets',
  'divide-each-term',
];
/** The steps by which a solution shows that it used a method. */
const SIGNS_OF: Partial<Record<Method, readonly MoveId[]>> = {
  'two-squares': ['multiply-conjugates'],
  'perfect-square': ['square-binomial'],
  'binomial-theorem': ['binomial-power'],
  vertical: ['multiply-in-columns'],
  regrouping: ['collect-like-terms', 'multiply-coefficients', 'add-exponents'],
  'exponent-laws': [
    ...(['zero-exponent', 'first-power', 'negative-exponent', 'add-exponents', 'divide-monomials'] as const),
    ...(['power-of-product', 'power-of-power', 'power-of-number', 'power-as-root', 'root-as-power'] as const),
    ...(['split-root', 'merge-roots', 'extract-root', 'undo-root', 'multiply-roots'] as const),
  ],
  'common-denominator': ['raise-to-common-denominator', 'clear-small-fractions'],
  factoring: ['factor-top-and-bottom', 'factor-denominators', 'set-common-term-apart', 'write-as-product'],
  'prime-factors': ['find-perfect-power'],
  distributing: DISTRIBUTING,
  'area-model': DISTRIBUTING,
};

export const hasUsed = ({ steps }: Working, rules: readonly MoveId[] = []): boolean =>
  steps.some(({ rule }) => rules.includes(rule as MoveId));

function subjectOf(expr: Expr): Subject {
  if (hasRoot(expr)) return 'roots';
  if (!hasOutside(expr, isSum)) return 'powers';
  return hasOutside(expr, isFraction) || dividesByLetters(expr) ? 'fractions' : 'terms';
}

/** ∛(5y) or a power of it, which is wanted as (5y)^(1/3): no factor under the root has an exponent or a root of its own. */
function isBareRoot(expr: Expr): boolean {
  const root = rootOf(baseAndExponent(expr)[0]);
  const [inside] = baseAndExponent(root?.radicand ?? expr);
  const sides = (inside.kind === 'quotient' ? childrenOf(inside) : [inside]).map(factorsOf);
  const [negative, factors] = [sides.some((side) => side.negative), sides.flatMap((side) => side.factors)];
  const isPlain = (factor: Expr): boolean =>
    factor.kind === 'symbol' || (factor.kind === 'number' && !factor.value.root(root?.index));
  return root !== undefined && !negative && factors.length > 1 && !isClosed(expr) && factors.every(isPlain);
}

/** One part of an exercise may be a root that is no real number. Declining it would lose the other parts. */
export function notReal(expr: Expr): Solved | undefined {
  const radicand = isEvenRootOfNegative(expr) && radicandOf(expr);
  if (!radicand) return undefined;
  const claim = relation(radicand, '<', ZERO);
  return new Working(expr)
    .add('pose-simplifying', { order: 'simplify', subject: 'roots', given: [], excluded: [] })
    .add('root-is-not-real', { radicand }, { claims: [claim] })
    .meet('form', 'method', 'variables')
    .done(call('simplify', expr), { kind: 'none', values: [] }, [claim]);
}

/** Simplifies, expands or rationalises. */
export function simplify(
  expr: Expr,
  ask: Asked,
  order: Rules['pose-simplifying']['order'],
  overrides: Partial<Setting> = {},
): Solved {
  const refusal = outOfScope(expr);
  if (refusal) return refusal;
  const letters = new Letters(expr, ask);
  if (!trialValues([expr], letters.conditions)) return stuck('no-value', { maths: expr });
  const setting = { ...settingFor(expr, ask, letters.conditions, order === 'expand'), ...overrides };
  const isRenamed = ask.form === 'rational-exponents' && isBareRoot(expr);
  const steps = rewrite(
    expr,
    isRenamed ? [rootAsPower, powerOfPower] : RULES,
    setting,
    new Quizzes(order === 'expand' ? 1 : 2),
  );
  if (!steps) return stuck('past-limit', { what: 'steps', most: MOST_STEPS });
  if (setting.atoms.gaveUp) return stuck('too-large-to-factor', { maths: expr });
  const simplest = tidy(steps.at(-1)?.after ?? expr);
  if (!isRenamed && !isFinished(simplest, setting)) return stuck('untaught', { maths: [expr] });

  const touches = inForm(ask.form, simplest, setting);
  const result = touches?.[0]?.to ?? simplest;
  const excluded = letters.excludedFrom(expr, result);
  const divisors = excluded.length > 0 ? divisorsIn(expr) : [];
  const takeFinding = divisors.some((divisor) => contains(divisor, isSum));
  const subject = overrides.combine === false ? 'division' : subjectOf(expr);
  const working = letters
    .begin(expr)
    .add('pose-simplifying', { order, subject, given: letters.given, excluded: takeFinding ? [] : excluded });
  // A conjugate can be 0 where the problem itself has a value.
  if (hasRoot(expr) && contains(expr, isSum)) working.assume(...letters.excludedFrom(result));
  if (takeFinding) {
    const hasConjugate = divisors.some((divisor) => isSum(divisor) && hasRoot(divisor));
    const claims = divisors.flatMap((divisor) => zerosOf(divisor) ?? []).slice(0, MOST_ZERO_LINES);
    working.add('note-excluded-values', { excluded, hasConjugate }, { claims });
  }
  working.take(...steps);
  for (const touch of touches ?? []) working.take(stepOf(touch, working.line));
  const isUnchanged = steps.length === 0 && !touches?.length;
  if (isUnchanged) working.add('already-simplest', { subject: subjectOf(result) }, { after: result });
  else if (print(working.line) !== print(result))
    working.take(stepOf(move('drop-bracket', {}, { to: result }), working.line));
  if (touches) working.meet('form');
  const isFoil = steps.some((step) => step.rule === 'multiply-brackets' && step.args.isFoil);
  if (isFoil || (ask.method && hasUsed(working, SIGNS_OF[ask.method]))) working.meet('method');
  return spotCheck(working, isUnchanged ? 'unchanged' : 'answer', letters.conditions).done(
    call(order === 'expand' ? 'expand' : 'simplify', expr),
    { kind: isClosed(expr) ? 'value' : 'expression', values: [result] },
  );
}
