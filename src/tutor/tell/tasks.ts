import { print } from '../../expr/print.js';
import { sameTree } from '../../expr/walk.js';
import type { Task } from '../../spec/schema.js';
import { isStatement } from '../../spec/statements.js';
import { link } from '../solve/solution.js';
import { differInValue, type Quiz, type Step } from '../solve/step.js';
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
