import { GREEK } from '../../../expr/functions.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import { type Input, type Parse, Parser } from '../parser.js';
import type { Token } from '../tokens.js';
import { settleReach } from './reach.js';
import { isMathsToken, isOperator, isRelationSign, nesting } from './signs.js';
import { parsed, Source } from './source.js';
import { spoken } from './spoken.js';

const TIMES_X =
  /(?<=[\d)}%½¼¾⅓⅔²³] ?)x(?= ?\.?[\d½¼¾⅓⅔])|(?<=[\d)}%½¼¾⅓⅔²³] )x(?= (?:[({√]|-[\d.]|\\[dt]?frac|sqrt))|(?<=\))x(?=\(-?[\d./]+\))/gi;
const TERM = '\\(?-?(?:[\\d.]+[a-z]{0,3}|[a-z])(?:\\^-?\\d+|[²³]|(?<=[²³\\d])[a-z])*\\)?';
const TERMS_TIMES = new RegExp(`^${TERM}(?: x ${TERM})+$`, 'i');
/** `(x + 3)2` was a square before it was copied. */
const LOST_EXPONENT = /(?<![a-z])\([^()]*[a-z][^()]*\)[2-9](?![\w.(/^√])/i;
/** A gap in the middle of `a = b = c` may be a lost line break. */
const TWO_ROWS = /=[^=<>]*[\w)] (?:[\w(]|-\S)[^=<>]*=/;
const SEVERAL_PARTS = /(?:^| )\((?:[bB]|ii)\) [^-+*/=×÷^ ]|=.*\d \([1-3]\)(?: |$)| \(1\) .+ \(2\) .+ \(3\) /;

/** `3 x 4` and `3a x 4b` are products, provided that no `x` looks like an unknown. */
function settleTimesSigns(source: Source): void {
  const { text } = source;
  if (!/x ?[^-+=]|x -/i.test(text)) return;
  if (TERMS_TIMES.test(text)) source.text = text.replace(/(\S+) x /gi, '$1 × ');
  const changed = text.replace(TIMES_X, '×');
  const hasLostExponent = /\dx\d/i.test(text) && /[=<>]/.test(text);
  if (!hasLostExponent && !/(?<![a-z])x(?![a-z])/i.test(changed)) source.text = changed;
}

/** Parts `2e+3` where it is algebra and not a calculator's 2000. */
function settleLetterE(source: Source, input: Input): void {
  const { text } = source;
  const isAlgebra =
    input.has('factor', 'factorise', 'factorize', 'expand') ||
    /(?<![a-z])e(?![a-z]|[-+]?\d)|e[-+]\d+e/.test(text) ||
    (/[=<>≤≥]|\d\(/.test(text) && !/(?<![a-z])[a-df-z](?![a-z])/i.test(text));
  if (isAlgebra) source.each(/(?<![\d.])(\d+)e([-+])(?=\d)/g, ([, digits, sign]) => `${digits}e ${sign} `);
}

/** A whole word is no unknown, and in `2x2 + 3x` the 2 is a power that was lost in copying. */
function hasOddName(expr: Expr, input: Input): boolean {
  const names = symbolsOf(expr);
  if (names.some((name) => /^[a-z]{2,}\d*$/i.test(name) && !GREEK.has(name))) return true;
  const isFirst = ({ kind, text }: Token, at: number): boolean =>
    kind === 'letters' &&
    text.length === 1 &&
    input.tokens[at + 1]?.gap === '' &&
    /^[01]$/.test(input.tokens[at + 1]?.text ?? '');
  return names.some((name) => /^[a-z]\d+$/i.test(name)) && !input.tokens.some(isFirst);
}

function meaningOf(source: Source, input: Input): Expr | undefined {
  source.each(/^ +|(?<= ) +| +$|(?<=^-|[ (]-) (?<!\S - )(?<!^- )/g, () => '');
  if (source.text.includes('\\over '))
    source.each(
      /\{([^{}]*)\\over ([^{}]*)\}|^([^{}]*)\\over ([^{}]*)$/g,
      ([, a, b, c, d]) => `\\frac{${a ?? c}}{${b ?? d}}`,
    );
  // A raised number that has nothing to be the power of is the index of a root.
  if (source.text.includes('√')) source.each(/(?<![\w)|¹²³⁰-⁹])[³⁴]√/g, ([sign]) => (sign.startsWith('³') ? '∛' : '∜'));
  // A lone arrow is a slip for `>=`.
  if (/^[^=<>]*=>[^=<>]*$/.test(source.text)) source.text = source.text.replace('=>', '>=');
  if (/\de[-+]\d/.test(source.text)) settleLetterE(source, input);
  settleTimesSigns(source);
  if (LOST_EXPONENT.test(source.text) || SEVERAL_PARTS.test(source.text) || TWO_ROWS.test(source.text))
    return undefined;
  settleReach(source, input);
  const expr = parsed(source.text);
  return expr && !hasOddName(expr, input) && !contains(expr, (node) => node.kind === 'text') ? expr : undefined;
}

const isBlank = (token: Token | undefined): boolean => /^(?:\?|_+|□)$/.test(token?.text ?? '');

/** The signs that one token adds to a run. Undefined if it is no part of it. */
function signsAt(input: Input, at: number, source: Source, depth: number): string | undefined {
  const [before, token, after] = [input.tokens[at - 1], input.tokens[at] as Token, input.tokens[at + 1]];
  const isInside = source.text !== '';
  const takesPart = (other: Token | undefined): boolean =>
    (isOperator(other) && !isRelationSign(other)) || other?.text === ':';
  if (isBlank(token) && !(token.text === '_' && token.gap === '' && before?.kind === 'letters')) {
    const isGap = (isInside && takesPart(before)) || (takesPart(after) && (!isInside || isOperator(before)));
    const isOnly = input.has('=') && input.tokens.every(({ kind, text }) => kind !== 'letters' || text === 'x');
    if (!isGap || !isOnly || source.conventions.some(({ id }) => id === 'blank')) return undefined;
    source.conventions.push({ id: 'blank', span: token.span });
    return 'n';
  }
  // "a" and "I" are words before most other words.
  const isWord =
    /^[aAI]$/.test(token.written) && after?.kind === 'word' && after.gap === ' ' && !FOLLOWS_LETTER.test(after.text);
  if (isWord && (!isInside || (token.gap !== '' && !isOperator(before)))) return undefined;
  // In "evaluate when y = 7 (x - y)^2" the bracket starts the expression.
  if (token.text === '(' && token.gap === ' ' && /^[a-z] ?= ?-?[\d./]+$/i.test(source.text) && input.has('evaluate'))
    return undefined;
  if (token.kind !== 'mark') return isMathsToken(token) ? token.written : undefined;
  if (token.text === '!') return isInside && token.gap === '' ? '!' : undefined;
  const isRatio =
    token.text === ':' &&
    isInside &&
    (isMathsToken(after) || isBlank(after)) &&
    (token.gap === after?.gap || (before?.kind === 'number' && after?.kind === 'number' && !/[=<>]/.test(source.text)));
  return isRatio || (depth > 0 && /^[,:]$/.test(token.text)) ? token.text : undefined;
}

/** A line break ends a statement, unless a sign on either side of it still needs the other line. */
function endsLine({ tokens }: Input, at: number, source: Source): boolean {
  const token = tokens[at] as Token;
  if (token.gap !== '\n' || source.text === '' || isOperator(tokens[at - 1])) return false;
  const lineEnd = tokens.findIndex((other, place) => place > at && other.gap === '\n');
  const isRow = /[=<>≤≥]/.test(source.text) && tokens.slice(at, lineEnd < 0 ? undefined : lineEnd).some(isRelationSign);
  return isRow || !/^[+*/=]$/.test(token.text);
}

/** No run starts in the middle of another, which also keeps reading linear. */
function mayStart({ tokens }: Input, at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token) return false;

  // In "find m -12m + 7 = 115" the first m is the letter to find.
  const isNamed =
    /^(?:find|for)$/.test(before?.text ?? '') &&
    token.kind === 'letters' &&
    token.text.length === 1 &&
    after?.gap === ' ';
  if (
    isNamed &&
    tokens.some(isRelationSign) &&
    (after.text === '(' || (after.text === '-' && tokens[at + 2]?.gap === ''))
  )
    return false;
  if (!isMathsToken(before) || token.gap === '\n') return true;
  if (isOperator(before)) return isRelationSign(before) || (before.text === '-' && tokens[at - 2]?.kind === 'word');
  if (nesting(before) > 0 || token.gap === '') return nesting(before) > 0 && !isMathsToken(tokens[at - 2]);
  return !isOperator(token) || (token.text === '-' && after?.gap === '');
}
const FOLLOWS_LETTER =
  /^(?:and|or|from|to|by|is|if|in|for|when|where|plus|minus|times|divided|multiplied|over|equals?|squared|cubed|raised|half|third|quarter|fifth|tenth|hundred|thousand|million|dozen|more|less|increased|decreased|subtracted|added)$/;

/** A whole run of maths, in signs or in the words for them, up to the next other word, stop or line break. */
export const runWith = (extra?: Parser<string>): Parser<Expr> =>
  new Parser<Expr>((input, at) => {
    const parses: Parse<Expr>[] = [];
    if (!mayStart(input, at)) return parses;
    const { tokens } = input;
    const source = new Source();
    if (tokens[at]?.text === '-' && tokens[at + 1]?.gap === ' ' && tokens[at - 1]?.kind === 'word')
      source.conventions.push({ id: 'leading-dash' });
    let [end, depth, stops] = [at, 0, 0];
    for (;;) {
      const next = tokens[end];
      const isOn = next !== undefined && !endsLine(input, end, source);
      const phrases =
        isOn && (next.kind !== 'sign' || extra) ? [...(extra?.at(input, end) ?? []), ...spoken.at(input, end)] : [];
      const phrase = phrases.reduce<Parse<string> | undefined>(
        (best, each) => (best && best.end >= each.end ? best : each),
        undefined,
      );
      const signs = phrase?.value ?? (isOn ? signsAt(input, end, source, depth) : undefined);
      const isLast = signs === undefined || (depth === 0 && nesting(next as Token) < 0);
      if (end > at && depth === 0 && (isLast || (stops < MOST_STOPS && mayStop(tokens, end, phrase !== undefined)))) {
        input.spend(end - at);
        const own = isLast ? source : source.copy();
        const value = meaningOf(own, input);
        if (value) parses.unshift({ value, end, ...(own.conventions.length > 0 && { conventions: own.conventions }) });
        stops++;
      }
      if (isLast || !next) return parses;
      const gap = phrase || source.text === '' || next.gap === '' || tokens[end - 1]?.text === 'negative' ? '' : ' ';
      source.add(gap, [next.span[0], next.span[0]]);
      source.add(signs, input.spanOf(end, phrase?.end ?? end + 1));
      source.conventions.push(...(phrase?.conventions ?? []));
      depth += phrase ? 0 : nesting(next);
      end = phrase?.end ?? end + 1;
    }
  });

const MOST_STOPS = 8;

/** A run may also end before words, before `= ?`, and before a letter that belongs to what follows, as in "x = 4 a solution". */
function mayStop(tokens: readonly Token[], at: number, isPhrase: boolean): boolean {
  const [token, after] = [tokens[at] as Token, tokens[at + 1]];
  if (isPhrase) return token.kind !== 'number';
  if (token.text === '=') return !isMathsToken(after) || isBlank(after) || after.gap === '\n';
  return (
    token.text === ':' ||
    token.text === '!' ||
    (token.gap === ' ' &&
      (token.kind === 'letters'
        ? after?.kind === 'word'
        : token.text === '(' && tokens.slice(at + 1, at + 4).some(({ kind, text }) => kind === 'word' || text === '.')))
  );
}

export const run: Parser<Expr> = runWith();
