import { call, difference, neg, num, power, product, quotient, sum } from '../../../expr/build.js';
import { GREEK } from '../../../expr/functions.js';
import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue, symbolsOf } from '../../../expr/walk.js';
import { StepwiseError } from '../../../support/errors.js';
import { isStatement } from '../wording.js';
import { englishIn } from './english.js';
import { hasLetterE } from './letter-e.js';
import { withDigits } from './number-words.js';

const SPOKEN: readonly (readonly [RegExp, string])[] = [
  [/\b(?:is )?(?:less|smaller) than or equal to\b|\bis at most\b/gi, '<='],
  [/\b(?:is )?(?:greater|more|bigger) than or equal to\b|\bis at least\b/gi, '>='],
  [/\bis (?:less|smaller) than\b/gi, '<'],
  [/\bis (?:greater|more|bigger|larger) than\b/gi, '>'],
  [/\b(?:is )?equal to\b|\bequals?\b/gi, '='],
  [/\bplus\b/gi, '+'],
  [/\b(?:minus|take away)\b/gi, '-'],
  [/\bnegative /gi, '-'],
  [/\b(?:times(?: by)?|multiplied by)\b/gi, '×'],
  [/\bdivided? by\b/gi, '÷'],
  [/(?<!\\)\bover\b/gi, '/'],
  [/ ?\bsquared\b/gi, '^2'],
  [/ ?\bcubed\b/gi, '^3'],
  [/ ?\b(?:raised )?to the (?:power (?:of )?(-?\w+)|(\d+)(?:st|nd|rd|th)(?: power)?)/gi, '^($1$2)'],
  [/\b(?:the )?cube root of (-?[\d.]+|[a-z]\b|\([^()]*\))/gi, 'cbrt($1)'],
  [/\b(?:the )?(?:square root|sqrt|root)(?: of)? (-?[\d.]+(?:\/\d+)?|[a-z]\b|\([^()]*\))/gi, 'sqrt($1)'],
];

const times = (...factors: Expr[]): Expr => ({ kind: 'product', factors, style: 'times' });
export const dividedBy = (top: Expr, bottom: Expr): Expr => ({ kind: 'quotient', top, bottom, style: 'obelus' });

function gapBetween(a: Expr, b: Expr): Expr {
  const [first, second] = [literalValue(a), literalValue(b)];
  return first && second && first.compare(second) < 0 ? difference(b, a) : difference(a, b);
}

const PHRASES: readonly (readonly [RegExp, (a: Expr, b: Expr) => Expr | undefined])[] = [
  [/^(?:the )?(?:sum|total) of (.+?)(?:,? and |, )(.+)$/i, sum],
  [/^(?:the )?difference of (.+?) and (.+)$/i, difference],
  [/^(?:the )?difference between (.+?) and (.+)$/i, gapBetween],
  [/^(?:the )?product of (.+?) and (.+)$/i, times],
  [/^(?:the )?quotient of (.+?) and (.+)$/i, dividedBy],
  [
    /^(.+?) (?:subtracted from|less than|fewer than) (.+)$/i,
    (a, b) => (literalValue(a) ? difference(b, a) : undefined),
  ],
  [/^(.+?) (?:added to|more than) (.+)$/i, (a, b) => (literalValue(a) ? sum(b, a) : undefined)],
  [/^(.+?) increased by ([^%]+)$/i, sum],
  [/^(.+?) decreased by ([^%]+)$/i, difference],
  [/^(.+?) of ([^-+]+|-[\d.]+)$/i, (a, b) => (literalValue(a)?.isInteger === false ? times(a, b) : undefined)],
  [/^(?:the )?absolute value of (.+)$/i, (a) => call('abs', a)],
  [/^(?:the )?opposite of (.+)$/i, neg],
  [/^(?:the )?reciprocal of (.+)$/i, (a) => quotient(num(1), a)],
  [/^(?:the )?square of (\S+)$/i, (a) => power(a, num(2))],
  [/^(?:the )?cube of (\S+)$/i, (a) => power(a, num(3))],
  [/^(?:twice|double) (\S+|the .+)$/i, (a) => product(num(2), a)],
];

/** `3 x 4` is a product of numbers, provided that no `x` in the text looks like an unknown. */
function withTimesSigns(text: string): string {
  const asTimes =
    /(?<=[\d)%½¼¾⅓⅔²³] ?)x(?= ?\.?[\d½¼¾⅓⅔])|(?<=[\d)%½¼¾⅓⅔²³] )x(?= (?:\(|-[\d.]|\\[dt]?frac))|(?<=\))x(?=\(-?[\d./]+\))/gi;
  const changed = text.replace(asTimes, '×');
  const lostExponent = /\dx\d/i.test(text) && /[=<>]/.test(text);
  return lostExponent || /(?<![a-z])x(?![a-z])/i.test(changed) ? text : changed;
}

/** The text with spoken operators and numbers as signs and digits. */
export function inSymbols(text: string): string {
  const spoken = /[a-z]{3}/i.test(text)
    ? SPOKEN.reduce((rest, [words, sign]) => rest.replace(words, sign), withDigits(text.replace(/\\times\b/g, '×')))
    : text;
  return withTimesSigns(spoken).trim();
}

