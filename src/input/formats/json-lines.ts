import { messageOf } from '../../support/errors.js';
import { replaceFormulas } from '../maths/tex.js';
import { type Cell, type Part, paragraph, type Row } from '../model.js';
import { roleOfName } from '../split/column-names.js';

function fieldText(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'no solution' : value.map(fieldText).join(', ');
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

type Fields = { line: number; doubt?: string; values: [name: string, text: string][] };

/** A record's fields. The one that holds the problem goes by one name, however each line spells it. */
function fieldsOf(value: unknown, line: number): Fields {
  const entries = Object.entries(typeof value === 'string' ? { problem: value } : (value ?? {}));
  const values = entries.flatMap(([name, field]): Fields['values'] =>
    roleOfName(name) === 'option' && typeof field === 'object'
      ? Object.values(field ?? {}).map((option, at) => [`option ${String.fromCharCode(97 + at)}`, fieldText(option)])
      : [[name.toLowerCase(), fieldText(field)]],
  );
  const named = values.filter(([name]) => roleOfName(name) === 'problem');
  const [only] = named;
  if (only && named.length === 1) only[0] = 'problem';
  return { line, values };
}

function recordsIn(source: string): Fields[] {
  if (/^\s*\[/.test(source)) {
    try {
      return (JSON.parse(source) as unknown[]).map((value, index) => fieldsOf(value, index + 1));
    } catch {
      // Not one array after all: each line speaks for itself.
    }
  }
  return source.split('\n').flatMap((raw, index): Fields[] => {
    const [text, line] = [raw.trim(), index + 1];
    if (text === '' || /^(#|\/\/|```)/.test(text)) return [];
    try {
      return [fieldsOf(JSON.parse(text.replace(/,$/, '')), line)];
    } catch (error) {
      return [
        { line, values: [['problem', text.slice(0, 200)]], doubt: `line ${line} is not JSON (${messageOf(error)})` },
      ];
    }
  });
}

const MOST_FIELDS = 100;

/** One problem a line, as a table with a column for each field. A line that is not JSON is in doubt, and costs no other. */
export function readJsonLines(source: string): Part[] {
  const records = recordsIn(source);
  const all = [...new Set(records.flatMap(({ values }) => values.map(([name]) => name)))];
  const names = [...all.filter(roleOfName), ...all.filter((name) => !roleOfName(name))].slice(0, MOST_FIELDS);
  const cell = (text: string, line?: number): Cell => ({ parts: [paragraph(replaceFormulas(text), { line })] });
  const rows = records.map(({ line, doubt, values }): Row => {
    const fields = new Map(values);
    return { line, doubt, cells: names.map((name) => cell(fields.get(name) ?? '', line)) };
  });
  return [{ kind: 'table', isSheet: true, rows: [{ cells: names.map((name) => cell(name)) }, ...rows] }];
}
