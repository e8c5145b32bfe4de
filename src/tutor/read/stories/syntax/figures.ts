import { neg, num, quotient } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import type { Span } from '../../../problem.js';
import { knownUnits } from '../../../units.js';
import { type Amount, amount, unit } from '../../amounts.js';
import { number, ordinal, percentage } from '../../numbers.js';
import { anyOf, type Input, type Parse, several } from '../../parser.js';
import { say } from '../../pattern.js';
import { CALENDAR } from '../lexicon/classes.js';

/** A number of a story. Besides the units of the table it may have `%`, `×` for a multiplier, or `:` for a ratio. */
export interface Figure extends Amount {
  readonly kind: 'figure';
  readonly size: Rational;
  readonly span: Span;
  readonly isSpelled: boolean;
}

export const TIMES = '×';
export const RATIO = ':';

const figure = anyOf<Amount>(
  amount,
  percentage.map((value) => ({ value: childrenOf(value)[0] as Expr, unit: '%' })),
  say`${number} times`.as((value) => ({ value, unit: TIMES })),
  say`${number} (out of every | in every | of every) ${number}`.as((top, bottom) => ({ value: quotient(top, bottom) })),
  say`twice|double`.means({ value: num(2), unit: TIMES }),
  say`thrice|triple`.means({ value: num(3), unit: TIMES }),
  say`${amount} above (zero | sea level)`.as((size) => size),
  say`${amount} below (zero | sea level) ${anyOf(unit, say``)}`.as(({ value, unit: own }, scale) => ({
    value: neg(value),
    unit: typeof scale === 'string' ? scale : own,
  })),
  say`${several(number, say`:`)}`.as((items) =>
    items.length > 1 ? { value: { kind: 'list', items }, unit: RATIO } : undefined,
  ),
);
const oneUnit = say`a|an ${unit}`.as((symbol): Amount => ({ value: num(1), unit: symbol }));
const clock = say`${number} [:] ${anyOf(number, say``)} (a . m | p . m | am | pm | o ' clock)`;

const textAt = ({ tokens }: Input, at: number): string => tokens[at]?.text ?? '';
const says = ({ tokens }: Input, pattern: RegExp): boolean => tokens.some(({ text }) => pattern.test(text));

