// Statements as HTML, and the givens as a textbook would list them.
import type { Expr } from '../../expr/tree.js';
import type { Fact } from '../../kernel/euclid/facts.js';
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

const SHAPES =
  /^(?:polygon|parallelogram|rectangle|rhombus|square|regular|equilateral|collinear|midpoint|onCircle|tangent)$/;

/** Whether a triangle is only a name for points that other givens place. */
function isOnlyNamed(corners: string, earlier: readonly Fact[], all: readonly Fact[]): boolean {
  const isIn = (facts: readonly Fact[], point: string): boolean => facts.some(({ points }) => points.includes(point));
  const placing = all.filter(({ kind }) => SHAPES.test(kind));
  return earlier.length > 0 && [...corners].every((point) => isIn(earlier, point) || isIn(placing, point));
}

/** Joins the givens that put one point on two lines, or many on one circle or in one row. */
export function givensInWords({ given }: CheckedProof): string[] {
  const groups = new Map<string, string[]>();
  const said: (() => string)[] = [];
  const gather = (key: string, items: string[], join: (all: string[]) => string): void => {
    if (!groups.has(key)) said.push(() => join([...new Set(groups.get(key))]));
    groups.set(key, [...(groups.get(key) ?? []), ...items]);
  };
  const all = given.flatMap(({ facts }) => facts);
  for (const { statement, facts } of given) {
    const [first, second] = facts;
    const own = figureWords(statement);
    const [a = '', b = '', c = ''] = first?.points ?? '';
    const verb = statement.kind === 'call' ? statement.name : '';
    if (first?.kind === 'triangle' && !second) {
      if (!isOnlyNamed(first.points, all.slice(0, all.indexOf(first)), all)) said.push(() => own);
    } else if (first?.kind === 'onCircle' && !second)
      gather(`circle ${b}${c}`, [c, a], (points) => PROOF_PAGE.onCircle(points, b));
    else if (verb === 'on' && first?.kind === 'collinear' && second?.kind !== 'sameRay')
      gather(`point ${b}`, [a + c], (lines) => (lines.length > 1 ? PROOF_PAGE.meet(lines, b) : own));
    else if (verb === 'between' && facts.length === 2) {
      const [row = `row ${a}${b}${c}`] =
        [...groups].find(([key, points]) => key.startsWith('row') && points.slice(-2).join('') === a + b) ?? [];
      gather(row, [a, b, c], (points) => (points.length > 3 ? PROOF_PAGE.inOrder(points.join('')) : own));
    } else said.push(() => own);
  }
  return said.map((words) => words());
}
