import { call, equation, list, num, quotient, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { AskOf } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { put } from '../algebra/trees.js';
import { sizeOf } from '../coordinates/lines.js';
import { filled, formula } from '../formula.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solution, type Solved, stuck, Working } from '../solution.js';
import { areAlike, evaluated, stepwise } from './tables.js';

const MOST_TERMS = 8;
const tidied = (sum: Expr): Expr => toPolynomial(sum)?.toExpr() ?? sum;

/** Undefined unless the first terms have one second difference. Four terms are enough only to ask for the rule. */
export function quadraticSequence(terms: readonly Expr[], { wanted }: AskOf<'of-sequence'>): Solution | undefined {
  const positions = wanted.flatMap((each) => (each.for === 'terms' ? each.positions : []));
  const wantsRule = wanted.some((each) => each.for === 'rule');
  const isOurs = wanted.every((each) => each.for === 'rule' || each.for === 'terms') && positions.length <= 3;
  if (!isOurs || terms.length < (wantsRule ? 4 : 5) || terms.length > MOST_TERMS || !terms.every(sizeOf))
    return undefined;
  const firsts = stepwise(terms, minus).map(evaluated);
  const seconds = stepwise(firsts, minus);
  const second = evaluated(seconds[0] as Expr);
  if (!areAlike(seconds) || amountOf(second).isZero) return undefined;
  const half = quotient(second, num(2));
  const squares = tidied(filled`${half}*n^2`);
  const valuesOf = (rule: Expr): Expr[] => terms.map((_, at) => evaluated(put(rule, 'n', num(at + 1))));
  const left = valuesOf(squares).map((square, at) => evaluated(minus(terms[at] as Expr, square)));
  const [one, two] = left as [Expr, Expr];
  const rest = tidied(filled`${one} + (${two} - ${one})*(n - 1)`);
  const rule = tidied(plus(squares, rest));
  const at = (position: number, own = rule): Expr => put(own, 'n', { ...num(position), parens: true });
  const checks = [1, terms.length].map((position) => equation(at(position), terms[position - 1] as Expr));
  const working = new Working(ZERO)
    .notice('second-differences-go-on')
    .add('pose-quadratic-sequence', { rows: [terms] })
    .add(
      'take-differences',
      { rows: [terms, firsts, seconds.map(evaluated)] },
      { claims: seconds.map((gap) => equation(gap, second)), ...blank(second, seconds[0] as Expr) },
    )
    .add(
      'take-away-squares',
      { rows: [terms, valuesOf(squares), left], squares },
      { claims: [equation(half, evaluated(half))], ...blank(evaluated(half), half) },
    )
    .add('join-quadratic-rule', { rows: [terms, valuesOf(squares), left], squares, rest, rule }, { claims: checks });
  if (positions.length > 0)
    working.add(
      'use-quadratic-rule',
      { rows: [terms], rule },
      { claims: positions.map((position) => equation(at(position), evaluated(at(position)))) },
    );
  const general = formula('a*n^2 + b*n + c');
  const found = wanted.flatMap((each) =>
    each.for === 'terms'
      ? each.positions.map((position) => [at(position, general), evaluated(at(position))])
      : [[general, rule]],
  ) as [Expr, Expr][];
  const [sought, values] = [found.map(([stated]) => stated), found.map(([, value]) => value)];
  return working.done(
    call(
      'find',
      sought.length > 1 ? list(sought) : (sought[0] as Expr),
      ...terms.map((term, index) => equation(at(index + 1, general), term)),
    ),
    { kind: values.length > 1 ? 'list' : wantsRule ? 'expression' : 'value', values },
    checks,
  );
}

export function recursiveRule({ ask: { terms } }: Question<'recursive-rule'>): Solved {
  const [gaps, ratios] = [stepwise(terms, minus), stepwise(terms, quotient)];
  const isRatio = !areAlike(gaps);
  const steps = isRatio ? ratios : gaps;
  if (terms.length > MOST_TERMS || !terms.every(sizeOf) || !areAlike(steps)) return stuck('no-such-sequence', {});
  const step = evaluated(steps[0] as Expr);
  const args = { terms, step, isRatio };
  const goal = stepwise(terms, (later, earlier) => equation((isRatio ? by : plus)(earlier, step), later));
  return new Working(ZERO)
    .add('pose-recursion', args)
    .add('find-recursive-step', args, { claims: goal, ...blank(step, steps[0] as Expr) })
    .add('write-recursion', args)
    .demonstrated(...goal.slice(0, 2));
}
