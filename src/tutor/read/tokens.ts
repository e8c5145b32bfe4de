import type { Span } from '../problem.js';
import { isMathsLetters } from './maths/letters.js';
import { canonicalDigits } from './separators.js';

export interface Token {
  /** `letters` could be maths, as `x`, `ab` and `sqrt` could. They match a pattern's words too. */
  readonly kind: 'word' | 'letters' | 'number' | 'sign' | 'mark';
  /** What patterns match: in lower case, with one spelling of each dash and quote, and numbers without separators. */
  readonly text: string;
  /** As it was typed, but for the separators of a number. */
  readonly written: string;
  readonly span: Span;
  /** What parts it from the token before. */
  readonly gap: '' | ' ' | '\n';
}

/** What only wraps or spaces LaTeX and Markdown. */
const SILENT = String.raw`\s+|[\u200b-\u200d\u2060\ufeff]|\\\\(?:\[\d+\w+\])?|\$\$|\\[()[\],;:! ]|\x60+|\\(?:begin|end)\{[a-z]+\*?\}(?:\{[lcr@{} ]+\})?|\\(?:q?quad|displaystyle|textstyle|item|noindent)\b`;
const NUMBER = String.raw`\d+(?:,\d+)*(?:\.\d+)?(?:,\d+(?:\.\d+)?)*|(?<![\p{L}.)])\.\d+`;
const TOKEN = new RegExp(
  String.raw`(${SILENT})|(${NUMBER})|((?<=\p{L})['’](?:s|t|ll|re|ve|m|d)?(?!\p{L}))|(\p{L}+)|(\\[a-zA-Z]+|\\[{}%$]|\.{3}|[<>!=]=|[^])`,
  'gu',
);
const MARK = /^[.,;:?!"'“”‘’]$/;
/** `$` opens maths only if it is closed, and the closing one does not begin a price as in "$5 and $7". */
const INLINE_MATHS = /(?<!\\)\$(?!\d[\d,.]*(?: [a-z]{2}|[,.;?] ))[^$]+(?<!\\)\$(?!\.?\d)/g;

const plainSign = (sign: string): string =>
  sign
    .replace(/[−–—‐‑]/, '-')
    .replace(/[‘’]/, "'")
    .replace(/^\\([%$])$/, '$1');

const isEnglish = (token: Token | undefined): boolean => token?.kind === 'word';

/** Drops the hyphens of "slope-intercept", "x-axis" and "12-mile", which are no minus signs. */
function withoutHyphens(tokens: readonly Token[]): Token[] {
  const isHyphen = (at: number): boolean => {
    const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    if (token?.text !== '-' || !before || !isEnglish(after) || before.kind === 'sign' || before.kind === 'mark')
      return false;
    return (token.gap === '' && after?.gap === '') || (before.kind === 'number' && token.gap === after?.gap);
  };
  return tokens.flatMap((token, at) =>
    isHyphen(at) ? [] : isHyphen(at - 1) ? { ...token, gap: ' ' as const } : token,
  );
}

/** Cuts a request into words, numbers and signs, each of which keeps its place in the text. */
export function tokenise(text: string): Token[] {
  const wrappers = new Set(
    [...text.matchAll(INLINE_MATHS)].flatMap(({ 0: whole, index }) => [index, index + whole.length - 1]),
  );
  const tokens: Token[] = [];
  let gap: Token['gap'] = '';
  const add = (kind: Token['kind'], written: string, start: number, length = written.length): void => {
    tokens.push({ kind, written, text: written.toLowerCase(), span: [start, start + length], gap });
    gap = '';
  };
  for (const { 0: whole, 1: silent, 2: digits, 3: ending, 4: letters, index } of text.matchAll(TOKEN)) {
    if (wrappers.has(index)) continue;
    if (silent) gap = gap === '\n' || /\n|\\\\/.test(silent) ? '\n' : ' ';
    else if (digits) {
      for (const piece of canonicalDigits(digits, index, text))
        add(piece.digits === ',' ? 'mark' : 'number', piece.digits, piece.start, piece.length);
    } else if (ending) add('word', plainSign(ending), index);
    else if (letters) add(isMathsLetters(letters, index, text) ? 'letters' : 'word', letters, index);
    else add(MARK.test(whole) ? 'mark' : 'sign', plainSign(whole), index, whole.length);
  }
  return withoutHyphens(tokens);
}
