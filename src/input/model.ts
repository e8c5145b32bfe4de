// The document model. Every format is read into it, and the splitter knows no format.
import type { Placing } from './blocks.js';

export interface Picture {
  readonly bytes: Uint8Array;
  /** Its lines as OCR read them. Absent if it shows no text. */
  lines?: readonly { text: string; doubt?: string }[];
}

export interface Format {
  shift?: 'raised' | 'lowered';
  underlined?: boolean;
  boxed?: boolean;
  /** Struck out, or not shown. */
  hidden?: boolean;
  font?: string;
  /** Only compared with its neighbours': answers are often filled in in red. */
  color?: string;
  /** Why its formatting may mean something that was not read. */
  doubt?: string;
}

/** A stretch of text in one format. A formula is a run in plain notation, with the marks of `maths/notation.ts`. */
export interface Run extends Format {
  text: string;
  picture?: Picture;
}

/** A heading, a paragraph or a list's item. */
export interface Paragraph extends Placing {
  kind: 'paragraph';
  runs: Run[];
}

export interface Cell {
  parts: Part[];
  doubt?: string;
}

export interface Row {
  /** A cell that spans several columns is followed by empty ones. */
  cells: Cell[];
  line?: number;
  page?: number;
  doubt?: string;
}

export interface Table {
  kind: 'table';
  rows: Row[];
  depth?: number;
  /** The file is nothing but this table, as a spreadsheet is. */
  isSheet?: boolean;
}

/** What is set apart: a text box or frame, the solution of the exercise before it, or a remark that asks nothing. */
export type Box = { kind: 'box'; parts: Part[]; line?: number; page?: number; depth?: number } & (
  | { holds: 'text' | 'solution' }
  | { holds: 'aside'; what: string }
);

export type Part = Paragraph | Table | Box;

export type DocumentKind =
  | ('text' | 'markdown' | 'latex' | 'html' | 'cnxml' | 'pretext' | 'csv' | 'jsonl')
  | ('pdf' | 'docx' | 'xlsx' | 'pptx' | 'odt' | 'image');

export interface SourceDocument {
  kind: DocumentKind;
  parts: Part[];
  /** A PDF whose pages are all pictures. */
  scanned?: boolean;
}

export const paragraph = (content: string | Run[], placing: Partial<Placing> = {}): Paragraph => ({
  kind: 'paragraph',
  role: 'paragraph',
  ...placing,
  runs: typeof content === 'string' ? [{ text: content }] : content,
});

/** Ends whatever instruction was in force, as a new slide or sheet does. */
export const divider = (placing: Partial<Placing> = {}): Paragraph => paragraph('', { ...placing, role: 'heading' });

export const aside = (what: string, parts: Part[], line?: number): Box => ({
  kind: 'box',
  holds: 'aside',
  what,
  parts,
  line,
});

export function* paragraphsIn(parts: readonly Part[]): Generator<Paragraph> {
  for (const part of parts) {
    if (part.kind === 'paragraph') yield part;
    else if (part.kind === 'box') yield* paragraphsIn(part.parts);
    else for (const { cells } of part.rows) for (const cell of cells) yield* paragraphsIn(cell.parts);
  }
}

const isBlank = ({ text, picture }: Run): boolean => !picture && text.trim() === '';

/** Collects parts from a reader that meets text piece by piece. */
export class PartWriter {
  readonly parts: Part[] = [];
  private open: Paragraph | undefined;

  /** `depth` is how many list items enclose what is written. */
  constructor(public depth = 0) {}

  start(placing: Placing): Paragraph {
    this.open = paragraph([], { ...(this.depth > 0 && { depth: this.depth }), ...placing });
    this.parts.push(this.open);
    return this.open;
  }

  write(content: string | readonly Run[], line?: number): void {
    const runs = typeof content === 'string' ? [{ text: content }] : content;
    if (!this.open && runs.every(isBlank)) return;
    const open = this.open ?? this.start({ role: 'paragraph', line });
    for (const run of runs) open.runs.push(run);
  }

  /** Adds a table or a box. An aside does not interrupt the paragraph that it stands in. */
  add(part: Table | Box): void {
    this.parts.push({ ...part, ...(this.depth > 0 && { depth: this.depth }) });
    if (part.kind === 'table' || part.holds !== 'aside') this.close();
  }

  /** Ends the paragraph. An item that has no text yet stays open for it. */
  endParagraph(): void {
    if (this.open?.role !== 'item' || !this.open.runs.every(isBlank)) this.close();
  }

  close(): void {
    this.open = undefined;
  }
}
