import { gcdBig } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf, visit } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import type { Demands } from '../../../problem.js';
import { Atoms } from '../atoms.js';
import type { Style } from '../monomial.js';
import {
  baseAndExponent,
  exponentOf,
  factorsOf,
  hasDecimals,
  hasOutside,
  hasRoot,
  isClosed,
  isFraction,
  isOne,
  isSum,
  splitSign,
  termsOf,
} from '../trees.js';

/** What was decided once for the whole problem. */
export interface Setting extends Style {
  readonly atoms: Atoms;
  readonly method?: Method;
  readonly nonNegative: ReadonlySet<string>;
  /** Whether the problem has brackets to multiply out. */
  readonly hasBrackets: boolean;
  /** Whether a sum of fractions is to become one fraction. */
  readonly combine: boolean;
  /** Numbers that the exponent laws are about, so that their powers are worked out last. */
  readonly keptBases: ReadonlySet<string>;
  /** A result such as 5⁶ stays a power if it is larger than this. */
  readonly largestWorkedOut: number;
  /** Whether a result that is a product of brackets stays one. */
  readonly keepFactored: boolean;
  /** Whether 4ⁿ and 6ⁿ are to be written with prime bases. */
  readonly primeBases: boolean;
  /** Whether 2ⁿ⁺¹ is to be split into 2 · 2ⁿ, to make like terms. */
  readonly splitExponents: boolean;
  /** Which of the two ways of writing a root the answer must use, if it matters. */
  readonly rootsAs?: 'radicals' | 'powers';
}

const LARGEST_WORKED_OUT = 1000;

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

/** 2 · 2 · 2 */
export const isRepeatedNumber = (expr: Expr): boolean =>
  expr.kind === 'product' &&
  expr.factors.every((factor) => literalValue(factor) && sameTree(factor, expr.factors[0] as Expr));

function needsPrimeBases(expr: Expr): boolean {
  const bases = new Set<bigint>();
  visit(expr, (node) => {
    const value = node.kind === 'power' ? literalValue(node.base) : undefined;
    if (value?.isInteger && hasLetterExponent(node)) bases.add(value.top);
  });
  return [...bases].some((a) => [...bases].some((b) => a !== b && gcdBig(a, b) > 1n));
}

function rootsAs(expr: Expr, { form }: Demands): Setting['rootsAs'] {
  if (form === 'radical') return 'radicals';
  if (form === 'rational-exponents') return 'powers';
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

/** The letters that conditions such as `x > 0` keep from being negative. */
export const nonNegativeBy = (conditions: readonly Expr[]): Set<string> =>
  new Set(symbolsOf(...conditions.filter((each) => each.kind === 'relation' && each.ops[0] !== '!=')));

export function settingFor(expr: Expr, demands: Demands, conditions: readonly Expr[], expands = false): Setting {
  const { form, method } = demands;
  const hasNumberFraction = hasOutside(expr, (node) => node.kind === 'quotient' && !isFraction(node));
  const isOneFraction = form === 'fraction' || termsOf(expr).some((term) => isFraction(splitSign(term).body));
  const combine = !expands && (isOneFraction || dividesByLetters(expr) || hasRoot(expr));
  const mayStayProduct = !expands && form !== 'standard' && !hasRoot(expr) && !isSum(expr);
  return {
    atoms: new Atoms(),
    hasBrackets: contains(
      expr,
      (node) => (node.kind === 'product' || node.kind === 'power') && childrenOf(node).some(isSum),
    ),
    method,
    nonNegative: nonNegativeBy(conditions),
    decimals: !hasNumberFraction && form !== 'fraction' && hasDecimals(expr),
    under: combine || !hasNumberFraction,
    combine,
    keptBases:
      form === 'rational-exponents' && isRepeatedNumber(expr)
        ? new Set([String(literalValue(childrenOf(expr)[0] as Expr))])
        : basesUnderLaws(expr),
    largestWorkedOut: form === 'rational-exponents' ? 0 : demands.rounding ? Infinity : LARGEST_WORKED_OUT,
    keepFactored: mayStayProduct && (dividesByLetters(expr) || isPowersOfOneBracket(expr)),
    primeBases: needsPrimeBases(expr),
    splitExponents: hasOutside(expr, (node) => isSum(node) && contains(node, hasLetterExponent)),
    rootsAs: rootsAs(expr, demands),
  };
}
