import { and, bracketed, neg, num, sum, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { Polynomial } from '../algebra/polynomial.js';
import { capitalised, inWords, math } from '../wording.js';
import { equate, isLetter, mapSides, mentions, put, type Relation, sidesOf, termsOf } from './statements.js';
import type { SystemWork } from './system-work.js';

interface Pivot {
  readonly row: number;
  readonly letter: string;
}

const labels = (rows: readonly number[]): string =>
  `equation${rows.length > 1 ? 's' : ''} ${inWords(rows.map((at) => `(${at + 1})`))}`;

/** The open row and letter that cost least. */
function cheapest(work: SystemWork, cost: (pivot: Pivot) => number): Pivot {
  const pivots = work.open.flatMap((row) =>
    work
      .gap(row)
      .letters.toReversed()
      .map((letter) => ({ row, letter })),
  );
  return pivots.reduce((best, pivot) => (cost(pivot) < cost(best) ? pivot : best));
}

const othersWith = (work: SystemWork, { row, letter }: Pivot): number[] =>
  work.open.filter((at) => at !== row && mentions(work.row(at), letter));

export const standsAlone = (line: Relation, letter: string): boolean =>
  line.sides.some((side, at) => isLetter(side, letter) && !mentions(line.sides[1 - at] as Expr, letter));

/** Writes the open rows as `ax + by = c` with whole numbers. */
export function standardise(work: SystemWork, rows = work.open): void {
  const isWhole = (at: number): boolean => work.gap(at).terms.every((term) => term.coefficient.isInteger);
  const multiple = (at: number): Rational => Rational.of(work.gap(at).content().bottom);
  const next = work.rows.map((row, at) => (rows.includes(at) ? work.standard(work.gap(at).scale(multiple(at))) : row));
  const changed = rows.filter((at) => pretty(next[at] as Expr) !== pretty(work.row(at)));
  if (changed.length === 0) return;
  const scaled = changed.filter((at) => !isWhole(at)).map((at) => `(${at + 1}) by ${math(num(multiple(at)))}`);
  const moved = changed.filter((at) => isWhole(at) || sidesOf(work.row(at))[1].kind === 'sum');
  const orders = [
    ...(scaled.length > 0 ? [`Multiply ${inWords(scaled)}, to get whole numbers.`] : []),
    ...(moved.length > 0
      ? [`Rewrite ${labels(moved)} with the letters in order on the left and the number on the right.`]
      : []),
  ];
  work.step({ title: 'Line up the terms', text: `${orders.join(' ')} Each equation keeps its own solutions.` }, next);
}

/** Solves one row for a letter and puts the result into the others. */
export function substituteOnce(work: SystemWork): void {
  const pivot = cheapest(work, ({ row, letter }) => {
    if (standsAlone(work.row(row), letter)) return 0;
    const scaled = work.gap(row).scale(work.coefficient(row, letter).inverse());
    return (
      work.gap(row).letters.length +
      10 * Number(scaled.content().bottom) +
      (work.coefficient(row, letter).isOne ? 0 : 0.5)
    );
  });
  const { row, letter } = pivot;
  const name = math(symbol(letter));
  const others = othersWith(work, pivot);
  work.isolate(row, letter, `${name} is the easiest letter to get on its own.`);
  work.pivots.push(pivot);
  const [first] = others;
  if (first === undefined) return;
  const value = sidesOf(work.row(row))[1];
  const filled = (at: number, by: Expr): Relation =>
    mapSides(work.row(at), (side) =>
      isLetter(side, letter) ? by : put(side, letter, by.kind === 'sum' ? bracketed(by) : by),
    );
  const { notation } = work.solving;
  const [head, ...tail] = termsOf(value) as [Expr, ...Expr[]];
  const unbracketed = mapSides(filled(first, head), (side, at) =>
    mentions(work.row(first).sides[at] as Expr, letter) ? sum(...termsOf(side), ...tail) : side,
  );
  const task = work.askRow(
    `Replace ${name} in equation (${first + 1}). What do you get?`,
    and(work.row(row), work.row(first)),
    filled(first, value),
    [
      { to: unbracketed, feedback: `Keep ${math(value)} in brackets: all of it takes the place of ${name}.` },
      {
        to: filled(first, notation.write(notation.read(head))),
        feedback: `All of ${math(value)} takes the place of ${name}.`,
      },
    ],
  );
  work.step(
    {
      title: 'Substitute',
      text: `Equation (${row + 1}) says that ${name} is the same as ${math(value)}. Put that in place of ${name} in ${labels(others)}, so that ${name} is gone from ${others.length > 1 ? 'them' : 'it'}.${keepsCrossing(work)}`,
      task,
    },
    work.rows.map((line, at) => (others.includes(at) ? filled(at, value) : line)),
  );
  if (work.open.length > 1) standardise(work, others);
}

const grouped = (side: Expr): Expr => (side.kind === 'sum' ? bracketed(side) : side);

const keepsCrossing = (work: SystemWork): string =>
  work.letters.length === 2 && work.solution.size > 0 ? ' The line changes, but the crossing stays where it was.' : '';

/** What to multiply two rows by, so that adding them cancels the letter. */
function multipliers(work: SystemWork, { row, letter }: Pivot, other: number): [own: Rational, theirs: Rational] {
  const [mine, yours] = [work.coefficient(row, letter), work.coefficient(other, letter)];
  const common = Rational.of(gcdBig(mine.top, yours.top));
  const [own, theirs] = [yours.abs().div(common), mine.abs().div(common)];
  if (mine.sign !== yours.sign) return [own, theirs];
  return own.isOne && !theirs.isOne ? [own, theirs.neg()] : [own.neg(), theirs];
}

/** Cancels one letter from the other open rows by adding multiples of one row. */
export function eliminateOnce(work: SystemWork): void {
  const pivot = cheapest(work, (candidate) => {
    const sizes = othersWith(work, candidate)
      .flatMap((other) => multipliers(work, candidate, other))
      .map((by) => by.toNumber());
    const scalings = sizes.reduce((total, by) => total + (by === 1 ? 0 : by === -1 ? 1 : 10 + Math.abs(by)), 0);
    return work.gap(candidate.row).letters.length === 1 ? -1 : scalings + candidate.row / 10;
  });
  const { row, letter } = pivot;
  if (work.gap(row).letters.length === 1 && work.solving.method !== 'elimination') {
    substituteOnce(work);
    return;
  }
  const name = math(symbol(letter));
  const others = othersWith(work, pivot);
  work.pivots.push(pivot);
  for (const other of others) {
    const [own, theirs] = multipliers(work, pivot, other);
    const subtracts = own.neg().isOne && theirs.isOne;
    const factors = [
      [row, subtracts ? Rational.ONE : own],
      [other, theirs],
    ] as const;
    const [upper, lower] = factors.map(([at, by]) => work.standard(work.gap(at).scale(by))) as [Relation, Relation];
    const orders = factors.filter(([, by]) => !by.isOne).map(([at, by]) => `equation (${at + 1}) by ${math(num(by))}`);
    const terms = inWords(
      [own, theirs].map((by, at) =>
        math(
          Polynomial.letter(letter)
            .scale(work.coefficient(at === 0 ? row : other, letter).mul(subtracts ? Rational.ONE : by))
            .toExpr(),
        ),
      ),
    );
    const result = work.standard(work.gap(row).scale(own).add(work.gap(other).scale(theirs)));
    const before = work.rows;
    const showsScaling = orders.length > 0 && work.letters.length === 2;
    if (showsScaling) {
      const text = `Multiply ${inWords(orders)}, so that the ${name} terms become opposites: ${terms}. A multiple of an equation has the same line, so the picture does not change.`;
      work.step(
        { title: `Match the ${pretty(symbol(letter))} terms`, text },
        before.with(row, upper).with(other, lower),
      );
    }
    const combine = (first: Expr, second: Expr, minus: boolean): Expr => {
      const { notation } = work.solving;
      return notation.write(notation.read(first).add(notation.read(second).scale(minus ? -1 : 1)));
    };
    const order = subtracts
      ? `subtract equation (${row + 1}) from equation (${other + 1})`
      : `add equations (${row + 1}) and (${other + 1})`;
    const whole = capitalised(
      orders.length > 0 && !showsScaling ? `multiply ${inWords(orders)}, then ${order}` : order,
    );
    const [left, right] = sidesOf(result);
    const task = work.askRow(
      `${whole}. What do you get?`,
      and(upper, lower),
      result,
      [
        {
          to: equate(left, combine(sidesOf(lower)[1], sidesOf(upper)[1], !subtracts)),
          feedback: `Treat the right sides as you treat the left: ${subtracts ? 'subtract' : 'add'} them.`,
        },
        { to: equate(left, sidesOf(lower)[1]), feedback: 'The right sides must be combined too.' },
      ].filter(({ to }) => !sameTree(sidesOf(to)[1], right)),
    );
    const written = mapSides(lower, (side, at) =>
      subtracts
        ? sum(grouped(side), neg(grouped(upper.sides[at] as Expr)))
        : sum(grouped(upper.sides[at] as Expr), grouped(side)),
    );
    work.solving.uses('elimination');
    work.step(
      {
        title: `Eliminate ${pretty(symbol(letter))}${others.length > 1 ? ` from (${other + 1})` : ''}`,
        text: `${whole}. The terms ${terms} cancel. The result takes the place of (${other + 1})${showsScaling && !own.abs().isOne ? `, and (${row + 1}) goes back to its simpler form` : ''}.${keepsCrossing(work)}`,
        task,
      },
      ...(work.letters.length === 2 ? [work.rows.with(other, written)] : []),
      before.with(other, result),
    );
  }
}
