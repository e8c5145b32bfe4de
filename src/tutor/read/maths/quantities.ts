import { ONE, product } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, mapChildren, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { isCurrencySign, unitsSpelled } from '../../units.js';
import { measured } from '../amounts.js';
import { NOTHING, Parser } from '../parser.js';
import { phrasesOver } from './phrases.js';
import { runWith } from './run.js';

const MARK = 'u_0';
const isMark = (node: Expr): boolean => node.kind === 'symbol' && node.name === MARK;

/** Units of one letter are left out, as `3m` is algebra, and so are degrees, which maths has a sign for. */
const quantity = measured.where(({ unit, value }, { input, from, to }) => {
  const last = input.tokens[to - 1];
  const isSigned = value.kind === 'neg' && input.tokens[from]?.text === '-';
  return !isSigned && unit !== '°' && !/^(?:[a-z"”]|in)$/.test(last?.text ?? '') && !unit?.includes('/');
});

/** The power of the unit that a value carries. NaN if unlike things are added. */
function dimension(expr: Expr): number {
  if (expr.kind === 'symbol') return Number(isMark(expr));
  const parts = childrenOf(expr).map(dimension);
  const [first = 0, second = 0] = parts;
  if (expr.kind === 'product') return parts.reduce((total, part) => total + part, 0);
  if (expr.kind === 'quotient') return first - second;
  if (expr.kind === 'power') return first && first * (literalValue(expr.exponent)?.toNumber() ?? Number.NaN);
  if (expr.kind === 'call' && expr.name !== 'abs') return first && Number.NaN;
  return parts.every((part) => part === first) ? first : Number.NaN;
}

function unmarked(expr: Expr): Expr {
  const bare = expr.kind === 'product' && expr.factors.some(isMark);
  return bare
    ? product(...expr.factors.filter((factor) => !isMark(factor)))
    : isMark(expr)
      ? ONE
      : mapChildren(expr, unmarked);
}

const marked = runWith(quantity.map(({ value }) => ` {{${print(value)}} ${MARK}}`));
const withUnits = [marked, phrasesOver(marked)];

/** `$4.50 × 3` or `3 cm × 4 cm`: the maths without its units, which must agree, and the unit of its value. */
export const mathsWithUnits = new Parser<{ maths: Expr; unit?: string }>((input, at) => {
  if (
    !input.tokens.some(({ kind, text }) => (kind === 'word' && unitsSpelled(text).length > 0) || isCurrencySign(text))
  )
    return NOTHING;
  return withUnits
    .flatMap((parser) => parser.at(input, at))
    .flatMap((parse) => {
      const letters = symbolsOf(parse.value);
      if (!letters.includes(MARK)) return [];
      const amounts = input.tokens.slice(at, parse.end).flatMap((_, place) => quantity.at(input, at + place));
      const units = new Set(amounts.map(({ value }) => value.unit));
      // "pounds" names two units.
      if (units.has('£') && units.has('lb')) units.delete(input.has('£') ? 'lb' : '£');
      const [unit, other] = units;
      const maths = unmarked(parse.value);
      const size = parse.value.kind === 'neg' ? parse.value.arg : parse.value;
      if (other || (size.kind === 'product' && size.factors.some(isMark))) return [];
      if (isStatement(maths)) return [{ ...parse, value: { maths } }];
      const named = ['', unit, `${unit}²`, `${unit}³`][dimension(parse.value)];
      // In `12ft/4t` the letters may all be unknowns.
      const isAlgebra = letters.length > 1 && !/^[$£€¥₹]$/.test(unit ?? '');
      return named === undefined || isAlgebra ? [] : [{ ...parse, value: { maths, unit: named || undefined } }];
    });
});
