import { pretty } from '../expr/print.js';
import { symbolsOf } from '../expr/walk.js';
import type { CheckedTask, Markup } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import type { CardWords } from './player/program.js';
import type { Prose } from './prose.js';
import { WORDS } from './words.js';

export const CARD_WORDS: CardWords = [WORDS.right, WORDS.wrong, WORDS.showAnswer, WORDS.tryAgain];

/** "What percent …?" has the answer 30, which may be typed as 30%. "30 percent of …" only gives a number. */
const ASKS_FOR_PERCENT = /(?<![\d)] ?)(\bper ?cent|%)/i;

/** Not every browser names a button after the MathML in it. */
function spoken(markup: Markup): string {
  const parts = markup.map((part) =>
    part.kind === 'text' ? part.text : 'expr' in part ? pretty(part.expr) : spoken(part.content),
  );
  return parts.join('');
}

function answersOf(task: CheckedTask, prose: Prose): string {
  if (task.kind === 'match') return '';
  if (task.kind === 'blank')
    return `<input aria-label="${WORDS.yourAnswer}" autocomplete=off><button class=check>${WORDS.check}</button>`;
  const options = task.options.map(({ text, feedback }) => {
    const reply = feedback ? `<span class=feedback>${prose.markup(feedback)}</span>` : '';
    const name = text.some(({ kind }) => kind === 'math') ? ` title="${escapeHtml(spoken(text))}"` : '';
    return `<button class="option fit"${name}>${prose.markup(text)}</button>${reply}`;
  });
  return options.join('');
}

/** All its arguments are HTML. */
export const taskCard = (prompt: string, answers: string, hint = '', attributes = ''): string =>
  [
    `<div class="task blue"${attributes}>`,
    `<small>${WORDS.yourTurn}</small><p>${prompt}</p>`,
    `<div class=answers>${answers}<button class=skip>${WORDS.skip}</button></div><p role=status></p>`,
    hint && `<p class=hint><b>${WORDS.hint}</b> ${hint}</p>`,
    '</div>',
  ].join('');

export function writeTask(task: CheckedTask, prose: Prose): string {
  const isFixed = task.kind === 'blank' && symbolsOf(task.answer).length === 0;
  const answer = isFixed ? ` data-answer="${escapeHtml(pretty(task.answer))}"` : '';
  const prompt = prose.markup(task.prompt);
  const isPercent =
    task.kind === 'blank' &&
    ASKS_FOR_PERCENT.test(prompt.replace(/<[^>]*>/g, '')) &&
    !pretty(task.answer).includes('%');
  return taskCard(
    prompt,
    answersOf(task, prose),
    task.hint && prose.markup(task.hint),
    answer + (isPercent ? ' data-percent=1' : ''),
  );
}
