import { call, equation, num, quoted, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { exactValue } from '../../../kernel/exact.js';
import type { StyledObject } from '../../../spec/schema.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { math } from '../wording.js';
import { axisRange, type Range } from './ranges.js';
import { isClosed, put, valueNear } from './statements.js';

type Look = Omit<StyledObject, 'is'>;

export const SIDE_COLORS = ['blue', 'orange', 'green'] as const;
const LONGEST_LABEL = 26;
/** A label is one line of text, on which such an exponent cannot be raised. */
const NESTED_EXPONENT = /\^\([^)]*[(²³.]/;
const SAMPLES = 24;

/** A label, unless it would crowd the figure. */
export const labelFor = (expr: Expr, otherwise: string): string =>
  print(expr).replace(/[ *]/g, '').length <= LONGEST_LABEL && !NESTED_EXPONENT.test(pretty(expr))
    ? math(expr)
    : otherwise;

/** A closed expression worked out, if its value is rational. */
export function worked(expr: Expr): Expr {
  const value = exactValue(expr);
  return value ? num(value) : expr;
}

/** Adds graphs to a lesson's scene, each once however many steps show it. */
export class Sketch {
  private readonly names = new Map<string, string>();

  constructor(private readonly lesson: LessonBuilder) {}

  add(shape: Expr, look: Look = {}): string {
    const definition = { is: print(shape), ...look };
    const written = JSON.stringify(definition);
    const known = this.names.get(written);
    if (known) return known;
    const name = `${shape.kind === 'call' ? shape.name : 'shape'}_${this.names.size + 1}`;
    this.names.set(written, name);
    return this.lesson.object(name, definition);
  }

  axes(across: Range, up: Range, names: readonly [string, string]): string {
    const box = [across.low, across.high, up.low, up.high].map(num);
    return this.add(call('axes', ...box, ...(names.join() === 'x,y' ? [] : names.map(quoted))));
  }

  /** The graph of an expression in `letter`. */
  curve(height: Expr, letter: string, look: Look): string {
    return this.add(call('graph', equation(symbol('y'), put(height, letter, symbol('x')))), look);
  }

  upright(at: Expr, look: Look): string {
    return this.add(call('graph', equation(symbol('x'), at)), { stroke: 'dashed', ...look });
  }

  dot(x: Expr, y: Expr, look: Look): string {
    return this.add(call('point', x, y), { label: '', ...look });
  }

  /** Axes over `across` that are tall enough for the curves near the points of interest. */
  axesFor(heights: readonly Expr[], letter: string, across: Range, points: readonly Expr[]): string {
    const at = (x: number): number[] => heights.map((height) => valueNear(height, letter, x)).filter(Number.isFinite);
    const width = across.high - across.low;
    const samples = Array.from({ length: SAMPLES }, (_, step) => across.low + (width * (step + 0.51)) / SAMPLES);
    // Trimming the extremes keeps a pole, or the arms of a parabola, from flattening the rest.
    const usual = heights.flatMap((height) => {
      const values = samples
        .map((x) => valueNear(height, letter, x))
        .filter(Number.isFinite)
        .sort((a, b) => a - b);
      const nearZero = values.toSorted((a, b) => Math.abs(a) - Math.abs(b)).slice(0, Math.ceil(values.length * 0.7));
      const trimmed = values.slice(Math.floor(values.length / 8), Math.ceil((values.length * 7) / 8));
      return trimmed.filter((value) => nearZero.includes(value));
    });
    const up = axisRange(
      [0, ...usual, ...points.flatMap((point) => at(approximate(point)))].filter((y) => Math.abs(y) < 1e15),
      2,
    );
    return this.axes(across, up, [letter, letter === 'y' ? 'value' : 'y']);
  }

  /** Each side as a curve, in the colour that it has throughout. Beside a root's label, a level's would read as a digit. */
  sides(sides: readonly Expr[], letter: string, hasRootLabels = false): string[] {
    return sides.map((side, at) => {
      const label = labelFor(side, at === 0 ? 'left side' : 'right side');
      const isBare = isClosed(side) && (hasRootLabels || approximate(side) === 0);
      return this.curve(side, letter, { color: SIDE_COLORS[at], key: `side${at}`, ...(!isBare && { label }) });
    });
  }
}
