import {
  call,
  decimal,
  difference,
  dividedBy,
  list,
  neg,
  num,
  power,
  product,
  quoted,
  sum,
  unbracketed,
  ZERO,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import { put } from '../../../solve/algebra/trees.js';
import { isPowerOfTen } from '../../../solve/numbers/decimals.js';
import { amountOf, by, guarded, HUNDRED, hasBar, isPercent, placesOf, tenTo } from '../../../solve/numbers/numerals.js';
import type { Step } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { chain, moving, readout, stepFor, worked } from '../handles.js';
import { cutting, fractionClosings, laying, renaming } from './fraction-plays.js';
import { climbing, freeingANumber, withSigns } from './tree-plays.js';
import { wholeClosings, wholePlays } from './whole-plays.js';

/** The one operation on written numbers that an expression is, if it is no more. */
function simpleOperation(expr: Expr): { sign: string; left: Expr; right: Expr } | undefined {
  const { sign = '', operands = [] } = operationOf(expr) ?? {};
  const [left, right] = operands.map(unbracketed);
  return left && right && operands.every(isNumeral) ? { sign, left, right } : undefined;
}

function walking(start: Expr, move: Expr, adds: boolean, canvas: Canvas): Play | undefined {
  const size = amountOf(move).toNumber();
  const step = stepFor(size);
  if (!step || !isSmall(start) || Math.abs(size) / step > 2000) return undefined;
  const reach = clean(step * Math.max(10, Math.ceil((1.25 * Math.abs(size)) / step)));
  const jump = canvas.handle(NUMBER_PLAY.jump, -reach, reach, size, step);
  const line = (adds ? sum : difference)(start, jump);
  const only = [
    call('numberJumps', list([start]), list([adds ? jump : neg(jump)])),
    readout(chain(line, worked(line))),
  ];
  return { only, text: NUMBER_PLAY.walk(adds) };
}

const isSmall = (numeral: Expr): boolean =>
  stepFor(approximate(numeral)) !== undefined && Math.abs(approximate(numeral)) < 1e5;

function repeating(count: number, size: Expr, canvas: Canvas): Play | undefined {
  if (!Number.isInteger(count) || Math.abs(count) > 9 || amountOf(size).isZero || !isSmall(size)) return undefined;
  const most = Math.max(5, Math.abs(count) + 1);
  const jumps = canvas.handle(NUMBER_PLAY.jumps, -most, most, count);
  const line = by(jumps, size);
  return {
    only: [call('numberJumps', list([ZERO]), list([size]), jumps), readout(chain(line, worked(line)))],
    text: NUMBER_PLAY.repeat,
  };
}

/** A rectangle whose sides are each a round number and a last digit to drag. */
function stretching(factors: readonly Rational[], canvas: Canvas): Play | undefined {
  const sizes = factors.map((factor) => factor.abs().toNumber());
  if (sizes.some((size) => size === 0 || size >= 1000 || !stepFor(size))) return undefined;
  const [across = [], down = []] = sizes.map((size, at): Expr[] => {
    const [place, step] = [10 ** Math.floor(Math.log10(size)), stepFor(size) as number];
    const round = place <= step ? 0 : clean(place * Math.floor(clean(size / place)));
    const most = round > 0 ? clean(place - step) : Math.max(size, clean(9 * step));
    const rest = canvas.handle(
      at === 0 ? NUMBER_PLAY.width : NUMBER_PLAY.height,
      round > 0 ? 0 : step,
      most,
      clean(size - round),
      step,
    );
    return round > 0 ? [num(round), rest] : [rest];
  });
  const whole = by(worked(sum(...across)), worked(sum(...down)));
  const cells = down.flatMap((row) => across.map((column) => worked(product(row, column))));
  const line = chain(
    whole,
    ...(cells.length > 1 ? [sum(...cells)] : []),
    worked(product(sum(...across), sum(...down))),
  );
  return { only: [moving(call('areaModel', list(down), list(across))), readout(line)], text: NUMBER_PLAY.corner };
}

function dividing(dividend: Rational, divisor: Rational, canvas: Canvas): Play | undefined {
  const [height, size] = [decimal(divisor.abs()), dividend.div(divisor).abs().toNumber()];
  const step = stepFor(size);
  if (!step || !isSmall(height) || size === 0 || size / step > 5000) return undefined;
  const width = canvas.handle(NUMBER_PLAY.width, step, clean(step * Math.ceil((1.5 * size) / step + 2)), size, step);
  const line = chain(dividedBy(worked(product(height, width)), height), width);
  return { only: [moving(call('areaModel', list([height]), list([width]))), readout(line)], text: NUMBER_PLAY.side };
}

function ofOperation(expr: Expr, canvas: Canvas): Play | undefined {
  const { sign, left, right } = simpleOperation(expr) ?? {};
  if (!left || !right) return freeingANumber(expr, canvas);
  if (hasBar(left) || hasBar(right)) return undefined;
  const [a, b] = [amountOf(left), amountOf(right)];
  if (sign === '+' || sign === '−') return walking(left, right, sign === '+', canvas);
  if (sign === '×')
    return (
      (isPowerOfTen(b.abs()) && shifting(a, 1, canvas, true)) ||
      (b.abs().toNumber() <= 12 || a.sign * b.sign < 0 ? repeating(a.toNumber(), right, canvas) : undefined) ||
      stretching([a, b], canvas)
    );
  if (sign === '÷')
    return b.isZero ? undefined : (repeating(a.div(b).toNumber(), right, canvas) ?? dividing(a, b, canvas));
  return freeingANumber(expr, canvas);
}

/** A point to drag along the digits, near where it ends up. It multiplies the number, or a power of ten makes up for it. */
function shifting(value: Rational, moved: number, canvas: Canvas, multiplies = false): Play | undefined {
  const [least, most] = [moved - (multiplies ? 3 : 1), moved + 2];
  const [number, digits] = [decimal(value.abs()), value.abs().toDecimal()];
  const isWritten = (places: number): boolean => placesOf(value.mul(tenTo(places))) <= 4;
  const first = [least, least + 1, moved].find(isWritten);
  if (!digits || value.isZero || first === undefined || digits.length + Math.abs(moved) > 16) return undefined;
  const places = canvas.handle(NUMBER_PLAY.places, first, most, moved);
  const shifted = product(number, power(num(10), places));
  const line = multiplies
    ? chain(by(number, power(num(10), places)), worked(shifted))
    : chain(number, by(worked(shifted), power(num(10), worked(neg(places)))));
  const text = multiplies ? NUMBER_PLAY.tens : NUMBER_PLAY.point;
  return { only: [call('pointShift', number, places), readout(line)], title: NUMBER_PLAY.pointTitle, text };
}

export const plays: Plays = {
  ...wholePlays,
  'pose-calculation'({ before }, canvas) {
    const { sign, left, right } = simpleOperation(before) ?? {};
    if (!left || !right || !(hasBar(left) || hasBar(right))) return undefined;
    if (sign === '÷') return amountOf(right).isZero ? undefined : laying(left, right, canvas);
    return sign === '+' || sign === '−' ? cutting([left, right], canvas) : undefined;
  },
  'pose-comparison': ({ args }, canvas) => cutting(args.numbers, canvas),
};

export const closings: Plays = {
  ...fractionClosings,
  ...wholeClosings,
  'pose-calculation'({ before, args: { isConversion } }, canvas, { solution }) {
    if (!isConversion) return isNumeral(before) ? undefined : ofOperation(before, canvas);
    if (solution.steps.some(({ rule }) => rule === 'one-digit-in-front')) return undefined;
    return renaming(
      isPercent(before) ? amountOf(childrenOf(before)[0] as Expr).div(HUNDRED) : amountOf(before),
      canvas,
    );
  },
  'undo-operation': (_, canvas, { solution }) =>
    canvas.hasHandles ? undefined : freeingANumber((solution.steps[0] as Step).before, canvas),
  'pose-evaluation'({ args: { expression, settings } }, canvas) {
    const values = settings.map((setting) => childrenOf(setting) as [Expr, Expr]);
    for (const [letter, value] of values) {
      const [name = ''] = symbolsOf(letter);
      const rest = values.filter(([other]) => other !== letter);
      const partly = rest.reduce(
        (expr, [other, amount]) => put(expr, symbolsOf(other)[0] ?? '', guarded(amount)),
        expression,
      );
      const only = literalValue(value) && climbing(withSigns(partly), name, approximate(value), canvas, name);
      if (only) return { only, text: NUMBER_PLAY.evaluate(letter) };
    }
    return undefined;
  },
  'one-digit-in-front': ({ args: { digits, moved } }, canvas) => shifting(digits, -moved, canvas),
  'write-in-full': ({ args: { digits, exponent } }, canvas) => shifting(digits, exponent, canvas, true),
  'nearer-neighbour'({ before, args: { low, high } }, canvas) {
    const gap = amountOf(high).sub(amountOf(low));
    const [from, to, step] = [approximate(low), approximate(high), gap.div(HUNDRED).toNumber()];
    if (step < 1e-4 || Math.abs(to) > 1e9) return undefined;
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
