// Statements as HTML, and the givens as a textbook would list them.
import type { Expr } from '../../expr/tree.js';
import type { CheckedProof } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { escapeHtml } from '../../support/text.js';
import { PROOF_PAGE } from './words.js';

const TERM = String.raw`(?:(?:sin|cos|tan) ∠[A-Z]{3}|[A-Z]{2}²?|\d+(?:\.\d+)?)`;
const FRACTION = new RegExp(`(?<![\\w²∠.√])(${TERM})/(${TERM})(?![\\w²(.])`, 'g');

/** The slash stays for whatever reads the text. */
export const wordsHtml = (words: string): string =>
  escapeHtml(words).replace(FRACTION, '<span class=over><sup>$1</sup>/<sub>$2</sub></span>');

export const statementHtml = (statement: Expr): string => wordsHtml(figureWords(statement));

/** A tangent need not name the only circle. */
export const briefly = (words: string, circles: number): string =>
  circles > 1 ? words : words.replace(/a tangent to the circle with centre ./, 'the tangent');

/** Joins the givens that put one point on two lines, or many on one circle, and drops those that only name a triangle. */
export function givensInWords({ given }: CheckedProof): string[] {
  const words = given.map(({ statement }) => figureWords(statement));
  const groups = new Map<string, string[]>();
  const said: (string | (() => string))[] = [];
  const gather = (key: string, items: string[], join: (all: string[]) => string): void => {
    if (!groups.has(key)) said.push(() => join([...new Set(groups.get(key))]));
    groups.set(key, [...(groups.get(key) ?? []), ...items]);
  };
  let named = '';
  for (const [at, { facts }] of given.entries()) {
    const [first, second] = facts;
    const own = words[at] as string;
    const [a = '', b = '', c = ''] = first?.points ?? '';
    if (first?.kind === 'triangle' && !second) {
      const isBuilt =
        [a, b, c].every((point) => named.includes(point)) ||
        given.some(
          (other) =>
            other.facts.some(
              ({ kind, points }) =>
                kind !== 'triangle' &&
                !/equation|parallel$|perpendicular|congruent|similar/.test(kind) &&
                [a, b, c].some((point) => !named.includes(point) && points.includes(point)),
            ) && at > 0,
        );
      if (!isBuilt) said.push(own);
    } else if (first?.kind === 'onCircle' && !second)
      gather(`circle ${b}${c}`, [c, a], (all) => PROOF_PAGE.onCircle(all, b));
    else if (first?.kind === 'collinear' && own.includes(' is on ') && !own.includes('ray'))
      gather(`point ${b}`, [a + c], (all) => (all.length > 1 ? PROOF_PAGE.meet(all, b) : own));
    else said.push(own);
    named += facts.map(({ points }) => points).join('');
  }
  return said.map((each) => (typeof each === 'string' ? each : each()));
}
