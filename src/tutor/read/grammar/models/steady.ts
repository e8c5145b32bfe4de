// A start and a steady change, told as a story that asks for their rule.
import { decimal, neg, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { wordSet } from '../../../../support/text.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { isCurrencySign } from '../../../units.js';
import { type Amount, amount } from '../../amounts.js';
import { letter } from '../../maths/index.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { CLOSED } from '../../stories/lexicon/classes.js';
import { singular } from '../../stories/lexicon/inflection.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { storyWord } from '../data/tables.js';
import { counted } from '../proportion/rates.js';

type Way = 'up' | 'down' | 'charge' | 'extra';
interface Said {
  rate: { size: Amount; per: string; way?: Way };
  start: Amount;
  count: { per: string; letter?: string; at?: Expr };
}

const noun = token(({ kind, text }) => (kind === 'word' && !CLOSED.has(text) ? singular(text) : undefined));
const size = anyOf(amount, counted).where(({ unit }) => unit !== '%');
const way = lexicon<Way>({
  up: 'save~|saving|grow~|growing|gain~|add~|earn~|deposit~|rise~|rising|increase~|fill~|filled|climb~',
  down: 'burn~|lose~|losing|drain~|draining|leak~|leaking|spend~|decrease~|descend~|melt~|drop~|fall~|withdraw~|shrink~',
  charge: 'charge~|cost~',
  extra: '(plus|and [an additional|extra])',
});
/** All that the rule may be said to be for. "The amount spent" would be another rule. */
const SOUGHT = wordSet(
  `monthly total cost charge fare bill price pay earnings height length depth amount money balance savings volume water temperature
  altitude situation relationship model models represent represents gives after`,
);
const REMAINING = /^(?:left|remaining)$/;
/** With one of these, a charge is taken from the first amount or is not all that there is to pay. */
const OFFSET =
  /^(?:budget|card|discount\w*|off|refund\w*|coupon|profit|free|first|spend\w*|sells?|sold|owes?|debt|loan|tax|split|shar\w+|below|depth|deep)$/;

const FEE = /^(?:plus|fee|flat|join|membership|initial|fixed|base|entry|admission)$/;
/** Only after one of these is a number what a rising amount starts from, and not a limit or some other amount. */
const HAVING =
  /^(?:has|have|had|starts?|started|begins?|began|already|initially|contains|grows?|growing|rises?|climbs?)$/;

export const steadyChanges = wholeRequest<Said>(
  /^(?:equation|expression|function|formula|rule|graph)$/,
  () => [
    keyWords({
      rule: '(write|find|give|create|make a|an|the [linear] equation|function|formula|rule | graph [the|this] [proportional] relationship)',
      expression: 'write|find|give an [algebraic] expression',
    }),
    say`${maybe(way)} [down] [by | at [a rate of]] ${size} (per|each|every|a|an | for each|every) ${noun}`.as(
      (own, each, per, { input, to }) =>
        input.tokens.slice(to).some(({ text }) => text === 'per') && per === 'month'
          ? undefined
          : { rate: { size: each, per, way: own } },
    ),
    say`${letter} ${noun} (at | costing | that cost) ${size} each`.as((name, per, each) => ({
      rate: { size: each, per, way: 'charge' as const },
      count: { per, letter: name },
    })),
    say`${number} ${noun} ${maybe(say`of ${noun}`)} cost~ ${size}`.as((many, per, _, cost) =>
      amountOf(many).sign > 0 && amountOf(cost.value).div(amountOf(many)).toDecimal()
        ? {
            rate: {
              size: { ...cost, value: decimal(amountOf(cost.value).div(amountOf(many))) },
              per,
              way: 'charge' as const,
            },
            key: 'alone',
          }
        : undefined,
    ),
    say`after|for|of|in ${anyOf(
      letter.map((name) => ({ letter: name })),
      number.map((at) => ({ at })),
    )} ${noun}`.as((own, per, { input }) =>
      input.tokens.some(
        ({ text }, at) => singular(text) === per && /^(?:per|each|every|an?)$/.test(input.tokens[at - 1]?.text ?? ''),
      )
        ? { count: { ...own, per } }
        : undefined,
    ),
    // Beside another rate, a charge for the month is where one month's bill starts.
    say`${size} (a|per|each month | monthly) ${where((tokens, at) => /^(?:plus|and)$/.test(tokens[at]?.text ?? ''))}`.as(
      (start, _, { input, to }) =>
        input.tokens.slice(to).some(({ text }) => /^(?:per|each)$/.test(text)) && !input.has('months', 'year')
          ? { start }
          : undefined,
    ),
    size.map((start) => ({ start })),
    idle(
      'plus graph y c at he she his her they',
      'in slope intercept form | over time | in terms of [the] (time | number of) | as a function of [the] (time | number of)',
    ),
    storyWord,
  ],
  (row, input) => {
    const [[rate, another], [start, other], counts] = [row.all('rate'), row.all('start'), row.all('count')];
    const asked = row.pieces.findIndex(({ key }) => key === 'rule' || key === 'expression');
    if (!rate || another || other || asked < 0 || counts.some(({ per }) => per !== rate.per)) return undefined;
    const [letters, times] = [counts.flatMap((each) => each.letter ?? []), counts.flatMap((each) => each.at ?? [])];
    const firstNumber = row.pieces.findIndex((piece) => piece.rate || piece.start);
    const question = row.pieces
      .slice(asked, firstNumber > asked ? firstNumber : undefined)
      .flatMap(({ open }) => open ?? []);
    const told = row.pieces.slice(0, asked).flatMap(({ open }) => (open && !/(?:ed|ing|s|t)$/.test(open) ? open : []));
    const isSought = (word: string): boolean =>
      SOUGHT.has(word) ||
      told.includes(word) ||
      singular(word) === rate.per ||
      (REMAINING.test(word) && rate.way === 'down');
    const words = row.all('open');
    const says = (pattern: RegExp): boolean => input.tokens.some(({ text }) => pattern.test(text));
    const isBilled = isCurrencySign(rate.size.unit) && (!input.has('has', 'have') || words.includes('fee'));
    const isDirected = {
      up: !start || says(HAVING),
      down: !!start,
      extra: isBilled && (says(FEE) || input.has('charges', 'charge')),
      charge: isBilled && (!start || says(FEE)),
      unsaid: isBilled && says(FEE),
    }[rate.way ?? 'unsaid'];
    const isAlike = !start || (start.unit === rate.size.unit && !row.has('alone'));
    if (!question.every(isSought) || !isDirected || !isAlike || words.some((word) => OFFSET.test(word)))
      return undefined;
    if (new Set(letters).size > 1 || times.length > 1) return undefined;
    return {
      kind: 'linear-model',
      start: start?.value ?? ZERO,
      rate: rate.way === 'down' ? neg(rate.size.value) : rate.size.value,
      per: rate.per,
      letter: letters[0],
      isExpression: row.has('expression') || undefined,
      at: times[0],
      amountUnit: rate.size.unit,
    };
  },
);
