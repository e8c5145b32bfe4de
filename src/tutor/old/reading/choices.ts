import { trimPunctuation } from './tidy.js';

export interface Choice {
  /** "option B", or "the second option" where they are numbered, as a digit would pass for part of the answer. */
  readonly label: string;
  readonly text: string;
}

const LABELLINGS = [
  {
    pattern: /(?<=\s)(?:\([a-e]\)|[a-e][.)])\s+/gi,
    marks: 'ABCDE',
    name: (at: number) => `option ${'ABCDE'[at]}`,
  },
  {
    pattern: /(?<=\s)\([1-5]\)\s+/g,
    marks: '12345',
    name: (at: number) => `the ${['first', 'second', 'third', 'fourth', 'fifth'][at]} option`,
  },
];
const FEWEST_CHOICES = 3;

/** A multiple-choice question as its stem and its options, which must be labelled in order from the first. */
export function splitChoices(text: string): { stem: string; choices: Choice[] } | undefined {
  for (const { pattern, marks, name } of LABELLINGS) {
    const all = [...text.matchAll(pattern)].map(({ 0: written, index }) => ({
      mark: written.replace(/\W/g, '').toUpperCase(),
      from: index,
      to: index + written.length,
    }));
    const labels = all.slice(all.findLastIndex(({ mark }) => mark === marks[0]));
    if (labels.length < FEWEST_CHOICES || labels.some(({ mark }, at) => mark !== marks[at])) continue;
    const choices = labels.map(({ to }, at) => ({
      label: name(at),
      text: trimPunctuation(text.slice(to, labels[at + 1]?.from).trim()),
    }));
    return { stem: text.slice(0, labels[0]?.from).trim(), choices };
  }
  return undefined;
}
