import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../expr/walk.js';
import { readMaths } from './maths.js';
import { CURRENCY, shortUnit, UNIT } from './units.js';

const QUANTITY = new RegExp(
  `(${CURRENCY}) ?(\\d*\\.?\\d+)|(\\d*\\.?\\d+(?: \\d+/\\d+|/\\d+)?|\\d*[½¼¾⅓⅔]) ?(${CURRENCY}|(?!degree|percent)${UNIT})`,
  'gi',
);
const MARK = 'u_0';

/** The power of the unit that a value carries. NaN if unlike things are added. */
function dimension(expr: Expr): number {
  if (expr.kind === 'symbol') return expr.name === MARK ? 1 : 0;
  const parts = childrenOf(expr).map(dimension);
  const [first = 0, second = 0] = parts;
  if (expr.kind === 'product') return parts.reduce((total, part) => total + part, 0);
  if (expr.kind === 'quotient') return first - second;
  if (expr.kind === 'power') return first && first * (literalValue(expr.exponent)?.toNumber() ?? Number.NaN);
  if (expr.kind === 'call' && expr.name !== 'abs' && expr.name !== 'ratio') return first && Number.NaN;
  return parts.every((part) => part === first) ? first : Number.NaN;
}

/** Takes the units off `$4.50 × 3` or `3 cm × 4 cm` and works out the answer's. Undefined if they do not agree. */
export function withoutUnits(text: string): { text: string; unit?: string } | undefined {
  const units = new Set([...text.matchAll(QUANTITY)].map((match) => shortUnit(match[1] ?? match[4] ?? '')));
  const [unit] = units;
  if (unit === undefined) return { text };
  if (units.size > 1) return undefined;
  const bare = text.replace(QUANTITY, '$2$3');
  if (/[=<>≤≥:]/.test(text)) return { text: bare };
  const marked = readMaths(text.replace(QUANTITY, `(($2$3)*${MARK})`));
  // In `12ft/4t` the letters may all be unknowns.
  if (marked && symbolsOf(marked).length > 1 && new RegExp(`\\d${UNIT}`, 'i').test(text)) return undefined;
  const suffix = marked && ['', unit, `${unit}²`, `${unit}³`][dimension(marked)];
  return suffix === undefined ? undefined : { text: bare, ...(suffix && { unit: suffix }) };
}
