import { print } from '../../expr/print.js';
import { childrenOf, literalValue, sameTree } from '../../expr/walk.js';
import type { Task } from '../../spec/schema.js';
import { isStatement } from '../../spec/statements.js';
import { link, type Solution } from '../solve/solution.js';
import { differInValue, isStep, type Quiz, type Step } from '../solve/step.js';
import { LESSON_WORDS } from './english/shared.js';
import type { Language, Words } from './wording.js';

/** A slip that happens to give the right value is dropped. Between statements, the rule must see to that. */
function nextLineQuiz({ before, after, mistakes = [] }: Step): Quiz {
  const wrong = mistakes
    .filter((mistake) => (isStatement(after) ? !sameTree(mistake.after, after) : differInValue(mistake.after, after)))
    .map((mistake) => ({ claim: link(before, mistake.after), slip: mistake.slip }));
  return { kind: 'choice', right: link(before, after), wrong };
}

/** The task of a step, if its words have a prompt and there is something to ask. */
export function taskFor(step: Step, words: Words, language: Language): Task | undefined {
  if (words.prompt === undefined) return undefined;
  const quiz = step.quiz ?? nextLineQuiz(step);
  const asked = { prompt: words.prompt, ...(words.hint && { hint: words.hint }) };
  if (quiz.kind === 'blank') return { kind: 'blank', ...asked, answer: print(quiz.answer), equals: print(quiz.equals) };
  if (quiz.kind === 'root') return { kind: 'blank', ...asked, answer: print(quiz.answer), solves: print(quiz.solves) };
  const written = [{ claim: quiz.right, slip: undefined }, ...quiz.wrong].map(({ claim, slip }) => {
    const [text, feedback] = [words.option?.(claim), slip && language.slips[slip]];
    return {
      claim: print(claim),
      ...(text && { text }),
      ...(feedback && { feedback: typeof feedback === 'string' ? feedback : feedback(step) }),
    };
  });
  const options = written.filter((option, at) => written.findIndex(({ claim }) => claim === option.claim) === at);
  if (options.length < 2) return undefined;
  // The right option's place varies with the problem, not with the run.
  const turn = [...print(quiz.right)].reduce((total, char) => total + char.charCodeAt(0), 0) % options.length;
  return { kind: 'choice', ...asked, options: [...options.slice(turn), ...options.slice(0, turn)] };
}

/** A whole calculation, asked at its first operation, for a lesson whose single operations are all too easy to ask. */
export function wholeCalculation({ steps }: Solution): { step: Step; task: Task } | undefined {
  const [step, ...later] = steps.filter((each) => isStep(each, 'do-operation'));
  const value = later.at(-1)?.after;
  if (!step || !value || !literalValue(value)) return undefined;
  const asked = { prompt: LESSON_WORDS.whole(step.before), hint: LESSON_WORDS.order };
  return { step, task: { kind: 'blank', ...asked, answer: print(value), equals: print(step.before) } };
}

const LARGEST_EASY = 20;

/** Whether a task only asks for a sum that it spells out and that any pupil knows by heart, such as 12 − 2. */
export function isTrivial({ quiz }: Step, { prompt = '' }: Words): boolean {
  if (quiz?.kind !== 'blank' || !prompt.includes(print(quiz.equals)) || !/^(?:sum|product)$/.test(quiz.equals.kind))
    return false;
  const parts = childrenOf(quiz.equals).map((part) =>
    part.kind === 'neg' && quiz.equals.kind === 'sum' && !part.parens ? part.arg : part,
  );
  const sizes = parts.map((part) =>
    part.kind === 'number' && part.value.isInteger ? part.value.toNumber() : Infinity,
  );
  const [small, large] = [Math.min(...sizes), Math.max(...sizes)];
  const isEasy = large <= LARGEST_EASY || (quiz.equals.kind === 'sum' && small < 10 && large < 100);
  return (
    parts.length === 2 &&
    isEasy &&
    childrenOf(quiz.equals)[0]?.kind === 'number' &&
    (quiz.answer.kind === 'number' || small === 0)
  );
}
