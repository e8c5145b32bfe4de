import { call, difference, list, num, product, quoted, quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { by } from '../../../solve/numbers/numerals.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { chain, readout, tested, worked } from '../handles.js';

const [MOST_COPIES, MOST_STOPS] = [40, 60];

/** Pieces of one size laid along each number, with what is left over. */
export function measuring(wholes: readonly bigint[], canvas: Canvas, start?: number): Play | undefined {
  const sizes = wholes.map(Number);
  const [least, most] = [Math.max(2, Math.ceil(Math.max(...sizes) / 120)), Math.min(...sizes, MOST_STOPS)];
  if (sizes.length > 2 || least > 8 || least >= most) return undefined;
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

export const wholePlays: Plays = {
  'pose-remainder': ({ args: { dividend, divisors } }, canvas) =>
    divisors.length === 1 ? grouping(dividend, divisors[0] as bigint, canvas) : undefined,
  'pose-gcf-lcm'({ args: { wholes } }, canvas, { solution }) {
    const { answer, isGcf } = solution.steps.find((step) => isStep(step, 'check-gcf-lcm'))?.args ?? {};
    return isGcf ? measuring(wholes, canvas) : answer ? meeting(wholes, answer, canvas) : undefined;
  },
};

export const wholeClosings: Plays = {
  'pose-factors': ({ args }, canvas) => measuring([args.whole], canvas),
  'pose-common-factors': ({ args }, canvas) => measuring(args.wholes, canvas),
  'pose-remainder': ({ args }, canvas) => (canvas.hasHandles ? undefined : measuring([args.dividend], canvas)),
};
