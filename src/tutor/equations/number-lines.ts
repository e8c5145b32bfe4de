import { call, list, num, quoted, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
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
export function testLine({ lesson, letter, landmarks }: View, statement: Expr, ...items: Expr[]): Expr {
  const range = rangeOver(landmarks);
  const { low, high, unit } = range;
  const reaches = (step: number): boolean => landmarks.every((at) => Number.isInteger(clean(approximate(at) / step)));
  const step = [1, 2, 4, 5, 10].map((parts) => clean(unit / parts)).find(reaches) ?? clean(unit / 2);
  const probe = lesson.param('probe', {
    min: low,
    max: high,
    value: clean(low + unit),
    step,
    label: `Test value of ${pretty(symbol(letter))}`,
  });
  return numberLine(range, ...items, list([probe, statement]));
}
