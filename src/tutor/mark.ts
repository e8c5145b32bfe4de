// Marks working that comes with its problem.

import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { readAndSolve } from './agree.js';
import { ANY_ANSWER, pose } from './mark/posing.js';
import { type Judged, judgeWorking } from './mark/run.js';
import { taskOf } from './mark/task.js';
import { markProof, posedIn } from './mark-proof.js';
import type { Task, WrittenLine } from './problem/working.js';
import { isPlainlyOfFigure } from './read/figures/cues.js';
import { tokenise } from './read/tokens.js';
import { readLine } from './read/working/line.js';
import { linesOfProblem } from './read/working/proof.js';
import {
  instructionIn,
  isPlainInstruction,
  putsForward,
  withoutInstruction,
  withoutRequest,
} from './read/working/request.js';
import { taughtOrNot } from './teach.js';
import { MARKING_WORDS } from './tell/english/marking/verdicts.js';
import { type Marking, statusOf, tellMarking } from './tell/marking.js';

/** A task, and the lines without the words and maths that state it. */
interface Opening {
  readonly task: Task;
  /** The problem in words that the tutor takes, if it was put in words. */
  readonly problem?: string;
  readonly lines: readonly WrittenLine[];
  /** How many lines state the problem, in whole or in part. */
  readonly givens: number;
  readonly isUnread?: boolean;
}

const MOST_PROBLEM_LINES = 8;
const MOST_CUTS = 16;

const wordsIn = (text: string): string =>
  tokenise(text)
    .flatMap(({ kind, text: word }) => (kind === 'word' ? [word] : []))
    .join(' ');
const withoutPieces = (text: string): WrittenLine => ({ text, pieces: [] });

function taskIn(problem: string): Task | undefined {
  try {
    return taskOf(readAndSolve(problem).parts);
  } catch (error) {
    if (error instanceof StepwiseError) return undefined;
    throw error;
  }
}

/** The shortest start that the tutor can solve, with any words after it that say more about the problem. */
function inWords(texts: readonly string[]): Opening | undefined {
  const whole = texts.slice(0, MOST_PROBLEM_LINES).join('\n');
  const ends = [...whole.matchAll(/[.?:;,](?= )|(?= so | and got | = )|$/gm)].map(
    ({ 0: mark, index }) => index + mark.length,
  );
  let found: { task: Task; end: number } | undefined;
  for (const end of [...new Set(ends)]
    .filter((each) => /\d|\p{L}{3} .* /u.test(whole.slice(0, each)))
    .slice(0, MOST_CUTS)) {
    const added = whole.slice(found?.end ?? 0, end);
    const goesOn = whole[(found?.end ?? 0) - 1] === ',' && /^[^\n=<>]*$/.test(added);
    if (found && ((!wordsIn(added) && !goesOn) || /^\s*(?:so|and got)\b/.test(added))) break;
    const isMidLine = whole.startsWith(' = ', end);
    const task = taskIn(whole.slice(0, end).replace(/[:;,]$/, ''));
    if (task && (!isMidLine || (task.kind === 'rewrite' && !found))) found = { task, end };
    else if (found && !isMidLine && !goesOn) break;
  }
  if (!found) return undefined;
  const problem = whole.slice(0, found.end).replace(/[:;,]$/, '');
  const givens = problem.split('\n').length;
  const rest = whole.slice(found.end).split('\n')[0] ?? '';
  const lines = texts.map((text, at) => (at < givens - 1 ? withoutPieces(text) : readLine(at < givens ? rest : text)));
  return { task: found.task, problem: problem.trim(), lines, givens };
}

function inSigns(texts: readonly string[], read: readonly WrittenLine[], isClaim: boolean): Opening | undefined {
  const first = read.findIndex(({ pieces }) => pieces.some(({ readings }) => readings.length > 0));
  if (first < 0 || read.slice(0, first + 1).some(({ pieces }) => pieces[0]?.isUnread && /\d|=/.test(pieces[0].text)))
    return undefined;
  const maths = read.flatMap(({ pieces }) => pieces.filter(({ readings }) => readings.length > 0));
  const { task, stated } = pose(maths, { ...instructionIn(texts.slice(0, first + 1).join('\n')), isClaim });
  const stating = maths.filter(({ cues }, at) => at === 0 || !cues.includes('may-be-note')).slice(0, stated);
  const lines = read.map((line, at) => ({
    ...line,
    pieces: at < first ? [] : line.pieces.filter((piece) => !stating.includes(piece)),
  }));
  const last = read.findLastIndex(({ pieces }) => pieces.some((piece) => stating.includes(piece)));
  return { task, lines, givens: Math.max(first, last + 1) };
}

