/** A run of a document's text. Maths is inline, in plain notation such as `(x + 1)/2`. */
export interface Block {
  text: string;
  role: 'heading' | 'paragraph' | 'item';
  line?: number;
  page?: number;
  /** A picture or table that was not read stands here. */
  figure?: boolean;
  /** Why the text may not be what the source shows. */
  doubt?: string;
  answer?: string;
  id?: string;
  /** An item's number or letter. A bullet has none. */
  label?: string;
  /** How many list items enclose the block, an item counting itself. Absent where the format does not say. */
  depth?: number;
  /** No blank line sets it off from the block before. */
  tight?: boolean;
  /** Its left edge in characters, where only layout tells what belongs to an item. */
  indent?: number;
  /** The format itself marks this item as an exercise. */
  declared?: boolean;
}

export type DocumentKind = 'text' | 'markdown' | 'latex' | 'html' | 'cnxml' | 'pdf' | 'docx' | 'csv' | 'jsonl';

export interface SourceDocument {
  kind: DocumentKind;
  blocks: Block[];
  /** A PDF whose pages are all pictures. */
  scanned?: boolean;
}

// Unicode noncharacters carry what is not text through the readers, until `finishBlock` takes them out.
export const FIGURE = '\uFDD0';
export const doubtful = (reason: string): string => `\uFDD1${reason.replace(/[^\w ,.'-]/g, '')}\uFDD2`;
const DOUBTS = /\uFDD1([^\uFDD2]*)\uFDD2/g;

export const withoutMarks = (text: string): string => text.replace(DOUBTS, '').replaceAll(FIGURE, '');

/** Tidies a block's text and turns its marks into fields. A tab is kept: it parts columns. */
export function finishBlock(block: Block): Block {
  const unknownSymbol = /[\uE000-\uF8FF\uFFFD]/.test(block.text) ? 'a symbol could not be read' : undefined;
  const doubt = block.doubt ?? [...block.text.matchAll(DOUBTS)][0]?.[1] ?? unknownSymbol;
  const text = withoutMarks(block.text)
    .replace(/[\u200B\u200C\u2060-\u2064\u00AD\uFEFF]/g, '')
    .replace(/[\u{1D400}-\u{1D7FF}\uFB00-\uFB06ℎ]/gu, (styled) => styled.normalize('NFKC'))
    .replaceAll('−', '-')
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : gap.includes('\t') ? '\t' : ' '))
    .trim();
  return { ...block, text, ...(doubt && { doubt }), ...(block.text.includes(FIGURE) && { figure: true }) };
}

/** Collects blocks from a reader that meets text piece by piece. */
export class BlockWriter {
  private readonly written: Block[] = [];
  private open: Block | undefined;
  depth = 0;

  start(fields: Omit<Block, 'text'>): Block {
    this.open = { text: '', ...(this.depth > 0 && { depth: this.depth }), ...fields };
    this.written.push(this.open);
    return this.open;
  }

  write(text: string, line?: number): void {
    if (!this.open && text.trim() === '') return;
    (this.open ?? this.start({ role: 'paragraph', line })).text += text;
  }

  /** Ends the paragraph. An item that has no text yet stays open for it. */
  endParagraph(): void {
    if (this.open?.role !== 'item' || this.open.text.trim() !== '') this.close();
  }

  close(): void {
    this.open = undefined;
  }

  blocks(): Block[] {
    return this.written
      .map(finishBlock)
      .filter((block) => block.text || block.role === 'item' || block.figure || block.doubt);
  }
}

/** The document as plain text, with its numbering. */
export const documentText = ({ blocks }: SourceDocument): string =>
  blocks
    .map(({ label, text }) => (label ? `${/^\d/.test(label) ? `${label}.` : `(${label})`} ${text}` : text))
    .filter(Boolean)
    .join('\n');
