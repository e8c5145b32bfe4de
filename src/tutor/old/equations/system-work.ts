import { and, call, implies, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import type { Task } from '../../../spec/schema.js';
import { Polynomial } from '../algebra/polynomial.js';
import type { Picture } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blankSolving, choice } from '../tasks.js';
import { capitalised, inWords, math } from '../wording.js';
import { gapOf } from './factoring.js';
import { isolateMoves, solutionKey } from './isolate.js';
import { recipe } from './linear.js';
import type { Move } from './move.js';
import { axisRange } from './ranges.js';
import { SIDE_COLORS } from './sketch.js';
import { type Drawing, type Plan, Solving, type View } from './solving.js';
import { equate, isClosed, isLetter, mapSides, mentions, type Relation, sidesOf, termsOf } from './statements.js';

/** A system being solved. Every step replaces some equations by others with the same common solutions. */
export class SystemWork {
  readonly solving: Solving;
  /** Rows that have been used to remove a letter from the others, in that order. */
  readonly pivots: { row: number; letter: string }[] = [];
  /** Known from the start, to centre the pictures and to vet wrong options. Empty unless there is just one. */
  readonly solution: ReadonlyMap<string, Rational>;
  readonly original: readonly Relation[];

  constructor(
    request: Request,
    public rows: readonly Relation[],
    readonly letters: readonly string[],
  ) {
    this.solving = new Solving(request, and(...rows), letters[0] as string);
    this.original = rows;
    this.solution =
      solveExactly(
        [...rows.keys()].map((at) => this.gap(at)),
        letters,
      ) ?? new Map();
  }

  row(at: number): Relation {
    return this.rows[at] as Relation;
  }

  gap(at: number): Polynomial {
    return gapOf(this.row(at), this.solving.notation);
  }

  coefficient(at: number, letter: string): Rational {
    return this.gap(at).coefficient(letter, 1).value as Rational;
  }

  /** The rows that still have a letter and have not served as a pivot. */
  get open(): number[] {
    return [...this.rows.keys()].filter((at) => !this.pivots.some(({ row }) => row === at) && !isClosed(this.row(at)));
  }

  /** `ax + by = c`, from its left side minus its right side. */
  standard(gap: Polynomial): Relation {
    const constant = Polynomial.of(gap.terms.filter((term) => term.powers.size === 0));
    return equate(this.solving.notation.write(gap.sub(constant)), this.solving.notation.write(constant.neg()));
  }

  /** `x = 1 and y = 2`. */
  point(values = this.letters.map((letter) => this.solution.get(letter) as Rational)): Expr {
    return and(
      ...this.letters.map((letter, at) => equate(symbol(letter), this.solving.notation.number(values[at] as Rational))),
    );
  }

  /** A step through successive versions of the system. */
  step(plan: Omit<Plan, 'to'>, ...versions: (readonly Relation[])[]): void {
    this.rows = versions.at(-1) ?? this.rows;
    this.solving.step({ picture: this.picture(), ...plan, to: versions.map((rows) => and(...rows)) });
  }

  moves(line: Relation, letter: string): Move[] {
    return isolateMoves(line, symbol(letter), this.solving.notation) ?? [];
  }

  /** Rearranges one row to give `letter`. */
  isolate(at: number, letter: string, why: string): void {
    const moves = this.moves(this.row(at), letter);
    const last = moves.at(-1);
    if (!last) return;
    const [name, value] = [math(symbol(letter)), sidesOf(last.to)[1]];
    const isNumber = isClosed(value) && !isClosed(last.to);
    const task =
      isNumber && this.solving.taskCount < 2 && symbolsOf(this.row(at)).length === 1
        ? blankSolving(
            `Solve equation (${at + 1}). What is ${name}?`,
            value,
            this.row(at),
            `${capitalised(recipe(moves))}.`,
          )
        : undefined;
    const line =
      isNumber && this.letters.length === 2
        ? ` Its graph is a ${letter === this.letters[0] ? 'vertical' : 'horizontal'} line through the crossing.`
        : '';
    this.step(
      {
        title: isClosed(last.to) ? `Simplify equation (${at + 1})` : `Solve for ${pretty(symbol(letter))}`,
        text: `${why} In equation (${at + 1}), ${recipe(moves) || 'swap the sides'}.${line}`.trim(),
        task,
      },
      ...moves.slice(-4).map((move) => this.rows.with(at, move.to)),
    );
  }

  /** Puts the rows that give a letter into an earlier pivot row, and solves that. */
  substituteBack(at: number, letter: string): void {
    const known = new Map(
      this.rows.flatMap((row, index) => {
        const [left, right] = sidesOf(row);
        const isLater =
          this.pivots.findIndex((pivot) => pivot.row === index) > this.pivots.findIndex((pivot) => pivot.row === at);
        return isLater && left.kind === 'symbol' && mentions(this.row(at), left.name)
          ? [[left.name, right] as const]
          : [];
      }),
    );
    if (known.size === 0) {
      this.isolate(at, letter, '');
      return;
    }
    const filled = mapSides(this.row(at), (side) => substitute(side, known));
    const moves = this.moves(filled, letter);
    const values = inWords([...known].map(([name, value]) => `${math(value)} for ${math(symbol(name))}`));
    const then = isLetter(sidesOf(filled)[0], letter) ? 'and work it out' : `and solve for ${math(symbol(letter))}`;
    const value = sidesOf(moves.at(-1)?.to ?? filled)[1];
    const task =
      isClosed(value) && this.solving.taskCount < 2 && symbolsOf(filled).length === 1
        ? blankSolving(`Put ${values} in equation (${at + 1}). What is ${math(symbol(letter))}?`, value, filled)
        : undefined;
    this.step(
      { title: `Find ${pretty(symbol(letter))}`, text: `Put ${values} in equation (${at + 1}), ${then}.`, task },
      ...[filled, ...moves.slice(this.letters.length > 2 ? -1 : -2).map((move) => move.to)].map((row) =>
        this.rows.with(at, row),
      ),
    );
  }

