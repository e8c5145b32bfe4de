import { enforceLimit } from '../../support/limits.js';
import { doubtful } from '../blocks.js';
import { finishFormula, finishMaths, fraction, overline, root, stack, subscript, superscript } from './notation.js';
import { TEX_SYMBOLS, TexCursor, wordSet } from './tex-symbols.js';

const FUNCTIONS = wordSet(
  'sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh ln log exp min max gcd lim mod bmod',
);
const IGNORED = wordSet(`displaystyle textstyle scriptstyle limits nolimits nonumber notag hfill small large Large
  normalsize footnotesize rm bf it ! strut mathstrut allowbreak ds dsp relax`);
const SIZED = /^(left|right|middle|[bB]igg?[lrm]?)$/;
const SPACES = wordSet(', ; : > quad qquad enspace thinspace space');
const DROPPED = wordSet('hspace vspace label tag phantom hphantom vphantom color');
const WORDS = wordSet('text textrm textbf textit textnormal textsf mbox hbox emph');
const STYLES = wordSet(`mathrm mathbf mathit mathsf mathbb mathcal boldsymbol bm operatorname boxed ensuremath num
  overrightarrow overleftrightarrow mathord mathbin mathrel mathop`);

function command(name: string, cursor: TexCursor, depth: number): string {
  const next = (): string => convert(cursor.argument(), depth + 1);
  const symbol = TEX_SYMBOLS.get(name);
  if (symbol) return symbol;
  if (/^([dtcs]|nice)?frac$/.test(name)) return fraction(next(), next());
  if (FUNCTIONS.has(name)) return ` ${name}${cursor.take(/\s*(?=[(^_]|\\left)/y) === undefined ? ' ' : ''}`;
  if (IGNORED.has(name)) return '';
  if (SPACES.has(name) || name.trim() === '') return ' ';
  if (STYLES.has(name)) return next();
  if (SIZED.test(name)) {
    cursor.take(/\s*\./y);
    return '';
  }
  if (DROPPED.has(name)) {
    cursor.take(/\*/y);
    cursor.argument();
    return name === 'hspace' ? ' ' : '';
  }
  if (WORDS.has(name)) {
    const pieces = cursor.argument().split(/(?<!\\)\$/);
    const words = pieces.map((piece, at) => (at % 2 ? convert(piece, depth + 1) : piece.replace(/\\(?=\W)|~/g, ' ')));
    return ` ${words.join('')} `;
  }
  switch (name) {
    case 'sqrt': {
      const index = convert(cursor.group('[') ?? '', depth + 1);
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
      return next().trim() || '___';
    case 'rule':
      cursor.group('[');
      cursor.argument();
      cursor.argument();
      return '___';
    case 'not':
      return cursor.take(/\s*=/y) ? '≠' : doubtful('a negated sign was not read');
    case 'begin': {
      const environment = cursor.argument();
      if (/^(array|alignat|alignedat)/.test(environment)) {
        cursor.group('[');
        cursor.argument();
      }
      return convert(cursor.environment(environment), depth + 1);
    }
    default:
      return `\\${name} ${doubtful(`the LaTeX command ${name} is not known`)}`;
  }
}

function convert(source: string, depth: number): string {
  enforceLimit('nesting', depth);
  const cursor = new TexCursor(source);
  const rows: string[] = [];
  let row = '';
  let numerator: string | undefined;
  while (!cursor.done) {
    const group = cursor.group('{');
    const token = group === undefined ? cursor.token() : '';
    if (group !== undefined) {
      // Braces do not show, so `{2x}^2` is printed, and meant, as 2x².
      row += convert(group, depth + 1);
    } else if (token === '\\\\' || token === '\\cr') {
      cursor.take(/\[[-\d. ]+[a-z]{2}\]/y);
      rows.push(row);
      row = '';
    } else if (token === '\\over') [numerator, row] = [row, ''];
    else if (token === '^') row += superscript(convert(cursor.argument(), depth + 1));
    else if (token === '_') row += subscript(convert(cursor.argument(), depth + 1));
    else if (token === '~' || token === '&') row += ' ';
    else if (token.startsWith('\\')) row += command(token.slice(1), cursor, depth);
    else if (token === ',') row += cursor.take(/\s+/y) ? ', ' : ',';
    else row += token.trim();
  }
  if (numerator !== undefined) row = fraction(numerator, row);
  row = row.replace(/(?<=\d) (?=\d{3}(?!\d))/g, '');
  return rows.length > 0 ? stack([...rows, row].map((cells) => [cells])) : row;
}

/** A TeX formula in plain notation. */
export const texToPlain = (source: string): string => finishFormula(convert(source, 0));

// As in Pandoc, a closing dollar follows no space and precedes no digit, so prices are not formulas.
const FORMULA =
  /\$\$(.+?)\$\$|\\\[(.+?)\\\]|\\\((.+?)\\\)|(\\begin\{([a-z]+\*?)\}.*?\\end\{\5\})|(?<![\\\w])\$(?!\s)((?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)|(?<![\\\w])\$ ((?:\\.|[^$\\\n])+?) \$(?!\d)|(?<=\w)\$([\^_\\][^$]+)\$/gs;

/** Text with its delimited TeX formulas in plain notation. `prose` is applied to what lies between them. */
export function withPlainMaths(text: string, prose = (words: string): string => words): string {
  let result = '';
  let from = 0;
  for (const match of text.matchAll(FORMULA)) {
    const source = match.slice(1).find((group) => group !== undefined) ?? '';
    const isPrices = /^\$\s?\d/.test(match[0]) && /^[^\\]* [a-z]{3,} [^\\]*$/.test(source);
    if (isPrices) continue;
    result += prose(text.slice(from, match.index)) + texToPlain(source);
    from = match.index + match[0].length;
  }
  return result + prose(text.slice(from));
}
