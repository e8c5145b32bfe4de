import { call, list, num, quoted } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { put } from '../../../solve/algebra/trees.js';
import type { View } from '../../../solve/equations/ids.js';
import { rangeOver } from '../../../solve/ranges.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas } from '../../canvas.js';
import { CAPTIONS } from '../../english/equations/phrases.js';
import type { Part } from '../../part.js';

/** A number line that has the `points` well inside it, and shows the `items`. */
export function lineOver(points: readonly Expr[], ...items: Expr[]): Expr {
  const { low, high } = rangeOver(points);
  return call('numberLine', num(low), num(high), ...items);
}

export const labelled = (words: string, ...points: Expr[]): Expr => list([...points, quoted(words)]);

/** Two numbers at the same distance either side of a centre. */
export const eitherSideOnLine = (centre: Expr, ends: readonly Expr[], distance: Expr): Expr =>
  lineOver(ends, ...ends, centre, ...ends.map((end) => labelled(pretty(distance), centre, end)));

/** Where the test point starts: at the number that the check will try, if a slider can stop there. */
export function probeStart({ solution }: Part): number | undefined {
  const sample = solution.steps.find((step) => isStep(step, 'try-a-test-point'))?.args.sample;
  return sample && literalValue(sample)?.toDecimal() ? approximate(sample) : undefined;
}

/** A number line with a point to drag, at which `statement` is tested. */
export function testLine(
  canvas: Canvas,
  part: Part,
  { letter, landmarks }: View,
  statement: Expr,
  ...items: Expr[]
): Expr {
  const { low, high, unit } = rangeOver(landmarks);
  const value = probeStart(part) ?? clean(low + unit);
  const stops = [value, ...landmarks.filter(literalValue).map((at) => approximate(at))];
  const reaches = (step: number, count: number): boolean =>
    stops.slice(0, count).every((at) => Number.isInteger(clean(at / step)));
  const steps = [1, 2, 4, 5, 10, 100].map((parts) => clean(unit / parts));
  const step =
    steps.slice(0, -1).find((size) => reaches(size, stops.length)) ?? steps.slice(1).find((size) => reaches(size, 1));
  const root = part.solution.steps.find((each) => isStep(each, 'undo-root-in-inequality'))?.args;
  // Where the sign of a root settles everything, the point has a verdict only as far as the root exists.
  const reach = (end: number): number => {
    if (!root || root.outcome.startsWith('raised')) return end;
    const exists = (at: number): boolean => Number.isFinite(approximate(put(root.root, letter, num(at))));
    const stride = Math.sign(end - value) * (step ?? unit);
    let at = value;
    while (Math.abs(end - at) >= Math.abs(stride) && stride !== 0 && exists(clean(at + stride)))
      at = clean(at + stride);
    return at;
  };
  const probe = canvas.param('probe', {
    min: reach(low),
    max: reach(high),
    value,
    step,
    label: CAPTIONS.probe(letter),
  });
  return lineOver(landmarks, ...items, list([probe, statement]));
}
