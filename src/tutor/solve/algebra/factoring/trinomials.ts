import { and, equation, num, sum } from '../../../../expr/build.js';
import { absBig, gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Quiz } from '../../step.js';
import { termRoot } from '../factorise.js';
import { scaled } from '../monomial.js';
import { move } from '../move.js';
import { multiplyTerms, Polynomial, type Term, termDegree, termKey } from '../polynomial.js';
import { dotted } from '../trees.js';
import { factorGroups } from './common.js';
import { standsForBracket } from './product.js';
import type { FactorMethod, Split, Terms, Writer } from './writer.js';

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

/** The wrong pairs have the right product, or would have but for a sign. */
function askForPair([p, q]: Pair): Quiz {
  const [target, total] = [p.mul(q), p.add(q)];
  const fits = ([a, b]: Pair): Expr =>
    and(equation(dotted(num(a), num(b)), num(target)), equation(sum(num(a), num(b)), num(total)));
  const other = [2n, 3n, 4n, 5n, 1n]
    .filter((each) => absBig(target.top) % each === 0n)
    .map((each) => Rational.of(each * BigInt(p.sign)))
    .map((each): Pair => [each, target.div(each)])
    .find(([a, b]) => !a.add(b).abs().equals(total.abs()));
  const wrong = [[p.neg(), q.neg()] as const, other ?? ([p.neg(), q] as const)].filter(
    ([a, b]) => !a.add(b).equals(total),
  );
  return {
    kind: 'choice',
    right: fits([p, q]),
    wrong: wrong.map((pair) => ({ claim: fits(pair), slip: 'pair-with-wrong-sum' })),
  };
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
  const expanded = ([left, right]: [Terms, Terms]): Polynomial => Polynomial.of(left).mul(Polynomial.of(right));
  const [right, turned] = [brackets(end, otherEnd), brackets(end.neg(), otherEnd.neg())];
  const swapped = brackets(otherEnd, end);
  const wrong = expanded(swapped).equals(expanded(right)) ? turned : swapped;
  const middle = writer.term(terms[1] as Term);
  const claims = [equation(writer.product(...wrong), writer.sum(expanded(wrong).terms))];
  const slips = { 'factored-with-wrong-sign': writer.product(...turned) };
  const moves = [
    move('try-two-brackets', { grid: writer.grid(...wrong), middle }, { to: writer.sum(terms), claims }),
    move('try-brackets-again', { grid: writer.grid(...right), middle }, { to: writer.product(...right), slips }),
  ];
  return { moves, factors: right };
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
  const cells = spread.map(writer.term);
  const letter = termDegree(u) > 1 || [...u.powers.keys()].some(standsForBracket) ? writer.term(u) : undefined;
  const numbers = { pair: [num(p), num(q)], ends: [num(a), num(c)], product: num(a.mul(c)), sum: num(b) } as const;
  const find = move(
    'find-product-and-sum',
    { ...numbers, cells, letter },
    { to: sum(...cells), quiz: askForPair([p, q]) },
  );
  if (!a.isOne || writer.method === 'grouping') {
    const grouped = factorGroups([spread.slice(0, 2), spread.slice(2)], writer);
    return grouped && { ...grouped, moves: [find, ...grouped.moves] };
  }
  const bracket = (number: Rational): Terms => [u, scaled(v, number)];
  const read = move(
    'read-off-brackets',
    { grid: writer.grid(bracket(q), bracket(p)) },
    {
      to: writer.product(bracket(p), bracket(q)),
      slips: { 'factored-with-wrong-sign': writer.product(bracket(p.neg()), bracket(q.neg())) },
    },
  );
  return { moves: [find, read], factors: [bracket(p), bracket(q)] };
};
