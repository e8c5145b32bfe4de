// Sheets to print: the problems with room to write, and then a key with the working.
import { readAsset } from '../../../support/package-files.js';
import { escapeHtml } from '../../../support/text.js';
import type { Exercise } from '../problems.js';
import { WORDS } from '../words.js';
import { workingOf } from '../working.js';
import { answerOf, documentOf, figureOf, rowsHtml, typeset, worded } from './html.js';

export const letterOf = (version: number): string => String.fromCharCode(65 + version);

/** A pupil needs a line or two more than the key does. */
const roomFor = (exercise: Exercise): number =>
  Math.min(9, Math.max(3, workingOf(exercise.lesson).flatMap(({ lines }) => lines).length + 1));

export function worksheet(title: string, versions: readonly (readonly Exercise[])[]): string {
  const heading = (at: number, ...more: string[]): string =>
    `<h1>${[escapeHtml(title), ...(versions.length > 1 ? [WORDS.version(letterOf(at))] : []), ...more].join(' · ')}</h1>`;
  const listOf = (exercises: readonly Exercise[], under: (exercise: Exercise) => string): string => {
    // In half a page's width, a figure's labels would be too small to read.
    const isWide = exercises.some(({ text, lesson }) => text.length > 90 || lesson.proof);
    const items = exercises.map((each) => `<li><p>${typeset(worded(each))}</p>${under(each)}</li>`);
    return `<ol class="problems${isWide ? ' wide' : ''}">${items.join('\n')}</ol>`;
  };
  const sheets = versions.map((exercises, at) => {
    const room = Math.max(...exercises.map(roomFor));
    const blanks = `<p class=blanks><span>${WORDS.name}</span><span>${WORDS.date}</span></p>`;
    return `<section class=sheet>${heading(at)}${blanks}${listOf(exercises, (each) => `${figureOf(each)}<div class=room>${'<i></i>'.repeat(room)}</div>`)}</section>`;
  });
  const keys = versions.map((exercises, at) => {
    const solution = (each: Exercise): string =>
      `${rowsHtml(workingOf(each.lesson))}${answerOf(each) && `<p class=answer><b>${WORDS.answer}:</b> ${answerOf(each)}</p>`}`;
    return `<section class="sheet key">${heading(at, WORDS.key)}${listOf(exercises, solution)}</section>`;
  });
  return documentOf({
    title,
    style: readAsset('worksheet.css').trim(),
    body: `<main>${[...sheets, ...keys].join('\n')}</main>`,
  });
}
