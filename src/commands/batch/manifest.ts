import { isRecord } from '../../spec/migrate.js';
import { StepwiseError } from '../../support/errors.js';

export const MANIFEST = 'manifest.jsonl';
export const INDEX = 'index.html';
export const MANIFEST_VERSION = 1;

export const STATUSES = ['done', 'declined', 'failed', 'skipped'] as const;
export type ProblemStatus = (typeof STATUSES)[number];
export type Flag = 'answer-differs' | 'figure-not-read' | 'read-by-model' | 'read-by-ocr';
export type AnswerCheck = 'same' | 'differs' | 'not-compared';

/** What became of one problem. */
export interface Outcome {
  readonly status: ProblemStatus;
  /** Relative to the course folder, with `/`. */
  readonly html?: string;
  readonly spec?: string;
  readonly title?: string;
  readonly proof?: 'proved' | 'unproved';
  /** Our answer, for people. */
  readonly answer?: string;
  /** Our answer, as the MathSpec's plain expressions. */
  readonly values?: readonly string[];
  readonly answerCheck?: AnswerCheck;
  /** The error's code, if the problem was declined or failed. */
  readonly code?: StepwiseError['code'];
  readonly reason?: string;
}

/** One line of `manifest.jsonl`. A line about a whole file has an empty `problem`. */
export interface ManifestLine extends Outcome {
  readonly formatVersion: number;
  readonly source: string;
  readonly line?: number;
  readonly page?: number;
  readonly id?: string;
  /** The heading that it stands under. */
  readonly heading?: string;
  readonly problem: string;
  readonly sourceAnswer?: string;
  readonly options?: readonly string[];
  readonly flags?: readonly Flag[];
}

/** A line for text that has maths in it, but was never an exercise. */
export const isAside = ({ status, problem, id, reason }: ManifestLine): boolean =>
  status === 'skipped' &&
  problem !== '' &&
  (id === undefined || /it is (the working|an? (second )?answer)/.test(reason ?? ''));

export const manifestText = (lines: readonly ManifestLine[]): string =>
  lines.map((line) => `${JSON.stringify(line)}\n`).join('');

function readLine(text: string, place: string): ManifestLine {
  let line: unknown;
  try {
    line = JSON.parse(text);
  } catch {
    throw new StepwiseError('bad-json', `${place} is not JSON.`);
  }
  if (isRecord(line) && Number(line.formatVersion) > MANIFEST_VERSION) {
    throw new StepwiseError('bad-input', `${place} was written by a newer stepwise.`, { hint: 'Update stepwise.' });
  }
  const isLine =
    isRecord(line) &&
    STATUSES.some((status) => status === line.status) &&
    typeof line.source === 'string' &&
    typeof line.problem === 'string' &&
    ['id', 'html', 'title'].every((field) => typeof (line[field] ?? '') === 'string');
  if (!isLine) throw new StepwiseError('bad-input', `${place} is not a line of a course manifest.`);
  return line as unknown as ManifestLine;
}

export const readManifest = (text: string, name = MANIFEST): ManifestLine[] =>
  text.split('\n').flatMap((line, at) => (line.trim() === '' ? [] : readLine(line, `${name}:${at + 1}`)));

/** Where in its file a problem is, as `sheet.md:12` or `scan.pdf, page 2`. */
export function placeOf({ source, line, page }: Pick<ManifestLine, 'source' | 'line' | 'page'>): string {
  if (page) return `${source}, page ${page}`;
  return line ? `${source}:${line}` : source;
}

/** The book's own number for a problem. An id made by a machine means nothing to a reader. */
export const numberOf = ({ id = '' }: ManifestLine): string => (id.length <= 8 ? id : '');

/** A source's path as a title: `unit_2/linear-equations.tex` is "Unit 2 › Linear equations". */
export const chapterTitle = (source: string): string =>
  source
    .replace(/\.\w+$/, '')
    .split('/')
    .map((part) => part.replace(/_+|(?<!\d)-+|-+(?!\d)/g, ' ').trim() || part)
    .map((part) => part.charAt(0).toUpperCase() + part.slice(1))
    .join(' › ');

/** The lines in chapters. A file is a chapter, but files with one line each are gathered under their folder. */
export function chaptersOf(lines: readonly ManifestLine[]): { title: string; source: string; lines: ManifestLine[] }[] {
  const sizes = new Map<string, number>();
  for (const { source } of lines) sizes.set(source, (sizes.get(source) ?? 0) + 1);
  const folderOf = (source: string): string => source.replace(/[^/]*$/, '');
  const loners = new Map<string, number>();
  for (const [source, size] of sizes)
    loners.set(folderOf(source), (loners.get(folderOf(source)) ?? 0) + Number(size === 1));
  const chapters = new Map<string, ManifestLine[]>();
  for (const line of lines) {
    const isAlone = sizes.get(line.source) === 1 && (loners.get(folderOf(line.source)) ?? 0) > 1;
    const source = isAlone ? folderOf(line.source) : line.source;
    if (!chapters.get(source)?.push(line)) chapters.set(source, [line]);
  }
  const titleOf = (source: string): string =>
    source.endsWith('/') ? chapterTitle(source).replace(/ › $/, '') : chapterTitle(source);
  const loose = chapters.size > 1 ? 'Other files' : 'Lessons';
  return [...chapters].map(([source, lines]) => ({ title: titleOf(source) || loose, source, lines }));
}
