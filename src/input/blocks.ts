/** Where a piece of text stands in its document, and what the format says about it. */
export interface Placing {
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
  /** The format itself marks this as an exercise, as the instruction for those that follow, or as a cell of its own. */
  declared?: 'exercise' | 'instruction' | 'cell';
  /** The format marks this as one of a question's options, and perhaps as the right one. */
  option?: 'right' | 'offered';
}

/** A paragraph as the splitter sees it. Maths is inline, in plain notation such as `(x + 1)/2`. */
export interface Block extends Placing {
  text: string;
  /** It is no exercise, for this reason. */
  skip?: string;
  /** It is the whole solution of the exercise before it, or one line of that. */
  solves?: 'whole' | 'line';
  /** A record's problem, which is taken as it stands. */
  verbatim?: boolean;
  /** The instruction of its table's row or column. */
  stem?: string;
  options?: string[];
  /** Something to know about it that casts no doubt on the problem. */
  note?: string;
  readBy?: 'ocr';
}

// Unicode noncharacters carry what is not text through the readers, until `finishBlock` or the splitter takes them out.
export const FIGURE = '\uFDD0';
export const doubtful = (reason: string): string => `\uFDD1${reason.replace(/[^\w ,.'-]/g, '')}\uFDD2`;
const DOUBTS = /\uFDD1([^\uFDD2]*)\uFDD2/g;

/** Text in a box, which is often an answer. An empty box is a blank. */
export const boxed = (text: string): string => (text.trim() === '' ? ' ___ ' : `\uFDDB${unboxed(text).trim()}\uFDDC`);
export const BOXED = /\uFDDB([^\uFDDC]*)\uFDDC/g;
export const unboxed = (text: string): string => text.replace(/[\uFDDB\uFDDC]/g, '');

const withoutFlags = (text: string): string => text.replace(DOUBTS, '').replaceAll(FIGURE, '');
export const withoutMarks = (text: string): string => unboxed(withoutFlags(text));

/** Tidies a block's text and turns its marks into fields. Boxes are kept, and so is a tab: it parts columns. */
export function finishBlock<Given extends Block>(block: Given): Given & Block {
  const unknownSymbol = /[\uE000-\uF8FF\uFFFD]/.test(block.text) ? 'a symbol could not be read' : undefined;
  const doubt = block.doubt ?? [...block.text.matchAll(DOUBTS)][0]?.[1] ?? unknownSymbol;
  const text = withoutFlags(block.text)
    .replace(/[\u200B\u200C\u2060-\u2064\u00AD\uFEFF]/g, '')
    .replace(/[\u{1D400}-\u{1D7FF}\uFB00-\uFB06ℎ]/gu, (styled) => styled.normalize('NFKC'))
    .replaceAll('−', '-')
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : gap.includes('\t') ? '\t' : ' '))
    .trim();
  return { ...block, text, ...(doubt && { doubt }), ...(block.text.includes(FIGURE) && { figure: true }) };
}