function openingOf(asked: readonly string[]): Opening {
  const texts = asked.map(withoutRequest);
  const isClaim = asked.some(putsForward);
  const first = Math.max(
    0,
    texts.findIndex((text) => /[\d=]/.test(text)),
  );
  const read = texts.map((text, at) => readLine(at === first ? withoutInstruction(text) : text));
  const head = [
    ...texts.slice(0, first),
    read[first]?.pieces.find(({ readings, isUnread }) => readings.length > 0 || isUnread)?.text ?? texts[first],
  ].join(' ');
  const words = wordsIn(head);
  const isQualified =
    /\b(?:when|where|if|nearest|places?|dp|sf|figures|form)\b/i.test(texts[first] ?? '') && words !== '';
  const isPlain = isPlainInstruction(words) && !isQualified;
  const opening = isPlain ? (inSigns(texts, read, isClaim) ?? inWords(texts)) : inWords(texts);
  if (opening) return opening;
  const isStory =
    words.split(' ').length > 7 && !read[first]?.pieces.some(({ readings }) => readings[0]?.kind === 'relation');
  return (
    (isPlain || isStory ? undefined : inSigns(texts, read, isClaim)) ?? {
      task: ANY_ANSWER,
      lines: read.map((line, at) => (at <= first ? withoutPieces(line.text) : line)),
      givens: first + 1,
      isUnread: true,
    }
  );
}

export interface MarkedWorking extends Pick<Opening, 'task' | 'problem'> {
  readonly marking: Marking;
  readonly judged: Judged;
  /** For a geometry proof, the tutor's own. */
  readonly lesson?: MathSpec;
  /** How many of the first lines state the problem, in whole or in part. */
  readonly givens: number;
}

export function linesOfWorking(text: string): string[] {
  enforceLimit('problemText', text.length);
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 0)
    throw new StepwiseError('empty-input', 'There is no working to mark: the text is empty.', {
      hint: 'Try: stepwise mark "2x + 3 = 11, 2x = 14, x = 7"',
    });
  enforceLimit('workingLines', lines.length);
  for (const line of lines) enforceLimit('workingLine', line.length);
  return lines;
}

/** A proof, if the first lines are a problem that the tutor would answer with one. */
function asProof(texts: readonly string[]): MarkedWorking | undefined {
  const givens = linesOfProblem(texts.map(withoutRequest)) ?? 0;
  const problem = texts
    .slice(0, givens)
    .map((text) => (putsForward(text) ? withoutRequest(text) : text).replace(/(?<![.?:,]|\band|\bthat)$/, '.'))
    .filter((text) => text !== '.')
    .join(' ');
  const lesson = givens > 0 && isPlainlyOfFigure(problem) ? taughtOrNot(problem) : undefined;
  const posed = lesson && posedIn(lesson, problem);
  if (!posed) return undefined;
  const { status, lines } = markProof(posed, texts.slice(givens)).marking;
  const stated = texts.slice(0, givens).map((text) => ({ text, verdict: 'given' }) as const);
  return {
    task: ANY_ANSWER,
    problem,
    lesson,
    givens,
    judged: { lines: [], ending: {} },
    marking: { status, lines: [...stated, ...lines] },
  };
}

/** Marks each line against the one above it. */
export function markWorking(text: string): MarkedWorking {
  const texts = linesOfWorking(text);
  const proof = asProof(texts);
  if (proof) return proof;
  const { task, problem, lines, givens, isUnread } = openingOf(texts);
  const judged = judgeWorking(task, lines);
  const marking = tellMarking(texts, judged, givens);
  if (!isUnread) return { task, problem, judged, givens, marking };
  const unread = { text: texts[givens - 1] ?? '', verdict: 'unread', note: MARKING_WORDS.unreadProblem } as const;
  const told = marking.lines.with(givens - 1, unread);
  return { task, judged, givens, marking: { status: statusOf(told, false), lines: told } };
}
