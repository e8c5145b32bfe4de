// The four operations on whole numbers and decimals, in full.
import { bracketed, decimal, dividedBy, neg, num, quotient, relation, sum, ZERO } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { leadingPlace } from '../rounding.js';
import type { Working } from '../solution.js';
import { amountOf, blank, by, placesOf, placeValues, tenTo, to } from './numerals.js';

/** Puts a line about sizes back inside what was set aside: the sign, or a power of ten. */
export type Dress = (line: Expr) => Expr;
const MOST_JUMPS = 12n;

export const isPowerOfTen = (value: Rational): boolean => !value.isOne && value.equals(tenTo(leadingPlace(value)));
const added = (parts: readonly Rational[]): Expr => sum(...parts.map((part) => decimal(part)));

/** As jumps along the number line. */
export function addDecimals(working: Working, left: Expr, adds: boolean, right: Expr): void {
  const [start, size] = [amountOf(left), amountOf(right)];
  const move = adds ? size : size.neg();
  if (size.sign < 0) working.add('two-signs', { adds, left, move: decimal(move) }, to(added([start, move])));
  const parts = placeValues(move.abs()).map((part) => (move.sign < 0 ? part.neg() : part));
  const isSplit = start.sign > 0 && start.add(move).sign >= 0 && parts.length > 1 && parts.length <= 5;
  const moves = isSplit ? parts : [move];
  if (isSplit) working.add('split-by-place', { start, moves }, to(added([start, ...moves])));
  let at = start;
  for (const [index, part] of moves.entries()) {
    const [question, rest] = [added([at, part]), moves.slice(index + 1)];
    at = at.add(part);
    const detail = { ...to(added([at, ...rest])), ...(rest.length === 0 && blank(decimal(at), question)) };
    working.add('jump', { start, moves, done: index + 1, isPart: isSplit }, detail);
  }
}

/** Settles the sign first, so that the other steps work on `sizes`. */
export function settleSign(working: Working, a: Rational, b: Rational, sizes: Expr, divides: boolean): Dress {
  const isNegative = a.sign * b.sign < 0;
  const isRow = (line: Expr): boolean => line.kind === 'product' || (line.kind === 'quotient' && !!line.style);
  const dress: Dress = (line) => (isNegative ? neg(isRow(line) ? bracketed(line) : line) : line);
  if (a.sign > 0 && b.sign > 0) return dress;
  const is = (negative: boolean): Expr => relation(working.line, negative ? '<' : '>', ZERO);
  const wrong = [{ claim: is(!isNegative), slip: 'lost-a-minus-sign' as const }];
  working.add(
    'settle-sign',
    { areAlike: !isNegative, divides },
    { ...to(dress(sizes)), quiz: { kind: 'choice', right: is(isNegative), wrong } },
  );
  return dress;
}

function movePoint(working: Working, value: Rational, ten: Rational, divides: boolean, dress: Dress): void {
  const places = (divides ? -1 : 1) * leadingPlace(ten);
  const [moved, question] = [
    decimal(value.mul(tenTo(places))),
    (divides ? dividedBy : by)(decimal(value), decimal(ten)),
  ];
  working.add('move-point', { value, places, by: ten, divides }, { ...to(dress(moved)), ...blank(moved, question) });
}

function multiplyWholes(working: Working, a: Rational, b: Rational, dress: Dress, sign: number): void {
  const answer = decimal(a.mul(b));
  const [few, many] = a.compare(b) <= 0 ? [a, b] : [b, a];
  const [rows, columns] = [placeValues(few), placeValues(many)];
  const cells = rows.flatMap((row) => columns.map((column) => row.mul(column)));
  const atOnce = { ...to(dress(answer)), ...blank(answer, by(decimal(a), decimal(b))) };
  if (many.top <= MOST_JUMPS || (few.top <= MOST_JUMPS && columns.length === 1)) {
    working.add('equal-jumps', { count: few.top, size: sign < 0 ? many.neg() : many, divides: false }, atOnce);
  } else if (cells.length === 1 || cells.length > 12) {
    working.add('one-rectangle', { rows: [few], columns: [many], divides: false, isRound: cells.length === 1 }, atOnce);
  } else {
    const [sides, rectangle] = [[added(rows), added(columns)], { rows, columns, divides: false }];
    const first = blank(added(cells.slice(0, 1)), by(added(rows.slice(0, 1)), added(columns.slice(0, 1))));
    working
      .add('split-rectangle', rectangle, to(dress(by(...(few === a ? sides : sides.toReversed())))))
      .add('fill-rectangle', rectangle, { ...to(dress(added(cells))), ...first })
      .add('add-rectangles', {}, to(dress(answer)));
  }
}

/** Neither number is zero. */
export function multiplyDecimals(working: Working, left: Rational, right: Rational): void {
  const [a, b] = [left.abs(), right.abs()];
  const dress = settleSign(working, left, right, by(decimal(a), decimal(b)), false);
  const [ten, other] = isPowerOfTen(b) ? [b, a] : [a, b];
  const places = placesOf(a) + placesOf(b);
  if (isPowerOfTen(ten)) movePoint(working, other, ten, false, dress);
  else if (places === 0) multiplyWholes(working, a, b, dress, left.sign * right.sign);
  else {
    const [first, second] = [a.mul(tenTo(placesOf(a))), b.mul(tenTo(placesOf(b)))];
    const scaled: Dress = (line) => dress(quotient(line, num(tenTo(places))));
    working.add('set-points-aside', { places, value: a.isInteger ? b : a }, to(scaled(by(num(first), num(second)))));
    multiplyWholes(working, first, second, scaled, 1);
    movePoint(working, first.mul(second), tenTo(places), true, dress);
  }
}

function divideSizes(working: Working, a: Rational, b: Rational, dress: Dress): void {
  const answer = a.div(b);
  const parts = placeValues(answer);
  const atOnce = { ...to(dress(decimal(answer))), ...blank(decimal(answer), dividedBy(decimal(a), decimal(b))) };
  if (isPowerOfTen(b)) movePoint(working, a, b, true, dress);
  else if (!b.isInteger) {
    const [top, bottom] = [a.mul(tenTo(placesOf(b))), b.mul(tenTo(placesOf(b)))];
    working.add(
      'whole-divisor',
      { divisor: b, places: placesOf(b) },
      to(dress(dividedBy(decimal(top), decimal(bottom)))),
    );
    divideSizes(working, top, bottom, dress);
  } else if (answer.isInteger && answer.top <= MOST_JUMPS) {
    working.add('equal-jumps', { count: answer.top, size: b, divides: true }, atOnce);
  } else if (parts.length === 1 || parts.length > 6) {
    working.add('one-rectangle', { rows: [b], columns: [answer], divides: true, isRound: false }, atOnce);
  } else {
    const [chunks, rectangle] = [parts.map((part) => part.mul(b)), { rows: [b], columns: parts, divides: true }];
    const first = blank(added(parts.slice(0, 1)), dividedBy(added(chunks.slice(0, 1)), decimal(b)));
    working
      .add('split-rectangle', rectangle, to(dress(dividedBy(added(chunks), decimal(b)))))
      .add('fill-rectangle', rectangle, { ...to(dress(added(parts)), dress(decimal(answer))), ...first });
  }
}

/** Neither number is zero, and the quotient is a decimal that ends. */
export function divideDecimals(working: Working, left: Rational, right: Rational): void {
  const [a, b] = [left.abs(), right.abs()];
  divideSizes(working, a, b, settleSign(working, left, right, dividedBy(decimal(a), decimal(b)), true));
}
