import { call, difference, equation, num, sum } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { type Solved, stuck, type Working } from '../../solution.js';
import { commonFactor, takenOut } from '../factoring/common.js';
import { factorFully } from '../factoring/factor-fully.js';
import { type Product, readProduct, writeProduct } from '../factoring/product.js';
import { discriminantOf, readQuadratic } from '../factoring/trinomials.js';
import { readPolynomial, type Terms, Writer } from '../factoring/writer.js';
import { factorise, termRoot } from '../factorise.js';
import type { MoveId } from '../ids.js';
import { move, quizOn, stepOf } from '../move.js';
import { bounded, Polynomial, type Term, toPolynomial } from '../polynomial.js';
import { dotted, hasDecimals, squared, termsOf, tidy } from '../trees.js';
import { type Asked, Letters } from './conditions.js';
import { hasUsed } from './simplify.js';
import { spotCheck } from './spot-check.js';

const MOST_WORK = 350_000;

/** The steps by which a solution shows that it used a method. */
const SIGNS_OF: Partial<Record<Method, readonly MoveId[]>> = {
  grouping: ['factor-each-group'],
  'two-squares': ['factor-two-squares'],
  'perfect-square': ['factor-perfect-square'],
  'two-cubes': ['factor-two-cubes'],
  'trial-and-error': ['try-two-brackets', 'try-a-factor'],
};

function hasMet(working: Working, method: Method, isPrime: boolean): boolean {
  if (method === 'substitution')
    return working.steps.some((step) => step.rule === 'find-product-and-sum' && step.args.letter);
  // Whichever way it is tried, a prime polynomial is found to be prime.
  return SIGNS_OF[method]
    ? isPrime || hasUsed(working, SIGNS_OF[method])
    : ['factoring', 'area-model', 'distributing'].includes(method);
}

/** Why a bracket cannot be factored further with whole numbers, where there is a short reason. */
function whyPrime(terms: Terms, writer: Writer) {
  const standard = Polynomial.of(terms).terms;
  const quadratic = readQuadratic(standard);
  if (!quadratic)
    return {
      why: terms.length === 2 && terms.every((term) => termRoot(term, 2)) ? ('sum-of-squares' as const) : undefined,
    };
  const [{ a, b, c }, discriminant] = [quadratic, num(discriminantOf(quadratic))];
  const corners = [writer.term(standard[0] as Term), writer.term(standard[2] as Term)] as const;
  const claims = [equation(difference(squared(num(b)), dotted(num(4), num(a), num(c))), discriminant)];
  return { why: { product: num(a.mul(c)), sum: num(b), discriminant, corners }, claims };
}

/** With just two factors the best check is to multiply them back. */
function multiplyBack(working: Working, { front, brackets }: Product, writer: Writer): Working | undefined {
  const [rows, columns, more] = [
    ...(front.coefficient.isOne && front.powers.size === 0 ? [] : [[front]]),
    ...brackets.flatMap(({ terms, count }) => new Array<Terms>(Math.min(count, 3)).fill(terms)),
  ];
  if (!rows || !columns || more || !working.steps.some(({ quiz }) => quiz)) return undefined;
  const grid = writer.grid(rows, columns);
  const [spread, start] = [sum(...grid.cells.flat()), tidy(working.start)];
  const claims = [equation(working.line, spread), ...(sameTree(spread, start) ? [] : [equation(spread, start)])];
  return working.add('multiply-factors-back', { grid }, { claims });
}

/** Factors completely over the rationals, or takes out just the greatest common factor. Undefined for no polynomial. */
export function factor(expr: Expr, ask: Asked, commonOnly = false): Solved | undefined {
  const writer = new Writer(hasDecimals(expr), ask.method);
  const start = readPolynomial(expr) && readProduct(expr, writer);
  if (!start) return undefined;
  const worked = bounded(MOST_WORK, () => {
    const found = factorFully(expr, start, writer, commonOnly ? commonFactor : undefined);
    return commonOnly || found?.product.brackets.every(({ terms }) => factorise(Polynomial.of(terms)))
      ? found
      : undefined;
  });
  if (!worked) return stuck('too-large-to-factor', { maths: expr });
  const { steps, product } = worked;
  const [result, letters] = [writeProduct(product, writer), new Letters(expr, ask)];
  const working = letters
    .begin(expr)
    .add('pose-factoring', { commonOnly })
    .take(...steps);
  const all = commonOnly ? [] : product.brackets.map(({ terms }) => terms);
  const isPrime = all.length === 1 && sameTree(result, writer.sum(all[0] as Terms));
  const stubborn = all.filter((terms) => isPrime || Polynomial.of(terms).degree() > 1);
  if (stubborn.length > 0 || steps.length === 0 || print(working.line) !== print(result)) {
    const { why, claims } = stubborn[0] ? whyPrime(stubborn[0], writer) : {};
    working.add(
      'nothing-more-factors',
      { brackets: stubborn.map(writer.sum), isPrime, why },
      { after: result, claims: isPrime ? claims : [] },
    );
  }
  if (ask.form === 'factored' || ask.form === 'simplest') working.meet('form');
  if (ask.method && hasMet(working, ask.method, isPrime)) working.meet('method');
  const checked =
    multiplyBack(working, product, writer) ?? spotCheck(working, isPrime ? 'unchanged' : 'answer', letters.conditions);
  return checked.done(call('factor', expr), { kind: 'expression', values: [result] });
}

/** "Factor −2 out of −4x + 10". */
export function factorOut(expr: Expr, given: Expr, ask: Asked): Solved | undefined {
  const [common, more] = toPolynomial(given)?.terms ?? [];
  const terms = termsOf(expr).flatMap((term) => toPolynomial(term)?.terms ?? []);
  if (!common || more || terms.length < 2 || terms.length !== termsOf(expr).length) return undefined;
  const { rest, grid, multiples, change } = takenOut(terms, common, new Writer(hasDecimals(sum(expr, given))));
  if (rest.some(({ powers }) => [...powers.values()].some((exponent) => exponent < 0))) return undefined;
  const step = stepOf(move('take-out-given-term', { grid }, change), expr, {
    via: [multiples],
    quiz: quizOn(expr, change),
  });
  const working = new Letters(expr, ask).begin(expr).add('pose-factoring', { commonOnly: false, given }).take(step);
  return spotCheck(working, 'answer', []).done(call('simplify', expr), { kind: 'expression', values: [change.to] });
}
