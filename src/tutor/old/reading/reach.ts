// How far a root, a division or a product reaches when its brackets were left out. Every guess gets a notice.
import { englishIn } from './english.js';
import { ORDINAL, positionFrom } from './lists.js';
import { splitVerb } from './verbs.js';

const POWER = '(?:\\^-?\\d+|\\^\\([^()]*\\)|[²³⁴-⁹])?';
const LETTERS = `(?:[a-z]${POWER}){1,4}`;
const TERM = `(?:\\d[\\d.]*(?:${LETTERS})?|${LETTERS})`;
const BRACKET = `\\([^()]*\\)${POWER}`;
const OPERAND = `-?${TERM}(?: ?[-+] ?${TERM})*|${BRACKET}`;

// Built on first use, as most problems need none of them.
const compile = () => ({
  operation: new RegExp(
    `^(${OPERAND})( (?:(?:all )?(?:divided by|over)|times|multiplied by) | ?[÷/] ?)(${OPERAND})((?: (?:for|when|if|where) .*)?)$`,
    'i',
  ),
  root: new RegExp(
    `(?<![\\\\a-z])(?:the )?(square root|cube root|${ORDINAL} root|sqrt|cbrt|root(?! of)|absolute value|abs)(?: of)? (-?${TERM}(?:[-+]${TERM})*|\\([^()]*\\))(?=$|[ =<>≤≥,])`,
    'gi',
  ),
  divisor: new RegExp(
    `(?<![\\w.^/])(\\d*${LETTERS}|${BRACKET}) ?/ ?(\\d+${LETTERS}|[a-z]${POWER}${LETTERS})(?![\\w(^/²³]|[-+]\\d+(?![\\w/]))`,
    'gi',
  ),
});
let compiled: ReturnType<typeof compile> | undefined;
const patterns = (): ReturnType<typeof compile> => {
  compiled ??= compile();
  return compiled;
};

