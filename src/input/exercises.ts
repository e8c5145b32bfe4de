// The one splitter. Whatever has maths in it comes out: as an exercise, as an answer, or skipped with a reason.
import { StepwiseError } from '../support/errors.js';
import type { Block } from './blocks.js';
import type { SourceDocument } from './model.js';
import { AnswerKey } from './split/answer-key.js';
import { raisedDotIn, withDotsRead } from './split/doubts.js';
import { compact, type Exercise, exercisesOf, parted, skipped } from './split/exercise.js';
import { blocksOf } from './split/flatten.js';
import { Instructions } from './split/instructions.js';
import { withLinesSorted } from './split/lines.js';
import { oneLine } from './split/one-line.js';
import { type Entry, outline } from './split/outline.js';
import { DATA_TABLE } from './split/tables.js';
import { standsAsExercise } from './split/unnumbered.js';
import { isPosed, isValue, unknownOf } from './split/values.js';
import { asks, hasFormula, hasQuantity, hasWords, headsAnswers, isInstruction, reasonToSkip } from './split/wording.js';

export type { Exercise };

const EXPLAINS =
  /^(method (for|of|to)|steps|strategy|how to|summary|(learning )?objectives|key (concepts|points))|\bsteps\b.*:$/i;

const hasMaths = (text: string): boolean => hasFormula(text) || (/\d/.test(text) && (isPosed(text) || isValue(text)));

/** A line for everything with maths in an entry that is no exercise. */
const leftOver = (entry: Entry, reason: string): Exercise[] => [
  ...((entry.role === 'heading' ? hasFormula : hasMaths)(entry.text) || entry.skip
    ? [skipped(entry, entry.skip ?? reason)]
    : []),
  ...entry.solutions.filter(({ text }) => hasMaths(text)).map((block) => skipped(block, 'it is working')),
  ...entry.asides.map((block) => skipped(block, block.skip ?? reason)),
  ...entry.parts.flatMap((part) => leftOver(part, reason)),
];

class Splitter {
  readonly found: Exercise[] = [];
  private readonly instructions = new Instructions((unused) =>
    this.add(leftOver({ ...unused, asides: [] }, 'it is an instruction with no exercise under it')),
  );
  /** The format marks its exercises, so nothing else is one. */
  private readonly onlyDeclared: boolean;
  /** Nothing is numbered and nothing is prose: each line is a problem. */
  private readonly isList: boolean;
  private readonly isTyped: boolean;
  private key?: AnswerKey;
  private keyed = 0;
  private explaining = false;
  /** The latest heading, and the one straight above it if there is one. */
  private headings: string[] = [];

  constructor(
    private readonly entries: readonly Entry[],
    kind: SourceDocument['kind'],
  ) {
    const hasNumbers = entries.some(({ label, parts }) => label || parts.length > 0);
    const hasProse = entries.some(
      ({ role, text, skip }) => role === 'paragraph' && !skip && /\w+ \w+ \w+ .*[.:]$/s.test(text) && !asks(text),
    );
    this.onlyDeclared = kind === 'cnxml' || kind === 'pretext';
    this.isTyped = kind === 'text' || kind === 'image';
    this.isList = !hasNumbers && (this.isTyped || !hasProse);
    for (const [index, entry] of entries.entries()) this.read(entry, index);
    this.instructions.end();
  }

  private add(exercises: readonly Exercise[]): void {
    for (const exercise of exercises) this.found.push(compact({ ...exercise, heading: this.headings.join(' › ') }));
  }

  private read(entry: Entry, index: number): void {
    const text = oneLine(entry.text);
    const [previous, next] = [this.entries[index - 1], this.entries[index + 1]];
    if (entry.role !== 'item')
      this.explaining =
        EXPLAINS.test(text) || (this.explaining && entry.role === 'paragraph' && previous?.role !== 'item');
    else if (entry.label !== '1' && previous?.label !== String(Number(entry.label) - 1)) this.explaining = false;
    if (entry.role === 'heading' && !hasFormula(text))
      this.headings = [previous?.role === 'heading' ? this.headings.at(-1) : '', text.slice(0, 100)].filter(
        (title): title is string => Boolean(title),
      );
    if (entry.skip) this.add(leftOver(entry, entry.skip));
    else if (entry.role !== 'item' && headsAnswers(text) && !this.onlyDeclared) this.beginKey(entry, index);
    else if (this.key && this.isAnswer(this.key, entry, previous)) this.add(this.key.take(entry));
    else if (
      this.onlyDeclared ? entry.declared === 'exercise' : entry.label || (entry.role === 'item' && entry.declared)
    )
      this.numbered(entry, text);
    else if (entry.parts.length === 0 && this.instructs(entry, text, next)) {
      this.instructions.begin(entry, text);
      this.add(leftOver({ ...entry, text: '' }, ''));
    } else this.unnumbered(entry, text, next);
  }

  private beginKey(heading: Entry, index: number): void {
    const after = this.entries.slice(index + 1);
    const end = after.findIndex(({ label, id, role, text }) => label || id || role === 'heading' || !hasQuantity(text));
    const waiting = this.found.slice(this.keyed).filter(({ skip }) => !skip);
    // A key under a second heading, such as "Part B answers", goes on with the same exercises.
    if (!this.key || waiting.length > 0) this.key = new AnswerKey(waiting, end < 0 ? after.length : end);
    this.keyed = this.found.length;
    this.instructions.end();
    this.add(leftOver({ ...heading, text: '' }, ''));
  }

