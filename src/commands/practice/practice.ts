import { join } from 'node:path';
import type { LibraryOptions } from '../../library/folder.js';
import { saveUnderFreeName } from '../../library/folder.js';
import type { Answer, MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import type { Watched } from '../../support/progress.js';
import { counted, slugify } from '../../support/text.js';
import { type OutputOptions, writeOutput } from '../output.js';
import { EXTENSIONS, PRACTICE_FORMATS, type PracticeFormat } from './formats.js';
import type { Exercise } from './problems.js';

export interface PracticeOptions extends LibraryOptions, Watched {
  /** How many problems in each version. The default is 10. */
  readonly count?: number;
  /** The same seed gives the same problems. The default is 1. */
  readonly seed?: number | string;
  /** How many sets, each with its own problems. */
  readonly versions?: number;
  /** With it, the result has a `file` in this format. */
  readonly format?: PracticeFormat;
}

export interface PracticeProblem {
  readonly text: string;
  /** As in a MathSpec. A proof has none. */
  readonly answer?: Answer;
  /** "A", "B" and so on, if there are several. */
  readonly version?: string;
}

export interface PracticeFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export interface Practice {
  /** From easy to hard, within each version. */
  readonly problems: readonly PracticeProblem[];
  /** Why there are fewer problems than were asked for, or others than were expected. */
  readonly notices?: readonly string[];
  readonly file?: PracticeFile;
}

const MOST_PROBLEMS = 5000;
const MOST_VERSIONS = 26;

function checkOptions({ count = 10, versions = 1, format }: PracticeOptions): void {
  const fail = (message: string, code: 'usage' | 'limit-exceeded' = 'usage'): never => {
    throw new StepwiseError(code, message);
  };
  if (!Number.isInteger(count) || count < 1) fail('The number of problems must be a whole number, at least 1.');
  if (!Number.isInteger(versions) || versions < 1 || versions > MOST_VERSIONS)
    fail(`The number of versions must be from 1 to ${MOST_VERSIONS}.`);
  if (count * versions > MOST_PROBLEMS) fail('The set is past the limit of 5,000 problems.', 'limit-exceeded');
  if (format !== undefined && !PRACTICE_FORMATS.includes(format))
    fail(`The format must be one of ${PRACTICE_FORMATS.join(', ')}.`);
  if (versions > 1 && (format === 'html' || format === 'scorm'))
    fail('A practice page holds one version. Use the format print, or another seed for each page.');
}

async function contentOf(
  format: PracticeFormat,
  title: string,
  versions: readonly Exercise[][],
): Promise<string | Uint8Array> {
  if (format === 'print') return (await import('./pages/worksheet.js')).worksheet(title, versions);
  if (format === 'moodle') return (await import('./banks/moodle.js')).moodleXml(title, versions);
  if (format === 'qti') return (await import('./banks/qti.js')).qtiPackage(title, versions);
  if (format === 'csv') return (await import('./banks/csv.js')).csvOf(versions);
  const page = (await import('./pages/practice-page.js')).practicePage(title, versions.flat());
  return format === 'html' ? page : (await import('../scorm/package.js')).ownScoPackage(title, page);
}

/** `practice`, for callers whose words must never be taken for the name of a file. */
export async function practiceFrom(
  like: string | MathSpec,
  options: PracticeOptions,
  mayLoad: boolean,
): Promise<Practice> {
  checkOptions(options);
  const { count = 10, seed = 1, versions = 1, format, signal, onProgress } = options;
  const [{ originOf }, { gather }] = await Promise.all([import('./sources.js'), import('./problems.js')]);
  const given = await originOf(like, { ...options, mayLoad });
  const wanted = count * versions;
  if (wanted > 50) onProgress?.({ kind: 'stage', text: `Making and proving ${wanted} problems` });
  const own = await gather(given.sources, wanted, String(seed), signal);
  const { title } = own.length > 0 ? given : (given.instead ?? given);
  const all =
    own.length > 0 || !given.instead ? own : await gather(given.instead.sources, wanted, String(seed), signal);
  if (all.length < versions)
    throw new StepwiseError(
      'declined',
      'No other numbers were found that lead through the same steps as this problem.',
      {
        hint: 'Give a problem with other numbers, or a topic from: stepwise practice --topics',
      },
    );
  const notices = [
    ...(all === own
      ? []
      : [`Nothing in this problem could be changed, so these are on its topic: ${title.toLowerCase()}.`]),
    ...(all.length < wanted ? [`Only ${counted(all.length, 'problem')} like this could be found, not ${wanted}.`] : []),
  ];
  for (const text of notices) onProgress?.({ kind: 'notice', text });
  // Dealt out in turn, so that no version is harder than another.
  const sets = Array.from({ length: versions }, (_, version) => all.filter((_, at) => at % versions === version));
  const problems = sets.flatMap((exercises, version) =>
    exercises.map(({ text, lesson: { spec } }) => ({
      text,
      answer: spec.answer,
      ...(versions > 1 && { version: String.fromCharCode(65 + version) }),
    })),
  );
  const stem = slugify(title === 'Practice' ? title : `practice ${title}`) + (format === 'html' ? '' : `-${format}`);
  const file = format && { name: stem + EXTENSIONS[format], content: await contentOf(format, title, sets) };
  return { problems, ...(notices.length > 0 && { notices }), ...(file && { file }) };
}

/** More problems that need the same steps as a problem, a topic, or a lesson given by name, path or as a MathSpec. */
export const practice = (like: string | MathSpec, options: PracticeOptions = {}): Promise<Practice> =>
  practiceFrom(like, options, true);

/** The names of the topics, the usual one first. */
export const practiceTopics = async (): Promise<(readonly string[])[]> =>
  (await import('../../tutor/vary/topics.js')).topics().map(({ names }) => names);

/** Writes to `output`, or else under a free name in `folder`. Gives the path. */
export function saveFile(
  { name, content }: PracticeFile,
  place: OutputOptions & { output?: string; folder?: string },
): string {
  const [, stem = name, extension = ''] = /^(.*)(\.\w+)$/.exec(name) ?? [];
  return place.output
    ? writeOutput(place.output, content, place)
    : saveUnderFreeName(join(place.folder ?? '.', stem), extension, content);
}
