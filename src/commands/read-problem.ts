import { basename } from 'node:path';
import { readDocument, type SourceDocument } from '../input/document.js';
import { splitExercises } from '../input/exercises.js';
import { type Image, loadImage, readImage } from '../input/image.js';
import { imageExercises } from '../input/image-exercises.js';
import { documentText, firstHeading } from '../input/split/flatten.js';
import type { FetchOptions } from '../input/web.js';
import type { Material } from '../model/question.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import { enforceLimit } from '../support/limits.js';
import type { Watched } from '../support/progress.js';

export type ProblemSource =
  | { readonly file: string }
  /** A path, base64, a data URL or the bytes. */
  | { readonly image: string | Uint8Array }
  | { readonly url: string };

export type ReadOptions = Watched & Omit<FetchOptions, 'signal'>;

interface ReaderOptions extends ReadOptions {
  /** Leaves an image to a model, which also sees its figures. */
  readonly skipOcr?: boolean;
}

/** What an input offers the authors. */
export interface Reading {
  readonly source: NonNullable<MathSpec['source']>;
  /** The problem, if the input holds exactly one and it was read with confidence. */
  readonly text?: string;
  /** Titles that may name a built-in lesson. */
  readonly topics?: readonly string[];
  /** A problem in a page's heading, for when its body gives no lesson. */
  readonly question?: string;
  /** Why there is no `text`. */
  readonly refusal?: StepwiseError;
  /** The whole input, for a model. */
  material(): Material;
}

/** A larger image would take the MathSpec past its own limit. */
const LARGEST_KEPT_IMAGE = 1024 * 1024;

function fromDocument(document: SourceDocument, name: string, title = ''): Omit<Reading, 'source' | 'material'> {
  const items = splitExercises(document);
  const exercises = items.filter(({ skip }) => !skip);
  const heading = firstHeading(document)?.text ?? '';
  // A site's name follows the page's own title.
  const titles = [
    title,
    title.split(/\s+[-–—|·]\s+/)[0]?.replace(/ \((video|article|practice)\)$/, '') ?? '',
    heading,
  ].filter(Boolean);
  // A page about a topic gives that topic's lesson, but a worksheet's heading does not answer its problems.
  const topics = title || items.every(({ skip, id }) => skip && !id) ? titles : [];
  const refuse = (why: string, hint?: string) => ({
    topics,
    refusal: new StepwiseError('declined', `${name} ${why}`, { hint }),
  });
  const [only] = exercises;
  if (!only) return refuse('holds no problem that can be read without a model.');
  if (exercises.length > 1) {
    return refuse(`holds ${exercises.length} problems.`, 'Type the one you want, or use `stepwise batch` on a file.');
  }
  if (only.doubt) return refuse(`could not be read with certainty: ${only.doubt}`);
  if (only.leansOnFigure) return refuse('holds a problem that leans on a figure, which was not read.');
  enforceLimit('problemText', only.problem.length);
  return { text: only.problem, topics };
}

async function fromFile(path: string, options: ReadOptions): Promise<Reading> {
  const document = await readDocument(path, options);
  if (documentText(document).trim() === '' && document.kind !== 'pdf') {
    throw new StepwiseError('empty-input', `${path} holds no text.`);
  }
  const reading = fromDocument(document, path);
  const material = (): Material =>
    document.kind === 'pdf' ? { pdf: readBytes(path, 'document') } : { text: documentText(document) };
  return { ...reading, material, source: { mode: 'Text', data: reading.text ?? basename(path) } };
}

async function fromUrl(url: string, options: ReadOptions): Promise<Reading> {
  const { fetchPage } = await import('../input/web.js');
  const source = { mode: 'URL', data: url.trim() } as const;
  const page = await fetchPage(url, options);
  if ('document' in page) {
    const reading = { ...fromDocument(page.document, page.url, page.title), question: page.question, source };
    if (page.pdf || page.text !== '') {
      return { ...reading, material: () => (page.pdf ? { pdf: page.pdf } : { text: `${page.title}\n\n${page.text}` }) };
    }
    const refusal = new StepwiseError('unreadable', `${page.url} has no text. It may need JavaScript to show any.`, {
      hint: 'Copy the problem and give it as text.',
    });
    const material = (): never => {
      throw refusal;
    };
    return { ...reading, refusal, material };
  }
  return {
    source,
    material: () => ({ videoUrl: page.url }),
    refusal: new StepwiseError('needs-key', 'Only Gemini can watch a video.', { hint: 'Set GEMINI_API_KEY.' }),
  };
}

async function textOfImage(image: Image, options: ReadOptions): Promise<string> {
  const [{ recognise }, { certainText }] = await Promise.all([
    import('../input/ocr.js'),
    import('../input/ink/read.js'),
  ]);
  const lines = await recognise(image, options);
  const { text } = certainText(lines);
  const exercises = imageExercises(lines).filter(({ skip }) => !skip);
  if (exercises.length < 2) return exercises[0]?.problem ?? text;
  throw new StepwiseError('declined', `The image holds ${exercises.length} problems.`, {
    excerpt: exercises.map(({ problem }) => problem).join('\n'),
    hint: 'Type the one you want, or use `stepwise batch` on the file.',
  });
}

async function fromImage(image: Image, options: ReaderOptions): Promise<Reading> {
  const text = options.skipOcr ? undefined : await textOfImage(image, options);
  const isKept = image.bytes.length <= LARGEST_KEPT_IMAGE;
  const data = isKept ? `data:${image.mimeType};base64,${Buffer.from(image.bytes).toString('base64')}` : text;
  const refusal = text === undefined ? new StepwiseError('unreadable', 'The image is left to a model.') : undefined;
  return { source: { mode: 'Image', data: data ?? '' }, text, refusal, material: () => ({ image }) };
}

function readerFor(problem: ProblemSource, options: ReaderOptions): Promise<Reading> {
  const given: object = problem ?? {};
  if ('file' in given) return fromFile(String(given.file), options);
  if ('url' in given) return fromUrl(String(given.url), options);
  if (!('image' in given)) throw new StepwiseError('usage', 'A problem is text, { file }, { image } or { url }.');
  return fromImage(
    given.image instanceof Uint8Array ? readImage(given.image) : loadImage(String(given.image)),
    options,
  );
}

/** Validates and reads a file, an image or a web page, and tells the user what was read. */
export async function readProblem(problem: ProblemSource, options: ReaderOptions): Promise<Reading> {
  const reading = await readerFor(problem, options);
  if (reading.text) options.onProgress?.({ kind: 'notice', text: `Read as: ${reading.text.slice(0, 300)}` });
  return reading;
}
