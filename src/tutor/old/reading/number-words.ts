const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** A pattern for the words from "zero" to "ninety-nine". */
export const NUMBER_WORD = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\\b`;

/** The value of digits, or of words that match `NUMBER_WORD`. */
export const countFrom = (text: string): number =>
  /^\d/.test(text)
    ? Number(text)
    : text
        .toLowerCase()
        .split(/[- ]/)
        .reduce((total, word) => total + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word)), 0);

const PARTS = [
  'half|halves',
  'thirds?',
  'quarters?|fourths?',
  'fifths?',
  'sixths?',
  'sevenths?',
  'eighths?',
  'ninths?',
  'tenths?',
];
const FRACTION_WORDS = new RegExp(`\\b(?:(${NUMBER_WORD}|an?)[- ](${PARTS.join('|')})|half)\\b`, 'gi');
const WHOLE_WORDS = new RegExp(`\\b${NUMBER_WORD}`, 'gi');

const MIXED_WORDS = new RegExp(
  `\\b(?=[\\w-]+(?: \\w+)? and )(?<![\\d./]|\\b(?:(?:sum|product|difference|quotient|ratio) of|between|add|multiply|compare) (?!.* and .* and ))(\\d+|${NUMBER_WORD}) and ((?:an?|${NUMBER_WORD})[- ](?:${PARTS.join('|')}))\\b(?! of | side| angle| number)`,
  'gi',
);

/** "2 and a half" becomes "2 1/2". In "the sum of 2 and a half" they stay two numbers. */
export const withMixedNumbers = (text: string): string =>
  text.replace(MIXED_WORDS, (_, whole, fraction) => withDigits(`${countFrom(whole)} ${fraction}`));

/** "two thirds of twelve" becomes "2/3 of 12". */
export const withDigits = (text: string): string =>
  withMixedNumbers(text)
    .replace(FRACTION_WORDS, (_, count = 'a', part = 'half') => {
      const bottom = 2 + PARTS.findIndex((pattern) => new RegExp(`^(?:${pattern})$`, 'i').test(part));
      return `${/^an?$/i.test(count) ? 1 : countFrom(count)}/${bottom}`;
    })
    .replace(WHOLE_WORDS, (words) => String(countFrom(words)));
