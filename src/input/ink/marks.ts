import { StepwiseError } from '../../support/errors.js';
import { type Bitmap, darkestNear, painted, pixel } from './bitmap.js';

const UNSURE = 'The image could not be read with certainty: ';

/** `guess` is what it seems to say. */
export const unsure = (why: string, guess?: string): StepwiseError =>
  new StepwiseError('unreadable', `${UNSURE}${why}.`, {
    excerpt: guess,
    hint: `${guess ? 'Correct that text and type it' : 'Type the problem'}, give a sharper picture of it alone, or set GEMINI_API_KEY.`,
  });

/** The reason in an error of `unsure`. Any other error goes on its way. */
export function whyUnsure(error: unknown): string {
  if (error instanceof StepwiseError && error.message.startsWith(UNSURE)) return error.message.slice(UNSURE.length, -1);
  throw error;
}

/** A rectangle of pixels. `right` and `bottom` are just outside it. */
export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A connected patch of ink, or the few patches of one character. */
export interface Mark extends Bounds {
  shape: Bitmap;
  /** The sign that its geometry alone shows it to be. */
  sign?: string;
}

export const widthOf = ({ left, right }: Bounds): number => right - left;
export const heightOf = ({ top, bottom }: Bounds): number => bottom - top;
export const centreX = ({ left, right }: Bounds): number => (left + right) / 2;
export const centreY = ({ top, bottom }: Bounds): number => (top + bottom) / 2;

export const boundsOf = (all: readonly Bounds[]): Bounds => ({
  left: Math.min(...all.map(({ left }) => left)),
  right: Math.max(...all.map(({ right }) => right)),
  top: Math.min(...all.map(({ top }) => top)),
  bottom: Math.max(...all.map(({ bottom }) => bottom)),
});

/** The connected patches of the pixels that pass the test, as lists of indices. */
function patches({ width, height }: Bitmap, test: (at: number) => boolean): number[][] {
  const seen = new Uint8Array(width * height);
  const found: number[][] = [];
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || !test(start)) continue;
    const patch = [start];
    seen[start] = 1;
    for (const at of patch) {
      for (const next of [at - width, at + width, at % width > 0 ? at - 1 : -1, at % width < width - 1 ? at + 1 : -1]) {
        if (seen[next] !== 0 || !test(next)) continue;
        seen[next] = 1;
        patch.push(next);
      }
    }
    found.push(patch);
  }
  return found;
}

/** Every patch of ink. A stroke is judged against its own darkness, so that a faint hairline is kept. */
export function findMarks(ink: Bitmap, radius: number, share = 0.5): Mark[] {
  const peaks = darkestNear(ink, radius).data;
  const isInk = (at: number): boolean => (ink.data[at] ?? 0) > Math.max(0.13, share * (peaks[at] ?? 0));
  const found = patches(ink, isInk).filter((patch) => patch.some((at) => (ink.data[at] ?? 0) > 0.2));
  if (found.length > 1500) throw unsure('it holds much more than one printed problem');
  return found.map((patch) => {
    const [xs, ys] = [
      Int32Array.from(patch, (at) => at % ink.width).sort(),
      Int32Array.from(patch, (at) => at / ink.width).sort(),
    ];
    const [left = 0, right = 0, top = 0, bottom = 0] = [xs[0], xs.at(-1), ys[0], ys.at(-1)];
    const shape = painted(right - left + 1, bottom - top + 1, () => 0);
    for (const at of patch) shape.data[(Math.floor(at / ink.width) - top) * shape.width + (at % ink.width) - left] = 1;
    return { left, top, right: right + 1, bottom: bottom + 1, shape };
  });
}

export function merged(marks: readonly Mark[], sign?: string): Mark {
  const bounds = boundsOf(marks);
  const shape = painted(widthOf(bounds), heightOf(bounds), (x, y) =>
    Math.max(...marks.map((mark) => pixel(mark.shape, x + bounds.left - mark.left, y + bounds.top - mark.top))),
  );
  return { ...bounds, shape, sign };
}

/** How far down the mark each of its enclosed holes is, from 0 to 1. */
export function holesOf({ shape }: Mark): number[] {
  const framed = painted(shape.width + 2, shape.height + 2, (x, y) => pixel(shape, x - 1, y - 1));
  const [, ...holes] = patches(framed, (at) => framed.data[at] === 0).filter(
    (patch, index) => index === 0 || patch.length > 4,
  );
  return holes.map((hole) => hole.reduce((sum, at) => sum + at / framed.width, 0) / hole.length / framed.height);
}

/** The share of ink in a part of the mark, given in fractions of its width and height. */
export function inkShare({ shape }: Mark, left: number, right: number, top: number, bottom: number): number {
  let [ink, all] = [0, 0];
  for (let y = Math.floor(top * shape.height); y < bottom * shape.height; y++) {
    for (let x = Math.floor(left * shape.width); x < right * shape.width; x++, all++) ink += pixel(shape, x, y);
  }
  return ink / all;
}

/** The height of a digit, or a fair guess at it. */
export function capHeight(marks: readonly Mark[]): number {
  const letters = marks.filter((mark) => widthOf(mark) < 2 * heightOf(mark));
  const tallest = Math.max(...letters.map(heightOf));
  const broad = letters.filter(
    (mark) =>
      widthOf(mark) > 0.45 * heightOf(mark) && widthOf(mark) < heightOf(mark) && heightOf(mark) > 0.25 * tallest,
  );
  const heights = (broad.length > 0 ? broad : letters).map(heightOf).sort((a, b) => a - b);
  return heights[Math.floor(heights.length * 0.8)] ?? 0;
}
