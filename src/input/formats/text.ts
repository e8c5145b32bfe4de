import { stripVTControlCharacters } from 'node:util';
import { limitOf } from '../../support/limits.js';
import type { Placing } from '../blocks.js';
import { replaceFormulas, texFormula } from '../maths/tex.js';
import { type Part, paragraph, type Row } from '../model.js';
import { withColumnGaps } from '../office/typed.js';

/** Ends a line that only held the rest of a displayed formula, so that later lines keep their numbers. */
const FOLDED = '\uFDD7';

export const DASHED_FRACTION = 'a fraction drawn with dashes was not read';

/** A line over a row of dashes is a heading, unless it is the top of a typed fraction. */
function underlined(text: string, next: string): Partial<Placing> {
  if (!/^\s*(={3,}|-{3,})[-= ]*$/.test(next)) return {};
  return /[a-z]{4}/i.test(text) ? { role: 'heading' } : { doubt: DASHED_FRACTION };
}

/** The cells of a table's row that is drawn with bars. Those of an absolute value stand close to their number. */
export function barredRow(text: string, line: number): Row | undefined {
  if (!/^[|│]\s.*\s[|│]\s.*[|│]$/.test(text)) return undefined;
  const cells = ` ${text} `.split(/(?<=\s)[|│](?=\s)/).slice(1, -1);
  return { line, cells: cells.map((cell) => ({ parts: [paragraph(cell.trim(), { line })] })) };
}

export function addRow(parts: Part[], row: Row): void {
  const last = parts.at(-1);
  if (last?.kind === 'table') last.rows.push(row);
  else parts.push({ kind: 'table', rows: [row] });
}

export function readPlainText(source: string): Part[] {
  // One leading dash is a minus sign. Several, each with a space after it, are bullets.
  const hasBullets = /^[ \t]*[-*] \S.*\n\s*[-*] \S/m.test(source);
  const hasCrampedNumbers = /^1\.\S.*\n\s*2\.\S.*\n\s*3\./m.test(source);
  const lines = replaceFormulas(
    stripVTControlCharacters(source),
    (formula, whole) => texFormula(formula) + `\n${FOLDED}`.repeat(whole.split('\n').length - 1),
  ).split('\n');
  const parts: Part[] = [];
  let tight = false;
  for (const [index, folded] of lines.entries()) {
    const raw = folded.replace(FOLDED, '');
    const content = raw.trim().slice(0, limitOf('problemText'));
    if (folded === FOLDED || /^[+|┌├└][-=─+|┬┼┴: ]{3,}[+|┐┤┘]$/.test(content)) continue;
    const isBlank = /^[-=_*~\s]*$/.test(content);
    const row = barredRow(content, index + 1);
    const top = parts.at(-1);
    if (row) addRow(parts, row);
    else if (top?.kind === 'paragraph' && top.doubt === DASHED_FRACTION && top.line === index - 1)
      top.runs.push({ text: ` / ${content}` });
    else if (!isBlank) {
      const line = withColumnGaps(content);
      const heading = /^#+\s+(.*)/.exec(line)?.[1];
      const bullet = hasBullets ? /^[-*] (.*)/.exec(line)?.[1] : undefined;
      const text = heading ?? bullet ?? line.replace(/^(\d+\.)(?=[A-Za-z]|-|\((?!\d+\)))/, '$1 ');
      const isCramped = hasCrampedNumbers && /^\d+\.\d/.test(text);
      parts.push(
        paragraph(text, {
          role: heading ? 'heading' : bullet ? 'item' : 'paragraph',
          line: index + 1,
          indent: raw.slice(0, raw.length - raw.trimStart().length).replaceAll('\t', '    ').length,
          tight,
          ...(isCramped && { doubt: 'its first digits may be its number: put a space after the number' }),
          ...underlined(text, lines[index + 1] ?? ''),
        }),
      );
    }
    tight = !isBlank;
  }
  return parts;
}
