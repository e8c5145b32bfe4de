import { readDocument } from '../input/document.js';
import { type Image, loadImage, readImage } from '../input/image.js';
import { documentText } from '../input/split/flatten.js';
import { engineFor, serviceFor } from '../model/settings.js';
import { decodeText } from '../support/decode.js';
import { readBytes } from '../support/files.js';
import { cleanText } from '../support/text.js';
import type { MarkOptions, WorkingSource, WorkingText } from './mark.js';

/** A misread sign would be marked as the pupil's mistake, so a picture with any doubt in it is refused. */
async function textOfImage(image: Image, options: MarkOptions): Promise<WorkingText> {
  if (engineFor(options)) {
    const text = cleanText(await (await import('../model/working.js')).copyWorking(image, options));
    return {
      text,
      note: `A model (${serviceFor(options).name}) copied out these lines. Check them against the picture.`,
    };
  }
  const [{ recognise }, { certainText }] = await Promise.all([
    import('../input/ocr.js'),
    import('../input/ink/read.js'),
  ]);
  return { text: certainText(await recognise(image, options)).text };
}

/** The lines of a file or a picture. Plain text is taken as it is, since its gaps and line breaks carry meaning. */
export async function readWorking(source: WorkingSource, options: MarkOptions): Promise<WorkingText> {
  if ('image' in source)
    return textOfImage(
      source.image instanceof Uint8Array ? readImage(source.image) : loadImage(String(source.image)),
      options,
    );
  const path = String(source.file);
  if (/\.(?:png|jpe?g|webp|hei[cf])$/i.test(path)) return textOfImage(loadImage(path), options);
  const document = await readDocument(path, options);
  return { text: document.kind === 'text' ? decodeText(readBytes(path, 'document')) : documentText(document) };
}
