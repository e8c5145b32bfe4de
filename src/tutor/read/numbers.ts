import { call, decimal, neg, num, quotient } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { anyOf, maybe, NOTHING, type Parse, Parser, type Phrase, token } from './parser.js';
import { say } from './pattern.js';

const indexed = (names: string, value: (at: number) => number): [string, number][] =>
  names.split(' ').map((name, at) => [name, value(at)]);

const SMALL = new Map([
  ...indexed('zero one two three four five six seven eight nine ten eleven twelve', (at) => at),
  ...indexed('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', (at) => 13 + at),
  ...indexed('twenty thirty forty fifty sixty seventy eighty ninety', (at) => 20 + 10 * at),
]);
const SCALES = new Map([
  ...indexed('thousand million billion trillion', (at) => 1000 ** (at + 1)),
  ['hundred', 100],
  ['lakh', 1e5],
  ['crore', 1e7],
  ['dozen', 12],
]);
const ORDINALS = new Map([
  ...indexed('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth', (at) => at + 1),
  ...indexed('thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth', (at) => 13 + at),
  ...indexed(
    'twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth',
    (at) => 20 + 10 * at,
  ),
  ['thousandth', 1000],
  ['millionth', 1e6],
]);

const isTens = (value: number): boolean => value >= 20 && value % 10 === 0;

/** "forty-two", "three hundred and five", "two thousand six". Only the longest, so that no number is cut in two. */
const countInWords = new Parser<number>(
  ({ tokens }, at) => {
    let [total, group, end] = [0, 0, at];
    for (let next = at; next < tokens.length; next++) {
      const text = tokens[next]?.text ?? '';
      const [small, scale] = [SMALL.get(text), SCALES.get(text)];
      const afterScale = next > at && SCALES.has(tokens[end - 1]?.text ?? '');
      if (text === 'and' && afterScale && next === end && tokens[end - 1]?.text === 'hundred') continue;
      if (small !== undefined && (next === at || afterScale || (isTens(group % 100) && small < 10))) group += small;
      else if (scale && group > 0 && next === end)
        [total, group] = scale > 100 ? [total + group * scale, 0] : [total, group * scale];
      else break;
      end = next + 1;
    }
    return end > at ? [{ value: total + group, end }] : NOTHING;
  },
  () => new Set(SMALL.keys()),
);

const isTouching = ({ input, from, to }: Phrase): boolean =>
  input.tokens.slice(from + 1, to).every(({ gap }) => gap === '');

const digits = token(({ kind, text }): Expr | undefined =>
  kind === 'number' && /^\d*\.?\d+$/.test(text)
    ? {
        kind: 'number',
        value: Rational.fromDecimal(text),
        ...(text.includes('.') && { text: text.replace(/^\./, '0.') }),
      }
    : undefined,
);
const wholeDigits = token(({ kind, text }) =>
  kind === 'number' && /^\d{1,15}$/.test(text) ? Number(text) : undefined,
);

/** A whole number from 0 up, in digits or words. */
export const count: Parser<number> = anyOf(wholeDigits, countInWords);

const ordinalWord = token(({ text }) => ORDINALS.get(text));

/** "third", "twenty-first", "12th". */
export const ordinal: Parser<number> = anyOf(
  ordinalWord,
  say`${countInWords} ${ordinalWord}`.as((tens, ones) => (isTens(tens) && ones < 10 ? tens + ones : undefined)),
  say`${wholeDigits} st|nd|rd|th`.as((value, phrase) => (isTouching(phrase) ? value : undefined)),
);

const partName = token(({ text }) => {
  if (/^(?:half|halves)$/.test(text)) return 2;
  const parts = /^quarters?$/.test(text) ? 4 : ORDINALS.get(text.replace(/s$/, ''));
  return parts !== undefined && parts > 2 ? parts : undefined;
});
const over = (top: number, bottom: number): Expr => quotient(num(top), num(bottom));

const fractionInWords = anyOf(
  say`${countInWords} ${partName}`.as(over),
  say`a|an ${partName}`.as((parts) => over(1, parts)),
  say`half`.means(over(1, 2)),
);
const fractionInDigits = anyOf(
  say`${wholeDigits} /|⁄ ${wholeDigits}`.as(over),
  say`\\frac|\\dfrac|\\tfrac { ${wholeDigits} } { ${wholeDigits} }`.as(over),
  token(({ text }) => {
    const [top, bottom] = /^[¼-¾⅐-⅞]$/.test(text) ? text.normalize('NFKC').split('⁄') : [];
    return bottom ? over(Number(top), Number(bottom)) : undefined;
  }),
);

const mixed = (whole: number, part: Expr): Expr | undefined =>
  (literalValue(part)?.compare(Rational.ONE) ?? 1) < 0
    ? { kind: 'sum', terms: [num(whole), part], style: 'mixed' }
    : undefined;

const scale = token(({ text }) => SCALES.get(text.replace(/(?<=dozen|lakh|crore)s$/, '')));
const scaled = (size: Expr, by: number): Expr | undefined => {
  const value = literalValue(size);
  return value && decimal(value.mul(Rational.of(by)));
};

/** A number with a word in it: "twelve", "two thirds", "2 and a half", "3.5 million", "a dozen". */
export const numberInWords: Parser<Expr> = anyOf(
  countInWords.map((value) => num(value)),
  fractionInWords,
  say`${count} and ${anyOf(fractionInWords, fractionInDigits)}`.as(mixed),
  say`${anyOf(digits, fractionInDigits)} ${scale}`.as(scaled),
  say`half a ${scale}`.as((by) => num(by / 2)),
  say`a ${scale}`.as((by) => num(by)),
);

const anySize = anyOf(digits, fractionInDigits, say`${wholeDigits} ${fractionInDigits}`.as(mixed), numberInWords);

/** Digits that go on into a fraction or a scale are never read alone. */
export const unsigned = new Parser<Expr>((input, at) => {
  const parses = anySize.at(input, at);
  const goesOn = (parse: Parse<Expr>): boolean =>
    parses.some(({ end }) => end > parse.end) &&
    input.tokens[at]?.kind === 'number' &&
    input.tokens[parse.end]?.text !== 'and';
  return parses.filter((parse) => !goesOn(parse));
});

/** One number, however it is written: `-0.5`, `3/4`, `2 1/3`, "negative seven". It keeps the form that it had. */
export const number: Parser<Expr> = say`${maybe(say`(- | negative | minus)`)} ${unsigned}`.as((minus, size) =>
  minus ? neg(size) : size,
);

/** `15%` as the tree `percent(15)`. */
export const percentage: Parser<Expr> = say`${number} (% | percent | per cent | pct)`.as((size) =>
  call('percent', size),
);
