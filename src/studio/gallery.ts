import { statSync } from 'node:fs';
import { exampleNamed, listExamples, specOf } from '../catalogue/examples.js';
import { proveLesson } from '../commands/prove-lesson.js';
import { lessonFiles } from '../library/folder.js';
import { readStoredFile, type StoredLesson } from '../library/stored.js';
import { mayReach } from '../mcp/confine.js';
import type { Workspace } from '../mcp/workspace.js';
import { thumbnail } from '../page/thumbnail.js';
import { StepwiseError } from '../support/errors.js';
import type { Card, GalleryEntry, LessonName } from './protocol.js';

const savedFiles = (workspace: Workspace): Map<string, string> =>
  new Map([...lessonFiles(workspace.library)].filter(([, file]) => mayReach(workspace, file)));

/** A name is looked up among the lessons, and is never used as a path. */
export function lessonNamed({ origin, name }: LessonName, workspace: Workspace): StoredLesson {
  const example = origin === 'example' ? exampleNamed(name) : undefined;
  if (example) return { spec: specOf(example) };
  const file = origin === 'saved' ? savedFiles(workspace).get(name) : undefined;
  if (!file) throw new StepwiseError('not-found', `There is no lesson called "${name}".`);
  return readStoredFile(file);
}

function describeSaved(name: string, file: string, version: string): GalleryEntry {
  const entry = { origin: 'saved', name, version } as const;
  try {
    const { spec, title = spec.conceptTitle } = readStoredFile(file);
    const request = spec.source?.mode === 'Text' ? spec.source.data.slice(0, 300) : '';
    return { ...entry, title, keywords: [title, name, request, spec.educationalGoal].join(' ') };
  } catch {
    // Opening it says what is wrong.
    return { ...entry, title: name, keywords: name };
  }
}

const described = new Map<string, GalleryEntry>();

/** Saved lessons, newest first, and then the examples. Nothing is proved here, so that it is quick. */
export function listGallery(workspace: Workspace): GalleryEntry[] {
  const saved = [...savedFiles(workspace)]
    .map(([name, file]) => ({ name, file, stats: statSync(file, { throwIfNoEntry: false }) }))
    .sort((a, b) => (b.stats?.ctimeMs ?? 0) - (a.stats?.ctimeMs ?? 0))
    .map(({ name, file, stats }) => {
      const version = `${stats?.ctimeMs}-${stats?.size}`;
      const known = described.get(file);
      const entry = known?.version === version ? known : describeSaved(name, file, version);
      described.set(file, entry);
      return entry;
    });
  const examples = listExamples().map(({ name, title, topics, spec }): GalleryEntry => {
    const keywords = [title, ...topics, spec.educationalGoal].join(' ');
    return { origin: 'example', name, title, keywords, version: '' };
  });
  return [...saved, ...examples];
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
