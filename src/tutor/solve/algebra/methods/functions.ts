import { bracketed, call, unbracketed } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, mapChildren, symbolsOf, transform } from '../../../../expr/walk.js';
import { isSum, put } from '../trees.js';

/** `f(x) = x² + 1`, or without an input `A = 3x + 2`. */
export interface Definition {
  readonly name: string;
  readonly input?: string;
  readonly value: Expr;
}

/** `f(2)` as a name and an input. Other names than f, g and h are parsed as a letter times a bracket. */
function readUse(node: Expr): { name: string; input: Expr } | undefined {
  if (node.kind === 'call' && node.name.length === 1 && node.args.length === 1)
    return { name: node.name, input: node.args[0] as Expr };
  const [name, input, more] = node.kind === 'product' && !node.style ? node.factors : [];
  return name?.kind === 'symbol' && input?.parens && !more ? { name: name.name, input: unbracketed(input) } : undefined;
}

export function readDefinition(statement: Expr): Definition | undefined {
  const [left, value] = statement.kind === 'relation' && statement.ops.join() === '=' ? statement.sides : [];
  const use = left && readUse(left);
  if (!value || !left) return undefined;
  if (use) return use.input.kind === 'symbol' ? { name: use.name, input: use.input.name, value } : undefined;
  const isNamed = left.kind === 'symbol' && /^[A-Z]$/.test(left.name) && /^[a-z]+$/.test(symbolsOf(value).join(''));
  return isNamed ? { name: left.name, value } : undefined;
}

/** Whether `f + g` or `f · g` is made of function names alone. */
const combinesNames = (node: Expr, names: readonly string[]): boolean =>
  (isSum(node) || node.kind === 'quotient' || node.kind === 'product') &&
  symbolsOf(node).length > 0 &&
  symbolsOf(node).every((name) => names.includes(name));

/** The expression with each name replaced by what it stands for. Undefined unless it uses one, and all of them rightly. */
export function writtenOut(asked: Expr, definitions: readonly Definition[]): Expr | undefined {
  const byName = new Map(definitions.map((each) => [each.name, each]));
  const names = [...byName.keys()];
  const functions = names.filter((name) => byName.get(name)?.input);
  let uses = 0;
  const write = (node: Expr, isWhole = false): Expr => {
    const [first, input, more] = node.kind === 'product' ? node.factors : [];
    if (first && input?.parens && !more && combinesNames(first, functions))
      return write(
        transform(unbracketed(first), (part) => (part.kind === 'symbol' ? call(part.name, input) : part)),
        isWhole,
      );
    const use = readUse(node);
    const [rule, named] = [use && byName.get(use.name), node.kind === 'symbol' ? byName.get(node.name) : undefined];
    const given = use && rule?.input ? unbracketed(write(use.input, true)) : undefined;
    const value =
      given && rule?.input
        ? put(rule.value, rule.input, given.kind === 'symbol' ? given : bracketed(given))
        : named?.input
          ? undefined
          : named?.value;
    if (!value) return mapChildren(node, (child) => write(child));
    uses++;
    return childrenOf(value).length > 0 && !isWhole ? bracketed(value) : value;
  };
  const written = write(asked, true);
  const isLeft = (node: Expr): boolean =>
    (node.kind === 'symbol' && names.includes(node.name)) || (node.kind === 'call' && node.name.length === 1);
  return uses > 0 && byName.size === definitions.length && !contains(written, isLeft) ? written : undefined;
}

/** `f(−2)` as the rule of f and the value for its letter, if that is all that is asked. */
export function asValueOfRule(
  asked: Expr,
  definitions: readonly Definition[],
): { expression: Expr; given: Record<string, Expr> } | undefined {
  const use = readUse(asked);
  const rule = definitions.find(({ name }) => name === use?.name);
  const isPlain = use && !contains(use.input, (node) => node.kind === 'symbol' || readUse(node) !== undefined);
  return isPlain && rule?.input && symbolsOf(rule.value).join() === rule.input
    ? { expression: rule.value, given: { [rule.input]: use.input } }
    : undefined;
}
