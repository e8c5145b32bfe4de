import { equation, num, relation, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { isClosed, put } from '../../../solve/algebra/trees.js';
import type { View } from '../../../solve/equations/ids.js';
import { ascending } from '../../../solve/equations/roots.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import { worked } from '../../../solve/equations/truth.js';
import { axisRange } from '../../../solve/ranges.js';
import type { Canvas } from '../../canvas.js';
import { CAPTIONS } from '../../english/equations/phrases.js';
import { labelFor, SIDE_COLORS, Sketch, valueNear } from './sketch.js';

const SAMPLES = 24;

/** Graphs against the one letter of a problem, at a scale that shows its landmarks. */
export class Graphs extends Sketch {
  constructor(
    canvas: Canvas,
    private readonly view: View,
  ) {
    super(canvas);
  }

  /** Axes that are tall enough for these curves near the landmarks. */
  axesFor(heights: readonly Expr[]): string {
    const { letter, landmarks } = this.view;
    const points = landmarks.map((at) => approximate(at));
    // Where its start is all there is to see of a root, leave room for its curve.
    const isBareRoot = points.length === 1 && heights.some((height) => endsAt(height, letter, points[0] as number));
    const across = axisRange(isBareRoot ? points.flatMap((at) => [at - 4, at + 4]) : points);
    const width = across.high - across.low;
    const samples = Array.from({ length: SAMPLES }, (_, step) => across.low + (width * (step + 0.51)) / SAMPLES);
    const shown = heights.flatMap((height) => {
      const at = (xs: readonly number[]): number[] =>
        xs.map((x) => valueNear(height, letter, x)).filter(Number.isFinite);
      if (isClosed(height)) return at([0]);
      // Trimming the extremes keeps a pole, or the arms of a parabola, from flattening the rest.
      const values = at(samples).sort((a, b) => a - b);
      const reach = values.map(Math.abs).sort((a, b) => a - b)[Math.ceil(values.length * 0.7) - 1] ?? 0;
      const trimmed = values.slice(Math.floor(values.length / 8), Math.ceil((values.length * 7) / 8));
      return [...trimmed.filter((value) => Math.abs(value) <= reach), ...at(points)];
    });
    const up = axisRange([0, ...shown.filter((y) => Math.abs(y) < 1e15)], 2);
    return this.axes(across, up, [letter, letter === 'y' ? CAPTIONS.value : 'y']);
  }

  /** Each side as a curve, in the colour that it has throughout. Beside a root's label, a level's would read as a digit. */
  sides(sides: readonly Expr[], hasRootLabels = false): string[] {
    return sides.map((side, at) => {
      const isBare = isClosed(side) && (hasRootLabels || approximate(side) === 0);
      const label = isBare ? {} : { label: labelFor(side, at === 0 ? CAPTIONS.left : CAPTIONS.right) };
      return this.curve(side, this.view.letter, { color: SIDE_COLORS[at], key: `side${at}`, ...label });
    });
  }

  /** Both sides as graphs, with a dot wherever they meet, and a dashed line at each of the `gaps`. */
  of(line: Expr, { named = false, gaps = [] as readonly Expr[] } = {}): string[] {
    const { letter, landmarks } = this.view;
    const sides = sidesOf(line);
    const dots = ascending(landmarks)
      .flatMap((at) => meetingAt(sides, letter, at))
      .map(([at, height], index) =>
        this.dot(at, height, { color: 'green', label: named ? rootLabel(letter, at) : '', key: `meeting${index}` }),
      );
    return [
      this.axesFor(sides),
      ...this.sides(sides, named && dots.length > 0),
      ...gaps.map((at) => this.upright(at, { color: 'red' })),
      ...dots,
    ];
  }
}

const endsAt = (height: Expr, letter: string, at: number): boolean =>
  [at - 1e-6, at + 1e-6].some((beside) => Number.isNaN(valueNear(height, letter, beside)));

/** The point that the graphs of two sides share there, if they do. */
function meetingAt(sides: readonly Expr[], letter: string, at: Expr): [Expr, Expr][] {
  const heights = sides.map((side) => worked(put(side, letter, at)));
  const [left, right] = heights.map((height) => approximate(height)) as [number, number];
  const tolerance = literalValue(at)
    ? 1e-13 * Math.abs(left)
    : 1e-7 * Math.max(Math.abs(left), approximate(at) ** 2, 1);
  return Math.abs(left - right) <= tolerance ? [[at, heights[isClosed(sides[0] as Expr) ? 0 : 1] as Expr]] : [];
}

/** A surd is named by its size, which is what a graph shows. */
function rootLabel(letter: string, root: Expr): string {
  if (literalValue(root)) return pretty(equation(symbol(letter), root));
  const size = approximate(root);
  return pretty(relation(symbol(letter), '≈', num(Number(Math.abs(size) < 1 ? size.toPrecision(2) : size.toFixed(2)))));
}
