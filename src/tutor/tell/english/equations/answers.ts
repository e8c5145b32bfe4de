import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Lead } from '../../../solve/equations/ids.js';
import { type Piece, piecesOfLine } from '../../../solve/equations/solution-set.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import type { Context } from '../../wording.js';
import { inWords, math, titleOr } from '../phrases.js';

export function intervalNotation(pieces: readonly Piece[]): string {
  const written = pieces.map(({ from, to }) => {
    if (from && from === to) return `{${pretty(from.at)}}`;
    return `${from?.included ? '[' : '('}${from ? pretty(from.at) : '−∞'}, ${to ? pretty(to.at) : '∞'}${to?.included ? ']' : ')'}`;
  });
  return written.join(' ∪ ') || '∅';
}

/** A solution set in the form that was asked for, or in words where they say it better than signs. */
export function setInWords(solved: Expr, letter: string, { question }: Context): string | undefined {
  const pieces = piecesOfLine(solved);
  const [first] = pieces;
  if (question.ask.form === 'interval') return intervalNotation(pieces);
  if (question.ask.form === 'set-builder')
    return !first ? '∅' : first.from || first.to ? `{${letter} : ${pretty(solved)}}` : 'ℝ';
  const holes = pieces.flatMap(({ to }, at) => (to && to === pieces[at + 1]?.from ? [pretty(to.at)] : []));
  const isPunctured = holes.length > 0 && !first?.from && !pieces.at(-1)?.to && holes.length === pieces.length - 1;
  return isPunctured ? `Every real number except ${inWords(holes)}` : undefined;
}

const NATURES = {
  'equal-roots': ['equal roots', 'is 0'],
  'two-roots': ['two different real roots', 'is positive'],
  'no-roots': ['no real roots', 'is negative'],
  'real-roots': ['real roots', 'is not negative'],
} as const;

/** The reason for solving, to go before a lesson's own first words. */
export function leadIn(lead: Lead | undefined): string {
  if (!lead) return '';
  if (lead.kind === 'domain')
    return `Find the domain of ${math(lead.rule)}. What is under ${lead.isSquare ? 'a square' : 'an even'} root cannot be negative${lead.isBelow ? ', and a denominator cannot be 0' : ''}. `;
  if (lead.kind === 'divisor')
    return `The remainder on dividing by ${math(lead.divisor)} is the value of the polynomial where that divisor is 0${lead.isFactor ? ', and a factor leaves no remainder' : ''}. `;
  if (lead.kind !== 'nature') return 'Solving shows how many solutions there are. ';
  const [roots, sign] = NATURES[lead.has];
  return `The equation ${sidesOf(lead.line).map(math).join(' = ')} has ${roots} when its discriminant, $b^2 - 4*a*c$, ${sign}. `;
}

/** The title of what was asked, where the line to solve is only the way there. */
export function leadTitle(lead: Lead | undefined, letter: string): string | undefined {
  if (lead?.kind === 'domain')
    return titleOr(`Find the domain of ${pretty(lead.rule)}`, 'Find the domain of a function');
  if (lead?.kind === 'divisor')
    return `Find ${letter} ${lead.isFactor ? `so that ${pretty(lead.divisor)} is a factor` : `from the remainder on dividing by ${pretty(lead.divisor)}`}`;
  return lead?.kind === 'nature' ? `Find ${letter} so that an equation has ${NATURES[lead.has][0]}` : undefined;
}
