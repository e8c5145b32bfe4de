import { extname } from 'node:path';
import { decodeText } from '../support/decode.js';
import { messageOf, StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import type { Watched } from '../support/progress.js';
import { imageType } from './image.js';
import { type DocumentKind, type Part, paragraph, type SourceDocument } from './model.js';
import { readPictures } from './pictures.js';

export type { DocumentKind, SourceDocument };

const EXTENSIONS: Readonly<Record<DocumentKind, readonly string[]>> = {
  text: ['.txt', '.text'],
  markdown: ['.md', '.markdown', '.mdx', '.qmd', '.rmd'],
  latex: ['.tex', '.latex', '.ltx'],
  html: ['.html', '.htm', '.xhtml'],
  cnxml: ['.cnxml'],
  pdf: ['.pdf'],
  pretext: ['.ptx'],
  docx: ['.docx', '.docm', '.dotx'],
  xlsx: ['.xlsx', '.xlsm'],
  pptx: ['.pptx', '.ppsx'],
  odt: ['.odt', '.ott'],
  image: [],
  csv: ['.csv', '.tsv'],
  jsonl: ['.jsonl', '.ndjson'],
};

/** The kind of document that a file name promises. */
export const kindOfName = (name: string): DocumentKind | undefined =>
  (Object.keys(EXTENSIONS) as DocumentKind[]).find((kind) => EXTENSIONS[kind].includes(extname(name).toLowerCase()));

const BINARY = /^(pdf|docx|xlsx|pptx|odt)$/;

/** The dialect of an XML file, by what its start shows. */
export function kindOfXml(head: string): 'cnxml' | 'pretext' | undefined {
  if (!/^\s*</.test(head)) return undefined;
  if (/<document\b[^>]*cnx/.test(head)) return 'cnxml';
  return /<(pretext|mathbook|exercises|exercisegroup|worksheet|statement|(chapter|section|activity) [^>]*xml:id=)[\s>"']/.test(
    head,
  ) && !/<html|<worksheet [^>]*xmlns=/i.test(head)
    ? 'pretext'
    : undefined;
}

function kindOfText(text: string, named: DocumentKind | undefined): DocumentKind {
  const head = text.slice(0, 4000);
  const dialect = kindOfXml(head);
  if (dialect) return dialect;
  if (named && named !== 'text') return named;
  if (/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|body|math|p>)/i.test(head)) return 'html';
  if (/\\documentclass|\\begin\{(document|enumerate)\}/.test(head)) return 'latex';
  return /^\s*\{.*"problem"/.test(head) ? 'jsonl' : 'text';
}

async function readText(kind: DocumentKind, text: string): Promise<Part[]> {
  switch (kind) {
    case 'csv':
      return (await import('./formats/csv.js')).readCsv(text);
    case 'jsonl':
      return (await import('./formats/json-lines.js')).readJsonLines(text);
    case 'markdown':
      return (await import('./formats/markdown.js')).readMarkdown(text);
    case 'html':
    case 'cnxml':
    case 'pretext':
      return (await import('./formats/markup.js')).readMarkup(text, kind);
    case 'latex':
      return (await import('./latex/read.js')).readLatex(text);
    default:
      return (await import('./formats/text.js')).readPlainText(text);
  }
}

export interface DocumentOptions extends Watched {
  readonly kind?: DocumentKind;
  /** Turns the bytes into text, for a source that names its own character set. */
  readonly decode?: (bytes: Uint8Array) => string;
}

async function readByContent(
  bytes: Uint8Array,
  named: DocumentKind | undefined,
  { signal, decode = decodeText }: DocumentOptions,
): Promise<SourceDocument> {
  if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (head.startsWith('%PDF-') || (named === 'pdf' && head.includes('%PDF-')))
    return (await import('./pdf/read.js')).readPdf(bytes, signal);
  if (head.startsWith('PK\x03\x04')) return (await import('./office/read.js')).readOffice(bytes);
  if (imageType(bytes)) throw new StepwiseError('bad-input', 'It is an image.', { hint: 'Give it with --image.' });
  if (head.startsWith('\xD0\xCF\x11\xE0') || head.startsWith('{\\rtf')) {
    throw new StepwiseError('bad-input', 'It is an old or password-protected Office file.', {
      hint: 'Save it as DOCX, XLSX, PPTX or PDF.',
    });
  }
  if (named && BINARY.test(named))
    throw new StepwiseError('bad-input', `It is not a ${named.toUpperCase()} file, despite its name.`);
  const text = decode(bytes);
  if (text.includes('\0')) throw new StepwiseError('bad-input', 'It is not text, a PDF or an Office file.');
  const kind = kindOfText(text, named);
  return { kind, parts: await readText(kind, text) };
}

/** Reads a document that is in memory. Content decides its kind, then the ending of `name`. */
export async function parseDocument(
  bytes: Uint8Array,
  name: string,
  options: DocumentOptions = {},
): Promise<SourceDocument> {
  try {
    const document = await readByContent(bytes, options.kind ?? kindOfName(name), options);
    await readPictures(document.parts, options);
    // A file called "sheet 3 answers" is a key, though nothing in it may say so.
    if (/(^|[\W_])(answers|answer.?key|key|solutions|memo)\.\w+$/i.test(name))
      document.parts.unshift(paragraph('Answers', { role: 'heading' }));
    return document;
  } catch (error) {
    if (error instanceof StepwiseError && error.code === 'cancelled') throw error;
    const { code, hint } = error instanceof StepwiseError ? error : { code: 'bad-input' as const, hint: undefined };
    throw new StepwiseError(code, `Cannot read ${name}. ${messageOf(error)}`, { hint, cause: error });
  }
}

/** Reads any supported file into the document model, with its maths in plain notation. */
export const readDocument = async (path: string, options: Watched = {}): Promise<SourceDocument> =>
  parseDocument(readBytes(path, 'document'), path, options);
