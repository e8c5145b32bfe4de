import { call, relation } from '../../expr/build.js';
import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';

const STATED = /^(?:([A-Za-z ]+)([=≈]) ?)?\+?([-−]?\d{1,15}(?:\.\d{1,15}|\/[1-9]\d{0,15})?)$/;

/** What a label such as "3", "+3" or "x = 3" claims of the value that it marks. A length has no sign. */
export function labelClaims(words: string, value: Expr, isLength = false): Expr[] {
  const [, , sign, digits] = STATED.exec(words.trim()) ?? [];
  if (!digits) return [];
  return [relation(isLength ? call('abs', value) : value, sign === '≈' ? '≈' : '=', parse(digits))];
}
