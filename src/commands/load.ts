import { existsSync, statSync } from 'node:fs';
import { exampleNamed, listExamples, specOf } from '../catalogue/examples.js';
import { type LibraryOptions, lessonFiles, libraryFolder } from '../library/folder.js';
import { readStored, readWithSibling, type StoredLesson } from '../library/stored.js';
import { decodeText } from '../support/decode.js';
import { StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import { closestWord } from '../support/text.js';
import { isDerivationPath, looksLikeDerivation } from './lesson-kinds.js';

/** The file that a path or a saved lesson's name stands for. */
export function locateLesson(reference: string, options: LibraryOptions = {}): string | undefined {
  if (existsSync(reference) && !statSync(reference).isDirectory()) return reference;
  return lessonFiles(libraryFolder(options)).get(reference.replace(/\.(json|html?)$/i, ''));
}

function noSuchLesson(reference: string, options: LibraryOptions): StepwiseError {
  if (existsSync(reference)) return new StepwiseError('bad-input', `${reference} is a folder, not a lesson.`);
  const names = [...lessonFiles(libraryFolder(options)).keys(), ...listExamples().map(({ name }) => name.slice(4))];
  const near = closestWord(reference, names) ?? names.find((name) => name.includes(reference.toLowerCase()));
  let hint = near ? `Did you mean ${near}?` : '`stepwise list` shows the names.';
  if (!near && /[\s=]/.test(reference)) hint = 'For a problem, use: stepwise analyze "PROBLEM" | stepwise generate';
  return new StepwiseError('not-found', `There is no file, saved lesson or example called "${reference}".`, { hint });
}

/** Reads a lesson from its content: a MathSpec, a bundle, one of our pages or a YAML derivation. */
export async function readLesson(content: unknown): Promise<StoredLesson> {
  if (typeof content !== 'string' || !looksLikeDerivation(content)) return readStored(content);
  return { spec: (await import('../derivation/lesson.js')).derivationSpec(content) };
}

/** Loads a lesson from a file, or by the name of a saved lesson or an example. */
export async function loadLesson(reference: string, options: LibraryOptions = {}): Promise<StoredLesson> {
  const path = locateLesson(reference, options);
  if (path && isDerivationPath(path)) {
    const { derivationSpec } = await import('../derivation/lesson.js');
    return { spec: derivationSpec(decodeText(readBytes(path, 'yaml')), { file: path }) };
  }
  if (path) return readWithSibling(path);
  const example = exampleNamed(reference);
  if (!example) throw noSuchLesson(reference, options);
  return { spec: specOf(example) };
}
