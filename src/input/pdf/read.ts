import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { type Block, unboxed } from '../blocks.js';
import { aside, type Part, paragraph, type SourceDocument } from '../model.js';
import { leadingLabel } from '../split/labels.js';
import { asks, hasFormula, headsAnswers } from '../split/wording.js';
import { type PageBlock, pageBlocks } from './page-blocks.js';
import { pageContent } from './page-content.js';

/** Node 20 lacks this method. PDF.js needs it to load a font, and without it ends the page there in silence. */
function provideBufferTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this).subarray(0, length));
      return copy.buffer;
    },
  });
}

async function open(bytes: Uint8Array): ReturnType<typeof getDocumentProxy> {
  provideBufferTransfer();
  try {
    // The library takes over the buffer that it is given.
    return await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      fontExtraProperties: true,
      useSystemFonts: false,
    });
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new StepwiseError(
      'bad-input',
      isLocked ? 'The PDF needs a password.' : `The PDF is damaged: ${messageOf(error)}`,
      { cause: error },
    );
  }
}

/** The time or address that a browser prints in the margin. */
const PRINT_STAMP = /^(\d+[/.-]\d+[/.-]\d+,? \d+:\d\d|(https?|file):\/\/)/;

/** Drops the first and last lines that recur from page to page, so that they join no exercise. */
function withoutRunningLines(pages: readonly PageBlock[][]): PageBlock[] {
  const edges = (page: PageBlock[]): PageBlock[] => [...page.slice(0, 3), ...page.slice(-2)];
  const shape = ({ text }: Block): string => text.replace(/\d+/g, '0');
  const counts = new Map<string, number>();
  for (const page of pages)
    for (const line of new Set(edges(page).map(shape))) counts.set(line, (counts.get(line) ?? 0) + 1);
  const isRunning = (block: Block): boolean =>
    (counts.get(shape(block)) ?? 0) > Math.max(1, pages.length / 3) &&
    /[a-z]{3}/i.test(block.text) &&
    !leadingLabel(block.text) &&
    !asks(block.text) &&
    !/[=^]/.test(block.text) &&
    !headsAnswers(unboxed(block.text)) &&
    !(hasFormula(block.text) && block.tight);
  const isMargin = (block: Block): boolean => isRunning(block) || PRINT_STAMP.test(block.text);
  return pages.flatMap((page) => page.filter((block) => !(edges(page).includes(block) && isMargin(block))));
}

function partOf({ text, picture, isCaption, ...placing }: PageBlock): Part {
  const part = paragraph([{ text, picture }], placing);
  return isCaption ? aside('the lettering of a figure', [part]) : part;
}

export async function readPdf(bytes: Uint8Array, signal?: AbortSignal): Promise<SourceDocument> {
  const [pdf, { OPS }] = [await open(bytes), await getResolvedPDFJS()];
  const pages: PageBlock[][] = [];
  let scans = 0;
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
      const page = await pdf.getPage(number);
      const content = await pageContent(page, OPS);
      const { width, height } = page.getViewport({ scale: 1 });
      const isCovered = content.drawings.some(
        ({ left, right, top, bottom }) => (right - left) * (top - bottom) > 0.4 * width * height,
      );
      const isScan =
        content.glyphs.length === 0
          ? content.drawings.length + content.hiddenGlyphs > 0
          : isCovered && content.hiddenGlyphs > content.glyphs.length;
      if (isScan) scans++;
      pages.push(
        isScan
          ? [
              { role: 'heading', text: '', page: number },
              { role: 'paragraph', text: '', page: number, figure: true, doubt: `page ${number} is a scan` },
            ]
          : pageBlocks(content, number),
      );
      page.cleanup();
    }
  } finally {
    await pdf.destroy();
  }
  const scanned = scans > 0 && scans === pages.filter((page) => page.length > 0).length;
  return { kind: 'pdf', parts: withoutRunningLines(pages).map(partOf), ...(scanned && { scanned }) };
}
