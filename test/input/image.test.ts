import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { imageType, loadImage, readImage } from '../../src/input/image.js';
import { imageExercises } from '../../src/input/image-exercises.js';
import { type Engine, startEngine } from '../../src/input/ink/engine.js';
import { readInk } from '../../src/input/ink/read.js';
import { plausibleText } from '../../src/input/ink/transcribe.js';
import { recognise } from '../../src/input/ocr.js';

const fixture = (name: string): string => fileURLToPath(new URL(`../fixtures/input/${name}`, import.meta.url));
const png = readFileSync(fixture('exponent.png'));

test.each([
  ['\xff\xd8\xff\xe0', 'image/jpeg'],
  ['RIFF\0\0\0\0WEBPVP8 ', 'image/webp'],
  ['RIFF\0\0\0\0WAVEfmt ', undefined],
  ['\0\0\0\x18ftypheic', 'image/heic'],
  ['\0\0\0\x18ftypmp42', undefined],
])('%j begins %s', (head, type) => expect(imageType(Buffer.from(head, 'latin1'))).toBe(type));

test.each([
  ['a path', fixture('exponent.png')],
  ['base64', png.toString('base64')],
  ['a data URL that names the wrong type', `data:image/jpeg;base64,${png.toString('base64')}`],
])('an image is loaded from %s', (_, reference) =>
  expect(loadImage(reference)).toEqual({ bytes: png, mimeType: 'image/png' }),
);

test.each([
  ['no-such-picture.png', /no file/],
  ['data:image/png;base64,aGVsbG8=', /not a PNG/],
  [' ', /No image/],
])('%j is refused', (reference, message) => expect(() => loadImage(reference)).toThrow(message));

let engine: Engine;
beforeAll(async () => {
  engine = await startEngine();
}, 30_000);
afterAll(() => engine.stop());

test.each([
  ['exponent.png', 'x^2-5x+6=0'],
  ['raised-dot.png', 'Simplify5a^3*2a^(-4)'],
  ['fraction.png', '(x-1)/8=-2'],
  ['negative-exponent.png', 'Evaluate2^(-3)+10^2'],
])('%s reads %s', { timeout: 30_000 }, async (name, text) => {
  expect((await readInk(readFileSync(fixture(name)), engine)).text.replaceAll(' ', '')).toBe(text);
});

test.each([
  ['little-endian.jpg', '2x+7=15'],
  ['big-endian.jpg', '2x+7=15'],
  ['sloping.png', 'Solve3x^2-5=43'],
])('%s is turned upright, and reads %s', { timeout: 30_000 }, async (name, text) => {
  expect((await readInk(readFileSync(fixture(name)), engine)).text.replaceAll(' ', '')).toBe(text);
});

test.each([
  ['1. Solve 2x = 8\n2. Expand 3(x + 1)', ['Solve 2x = 8', 'Expand 3(x + 1)']],
  ['2x = 8\n3y = 9', ['2x = 8', '3y = 9']],
  ['x + y = 7\nx - y = 3', ['x + y = 7\nx - y = 3']],
])('a picture of %j is split only if it holds several problems', (text, problems) =>
  expect(imageExercises(text.split('\n').map((line) => ({ text: line }))).map(({ problem }) => problem)).toEqual(
    problems,
  ),
);

test('a subscript is declined, not flattened', { timeout: 30_000 }, async () => {
  await expect(readInk(readFileSync(fixture('subscript.png')), engine)).rejects.toMatchObject({
    code: 'unreadable',
    excerpt: expect.stringMatching(/\w/),
  });
});

test('an image that is cut short is named as damaged', { timeout: 30_000 }, async () => {
  await expect(recognise(readImage(png.subarray(0, 60)))).rejects.toThrow(/damaged/);
});

test.each([
  ['Simplify z^2 + 7x', 'Simplify x + y + z'],
  ['9cj = 53', '9q = 53'],
])('the likely misreading %s is declined, and %s is not', (misread, plausible) => {
  expect(() => plausibleText([misread])).toThrow(/may have been read/);
  expect(plausibleText([plausible])).toBe(plausible);
});
