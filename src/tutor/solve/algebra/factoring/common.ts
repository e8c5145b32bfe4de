import { bracketed, call, num, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { blank, move } from '../move.js';
import { divideTerms, greatestCommonTerm, Polynomial, type Term, termKey } from '../polynomial.js';
import { dotted, factorsOf, isOne, signed, times } from '../trees.js';
import { type FactorMethod, isNegative, negated, type Split, sizeOf, type Terms, type Writer } from './writer.js';

/** The greatest common factor of some terms, with the sign of the first. */
function commonTerm(terms: Terms): Term {
  const size = greatestCommonTerm(terms);
  return isNegative(terms[0] as Term) ? negated(size) : size;
}

/** The terms divided by `common`, as multiples of it, and with it in front of a bracket. */
export function takenOut(terms: Terms, common: Term, writer: Writer) {
  const rest = terms.map((term) => divideTerms(term, common));
  const [front, grid, first] = [writer.term(common), writer.grid([common], rest), rest[0] as Term];
  const multiple = (width: Expr): Expr =>
    width.kind === 'neg' && front.kind !== 'neg' ? signed(true, dotted(front, width.arg)) : dotted(front, width);
  const slips = {
    'divided-first-term-only': times(front, writer.sum(terms.with(0, first))),
    'factored-with-wrong-sign': times(front, writer.sum(rest.map(negated).with(0, first))),
    'factored-out-one-lost':
      grid.columns.some(isOne) && times(front, sum(...grid.columns.filter((width) => !isOne(width)))),
  };
  const to = times(front, writer.sum(rest));
  const piece = { from: writer.sum(terms), to, within: (whole: Expr) => whole };
  return { rest, grid, multiples: sum(...grid.columns.map(multiple)), change: { to, piece, slips } };
}

/** 6x² + 9x → 3x(2x + 3) */
export const commonFactor: FactorMethod = (terms, writer) => {
  const common = commonTerm(terms);
  if (terms.length < 2 || isOne(writer.term(common))) return undefined;
  const { rest, grid, multiples, change } = takenOut(terms, common, writer);
  const size = common.coefficient.abs();
  const numbers = call('gcd', ...terms.map((term) => num(term.coefficient.abs())));
  const quiz = size.isInteger && !size.isOne ? blank(num(size), numbers) : undefined;
  const find = move('find-common-term', { grid, isWhole: size.isInteger }, { to: multiples, quiz });
  const takeOut = move('take-out-common-term', { grid }, quiz ? { to: change.to } : change);
  return { moves: isOne(writer.term(sizeOf(common))) ? [takeOut] : [find, takeOut], factors: [[common], rest] };
};

/** Factors groups of terms, if each leaves the same bracket. */
export function factorGroups(groups: readonly Terms[], writer: Writer, isRegrouped = false): Split | undefined {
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
  const grid = writer.grid(rows, shared);
  const moves = [
    move(
      'factor-each-group',
      { grid, isRegrouped },
      {
        via: sum(...groups.map((group) => bracketed(writer.sum(group)))),
        to: sum(...rows.map(strip)),
        slips: { 'factored-with-wrong-sign': sum(...rows.with(-1, negated(rows.at(-1) as Term)).map(strip)) },
      },
    ),
    move('take-out-common-bracket', { grid }, { to: writer.product(rows, shared) }),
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
