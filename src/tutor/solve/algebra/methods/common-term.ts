import { call, equation, num, power, product, unbracketed } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type { AskOf } from '../../../problem.js';
import { type Solved, stuck, Working } from '../../solution.js';
import { Atoms, commonMultiple, mergeFactors, missingFrom, multiplicityIn } from '../atoms.js';
import type { Factored } from '../factorise.js';
import { blank } from '../move.js';
import { commonNumber, toPolynomial } from '../polynomial.js';
import { raise } from '../rewriting/extracting.js';
import { primePowers } from '../roots.js';
import { dotted, splitSign, times } from '../trees.js';

const MOST_EXPRESSIONS = 4;

const commonDivisor = (products: readonly Factored[]): Factored => ({
  constant: commonNumber(products.map(({ constant }) => constant)),
  factors: products.map(({ factors }) => factors).reduce((all, each) => mergeFactors(all, each, Math.min)),
});

function denominatorOf(fraction: Expr): Expr[] {
  const { body } = splitSign(fraction);
  return body.kind === 'quotient' && toPolynomial(body.top) ? [unbracketed(body.bottom)] : [];
}

/** The greatest common factor or least common multiple of polynomials, or the least common denominator of fractions. */
export function commonTerm({ common, expressions: written, method }: AskOf<'common-term'>): Solved {
  if (written.length > MOST_EXPRESSIONS) return stuck('past-limit', { what: 'items', most: MOST_EXPRESSIONS });
  const atoms = new Atoms();
  const parts = common === 'denominator' ? written.flatMap(denominatorOf) : written;
  const factored = parts.flatMap((part) => (toPolynomial(part)?.isZero === false && atoms.factorise(part)) || []);
  if (written.length < 2 || factored.length < written.length || !factored.every(({ constant }) => constant.isInteger))
    return stuck('untaught', { maths: written });

  const isFactor = common === 'factor';
  const found = isFactor ? commonDivisor(factored) : commonMultiple(factored);
  const numbers = call(isFactor ? 'gcd' : 'lcm', ...factored.map(({ constant }) => num(constant.abs())));
  const counts = found.factors.map(({ factor }) =>
    call(isFactor ? 'min' : 'max', ...factored.map(({ factors }) => num(multiplicityIn(factors, factor)))),
  );
  const bases = found.factors.map(({ factor }) => factor.toExpr());
  const number = !found.constant.isOne || bases.length === 0 ? num(found.constant) : undefined;
  const start = product(...(number ? [numbers] : []), ...bases.map((base, at) => power(base, counts[at] as Expr)));
  const inPrimes = ({ constant, factors }: Factored): Expr =>
    times(
      num(constant.sign),
      ...primePowers(constant.top).map(([prime, count]) => raise([num(prime), count])),
      atoms.write({ constant: Rational.ONE, factors }),
    );
  const [result, products] = [atoms.write(found), factored.map(inPrimes)];

  const working = new Working(start).add('pose-common-term', { common, written, parts });
  const factorings = parts.flatMap((part, at) =>
    sameTree(part, products[at] as Expr) ? [] : equation(part, products[at] as Expr),
  );
  if (factorings.length > 0) working.add('factor-each-expression', { products, result }, { claims: factorings });
  const quiz = number ? blank(number, numbers) : blank(num(found.factors[0]?.multiplicity ?? 1), counts[0] as Expr);
  working.add(
    'choose-common-factors',
    { common, number, base: bases[0], inPrimes: inPrimes(found) },
    { after: result, quiz },
  );
  const others = factored.map((own) => {
    const [small, large] = isFactor ? [found, own] : [own, found];
    return atoms.write({ ...missingFrom(small, large), constant: large.constant.div(small.constant) });
  });
  const claims = parts.map((part, at) =>
    isFactor ? equation(part, dotted(result, others[at] as Expr)) : equation(dotted(part, others[at] as Expr), result),
  );
  if (method === 'prime-factors' || method === 'factoring') working.meet('method');
  return working
    .add('check-common-term', { common, parts, others }, { claims })
    .done(call('simplify', start), { kind: 'expression', values: [result] });
}
