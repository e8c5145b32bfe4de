// The card that a task is asked on, in every kind of lesson page.
import { all, one } from './dom.js';
import { focusOnward, sections } from './navigation.js';
import type { CardWords } from './program.js';

/** How each task that has been met stands, by its step: true if the reader got it right without being shown. */
export const outcomes = new Map<number, boolean>();

export const isAsking = (step: number): boolean => !!sections[step]?.matches('.asking');

/** A task that is walked past counts as asked, and is still open when the reader comes back. */
export const pass = (step: number): unknown => isAsking(step) && outcomes.set(step, false);

/** Answers the reader: with undefined for no attempt at all, and otherwise with whether it was right. */
export type Respond = (isRight: boolean | undefined, markup?: string) => void;

/**
 * Runs the card of one step. `right` is the option to choose, if it has options. `changed` is called when it closes
 * or opens again, and is told whether the answer is being given away. The hint comes after `patience` misses.
 */
export function runCard(
  step: number,
  right: unknown,
  [RIGHT, WRONG, SHOW_ANSWER, TRY_AGAIN]: CardWords,
  changed: (isShown: boolean) => void,
  patience = 2,
): Respond {
  const section = sections[step] as HTMLElement;
  const card = one('.task', section);
  const [reply, skip] = [one('[role=status]', card), one('.skip', card)];
  const options = all<HTMLButtonElement>('.option', card);
  let offer = skip.textContent;
  let misses = 0;
  let wasShown = false;

  const say = (markup: string): void => {
    reply.innerHTML = markup;
    // On a small screen the reply would be behind the buttons.
    card.scrollIntoView({ block: 'nearest' });
  };
  const turn = (isOpen: boolean, isEarned = false): void => {
    wasShown ||= !isEarned;
    outcomes.set(step, !wasShown);
    section.classList.toggle('asking', isOpen);
    card.classList.toggle('earned', isEarned);
    skip.textContent = isOpen ? offer : TRY_AGAIN;
    options.forEach((option, at) => {
      option.disabled = !isOpen;
      option.classList.toggle('right', !isOpen && at === right);
    });
    changed(!isOpen && !isEarned);
    // The control that had the focus may have gone.
    if (isOpen) one('input,button', card).focus();
    else if (!one('input:focus,.knob:focus')) focusOnward();
    say(isEarned ? RIGHT : '');
  };
  const respond: Respond = (isRight, markup = WRONG) => {
    if (isRight) return turn(false, true);
    if (isRight === false && ++misses === patience) {
      card.classList.add('stuck');
      skip.textContent = offer = SHOW_ANSWER;
    }
    if (markup || misses === patience) say(markup);
  };

  skip.onclick = () => turn(!isAsking(step));
  options.forEach((option, at) => {
    option.onclick = () => {
      const feedback = option.nextElementSibling as Element;
      option.classList.toggle('wrong', at !== right);
      respond(at === right, feedback.matches('button') ? WRONG : feedback.innerHTML);
    };
  });
  return respond;
}
