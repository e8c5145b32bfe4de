import {
  call,
  decimal,
  difference,
  list,
  neg,
  num,
  power,
  product,
  quoted,
  relation,
  sum,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { amountOf, by, HUNDRED, placesOf, tenTo } from '../../../solve/numbers/numerals.js';
import { lineRange } from '../../../solve/ranges.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { counting } from '../algebra/power-plays.js';
import { chain, ifStill, readout, stepFor, tested, worked } from '../handles.js';

/** A point to drag along the digits, near where it ends up. It multiplies the number, or a power of ten makes up for it. */
export function shifting(value: Rational, moved: number, canvas: Canvas, multiplies = false): Play | undefined {
  const [least, most] = [moved - (multiplies ? 3 : 1), moved + 2];
  const [number, digits] = [decimal(value.abs()), value.abs().toDecimal()];
  const isWritten = (places: number): boolean => placesOf(value.mul(tenTo(places))) <= 4;
  const first = [least, least + 1, moved, moved + 1].find(isWritten);
  if (!digits || value.isZero || first === undefined || digits.length + Math.abs(moved) > 16) return undefined;
  const places = canvas.handle(NUMBER_PLAY.places, first, most, moved);
  const shifted = product(number, power(num(10), places));
  const line = multiplies
    ? chain(by(number, power(num(10), places)), worked(shifted))
    : chain(number, by(worked(shifted), power(num(10), worked(neg(places)))));
  const text = multiplies ? NUMBER_PLAY.tens : NUMBER_PLAY.point;
  return { only: [call('pointShift', number, places), readout(line)], title: NUMBER_PLAY.pointTitle, text };
}

/** The first of some numbers, to drag past the others. */
function passing(values: readonly Rational[], canvas: Canvas): Play | undefined {
  const [first = 0, ...others] = values.map((value) => value.toNumber());
  const { low, high, unit } = lineRange([first, ...others]);
  const step = Math.min(unit, stepFor(first) ?? unit);
  if (others.length === 0 || others.length > 4 || step < 1e-4 || Math.max(-low, high) > 1e7) return undefined;
  const handle = canvas.handle(NUMBER_PLAY.rounded, low, high, clean(step * Math.round(first / step)), step);
  const marks = values
    .slice(1)
    .toSorted((a, b) => a.compare(b))
    .map((value) => decimal(value));
  return {
    only: [
      call('numberLine', num(low), num(high), ...marks, list([handle])),
      tested(...marks.map((mark) => relation(handle, first < approximate(mark) ? '<' : '>', mark))),
    ],
    text: NUMBER_PLAY.pass,
  };
}

export const formClosings: Plays = {
  'pose-comparison': ifStill(({ args: { values } }, canvas) => passing(values, canvas)),
  'pose-recurring'({ args: { start, block } }, canvas, { solution }) {
    const [lead, value] = [start.length - 1 - start.indexOf('.'), solution.result.values[0] as Expr];
    const digits = start + block.repeat(3);
    if (digits.length > 12 || !(literalValue(value)?.sign === 1)) return undefined;
    const blocks = canvas.handle(NUMBER_PLAY.blocks, 0, 2, 1);
    const places = sum(num(lead), product(num(block.length), blocks));
    const shifted = product(power(num(10), places), value);
    const whole = call('floor', shifted);
    const line = chain(
      by(worked(power(num(10), places)), value),
      sum(worked(whole), worked(difference(shifted, whole))),
    );
    const only = [call('pointShift', decimal(Rational.fromDecimal(digits)), places), readout(line)];
    return { only, title: NUMBER_PLAY.pointTitle, text: NUMBER_PLAY.tail };
  },
  'combine-powers-of-ten': ({ args: { branch } }, canvas) => counting(branch, canvas),
  'one-digit-in-front': ({ args: { digits, moved } }, canvas) => shifting(digits, -moved, canvas),
  'write-in-full': ({ args: { digits, exponent } }, canvas) => shifting(digits, exponent, canvas, true),
  'nearer-neighbour'({ before, args: { low, high } }, canvas) {
    const gap = amountOf(high).sub(amountOf(low));
    const [from, to, step] = [approximate(low), approximate(high), Math.max(1e-4, gap.div(HUNDRED).toNumber())];
    if (gap.toNumber() < 1e-3 || Math.abs(to) > 1e9) return undefined;
    const value = clean(from + step * Math.floor(clean((approximate(before) - from) / step)));
    const handle = canvas.handle(NUMBER_PLAY.rounded, from, to, value, step);
    const rounded = call('round', handle, num(-Math.round(Math.log10(gap.toNumber()))));
    const middle = decimal(amountOf(low).add(gap.div(Rational.of(2))));
    return {
      only: [call('numberLine', low, high, low, middle, high, list([handle, rounded, quoted(NUMBER_PLAY.roundsTo)]))],
      text: NUMBER_PLAY.round,
    };
  },
};
