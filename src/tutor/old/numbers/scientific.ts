import { bracketed, decimal, equation, num, power, unbracketed } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue, transform } from '../../../expr/walk.js';
import { operationOf } from '../../../spec/diagrams/operations.js';
import { leadingPlace, type Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { counted, math } from '../wording.js';
import { valueResult } from './forms.js';
import { amountOf, isFraction, minus, over, plus, tenTo, times } from './numerals.js';
import { shift, tree } from './pictures.js';

const LARGEST_EXPONENT = 300;

/** `digits` × 10^`exponent`. */
export interface Scientific {
  readonly digits: Rational;
  readonly exponent: number;
}

const tenPower = (exponent: Expr): Expr => power(num(10), exponent);
const writtenOut = ({ digits, exponent }: Scientific): Expr => times(decimal(digits), tenPower(num(exponent)));
export const sizeOfScientific = ({ digits, exponent }: Scientific): Rational => digits.mul(tenTo(exponent));
export const isNormal = ({ digits }: Scientific): boolean => leadingPlace(digits) === 0;

export function scientificOf(expr: Expr): Scientific | undefined {
  const { sign, operands: [digits, scale] = [] } = operationOf(expr) ?? {};
  if (
    sign !== '×' ||
    !digits ||
    isFraction(digits) ||
    scale?.kind !== 'power' ||
    literalValue(scale.base)?.toString() !== '10'
  )
    return undefined;
  const [value, exponent] = [literalValue(digits), literalValue(scale.exponent)];
  const fits = value && !value.isZero && exponent?.isInteger && Math.abs(exponent.toNumber()) <= LARGEST_EXPONENT;
  return fits ? { digits: value, exponent: exponent.toNumber() } : undefined;
}

/** Writes a calculator's `4.7E-3` as 4.7 × 10⁻³, and groups `6 × 10^8 ÷ 2 × 10^3` into its two numbers. */
export const withScientificGrouped = (expr: Expr): Expr =>
  unbracketed(
    transform(expr, (node) => {
      const [, digits, exponent] = (node.kind === 'number' && /^([\d.]+)e([-+]?\d+)$/i.exec(node.text ?? '')) || [];
      if (node.kind === 'number' && digits) {
        return bracketed(writtenOut({ digits: node.value.div(tenTo(Number(exponent))), exponent: Number(exponent) }));
      }
      const [first, scale, more] = node.kind === 'product' ? node.factors : [];
      if (
        first?.kind === 'quotient' &&
        !first.parens &&
        scale &&
        !more &&
        scientificOf(first.top) &&
        scientificOf(times(first.bottom, scale))
      ) {
        return { ...over(bracketed(first.top), bracketed(times(first.bottom, scale))), parens: node.parens };
      }
      if (node.kind !== 'product' || node.factors.length !== 4) return node;
      const halves = [times(...node.factors.slice(0, 2)), times(...node.factors.slice(2))];
      return halves.every(scientificOf) ? times(...halves.map(bracketed)) : node;
    }),
  );

export const hasScientific = (expr: Expr): boolean => contains(expr, (node) => scientificOf(node) !== undefined);

/** Rewrites the last line, a number or a number times a power of ten, so that one digit is before the point. */
export function toScientific(lesson: LessonBuilder): Result | undefined {
  const given = scientificOf(lesson.line);
  const from = given ?? { digits: amountOf(lesson.line), exponent: 0 };
  if (from.digits.isZero) return undefined;
  const moved = leadingPlace(from.digits);
  const to = { digits: from.digits.mul(tenTo(-moved)), exponent: from.exponent + moved };
  if (moved !== 0 || !given) {
    const [way, effect] = moved > 0 ? ['left', 'smaller'] : ['right', 'larger'];
    const spread = given ? [times(decimal(to.digits), tenPower(num(moved)), tenPower(num(from.exponent)))] : [];
    lesson.step({
      title: 'One digit before the point',
      text:
        moved === 0
          ? 'The point is in the right place already, so the power of ten is 0.'
          : `Move the point ${counted(Math.abs(moved), 'place')} to the ${way}, to get ${math(decimal(to.digits))}. That makes the number ${effect}, and a factor of ${math(tenPower(num(moved)))} makes up for it.`,
      to: [...spread, writtenOut(to)],
      picture: shift(from.digits, -moved),
      task: lesson.hasTask
        ? undefined
        : blank(
            `Move the point until one digit that is not zero is before it. What does ${math(decimal(from.digits))} become?`,
            decimal(to.digits),
            over(decimal(from.digits), tenPower(num(moved))),
          ),
    });
  }
  if (!given) {
    const claims = [equation(writtenOut(to), decimal(from.digits))];
    lesson.step({
      title: 'Check',
      text: 'Moving the point back gives the number in full.',
      claims,
      picture: shift(to.digits, moved),
    });
  }
  return valueResult(writtenOut(to));
}

export function toOrdinary(lesson: LessonBuilder, from: Scientific): Result {
  const result = decimal(sizeOfScientific(from));
  const { digits, exponent } = from;
  const question = writtenOut(from);
  lesson.step({
    title: 'Move the decimal point',
    text: `Each power of ten is one place. The exponent is ${math(num(exponent))}, so the point moves ${counted(Math.abs(exponent), 'place')} to the ${exponent < 0 ? 'left' : 'right'}. Zeros fill the empty places.`,
    to: result,
    picture: shift(digits, exponent),
    task: lesson.hasTask ? undefined : blank(`What is ${math(question)} as an ordinary number?`, result, question),
  });
  return valueResult(result);
}

/** The two numbers of a sum, difference, product or quotient that are both in scientific notation. */
export function scientificPair(expr: Expr): { sign: string; a: Scientific; b: Scientific } | undefined {
  const { sign = '', operands = [] } = operationOf(expr) ?? {};
  const [a, b] = operands.map(scientificOf);
  return a && b && '+−×÷'.includes(sign) ? { sign, a, b } : undefined;
}

/** Works the digits and the powers of ten apart. The last line is then a number times a power of ten. */
export function combineScientific(
  lesson: LessonBuilder,
  { sign, a, b }: NonNullable<ReturnType<typeof scientificPair>>,
): void {
  if (sign === '+' || sign === '−') {
    const exponent = Math.max(a.exponent, b.exponent);
    const [first, second] = [a, b].map((each) => each.digits.mul(tenTo(each.exponent - exponent))) as [
      Rational,
      Rational,
    ];
    const join = sign === '+' ? plus : minus;
    const small = a.exponent < b.exponent ? a : b;
    if (a.exponent !== b.exponent) {
      lesson.step({
        title: 'Match the powers of ten',
        text: `Only like powers can be combined. Raise the smaller exponent to ${math(num(exponent))}, and move that number's point left to make up for it.`,
        to: join(writtenOut({ digits: first, exponent }), writtenOut({ digits: second, exponent })),
        picture: shift(small.digits, small.exponent - exponent),
      });
    }
    const [inside, digits] = [
      join(decimal(first), decimal(second)),
      sign === '+' ? first.add(second) : first.sub(second),
    ];
    const grouped = times(inside, tenPower(num(exponent)));
    const task = blank(`What is ${math(inside)}?`, decimal(digits), inside);
    lesson.step({
      title: 'Combine the numbers in front',
      text: 'The power of ten is a common factor.',
      to: [grouped, digits.isZero ? num(0) : writtenOut({ digits, exponent })],
      picture: tree(grouped, inside, decimal(digits)),
      task,
    });
    return;
  }
  const [join, joinExponents] = sign === '×' ? [times, plus] : [over, minus];
  const [front, back] = [
    join(decimal(a.digits), decimal(b.digits)),
    join(tenPower(num(a.exponent)), tenPower(num(b.exponent))),
  ];
  const digits = sign === '×' ? a.digits.mul(b.digits) : a.digits.div(b.digits);
  const exponent = sign === '×' ? a.exponent + b.exponent : a.exponent - b.exponent;
  const exponents = joinExponents(num(a.exponent), num(b.exponent));
  const [grouped, halfDone] = [times(bracketed(front), bracketed(back)), times(decimal(digits), bracketed(back))];
  lesson.step({
    title: 'Group like with like',
    text: 'Put the numbers in front together, and the powers of ten together.',
    to: grouped,
    picture: tree(grouped),
  });
  lesson.step({
    title: 'Work out the front',
    text: `${math(front)} is ${math(decimal(digits))}.`,
    to: halfDone,
    picture: tree(grouped, front, decimal(digits)),
  });
  lesson.step({
    title: sign === '×' ? 'Add the exponents' : 'Subtract the exponents',
    text: `The exponents count factors of ten, so ${sign === '×' ? 'multiplying adds' : 'dividing subtracts'} them.`,
    to: [times(decimal(digits), tenPower(exponents)), writtenOut({ digits, exponent })],
    picture: tree(halfDone, back, tenPower(num(exponent))),
    task: blank(`${math(back)} is ten to what power?`, num(exponent), exponents),
  });
}
