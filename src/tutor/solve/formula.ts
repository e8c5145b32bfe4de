import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import { substitute } from '../../expr/walk.js';

const parsed = new Map<string, Expr>();

/** One of the tutor's own formulas, parsed once. */
export function formula(source: string): Expr {
  const expr = parsed.get(source) ?? parse(source);
  parsed.set(source, expr);
  return expr;
}

/** A formula with trees put in its gaps: filled`${a}^2 + ${b}^2`. */
export function filled(source: TemplateStringsArray, ...parts: Expr[]): Expr {
  const template = formula(source.reduce((text, piece, at) => `${text} z_${at - 1} ${piece}`));
  return substitute(template, new Map(parts.map((part, at) => [`z_${at}`, part])));
}
