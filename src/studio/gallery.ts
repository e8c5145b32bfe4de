import { statSync } from 'node:fs';
import { exampleNamed, listExamples, specOf } from '../catalogue/examples.js';
import { proveLesson } from '../commands/prove-lesson.js';
import { lessonFiles } from '../library/folder.js';
import { problemOf, readStoredFile, type StoredLesson } from '../library/stored.js';
import { mayReach } from '../mcp/confine.js';
import type { Workspace } from '../mcp/workspace.js';
import { thumbnail } from '../page/thumbnail.js';
import { StepwiseError } from '../support/errors.js';
import { kindsOf, searchable } from '../support/search.js';
import type { Card, GalleryEntry, LessonName } from './protocol.js';

const savedFiles = (workspace: Workspace): Map<string, string> =>
  new Map([...lessonFiles(workspace.library)].filter(([, file]) => mayReach(workspace, file)));

/** A name is looked up among the lessons, and is never used as a path. */
export function savedFile(name: string, workspace: Workspace): string {
  const file = savedFiles(workspace).get(name);
  if (!file) throw new StepwiseError('not-found', `There is no lesson called "${name}".`);
  return file;
}

export function lessonNamed({ origin, name }: LessonName, workspace: Workspace): StoredLesson {
  const example = origin === 'example' ? exampleNamed(name) : undefined;
  return example ? { spec: specOf(example) } : readStoredFile(savedFile(name, workspace));
}

function describeSaved(name: string, file: string, version: string): GalleryEntry {
  const entry = { origin: 'saved', name, version } as const;
  try {
    const stored = readStoredFile(file);
    const [{ spec, title = spec.conceptTitle, date }, problem] = [stored, problemOf(stored)];
    const keywords = searchable([title, name, problem, kindsOf(problem ?? ''), spec.educationalGoal].join('|'));
    return { ...entry, title, problem, date: date?.toISOString(), keywords };
  } catch {
    // Opening it says what is wrong.
    return { ...entry, title: name, keywords: searchable(name) };
  }
}

const described = new Map<string, GalleryEntry>();

/** Saved lessons, newest first, and then the examples. Nothing is proved here, so that it is quick. */
export function listGallery(workspace: Workspace): GalleryEntry[] {
  const saved = [...savedFiles(workspace)]
    .map(([name, file]) => ({ name, file, stats: statSync(file, { throwIfNoEntry: false }) }))
    .map(({ name, file, stats }) => {
      const version = `${stats?.ctimeMs}-${stats?.size}`;
      const known = described.get(file);
      const entry = known?.version === version ? known : describeSaved(name, file, version);
      described.set(file, entry);
      return entry;
    });
  const examples = listExamples().map(({ name, title, topics, spec }): GalleryEntry => {
    const keywords = searchable([title, ...topics, spec.educationalGoal].join('|'));
    return { origin: 'example', name, title, keywords, version: '' };
  });
  return [...saved.sort((a, b) => (b.date ?? '').localeCompare(a.date ?? '')), ...examples];
}

export async function cardOf(name: LessonName, workspace: Workspace): Promise<Card> {
  try {
    const { spec, code } = lessonNamed(name, workspace);
    if (code !== undefined) return { status: 'unverified' };
    const lesson = await proveLesson(spec);
    return { status: lesson.report.status, svg: thumbnail(lesson) };
  } catch (error) {
    if (error instanceof StepwiseError) return { status: 'unreadable' };
    throw error;
  }
}
