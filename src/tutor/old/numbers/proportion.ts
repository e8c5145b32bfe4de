import { call, decimal, equation, num, product, unbracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request, Topic } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { amountOf, hasDecimal, over, times, UNKNOWN } from './numerals.js';
import { doubleLine } from './pictures.js';

type Pair = readonly [Expr, Expr];

/** The two terms of a fraction or a ratio. A minus before a fraction goes to its top. */
function termsOf(side: Expr): Pair | undefined {
  if (side.kind === 'neg') {
    const [top, bottom] = termsOf(side.arg) ?? [];
    return top && bottom && literalValue(top) ? [decimal(amountOf(top).neg()), bottom] : undefined;
  }
  const terms =
    side.kind === 'quotient' || (side.kind === 'call' && side.name === 'ratio')
      ? childrenOf(side).map(unbracketed)
      : [];
  const [top, bottom] = terms;
  const isPlain = terms.every((term) => term.kind === 'symbol' || literalValue(term)?.isZero === false);
  return top && bottom && terms.length === 2 && isPlain ? [top, bottom] : undefined;
}

function teachProportion(request: Request, problem: Expr, known: Pair, open: Pair): MathSpec {
  const side = open[0].kind === 'symbol' ? 0 : 1;
  const [unknown, partner, match, base] =
    side === 0 ? [open[0], open[1], known[0], known[1]] : [open[1], open[0], known[1], known[0]];
  const show = (value: Rational): Expr => (hasDecimal(problem) ? decimal(value) : num(value));
  const factor = amountOf(partner).div(amountOf(base));
  const answer = show(amountOf(match).mul(factor));
  const isRatio = childrenOf(problem)[0]?.kind === 'call';
  const [upper, lower] = isRatio ? ['first term', 'second term'] : ['top', 'bottom'];
  const line = (value: Expr, ...between: Pair[]): Expr =>
    doubleLine(upper, lower, known, ...between, open.with(side, value));

  const lesson = new LessonBuilder(request, {
    title: `Solve ${pretty(problem)}`,
    problem: call('solve', problem, unknown),
    aim: 'See equal ratios as one pair of numbers scaled up or down.',
  });
  lesson.open({
    ask: `Solve ${math(problem)}.`,
    text: 'Equal ratios line up on a double number line.',
    picture: line(UNKNOWN),
  });
  const crossed = times(match, partner);
  const byScaling =
    request.method !== 'cross-multiplying' && (factor.isInteger || factor.inverse().isInteger) && !factor.isOne;
  if (byScaling) {
    const [scale, verb, by] = factor.isInteger
      ? [times, 'multiplied', num(factor)]
      : [over, 'divided', num(factor.inverse())];
    lesson.step({
      title: 'Find the scale factor',
      text: `${math(base)} is ${verb} by ${math(by)} to make ${math(partner)}. The ratio stays the same only if ${math(match)} is ${verb} by ${math(by)} too.`,
      to: equation(unknown, scale(match, by)),
      picture: line(scale(match, by)),
      task: blank(
        `What is ${math(base)} ${verb} by to make ${math(partner)}?`,
        by,
        factor.isInteger ? over(partner, base) : over(base, partner),
      ),
    });
    lesson.step({
      title: 'Scale the other number',
      text: `So ${math(answer)} goes with ${math(partner)}, as ${math(match)} goes with ${math(base)}.`,
      to: equation(unknown, answer),
      picture: line(answer),
    });
  } else {
    const total = show(amountOf(match).mul(amountOf(partner)));
    const multiple = amountOf(base).isOne ? unknown : product(base, unknown);
    const unitPair = [num(1), num(1)].with(side, show(amountOf(match).div(amountOf(base)))) as [Expr, Expr];
    const between = amountOf(base).isOne || amountOf(partner).isOne ? [] : [unitPair];
    if (request.method === 'cross-multiplying') lesson.honour('method');
    lesson.step({
      title: 'Cross-multiply',
      text: `Multiplying both sides by both ${lower}s clears them. Each ${upper} ends up multiplied by the other ${lower}.`,
      to: [equation(multiple, crossed), equation(multiple, total)],
      task: blank(
        `One cross product is ${math(multiple)}. What is the other?`,
        total,
        crossed,
        `Multiply ${math(match)} by ${math(partner)}.`,
      ),
    });
    lesson.step({
      title: `Divide by ${pretty(base)}`,
      text: `That leaves ${math(unknown)} alone.${between.length > 0 ? ` The picture agrees: 1 goes with ${math(unitPair[side])}, and ${math(partner)} goes with ${math(partner)} times that.` : ''}`,
      to: [equation(unknown, over(total, base)), equation(unknown, answer)],
      picture: line(answer, ...between),
    });
  }
  lesson.step({
    title: 'Check',
    text: `With ${math(answer)} in place of ${math(unknown)}, the two cross products are equal, so the ratios are too.`,
    claims: [equation(times(base, answer), crossed)],
  });
  return lesson.finish({ kind: 'roots', values: [answer], unknowns: [pretty(unknown)] });
}

/** Two equal fractions or ratios with one term missing. */
export const proportions: Topic = {
  name: 'proportion',
  teach(request) {
    const { command } = request;
    const [problem, more] = command?.maths ?? [];
    if (
      problem?.kind !== 'relation' ||
      more ||
      problem.ops.join() !== '=' ||
      (command?.verb ?? 'solve') !== 'solve' ||
      command?.given.size
    )
      return undefined;
    const [left, right] = problem.sides.map(termsOf);
    if (!left || !right || [...left, ...right].filter((term) => term.kind === 'symbol').length !== 1) return undefined;
    return left.some((term) => term.kind === 'symbol')
      ? teachProportion(request, problem, right, left)
      : teachProportion(request, problem, left, right);
  },
};