  /** Under a key's heading, all is an answer until something is asked anew. */
  private isAnswer(key: AnswerKey, entry: Entry, previous: Entry | undefined): boolean {
    if (
      entry.role === 'heading' ||
      (entry.role === 'paragraph' && (isInstruction(entry.text) || !hasMaths(entry.text)))
    )
      return false;
    if (key.expects(entry)) return true;
    const { own, answer } = parted(entry, '');
    const isUnderTitle =
      previous !== undefined && previous.role !== 'item' && !hasMaths(previous.text) && !headsAnswers(previous.text);
    const isAsked =
      asks(own) || answer !== undefined || (unknownOf(own) !== undefined && !isValue(own) && entry.label !== undefined);
    if (isAsked || (isUnderTitle && !isValue(own)) || this.instructions.inForce) this.key = undefined;
    return this.key !== undefined;
  }

  private instructs(entry: Entry, text: string, next: Entry | undefined): boolean {
    if (entry.declared === 'instruction') return true;
    if (this.onlyDeclared)
      return entry.role !== 'item' && /^(in|for) the following|^[^.]{0,60}[.:]$/i.test(text) && isInstruction(text);
    const leadsNumbers =
      next?.role === 'item' && isValue(next.text) && !hasFormula(text) && !text.includes('?') && text.length < 80;
    return isInstruction(text) || (asks(text) && (next?.level === 'lower' || leadsNumbers));
  }

  private numbered(entry: Entry, text: string): void {
    const shared = this.instructions.for(entry);
    const isAdvice =
      this.explaining &&
      entry.declared !== 'exercise' &&
      shared.stems.length === 0 &&
      hasWords(text) &&
      !/^(solve|simplify|evaluate|find)\b.*\d/i.test(text);
    const found = exercisesOf(entry, shared);
    this.add(isAdvice ? found.map((step) => ({ ...step, skip: 'it is a step of a method' })) : found);
  }

  private unnumbered(entry: Entry, text: string, next: Entry | undefined): void {
    const { instructions, isList, isTyped } = this;
    const isHeading = entry.role === 'heading';
    const own = { ...entry, text: entry.text.replace(/^do now:\s*/i, '') };
    const isExercise = isHeading
      ? asks(text) && hasFormula(text)
      : standsAsExercise({ ...entry, text: parted(entry, '').own }, instructions.inForce, isList, isTyped) ||
        (entry.doubt && (text === '' || isTyped || entry.readBy || (isValue(text) && next?.doubt)));
    if (isHeading) instructions.end();
    if (isExercise && !this.onlyDeclared) {
      const found = exercisesOf(own, instructions.for(entry));
      this.add(found.filter(({ skip, id, problem }) => !skip || id || isList || hasMaths(problem)));
      return;
    }
    const isUnmarked = this.onlyDeclared && asks(text);
    const reason = isUnmarked ? 'the book does not mark it as an exercise' : 'it is running text, and asks nothing';
    this.add(leftOver(entry, isHeading ? 'it is a heading' : reason));
    if (isHeading || hasWords(text) || entry.role === 'item') instructions.pass(entry, text, next);
  }
}

/** A short file in which nothing stands out is one problem, or names one topic. */
function asOneProblem(entries: readonly Entry[]): Exercise | undefined {
  const body = entries.filter(({ role, skip }) => role !== 'heading' && !skip);
  const problem = oneLine(body.map(({ text }) => text).join('\n'));
  if (
    problem === '' ||
    problem.length > 600 ||
    entries.some(({ text, label, asides }) => label || asides.length > 0 || headsAnswers(text))
  )
    return undefined;
  const { line, page, readBy } = body[0] ?? {};
  const skip = problem.length < 60 ? undefined : reasonToSkip(problem, problem);
  return compact({ problem, line, page, skip, readBy, doubt: body.find(({ doubt }) => doubt)?.doubt });
}

function withDots(blocks: readonly Block[]): readonly Block[] {
  if (!blocks.some(({ text }) => /\d·\d/.test(text))) return blocks;
  const dot = raisedDotIn(blocks.map(({ text }) => text).join('\n'));
  return blocks.map((block) => ({ ...block, text: withDotsRead(block.text, dot) }));
}

/** The exercises of a document, in order, each able to stand alone, and a skipped line for all other maths. */
export function splitExercises(document: SourceDocument): Exercise[] {
  const entries = outline(withLinesSorted(withDots(blocksOf(document))));
  const { found } = new Splitter(entries, document.kind);
  if (/csv|jsonl/.test(document.kind) && found.length === 1 && found[0]?.skip?.startsWith(DATA_TABLE)) {
    throw new StepwiseError(
      'bad-input',
      `The table has no "problem" column. It begins: ${found[0].problem.slice(0, 80)}`,
      {
        hint: 'Name the column of problems "problem". Columns "id" and "answer" are optional.',
      },
    );
  }
  const isOne = found.every(({ skip }) => skip) && !/cnxml|pretext/.test(document.kind);
  const only = isOne ? asOneProblem(entries) : undefined;
  return only ? [only, ...found.filter(({ skip }) => skip === 'it is a heading')] : found;
}
