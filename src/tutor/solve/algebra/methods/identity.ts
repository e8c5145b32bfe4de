import { decide } from '../../../../check/decide.js';
import { call, equation, FALSE, not, num, relation, sum, TRUE } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, sameTree, substitute } from '../../../../expr/walk.js';
import { exactValue } from '../../../../kernel/exact.js';
import type { AskOf } from '../../../problem.js';
import { type Solved, stuck, type Working } from '../../solution.js';
import type { Step } from '../../step.js';
import { toFraction } from '../fraction.js';
import { blank, Quizzes } from '../move.js';
import { fractionParts } from '../rewriting/fractions.js';
import { IDENTITY_RULES } from '../rewriting/index.js';
import { rewrite } from '../rewriting/rewrite.js';
import { type Setting, settingFor } from '../rewriting/setting.js';
import { isSineOrCosine } from '../rewriting/trigonometry.js';
import { isClosed, isOne, tidy, times } from '../trees.js';
import { Letters } from './conditions.js';
import { showBySquares } from './never-negative.js';
import { spotCheck } from './spot-check.js';

/** The steps that simplify one side, as far as the first that reaches `target`. */
function simplifySide(side: Expr, target: Expr, setting: Setting, quizzes: Quizzes): { steps: Step[]; result: Expr } {
  const all = rewrite(side, IDENTITY_RULES, setting, quizzes) ?? [];
  const reached = all.findIndex(({ after }) => sameTree(after, tidy(target)));
  const steps = reached < 0 ? all : all.slice(0, reached + 1);
  return { steps, result: steps.at(-1)?.after ?? tidy(side) };
}

/** Why two sides that were simplified to different forms are equal all the same. */
function compareSides(working: Working, left: Expr, right: Expr, { atoms }: Setting): void {
  const [a, b] = [toFraction(left, atoms), toFraction(right, atoms)];
  const [first, second] = [fractionParts(left), fractionParts(right)];
  const hasBar = [first, second].some(({ bottom }) => !isOne(bottom));
  const isCrossed =
    hasBar && first.negative === second.negative && !isClosed(left) && !(b && a?.bottom.equals(b.bottom));
  const isRearranged = b && a?.top.mul(b.bottom).equals(b.top.mul(a.bottom));
  const by = isRearranged ? 'terms' : contains(sum(left, right), isSineOrCosine) ? 'angles' : 'functions';
  const crossed = isCrossed ? [equation(times(first.top, second.bottom), times(second.top, first.bottom))] : [];
  working.add(
    'compare-simplified-sides',
    { sides: [left, right], isCrossed, by },
    { claims: [...crossed, equation(left, right)] },
  );
}

function showEqual(working: Working, ask: AskOf<'show'>, letters: Letters): void {
  const { statement } = ask;
  const [left, right] = childrenOf(statement) as [Expr, Expr];
  const setting = {
    ...settingFor(sum(left, right), ask, letters.conditions),
    largestWorkedOut: Infinity,
    keepFactored: false,
    combine: contains(statement, (node) => node.kind === 'quotient' || node.kind === 'call'),
  };
  const quizzes = new Quizzes();
  const forward = simplifySide(left, right, setting, quizzes);
  const isThere = sameTree(forward.result, tidy(right));
  const {
    steps: [turn, ...back],
    result,
  } = isThere ? { steps: [], result: forward.result } : simplifySide(right, forward.result, setting, quizzes);
  const from = !turn ? 'left' : forward.steps.length > 0 ? 'both' : 'right';
  working.add('pose-identity', { statement, from, given: letters.given, excluded: letters.excludedFrom(left, right) });
  working.take(...forward.steps);
  if (turn)
    working.take(
      from === 'both' ? ({ ...turn, args: { ...turn.args, turnsTo: 'right-side' } } as Step) : turn,
      ...back,
    );
  if (!sameTree(forward.result, tidy(result))) compareSides(working, forward.result, result, setting);
  spotCheck(working, 'identity', letters.conditions, [left, right]);
}

/** The answer to "Is A = B?" when it is no. */
function refute(working: Working, statement: Expr, values: ReadonlyMap<string, Expr>): Solved {
  const tried = childrenOf(statement).map((side) => substitute(side, values)) as [Expr, Expr];
  const found = tried.map(exactValue).map((value) => value && num(value));
  const known = found.findIndex(Boolean);
  if (known < 0) return stuck('untaught', { maths: [statement] });
  const claims = found.every((value) => value !== undefined)
    ? found.map((value, at) => equation(tried[at] as Expr, value))
    : [relation(tried[0], '!=', tried[1])];
  return working
    .add('pose-always-true', { statement })
    .add(
      'try-a-counterexample',
      { values: [...values], tried, found },
      { claims, quiz: blank(found[known] as Expr, tried[known] as Expr) },
    )
    .done(call('decide', statement), { kind: 'boolean', values: [FALSE] }, [not(substitute(statement, values))]);
}

/** "Show that A = B", or "Is A = B?". */
export function show(ask: AskOf<'show'>): Solved {
  const { statement } = ask;
  const untaught = stuck('untaught', { maths: [statement] });
  if (statement.kind !== 'relation' || !/^(?:=|[<>]=?)$/.test(statement.ops.join())) return untaught;
  const letters = new Letters(statement, ask);
  const working = letters.begin(statement);
  const verdict = decide(statement, { assume: letters.given });
  if (verdict.status === 'refuted') {
    const { counterexample, explanation } = verdict;
    return ask.isQuestion
      ? refute(working, statement, counterexample)
      : stuck('refuted', { statement, counterexample, explanation });
  }
  if (verdict.status !== 'proved') return untaught;
  if (statement.ops[0] === '=') showEqual(working, ask, letters);
  else if (!showBySquares(working, statement)) return untaught;
  return working.done(call('decide', statement), { kind: 'boolean', values: [TRUE] }, [statement]);
}
