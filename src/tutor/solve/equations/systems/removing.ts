// The two ways to remove a letter from the other rows of a linear system.
import { and, bracketed, neg, num, sum, symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { Polynomial } from '../../algebra/polynomial.js';
import { mentions, put, termsOf } from '../../algebra/trees.js';
import { negated } from '../notation.js';
import { slipping } from '../solving.js';
import { equate, isLetter, mapSides, type Relation, sidesOf, standsAlone } from '../statements.js';
import type { Pivot, Rows } from './rows.js';

/** The open row and letter that cost least. */
function cheapest(work: Rows, cost: (pivot: Pivot) => number): Pivot {
  const pivots = work.open.flatMap((row) =>
    work
      .gap(row)
      .letters.toReversed()
      .map((letter) => ({ row, letter })),
  );
  const costs = pivots.map(cost);
  return pivots[costs.indexOf(Math.min(...costs))] as Pivot;
}

const othersWith = (work: Rows, { row, letter }: Pivot): number[] =>
  work.open.filter((at) => at !== row && mentions(work.row(at), letter));

const grouped = (side: Expr): Expr => (side.kind === 'sum' ? bracketed(side) : side);

/** Writes rows as `ax + by = c` with whole numbers. */
export function standardise(work: Rows, rows = work.open): void {
  const multiple = (at: number): Rational => Rational.of(work.gap(at).content().bottom);
  const next = work.rows.map((row, at) => (rows.includes(at) ? work.standard(work.gap(at).scale(multiple(at))) : row));
  const changed = rows.filter((at) => pretty(next[at] as Expr) !== pretty(work.row(at)));
  const scalings = changed.filter((at) => !multiple(at).isOne).map((row) => ({ row, by: num(multiple(row)) }));
  const moved = changed.filter((at) => multiple(at).isOne || sidesOf(work.row(at))[1].kind === 'sum');
  if (changed.length > 0) work.change('line-up-terms', { scalings, moved }, [next]);
}

/** Solves one row for a letter and puts the result into the others. */
export function substituteOnce(work: Rows): void {
  const pivot = cheapest(work, ({ row, letter }) => {
    if (standsAlone(work.row(row), letter)) return 0;
    const coefficient = work.coefficient(row, letter);
    const { bottom } = work.gap(row).scale(coefficient.inverse()).content();
    return work.gap(row).letters.length + 10 * Number(bottom) + (coefficient.isOne ? 0 : 0.5);
  });
  const { row, letter } = pivot;
  const others = othersWith(work, pivot);
  work.isolate(pivot, 'easiest');
  work.pivot(pivot);
  const [first] = others;
  if (first === undefined) return;
  const value = sidesOf(work.row(row))[1];
  const filled = (at: number, by: Expr): Relation =>
    mapSides(work.row(at), (side) => (isLetter(side, letter) ? by : put(side, letter, grouped(by))));
  const [head, ...tail] = termsOf(value) as [Expr, ...Expr[]];
  const mistakes = slipping({
    'substituted-without-brackets': mapSides(filled(first, head), (side, at) =>
      mentions(work.row(first).sides[at] as Expr, letter) ? sum(...termsOf(side), ...tail) : side,
    ),
    'substituted-one-term': filled(first, head),
  });
  const quiz = work.rowQuiz(and(work.row(row), work.row(first)), filled(first, value), mistakes);
  const rows = work.rows.map((line, at) => (others.includes(at) ? filled(at, value) : line));
  work.change('substitute-row', { row, others, unknown: symbol(letter), value }, [rows], quiz);
  if (work.open.length > 1) standardise(work, others);
}

/** What to multiply two rows by, so that adding them cancels the letter. */
function multipliers(work: Rows, { row, letter }: Pivot, other: number): [own: Rational, theirs: Rational] {
  const [mine, yours] = [work.coefficient(row, letter), work.coefficient(other, letter)];
  const common = Rational.of(gcdBig(mine.top, yours.top));
  const [own, theirs] = [yours.abs().div(common), mine.abs().div(common)];
  if (mine.sign !== yours.sign) return [own, theirs];
  return own.isOne && !theirs.isOne ? [own, theirs.neg()] : [own.neg(), theirs];
}

function eliminateFrom(work: Rows, pivot: Pivot, other: number, isOneOfSeveral: boolean): void {
  const { row, letter } = pivot;
  const [own, theirs] = multipliers(work, pivot, other);
  const subtracts = own.neg().isOne && theirs.isOne;
  const factors = [
    { row, by: subtracts ? Rational.ONE : own },
    { row: other, by: theirs },
  ];
  const [upper, lower] = factors.map((each) => work.standard(work.gap(each.row).scale(each.by))) as [
    Relation,
    Relation,
  ];
  const scalings = factors.filter(({ by }) => !by.isOne).map((each) => ({ row: each.row, by: num(each.by) }));
  const terms = factors.map((each) =>
    Polynomial.letter(letter).scale(work.coefficient(each.row, letter).mul(each.by)).toExpr(),
  );
  const result = work.standard(work.gap(row).scale(own).add(work.gap(other).scale(theirs)));
  const [before, unknown, isFlat] = [work.rows, symbol(letter), work.letters.length === 2];
  const showsScaling = scalings.length > 0 && isFlat;
  if (showsScaling)
    work.change('match-terms', { unknown, scalings, terms }, [before.with(row, upper).with(other, lower)]);
  const [[left], [, above], [, below]] = [sidesOf(result), sidesOf(upper), sidesOf(lower)];
  const mistakes = slipping({
    'combined-sides-differently': equate(left, work.notation.plus(below, subtracts ? above : negated(above))),
    'combined-left-sides-only': equate(left, below),
  });
  const written = mapSides(lower, (side, at) => {
    const [first, second] = [grouped(upper.sides[at] as Expr), grouped(side)];
    return subtracts ? sum(second, neg(first)) : sum(first, second);
  });
  const restores = showsScaling && !own.abs().isOne;
  work.methods.add('elimination');
  work.change(
    'eliminate-letter',
    { row, other, unknown, terms, subtracts, scalings: showsScaling ? [] : scalings, restores, isOneOfSeveral },
    [...(isFlat ? [work.rows.with(other, written)] : []), before.with(other, result)],
    work.rowQuiz(and(upper, lower), result, mistakes),
  );
}

/** Cancels one letter from the other open rows by adding multiples of one row. */
export function eliminateOnce(work: Rows, isAsked: boolean): void {
  const pivot = cheapest(work, (candidate) => {
    const sizes = othersWith(work, candidate).flatMap((other) => multipliers(work, candidate, other));
    const effort = (by: Rational): number => (by.isOne ? 0 : by.neg().isOne ? 1 : 10 + by.abs().toNumber());
    const scalings = sizes.reduce((total, by) => total + effort(by), 0);
    return work.gap(candidate.row).letters.length === 1 ? -1 : scalings + candidate.row / 10;
  });
  if (work.gap(pivot.row).letters.length === 1 && (!isAsked || work.methods.has('elimination'))) {
    substituteOnce(work);
    return;
  }
  const others = othersWith(work, pivot);
  work.pivot(pivot);
  for (const other of others) eliminateFrom(work, pivot, other, others.length > 1);
}
