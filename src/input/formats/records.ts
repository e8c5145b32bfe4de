import { messageOf, StepwiseError } from '../../support/errors.js';
import { type Block, finishBlock } from '../blocks.js';
import { withPlainMaths } from '../maths/tex.js';

const COLUMNS = {
  problem: /^(problem|question|exercise|task|prompt|equation|expression|text)s?(text|statement)?$/,
  id: /^((problem|question|exercise)?(id|no|nr|number)|#)$/,
  answer: /^((correct|expected|final)?answer|solution|result)s?$/,
  instruction: /^(instruction|direction)s?$/,
};
type Column = keyof typeof COLUMNS;

const plainName = (name: string): string => name.toLowerCase().replace(/[^a-z#]/g, '');
function columnOf(names: readonly string[], column: Column): number {
  const plain = names.map(plainName);
  return plain.includes(column) ? plain.indexOf(column) : plain.findIndex((name) => COLUMNS[column].test(name));
}

function recordBlock(line: number, field: (column: Column) => string): Block {
  const [problem, id, answer, instruction] = [field('problem'), field('id'), field('answer'), field('instruction')];
  const text = instruction && problem ? `${instruction.replace(/[.:]$/, '')}: ${problem}` : problem;
  return finishBlock({
    role: 'item',
    line,
    text: withPlainMaths(text),
    ...(id && { id }),
    ...(answer && { answer: withPlainMaths(answer) }),
    ...(!problem && { doubt: `line ${line} has no problem` }),
  });
}

function fieldText(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'no solution' : value.map(fieldText).join(', ');
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

function jsonBlock(value: unknown, line: number): Block {
  const entries = Object.entries(typeof value === 'string' ? { problem: value } : (value ?? {}));
  const names = entries.map(([name]) => name);
  return recordBlock(line, (column) => fieldText(entries[columnOf(names, column)]?.[1]));
}

/** One problem a line. A line that is not JSON becomes a block in doubt, and costs no other. */
export function readJsonLines(source: string): Block[] {
  if (/^\s*\[/.test(source)) {
    try {
      return (JSON.parse(source) as unknown[]).map((value, index) => jsonBlock(value, index + 1));
    } catch {
      // Not one array after all: each line speaks for itself.
    }
  }
  return source.split('\n').flatMap((raw, index): Block[] => {
    const [text, line] = [raw.trim(), index + 1];
    if (text === '' || /^(#|\/\/|```)/.test(text)) return [];
    try {
      return [jsonBlock(JSON.parse(text.replace(/,$/, '')), line)];
    } catch (error) {
      return [
        { role: 'item', line, text: text.slice(0, 200), doubt: `line ${line} is not JSON (${messageOf(error)})` },
      ];
    }
  });
}

interface Row {
  cells: string[];
  line: number;
  broken?: boolean;
}

async function rowsOf(source: string, delimiter: string): Promise<Row[]> {
  const { parse } = await import('csv-parse/sync');
  const rows: Row[] = [];
  const lines = source.split('\n');
  // A quote that is never closed spoils its own line only: reading starts again below it.
  for (let done = 0; done < lines.length; ) {
    const offset = done;
    try {
      parse(lines.slice(offset).join('\n'), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: true,
        on_record: (cells: string[], context) => {
          rows.push({ cells: cells.map((cell) => cell.trim()), line: done + 1 });
          done = offset + context.lines;
          return null;
        },
      });
      break;
    } catch {
      rows.push({ cells: [lines[done] ?? ''], line: ++done, broken: true });
    }
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** A table with a `problem` column, under any title lines and with any usual separator. */
export async function readCsv(source: string): Promise<Block[]> {
  const lines = source.split('\n');
  const headers = lines.slice(0, 30).flatMap((line, index) =>
    [',', ';', '\t', '|']
      .map((delimiter) => ({ index, delimiter, names: line.split(delimiter) }))
      .filter(
        ({ names }) =>
          columnOf(
            names.filter((name) => !/\d/.test(name)),
            'problem',
          ) >= 0,
      ),
  );
  const known = (names: string[]): number =>
    names.filter((name) => Object.values(COLUMNS).some((it) => it.test(plainName(name)))).length;
  const header = headers.sort((a, b) => known(b.names) - known(a.names) || b.names.length - a.names.length)[0];
  const single = !header || header.names.length === 1;
  if (!header && /^\s*"?[a-z ]+"?([,;\t|]"?[a-z ]+"?)+\s*$/i.test(lines[0] ?? '')) {
    throw new StepwiseError('bad-input', `The table has no "problem" column. Its first line is: ${lines[0]}`, {
      hint: 'Name the column of problems "problem". Columns "id" and "answer" are optional.',
    });
  }
  const start = header ? header.index + 1 : 0;
  const body = '\n'.repeat(start) + lines.slice(start).join('\n');
  // In a table of one column, a comma is part of the problem.
  const rows = await rowsOf(body, single ? '\0' : header.delimiter);
  const names = header?.names ?? ['problem'];
  return rows
    .filter(
      ({ cells }) => cells.map(plainName).join() !== names.map(plainName).join() && !/^(# |```)/.test(cells[0] ?? ''),
    )
    .map(({ cells, line, broken }): Block => {
      if (broken)
        return { role: 'item', line, text: cells.join(), doubt: `line ${line} has a quote that is not closed` };
      const block = recordBlock(line, (column) => cells[columnOf(names, column)] ?? '');
      if (cells.slice(names.length).some(Boolean))
        block.doubt = `line ${line} has more cells than the header: put quotes around text that holds the separator`;
      return block;
    });
}
