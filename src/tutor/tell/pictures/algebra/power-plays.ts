import {
  bracketed,
  call,
  difference,
  list,
  neg,
  num,
  ONE,
  power,
  product,
  quoted,
  quotient,
  sum,
  symbol,
  unbracketed,
} from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree } from '../../../../expr/walk.js';
import { splitTerm } from '../../../../spec/diagrams/terms.js';
import { baseAndExponent, dotted, squared } from '../../../solve/algebra/trees.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play } from '../../canvas.js';
import { DIGIT_CAPTIONS } from '../../english/digits/index.js';
import { ALGEBRA_PLAY } from '../../english/handles.js';
import { shape } from '../geometry/free-figure.js';
import { chain, moving, readout, tested, worked } from '../handles.js';

const MOST_FACTORS = 9;

const isBase = (expr: Expr): boolean =>
  expr.kind === 'symbol' ||
  (expr.kind === 'number' && expr.value.isInteger && expr.value.toNumber() >= 2 && expr.value.toNumber() <= 99);

/** A handle for an exponent, which starts at the problem's own if there is room to draw that. */
function exponentHandle(canvas: Canvas, at: number, exponent: Expr | undefined, most = MOST_FACTORS): Expr {
  const size = Math.abs(approximate(exponent ?? ONE));
  return canvas.handle(ALGEBRA_PLAY.exponent(at), 1, most, Number.isInteger(size) && size <= most ? size : 3 - at);
}

/** Two powers of one base, multiplied, divided or one raised to the other, with both exponents set free. */
function joining(kind: 'product' | 'quotient' | 'power', base: Expr, exponents: readonly Expr[], canvas: Canvas): Play {
  const m = exponentHandle(canvas, 0, exponents[0]);
  const n = exponentHandle(canvas, 1, exponents[1], kind === 'power' ? 5 : undefined);
  const [freed, exponent] = (
    {
      product: [dotted(power(base, m), power(base, n)), sum(m, n)],
      quotient: [quotient(power(base, m), power(base, n)), difference(m, n)],
      power: [power(bracketed(power(base, m)), n), product(m, n)],
    } as const
  )[kind];
  return {
    only: [moving(call('factorChips', freed)), readout(chain(freed, power(base, worked(exponent))))],
    text: ALGEBRA_PLAY.powers[kind],
  };
}

/** Exponents that rows of factors cannot show, as a jump along the number line. */
function jumping(
  kind: 'product' | 'quotient',
  base: Expr,
  exponents: readonly Expr[],
  canvas: Canvas,
): Play | undefined {
  const [first = 0, second = 0] = exponents.map((exponent) => approximate(exponent));
  const areWhole = [first, second].every((size) => Number.isInteger(size) && Math.abs(size) <= 20);
  if (!areWhole || [first, second].every((size) => size >= 1 && size <= MOST_FACTORS)) return undefined;
  const reach = Math.max(5, Math.abs(second) + 2);
  const n = canvas.handle(ALGEBRA_PLAY.exponent(1), -reach, reach, second);
  const [powers, jump] = [[power(base, num(first)), power(base, n)] as const, kind === 'product' ? n : neg(n)];
  const line = chain((kind === 'product' ? dotted : quotient)(...powers), power(base, worked(sum(num(first), jump))));
  return {
    only: [call('numberJumps', list([num(first)]), list([jump])), readout(line)],
    text: ALGEBRA_PLAY.jump(kind === 'product'),
  };
}

/** A power of one base or of a product, with its exponent set free. */
function raising(bases: readonly Expr[], exponent: Expr, canvas: Canvas): Play {
  const [base] = bases as [Expr];
  const size = bases.length === 1 ? approximate(base) || 1 : 1;
  const most = Math.min(MOST_FACTORS, Math.floor(Math.log(1e8) / Math.log(size)));
  const n = canvas.handle(ALGEBRA_PLAY.oneExponent, 1, most, approximate(exponent));
  const spread = dotted(...bases.map((each) => power(each, n)));
  const line = bases.length > 1 ? chain(power(bracketed(product(...bases)), n), spread) : chain(spread, worked(spread));
  return {
    only: [moving(call('factorChips', spread)), readout(line)],
    text: bases.length > 1 ? ALGEBRA_PLAY.powers.spread : ALGEBRA_PLAY.powers.one(base),
  };
}

