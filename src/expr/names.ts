import { appliesBare, functionNamed, GREEK } from './functions.js';
import type { Token } from './tokens.js';

type Piece = readonly [type: Token['type'], text: string];

const KEYWORDS = new Map(Object.entries({ and: 'and', or: 'or', not: 'not', AND: 'and', OR: 'or', iff: '<=>' }));
const CONSTANT_WORDS = new Set(['true', 'false', 'oo', 'infinity']);
const GREEK_NAMES = new Map([...GREEK].map(([name, letter]) => [letter, name])).set('µ', 'mu').set('ϕ', 'phi');
const FUNCTION_IN_RUN = /^(?:sqrt|cbrt|(?:arc)?(?:sin|cos|tan)|log|ln)/;

/** A name as expressions hold it: `theta` for `θ`. */
export const spelledOut = (name: string): string =>
  name.replace(/^[^ -~]/, (letter) => GREEK_NAMES.get(letter) ?? letter);

const GREEK_IN_RUN = /^(?:pi|theta|alpha|beta)/;
const LETTER = /^.\d*(?:_\d+|_\w+)?'*/;
const GLUED_FUNCTION = /^[a-z]{0,3}sqrt|^[a-z]?(?:arc)?(?:sin|cos|tan|log|ln)\d*[a-z]?$|^(?:(?:sin|cos|tan)\d*[a-z])+$/;

const opens = (token: Token | undefined): boolean => token?.type === 'operator' && token.text === '(';

/** `2xy` has two letters in it, but `speed` and `big_square` are names. */
function looksLikeWord(run: string): boolean {
  const stem = /^[A-Za-z]*/.exec(run)?.[0] ?? '';
  const withoutGreek = stem.replace(/pi|theta|alpha|beta/g, '');
  return withoutGreek.length >= 3 && /[aeiou]/.test(withoutGreek.slice(1)) && !GLUED_FUNCTION.test(run);
}

const isAlphabetical = (run: string): boolean => [...run].every((letter, at) => letter > (run[at - 1] ?? ''));

function lettersOf(run: string, known: ReadonlySet<string>): Piece[] {
  const pieces: Piece[] = [];
  for (let rest = run; rest; ) {
    const name = FUNCTION_IN_RUN.exec(rest)?.[0];
    const digits = /^\d+/.exec(rest)?.[0];
    const whole = known.has(rest) ? rest : undefined;
    const text = whole ?? name ?? digits ?? GREEK_IN_RUN.exec(rest)?.[0] ?? LETTER.exec(rest)?.[0] ?? rest;
    if (text === name) pieces.push(['call', functionNamed(name) ?? name]);
    else if (text === digits) pieces.push(['number', digits]);
    else pieces.push(['name', spelledOut(text)]);
    rest = rest.slice(text.length);
  }
  return pieces;
}

/** `log_2`, and `log10` before a bracket, as the tokens of `log _ {2}`. */
function logarithm(word: string, bracketNext: boolean): Piece[] | undefined {
  const [, digits, letter, rest] = /^log_(?:(\d+)|([a-z]))([a-z]?)$/.exec(word) ?? [];
  const base = digits ?? letter ?? (bracketNext ? /^log(2|10)$/.exec(word)?.[1] : undefined);
  if (!base) return undefined;
  const pieces: Piece[] = [
    ['call', 'log'],
    ['operator', '_'],
    [letter ? 'name' : 'number', base],
  ];
  return rest ? [...pieces, ['name', rest]] : pieces;
}

function wholeWord(word: string, bracketNext: boolean): Piece[] {
  if (!bracketNext) return [['name', word === 'π' ? 'pi' : word]];
  const lower = word === word.toLowerCase() || word === 'Abs';
  return [/^(pi|π)$/.test(word) ? ['name', 'pi'] : ['call', (lower && functionNamed(word)) || word]];
}

/** `f(x)` is a function, but not beside a lone `f`; `h(a + b)` is a product, but not beside `h(2)`. */
function isFunctionLetter(letter: string, tokens: readonly Token[]): boolean {
  const uses = tokens.flatMap((token, at) => (token.type === 'word' && token.text === letter ? [at] : []));
  if (!uses.every((at) => opens(tokens[at + 1]))) return false;
  const takesOneThing = (at: number): boolean => {
    const start = tokens[at + 2]?.text === '-' ? at + 3 : at + 2;
    return /^[(),]$/.test(tokens[start + 1]?.text ?? '');
  };
  return letter === 'f' || uses.some(takesOneThing);
}

/** Decides what each run of letters is: a keyword, a function, one name, or several letters multiplied. */
export function resolveNames(tokens: readonly Token[], known: ReadonlySet<string>, words: boolean): Token[] {
  let loneLetters: Set<string> | undefined;
  const isMadeOfLetters = (run: string): boolean => {
    loneLetters ??= new Set(
      tokens.flatMap(({ type, text }, at) =>
        type === 'word' && !looksLikeWord(text) && !functionNamed(text) && (text.length < 3 || !opens(tokens[at + 1]))
          ? [...text]
          : [],
      ),
    );
    return [...run].every((letter) => known.has(letter) || loneLetters?.has(letter));
  };

  function piecesOf({ text, spaced }: Token, at: number): Piece[] {
    const bracketNext = opens(tokens[at + 1]);
    const keyword = known.has(text) ? undefined : KEYWORDS.get(text);
    if (keyword) return [['operator', keyword]];
    if (words) return wholeWord(text, bracketNext);
    if (known.has(text) && (text.length < 3 || !bracketNext)) return [['name', text]];
    if (text === 'in' && spaced) return [['operator', 'in']];
    if (/^deg(rees?)?$/.test(text) && !bracketNext) return [['operator', '°']];
    if (/^[fgh]$/.test(text) && bracketNext && isFunctionLetter(text, tokens)) return [['call', text]];
    if (text.length === 1) return [['name', GREEK_NAMES.get(text) ?? text]];
    if (GREEK.has(text.replace(/[_\d'].*/, '')) || CONSTANT_WORDS.has(text)) return [['name', text]];
    const name = functionNamed(text);
    if (name && (bracketNext || appliesBare(name))) return [['call', name]];
    const log = logarithm(text, bracketNext);
    if (log) return log;

    const afterNumber = !spaced && tokens[at - 1]?.type === 'number';
    if (!bracketNext) return looksLikeWord(text) && !isMadeOfLetters(text) ? [['name', text]] : lettersOf(text, known);
    const plainLetters =
      !looksLikeWord(text) && (afterNumber || isAlphabetical(text) || /[^A-Za-z]|pi|^[xyz]+$/.test(text));
    const isProduct = text !== 'on' && (text.length < 3 || plainLetters || GLUED_FUNCTION.test(text));
    return isProduct ? lettersOf(text, known) : [['call', text]];
  }

  // A loop, because flatMap is several times slower and every expression comes this way.
  const resolved: Token[] = [];
  tokens.forEach((token, at) => {
    if (token.type !== 'word') resolved.push(token);
    else {
      piecesOf(token, at).forEach(([type, text], index) => {
        resolved.push({ type, text, offset: token.offset, spaced: token.spaced && index === 0 });
      });
    }
  });
  return resolved;
}
