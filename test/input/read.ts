import { parseDocument } from '../../src/input/document.js';
import { type Exercise, splitExercises } from '../../src/input/exercises.js';

export const exercisesIn = async (name: string, content: string | Uint8Array): Promise<Exercise[]> =>
  splitExercises(await parseDocument(typeof content === 'string' ? Buffer.from(content) : content, name));

/** Each exercise's text, or DOUBT or SKIP where it would not be solved. */
export const problemsIn = async (name: string, content: string | Uint8Array): Promise<string[]> =>
  (await exercisesIn(name, content)).map(({ problem, doubt, skip }) => (doubt ? 'DOUBT' : skip ? 'SKIP' : problem));
