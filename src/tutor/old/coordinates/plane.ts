import { call, decimal, num, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Color } from '../../../spec/figure.js';
import { axisRange, type Range } from '../equations/ranges.js';
import { labelFor, Sketch } from '../equations/sketch.js';
import { LessonBuilder, type Outline } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { math } from '../wording.js';
import { at, type Point, type Write } from './line.js';

export const writerFor = (request: Request): Write =>
  request.form === 'decimal' || (request.form !== 'fraction' && /\d\.\d/.test(request.text) && !/\//.test(request.text))
    ? (value) => decimal(value)
    : num;

/** A lesson on the coordinate plane, whose axes show the `landmarks` throughout. */
export class Plane {
  readonly lesson: LessonBuilder;
  readonly write: Write;
  readonly axes: string;
  private readonly sketch: Sketch;
  private readonly across: Range;

  constructor(request: Request, outline: Outline, landmarks: readonly (readonly [x: number, y: number])[]) {
    this.lesson = new LessonBuilder(request, outline);
    this.write = writerFor(request);
    this.sketch = new Sketch(this.lesson);
    const [across, up] = [0, 1].map((axis) =>
      axisRange(
        landmarks.map((spot) => spot[axis] as number),
        2,
      ),
    ) as [Range, Range];
    // Equal scales show slopes and right angles truly, so a narrow axis is widened when it nearly has them.
    const widened = (range: Range, other: Range): Range => {
      const lack = (other.high - other.low) * 0.7 - (range.high - range.low);
      const extra = lack > 0 && other.unit <= 5 * range.unit ? Math.ceil(lack / 2) : 0;
      return { ...range, low: range.low - extra, high: range.high + extra };
    };
    this.across = widened(across, up);
    this.axes = this.sketch.axes(this.across, widened(up, across), ['x', 'y']);
  }

  pair = ({ x, y }: Point): Expr => tuple(this.write(x), this.write(y));

  spot(x: Expr, y: Expr, color: Color, isLabelled = true): string {
    const written = pretty(tuple(x, y));
    return this.sketch.dot(x, y, { color, label: isLabelled && written.length <= 22 ? math(tuple(x, y)) : '' });
  }

  dot = ({ x, y }: Point, color: Color = 'ink'): string => this.spot(this.write(x), this.write(y), color);

  graph(statement: Expr, color: Color, { isLabelled = true, isDashed = false } = {}): string {
    const label = isLabelled ? labelFor(statement, '') : '';
    return this.sketch.add(call('graph', statement), {
      color,
      ...(label && { label }),
      ...(isDashed && { stroke: 'dashed' }),
    });
  }

  /** A segment or an arrow, or nothing if it has no length. */
  join(kind: 'segment' | 'arrow', from: Point, to: Point, color: Color, label?: string): string[] {
    if (from.x.equals(to.x) && from.y.equals(to.y)) return [];
    return [this.sketch.add(call(kind, this.pair(from), this.pair(to)), { color, ...(label && { label }) })];
  }

  /** The way from one point to another: across, then up or down. */
  stairs(from: Point, to: Point, isLabelled = true): { run: string[]; rise: string[] } {
    const corner = { x: to.x, y: from.y };
    const said = (word: string, size: Rational): string | undefined =>
      isLabelled ? `${word} ${math(this.write(size))}` : undefined;
    return {
      run: this.join('arrow', from, corner, 'green', said('run', to.x.sub(from.x))),
      rise: this.join('arrow', corner, to, 'orange', said('rise', to.y.sub(from.y))),
    };
  }

  /** A point that the reader drags along the graph of `height`, between two values of x. */
  rider(height: Expr, from: number, to: number): string {
    const step = (to - from) / 8;
    const t = this.lesson.param('t', { min: from, max: to, value: from + 6 * step, step, label: 'x' });
    return this.sketch.add(call('point', t, at(height, t)), { color: 'red', drag: 't', label: '' });
  }
}

export const spotOf = ({ x, y }: Point): [number, number] => [x.toNumber(), y.toNumber()];
export const spotAt = (x: Expr, y: Expr): [number, number] => [approximate(x), approximate(y)];
