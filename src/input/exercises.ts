import type { SourceDocument } from './blocks.js';
import { cutAtLabels, leadingLabel } from './split/labels.js';
import { oneLine } from './split/one-line.js';
import { type Entry, outline } from './split/outline.js';
import {
  asks,
  asksForProof,
  fold,
  hasFormula,
  hasQuantity,
  hasWords,
  isBareMaths,
  isInstruction,
  mentionsFigure,
  namesTopic,
  reasonToSkip,
} from './split/wording.js';

export interface Exercise {
  /** The problem as it would be typed on its own, with any shared instruction folded in. */
  problem: string;
  /** The source's id, or its number such as `3b`. Numbers may repeat within a document. */
  id?: string;
  line?: number;
  page?: number;
  /** The source's own answer, as text. */
  answer?: string;
  leansOnFigure?: boolean;
  /** Why `problem` may not be what the source says. Do not solve it. */
  doubt?: string;
  /** Why this is no problem to solve. */
  skip?: string;
}

const SECTION_TITLE = /^(part|section) \w+[:.][a-z ,&-]*$/i;
const ANSWER_KEY = /^(selected |the )?(answers?|solutions|answer key|key)( (to|for) [\w ]+)?[.:]?$/i;
const EXPLAINS =
  /^(method (for|of|to)|steps|strategy|how to|summary|(learning )?objectives|key (concepts|points))|\bsteps\b.*:$/i;

function answersByPart(answer = ''): Map<string, string> {
  const labels = cutAtLabels(answer).flatMap((piece) => leadingLabel(piece, 'h') ?? []);
  return new Map(labels.map(({ name, rest }) => [name, rest.replace(/[,;]$/, '')]));
}

interface Inherited {
  stems: readonly string[];
  id?: string;
  figure?: boolean;
  doubt?: string;
}

function exercisesOf(entry: Entry, inherited: Inherited): Exercise[] {
  const own = oneLine(entry.text);
  const separator = /\d$/.test(inherited.id ?? '') === /^\d/.test(entry.label ?? '') && inherited.id ? '.' : '';
  const id = entry.id ?? (entry.label ? `${inherited.id ?? ''}${separator}${entry.label}` : inherited.id);
  const [figure, doubt] = [entry.figure || inherited.figure, entry.doubt ?? inherited.doubt];
  const isChoice =
    entry.parts.length > 2 &&
    entry.parts.every(({ text }) => !asks(text)) &&
    (/\bwhich\b/i.test(own) ||
      (asks(own) && !isInstruction(own) && hasQuantity(own) && entry.parts.every(({ level }) => level === 'upper')));
  if (entry.parts.length > 0 && !isChoice) {
    const answers = answersByPart(entry.answer);
    const stems =
      isInstruction(own) && asks(own)
        ? [...inherited.stems.filter((stem) => /\d|round|nearest/i.test(stem)), own]
        : [...inherited.stems, own];
    return entry.parts.flatMap((part) =>
      exercisesOf({ ...part, answer: part.answer ?? answers.get(part.label ?? '') }, { stems, id, figure, doubt }),
    );
  }
  const choices = /\bwhich\b/i.test(own)
    ? entry.parts.map(({ label, text }) => ` (${label}) ${oneLine(text)}`).join('')
    : '';
  const problem = inherited.stems.reduceRight((item, stem) => fold(stem, item), own + choices);
  const leansOnFigure = figure || mentionsFigure(problem);
  const skip =
    doubt || (leansOnFigure && asks(problem))
      ? undefined
      : own === '' && !figure
        ? 'it is empty'
        : reasonToSkip(own, problem);
  const { line, page, answer } = entry;
  return [compact({ problem, id, line, page, answer, leansOnFigure, doubt, skip })];
}

const compact = (exercise: Exercise): Exercise => ({
  ...Object.fromEntries(Object.entries(exercise).filter(([, value]) => value)),
  problem: exercise.problem,
});

