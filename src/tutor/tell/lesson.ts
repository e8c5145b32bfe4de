import { print } from '../../expr/print.js';
import { symbolsOf } from '../../expr/walk.js';
import type { MathSpec } from '../../spec/schema.js';
import { toJson } from '../problem/json.js';
import type { Convention, Problem } from '../problem.js';
import { Canvas } from './canvas.js';
import { ENGLISH } from './english/index.js';
import { LESSON_WORDS } from './english/shared.js';
import { inOwnLetters } from './own-letters.js';
import { closingOf, type Part, type ToldPart, tellPart } from './part.js';
import { wordedQuestion } from './question.js';
import type { Language } from './wording.js';

const MOST_TASKS = 3;
/** With a picture for each of more steps, a page would pass its limit. */
const MOST_PICTURED_STEPS = 26;

/** What the page says of a convention. One that this release does not know has nothing to say. */
export function noticeFor(convention: Convention, text: string, language: Language = ENGLISH): string[] {
  const { conventions } = language;
  if (!Object.hasOwn(conventions, convention.id)) return [];
  const notice = conventions[convention.id as keyof typeof conventions];
  return [typeof notice === 'string' ? notice : notice(convention, text.slice(...(convention.span ?? [0, 0])))];
}

const labelOf = ({ question }: Part, at: number): string => question.ask.label ?? String.fromCharCode(97 + at);

function checked({ solution: { problem, goal, assumptions }, answer }: ToldPart) {
  return {
    problem: print(problem),
    ...(assumptions.length > 0 && { assume: assumptions.map((statement) => print(statement)) }),
    goal: goal.map((claim) => print(claim)),
    answer,
  };
}

function asWhole(part: ToldPart) {
  const { problem, answer, ...rest } = checked(part);
  return part.solution.isDemonstration ? rest : { problem, ...rest, answer };
}

/** `parts` are those of `all` that have an answer. The steps of the others go with their neighbours. */
function inParts(parts: readonly ToldPart[], all: readonly ToldPart[]) {
  const starts = parts.map((part, at) =>
    all.slice(0, at && all.indexOf(part)).reduce((count, { steps }) => count + steps.length, 0),
  );
  return {
    parts: parts.map((part, at) => ({ label: labelOf(part, at), from: starts[at] as number, ...checked(part) })),
    answer: {
      kind: 'list' as const,
      text: parts.map((part, at) => `(${labelOf(part, at)}) ${part.answer.text}`).join('; '),
      values: parts.flatMap(({ answer }) => answer.values),
    },
  };
}

/** The lesson for a problem whose parts have all been solved. */
export function tell(
  problem: Problem,
  solved: readonly Part[],
  canvas = new Canvas(),
  language: Language = ENGLISH,
): MathSpec {
  const isWhole = solved.length === 1;
  const isLong = solved.flatMap(({ solution }) => solution.steps).length > MOST_PICTURED_STEPS;
  const sideNames = new Map(
    problem.conventions?.flatMap(({ id, read, span }) =>
      id === 'corners-renamed' && read && span ? [[print(read), problem.text.slice(...span)] as const] : [],
    ),
  );
  const parts = solved.map(inOwnLetters).map((part, at) => {
    canvas.startPart(at);
    return tellPart(
      { ...part, sideNames },
      canvas,
      language,
      { mostTasks: isWhole ? MOST_TASKS : 1, isBrief: isLong && at > 0 },
      problem.text,
    );
  });
  const [first] = parts as [ToldPart];
  const conventions = [...(problem.conventions ?? []), ...parts.flatMap(({ solution }) => solution.conventions)];
  const isOutdated = ({ id, read }: Convention): boolean =>
    id === 'corners-renamed' && read?.kind === 'symbol' && parts.every((part) => part.letters?.has(read.name));
  const notices = [
    ...new Set(
      conventions
        .filter((convention) => !isOutdated(convention))
        .flatMap((convention) => noticeFor(convention, problem.text, language)),
    ),
    ...(canvas.isBlank ? [LESSON_WORDS.undrawn] : []),
  ];
  const letters = symbolsOf(...parts.flatMap(({ solution }) => [solution.problem, ...solution.goal]));
  const closing = closingOf(parts, canvas);
  const answered = parts.filter(({ solution }) => !solution.isDemonstration);
  const isInParts = answered.length > 1;
  const headingOf = (part: ToldPart): string | undefined => {
    if (isInParts && answered.includes(part)) return LESSON_WORDS.part(labelOf(part, answered.indexOf(part)));
    return part === first ? LESSON_WORDS.problem : undefined;
  };
  const steps = parts.flatMap((part) =>
    part.steps.map((step, index) => (index > 0 ? step : { ...step, stepTitle: headingOf(part) ?? step.stepTitle })),
  );
  const { scene } = canvas;
  const question = wordedQuestion(problem, language);
  return {
    formatVersion: 1,
    conceptTitle: isInParts ? LESSON_WORDS.partsTitle(answered.map(({ title }) => title)) : first.title,
    ...(first.aim && { educationalGoal: first.aim }),
    author: 'builtin',
    source: { mode: 'Text', data: problem.text },
    reading: toJson(problem),
    ...(question && { question }),
    ...(letters.includes('e') && { letters: ['e'] }),
    ...(notices.length > 0 && { notices }),
    ...(isInParts ? inParts(answered, parts) : asWhole(answered[0] ?? first)),
    ...(scene && { scene }),
    steps: [...steps, ...closing],
  };
}
