import { and, call, iff, not, num, relation, sum, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { readCommand } from '../reading/command.js';
import type { Request } from '../request.js';
import { inWords, math } from '../wording.js';
import { numberLine, rangeOver } from './number-lines.js';
import type { Piece } from './solution-set.js';
import { oneOf, put } from './statements.js';

const MOST_LISTED = 20;
const FIND = '(?:list|write(?: down)?|find|state|work out|what (?:is|are))';
const SIGN = '(?:(?<sign>positive|negative|non-?negative) )?';
const INTEGERS = `(?:possible )?${SIGN}integers?(?: (?:values?|solutions?))?(?: (?:of )?[a-z])?`;
const THAT =
  '(?:(?:that|which) satisf(?:y|ies)|satisfying|such that|so that|for which|of|to|for|if|when)(?: the inequality)?:?';
const EXTREME = '(?<extreme>smallest|least|lowest|largest|greatest|biggest|highest)';
const ALL_VALUES = `${FIND} (?:all )?the possible values of [a-z]`;
const WORDINGS = [
  `^(?:which|what) ${INTEGERS} satisf(?:y|ies)(?: the inequality)?:? (?<body>.+)$`,
  `^(?:${FIND} )?(?:all )?(?:of )?(?:the )?(?:${EXTREME} )?${INTEGERS},? ${THAT} (?<body>.+)$`,
  `^(?:solve:? )?(?<body>.+?)[,.]? (?:and |hence )*${FIND} (?:all )?the (?:${EXTREME} )?${INTEGERS}(?: that satisfies it)?$`,
  `^(?:solve:? )?(?<body>.+?)[,.;]? (?:where |and |if |for )?[a-z] ?(?:is an? ${SIGN}integer|∈ ?[zℤ])(?:[,.] ${ALL_VALUES})?$`,
  `^[a-z] is an? ${SIGN}integer(?: such that| and|[,.]) (?<body>.+?)[,.] ${ALL_VALUES}$`,
];
const SIGNS = { positive: '>', negative: '<', nonnegative: '>=' } as const;

export interface IntegersWanted {
  /** Only this one of them. */
  readonly extreme?: 'smallest' | 'largest';
}

/** The inequalities in a request for integer solutions. "Positive" is one more of them. */
export function askedInIntegers({ text, command }: Request): (IntegersWanted & { statements: Expr[] }) | undefined {
  if (!/integer|∈/i.test(text) || (command && !text.includes('∈'))) return undefined;
  for (const wording of WORDINGS) {
    const { body, sign, extreme } = new RegExp(wording, 'i').exec(text)?.groups ?? {};
    const maths = body === undefined ? undefined : readCommand(body)?.maths;
    const [letter] = symbolsOf(...(maths ?? []));
    if (!maths || !letter) continue;
    const op = sign && SIGNS[sign.toLowerCase().replace('-', '') as keyof typeof SIGNS];
    return {
      statements: [...maths, ...(op ? [relation(symbol(letter), op, ZERO)] : [])],
      ...(extreme && { extreme: /^(?:s|le|lo)/i.test(extreme) ? 'smallest' : 'largest' }),
    };
  }
  return undefined;
}

const wholeSolutions = (problem: Expr, letter: string): Expr => and(problem, call('integer', symbol(letter)));

/** The first integer of an interval is the solution whose neighbour on that side is none. */
function withNoNeighbour(problem: Expr, letter: string, extreme: 'smallest' | 'largest'): Expr {
  const neighbour = sum(symbol(letter), num(extreme === 'smallest' ? -1 : 1));
  return and(wholeSolutions(problem, letter), not(put(problem, letter, neighbour)));
}

export const integerProblem = (problem: Expr, letter: string, { extreme }: IntegersWanted): Expr =>
  call('solve', extreme ? withNoNeighbour(problem, letter, extreme) : wholeSolutions(problem, letter), symbol(letter));

type End = NonNullable<Piece['from']>;

const isLeftOut = (end: End): boolean => !end.included && literalValue(end.at)?.isInteger === true;
const firstInteger = (from: End): number => Math.ceil(approximate(from.at)) + Number(isLeftOut(from));
const lastInteger = (to: End): number => Math.floor(approximate(to.at)) - Number(isLeftOut(to));

function finishWithExtreme(
  lesson: LessonBuilder,
  solved: Expr,
  [piece, another]: readonly Piece[],
  problem: Expr,
  letter: string,
  extreme: 'smallest' | 'largest',
): MathSpec | undefined {
  const end = extreme === 'smallest' ? piece?.from : piece?.to;
  if (!end || another || (piece?.from && piece.to && firstInteger(piece.from) > lastInteger(piece.to)))
    return undefined;
  const value = num(extreme === 'smallest' ? firstInteger(end) : lastInteger(end));
  lesson.step({
    title: `Pick the ${extreme} integer`,
    text: `Start at ${math(end.at)}, which counts only if its dot is filled, and go into the shaded part. The first integer there is ${math(value)}.`,
    claims: [put(problem, letter, value)],
    picture: numberLine(rangeOver([end.at, value]), solved, value),
  });
  return lesson.finish({ kind: 'roots', values: [value], unknowns: [letter] }, [
    iff(withNoNeighbour(problem, letter, extreme), oneOf(letter, [value])),
  ]);
}

/** Ends a lesson on an inequality by listing the integers in its solution. Undefined if there are too many. */
export function finishWithIntegers(
  lesson: LessonBuilder,
  solved: Expr,
  pieces: readonly Piece[],
  problem: Expr,
  letter: string,
  { extreme }: IntegersWanted,
): MathSpec | undefined {
  if (extreme) return finishWithExtreme(lesson, solved, pieces, problem, letter, extreme);
  const values: Expr[] = [];
  for (const { from, to } of pieces) {
    if (!from || !to || approximate(to.at) - approximate(from.at) > MOST_LISTED) return undefined;
    for (let at = firstInteger(from); at <= lastInteger(to); at++) values.push(num(at));
  }
  const ends = pieces.flatMap(({ from, to }) => (from && to ? [from.at, to.at] : []));
  lesson.step({
    title: 'Pick out the integers',
    text: `An end counts only if its dot is filled. ${values.length > 0 ? `The shaded part holds ${inWords(values.map(math))}.` : 'No integer is shaded.'}`,
    picture: numberLine(rangeOver(ends), solved, ...values),
  });
  const result: Result =
    values.length > 0 ? { kind: 'roots', values, text: values.map(pretty).join(', ') } : { kind: 'none', values };
  return lesson.finish(result, [iff(wholeSolutions(problem, letter), oneOf(letter, values))]);
}
