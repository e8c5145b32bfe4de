import { and, equation, FALSE, neg, num, or, relation, TRUE, unbracketed, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { math } from '../wording.js';
import { isolateMoves } from './isolate.js';
import { settleByOneCase } from './linear.js';
import { eitherSideOnLine, labelled, numberLine, rangeOver } from './number-lines.js';
import { rootOfLinear } from './roots.js';
import { type Drawing, onGraph, type Solving } from './solving.js';
import {
  casesOf,
  distinct,
  isClosed,
  mentions,
  nodesOf,
  type Relation,
  relate,
  reversed,
  sidesOf,
} from './statements.js';

const isAbsolute = (node: Expr): boolean => node.kind === 'call' && node.name === 'abs' && !isClosed(node);
const inside = (bars: Expr): Expr => unbracketed(bars.kind === 'call' ? (bars.args[0] as Expr) : bars);
const opposite = (expr: Expr): Expr => (expr.kind === 'neg' ? expr.arg : neg(expr));

export const absolutesIn = (line: Expr): Expr[] => distinct(nodesOf(line, isAbsolute).map(unbracketed));

/** Gets the absolute value on its own and replaces the line by its cases. False if that cannot be done. */
export function splitAbsolute(solving: Solving, start: Relation): boolean {
  const [target, ...others] = absolutesIn(start) as [Expr, ...Expr[]];
  const notation = solving.notation.withBlocks([target, ...others]);
  const moves = start.sides.length === 2 ? isolateMoves(start, target, notation) : undefined;
  const line = moves?.at(-1)?.to ?? start;
  if (!moves || !isAbsolute(sidesOf(line)[0])) return false;
  solving.play(moves);
  const [content, right] = [inside(target), sidesOf(line)[1]];
  const linear = solving.notation.tryRead(content);
  if (linear?.degree() === 1) solving.landmarks.push(num(rootOfLinear(linear, solving.letter)));
  const distance = notation.read(right).value;
  const op = line.ops[0] as Comparison;
  if (distance && distance.sign <= 0) return splitAtZero(solving, line, distance);
  const picture = distance ? eitherSideOnLine(ZERO, [opposite(right), right], right) : onGraph(line);
  if (op === '=') splitEquation(solving, content, right, picture);
  else splitInequality(solving, content, op, right, distance ? distanceZone(op, right) : picture);
  return true;
}

function splitEquation(solving: Solving, content: Expr, right: Expr, picture: Drawing): void {
  const other = isAbsolute(right) ? inside(right) : right;
  const cases = or(equation(content, opposite(other)), equation(content, other));
  const why = 'Two numbers are the same distance from 0 when they are opposite or equal.';
  if (isAbsolute(right) && settleByOneCase(solving, casesOf(cases), why, picture)) return;
  if (mentions(right, solving.letter)) {
    const text = isAbsolute(right)
      ? `${why} That gives two cases.`
      : 'What is inside the bars is the right side or its opposite. An absolute value is never negative, so each result will have to be tested.';
    solving.step({ title: 'Split into two cases', text, to: [cases], oneWay: !isAbsolute(right), picture });
    return;
  }
  const mistakes = [{ to: equation(content, right), feedback: `${math(opposite(right))} is just as far from 0.` }];
  const isLinear = solving.notation.tryRead(content)?.degree() === 1;
  solving.step({
    title: 'Split into two cases',
    text: `Absolute value is distance from 0. Two numbers are ${math(right)} away from 0, one on each side, and ${math(content)} can be either.`,
    to: [cases],
    picture,
    task: solving.ask('Remove the bars. Which line has the same solutions?', cases, isLinear ? mistakes : []),
  });
}

const distanceZone =
  (op: Comparison, reach: Expr): Drawing =>
  () => {
    const ends = [opposite(reach), reach];
    const range = rangeOver(ends);
    const zones = op.startsWith('<')
      ? ends.map((end) => labelled(pretty(reach), ZERO, end))
      : [labelled('far', opposite(reach), num(range.low)), labelled('far', reach, num(range.high))];
    return [numberLine(range, ...ends, ...zones)];
  };

function splitInequality(solving: Solving, content: Expr, op: Comparison, right: Expr, picture: Drawing): void {
  const isNear = op.startsWith('<');
  const less = isNear ? op : reversed(op);
  const isFixed = isClosed(right);
  const between = isFixed
    ? relate([opposite(right), content, right], [less, less])
    : and(relation(content, reversed(less), opposite(right)), relation(content, less, right));
  const outside = or(relation(content, less, opposite(right)), relation(content, reversed(less), right));
  const why = 'The inside can be far from 0 on the left or on the right, and either is enough.';
  if (!isNear && settleByOneCase(solving, casesOf(outside), why, picture)) return;
  const [to, wrong] = isNear ? [between, outside] : [outside, between];
  const mistakes = [
    { to: wrong, feedback: isNear ? 'Those are the numbers far from 0.' : 'Those are the numbers close to 0.' },
    { to: relation(content, op, right), feedback: 'That forgets the negative side of 0.' },
  ];
  const isLinear = solving.notation.tryRead(content)?.degree() === 1;
  solving.step({
    title: 'Read it as a distance',
    text: isNear
      ? `Absolute value is distance from 0. To be within ${math(right)} of 0, ${math(content)} must lie **between** ${math(opposite(right))} and ${math(right)}.`
      : `Absolute value is distance from 0. To be that far from 0, ${math(content)} must lie out beyond ${math(opposite(right))} on the left **or** beyond ${math(right)} on the right.`,
    to: [to],
    picture,
    task: solving.ask('Remove the bars. Which line has the same solutions?', to, isFixed && isLinear ? mistakes : []),
  });
}

/** An absolute value compared with 0 or a negative number. */
function splitAtZero(solving: Solving, line: Relation, distance: Rational): boolean {
  const [bars, right] = sidesOf(line);
  const [content, op] = [inside(bars), line.ops[0] as Comparison];
  if (!solving.notation.tryRead(content)) return false;
  const picture = onGraph(line);
  if (distance.isZero && op !== '<' && op !== '>=') {
    const to = op === '>' ? or(relation(content, '<', ZERO), relation(content, '>', ZERO)) : equation(content, ZERO);
    const text = `A distance is never negative, and it is 0 only at 0 itself. So ${math(content)} ${op === '>' ? 'can be anything but' : 'must be'} 0.`;
    solving.step({ title: 'Read it as a distance', text, to: [to], picture });
    return true;
  }
  const isAlways = op.startsWith('>');
  const [to, wrong] = isAlways ? [TRUE, FALSE] : [FALSE, TRUE];
  const mistakes = [wrong, relation(content, op, right)].map((line) => ({
    to: line,
    feedback: 'An absolute value is a distance, so it is never negative.',
  }));
  solving.step({
    title: 'Read it as a distance',
    text: `An absolute value is a distance, so it is never negative: its graph never goes below the axis. So **${isAlways ? 'every' : 'no'} number** satisfies this.`,
    to: [to],
    picture,
    task: solving.ask(
      'Think of the bars as a distance. Which numbers are solutions?',
      to,
      solving.notation.read(content).degree() === 1 ? mistakes : mistakes.slice(0, 1),
    ),
  });
  return true;
}
