import {
  call,
  iff,
  neg,
  num,
  or,
  PI,
  power,
  product,
  quoted,
  relation,
  sum,
  unbracketed,
  ZERO,
} from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import { lcmBig, Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import type { MathSpec } from '../../spec/schema.js';
import { factorise } from '../algebra/factoring.js';
import { polynomialGcd, polynomialLcm } from '../algebra/gcd.js';
import { Polynomial } from '../algebra/polynomial.js';
import { radical } from '../algebra/roots.js';
import { LessonBuilder, type Mistake } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { inWords, math } from '../wording.js';
import { checkFormula } from './formula-check.js';
import { toFraction } from './fraction.js';
import { inverse, type Monomial, monomialOf, opposite, positiveFirst, times, written } from './monomial.js';
import type { Notation } from './notation.js';
import { divisorsIn } from './rational.js';
import { onBalance, Solving } from './solving.js';
import {
  casesOf,
  distinct,
  equate,
  isClosed,
  isLetter,
  mentions,
  nodesOf,
  plusMinus,
  put,
  type Relation,
  sidesOf,
  swapped,
  termsOf,
} from './statements.js';

const MOST_STAGES = 16;

/** A formula being rearranged, with the conditions that its steps need. */
class Rearranging {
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
    const grows = by.coefficient.isInteger && !by.coefficient.abs().isOne;
    if (by.tops.length + by.bottoms.length > 0 || grows || termsOf(side).length < 2) return whole;
    const terms = termsOf(side).map((term) => times(monomialOf(term), by));
    return terms.every((term) => term.coefficient.isInteger) ? positiveFirst(terms.map(written)) : whole;
  }
}

