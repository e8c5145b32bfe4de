import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { type LibraryOptions, libraryFolder, prettyJson } from '../library/folder.js';
import type { MathSpec } from '../spec/schema.js';
import { asStepwiseError, messageOf, StepwiseError } from '../support/errors.js';
import { writeIfAbsent } from '../support/files.js';
import { slugify } from '../support/text.js';

/** Saves the plan whose second stage failed, and gives back the same error saying where it is. */
export function withPlanSaved(thrown: unknown, plan: MathSpec, options: LibraryOptions = {}): StepwiseError {
  const error = asStepwiseError(thrown);
  const json = prettyJson(plan);
  // Named by its content, so that failing twice leaves one file.
  const name = `${slugify(plan.conceptTitle)}-plan-${createHash('sha256').update(json).digest('hex').slice(0, 6)}`;
  const path = resolve(libraryFolder(options), `${name}.json`);
  let outcome = `The plan is saved as ${path}\nTo go on from it: stepwise generate "${path}"`;
  try {
    writeIfAbsent(path, json);
  } catch (failure) {
    outcome = `The plan could not be saved. ${messageOf(failure)}`;
  }
  const { code, message, hint, ...details } = error.toJSON();
  return new StepwiseError(code, message, {
    ...details,
    hint: [hint, outcome].filter(Boolean).join('\n'),
    cause: error.cause,
  });
}
