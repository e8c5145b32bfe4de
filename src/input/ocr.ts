import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { Image } from './image.js';
import type { InkLine } from './ink/read.js';

const MOST_PIXELS = 50e6;

/** Lends `work` a function that reads printed lines without the network. The engine starts at the first need. */
export async function withOcr<Result>(
  { signal, onProgress }: Watched,
  work: (read: (bytes: Uint8Array) => Promise<InkLine[]>) => Promise<Result>,
): Promise<Result> {
  const [{ startEngine }, { readInkLines }, { headerOf }] = await Promise.all([
    import('./ink/engine.js'),
    import('./ink/read.js'),
    import('./ink/turn.js'),
  ]);
  let starting: ReturnType<typeof startEngine> | undefined;
  try {
    return await work(async (bytes) => {
      // A small file can unpack to a huge picture.
      const { width, height } = headerOf(bytes);
      if (width * height > MOST_PIXELS)
        throw new StepwiseError('limit-exceeded', 'The image is past the limit of 50 megapixels.');
      if (!starting) onProgress?.({ kind: 'stage', text: 'Reading the image' });
      starting ??= startEngine();
      return readInkLines(bytes, await starting, signal);
    });
  } finally {
    await (await starting)?.stop();
  }
}

/** The printed lines of an image, each with any doubt about it. */
export async function recognise(image: Image, options: Watched = {}): Promise<InkLine[]> {
  if (image.mimeType === 'image/heic' || image.mimeType === 'image/heif') {
    throw new StepwiseError('unreadable', 'A HEIC image cannot be read without a model.', {
      hint: 'Save it as JPEG or PNG, or set GEMINI_API_KEY.',
    });
  }
  return withOcr(options, (read) => read(image.bytes));
}
