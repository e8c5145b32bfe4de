// Which reasons the pupil is asked for.
import { reasonNamed } from '../../kernel/euclid/theorems.js';
import type { CheckedLine } from '../../spec/checked.js';
import { escapeHtml } from '../../support/text.js';
import { taskCard } from '../task-card.js';
import { PROOF_PAGE } from './words.js';

export interface Question {
  readonly html: string;
  /** The place of the right option. */
  readonly right: number;
}

const MOST_QUESTIONS = 3;

const isAboutTriangles = ({ facts }: CheckedLine): boolean =>
  facts.some(({ kind }) => kind === 'congruent' || kind === 'similar');

function questionFor({ reason, wrongReasons, from }: CheckedLine): Question {
  // In the order of their names, which gives nothing away.
  const options = [reason, ...wrongReasons]
    .flatMap((id) => reasonNamed(id) ?? [])
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const buttons = options.map(({ id, name, says }) => {
    const feedback = id === reason ? '' : `<span class=feedback>${escapeHtml(PROOF_PAGE.notThat(says))}</span>`;
    return `<button class=option>${escapeHtml(name)}</button>${feedback}`;
  });
  return {
    html: taskCard(PROOF_PAGE.why(from), buttons.join('')),
    right: options.findIndex(({ id }) => id === reason),
  };
}

/** By line number: the tests of triangles first, then other theorems from the end back, each reason only once. */
export function questionsFor(lines: readonly CheckedLine[]): Map<number, Question> {
  const fit = lines.filter(
    ({ wrongReasons, reason }, at) =>
      wrongReasons.length > 1 && lines.findIndex((other) => other.reason === reason) === at,
  );
  const most = lines.length < 5 ? 1 : lines.length < 9 ? 2 : MOST_QUESTIONS;
  const chosen = fit
    .toReversed()
    .sort((a, b) => Number(isAboutTriangles(b)) - Number(isAboutTriangles(a)))
    .slice(0, most);
  return new Map(chosen.map((line) => [lines.indexOf(line) + 1, questionFor(line)]));
}
