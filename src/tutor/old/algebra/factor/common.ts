import { bracketed, call, num, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Task } from '../../../../spec/schema.js';
import { blank } from '../../tasks.js';
import { inWords, math } from '../../wording.js';
import { dotted, factorsOf, isOne, signed, times } from '../parts.js';
import { area, UNKNOWN } from '../pictures.js';
import { divideTerms, greatestCommonTerm, Polynomial, type Term, termKey } from '../polynomial.js';
import { asking } from '../rule.js';
import {
  type FactorMethod,
  type FactorMove,
  isNegative,
  negated,
  type Split,
  sizeOf,
  type Terms,
  type Writer,
} from './method.js';

/** The greatest common factor of some terms, with the sign of the first. */
function commonTerm(terms: Terms): Term {
  const size = greatestCommonTerm(terms);
  return isNegative(terms[0] as Term) ? negated(size) : size;
}

function askForNumber(terms: Terms, { coefficient }: Term): Task | undefined {
  if (!coefficient.isInteger || coefficient.abs().isOne) return undefined;
  const numbers = terms.map((term) => num(term.coefficient.abs()));
  return blank(
    `What is the greatest number that divides ${inWords(numbers.map(math))}?`,
    num(coefficient.abs()),
    call('gcd', ...numbers),
  );
}

/** 6x² + 9x → 3x(2x + 3) */
export const commonFactor: FactorMethod = (terms, writer) => {
  const common = commonTerm(terms);
  const front = writer.term(common);
  if (isOne(front)) return undefined;
  const rest = terms.map((term) => divideTerms(term, common));
  const [cells, widths] = [terms.map(writer.term), rest.map(writer.term)];
  const unknown = terms.map(() => UNKNOWN);
  const cell = (_: number, column: number): Expr => cells[column] as Expr;
  const isSignOnly = isOne(writer.term(sizeOf(common)));
  const size = writer.term(sizeOf(common));
  const find: FactorMove = {
    title: 'Find the common factor',
    text: common.coefficient.isInteger
      ? `The greatest factor that every term has is ${math(size)}.${isNegative(common) ? ` The first term is negative, so take out ${math(front)}.` : ''} It is the height that the rectangles share.`
      : `Every term is a whole multiple of ${math(front)}. Taking that out leaves whole numbers.`,
    to: sum(
      ...widths.map((width) =>
        width.kind === 'neg' && front.kind !== 'neg' ? signed(true, dotted(front, width.arg)) : dotted(front, width),
      ),
    ),
    picture: area([front], unknown, cell),
    opening: area([UNKNOWN], unknown, cell),
    task: askForNumber(terms, common),
  };
  const [first, ...others] = rest as [Term, ...Term[]];
  const takeOut: FactorMove = {
    title: isSignOnly ? 'Take out −1' : 'Take it out',
    text: isSignOnly
      ? 'A positive first term is easier to factor. Taking out −1 changes the sign of every term.'
      : `Write ${math(front)} once, in front of a bracket. Inside goes what is left of each term: the widths of the rectangles.`,
    to: times(front, writer.sum(rest)),
    picture: writer.rectangle([common], rest),
    question: {
      ...asking(
        `Take out ${math(front)}. Which is right?`,
        [
          times(front, writer.sum([first, ...terms.slice(1)])),
          `Every term is divided by ${math(front)}, not only the first.`,
        ],
        [times(front, writer.sum([first, ...others.map(negated)])), 'Multiply it back and look at the signs.'],
        [
          widths.some(isOne) && times(front, sum(...widths.filter((width) => !isOne(width)))),
          'A term divided by itself leaves 1, not nothing.',
        ],
      ),
      from: writer.sum(terms),
    },
  };
  return {
    moves: isSignOnly ? [takeOut] : [find, find.task ? { ...takeOut, question: undefined } : takeOut],
    factors: [[common], rest],
  };
};

/** Factors groups of terms, if each leaves the same bracket. */
export function factorGroups(groups: readonly Terms[], writer: Writer, regrouped = false): Split | undefined {
  const [first] = groups as [Terms];
  const lead = commonTerm(first);
  const shared = first.map((term) => divideTerms(term, lead));
  const fronts = groups.map((group) => Polynomial.of(group).divideExactly(Polynomial.of(shared)));
  if (!fronts.every((front) => front?.terms.length === 1) || new Set(shared.map(termKey)).size < shared.length)
    return undefined;
  const rows = fronts.map((front) => front?.leading as Term);
  const bracket = writer.sum(shared);
  const strip = (row: Term): Expr =>
    signed(isNegative(row), product(...factorsOf(writer.term(sizeOf(row))).factors, bracket));
  const cell = (row: number, column: number): Expr =>
    writer.term(Polynomial.of([rows[row] as Term]).mul(Polynomial.of([shared[column] as Term])).leading);
  const last = rows.at(-1) as Term;
  const word = first.length === 2 ? 'pair' : 'group';
  const moves: FactorMove[] = [
    {
      title: `Factor each ${word}`,
      text: `${regrouped ? 'Reorder the terms and put' : 'Put'} ${regrouped ? 'them' : 'the terms'} in ${word}s, and take the common factor out of each ${word}: one row of the rectangle each.${isNegative(last) ? ' Taking out a negative changes the signs inside.' : ''}`,
      via: sum(...groups.map((group) => bracketed(writer.sum(group)))),
      to: sum(...rows.map(strip)),
      picture: area(
        rows.map(writer.term),
        shared.map(() => UNKNOWN),
        cell,
      ),
      opening: area(
        rows.map(() => UNKNOWN),
        shared.map(() => UNKNOWN),
        cell,
      ),
      question: asking(`Take the common factor out of each ${word}. Which line is right?`, [
        sum(...rows.with(-1, negated(last)).map(strip)),
        `Multiply the last ${word} back out and look at its signs.`,
      ]),
    },
    {
      title: 'Take out the common bracket',
      text: `Every row has the same width, ${math(bracket)}. That bracket is a common factor, so take it out.`,
      to: product(writer.sum(rows), bracket),
      picture: writer.rectangle(rows, shared),
    },
  ];
  return { moves, factors: [rows, shared] };
}

const GROUPINGS = new Map([
  [4, ['01 23', '02 13', '03 12']],
  [6, ['012 345', '01 23 45', '024 135']],
]);

/** ax + ay + bx + by → (a + b)(x + y) */
export const grouping: FactorMethod = (terms, writer) => {
  for (const places of GROUPINGS.get(terms.length) ?? []) {
    const groups = places.split(' ').map((group) => [...group].map((at) => terms[Number(at)] as Term));
    const split = factorGroups(groups, writer, !'012345'.startsWith(places.replaceAll(' ', '')));
    if (split) return split;
  }
  return undefined;
};
