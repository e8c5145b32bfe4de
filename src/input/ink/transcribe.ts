import { fraction, root, settleMarks, superscript } from '../maths/notation.js';
import { centreY, heightOf, holesOf, type Mark, unsure, widthOf } from './marks.js';
import type { Vote } from './match.js';
import type { Piece } from './structure.js';

type Readings = ReadonlyMap<Mark, Vote>;
const textAt = (piece: Piece | undefined, readings: Readings): string =>
  piece?.kind === 'character' ? (readings.get(piece.mark)?.text ?? '') : '';

export function isDegreeSign(piece: Piece): boolean {
  const [only, ...others] = piece.kind === 'exponent' ? piece.inside : [];
  return (
    only?.kind === 'character' &&
    others.length === 0 &&
    widthOf(only) > 0.85 * heightOf(only) &&
    Math.abs((holesOf(only.mark)[0] ?? 0) - 0.5) < 0.08
  );
}

/** Whatever is off the baseline or of another size, and is no exponent, has not been understood. */
function checkAlignment(row: readonly Piece[], readings: Readings, cap: number): void {
  const standing = row.filter((piece) => /^[\dA-IK-PR-Za-ehik-or-x]+$/.test(textAt(piece, readings)));
  const digits = row.filter((piece) => /\d/.test(textAt(piece, readings))).map(heightOf);
  const isUneven = standing.some(
    (piece, at) => Math.abs(piece.bottom - (standing[at - 1] ?? piece).bottom) > 0.17 * cap,
  );
  if (isUneven || Math.min(...digits) < 0.84 * Math.max(...digits))
    throw unsure('a character is raised, lowered or smaller than the rest');
  for (const piece of row) {
    const [nearest] = [...standing].sort((a, b) => Math.abs(a.left - piece.left) - Math.abs(b.left - piece.left));
    const lift = nearest ? (nearest.bottom - centreY(piece)) / cap : 0.4;
    if (/^[-+=<>≤≥÷±()]$/.test(textAt(piece, readings)) && (lift < 0.12 || lift > 0.66))
      throw unsure('a sign is not on its line');
    if (/^[gpqy]$/.test(textAt(piece, readings)) && lift > 0.38 && nearest) throw unsure('a letter is not on its line');
  }
}

const isRaisedDot = (dot: Piece, base: Piece, baseText: string, cap: number): boolean =>
  /[gjpqy)]/.test(baseText) ? centreY(dot) < centreY(base) + 0.1 * cap : base.bottom - dot.bottom > 0.2 * cap;

/** A row's text, from its structure and the characters that were read. */
export function transcribe(row: readonly Piece[], readings: Readings, cap: number): string {
  checkAlignment(row, readings, cap);
  const inner = (pieces: readonly Piece[]): string => transcribe(pieces, readings, cap);
  return row
    .map((piece, at) => {
      const previous = row[at - 1];
      const [gap, before] = [previous ? (piece.left - previous.right) / cap : 0, textAt(previous, readings)];
      if (piece.kind === 'exponent') {
        if (gap > 0.5) throw unsure('a raised character belongs to nothing');
        return isDegreeSign(piece) ? '°' : superscript(inner(piece.inside));
      }
      const space = gap > 0.33 ? ' ' : '';
      if (piece.kind !== 'character')
        return (
          space +
          (piece.kind === 'fraction' ? fraction(inner(piece.over), inner(piece.under)) : root(inner(piece.inside)))
        );
      const { text, spaced } = readings.get(piece.mark) ?? { text: '', spaced: false };
      if (gap > 2.5) return `\t${text}`;
      const base = row[previous?.kind === 'exponent' ? at - 2 : at - 1];
      if (text === '.' && base && isRaisedDot(piece, base, textAt(base, readings), cap)) return ' * ';
      if (/^[\d.]\d?$/.test(text) && /[\d.]$/.test(before))
        return gap > (before === '.' ? 0.45 : 0.62) ? ` ${text}` : text;
      if (/^[a-z]/i.test(text) && /[a-z]$/i.test(before))
        return (spaced && gap > 0.17) || gap > 0.5 ? ` ${text}` : text;
      return /^[.,:?)]$/.test(text) ? text : space + text;
    })
    .join('');
}

/** Signs of a misreading that the shapes of single characters cannot show. */
const SUSPECT: readonly (readonly [RegExp, string])[] = [
  [/(?<![A-Za-z\d])\.\d|(?<![A-Za-z'])[b-z] \d/, 'a sign may have been taken for a letter or a point'],
  [/[(^] ?[*,×]|[,.×]\)|[,.]\/|(\d|\b[a-z]|\)) x ([a-z]\b|\(|-\d)/, 'a stray mark or a times sign is unclear'],
  [/(?<![A-Za-z])(c[jl]|rn|vv)(?![A-Za-z])/, 'one letter may have been read as two'],
  [/[A-Za-z]\d/, 'a digit follows a letter, as an exponent would'],
  [
    /(?<![A-Za-z'])(?!I [a-z]{2}|I[fnst]\b|O[fnr]\b|So\b)[A-Za-z]?[lIOoSZ][A-Za-z]?(?![A-Za-z])(?<!\b(to|of|on|or|so|do|no|go|To|Do|No|ml))/,
    'a letter could be a digit',
  ],
  [/\d[A-Za-z]*[lIOSZBG]|\d[A-Za-z]{4}/, 'a letter could be a digit'],
  [/\d +\d+(?![\d/])|\d\t\d+(?![\d/]|[.)] )|(?<![\d.,])0\d/, 'the digits of a number stand apart'],
  [/[-+*/=<>≤≥^] *([*/=<>≤≥)]|[.,](?!\d))|^ *[*/=.,)]|[-+*/^(] *$|- *- *-/, 'a sign has nothing to act on'],
  [/[A-Za-z]\.[\w(]|\d\.[A-Za-z(]|\.\d+\.\d|(?<![A-Za-z])'|\d,(?!\d{3}\b)\d/, 'a speck could be a decimal point'],
];

/** The text of the whole picture, unless it shows signs of having been misread. */
export function plausibleText(lines: readonly string[]): string {
  const text = lines
    .map((line) => settleMarks(line).trim())
    .join('\n')
    .replace(/(?<=[\d)]) ?[xX] ?(?=\d)|(?<=[\d)]) [xX] (?=\()/g, ' × ');
  const fault = SUSPECT.find(([pattern]) => pattern.test(text))?.[1];
  if (fault) throw unsure(fault);
  // A blurred italic x passes for z, and a problem that has both nearly always has y too.
  const letters = text.replace(/[A-Za-z]{4,}(?![A-Za-z^])/g, '');
  if (letters.includes('x') && letters.includes('z') && !letters.includes('y'))
    throw unsure('an x may have been read as z');
  const unlabelled = text.replace(/(^|\t)\w{1,2}\) /gm, '');
  if (unlabelled.split(/[([]/).length !== unlabelled.split(/[)\]]/).length) throw unsure('its brackets do not match');
  if (text.replace(/\W/g, '').length < 2) throw unsure('it shows no problem');
  return text;
}
