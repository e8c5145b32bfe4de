import { isAsking, runCard } from './card.js';
import { one } from './dom.js';
import { formatNumber } from './numbers.js';
import { CHOICE, FRACTION, MATCH, type Setting } from './program.js';
import { figure } from './sheet.js';
import { apply, program, scene, settingsNow, stepAt } from './state.js';
import { isCopied, isRightValue } from './typed.js';

export interface Question {
  /** Looks again after the reader has changed the figure. */
  check(settled: boolean): void;
  /** Checks an answer that is typed but not yet sent, and says whether there was one. */
  submitDraft?(): boolean;
}

/** Runs the task of one step, and calls `changed` when it closes or opens again. A choice needs nothing more. */
export function createQuestion(section: HTMLElement, step: number, changed: () => void): Question | undefined {
  const { task } = stepAt(step);
  if (!task) return undefined;
  const [kind, right, solution] = task;
  const [words, notAValue] = program.words;

  if (kind === CHOICE) {
    runCard(step, right, words, changed);
    return undefined;
  }

  if (kind === MATCH) {
    let unsolved: readonly Setting[] = [];
    let tried = '';
    const turned = (isShown: boolean): void => {
      if (isAsking(step)) apply(unsolved);
      unsolved = settingsNow();
      if (isShown) apply(solution);
      changed();
    };
    // Putting a handle down on the way to a target is not much of a miss.
    const respond = runCard(step, right, words, turned, 4);
    // A try ends when the reader lets go of a control or leaves it, however many key presses it took.
    for (const type of ['pointerup', 'focusout']) {
      figure.addEventListener(type, () => {
        if (section.matches('.on.asking') && tried !== `${settingsNow()}`) respond(scene.read(right) === 1, '');
        tried = `${settingsNow()}`;
      });
    }
    return { check: (settled) => settled && isAsking(step) && scene.read(right) === 1 && respond(true) };
  }

  const input = one<HTMLInputElement>('input', section);
  const { answer, percent } = one('.task', section).dataset;
  let sent = '';
  const writeAnswer = (): void => {
    const value = scene.read(right);
    const decimal = formatNumber(value);
    input.value = answer ?? (decimal[0] === '≈' ? formatNumber(value, FRACTION) : decimal);
  };
  const respond = runCard(step, right, words, (isShown) => {
    input.readOnly = !isAsking(step);
    if (isAsking(step)) input.value = '';
    if (isShown) writeAnswer();
    changed();
  });
  const submit = (): boolean => {
    if (!isAsking(step)) return false;
    sent = input.value;
    const letters: Record<string, number> = percent ? { '%': 1 } : {};
    for (const [param, [name]] of scene.params.entries()) letters[name] = scene.read([param]);
    const isRight = isCopied(sent, one('.task p', section).textContent)
      ? undefined
      : isRightValue(sent, scene.read(right), letters);
    respond(isRight, isRight === undefined ? notAValue : undefined);
    return true;
  };
  one('.check', section).onclick = submit;
  input.onkeydown = ({ key }) => {
    if (key === 'Enter') submit();
  };
  return {
    check: () => isAsking(step) || answer || writeAnswer(),
    submitDraft: () => !!input.value && input.value !== sent && submit(),
  };
}
