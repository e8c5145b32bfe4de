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

/** Maths about a figure, in which every run of letters is one name: figured`length(A, B) = ${size}`. */
export function figured(source: TemplateStringsArray, ...parts: (Expr | string | number)[]): Expr {
  const trees = new Map<string, Expr>();
  const text = source.reduce((sofar, piece, at) => {
    const part = parts[at - 1] as Expr | string | number;
    if (typeof part === 'object') trees.set(`z_${at}`, part);
    return sofar + (typeof part === 'object' ? ` z_${at} ` : part) + piece;
  });
  return substitute(parse(text, { words: true }), trees);
}

/** `a = b = c`. */
export const chain = (...sides: Expr[]): Expr => ({ kind: 'relation', sides, ops: sides.slice(1).map(() => '=') });
