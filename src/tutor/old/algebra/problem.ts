import { num, power, relation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { gcdBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf, transform, visit } from '../../../expr/walk.js';
import { readCommand, splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Command, Request, Verb } from '../request.js';
import { Atoms } from './atoms.js';
import { excludedValues } from './excluded.js';
import {
  baseAndExponent,
  exponentOf,
  factorsOf,
  hasOutside,
  hasRoot,
  isClosed,
  isFraction,
  isOne,
  isSum,
  splitSign,
  termsOf,
} from './parts.js';
import type { Setting } from './rule.js';
import { lettersNeedingSign } from './signs.js';

/** One expression or identity, with what is known about its letters. */
export interface Problem {
  readonly request: Request;
  readonly verb?: Verb;
  readonly expr: Expr;
  /** Stated by the request. */
  readonly given: readonly Expr[];
  /** Taken on so that roots and powers are real. A lesson must say so. */
  readonly needed: readonly Expr[];
}

const LARGEST_WORKED_OUT = 1000;
const OPS = { positive: '>', nonnegative: '>=', nonzero: '!=' } as const;

/** `x > 0`, `x >= 0` or `x != 3`. */
function isSideCondition(item: Expr): boolean {
  if (item.kind !== 'relation' || item.sides.length !== 2) return false;
  const [[op], [letter, bound]] = [item.ops, item.sides as [Expr, Expr]];
  return (
    letter.kind === 'symbol' && (op === '!=' || ((op === '>' || op === '>=') && (literalValue(bound)?.sign ?? -1) >= 0))
  );
}

const nonNegativeBy = (conditions: readonly Expr[]): Set<string> =>
  new Set(symbolsOf(...conditions.filter((each) => each.kind === 'relation' && each.ops[0] !== '!=')));

const CONDITIONS =
  /^(.+?)[,.;]? \(?(?:for|where|if|when|with|given(?: that)?|provided(?: that)?|assum(?:e|ing)(?: that)?) ([^()]+)\)?$/i;

/** "Simplify √(x²), where x is positive". */
function readWithConditions(text: string): Command | undefined {
  const [, question, written] = CONDITIONS.exec(text) ?? [];
  const command = question === undefined ? undefined : readCommand(question);
  if (!command || !written) return undefined;
  const signs = written.replace(/ (?:is|are) positive$/i, ' > 0').replace(/ (?:is|are) non-?negative$/i, ' >= 0');
  // In "x, y > 0" the sign belongs to both letters.
  const ending = /(?:>=?|≥|!=|≠) ?0$/.exec(signs)?.[0] ?? '';
  const conditions = splitList(signs).map((item) => readMaths(item.length === 1 ? `${item} ${ending}` : item));
  return conditions.every((each) => each !== undefined)
    ? { ...command, maths: [...command.maths, ...conditions] }
    : undefined;
}

export function readProblem(request: Request): Problem | undefined {
  const { variables } = request;
  const command = request.command ?? readWithConditions(request.text);
  const [expr, ...conditions] = command?.maths ?? [];
  if (!command || !expr || command.given.size > 0 || command.unknown || !conditions.every(isSideCondition))
    return undefined;
  const letters = symbolsOf(expr);
  const isWord = (name: string): boolean =>
    /^[a-z]{3,}$/i.test(name) && !/^(?:theta|alpha|beta|gamma|phi|delta|lambda|omega)$/.test(name);
  if (letters.some(isWord) || symbolsOf(...conditions).some((name) => !letters.includes(name))) return undefined;
  const given = [
    ...conditions,
    ...(variables ? letters.map((name) => relation(symbol(name), OPS[variables], ZERO)) : []),
  ];
  const known = nonNegativeBy(given);
  const needed = [...lettersNeedingSign(expr)]
    .filter(([name]) => !known.has(name))
    .map(([name, { strict }]) => {
      const isDivisor = excludedValues(expr).some((each) => sameTree(each, relation(symbol(name), '!=', ZERO)));
      return relation(symbol(name), strict || isDivisor ? '>' : '>=', ZERO);
    });
  return { request, verb: command.verb, expr, given, needed };
}

const hasLetterExponent = (node: Expr): boolean => node.kind === 'power' && !isClosed(node.exponent);
export const hasFractionalExponent = (node: Expr): boolean => exponentOf(node)?.isInteger === false;

/** Whether letters are divided by, with a fraction bar or a negative exponent. */
export const dividesByLetters = (expr: Expr): boolean =>
  contains(
    expr,
    (node) =>
      (node.kind === 'quotient' && !isClosed(node.bottom)) ||
      (node.kind === 'power' && exponentOf(node)?.sign === -1 && !isClosed(node.base)),
  );

/** The numbers that an exponent law applies to: the base of two powers, or of a power of a power. */
export function basesUnderLaws(expr: Expr): Set<string> {
  const kept = new Set<string>();
  const basesIn = (node: Expr): { value: string; raised: boolean }[] => {
    const value = literalValue(node.kind === 'power' ? node.base : node);
    if (value) return [{ value: String(value), raised: node.kind === 'power' }];
    if (node.kind === 'power') return basesIn(node.base).flatMap((each) => (each.raised ? [each, each] : [each]));
    if (node.kind === 'quotient') return [node.top, node.bottom].flatMap(basesIn);
    return node.kind === 'product' ? node.factors.flatMap(basesIn) : node.kind === 'neg' ? basesIn(node.arg) : [];
  };
  for (const bases of termsOf(expr).map(basesIn)) {
    for (const { value, raised } of bases) {
      if (raised && bases.filter((other) => other.value === value).length > 1) kept.add(value);
    }
  }
  return kept;
}

function needsPrimeBases(expr: Expr): boolean {
  const bases = new Set<bigint>();
  visit(expr, (node) => {
    const value = node.kind === 'power' ? literalValue(node.base) : undefined;
    if (value?.isInteger && hasLetterExponent(node)) bases.add(value.top);
  });
  return [...bases].some((a) => [...bases].some((b) => a !== b && gcdBig(a, b) > 1n));
}

function rootsAs({ expr, request }: Problem): Setting['rootsAs'] {
  if (request.form === 'radical') return 'radicals';
  if (request.form === 'rational-exponents') return 'powers';
  if (!hasRoot(expr) || !contains(expr, hasFractionalExponent)) return undefined;
  return isClosed(expr) ? 'radicals' : 'powers';
}

/** (x + 1)²(x + 1)³ is an exercise on exponents, not on expanding. */
function isPowersOfOneBracket(expr: Expr): boolean {
  const brackets = factorsOf(expr)
    .factors.map(baseAndExponent)
    .filter(([base]) => isSum(base));
  const [first] = brackets;
  return (
    brackets.length > 1 &&
    brackets.every(([base]) => first && sameTree(base, first[0])) &&
    brackets.some(([, exponent]) => !isOne(exponent))
  );
}

export function settingFor(problem: Problem, overrides: Partial<Setting> = {}): Setting {
  const { expr, verb, request } = problem;
  const hasNumberFraction = hasOutside(expr, (node) => node.kind === 'quotient' && !isFraction(node));
  const isOneFraction = request.form === 'fraction' || termsOf(expr).some((term) => isFraction(splitSign(term).body));
  const combine = verb !== 'expand' && (isOneFraction || dividesByLetters(expr) || hasRoot(expr));
  return {
    atoms: new Atoms(),
    method: request.method,
    nonNegative: nonNegativeBy([...problem.given, ...problem.needed]),
    decimals:
      !hasNumberFraction &&
      request.form !== 'fraction' &&
      contains(expr, (node) => node.kind === 'number' && !node.value.isInteger),
    under: combine || !hasNumberFraction,
    combine,
    keptBases: basesUnderLaws(expr),
    largestWorkedOut:
      request.form === 'rational-exponents'
        ? 0
        : verb === 'evaluate' || request.phrases.has('rounding')
          ? Infinity
          : LARGEST_WORKED_OUT,
    keepFactored:
      verb !== 'expand' &&
      request.form !== 'standard' &&
      !hasRoot(expr) &&
      !isSum(expr) &&
      (dividesByLetters(expr) || isPowersOfOneBracket(expr)),
    primeBases: needsPrimeBases(expr),
    splitExponents: hasOutside(expr, (node) => isSum(node) && contains(node, hasLetterExponent)),
    rootsAs: rootsAs(problem),
    ...overrides,
  };
}

/** A huge power overflows a double, but a small one of the same parity is defined in the same places. */
function withSmallExponent(node: Expr): Expr {
  const exponent = exponentOf(node);
  const isHuge = node.kind === 'power' && exponent?.isInteger && Math.abs(exponent.toNumber()) > 100;
  return isHuge ? power(node.base, num(2 * exponent.sign + Number(exponent.top % 2n))) : node;
}

const TRIAL_VALUES = [2, 3, 4, 5, 7, 6, 9, 10, 11, 13, 8, 17, 1, 25, 100];

/** Small whole values of the letters at which all the expressions are real numbers and the conditions hold. */
export function trialValues(written: readonly Expr[], conditions: readonly Expr[]): Map<string, number> | undefined {
  const exprs = written.map((expr) => transform(expr, withSmallExponent));
  const letters = symbolsOf(...exprs).sort();
  const divisors: Expr[] = [];
  for (const expr of exprs) {
    visit(expr, (node) => {
      if (node.kind === 'quotient') divisors.push(node.bottom);
      if (node.kind === 'power' && (exponentOf(node)?.sign ?? 1) <= 0) divisors.push(node.base);
    });
  }
  for (const order of [letters, letters.toReversed()]) {
    for (const shift of TRIAL_VALUES.keys()) {
      const values = new Map(
        order.map((name, at) => [name, TRIAL_VALUES[(shift + at) % TRIAL_VALUES.length] as number]),
      );
      const isTiny = (divisor: Expr): boolean =>
        Math.abs(approximate(divisor, values)) < (contains(divisor, isSum) ? 1e-9 : Number.MIN_VALUE);
      const isReal = exprs.every((expr) => !Number.isNaN(approximate(expr, values))) && !divisors.some(isTiny);
      if (isReal && conditions.every((each) => approximate(each, values) === 1)) return values;
    }
  }
  return undefined;
}