/** Whether text without a number of its own is an exercise, and not the book explaining something. */
function standsAsExercise(
  { text, parts, role }: Entry,
  instructed: boolean,
  isList: boolean,
  isTyped: boolean,
): boolean {
  if (parts.length > 0) return true;
  if (text.includes('∴') || text.split('=').length > (isTyped ? 8 : 5)) return false;
  if (isBareMaths(text)) return instructed || isList || isTyped;
  if (asksForProof(text)) return isList || hasFormula(text);
  if (/^(learning target|objective|homework|lesson|note|remember|tip|hint|check|step \d)\b/i.test(text)) return false;
  if (!hasQuantity(text))
    return (
      (role === 'item' && instructed && !hasWords(text)) ||
      (isList && (isTyped || role === 'item') && text.length < 80 && (asks(text) || namesTopic(text)))
    );
  if (asks(text)) return isList || (text.length < 600 && !/\b(we|us|our|let['’]s)\b/i.test(text) && /\d/.test(text));
  return (
    (isList &&
      (hasFormula(text) || /\d.* \d/.test(text)) &&
      !/\b(19|20)\d\d\b|^(chapter|unit|worksheet|week|grade|page)\b/i.test(text)) ||
    (instructed && role === 'item')
  );
}

function applyAnswerKey(key: readonly Entry[], exercises: readonly Exercise[]): void {
  const waiting = groupById(exercises);
  const apply = (entry: Entry, prefix: string): void => {
    const id = prefix + (entry.label ?? '');
    for (const part of entry.parts) apply(part, id);
    const [exercise, ...namesakes] = waiting.get(id) ?? [];
    if (exercise && namesakes.length === 0 && entry.text && !entry.doubt) exercise.answer ??= oneLine(entry.text);
  };
  for (const entry of key) apply(entry, '');
}

function groupById(exercises: readonly Exercise[]): Map<string | undefined, Exercise[]> {
  const groups = new Map<string | undefined, Exercise[]>();
  for (const exercise of exercises) groups.set(exercise.id, [...(groups.get(exercise.id) ?? []).slice(0, 1), exercise]);
  return groups;
}

/** The exercises of a document, in order, each able to stand alone. */
export function splitExercises(document: SourceDocument): Exercise[] {
  if (document.kind === 'csv' || document.kind === 'jsonl') {
    return document.blocks.map(({ text, id, line, answer, doubt }) =>
      compact({ problem: text, id, line, answer, doubt }),
    );
  }
  const entries = outline(document);
  const onlyDeclared = document.kind === 'cnxml';
  const hasNumbers = entries.some(({ label, parts }) => label || parts.length > 0);
  const hasProse = entries.some(
    ({ role, text }) => role === 'paragraph' && /\w+ \w+ \w+ .*[.:]$/s.test(text) && !asks(text),
  );
  const isList = !hasNumbers && (document.kind === 'text' || !hasProse);
  const exercises: Exercise[] = [];
  let shared: Inherited = { stems: [] };
  let sharedIsUsed = false;
  let keyed = 0;
  let explaining = false;
  for (let index = 0, entry = entries[0]; entry; entry = entries[++index]) {
    const text = oneLine(entry.text);
    const next = entries[index + 1];
    if (entry.role !== 'item')
      explaining =
        EXPLAINS.test(text) || (explaining && entry.role === 'paragraph' && entries[index - 1]?.role !== 'item');
    else if (entry.label !== '1' && entries[index - 1]?.label !== String(Number(entry.label) - 1)) explaining = false;
    if (entry.role !== 'item' && ANSWER_KEY.test(text) && next?.label && !onlyDeclared) {
      const start = index + 1;
      while (entries[index + 1]?.role === 'item') index++;
      applyAnswerKey(entries.slice(start, index + 1), exercises.slice(keyed));
      keyed = exercises.length;
    } else if (entry.declared || (entry.label && !onlyDeclared)) {
      // An instruction does not outlast its list.
      if (sharedIsUsed && entry.label === '1') shared = { stems: [] };
      const isAdvice =
        explaining &&
        !entry.declared &&
        shared.stems.length === 0 &&
        hasWords(text) &&
        !/^(solve|simplify|evaluate|find)\b.*\d/i.test(text);
      exercises.push(
        ...exercisesOf(entry, shared).map((found) =>
          isAdvice ? { ...found, skip: 'it is a step of a method' } : found,
        ),
      );
      sharedIsUsed = true;
    } else if (entry.role === 'item' && onlyDeclared) {
      shared = { stems: [] };
    } else if (
      entry.parts.length === 0 &&
      (onlyDeclared
        ? /^(in|for) the following|^[^.]{0,60}[.:]$/i.test(text) && isInstruction(text)
        : isInstruction(text) || (next?.level === 'lower' && asks(text)))
    ) {
      const isTitle = entry.role === 'heading' && !/[.:]$|\b(each|following|these)\b|^\w+( for \w)?$/i.test(text);
      const addsOn =
        !sharedIsUsed &&
        shared.stems.length > 0 &&
        ((!asks(shared.stems.join(' ')) && !SECTION_TITLE.test(shared.stems[0] ?? '')) ||
          /^(round|give|leave|write your|express your|assume|use)\b/i.test(text));
      // Words without a full stop after an instruction head a column.
      if (
        !sharedIsUsed &&
        !addsOn &&
        entry.role === 'paragraph' &&
        /[.:]$/.test(shared.stems[0] ?? '') &&
        !/[.:]$/.test(text)
      )
        continue;
      const stem = addsOn ? `${shared.stems.join(' ')} ${text}` : text;
      shared = isTitle ? { stems: [] } : { stems: [stem], doubt: entry.doubt, figure: entry.figure };
      sharedIsUsed = false;
    } else if (entry.role === 'heading') {
      shared = { stems: [] };
    } else if (
      !onlyDeclared &&
      (standsAsExercise(entry, shared.stems.length > 0, isList, document.kind === 'text') ||
        (entry.doubt && (text === '' || document.kind === 'text')))
    ) {
      const found = exercisesOf({ ...entry, text: entry.text.replace(/^do now:\s*/i, '') }, shared);
      exercises.push(...found.filter(({ skip, id }) => !skip || id || isList));
      sharedIsUsed = true;
    } else if (sharedIsUsed && hasWords(text)) {
      shared = { stems: [] };
    }
  }
  if (exercises.length > 0 || onlyDeclared) return exercises;
  // A short file in which nothing stands out is one problem, or names one topic.
  const body = entries.filter(({ role }) => role !== 'heading');
  const problem = oneLine(body.map(({ text }) => text).join('\n'));
  if (problem === '' || problem.length > 600) return [];
  const { line, page } = body[0] ?? {};
  const skip = problem.length < 60 ? undefined : reasonToSkip(problem, problem);
  return [compact({ problem, line, page, skip, doubt: body.find(({ doubt }) => doubt)?.doubt })];
}
