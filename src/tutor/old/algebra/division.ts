import { call, equation, FALSE, list, num, product, quotient, sum, symbol, TRUE } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree, substitute, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { polynomialGcd } from './gcd.js';
import { collectedTerms, readMonomial } from './monomial.js';
import { dotted, hasOutside, isFraction, signed, termsOf, times } from './parts.js';
import { area, pictureOf, UNKNOWN } from './pictures.js';
import { divideTerms, Polynomial, type Term, termToExpr, toPolynomial } from './polynomial.js';
import type { Problem } from './problem.js';
import { teachSimplifying } from './simplify.js';
import { beginLesson, conditionsInWords, exclusions, taskFor } from './telling.js';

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

function tellLongDivision(lesson: LessonBuilder, { letter, dividend, divisor }: Division): void {
  const [found, work]: [Term[], Expr[]] = [[], []];
  const below = divisor.toExpr();
  const columns = list(inColumns(dividend, letter, dividend.degree(), 0));
  const picture = (): Expr =>
    call('longDivision', columns, below, list(found.map((term) => termToExpr(term))), ...work);
  const hasGaps = dividend.terms.length <= dividend.degree();
  lesson.step({
    title: 'Set it out',
    text: `Write both polynomials from the highest power down, as in long division of numbers.${hasGaps ? ' Give each missing power a 0, to keep the columns straight.' : ''}`,
    to: sameTree(quotient(dividend.toExpr(), below), lesson.line) ? undefined : quotient(dividend.toExpr(), below),
    picture: picture(),
  });
  for (let rest = dividend; !rest.isZero && rest.degree() >= divisor.degree(); ) {
    const next = divideTerms(rest.leading, divisor.leading);
    const [lead, term, taken] = [termToExpr(rest.leading), termToExpr(next), divisor.mul(Polynomial.of([next]))];
    const [high, before] = [rest.degree(), rest];
    rest = rest.sub(taken);
    const low = high - divisor.degree();
    const reach = rest.isZero ? low : Math.max(0, Math.min(low, rest.degree() - divisor.degree()));
    found.push(next);
    work.push(
      list(inColumns(taken, letter, high, low)),
      list(inColumns(rest, letter, Math.max(reach, rest.degree()), reach)),
    );
    const from = sum(before.toExpr(), signed(true, taken.toExpr()));
    const careless = before.add(taken).sub(Polynomial.of([before.leading]).scale(2));
    const question = {
      prompt: `The first term of the quotient is ${math(term)}. What is left after subtracting ${math(taken.toExpr())}?`,
      from,
      right: rest.toExpr(),
      mistakes: [{ to: careless.toExpr(), feedback: 'Subtract every term: change all of the signs, then add.' }],
    };
    lesson.step({
      title: found.length === 1 ? 'Divide, multiply, subtract' : 'Do it again',
      text: `Divide the leading terms: ${math(lead)} by ${math(termToExpr(divisor.leading))} is ${math(term)}. Multiply the divisor by that to get ${math(taken.toExpr())}. Subtracting it leaves ${rest.isZero ? 'nothing' : math(rest.toExpr())}.`,
      to: mixed(found, rest, divisor),
      picture: picture(),
      task: found.length === 1 ? taskFor(lesson, question) : undefined,
    });
  }
}

function tellSyntheticDivision(lesson: LessonBuilder, { letter, dividend, divisor }: Division): void {
  const root = (divisor.coefficient(letter, 0).value as Rational).neg();
  const numbers = (dividend.coefficients(letter) as Rational[]).toReversed();
  const picture = (done: number): Expr => call('syntheticDivision', num(root), list(numbers.map(num)), num(done));
  lesson.step({
    title: 'Set it out',
    text: `The divisor is zero when $${letter}$ is ${math(num(root))}, so that goes on the left. Write the coefficients ${inWords(numbers.map((each) => math(num(each))))} along the top, with 0 for a missing power. Bring the first one down.`,
    picture: picture(1),
  });
  let carried = numbers[0] as Rational;
  for (const [at, coefficient] of numbers.slice(1).entries()) {
    const working = sum(dotted(num(carried), num(root)), num(coefficient));
    const text = `Multiply ${math(num(carried))} by ${math(num(root))}, write the product under ${math(num(coefficient))}, and add.`;
    carried = carried.mul(root).add(coefficient);
    lesson.step({
      title: 'Multiply and add',
      text,
      claims: [equation(working, num(carried))],
      picture: picture(at + 2),
      task: at === 0 ? blank(`${text} What do you get?`, num(carried), working) : undefined,
    });
  }
  const { quotient: whole, remainder } = dividend.divide(divisor);
  lesson.step({
    title: 'Read the bottom row',
    text: 'The last number is the remainder. The others are the coefficients of the quotient, which starts one power lower.',
    to: mixed(whole.terms, remainder, divisor),
  });
}

