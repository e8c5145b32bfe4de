// The reasons that the reader is asked for.
import { all, one } from '../../player/dom.js';
import type { ProofProgram } from './program.js';

export interface Questions {
  /** How each one ended, by its step: true if the reader got it right. */
  readonly outcomes: ReadonlyMap<number, boolean>;
  isAsking(step: number): boolean;
  /** Shows the answer to a reader who has not found it. */
  skip(step: number): void;
}

/** `finished` is called when the reader answers one or gives it up. */
export function createQuestions(
  { answers, words }: ProofProgram,
  sections: readonly HTMLElement[],
  finished: () => void,
): Questions {
  const outcomes = new Map<number, boolean>();
  const isAsking = (step: number): boolean => step in answers && !outcomes.has(step);
  const finish = (step: number, earned: boolean): void => {
    const section = sections[step] as HTMLElement;
    outcomes.set(step, earned);
    section.classList.remove('asking');
    one('.task', section).classList.add(earned ? 'earned' : 'shown');
    one('[role=status]', section).textContent = earned ? words.right : '';
    for (const [at, option] of all<HTMLButtonElement>('.option', section).entries()) {
      option.disabled = true;
      option.classList.toggle('right', at === answers[step]);
    }
  };
  sections.forEach((section, step) => {
    for (const [at, button] of all('button', section).entries()) {
      button.onclick = () => {
        if (at === answers[step] || button.matches('.skip')) {
          finish(step, at === answers[step]);
          finished();
          return;
        }
        button.classList.add('wrong');
        one('[role=status]', section).innerHTML = (button.nextElementSibling as Element).innerHTML;
        if (!all('.wrong', section)[1]) return;
        one('.task', section).classList.add('stuck');
        one('.skip', section).textContent = words.showAnswer;
      };
    }
  });
  return { outcomes, isAsking, skip: (step) => isAsking(step) && finish(step, false) };
}
