import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { withoutLinks } from '../../library/course-links.js';
import { decodeUnicode } from '../../support/decode.js';
import { StepwiseError } from '../../support/errors.js';
import { readBytes } from '../../support/files.js';
import { isInside } from '../batch/course-folder.js';
import {
  chaptersOf,
  chapterTitle,
  INDEX,
  MANIFEST,
  type ManifestLine,
  numberOf,
  readManifest,
} from '../batch/manifest.js';
import { readIfThere } from '../batch/state.js';
import { type ScormLesson, scormPackage } from './package.js';

const ENTITIES: Readonly<Record<string, string>> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

function lessonOf(folder: string, line: ManifestLine): ScormLesson {
  const name = line.html ?? '';
  if (!isInside(name) || !name.endsWith('.html'))
    throw new StepwiseError(
      'bad-input',
      `${join(folder, MANIFEST)} names "${name}", which is not a page of the course.`,
    );
  const number = numberOf(line);
  return {
    name,
    title: `${number && `${number}. `}${line.problem}`,
    page: () => withoutLinks(decodeUnicode(readBytes(join(folder, name), 'bundle'))),
  };
}

/** The lessons of a folder that `batch` made, as a SCORM package with its chapters. */
export function courseScorm(folder: string): { title: string; bytes: Uint8Array } {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) {
    throw new StepwiseError('bad-input', `${folder} is not a course: it has no ${MANIFEST}.`, {
      hint: `Make one with: stepwise batch ${folder} -o course`,
    });
  }
  const chapters = chaptersOf(readManifest(decodeUnicode(readBytes(path, 'document')), path))
    .map(({ title, lines }) => ({
      title,
      lessons: lines.filter(({ status }) => status === 'done').map((line) => lessonOf(folder, line)),
    }))
    .filter(({ lessons }) => lessons.length > 0);
  if (chapters.length === 0) throw new StepwiseError('empty-input', `The course in ${folder} has no finished lesson.`);
  const shown = /<title>([^<]+)<\/title>/.exec(readIfThere(join(folder, INDEX)) ?? '')?.[1];
  const title =
    shown?.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity) ?? chapterTitle(basename(resolve(folder)));
  return { title, bytes: scormPackage(title, chapters) };
}
