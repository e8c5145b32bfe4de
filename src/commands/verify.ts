import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { DerivationReport } from '../derivation/report.js';
import type { LibraryOptions } from '../library/folder.js';
import type { StoredLesson } from '../library/stored.js';
import type { LessonReport } from '../spec/checked.js';
import { asStepwiseError, describeError, StepwiseError } from '../support/errors.js';
import { fileError } from '../support/files.js';
import { isDerivationPath, looksLikeDerivation } from './lesson-kinds.js';
import { describeLesson, UNVERIFIED } from './lesson-verdict.js';
import { proveLesson } from './prove-lesson.js';

export interface VerifyOptions extends LibraryOptions {
  /** Fails a derivation that relies on a condition which it does not state. */
  readonly strict?: boolean;
  /** For each derivation. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

/** A lesson among several that could not be read. */
export interface UnreadReport {
  readonly status: 'malformed';
  readonly claims: readonly [];
  readonly error: ReturnType<StepwiseError['toJSON']>;
}

export type Report = LessonReport | DerivationReport;
export type FileReport = (Report | UnreadReport) & { readonly file: string };

export async function reportOn({ spec, code }: StoredLesson): Promise<LessonReport> {
  const { report } = await proveLesson(spec);
  if (code === undefined || report.status === 'refuted') return report;
  return { ...report, status: 'unproved', reasons: [...UNVERIFIED.reasons, ...report.reasons] };
}

/** Checks a lesson given by its content: a MathSpec, a bundle, one of our pages or a YAML derivation. */
export async function verify(content: object | string, { strict }: VerifyOptions = {}): Promise<Report> {
  if (typeof content === 'string' && looksLikeDerivation(content)) {
    return (await import('../derivation/check.js')).checkDerivation(content, { strict });
  }
  return reportOn((await import('../library/stored.js')).readStored(content));
}

async function verifyDerivations(paths: readonly string[], options: VerifyOptions): Promise<DerivationReport[]> {
  return paths.length > 0 ? (await import('./verify-derivations.js')).verifyDerivationFiles(paths, options) : [];
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Checks a lesson or a YAML derivation in a file, or a saved lesson or an example by its name. */
export async function verifyFile(path: string, options: VerifyOptions = {}): Promise<Report> {
  if (!isDerivationPath(path)) return reportOn(await (await import('./load.js')).loadLesson(path, options));
  if (!existsSync(path)) throw new StepwiseError('not-found', `There is no file ${path}.`);
  return (await verifyDerivations([path], options))[0] as DerivationReport;
}

function filesUnder(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => !/^(\.|node_modules$)/.test(name),
    );
    const names = new Set(entries.map(({ name }) => name));
    // A page beside its MathSpec is the same lesson, and a course's index is none.
    const isLesson = (name: string): boolean =>
      /\.(ya?ml|json)$/i.test(name) ||
      (/\.html?$/i.test(name) && name !== 'index.html' && !names.has(name.replace(/\.html?$/i, '.json')));
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        if (entry.isDirectory()) return filesUnder(join(folder, entry.name));
        return isLesson(entry.name) ? [join(folder, entry.name)] : [];
      });
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

export const isOneLesson = (references: readonly string[]): boolean =>
  references.length === 1 && !references.some(isFolder);

/** Checks files, names and whole folders. One that cannot be read is reported and stops no other. */
export async function verifyAll(references: readonly string[], options: VerifyOptions = {}): Promise<FileReport[]> {
  const files = references.flatMap((reference) => (isFolder(reference) ? filesUnder(reference) : reference));
  if (files.length === 0) {
    throw new StepwiseError('not-found', `There is no lesson or derivation in ${references.join(', ')}.`);
  }
  const derivations = (await verifyDerivations(files.filter(isDerivationPath), options)).values();
  const reports: FileReport[] = [];
  for (const file of files) {
    try {
      const report = isDerivationPath(file) ? derivations.next().value : await verifyFile(file, options);
      reports.push({ ...(report as Report), file });
    } catch (error) {
      reports.push({ file, status: 'malformed', claims: [], error: asStepwiseError(error).toJSON() });
    }
  }
  return reports;
}

const WORST_FIRST = ['refuted', 'malformed', 'unproved'] as const;

export const overallStatus = (reports: readonly { readonly status: FileReport['status'] }[]): FileReport['status'] =>
  WORST_FIRST.find((status) => reports.some((report) => report.status === status)) ?? 'proved';

/** Any report as text for people. */
export async function describeReport(name: string, report: Report | UnreadReport): Promise<string> {
  if ('verdict' in report) return (await import('../derivation/describe.js')).describeDerivation(report);
  if (!('error' in report)) return describeLesson(name, report);
  const { code, message, ...details } = report.error;
  const text = describeError(new StepwiseError(code, message.replace(`${name}: `, ''), details));
  return `${name}: malformed\n${text.replace(/^/gm, '  ')}`;
}
