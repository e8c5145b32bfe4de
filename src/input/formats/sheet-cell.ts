// What spreadsheets do to maths: 3/4 becomes a date, and =2x an error.
import { replaceFormulas } from '../maths/tex.js';
import { type Cell, paragraph } from '../model.js';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(\\d{1,2}[-./ ]+${MONTH}([-./ ]+\\d{2,4})?|${MONTH}[-/ ]\\d{1,4}(, \\d{4})?|\\d{1,2}([-./])\\d{1,2}\\4(19|20)\\d\\d|\\d\\d?/\\d\\d?/\\d\\d|(19|20)\\d\\d([-/])\\d\\d\\7\\d\\d)([ T]\\d\\d?:\\d\\d.*)?$`,
  'i',
);

export const turnedIntoDate = (shown: string): string =>
  `a spreadsheet turned it into the date ${shown}. Format the column as text and type it again`;

export function spoiltBySheet(text: string): string | undefined {
  if (/^#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|NUM!)$/.test(text))
    return `a spreadsheet took it for a formula, and shows ${text}`;
  return DATE.test(text) ? turnedIntoDate(text) : undefined;
}

/** A leading apostrophe only keeps a spreadsheet from doing either. */
export const cellOf = (text: string, line: number): Cell => ({
  parts: [paragraph(replaceFormulas(text.replace(/^'(?=[-+=\d])/, '')), { line })],
  doubt: spoiltBySheet(text),
});