/** A whole word is no unknown, and in `2x2 + 3x` the 2 is a power that was lost in copying. */
function hasOddName(expr: Expr): boolean {
  const names = symbolsOf(expr);
  if (names.some((name) => /^[a-z]{2,}\d*$/i.test(name) && !GREEK.has(name))) return true;
  const numbered = names.filter((name) => /^[a-z]\d+$/i.test(name));
  return numbered.length > 0 && !numbered.some((name) => /^.[01]$/.test(name));
}

/** `(x + 3)2` was a square before it was copied. */
const LOST_EXPONENT = /(?<![a-z])\([^()]*[a-z][^()]*\)[2-9](?![\w.(/^√])/i;

const SEVERAL_PARTS = /(?:^| )\((?:[bB]|ii)\) [^-+*/=×÷^ ]| \(1\) .+ \(2\) .+ \(3\) /;

const LETTER_E = new Set(['e']);

export function parseQuietly(text: string): Expr | undefined {
  try {
    return parse(text, hasLetterE(text) ? { known: LETTER_E } : {});
  } catch (error) {
    if (error instanceof StepwiseError && error.code !== 'limit-exceeded') return undefined;
    throw error;
  }
}

function readSymbols(text: string, depth: number): Expr | undefined {
  if (englishIn(text).length === 0) {
    if (LOST_EXPONENT.test(text) || SEVERAL_PARTS.test(text)) return undefined;
    const expr = parseQuietly(text);
    return expr && !hasOddName(expr) && !contains(expr, (node) => node.kind === 'text') ? expr : undefined;
  }
  for (const [pattern, build] of depth < 3 ? PHRASES : []) {
    const parts = pattern.exec(text)?.slice(1);
    const [a, b] =
      parts?.map((part, at) => {
        const continues = at === 1 && build === sum && /, | and /.test(part);
        return readSymbols(continues ? `sum of ${part}` : part, depth + (continues ? 0.1 : 1));
      }) ?? [];
    if (!a || isStatement(a) || (parts?.length === 2 && (!b || isStatement(b)))) continue;
    const built = b ? build(a, b) : (build as (a: Expr) => Expr)(a);
    if (built) return built;
  }
  return undefined;
}

/** One value or relation, in signs or in words. Undefined if any of the text is not maths. */
export const readMaths = (text: string): Expr | undefined => readSymbols(inSymbols(text), 0);

const AMBIGUOUS =
  /(\d+(?:\.\d+)?|[a-z]|\([^()]*\)) ?([/÷]) ?(\d+(?:\.\d+)?|[a-z](?![a-z]{2}))((?:[a-z](?![a-z]{2})|\([^()]*\))+)/gi;

/** A notice for each division followed by an unwritten product. */
const unwrittenProducts = (text: string): string[] =>
  [...text.matchAll(AMBIGUOUS)]
    .filter(([, , , bottom = '', rest = '']) => !/^(?:pi|ln|hr|[fgh]\(.*)$/.test(bottom + rest))
    .slice(0, 3)
    .map(([whole, top, sign, bottom, rest = '']) =>
      sign === '÷' && !rest.includes('(')
        ? `The whole term after ÷ is read as the divisor, its letters included.`
        : `${whole} is read from left to right, as (${top}${sign}${bottom})·${rest}. For the other meaning write ${top}${sign}(${bottom}${rest}).`,
    );

/** Where a bracket was probably left out: the pattern, how it is read, and how to write the other meaning. */
const SHORT_REACH: readonly (readonly [RegExp, string, string])[] = [
  [/(?:√|sqrt ?)(\d+) ?([a-z](?![a-z])(?! [\d(√])(?:\^\d+|[²³])?|(?<! )[a-z](?![a-z]{2}))/i, '(√$1)·$2', '√($1$2)'],
  [/(\w+|\([^()]*\))\^(-?\d)\/(\d)(?![\d.a-z^])/i, '($1^$2)/$3', '$1^($2/$3)'],
  [/(\d+)\^([a-z])([-+]\d+)(?![\d.a-z^])/i, '($1^$2)$3', '$1^($2$3)'],
  [/(?<![\w.])(\d+)\^(\d+)([a-z])(?![a-z^])/i, '($1^$2)·$3', '$1^($2$3)'],
  [/(?:√|sqrt ?)(\d+)\/(4|9|16|25|36|49|64|81|100|121|144)(?![\d.])/i, '(√$1)/$2', '√($1/$2)'],
  [/(\d+)\/(\d+) ?(?:√|sqrt ?)(\d+|\(\d+\))/i, '($1/$2)·√$3', '$1/($2√$3)'],
  [/(\d+)\/(?:√|sqrt ?)(\d+)([-+]\d+)(?![\d./])/i, '($1/√$2)$3', '$1/(√$2$3)'],
  [/(?<![\w/^])(\d*[a-z][-+])([2-9]|\d\d+)\/(\d+)(?![\w.(^])/i, '$1($2/$3)', '($1$2)/$3'],
  [/√([a-z])([-+]\d+)(?![\d.a-z^√])/i, '(√$1)$2', '√($1$2)'],
];

/** A notice for each piece of notation that people read in two ways. */
export const ambiguities = (text: string): string[] => [
  ...(/^(?:[a-z]{3,} )+- /i.test(text) ? ['The dash in front of the maths is read as a minus sign.'] : []),
  ...unwrittenProducts(text),
  ...SHORT_REACH.flatMap(([pattern, read, other]) => {
    const [whole] = pattern.exec(text) ?? [];
    return whole
      ? `${whole} is read as ${whole.replace(pattern, read)}. For the other meaning write ${whole.replace(pattern, other)}.`
      : [];
  }),
];
