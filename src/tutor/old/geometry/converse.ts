import { call, equation, FALSE, list, not, quoted, relation, symbol, TRUE } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import type { Skeleton } from './amounts.js';
import { rationalValue, simplified } from './exact.js';
import { filled } from './formula.js';

const HARMLESS =
  'do does can could these form make triangle side sides length lengths whether decide check tell numbers measuring';

/** "Is a triangle with sides 5, 12 and 13 right-angled?" */
export function testRightAngle(request: Request, { text, amounts }: Skeleton): MathSpec | undefined {
  const [unit = '', otherUnit] = new Set(amounts.flatMap((amount) => amount.unit ?? []));
  if (
    amounts.length !== 3 ||
    otherUnit ||
    unit === '°' ||
    !/^(?:is|are|do|does|can|could)\b|\b(?:is it|whether|(?:determine|check|tell) if)\b/.test(text)
  )
    return undefined;
  const words = new Words(request, text);
  if (
    !words.take(/right(?:[- ]angled?)?|pythagorean triple/) ||
    !words.take(/#0,? #1,?(?: and)? #2/) ||
    !words.finished(HARMLESS)
  )
    return undefined;
  const sides = amounts.map(({ value }) => value).sort((p, q) => approximate(p) - approximate(q));
  const [a, b, c] = sides as [Expr, Expr, Expr];
  const isWhole = sides.every((side) => rationalValue(side)?.isInteger);
  if (
    !(approximate(a) > 0) ||
    !sides.every((side) => rationalValue(filled`${side}^2`)) ||
    (/triple/.test(text) && !isWhole)
  )
    return undefined;
  const [legs, longest] = [filled`${a}^2 + ${b}^2`, filled`${c}^2`];
  const [total, square] = [simplified(legs, true), simplified(longest, true)];
  const isRight = print(total) === print(square);
  const closes = approximate(a) + approximate(b) > approximate(c) * (1 + 1e-12);
  const figure = (kind: string, view: string, names: string): Expr | undefined =>
    closes
      ? call(
          'shape',
          quoted(kind),
          quoted(view),
          ...sides.map((side, at) => list([symbol(names.charAt(at)), side, quoted(unit)])),
        )
      : undefined;
  const corner = approximate(total) > approximate(square) ? 'less' : 'more';
  const miss = closes
    ? `the largest angle is ${corner} than 90°`
    : 'in fact the two shorter sides cannot even meet to make a triangle';
  const test = equation(legs, longest);
  const lesson = new LessonBuilder(request, { title: 'Is it a right triangle?', problem: call('decide', test) });
  if (request.method === 'pythagoras') lesson.honour('method');
  return lesson
    .open({
      text: 'A triangle has a right angle exactly when the squares of its two shorter sides add up to the square of the longest.',
      picture: figure('triangle', '', 'abc'),
    })
    .step({
      title: 'Square the shorter sides',
      text: `The shorter sides are ${math(a)} and ${math(b)}. Square each, and add.`,
      claims: [equation(legs, total)],
      task: blank(`What is ${math(legs)}?`, total, legs, 'Square each number before you add.'),
    })
    .step({
      title: 'Square the longest side',
      text: `Only the longest side, ${math(c)}, could be the hypotenuse.`,
      claims: [equation(longest, square)],
    })
    .step({
      title: 'Compare',
      text: isRight
        ? 'They are equal, so it **is** a right triangle.'
        : `They differ, so it is **not** a right triangle: ${miss}.`,
      claims: [relation(legs, isRight ? '=' : '!=', longest)],
      picture: isRight ? figure('right triangle', 'squares', 'abc') : undefined,
    })
    .finish({ kind: 'boolean', values: [isRight ? TRUE : FALSE] }, [isRight ? test : not(test)]);
}
