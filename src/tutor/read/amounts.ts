import { neg } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { isCurrencySign, knownUnits, unitsSpelled } from '../units.js';
import { number } from './numbers.js';
import { anyOf, maybe, Parser, token } from './parser.js';
import { say } from './pattern.js';

/** A number with the unit that it was given in. */
export interface Amount {
  readonly value: Expr;
  readonly unit?: string;
}

const OPENS_A_PHRASE =
  /^(?:the|its|interval|set|simplest|lowest|standard|scientific|decimal|fraction|terms|exact|index|total|all)$/;

/** "pounds" has two meanings and "in" may be no unit at all: the rest of the request decides. */
const plainUnit = new Parser<string>(({ tokens }, at) => {
  const [first = '', second] = [tokens[at]?.text, tokens[at + 1]?.text];
  if (first === 'in' && OPENS_A_PHRASE.test(second ?? '')) return [];
  return [first, `${first} ${second}`].flatMap((spelling, more) =>
    unitsSpelled(spelling).map((value) => ({ value, end: at + 1 + more })),
  );
});
const length = plainUnit.where((symbol) => knownUnits().get(symbol)?.dimension === 'length');

const poweredUnit: Parser<string> = anyOf(
  plainUnit,
  say`(square | sq [.]) ${length}`.as((symbol) => `${symbol}²`),
  say`(cubic | cu [.]) ${length}`.as((symbol) => `${symbol}³`),
  say`${length} (² | ^ 2 | ^ { 2 } | squared)`.as((symbol) => `${symbol}²`),
  say`${length} (³ | ^ 3 | ^ { 3 } | cubed)`.as((symbol) => `${symbol}³`),
);

/** A unit of the table, by its symbol: `ft`, `cm²`, `mi/h`. */
export const unit: Parser<string> = anyOf(
  poweredUnit,
  say`${poweredUnit} /|per ${poweredUnit}`.as((top, bottom) => `${top}/${bottom}`),
  say`${length} a|an ${plainUnit}`.as((top, bottom) =>
    knownUnits().get(bottom)?.dimension === 'time' ? `${top}/${bottom}` : undefined,
  ),
  say`mph`.means('mi/h'),
  say`kph|kmh|kmph`.means('km/h'),
  say`mpg`.means('mi/gal'),
);

const currencySign = anyOf(
  token(({ text }) => (isCurrencySign(text) ? text : undefined)),
  say`rs|inr [.]`.means('₹'),
);

/** `$4.50`, `-$14`, `£3 million`, "$5 dollars". */
export const price: Parser<Amount> = say`${maybe(say`-`)} ${currencySign} ${number} [dollar~]`.as(
  (minus, sign, value) => ({
    value: minus ? neg(value) : value,
    unit: sign,
  }),
);

/** A number with a unit of the table: "3 cm", "half an hour", `$8`. */
export const measured: Parser<Amount> = anyOf(
  price,
  say`${number} [[of] a|an] ${unit}`.as((value, symbol) => ({ value, unit: symbol })),
);

/** A number with or without a unit. */
export const amount: Parser<Amount> = anyOf(
  measured,
  number.map((value): Amount => ({ value })),
);