/** How many tokens from here are a number that only names something: a year, a time of day, a road or a place in order. */
export function labelLength(input: Input, at: number): number {
  const [before, token, after] = [input.tokens[at - 1], input.tokens[at], input.tokens[at + 1]];
  const isPlaceInSeries =
    /^(?:in|on|during) (?:week|day|round|game|inning)$/.test(`${textAt(input, at - 2)} ${before?.text}`) &&
    /^(?:[1-9]|one|two|three|four|five|six|seven)$/.test(token?.text ?? '') &&
    /^(?:[.,?]|and|he|she|they|than)$/.test(after?.text ?? '.');
  if (isPlaceInSeries) return 1;
  // The last word of a title in quotes: 'Connect Four'.
  if (
    token?.kind === 'word' &&
    [before, token].every((each) => /^\p{Lu}\p{Ll}/u.test(each?.written ?? '')) &&
    /^['"’”]$/.test(after?.written ?? '') &&
    number.at(input, at).length > 0
  )
    return 1;
  if (token?.kind !== 'number')
    return before?.gap !== undefined && token?.text === '-' && isRoad(input, at + 1) ? 2 : 0;
  const longest = [...clock.at(input, at), ...ordinal.at(input, at)].reduce(
    (most, { end }) => Math.max(most, end - at),
    0,
  );
  if (longest > 0) return longest;
  if (before?.text === 'number' && /^(?:bus|train|tram)$/.test(after?.text ?? '')) return 1;
  const isNumbered = /^(?:room|grade|class|year|route|highway|gate|platform|chapter|troop|unit)$/.test(
    before?.text ?? '',
  );
  // Without its capital, "in room 15" is told from "in the room 15 sat" by having no article.
  if (
    isNumbered &&
    (/^[A-Z][a-z]/.test(before?.written ?? '') ||
      (/^(?:in|on|at)$/.test(textAt(input, at - 2)) && before?.text !== 'class'))
  )
    return 1;
  const isMonth = /^(?:Jan|Febr)uary|^(?:March|April|May|June|July|August)$|^(?:Septem|Octo|Novem|Decem)ber$/.test(
    before?.written ?? '',
  );
  const isDate = isMonth && /^\d\d?$/.test(token.text) && /^(?:on|by|until)$/.test(textAt(input, at - 2));
  if (
    isDate &&
    (after?.kind === 'mark' || /^(?:the|it|a|was|is|there|he|she|they|and|in|at)$/.test(after?.text ?? 'it'))
  )
    return 1;
  if (after?.text === ':' && /^[0-5]\d$/.test(textAt(input, at + 2)) && !says(input, /^(?:ratio|scale)/)) return 3;
  const isYear =
    /^(?:19|20)\d\d$/.test(token.text) &&
    token.span[1] - token.span[0] === 4 &&
    (/^(?:in|since|by)$/.test(before?.text ?? '') || CALENDAR.has(before?.text ?? ''));
  const endsPhrase =
    !after || after.kind === 'mark' || /^(?:the|it|a|an|to|and|was|is|there|he|she|they|for)$/.test(after.text);
  return isYear && endsPhrase && before?.text !== 'by' ? 1 : 0;
}

const isRoad = ({ tokens }: Input, at: number): boolean =>
  tokens[at]?.kind === 'number' &&
  tokens[at]?.gap === '' &&
  tokens[at - 1]?.gap === '' &&
  /^[A-Z]$/.test(tokens[at - 2]?.written ?? '');

/** Turns down the readings of a number and its unit that the words round it rule out. */
function isPlausible(input: Input, at: number, { value: { value, unit: symbol }, end }: Parse<Amount>): boolean {
  const [last, next] = [textAt(input, end - 1), input.tokens[end]];
  const words = input.tokens.slice(at, end).map(({ text }) => text);
  const isSterling = says(input, /^(?:£|pence)$/) && !says(input, /^\$$/);
  if (last === 'in') return !next || next.kind === 'mark' || /^(?:long|wide|tall|high|by|and|=|is)$/.test(next.text);
  // "By 4s and 6s" counts in fours and sixes.
  if (last === 's' && says(input, /^count(?:s|ed|ing)?$/)) return false;
  if (/^pounds?$/.test(last)) return (symbol === '£') === isSterling;
  if (/^quarters?$/.test(last)) return !says(input, /^(?:dimes?|nickels?|penn(?:y|ies)|coins?)$/);
  if (
    last === '"' ||
    (symbol !== undefined && words.length > 2 && /^an?$/.test(words.at(-2) ?? '') && !symbol.includes('/'))
  )
    return literalValue(value)?.isInteger === false;
  const isPeriod = /^(?:first|second)$/.test(textAt(input, at - 1));
  if (last === 'half' && (isPeriod || /^(?:marathon|time|brother|sister)$/.test(next?.text ?? ''))) return false;
  // "A third number" and "a fifth box" are no fractions.
  if (/^an?$/.test(words[0] ?? '') && literalValue(value)?.isInteger === false && !symbol)
    return /^(?:of|as|the|his|her|more|less|off|are|is)$/.test(next?.text ?? 'of');
  // A dash that parts two words, or stands alone, is no sign.
  return words[0] !== '-' || (input.tokens[at + 1]?.gap === '' && (at === 0 || input.tokens[at]?.gap !== ''));
}

/** "An hour" is a figure where it is a length of time: "in an hour", "an hour later". */
function indefiniteAt(input: Input, at: number): readonly Parse<Amount>[] {
  return oneUnit.at(input, at).filter(({ value, end }) => {
    const isTime = /^(?:time|calendar)$/.test(knownUnits().get(value.unit ?? '')?.dimension ?? '');
    const isPlaced =
      /^(?:in|for|after|takes?|took)$/.test(textAt(input, at - 1)) ||
      /^(?:later|earlier|longer|after|before)$/.test(textAt(input, end));
    return isTime && isPlaced && textAt(input, end - 1) !== 'second';
  });
}

/** "Got 17/20" is a score: the 17 alone is the figure, and "/" reads as "out of". */
function scoreAt(input: Input, at: number): Parse<Amount> | undefined {
  const [top, slash, bottom] = input.tokens.slice(at, at + 3);
  const isScore =
    /^(?:got|scored|score|was)$/.test(textAt(input, at - 1)) &&
    says(input, /^(?:test|quiz|exam)$/) &&
    says(input, /^percent/);
  return isScore && slash?.text === '/' && /^\d+ \d+$/.test(`${top?.text} ${bottom?.text}`)
    ? { value: { value: num(Number(top?.text)) }, end: at + 1 }
    : undefined;
}

/** The longest figure that starts at a token. */
export function figureAt(input: Input, at: number): { figure: Figure; end: number } | undefined {
  const parses = [...figure.at(input, at).filter((parse) => isPlausible(input, at, parse)), ...indefiniteAt(input, at)];
  const best =
    scoreAt(input, at) ??
    parses.reduce<Parse<Amount> | undefined>(
      (most, parse) => (most && most.end >= parse.end ? most : parse),
      undefined,
    );
  if (!best) return undefined;
  const size = best.value.unit === RATIO ? Rational.ONE : literalValue(best.value.value);
  const isSpelled = input.tokens.slice(at, best.end).every(({ kind }) => kind !== 'number');
  return (
    size && {
      end: best.end,
      figure: { kind: 'figure', ...best.value, size, isSpelled, span: input.spanOf(at, best.end) },
    }
  );
}

/** "Every 12th caller" counts callers in twelves. */
export function everyNthAt(input: Input, at: number): { figure: Figure; end: number } | undefined {
  const isNth =
    textAt(input, at - 1) === 'every' &&
    (textAt(input, at) !== 'second' || /^(?:day|week|month)$/.test(textAt(input, at + 1)));
  const [place] = isNth ? ordinal.at(input, at) : [];
  if (!place) return undefined;
  const size = Rational.of(place.value);
  const [{ value: period, end } = { value: undefined, end: place.end }] = unit
    .at(input, place.end)
    .filter(({ value }) => /^(?:days|weeks|months|years)$/.test(value));
  return {
    end,
    figure: { kind: 'figure', value: num(size), size, unit: period, isSpelled: false, span: input.spanOf(at, end) },
  };
}