  /** Asks what one row becomes. Wrong options that happen to be equivalent are left out. */
  askRow(
    prompt: string,
    from: Expr,
    right: Relation,
    mistakes: readonly { to: Relation; feedback: string }[],
  ): Task | undefined {
    if (this.solution.size === 0 || this.solving.taskCount >= 2) return undefined;
    const keys = [solutionKey(right, this.solving.notation)];
    const wrong = mistakes.filter(({ to }) => {
      const rest = [...this.solution].reduce(
        (gap, [letter, value]) => gap.substitute(letter, value),
        gapOf(to, this.solving.notation),
      );
      const key = solutionKey(to, this.solving.notation);
      return !rest.isZero && !keys.includes(key) && keys.push(key);
    });
    if (wrong.length === 0) return undefined;
    return choice(
      prompt,
      { claim: implies(from, right) },
      wrong.map(({ to, feedback }) => ({ claim: implies(from, to), feedback })),
    );
  }

  /** The rows as they are now: lines for two unknowns, and a grid of terms for more. */
  picture(options: { rows?: readonly Relation[]; named?: boolean; only?: number } = {}): Drawing {
    const { rows = this.rows, named = false, only = rows.length } = options;
    return (view) => {
      const plotted =
        this.letters.length === 2 ? this.letters : this.letters.filter((letter) => letter !== this.pivots[0]?.letter);
      const lines = rows.slice(0, only).map((row) => gapOf(row, this.solving.notation));
      const flat = lines.map((gap) =>
        gap.degree() === 1 && gap.letters.every((letter) => plotted.includes(letter)) ? gap : undefined,
      );
      if (this.letters.length === 2) return this.drawLines(view, flat, plotted, named);
      const fits = rows.every((row) => row.sides.flatMap(termsOf).every((term) => symbolsOf(term).length < 2));
      const hasPlane = plotted.length === 2 && flat.filter((gap) => gap).length === 2;
      return [
        ...(hasPlane ? this.drawLines(view, flat, plotted, named) : []),
        ...(fits ? [call('systemGrid', ...rows)] : []),
      ];
    };
  }

  private drawLines(
    { sketch }: View,
    gaps: readonly (Polynomial | undefined)[],
    plotted: readonly string[],
    named: boolean,
  ): Picture[] {
    const [across, up] = plotted as [string, string];
    const point = plotted.map((letter) => this.solution.get(letter));
    const spread = (letter: string): number[] => {
      const known = this.solution.get(letter);
      const intercepts = (
        known ? [] : this.letters.length === 2 ? this.original.map((row) => gapOf(row, this.solving.notation)) : gaps
      ).flatMap((gap) => {
        const slope = gap?.coefficient(letter, 1).value;
        const constant = gap?.terms.find((term) => term.powers.size === 0)?.coefficient;
        return slope && constant && !slope.isZero ? [-constant.div(slope).toNumber()] : [];
      });
      return [0, ...(known ? [known.toNumber()] : intercepts)];
    };
    const renamed = new Map([
      [across, symbol('x')],
      [up, symbol('y')],
    ]);
    const lines = gaps.flatMap((gap, at) => {
      if (!gap) return [];
      const look = { color: SIDE_COLORS[at % SIDE_COLORS.length], label: `(${at + 1})`, key: `line${at}` };
      return [sketch.add(call('graph', substitute(this.standard(gap.primitive()), renamed)), look)];
    });
    const [x, y] = point.map((value) => value && this.solving.notation.number(value));
    const crossing =
      x && y && lines.length > 1
        ? [sketch.dot(x, y, { color: 'purple', key: 'crossing', label: named ? `(${pretty(x)}, ${pretty(y)})` : '' })]
        : [];
    const sizes = plotted.map((letter) => Math.max(...spread(letter).map(Math.abs)));
    const least = (letter: string): number[] =>
      Math.max(...sizes) > 12 ? [] : letter === across ? [-3, 3] : [-1, 3.5];
    const range = (letter: string) =>
      axisRange([
        ...spread(letter),
        ...least(letter),
        ...(sizes[plotted.indexOf(letter)] === 0 ? [Math.max(...sizes)] : []),
      ]);
    return [sketch.axes(range(across), range(up), [across, up]), ...lines, ...crossing];
  }
}

/** The one solution of a linear system, if it has exactly one. Each polynomial is a left side minus a right side. */
function solveExactly(gaps: readonly Polynomial[], letters: readonly string[]): Map<string, Rational> | undefined {
  const [letter, ...others] = letters;
  if (letter === undefined) return gaps.every((gap) => gap.isZero) ? new Map() : undefined;
  const pivot = gaps.find((gap) => gap.degree(letter) > 0);
  if (!pivot) return undefined;
  const value = pivot.coefficient(letter, 0).scale((pivot.coefficient(letter, 1).value as Rational).inverse().neg());
  const rest = solveExactly(
    gaps.map((gap) => gap.substitute(letter, value)),
    others,
  );
  const found = rest && [...rest].reduce((total, [name, known]) => total.substitute(name, known), value).value;
  return rest && found && new Map([[letter, found], ...rest]);
}
