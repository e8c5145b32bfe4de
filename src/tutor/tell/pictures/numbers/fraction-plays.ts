import { call, difference, list, num, ONE, product, quotient, sum, unbracketed } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import type { RuleId } from '../../../solve/ids.js';
import type { Rules } from '../../../solve/numbers/ids.js';
import { amountOf, by, hasBar, percent, piecesOf, written } from '../../../solve/numbers/numerals.js';
import type { Step } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import type { Part } from '../../part.js';
import { chain, ifStill, readout, tested, worked } from '../handles.js';
import { meeting } from './whole-plays.js';

const MOST_PIECES = 60;

const sizeOf = (numeral: Expr): number => amountOf(numeral).toNumber();
const piecesIn = (numeral: Expr): [top: number, bottom: number] => {
  const { top, bottom } = piecesOf(numeral);
  return [Number(top), Number(bottom)];
};
const over = (top: Expr, bottom: number): Expr => (bottom === 1 ? top : quotient(top, num(bottom)));
const timesBy = (count: number, handle: Expr): Expr => worked(product(num(count), handle));

/** Copies of the divisor to lay along the dividend. Where they do not fit exactly, the handle moves by parts of a copy. */
export function laying(length: Expr, piece: Expr, canvas: Canvas): Play | undefined {
  const fits = amountOf(length).div(amountOf(piece));
  const [parts, most] = [Number(fits.bottom), Number(fits.floor()) + 1];
  if (sizeOf(length) <= 0 || sizeOf(piece) <= 0 || most > 41 || parts * most > MOST_PIECES) return undefined;
  const handle = canvas.handle(NUMBER_PLAY.copies, 0, parts * most, fits.isOne ? 0 : parts);
  const count = parts === 1 ? handle : product(handle, num(Rational.of(1).div(Rational.of(parts))));
  const line = chain(product(worked(count), piece), length);
  return {
    only: [call('laidAlong', list([length, piece, count])), tested(line)],
    text: NUMBER_PLAY.lay(piece, length),
  };
}

/** Two fractions, each to be cut finer until their pieces match. */
export function cutting(fractions: readonly Expr[], canvas: Canvas): Play | undefined {
  if (fractions.length !== 2 || !fractions.every((each) => isNumeral(each) && sizeOf(each) > 0 && hasBar(each)))
    return undefined;
  const pieces = fractions.map(piecesIn);
  const [first = 1, second = 1] = pieces.map(([, bottom]) => bottom);
  const common = first * Number(Rational.of(second).div(Rational.of(first)).top);
  const wholes = Math.ceil(Math.max(...fractions.map(sizeOf)));
  if (first === second || wholes > 6 || wholes * (common + Math.max(first, second)) > 2 * MOST_PIECES) return undefined;
  const bars = pieces.map(([top, bottom], at) => {
    const handle = canvas.handle(NUMBER_PLAY.cut(at), 1, common / bottom + 1, 1);
    return { top: timesBy(top, handle), bottom: timesBy(bottom, handle) };
  });
  const only = [
    call('fractionBars', ...bars.map(({ top, bottom }) => quotient(top, bottom))),
    tested(chain(...bars.map(({ bottom }) => quotient(ONE, bottom)))),
  ];
  return { only, text: NUMBER_PLAY.match };
}

function counting({ first, second }: Rules['count-pieces'], canvas: Canvas): Play | undefined {
  const [a, b, bottom] = [Number(first.top), Math.abs(Number(second.top)), Number(first.bottom)];
  const [adds, most] = [second.top > 0n, bottom * Math.ceil(Math.max(a, b) / bottom)];
  if (a <= 0 || most > (adds ? Math.min(24, 3 * bottom) : Math.min(MOST_PIECES, 6 * bottom)) || (!adds && b > a))
    return undefined;
  // Taking away must leave something to draw.
  const middle = Math.floor((a + b) / 2);
  const tops = [
    canvas.handle(NUMBER_PLAY.top(0), adds ? 0 : Math.min(middle, most - 1), most, a),
    canvas.handle(NUMBER_PLAY.top(1), 0, adds ? most : Math.max(b, Math.min(middle, most - 1)), b),
  ] as const;
  const join = adds ? sum : difference;
  const [left, right, result] = [...tops, worked(join(...tops))].map((top) => over(top, bottom)) as [Expr, Expr, Expr];
  return {
    only: [call('fractionBars', left, right, result), readout(chain(join(left, right), result))],
    text: NUMBER_PLAY.count,
  };
}

