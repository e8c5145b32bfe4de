// From one entry of the outline to the exercises that it stands for, each able to stand alone.
import { type Block, unboxed } from '../blocks.js';
import { answersByPart, chosenOption, finalAnswer, withoutAnswer } from './answers.js';
import { doubtAbout } from './doubts.js';
import { oneLine } from './one-line.js';
import type { Entry } from './outline.js';
import { topicInstructions } from './topics.js';
import { answers as isAnswered, isValue, solvedForm } from './values.js';
import {
  asks,
  fold,
  hasFormula,
  hasQuantity,
  hasWords,
  isInstruction,
  mentionsFigure,
  reasonToSkip,
} from './wording.js';

export interface Exercise {
  /** The problem as it would be typed on its own, with any shared instruction folded in. */
  problem: string;
  /** The source's id, or its number such as `3b`. Numbers may repeat within a document. */
  id?: string;
  line?: number;
  page?: number;
  /** The heading that it stands under. */
  heading?: string;
  /** The source's own answer, as text. */
  answer?: string;
  /** The options of a multiple-choice question. */
  options?: readonly string[];
  leansOnFigure?: boolean;
  /** Why `problem` may not be what the source says. Do not solve it. */
  doubt?: string;
  /** Why this is no problem to solve. */
  skip?: string;
  /** Something to tell the user that casts no doubt on the problem. */
  note?: string;
  readBy?: 'ocr' | 'model';
}

/** What an exercise takes from the text above it. */
export interface Inherited {
  stems: readonly string[];
  /** A title, or words that may be an instruction, for items that say nothing themselves. */
  title?: string;
  guess?: string;
  id?: string;
  figure?: boolean;
  doubt?: string;
}

export const compact = (exercise: Exercise): Exercise => ({
  ...Object.fromEntries(Object.entries(exercise).filter(([, value]) => value)),
  problem: exercise.problem,
});

const LONGEST_SKIPPED = 4000;

export const skipped = ({ text, line, page, readBy, skip: own, doubt }: Block, skip: string, id?: string): Exercise =>
  compact({
    problem: unboxed(text).replace(/\s+/g, ' ').slice(0, LONGEST_SKIPPED),
    id,
    line,
    page,
    readBy,
    ...(own && doubt && readBy ? { doubt } : { skip }),
  });

export function idOf({ id, label }: Entry, outer: string | undefined): string | undefined {
  const separator = outer && /\d$/.test(outer) === /^\d/.test(label ?? '') ? '.' : '';
  return id ?? (label ? `${outer ?? ''}${separator}${label}` : outer);
}

function isChoice({ parts }: Entry, own: string): boolean {
  if (parts.some(({ option }) => option)) return true;
  if (parts.length < 3 || parts.some(({ text }) => asks(text))) return false;
  const isComplete = (asks(own) || own.includes('=')) && !isInstruction(own) && hasQuantity(own);
  const areResults =
    (hasFormula(own) || /\d.*\?$/.test(own)) &&
    !/\b(when|if|for|at|of|by)[: ]*$|\b(each|following|values?)\b/i.test(own) &&
    parts.every(({ text }) => isValue(text) && !solvedForm(text));
  return /\bwhich\b/i.test(own) || (isComplete && (areResults || parts.every(({ level }) => level === 'upper')));
}

/** An entry's text without its answer, that answer, and a line for any working. */
export function parted(
  entry: Entry,
  instruction: string,
  id?: string,
): { own: string; answer?: string; working: Exercise[] } {
  const { text, solution } = entry.verbatim
    ? { text: entry.text, solution: undefined }
    : withoutAnswer(entry.text, instruction);
  const [first, ...later] = entry.solutions;
  const goesOn = solution && first?.solves === 'line';
  const typed = solution ? [{ ...entry, text: goesOn ? `${solution}\n${first.text}` : solution }] : [];
  const solutions = [...typed, ...(goesOn ? later : entry.solutions)].map((block) => ({
    block,
    ...(block.doubt ? { isWorked: true } : finalAnswer(block.text)),
  }));
  const answers = [
    entry.answer,
    ...solutions.toSorted((a, b) => Number(a.isWorked) - Number(b.isWorked)).map(({ answer }) => answer),
  ];
  const answer = answers.find(Boolean);
  const working = solutions
    .filter((given) => (given.isWorked || given.answer !== answer) && hasFormula(given.block.text))
    .map(({ block }) => skipped(block, 'it is the working of the exercise above', id));
  return { own: entry.verbatim ? text : oneLine(text), answer, working };
}

