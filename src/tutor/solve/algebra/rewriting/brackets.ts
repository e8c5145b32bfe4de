import { neg, num, ONE, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { collectedTerms, likeKey } from '../like-terms.js';
import { monomialOf, multiplied, numberTerm, readMonomial, writeMonomial } from '../monomial.js';
import { type Change, type Move, move } from '../move.js';
import {
  dotted,
  factorsOf,
  hasRoot,
  isOne,
  isSum,
  opposite,
  signed,
  splitSign,
  squared,
  termsOf,
  times,
} from '../trees.js';
import { cellOf, gridOf } from './grid.js';
import type { Grid } from './ids.js';
import { type Place, rule } from './rule.js';
import type { Setting } from './setting.js';

const MOST_PRODUCTS = 64;
const PRODUCTS = ['product', 'neg'] as const;

/** A product that is ready to be multiplied out: single terms, and brackets with no like terms in them. */
function readProduct({ node, parent, factored }: Place) {
  // A bracket inside a longer product waits until that product is multiplied out as a whole.
  if (parent?.kind === 'product') return undefined;
  const { negative, factors } = factorsOf(node);
  const brackets = factors.filter(isSum);
  if (brackets.length === 0 || (factored && factors.filter(hasRoot).length < 2)) return undefined;
  const others = factors.filter((factor) => !isSum(factor));
  const terms = others.map(readMonomial);
  const isReady = terms.every((term) => term !== undefined) && brackets.every(collectedTerms);
  return isReady ? { negative, brackets, others, terms } : undefined;
}

/** One term times one bracket. */
function readMultiple(place: Place, setting: Setting): { multiplier: Expr; bracket: Expr } | undefined {
  const read = readProduct(place);
  if (read?.brackets.length !== 1) return undefined;
  const decimals = setting.decimals && !read.others.some((factor) => factor.kind === 'quotient');
  const term = multiplied([numberTerm(read.negative ? -1 : 1), ...read.terms]);
  return { multiplier: writeMonomial(term, { ...setting, decimals }), bracket: read.brackets[0] as Expr };
}

/** The first two brackets of a product, and how to put something in their place. */
function readPair(place: Place) {
  const read = readProduct(place);
  const [left, right, ...later] = read?.brackets ?? [];
  if (!read || !left || !right || termsOf(left).length * termsOf(right).length > MOST_PRODUCTS) return undefined;
  const within = (piece: Expr): Expr => signed(read.negative, product(...read.others, piece, ...later));
  const change = (to: Expr): Change => ({ to: within(to), piece: { from: product(left, right), to, within } });
  return { left, right, within, change };
}

/** A positive term times a negative one is written as a subtraction. */
const pairsOf = ({ rows, columns }: Grid): Expr[] =>
  rows.flatMap((row) =>
    columns.map((column) =>
      row.kind !== 'neg' && column.kind === 'neg' ? neg(dotted(row, column.arg)) : dotted(row, column),
    ),
  );

function workOutProducts(grid: Grid, within = (piece: Expr): Expr => piece): Move {
  const [row, column, cells] = [grid.rows.at(-1) as Expr, grid.columns.at(-1) as Expr, grid.cells.flat()];
  const last = cellOf(grid, -1, -1);
  return move(
    'work-out-products',
    { grid },
    {
      to: within(sum(...cells)),
      piece: { from: dotted(row, column), to: last, within: (piece) => within(sum(...cells.with(-1, piece))) },
      slips: { 'two-negatives-negative': row.kind === 'neg' && column.kind === 'neg' && opposite(last) },
    },
  );
}

/** 1(x + 2) → x + 2 */
export const dropBracket = rule('drop-bracket', PRODUCTS, (_, setting, place) => {
  const read = readMultiple(place, setting);
  return read && isOne(read.multiplier) && { to: read.bracket };
});

/** −(x − 1) → −x + 1 */
export const subtractBracket = rule('subtract-bracket', PRODUCTS, (_, setting, place) => {
  const read = readMultiple(place, setting);
  if (!read || !literalValue(read.multiplier)?.neg().isOne) return undefined;
  const grid = gridOf([neg(ONE)], termsOf(read.bracket), setting);
  const slips = { 'first-sign-only': sum(cellOf(grid, 0, 0), ...grid.columns.slice(1)) };
  return { args: { grid }, to: sum(...grid.cells.flat()), slips };
});

/** 3(x + 2) → 3x + 6 */
export const distribute = rule('distribute-term', PRODUCTS, (_, setting, place) => {
  const read = readMultiple(place, setting);
  if (!read || literalValue(read.multiplier)?.abs().isOne) return undefined;
  const grid = gridOf([read.multiplier], termsOf(read.bracket), setting);
  const [pairs, next] = [pairsOf(grid), workOutProducts(grid)];
  if (place.inFraction) return { args: { grid, isBrief: true }, to: next.to };
  const slips = { 'multiplied-first-term-only': sum(pairs[0] as Expr, ...grid.columns.slice(1)) };
  return { args: { grid, isBrief: false }, to: sum(...pairs), slips, next };
});

/** With any other named method the general way is shown, not a short cut. */
export const usesPatterns = ({ method }: Setting): boolean =>
  [undefined, 'exponent-laws', 'two-squares', 'perfect-square'].includes(method);

/** (a + b)(a − b) → a² − b², with the terms in any order. */
export const multiplyConjugates = rule('multiply-conjugates', PRODUCTS, (_, setting, place) => {
  const pair = usesPatterns(setting) ? readPair(place) : undefined;
  const [first, second] = pair ? [collectedTerms(pair.left), collectedTerms(pair.right)] : [];
  if (!pair || first?.length !== 2 || second?.length !== 2) return undefined;
  const ratios = first.map((term) =>
    String(second.find((other) => likeKey(other) === likeKey(term))?.coefficient.div(term.coefficient)),
  );
  const [a, changed] = ['1', '-1'].map((wanted) => termsOf(pair.left)[ratios.indexOf(wanted)]);
  if (!a || !changed) return undefined;
  const b = splitSign(changed).body;
  const [grid, squares] = [gridOf(termsOf(pair.left), termsOf(pair.right), setting), gridOf([a, b], [a, b], setting)];
  return {
    args: { grid, terms: [a, b] as const },
    ...pair.change(sum(squared(a), neg(squared(b)))),
    slips: {
      'conjugate-squares-added': sum(squared(a), squared(b)),
      'conjugate-middle-kept': sum(squared(a), neg(dotted(num(2), a, b)), neg(squared(b))),
    },
    next: move(
      'work-out-squares',
      { grid },
      { to: pair.within(sum(cellOf(squares, 0, 0), neg(cellOf(squares, 1, 1)))) },
    ),
  };
});

/** (x + 1)(x + 2) → x² + 2x + x + 2 */
export const multiplyBrackets = rule('multiply-brackets', PRODUCTS, (_, setting, place) => {
  const pair = readPair(place);
  if (!pair) return undefined;
  const grid = gridOf(termsOf(pair.left), termsOf(pair.right), setting);
  const isFoil = setting.method === 'foil' && grid.cells.flat().length === 4;
  const strips = grid.rows.map((row) => times(row, pair.right));
  return {
    args: { grid, isFoil },
    ...pair.change(sum(...(isFoil ? pairsOf(grid) : strips))),
    slips: {
      'corner-products-only': sum(cellOf(grid, 0, 0), cellOf(grid, -1, -1)),
      'first-strip-only': !isFoil && sum(strips[0] as Expr, ...grid.rows.slice(1)),
    },
    next: workOutProducts(grid, pair.within),
  };
});

/** The same set out as a long multiplication: a row for each term of the shorter bracket, with like terms in columns. */
export const multiplyInColumns = rule('multiply-in-columns', PRODUCTS, (_, setting, place) => {
  const pair = setting.method === 'vertical' ? readPair(place) : undefined;
  if (!pair) return undefined;
  const [short, long] = [termsOf(pair.right), termsOf(pair.left)].sort((a, b) => a.length - b.length) as [
    Expr[],
    Expr[],
  ];
  const grid = gridOf(short.toReversed(), long, setting);
  const keyOf = (cell: Expr): string => likeKey(monomialOf(cell));
  const keys = [...new Set(grid.cells.toReversed().flat().map(keyOf))];
  const columns = keys.map((key) => grid.cells.map((row) => row.find((cell) => keyOf(cell) === key)));
  const slips = { 'corner-products-only': sum(cellOf(grid, -1, 0), cellOf(grid, 0, -1)) };
  return {
    args: { grid, columns },
    ...pair.change(sum(...columns.flat().filter((cell) => cell !== undefined))),
    slips,
  };
});
