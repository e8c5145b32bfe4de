import { enforceLimit } from '../../support/limits.js';
import { boxed, doubtful } from '../blocks.js';
import { Cursor, sourceOf, type Token, tokenize } from '../latex/tokens.js';
import {
  finishMaths,
  formulaInText,
  fraction,
  overline,
  root,
  stack,
  subscript,
  superscript,
  underlined,
} from './notation.js';
import { TEX_SYMBOLS, wordSet } from './tex-symbols.js';

const FUNCTIONS = wordSet(
  'sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh ln log exp min max gcd lim mod bmod',
);
const IGNORED = wordSet(`displaystyle textstyle scriptstyle limits nolimits nonumber notag hfill small large Large
  normalsize footnotesize rm bf it ! strut mathstrut allowbreak ds dsp relax amp`);
const SIZED = /^(left|right|middle|[bB]igg?[lrm]?)$/;
const SPACES = wordSet(', ; : > quad qquad enspace thinspace space');
const DROPPED = wordSet('hspace vspace label tag phantom hphantom vphantom color');
const WORDS = wordSet('text textrm textbf textit textnormal textsf mbox hbox emph');
const STYLES = wordSet(`mathrm mathbf mathit mathsf mathbb mathcal boldsymbol bm operatorname ensuremath num
  overrightarrow overleftrightarrow mathord mathbin mathrel mathop`);
const BOXES = wordSet('boxed fbox framebox answer fillin');

const words = (tokens: readonly Token[], depth: number): string =>
  tokens
    .map((token) => {
      if (token.kind === 'formula') return convert(token.tokens, depth + 1);
      if (token.kind === 'group') return words(token.tokens, depth + 1);
      if (token.kind === 'command') return TEX_SYMBOLS.get(token.name) ?? ' ';
      return token.kind === 'text' && token.text !== '~' ? token.text : ' ';
    })
    .join('');

function command(name: string, cursor: Cursor, depth: number): string {
  const next = (): string => convert(cursor.argument(), depth + 1);
  const symbol = TEX_SYMBOLS.get(name);
  if (symbol) return symbol;
  if (/^([dtcs]|nice)?frac$/.test(name)) return fraction(next(), next());
  if (FUNCTIONS.has(name)) {
    cursor.skipSpaces();
    return ` ${name}${/^([(^_]|\\left)/.test(sourceOf([cursor.peek() ?? []].flat())) ? '' : ' '}`;
  }
  if (IGNORED.has(name)) return '';
  if (SPACES.has(name) || name.trim() === '') return ' ';
  if (STYLES.has(name)) return next();
  if (WORDS.has(name)) return ` ${words(cursor.argument(), depth)} `;
  if (SIZED.test(name)) {
    cursor.take('.');
    return '';
  }
  if (DROPPED.has(name)) {
    cursor.take('*');
    cursor.argument();
    return name === 'hspace' ? ' ' : '';
  }
  if (BOXES.has(name)) {
    const option = cursor.optional() ?? [];
    return boxed(name === 'fillin' ? convert(option, depth + 1) : next());
  }
  switch (name) {
    case 'sqrt': {
      const index = convert(cursor.optional() ?? [], depth + 1);
      return root(next(), index);
    }
    case 'binom':
    case 'dbinom':
      return ` choose(${finishMaths(next())}, ${finishMaths(next())})`;
    case 'overline':
    case 'bar':
      return overline(next());
    case 'abs':
      return `|${next()}|`;
    case 'textcolor':
      cursor.argument();
      return next();
    case 'underline':
      return underlined(next());
    case 'rule':
      cursor.optional();
      cursor.argument();
      cursor.argument();
      return '___';
    case 'not':
      return cursor.take('=') ? '≠' : doubtful('a negated sign was not read');
    default:
      return `\\${name} ${doubtful(`the LaTeX command ${name} is not known`)}`;
  }
}

