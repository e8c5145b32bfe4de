// Every slip that can be made in a line: those of the tutor's rules, which tasks offer as wrong options, and those of
// the tables in this folder, for moves that the tutor would not make.
import { equation, num, sum, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../expr/walk.js';
import { isStatement, lastSide } from '../../../spec/statements.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { RULES } from '../algebra/rewriting/index.js';
import { placesIn } from '../algebra/rewriting/rule.js';
import { settingFor } from '../algebra/rewriting/setting.js';
import { distinct, hasDecimals, isClosed, isSum, mentions, nodesOf, termsOf } from '../algebra/trees.js';
import { isEquation, mapSides, type Relation } from '../equations/statements.js';
import { doOperation } from '../numbers/order.js';
import { applied, type Mistake, type Path, replacedAt, type Step } from '../step.js';
import { ADDING, addendOf } from './adding.js';
import { BALANCING, UNDOING } from './balancing.js';
import { COPYING } from './copying.js';
import { MULTIPLYING } from './multiplying.js';
import { ORDERING } from './ordering.js';
import { tried } from './table.js';

const MOST_TERMS = 8;
const MOST_AMOUNTS = 6;

function placesOf(node: Expr, at: Path = [], parent?: Expr): { node: Expr; at: Path; parent?: Expr }[] {
  const below = childrenOf(node).flatMap((child, index) => placesOf(child, [...at, index], node));
  return isStatement(node) ? below : [{ node, at, parent }, ...below];
}

const everywhere = (line: Expr, slipsOn: (node: Expr, parent?: Expr) => Mistake[]): Mistake[] =>
  placesOf(line).flatMap(({ node, at, parent }) =>
    slipsOn(node, parent).map(({ slip, after }) => ({ slip, after: replacedAt(line, at, after) })),
  );

function inAdding(node: Expr): Mistake[] {
  const terms = isSum(node)
    ? termsOf(node)
        .slice(0, MOST_TERMS + 1)
        .map(addendOf)
    : [];
  if (terms.length > MOST_TERMS) return [];
  const written = terms.map((term) => term.written);
  return terms.flatMap((first, at) =>
    terms.slice(at + 1).flatMap((second, gap) =>
      tried(ADDING, first, second).map(({ slip, after }) => ({
        slip,
        after: sum(...written.with(at, after).toSpliced(at + 1 + gap, 1)),
      })),
    ),
  );
}

/** The slips of every rule that fits anywhere in an expression. */
function ofRules(expr: Expr): Mistake[] {
  const setting = settingFor(expr, {}, [], true);
  const places = placesIn(expr, setting);
  const rewritings = RULES.filter(({ slips }) => slips.length > 0).flatMap((rule) =>
    rule.findAmong(places, expr, setting).map((site) => applied(rule, site, setting)),
  );
  const operations = isClosed(expr) ? doOperation.find(expr, hasDecimals(expr)) : [];
  return [...rewritings, ...operations.map((match) => applied(doOperation, match, false))].flatMap(
    ({ mistakes = [] }) => mistakes,
  );
}

/** Slips in working out a part of the line. */
export const slipsInParts = (line: Expr): Mistake[] => [
  ...everywhere(line, (node) => [...tried(ORDERING, node), ...inAdding(node), ...tried(MULTIPLYING, node)]),
  ...everywhere(line, (node, parent) => (!parent || isStatement(parent) ? ofRules(node) : [])),
];

export const slipsInCopying = (line: Expr): Mistake[] =>
  everywhere(line, (node, parent) => tried(COPYING, node, parent));

function inUndoing(line: Relation, letter: string): Mistake[] {
  const home = line.sides.findIndex((side) => mentions(side, letter));
  const [own, other] = [toPolynomial(line.sides[home] ?? num(0)), line.sides[1 - home]];
  const factor = own?.terms.length === 1 && own.degree(letter) === 1 ? own.coefficient(letter, 1) : undefined;
  if (!factor || factor.value?.isOne || !other || line.sides.length > 2 || mentions(other, letter)) return [];
  const value = toPolynomial(other)?.toExpr() ?? other;
  return tried(UNDOING, factor.toExpr(), value).map(({ slip, after }) => ({
    slip,
    after: mapSides(line, (_, at) => (at === home ? symbol(letter) : after)),
  }));
}

/** Slips in a move on both sides. `written`, the pupil's line, tells which numbers the move may have used. */
export function slipsInMoves(line: Expr, letter: string, written: Expr): Mistake[] {
  if (line.kind !== 'relation') return [];
  const numbers = [line, written].flatMap((each) => nodesOf(each, (node) => node.kind === 'number'));
  const amounts = distinct(numbers.filter((each) => !literalValue(each)?.isZero)).slice(0, MOST_AMOUNTS);
  return [...inUndoing(line, letter), ...tried(BALANCING, line, letter, amounts)];
}

/** The wrong options of a step's task, as whole lines. */
export function slipsInStep({ before, mistakes = [], quiz }: Step): Mistake[] {
  const options = quiz?.kind === 'choice' ? quiz.wrong : [];
  const asLines = options.map(({ slip, claim }) => ({ slip, after: lastSide(claim) }));
  return [...mistakes, ...asLines.filter(({ after }) => isStatement(after) === isStatement(before))];
}

/** Slips in adding or subtracting two equations, either of which may first be multiplied to cancel a letter. */
export function slipsInCombining(first: Expr, second: Expr): Mistake[] {
  const sides = [first, second].flatMap((row) => (isEquation(row) ? row.sides.map(toPolynomial) : []));
  const [a, b, c, d] = sides;
  if (!a || !b || !c || !d) return [];
  const cancelling = symbolsOf(first).flatMap((letter) => {
    const [mine, other] = [a.sub(b), c.sub(d)].map((gap) => gap.coefficient(letter, 1).value);
    return mine && other && !mine.isZero && !other.isZero ? [{ letter, ratio: mine.div(other) }] : [];
  });
  return cancelling.flatMap(({ letter, ratio }): Mistake[] => {
    const [added, taken] = [a.add(c.scale(ratio)), a.sub(c.scale(ratio))];
    const row = (left: typeof a, right: typeof a): Expr => equation(left.toExpr(), right.toExpr());
    const without = added.sub(added.coefficient(letter, 1).mul(toPolynomial(symbol(letter)) as typeof a));
    return [
      { slip: 'combined-sides-differently', after: row(taken, b.add(d.scale(ratio))) },
      { slip: 'combined-left-sides-only', after: row(taken, b) },
      { slip: 'cancelled-terms-that-add', after: row(without, b.add(d.scale(ratio))) },
      { slip: 'combined-one-term-differently', after: row(without, b.sub(d.scale(ratio))) },
    ];
  });
}
