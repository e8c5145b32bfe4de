import type { Lesson } from '../spec/checked.js';
import type { MathSpec } from '../spec/schema.js';
import { escapeHtml, sentenceAround } from '../support/text.js';
import { isAskedOf } from './givens.js';
import { WORDS } from './words.js';

type Worded = NonNullable<MathSpec['question']>;

const LONGEST_QUESTION = 140;
const LONGEST_REMINDER = 320;
const LEAST_WORDS = 6;

/** In a ring, as a raised number would pass for a power. */
const numberOf = (at: number): string => (at < 20 ? String.fromCharCode(0x2460 + at) : `(${at + 1})`);

/** Whether all the words of a text are in another, which is on show anyway. */
function saysNoMore(text: string, shown: string): boolean {
  const wordsIn = (each: string): string[] => each.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return wordsIn(text).every((word) => wordsIn(shown).includes(word));
}

/** What is asked, in the problem's own words, for the header. */
export function askedIn({ text, marks }: Worded, title = ''): string {
  const asked = marks
    .filter(({ role, from, to }) => role === 'asked' && !saysNoMore(text.slice(from, to), title))
    .map(({ from, to }) => sentenceAround(text, from, to));
  const words = [...new Set(asked)].join(' ');
  return words.length > LONGEST_QUESTION || !words.includes(' ') || saysNoMore(words, title)
    ? ''
    : escapeHtml(words.charAt(0).toUpperCase() + words.slice(1));
}

/** The problem's words with each given underlined and numbered, and under them what was read from each. Colours are the figure's. */
function writeQuestion({ text, marks }: Worded, title: string): string {
  const givens = marks.filter(({ role, says }) => role === 'given' && says);
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ from, to }) => [from, to])])]
    .filter((at) => at >= 0 && at <= text.length)
    .sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((to, at) => {
    const from = cuts[at] as number;
    const [mark] = marks
      .filter((each) => each.from <= from && to <= each.to)
      .sort((a, b) => a.to - a.from - (b.to - b.from));
    const words = escapeHtml(text.slice(from, to));
    const numbers = givens.flatMap((each, index) => (each.to === to ? numberOf(index) : [])).join('');
    const lit = !mark
      ? words
      : mark.role === 'given'
        ? `<mark>${words}</mark>`
        : mark.role === 'asked'
          ? `<b>${words}</b>`
          : `<s>${words}</s>`;
    return lit + (numbers && `<small>${numbers}</small>`);
  });
  const facts = givens.map((mark, at) => `<li>${numberOf(at)} ${escapeHtml(mark.says ?? '')}`).join('');
  const asked = marks
    .flatMap(({ role, says, from, to }) =>
      role === 'asked' && says && !saysNoMore(says, `${title} ${text.slice(from, to)} ${WORDS.filler}`)
        ? `<p><b>${escapeHtml(says.charAt(0).toUpperCase() + says.slice(1))}.</b></p>`
        : [],
    )
    .join('');
  const aside = marks.some(({ role }) => role === 'aside') ? `<p><small>${WORDS.setAside}</small></p>` : '';
  return `<blockquote>${pieces.join('')}</blockquote>${facts && `<ol class=facts>${facts}</ol>`}${asked}${aside}`;
}

/** A problem that is told in words, which a title cannot hold. One with typed maths is set out by its first step. */
function storyOf({ question, reading, source, conceptTitle }: MathSpec): string {
  const text = (reading && source?.data) || '';
  const isTold = (text.match(/\p{L}{3,}/gu) ?? []).length >= LEAST_WORDS && !/[\^*=<>\\\n]|sqrt/.test(text);
  return question?.text ?? (isTold && !saysNoMore(text, conceptTitle) ? text : '');
}

/** What the first step opens with: the problem's own words, if it has any to speak of. */
export function writeOpening(spec: MathSpec): string {
  if (spec.question) return writeQuestion(spec.question, spec.conceptTitle);
  const text = storyOf(spec);
  return saysNoMore(text, spec.steps[0]?.instruction ?? '') ? '' : `<blockquote>${escapeHtml(text)}</blockquote>`;
}

/** The problem's words again, beside a task that is about them and not about a line of the working. */
export function writeReminder(lesson: Lesson, step: number): string {
  const text = storyOf(lesson.spec);
  const { claims = [], task } = lesson.steps[step] ?? {};
  const isOnWorking = task?.kind === 'match' || claims.some((claim) => isAskedOf(lesson, step, claim));
  return !text || text.length > LONGEST_REMINDER || isOnWorking ? '' : `<p class=reminder>${escapeHtml(text)}</p>`;
}