function overlapping({ first, second }: Rules['multiply-tops-and-bottoms'], canvas: Canvas): Play | undefined {
  const sides = [first, second].map(({ top, bottom }) => {
    const [count, perWhole] = [Number(top), Number(bottom)];
    return { count, perWhole, most: Math.max(2, perWhole * Math.ceil(count / perWhole)) };
  });
  if (sides.some(({ count, perWhole, most }) => count <= 0 || most > 30 || most > 6 * perWhole)) return undefined;
  const tops = sides.map(({ count, most }, at) => canvas.handle(NUMBER_PLAY.top(at), 1, most, count));
  const factors = tops.map((top, at) => over(top, sides[at]?.perWhole ?? 1));
  const result = over(worked(product(...tops)), Number(first.bottom * second.bottom));
  return {
    only: [call('fractionGrid', ...factors), readout(chain(by(...factors), result))],
    text: NUMBER_PLAY.overlap,
  };
}

function recutting(fraction: Rational, common: bigint, canvas: Canvas): Play | undefined {
  const [top, bottom, cuts] = [Number(fraction.top), Number(fraction.bottom), Number(common)];
  const most = Math.min(cuts + 3, Math.floor((2 * MOST_PIECES) / (bottom * Math.ceil(top / bottom))));
  if (top <= 0 || top > 6 * bottom || bottom === 1 || most < 2) return undefined;
  const handle = canvas.handle(NUMBER_PLAY.cuts, 1, most, Math.min(cuts, most));
  const finer = quotient(timesBy(top, handle), timesBy(bottom, handle));
  const line = chain(num(fraction), quotient(by(num(top), handle), by(num(bottom), handle)), finer);
  return {
    only: [call('fractionBars', num(fraction), finer), readout(line)],
    title: NUMBER_PLAY.recutTitle,
    text: NUMBER_PLAY.recut,
  };
}

/** One number as a fraction, a decimal and a percent, or past 1 as wholes and a part. */
export function renaming(value: Rational, canvas: Canvas): Play | undefined {
  const [top, bottom] = [Number(value.top), Number(value.bottom)];
  if (top <= 0 || bottom === 1) return undefined;
  if (top > bottom) {
    const most = bottom * Math.min(6, Math.ceil(top / bottom) + 1);
    if (top > most || most > 2 * MOST_PIECES) return undefined;
    const handle = canvas.handle(NUMBER_PLAY.numerator, 1, most, top);
    const wholes = call('floor', over(handle, bottom));
    const rest = over(worked(difference(handle, product(num(bottom), wholes))), bottom);
    const line = chain(over(handle, bottom), sum(worked(wholes), rest));
    return { only: [call('fractionBars', over(handle, bottom)), readout(line)], text: NUMBER_PLAY.wholes };
  }
  if (bottom > 1000) return undefined;
  const fraction = over(canvas.handle(NUMBER_PLAY.numerator, 0, bottom, top), bottom);
  const line = chain(fraction, worked(fraction), percent(worked(product(num(100), fraction))));
  return { only: [call('fractionGrid', fraction), readout(line)], text: NUMBER_PLAY.shade };
}

const hasStep = ({ solution }: Part, rule: RuleId): boolean => solution.steps.some((step) => step.rule === rule);

export const fractionClosings: Plays = {
  'make-pieces-alike': ifStill(({ args: { first } }, canvas, { solution }) => {
    const fractions = operationOf((solution.steps[0] as Step).before)?.operands.map(unbracketed) ?? [];
    const bottoms = fractions.every(isNumeral) ? fractions.map((fraction) => piecesOf(fraction).bottom) : [];
    const play = new Set(bottoms).size === 2 ? meeting(bottoms, first.bottom, canvas) : undefined;
    return play && { ...play, title: NUMBER_PLAY.bottomsTitle, text: NUMBER_PLAY.bottoms };
  }),
  'count-pieces': ({ args }, canvas, part) => (hasStep(part, 'make-pieces-alike') ? undefined : counting(args, canvas)),
  'multiply-tops-and-bottoms': ({ args }, canvas, part) =>
    hasStep(part, 'use-reciprocal') ? undefined : overlapping(args, canvas),
  'cancel-number-factor': ifStill(({ args: { fraction, common } }, canvas) =>
    recutting(amountOf(written(fraction)).abs(), common, canvas),
  ),
  'no-common-factor': ifStill(({ before }, canvas) => recutting(amountOf(before).abs(), 2n, canvas)),
};
