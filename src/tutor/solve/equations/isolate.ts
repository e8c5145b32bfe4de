import { equation, num, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import { type Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { applied, type Rule, type Step } from '../step.js';

const read = (expr: Expr): Polynomial => toPolynomial(expr) as Polynomial;
const sidesOf = (line: Expr) => childrenOf(line).map(read) as [Polynomial, Polynomial];

function added(line: Expr, toLeft: Polynomial, toRight: Polynomial): Expr {
  const [left, right] = sidesOf(line);
  return equation(left.add(toLeft).toExpr(), right.add(toRight).toExpr());
}

/** 2x + 3 = 11 → 2x = 8 */
const addToBothSides: Rule<'add-to-both-sides', string> = {
  id: 'add-to-both-sides',
  find(line, letter) {
    const [left, right] = sidesOf(line);
    return [right.sub(right.coefficient(letter, 0)), left.coefficient(letter, 0)]
      .filter((misplaced) => !misplaced.isZero)
      .map((misplaced) => ({ line, at: [], args: { amount: misplaced.neg().toExpr() } }));
  },
  apply: ({ line, args }) => added(line, read(args.amount), read(args.amount)),
  slips: [{ id: 'kept-the-sign', apply: ({ line, args }) => added(line, read(args.amount), read(args.amount).neg()) }],
};

/** 2x = 8 → x = 4 */
const divideBothSides: Rule<'divide-both-sides', string> = {
  id: 'divide-both-sides',
  find(line, letter) {
    const { coefficient } = sidesOf(line)[0].leading;
    return coefficient.isOne ? [] : [{ line, at: [], args: { amount: num(coefficient), unknown: symbol(letter) } }];
  },
  apply: ({ line, args }) => equation(args.unknown, sidesOf(line)[1].divide(read(args.amount)).quotient.toExpr()),
  slips: [
    {
      id: 'subtracted-the-coefficient',
      apply: ({ line, args }) => equation(args.unknown, sidesOf(line)[1].sub(read(args.amount)).toExpr()),
    },
  ],
};

/** The steps that leave a letter alone on the left. Undefined if the line is not linear in it. */
export function isolate(start: Expr, letter: string): Step[] | undefined {
  const [left, right, more] = childrenOf(start).map(toPolynomial);
  if (!left || !right || more || left.sub(right).degree() !== 1 || left.degree() > 1) return undefined;
  const steps: Step[] = [];
  const exhaust = <Id extends 'add-to-both-sides' | 'divide-both-sides'>(rule: Rule<Id, string>): void => {
    const [match] = rule.find(steps.at(-1)?.after ?? start, letter);
    if (!match) return;
    steps.push(applied(rule, match, letter));
    exhaust(rule);
  };
  exhaust(addToBothSides);
  exhaust(divideBothSides);
  return steps;
}
