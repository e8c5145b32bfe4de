// How far a root, a division or a product reaches when its brackets were left out. Every guess gets a notice.
import type { Input } from '../parser.js';
import { type Source, SPOKEN } from './source.js';

const POWER = '(?:\\^-?\\d+|\\^\\([^()]*\\)|[²³⁴-⁹])?';
const LETTERS = `(?:[a-z]${POWER}){1,4}`;
const TERM = `(?:\\d[\\d.]*(?:${LETTERS})?|${LETTERS})`;
const BRACKET = `\\([^()]*\\)${POWER}`;
const OPERAND = `-?${TERM}(?: ?[-+]${SPOKEN}? ?${TERM})*|${BRACKET}`;
const SURD = '\\d*(?:√|sqrt ?)(?:\\d+|\\(\\d+\\))';

const OPERATION = new RegExp(
  `(?<=^|[=<>≤≥] ?)(${OPERAND})( [÷/×]${SPOKEN}+ | ?[÷/] ?)(${OPERAND})(?=$| ?[=<>≤≥])`,
  'gi',
);
const TERM_OVER_TERM = new RegExp(
  `(?<![\\w.^/])(\\d*${LETTERS}|${BRACKET}) ?/ ?(\\d+${LETTERS}|[a-z]${POWER}${LETTERS})(?![\\w(^/²³]|[-+]\\d+(?![\\w/]))`,
  'gi',
);
const TO_RATIONALISE = new RegExp(
  `^(\\d+ ?/ ?)(\\d${SURD}|(?:\\d+|${SURD}) ?[-+] ?${SURD}|${SURD} ?[-+] ?\\d+)$`,
  'gi',
);
const SPACED_FRACTION = /(?<=^| )((?:\d*[a-z]|\d+)\/)(\d*[a-z](?:\^2|²)?[-+]\d+)(?=$| [-+=])/gi;
const UNWRITTEN_PRODUCT =
  /(\d+(?:\.\d+)?|[a-z]|\([^()]*\)) ?([/÷]) ?(\d+(?:\.\d+)?|[a-z](?![a-z]{2}))((?:[a-z](?![a-z]{2})|\([^()]*\))+)/gi;

