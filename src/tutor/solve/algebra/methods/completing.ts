import { call, difference, equation, num, product, sum, symbol } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { type Solved, stuck, Working } from '../../solution.js';
import { blank } from '../move.js';
import { Polynomial, toPolynomial } from '../polynomial.js';
import { squared, termsOf, times } from '../trees.js';
import type { Asked } from './conditions.js';
import { spotCheck } from './spot-check.js';

/** a(x² + 2hx) + c, with the square of side x + h. */
function readQuadratic(expr: Expr) {
  const polynomial = toPolynomial(expr);
  const [letter] = polynomial?.letters ?? [];
  const [c, b, a, higher] = (letter && polynomial?.coefficients(letter)) || [];
  if (!letter || !a || !b || !c || higher || b.isZero) return undefined;
  const write = (...coefficients: (Rational | number)[]): Expr =>
    Polynomial.fromCoefficients(letter, coefficients).toExpr();
  const half = b.div(a.add(a));
  const square = { letter: symbol(letter), half: num(half), strip: write(0, half), corner: num(half.mul(half)) };
  const quiz = blank(square.corner, product(square.half, square.half));
  return { a, c, half, square, quiz, side: write(half, 1), middle: write(0, b.div(a)), start: write(0, b.div(a), 1) };
}

/** Writes ax² + bx + c as a(x + p)² + q. */
export function toVertexForm(expr: Expr, ask: Asked): Solved {
  const read = readQuadratic(expr);
  if (!read) return stuck('untaught', { maths: [expr] });
  const { a, c, half, square, quiz, side, middle, start } = read;
  const plus = (number: Rational): Expr[] => (number.isZero ? [] : [num(number)]);
  const whole = (inside: Expr): Expr => sum(...termsOf(times(num(a), inside)), ...plus(c));
  const result = sum(times(num(a), squared(side)), ...plus(c.sub(a.mul(half).mul(half))));
  const [lead, filled] = [
    a.isOne ? undefined : num(a),
    sum(...termsOf(start), square.corner, num(half.mul(half).neg())),
  ];
  const working = new Working(expr)
    .add('pose-vertex-form', {})
    .add('halve-middle-term', { square, lead, middle }, { after: whole(start) })
    .add('fill-the-corner', { square, keepsValue: true }, { after: whole(filled), quiz })
    .add(
      'write-completed-square',
      { side, lead, keepsValue: true },
      { via: [whole(difference(squared(side), square.corner))], after: result },
    );
  if (ask.form === 'vertex') working.meet('form');
  if (ask.method === 'completing-the-square') working.meet('method');
  return spotCheck(working, 'answer', []).done(call('simplify', expr), { kind: 'expression', values: [result] });
}

/** The number that makes x² + bx a perfect square, and that square. With a letter for the number, it is the answer. */
export function missingCorner(expr: Expr, constant?: Expr): Solved {
  const read = readQuadratic(expr);
  if (!read?.a.isOne || !read.c.isZero) return stuck('untaught', { maths: [expr] });
  const { square, quiz, side } = read;
  const trinomial = sum(...termsOf(expr), square.corner);
  const working = new Working(trinomial)
    .add('pose-missing-corner', { start: expr, square, constant })
    .add(
      'fill-the-corner',
      { square, keepsValue: false },
      { claims: [equation(squared(square.half), square.corner)], quiz },
    )
    .add('write-completed-square', { side, keepsValue: false }, { after: squared(side) });
  if (constant?.kind === 'symbol') {
    const goal = equation(trinomial, squared(side));
    return working
      .add('name-the-corner', { constant, corner: square.corner, result: squared(side) }, { claims: [goal] })
      .done(squared(square.half), { kind: 'value', values: [square.corner] }, [
        goal,
        equation(squared(square.half), square.corner),
      ]);
  }
  return spotCheck(working, 'square', []).done(call('factor', trinomial), {
    kind: 'expression',
    values: [squared(side)],
  });
}
