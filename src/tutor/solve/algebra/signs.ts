import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf, visit } from '../../../expr/walk.js';
import { exponentOf, isClosed, isSum, rootOf } from './trees.js';

/** Whether an expression plainly cannot be negative, given the letters that are not. */
export function isNeverNegative(expr: Expr, nonNegative: ReadonlySet<string>): boolean {
  if (isClosed(expr)) return (literalValue(expr)?.sign ?? approximate(expr)) >= 0;
  if (expr.kind === 'symbol') return nonNegative.has(expr.name);
  const root = rootOf(expr);
  if (root) return root.index % 2 === 0 || isNeverNegative(root.radicand, nonNegative);
  if (expr.kind === 'call') return expr.name === 'abs';
  if (expr.kind === 'power')
    return (exponentOf(expr)?.top ?? 1n) % 2n === 0n || isNeverNegative(expr.base, nonNegative);
  return expr.kind !== 'neg' && childrenOf(expr).every((child) => isNeverNegative(child, nonNegative));
}

/** What must not be negative for a node to be a real number. */
export function radicandOf(node: Expr): Expr | undefined {
  const root = rootOf(node);
  if (root) return root.index % 2 === 0 ? root.radicand : undefined;
  if (node.kind !== 'power') return undefined;
  const exponent = literalValue(node.exponent);
  return (exponent ? exponent.bottom % 2n === 0n : !isClosed(node.exponent)) ? node.base : undefined;
}

/**
 * The letters that a root, or a power with a letter for its exponent, needs a sign for: x in √(x³), but not in √(x²)
 * or √(x + 3). `strict` ones must not be zero either.
 */
export function lettersNeedingSign(expr: Expr): Map<string, { strict: boolean }> {
  const found = new Map<string, { strict: boolean }>();
  visit(expr, (node) => {
    const inside = radicandOf(node);
    if (!inside) return;
    const letters = symbolsOf(inside);
    const strict = node.kind === 'power' && !isClosed(node.exponent);
    const bases: Expr[] = [];
    visit(inside, (part) => bases.push(part));
    const exponents = new Set(bases.flatMap((part) => (part.kind === 'power' ? symbolsOf(part.exponent) : [])));
    if (contains(inside, (part) => isSum(part) && symbolsOf(part).some((letter) => !exponents.has(letter)))) return;
    for (const letter of letters.filter((each) => !exponents.has(each))) {
      const flipped = approximate(inside, new Map(letters.map((each) => [each, each === letter ? -1 : 1])));
      if (strict || !(flipped >= 0)) found.set(letter, { strict: strict || (found.get(letter)?.strict ?? false) });
    }
  });
  return found;
}
