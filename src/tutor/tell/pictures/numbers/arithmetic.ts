import { call, decimal, neg, num, ONE, unbracketed, ZERO } from '../../../../expr/build.js';
import { absBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import { asWalk } from '../../../solve/numbers/calculate.js';
import { isPowerOfTen } from '../../../solve/numbers/decimals.js';
import type { Pieces } from '../../../solve/numbers/ids.js';
import {
  amountOf,
  hasBar,
  hasMixed,
  inPieces,
  isPercent,
  piecesOf,
  tenTo,
  written,
} from '../../../solve/numbers/numerals.js';
import { isStep } from '../../../solve/step.js';
import type { Pictures } from '../../canvas.js';
import type { Part } from '../../part.js';
import { area, bars, firstOf, fitted, grid, hundredSquare, jumps, shift, tree } from './diagrams.js';

const walk = (start: Rational, moves: readonly Rational[], known?: number): Expr | undefined =>
  jumps(
    decimal(start),
    moves.map((move) => decimal(move)),
    known,
  );

/** Two fractions to add: as bars while nothing is negative, and else on the number line. */
function addends(first: Pieces, second: Pieces, together = false): Expr | undefined {
  const size = written({ ...second, top: absBig(second.top) });
  const move = second.top < 0n ? neg(size) : size;
  const staysPositive = first.top >= 0n && amountOf(written(first)).add(amountOf(move)).sign >= 0;
  const rows: Expr[] = together ? [{ kind: 'sum', terms: [written(first), move] }] : [written(first), size];
  const show = (value: Rational): Expr => written(inPieces(value, first.bottom));
  return (staysPositive ? bars(...rows) : undefined) ?? jumps(written(first), [move], Number(together), show);
}

/** If the lesson divides by a fraction, its later steps count the copies that fit. */
function divisionIn({ solution }: Part): Expr | undefined {
  const { dividend, divisor } = solution.steps.find((step) => isStep(step, 'use-reciprocal'))?.args ?? {};
  return dividend && divisor && fitted(dividend, divisor);
}

/** The picture of one operation on written numbers, before anything is worked out. */
function openingOf(expr: Expr): Expr | undefined {
  const { sign = '', operands = [] } = operationOf(expr) ?? {};
  const [left = ZERO, right = ZERO] = operands.map(unbracketed);
  const [a, b] = [amountOf(left), amountOf(right)];
  if (!operands.every(isNumeral)) return undefined;
  if (sign === 'abs') return jumps(left, []);
  if (/^[+−]$/.test(sign)) {
    if (!operands.some(hasBar)) return jumps(left, []);
    const second = piecesOf(right);
    return (
      (a.sign > 0 && b.sign > 0 && bars(left, right)) ||
      addends(piecesOf(left), sign === '+' ? second : { ...second, top: -second.top })
    );
  }
  if (!/^[×÷]$/.test(sign) || a.isZero || b.isZero) return undefined;
  if (operands.some(hasBar)) return bars(left, right);
  if (isPowerOfTen(b.abs())) return shift(a, 0);
  if (sign === '÷') return a.div(b).toDecimal() ? area([b.abs()], [a.div(b).abs()], 'columns') : undefined;
  // The longer side lies across, as it does once the rectangle is cut up.
  const [down, across] = [a.abs(), b.abs()].sort((one, other) => one.compare(other)) as [Rational, Rational];
  return isPowerOfTen(a.abs()) ? shift(b, 0) : area([down], [across], 'cells');
}

export const arithmeticPictures: Pictures = {
  'pose-calculation'({ before, args: { form, isConversion } }, _, { solution }) {
    const value = isPercent(before)
      ? amountOf(operationOf(before)?.operands[0] ?? ZERO).mul(tenTo(-2))
      : amountOf(before);
    const inHundredths =
      isConversion && form !== 'scientific' && form !== 'mixed-number' && !hasMixed(before) && !value.isZero;
    const row = asWalk(before);
    return firstOf(
      inHundredths && hundredSquare(before, value),
      isNumeral(before) && (hasBar(before) ? bars(before) : shift(value, 0)),
      openingOf(before),
      solution.steps[1]?.rule === 'write-out-factors' &&
        before.kind === 'power' &&
        before.base.kind === 'number' &&
        call('factorChips', before),
      row && walk(row.start, []),
      tree(before),
    );
  },
  'pose-evaluation': ({ args }) => [tree(args.expression)],
  'put-values-in': ({ after }) => [tree(after)],
  'put-ratios-in': ({ after }) => [tree(after)],
  'tidy-number': ({ after }) => (isNumeral(after) ? undefined : [tree(after)]),
  'do-operation': ({ before, args }) =>
    firstOf(args.walk && walk(args.walk.start, args.walk.moves), tree(before, args.branch, args.result)),
  'undo-operation': ({ args: { whole } }) => whole && [tree(whole, whole)],

  'two-signs': ({ args: { left, move } }) =>
    firstOf(hasBar(left) || hasBar(move) ? addends(piecesOf(left), piecesOf(move)) : jumps(left, [move], 0)),
  'split-by-place': ({ args: { start, moves } }) => firstOf(walk(start, moves, 0)),
  jump: ({ args: { start, moves, done } }) => firstOf(walk(start, moves, done)),
  'distance-from-zero': ({ args: { inside } }) => firstOf(jumps(ZERO, [inside], 1, hasBar(inside) ? num : decimal)),
  'move-point': ({ args: { value, places } }) => firstOf(shift(value, places)),
  'equal-jumps': ({ args: { count, size } }) =>
    firstOf(
      walk(
        Rational.ZERO,
        Array.from({ length: Number(count) }, () => size),
      ),
    ),
  'set-points-aside': ({ args: { value } }) => firstOf(shift(value, value.toDecimal()?.split('.')[1]?.length ?? 0)),
  'whole-divisor': ({ args: { divisor, places } }) => firstOf(shift(divisor, places)),
  'one-rectangle': ({ args: { rows, columns } }) => firstOf(area(rows, columns)),
  'split-rectangle': ({ args: { rows, columns, divides } }) =>
    firstOf(area(rows, columns, divides ? 'columns' : 'cells')),
  'fill-rectangle': ({ args: { rows, columns } }) => firstOf(area(rows, columns)),
  'write-out-factors': ({ before, after, args: { base } }) => [
    base.kind === 'number' ? call('factorChips', before) : tree(after),
  ],
  'multiply-in-turn': ({ before }, _, { solution }) =>
    solution.steps.some((step) => isStep(step, 'write-out-factors') && step.args.base.kind === 'number')
      ? undefined
      : [tree(before, before)],

  'plain-fractions': ({ args: { fractions } }) =>
    firstOf(fractions.every((each) => each.kind !== 'neg') && bars(...fractions)),
  'make-pieces-alike': ({ args: { first, second } }) => firstOf(addends(first, second)),
  'count-pieces': ({ args: { first, second } }) => firstOf(addends(first, second, true)),
  'use-reciprocal': ({ args: { dividend, divisor } }) => firstOf(fitted(ONE, divisor), bars(dividend, divisor, ONE)),
  'multiply-tops-and-bottoms': ({ args: { first, second } }, _, part) =>
    firstOf(divisionIn(part), grid(written(first), written(second))),
  'cancel-number-factor': ({ args: { fraction }, after }, _, part) =>
    firstOf(divisionIn(part), fraction.top !== 0n && bars(written(fraction), after)),

  'count-all-pieces': ({ args: { mixed, fraction } }) => firstOf(bars(mixed, written(fraction))),
  'read-place-value': ({ before, after, args }) =>
    firstOf(hundredSquare(after, amountOf(after)), shift(amountOf(before), args.places)),
  'take-out-wholes': ({ args: { value }, after }) => firstOf(bars(num(value), after)),
  'divide-for-ever': ({ args: { value } }) => firstOf(hundredSquare(num(value), value)),
  'power-of-ten-below': ({ after }) => firstOf(hundredSquare(after, amountOf(after))),
  'write-decimal': ({ args: { value, places } }) => firstOf(shift(value.mul(tenTo(places)), -places)),
  'count-hundredths': ({ args: { value }, after }) => firstOf(hundredSquare(after, value), shift(value, 2)),

  'pose-scientific': ({ before, args: { digits } }) => firstOf(digits && shift(digits, 0), tree(before)),
  'one-digit-in-front': ({ args: { digits, moved } }) => firstOf(shift(digits, -moved)),
  'point-back': ({ args: { digits, moved } }) => firstOf(shift(digits, moved)),
  'write-in-full': ({ args: { digits, exponent } }) => firstOf(shift(digits, exponent)),
  'match-powers-of-ten': ({ args: { digits, moved } }) => firstOf(shift(digits, moved)),
  'group-powers-of-ten': ({ after }) => [tree(after)],
  'work-out-front': ({ args: { whole, branch, result } }) => [tree(whole, branch, result)],
  'combine-powers-of-ten': ({ before, args: { branch, result } }) => [tree(before, branch, result)],

  'pose-recurring': ({ args: { start, block } }) => firstOf(shift(Rational.fromDecimal(start + block.repeat(2)), 0)),
  'line-up-tails': ({ args: { start, block } }) =>
    firstOf(shift(Rational.fromDecimal(start + block.repeat(2)), start.length - 1 - start.indexOf('.') + block.length)),
  'divide-out-tail': ({ args: { value } }) => firstOf(bars(value)),
};
