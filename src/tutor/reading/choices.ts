import { trimPunctuation } from './tidy.js';

export interface Choice {
  /** A capital letter, whatever the paper used. */
  readonly label: string;
  readonly text: string;
}

const LABEL = /(?<=\s)(?:\(([a-e])\)|([a-e])[.)])\s+/gi;
const FEWEST_CHOICES = 3;

/** A multiple-choice question as its stem and its options, which must be lettered from A in order. */
export function splitChoices(text: string): { stem: string; choices: Choice[] } | undefined {
  const all = [...text.matchAll(LABEL)].map(({ 0: written, 1: inBrackets, 2: bare, index }) => ({
    label: (inBrackets ?? bare ?? '').toUpperCase(),
    from: index,
    to: index + written.length,
  }));
  const labels = all.slice(all.findLastIndex(({ label }) => label === 'A'));
  if (labels.length < FEWEST_CHOICES || labels.some(({ label }, at) => label !== 'ABCDE'[at])) return undefined;
  const choices = labels.map(({ label, to }, at) => ({
    label,
    text: trimPunctuation(text.slice(to, labels[at + 1]?.from).trim()),
  }));
  return { stem: text.slice(0, labels[0]?.from).trim(), choices };
}
