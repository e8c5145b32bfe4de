import { decimal, equation, num, product, quotient } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { plainText } from '../../../spec/markup.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { amountText, asMixed, HUNDRED, over, percent, shortAmount, times, UNKNOWN } from './numerals.js';
import { doubleLine } from './pictures.js';

/** `part` is `rate` percent of `whole`. */
export interface Share {
  readonly rate: Rational;
  readonly whole: Rational;
  readonly part: Rational;
  readonly unit?: string;
}

export const shareOf = (rate: Rational, whole: Rational, unit?: string): Share => ({
  rate,
  whole,
  part: whole.mul(rate).div(HUNDRED),
  unit,
});

/** A rate such as 33 1/3 reads better as a mixed number. */
export const rateNumeral = (rate: Rational): Expr => (rate.toDecimal() === undefined ? asMixed(rate) : decimal(rate));
export const rateOf = (rate: Rational): Expr => percent(rateNumeral(rate));
/** An amount inside the working. One that ends is left unrounded, as the next step needs all its digits. */
export const said = (value: Rational, unit?: string): string =>
  plainText((value.toDecimal() ? shortAmount : amountText)(value, unit));

const scaleName = (unit: string | undefined): string => (unit ? `amount (${unit})` : 'amount');

type Pair = readonly [rate: Rational | undefined, amount: Rational | undefined];

/** The percent scale over the amounts. An undefined number shows as a question mark. */
export const percentLine = (unit: string | undefined, ...pairs: Pair[]): Expr =>
  doubleLine(
    'percent',
    scaleName(unit),
    ...pairs
      .filter(([rate], at) => !rate || pairs.findIndex(([other]) => other?.equals(rate)) === at)
      .map(([rate, amount]) => [rate ? rateNumeral(rate) : UNKNOWN, amount ? decimal(amount) : UNKNOWN]),
  );

/** The easiest percent to pass through: 25% on the way to 75%, 10% to 30%, and otherwise 1%. */
function benchmark({ rate }: Share): { size: Rational; pieces: Rational; amount: (whole: Rational) => Rational } {
  const size = Rational.of(
    [100, 50, 25, 10, 5].find(
      (candidate) => !(candidate === 100 && rate.equals(HUNDRED)) && rate.div(Rational.of(candidate)).isInteger,
    ) ?? 1,
  );
  const pieces = HUNDRED.div(size);
  return { size, pieces, amount: (whole) => whole.div(pieces) };
}

/** From `rate% × whole` to the part. `within` places each line inside a longer calculation. */
export function addPartSteps(lesson: LessonBuilder, share: Share, within = (line: Expr): Expr => line): void {
  const { rate, whole, part, unit } = share;
  const { size, pieces, amount } = benchmark(share);
  const [count, piece] = [rateNumeral(rate.div(size)), amount(whole)];
  const split = over(decimal(whole), num(pieces));
  const counted = (line: Expr): Expr => within(rate.equals(size) ? line : times(count, line));
  if (!pieces.isOne)
    lesson.step({
      title: `Find ${size}%`,
      text: `The whole, ${said(whole, unit)}, is 100%. Cut it into ${pieces} equal pieces: each is ${size}%, or ${said(piece, unit)}.`,
      to: [counted(split), counted(decimal(piece))],
      picture: percentLine(unit, [HUNDRED, whole], [size, piece], [rate, undefined]),
      task: blank(
        `What is ${size}% of ${said(whole, unit)}?`,
        decimal(piece),
        times(rateOf(size), decimal(whole)),
        `Divide by ${pieces}.`,
      ),
    });
  if (rate.equals(size)) return;
  lesson.step({
    title: `Scale to ${amountText(rate, '%').split(' ≈')[0]}`,
    text: `${math(rateOf(rate))} is ${math(count)} ${pieces.isOne ? 'wholes' : 'of those pieces'}, which makes ${said(part, unit)}.`,
    to: [counted(decimal(piece)), within(decimal(part))],
    picture: percentLine(unit, [HUNDRED, whole], [size, piece], [rate, part]),
    task: blank(
      `Now what is ${math(rateOf(rate))} of ${said(whole, unit)}?`,
      decimal(part),
      times(rateOf(rate), decimal(whole)),
      `Multiply ${size}% of it by ${math(count)}.`,
    ),
  });
}

