// What a reader types into a blank.
import { near } from './machine.js';
import { abs, PI } from './vectors.js';

type Letters = Readonly<Record<string, number>>;

/** Words after a number, or the letter of a unit. Words that would change the value are not a unit. */
const UNIT = /([\d)π]) *(?!squared|cubed|hund|thou|\w+llion|\w+ths\b)([a-z]{2}|[ghlmps]\b)[a-z /.]*(\^?[23])?$/i;

/** The value of some arithmetic, or NaN if it is not well formed. */
function evaluate(text: string, letters: Letters): number {
  const tokens: string[] = text.match(/[\d.]+|\S/g) ?? [];
  const take = (signs: string): unknown => signs.includes(tokens[0] as string) && tokens.shift();
  const atom = (): number => {
    if (take('√')) return atom() ** 0.5;
    if (!take('(')) return letters[tokens[0] as string] ?? +(tokens[0] as string);
    const value = sum();
    return tokens[0] === ')' ? value : NaN;
  };
  const power = (): number => {
    if (take('-')) return -power();
    take('+');
    let value = atom();
    tokens.shift();
    if (take('%')) value *= letters['%'] as number;
    return take('^') ? value ** power() : value;
  };
  const sum = (): number => {
    let value = power();
    // With no sign between them, two things are multiplied, unless the second is a number.
    while (/[^-+)\d.]/.test(tokens[0] ?? '')) value = take('/÷⁄') ? value / power() : value * times();
    return /[-+]/.test(tokens[0] ?? '') ? value + sum() : value;
  };
  const times = (): number => {
    take('*×·');
    return power();
  };
  const value = sum();
  return tokens[0] ? NaN : value;
}

/**
 * Whether a typed number or expression has the right value; undefined if it has none. A name before it and a unit
 * after it are let be. A number with no short decimal form may be rounded to two places or more.
 * `letters` has the values of the parameters, and of % where the question is "what percent?".
 */
export function isRightValue(typed: string, right: number, letters?: Letters): boolean | undefined {
  const known = { π: PI, '%': 0.01, ...letters };
  const text = typed
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, '^$&')
    .replace(/.*[=≈]|[$£€]|[°º][CF]?/g, '')
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/ x(?= *\d)/g, '*')
    .replace(/ *per ?cent/i, '%')
    .replace(/sqrt/gi, '√')
    .replace(/pi\b/gi, 'π')
    .replace(/(\d+) +(\d+ *[/⁄] *\d+)/g, '($1+$2)')
    .trim();
  // A comma may group thousands or mark the decimals, and m may be metres or a parameter, so each reading is tried.
  const verdicts = [text, text.replace(UNIT, '$1')]
    .flatMap((bare) => [bare.replace(/[, ](?=\d{3}\b)/g, ''), bare.replace(/,/g, '.')])
    .flatMap((reading) => {
      const value = evaluate(reading, known);
      const [plain, decimals = '', percent] = /^-?\d*\.?(\d*) *(%)?$/.exec(reading) ?? [];
      const place = 0.1 ** decimals.length * (percent ? known['%'] : 1);
      const mayRound = plain && value && place < 0.02 && !near(right, +right.toPrecision(8));
      return Number.isNaN(value) ? [] : abs(value - right) <= (mayRound ? place / 2 : 1e-12 * abs(right));
    });
  return verdicts.sort().pop();
}

/** Whether the reader has only copied out the calculation that the question sets. */
export const isCopied = (typed: string, question: string): boolean =>
  /\d[ )]*[-−+*×÷^]/.test(typed) && question.replace(/\D/g, '').includes(typed.replace(/\D/g, ''));