/** Where a bracket was probably left out: the pattern, how it is read, and how to write the other meaning. */
const SHORT_REACH: readonly (readonly [RegExp, string, string])[] = [
  [/(?:√|sqrt ?)(\d+) ?([a-z](?![a-z])(?! [\d(√])(?:\^\d+|[²³])?|(?<! )[a-z](?![a-z]{2}))/gi, '(√$1)·$2', '√($1$2)'],
  [/(\w+|\([^()]*\))\^(-?\d)\/(\d)(?![\d.a-z^])/gi, '($1^$2)/$3', '$1^($2/$3)'],
  [/(\d+)\^([a-z])([-+]\d+)(?![\d.a-z^])/gi, '($1^$2)$3', '$1^($2$3)'],
  [/(?<![\w.])(\d+|e)\^(\d+)([a-z])(?![a-z^])/gi, '($1^$2)·$3', '$1^($2$3)'],
  [/(?:√|sqrt ?)(\d+)\/(4|9|16|25|36|49|64|81|100|121|144)(?![\d.])/gi, '(√$1)/$2', '√($1/$2)'],
  [/(\d+)\/(\d+) ?(?:√|sqrt ?)(\d+|\(\d+\))/gi, '($1/$2)·√$3', '$1/($2√$3)'],
  [/(\d+)\/(?:√|sqrt ?)(\d+)([-+]\d+)(?![\d./])/gi, '($1/√$2)$3', '$1/(√$2$3)'],
  [/(?<![\w/^])(\d*[a-z][-+])([2-9]|\d\d+)\/(\d+)(?![\w.(^])/gi, '$1($2/$3)', '($1$2)/$3'],
  [/√([a-z])([-+]\d+)(?![\d.a-z^√])/gi, '(√$1)$2', '√($1$2)'],
];

const hasLetter = (text: string): boolean => /[a-z]/i.test(text);
const isSum = (text: string): boolean => hasLetter(text) && !text.startsWith('(') && /[^^(][-+]/.test(text);
const isTightSum = (text: string): boolean => isSum(text) && !text.includes(' ');
const startsWithLetter = (text: string): boolean => /^-?[\d.]*[a-z]/i.test(text);

/** Which operands were meant whole. Words and spacing group: `x^2-9 divided by x+3` is one sum over another. */
function wholeOperands(left: string, sign: string, right: string, isDivision: boolean): [boolean, boolean] {
  const isWord = sign.includes(SPOKEN);
  const areSums = isSum(left) && isSum(right) && startsWithLetter(right);
  if (sign.includes(SPOKEN.repeat(2)) || (areSums && (isWord || isDivision))) return [isSum(left), isSum(right)];
  if (isWord) return [isTightSum(left), !sign.includes('×') && isTightSum(right) && startsWithLetter(right)];
  const isSetApart = sign.length === 3 && !`${left}${right}`.includes(' ') && isSum(left) && startsWithLetter(right);
  return [isSetApart, isSetApart && isSum(right)];
}

function settleOperands(source: Source, input: Input): void {
  source.each(OPERATION, ([written, left = '', sign = '', right = ''], span) => {
    const isAllOver = sign.includes(SPOKEN.repeat(2));
    if (!isSum(left) && !isSum(right) && !isAllOver) return undefined;
    const joined = (whole: readonly boolean[]): string =>
      [left, right].map((operand, at) => (whole[at] ? `(${operand})` : operand)).join(sign.replaceAll(SPOKEN, ''));
    const whole = wholeOperands(left, sign, right, input.has('divide'));
    if (whole.includes(true) || isAllOver) {
      source.guess(span, joined(whole));
      return joined(whole);
    }
    if (sign.includes(SPOKEN) || (isSum(right) && startsWithLetter(right) && (isSum(left) || isTightSum(right))))
      source.guess(span, written, joined([isSum(left), isSum(right)]));
    return undefined;
  });
}

function settleDenominators(source: Source, input: Input): void {
  const whole = ([, top, bottom]: RegExpExecArray, span: Parameters<Source['guess']>[0]): string => {
    source.guess(span, `${top}(${bottom})`);
    return `${top}(${bottom})`;
  };
  if (input.has('rationalise', 'rationalize')) source.each(TO_RATIONALISE, whole);
  // The spaces show the terms of `3/x-2 - 2/x+1`.
  if (/ [-+] /.test(source.text)) source.each(SPACED_FRACTION, whole);
}

/** Nobody who writes `12x^5/4x^2` or `(6x^2+9x)/3x` means to multiply by the last letter. */
function settleDivisors(source: Source): void {
  // In `x^1/2y` it is the exponent's bracket that is missing.
  if (/\^-?1\/\d/.test(source.text)) return;
  const isFormula = /[=<>≤≥]/.test(source.text);
  source.each(TERM_OVER_TERM, ([written, top = '', bottom = ''], span) => {
    const sharesLetter = [...bottom].some((char) => hasLetter(char) && top.includes(char));
    // The area of a trapezium is often typed `(a+b)/2h`.
    if (/pi|sin|cos|tan|ln|log/i.test(written) || (!sharesLetter && (isFormula || top.startsWith('('))))
      return undefined;
    source.guess(span, `${top}/(${bottom})`);
    return `${top}/(${bottom})`;
  });
}

/** Puts in the brackets that the writer plainly meant, and notes each place that could be read in another way. */
export function settleReach(source: Source, input: Input): void {
  if (/[/÷]|×\u2063/.test(source.text) && /[a-z√(]/i.test(source.text)) {
    settleDenominators(source, input);
    settleOperands(source, input);
    settleDivisors(source);
    source.each(UNWRITTEN_PRODUCT, ([, top, sign, bottom = '', rest = ''], span) => {
      if (/^(?:pi|ln|hr|[fgh]\(.*)$/.test(bottom + rest)) return;
      if (sign === '÷' && !rest.includes('(')) source.conventions.push({ id: 'whole-divisor', span });
      else source.guess(span, `(${top}${sign}${bottom})·${rest}`, `${top}${sign}(${bottom}${rest})`);
    });
  }
  for (const [pattern, read, other] of /[√^/]|sqrt/i.test(source.text) ? SHORT_REACH : []) {
    source.each(pattern, (match, span) => {
      const filled = (template: string): string => template.replace(/\$(\d)/g, (_, at) => match[at] ?? '');
      source.guess(span, filled(read), filled(other));
      return undefined;
    });
  }
}
