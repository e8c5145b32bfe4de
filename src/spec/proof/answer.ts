import { call, relation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { parseAboutFigure } from '../../kernel/euclid/notation.js';
import type { ClaimReport, Conclusion, Stated } from '../checked.js';
import { ifReadable } from '../faults.js';
import { PROVED, refuted, unproved } from '../outcome.js';
import type { Answer } from '../schema.js';

/** A goal that gives the value of something. An angle's is its number of degrees. */
interface Result {
  readonly amount: Expr;
  readonly value: Expr;
  readonly size: number;
  readonly inDegrees: boolean;
}

function resultOf({ statement }: Stated): Result[] {
  const [amount, right, more] = statement.kind === 'relation' && statement.ops[0] === '=' ? statement.sides : [];
  if (!amount || !right || more || symbolsOf(right).length > 0) return [];
  const name = right.kind === 'call' ? right.name : '';
  const value = right.kind === 'call' && name === 'degrees' ? (right.args[0] as Expr) : right;
  const isInverse = /^a(sin|cos|tan)$/.test(name);
  return [
    {
      amount,
      value,
      size: approximate(value) * (isInverse ? 180 / Math.PI : 1),
      inDegrees: isInverse || name === 'degrees',
    },
  ];
}

/** Whether a number is `size` rounded to the digits that it shows, or to tens or hundreds if it ends in zeros. */
function isRounding(written: string, size: number): boolean {
  const [, whole = '', decimals] = /^-?(\d+)(?:\.(\d+))?$/.exec(written) ?? [];
  const unit = decimals ? 10 ** -decimals.length : 10 ** (/[1-9](0*)$/.exec(whole)?.[1]?.length ?? 0);
  return whole !== '' && Math.abs(Number(written) - size) <= unit * (0.5 + 1e-9);
}

/** An answer's values must be those that the goal gives, in order, exact or rounded. It is printed from the goal. */
export function checkAnswer(
  answer: Answer,
  goal: readonly Stated[],
): { claim: ClaimReport; shown: Conclusion['answer'] } {
  const results = goal.flatMap(resultOf);
  const printed = answer.values.map((written) => {
    const value = ifReadable(() => parseAboutFigure(written));
    const isExact = (result: Result): boolean =>
      !!value &&
      (plain(value) === plain(result.value) ||
        Math.abs(approximate(value) - result.size) <= 1e-14 * Math.abs(result.size));
    const result = results
      .splice(0, results.findIndex((each) => isExact(each) || isRounding(written, each.size)) + 1)
      .at(-1);
    if (!result || !value) return undefined;
    const isBare = !result.inDegrees || value.kind === 'call';
    return relation(result.amount, isExact(result) ? '=' : '≈', isBare ? value : call('degrees', value));
  });
  const place = { claim: `the answer is ${answer.values.join(', ')}`, path: 'answer', role: 'answer' } as const;
  const { text, unit } = answer;
  if (printed.length === 0 || !printed.every((each) => each !== undefined)) {
    const why = 'Its values must be those on the right sides of the goal, in order.';
    return {
      claim: { ...place, ...(printed.length > 0 && goal.flatMap(resultOf).length > 0 ? refuted(why) : unproved(why)) },
      shown: { text, unit },
    };
  }
  const allowed = [...answer.values, ...goal.map(({ statement }) => plain(statement))].join(' ').match(/\d+(\.\d+)?/g);
  const stray = [...text.matchAll(/[=≈]\s*[-−]?(\d+(?:\.\d+)?)/g)].find(
    ([, number]) => !allowed?.includes(number as string),
  );
  const isRounded = printed.some((each) => each.kind === 'relation' && each.ops[0] === '≈');
  return {
    claim: { ...place, ...(stray ? unproved(`Its text gives ${stray[1]}, which is not among its values.`) : PROVED) },
    shown: { printed: { kind: 'values', options: [printed], isRounded }, text, unit },
  };
}
