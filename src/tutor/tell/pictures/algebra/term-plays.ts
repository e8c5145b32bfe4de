import { call, difference, equation, list, ONE, product, quoted, sum, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, symbolsOf, transform } from '../../../../expr/walk.js';
import type { Rules } from '../../../solve/algebra/ids.js';
import { isClosed, put } from '../../../solve/algebra/trees.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play } from '../../canvas.js';
import { ALGEBRA_PLAY } from '../../english/handles.js';
import { chain, freeLetters, isReadableAt, namedBars, readout, tested, worked } from '../handles.js';

const MOST_COPIES = 60;

export const handlesFor = (letters: readonly string[], make: (letter: string, at: number) => Expr): Expr[] =>
  letters.map((letter, at) => equation(symbol(letter), make(letter, at)));

export const valueAt = (expr: Expr, value: number): number =>
  approximate(expr, new Map(symbolsOf(expr).map((letter) => [letter, value])));

/** A product of positive numbers and letters, which is positive wherever they are. */
export const isPositive = (expr: Expr): boolean =>
  !contains(expr, ({ kind }) => kind === 'sum' || kind === 'neg' || kind === 'call');

/** A common factor laid along each term, or each term along their common multiple. */
export function measuringTerms(
  { common, parts, others }: Rules['check-common-term'],
  result: Expr,
  canvas: Canvas,
): Play | undefined {
  const letters = symbolsOf(...parts);
  const isCountable = (count: Expr): boolean => isPositive(count) && valueAt(count, 1) <= MOST_COPIES;
  const most = [4, 3, 2].find(
    (at) => others.every((count) => valueAt(count, at) <= MOST_COPIES) && valueAt(result, at) < 1e6,
  );
  if (
    !most ||
    parts.length > 3 ||
    letters.length > 3 ||
    !others.every(isCountable) ||
    !isPositive(result) ||
    freeLetters(list([...others, result])).length < letters.length
  )
    return undefined;
  const values = handlesFor(letters, (letter) => canvas.handle(letter, 1, most, most));
  const rows = parts.map((part, at) =>
    list([...(common === 'factor' ? [part, result] : [result, part]), others[at] as Expr]),
  );
  return {
    only: [call('laidAlong', ...rows, ...values)],
    title: ALGEBRA_PLAY.title(letters),
    text: ALGEBRA_PLAY.fits(letters, result, common === 'factor'),
  };
}

/** Pairs of numbers with the sum that a trinomial needs, and the product that each gives. */
export function pairing(
  { product: wanted, sum: total }: { product: Expr; sum: Expr },
  canvas: Canvas,
): Play | undefined {
  const size = approximate(total);
  if (!Number.isInteger(size) || Math.abs(size) > 60 || !isClosed(wanted)) return undefined;
  // A negative product needs numbers of opposite signs, far enough apart to pass it.
  const reach = Math.min(20, Math.ceil(Math.sqrt(Math.max(1, -approximate(wanted)))));
  const first = canvas.handle(
    ALGEBRA_PLAY.first,
    Math.min(0, size) - reach,
    Math.max(0, size) + reach,
    Math.round(size / 2),
  );
  const second = difference(total, first);
  const made = product(first, second);
  return {
    only: [
      namedBars([
        [quoted(ALGEBRA_PLAY.made), made],
        [quoted(ALGEBRA_PLAY.needed), wanted],
      ]),
      readout(chain(sum(first, worked(second)), total)),
      tested(chain(by(first, worked(second)), wanted)),
    ],
    title: ALGEBRA_PLAY.pairsTitle,
    text: ALGEBRA_PLAY.pairs(total, wanted),
  };
}

/** Both sides of a trigonometric identity as bars, at an acute angle that turns. */
export function turning(sides: readonly Expr[], canvas: Canvas): Play | undefined {
  const [letter = '', more] = symbolsOf(...sides);
  const isRatio = (node: Expr): boolean => node.kind === 'call' && /^(?:sin|cos|tan|sec|csc|cot)$/.test(node.name);
  const inDegrees = sides.map((side) => put(side, letter, call('degrees', symbol(letter))));
  const isFine = (at: number): boolean => inDegrees.every((side) => isReadableAt(side, new Map([[letter, at]])));
  const isBare = contains(
    transform(list(sides), (node) => (isRatio(node) ? ONE : node)),
    ({ kind }) => kind === 'symbol',
  );
  const most = [70, 40].find((last) => Array.from({ length: last - 19 }, (_, at) => 20 + at).every(isFine));
  if (more || isBare || !most || !contains(list(sides), isRatio)) return undefined;
  const angle = canvas.handle(pretty(symbol(letter)), 20, most, 30, 1, '°');
  const rows = inDegrees.map(
    (side, at) => [quoted(ALGEBRA_PLAY.sides[at] as string), put(side, letter, angle)] as const,
  );
  return { only: [namedBars(rows)], title: ALGEBRA_PLAY.angleTitle, text: ALGEBRA_PLAY.angle };
}
