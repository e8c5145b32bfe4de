// Arithmetic in lengths, angles, numbers and small letters.
import { unitsSpelled } from '../../units.js';
import { anyOf, type Input, type Parse, Parser, token } from '../parser.js';
import { lexicon, say } from '../pattern.js';
import type { Token } from '../tokens.js';
import type { Noun } from './phrase.js';
import { isName } from './symbols.js';
import { amount, misfit } from './things.js';

interface Piece {
  readonly text: string;
  readonly role: 'value' | 'length' | 'angle' | 'operator' | 'prefix' | 'suffix' | 'open' | 'close';
  readonly unit?: string;
}

const piece =
  (role: Piece['role']) =>
  (text: string): Piece => ({ role, text });
const lettersOf = (...lengths: number[]): Parser<string> =>
  token((next) => (isName(next) && lengths.includes(next.written.length) ? next.written : undefined));

const VULGAR: Readonly<Record<string, string>> = { '½': '1/2', '⅓': '1/3', '⅔': '2/3', '¼': '1/4', '¾': '3/4' };
const isApart = (token: Token | undefined): boolean => token !== undefined && token.gap !== '';
const isSign = (token: Token | undefined): boolean => /^[∠(]$/.test(token?.text ?? '') || isName(token);

const PIECES: Parser<Piece> = anyOf<Piece>(
  say`[m] ∠|angle ${lettersOf(1, 3)}`.as((letters) => piece('angle')(`angle(${letters})`)),
  say`m \( ∠ ${lettersOf(1, 3)} \)`.as((letters) => piece('angle')(`angle(${letters})`)),
  say`reflex ∠|angle ${lettersOf(3)}`.as((letters) => piece('value')(`reflex(${letters})`)),
  // British papers leave out the sign in "ABC = 40°".
  lettersOf(3).map((letters, { input: { tokens }, from, to }) =>
    tokens[to]?.text === '=' && tokens[to + 2]?.text === '°' && !/^[∠△]$/.test(tokens[from - 1]?.text ?? '')
      ? piece('value')(`angle(${letters})`)
      : undefined,
  ),
  say`${lexicon({ sin: 'sin', cos: 'cos', tan: 'tan' })} ${anyOf(say`[∠] ${lettersOf(1, 3)}`, say`\( [∠] ${lettersOf(1, 3)} \)`)}`.as(
    (ratio, [letters]) => piece('value')(`${ratio}(angle(${letters}))`),
  ),
  say`ar|area \( [△] ${lettersOf(3, 4)} \)`.as((letters) => piece('value')(`area(${letters})`)),
  anyOf(say`[m] ${lettersOf(2)}`, say`\| ${lettersOf(2)} \|`).map(([ends]) => piece('length')(ends)),
  token(({ kind, text, written }) => {
    if (kind === 'number') return piece('value')(written);
    if (VULGAR[text]) return piece('value')(`(${VULGAR[text]})`);
    return /^(?:[a-zα-ω]|alpha|beta|gamma|theta)$/.test(written.replace('\\', '')) ? piece('value')(text) : undefined;
  }),
  token(({ text }) => (/^[-+*/^:]$/.test(text) ? piece('operator')(text) : undefined)),
  // "PA.PB" and "PA x PB" are products.
  say`.|x`.as(({ input: { tokens }, from }) => {
    const [before, sign, after] = [tokens[from - 1], tokens[from] as Token, tokens[from + 1]];
    const isEven = sign.text === 'x' ? isApart(sign) && isApart(after) : isApart(sign) === isApart(after);
    return isEven && (isName(before) || sign.text === 'x') && isSign(after) ? piece('operator')('*') : undefined;
  }),
  say`} {`.means(piece('operator')(')/(')),
  say`\\frac {`.means(piece('open')('((')),
  lexicon({ '+': 'plus', '-': 'minus', '*': 'times', '/': 'over' }).map(piece('operator')),
  say`\(|{`.means(piece('open')('(')),
  say`\)|}`.means(piece('close')(')')),
  say`√`.means(piece('prefix')('√')),
  lexicon({ '^2': '²|squared', '°': '°|degree~|deg' }).map(piece('suffix')),
  token(({ text }) => {
    const [unit] = /^(?:[cmk]?m|(?:centi|milli|kilo)?met(?:re|er)s?|inch(?:es)?|in|ft|feet|foot|units?)$/.test(text)
      ? [...unitsSpelled(text), 'units']
      : [];
    return unit ? { role: 'suffix', text: '', unit } : undefined;
  }),
);

const isComplete = (last: Piece | undefined): boolean =>
  !!last && /^(?:value|length|angle|suffix|close)$/.test(last.role);

/** Whether a piece can come next. A product with no sign starts with a number or a bracket. */
function follows(last: Piece | undefined, next: Piece, token: Token, input: Input, end: number): boolean {
  if (token.gap === '\n' && isComplete(last)) return false;
  if (next.unit) {
    const isWord = token.text === 'in' && input.tokens[end]?.kind === 'word' && input.tokens[end]?.text !== 'and';
    return !isWord && /[\d)]$|^[a-z]$/.test(last?.text ?? '') && !isSign(input.tokens[end]);
  }
  if (/^(?:suffix|close|operator)$/.test(next.role)) return isComplete(last) || next.text === '-';
  if (!isComplete(last)) return true;
  const isFactor = last?.role === 'close' || /^\(?\d/.test(last?.text ?? '');
  if (/^\d/.test(next.text)) return false;
  return next.role === 'value' && next.text.length === 1 ? token.gap === '' : isFactor || token.gap === '';
}

function textOf(pieces: readonly Piece[]): string {
  const closers: string[] = [];
  const parts = pieces.map((each, at) => {
    if (each.role === 'open') closers.push(each.text === '((' ? '))' : ')');
    const isProduct = isComplete(pieces[at - 1]) && /^(?:length|angle|open)$|^value$/.test(each.role);
    // "1/2 AB" is half of AB, and "3x" stays as it was typed.
    const sign = isProduct && (each.text.length > 1 || /[A-Z]/.test(pieces[at - 1]?.text ?? '')) ? '*' : '';
    return sign + (each.role === 'close' ? closers.pop() : each.text);
  });
  // `\frac{AB}{CD}` needs none of its brackets.
  return parts
    .join('')
    .replace(/(?<!\w)\((\w+)\)/g, '$1')
    .replace(/^\((\w+\/\w+)\)$/, '$1');
}

const MOST_PIECES = 60;

/** The longest runs only: a sum does not stop before a sign. */
const run = new Parser<readonly Piece[]>((input, from) => {
  const parses: Parse<readonly Piece[]>[] = [];
  const grow = (pieces: readonly Piece[], at: number, depth: number): boolean => {
    input.spend(1);
    const nexts = pieces.length < MOST_PIECES ? PIECES.at(input, at) : [];
    const fitting = nexts.filter(({ value, end }) =>
      follows(pieces.at(-1), value, input.tokens[at] as Token, input, end),
    );
    // "5 m" has a unit, but "5m" in an angle has a letter.
    const isLetter = input.tokens[at]?.gap === '' && input.tokens[at]?.text === 'm';
    const ranked = fitting.toSorted(
      (a, b) =>
        b.end - a.end ||
        (+!!b.value.unit - +!!a.value.unit) * (isLetter && /[-+)°]/.test(input.tokens[at + 1]?.text ?? '') ? -1 : 1),
    );
    for (const { value, end } of ranked) {
      const inside = depth + Number(value.role === 'open') - Number(value.role === 'close');
      if (inside >= 0 && grow([...pieces, value], end, inside)) return true;
    }
    if (depth > 0 || !isComplete(pieces.at(-1))) return false;
    parses.push({ value: pieces, end: at });
    return true;
  };
  grow([], from, 0);
  return parses;
});

export const plainSum: Parser<string> = run.map(textOf);

/** Anything more than the name of one segment or angle. */
export const sum: Parser<Noun> = run.map((pieces, { input, from }) => {
  const [first, second] = pieces;
  const opener = input.tokens[from] as Token;
  if (!second && first?.role !== 'value' && !/^[m|]$/.test(opener.text)) return undefined;
  if (
    !second &&
    opener.text === 'a' &&
    input.tokens[from + 1]?.kind === 'word' &&
    !/^(?:and|in)$/.test(input.tokens[from + 1]?.text ?? '')
  )
    return undefined;
  return {
    sorts: ['amount'],
    mention(sketch) {
      for (const { unit, role, text } of pieces) {
        if (unit && sketch.unit && unit !== sketch.unit) misfit();
        sketch.unit ??= unit;
        if (role === 'length') sketch.segments.push(text);
      }
      return [amount(textOf(pieces))];
    },
  };
});
