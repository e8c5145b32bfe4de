import { difference, num, relation, sum, ZERO } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr, RelationNode } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type { Working } from '../../solution.js';
import { Writer } from '../factoring/writer.js';
import { polynomialSquareRoot } from '../factorise.js';
import { quizOn } from '../move.js';
import { bounded, Polynomial, toPolynomial } from '../polynomial.js';
import { squared, times } from '../trees.js';

/** Positive multiples of squares and a number that is not negative, found by completing the square. */
function asSquares(polynomial: Polynomial): { squares: [Rational, Polynomial][]; rest: Rational } | undefined {
  const squares: [Rational, Polynomial][] = [];
  for (let rest = polynomial; ; ) {
    if (rest.value) return rest.value.sign >= 0 ? { squares, rest: rest.value } : undefined;
    const whole = rest.content().sign > 0 ? polynomialSquareRoot(rest.primitive()) : undefined;
    if (whole) return { squares: [...squares, [rest.content(), whole]], rest: Rational.ZERO };
    const letter = rest.letters[0] as string;
    const half = rest.degree(letter) / 2;
    const lead = rest.coefficient(letter, 2 * half).value;
    if (!Number.isInteger(half) || lead?.sign !== 1 || squares.length > 6) return undefined;
    const base = Polynomial.letter(letter, half).add(rest.coefficient(letter, half).scale(lead.add(lead).inverse()));
    squares.push([lead, base]);
    rest = rest.sub(base.mul(base).scale(lead));
  }
}

/** Shows an inequality by writing the difference of its sides with squares. False if that cannot be done. */
export function showBySquares(working: Working, statement: RelationNode): boolean {
  const [op = ''] = statement.ops;
  const [larger, smaller] = (op.startsWith('>') ? statement.sides : statement.sides.toReversed()) as [Expr, Expr];
  const gap = sameTree(smaller, ZERO) ? larger : difference(larger, smaller);
  const polynomial = toPolynomial(gap);
  const found = polynomial && bounded(50_000, () => asSquares(polynomial));
  const side = found?.squares[0]?.[1].terms;
  if (!polynomial || !found || !side || (op.length === 1 && found.rest.isZero)) return false;
  const { rest } = found;
  const squares = found.squares.map(([factor, base]) => times(num(factor), squared(base.toExpr())));
  const plus = (number: Rational): Expr => sum(...squares, ...(number.isZero ? [] : [num(number)]));
  const last = polynomial.terms.at(-1);
  const kept = last?.powers.size === 0 && !last.coefficient.equals(rest) ? last.coefficient : rest.add(Rational.ONE);
  working.add('pose-never-negative', { statement, larger }).line = gap;
  if (print(gap) !== print(polynomial.toExpr())) working.add('subtract-the-sides', {}, { after: polynomial.toExpr() });
  const quiz = quizOn(working.line, { to: plus(rest), slips: { 'wrong-square-constant': plus(kept) } });
  const args = { grid: new Writer(false).grid(side, side), hasRest: squares.length > 1 || !rest.isZero };
  working
    .add('arrange-into-squares', args, { after: plus(rest), quiz })
    .add('squares-not-negative', { least: num(rest) }, { claims: [relation(plus(rest), '>=', num(rest)), statement] });
  return true;
}
