// A table holds exercises, their answers, or the data of an exercise beside it.
import { type Block, unboxed } from '../blocks.js';
import { type Role, roleOfName } from './column-names.js';
import { leadingLabel } from './labels.js';
import { isNumbering, labelIn, rolesOf } from './table-roles.js';
import { topicInstruction } from './topics.js';
import { isPosed, isValue } from './values.js';
import { hasQuantity, hasWords, headsAnswers, isInstruction } from './wording.js';

export const DATA_TABLE = 'it is a table of data, with no column of problems';

export interface TextCell {
  blocks: Block[];
  text: string;
  doubt?: string;
}

export interface TextRow {
  cells: TextCell[];
  line?: number;
  page?: number;
  doubt?: string;
}

export interface Setting {
  depth?: number;
  isSheet?: boolean;
  /** The text that stands above the table. */
  above: string;
}

export const textCell = (blocks: Block[], doubt?: string): TextCell => ({
  blocks,
  doubt: doubt ?? blocks.find((block) => block.doubt && !block.skip)?.doubt,
  text: blocks
    .filter(({ skip, solves }) => !skip && !solves)
    .map(({ label, text }) => (label ? `${label}) ${text}` : text))
    .join('\n')
    .trim(),
});

const textsOf = ({ cells }: TextRow): string[] => cells.map(({ text }) => unboxed(text));
const filledIn = ({ cells }: TextRow): TextCell[] => cells.filter(({ blocks }) => blocks.length > 0);
const isName = (text: string): boolean =>
  roleOfName(text) !== undefined || isInstruction(text) || (!isPosed(text) && !isValue(text) && !labelIn(text));

function isHeader(row: TextRow, isFirst: boolean): boolean {
  const texts = textsOf(row).filter(Boolean);
  const roles = texts.map(roleOfName);
  if (texts.length === 0 || row.doubt || !texts.every(isName)) return false;
  return (
    roles.includes('problem') ||
    (texts.length > 1 && (isFirst || texts.every(isInstruction) || roles.includes('answer')))
  );
}

/** A title, a remark or an instruction that runs across the table. */
function isBanner(row: TextRow, roles: readonly Role[] = []): boolean {
  const [only, ...others] = filledIn(row);
  if (!only || others.length > 0 || row.doubt || only.doubt || leadingLabel(only.text)) return false;
  const isProblem = roles[row.cells.indexOf(only)] === 'problem';
  return (
    only.text === '' ||
    isInstruction(only.text) ||
    headsAnswers(only.text) ||
    (!isProblem && !isPosed(only.text) && !isValue(only.text))
  );
}

/** Bare numbers are exercises under "Round each number", and data under "Find the mean". */
const takesValues = (above: string): boolean =>
  headsAnswers(above) ||
  (/\b(each|simplify|round|convert|reduce|write|factori[sz]e)\b/i.test(above) &&
    isInstruction(above) &&
    !/\b(mean|median|mode|range|average|order|table|data|sets?|pairs?|rows?|total|sum)\b/i.test(above));

const OPTION_LABEL = /^\(?[A-Fa-f][.)] +/;

