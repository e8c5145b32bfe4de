import { existsSync } from 'node:fs';
import { StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import { enforceLimit } from '../support/limits.js';

export interface Image {
  bytes: Uint8Array;
  mimeType: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/heic' | 'image/heif';
}

/** The kind of image that the bytes begin, whatever the file is called. */
export function imageType(bytes: Uint8Array): Image['mimeType'] | undefined {
  const head = Buffer.from(bytes.subarray(0, 32)).toString('latin1');
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return 'image/png';
  if (head.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'image/webp';
  if (/^.{4}ftyp(hei[cxms]|hev[cx])/s.test(head)) return 'image/heic';
  return /^.{4}ftypm[is]f1/s.test(head) && !head.includes('avif') ? 'image/heif' : undefined;
}

export function readImage(bytes: Uint8Array): Image {
  enforceLimit('image', bytes.length);
  if (bytes.length === 0) throw new StepwiseError('empty-input', 'The image is empty.');
  const mimeType = imageType(bytes);
  if (mimeType) return { bytes, mimeType };
  const isPdf = Buffer.from(bytes.subarray(0, 5)).toString() === '%PDF-';
  throw new StepwiseError('bad-input', 'This is not a PNG, JPEG, WebP or HEIC image.', {
    hint: isPdf ? 'It is a PDF: give it with --file.' : 'Save it in one of those formats.',
  });
}

/** The image in a data URL or in base64, or undefined if the text is neither and so may be a path. */
export function inlineImage(reference: string): Image | undefined {
  const text = reference.trim();
  const prefix = /^data:[^,]{0,200},/i.exec(text)?.[0] ?? '';
  const encoded = text.slice(prefix.length);
  const isBase64 = !/[^\w+/=\s-]/.test(encoded);
  const beginsImage = imageType(Buffer.from(encoded.slice(0, 64), 'base64')) !== undefined;
  if (prefix && !isBase64) throw new StepwiseError('bad-input', 'The data URL does not hold base64.');
  if (!prefix && !(isBase64 && (beginsImage || (text.length > 255 && !existsSync(text))))) return undefined;
  return readImage(Buffer.from(encoded, 'base64'));
}

/** Loads an image given as a path, base64 or a data URL. */
export function loadImage(reference: string): Image {
  if (reference.trim() === '') throw new StepwiseError('empty-input', 'No image was given.');
  return inlineImage(reference) ?? readImage(readBytes(reference, 'image'));
}
