import { all, one } from './dom.js';
import { formatNumber, isRightNumber } from './numbers.js';
import { BLANK, CHOICE, FRACTION, MATCH } from './program.js';
import { apply, isAsking, outcomes, program, scene, stepAt } from './state.js';

const [RIGHT, WRONG, NOT_A_NUMBER, SHOW_ANSWER] = program.words;

export interface Question {
  /** Looks again after the reader has changed the figure. */
  check(settled: boolean): void;
  /** Shows the answer to a reader who has not found it. */
  skip(): void;
}

/** Runs the task of one step, and calls `finished` when the reader answers it or gives up. */
export function createQuestion(section: HTMLElement, step: number, finished: () => void): Question | undefined {
  const { task } = stepAt(step);
  if (!task) return undefined;
  const [kind, right, solution] = task;
  const card = one('.task', section);
  const [reply, giveUp] = [one('[role=status]', card), one('.skip', card)];
  const input = one<HTMLInputElement>('input', card);
  const options = all<HTMLButtonElement>('.option', card);
  let misses = 0;

  const writeAnswer = (): void => {
    const value = scene.read(right);
    const decimal = formatNumber(value);
    input.value = card.dataset.answer ?? (decimal[0] === '≈' ? formatNumber(value, FRACTION) : decimal);
  };
  const finish = (earned: boolean): void => {
    outcomes.set(step, earned);
    section.classList.remove('asking');
    reply.textContent = earned ? RIGHT : '';
    card.classList.add(earned ? 'earned' : 'shown');
    options[scene.read(right)]?.classList.add('right');
    for (const option of options) option.disabled = true;
    if (kind === BLANK) input.readOnly = true;
    if (!earned && kind === BLANK) writeAnswer();
  };
  const attempt = (correct: boolean, feedback?: Element | null): void => {
    if (correct) {
      finish(true);
      finished();
      return;
    }
    misses++;
    reply.innerHTML = feedback?.matches('.feedback') ? feedback.innerHTML : kind === MATCH ? '' : WRONG;
    // Putting a handle down on the way to a target is not much of a miss.
    if (misses < (kind === MATCH ? 4 : 2)) return;
    card.classList.add('stuck');
    giveUp.textContent = SHOW_ANSWER;
  };

  giveUp.onclick = () => {
    apply(solution);
    finish(false);
    finished();
  };
  if (kind === CHOICE) {
    options.forEach((option, at) => {
      option.onclick = () => {
        if (at !== right) option.classList.add('wrong');
        attempt(at === right, option.nextElementSibling);
      };
    });
  } else if (kind === BLANK) {
    const submit = (): void => {
      if (!isAsking(step)) return;
      const verdict = isRightNumber(input.value, scene.read(right));
      if (verdict === undefined) reply.textContent = NOT_A_NUMBER;
      else attempt(verdict);
    };
    one('.check', card).onclick = submit;
    input.onkeydown = ({ key }) => {
      if (key === 'Enter') submit();
    };
  }

  return {
    check(settled) {
      if (kind === MATCH && isAsking(step) && settled) attempt(scene.read(right) === 1);
      if (kind === BLANK && !isAsking(step) && typeof right !== 'number') writeAnswer();
    },
    skip: () => isAsking(step) && finish(false),
  };
}