/** The exercise in one cell, with what the cells beside it say about it. */
function exerciseAt(
  row: TextRow,
  at: number,
  roles: readonly Role[],
  stem: string | undefined,
  setting: Setting,
): Block[] {
  const { line, page } = row;
  const cell = row.cells[at] ?? textCell([]);
  const [from, next] = [roles.slice(0, at).lastIndexOf('problem') + 1, roles.indexOf('problem', at + 1)];
  const isOnly = from === 0 && next < 0;
  const beside = (role: Role, start: number, end: number): TextCell[] =>
    row.cells.filter(
      (other, column) => roles[column] === role && other.text !== '' && (isOnly || (column >= start && column < end)),
    );
  const after = (role: Role): TextCell[] => beside(role, at, next < 0 ? Infinity : next);
  const [[id], [instruction], [answer]] = [beside('id', from, at), beside('instruction', from, at), after('answer')];
  const options = after('option').map(({ text }) => text.replace(OPTION_LABEL, ''));
  const isMissing = cell.blocks.length === 0;
  if (isMissing && (row.doubt ? from > 0 : !answer && !(setting.isSheet && isOnly))) return [];
  const doubt = row.doubt ?? cell.doubt ?? (isMissing ? `line ${line ?? '?'} has no problem` : undefined);
  const known = {
    line: line ?? cell.blocks[0]?.line,
    page: page ?? cell.blocks[0]?.page,
    stem: instruction?.text ?? stem,
    ...(answer?.doubt
      ? { note: `Its answer was not read: ${answer.doubt}` }
      : {
          answer:
            answer &&
            unboxed(answer.text)
              .replace(/^answer:? */i, '')
              .replace(/^[_ ]+$/, ''),
        }),
    ...(options.length > 0 && { options }),
    doubt,
  };
  const [first = { role: 'paragraph', text: '' }, ...rest] = cell.blocks;
  const ownLabel = leadingLabel(first.text);
  const isPlain = first.role === 'paragraph' && !first.skip && (!ownLabel || (setting.isSheet && id !== undefined));
  if (setting.isSheet && isPlain && !/\n\(?[a-z]\)/.test(cell.text))
    return [
      {
        ...known,
        role: 'item',
        declared: 'cell',
        verbatim: true,
        id: id?.text,
        text: row.doubt && line && !cell.text ? textsOf(row).join(' ').trim() : cell.text,
      },
    ];
  if (!id && (!isPlain || (rest.some(({ skip }) => !skip) && !answer))) {
    // The cell is laid out like a page of its own. An instruction at its top holds for this cell alone.
    const own = isPlain && isInstruction(first.text) ? first.text : undefined;
    return (own ? rest : cell.blocks).map((block, index) => ({
      ...block,
      ...(index === 0 && { ...known, line: block.line, doubt: row.doubt ?? block.doubt, tight: false }),
      stem: own ?? known.stem,
      depth: setting.depth === undefined ? block.depth : (block.depth ?? 0) + setting.depth,
    }));
  }
  const [depth, label] = [(setting.depth ?? 0) + 1, id && labelIn(id.text)];
  return [
    { ...first, ...known, role: 'item', declared: 'cell', depth, ...(label ? { label } : { id: id?.text }) },
    ...rest.map((block) => ({ ...block, depth: depth + (block.depth ?? 0) })),
  ];
}

/** Whether the numbers run down each column, and not along each row. */
function runsDown(grid: readonly Block[][][]): boolean {
  const rank = ([first]: Block[] = []): number => {
    const label = first?.label ?? first?.id ?? leadingLabel(first?.text ?? '', 'h')?.name ?? '';
    return Number.parseInt(label, /^\d/.test(label) ? 10 : 36);
  };
  return rank(grid[1]?.[0]) < rank(grid[0]?.[1]);
}

function unread(rows: readonly TextRow[], columns: readonly number[], skip: string): Block {
  const lines = rows
    .map((row) => columns.map((at) => textsOf(row)[at] ?? '').join(' | '))
    .filter((line) => /[^| ]/.test(line));
  const [line, page] = [rows[0]?.line, rows[0]?.page];
  return {
    role: 'paragraph',
    text: lines.join('; '),
    line,
    page,
    skip: lines.length > 1 ? `${skip} (${lines.length} rows)` : skip,
  };
}

