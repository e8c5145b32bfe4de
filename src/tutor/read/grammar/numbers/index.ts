import { bracketed, call, dividedBy, neg, num, quotient } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { listed } from '../../maths/index.js';
import { asking, type Construction, wanting } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { comparingClauses } from './comparing.js';
import { translatingClauses } from './translating.js';
import { evaluating, isNumber, judgingNumbers } from './wants.js';
import { wholeClauses } from './wholes.js';

const recurring = token(({ doubt, text }) => (doubt === 'recurring' ? text : undefined));
const pieces = token(
  ({ text }) => ({ halves: 2, thirds: 3, quarters: 4, fourths: 4, fifths: 5, sixths: 6, eighths: 8, tenths: 10 })[text],
);

const OF_A_NUMBER = {
  opposite: (item: Expr): Expr => neg(bracketed(item)),
  reciprocal: (item: Expr): Expr => dividedBy(num(1), bracketed(item.kind === 'number' ? num(item.value) : item)),
  size: (item: Expr): Expr => call('abs', item),
};

export const constructions = (): Construction[] => [
  anyOf(
    verb.simplify,
    verb.expand.where((_, { input }) => !input.has('expanded')),
    verb.solve,
  ).map(() => ({ wants: [evaluating] })),
  say`[in] expanded form and [then] evaluate [it]`.map(() =>
    wanting('expand and evaluate', ({ maths: [item, more] }) =>
      item?.kind === 'power' && !more && isNumber(item)
        ? [
            { kind: 'expand', expression: item },
            { kind: 'evaluate', expression: item },
          ]
        : undefined,
    ),
  ),
  verb.round.means({ wants: [{ ...evaluating, ask: (scope) => scope.demands.rounding && evaluating.ask(scope) }] }),
  say`convert|change|turn`.means({ isInstruction: true }),
  anyOf(verb.check, say`is|does`).map(() => ({ wants: [judgingNumbers] })),
  say`[the] [recurring|repeating decimal] ${recurring} as|to|into a [simplified] fraction`.as((digits) =>
    asking({ kind: 'recurring', digits }),
  ),
  say`${count} out of ${count}`.as((part, whole) => ({ maths: [quotient(num(part), num(whole))] })),
  say`how many ${pieces} are [there] in ${number}`.as((size, amount) => ({
    maths: [dividedBy(amount, quotient(num(1), num(size)))],
    isInstruction: true,
  })),
  say`as|to|into [a] (fraction or [a] mixed number | mixed number or [a] fraction)`.means({
    demands: { form: 'mixed-number' },
  }),
  say`as|to|into ${listed(say`[as|to] [a] ${lexicon({ fraction: '[simplified] fraction', decimal: 'decimal', percent: 'percent|percentage' })}`.as((form) => form))}`.as(
    (forms) =>
      forms.length > 1
        ? wanting('forms', ({ maths: [expression, more] }) =>
            expression && !more && isNumber(expression)
              ? forms.map((form) => ({ kind: 'evaluate', expression, form }))
              : undefined,
          )
        : undefined,
  ),
  say`as [the|a] ratio of two integers`.means({ demands: { form: 'fraction' } }),
  say`(and simplify all fractions | simplify using the properties of identities , inverses , and zero)`.means({
    isInstruction: true,
  }),
  lexicon({
    opposite: '(opposite | additive inverse)',
    reciprocal: '(reciprocal | multiplicative inverse)',
    size: 'absolute value',
  })
    .where((_, { input, to }) =>
      input.tokens
        .slice(to, to + 4)
        .some(({ kind, text }, at) => kind === 'mark' || input.tokens[to + at]?.gap === '\n' || text === 'each'),
    )
    // In "the opposite of -8 and its absolute value" there are two questions.
    .where((_, { input, from }) => !(input.tokens[from - 1]?.text === 'its' && input.has('of')))
    .map((name) =>
      wanting(name, ({ maths: [item, more] }) =>
        item && !more && isNumber(item) ? { kind: 'evaluate', expression: OF_A_NUMBER[name](item) } : undefined,
      ),
    ),
  ...comparingClauses(),
  ...wholeClauses(),
  ...translatingClauses(),
];
