// It runs in the browser too.
import { escapeHtml } from '../../../support/text.js';
import type { MarkedLine } from '../../../tutor/tell/marking.js';
import type { ShownLine } from '../app/data.js';
import { WORDS } from '../words.js';

const SIGNS = { given: '', follows: '✓', wrong: '✗', unread: '?' };

/** One marked line with its comments. Unless `isOpen`, the pupil must ask to see the correction. */
export function lineItem(
  { verdict, html, slip, note, counterexample, correctionHtml }: ShownLine,
  isOpen = false,
): string {
  const sign = SIGNS[verdict] ? `<b role=img aria-label="${WORDS.verdicts[verdict]}">${SIGNS[verdict]}</b>` : '<b></b>';
  const comments = [
    slip && `<p class=slip>${escapeHtml(slip.message)}</p>`,
    note && (verdict === 'wrong' ? `<p class=slip>${escapeHtml(note)}</p>` : `<small>${escapeHtml(note)}</small>`),
    counterexample && `<p>${escapeHtml(counterexample)}</p>`,
    correctionHtml &&
      (isOpen
        ? `<p>${WORDS.shouldBe}: ${correctionHtml}</p>`
        : `<details><summary>${WORDS.shouldBe}</summary>${correctionHtml}</details>`),
  ];
  return `<li class=${verdict}>${sign}<div>${html}</div>${comments.filter(Boolean).join('')}</li>`;
}

/** A line of a proof, which is shown as it was typed. */
export const shownAsText = (line: MarkedLine): ShownLine => ({
  ...line,
  html: escapeHtml(line.text),
  correctionHtml: line.correction && escapeHtml(line.correction),
});
