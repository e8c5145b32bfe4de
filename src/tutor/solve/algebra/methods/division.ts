import {
  call,
  difference,
  equation,
  FALSE,
  num,
  product,
  quotient,
  sum,
  symbol,
  TRUE,
  ZERO,
} from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { type Solved, stuck, type Working } from '../../solution.js';
import { polynomialGcd } from '../gcd.js';
import type { Tableau } from '../ids.js';
import { collectedTerms } from '../like-terms.js';
import { readMonomial } from '../monomial.js';
import { blank, quizOn } from '../move.js';
import { bounded, divideTerms, Polynomial, type Term, termToExpr, toPolynomial } from '../polynomial.js';
import { dotted, hasOutside, isFraction, put, signed, termsOf, times } from '../trees.js';
import { type Asked, Letters } from './conditions.js';
import { simplify } from './simplify.js';

const MOST_DEGREE = 12;

interface Division {
  readonly letter: string;
  readonly dividend: Polynomial;
  readonly divisor: Polynomial;
}

/** One term for each power from `high` down to `low`, such as 0x² where there is none. */
function inColumns(polynomial: Polynomial, letter: string, high: number, low: number): Expr[] {
  return Array.from({ length: high - low + 1 }, (_, at) => {
    const { powers } = Polynomial.letter(letter, high - at).leading;
    return termToExpr({ coefficient: polynomial.coefficient(letter, high - at).value ?? Rational.ZERO, powers });
  });
}

/** The quotient so far, plus what is left over the divisor. */
function mixed(found: readonly Term[], rest: Polynomial, divisor: Polynomial): Expr {
  const whole = found.map((term) => termToExpr(term));
  if (rest.isZero) return sum(...whole);
  const negative = rest.terms.length === 1 && rest.leading.coefficient.sign < 0;
  const clearing = rest.content().bottom;
  const top = rest.scale(negative ? -clearing : clearing).toExpr();
  return sum(...whole, signed(negative, quotient(top, times(num(clearing), divisor.toExpr()))));
}

function divideLong(working: Working, { letter, dividend, divisor }: Division): void {
  const [found, work]: [Term[], Expr[][]] = [[], []];
  const columns = inColumns(dividend, letter, dividend.degree(), 0);
  const tableau = (): Tableau => ({
    columns,
    divisor: divisor.toExpr(),
    found: found.map((term) => termToExpr(term)),
    work: [...work],
  });
  const ordered = quotient(dividend.toExpr(), divisor.toExpr());
  const hasGaps = dividend.terms.length <= dividend.degree();
  working.add(
    'set-out-long-division',
    { tableau: tableau(), hasGaps },
    sameTree(ordered, working.line) ? {} : { after: ordered },
  );
  for (let rest = dividend; !rest.isZero && rest.degree() >= divisor.degree(); ) {
    const [before, next] = [rest, divideTerms(rest.leading, divisor.leading)];
    const taken = divisor.mul(Polynomial.of([next]));
    rest = rest.sub(taken);
    const low = before.degree() - divisor.degree();
    const reach = rest.isZero ? low : Math.max(0, Math.min(low, rest.degree() - divisor.degree()));
    found.push(next);
    work.push(
      inColumns(taken, letter, before.degree(), low),
      inColumns(rest, letter, Math.max(reach, rest.degree()), reach),
    );
    const slips = {
      'subtracted-first-term-only': before
        .add(taken)
        .sub(Polynomial.of([before.leading]).scale(2))
        .toExpr(),
    };
    const quiz =
      found.length === 1
        ? quizOn(difference(before.toExpr(), taken.toExpr()), { to: rest.toExpr(), slips })
        : undefined;
    const leads = [termToExpr(before.leading), termToExpr(divisor.leading)] as const;
    const args = { tableau: tableau(), leads, term: termToExpr(next), taken: taken.toExpr(), rest: rest.toExpr() };
    working.add('long-division-round', args, { after: mixed(found, rest, divisor), quiz });
  }
}

function divideSynthetically(working: Working, { letter, dividend, divisor }: Division): void {
  const zero = (divisor.coefficient(letter, 0).value as Rational).neg();
  const coefficients = (dividend.coefficients(letter) as Rational[]).toReversed();
  const table = { root: num(zero), numbers: coefficients.map(num) };
  working.add('set-out-synthetic-division', { ...table, done: 1, letter: symbol(letter) });
  coefficients.reduce((carried, coefficient, at) => {
    const [sumToDo, next] = [
      sum(dotted(num(carried), table.root), num(coefficient)),
      carried.mul(zero).add(coefficient),
    ];
    const detail = { claims: [equation(sumToDo, num(next))], quiz: at === 1 ? blank(num(next), sumToDo) : undefined };
    working.add('synthetic-division-round', { ...table, done: at + 1, carried: num(carried) }, detail);
    return next;
  });
  const { quotient: whole, remainder } = dividend.divide(divisor);
  working.add('read-synthetic-division', {}, { after: mixed(whole.terms, remainder, divisor) });
}