/** From `rate% × unknown = part` to the whole. */
export function addWholeSteps(lesson: LessonBuilder, share: Share, unknown: Expr): void {
  const { rate, whole, part, unit } = share;
  const { size, pieces, amount } = benchmark(share);
  const [count, piece] = [rateNumeral(rate.div(size)), amount(whole)];
  if (!rate.equals(size)) {
    const split = over(decimal(part), count);
    lesson.step({
      title: `Go back to ${size}%`,
      text: `${math(rateOf(rate))} is ${said(part, unit)}. Divide both by ${math(count)} to find that ${size}% is ${said(piece, unit)}.`,
      to: [split, decimal(piece)].map((side) => equation(times(rateOf(size), unknown), side)),
      picture: percentLine(unit, [rate, part], [size, piece], [HUNDRED, undefined]),
      task:
        piece.toDecimal() === undefined
          ? undefined
          : blank(
              `If ${math(rateOf(rate))} is ${said(part, unit)}, what is ${size}%?`,
              decimal(piece),
              split,
              `Divide by ${math(count)}.`,
            ),
    });
  }
  if (pieces.isOne)
    return void lesson.step({
      title: 'Read off the whole',
      text: '100% of a number is the number itself.',
      to: equation(unknown, decimal(whole)),
    });
  const all = times(num(pieces), decimal(piece));
  lesson.step({
    title: 'Scale to 100%',
    text: `The whole is ${pieces} pieces of ${size}%, which makes ${said(whole, unit)}.`,
    to: [equation(unknown, all), equation(unknown, decimal(whole))],
    picture: percentLine(unit, [rate, part], [size, piece], [HUNDRED, whole]),
    task: blank('What is 100%?', decimal(whole), all, `Multiply ${size}% by ${pieces}.`),
  });
}

/** From `unknown% × whole = part` to the rate. */
export function addRateSteps(lesson: LessonBuilder, { rate, whole, part, unit }: Share, unknown: Expr): void {
  const piece = whole.div(HUNDRED);
  const fits = over(decimal(part), decimal(piece));
  lesson.step({
    title: 'Find 1%',
    text: `${said(whole, unit)} is the whole, 100%. One hundredth of it is ${said(piece, unit)}.`,
    to: equation(times(unknown, decimal(piece)), decimal(part)),
    picture: percentLine(unit, [HUNDRED, whole], [Rational.ONE, piece], [undefined, part]),
    task: blank(
      `What is 1% of ${said(whole, unit)}?`,
      decimal(piece),
      over(decimal(whole), num(100)),
      'Divide by 100.',
    ),
  });
  lesson.step({
    title: 'Count the hundredths',
    text: `Divide to see how many times 1% fits into ${said(part, unit)}. That is the same as working out ${math(times(quotient(decimal(part), decimal(whole)), num(100)))}.`,
    to: [equation(unknown, fits), equation(unknown, rateNumeral(rate))],
    picture: percentLine(unit, [HUNDRED, whole], [Rational.ONE, piece], [rate, part]),
  });
}

/** Checks by another route, the percent as a multiplier, and lets the student drag the percent. */
export function addPercentCheck(lesson: LessonBuilder, { rate, whole, part, unit }: Share, lead = ''): void {
  const multiplier = decimal(rate.div(HUNDRED));
  const near = Math.round(rate.toNumber());
  const step = [1, 0.5, 0.25, 0.1].find((size) => rate.div(Rational.fromNumber(size)).isInteger);
  const range = {
    min: Math.min(0, Math.floor(rate.toNumber() / 50) * 50),
    max: Math.max(100, Math.ceil(rate.toNumber() / 50) * 50),
  };
  const handle = lesson.param('r', {
    ...range,
    value: step ? rate.toNumber() : near,
    step: step ?? 1,
    label: 'Percent',
    unit: '%',
  });
  lesson.step({
    title: 'Check',
    text: `${lead}As a number ${math(rateOf(rate))} is ${math(multiplier)}, and multiplying by it agrees. Drag the percent to see how the amount follows.`,
    claims: [equation(times(multiplier, decimal(whole)), decimal(part))],
    picture: doubleLine(
      'percent',
      scaleName(unit),
      [num(100), decimal(whole)],
      [handle, product(decimal(whole.div(HUNDRED)), handle)],
    ),
    controls: ['r'],
  });
}
