import { call, equation, list, num, ONE, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { AskOf } from '../../../problem.js';
import { type Solved, stuck, Working } from '../../solution.js';
import { likeKey, unitOf } from '../like-terms.js';
import { groupBy, type Monomial, readMonomial, writeNumber } from '../monomial.js';
import { blank } from '../move.js';
import { toPolynomial } from '../polynomial.js';
import { dotted, hasDecimals, termsOf, times } from '../trees.js';

const MOST_TERMS = 12;

const exponentsOf = ({ powers }: Monomial): Expr => sum(...powers.map(({ exponent }) => exponent.toExpr()));

/** What a polynomial is made of: its degree, its kind, its terms, their coefficients, or which of them are alike. */
export function describe({ feature, expression }: AskOf<'describe'>): Solved {
  const [written, polynomial] = [termsOf(expression), toPolynomial(expression)];
  const read = written.flatMap((term) => readMonomial(term) ?? []);
  if (written.length > MOST_TERMS) return stuck('past-limit', { what: 'items', most: MOST_TERMS });
  // A degree or a count of terms means something only once like terms are collected.
  const isCollected = polynomial?.terms.length === written.length || (feature !== 'degree' && feature !== 'kind');
  if (!polynomial || read.length < written.length || !isCollected) return stuck('untaught', { maths: [expression] });
  const style = { decimals: hasDecimals(expression), under: false };
  const numberOf = (term: Expr): Expr => writeNumber((read[written.indexOf(term)] as Monomial).coefficient, style);
  const alike = groupBy(written, (term) => likeKey(read[written.indexOf(term)] as Monomial));
  const groups = feature === 'like-terms' ? alike.filter((group) => group.length > 1) : [];
  const working = new Working(expression).add('pose-polynomial-feature', { feature, terms: written });
  const count = sum(...written.map(() => ONE));
  const finish = (
    problem: Expr,
    values: readonly Expr[],
    claims: readonly Expr[],
    quiz = blank(num(written.length), count),
  ): Solved =>
    working
      .add('state-polynomial-feature', { feature, terms: values, groups }, { claims, quiz })
      .done(call('simplify', problem), { kind: values.length > 1 ? 'list' : 'value', values }, claims);
  const listed = (items: readonly Expr[]): Expr => (items.length > 1 ? list(items) : (items[0] as Expr));

  if (feature === 'kind') return finish(count, [num(written.length)], [equation(count, num(written.length))]);
  if (feature === 'degree') {
    const degrees = written.map((term) => num(toPolynomial(term)?.degree() ?? 0));
    const added = read.flatMap((term, at) =>
      term.powers.length > 1 ? equation(exponentsOf(term), degrees[at] as Expr) : [],
    );
    working.add('degree-of-each-term', { terms: written, degrees }, { claims: added });
    const [highest, degree] = [call('max', ...read.map(exponentsOf)), num(polynomial.degree())];
    return finish(highest, [degree], [equation(highest, degree)], blank(degree, highest));
  }
  if (feature === 'coefficient') {
    const claims = written.map((term, at) => equation(term, dotted(numberOf(term), unitOf(read[at] as Monomial))));
    const numbers = written.map(numberOf);
    return finish(listed(numbers), numbers, claims, blank(numbers[0] as Expr, product(numbers[0] as Expr, ONE)));
  }
  if (feature === 'terms')
    return finish(listed(written), written, [equation(sum(...written), polynomial.toExpr(style))]);
  if (groups.length === 0) return stuck('untaught', { maths: [expression] });
  const claims = groups.map((group) => {
    const unit = unitOf(read[written.indexOf(group[0])] as Monomial);
    return equation(sum(...group), times(toPolynomial(sum(...group.map(numberOf)))?.toExpr(style) as Expr, unit));
  });
  return finish(listed(groups.flat()), groups.flat(), claims);
}
