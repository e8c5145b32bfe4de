import { pretty, print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';

/** Maths typeset inside a sentence. */
export const math = (expr: Expr): string => `$${print(expr)}$`;

const LONGEST_TITLE = 64;

/** A title that names the problem itself, unless that is too long for a heading and a file name. */
export const titleOr = (title: string, general: string): string => (title.length > LONGEST_TITLE ? general : title);

/** "Solve 2x = 8". */
export const solveTitle = (problem: Expr, kind: string, ending = ''): string =>
  titleOr(`Solve ${pretty(problem)}${ending}`, `Solve ${kind}${ending}`);

/** "a, b and c". */
export const inWords = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

/** "1 place", "2 places". */
export const counted = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const isStatement = (expr: Expr): boolean =>
  expr.kind === 'relation' ||
  expr.kind === 'logic' ||
  (expr.kind === 'constant' && (expr.name === 'true' || expr.name === 'false'));