/** With `zero`, the value that makes the divisor zero, only the remainder is wanted. */
function teachLongDivision(problem: Problem, division: Division, zero?: Expr, asksIfFactor = false): MathSpec {
  const { expr, request } = problem;
  const { dividend, divisor } = division;
  const isSynthetic =
    request.method === 'synthetic-division' && divisor.degree() === 1 && divisor.leading.coefficient.isOne;
  const { quotient: whole, remainder } = dividend.divide(divisor);
  const vanishes =
    zero && asksIfFactor
      ? equation(substitute(dividend.toExpr(), new Map([[division.letter, zero]])), num(0))
      : undefined;
  const lesson = beginLesson(problem, {
    title: vanishes
      ? `Is ${pretty(divisor.toExpr())} a factor of ${pretty(dividend.toExpr())}?`
      : `Divide ${pretty(dividend.toExpr())} by ${pretty(divisor.toExpr())}`,
    problem: vanishes
      ? call('decide', vanishes)
      : zero
        ? call('evaluate', dividend.toExpr(), equation(symbol(division.letter), zero))
        : call('simplify', expr),
    start: expr,
    aim: 'Divide one polynomial by another, with a remainder.',
  });
  if (isSynthetic || request.method === 'long-division') lesson.honour('method');

  lesson.open({
    ask: vanishes
      ? `Is ${math(divisor.toExpr())} a factor of ${math(dividend.toExpr())}? It is if dividing leaves no remainder.`
      : `Divide: ${math(expr)}.`,
    text: `The quotient is the missing side of a rectangle with this area.${conditionsInWords(problem, exclusions(problem, expr))}`,
    picture: area([divisor.toExpr()], [UNKNOWN], () => dividend.toExpr()) ?? pictureOf(dividend.toExpr()),
  });
  (isSynthetic ? tellSyntheticDivision : tellLongDivision)(lesson, division);
  const multipliedBack = sum(
    product(divisor.toExpr(), whole.toExpr()),
    ...(remainder.isZero ? [] : termsOf(remainder.toExpr())),
  );
  lesson.step({
    title: 'Check',
    text: remainder.isZero
      ? `The quotient is ${math(whole.toExpr())}, with no remainder. To check, multiply it by the divisor.`
      : `The quotient is ${math(whole.toExpr())} and the remainder is ${math(remainder.toExpr())}, whose degree is too low to divide again. To check, multiply back and add the remainder.`,
    claims: [equation(multipliedBack, dividend.toExpr())],
  });
  if (!zero) return lesson.finish({ kind: 'expression', values: [lesson.line] });
  const value = equation(substitute(dividend.toExpr(), new Map([[division.letter, zero]])), remainder.toExpr());
  lesson.step({
    title: 'The remainder theorem',
    text: `Putting ${math(zero)} for $${division.letter}$ makes the divisor zero, so only the remainder is left. That is a quicker way to find it.`,
    claims: [value],
  });
  const result: Result = vanishes
    ? { kind: 'boolean', values: [remainder.isZero ? TRUE : FALSE] }
    : { kind: 'value', values: [remainder.toExpr()] };
  return lesson.finish(result, [equation(dividend.toExpr(), multipliedBack)]);
}

/** Whether a sum over one term is meant as a division, rather than as a fraction to reduce. */
function dividesTermByTerm({ expr, verb }: Problem, top: Polynomial, bottom: Polynomial): boolean {
  if (verb === 'divide' || (expr.kind === 'quotient' && expr.style)) return true;
  const shares = top.terms.map((term) => divideTerms(term, bottom.leading));
  const isWhole = ({ coefficient, powers }: Term): boolean =>
    coefficient.isInteger && [...powers.values()].every((each) => each > 0);
  return shares.every(isWhole) || (bottom.degree() > 0 && shares.length > 2 && shares.slice(0, -1).every(isWhole));
}

/** A polynomial divided by a polynomial. Undefined if it is better reduced as a fraction. */
export function teachDivision(problem: Problem): MathSpec | undefined {
  const { expr, verb, request } = problem;
  if (expr.kind !== 'quotient' || request.form === 'fraction' || request.form === 'factored') return undefined;
  const isWrittenOut = (side: Expr): boolean =>
    Boolean(collectedTerms(side) ?? readMonomial(side)) && !hasOutside(side, isFraction);
  const [dividend, divisor] = [toPolynomial(expr.top), toPolynomial(expr.bottom)];
  const isNamed = request.method === 'long-division' || request.method === 'synthetic-division';
  if (!dividend || !divisor || divisor.isZero || !(isNamed || [expr.top, expr.bottom].every(isWrittenOut)))
    return undefined;
  if (divisor.terms.length === 1 && !(isNamed && divisor.degree() > 0)) {
    const isDivision =
      dividend.terms.length > 1 && divisor.content().isInteger && dividesTermByTerm(problem, dividend, divisor);
    return isDivision ? teachSimplifying(problem, true) : undefined;
  }
  const [letter, other] = dividend.add(divisor.mul(dividend)).letters;
  const excess = dividend.degree() - divisor.degree();
  if (!letter || other || excess < 0 || dividend.degree() > MOST_DEGREE) return undefined;
  const isExact = dividend.divide(divisor).remainder.isZero;
  const isCoprime = polynomialGcd(dividend, divisor).degree() === 0;
  const isAsked = verb === 'divide' || expr.style !== undefined;
  const suits = isAsked ? isExact || isCoprime || excess > 0 : isCoprime && excess > 0 && divisor.degree() === 1;
  return isNamed || (suits && !request.method) ? teachLongDivision(problem, { letter, dividend, divisor }) : undefined;
}

/** The remainder alone. After dividing by x − r it is the value at r, which is how the problem is put. */
export function teachRemainder(problem: Problem, asksIfFactor = false): MathSpec | undefined {
  const { expr } = problem;
  const [dividend, divisor] = expr.kind === 'quotient' ? [toPolynomial(expr.top), toPolynomial(expr.bottom)] : [];
  const [letter, other] = symbolsOf(expr);
  const [constant, slope, higher] = (letter && !other && divisor?.coefficients(letter)) || [];
  if (!letter || !dividend || !divisor || !constant || !slope || higher) return undefined;
  if (dividend.degree() < 1 || dividend.degree() > MOST_DEGREE) return undefined;
  return teachLongDivision(problem, { letter, dividend, divisor }, num(constant.neg().div(slope)), asksIfFactor);
}
