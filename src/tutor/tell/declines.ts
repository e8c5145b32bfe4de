import { pretty } from '../../expr/print.js';
import { StepwiseError } from '../../support/errors.js';
import { mathsIn } from '../problem/json.js';
import type { Problem, Span } from '../problem.js';
import type { Stuck } from '../solve/solution.js';
import { DECLINES } from './english/declines.js';
import { ENGLISH } from './english/index.js';
import { tell } from './lesson.js';
import type { Part } from './part.js';
import type { Refusal } from './wording.js';

const declined = (
  message: string,
  notUnderstood: readonly string[],
  hint = DECLINES.hint,
  excerpt?: string,
): StepwiseError => new StepwiseError('declined', message, { notUnderstood, hint, excerpt });

/** A decline that smaller numbers might mend. */
export class OpenDecline extends StepwiseError {
  constructor(
    readonly knownCause: 'none' | 'limit',
    message: string,
    notUnderstood: readonly string[],
    hint = DECLINES.hint,
  ) {
    super('declined', message, { notUnderstood, hint });
  }
}

export function declineTooLarge(
  first: OpenDecline,
  { text, largest }: { text: string; largest: string },
): StepwiseError {
  const message = first.knownCause === 'limit' ? first.message : DECLINES.tooLarge(largest);
  return declined(message, [largest], DECLINES.insteadOf(text));
}

/** The text without some of its words. */
const without = (text: string, spans: readonly Span[]): string =>
  spans
    .toSorted((a, b) => b[0] - a[0])
    .reduce((rest, [from, to]) => `${rest.slice(0, from).trimEnd()} ${rest.slice(to).trimStart()}`, text)
    .replace(/ (?=[,.:?](?:\s|$))/g, '')
    .replace(/^[\s,.:]+|[\s,:]+$/g, '');

export const declineTooLong = (text: string, most: number): StepwiseError =>
  declined(DECLINES.tooLong(most), [`${text.slice(0, 60)}…`], DECLINES.useBatch);

/** `works` tells whether a request would be answered, so that the one without the words at fault can be offered. */
export function declineUnread(text: string, unread: readonly Span[], works: (text: string) => boolean): StepwiseError {
  const words = [...new Set(unread.map((span) => text.slice(...span)))];
  if (words.length === 0) return new OpenDecline('none', DECLINES.noProblem, [text.trim()]);
  const rest = without(text, unread).replace(DECLINES.danglingWord, '');
  const isSentence = DECLINES.strandedArticle.test(text) || !DECLINES.strandedArticle.test(rest);
  const hint = isSentence && works(rest) ? DECLINES.insteadOf(rest) : undefined;
  return new OpenDecline('none', DECLINES.unread(words), words, hint);
}

/** For a request that would be answered but for one of its `tails`. Its other words are then not at fault. */
export function declineTail(
  text: string,
  tails: readonly Span[],
  works: (text: string) => boolean,
): StepwiseError | undefined {
  const restOf = ([from]: Span): string => text.slice(0, from).replace(/[\s,]+$/, '');
  const tail = tails.find((each) => works(restOf(each)));
  const words = tail && [text.slice(...tail).replace(DECLINES.leadingJoint, '')];
  return tail && words && declined(DECLINES.unmetWords(words), words, DECLINES.insteadOf(restOf(tail)));
}

export const declineTangled = (text: string): StepwiseError =>
  declined(DECLINES.tangled, [`${text.slice(0, 60)}…`], DECLINES.useBatch);

export const declineStory = (text: string): StepwiseError =>
  new OpenDecline('none', DECLINES.unknownStory, [text.trim()], DECLINES.storyHint);

export const declineProof = (text: string, word: string): StepwiseError =>
  declined(DECLINES.noProof, [word], DECLINES.proofHint(text));

export const declineNotation = (maths: string, fault: StepwiseError): StepwiseError =>
  declined(DECLINES.notation(fault.message), [maths], undefined, fault.excerpt);

/** `spans` are the words that made the demands. */
export function declineUnmet({ text }: Problem, demands: readonly string[], spans: readonly Span[]): StepwiseError {
  const words = spans.map((span) => text.slice(...span));
  return words.length > 0
    ? declined(DECLINES.unmetWords(words), words, DECLINES.insteadOf(without(text, spans)))
    : declined(DECLINES.unmet(demands), demands);
}

export function declineStuck({ text }: Problem, { why, args }: Stuck): StepwiseError {
  const refusal = (ENGLISH.reasons[why] as (args: unknown) => Refusal)(args);
  const maths = mathsIn(args).map(pretty);
  const blamed = maths.length > 0 ? maths : [text.trim()];
  if (typeof refusal !== 'string' && refusal.refutation) {
    const report = { status: 'refuted', claims: [{ ...refusal.refutation, status: 'refuted' }] } as const;
    return new StepwiseError('refuted', refusal.message, { hint: DECLINES.insteadOf(refusal.instead), report });
  }
  if (typeof refusal !== 'string') return declined(refusal.message, blamed, DECLINES.insteadOf(refusal.instead));
  if (why === 'untaught') return new OpenDecline('none', refusal, blamed);
  return why === 'past-limit' ? new OpenDecline('limit', refusal, blamed) : declined(refusal, blamed);
}

export function declineRivals(rivals: readonly { problem: Problem; parts: readonly Part[] }[]): StepwiseError {
  const lessons = rivals.map(({ problem, parts }) => tell(problem, parts));
  const areTitledAlike = new Set(lessons.map(({ conceptTitle }) => conceptTitle)).size < lessons.length;
  const saidBy = rivals.map(({ problem: { facts = [], asks, quantities = [] } }) => [
    ...facts.map((fact) => ENGLISH.fact(fact, quantities) ?? mathsIn(fact).map(pretty).join(', ')),
    ...asks.map((ask) => ENGLISH.ask(ask, quantities) ?? mathsIn(ask).map(pretty).join(', ')),
  ]);
  const readings = lessons.map(({ conceptTitle, answer }, at) => {
    const own = saidBy[at] ?? [];
    const maths = areTitledAlike ? own.filter((words) => !saidBy.every((other) => other.includes(words))) : [];
    return { title: conceptTitle, maths, answer: answer?.text ?? '' };
  });
  return declined(DECLINES.rivals(readings), [rivals[0]?.problem.text.trim() ?? ''], DECLINES.rivalsHint);
}
