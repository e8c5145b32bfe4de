import { existsSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { embeddedSpec } from '../page/embedded.js';
import { unverifiedCode } from '../page/freeform.js';
import { parseJson, readSpec } from '../spec/read.js';
import type { MathSpec } from '../spec/schema.js';
import { decodeText } from '../support/decode.js';
import { asStepwiseError, StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import { enforceLimit } from '../support/limits.js';
import { foreignCodeOf, isBundle, sourceOf } from './bundle.js';
import { withoutLinks } from './course-links.js';
import { withoutBadge } from './without-badge.js';

/** A lesson as a file or a stream held it. Nothing about its proof status is kept: that is always worked out again. */
export interface StoredLesson {
  readonly spec: MathSpec;
  /** HTML that was not compiled from the spec: imported, edited or free-form. It is never verified. */
  readonly code?: string;
  /** A bundle's own title and original input. */
  readonly title?: string;
  readonly source?: MathSpec['source'];
  readonly date?: Date;
  /** A bundle's date, as it was written. */
  readonly timestamp?: string;
  /** The page that the lesson was read from, which may have been edited. */
  readonly page?: string;
}

function fromPage(html: string): StoredLesson {
  const json = embeddedSpec(html);
  if (json === undefined) {
    throw new StepwiseError('bad-input', 'This HTML is not a stepwise page: it has no MathSpec in it.', {
      hint: 'To make a lesson from a problem in a web page, use: stepwise analyze --file PAGE.html',
    });
  }
  return { spec: readSpec(json), code: unverifiedCode(html), page: html };
}

// StepWise Math saves whatever its model returned, so a bundle with a page may have no usable plan.
function conceptOf({ concept, title }: Record<string, unknown>, hasCode: boolean): MathSpec {
  const isBlank = !concept || (typeof concept === 'object' && Object.keys(concept).length === 0);
  if (!isBlank || !hasCode) return readSpec(concept ?? {});
  const conceptTitle = (typeof title === 'string' && title.trim()) || 'Imported lesson';
  return { conceptTitle, steps: [{ stepTitle: conceptTitle, instruction: '' }] };
}

function fromBundle(bundle: Record<string, unknown>): StoredLesson {
  const code = foreignCodeOf(bundle);
  const date = new Date(typeof bundle.timestamp === 'string' ? bundle.timestamp : Number.NaN);
  return {
    spec: conceptOf(bundle, code !== undefined),
    code,
    title: typeof bundle.title === 'string' ? bundle.title : undefined,
    source: sourceOf(bundle),
    date: Number.isNaN(date.getTime()) ? undefined : date,
    timestamp: typeof bundle.timestamp === 'string' ? bundle.timestamp : undefined,
  };
}

/** Reads a MathSpec, a bundle or one of our pages, from text or from parsed JSON. */
export function readStored(content: unknown): StoredLesson {
  if (typeof content === 'string') {
    enforceLimit('bundle', Buffer.byteLength(content));
    if (/^\s*</.test(content)) return fromPage(content);
  }
  const data = typeof content === 'string' ? parseJson(content) : content;
  return isBundle(data) ? fromBundle(data) : { spec: readSpec(typeof data === 'string' ? content : data) };
}

/** The same error, saying which file it is about. */
export function inFile(path: string, thrown: unknown): StepwiseError {
  const error = asStepwiseError(thrown);
  if (error.message.includes(path)) return error;
  const { code, message, ...details } = error.toJSON();
  return new StepwiseError(code, `${path}: ${message}`, { ...details, cause: error });
}

export function readStoredFile(path: string): StoredLesson {
  try {
    const stored = readStored(decodeText(readBytes(path, 'bundle')));
    return { ...stored, date: stored.date ?? statSync(path).mtime };
  } catch (error) {
    throw inFile(path, error);
  }
}

function readIfLesson(path: string): StoredLesson | undefined {
  try {
    return existsSync(path) ? readStoredFile(path) : undefined;
  } catch {
    return undefined;
  }
}

const withoutSource = ({ spec, code }: StoredLesson): unknown => [{ ...spec, source: undefined }, code];

/**
 * A saved lesson is a page and the JSON beside it. The page gets from the JSON what it cannot hold: a bundle's title,
 * input and date. `withPage` gives the JSON its page, so that edits to that are noticed.
 */
export function readWithSibling(path: string, { withPage = false } = {}): StoredLesson {
  const own = readStoredFile(path);
  const isPage = own.page !== undefined;
  const sibling = isPage || withPage ? readIfLesson(path.replace(/\.\w+$/, isPage ? '.json' : '.html')) : undefined;
  if (!sibling || !isDeepStrictEqual(withoutSource(own), withoutSource(sibling))) return own;
  return isPage ? { ...sibling, page: own.page } : { ...own, page: sibling.page };
}

/** The lesson with its page as its own HTML, which nothing vouches for. */
export const asUnverified = (lesson: StoredLesson): StoredLesson => ({
  ...lesson,
  code: withoutBadge(withoutLinks(lesson.page ?? '')),
});

/** What a lesson was made from, in a line. */
export function problemOf({ spec, source = spec.source }: StoredLesson): string | undefined {
  const typed = source?.mode === 'Text' ? source.data : undefined;
  return (typed || spec.problem || (source?.mode === 'URL' ? source.data : undefined))
    ?.replace(/\s+/g, ' ')
    .slice(0, 300);
}

/** The spec with the original input in it, where a bundle kept that beside the spec. */
export function specWithSource({ spec, source }: StoredLesson): MathSpec {
  if (spec.source || !source) return spec;
  // An image can be larger than a whole MathSpec may be.
  return { ...spec, source: source.mode === 'Image' ? { mode: 'Image', data: '' } : source };
}
