import { call, list, num, quoted, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { clean, lineRange, type Range } from './ranges.js';
import type { Drawing, View } from './solving.js';

export const rangeOver = (points: readonly Expr[]): Range => lineRange(points.map((at) => approximate(at)));

export const numberLine = ({ low, high }: Range, ...items: Expr[]): Expr =>
  call('numberLine', num(low), num(high), ...items);

export const pointsOnLine =
  (points: readonly Expr[]): Drawing =>
  () => [numberLine(rangeOver(points), ...points)];

export const labelled = (words: string, ...points: Expr[]): Expr => list([...points, quoted(words)]);

/** Two numbers at the same distance either side of a centre. */
export const eitherSideOnLine =
  (centre: Expr, ends: readonly Expr[], distance: Expr): Drawing =>
  () => [numberLine(rangeOver(ends), ...ends, centre, ...ends.map((end) => labelled(pretty(distance), centre, end)))];

/** A number line with a point to drag, at which `statement` is tested. */
export function testLine({ lesson, letter, landmarks, sample }: View, statement: Expr, ...items: Expr[]): Expr {
  const range = rangeOver(landmarks);
  const { low, high, unit } = range;
  const value = sample ? approximate(sample) : clean(low + unit);
  const stops = [value, ...landmarks.filter(literalValue).map((at) => approximate(at))];
  const reaches = (step: number, count: number): boolean =>
    stops.slice(0, count).every((at) => Number.isInteger(clean(at / step)));
  const steps = [1, 2, 4, 5, 10, 100].map((parts) => clean(unit / parts));
  const step =
    steps.slice(0, -1).find((size) => reaches(size, stops.length)) ?? steps.slice(1).find((size) => reaches(size, 1));
  const probe = lesson.param('probe', {
    min: low,
    max: high,
    value,
    step,
    label: `Test value of ${pretty(symbol(letter))}`,
  });
  return numberLine(range, ...items, list([probe, statement]));
}
