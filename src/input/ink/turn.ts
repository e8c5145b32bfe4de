import { imageSize } from 'image-size';
import { type Bitmap, between, cropped, painted, pixel } from './bitmap.js';
import type { Engine } from './engine.js';

/** What an image's header says of it. Nothing, if the header is damaged: decoding will say so. */
export function headerOf(bytes: Uint8Array): { width: number; height: number; orientation?: number } {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}

const BIG_ENDIAN_ORIENTATION = Buffer.from('011200030000000100', 'hex');

/** The image's brightness, turned and mirrored as its EXIF tag says. */
export async function upright(bytes: Uint8Array, engine: Engine): Promise<Bitmap> {
  const { orientation = 1 } = headerOf(bytes);
  if (orientation < 2 || orientation > 8) return engine.decode(bytes);
  // Tesseract obeys the tag only if it is big-endian and near the start. That one is cleared, so that none counts twice.
  const untagged = Buffer.from(bytes);
  const at = untagged.subarray(0, 500).indexOf(BIG_ENDIAN_ORIENTATION);
  if (at >= 0) untagged[at + BIG_ENDIAN_ORIENTATION.length] = 1;
  const stored = await engine.decode(untagged);
  const { width, height } = stored;
  const [flipsX, flipsY, swaps] = [
    [2, 3, 7, 8].includes(orientation),
    [3, 4, 6, 7].includes(orientation),
    orientation > 4,
  ];
  return painted(swaps ? height : width, swaps ? width : height, (x, y) => {
    const [across, down] = swaps ? [y, x] : [x, y];
    return pixel(stored, flipsX ? width - 1 - across : across, flipsY ? height - 1 - down : down);
  });
}

const MOST_DEGREES = 8;

/** The slope at which the ink falls into the sharpest rows. */
function slopeOf({ width, height, data }: Bitmap): number {
  const inked = [...data.keys()].filter((at) => (data[at] ?? 0) > 0.4);
  const sharpness = (slope: number): number => {
    const rows = new Float64Array(height + 2 * width + 2);
    for (const at of inked) {
      const row = Math.round(Math.floor(at / width) - slope * (at % width)) + width;
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((sum, count) => sum + count * count, 0);
  };
  const slopes = Array.from({ length: 8 * MOST_DEGREES + 1 }, (_, step) =>
    Math.tan(((step / 4 - MOST_DEGREES) * Math.PI) / 180),
  );
  const scores = slopes.map(sharpness);
  return slopes[scores.indexOf(Math.max(...scores))] ?? 0;
}

/** The ink as it is and, if it slopes, level. A long line shows its slope clearly, and then the level one comes first. */
export function* straightened(ink: Bitmap): Generator<Bitmap> {
  const slope = slopeOf(ink);
  const isClear = Math.abs(slope) > 0.02 && Math.abs(slope) * ink.width > 12;
  if (!isClear) yield ink;
  if (Math.abs(slope) < 0.008) return;
  const [sin, cos, margin] = [
    Math.sin(Math.atan(slope)),
    Math.cos(Math.atan(slope)),
    Math.ceil(Math.abs(slope) * Math.max(ink.width, ink.height)),
  ];
  const level = painted(ink.width + 2 * margin, ink.height + 2 * margin, (x, y) => {
    const [across, down] = [x - margin - ink.width / 2, y - margin - ink.height / 2];
    return between(ink, ink.width / 2 + across * cos - down * sin, ink.height / 2 + across * sin + down * cos);
  });
  yield cropped(level);
  if (isClear) yield ink;
}
