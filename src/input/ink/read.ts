import { StepwiseError } from '../../support/errors.js';
import { settleMarks } from '../maths/notation.js';
import { type Bitmap, cropped, inkOf, scaled } from './bitmap.js';
import type { Engine } from './engine.js';
import { capHeight, findMarks, heightOf, type Mark, unsure, whyUnsure, widthOf } from './marks.js';
import { certainSign, type Vote, votesOf } from './match.js';
import { joinCharacters } from './signs.js';
import { linesOf, type Piece } from './structure.js';
import { isDegreeSign, plausibleText, transcribe } from './transcribe.js';
import { straightened, upright } from './turn.js';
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

/** A line as it was read. One in doubt is a guess, with ? for each unclear character, for the user to correct. */
export interface InkLine extends Recognised {
  doubt?: string;
}

const doubted = (text: string, doubt: string): InkLine => ({ text, doubt, confidence: 0 });

function examine(ink: Bitmap): { ink: Bitmap; radius: number; isSmall: boolean } {
  const cap = capHeight(findMarks(ink, 1, 0.3));
  if (cap === 0) throw unsure('it shows no text');
  if (cap < SMALLEST_CAP) throw unsure('the print is too small');
  if (ink.width * ink.height * (CAP / cap) ** 2 > 6e6) throw unsure('it holds much more than one printed problem');
  return { isSmall: cap < SMALL_CAP, ink: scaled(ink, CAP / cap), radius: Math.max(2, Math.round((0.8 * CAP) / cap)) };
}

async function readLine(row: readonly Piece[], cap: number, engine: Engine): Promise<InkLine> {
  const line = flatten(
    row.filter((piece) => !isDegreeSign(piece)),
    cap,
  );
  const ballots: (Vote | undefined)[][] = [];
  for (const setting of SETTINGS) ballots.push(votesOf(line, await engine.readLine(typeset(line, setting))));
  const readings = new Map<Mark, Vote>();
  let confidence = 1;
  let doubt: string | undefined;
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
    if (!text || wavers) doubt ??= `character ${at + 1} of a line is unclear`;
    // The shape counts as one reading more.
    if (!sign)
      confidence = Math.min(confidence, (own.filter((vote) => vote.text === text).length + 1) / (SETTINGS.length + 1));
    readings.set(placed.mark, { text: text && !wavers ? text : '?', spaced: isSpaced(at) });
  }
  let text = [...readings.values()].map((vote) => (vote.spaced ? ' ' : '') + vote.text).join('');
  try {
    text = transcribe(row, readings, cap);
    return doubt ? doubted(settleMarks(text), doubt) : { text, confidence };
  } catch (error) {
    return doubted(text.trim(), doubt ?? whyUnsure(error));
  }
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
): Promise<InkLine[]> {
  const lines: InkLine[] = [];
  for (const row of linesOf(marks, cap)) {
    if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
    lines.push(await readLine(row, cap, engine));
  }
  // A label's full stop is easily taken for a comma.
  const isNumbered = lines.filter(({ text }) => /^\d+[.,] /.test(text)).length > 1;
  for (const line of isNumbered ? lines : []) line.text = line.text.replace(/^(\d+), /, '$1. ');
  // Numbered problems are judged one by one. Anything else stands or falls as a whole.
  const problems: InkLine[][] = [];
  for (const line of lines) if (/^\d+[.)] /.test(line.text) || !problems.at(-1)?.push(line)) problems.push([line]);
  return problems.flatMap((problem) => {
    try {
      const texts = problem.map(({ text }) => text);
      const plausible = problem.some(({ doubt }) => doubt) ? texts.map(settleMarks) : plausibleText(texts).split('\n');
      return problem.map((line, at) => ({ ...line, text: plausible[at] ?? '' }));
    } catch (error) {
      return problem.map(({ text }) => doubted(settleMarks(text), whyUnsure(error)));
    }
  });
}

const doubtsIn = (lines: readonly InkLine[]): number => lines.filter(({ doubt }) => doubt).length / lines.length;
const textIn = (lines: readonly InkLine[]): string => lines.map(({ text }) => text).join('\n');
const surest = (readings: readonly InkLine[][]): InkLine[] =>
  readings.toSorted((a, b) => doubtsIn(a) - doubtsIn(b) || textIn(b).length - textIn(a).length)[0] ?? [];

/** What could be read, or one empty line with the reason why nothing could. */
async function orRefusal(read: () => Promise<InkLine[]>): Promise<InkLine[]> {
  try {
    return await read();
  } catch (error) {
    return [doubted('', whyUnsure(error))];
  }
}

async function readLevel(level: Bitmap, engine: Engine, signal?: AbortSignal): Promise<InkLine[]> {
  const { ink, radius, isSmall } = examine(level);
  // Thin type falls apart at one threshold, and heavy type runs together at another.
  const attempts = [0.45, 0.3, 0.62].map((share) => charactersOf(findMarks(ink, radius, share)));
  // A dot that is there at one threshold only is a chip off a letter, not a decimal point.
  const fewestDots = Math.min(...attempts.map(({ dots }) => dots));
  const readings: InkLine[][] = [];
  for (const { marks, cap } of attempts.filter(({ dots }) => dots === fewestDots)) {
    readings.push(await orRefusal(() => readMarks(marks, cap, engine, signal)));
    // In small print a 5 can close into a 6, so the other thresholds get their say.
    if (!isSmall && doubtsIn(surest(readings)) === 0) break;
  }
  const [best, sure] = [
    readings.find((lines) => doubtsIn(lines) === 0) ?? surest(readings),
    readings.filter((lines) => doubtsIn(lines) === 0),
  ];
  const isLoopy = isSmall && sure.length < 2 && /[689]/.test(textIn(best));
  const isBlurred = isLoopy || new Set(sure.map((lines) => textIn(lines).replace(/\s/g, ''))).size > 1;
  return isBlurred
    ? best.map(({ text, doubt }) => doubted(text, doubt ?? 'the print is too small to tell its digits apart'))
    : best;
}

/** Reads every mark of ink in an image, line by line. */
export async function readInkLines(bytes: Uint8Array, engine: Engine, signal?: AbortSignal): Promise<InkLine[]> {
  const brightness = await upright(bytes, engine);
  const longest = Math.max(brightness.width, brightness.height);
  const ink = cropped(inkOf(longest > 2000 ? scaled(brightness, 2000 / longest) : brightness));
  const readings: InkLine[][] = [];
  for (const level of straightened(ink)) {
    readings.push(await orRefusal(() => readLevel(level, engine, signal)));
    if (doubtsIn(surest(readings)) === 0) break;
  }
  return surest(readings);
}

/** The whole text of an image, or a refusal that shows what was read. */
export function certainText(lines: readonly InkLine[]): Recognised {
  const doubt = lines.length === 0 ? 'it shows no text' : lines.find((line) => line.doubt)?.doubt;
  if (doubt) throw unsure(doubt, textIn(lines).trim() || undefined);
  return { text: textIn(lines), confidence: Math.min(...lines.map(({ confidence }) => confidence)) };
}

export const readInk = async (bytes: Uint8Array, engine: Engine, signal?: AbortSignal): Promise<Recognised> =>
  certainText(await readInkLines(bytes, engine, signal));
