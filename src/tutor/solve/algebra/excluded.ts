import { equation, iff, num, or, relation, symbol, ZERO } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf, visit } from '../../../expr/walk.js';
import { Atoms } from './atoms.js';
import { factorise, rationalRoots } from './factorise.js';
import { toFraction } from './fraction.js';
import { Polynomial, toPolynomial } from './polynomial.js';
import { exponentOf, factorsOf, isClosed, isSum, rootOf } from './trees.js';

function isNeverZero(factor: Polynomial, atoms: Atoms): boolean {
  const [c, b, a, higher] = factor.coefficients(factor.letters[0] ?? '') ?? [];
  if (a && b && c && !higher) return b.mul(b).compare(Rational.of(4).mul(a).mul(c)) < 0;
  const isSafe = (letter: string, exponent: number): boolean =>
    exponent % 2 === 0 || rootOf(atoms.restore(symbol(letter)))?.index === 2;
  const arePositive = factor.terms.every(
    ({ coefficient, powers }) =>
      coefficient.sign > 0 && [...powers].every(([letter, exponent]) => isSafe(letter, exponent)),
  );
  return arePositive && factor.terms.at(-1)?.powers.size === 0;
}

/** Says simply that an expression is not zero: `x ≠ 3`, `x ≠ −3`. */
function nonZero(expr: Expr): Expr[] {
  if (isClosed(expr)) return [];
  const { factors } = factorsOf(expr);
  if (factors.length > 1) return factors.flatMap(nonZero);
  const [body] = factors as [Expr];
  const inner = body.kind === 'power' ? body.base : body.kind === 'quotient' ? body.top : rootOf(body)?.radicand;
  if (inner) return nonZero(inner);
  if (body.kind === 'call' && body.name === 'abs') return body.args.flatMap(nonZero);
  const atoms = new Atoms();
  const top = isSum(body) ? toFraction(body, atoms)?.top : undefined;
  const found = top && factorise(top);
  if (!found) return [relation(body, '!=', ZERO)];
  return found.factors.flatMap(({ factor }) => {
    const written = atoms.restore(factor.toExpr());
    if (factor.terms.length === 1) return nonZero(written);
    if (isClosed(written) || isNeverZero(factor, atoms)) return [];
    if (factor.terms.length > 2) return [relation(written, '!=', ZERO)];
    const lead = Polynomial.of([factor.leading]);
    const [left, right] = [lead, lead.sub(factor)].map((side) =>
      atoms.restore(side.scale(factor.leading.coefficient.inverse()).toExpr()),
    );
    return [relation(left as Expr, '!=', right as Expr)];
  });
}

/** What must not be zero: denominators, and the bases of exponents that are not positive. */
export function divisorsIn(expr: Expr): Expr[] {
  const found = new Map<string, Expr>();
  visit(expr, (node) => {
    const isDivisor = node.kind === 'power' && (exponentOf(node)?.sign ?? 1) <= 0;
    const divisor = node.kind === 'quotient' ? node.bottom : isDivisor ? node.base : undefined;
    if (divisor && !isClosed(divisor)) found.set(print({ ...divisor, parens: false }), { ...divisor, parens: false });
  });
  return [...found.values()];
}

/** The values that the letters cannot take in any of the expressions. */
export const excludedValues = (...exprs: Expr[]): Expr[] => [
  ...new Map(
    exprs
      .flatMap(divisorsIn)
      .flatMap(nonZero)
      .map((each) => [print(each), each]),
  ).values(),
];

/** `x² − 9 = 0 ⇔ x = −3 or x = 3`, for a divisor whose zeros are all rational. */
export function zerosOf(divisor: Expr): Expr | undefined {
  const [letter, other] = symbolsOf(divisor);
  const polynomial = letter && !other && contains(divisor, isSum) ? toPolynomial(divisor) : undefined;
  const found = polynomial && factorise(polynomial);
  const roots = found ? rationalRoots(found) : [];
  if (!letter || roots.length === 0 || roots.length !== found?.factors.length) return undefined;
  const cases = or(...roots.map((root) => equation(symbol(letter), num(root))));
  return iff(equation(divisor, ZERO), cases);
}
