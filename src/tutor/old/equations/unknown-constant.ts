// "Find k if …": a solution, a point or a factor is given, and putting it in leaves an equation in k.
import { equation, num, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { readCommand, readGiven, withoutName } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import { withoutFiller } from '../reading/verbs.js';
import type { Command } from '../request.js';
import { isStatement, math } from '../wording.js';
import { isEquation } from './statements.js';

const ASK = '(?:find|determine|work out|calculate|what is|for what)(?: the)?(?: value of)? (?<name>[a-z])';
const WORDINGS = [
  `${ASK},? (?:if|so that|such that|given that|for which|when) (?<fact>.+)`,
  `(?:if |given that )?(?<fact>.+?)[,.] (?:then )?${ASK}`,
];
const FITS = [
  '(?:the point )?(?<value>.+?) (?:is (?:an?|one) (?:solution|(?<zero>root|zero)) (?:of|to)|satisfies|(?:lies|is) on(?: the graph of)?) (?<body>.+)',
  '(?:the graph of )?(?<body>.+?) (?:passes|goes) through (?:the point )?(?<value>.+)',
  '(?<divisor>.+?) is a factor of (?<body>.+)',
  '(?<body>.+?) is (?:exactly )?divisible by (?<divisor>.+)',
  '(?<body>.+?) (?:leaves|gives|has) (?:a )?remainder (?:of )?(?<remainder>-?\\d+) when (?:it is )?divided by (?<divisor>.+)',
];

export const firstMatch = (wordings: readonly string[], text: string): Record<string, string | undefined> =>
  wordings.map((wording) => new RegExp(`^${wording}$`, 'i').exec(text)?.groups).find(Boolean) ?? {};

/** The value at which a linear divisor is 0. */
function zeroOf(divisor: string): Map<string, Expr> | undefined {
  const polynomial = toPolynomial(readMaths(divisor) ?? ZERO);
  const [letter] = polynomial?.letters ?? [];
  const [constant, rate, higher] = (letter && polynomial?.coefficients(letter)) || [];
  return letter && constant && rate && !higher ? new Map([[letter, num(constant.neg().div(rate))]]) : undefined;
}

function valuesFor(letters: readonly string[], text: string): Map<string, Expr> | undefined {
  const read = readMaths(text);
  if (!read || isStatement(read)) return readGiven(text);
  const values = read.kind === 'list' ? read.items : [read];
  return values.length === letters.length && symbolsOf(read).length === 0
    ? new Map(letters.map((letter, at) => [letter, values[at] as Expr]))
    : undefined;
}

/** The equation to solve for the constant, and why it holds. */
export function readUnknownConstant(text: string): { command: Command; reason: string } | undefined {
  const { name, fact } = firstMatch(WORDINGS, text);
  const { value = '', body, zero, divisor, remainder } = fact ? firstMatch(FITS, fact) : {};
  if (!name || !body) return undefined;
  const written = withoutFiller(body);
  const isRule = divisor !== undefined || (zero !== undefined && !withoutName(written).includes('='));
  const [read, more] = readCommand(isRule ? withoutName(written) : written)?.maths ?? [];
  if (!read || more || (isRule ? isStatement(read) : !isEquation(read))) return undefined;
  const line = isRule ? equation(read, readMaths(remainder ?? '0') ?? ZERO) : read;
  const letters = symbolsOf(line).filter((letter) => letter !== name);
  const given = divisor ? zeroOf(divisor) : valuesFor(letters.sort(), value);
  if (!given || [...given.keys()].sort().join() !== letters.sort().join()) return undefined;
  const reason = divisor
    ? `The remainder on dividing by ${math(readMaths(divisor) ?? ZERO)} is the value of the polynomial where that divisor is 0${remainder ? '' : ', and a factor leaves no remainder'}.`
    : 'The values that are given must make the equation true.';
  return { command: { verb: 'solve', maths: [line], given, unknown: name }, reason };
}
