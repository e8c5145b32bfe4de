import { num, power, quotient, unbracketed } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { operationOf } from '../../../../spec/diagrams/operations.js';
import type { Group, Precedence } from '../../../solve/numbers/ids.js';
import { amountOf, guarded, hasBar, piecesOf, tenTo, written } from '../../../solve/numbers/numerals.js';
import { rootIndex } from '../../../solve/numbers/operate.js';
import { isStep } from '../../../solve/step.js';
import type { Language } from '../../wording.js';
import { counted, inWords, math } from '../phrases.js';
import { digits } from './amounts.js';
import { asked, whatIs } from './asked.js';

const TITLES: Readonly<Record<string, string>> = {
  '+': 'Add',
  '−': 'Subtract',
  '×': 'Multiply',
  '÷': 'Divide',
  '^': 'Work out the power',
  abs: 'Take the absolute value',
  opposite: 'Take the opposite',
  percent: 'Write the percent as a number',
  factorial: 'Work out the factorial',
};
const UNDOING: Readonly<Record<string, string>> = {
  '+': 'Subtracting',
  '−': 'Adding',
  '×': 'Dividing by',
  '÷': 'Multiplying by',
};
const GROUPS: Readonly<Record<Group, string>> = {
  brackets: 'inside the brackets',
  absolute: 'inside the absolute value',
  root: 'under the root',
  exponent: 'in the exponent',
  top: 'above the fraction bar',
  bottom: 'below the fraction bar',
};
const PRECEDENCE: Readonly<Partial<Record<Precedence, string>>> = {
  'power-before-sign': 'The exponent belongs to the number alone, not to the minus sign before it.',
  power: 'Powers come before the other operations.',
  product: 'Multiplying and dividing come before adding and subtracting.',
  'left-to-right': 'These operations rank the same, so go from left to right.',
  last: 'One operation is left.',
};

const twoSigns = (adds: boolean): string =>
  adds ? 'Adding a negative number is subtracting its size.' : 'Subtracting a negative number is adding its opposite.';
const signRule = (areAlike: boolean, divides: boolean): string =>
  `${areAlike ? 'Both numbers are negative' : 'The signs differ'}, so the ${divides ? 'quotient' : 'product'} is ${areAlike ? 'positive' : 'negative'}.`;
const fromZero = (inside: Expr): string =>
  `The absolute value of ${math(inside)} is its distance from zero, which is never negative.`;
const way = (move: Rational): string => (move.sign < 0 ? 'left' : 'right');

function jumpInWords(start: Rational, move: Rational): string {
  if (move.isZero) return 'Adding or taking away zero changes nothing.';
  const jump = `Start at ${digits(start)} and move ${digits(move.abs())} to the ${way(move)}.`;
  const end = start.add(move);
  return start.sign * end.sign < 0
    ? `${jump} It takes ${digits(start.abs())} to reach zero, and ${digits(end.abs())} is left to go.`
    : jump;
}

function powerInWords(base: Expr, { top, bottom }: { top: bigint; bottom: bigint }): string {
  if (bottom > 1n) return `The denominator ${bottom} of the exponent asks for a root.`;
  if (top < 0n) return 'A negative exponent asks for the reciprocal.';
  if (top < 2n) return top === 0n ? 'Any number but zero to the power 0 is 1.' : 'A first power is the number itself.';
  const parity =
    top % 2n === 0n
      ? 'An even number of negative factors gives a positive'
      : 'An odd number of negative factors gives a negative';
  return `The exponent counts the factors: ${counted(top, 'factor')} of ${math(base)}.${amountOf(base).sign < 0 ? ` ${parity} result.` : ''}`;
}

/** How one operation among several is done, in a sentence or two. */
function summaryOf(branch: Expr, result: Expr): string {
  const operation = operationOf(branch);
  const { sign = '', operands = [] } = operation ?? {};
  const [left = result, right = result] = operands.map(unbracketed);
  const [a, b, isFractional] = [amountOf(left), amountOf(right), operands.some(hasBar)];
  if (/^[+−]$/.test(sign) && isFractional)
    return piecesOf(left).bottom === piecesOf(right).bottom
      ? 'The denominators match, so combine the numerators.'
      : 'Write both over a common denominator, then combine the numerators.';
  if (/^[+−]$/.test(sign))
    return b.sign < 0
      ? twoSigns(sign === '+')
      : a.sign < 0 || amountOf(result).sign < 0
        ? jumpInWords(a, sign === '+' ? b : b.neg())
        : '';
  if (/^[×÷]$/.test(sign)) {
    if (amountOf(result).isZero)
      return sign === '×' ? 'Any number times zero is zero.' : 'Zero divided by any other number is zero.';
    const across =
      sign === '×' ? 'Multiply the numerators and the denominators.' : 'Multiply by the reciprocal of the divisor.';
    const how = isFractional
      ? across
      : hasBar(result)
        ? 'It does not divide exactly, so write it as a fraction in lowest terms.'
        : '';
    return `${how} ${a.sign < 0 || b.sign < 0 ? signRule(a.sign === b.sign, sign === '÷') : ''}`.trim();
  }
  if (sign === '^') return powerInWords(left, b);
  if (sign === 'abs') return fromZero(left);
  if (sign === 'opposite') return `The opposite of ${math(left)} is as far from zero, on the other side.`;
  if (sign === 'percent') return 'Percent means "out of 100", so divide by 100.';
  const index = operation && rootIndex(operation);
  if (index)
    return `The root is ${math(result)}, because ${math(power(guarded(result), num(index)))} is ${math(left)}.`;
  return a.isZero ? 'A product of no factors is 1.' : 'A factorial is the product of the whole numbers down to 1.';
}

