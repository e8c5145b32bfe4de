import { letterOf } from '../pages/worksheet.js';
import type { Exercise } from '../problems.js';

export const CSV_HEADER = 'number,problem,answer,values,unit,version';

/** A spreadsheet runs a cell that starts with a sign as a formula, so such text gets the apostrophe that keeps it text. */
function cell(text: string): string {
  const safe = /^\s*[-+=@]/.test(text) && !/^-[\d.]+$/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** With a byte-order mark, without which Excel does not read UTF-8. */
export function csvOf(versions: readonly (readonly Exercise[])[]): string {
  const rows = versions.flatMap((exercises, version) =>
    exercises.map(({ text, lesson: { spec } }, at) =>
      [
        `${at + 1}`,
        text,
        spec.answer?.text ?? '',
        spec.answer?.values.join('; ') ?? '',
        spec.answer?.unit ?? '',
        letterOf(version),
      ]
        .map(cell)
        .join(),
    ),
  );
  return `\ufeff${[CSV_HEADER, ...rows].join('\r\n')}\r\n`;
}
