// The task that a solved Problem sets.
import { and, equation, ZERO } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { mathsIn } from '../problem/maths-in.js';
import type { Task } from '../problem/working.js';
import { isClosed, nodesOf } from '../solve/algebra/trees.js';
import { isEquation } from '../solve/equations/statements.js';
import type { Question, Solution } from '../solve/solution.js';

interface Part {
  readonly question: Question;
  readonly solution: Solution;
}

const sizesOf = (exprs: readonly Expr[]): number[] => [
  ...new Set(exprs.map((each) => Math.abs(approximate(each))).filter(Number.isFinite)),
];

function drillOf({ question: { ask }, solution }: Part): Task | undefined {
  const { form, rounding } = ask;
  const [answer, more] = solution.result.values;
  if (ask.options) return undefined;
  if (ask.kind === 'solve' && !ask.value && !ask.root && !ask.integers && !ask.given) {
    const rows = ask.statements.flatMap((each) => joinedBy('and', isStatement(each) ? each : equation(each, ZERO)));
    if (rows.filter(isEquation).length > 1) return ask.unknown ? undefined : { kind: 'system', rows, form, rounding };
    return rows.length > 1 && rows.some(isEquation)
      ? undefined
      : { kind: 'solve', statement: and(...rows), unknown: ask.unknown, form, rounding };
  }
  if (!answer || more || isStatement(answer) || solution.result.unit?.match(/[^%]/)) return undefined;
  if (ask.kind === 'evaluate') {
    const expression = ask.given ? ask.expression : (solution.steps[0]?.before ?? ask.expression);
    return isStatement(expression)
      ? undefined
      : {
          kind: 'rewrite',
          aim: 'simplify',
          expression,
          given: ask.given,
          form,
          rounding,
          answer: solution.result.unit ? undefined : answer,
        };
  }
  const isFactoring = ask.kind === 'factor' && !ask.commonOnly && !ask.term;
  if (!isFactoring && ask.kind !== 'expand' && !(ask.kind === 'simplify' && !ask.definitions)) return undefined;
  const assume = solution.assumptions.filter(
    (each) => symbolsOf(each).length > 0 && !(each.kind === 'relation' && each.ops[0] === '!='),
  );
  return {
    kind: 'rewrite',
    aim: isFactoring || form === 'factored' ? 'factor' : 'simplify',
    expression: ask.expression,
    assume,
    form,
    rounding,
    answer,
  };
}

export function taskOf(parts: readonly Part[]): Task {
  const [first] = parts as [Part];
  const drill = parts.length === 1 ? drillOf(first) : undefined;
  if (drill) return drill;
  const { ask } = first.question;
  const { kind } = first.solution.result;
  const met = parts.flatMap(({ solution: { problem, steps } }) => [
    problem,
    ...mathsIn(steps.map(({ after, via, claims, args }) => [after, via, claims, args])),
  ]);
  return {
    kind: 'answer',
    answerKind: parts.length > 1 ? 'list' : kind,
    values: parts.flatMap(({ solution }) =>
      solution.result.values.flatMap((value) => (value.kind === 'list' ? value.items : value)),
    ),
    isOrdered: kind === 'point' || kind === 'ratio' || (ask.kind === 'compare' && kind === 'list'),
    givens: sizesOf(
      mathsIn(parts.map(({ question }) => question)).flatMap((each) => nodesOf(each, (node) => node.kind === 'number')),
    ),
    waypoints: sizesOf(met.flatMap((each) => nodesOf(each, (node) => !isStatement(node) && isClosed(node)))),
    form: ask.form,
    rounding: first.solution.result.isRounded ? ask.rounding : undefined,
  };
}
