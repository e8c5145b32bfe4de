import { and, call, iff, num, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { MathSpec } from '../../spec/schema.js';
import type { Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { readCommand } from '../reading/command.js';
import type { Request } from '../request.js';
import { inWords, math } from '../wording.js';
import { numberLine, rangeOver } from './number-lines.js';
import type { Piece } from './solution-set.js';
import { oneOf } from './statements.js';

const MOST_LISTED = 20;
const INTEGERS = '(?:possible )?integers?(?: (?:values?|solutions?))?(?: of [a-z])?';
const WORDINGS = [
  `^(?:list|write(?: down)?|find|state|what are) (?:all )?(?:of )?(?:the )?${INTEGERS} (?:(?:that|which) satisfy|satisfying|such that|for which|of|to|for|if|when)(?: the inequality)?:? (.+)$`,
  '^(?:solve:? )?(.+?)[,.]? (?:where |and )?[a-z] is an integer(?:[,.] (?:list|write down|find) (?:all )?the possible values of [a-z])?$',
  '^[a-z] is an integer(?: such that| and|[,.]) (.+?)[,.] (?:list|write down|find) (?:all )?the possible values of [a-z]$',
];

/** The inequality in a request for its integer solutions. */
export function askedInIntegers({ text, command }: Request): readonly Expr[] | undefined {
  if (command || !/integer/i.test(text)) return undefined;
  const body = WORDINGS.map((wording) => new RegExp(wording, 'i').exec(text)?.[1]).find(Boolean);
  return body === undefined ? undefined : readCommand(body)?.maths;
}

/** Ends a lesson on an inequality by listing the integers in its solution. Undefined if there are too many. */
export function finishWithIntegers(
  lesson: LessonBuilder,
  solved: Expr,
  pieces: readonly Piece[],
  problem: Expr,
  letter: string,
): MathSpec | undefined {
  const values: Expr[] = [];
  for (const { from, to } of pieces) {
    if (!from || !to || approximate(to.at) - approximate(from.at) > MOST_LISTED) return undefined;
    const isLeftOut = (end: typeof from): boolean => !end.included && literalValue(end.at)?.isInteger === true;
    const last = Math.floor(approximate(to.at)) - Number(isLeftOut(to));
    for (let at = Math.ceil(approximate(from.at)) + Number(isLeftOut(from)); at <= last; at++) values.push(num(at));
  }
  const [isWhole, answer] = [call('integer', symbol(letter)), oneOf(letter, values)];
  const ends = pieces.flatMap(({ from, to }) => (from && to ? [from.at, to.at] : []));
  lesson.step({
    title: 'Pick out the integers',
    text: `An end counts only if its dot is filled. ${values.length > 0 ? `The shaded part holds ${inWords(values.map(math))}.` : 'No integer is shaded.'}`,
    picture: numberLine(rangeOver(ends), solved, ...values),
  });
  const result: Result =
    values.length > 0 ? { kind: 'roots', values, text: values.map(pretty).join(', ') } : { kind: 'none', values };
  return lesson.finish(result, [iff(and(problem, isWhole), answer)]);
}
