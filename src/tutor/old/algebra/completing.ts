import { call, difference, equation, num, power, product, sum } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { termsOf, times } from './parts.js';
import { area, pictureOf, UNKNOWN } from './pictures.js';
import { Polynomial, toPolynomial } from './polynomial.js';
import type { Problem } from './problem.js';
import { beginLesson, tellCheck } from './telling.js';

/** The square of side x + `half`, with `corner` written in its last cell. */
function squareWith(letter: string, half: Rational, corner: Expr): Expr | undefined {
  const x = Polynomial.letter(letter);
  const [sides, cells] = [
    [x.toExpr(), num(half)],
    [x.mul(x).toExpr(), x.scale(half).toExpr(), corner],
  ];
  return area(sides, sides, (row, column) => cells[row + column] as Expr);
}

/** Writes ax² + bx + c as a(x + p)² + q. */
export function teachCompletingTheSquare(problem: Problem): MathSpec | undefined {
  const { expr, request } = problem;
  const polynomial = toPolynomial(expr);
  const [letter] = polynomial?.letters ?? [];
  const [c, b, a, higher] = (letter && polynomial?.coefficients(letter)) || [];
  if (!letter || !a || !b || !c || higher || b.isZero) return undefined;
  const write = (...coefficients: Rational[]): Expr => Polynomial.fromCoefficients(letter, coefficients).toExpr();
  const [linear, { ZERO, ONE }] = [b.div(a), Rational];
  const half = linear.div(Rational.of(2));
  const corner = half.mul(half);
  const [side, start] = [write(half, ONE), write(ZERO, linear, ONE)];
  const plus = (number: Rational): Expr[] => (number.isZero ? [] : [num(number)]);
  const whole = (inside: Expr): Expr => sum(...termsOf(times(num(a), inside)), ...plus(c));
  const result = sum(times(num(a), power(side, num(2))), ...plus(c.sub(a.mul(corner))));
  const square = (last: Expr): Expr | undefined => squareWith(letter, half, last);

  const lesson = beginLesson(problem, {
    title: `Complete the square for ${pretty(expr)}`,
    problem: call('simplify', expr),
    aim: 'Write a quadratic as a square and a number.',
  });
  if (request.form === 'vertex') lesson.honour('form');
  if (request.method === 'completing-the-square') lesson.honour('method');
  lesson.open({
    ask: `Complete the square for ${math(expr)}.`,
    text: 'The aim is a squared bracket and a number.',
    picture: pictureOf(expr),
  });
  lesson.step({
    title: a.isOne ? 'Halve the middle term' : 'Take out the first number',
    text: `${a.isOne ? '' : `Take ${math(num(a))} out of the terms with $${letter}$. `}Cut ${math(write(ZERO, linear))} into two equal strips and lay them along two sides of the square. One corner is missing.`,
    to: whole(start),
    picture: square(UNKNOWN),
  });
  lesson.step({
    title: 'Fill the corner',
    text: `The corner is the square of ${math(num(half))}. Add it, and take it away again so that the value stays the same.`,
    to: whole(sum(...termsOf(start), num(corner), num(corner.neg()))),
    picture: square(num(corner)),
    task: blank('What number fills the missing corner?', num(corner), product(num(half), num(half))),
  });
  lesson.step({
    title: 'Write the square',
    text: `The first three terms are the square of ${math(side)}. Collect the numbers that are left${a.isOne ? '' : `, remembering that ${math(num(a))} multiplies the corner too`}.`,
    to: [whole(difference(power(side, num(2)), num(corner))), result],
  });
  tellCheck(lesson, problem, expr, result, { text: `The answer is ${math(result)}.` });
  return lesson.finish({ kind: 'expression', values: [result] });
}

/** The number that makes x² + bx a perfect square, and that square. */
export function teachPerfectSquare(problem: Problem): MathSpec | undefined {
  const { expr } = problem;
  const polynomial = toPolynomial(expr);
  const [letter] = polynomial?.letters ?? [];
  const [c, b, a, higher] = (letter && polynomial?.coefficients(letter)) || [];
  if (!letter || !a?.isOne || !b || b.isZero || !c?.isZero || higher) return undefined;
  const half = b.div(Rational.of(2));
  const [corner, side] = [num(half.mul(half)), Polynomial.fromCoefficients(letter, [half, a]).toExpr()];
  const [trinomial, result] = [sum(...termsOf(expr), corner), power(side, num(2))];
  const lesson = beginLesson(problem, {
    title: `Make ${pretty(expr)} a perfect square`,
    problem: call('factor', trinomial),
    aim: 'Find the number that completes a square.',
  });
  lesson.open({
    ask: `Add a number to ${math(expr)} to make a perfect square.`,
    text: `Cut the term with $${letter}$ into two equal strips, and lay them along two sides of the square. One corner is missing.`,
    picture: squareWith(letter, half, UNKNOWN),
  });
  lesson.step({
    title: 'Fill the corner',
    text: `Each strip is half of ${math(num(b))} wide, so the corner is the square of ${math(num(half))}.`,
    claims: [equation(power(num(half), num(2)), corner)],
    picture: squareWith(letter, half, corner),
    task: blank('What number fills the missing corner?', corner, product(num(half), num(half))),
  });
  lesson.step({
    title: 'Write the square',
    text: `The four pieces make one square of side ${math(side)}.`,
    to: result,
  });
  tellCheck(lesson, problem, trinomial, result, {
    text: `Add ${math(corner)} to get ${math(result)}.`,
    where: 'the trinomial and in the square',
  });
  return lesson.finish({
    kind: 'expression',
    values: [result],
    text: `Add ${pretty(corner)} to get ${pretty(result)}`,
  });
}
