import { decimal, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain, pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { Answer } from '../../spec/schema.js';
import type { Request } from './request.js';
import { counted } from './wording.js';

/** A topic's exact result. Kinds `none` and `all` need no values. */
export interface Result {
  readonly kind: Answer['kind'];
  readonly values: readonly Expr[];
  /** The unknown of `roots`, or those of a `system` in alphabetical order. */
  readonly unknowns?: readonly string[];
  readonly unit?: string;
  /** For people. By default it is made from the values, and it always is when they are rounded. */
  readonly text?: string;
}

function withUnit(amount: string, unit: string | undefined): string {
  if (!unit) return amount;
  if (!/^[$£€¥₹]$/.test(unit)) return /^[%°]/.test(unit) ? amount + unit : `${amount} ${unit}`;
  return amount.replace(/^([−-]?)(.*)$/, (_, sign, size) => sign + unit + (/^\d+\.\d$/.test(size) ? `${size}0` : size));
}

function describe({ kind, values, unknowns = [], unit }: Result, sign: '=' | '≈'): string {
  const shown = values.map((value) => withUnit(pretty(value), unit));
  const named = shown.map((value, at) => {
    const name = unknowns[kind === 'roots' ? 0 : at];
    return name ? `${pretty(symbol(name))} ${sign} ${value}` : value;
  });
  if (kind === 'none') return 'No solution';
  if (kind === 'all') return 'Every real number';
  if (kind === 'boolean') return shown[0] === 'true' ? 'Yes' : 'No';
  if (kind === 'point') return `(${shown.join(', ')})`;
  if (kind === 'ratio') return shown.join(' : ');
  return named.join(kind === 'roots' || kind === 'union' ? ' or ' : ', ');
}

export const toAnswer = (result: Result, sign: '=' | '≈' = '='): Answer => ({
  kind: result.kind,
  text: result.text ?? describe(result, sign),
  values: result.kind === 'all' ? ['all'] : result.values.map(plain),
  ...(result.unit && { unit: result.unit }),
});

/** The power of ten of the first digit that is not zero. */
export function leadingPlace(value: Rational): number {
  if (value.isZero) return 0;
  const guess = String(value.abs().top).length - String(value.bottom).length;
  return value.abs().compare(Rational.of(10).pow(guess)) < 0 ? guess - 1 : guess;
}

const PLACE_NAMES = ['whole number', 'ten', 'hundred', 'thousand', 'ten thousand', 'hundred thousand', 'million'];

/** "2 decimal places", "the nearest ten". */
export function accuracyInWords({ places = 0, figures }: Pick<Request, 'places' | 'figures'>): string {
  if (figures !== undefined) return counted(figures, 'significant figure');
  return places > 0 ? counted(places, 'decimal place') : `the nearest ${PLACE_NAMES[-places] ?? 10 ** -places}`;
}

export interface Rounded {
  readonly exact: Expr;
  readonly places: number;
  readonly rounded: Expr;
}

/** A closed value rounded as the request asks. Undefined if it is no number. */
export function roundAsAsked(exact: Expr, request: Pick<Request, 'places' | 'figures'>): Rounded | undefined {
  const near = approximate(exact);
  const value = literalValue(exact) ?? (Number.isFinite(near) ? Rational.fromNumber(near) : undefined);
  if (!value) return undefined;
  const places = request.figures === undefined ? (request.places ?? 0) : request.figures - 1 - leadingPlace(value);
  // 0.0996 to 2 figures is 0.10: the carry adds a figure in front, so one goes from the end.
  const carries = request.figures !== undefined && leadingPlace(value.round(places)) > leadingPlace(value);
  return { exact, places, rounded: decimal(value.round(places), carries ? places - 1 : places) };
}
