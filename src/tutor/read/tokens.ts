import type { Span } from '../problem.js';
import { withoutMarkup } from './markup.js';
import { isMathsLetters } from './maths/letters.js';
import { canonicalDigits, RECURRING, recurringDigits } from './separators.js';
import { spelledOut } from './spelling.js';

export interface Token {
  /** `letters` could be maths, as `x`, `ab` and `sqrt` could. They match a pattern's words too. */
  readonly kind: 'word' | 'letters' | 'number' | 'sign' | 'mark';
  /**
   * What patterns match: in lower case and spelled rightly, with one form of each dash and quote. Numbers have no
   * separators, and a recurring decimal is `0.1(6)`.
   */
  readonly text: string;
  /** As it was typed, but for the separators of a number. */
  readonly written: string;
  readonly span: Span;
  /** What parts it from the token before. */
  readonly gap: '' | ' ' | '\n';
  /** A number that could have been read in another way. */
  readonly doubt?: 'separators' | 'recurring';
}

const GROUPED = String.raw`(?<![\d.,^/])[1-9]\d{0,2}(?:(?:[ \u00a0\u2009\u202f]|\\,|\{,\})\d{3})+(?![\d/])(?:\.\d+)?`;
const NUMBER = String.raw`\d+·\d+|\d+(?:(?:,|\{,\})\d+)*(?:\.\d+)?(?:,\d+(?:\.\d+)?)*|(?<![\p{L}.)])\.\d+`;
const TOKEN = new RegExp(
  [
    String.raw`([\s\ufeff]+)|([\u200b-\u200d\u2060])|(${RECURRING})|(${GROUPED}|${NUMBER})`,
    String.raw`((?<=\p{L})['’](?:s|t|ll|re|ve|m|d)?(?!\p{L}))|((?<![\w/])w\/(?= [a-z]{2})|(?<=[a-z]{4} )w\/(?= )|\p{L}+)`,
    String.raw`\\[a-zA-Z]+|\\[{}]|\.{3,}|_{2,}|[<>](?: |\/)?=|!=|=[<>]|-+>|[^]`,
  ].join('|'),
  'gu',
);
const MARK = /^[.,;:?!"'“”‘’]$/;

const plainSign = (sign: string): string =>
  sign
    .replace(/[−–—‐‑]/, '-')
    .replace(/[‘’]/, "'")
    .replace(/^([<>])[ /]=$/, '$1=');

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
export function tokenise(original: string): Token[] {
  const text = withoutMarkup(original);
  const tokens: Token[] = [];
  let gap: Token['gap'] = '';
  const add = (kind: Token['kind'], written: string, span: Span, more?: Partial<Token>): void => {
    tokens.push({ kind, written, text: written.toLowerCase(), span, gap, ...more });
    gap = '';
  };
  for (const match of text.matchAll(TOKEN)) {
    const { 0: whole, 1: space, 2: unseen, 3: recurring, 5: digits, 6: ending, 7: letters, index } = match;
    const span: Span = [index, index + whole.length];
    if (unseen) continue;
    if (space) gap = gap === '\n' || /[\r\n]/.test(space) ? '\n' : ' ';
    else if (recurring) {
      const [start, block] = recurringDigits(recurring);
      add('number', `${start}\\overline{${block}}`, span, { text: `${start}(${block})`, doubt: 'recurring' });
    } else if (digits) {
      for (const { kind, digits: own, start, length, doubt } of canonicalDigits(digits, index, text))
        add(kind, own, [start, start + length], doubt && { doubt });
    } else if (ending) {
      const isVerb = /^'s$/.test(plainSign(ending)) && tokens.at(-1)?.text === 'what';
      add('word', plainSign(ending), span, isVerb ? { text: 'is' } : {});
    } else if (letters === 'w/') add('word', letters, span, { text: 'with' });
    else if (letters) {
      const words = spelledOut(letters.toLowerCase());
      const isMaths = words[0] === letters.toLowerCase() && isMathsLetters(letters, index, text);
      for (const word of words) add(isMaths ? 'letters' : 'word', letters, span, { text: word });
    } else add(MARK.test(whole) ? 'mark' : 'sign', plainSign(whole), span);
  }
  return text.includes('-') || /[‐‑–]/.test(text) ? withoutHyphens(tokens) : tokens;
}
