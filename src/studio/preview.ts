import { matchLesson, nearestLessons } from '../catalogue/match.js';
import { read } from '../commands/read.js';
import { toMathml } from '../page/mathml.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { readingOf } from '../tutor/teach.js';
import type { Preview } from './protocol.js';
import { readingInWords } from './reading-words.js';

/** How a text would be read, while it is being typed. */
export async function previewOf(text: string): Promise<Preview> {
  enforceLimit('problemText', text.length);
  const example = matchLesson(text);
  if (example) return { lesson: example.title, notices: [], near: [] };
  const { problem, notices } = readingOf(text);
  const near = nearestLessons(text).map(({ name, title }) => ({ origin: 'example', name, title }) as const);
  const reading = await read(text).then(readingInWords, (error) => {
    if (!(error instanceof StepwiseError)) throw error;
    return undefined;
  });
  // A story's equations are in letters that it never used, so its words say more.
  return { mathml: problem && !reading?.letters.length ? toMathml(problem) : undefined, reading, notices, near };
}
