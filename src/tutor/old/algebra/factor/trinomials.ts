import { and, equation, num, product, sum } from '../../../../expr/build.js';
import { absBig, gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Task } from '../../../../spec/schema.js';
import { choice, type Option } from '../../tasks.js';
import { math } from '../../wording.js';
import { termRoot } from '../factoring.js';
import { dotted } from '../parts.js';
import { area, UNKNOWN } from '../pictures.js';
import { multiplyTerms, Polynomial, type Term, termDegree, termKey } from '../polynomial.js';
import { asking } from '../rule.js';
import { factorGroups } from './common.js';
import { type FactorMethod, type FactorMove, type Split, scaled, type Terms, type Writer } from './method.js';
import { corners } from './patterns.js';

type Pair = readonly [Rational, Rational];

/** au² + buv + cv², where u and v are products of letters. */
export interface Quadratic {
  readonly a: Rational;
  readonly b: Rational;
  readonly c: Rational;
  readonly u: Term;
  readonly v: Term;
}

export function readQuadratic([first, middle, last, more]: Terms): Quadratic | undefined {
  if (!first || !middle || !last || more) return undefined;
  const [u, v] = [first, last].map(({ powers }) => termRoot({ coefficient: Rational.ONE, powers }, 2));
  const [a, b, c] = [first.coefficient, middle.coefficient, last.coefficient];
  const fits = u && v && termKey(multiplyTerms(u, v)) === termKey(middle) && [a, b, c].every((each) => each.isInteger);
  return fits ? { a, b, c, u, v } : undefined;
}

export const discriminantOf = ({ a, b, c }: Quadratic): Rational => b.mul(b).sub(a.mul(c).mul(Rational.of(4)));

const fitClaims = ([p, q]: Pair, target: Rational, total: Rational): [Expr, Expr] => [
  equation(dotted(num(p), num(q)), num(target)),
  equation(sum(num(p), num(q)), num(total)),
];

/** The wrong pairs have the right product, or would have but for a sign. */
function askForPair(whole: Expr, [p, q]: Pair, target: Rational, total: Rational): Task {
  const divisors = [2n, 3n, 4n, 5n, 1n]
    .filter((each) => absBig(target.top) % each === 0n)
    .map((each) => Rational.of(each * BigInt(p.sign)));
  const others = divisors.map((each): Pair => [each, target.div(each)]);
  const option = (pair: Pair, feedback?: string): Option => ({
    text: `${math(num(pair[0]))} and ${math(num(pair[1]))}`,
    claim: and(...fitClaims(pair, target, total)),
    feedback,
  });
  const misses = (pair: Pair): boolean => !pair[0].add(pair[1]).equals(total);
  const wrong = [
    [p.neg(), q.neg()] as const,
    others.find((pair) => misses(pair) && !pair[0].add(pair[1]).equals(total.neg())) ?? ([p.neg(), q] as const),
  ]
    .filter(misses)
    .map((pair) => option(pair, `Those add up to ${math(num(pair[0].add(pair[1])))}.`));
  return choice(
    `To factor ${math(whole)}: which two numbers multiply to ${math(num(target))} and add up to ${math(num(total))}?`,
    option([p, q]),
    wrong,
  );
}

