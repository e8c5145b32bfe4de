import { decimal, difference, num, ONE, quotient, sum, unbracketed } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { familyOf } from '../../../solve/functions/family.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { type Amount, amount } from '../../amounts.js';
import { expression } from '../../maths/index.js';
import type { Construction } from '../../meaning.js';
import { number, percentage } from '../../numbers.js';
import { anyOf, maybe, type Parser, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { singular } from '../../stories/lexicon/inflection.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { storyWord } from '../data/tables.js';

const timeUnit = token(({ text }) =>
  /^(?:year|month|week|day|hour|minute|second)s?$/.test(text) ? singular(text) : undefined,
);
const each = anyOf(
  say`(each|every|per|a|an) ${maybe(number)} ${timeUnit}`.as((period, unit) => ({ period, unit })),
  lexicon({ year: '(annually|yearly | per annum)', month: 'monthly', day: 'daily', hour: 'hourly' }).map((unit) => ({
    period: undefined,
    unit,
  })),
);
const way = lexicon({
  up: '(grow~|growing|increase~|increasing|rise~|rising|gain~|appreciate~ | goes|go up)',
  down: '(decay~|decaying|decrease~|decreasing|fall~|falling|lose~|losing|depreciate~|depreciating|shrink~|decline~|drop~ | goes|go down)',
});
const SHORT_TIMES: Readonly<Record<string, Rational>> = Object.fromEntries(
  Object.entries({ minute: 1, hour: 60, day: 1440, week: 10080 }).map(([name, minutes]) => [
    name,
    Rational.of(minutes),
  ]),
);
const HALF = quotient(ONE, num(2));

interface Said {
  change: { factor: Expr; period?: Expr; unit: string };
  start: Amount;
  time: { at: Expr; unit: string };
}

/** A start and a change, told as a story that asks for their rule or speaks of a half-life. */
const stories = wholeRequest<Said>(
  /^(?:exponential|function|equation|model|formula|life|graph)/,
  () => [
    keyWords({
      rule: '([exponential] [growth|decay] function|equation|model|formula | an exponential | graph it)',
      amount: '(how much|many | what | predict|estimate)',
    }),
    say`${way} [exponentially] [in value] [by | at [a rate of]] ${percentage} [of its value|mass] ${each}`.as(
      (towards, rate, when) => ({
        change: { factor: (towards === 'up' ? sum : difference)(ONE, rate), ...when },
      }),
    ),
    say`${anyOf(say`double~`.means(num(2)), say`triple~`.means(num(3)), say`halve~`.means(HALF))} [in size|number|value] ${each}`.as(
      (factor, when) => ({ change: { factor, ...when } }),
    ),
    say`${percentage} [annual] interest [,] [a year] compounded annually|yearly`.as((rate) => ({
      change: { factor: sum(ONE, rate), unit: 'year' },
    })),
    say`${lexicon({ up: 'growth', down: 'decay' })} rate [of|is] ${percentage} ${maybe(each)}`.as(
      (towards, rate, when) => ({
        change: { factor: (towards === 'up' ? sum : difference)(ONE, rate), unit: '', ...when },
      }),
    ),
    say`half life [of|is] ${number} ${timeUnit}`.as((period, unit) => ({
      change: { factor: HALF, period, unit },
      key: 'half-life',
    })),
    say`after|in ${number} ${timeUnit}`.as((at, unit) => ({ time: { at, unit } })),
    say`after|in t|x|n ${timeUnit}`.means({}),
    amount.map((start, { input, to }) => (timeUnit.at(input, to - 1).length > 0 ? undefined : { start })),
    idle('will there at new initially starts graph'),
    storyWord.where(
      ({ open }) =>
        !/^(?:when|until|long|ago|before|was|were|interest|compound.*|lost|gained|decayed|percent|linear|now|original.*|reach.*)$/.test(
          open,
        ),
    ),
  ],
  (row) => {
    const [[change, another], [start, other], [time, later]] = [row.all('change'), row.all('start'), row.all('time')];
    if (!change || !start || another || other || later || !row.has('rule', 'half-life')) return undefined;
    const times =
      time &&
      (time.unit === change.unit
        ? Rational.ONE
        : SHORT_TIMES[time.unit]?.div(SHORT_TIMES[change.unit] ?? Rational.ONE));
    if (time ? !times || (!times.isOne && !SHORT_TIMES[change.unit]) : !row.has('rule')) return undefined;
    const { factor, period } = change;
    return {
      kind: 'exponential',
      start: start.value,
      factor,
      period,
      wanted: time ? 'value' : 'rule',
      at: time && times && decimal(amountOf(time.at).mul(times)),
      unit: time && start.unit,
    };
  },
);

export const growth = (rule: Parser<Expr>): Construction[] => [
  stories,
  wholeRequest<{ height: Expr; numbers: readonly Expr[] }>(
    /^(?:growth|decay|represent|mean|interpret)$/,
    () => [
      keyWords({
        rate: '(growth|decay | interpret | initial|starting value|amount | do the (numbers|parameters | a and b) represent|mean)',
      }),
      say`do|does ${number} and ${number} represent|mean`.as((...numbers) => ({
        key: 'rate',
        numbers: numbers.slice(0, 2) as Expr[],
      })),
      anyOf(
        rule.map((item) => (childrenOf(item)[0]?.kind === 'symbol' ? childrenOf(item)[1] : undefined)),
        say`${token(({ written }) => written.length === 1 || undefined)} \( t|n \) = ${expression}`.as(
          (_, height) => height,
        ),
      ).map((height) => ({ height })),
      idle(
        'exponential function equation represent~ model~ show~ does whether or percent percentage rate change tell decide classify graph if describe factor',
      ),
    ],
    (row) => {
      const [height, another] = row.all('height');
      const family = height && !another ? familyOf(height, symbolsOf(height)[0]) : undefined;
      const start = family?.a.value;
      if (
        family?.base.kind !== 'power' ||
        family.parent !== 'power' ||
        !start ||
        !family.h.isZero ||
        !family.k.isZero ||
        !family.rate.isOne
      )
        return undefined;
      const parts = [decimal(start), unbracketed(family.base.base)] as const;
      const isOfParts = row
        .all('numbers')
        .flat()
        .every((named) => parts.some((part) => approximate(part) === approximate(named)));
      return row.has('rate') && isOfParts && { kind: 'exponential', start: parts[0], factor: parts[1], wanted: 'rate' };
    },
  ),
];
