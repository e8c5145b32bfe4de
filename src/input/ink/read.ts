import { StepwiseError } from '../../support/errors.js';
import { type Bitmap, cropped, inkOf, scaled } from './bitmap.js';
import type { Engine } from './engine.js';
import { capHeight, findMarks, heightOf, type Mark, unsure, widthOf } from './marks.js';
import { certainSign, type Vote, votesOf } from './match.js';
import { joinCharacters } from './signs.js';
import { linesOf, type Piece } from './structure.js';
import { isDegreeSign, plausibleText, transcribe } from './transcribe.js';
import { flatten, type Setting, typeset } from './typeset.js';
import { leading, verdictOn } from './verdict.js';

/** The cap height in pixels at which ink is examined. */
const CAP = 36;
const SMALLEST_CAP = 8;
const SMALL_CAP = 12;
const SETTINGS: readonly Setting[] = [
  { size: 24, spacing: 0.05, slant: 0 },
  { size: 32, spacing: 0.2, slant: 0 },
  { size: 28, spacing: 0.1, slant: 0.15 },
  { size: 18, spacing: 0.35, slant: 0.05 },
  { size: 22, spacing: 0, slant: 0.08 },
];

export interface Recognised {
  text: string;
  /** The share of the readings that agreed on the least certain character. */
  confidence: number;
}

function examine(brightness: Bitmap): { ink: Bitmap; radius: number; isSmall: boolean } {
  const longest = Math.max(brightness.width, brightness.height);
  const ink = cropped(inkOf(longest > 2000 ? scaled(brightness, 2000 / longest) : brightness));
  const cap = capHeight(findMarks(ink, 1, 0.3));
  if (cap === 0) throw unsure('it shows no text');
  if (cap < SMALLEST_CAP) throw unsure('the print is too small');
  if (ink.width * ink.height * (CAP / cap) ** 2 > 6e6) throw unsure('it holds much more than one printed problem');
  return { isSmall: cap < SMALL_CAP, ink: scaled(ink, CAP / cap), radius: Math.max(2, Math.round((0.8 * CAP) / cap)) };
}

async function readLine(row: readonly Piece[], cap: number, engine: Engine): Promise<Recognised> {
  const line = flatten(
    row.filter((piece) => !isDegreeSign(piece)),
    cap,
  );
  const ballots: (Vote | undefined)[][] = [];
  for (const setting of SETTINGS) ballots.push(votesOf(line, await engine.readLine(typeset(line, setting))));
  const readings = new Map<Mark, Vote>();
  let confidence = 1;
  const votes = line.map((_, at) => ballots.flatMap((ballot) => ballot[at] ?? []));
  const isSpaced = (at: number): boolean =>
    (votes[at] ?? []).filter(({ spaced }) => spaced).length * 2 > (votes[at]?.length ?? 0);
  const lettersFrom = (at: number, step: number): string => {
    const { text } = leading(votes[at] ?? []);
    if (!/^[a-z]+$/i.test(text)) return '';
    return isSpaced(step > 0 ? at + 1 : at) ? text : text + lettersFrom(at + step, step);
  };
  for (const [at, placed] of line.entries()) {
    const own = votes[at] ?? [];
    const inWord = lettersFrom(at, 1).length + lettersFrom(at, -1).length - leading(own).text.length >= 4;
    const sign = certainSign(placed);
    const text = sign ?? verdictOn(placed, own, inWord);
    // A 5 or 3 whose gap has filled in passes for these by shape, so OCR must hardly waver.
    const wavers = /^[689]$/.test(text ?? '') && own.filter((vote) => vote.text === text).length < SETTINGS.length - 1;
    if (!text || wavers) throw unsure(`character ${at + 1} of a line is unclear`);
    // The shape counts as one reading more.
    if (!sign)
      confidence = Math.min(confidence, (own.filter((vote) => vote.text === text).length + 1) / (SETTINGS.length + 1));
    readings.set(placed.mark, { text, spaced: isSpaced(at) });
  }
  return { text: transcribe(row, readings, cap), confidence };
}

function charactersOf(patches: readonly Mark[]): { marks: Mark[]; cap: number; dots: number } {
  const cap = capHeight(patches);
  const marks = joinCharacters(
    patches.filter((mark) => Math.max(widthOf(mark), heightOf(mark)) > 0.06 * cap),
    cap,
  );
  return { marks, cap, dots: marks.filter(({ sign }) => sign === '.').length };
}

async function readMarks(
  marks: readonly Mark[],
  cap: number,
  engine: Engine,
  signal?: AbortSignal,
): Promise<Recognised> {
  const lines: Recognised[] = [];
  for (const row of linesOf(marks, cap)) {
    if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
    lines.push(await readLine(row, cap, engine));
  }
  return {
    text: plausibleText(lines.map(({ text }) => text)),
    confidence: Math.min(...lines.map(({ confidence }) => confidence)),
  };
}

/** Reads every mark of ink in an image, or none. */
export async function readInk(bytes: Uint8Array, engine: Engine, signal?: AbortSignal): Promise<Recognised> {
  const { ink, radius, isSmall } = examine(await engine.decode(bytes));
  let refusal: unknown;
  // Thin type falls apart at one threshold, and heavy type runs together at another.
  const attempts = [0.45, 0.3, 0.62].map((share) => charactersOf(findMarks(ink, radius, share)));
  // A dot that is there at one threshold only is a chip off a letter, not a decimal point.
  const fewestDots = Math.min(...attempts.map(({ dots }) => dots));
  const readings: Recognised[] = [];
  for (const { marks, cap } of attempts.filter(({ dots }) => dots === fewestDots)) {
    try {
      readings.push(await readMarks(marks, cap, engine, signal));
      // In small print a 5 can close into a 6, so the other thresholds get their say.
      if (!isSmall) break;
    } catch (error) {
      if (!(error instanceof StepwiseError) || error.code !== 'unreadable') throw error;
      refusal ??= error;
    }
  }
  const [first] = readings;
  if (!first) throw refusal;
  const isLoopy = isSmall && readings.length === 1 && /[689]/.test(first.text);
  if (isLoopy || new Set(readings.map(({ text }) => text.replace(/\s/g, ''))).size > 1)
    throw unsure('the print is too small to tell its digits apart');
  return first;
}
