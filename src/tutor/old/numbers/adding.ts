import { call, decimal, neg, sum, ZERO } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { StepPlan } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import type { Explanation } from './explanation.js';
import { amountOf, placeValues } from './numerals.js';
import { jumps } from './pictures.js';

const onward = (start: Rational, moves: readonly Rational[]): Expr =>
  sum(decimal(start), ...moves.map((move) => (move.sign < 0 ? neg(decimal(move.neg())) : decimal(move))));

function describeJump(start: Rational, move: Rational): string {
  const [from, size] = [math(decimal(start)), math(decimal(move.abs()))];
  if (move.isZero) return 'Adding or taking away zero changes nothing.';
  const jump = `Start at ${from} and move ${size} to the ${move.sign < 0 ? 'left' : 'right'}.`;
  const crosses = start.sign * start.add(move).sign < 0;
  if (!crosses) return jump;
  return `${jump} It takes ${math(decimal(start.abs()))} to reach zero, and ${math(decimal(start.add(move).abs()))} is left to go.`;
}

function byPlaceValue(start: Rational, parts: readonly Rational[]): StepPlan[] {
  const moves = parts.map((part) => decimal(part));
  const steps: StepPlan[] = [
    {
      title: 'Split by place value',
      text: `Small jumps are easier than one big one. Split the second number into ${inWords(parts.map((part) => math(decimal(part.abs()))))}.`,
      to: onward(start, parts),
      picture: jumps(decimal(start), moves, decimal, 0),
    },
  ];
  let at = start;
  for (const [done, part] of parts.entries()) {
    const question = onward(at, [part]);
    at = at.add(part);
    steps.push({
      title: `${part.sign < 0 ? 'Take away' : 'Add'} ${part.abs().toDecimal()}`,
      text: `Jump ${math(decimal(part.abs()))} to the ${part.sign < 0 ? 'left' : 'right'} and land on ${math(decimal(at))}.`,
      to: onward(at, parts.slice(done + 1)),
      picture: jumps(decimal(start), moves, decimal, done + 1),
      task:
        done === parts.length - 1
          ? blank(`Make the last jump. What is ${math(question)}?`, decimal(at), question)
          : undefined,
    });
  }
  return steps;
}

/** Adds or subtracts two whole numbers or decimals, as jumps along the number line. */
export function explainAdding(left: Expr, sign: '+' | '−', right: Expr): Explanation {
  const [start, size] = [amountOf(left), amountOf(right)];
  const move = sign === '+' ? size : size.neg();
  const result = decimal(start.add(move));
  const plain = onward(start, [move]);
  const rule =
    sign === '+'
      ? 'Adding a negative number is subtracting its size.'
      : 'Subtracting a negative number is adding its opposite.';
  const opening = jumps(left, [], decimal);

  const steps: StepPlan[] = [];
  if (size.sign < 0) {
    steps.push({
      title: 'Two signs become one',
      text: rule,
      to: plain,
      picture: jumps(left, [decimal(move)], decimal, 0),
    });
  }
  const parts = placeValues(move.abs());
  const staysPositive = start.sign > 0 && start.add(move).sign >= 0;
  if (staysPositive && parts.length > 1 && parts.length <= 5) {
    steps.push(
      ...byPlaceValue(
        start,
        parts.map((part) => (move.sign < 0 ? part.neg() : part)),
      ),
    );
  } else {
    steps.push({
      title: move.sign < 0 ? 'Move left' : 'Move right',
      text: describeJump(start, move),
      to: result,
      picture: jumps(left, [decimal(move)]),
      task: blank(
        `Where does the jump land? Work out ${math(plain)}.`,
        result,
        plain,
        'Adding moves right and subtracting moves left.',
      ),
    });
  }
  const summary = size.sign < 0 ? rule : start.sign < 0 || start.add(move).sign < 0 ? describeJump(start, move) : '';
  return {
    result,
    summary,
    lines: size.sign < 0 ? [plain, result] : [result],
    steps,
    opening: size.sign < 0 || steps.length > 1 ? opening : jumps(left, [decimal(move)], decimal, 0),
  };
}

export function explainAbsolute(inside: Expr, show: (value: Rational) => Expr): Explanation {
  const result = show(amountOf(inside).abs());
  const summary = `The absolute value of ${math(inside)} is its distance from zero, which is never negative.`;
  const question = call('abs', inside);
  const task = blank(`How far is ${math(inside)} from zero?`, result, question);
  const picture = jumps(ZERO, [inside], show);
  const steps = [{ title: 'Measure from zero', text: summary, to: result, picture, task }];
  return { result, summary, lines: [result], steps, opening: jumps(inside, [], show) };
}