/** The powers that an expression is a product of, whatever brackets and signs it has. */
export const powersIn = (expr: Expr): (readonly [base: Expr, exponent: Expr])[] =>
  expr.kind === 'product' || expr.kind === 'neg'
    ? childrenOf(expr).flatMap(powersIn)
    : [baseAndExponent(unbracketed(expr))];

/** The first law of exponents that a product, quotient or power calls for, in rows of factors. */
export function counting(expr: Expr, canvas: Canvas): Play | undefined {
  const { kind } = expr;
  if (kind === 'neg') return counting(expr.arg, canvas);
  if (kind === 'product' || kind === 'quotient') {
    const [first = [], ...others] = childrenOf(expr).map(powersIn);
    for (const [base, exponent] of first.filter(([base]) => isBase(base))) {
      const twin = others.flat().find(([other]) => sameTree(other, base));
      const arePowers = base.kind === 'symbol' || [exponent, twin?.[1]].some((each) => each && approximate(each) !== 1);
      if (twin && arePowers)
        return jumping(kind, base, [exponent, twin[1]], canvas) ?? joining(kind, base, [exponent, twin[1]], canvas);
    }
    const inner = childrenOf(expr).find((part) => part.kind === 'power' && !isBase(part.base));
    return inner && counting(inner, canvas);
  }
  if (kind !== 'power') return undefined;
  const factors = powersIn(expr.base).filter(([base]) => isBase(base));
  const [[base, inner] = [], more] = factors.toSorted(
    (a, b) => Number(approximate(a[1]) === 1) - Number(approximate(b[1]) === 1),
  );
  const count = approximate(expr.exponent);
  if (!base || !inner) return undefined;
  if (approximate(inner) !== 1) return joining('power', base, [inner, expr.exponent], canvas);
  // A negative exponent is what is left when the bottom has more factors than the top.
  if (count <= 0 && Number.isInteger(count)) return joining('quotient', base, [ONE, num(1 - count)], canvas);
  const isDrawable = Number.isInteger(count) && factors.length <= 4 && (more || base.kind === 'number');
  return isDrawable
    ? raising(
        factors.map(([each]) => each),
        expr.exponent,
        canvas,
      )
    : undefined;
}

/** A multiple of a square root, as copies of that root along one longer root. */
export function layingRoots(result: Expr, canvas: Canvas): Play | undefined {
  const { amount, unit } = splitTerm(result);
  const [root] = unit;
  const inside = unit.length === 1 && root?.kind === 'call' && root.name === 'sqrt' ? root.args[0] : undefined;
  const count = amount.toNumber();
  if (!root || inside?.kind !== 'number' || !amount.isInteger || count < 1 || count > 30) return undefined;
  const copies = canvas.handle(ALGEBRA_PLAY.outside, 1, count + 3, count);
  const square = product(squared(copies), inside);
  const line = chain(call('sqrt', worked(square)), call('sqrt', by(squared(copies), inside)), by(copies, root));
  return {
    only: [call('laidAlong', list([quoted(''), root, copies])), readout(line)],
    text: ALGEBRA_PLAY.root(inside),
  };
}

/** A square to resize until its area is the number under a square root. */
export function squaring(root: Expr, canvas: Canvas): Play | undefined {
  const [area] = root.kind === 'call' && root.name === 'sqrt' ? root.args : [];
  const size = area?.kind === 'number' ? Math.ceil(approximate(root)) : 0;
  if (!area || size < 2 || size > 18) return undefined;
  const side = canvas.handle(DIGIT_CAPTIONS.side, Math.ceil(size / 2), size + 2, size);
  const sign = size === approximate(root) ? '=' : '>';
  const line: Expr = { kind: 'relation', ops: ['=', sign], sides: [squared(side), worked(squared(side)), area] };
  return {
    only: [shape('square', 'area', list([symbol('s'), side, quoted('')])), tested(line)],
    text: ALGEBRA_PLAY.square(area),
  };
}