export const operationSteps = {
  'do-operation'(step, { solution, shown }) {
    const { branch, result, why, group, walk } = step.args;
    const all = solution.steps.filter((each) => isStep(each, 'do-operation'));
    const place = group && GROUPS[group];
    const goesOn = all[all.indexOf(step) - 1]?.args.group === group;
    const whyNow =
      all.length < 2 ? '' : place ? (goesOn ? `Carry on ${place}.` : `Work ${place} first.`) : PRECEDENCE[why];
    const value = shown[0] ? `[${math(result)}](${shown[0]}.${walk ? 'jumps' : 'branch'})` : math(result);
    const isChoice = !step.quiz && all.find(({ mistakes }) => mistakes?.length) === step;
    return {
      title: TITLES[operationOf(branch)?.sign ?? ''] ?? 'Take the root',
      text: [whyNow, summaryOf(branch, result), `${math(branch)} is ${value}.`].filter(Boolean).join(' '),
      prompt: isChoice ? 'Which line comes next?' : whatIs(step),
      isSpareTask: !isChoice && all.length < 3,
    };
  },
  'undo-operation': ({ args: { sign, left, right, result, whole } }) =>
    sign
      ? {
          title: 'Check',
          text: `${UNDOING[sign]} ${math(right)} undoes the ${whole ? 'last step' : 'work'}. It leads back to ${math(left)}, so ${math(result)} is right.`,
        }
      : { title: 'Look back', text: `From the leaves up, the whole tree comes to ${math(result)}.` },

  'two-signs': ({ args }) => ({ title: 'Two signs become one', text: twoSigns(args.adds) }),
  'split-by-place': ({ args: { moves } }) => ({
    title: 'Split by place value',
    text: `Small jumps are easier than one big one. Split the second number into ${inWords(moves.map((move) => digits(move.abs())))}.`,
  }),
  jump(step) {
    const { start, moves, done, isPart } = step.args;
    const move = moves[done - 1] as Rational;
    if (!isPart)
      return {
        title: `Move ${way(move)}`,
        text: jumpInWords(start, move),
        prompt: `Where does the jump land? Work out ${asked(step)}.`,
        hint: 'Adding moves right and subtracting moves left.',
      };
    const stop = moves.slice(0, done).reduce((at, each) => at.add(each), start);
    return {
      title: `${move.sign < 0 ? 'Take away' : 'Add'} ${move.abs().toDecimal()}`,
      text: `Jump ${digits(move.abs())} to the ${way(move)} and land on ${digits(stop)}.`,
      prompt: step.quiz && `Make the last jump. ${whatIs(step)}`,
    };
  },
  'distance-from-zero': ({ args: { inside } }) => ({
    title: 'Measure from zero',
    text: fromZero(inside),
    prompt: `How far is ${math(inside)} from zero?`,
  }),
  'settle-sign': ({ args: { areAlike, divides } }) => ({
    title: 'Settle the sign',
    text: `${signRule(areAlike, divides)} Now work with their sizes.`,
    prompt: `Is the ${divides ? 'quotient' : 'product'} positive or negative?`,
    option: (claim) => (claim.kind === 'relation' && claim.ops[0] === '<' ? 'Negative' : 'Positive'),
  }),
  'move-point': (step) => ({
    title: 'Move the decimal point',
    text: `${step.args.divides ? 'Dividing' : 'Multiplying'} by ${digits(step.args.by)} makes every digit worth ${math(num(tenTo(step.args.places)))} times as much, so the point moves ${pointMove(step.args.places)}.`,
    prompt: whatIs(step),
    hint: 'Only the place of the point changes.',
  }),
  'equal-jumps'(step) {
    const { count, size, divides } = step.args;
    const text = divides
      ? `It takes ${counted(count, 'jump')} of ${digits(size)} to get there.`
      : `This is ${counted(count, 'equal jump')} of ${digits(size.abs())}${size.sign < 0 ? ', to the left' : ''}.`;
    return { title: divides ? 'Count equal jumps' : 'Make equal jumps', text, prompt: whatIs(step) };
  },
  'set-points-aside': ({ args: { places } }) => ({
    title: 'Set the points aside',
    text: `The two numbers have ${counted(places, 'decimal place')} between them. Multiply them as whole numbers, and divide by ${digits(tenTo(places))} afterwards.`,
  }),
  'whole-divisor': ({ args: { places } }) => ({
    title: 'Make the divisor whole',
    text: `Multiply both numbers by ${digits(tenTo(places))}. They grow alike, so the quotient stays the same.`,
  }),
  'one-rectangle'(step) {
    const { divides, isRound } = step.args;
    const how = isRound
      ? 'Multiply the leading digits, then put back the zeros.'
      : 'Multiply by each digit in turn and add the results.';
    const text = divides
      ? 'Take the first number as the area of a rectangle, and the divisor as one side. The quotient is the other side.'
      : how;
    return { title: divides ? 'Find the missing side' : 'Multiply', text, prompt: whatIs(step) };
  },
  'split-rectangle': ({ args: { rows, columns, divides } }) =>
    divides
      ? {
          title: 'Split into easy chunks',
          text: `Take out the largest easy multiple of ${digits(rows[0] as Rational)} each time, as in long division: ${inWords(columns.map((part) => digits(part.mul(rows[0] as Rational))))}.`,
        }
      : {
          title: 'Split by place value',
          text: 'The product is the area of a rectangle. Cut its sides by place value, so that each piece is easy.',
        },
  'fill-rectangle': (step) => ({
    title: step.args.divides ? 'Divide each chunk' : 'Find each piece',
    text: step.args.divides ? 'Each chunk gives one digit of the answer.' : 'Each piece is its row times its column.',
    prompt: `Start with the largest ${step.args.divides ? 'chunk' : 'piece'}. ${whatIs(step)}`,
  }),
  'add-rectangles': () => ({ title: 'Add the pieces', text: 'Together the pieces make the whole rectangle.' }),
  'write-out-factors': ({ args: { base, count } }) => ({
    title: 'Write out the factors',
    text: powerInWords(base, { top: count, bottom: 1n }),
  }),
  'multiply-in-turn': (step) => ({
    title: 'Multiply',
    text: 'Multiply in one factor at a time.',
    prompt: whatIs(step),
  }),

  'plain-fractions': ({ args: { changed } }) => ({
    title: 'Write as plain fractions',
    text: `${changed.some(hasBar) ? 'Cut the wholes into pieces too' : 'Write the decimal as a fraction'}: ${inWords(changed.map((each) => `${math(each)} is ${math(written(piecesOf(each)))}`))}.`,
  }),
  'make-pieces-alike': ({ args: { first } }) => ({
    title: 'Make the pieces the same size',
    text: `Only equal pieces can be counted together, so use the least common denominator, ${first.bottom}. Multiplying top and bottom alike keeps the amount.`,
    prompt: 'What is the smallest number that both denominators divide?',
    hint: 'Count up in the larger denominator until the other divides it.',
  }),
  'count-pieces': (step) => ({
    title: `${step.args.second.top < 0n ? 'Subtract' : 'Add'} the numerators`,
    text: `The pieces are all ${math(quotient(num(1), num(step.args.first.bottom)))} of a whole, so count them. The denominator names their size and does not change.`,
    prompt: 'The pieces are now the same size. How many does the answer have?',
  }),
  'use-reciprocal': ({ args: { dividend, divisor, reciprocal } }) => ({
    title: 'Multiply by the reciprocal',
    text: `Dividing asks how many times ${math(divisor)} fits. It fits ${math(reciprocal)} times into one whole, so multiply by ${math(reciprocal)}.`,
    prompt: `Which product is ${math(dividend)} divided by ${math(divisor)}?`,
  }),
  'multiply-tops-and-bottoms'(step, { shown }) {
    const { first, second } = step.args;
    const cells = ` The overlap has ${counted(first.top * second.top, 'cell')}, and one whole has ${first.bottom * second.bottom}.`;
    return {
      title: 'Multiply across',
      text: `Multiply the numerators, and multiply the denominators.${shown[0]?.startsWith('fractionGrid') ? cells : shown[0]?.startsWith('laidAlong') ? ' That counts the copies that fit.' : ''}`,
      prompt: 'Before any reducing, what is the numerator of the product?',
    };
  },
  'fraction-sign': () => ({
    title: 'Settle the sign',
    text: 'A fraction is a division: like signs make it positive, and unlike signs negative.',
  }),
  'cancel-number-factor': ({ args: { fraction, common } }, { shown }) =>
    fraction.top === 0n
      ? { title: 'Simplify', text: 'No pieces at all is zero.' }
      : {
          title: 'Reduce to lowest terms',
          text: `Divide the top and the bottom by their greatest common factor, ${common}.${shown[0]?.startsWith('laidAlong') ? '' : ` Every ${common} small pieces join into one, and the amount stays the same.`}`,
          prompt: `What is the largest number that divides both ${pretty(num(fraction.top)).replace('−', '')} and ${fraction.bottom}?`,
          isSpareTask: true,
        },
  'no-common-factor': ({ args: { top, bottom } }) => ({
    title: 'Look for a common factor',
    text: `${math(top)} and ${math(bottom)} share no factor but 1, so the fraction is in lowest terms already.`,
    prompt: `What is the largest number that divides both ${math(top)} and ${math(bottom)}?`,
  }),
} satisfies Partial<Language['steps']>;

/** "2 places to the left". */
export function pointMove(places: number): string {
  return `${counted(Math.abs(places), 'place')} to the ${places < 0 ? 'left' : 'right'}`;
}