/** The instruction for an item that has none, or the reason why the lack of one matters. */
function uninstructed(own: string, { title = '', guess }: Inherited): { stem?: string; doubt?: string; skip?: string } {
  if (hasWords(own) || own === '') return {};
  const topics = topicInstructions(guess ?? title, own);
  if (topics.length > 1) return { doubt: `"${guess ?? title}" does not say which of its tasks is meant` };
  const stem = topics[0] ?? (/[=<>≤≥]/.test(own.replace(/^(y|f\(x\)) ?=/, '')) ? undefined : guess);
  if (stem) return { stem };
  if (solvedForm(own) && !/[<>≤≥]/.test(own)) return { skip: 'it is an answer with no question' };
  return /^[-$£€]?[\d.,]+( ?%| [a-z]+)?$/.test(own) ? { doubt: 'nothing says what to do with this number' } : {};
}

/** A record's instruction is the author's own wording, and is kept whole. */
const joined = (stem: string, item: string): string =>
  /[.?]$/.test(stem) && hasWords(item) ? `${stem} ${item}` : `${stem.replace(/[.:]$/, '')}: ${item}`;

export function exercisesOf(entry: Entry, outer: Inherited): Exercise[] {
  const inherited = entry.stem && !outer.stems.includes(entry.stem) ? { ...outer, stems: [entry.stem] } : outer;
  const id = idOf(entry, inherited.id);
  const { own, answer, working } = parted(entry, inherited.stems.join(' '), id);
  const notes = [...working, ...entry.asides.map((block) => skipped(block, block.skip ?? ''))];
  const [figure, doubted] = [entry.figure || inherited.figure, entry.doubt ?? inherited.doubt];
  if (entry.parts.length > 0 && !isChoice(entry, own)) {
    const answers = answersByPart(answer);
    const kept =
      isInstruction(own) && asks(own)
        ? inherited.stems.filter((stem) => /\d|round|nearest/i.test(stem))
        : inherited.stems;
    const shared = { ...inherited, stems: [...kept, own].filter(Boolean), id, figure, doubt: doubted };
    // An answer under the last part that names every part is the whole exercise's.
    const closing = answersByPart(parted(entry.parts.at(-1) as Entry, own).answer);
    const given = ({ label = '' }: Entry): string | undefined =>
      answers.get(label) ?? (closing.size > 1 ? closing.get(label) : undefined);
    const unshared =
      answer && answers.size === 0
        ? [skipped({ ...entry, text: answer }, 'it is one answer to several parts', id)]
        : [];
    return [
      ...entry.parts.flatMap((part) =>
        exercisesOf({ ...part, stem: undefined, answer: part.answer ?? given(part) }, shared),
      ),
      ...unshared,
      ...notes,
    ];
  }
  const choices = entry.parts.map((part) => ({ ...part, ...parted(part, '') }));
  const options = entry.options ?? (choices.length > 0 ? choices.map((choice) => choice.own) : undefined);
  const listed = /\bwhich\b/i.test(own)
    ? (options ?? []).map((text, at) => ` (${choices[at]?.label ?? 'ABCDEF'[at]}) ${text}`).join('')
    : '';
  const [left = '', right = ''] = own.split('=');
  const isLaw = entry.declared === 'cell' && !entry.verbatim && !id && !hasWords(own) && isAnswered(left, right);
  const lacking =
    inherited.stems.length > 0
      ? {}
      : isLaw
        ? { skip: 'it states a fact, and asks nothing' }
        : uninstructed(own, inherited);
  const stems = lacking.stem ? [lacking.stem] : inherited.stems;
  const problem =
    entry.verbatim && entry.stem && own
      ? joined(entry.stem, own)
      : stems.reduceRight((item, stem) => fold(stem, item), own + listed);
  const doubt = doubted ?? doubtAbout(problem) ?? lacking.doubt;
  const leansOnFigure = figure || (!entry.verbatim && mentionsFigure(problem));
  const isKept =
    doubt || (leansOnFigure && asks(problem)) || (entry.verbatim && !/^(grand |sub)?totals?:?$/i.test(own));
  const skip = isKept
    ? undefined
    : own === '' && !figure
      ? 'it is empty'
      : (lacking.skip ?? reasonToSkip(own, problem));
  const chosen =
    answer ?? choices.find(({ option }) => option === 'right')?.own ?? choices.find((choice) => choice.answer)?.answer;
  const { line, page, note, readBy } = entry;
  return [
    compact({
      problem,
      id,
      line,
      page,
      answer: chosenOption(chosen, options),
      options,
      leansOnFigure,
      doubt,
      skip,
      note,
      readBy,
    }),
    ...notes,
  ];
}
