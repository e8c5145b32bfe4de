import * as z from 'zod/mini';
import { type Example, exampleNamed } from '../catalogue/examples.js';
import { nearestLessons } from '../catalogue/match.js';
import { type AnalyzeOptions, analyze } from '../commands/analyze.js';
import { withCounterexampleSaved } from '../commands/counterexample.js';
import type { ProblemSource } from '../commands/read-problem.js';
import { inlineImage } from '../input/image.js';
import type { LibraryOptions } from '../library/folder.js';
import { insistsOnModel } from '../model/settings.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { shortReadingGuide } from '../tutor/guide/guide.js';
import { confine } from './confine.js';
import { maybe } from './tool.js';
import type { Workspace } from './workspace.js';

export const closestExample = (problem: string): Example =>
  nearestLessons(problem, 1)[0] ?? (exampleNamed('002') as Example);

/** A source image would fill a model's context with base64. */
export const withoutImage = (spec: MathSpec): MathSpec =>
  spec.source?.mode === 'Image' && spec.source.data.startsWith('data:')
    ? { ...spec, source: { mode: 'Image', data: '' } }
    : spec;

export function imageSource(workspace: Workspace, given: string): ProblemSource {
  if (given.trim() === '') throw new StepwiseError('empty-input', 'No image was given.');
  if (/^\s*https?:\/\//i.test(given)) {
    throw new StepwiseError('bad-input', 'An image is not fetched from the web.', {
      hint: 'Give it as a path, base64 or a data URL.',
    });
  }
  return { image: inlineImage(given)?.bytes ?? confine(workspace, given) };
}

/** The arguments that can give a tool one problem. */
export const PROBLEM_SOURCES = {
  problem: maybe(z.string(), 'One problem or theorem, in words, plain maths or LaTeX.'),
  url: maybe(z.string()),
  image: maybe(z.string(), 'A path, base64 or a data URL.'),
  file: maybe(z.string(), 'The path of a document.'),
};

export function problemIn(
  kind: keyof typeof PROBLEM_SOURCES,
  given: string,
  workspace: Workspace,
): string | ProblemSource {
  if (kind === 'image') return imageSource(workspace, given);
  return kind === 'problem' ? given : kind === 'url' ? { url: given } : { file: confine(workspace, given) };
}

function invitation(error: StepwiseError, problem: string | ProblemSource): StepwiseError {
  const { code, message, excerpt, notUnderstood = [] } = error;
  const isText = typeof problem === 'string';
  const near = isText ? nearestLessons(problem) : [];
  const hint = [
    // What follows the error's own advice is for a terminal.
    error.hint?.split(/^.*built-in lessons.*:$/m)[0]?.trim(),
    notUnderstood.length > 0 &&
      !notUnderstood.every((word) => message.includes(word)) &&
      `Not understood: ${notUnderstood.join(', ')}.`,
    isText
      ? `Next: read the problem yourself, and call \`make_lesson\` with your \`reading\`. The tutor solves, draws and proves it.\n${shortReadingGuide(problem)}`
      : 'If you can read the problem yourself, call `make_lesson` with its text as `problem`, one problem a call. Put into words what its diagram gives.',
    '`guide` with {"topic": "reading"} has every kind of fact and ask.',
    'Only if no reading expresses it, write the lesson: `guide` with {"problem": "<the problem>"} gives the format, and `make_lesson` proves it as `spec`.',
    `As resources: stepwise://reading-guide, stepwise://lesson-guide, stepwise://mathspec-schema, stepwise://lesson/${closestExample(isText ? problem : '').name}`,
    near.length > 0 &&
      `Built-in lessons on nearby topics (\`make_lesson\` with \`lesson\`): ${near.map(({ name }) => name).join(', ')}`,
  ];
  return new StepwiseError(code, message, { excerpt, hint: hint.filter(Boolean).join('\n') });
}

/** Plans a lesson. If no author will, the caller is told how to be the author. */
export async function plan(
  problem: string | ProblemSource,
  options: AnalyzeOptions & LibraryOptions,
): Promise<MathSpec> {
  try {
    return await analyze(problem, options);
  } catch (error) {
    if (!(error instanceof StepwiseError) || !['declined', 'needs-key', 'unreadable'].includes(error.code))
      throw await withCounterexampleSaved(error, options);
    if (error.code !== 'needs-key' || !insistsOnModel(options)) throw invitation(error, problem);
    throw new StepwiseError(error.code, error.message, {
      hint: `Leave out \`engine\`${options.engine === 'gemini' ? ', or give `api_key`' : ''}.`,
    });
  }
}
