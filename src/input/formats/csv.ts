import { parse } from 'csv-parse/sync';
import type { Part, Row } from '../model.js';
import { roleOfName } from '../split/column-names.js';
import { answers, isValue, unknownOf } from '../split/values.js';
import { cellOf } from './sheet-cell.js';

interface Fields {
  cells: string[];
  line: number;
  doubt?: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const NONE = '\0';

function recordsOf(lines: readonly string[], delimiter: string): Fields[] {
  const records: Fields[] = [];
  // A quote that is never closed spoils its own line only: reading starts again below it.
  for (let done = 0; done < lines.length; ) {
    const offset = done;
    try {
      parse(lines.slice(offset).join('\n'), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== '\t',
        on_record: (cells: string[], context) => {
          records.push({ cells: cells.map((cell) => cell.trim()), line: done + 1 });
          done = offset + context.lines;
          return null;
        },
      });
      break;
    } catch {
      records.push({ cells: [lines[done] ?? ''], line: ++done, doubt: `line ${done} has a quote that is not closed` });
    }
  }
  return records.filter(({ cells }) => cells.some(Boolean) && !/^(# |```|sep=.?$)/.test(cells[0] ?? ''));
}

const namesIn = ({ cells }: Fields): number =>
  cells.some((cell) => roleOfName(cell) === 'problem') ? cells.filter(roleOfName).length : 0;

/** Whether every comma of a line belongs to its sentence: in brackets, in a list of data, or between a system's equations. */
function isProse(line: string): boolean {
  const [first = '', ...others] = line
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, (inside) => inside.replaceAll(',', ''))
    .split(',');
  const isData =
    /\b(mean|median|mode|range|average|order|sequence|terms?|hcf|gc[fd]|lcm|common)\b/i.test(first) &&
    others.length > 1;
  const goesOn = (rest: string): boolean =>
    isData || /^ [a-z]{2,} /.test(rest) || (/^ [^A-Z]*=/.test(rest) && first.includes('=') && !unknownOf(first));
  return !first.includes('"') && others.every((rest) => /^ \S/.test(rest) && goesOn(rest));
}

/** The separator that gives the best header, or else the one that parts most rows alike. */
function separatorOf(lines: readonly string[]): { separator: string; header?: Fields } {
  const tried = SEPARATORS.map((separator) => {
    const records = recordsOf(lines.slice(0, 40), separator);
    const [header] = records.filter(namesIn).sort((a, b) => namesIn(b) - namesIn(a));
    const isInText =
      (separator === ',' && lines.every(isProse)) ||
      (separator === '|' && lines.every((line) => line.split('|').length % 2 === 1 && !line.includes(' | ')));
    const parted = isInText ? 0 : records.filter(({ cells }) => cells.length > 1).length;
    // A comma may also be a decimal point, so any other separator that parts as many rows wins.
    const score = header
      ? 1000 * namesIn(header) + 100 + header.cells.length
      : parted && parted + Number(separator !== ',') / 2;
    return { separator, header, score };
  });
  const [best] = tried.sort((a, b) => b.score - a.score);
  // In a table of one column, a comma is part of the problem.
  return !best?.score || best.header?.cells.length === 1 ? { separator: NONE, header: best?.header } : best;
}

/** With no header, `8,4` may be two cells or one number. The rows must show which, for each place between two cells. */
function doubtCommas(records: readonly Fields[], lines: readonly string[]): void {
  const touches = ({ cells, line }: Fields, at: number): boolean =>
    /\d,\d/.test(`${cells[at]?.slice(-1)},${cells[at + 1]?.charAt(0)}`) &&
    [',', ', '].some((comma) => lines[line - 1]?.includes(`${cells[at]}${comma}${cells[at + 1]}`));
  const isCount = (at: number): boolean =>
    records.length > 1 &&
    !records.every(({ cells }) => /^\d{3}\b/.test(cells[at + 1] ?? '')) &&
    records.every(({ cells }, row) => Number(cells[at]) === Number(records[0]?.cells[at]) + row);
  const parts = (record: Fields, at: number): boolean =>
    record.cells.length > at + 1 &&
    (!touches(record, at) || answers(record.cells[at] ?? '', record.cells[at + 1] ?? ''));
  const widths = records.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = widths[(widths.length - 1) >> 1] ?? 1;
  const isSure = Array.from(
    { length: usual - 1 },
    (_, at) => isCount(at) || records.some((record) => parts(record, at)),
  );
  for (const record of records) {
    const at = isSure.findIndex((sure, at) => !sure && touches(record, at));
    const place = `line ${record.line}`;
    if (
      record.cells.slice(usual).some(Boolean) &&
      !(record.cells.length === 2 && answers(record.cells[0] ?? '', record.cells[1] ?? ''))
    )
      record.doubt ??= `${place} has more cells than the others: put quotes around text that holds a comma`;
    else if (at >= 0)
      record.doubt ??= `the comma in "${record.cells[at]},${record.cells[at + 1]}" may part two cells or belong to a number: add a header such as "problem,answer"`;
  }
}

/** A table with any usual separator, with or without a header and title lines. */
export function readCsv(source: string): Part[] {
  const lines = source.split('\n');
  const { separator, header } = separatorOf(lines);
  const records = recordsOf(lines, separator);
  const isNames = (record: Fields | undefined): boolean =>
    record?.cells.every((cell) => /^[^\d=]*\d?$/.test(cell) && !isValue(cell)) === true;
  const width = (header ?? (isNames(records[0]) && records[0]?.cells.length !== 1 ? records[0] : undefined))?.cells
    .length;
  for (const record of width === undefined && separator === ',' ? records : []) {
    const line = lines[record.line - 1]?.trim() ?? '';
    if (isProse(line)) record.cells = [line];
  }
  if (width === undefined && separator === ',')
    doubtCommas(
      records.filter((record) => !isNames(record)),
      lines,
    );
  const rows = records.map(({ cells, line, doubt }): Row => {
    const isOverfull = width !== undefined && line > (header?.line ?? 0) && cells.slice(width).some(Boolean);
    const overfull = `line ${line} has more cells than the header: put quotes around text that holds the separator`;
    // Where a row in doubt would be cut is not known.
    return {
      line,
      cells: (doubt && width === undefined ? [cells.join(separator)] : cells).map((cell) => cellOf(cell, line)),
      doubt: doubt ?? (isOverfull ? overfull : undefined),
    };
  });
  return [{ kind: 'table', rows, isSheet: true }];
}
