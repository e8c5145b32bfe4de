import { isCurrencySign, unitsIn } from '../../../units.js';
import { type Amount, measured, price, unit } from '../../amounts.js';
import { asking, type Construction, type Meaning } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, several, token } from '../../parser.js';
import { say } from '../../pattern.js';

import { rounding } from '../requests/demands.js';

const CLOSED = /^(?:for|per|in|at|or|and|to|of|is|are|the|than|more|less|not|each|every|times)$/;
const noun = token(({ kind, text }) => (kind === 'word' && !CLOSED.test(text) ? text : undefined));
/** "240 miles", "$4.80", "6 cans". */
export const counted = anyOf(
  measured,
  say`${number} ${noun}`.as((value, things, { input, to }): Amount | undefined =>
    unit.at(input, to - 1).length > 0 ? undefined : { value, unit: things },
  ),
);

const isTemperature = (symbol: string | undefined): boolean => /^°[CF]$/.test(symbol ?? '');
/** "Pounds" and "degrees" each name two units, and only the one that converts is meant. */
const converts = (from: Amount, to: string): boolean =>
  from.unit !== to &&
  (unitsIn(from.unit ?? '', to) !== undefined ||
    (isTemperature(from.unit) && isTemperature(to)) ||
    ![from.unit, to].some((symbol) => symbol === '£' || symbol === '°'));
const converting = (amount: Amount, to: string): Meaning | undefined =>
  converts(amount, to) ? asking({ kind: 'convert', amount, to }) : undefined;

const conversion = anyOf(
  say`${measured} to|into|in [degrees] ${unit}`,
  say`${measured} (= | is | equals) (how many | ? ) ${unit}`,
  say`how many ${unit} (are [there] in | is | in | make) [a] ${measured}`.as(
    (to, amount) => [amount, to] as [Amount, string],
  ),
  say`how many ${unit} (does|do | will|would) ${measured} represent`.as(
    (to, amount) => [amount, to] as [Amount, string],
  ),
);
const equivalence = say`[if | the exchange rate is | on a|the map|model|drawing|plan [,]] ${measured} (= | is | equals | represents | stands for) ${measured}`;

function atRate([first, second]: [Amount, Amount], [at, to]: [Amount, string]): Meaning | undefined {
  const [per, amount] = first.unit === to ? [second, first] : [first, second];
  return amount.unit === to && per.unit === at.unit && per.unit !== to
    ? asking({ kind: 'rate', amount, per, at })
    : undefined;
}

const ratePair = say`${counted} in|for|per|every|on|/ ${counted}`.as(
  (a, b) => (isCurrencySign(b.unit) && !isCurrencySign(a.unit) && b.unit ? [b, a] : [a, b]) as [Amount, Amount],
);
const size = anyOf(
  counted,
  number.map((value): Amount => ({ value })),
);
export const offer = anyOf(
  say`${size} for|at ${price}`.as((amount, cost) => ({ size: amount, price: cost })),
  say`${price} for ${size}`.as((cost, amount) => ({ size: amount, price: cost })),
);

export const rateClauses = (): Construction[] => [
  conversion.map(([amount, to]) => converting(amount, to)),
  say`${equivalence} .|,|; [convert|change | what is] ${conversion}`.as(atRate),
  say`${conversion} [.|,] (\( | if | given [that] | using) ${equivalence} [\)]`.as((asked, known) =>
    atRate(known, asked),
  ),
  say`celsius|fahrenheit temperature~ to ${unit} [.] ${maybe(rounding)} [.|:] ${measured}`.as(
    (to, accuracy, amount) => {
      const meaning = converting(amount, to);
      return meaning && { ...meaning, demands: { rounding: accuracy } };
    },
  ),
  say`unit rate|price|cost [of|for] [:|.] ${maybe(rounding)} [:|.] ${ratePair}`.as((accuracy, [amount, per]) => ({
    ...asking({ kind: 'rate', amount, per }),
    ...(accuracy && { demands: { rounding: accuracy } }),
  })),
  say`[which is the|a | find each unit price and [then] determine the] better|best buy|deal|value [for money] [:|,|?|.] ${maybe(say`${noun} :`)} ${several(offer, say`[,] [or]`)}`.as(
    (_, offers, { input }) => {
      const prices = input.has('each')
        ? offers.map(({ price: amount, size: per }) => ({ kind: 'rate', amount, per }) as const)
        : [];
      return offers.length > 1 ? asking(...prices, { kind: 'best-buy', offers }) : undefined;
    },
  ),
];