function sectionBlocks(header: TextRow | undefined, rows: readonly TextRow[], setting: Setting): Block[] {
  const names = header ? textsOf(header) : [];
  const body = rows.filter((row) => !isBanner(row) && !row.doubt).map(textsOf);
  const leading = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex((row) => !isBanner(row)),
    ),
  );
  const above = leading.flatMap(textsOf).findLast(Boolean) ?? setting.above;
  const roles = rolesOf(names, body.length > 0 ? body : rows.map(textsOf), takesValues(above));
  const columns = (role: Role): number[] => roles.flatMap((own, at) => (own === role ? [at] : []));
  const isKey = !roles.includes('problem') && roles.includes('id') && roles.includes('answer');
  if (isKey) for (const at of columns('answer')) roles[at] = 'problem';
  if (!roles.includes('problem') && setting.isSheet) {
    const spoilt = roles.findIndex((_, at) => rows.some(({ cells, doubt }) => doubt || cells[at]?.doubt));
    if (spoilt >= 0 || roles.length === 1) roles[Math.max(spoilt, 0)] = 'problem';
  }
  const problems = columns('problem');
  if (problems.length === 0 && body.length > 0) {
    const all = header ? [header, ...rows] : rows;
    const data = unread(all, [...roles.keys()], DATA_TABLE);
    const posed = all.flatMap(({ cells }) =>
      cells.filter(({ text, doubt }) => doubt || (isPosed(text) && !isInstruction(text) && /[a-z]{4}/.test(text))),
    );
    const isWanted =
      setting.depth !== undefined ||
      !hasQuantity(above) ||
      /\b(table|data|below|following|shown|these|given)\b/i.test(above);
    const figure: Block[] = [{ role: 'paragraph', text: '', figure: true, depth: setting.depth }];
    return [
      ...posed.flatMap(({ blocks }) => blocks),
      ...(/\d/.test(data.text) ? [...(isWanted ? figure : []), data] : []),
    ];
  }
  // "Simplify" may head the problems, and "Factorised form" the empty column beside them.
  const stems = problems.map((at) =>
    isInstruction(names[at] ?? '')
      ? names[at]
      : body.some((row) => row[at + 1])
        ? undefined
        : topicInstruction(names[at + 1] ?? '', body[0]?.[at] ?? ''),
  );
  const blocks: Block[][] = isKey ? [[{ role: 'heading', text: 'Answers' }]] : [];
  let grid: Block[][][] = [];
  const flush = (): void => {
    blocks.push((runsDown(grid) ? problems.map((_, at) => grid.flatMap((row) => row[at] ?? [])) : grid.flat()).flat());
    grid = [];
  };
  for (const [at, row] of rows.entries()) {
    const isNamed =
      setting.isSheet &&
      header &&
      !/^(part|section|unit|week|lesson|level|set) \w+\b/i.test(filledIn(row)[0]?.text ?? '');
    // In a sheet's column of problems, words instruct only if the next problem has none.
    const isRecord =
      isNamed &&
      problems.some((column) => textsOf(row)[column]) &&
      problems.every((column) => hasWords(rows[at + 1]?.cells[column]?.text ?? 'Nothing'));
    if (!isRecord && isBanner(row, isNamed ? roles : [])) {
      flush();
      blocks.push(
        row.cells.flatMap((cell) => cell.blocks.map((block) => ({ ...block, tight: false, depth: setting.depth }))),
      );
    } else grid.push(problems.map((at, index) => exerciseAt(row, at, roles, stems[index], setting)));
  }
  flush();
  const others = [...columns('other'), ...columns('working')]
    .filter((at) => rows.some((row) => !isBanner(row) && isPosed(textsOf(row)[at] ?? '')))
    .map((at) =>
      unread(
        rows,
        [at],
        `it is the column ${names[at] ? `"${names[at]}"` : at + 1}, which holds neither problems nor answers`,
      ),
    );
  return [...blocks.flat(), ...others];
}

/** A table whose names stand in its first column, such as a key with a row of numbers and a row of answers, is turned. */
function upright(rows: readonly TextRow[], above: string): readonly TextRow[] {
  const [first = [], second = []] = rows.slice(0, 2).map(textsOf);
  const isNamed =
    /^(id|problem)$/.test(roleOfName(first[0] ?? '') ?? '') &&
    /^(problem|answer)$/.test(roleOfName(second[0] ?? '') ?? '') &&
    hasQuantity(first[1] ?? '') &&
    !roleOfName(first[1] ?? '');
  const isKey = rows.length === 2 && first.length > 2 && isNumbering(first) && headsAnswers(above);
  if (!isNamed && !isKey) return rows;
  return first.map((_, at) => ({ ...rows[0], cells: rows.map(({ cells }) => cells[at] ?? textCell([])) }));
}

export function tableBlocks(all: readonly TextRow[], setting: Setting): Block[] {
  const rows = upright(
    all.filter((row) => row.doubt || filledIn(row).length > 0),
    setting.above,
  );
  const sections: { header?: TextRow; rows: TextRow[] }[] = [{ rows: [] }];
  let isFirst = true;
  for (const row of rows) {
    if (isHeader(row, isFirst) && rows.length > 1) sections.push({ header: row, rows: [] });
    else sections.at(-1)?.rows.push(row);
    isFirst &&= isBanner(row) && sections.length === 1;
  }
  return sections.flatMap(({ header, rows }) => sectionBlocks(header, rows, setting));
}
