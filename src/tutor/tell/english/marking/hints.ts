// A nudge towards the tutor's next step. The lessons' own words would give its result away.
import { pretty } from '../../../../expr/print.js';
import type { RuleId } from '../../../solve/ids.js';
import type { Step, StepOf } from '../../../solve/step.js';

const shown = (step: Step): string =>
  'from' in step.args && step.args.from ? ` in ${pretty(step.args.from as Step['before'])}` : '';

const BY_RULE: { readonly [Id in RuleId]?: (step: StepOf<Id>) => string } = {
  'add-to-both-sides': ({ args: { amount } }) =>
    amount.kind === 'neg' ? `Subtract ${pretty(amount.arg)} from both sides.` : `Add ${pretty(amount)} to both sides.`,
  'scale-both-sides': ({ args: { verb, amount, flips } }) =>
    `${verb === 'divide' ? 'Divide' : 'Multiply'} both sides by ${pretty(amount)}.${flips ? ' What does a negative number do to the sign?' : ''}`,
  'clear-fractions': ({ args }) => `Multiply every term by ${pretty(args.amount)} to clear the fractions.`,
  'do-operation': ({ args }) => `Work out ${pretty(args.branch)}.`,
  'eliminate-letter': ({ args }) =>
    `${args.subtracts ? 'Subtract' : 'Add'} the equations, so that ${pretty(args.unknown)} cancels.`,
  'match-terms': ({ args }) => `Multiply the equations so that the terms in ${pretty(args.unknown)} match.`,
  'substitute-row': ({ args }) =>
    `Put ${pretty(args.value)} in place of ${pretty(args.unknown)} in the other equation.`,
};

const BY_KIND: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:open-|distribute|multiply-(?:brackets|in-columns|conjugates)|square-binomial|binomial|power-as-product|subtract-bracket|drop-bracket)/,
    'Multiply out the brackets',
  ],
  [/like-terms|^tidy-sides|^add-plain/, 'Collect like terms, and work out the numbers'],
  [/^swap-sides/, 'Swap the sides'],
  [/^(?:clear-|multiply-across)/, 'Multiply through to clear the fractions'],
  [/^take-roots/, 'Take the root of both sides, and think about its sign'],
  [/^raise-both/, 'Raise both sides to the power that undoes the root'],
  [/^zero-product/, 'A product is 0 only if one of its factors is. Set each factor equal to 0'],
  [/^split-absolute/, 'What is between the bars may be positive or negative. Write both cases'],
  [/quadratic-formula|discriminant/, 'Use the quadratic formula'],
  [/corner|half-strip|as-square/, 'Complete the square: halve the number in front of the letter, and square it'],
  [/^reject-/, 'Put each answer into the first line, and keep those that fit'],
  [/^read-(?:what-is-left|empty-row)/, 'The letters have gone. Is what is left always true, or never'],
  [/^solve-one-row/, 'Rearrange one equation so that a letter stands alone'],
  [/common-term|common-bracket|each-group/, 'Take out the common factor'],
  [/two-squares/, 'This is a difference of two squares'],
  [
    /read-off-brackets|try-.*brackets|perfect-square|factor-left-side/,
    'Factor it: look for two numbers with the right product and sum',
  ],
  [/common-denominator|pieces-alike|combine-numerators/, 'Write the fractions over one denominator'],
  [/flipped|reciprocal/, 'Turn the divisor over, and multiply'],
  [/^(?:cancel|reduce|factor-top)/, 'Look for a factor of both the top and the bottom'],
  [/root/, 'Look for a square factor under the root'],
  [/exponent|power|monomials/, 'Use a law of exponents'],
  [/^work-out|^multiply/, 'Work out the products'],
];

export function hintFor(step: Step): string {
  const own = (BY_RULE[step.rule] as ((step: Step) => string) | undefined)?.(step);
  const kind = BY_KIND.find(([rules]) => rules.test(step.rule))?.[1] ?? 'Rewrite the line';
  return own ?? `${kind}${shown(step)}${/never$/.test(kind) ? '?' : '.'}`;
}

export const PUT_BACK = 'Put the value that you have found into one of the equations.';
