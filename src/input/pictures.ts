import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { type Part, type Picture, paragraphsIn } from './model.js';

/** Each takes a second or more. */
const MOST_READ = 60;

/** Reads the pictures that were pasted into a document. One that is pasted twice is read once. */
export async function readPictures(parts: readonly Part[], options: Watched): Promise<void> {
  const pictures = [...paragraphsIn(parts)].flatMap(({ runs }) => runs.flatMap(({ picture }) => picture ?? []));
  if (pictures.length === 0) return;
  const known = new Map<string, Picture['lines']>();
  await (await import('./ocr.js')).withOcr(options, async (read) => {
    const linesOf = async (bytes: Uint8Array): Promise<Picture['lines']> => {
      if (known.size >= MOST_READ) return [{ text: '', doubt: `only ${MOST_READ} pictures of a document are read` }];
      try {
        return await read(bytes);
      } catch (error) {
        if (!(error instanceof StepwiseError) || error.code === 'cancelled') throw error;
        return [{ text: '', doubt: error.message.replace(/^The|\.$/g, (end) => (end === '.' ? '' : 'the')) }];
      }
    };
    for (const picture of pictures) {
      const content = Buffer.from(picture.bytes).toString('latin1');
      picture.lines = known.get(content) ?? (await linesOf(picture.bytes));
      known.set(content, picture.lines);
    }
  });
}
