import { difference, num, power, product, quotient, sum, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { readMaths } from '../reading/maths.js';
import { withDigits } from '../reading/number-words.js';
import { NUMBER, numberFrom } from '../reading/words.js';
import type { Request } from '../request.js';
import { inWords, isStatement, math } from '../wording.js';
import { equate, isEquation, put } from './statements.js';
import { type Story, teachStory } from './story-lesson.js';

const N = symbol('n');
const VALUE = `(${NUMBER})`;
const FIND = '(?:find|what (?:is|are)|work out|calculate|evaluate)';
const FIND_THEM = `[.,]? ${FIND} (?:they|them|the (?:\\d )?(?:numbers|integers))`;
const matching = (source: string, text: string): string[] => new RegExp(`^${source}$`, 'i').exec(text)?.slice(1) ?? [];

/** "If 2x + 3 = 11, what is the value of 4x + 1?" */
function readDerivedValue(text: string): Story | undefined {
  const first = matching(`(?:if|given(?: that)?) (.+?=.+?)[,.;]? (?:then )?${FIND} (?:the value of )?(.+)`, text);
  const last = matching(`${FIND} (?:the value of )?(.+?),? (?:if|when|given(?: that)?) (.+=.+)`, text).reverse();
  const [line, wanted] = (first.length > 0 ? first : last).map(readMaths);
  if (!line || !wanted || !isEquation(line) || isStatement(wanted) || symbolsOf(wanted).length === 0) return undefined;
  return { line, wanted: [wanted], text: `First solve ${math(line)}. Then work out ${math(wanted)}.` };
}

function readConsecutive(text: string): Story | undefined {
  const numbers = '([2-5]) consecutive (?:(odd|even) )?(?:integers|numbers|whole numbers)';
  const [count, parity, written] = [
    `the sum of ${numbers} is ${VALUE}${FIND_THEM}`,
    `find ${numbers} (?:whose sum is|that add up to|with a sum of) ${VALUE}`,
  ].flatMap((form) => matching(form, text));
  const total = numberFrom(written);
  if (!total) return undefined;
  const wanted = Array.from({ length: Number(count) }, (_, at) => (at === 0 ? N : sum(N, num(parity ? 2 * at : at))));
  return {
    line: equate(sum(...wanted.map((term) => (term === N ? N : { ...term, parens: true }))), total),
    wanted,
    title: `${count} consecutive ${parity ? `${parity} ` : ''}integers with the sum ${written}`,
    text: `Call the smallest ${math(N)}. Each is ${parity ? 2 : 1} more than the one before, so they are ${inWords(wanted.map(math))}.`,
    allows: (first) => first.isInteger && (!parity || (first.top % 2n === 0n) === /even/i.test(parity)),
  };
}

function readTwoNumbers(told: string): Story | undefined {
  const text = told.replace(
    /^2 numbers (?:add up to|have a sum of)|the sum of (?:the )?2 numbers? is/i,
    'the sum of 2 numbers is',
  );
  const byGap = matching(
    `the sum of 2 numbers is ${VALUE}(?:\\.|,? and) their difference is ${VALUE}${FIND_THEM}`,
    text,
  );
  const rule = `1 number is (?:${VALUE} (more|less) than )?(?:(twice) |${VALUE} times )?(?:the other|another)(?: number)?`;
  const sumFirst = matching(`the sum of 2 numbers is ${VALUE}(?:\\.|,? and) ${rule}${FIND_THEM}`, text);
  const sumLast = matching(
    `${rule}(?:\\.|,? and) (?:their sum|the sum of (?:the|2) numbers) is ${VALUE}${FIND_THEM}`,
    text,
  );
  const [written, offset, direction, twice, multiple] = [...byGap, ...sumFirst, ...sumLast.slice(-1), ...sumLast];
  const [total, gap, factor] = [written, offset, twice ? '2' : multiple].map(numberFrom);
  if (!total || (!gap && !factor)) return undefined;
  const scaled = factor ? product(factor, N) : N;
  const other = gap ? (/less/i.test(direction ?? '') ? difference : sum)(scaled, gap) : scaled;
  const line = equate(sum(N, gap ? { ...other, parens: true } : other), total);
  return {
    line,
    wanted: [N, other],
    title: `Two numbers with the sum ${written}`,
    text: `Call one number ${math(N)}. Then the other is ${math(other)}.`,
  };
}

const OPERATIONS: readonly (readonly [string, (sofar: Expr, by: Expr) => Expr])[] = [
  [`(?:multiply|times)(?: it| this| the result)? by ${VALUE}`, (sofar, by) => product(by, sofar)],
  [`divide(?: it| this| the result)? by ${VALUE}`, quotient],
  [`add ${VALUE}(?: to (?:it|this|the result))?`, sum],
  [`(?:subtract|take away) ${VALUE}(?: from (?:it|this|the result))?`, difference],
];

/** "I think of a number, multiply it by 3 and add 4. The answer is 19." */
function readNumberPuzzle(text: string): Story | undefined {
  const [told, written] = matching(
    `i(?: think|'m thinking| am thinking) of a number(?:[.,]| and) (.+?)[.,]? (?:and )?(?:(?:the|my) (?:answer|result) is|i get) ${VALUE}(?:[.,] ${FIND.replace('is|', 'is|was|')} (?:my|the) number)?`,
    text,
  );
  let left: Expr | undefined = N;
  for (const clause of told?.split(/(?:[.,]? and|[.,]) (?:then )?| then /i) ?? []) {
    const spelled = clause
      .replace(/^i (?:then )?/i, '')
      .replace(/^double it$/i, 'multiply by 2')
      .replace(/^halve it$/i, 'divide by 2');
    const sofar: Expr | undefined = left;
    left = OPERATIONS.map(([form, apply]) => {
      const by = numberFrom(matching(form, spelled)[0]);
      return sofar && by && literalValue(by)?.isZero === false ? apply(sofar, by) : undefined;
    }).find(Boolean);
  }
  const result = numberFrom(written);
  return (
    left &&
    result && {
      line: equate(left, result),
      wanted: [N],
      text: `Call the number ${math(N)}, and do to it what the story does.`,
    }
  );
}

const POWERS = new Map([
  ['square', 2],
  ['cube', 3],
]);

/** "y varies directly with x, and y = 12 when x = 3. Find y when x = 7." */
function readVariation(text: string): Story | undefined {
  const setting = `([a-z]) (?:=|is) ${VALUE}`;
  const [y = '', how, named, x = '', raised, ...rest] = matching(
    `(?:if |suppose )?([a-z]) (?:varies|is) (?:(directly|inversely) )?(?:with|as|proportional to) (?:the (square|cube) of )?([a-z])(?:\\^([23]))?(?:[.,]|,? and) (?:if |when )?${setting},? (?:when )?${setting}[.,] ${FIND} (?:the value of )?([a-z]) when ${setting}`,
    text.replace(/ ?= ?/g, ' = ').replace('²', '^2').replace('³', '^3'),
  );
  const [a = '', first, b = '', second, asked, given = '', third] = rest;
  const known = new Map([
    [a, numberFrom(first)],
    [b, numberFrom(second)],
  ]);
  const [across, up, value] = [known.get(x), known.get(y), numberFrom(third)];
  const exponent = POWERS.get(named?.toLowerCase() ?? '') ?? Number(raised ?? 1);
  if (
    !across ||
    !up ||
    !value ||
    x === y ||
    [x, y].includes('k') ||
    [across, up, value].some((each) => literalValue(each)?.isZero)
  )
    return undefined;
  const [K, isInverse] = [symbol('k'), /inversely/i.test(how ?? '')];
  const base = exponent === 1 ? symbol(x) : power(symbol(x), num(exponent));
  const rule = isInverse ? quotient(K, base) : product(base, K);
  const backwards =
    exponent === 1 && asked === x && given === y ? (isInverse ? quotient(K, value) : quotient(value, K)) : undefined;
  const wanted = asked === y && given === x ? put(rule, x, value) : backwards;
  return (
    wanted && {
      line: equate(put(rule, x, across), up),
      wanted: [wanted],
      name: asked,
      title: `${isInverse ? 'Inverse' : 'Direct'} proportion: find ${asked} when ${given} = ${third}`,
      text: `That means that ${math(symbol(y))} is ${math(isInverse ? rule : product(K, base))} for one fixed number ${math(K)}. The known pair tells what ${math(K)} is.`,
    }
  );
}

/** Problems that come down to one equation, whose solution then gives what is asked. */
export function teachEquationStory(request: Request): MathSpec | undefined {
  if (request.command || !/=|number|integer|proportional|varies/i.test(request.text)) return undefined;
  const text = withDigits(
    request.text.replace(/^translate (?:in)?to an? (?:equation|system of equations) and solve[:.] /i, ''),
  );
  const story =
    readDerivedValue(text) ??
    readConsecutive(text) ??
    readTwoNumbers(text) ??
    readNumberPuzzle(text) ??
    readVariation(text);
  return story && teachStory(request, story);
}
