import { call, difference, list, num, product, quoted, quotient, sum, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { by } from '../../../solve/numbers/numerals.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { chain, ifStill, namedBars, readout, tested, worked } from '../handles.js';

const [MOST_COPIES, MOST_STOPS] = [40, 60];

/** Pieces of one size laid along each number, with what is left over. */
export function measuring(wholes: readonly bigint[], canvas: Canvas, start?: number): Play | undefined {
  const sizes = wholes.map(Number);
  const [least, most] = [Math.max(2, Math.ceil(Math.max(...sizes) / 120)), Math.min(...sizes, MOST_STOPS)];
  if (sizes.length > 3 || least > 8 || least >= most) return undefined;
  const piece = canvas.handle(NUMBER_PLAY.piece, least, most, Math.min(most, Math.max(least, start ?? 5)));
  const countIn = (size: number): Expr => call('floor', quotient(num(size), piece));
  const only = [
    call('laidAlong', ...sizes.map((size) => list([num(size), piece, countIn(size)]))),
    tested(...sizes.map((size) => chain(by(worked(countIn(size)), piece), num(size)))),
  ];
  return { only, text: NUMBER_PLAY.measure(sizes.length), title: NUMBER_PLAY.factorsTitle };
}

export function meeting(wholes: readonly bigint[], common: bigint, canvas: Canvas): Play | undefined {
  if (wholes.length > 3 || wholes.some((whole) => common / whole > MOST_COPIES)) return undefined;
  const rows = wholes.map((whole) => {
    const count = canvas.handle(NUMBER_PLAY.multiples(num(whole)), 1, Number(common / whole) + 1, 1);
    return { laid: list([quoted(''), num(whole), count]), end: worked(product(count, num(whole))) };
  });
  const lines = rows.slice(1).map(({ end }, at) => chain(rows[at]?.end as Expr, end));
  return { only: [call('laidAlong', ...rows.map(({ laid }) => laid)), tested(...lines)], text: NUMBER_PLAY.meet };
}

export function grouping(dividend: bigint, divisor: bigint, canvas: Canvas): Play | undefined {
  if (divisor <= 0n || dividend < 2n * divisor || dividend / divisor > 100n) return undefined;
  const [length, piece] = [num(dividend), num(divisor)];
  const count = canvas.handle(NUMBER_PLAY.copies, 0, Number(dividend / divisor), 1);
  const line = chain(length, sum(by(count, piece), worked(difference(length, product(count, piece)))));
  return { only: [call('laidAlong', list([length, piece, count])), readout(line)], text: NUMBER_PLAY.layWhole(piece) };
}

/** What is left over when a number that moves is divided by each of the divisors. */
function leaving(
  whole: bigint,
  divisors: readonly bigint[],
  canvas: Canvas,
  range?: readonly bigint[],
): Play | undefined {
  if (
    divisors.length === 0 ||
    divisors.length > 6 ||
    whole >= 10n ** 9n ||
    divisors.some((each) => each < 2n || each > 99n)
  )
    return undefined;
  const [least, most] = (range ?? [whole > 6n ? whole - 6n : 1n, whole + 6n]).map(Number) as [number, number];
  const handle = canvas.handle(NUMBER_PLAY.rounded, least, most, Number(whole));
  const rows = divisors.map((divisor) => [quoted(`÷ ${divisor}`), call('mod', handle, num(divisor))] as const);
  return { only: [namedBars(rows)], title: NUMBER_PLAY.leftTitle, text: NUMBER_PLAY.left };
}

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n];

export const wholePlays: Plays = {
  'pose-remainder': ({ args: { dividend, divisors } }, canvas) =>
    divisors.length === 1 ? grouping(dividend, divisors[0] as bigint, canvas) : undefined,
  'pose-gcf-lcm'({ args: { wholes } }, canvas, { solution }) {
    const { answer, isGcf = true } = solution.steps.find((step) => isStep(step, 'check-gcf-lcm'))?.args ?? {};
    return isGcf ? measuring(wholes, canvas) : answer ? meeting(wholes, answer, canvas) : undefined;
  },
};

export const wholeClosings: Plays = {
  'pose-factors': ({ args }, canvas) => measuring([args.whole], canvas) ?? leaving(args.whole, SMALL_PRIMES, canvas),
  'pose-common-factors': ({ args }, canvas) => measuring(args.wholes, canvas),
  'pose-remainder': ifStill(
    ({ args }, canvas) => measuring([args.dividend], canvas) ?? leaving(args.dividend, args.divisors, canvas),
  ),
  'pose-multiples'({ args: { whole, count } }, canvas) {
    if (whole < 1n || whole > 10_000n) return undefined;
    const jumps = canvas.handle(NUMBER_PLAY.jumps, 1, Math.min(20, count + 2), count);
    const line = by(jumps, num(whole));
    const only = [call('numberJumps', list([ZERO]), list([num(whole)]), jumps), readout(chain(line, worked(line)))];
    return { only, text: NUMBER_PLAY.multiply(num(whole)) };
  },
  'primes-left'({ args: { primes, to } }, canvas) {
    const divisors = [...SMALL_PRIMES, 13n, 17n].filter((prime) => prime * prime <= to);
    // A prime of the sieve is a multiple of itself, so the handle keeps above them.
    const first = primes.find((prime) => prime * prime > to);
    const play =
      first && first < to ? leaving(first, divisors, canvas, [first, to > first + 40n ? first + 40n : to]) : undefined;
    return play && { ...play, text: `${play.text} ${NUMBER_PLAY.prime}` };
  },
};
