import { type Block, unboxed } from '../blocks.js';
import type { Role } from './column-names.js';
import { leadingLabel } from './labels.js';
import { labelIn } from './table-roles.js';
import { isInstruction } from './wording.js';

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

export const textsOf = ({ cells }: TextRow): string[] =>
  cells.map(({ text }) => unboxed(text).replace(/\n(?=[-+×÷=] ?\d|_)/g, ' '));
export const filledIn = ({ cells }: TextRow): TextCell[] => cells.filter(({ blocks }) => blocks.length > 0);

const OPTION_LABEL = /^\(?[A-Fa-f][.)] +/;

/** The exercise in one cell, with what the cells beside it say about it. */
export function exerciseAt(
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
  const isOneSum = rest.every(({ text }) => /^([-+×÷=] ?\d|_+$)/.test(text));
  if (!id && (!isPlain || (!isOneSum && rest.some(({ skip }) => !skip) && !answer))) {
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
