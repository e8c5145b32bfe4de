// Statements that follow one another with only a space between them, as when a line break is lost.
import { englishIn } from './english.js';

const RELATION = /([<>!]=|[=<>≤≥≠])/;
/** Where the next statement may start: at a mark, between two terms, or at a minus sign. */
const GAPS = [
  /(?<=[\w)²³])(?:\.| [•▪◦]| --) /g,
  /(?<=[\w)²³]) (?=[\d.]|[a-z](?![a-z]))/gi,
  /(?<=[\w)²³]) (?=-[\d.]*[a-z])/gi,
];

/** The text between two relation signs, cut at the one gap that it has. */
function parted(middle: string): string | undefined {
  if (/[,;]/.test(middle) || englishIn(middle).length > 0) return undefined;
  const [mark = 0, space = 0, minus = 0] = GAPS.map((pattern) => middle.match(pattern)?.length ?? 0);
  const gap = mark === 1 ? GAPS[0] : space + minus === 1 ? GAPS[space ? 1 : 2] : undefined;
  return gap && middle.replace(gap, '; ');
}

const HAS_RELATION = /[=<>≤≥]/;
const WIDE_GAP = /(?<=[\w)²³])(?:\t| {2})[ \t]*(?=[-−]?[\w(])|(?<=\$|\\[)\]])[ \t]+(?=\$|\\[([])/g;

/** A tab, a wide space or the end of a piece of LaTeX that stands between two statements is a line break. */
export function withRowsOnLines(text: string): string {
  const rows = text.split(WIDE_GAP);
  const isRow = (row: string): boolean => row.split(RELATION).length === 3;
  return rows.length > 1 && rows.every(isRow) ? rows.join('\n') : text;
}

/** A dash and a space in front of every row are the marks of a list. */
export function withoutBullets(text: string, notices: string[]): string {
  const rows = text.split('\n').filter((line) => HAS_RELATION.test(line));
  const bullet = /(?<=^|[a-z]{2}:? |: )[-*•] (?=[^\n]*[=<>≤≥])/gim;
  if (rows.length < 2 || !rows.every((row) => row.match(bullet)?.length === 1)) return text;
  if (/^- /m.test(text))
    notices.push('The dash in front of each line is read as the mark of a list, not as a minus sign.');
  return text.replace(bullet, '');
}

/** Whether the middle of `a = b = c` was typed as one expression, with nothing in it that might part two equations. */
export function isOneChain(original: string): boolean {
  const middle = original.replace(/[−–]/g, '-').split('=')[1]?.trim() ?? '';
  return !/[\n\t$•;]|[\w)] +(?:[\w(]|-\S)|\. |--| \/ /.test(middle);
}

/** `2x+y=7 x-y=2` is a system whose line break was lost, and in `2x+1 => 7` the arrow is a slip for `>=`. */
export function withRunOnsParted(text: string, notices: string[]): string {
  if (/^[^=<>]*(?:=>|=<)[^=<>]*$/.test(text)) return text.replace('=>', '>=').replace('=<', '<=');
  const pieces = text.split(RELATION);
  if (pieces.length < 5 || /\b(?:when|if|where)\b|=.*\bfor\b/i.test(text)) return text;
  const cut = pieces.map((piece, at) => (at % 2 === 0 && at > 0 && at < pieces.length - 1 && parted(piece)) || piece);
  const rows = cut.join('').split(';');
  const isWhole = (row: string): boolean => row.split(RELATION).length === 3 && /[a-z]/i.test(row);
  // In `1 < 2 x < 7` the space is inside a product.
  const isBetween = pieces.length === 5 && /^[<≤]{2}$|^[>≥]{2}$/.test(`${pieces[1]?.[0]}${pieces[3]?.[0]}`);
  const letters = new Set(text.match(/(?<![a-z])[a-z](?![a-z])/gi));
  const isChain = letters.size < 2 && (isBetween || !/[<>≤≥≠]|!=/.test(text));
  if (cut.join('') === text || isChain || !rows.every(isWhole)) return text;
  notices.push(
    `The text is read as ${rows.length} statements, and the next starts with "${rows[1]?.trim().split(RELATION)[0]?.trim()}".`,
  );
  return rows.join(';');
}
