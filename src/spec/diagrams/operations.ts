import { neg, sum } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, mapChildren } from '../../expr/walk.js';

/** An expression seen as the operation that is done last. `a − b + c` is `(a − b) + c`. */
export interface Operation {
  /** `+`, `−`, `×`, `÷`, `^`, `opposite`, or the name of a function. */
  readonly sign: string;
  readonly operands: readonly Expr[];
  /** The same operation, written the same way, on other operands. */
  rebuild(operands: readonly Expr[]): Expr;
}

const whole = (expr: Expr): bigint | undefined => {
  const node = expr.kind === 'neg' ? expr.arg : expr;
  return node.kind === 'number' && node.value.isInteger ? node.value.top : undefined;
};

/** Whether `expr` is one number as written, such as −3, 0.5, 6/8 or 2 1/3. `12/4` is a division still to do. */
export function isNumeral(expr: Expr): boolean {
  if (expr.kind === 'neg') return isNumeral(expr.arg) && literalValue(expr.arg)?.sign === 1 && expr.arg.kind !== 'neg';
  if (expr.kind === 'sum') return expr.style === 'mixed' && literalValue(expr) !== undefined;
  if (expr.kind !== 'quotient') return expr.kind === 'number';
  const [top, bottom] = [whole(expr.top), whole(expr.bottom)];
  return expr.style !== 'obelus' && top !== undefined && !!bottom && top % bottom !== 0n;
}

const negated = (expr: Expr): Expr => (expr.parens ? { ...neg({ ...expr, parens: false }), parens: true } : neg(expr));

/** A leading minus belongs to the first number of a product: `−3(8 − 10)` is −3 times the bracket. */
function withSignInside(expr: Expr): Expr | undefined {
  if (expr.kind === 'number') return expr.parens || expr.value.isZero ? undefined : negated(expr);
  if (expr.parens || (expr.kind !== 'product' && expr.kind !== 'quotient' && !isNumeral(expr))) return undefined;
  if (isNumeral(expr)) return literalValue(expr)?.sign === -1 ? undefined : neg(expr);
  const first = withSignInside(childrenOf(expr)[0] as Expr);
  return first && mapChildren(expr, (child, at) => (at === 0 ? first : child));
}

export function operationOf(expr: Expr): Operation | undefined {
  if (isNumeral(expr)) return undefined;
  const inPlace = (sign: string): Operation => ({
    sign,
    operands: childrenOf(expr),
    rebuild: (operands) => mapChildren(expr, (child, at) => operands[at] ?? child),
  });
  if (expr.kind === 'neg') {
    const inside = withSignInside(expr.arg);
    return inside ? operationOf({ ...inside, parens: expr.parens }) : inPlace('opposite');
  }
  if (expr.kind === 'quotient') return inPlace('÷');
  if (expr.kind === 'power') return inPlace('^');
  if (expr.kind === 'call') return inPlace(expr.name);
  if (expr.kind !== 'sum' && expr.kind !== 'product') return undefined;

  const parts = childrenOf(expr);
  const last = parts.at(-1) as Expr;
  const subtracts = expr.kind === 'sum' && last.kind === 'neg' && !last.parens;
  const holding = (items: Expr[]): Expr =>
    expr.kind === 'sum' ? { ...expr, terms: items } : { ...expr, factors: items };
  const before = parts.length === 2 ? (parts[0] as Expr) : { ...holding(parts.slice(0, -1)), parens: false };
  return {
    sign: expr.kind === 'product' ? '×' : subtracts ? '−' : '+',
    operands: [before, subtracts ? last.arg : last],
    rebuild([left = before, right = last]) {
      const continues = left.kind === expr.kind && !left.parens && !isNumeral(left);
      const signed = right.kind === 'neg' ? { ...right, parens: true } : right;
      const items = [...(continues ? childrenOf(left) : [left]), subtracts ? neg(signed) : signed];
      return expr.kind === 'sum' ? { ...sum(...items), parens: expr.parens } : holding(items);
    },
  };
}
