// A table holds exercises, their answers, or the data of an exercise beside it.
import { type Block, finishBlock } from '../blocks.js';
import { type Role, roleOfName } from './column-names.js';
import { leadingLabel } from './labels.js';
import { exerciseAt, filledIn, type Setting, type TextRow, textCell, textsOf } from './table-cells.js';
import { isNumbering, labelIn, rolesOf } from './table-roles.js';
import { topicInstruction } from './topics.js';
import { isPosed, isValue } from './values.js';
import { hasQuantity, hasWords, headsAnswers, isInstruction } from './wording.js';

export const DATA_TABLE = 'it is a table of data, with no column of problems';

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
    .filter(
      (at) =>
        rows.some((row) => /\d/.test(textsOf(row)[at] ?? '') && isPosed(textsOf(row)[at] ?? '') && !isBanner(row)) ||
        rows.some((row) => (textsOf(row)[at] ?? '').includes('=')),
    )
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
  // A sum may have a cell for each of its numbers and signs.
  const isSpread = (row: TextRow): boolean => textsOf(row).some((text) => /^[×÷=]$/.test(text));
  if (2 * rows.filter(isSpread).length > rows.length) {
    return rows.map(({ line, page, cells, doubt }) => {
      const text = cells
        .map((cell, at) => cell.text || (/^[-+×x÷=]$/.test(cells[at - 1]?.text ?? '') ? '___' : '\t'))
        .join(' ');
      return finishBlock({
        role: 'paragraph',
        text: text.replace(/(?<== \S+) (?=\S)/g, '\t'),
        line,
        page,
        doubt: doubt ?? cells.find((cell) => cell.doubt)?.doubt,
      });
    });
  }
  const sections: { header?: TextRow; rows: TextRow[] }[] = [{ rows: [] }];
  let isFirst = true;
  for (const row of rows) {
    if (isHeader(row, isFirst) && rows.length > 1) sections.push({ header: row, rows: [] });
    else sections.at(-1)?.rows.push(row);
    isFirst &&= isBanner(row) && sections.length === 1;
  }
  return sections.flatMap(({ header, rows }) => sectionBlocks(header, rows, setting));
}
