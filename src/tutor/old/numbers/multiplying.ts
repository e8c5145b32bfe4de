import { bracketed, decimal, neg, num, quotient, sum, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { leadingPlace } from '../answer.js';
import type { StepPlan } from '../lesson-builder.js';
import { blank, choice } from '../tasks.js';
import { counted, inWords, math } from '../wording.js';
import type { Explanation } from './explanation.js';
import { amountOf, over, placesOf, placeValues, tenTo, times } from './numerals.js';
import { area, jumps, shift } from './pictures.js';

type Dress = (line: Expr) => Expr;
const MOST_JUMPS = 12n;

const isPowerOfTen = (value: Rational): boolean => !value.isOne && value.equals(tenTo(leadingPlace(value)));
const repeated = (count: bigint, size: Rational): Expr[] => Array.from({ length: Number(count) }, () => decimal(size));

export function signRule(a: Rational, b: Rational, noun: 'product' | 'quotient'): string {
  if (a.isZero || b.isZero || (a.sign > 0 && b.sign > 0)) return '';
  return a.sign === b.sign
    ? `Both numbers are negative, so the ${noun} is positive.`
    : `The signs differ, so the ${noun} is negative.`;
}

/** Settles the sign first, so that the other steps work on sizes. `dress` puts the sign back on their lines. */
export function settleSign(
  question: Expr,
  a: Rational,
  b: Rational,
  sizes: Expr,
  noun: 'product' | 'quotient',
): { steps: StepPlan[]; dress: Dress } {
  const isNegative = a.sign * b.sign < 0;
  const dress: Dress = (line) =>
    isNegative
      ? neg(line.kind === 'product' || (line.kind === 'quotient' && line.style) ? bracketed(line) : line)
      : line;
  const text = signRule(a, b, noun);
  if (!text) return { steps: [], dress };
  const is = (op: '<' | '>') => ({
    claim: { kind: 'relation', ops: [op], sides: [question, ZERO] } as const,
    text: op === '<' ? 'Negative' : 'Positive',
  });
  const wrong = { ...is(isNegative ? '>' : '<'), feedback: 'Count the minus signs: each one flips the direction.' };
  const task = choice(`Is the ${noun} positive or negative?`, is(isNegative ? '<' : '>'), [wrong]);
  return {
    steps: [{ title: 'Settle the sign', text: `${text} Now work with their sizes.`, to: dress(sizes), task }],
    dress,
  };
}

function movePoint(value: Rational, places: number, why: string, question: Expr, dress: Dress): StepPlan {
  const moved = decimal(value.mul(tenTo(places)));
  const effect = `${math(num(tenTo(places)))} times as much`;
  return {
    title: 'Move the decimal point',
    text: `${why} makes every digit worth ${effect}, so the point moves ${counted(Math.abs(places), 'place')} to the ${places > 0 ? 'right' : 'left'}.`,
    to: dress(moved),
    picture: shift(value, places),
    task: blank(`What is ${math(question)}?`, moved, question, 'Only the place of the point changes.'),
  };
}

function multiplyWholes(a: Rational, b: Rational, dress: Dress, sign: number): StepPlan[] {
  const [question, answer] = [times(decimal(a), decimal(b)), decimal(a.mul(b))];
  const [few, many] = a.compare(b) <= 0 ? [a, b] : [b, a];
  const [rows, columns] = [placeValues(few), placeValues(many)];
  const task = blank(`What is ${math(question)}?`, answer, question);
  if (many.top <= MOST_JUMPS || (few.top <= MOST_JUMPS && columns.length === 1)) {
    const size = sign < 0 ? many.neg() : many;
    const text = `This is ${counted(few.top, 'equal jump')} of ${math(decimal(many))}${sign < 0 ? ', to the left' : ''}.`;
    return [
      { title: 'Make equal jumps', text, to: dress(answer), picture: jumps(ZERO, repeated(few.top, size)), task },
    ];
  }
  const cells = rows.flatMap((row) => columns.map((column) => [row, column] as const));
  if (cells.length === 1 || cells.length > 12) {
    const text =
      cells.length === 1
        ? 'Multiply the leading digits, then put back the zeros.'
        : 'Multiply by each digit in turn and add the results.';
    return [{ title: 'Multiply', text, to: dress(answer), picture: area([few], [many]), task }];
  }
  const [row = few, column = many] = cells[0] ?? [];
  const first = times(decimal(row), decimal(column));
  const split = (parts: readonly Rational[]): Expr => sum(...parts.map((part) => decimal(part)));
  return [
    {
      title: 'Split by place value',
      text: 'The product is the area of a rectangle. Cut its sides by place value, so that each piece is easy.',
      to: dress(few === a ? times(split(rows), split(columns)) : times(split(columns), split(rows))),
      picture: area(rows, columns, 'cells'),
    },
    {
      title: 'Find each piece',
      text: 'Each piece is its row times its column.',
      to: dress(sum(...cells.map(([down, across]) => decimal(down.mul(across))))),
      picture: area(rows, columns),
      task: blank(`Start with the largest piece. What is ${math(first)}?`, decimal(row.mul(column)), first),
    },
    { title: 'Add the pieces', text: 'Together the pieces make the whole rectangle.', to: dress(answer) },
  ];
}

function multiplySizes(a: Rational, b: Rational, dress: Dress, sign: number): StepPlan[] {
  const [ten, other] = isPowerOfTen(b) ? [b, a] : [a, b];
  if (isPowerOfTen(ten)) {
    return [
      movePoint(other, leadingPlace(ten), `Multiplying by ${math(decimal(ten))}`, times(decimal(a), decimal(b)), dress),
    ];
  }
  const places = placesOf(a) + placesOf(b);
  if (places === 0) return multiplyWholes(a, b, dress, sign);
  const [wholeA, wholeB] = [a.mul(tenTo(placesOf(a))), b.mul(tenTo(placesOf(b)))];
  const scale = num(tenTo(places));
  const scaled: Dress = (line) => dress(quotient(line, scale));
  const whole = wholeA.mul(wholeB);
  return [
    {
      title: 'Set the points aside',
      text: `The two numbers have ${counted(places, 'decimal place')} between them. Multiply them as whole numbers, and divide by ${math(scale)} afterwards.`,
      to: scaled(times(num(wholeA), num(wholeB))),
      picture: shift(a.isInteger ? b : a, placesOf(a) || placesOf(b)),
    },
    ...multiplyWholes(wholeA, wholeB, scaled, 1),
    movePoint(whole, -places, `Dividing by ${math(scale)}`, over(num(whole), scale), dress),
  ];
}

/** Multiplies two whole numbers or decimals. */
export function explainMultiplying(left: Expr, right: Expr): Explanation {
  const [a, b] = [amountOf(left), amountOf(right)];
  const result = decimal(a.mul(b));
  if (a.isZero || b.isZero) return { result, summary: 'Any number times zero is zero.', lines: [result], steps: [] };
  const { steps, dress } = settleSign(times(left, right), a, b, times(decimal(a.abs()), decimal(b.abs())), 'product');
  steps.push(...multiplySizes(a.abs(), b.abs(), dress, a.sign * b.sign));
  const opening = isPowerOfTen(b.abs())
    ? shift(a, 0)
    : isPowerOfTen(a.abs())
      ? shift(b, 0)
      : area([a.abs()], [b.abs()], 'cells');
  return { result, summary: signRule(a, b, 'product'), lines: [result], steps, opening };
}

function divideSizes(a: Rational, b: Rational, dress: Dress): StepPlan[] {
  const question = over(decimal(a), decimal(b));
  if (isPowerOfTen(b)) return [movePoint(a, -leadingPlace(b), `Dividing by ${math(decimal(b))}`, question, dress)];
  if (!b.isInteger) {
    const scale = tenTo(placesOf(b));
    const step: StepPlan = {
      title: 'Make the divisor whole',
      text: `Multiply both numbers by ${math(num(scale))}. They grow alike, so the quotient stays the same.`,
      to: dress(over(decimal(a.mul(scale)), decimal(b.mul(scale)))),
      picture: shift(b, placesOf(b)),
    };
    return [step, ...divideSizes(a.mul(scale), b.mul(scale), dress)];
  }
  const answer = a.div(b);
  const task = blank(
    `What is ${math(question)}?`,
    decimal(answer),
    question,
    `What times ${math(decimal(b))} makes ${math(decimal(a))}?`,
  );
  if (answer.isInteger && answer.top <= MOST_JUMPS) {
    const text = `It takes ${counted(answer.top, 'jump')} of ${math(decimal(b))} to reach ${math(decimal(a))}.`;
    return [
      {
        title: 'Count equal jumps',
        text,
        to: dress(decimal(answer)),
        picture: jumps(ZERO, repeated(answer.top, b)),
        task,
      },
    ];
  }
  const parts = placeValues(answer);
  if (parts.length === 1 || parts.length > 6) {
    const text = `A rectangle with area ${math(decimal(a))} and one side ${math(decimal(b))} has the quotient as its other side.`;
    return [{ title: 'Find the missing side', text, to: dress(decimal(answer)), picture: area([b], [answer]), task }];
  }
  const chunks = parts.map((part) => decimal(part.mul(b)));
  const first = over(chunks[0] as Expr, decimal(b));
  return [
    {
      title: 'Split into easy chunks',
      text: `Take out the largest easy multiple of ${math(decimal(b))} each time, as in long division: ${inWords(chunks.map(math))}.`,
      to: dress(over(sum(...chunks), decimal(b))),
      picture: area([b], parts, 'columns'),
    },
    {
      title: 'Divide each chunk',
      text: 'Each chunk gives one digit of the answer.',
      to: [dress(sum(...parts.map((part) => decimal(part)))), dress(decimal(answer))],
      picture: area([b], parts),
      task: blank(`Start with the largest chunk. What is ${math(first)}?`, decimal(parts[0] ?? Rational.ZERO), first),
    },
  ];
}

/** Divides two whole numbers or decimals whose quotient is a decimal that ends. */
export function explainDividing(left: Expr, right: Expr): Explanation {
  const [a, b] = [amountOf(left), amountOf(right)];
  const result = decimal(a.div(b));
  if (a.isZero) return { result, summary: 'Zero divided by any other number is zero.', lines: [result], steps: [] };
  const { steps, dress } = settleSign(over(left, right), a, b, over(decimal(a.abs()), decimal(b.abs())), 'quotient');
  steps.push(...divideSizes(a.abs(), b.abs(), dress));
  const opening = isPowerOfTen(b.abs()) ? shift(a, 0) : area([b.abs()], [a.div(b).abs()], 'columns');
  return { result, summary: signRule(a, b, 'quotient'), lines: [result], steps, opening };
}
