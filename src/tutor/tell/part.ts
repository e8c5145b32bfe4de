import { implies } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Answer, Step as LessonStep } from '../../spec/schema.js';
import type { RuleId } from '../solve/ids.js';
import { link, type Question, type Solution } from '../solve/solution.js';
import type { Step } from '../solve/step.js';
import { toAnswer } from './answer.js';
import type { Canvas, Painter, Play, Plays, Staging } from './canvas.js';
import { LESSON_WORDS } from './english/shared.js';
import { CLOSINGS, PICTURES, PLAYS } from './pictures/index.js';
import { isTrivial, taskFor, wholeCalculation } from './tasks.js';
import type { Context, Language, Words } from './wording.js';

/** One thing asked, and how it was solved. */
export interface Part {
  readonly question: Question;
  readonly solution: Solution;
  /** The letters of a figure's laws that the problem's own have replaced. */
  readonly letters?: ReadonlyMap<string, string>;
  /** What the problem calls the sides that the lesson calls a, b and c, such as "AC". */
  readonly sideNames?: ReadonlyMap<string, string>;
}

export interface ToldPart extends Part {
  readonly title: string;
  readonly aim?: string;
  readonly steps: readonly LessonStep[];
  readonly answer: Answer;
}

/** Each new line of a step, as a claim on the line before it. */
function chainOf({ before, via = [], after, isOneWay }: Step): Expr[] {
  const lines = [before, ...via, after].filter(
    (line, at, all) => at === 0 || (line !== all[at - 1] && print(line) !== print(all[at - 1] as Expr)),
  );
  return lines.slice(1).map((line, at) => (isOneWay && at === 0 ? implies : link)(lines[at] as Expr, line));
}

function stagingOf(step: Step, canvas: Canvas, part: Part): Staging {
  if (canvas.isBlank) return {};
  const painted = (PICTURES[step.rule] as Painter<RuleId> | undefined)?.(step, canvas, part) ?? {};
  return 'length' in painted ? { only: painted } : painted;
}

const playOf = (table: Plays, step: Step, canvas: Canvas, part: Part): Play | undefined =>
  canvas.isBlank
    ? undefined
    : (table[step.rule] as ((step: Step, canvas: Canvas, part: Part) => Play | undefined) | undefined)?.(
        step,
        canvas,
        part,
      );

/**
 * A step after the answer that frees the problem's numbers. It comes from the earliest step of the last part that
 * offers one. An earlier part is asked only while the lesson has nothing to move.
 */
export function closingOf(parts: readonly Part[], canvas: Canvas): LessonStep[] {
  for (const part of parts.toReversed()) {
    for (const step of part.solution.steps) {
      const play = playOf(CLOSINGS, step, canvas, part);
      if (!play) continue;
      const { title = LESSON_WORDS.tryOthers, text, task } = play;
      const only = play.only.map((picture) => canvas.draw(picture));
      return [{ stepTitle: title, instruction: text, only, afterAnswer: true, ...(task && { task }) }];
    }
    if (canvas.hasHandles) break;
  }
  return [];
}

/** How much of the page a part may take. One that `isBrief` keeps its first diagram throughout. */
interface Room {
  readonly mostTasks: number;
  readonly isBrief: boolean;
}

/** Gives each step its words, picture and task. A part sets at most `mostTasks`, the earliest first. */
export function tellPart(
  part: Part,
  canvas: Canvas,
  language: Language,
  { mostTasks, isBrief }: Room,
  text: string,
): ToldPart {
  let shown: string[] = [];
  const told = part.solution.steps.map((step, at) => {
    const play = canvas.hasRoomForHandles ? playOf(PLAYS, step, canvas, part) : undefined;
    const isPlain = isBrief && at > 0 && !play;
    const {
      only: pictures,
      claims = [],
      task,
      ...staging
    }: Staging = play
      ? { only: play.only, task: play.task }
      : isPlain && part.question.ask.kind === 'solve'
        ? {}
        : stagingOf(step, canvas, part);
    // Objects of the plane stay, as the claims of a step may be about them.
    const isLeftOut = isPlain && pictures?.every((picture) => typeof picture !== 'string');
    const [only, earlier] = [isLeftOut ? undefined : pictures, shown];
    shown = only?.map((picture) => canvas.draw(picture)) ?? shown;
    const words = (language.steps[step.rule] as (step: Step, context: Context) => Words)(step, {
      ...part,
      shown: isPlain && !only ? [] : shown,
      isPlayed: play !== undefined,
      wordsAt: (span) => text.slice(...span),
    });
    const stated = [...new Set([...chainOf(step), ...(step.claims ?? []), ...claims].map((claim) => print(claim)))];
    const lessonStep: LessonStep = {
      stepTitle: words.title,
      instruction: play ? `${words.text} ${play.text}`.trim() : words.text,
      ...(only && (shown.join() !== earlier.join() || shown.length === 0) && { only: shown }),
      ...(stated.length > 0 && { claims: stated }),
      ...Object.fromEntries(Object.entries(staging).filter(([, value]) => value !== undefined)),
    };
    const isSpare = words.isSpareTask || isTrivial(step, words);
    return { step, words, lessonStep, isSpare, task: task ?? taskFor(step, words, language) };
  });
  const withTasks = told.filter(({ task }) => task);
  const main = withTasks.filter(({ isSpare }) => !isSpare);
  const isAllEasy = withTasks.every(({ step, words }) => isTrivial(step, words));
  const whole = isAllEasy ? wholeCalculation(part.solution) : undefined;
  const set = whole ? [whole] : main.length > 0 ? main.slice(0, mostTasks) : withTasks.slice(0, 1);
  const tasks = new Map(set.map(({ step, task }) => [step, task]));
  const { result } = part.solution;
  // Words written for the exact values would disagree with the rounded ones.
  const worded = told.slice(part.solution.steps.findLastIndex(({ rule }) => rule === 'round') + 1);
  const answer = toAnswer(result, worded.findLast(({ words }) => words.answer)?.words.answer);
  const note = told.at(-1)?.words.answerNote;
  return {
    ...part,
    title: told[0]?.words.title ?? '',
    aim: told[0]?.words.aim,
    steps: told.map(({ step, lessonStep }) =>
      tasks.has(step) ? { ...lessonStep, task: tasks.get(step) } : lessonStep,
    ),
    answer: note ? { ...answer, text: `${answer.text}, ${note}` } : answer,
  };
}
