import { PI, symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import { lastSide } from '../../../../spec/statements.js';
import { termsOf } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { negated } from '../../../solve/equations/notation.js';
import { sideToWork, type Trial, type Values } from '../../../solve/equations/truth.js';
import type { RuleId } from '../../../solve/ids.js';
import type { Quiz, Step } from '../../../solve/step.js';
import type { Wording, Words } from '../../wording.js';
import { inWords, math } from '../phrases.js';

export type StepWords<Rules> = Wording<Rules, never, never, never>['steps'];

export const listed = (items: readonly Expr[], joint?: string): string => inWords(items.map(math), joint);

export const everySide = (line: Expr): string => (childrenOf(line).length > 2 ? 'all three parts' : 'both sides');

/** "3 for x and 4 for y". */
export const valuesFor = (values: Values): string =>
  inWords(Object.entries(values).map(([letter, value]) => `${math(value)} for ${math(symbol(letter))}`));

export const unknownOf = ({ letter }: Ids.View): string => math(symbol(letter));

/** A negative amount is spoken of as subtracting. */
export function adding(amount: Expr): { verb: 'Add' | 'Subtract'; size: Expr } {
  return termsOf(amount)[0]?.kind === 'neg'
    ? { verb: 'Subtract', size: negated(amount) }
    : { verb: 'Add', size: amount };
}

const MOVE_NAMES: Partial<Record<RuleId, string>> = {
  'open-inner-brackets': 'start with the inner brackets',
  'clear-fractions': 'clear the fractions',
  'clear-decimals': 'clear the decimals',
  'open-brackets': 'remove the brackets',
};

/** What a move does, in a few words. */
export function nameOf(step: Step): string | undefined {
  if (step.rule === 'scale-both-sides') return `${step.args.verb} by ${pretty(step.args.amount)}`;
  if (step.rule === 'tidy-sides') return step.args.isArithmetic ? 'simplify' : 'collect like terms';
  if (step.rule !== 'add-to-both-sides') return MOVE_NAMES[step.rule];
  const { verb, size } = adding(step.args.amount);
  return pretty(size).length > 16 ? 'move the other terms across' : `${verb.toLowerCase()} ${pretty(size)}`;
}

/** "subtract 3, then divide by 2". */
export function recipeOf(steps: readonly Step[]): string {
  const names = steps.flatMap((step) => nameOf(step) ?? []);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')}, then ${names.at(-1)}` : (names[0] ?? 'swap the sides');
}

/** The question on the value of one side, which is put if the lesson has no better one. */
export function askingValue(tried: Trial | undefined, isSpareTask = true): Partial<Words> {
  if (!tried) return {};
  const at = sideToWork(tried);
  const prompt = `Put in ${valuesFor(tried.values)}. What is ${math(tried.line.sides[at] as Expr)}?`;
  return { prompt, hint: `Work out ${math(tried.filled.sides[at] as Expr)}.`, isSpareTask };
}

/** Words for an option that ends in `true` or `false`. */
export const byTruth =
  (always: string, never: string, otherwise?: string) =>
  (claim: Expr): string | undefined => {
    const line = lastSide(claim);
    return line.kind !== 'constant' ? otherwise : line.name === 'true' ? always : never;
  };

export const whichNumbers = byTruth('Every number', 'No number');

export const CAPTIONS = {
  left: 'left side',
  right: 'right side',
  three: ['left', 'middle', 'right'],
  far: 'far',
  product: 'product',
  factor: 'factor',
  vertex: 'vertex',
  value: 'value',
  statement: (at: number): string => `statement ${at + 1}`,
  probe: (letter: string): string => `Test value of ${pretty(symbol(letter))}`,
};

/** The question that fits a quiz on a number. */
export function askingNumber(subject: Expr, quiz: Quiz | undefined): string {
  const name = math(subject);
  if (quiz?.kind !== 'blank') return `What is ${name}?`;
  if (quiz.equals.kind === 'call' && quiz.equals.name === 'round') return `What is ${name}, to 1 decimal place?`;
  if (quiz.equals.kind === 'quotient' && quiz.equals.bottom === PI)
    return `${name} is a number times π. What is that number?`;
  return `What is ${name}${literalValue(quiz.answer)?.toDecimal() ? '' : ', as a fraction'}?`;
}
