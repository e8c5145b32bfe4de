import { call, neg, num, or, PI, power, quoted, relation, sum, unbracketed, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import { radical } from '../algebra/roots.js';
import type { Mistake } from '../lesson-builder.js';
import { inWords, math } from '../wording.js';
import { inverse, type Monomial, monomialOf, opposite, positiveFirst, times, written } from './monomial.js';
import type { Notation } from './notation.js';
import { onBalance, type Solving } from './solving.js';
import {
  distinct,
  equate,
  isClosed,
  isLetter,
  mentions,
  plusMinus,
  type Relation,
  sidesOf,
  termsOf,
} from './statements.js';

/** A formula being rearranged, with the conditions that its steps need. */
export class Rearranging {
  readonly conditions: Expr[] = [];
  readonly notation: Notation;

  constructor(
    readonly solving: Solving,
    readonly isPositive: boolean,
  ) {
    this.notation = solving.notation.withBlocks([PI]);
  }

  has(expr: Expr): boolean {
    return mentions(expr, this.solving.letter);
  }

  /** Notes that factors must not be 0, and says so. */
  needNonZero(factors: readonly Expr[]): string {
    const open = distinct(
      factors
        .map((factor) => (factor.kind === 'power' ? unbracketed(factor.base) : factor))
        .filter((factor) => !isClosed(factor)),
    );
    this.conditions.push(...open.map((factor) => relation(factor, '!=', ZERO)));
    return open.length > 0 ? ` This needs ${inWords(open.map(math))} not to be 0.` : '';
  }

  /** One operation on both sides. `slip` is the right side after a usual mistake. */
  operate(
    line: Relation,
    verb: 'add' | 'multiply' | 'divide',
    amount: Expr,
    to: Relation,
    why: string,
    slip?: Mistake,
  ): void {
    const subtracts = verb === 'add' && termsOf(amount)[0]?.kind === 'neg';
    const shown = subtracts ? sum(...termsOf(amount).map(opposite)) : amount;
    const order =
      verb !== 'add'
        ? `${verb === 'divide' ? 'Divide' : 'Multiply'} both sides by ${math(shown)}`
        : subtracts
          ? `Subtract ${math(shown)} from both sides`
          : `Add ${math(shown)} to both sides`;
    const [left, right] = sidesOf(to);
    const values = new Map(symbolsOf(line).map((name, at) => [name, 1.37 + 0.61 * at]));
    const isWrong = slip && Math.abs(approximate(slip.to, values) - approximate(right, values)) > 1e-6;
    const mistakes = slip && isWrong && this.solving.taskCount === 0 ? [{ ...slip, to: equate(left, slip.to) }] : [];
    this.solving.step({
      title: `${order.split(' ')[0]}${verb === 'add' ? '' : ' by'} ${pretty(shown)}`,
      text: `${order}. ${why}`,
      to: [to],
      picture: () => [call('balance', line, quoted(verb), amount)],
      task: this.solving.ask(
        `Take the next step towards ${math(this.solving.unknown)}. Which line is right?`,
        to,
        mistakes,
        `${order}.`,
      ),
    });
  }

  /** A side times a monomial: term by term if that leaves whole numbers and fewer symbols, else as one fraction. */
  scale(side: Expr, by: Monomial): Expr {
    const whole = written(times(monomialOf(side), by));
    const hasFraction = termsOf(side).some((term) => !monomialOf(term).coefficient.isInteger);
    const grows = by.coefficient.isInteger && !by.coefficient.abs().isOne;
    if (by.tops.length + by.bottoms.length > 0 || (grows && !hasFraction) || termsOf(side).length < 2) return whole;
    const terms = termsOf(side).map((term) => times(monomialOf(term), by));
    return hasFraction || terms.every((term) => term.coefficient.isInteger) ? positiveFirst(terms.map(written)) : whole;
  }
}

/** Undoes the outermost operation around the unknown, which appears once and on the left. */
export function undoOutermost(work: Rearranging, line: Relation): boolean {
  const [left, right] = sidesOf(line).map(unbracketed) as [Expr, Expr];
  const name = math(work.solving.unknown);
  if (termsOf(left).length > 1) {
    const others = termsOf(left).filter((term) => !work.has(term));
    const kept = termsOf(left).find((term) => work.has(term)) as Expr;
    const added = (terms: readonly Expr[]): Expr => {
      const all = [...termsOf(right).filter((term) => !literalValue(term)?.isZero), ...terms];
      const collected = work.notation.tryRead(sum(...all));
      return collected && collected.terms.length < all.length
        ? positiveFirst(termsOf(work.notation.write(collected)))
        : positiveFirst(all);
    };
    const slip = {
      to: added(others),
      feedback: 'A term changes its sign when it is removed from one side and appears on the other.',
    };
    work.operate(
      line,
      'add',
      sum(...others.map(opposite)),
      equate(unbracketed(kept), added(others.map(opposite))),
      `That leaves the term with ${name} on its own.`,
      slip,
    );
    return true;
  }
  const { coefficient, tops, bottoms } = monomialOf(left);
  const core = tops.find((top) => work.has(top));
  if (!core || coefficient.isZero) return false;
  const others = tops.filter((top) => top !== core);
  if (bottoms.length > 0 || !coefficient.isInteger) {
    const by = { coefficient: Rational.of(coefficient.bottom), tops: bottoms, bottoms: [] };
    const slip = { to: work.scale(right, inverse(by)), feedback: 'Dividing is undone by multiplying, on both sides.' };
    const to = equate(written(times(monomialOf(left), by)), work.scale(right, by));
    work.operate(line, 'multiply', written(by), to, `That undoes the division.${work.needNonZero(bottoms)}`, slip);
    return true;
  }
  if (others.length > 0 || !coefficient.isOne) {
    const by = { coefficient, tops: others, bottoms: [] };
    const slip = {
      to: sum(...termsOf(right), opposite(written(by))),
      feedback: `${math(left)} is a product, so subtracting does not undo it.`,
    };
    const why = `That undoes the multiplication.${work.needNonZero(others)}`;
    work.operate(line, 'divide', written(by), equate(core, work.scale(right, inverse(by))), why, slip);
    return true;
  }
  return undoPower(work, core, right);
}

/** `(x + a)² = b` has two cases, and what is added to the unknown is taken from both. */
function undoSquaredSum(work: Rearranging, base: Expr, root: Expr, condition: string): boolean {
  const { solving } = work;
  const others = termsOf(base).filter((term) => !isLetter(term, solving.letter));
  if (work.isPositive || others.some((term) => work.has(term))) return false;
  const [both, centre] = [equate(base, plusMinus(root)), others.map(opposite)];
  const solved = equate(solving.unknown, sum(...centre, call('plusminus', root)));
  const text = `A number and its opposite have the same square, so there are two roots.${condition}`;
  solving.step({ title: 'Take square roots', text, to: [both], picture: onBalance(both) });
  solving.step({
    title: `Get ${pretty(solving.unknown)} on its own`,
    text: `Subtract ${math(sum(...others))} from both sides.`,
    to: [solved, or(...[neg(root), root].map((each) => equate(solving.unknown, sum(...centre, each))))],
    picture: onBalance(solved),
  });
  return true;
}

function undoPower(work: Rearranging, core: Expr, right: Expr): boolean {
  const { solving } = work;
  const finish = (title: string, text: string, to: Relation, listed: Expr = to): true => {
    solving.step({ title, text, to: [to, listed], picture: onBalance(to) });
    return true;
  };
  const needNotNegative = (): string => {
    if (isClosed(right)) return '';
    work.conditions.push(relation(right, '>=', ZERO));
    return ` This needs ${math(right)} not to be negative.`;
  };
  if (isClosed(right) && !(approximate(right) > 0)) return false;
  if (core.kind === 'call' && core.name === 'sqrt') {
    const { coefficient, tops, bottoms } = monomialOf(right);
    const squares = (factors: readonly Expr[]): Expr[] => factors.map((factor) => power(factor, num(2)));
    const squared = written({ coefficient: coefficient.pow(2), tops: squares(tops), bottoms: squares(bottoms) });
    return finish(
      'Square both sides',
      `Squaring undoes the square root.${needNotNegative()}`,
      equate(unbracketed(core.args[0] as Expr), squared),
    );
  }
  const index = core.kind === 'power' ? literalValue(core.exponent)?.toNumber() : undefined;
  if (core.kind !== 'power' || (index !== 2 && index !== 3)) return false;
  const [base, root] = [unbracketed(core.base), radical(right, index)];
  if (index === 3) return finish('Take the cube root', 'The cube root undoes the cube.', equate(base, root));
  if (!isLetter(base, solving.letter)) return undoSquaredSum(work, base, root, needNotNegative());
  if (work.isPositive)
    return finish(
      'Take the square root',
      `${math(base)} is not negative, so only the positive root counts.${needNotNegative()}`,
      equate(base, root),
    );
  const text = `A number and its opposite have the same square, so there are two roots. If ${math(base)} is a length or a speed, keep only the positive one.${needNotNegative()}`;
  return finish(
    'Take square roots',
    text,
    equate(base, plusMinus(root)),
    or(equate(base, neg(root)), equate(base, root)),
  );
}
