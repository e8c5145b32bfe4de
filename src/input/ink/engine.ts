import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { decode, encode } from 'fast-png';
import { createWorker, OEM, PSM } from 'tesseract.js';
import { StepwiseError } from '../../support/errors.js';
import { type Bitmap, painted } from './bitmap.js';

export interface Engine {
  /** The brightness of each pixel, from 0 to 1. */
  decode(bytes: Uint8Array): Promise<Bitmap>;
  readLine(ink: Bitmap): Promise<string>;
  stop(): Promise<unknown>;
}

/** Starts Tesseract with the language data that is installed. It downloads nothing and caches nothing. */
export async function startEngine(): Promise<Engine> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng/package.json'));
  // Without a handler, a failed job is also thrown where nothing can catch it.
  const worker = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
    errorHandler: () => {},
  });
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_LINE,
    user_defined_dpi: '300',
    tessedit_do_invert: '0',
    debug_file: '/dev/null',
  });
  return {
    async decode(bytes) {
      const result = await worker
        .recognize(Buffer.from(bytes), {}, { text: false, imageGrey: true })
        .catch(() => undefined);
      const encoded = result?.data.imageGrey?.split(',')[1];
      if (!encoded) throw new StepwiseError('bad-input', 'The image is damaged or cut short.');
      const { width, height, data, channels, depth } = decode(Buffer.from(encoded, 'base64'));
      if (depth === 1)
        return painted(
          width,
          height,
          (x, y) => ((data[y * Math.ceil(width / 8) + (x >> 3)] ?? 0) >> (7 - (x & 7))) & 1,
        );
      return painted(width, height, (x, y) => (data[(y * width + x) * channels] ?? 0) / (2 ** depth - 1));
    },
    async readLine({ width, height, data }) {
      const png = encode({
        width,
        height,
        channels: 1,
        data: Uint8Array.from(data, (ink) => 255 * (1 - Math.min(ink, 1))),
      });
      return (await worker.recognize(Buffer.from(png))).data.text;
    },
    stop: () => worker.terminate(),
  };
}
