import { extname } from 'node:path';
import { messageOf, StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import type { Watched } from '../support/progress.js';
import { decodeText } from '../support/text.js';
import type { Block, DocumentKind, SourceDocument } from './blocks.js';
import { imageType } from './image.js';

export type { Block, DocumentKind, SourceDocument } from './blocks.js';
export { documentText } from './blocks.js';

const EXTENSIONS: Readonly<Record<DocumentKind, readonly string[]>> = {
  text: ['.txt', '.text'],
  markdown: ['.md', '.markdown', '.mdx', '.qmd', '.rmd'],
  latex: ['.tex', '.latex', '.ltx'],
  html: ['.html', '.htm', '.xhtml'],
  cnxml: ['.cnxml'],
  pdf: ['.pdf'],
  docx: ['.docx'],
  csv: ['.csv', '.tsv'],
  jsonl: ['.jsonl', '.ndjson'],
};

/** The kind of document that a file name promises. */
export const kindOfName = (name: string): DocumentKind | undefined =>
  (Object.keys(EXTENSIONS) as DocumentKind[]).find((kind) => EXTENSIONS[kind].includes(extname(name).toLowerCase()));

function kindOfText(text: string, named: DocumentKind | undefined): DocumentKind {
  const head = text.slice(0, 4000);
  if (/^\s*</.test(head) && /<document\b[^>]*cnx/.test(head)) return 'cnxml';
  if (named && named !== 'text' && named !== 'pdf' && named !== 'docx') return named;
  if (/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|body|math|p>)/i.test(head)) return 'html';
  if (/\\documentclass|\\begin\{(document|enumerate)\}/.test(head)) return 'latex';
  return /^\s*\{.*"problem"/.test(head) ? 'jsonl' : 'text';
}

async function readTextBlocks(kind: DocumentKind, text: string): Promise<Block[]> {
  switch (kind) {
    case 'csv':
      return (await import('./formats/records.js')).readCsv(text);
    case 'jsonl':
      return (await import('./formats/records.js')).readJsonLines(text);
    case 'markdown':
      return (await import('./formats/text.js')).readMarkdown(text);
    case 'html':
    case 'cnxml':
      return (await import('./formats/markup.js')).readMarkup(text, kind);
    case 'latex':
      return (await import('./formats/latex.js')).readLatex(text);
    default:
      return (await import('./formats/text.js')).readPlainText(text);
  }
}

async function readByContent(
  bytes: Uint8Array,
  named: DocumentKind | undefined,
  { signal }: Watched,
): Promise<SourceDocument> {
  if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (head.startsWith('%PDF-') || (named === 'pdf' && head.includes('%PDF-')))
    return (await import('./pdf/read.js')).readPdf(bytes, signal);
  if (head.startsWith('PK\x03\x04'))
    return { kind: 'docx', blocks: (await import('./formats/docx.js')).readDocx(bytes) };
  if (imageType(bytes)) throw new StepwiseError('bad-input', 'It is an image.', { hint: 'Give it with --image.' });
  if (head.startsWith('\xD0\xCF\x11\xE0') || head.startsWith('{\\rtf')) {
    throw new StepwiseError('bad-input', 'It is an old or password-protected Office file.', {
      hint: 'Save it as DOCX or PDF.',
    });
  }
  if (named === 'pdf' || named === 'docx')
    throw new StepwiseError('bad-input', `It is not a ${named.toUpperCase()} file, despite its name.`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new StepwiseError('bad-input', 'It is not text, PDF or DOCX.');
  const kind = kindOfText(text, named);
  return { kind, blocks: await readTextBlocks(kind, text) };
}

/** Reads a document that is in memory. Content decides its kind, then the ending of `name`. */
export async function parseDocument(
  bytes: Uint8Array,
  name: string,
  options: Watched & { kind?: DocumentKind } = {},
): Promise<SourceDocument> {
  try {
    return await readByContent(bytes, options.kind ?? kindOfName(name), options);
  } catch (error) {
    if (error instanceof StepwiseError && error.code === 'cancelled') throw error;
    const { code, hint } = error instanceof StepwiseError ? error : { code: 'bad-input' as const, hint: undefined };
    throw new StepwiseError(code, `Cannot read ${name}. ${messageOf(error)}`, { hint, cause: error });
  }
}

/** Reads any supported file as blocks of text, with its maths in plain notation. */
export const readDocument = async (path: string, options: Watched = {}): Promise<SourceDocument> =>
  parseDocument(readBytes(path, 'document'), path, options);
