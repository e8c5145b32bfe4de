import type { MathSpec } from '../spec/schema.js';
import { CHATTER, KINDS, termsOf } from './terms.js';

/** The terms of all that a lesson says in words. */
export const termsSpokenIn = ({ conceptTitle, explanation, steps }: MathSpec): string[] =>
  termsOf(
    [conceptTitle, explanation, ...steps.flatMap(({ stepTitle, instruction }) => [stepTitle, instruction])]
      .join(' ')
      .replace(/\]\(.*?\)|\$.*?\$|\{.*?\}|[[*]/g, ' '),
  );

/** Other names for what the lessons speak of. */
const AS_LESSONS_SAY: readonly (readonly [RegExp, string])[] = [
  [/\bturning points?/gi, 'vertex'],
  [/\b(?:roots|zeroe?s)\b/gi, 'intercepts'],
  [/\bhalve\b/gi, 'half'],
];
const rootOf = (term: string): string => term.replace(/(?<=...)(?:t?ing|ed|e|t)$/, '');

/** Whether a lesson speaks of all that these words name. */
export function speaksOf(spec: MathSpec, words: string): boolean {
  const spoken = new Set(termsSpokenIn(spec).map(rootOf));
  const isSpoken = (text: string): boolean =>
    termsOf(text).every((term) => CHATTER.has(term) || KINDS.has(term) || spoken.has(rootOf(term)));
  return isSpoken(words) || isSpoken(AS_LESSONS_SAY.reduce((text, [name, own]) => text.replace(name, own), words));
}