/** Brackets that give the first and last terms are tried until the middle one is right too. `p` is one cross term. */
function byGuessing(terms: Terms, { a, c, u, v }: Quadratic, p: Rational, writer: Writer): Split {
  const lead = Rational.of(gcdBig(a.top, p.top));
  const [otherLead, otherEnd] = [a.div(lead), p.div(lead)];
  const end = c.div(otherEnd);
  const brackets = (first: Rational, second: Rational): [Terms, Terms] => [
    [scaled(u, lead), scaled(v, first)],
    [scaled(u, otherLead), scaled(v, second)],
  ];
  const written = (pair: readonly Terms[]): Expr => product(...pair.map(writer.sum));
  const expanded = ([left, right]: [Terms, Terms]): Polynomial => Polynomial.of(left).mul(Polynomial.of(right));
  const right = brackets(end, otherEnd);
  const wrong = [brackets(otherEnd, end), brackets(end.neg(), otherEnd.neg())].find(
    (pair) => !expanded(pair).equals(expanded(right)),
  ) as [Terms, Terms];
  const [first, middle, last] = terms.map(writer.term) as [Expr, Expr, Expr];
  const guess: FactorMove = {
    title: 'Try a pair of brackets',
    text: `The first terms must multiply to ${math(first)} and the last terms to ${math(last)}. Both hold for ${math(written(wrong))}, but its other two cells do not add up to ${math(middle)}.`,
    to: writer.sum(terms),
    claims: [equation(written(wrong), expanded(wrong).toExpr())],
    picture: writer.rectangle(...wrong),
    opening: corners(first, last),
  };
  const found: FactorMove = {
    title: 'Try again',
    text: `Swap the numbers or their signs, or take other factors, until the outer and inner products add up to ${math(middle)}. They do for ${math(written(right))}.`,
    to: written(right),
    picture: writer.rectangle(...right),
    question: asking('Which pair of brackets gives the right middle term?', [
      written(brackets(end.neg(), otherEnd.neg())),
      'Add the outer and the inner product, and look at the sign.',
    ]),
  };
  return { moves: [guess, found], factors: right };
}

/** x² + 5x + 6 → (x + 2)(x + 3), and by splitting the middle term 2x² + 7x + 3 → (2x + 1)(x + 3) */
export const trinomial: FactorMethod = (terms, writer) => {
  const quadratic = readQuadratic(terms);
  const root = quadratic && discriminantOf(quadratic).root();
  if (!quadratic || !root) return undefined;
  const { a, b, c, u, v } = quadratic;
  const [first, , last] = terms as [Term, Term, Term];
  const [p, q] = [root, root.neg()]
    .map((each) => b.add(each).div(Rational.of(2)))
    .sort((x, y) => x.abs().compare(y.abs())) as [Rational, Rational];
  if (writer.method === 'trial-and-error') return byGuessing(terms, quadratic, p, writer);
  const [one, other] = [p, q].map((each) => scaled(multiplyTerms(u, v), each)) as [Term, Term];
  const spread = [first, one, other, last];
  const target = a.mul(c);
  const disguise = termDegree(u) > 1 || [...u.powers.keys()].some((letter) => letter.startsWith('~'));
  const signs =
    target.sign < 0
      ? 'The product is negative, so their signs differ.'
      : `The product is positive, so both are ${b.sign < 0 ? 'negative' : 'positive'} like the sum.`;
  const cells = spread.map(writer.term);
  const find: FactorMove = {
    title: 'Find two numbers',
    text: `${disguise ? `Treat ${math(writer.term(u))} as one letter. ` : ''}Look for two numbers that multiply to ${math(num(target))}${a.isOne ? '' : ` (that is ${math(dotted(num(a), num(c)))})`} and add up to ${math(num(b))}. ${signs} They are ${math(num(p))} and ${math(num(q))}: split the middle term with them.`,
    to: sum(...cells),
    picture: area([UNKNOWN, UNKNOWN], [UNKNOWN, UNKNOWN], (row, column) => cells[2 * row + column] as Expr),
    opening: corners(writer.term(first), writer.term(last)),
    task: askForPair(writer.sum(terms), [p, q], target, b),
  };
  if (!a.isOne || writer.method === 'grouping') {
    const grouped = factorGroups([spread.slice(0, 2), spread.slice(2)], writer);
    return grouped && { ...grouped, moves: [find, ...grouped.moves] };
  }
  const bracket = (number: Rational): Terms => [u, scaled(v, number)];
  const write: FactorMove = {
    title: 'Read off the sides',
    text: `The four pieces make a rectangle. Its sides are ${math(writer.sum(bracket(p)))} and ${math(writer.sum(bracket(q)))}, with one of the two numbers in each.`,
    to: product(writer.sum(bracket(p)), writer.sum(bracket(q))),
    picture: writer.rectangle(bracket(q), bracket(p)),
    question: asking('What are the sides of the rectangle?', [
      product(writer.sum(bracket(p.neg())), writer.sum(bracket(q.neg()))),
      'Each number keeps its own sign in its bracket.',
    ]),
  };
  return { moves: [find, write], factors: [bracket(p), bracket(q)] };
};
