import { bracketed, decimal, dividedBy, equation, num, power, unbracketed } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, transform } from '../../../expr/walk.js';
import { operationOf } from '../../../spec/diagrams/operations.js';
import { leadingPlace } from '../rounding.js';
import { type Result, type Solution, Working } from '../solution.js';
import { valueResult } from './forms.js';
import { amountOf, blank, by, ends, hasBar, minus, plus, tenTo, to } from './numerals.js';

const LARGEST_EXPONENT = 300;

/** `digits` × 10^`exponent`. */
interface Scientific {
  readonly digits: Rational;
  readonly exponent: number;
}

const tenPower = (exponent: number): Expr => power(num(10), num(exponent));
const writtenOut = ({ digits, exponent }: Scientific): Expr => by(decimal(digits), tenPower(exponent));

export function scientificOf(expr: Expr): Scientific | undefined {
  const { sign, operands: [digits, scale] = [] } = operationOf(expr) ?? {};
  if (
    sign !== '×' ||
    !digits ||
    hasBar(digits) ||
    scale?.kind !== 'power' ||
    literalValue(scale.base)?.toString() !== '10'
  )
    return undefined;
  const [value, exponent] = [literalValue(digits), literalValue(scale.exponent)];
  const fits = value && !value.isZero && exponent?.isInteger && Math.abs(exponent.toNumber()) <= LARGEST_EXPONENT;
  return fits ? { digits: value, exponent: exponent.toNumber() } : undefined;
}

/** Writes a calculator's `4.7E-3` as 4.7 × 10⁻³, and groups `6 × 10^8 ÷ 2 × 10^3` into its two numbers. */
export const withScientificGrouped = (expr: Expr): Expr =>
  unbracketed(
    transform(expr, (node) => {
      const [, exponent] = (node.kind === 'number' && /^[\d.]+e([-+]?\d+)$/i.exec(node.text ?? '')) || [];
      if (node.kind === 'number' && exponent)
        return bracketed(writtenOut({ digits: node.value.div(tenTo(Number(exponent))), exponent: Number(exponent) }));
      const [first, scale, ...more] = node.kind === 'product' ? node.factors : [];
      if (!first || !scale) return node;
      if (more.length === 2 && scientificOf(by(first, scale)) && scientificOf(by(...more)))
        return by(bracketed(by(first, scale)), bracketed(by(...more)));
      if (more.length > 0 || first.kind !== 'quotient' || first.parens || !scientificOf(first.top)) return node;
      const divisor = by(first.bottom, scale);
      return scientificOf(divisor)
        ? { ...dividedBy(bracketed(first.top), bracketed(divisor)), parens: node.parens }
        : node;
    }),
  );

/** Rewrites the latest line, a number that is not zero or one times a power of ten, with one digit before the point. */
export function toScientific(working: Working): Result {
  const given = scientificOf(working.line);
  const { digits, exponent } = given ?? { digits: amountOf(working.line), exponent: 0 };
  const moved = leadingPlace(digits);
  const normal = { digits: digits.mul(tenTo(-moved)), exponent: exponent + moved };
  const spread = given && moved !== 0 ? [by(decimal(normal.digits), tenPower(moved), tenPower(exponent))] : [];
  if (moved !== 0 || !given || working.steps.length === 1)
    working.add(
      'one-digit-in-front',
      { digits, moved },
      {
        ...to(...spread, writtenOut(normal)),
        ...blank(decimal(normal.digits), dividedBy(decimal(digits), tenPower(moved))),
      },
    );
  if (!given)
    working.add(
      'point-back',
      { digits: normal.digits, moved },
      { claims: [equation(writtenOut(normal), decimal(digits))] },
    );
  return valueResult(writtenOut(normal));
}

function addScientific(working: Working, a: Scientific, join: typeof minus, b: Scientific): void {
  const exponent = Math.max(a.exponent, b.exponent);
  const [first, second] = [a, b].map((each) => each.digits.mul(tenTo(each.exponent - exponent))) as [
    Rational,
    Rational,
  ];
  const small = a.exponent < b.exponent ? a : b;
  if (a.exponent !== b.exponent) {
    const matched = join(writtenOut({ digits: first, exponent }), writtenOut({ digits: second, exponent }));
    working.add(
      'match-powers-of-ten',
      { digits: small.digits, moved: small.exponent - exponent, exponent },
      to(matched),
    );
  }
  const [branch, digits] = [
    join(decimal(first), decimal(second)),
    join === minus ? first.sub(second) : first.add(second),
  ];
  const [whole, result] = [by(branch, tenPower(exponent)), decimal(digits)];
  working.add(
    'work-out-front',
    { branch, result, whole, isFactored: true },
    { ...to(whole, writtenOut({ digits, exponent })), ...blank(result, branch) },
  );
}

function multiplyScientific(working: Working, a: Scientific, divides: boolean, b: Scientific): void {
  const join = divides ? dividedBy : by;
  const [front, back] = [join(decimal(a.digits), decimal(b.digits)), join(tenPower(a.exponent), tenPower(b.exponent))];
  const digits = divides ? a.digits.div(b.digits) : a.digits.mul(b.digits);
  const exponent = a.exponent + (divides ? -b.exponent : b.exponent);
  const exponents = (divides ? minus : plus)(num(a.exponent), num(b.exponent));
  const whole = by(bracketed(front), bracketed(back));
  working
    .add('group-powers-of-ten', {}, to(whole))
    .add(
      'work-out-front',
      { branch: front, result: decimal(digits), whole, isFactored: false },
      to(by(decimal(digits), bracketed(back))),
    )
    .add(
      'combine-powers-of-ten',
      { branch: back, result: tenPower(exponent), divides },
      {
        ...to(by(decimal(digits), power(num(10), exponents)), writtenOut({ digits, exponent })),
        ...blank(num(exponent), exponents),
      },
    );
}

/** One number in scientific notation, or one operation on two. Undefined for anything else. */
export function solveScientific(
  expr: Expr,
  form: 'decimal' | 'scientific' | undefined,
  isRegrouped: boolean,
): Solution | undefined {
  const single = scientificOf(expr);
  const { sign = '', operands = [] } = operationOf(expr) ?? {};
  const [a, b] = operands.map(scientificOf);
  const isOrdinary = form === 'decimal' || (!form && single !== undefined);
  const working = new Working(expr).meet('form').add('pose-scientific', { isOrdinary, digits: single?.digits });
  if (a && b && /^[+−]$/.test(sign)) addScientific(working, a, sign === '+' ? plus : minus, b);
  else if (a && b && /^[×÷]$/.test(sign)) multiplyScientific(working, a, sign === '÷', b);
  const last = scientificOf(working.line);
  if (!last || !ends(last.digits)) return undefined;
  if (sign === '÷' && isRegrouped) working.notice('scientific-divisor');
  if (!isOrdinary) return working.done(expr, toScientific(working));
  const result = decimal(last.digits.mul(tenTo(last.exponent)));
  working.add('write-in-full', last, { ...to(result), ...blank(result, writtenOut(last)) });
  return working.done(expr, valueResult(result));
}
