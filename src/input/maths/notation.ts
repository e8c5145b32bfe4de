// Every format's two-dimensional maths is written on one line here, so that all bracket it alike.
// Whether a piece needs brackets depends on its neighbours: it stays between marks until `finishMaths`.
import { doubtful } from '../blocks.js';

const [FRACTION, FRACTION_END, SCRIPT_END] = ['\uFDD3', '\uFDD4', '\uFDD5'];
const ATOM = /^(\d+(\.\d+)?|\.\d+|\p{L}(_\w+)?)$/u;
const SIMPLE = /^(\d+(\.\d+)?|\.\d+|\p{L}(_\w+)?)(\^\d+)?$/u;

const SLANTED_FRACTION = /\^(\d+)\uFDD5[/⁄]_(\d+)\uFDD5/g;

function isBracketed(text: string): boolean {
  const start = /^(sqrt)?\(/.exec(text)?.[0].length;
  if (start === undefined) return false;
  for (let at = start, depth = 1; at < text.length; at++) {
    if (text[at] === '(') depth++;
    if (text[at] === ')' && --depth === 0) return at === text.length - 1;
  }
  return false;
}

function operand(raw: string, bare: RegExp): string {
  const text = finishMaths(raw);
  if (text === '') return `()${doubtful('part of a formula is missing')}`;
  return bare.test(text) || isBracketed(text) ? text : `(${text})`;
}

export const fraction = (top: string, bottom: string): string =>
  `${FRACTION}${operand(top, SIMPLE)}/${operand(bottom, SIMPLE)}${FRACTION_END}`;

/** What follows a base that is raised to `exponent`. Degrees, primes and ordinals are no powers. */
export function superscript(exponent: string): string {
  const text = finishMaths(exponent);
  if (/^[∘°º◦]$/.test(text)) return '°';
  if (/^(['′″]*|st|nd|rd|th|[®™])$/.test(text)) return text;
  if (!/[\p{L}\p{N}]/u.test(text)) return text + doubtful('a mark over a symbol was not read');
  return `^${operand(text, ATOM)}${SCRIPT_END}`;
}

export function subscript(index: string): string {
  const text = finishMaths(index);
  return text === '' ? '' : `_${/^\w+$/.test(text) ? text : `(${text})`}${SCRIPT_END}`;
}

export function root(radicand: string, index = ''): string {
  const [inside, degree] = [finishMaths(radicand), finishMaths(index)];
  return degree === '' || degree === '2' ? `\uFDD6sqrt(${inside})` : `\uFDD6root(${inside}, ${degree})`;
}

/** A bar over digits repeats them, which plain notation cannot say. Over letters it names a segment. */
export const overline = (text: string): string =>
  /^[A-Z]{2,}$/.test(text.trim()) ? text : `${text}${doubtful('a bar over a number or letter was not read')}`;

const UNDERLINED_SIGNS = new Map(Object.entries({ '<': '≤', '>': '≥', '+': '±' }));

/** A line under < makes ≤, and under nothing it is a blank. Under anything else in a formula it may be a fraction bar. */
export function underlined(text: string): string {
  const sign = UNDERLINED_SIGNS.get(text.trim());
  if (sign) return text.replace(/\S/, sign);
  return /^[\s_]*$/.test(text) ? ' ___ ' : text + doubtful('a line under a number or letter was not read');
}

/** The rows of an array: the equations of a system, or one formula broken over lines. */
export function stack(cells: readonly (readonly string[])[]): string {
  const lines = cells.map((row) => finishMaths(row.join(' ')).replace(/[,;]$/, '')).filter((row) => row !== '');
  const rows: string[] = [];
  for (const line of lines) {
    const last = rows.at(-1) ?? '';
    const goesOn =
      last !== '' &&
      (/^[=+]/.test(line) ||
        /[-+=]$/.test(last) ||
        (line.startsWith('-') && last.includes('=') !== /[=<>≤≥]/.test(line) && !/[<>≤≥]/.test(last)));
    rows.push(goesOn ? `${rows.pop()} ${line}` : line);
  }
  const joined = rows.join(', ');
  const readable = rows.length < 2 || rows.every((row) => /[=<>≤≥≠]|[a-z]{3}/.test(row));
  return readable ? joined : joined + doubtful('a matrix or column layout was not read');
}

/** Text after which a fraction needs no brackets: a label, a sign that binds loosely, a word or a sentence's end. */
const FREE_BEFORE =
  /(^|^\(?\w{1,3}[.)]|[-+±=<>≤≥≠≈,;:?([{\t\n\uFDDB]|(?<![^ \t\n])[A-Za-z]{2,}\.?) *$|(\w\.|[a-z] a|^A|\t\(?\w{1,3}\)) +$/;
const FREE_AFTER = /^( *($|[-+±=<>≤≥≠≈,;:.?)\]}\n\t\uFDD0\uFDDB\uFDDC])| +((a )?[A-Za-z]{2,}\b|\(?[a-z]\)|_{2}))/;

function placeFractions(text: string): string {
  const pattern = /((?<![\d.^_])\d+ *)?\uFDD3([^\uFDD4]*)\uFDD4/g;
  return text.replace(pattern, (match, whole: string | undefined, body: string, at: number) => {
    const mixed = whole !== undefined && /^\d+\/\d+$/.test(body);
    const value = mixed ? `${whole.trim()} ${body}` : body;
    const before = text.slice(Math.max(0, at - 20), at) + (mixed ? '' : (whole ?? ''));
    const after = text.slice(at + match.length, at + match.length + 20);
    const isFree =
      FREE_BEFORE.test(before) && !/(sin|cos|tan|log|ln|[÷/*×·] *-) *$/.test(before) && FREE_AFTER.test(after);
    return `${mixed ? '' : (whole ?? '')}${isFree ? value : `(${value})`}`;
  });
}

const withSlantedFractions = (text: string): string =>
  text.replace(SLANTED_FRACTION, (_, top: string, bottom: string) => fraction(top, bottom));

const settleScripts = (text: string): string =>
  text
    .replace(/(?<=\^\d+)\uFDD5(?=\p{L})|(?<=\))\uFDD5/gu, '')
    .replace(/(?<=log ?_\w+)\uFDD5 */g, ' ')
    .replace(/\uFDD5 *(?=\d|\.\d)/g, ' * ')
    .replace(/\uFDD5(?=\p{L}|\uFDD6)/gu, ' ')
    .replace(/(?<=\p{L})\uFDD6/gu, ' ')
    .replace(/[\uFDD5\uFDD6]/g, '');

/** Settles the brackets of the fractions and scripts in a line, and leaves its spacing alone. */
export const settleMarks = (text: string): string => settleScripts(placeFractions(withSlantedFractions(text)));

const withPlainSigns = (raw: string): string =>
  raw
    .replace(/[−–]/g, '-')
    .replace(/[⋅∙·∗]/g, '*')
    .replace(/[\u2061-\u2064\u200B]/g, '')
    .replace(/[\u{1D400}-\u{1D7FF}ℎ]/gu, (styled) => styled.normalize('NFKC'))
    .replace(/\s+/g, ' ');

const spaced = (text: string): string =>
  text
    .replace(/ ?([=<>≤≥≠≈×÷*]+) ?/g, ' $1 ')
    .replace(/(?<=[\p{L}\d)\]°%!\uFDD4\uFDDC]) ?([+±]|-(?![a-z]{4}))(?! ?$) ?/gu, ' $1 ')
    .replace(/([([]) | ([)\]])/g, '$1$2')
    .replace(/ +/g, ' ')
    .trim();

/** A whole formula on one line, spaced as people type it. */
export const finishMaths = (raw: string): string => spaced(settleMarks(withPlainSigns(raw)));

/**
 * A formula that stands in a line of text, without the lone brace that ties a system together. Its fractions stay
 * between marks, for what is typed beside it counts: a 3 before ½ makes a mixed number, and an x after it needs brackets.
 */
export function formulaInText(raw: string): string {
  const text = spaced(settleScripts(withSlantedFractions(withPlainSigns(raw))));
  return text.includes('{') === text.includes('}') ? text : text.replace(/\{ ?| ?\}/, '');
}
