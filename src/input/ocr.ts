import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { Image } from './image.js';
import type { Recognised } from './ink/read.js';

const MOST_PIXELS = 50e6;

/** The pixel count in a PNG's or JPEG's header. A small file can unpack to a huge picture. */
function pixelCount({ bytes, mimeType }: Image): number {
  const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (mimeType === 'image/png') return view.length < 24 ? 0 : view.readUInt32BE(16) * view.readUInt32BE(20);
  for (let at = 2; mimeType === 'image/jpeg' && at + 9 < view.length; at += 2 + view.readUInt16BE(at + 2)) {
    if ([0xffc0, 0xffc1, 0xffc2].includes(view.readUInt16BE(at)))
      return view.readUInt16BE(at + 5) * view.readUInt16BE(at + 7);
  }
  return 0;
}

/** Reads a printed problem without the network. Throws `unreadable` when any mark is in doubt. */
export async function recognise(image: Image, { signal, onProgress }: Watched = {}): Promise<Recognised> {
  if (image.mimeType === 'image/heic' || image.mimeType === 'image/heif') {
    throw new StepwiseError('unreadable', 'A HEIC image cannot be read without Gemini.', {
      hint: 'Save it as JPEG or PNG, or set GEMINI_API_KEY.',
    });
  }
  if (pixelCount(image) > MOST_PIXELS)
    throw new StepwiseError('limit-exceeded', 'The image is past the limit of 50 megapixels.');
  onProgress?.({ kind: 'stage', text: 'Reading the image' });
  const [{ startEngine }, { readInk }] = await Promise.all([import('./ink/engine.js'), import('./ink/read.js')]);
  const engine = await startEngine();
  try {
    return await readInk(image.bytes, engine, signal);
  } finally {
    await engine.stop();
  }
}
