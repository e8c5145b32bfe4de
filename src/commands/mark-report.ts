import type { MarkedLine, Marking } from './mark.js';

const SIGNS: Readonly<Record<MarkedLine['verdict'], string>> = { given: ' ', follows: '✓', wrong: '✗', unread: '?' };

export const SUMMARIES: Readonly<Record<Marking['status'], string>> = {
  right: 'Right.',
  wrong: 'There is a mistake.',
  unfinished: 'Right so far, but not finished.',
  unread: 'Not marked in full: a line could not be checked.',
};

/** A marking as plain text. */
export function markingReport({ status, lines }: Marking): string {
  const rows = lines.flatMap(({ text, verdict, slip, note, counterexample, correction }) => {
    const comments = [slip?.message, note, counterexample, correction && `It should be: ${correction}`];
    return [`${SIGNS[verdict]} ${text}`, ...comments.flatMap((comment) => (comment ? `      ${comment}` : []))];
  });
  return [...rows, '', SUMMARIES[status]].join('\n');
}
