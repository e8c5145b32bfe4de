import { call, neg, num, quotient, unbracketed } from '../../../expr/build.js';
import { absBig, gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import type { StepPlan } from '../lesson-builder.js';
import { blank, choice } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { type Explanation, linesOf } from './explanation.js';
import { settleSign, signRule } from './multiplying.js';
import {
  amountOf,
  type Fraction,
  fractionOf,
  hasDecimal,
  hasMixed,
  minus,
  over,
  plus,
  times,
  written,
} from './numerals.js';
import { bars, grid, jumps } from './pictures.js';

const sizeOf = ({ top, bottom }: Fraction): Expr => written({ top: absBig(top), bottom });
const lowest = ({ top, bottom }: Fraction): Expr => num(Rational.of(top, bottom));

/** The step that brings a fraction to lowest terms, unless it is there already. */
export function reducing(fraction: Fraction, ask = false): StepPlan[] {
  const { top, bottom } = fraction;
  const common = gcdBig(top, bottom);
  if (common === 1n) return [];
  const result = lowest(fraction);
  if (top === 0n) return [{ title: 'Simplify', text: 'No pieces at all is zero.', to: result }];
  const [size, factor] = [num(absBig(top)), num(common)];
  const divided = quotient(over(size, factor), over(num(bottom), factor));
  const prompt = `What is the largest number that divides both ${math(size)} and ${math(num(bottom))}?`;
  return [
    {
      title: 'Reduce to lowest terms',
      text: `Divide the top and the bottom by their greatest common factor, ${math(factor)}. Every ${common} small pieces join into one, and the amount stays the same.`,
      to: [top < 0n ? neg(divided) : divided, result],
      picture: bars(written(fraction), result),
      task: ask ? blank(prompt, factor, call('gcd', size, num(bottom))) : undefined,
    },
  ];
}

function asPlainFractions(operands: readonly Expr[], line: Expr, picture: Expr | undefined): StepPlan[] {
  const changed = operands.filter((operand) => hasMixed(operand) || hasDecimal(operand)).map(unbracketed);
  if (changed.length === 0) return [];
  const pairs = changed.map((operand) => `${math(operand)} is ${math(written(fractionOf(operand)))}`);
  const how = changed.some(hasMixed) ? 'Cut the wholes into pieces too' : 'Write the decimal as a fraction';
  return [{ title: 'Write as plain fractions', text: `${how}: ${inWords(pairs)}.`, to: line, picture }];
}

/** The lines without those that only show how a fraction is reduced or a numerator found. */
const mainLines = (steps: readonly StepPlan[]): Expr[] => steps.flatMap((step) => linesOf([step]).slice(-1));

export function explainAddingFractions(left: Expr, sign: '+' | '−', right: Expr): Explanation {
  const [a, given] = [fractionOf(left), fractionOf(right)];
  const move = sign === '+' ? given.top : -given.top;
  const b = { top: absBig(move), bottom: given.bottom };
  const join = move < 0n ? minus : plus;
  const bottom = lcmBig(a.bottom, b.bottom);
  const [first, second] = [a, b].map(({ top, bottom: own }) => ({ top: (top * bottom) / own, bottom })) as [
    Fraction,
    Fraction,
  ];
  const total = { top: first.top + (move < 0n ? -second.top : second.top), bottom };
  const inPieces = (value: Rational): Expr => written({ top: (value.top * bottom) / value.bottom, bottom });
  const line = (from: Fraction, by: Fraction, known: number): Expr | undefined =>
    jumps(written(from), [move < 0n ? neg(written(by)) : written(by)], inPieces, known);
  const staysPositive = a.top >= 0n && total.top >= 0n;
  const apart = (x: Fraction, y: Fraction): Expr | undefined =>
    (staysPositive ? bars(written(x), written(y)) : undefined) ?? line(x, y, 0);

  const steps = asPlainFractions([left, right], (sign === '+' ? plus : minus)(written(a), written(given)), apart(a, b));
  if (given.top < 0n) {
    const text =
      sign === '+'
        ? 'Adding a negative number is subtracting its size.'
        : 'Subtracting a negative number is adding its opposite.';
    steps.push({ title: 'Two signs become one', text, to: join(written(a), written(b)), picture: apart(a, b) });
  }
  const alike = join(written(first), written(second));
  const denominators = [num(a.bottom), num(b.bottom)];
  if (a.bottom !== b.bottom) {
    const scaled = [a, b].map((each) => {
      if (each.bottom === bottom) return written(each);
      const factor = num(bottom / each.bottom);
      const size = quotient(times(num(absBig(each.top)), factor), times(num(each.bottom), factor));
      return each.top < 0n ? neg(size) : size;
    }) as [Expr, Expr];
    steps.push({
      title: 'Make the pieces the same size',
      text: `Only equal pieces can be counted together, so use the least common denominator, ${math(num(bottom))}. Multiplying top and bottom alike keeps the amount.`,
      to: [join(...scaled), alike],
      picture: apart(first, second),
      task: blank(
        `What is the smallest number that both ${inWords(denominators.map(math))} divide?`,
        num(bottom),
        call('lcm', ...denominators),
        'Count up in the larger denominator until the other divides it.',
      ),
    });
  }
  const tops = join(num(first.top), num(second.top));
  steps.push(
    {
      title: move < 0n ? 'Subtract the numerators' : 'Add the numerators',
      text: `The pieces are all ${math(quotient(num(1), num(bottom)))} of a whole, so count them. The denominator names their size and does not change.`,
      to: [quotient(tops, num(bottom)), written(total)],
      picture: (staysPositive ? bars(alike) : undefined) ?? line(first, second, 1),
      task: blank(`How many pieces is that? Work out ${math(tops)}.`, num(total.top), tops),
    },
    ...reducing(total),
  );
  const summary =
    a.bottom === b.bottom
      ? 'The denominators match, so combine the numerators.'
      : `Write both over the common denominator ${math(num(bottom))}, then combine the numerators.`;
  return {
    result: lowest(total),
    summary,
    lines: mainLines(steps),
    steps,
    opening: (staysPositive ? bars(left, given.top < 0n ? written(b) : right) : undefined) ?? line(a, b, 0),
  };
}

function multiplySizes(a: Fraction, b: Fraction, dress: (line: Expr) => Expr, sign: bigint): StepPlan[] {
  const [tops, bottoms] = [
    times(num(absBig(a.top)), num(absBig(b.top))),
    times(...[a, b].filter(({ bottom }) => bottom > 1n).map(({ bottom }) => num(bottom))),
  ];
  const raw = { top: absBig(a.top * b.top), bottom: a.bottom * b.bottom };
  const picture = grid(sizeOf(a), sizeOf(b));
  const why = picture
    ? ` The overlap has ${raw.top} cell${raw.top === 1n ? '' : 's'}, and one whole has ${raw.bottom}.`
    : '';
  const step: StepPlan = {
    title: 'Multiply across',
    text: `Multiply the numerators, and multiply the denominators.${why}`,
    to: [dress(raw.bottom === 1n ? tops : quotient(tops, bottoms)), dress(written(raw))],
    picture,
    task: blank(`Before any reducing, what is the new numerator? Work out ${math(tops)}.`, num(raw.top), tops),
  };
  return [step, ...reducing({ top: sign * raw.top, bottom: raw.bottom })];
}

export function explainMultiplyingFractions(left: Expr, sign: '×' | '÷', right: Expr): Explanation {
  const [a, b] = [fractionOf(left), fractionOf(right)];
  const [first, second] = [amountOf(left), amountOf(right)];
  const result = num(sign === '×' ? first.mul(second) : first.div(second));
  if (first.isZero || second.isZero)
    return { result, summary: 'Zero times any number is zero.', lines: [result], steps: [] };
  const [join, noun] = sign === '×' ? ([times, 'product'] as const) : ([over, 'quotient'] as const);
  const opening = bars(left, right);
  const steps = asPlainFractions([left, right], join(written(a), written(b)), bars(written(a), written(b)));
  const { steps: signSteps, dress } = settleSign(
    join(written(a), written(b)),
    first,
    second,
    join(sizeOf(a), sizeOf(b)),
    noun,
  );
  steps.push(...signSteps);
  const factor = sign === '×' ? b : { top: b.bottom, bottom: absBig(b.top) };
  if (sign === '÷') {
    const [question, flipped] = [over(sizeOf(a), sizeOf(b)), times(sizeOf(a), sizeOf(factor))];
    const slips = [times(sizeOf({ top: a.bottom, bottom: absBig(a.top) }), sizeOf(b)), times(sizeOf(a), sizeOf(b))];
    const isWrong = [!first.abs().equals(second.abs()), !second.abs().isOne];
    const is = (line: Expr): Expr => ({ kind: 'relation', ops: ['='], sides: [question, line] });
    const wrong = slips
      .filter((slip, at) => isWrong[at] && !sameTree(slip, flipped))
      .map((slip) => ({
        claim: is(slip),
        feedback: 'Keep the first number as it is, and turn over only the divisor.',
      }));
    steps.push({
      title: 'Multiply by the reciprocal',
      text: `Dividing asks how many times ${math(sizeOf(b))} fits. It fits ${math(sizeOf(factor))} times into one whole, so multiply by ${math(sizeOf(factor))}.`,
      to: dress(flipped),
      picture: bars(sizeOf(a), sizeOf(b), num(1)),
      task:
        wrong.length > 0 ? choice(`Which product equals ${math(question)}?`, { claim: is(flipped) }, wrong) : undefined,
    });
  }
  steps.push(...multiplySizes(a, factor, dress, BigInt(first.sign * second.sign)));
  const how =
    sign === '×' ? 'Multiply the numerators and the denominators.' : 'Multiply by the reciprocal of the divisor.';
  const lines = mainLines(steps.filter((step) => !signSteps.includes(step)));
  return { result, summary: `${how} ${signRule(first, second, noun)}`.trim(), lines, steps, opening };
}
