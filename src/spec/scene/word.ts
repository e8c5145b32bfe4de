import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { Setting } from '../../kernel/geometry/judge.js';
import type { Pair, Point, Polygon } from '../../kernel/geometry/plane.js';
import { Mistake } from '../faults.js';
import { isStatement } from '../statements.js';
import { asMaths, type Circle, describeValue, isBounded, pointOf, type Value } from './values.js';

/** One word of the scene language. The guide is made from these. */
export interface Word<Result = Value> {
  readonly name: string;
  readonly signature: string;
  readonly summary?: string;
  make(take: Arguments, setting: SceneSetting): Result;
}

export interface SceneSetting extends Setting {
  isParam(name: string): boolean;
}

const MOST_CORNERS = 64;

/** Hands a word its arguments one at a time, and says what is wrong if they do not fit. */
export class Arguments {
  private at = 0;

  constructor(
    private readonly word: Pick<Word, 'name' | 'signature'>,
    private readonly written: readonly Expr[],
    private readonly values: readonly Value[],
    private readonly setting: Setting,
  ) {}

  get left(): number {
    return this.values.length - this.at;
  }

  get next(): Value | undefined {
    return this.values[this.at];
  }

  get seesPoint(): boolean {
    return pointOf(this.next) !== undefined;
  }

  get seesCircle(): boolean {
    return this.next?.kind === 'circle';
  }

  get hasCircle(): boolean {
    return this.values.some(({ kind }) => kind === 'circle');
  }

  fail(message: string): never {
    throw new Mistake('wrong-type', message, `Write ${this.word.signature}.`, this.word.name);
  }

  expected(what: string): never {
    const [written, value] = [this.written[this.at], this.next];
    const { name, signature } = this.word;
    if (!written || !value) {
      throw new Mistake(
        'wrong-arity',
        `${name} has too few arguments: ${what} is missing.`,
        `Write ${signature}.`,
        name,
      );
    }
    const message = `${name} needs ${what} where ${pretty(written).slice(0, 40)} is, but that is ${describeValue(value)}.`;
    throw new Mistake('wrong-type', message, `Write ${signature}.`, written.kind === 'symbol' ? written.name : name);
  }

  finish(): void {
    if (this.left === 0) return;
    const { name, signature } = this.word;
    throw new Mistake('wrong-arity', `${name} has too many arguments.`, `Write ${signature}.`, name);
  }

  /** The next argument, converted. `convert` gives nothing for a value of the wrong type. */
  as<Result>(what: string, convert: (value: Value) => Result | undefined): Result {
    const result = (this.next && convert(this.next)) ?? this.expected(what);
    this.at++;
    return result;
  }

  value(what = 'an object'): Value {
    return this.as(what, (value) => value);
  }

  number(): Expr {
    return this.as('a number', (value) => {
      if (value.kind === 'angle' || (value.kind === 'line' && isBounded(value.extent)))
        return asMaths(value, this.setting);
      if (value.kind !== 'maths' || isStatement(value.expr)) return undefined;
      return value.expr.kind === 'list' || value.expr.kind === 'text' ? undefined : value.expr;
    });
  }

  point(): Point {
    return this.as('a point', pointOf);
  }

  /** A point, or its two coordinates. */
  place(): Point {
    return this.seesPoint ? this.point() : { x: this.number(), y: this.number() };
  }

  points(least: number): Point[] {
    if (this.left > MOST_CORNERS) this.fail(`${this.word.name} can take at most ${MOST_CORNERS} points.`);
    return Array.from({ length: Math.max(least, this.left) }, () => this.point());
  }

  /** A line of any extent, or two points. */
  line(): Pair {
    if (this.seesPoint) return [this.point(), this.point()];
    return this.as('a line or two points', (value) => ('through' in value ? value.through : undefined));
  }

  polygon(): Polygon {
    return this.as('a polygon', (value) => (value.kind === 'polygon' ? value.corners : undefined));
  }

  /** Three points, or a triangle. */
  threePoints(): [Point, Point, Point] {
    const [a, b, c, more] = this.next?.kind === 'polygon' ? this.polygon() : [this.point(), this.point(), this.point()];
    return a && b && c && !more ? [a, b, c] : this.fail(`${this.word.name} needs three points.`);
  }

  circle(): Circle {
    return this.as('a circle', (value) => (value.kind === 'circle' ? value : undefined));
  }

  /** The item that the next argument picks, counting from 1. */
  numbered<Item>(items: readonly Item[]): Item {
    const index = literalValue(this.number());
    const item = index?.isInteger ? items[Number(index.top) - 1] : undefined;
    return item ?? this.fail(`Count from 1 to ${items.length}.`);
  }

  /** A name in quotes or a bare letter, if there is one. */
  name(): string | undefined {
    const written = this.written[this.at];
    if (!written) return undefined;
    return this.as('a name', () =>
      written.kind === 'text' ? written.text : written.kind === 'symbol' ? written.name : undefined,
    );
  }
}
