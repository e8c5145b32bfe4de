import {
  bracketed,
  call,
  decimal,
  difference,
  list,
  num,
  ONE,
  power,
  product,
  quoted,
  quotient,
  relation,
  sum,
  symbol,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { RuleId } from '../../../solve/ids.js';
import { amountOf, by, guarded, hasBar } from '../../../solve/numbers/numerals.js';
import type { Solution } from '../../../solve/solution.js';
import { isStep, type StepOf } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { CHANCE_PLAY } from '../../english/handles.js';
import { chain, handleAround, ifStill, lengthOf, namedBars, readout, stepFor, tested, worked } from '../handles.js';
import { climbing, withSigns } from '../numbers/tree-plays.js';
import { ofLaw } from './law-plays.js';
import { probabilityClosings } from './probability-plays.js';

const MOST_MOVING_BARS = 8;

const stepOf = <Id extends RuleId>({ steps }: Solution, rule: Id) =>
  steps.find((step) => isStep(step, rule)) as StepOf<Id> | undefined;

const sizesOf = (values: readonly Expr[]): number[] => values.map((value) => approximate(value));
const areDrawable = (values: readonly Expr[], most: number): boolean =>
  values.length >= 2 &&
  values.length <= most &&
  values.every((value) => !hasBar(value) && Math.abs(approximate(value)) < 1e5);

/** A handle for one more value among the data, which can go well past both their ends. */
function amongData(values: readonly Expr[], start: number, canvas: Canvas, ...stops: number[]): Expr | undefined {
  const sizes = [...sizesOf(values), ...stops];
  const [low, high, step] = [Math.min(...sizes), Math.max(...sizes), stepFor(...sizes, start)];
  if (!step) return undefined;
  const margin = step * Math.max(3, Math.ceil((high - low) / 2 / step));
  return canvas.handle(
    CHANCE_PLAY.value,
    clean(low >= 0 ? Math.max(0, low - margin) : low - margin),
    clean(high + margin),
    start,
    step,
  );
}

/** How often each value occurs, with one count to drag. */
function stacking(values: readonly Expr[], canvas: Canvas): Play | undefined {
  const sizes = sizesOf(values);
  const stacks = [...new Set(sizes)]
    .map((size) => ({
      value: values[sizes.indexOf(size)] as Expr,
      count: sizes.filter((each) => each === size).length,
    }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MOVING_BARS);
  const [tallest, rival] = stacks;
  if (!tallest || !rival || stacks.some(({ value }) => lengthOf(value) > 4)) return undefined;
  const count = canvas.handle(CHANCE_PLAY.times(rival.value), 0, tallest.count + 2, rival.count);
  const rows = stacks
    .sort((a, b) => approximate(a.value) - approximate(b.value))
    .map((stack) => [stack.value, stack === rival ? count : num(stack.count)] as const);
  return {
    only: [namedBars(rows, true), tested(relation(count, '>', num(tallest.count)))],
    text: CHANCE_PLAY.mode(rival.value),
  };
}

export const plays: Plays = {
  'share-the-total'({ args: { values, mean } }, canvas) {
    if (!areDrawable(values, MOST_MOVING_BARS) || new Set(sizesOf(values)).size === 1) return undefined;
    const share = quotient(canvas.handle(CHANCE_PLAY.shared, 0, 100, 0, 10, '%'), num(100));
    const heights = values.map((value) => {
      const change = amountOf(mean).sub(amountOf(value));
      return sum(value, product(quotient(product(num(change.top), share), num(change.bottom))));
    });
    const parts = values.length <= 5 ? sum(...heights.map(worked)) : worked(sum(...heights));
    const total = chain(parts, decimal(amountOf(mean).mul(Rational.of(values.length))));
    return {
      only: [call('bars', list(values.map(() => quoted(''))), list(heights), mean), readout(total)],
      text: CHANCE_PLAY.level,
    };
  },
  'pose-missing-value'({ args: { values, mean } }, canvas, { solution }) {
    const missing = stepOf(solution, 'rest-of-the-total')?.args.missing;
    if (!missing || !areDrawable([...values, missing], MOST_MOVING_BARS)) return undefined;
    const start = sizesOf(values).find((size) => size !== approximate(missing));
    const last = start !== undefined && amongData(values, start, canvas, approximate(missing));
    if (!last) return undefined;
    const all = [...values, last];
    const now = quotient(worked(sum(...all)), num(all.length));
    return {
      only: [
        call('bars', list(all.map(() => quoted(''))), list(all), mean),
        tested(chain(quoted(CHANCE_PLAY.mean), now, mean)),
      ],
      text: CHANCE_PLAY.missing,
    };
  },
};

export const closings: Plays = {
  ...probabilityClosings,
  'pose-chance-law': ({ args }, canvas, { solution }) =>
    ofLaw(args, stepOf(solution, 'apply-chance-law')?.args.formula, canvas),
  'tallest-stack': ifStill(({ args }, canvas) => stacking(args.values, canvas)),
  'pose-data'({ args: { values, measures } }, canvas) {
    const shown = measures.filter((measure) => measure === 'mean' || measure === 'median' || measure === 'range');
    const last =
      shown.length > 0 && areDrawable(values, 16) && amongData(values, approximate(values.at(-1) as Expr), canvas);
    if (!last) return undefined;
    const data = values.with(-1, last);
    const pointers = shown.flatMap((measure) =>
      measure === 'range' ? [] : list([call(measure, ...data), quoted(measure)]),
    );
    const ends = difference(worked(call('max', ...data)), worked(call('min', ...data)));
    const range = shown.includes('range') ? [readout(chain(quoted(CHANCE_PLAY.range), ends, worked(ends)))] : [];
    return { only: [call('dotPlot', list(data), ...pointers), ...range], text: CHANCE_PLAY.drag(shown) };
  },
  'pose-sequence'({ before, args: { isArithmetic, step } }, canvas) {
    const [start, stride] = sizesOf([before, step]) as [number, number];
    const isPlain =
      isArithmetic || (Number.isInteger(stride) && Math.abs(stride) <= 5 && Number.isInteger(start) && start > 0);
    if (!stepFor(start) || (isArithmetic && !stepFor(stride)) || Math.max(Math.abs(start), Math.abs(stride)) > 2000)
      return undefined;
    const first = handleAround(
      canvas,
      CHANCE_PLAY.first,
      start,
      start > 0 ? (isArithmetic ? 0 : 1) : -Infinity,
      isArithmetic || !isPlain ? 4 : 1,
    ) as Expr;
    const change = isArithmetic
      ? (handleAround(canvas, CHANCE_PLAY.step(isArithmetic), stride, stride > 0 ? 0 : -Infinity, 2) as Expr)
      : isPlain
        ? canvas.handle(CHANCE_PLAY.step(isArithmetic), Math.min(stride, 1), Math.max(stride, 3), stride)
        : guarded(step);
    const termAt = (steps: Expr): Expr =>
      isArithmetic ? sum(first, by(steps, change)) : by(first, power(change, steps));
    const places = isArithmetic ? [1, 2, 3, 4, 5] : [1, 2, 3, 4];
    const heights = places.map((place) => (place === 1 ? first : termAt(num(place - 1))));
    const rule = chain(quoted(CHANCE_PLAY.term), termAt(bracketed(difference(symbol('n'), ONE))));
    return {
      only: [call('bars', list(places.map(num)), list(heights)), readout(rule)],
      text: isPlain ? CHANCE_PLAY.sequence(isArithmetic) : CHANCE_PLAY.firstOnly,
    };
  },
  'pose-sequence-rule'({ args: { rule } }, canvas) {
    const [letter = 'n'] = symbolsOf(rule);
    const only = climbing(withSigns(rule), letter, 3, canvas, letter, 1);
    return only && { only, text: CHANCE_PLAY.position };
  },
};