const hasLetter = (text: string): boolean => /[a-z]/i.test(text);
const isMaths = (...parts: string[]): boolean => parts.every((part) => englishIn(part).length === 0);
const isSum = (text: string): boolean => hasLetter(text) && !text.startsWith('(') && /[^^(][-+]/.test(text);
const isTightSum = (text: string): boolean => isSum(text) && !text.includes(' ');
const startsWithLetter = (text: string): boolean => /^-?[\d.]*[a-z]/i.test(text);

/** Which operands were meant whole. Words and spacing group: `x^2-9 divided by x+3` is one sum over another. */
function wholeOperands(left: string, sign: string, right: string, isDivision: boolean): [boolean, boolean] {
  const areSums = isSum(left) && isSum(right) && startsWithLetter(right);
  if (/all/i.test(sign) || (areSums && (hasLetter(sign) || isDivision))) return [isSum(left), isSum(right)];
  if (hasLetter(sign)) {
    const isDivisor = !/times|multiplied/i.test(sign) && isTightSum(right) && startsWithLetter(right);
    return [isTightSum(left), isDivisor];
  }
  const isSetApart = sign.length === 3 && !`${left}${right}`.includes(' ') && isSum(left) && startsWithLetter(right);
  return [isSetApart, isSetApart && isSum(right)];
}

function withOperandsWhole(text: string, notices: string[]): string {
  const { verb, rest } = splitVerb(text);
  const sides = rest.split(/( ?(?:[<>]=?|[=≤≥]) ?)/).map((side) => {
    const [, left = '', sign = '', right = '', tail = ''] = patterns().operation.exec(side) ?? [];
    if (!(isSum(left) || isSum(right) || /all/i.test(sign)) || !isMaths(left, right)) return side;
    const mark = /times|multiplied/i.test(sign) ? ' × ' : /divided|÷/i.test(sign) ? ' ÷ ' : '/';
    const joined = (whole: readonly boolean[]): string =>
      [left, right].map((operand, at) => (whole[at] ? `(${operand})` : operand)).join(mark);
    const whole = wholeOperands(left, sign, right, verb === 'divide');
    if (whole.includes(true) || /all/i.test(sign)) {
      notices.push(`${left}${sign}${right} is read as ${joined(whole)}.`);
      return joined(whole) + tail;
    }
    if (hasLetter(sign) || (isSum(right) && startsWithLetter(right) && (isSum(left) || isTightSum(right)))) {
      notices.push(
        `In ${left}${sign}${right}, "${sign.trim()}" joins only the terms next to it. For the other meaning write ${joined([isSum(left), isSum(right)])}.`,
      );
    }
    return side;
  });
  return text.replace(rest, () => sides.join(''));
}

/** "The square root of 50x^2" is the root of all of it, and so is `sqrt 2x+1`, where only the sum has no spaces. */
function withRadicandsWhole(text: string, notices: string[]): string {
  return text.replace(patterns().root, (written: string, name: string, inside: string, at: number) => {
    const index = /^(?:square|cube|absolute) |^\w+$/i.test(name) ? undefined : positionFrom(name.split(' ')[0] ?? '');
    if (!isMaths(inside) || (index ?? 3) < 3 || (!index && (!hasLetter(inside) || inside.startsWith('('))))
      return written;
    const plain = /^abs/i.test(name) ? 'abs' : /^c/i.test(name) ? 'cbrt' : 'sqrt';
    const read = index ? `root(${inside}, ${index})` : `${plain}(${inside})`;
    const goesOn = /^ [-+] [\d.]+(?![\w.])/.test(text.slice(at + written.length));
    if (hasLetter(inside) && (inside.length > 1 || goesOn))
      notices.push(`"${written}" is read as ${read}${goesOn ? ', without the terms after it' : ''}.`);
    return read;
  });
}

/** Nobody who writes `12x^5/4x^2` or `(6x^2+9x)/3x` means to multiply by the last letter. */
function withDivisorsWhole(text: string, notices: string[]): string {
  // In `x^1/2y` it is the exponent's bracket that is missing.
  if (/\^-?1\/\d/.test(text) || englishIn(splitVerb(text).rest).some((word) => !/^(?:when|if|for|and)$/i.test(word)))
    return text;
  const isFormula = /^(?:(?! when | if ).)*[=<>≤≥]/i.test(text);
  return text.replace(patterns().divisor, (written: string, top: string, bottom: string) => {
    const sharesLetter = [...bottom].some((char) => hasLetter(char) && top.includes(char));
    // The area of a trapezium is often typed `(a+b)/2h`.
    if (/pi|sin|cos|tan|ln|log/i.test(written) || (!sharesLetter && (isFormula || top.startsWith('(')))) return written;
    notices.push(`${written} is read as one term divided by another, ${top}/(${bottom}).`);
    return `${top}/(${bottom})`;
  });
}

const SURD = '\\d*(?:√|sqrt ?)(?:\\d+|\\(\\d+\\))';
const TO_RATIONALISE = new RegExp(
  `(?<=^rationali[sz]e\\D* \\d+ ?/ ?)(?:\\d${SURD}|(?:\\d+|${SURD}) ?[-+] ?${SURD}|${SURD} ?[-+] ?\\d+)$`,
  'i',
);
const SPACED_FRACTION = /(?<=(?:^| )(?:\d*[a-z]|\d+)\/)\d*[a-z](?:\^2|²)?[-+]\d+(?=$| [-+=])/gi;

/** The denominators of `rationalise 1/2+√3`, and of `3/x-2 - 2/x+1`, where the spaces show the terms. */
function withDenominatorsWhole(text: string, notices: string[]): string {
  const isSpaced = / [-+] /.test(text);
  return text.replace(isSpaced && !TO_RATIONALISE.test(text) ? SPACED_FRACTION : TO_RATIONALISE, (bottom) => {
    notices.push(`All of ${bottom} is read as a denominator.`);
    return `(${bottom})`;
  });
}

/** The text with the brackets that its writer plainly meant. */
export function withReachSettled(written: string, notices: string[]): string {
  let text = written.replace(/(?<=\d)root ?(?=\d)/gi, '√');
  if (text.includes('/')) text = withDenominatorsWhole(text, notices);
  if (/(?:root|rt|value|abs) /i.test(text)) text = withRadicandsWhole(text, notices);
  if (/ (?:divided by|over|times|multiplied by) |(?<!\))[÷/] ?\d*[a-z]|[^)] [÷/] |\)\/\d*[a-z]\S*[-+]/i.test(text))
    text = withOperandsWhole(text, notices);
  return /\/ ?(?:\d+[a-z]|[a-z][\^\d²³-]*[a-z])/i.test(text) ? withDivisorsWhole(text, notices) : text;
}
