import { and, call, decimal, difference, equation, implies, num, tuple } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains } from '../../../expr/walk.js';
import { mathsIn } from '../../problem/json.js';
import type { Ask } from '../../problem.js';
import { hasDecimals } from '../algebra/trees.js';
import { isolate } from '../equations/isolate.js';
import type { Relation } from '../equations/statements.js';
import { blank, to } from '../numbers/numerals.js';
import { type Result, type Solution, Working } from '../solution.js';
import type { Detail } from '../step.js';
import type { Item, PlaneRules, Point, Role } from './ids.js';
import { at, type Place, type Write } from './lines.js';

const MOST_MOVES = 3;

/** Numbers are written as the problem has them, unless a form is asked for. */
export function writerFor(ask: Ask): Write {
  const maths = mathsIn(ask);
  const isDecimal = maths.some(hasDecimals) && !maths.some((each) => contains(each, ({ kind }) => kind === 'quotient'));
  return ask.form === 'decimal' || (ask.form !== 'fraction' && isDecimal) ? (value) => decimal(value) : num;
}

/** The working of a problem on the plane. Each step tells what is known to be on the plane by then. */
export class Plotting extends Working {
  readonly write: Write;
  readonly landmarks: Point[];
  items: readonly Item[] = [];

  constructor(ask: Ask, places: readonly Place[], start: Expr = num(0)) {
    super(start);
    this.write = writerFor(ask);
    this.landmarks = places.map(this.point);
  }

  point = ({ x, y }: Place): Point => ({ x: this.write(x), y: this.write(y) });
  dot = (place: Place, role?: Role, isMinor?: boolean): Item => ({ point: this.point(place), role, isMinor });
  segment = (from: Place, end: Place, role: Role = 'found'): Item => ({
    segment: [this.point(from), this.point(end)],
    role,
  });
  way = (from: Place, end: Place, isMinor = false): Item => ({
    way: [this.point(from), this.point(end)],
    ...(!isMinor && { run: this.write(end.x.sub(from.x)), rise: this.write(end.y.sub(from.y)) }),
  });
  /** A statement with the coordinates of a point put in. */
  fits = (statement: Expr, { x, y }: Place): Expr => at(statement, this.write(x), this.write(y));

  /** Adds things that stay for the steps to come. */
  place(...items: readonly Item[]): this {
    this.items = [...this.items, ...items];
    return this;
  }

  /** `passing` are known for this step only. */
  step<Id extends keyof PlaneRules>(
    rule: Id,
    args: PlaneRules[Id],
    detail: Detail & { after?: Expr } = {},
    ...passing: readonly Item[]
  ): this {
    const known = { items: [...this.items, ...passing], landmarks: this.landmarks };
    return this.add(rule, { ...args, known } as never, detail);
  }

  riseAndRun(from: Place, end: Place): this {
    const [first, second, run, rise] = [this.point(from), this.point(end), end.x.sub(from.x), end.y.sub(from.y)];
    const up = difference(second.y, first.y);
    return this.step(
      'find-run',
      { sign: run.sign },
      { claims: [equation(difference(second.x, first.x), this.write(run))] },
      { ...this.way(from, end), isRunOnly: true } as Item,
    ).step(
      'find-rise',
      { sign: rise.sign, from: first.y, to: second.y },
      { claims: [equation(up, this.write(rise))], ...blank(this.write(rise), up) },
      this.way(from, end),
    );
  }

  /** The steps from an equation or inequality to `solved`, which has y alone on the left. */
  solveForY(statement: Expr, solved: Expr): this {
    this.line = statement;
    if (print(statement) === print(solved)) return this;
    const moves = isolate(statement as Relation, 'y', { expands: true })?.steps ?? [];
    const last = moves.at(-1);
    if (!last || moves.length > MOST_MOVES) return this.step('y-on-its-own', {}, to(solved));
    return this.take(...[...moves.slice(0, -1), { ...last, after: solved }].map((move) => ({ ...move, mistakes: [] })));
  }

  /** Ends a problem in which `givens` fix the value of each letter. */
  found(
    givens: readonly Expr[],
    values: readonly (readonly [letter: Expr, value: Expr])[],
    kind?: Result['kind'],
  ): Solution {
    const [letters, isOne] = [values.map(([letter]) => letter), values.length === 1];
    const result = { kind: isOne ? ('value' as const) : (kind ?? 'list'), values: values.map(([, value]) => value) };
    const goal = implies(and(...givens), and(...values.map(([letter, value]) => equation(letter, value))));
    return this.done(call('find', isOne ? (letters[0] as Expr) : tuple(...letters), ...givens), result, [goal]);
  }
}
