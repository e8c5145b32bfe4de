import { type Paragraph, paragraph, type Run } from '../model.js';

/** Three spaces or more part columns, as a tab does, and so do two after a number that starts the line. */
export const withColumnGaps = (text: string): string => text.replace(/[ \u00A0]{3,}|(?<=^\d{1,3}) {2}/g, '\t');

/** Counts the paragraphs of a word processor's file, which has no lines, and notes the blank ones between them. */
export class Typist {
  private count = 0;
  private isTight = false;

  get line(): number {
    return this.count;
  }

  /** `label` is '' for a bullet. Teachers nest lists by the look of the label more often than by level, so it is read as typed. */
  paragraph(
    runs: Run[],
    { isHeading = false, label, level = 0 }: { isHeading?: boolean; label?: string; level?: number },
  ): Paragraph {
    const role = isHeading ? 'heading' : label === '' ? 'item' : 'paragraph';
    const typed = label && !isHeading ? [{ text: `${label}) ` }, ...runs] : runs;
    const result = paragraph(typed, { role, line: ++this.count, tight: this.isTight, indent: level * 4 });
    this.isTight = typed.some(({ text, picture }) => picture || /\S/.test(text));
    return result;
  }
}
