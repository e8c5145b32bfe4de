// Turns formatting that carries maths into plain notation, alike for every format.
import { boxed, doubtful, FIGURE } from '../blocks.js';
import { settleMarks, subscript, superscript, underlined } from '../maths/notation.js';
import { asDrawn } from '../maths/symbol-font.js';
import type { Picture, Run } from '../model.js';
import { leadingLabel } from './labels.js';
import { asks, hasFormula, hasQuantity, hasWords } from './wording.js';

/** A picture that holds exercises, and is no diagram. */
export const showsMaths = ({ lines = [] }: Picture): boolean =>
  lines.some(({ text, doubt }) => !doubt && (hasFormula(text) || (asks(text) && hasQuantity(text))));

function textOf({ text, font, picture, doubt }: Run): string {
  if (!picture) return asDrawn(text, font) + (doubt && /\S/.test(text) ? doubtful(doubt) : '');
  if (!showsMaths(picture)) return FIGURE;
  return ` ${picture.lines?.map((line) => line.text + (line.doubt ? doubtful(line.doubt) : '')).join('\n')} `;
}

/** Editors cut text into runs anywhere, so neighbours that agree in one respect are joined. */
function joined(runs: readonly Run[], by: 'shift' | 'underlined' | 'boxed'): Run[] {
  const groups: Run[] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    const agrees = (['shift', 'underlined', 'boxed'] as const)
      .slice(by === 'shift' ? 0 : by === 'underlined' ? 1 : 2)
      .every((key) => (last?.[key] || false) === (run[key] || false));
    if (last && agrees) last.text += run.text;
    else groups.push({ ...run });
  }
  return groups;
}

function shifted({ text, shift }: Run): string {
  if (!shift || text.trim() === '') return text;
  // A footnote's or a citation's mark.
  if (shift === 'raised' && /^\s*(\[.*\]|[*†‡]+)\s*$/.test(text)) return '';
  return (shift === 'raised' ? superscript(text) : subscript(text)) + text.slice(text.trimEnd().length);
}

/** An underline may be emphasis, a blank, an answer written on a blank, half of a sign, or a fraction bar. */
function withUnderline(text: string, before: string, after: string): string {
  if (hasWords(text) || (before.trim() === '' && leadingLabel(text.trim())?.rest === '')) return text;
  if (/^\s*[-=(),.:;?]?\s*$/.test(text) && (text.length < 2 || /\S/.test(text)) && text !== '\t') return text;
  const isFilledIn = /(=|answer:?)[\s_]*$/i.test(before) && /^[\s_.]*?($|\t|\n)/.test(after) && /\d/.test(text);
  if (isFilledIn) return boxed(text.replaceAll('_', ''));
  const isWord = /^\s*[A-Za-z]{2,3}\s*$/.test(text) && /(^|\s)$/.test(before) && hasWords(before + after);
  return isWord ? text : underlined(text);
}

/** The end of a line that is in another colour than its start, after a finished sum, is the answer filled in. */
function withColouredAnswer(runs: Run[]): Run[] {
  const written = runs.filter(({ text }) => /\S/.test(text));
  const color = written.at(-1)?.color;
  if (color === undefined || color === written[0]?.color) return runs;
  const start = runs.findLastIndex((run) => /\S/.test(run.text) && run.color !== color) + 1;
  const [before = '', after = ''] = [runs.slice(0, start), runs.slice(start)].map((some) =>
    some.map(({ text }) => text).join(''),
  );
  const isApart = /\s$/.test(before) || /^\s/.test(after);
  const isFinished =
    /^[^a-z]*=\s*$/i.test(before.replace(/[A-Za-z]{2,}| x /g, '')) ||
    (isApart && /[\w)?.\uFDD4]\s*$/.test(before) && !/^\s*([+×÷*/=<>≤≥]|- )/.test(after));
  const isAnswer =
    isFinished &&
    /[-+×÷*/^=?]/.test(before + (runs.some(({ shift }) => shift) ? '^' : '')) &&
    !/[a-z]{2}\s*$/i.test(before) &&
    /\d/.test(after) &&
    !hasWords(after);
  return isAnswer ? runs.map((run, at) => (at < start ? run : { ...run, boxed: true })) : runs;
}

/** A paragraph's text with its maths in plain notation. What is hidden is left out. */
export function runsText(all: readonly Run[]): string {
  const shown = withColouredAnswer(all.filter(({ hidden }) => !hidden).map((run) => ({ ...run, text: textOf(run) })));
  // Nothing is raised if all of it is.
  const isLevel = new Set(shown.filter(({ text }) => /\S/.test(text)).map(({ shift }) => shift)).size < 2;
  const scripts = joined(shown, 'shift').map((run) => ({ ...run, text: isLevel ? run.text : shifted(run) }));
  const lined = joined(scripts, 'underlined').map((run, at, runs) => ({
    ...run,
    text: run.underlined ? withUnderline(run.text, runs[at - 1]?.text ?? '', runs[at + 1]?.text ?? '') : run.text,
  }));
  const text = joined(lined, 'boxed')
    .map((run) => (run.boxed ? ` ${boxed(run.text)} ` : run.text))
    .join('');
  return settleMarks(text.replace(/([<>+])\u0332/g, (_, sign: string) => underlined(sign)));
}