function environment(name: string, cursor: Cursor, depth: number): string {
  if (/^(array|alignat|alignedat)/.test(name)) {
    cursor.optional();
    cursor.argument();
  }
  return convert(cursor.environment(name), depth + 1);
}

function convert(tokens: readonly Token[], depth: number): string {
  enforceLimit('nesting', depth);
  const cursor = new Cursor(tokens);
  const rows: string[] = [];
  let row = '';
  let numerator: string | undefined;
  for (let token = cursor.next(); token; token = cursor.next()) {
    if ('tokens' in token) {
      // Braces do not show, so `{2x}^2` is printed, and meant, as 2x². Around a dot they make it a decimal point.
      const isPoint = sourceOf(token.tokens).trim() === '\\cdot' && /\d$/.test(row) && /^\d/.test(cursor.upcoming());
      row += isPoint ? '.' : convert(token.tokens, depth + 1);
    } else if (token.kind === 'begin') row += environment(token.name, cursor, depth);
    else if (token.kind === 'command' && (token.name === '\\' || token.name === 'cr')) {
      if (cursor.peek()?.kind === 'text') cursor.optional();
      rows.push(row);
      row = '';
    } else if (token.kind === 'command' && token.name === 'over') [numerator, row] = [row, ''];
    else if (token.kind === 'command') row += command(token.name, cursor, depth);
    else if (token.kind !== 'text') row += row.endsWith(',') ? ' ' : '';
    else if (token.text === '^') row += superscript(convert(cursor.argument(), depth + 1));
    else if (token.text === '_') row += subscript(convert(cursor.argument(), depth + 1));
    else row += token.text.replace(/[~&]/g, ' ');
  }
  if (numerator !== undefined) row = fraction(numerator, row);
  row = row.replace(/(?<=\d) (?=\d{3}(?!\d))/g, '');
  return rows.length > 0 ? stack([...rows, row].map((cells) => [cells])) : row;
}

/** A TeX formula in plain notation, to stand in a line of text. */
export const texFormula = (source: string | readonly Token[]): string =>
  // Outside a LaTeX file, a percent sign starts no comment.
  formulaInText(convert(typeof source === 'string' ? tokenize(source.replace(/(?<!\\)%/g, '\\%')) : source, 0));

// As in Pandoc, a closing dollar follows no space and precedes no digit, so prices are not formulas.
const FORMULA =
  /\$\$(.{1,4000}?)\$\$|\\\[(.{1,4000}?)\\\]|\\\((.{1,4000}?)\\\)|(\\begin\{([a-z]+\*?)\}.{0,4000}?\\end\{\5\})|(?<![\\A-Za-z_])\$(?!\s)((?:\\.|[^$\\\n])+?)(?<!\s)\$(?!\d)|(?<![\\\w])\$ ((?:\\.|[^$\\\n])+?) \$(?!\d)|(?<=\w)\$([\^_\\][^$\n]+)\$/gs;

/** Text with each formula that stands between TeX's delimiters in plain notation, or as `replace` gives it. */
export const replaceFormulas = (
  text: string,
  replace: (source: string, whole: string) => string = texFormula,
): string =>
  text.replace(FORMULA, (whole: string, ...groups: (string | undefined)[]) => {
    const source = groups.find((group) => group !== undefined) ?? '';
    const isPrices = /^\$\s?\d/.test(whole) && /^[^\\]* [a-z]{3,} [^\\]*$/.test(source);
    // "5$ + 3$" are prices too: only a command may follow a digit, as in 3$\frac12$.
    const followsDigit = /\d/.test(text.charAt(Number(groups[8]) - 1)) && /^\$[^$\\^_]/.test(whole);
    const isEscaped = /^\\\[[\w ]*[a-z]{4}[\w ]*\\\]$/.test(whole);
    return isPrices || followsDigit || isEscaped ? whole : replace(source, whole);
  });