/** The division, and its check by multiplying back. */
function worked(expr: Expr, ask: Asked, division: Division, asksIfFactor = false) {
  const { dividend, divisor } = division;
  const letters = new Letters(expr, ask);
  const sides = { dividend: dividend.toExpr(), divisor: divisor.toExpr(), asksIfFactor };
  const working = letters
    .begin(expr)
    .add('pose-polynomial-division', { ...sides, given: letters.given, excluded: letters.excludedFrom(expr) });
  const isSynthetic =
    ask.method === 'synthetic-division' && divisor.degree() === 1 && divisor.leading.coefficient.isOne;
  if (isSynthetic || ask.method === 'long-division') working.meet('method');
  if (ask.form === 'simplest') working.meet('form');
  (isSynthetic ? divideSynthetically : divideLong)(working, division);
  const { quotient: whole, remainder } = dividend.divide(divisor);
  const back = sum(product(sides.divisor, whole.toExpr()), ...(remainder.isZero ? [] : termsOf(remainder.toExpr())));
  const check = equation(back, sides.dividend);
  working.add(
    'multiply-quotient-back',
    { quotient: whole.toExpr(), remainder: remainder.toExpr() },
    { claims: [check] },
  );
  return { working, remainder, check };
}

/** Whether a sum over one term is meant as a division, rather than as a fraction to reduce. */
function dividesTermByTerm(top: Polynomial, bottom: Polynomial): boolean {
  const shares = top.terms.map((term) => divideTerms(term, bottom.leading));
  const isWhole = ({ coefficient, powers }: Term): boolean =>
    coefficient.isInteger && [...powers.values()].every((each) => each > 0);
  return shares.every(isWhole) || (bottom.degree() > 0 && shares.length > 2 && shares.slice(0, -1).every(isWhole));
}

const sidesOf = (expr: Expr) => (expr.kind === 'quotient' ? childrenOf(expr).map(toPolynomial) : []);

export function dividesExactly(expr: Expr): boolean {
  const [top, bottom] = sidesOf(expr);
  return Boolean(top && bottom && bounded(50_000, () => top.divideExactly(bottom)));
}

/** A polynomial divided by a polynomial. Undefined if it is better reduced as a fraction. */
export function divide(expr: Expr, ask: Asked, isOrdered: boolean): Solved | undefined {
  if (expr.kind !== 'quotient' || ask.form === 'fraction' || ask.form === 'factored') return undefined;
  const isWrittenOut = (side: Expr): boolean =>
    Boolean(collectedTerms(side) ?? readMonomial(side)) && !hasOutside(side, isFraction);
  const isNamed = ask.method === 'long-division' || ask.method === 'synthetic-division';
  const [dividend, divisor] = isNamed || childrenOf(expr).every(isWrittenOut) ? sidesOf(expr) : [];
  if (!dividend || !divisor || divisor.isZero) return undefined;
  const isAsked = isOrdered || expr.style !== undefined;
  if (divisor.terms.length === 1 && !(isNamed && divisor.degree() > 0)) {
    const isDivision =
      dividend.terms.length > 1 && divisor.content().isInteger && (isAsked || dividesTermByTerm(dividend, divisor));
    return isDivision
      ? simplify(expr, ask, isOrdered ? 'divide' : 'simplify', { combine: false, keepFactored: false })
      : undefined;
  }
  const [letter, other] = new Set([...dividend.letters, ...divisor.letters]);
  const excess = dividend.degree() - divisor.degree();
  if (!letter || other || excess < 0 || dividend.degree() > MOST_DEGREE) return undefined;
  const isCoprime = polynomialGcd(dividend, divisor).degree() === 0;
  const suits = isAsked
    ? excess > 0 || isCoprime || dividesExactly(expr)
    : isCoprime && excess > 0 && divisor.degree() === 1;
  if (!isNamed && (!suits || ask.method)) return undefined;
  const { working } = worked(expr, ask, { letter, dividend, divisor });
  return working.done(call('simplify', expr), { kind: 'expression', values: [working.line] });
}

/** The remainder alone. After dividing by x − r it is the value at r, which is how the problem is put. */
export function remainderOf(expr: Expr, ask: Asked, asksIfFactor: boolean): Solved {
  const [[dividend, divisor], [letter, other]] = [sidesOf(expr), symbolsOf(expr)];
  const [constant, slope, higher] = (letter && !other && divisor?.coefficients(letter)) || [];
  if (!letter || !dividend?.degree() || !divisor || !constant || !slope || higher)
    return stuck('untaught', { maths: [expr] });
  if (dividend.degree() > MOST_DEGREE) return stuck('past-limit', { what: 'degree', most: MOST_DEGREE });
  const { working, remainder, check } = worked(expr, ask, { letter, dividend, divisor }, asksIfFactor);
  const zero = num(constant.neg().div(slope));
  const value = put(dividend.toExpr(), letter, zero);
  working.add('remainder-theorem', { letter: symbol(letter), zero }, { claims: [equation(value, remainder.toExpr())] });
  if (asksIfFactor)
    return working.done(
      call('decide', equation(value, ZERO)),
      { kind: 'boolean', values: [remainder.isZero ? TRUE : FALSE] },
      [check],
    );
  const problem = call('evaluate', dividend.toExpr(), equation(symbol(letter), zero));
  return working.done(problem, { kind: 'value', values: [remainder.toExpr()] }, [check]);
}
