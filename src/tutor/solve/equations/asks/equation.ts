import { and, call, equation, iff, implies, num, relation, symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { put } from '../../algebra/trees.js';
import { type Solution, Working } from '../../solution.js';
import { isStep } from '../../step.js';
import { rootsOf } from '../roots.js';
import { resultOfSet } from '../solution-set.js';
import { workOut } from '../solve-for.js';
import type { Solving } from '../solving.js';
import { isTruth, oneOf, type Relation } from '../statements.js';
import { asStatement } from '../systems/linear.js';
import { holds, trial, valueQuiz } from '../truth.js';
import { type Asked, finishWithValue, inFormAsked, meetDemands, optionsFor } from './closing.js';

/** Puts each root back into the problem. With none to try, or all numbers, any number will do as an illustration. */
function check(working: Working, problem: Relation, { letter, notation, view, line }: Solving): void {
  const tryOut = (value: Expr) => trial(problem, { [letter]: value }, notation.decimals);
  const trials = rootsOf(line).map(tryOut);
  if (trials.length > 0) {
    const claims = trials.flatMap((tried) => tried.claims);
    working.add('check-roots', { trials, view }, { claims, quiz: valueQuiz(trials[0]) });
    return;
  }
  const tried = [2, 1, 3, 5, 10, -10, 100]
    .map(num)
    .map(tryOut)
    .find(({ worked }) => worked.sides.every(literalValue));
  const args = { problem, isAlways: !isTruth(line, false), tried, view };
  working.add('check-any-number', args, { claims: tried?.claims, quiz: valueQuiz(tried) });
}

/** The smaller root is the one that is less than another, and that is how the kernel is asked for it. */
function finishWithOneRoot(working: Working, ask: Asked, letter: string, roots: readonly Expr[]): Solution | undefined {
  const { root: which = 'smallest' } = ask;
  const [kept, other, third] = which === 'smallest' ? roots : roots.toReversed();
  if (!kept || !other || third) return undefined;
  const op = which === 'smallest' ? '<' : '>';
  const [unknown, rival] = [symbol(letter), symbol(letter === 'r' ? 's' : 'r')];
  const givens = [working.start, put(working.start, letter, rival), relation(unknown, op, rival)];
  working.add('pick-out-a-root', { which, kept, other }, { claims: [relation(kept, op, other)] });
  const result = { kind: 'value', values: inFormAsked(working, ask, [kept]), unknowns: [letter] } as const;
  return working.done(call('find', unknown, ...givens), result, [implies(and(...givens), equation(unknown, kept))]);
}

/** One equation in one letter, under `conditions` such as x > 0. It came from `formula`, if values were given. */
export function answerEquation(
  ask: Asked,
  problem: Relation,
  letter: string,
  conditions: readonly Expr[],
  formula?: Expr,
): Solution | undefined {
  const options = optionsFor(ask, problem);
  const solving = workOut(problem, letter, options);
  if (!solving) return undefined;
  const { kind, view, unknown, line } = solving;
  const found = rootsOf(line);
  const isIdentity = found.length === 0 && !isTruth(line, false);
  if (isIdentity && conditions.length > 0) return undefined;
  const { lead, given, value: wanted } = ask;
  const whole = and(problem, ...conditions);
  const claims = formula && given ? [implies(and(formula, asStatement(given)), problem)] : [];
  const working = new Working(problem)
    .add('pose-equation', { whole, kind, view, formula, given, lead, wanted }, { claims })
    .take(...solving.steps);
  check(working, problem, solving);
  const roots = found.filter((root) => conditions.every((condition) => holds(put(condition, letter, root))));
  const answer = isIdentity ? line : oneOf(letter, roots);
  if (conditions.length > 0) {
    const args = { conditions, kept: roots, isAnyLost: roots.length < found.length };
    working.add('apply-the-condition', args, { claims: [iff(whole, answer)] });
  }
  meetDemands(working, ask, solving.methods, roots);
  const [root, another] = roots;
  if (ask.root)
    return conditions.length === 0 && !wanted && !formula ? finishWithOneRoot(working, ask, letter, roots) : undefined;
  if (wanted)
    return root && !another && conditions.length === 0
      ? finishWithValue(working, wanted, { [letter]: root }, [[problem], answer], options.decimals)
      : undefined;
  const values = inFormAsked(working, ask, roots);
  // An equivalence speaks only of the values at which its left side is defined.
  const goal = isStep(solving.steps[0], 'roots-exist-nowhere') ? iff(answer, whole) : iff(whole, answer);
  const result = isIdentity
    ? resultOfSet(answer, letter)
    : ({ kind: root ? 'roots' : 'none', values, unknowns: [letter] } as const);
  return working.done(call('solve', whole, unknown), result, [goal]);
}
