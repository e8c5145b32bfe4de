import {
  call,
  decimal,
  difference,
  dividedBy,
  list,
  neg,
  num,
  product,
  sum,
  unbracketed,
  ZERO,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import { isPowerOfTen } from '../../../solve/numbers/decimals.js';
import { amountOf, by, HUNDRED, hasBar, isPercent, placesOf } from '../../../solve/numbers/numerals.js';
import type { Step } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { counting, squaring } from '../algebra/power-plays.js';
import { chain, ifStill, moving, readout, stepFor, worked } from '../handles.js';
import { formClosings, shifting } from './form-plays.js';
import { cutting, fractionClosings, laying, renaming } from './fraction-plays.js';
import { evaluating, freeingANumber, freeingAPart } from './tree-plays.js';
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

/** A calculation of any shape. */
export const ofNumbers = (expr: Expr, canvas: Canvas): Play | undefined =>
  (expr.kind === 'power' ? counting(expr, canvas) : squaring(expr, canvas)) ?? freeingANumber(expr, canvas);

function ofOperation(expr: Expr, canvas: Canvas): Play | undefined {
  const { sign, left, right } = simpleOperation(expr) ?? {};
  if (!left || !right || expr.kind === 'power') return ofNumbers(expr, canvas);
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
  ...formClosings,
  'pose-calculation'({ before, args: { isConversion } }, canvas, { solution }) {
    if (!isConversion) return isNumeral(before) ? undefined : ofOperation(before, canvas);
    if (solution.steps.some(({ rule }) => rule === 'one-digit-in-front')) return undefined;
    const value = isPercent(before) ? amountOf(childrenOf(before)[0] as Expr).div(HUNDRED) : amountOf(before);
    return (
      renaming(value.abs(), canvas) ?? (hasBar(before) ? undefined : shifting(value, placesOf(value), canvas, true))
    );
  },
  'undo-operation': ifStill((_, canvas, { solution }) => freeingAPart((solution.steps[0] as Step).before, canvas)),
  'pose-evaluation': ({ args: { expression, settings } }, canvas) => evaluating(expression, settings, canvas),
  'put-ratios-in': ifStill(({ after }, canvas) => freeingAPart(after, canvas)),
  'put-values-in': ifStill(({ after }, canvas) => freeingAPart(after, canvas)),
};
