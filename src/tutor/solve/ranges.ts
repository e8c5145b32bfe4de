import { approximate, clean } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';

export interface Range {
  readonly low: number;
  readonly high: number;
  /** A round length, about a tenth of the range. */
  readonly unit: number;
}

function roundLength(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return clean(decade * ([1, 2, 5].find((times) => decade * times >= least * 0.999) ?? 10));
}

function padded(least: number, most: number, unit: number, margin: number): Range {
  const [low, high] = [Math.floor(least / unit) - margin, Math.ceil(most / unit) + margin];
  return { low: clean(low * unit), high: clean(high * unit), unit };
}

/** A stretch of the number line with the points well inside it. */
export function lineRange(points: readonly number[]): Range {
  const [least, most] = points.length > 0 ? [Math.min(...points), Math.max(...points)] : [0, 0];
  const size = Math.abs(most);
  if (most - least > size * 1e-9) {
    const length = (most - least) / 6;
    return padded(least, most, length > 0.15 && length < 1 ? 1 : roundLength(length), 2);
  }
  const unit = size >= 200 ? roundLength(size / 100) : size > 0 && size < 0.2 ? roundLength(size / 4) : 1;
  return padded(least, most, unit, 4);
}

/** An axis that shows the points, and the origin too unless that would squash them together. */
export function axisRange(points: readonly number[], margin = 3): Range {
  const [least, most] = points.length > 0 ? [Math.min(...points), Math.max(...points)] : [0, 0];
  const size = Math.max(Math.abs(least), Math.abs(most));
  const isTight = most - least > size * 1e-9 && most - least < size / 6;
  const [from, to] = isTight ? [least, most] : [Math.min(0, least), Math.max(0, most)];
  const length = (to - from) / 8;
  return padded(from, to, length === 0 ? 1 : length > 0.1 && length < 0.5 ? 0.5 : roundLength(length), margin);
}

export const rangeOver = (points: readonly Expr[]): Range => lineRange(points.map((at) => approximate(at)));
