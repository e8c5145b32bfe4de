import { PDFDocument } from '@cantoo/pdf-lib';
import { messageOf, StepwiseError } from '../support/errors.js';

const PAGES_A_REQUEST = 4;

/** Cuts a PDF into smaller ones. Pages count from 1, and the same pages always give the same bytes. */
export async function openPages(bytes: Uint8Array) {
  // The empty password opens a file that is only locked against editing.
  const whole = await PDFDocument.load(bytes, { password: '', updateMetadata: false }).catch((error) => {
    throw new StepwiseError('bad-input', `The PDF cannot be split into pages: ${messageOf(error)}`);
  });
  const all = whole.getPageIndices().map((index) => index + 1);
  return {
    inGroups: (pages: readonly number[] = all): number[][] =>
      pages.flatMap((_, at) => (at % PAGES_A_REQUEST === 0 ? [pages.slice(at, at + PAGES_A_REQUEST)] : [])),

    async only(pages: readonly number[]): Promise<Uint8Array> {
      if (pages.length === all.length) return bytes;
      const part = await PDFDocument.create({ updateMetadata: false });
      for (const page of await part.copyPages(
        whole,
        pages.map((number) => number - 1),
      ))
        part.addPage(page);
      return part.save();
    },
  };
}