/** Undoes the outermost operation around the unknown, which appears once and on the left. */
function undoOutermost(work: Rearranging, line: Relation): boolean {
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
  if (!isLetter(base, solving.letter)) return false;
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

/** For an unknown that appears twice or under a fraction bar: brings the line to `unknown · factor = rest`. */
function collectUnknown(work: Rearranging, start: Relation): boolean {
  const { solving, notation } = work;
  const { letter, unknown } = solving;
  const fractions = start.sides.map((side) => termsOf(side).map((term) => toFraction(notation.masked(term))));
  const all = fractions.flat();
  if (!all.every((fraction) => fraction !== undefined)) return false;
  const letters = all.reduce((common, { bottom }) => polynomialLcm(common, bottom), Polynomial.ONE);
  const parts = fractions.map((terms) =>
    terms.reduce(
      (total, term) => (term ? total.add(term.top.mul(letters.divide(term.bottom).quotient)) : total),
      Polynomial.ZERO,
    ),
  );
  const whole = Rational.of(lcmBig(parts[0]?.content().bottom ?? 1n, parts[1]?.content().bottom ?? 1n));
  const [left, right] = parts.map((part) => part.scale(whole)) as [Polynomial, Polynomial];
  const gap = left.sub(right);
  const exponent = gap.degree(letter);
  if (exponent === 0 || gap.terms.some((term) => ![0, exponent].includes(term.powers.get(letter) ?? 0))) return false;
  const write = (polynomial: Polynomial): Expr => positiveFirst(termsOf(notation.write(polynomial)));
  let line = equate(write(left), write(right));
  if (!letters.value || !whole.isOne) {
    const common = written(times(monomialOf(num(whole)), monomialOf(write(letters))));
    work.needNonZero(
      divisorsIn(start)
        .flatMap((divisor) => monomialOf(divisor).tops)
        .filter((factor) => !work.has(factor)),
    );
    work.operate(start, 'multiply', common, line, 'That clears every fraction. Then multiply out any brackets.');
  } else if (start.sides.flatMap(termsOf).length !== line.sides.flatMap(termsOf).length) {
    solving.step({
      title: 'Multiply out',
      text: `Remove the brackets and collect like terms, to see each term that holds ${math(unknown)}.`,
      to: [line],
      picture: onBalance(line),
    });
  } else line = start;
  const sign = gap.coefficient(letter, exponent).terms.some((term) => term.coefficient.sign > 0) ? 1 : -1;
  const [factor, rest] = [gap.coefficient(letter, exponent).scale(sign), gap.coefficient(letter, 0).scale(-sign)];
  const core = Polynomial.letter(letter, exponent);
  const gathered = equate(write(factor.mul(core)), write(rest));
  if (!notation.tryRead(sidesOf(line)[0])?.equals(factor.mul(core))) {
    const text = `Add or subtract the same terms on both sides, until every term with ${math(unknown)} is on the left and the others are on the right.`;
    solving.step({ title: `Gather the ${pretty(unknown)} terms`, text, to: [gathered], picture: onBalance(gathered) });
  }
  const factored = equate(product(core.toExpr(), write(factor)), write(rest));
  if (factor.terms.length > 1) {
    const text = `Each term on the left has the factor ${math(core.toExpr())}. Take it out, and it appears only once.`;
    solving.step({ title: `Factor out ${pretty(core.toExpr())}`, text, to: [factored], picture: onBalance(factored) });
  }
  const common = polynomialGcd(factor, rest).scale(
    factor.content().abs().compare(Rational.ONE) > 0 && rest.content().div(factor.content()).isInteger
      ? factor.content().abs()
      : 1,
  );
  if (common.value?.isOne || rest.isZero) return true;
  const [top, bottom] = [rest, factor].map((part) => monomialOf(write(part.divide(common).quotient))) as [
    Monomial,
    Monomial,
  ];
  const why = `Then cancel the common factor ${math(write(common))}.${work.needNonZero(monomialOf(write(factor)).tops)}`;
  work.operate(
    solving.line as Relation,
    'divide',
    write(factor),
    equate(core.toExpr(), written(times(top, inverse(bottom)))),
    why,
  );
  return true;
}

function rearrange(work: Rearranging): boolean {
  const { solving } = work;
  for (let stage = 0; stage < MOST_STAGES; stage++) {
    if (solving.line.kind !== 'relation') return true;
    const line = solving.line;
    const [left, right] = sidesOf(line);
    const count = nodesOf(line, (node) => isLetter(node, solving.letter)).length;
    if (count === 1 && isLetter(left, solving.letter)) return true;
    const isBelow = line.sides
      .flatMap(termsOf)
      .some((term) => monomialOf(term).bottoms.some((bottom) => work.has(bottom)));
    if (count > 1 || isBelow) {
      if (!collectUnknown(work, line)) return false;
    } else if (work.has(right)) {
      const text = `An equation reads the same both ways. Put the side with ${math(solving.unknown)} on the left.`;
      solving.step({ title: 'Swap the sides', text, to: [swapped(line)], picture: onBalance(swapped(line)) });
    } else if (!undoOutermost(work, line)) return false;
  }
  return false;
}

/** Conditions under which the result does not make one of the formula's own denominators 0. */
function keepDefined(work: Rearranging, problem: Relation, result: Expr): void {
  for (const divisor of divisorsIn(problem).flatMap((each) => monomialOf(each).tops)) {
    const top = work.has(divisor)
      ? toFraction(work.notation.masked(put(divisor, work.solving.letter, result)))?.top
      : undefined;
    const factors = top && factorise(top)?.factors.map(({ factor }) => work.notation.write(factor));
    work.needNonZero(
      work.has(divisor)
        ? (factors ?? monomialOf(result.kind === 'call' ? (result.args[0] as Expr) : result).tops)
        : [divisor],
    );
  }
}

/** A lesson that makes one letter the subject of a formula. `given` are conditions such as `r > 0`. */
export function teachFormula(
  request: Request,
  problem: Relation,
  letter: string,
  given: readonly Expr[] = [],
): MathSpec | undefined {
  const solving = new Solving(request, problem, letter);
  const { unknown } = solving;
  const signs = given.filter((condition) => mentions(condition, letter));
  const isSign = (condition: Expr): boolean =>
    (['>', '>='] as const).some((op) => sameTree(condition, relation(unknown, op, ZERO)));
  const work = new Rearranging(
    solving,
    signs.length > 0 || request.variables === 'positive' || request.variables === 'nonnegative',
  );
  if (!signs.every(isSign) || !rearrange(work)) return undefined;
  const solved = solving.line;
  const values = casesOf(solved).map((item) => sidesOf(item as Relation)[1]);
  const result = values.at(-1) as Expr;
  // A number with a root in it would need simplifying, which is not this lesson's work.
  if (
    isClosed(result) &&
    contains(result, (node) => node.kind === 'call') &&
    !contains(result, (node) => sameTree(node, PI))
  )
    return undefined;
  keepDefined(work, problem, result);
  const conditions = distinct([...given, ...work.conditions]);
  checkFormula(solving, problem, result, conditions);
  solving.uses('balancing');
  const lesson = new LessonBuilder(request, {
    title: isClosed(result) ? 'Solve an equation' : `Solve a formula for ${pretty(unknown)}`,
    problem: call('solve', problem, unknown),
    aim: 'Undo each operation in turn, on both sides, until the letter stands alone.',
  });
  solving.writeInto(lesson.assume(...conditions).assumeAsAsked(), {
    ask: `Solve ${math(problem)} for ${math(unknown)}.`,
    text: `Treat every other symbol as a number that you know, and undo what is done to ${math(unknown)}, the same on both sides.`,
    picture: onBalance(problem),
  });
  if (request.form === 'in-terms-of-pi') lesson.honour('form');
  return lesson.finish({ kind: 'roots', values, unknowns: [letter] }, [iff(problem, solved)]);
}
