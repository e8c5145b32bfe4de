import { symbol } from '../../expr/build.js';
import { plain, pretty } from '../../expr/print.js';
import type { Answer } from '../../spec/schema.js';
import type { Result } from '../solve/solution.js';
import { isCurrencySign } from '../units.js';
import { LESSON_WORDS } from './english/shared.js';

/** "3 cm", "30%", "$4.50", "$12/h". */
export function withUnit(amount: string, unit: string | undefined): string {
  if (!unit) return amount;
  const [sign = '', per] = unit.split(/(?=\/)/);
  // These bind tightly: 1/3° would be one over 3°.
  if (/^[%°]/.test(unit))
    return (/^−?[\d.,]+$|^\([^()]*\)$|^\d+ \d+\/\d+$/.test(amount) ? amount : `(${amount})`) + unit;
  if (!isCurrencySign(sign)) return unit.startsWith('¢') ? amount + unit : `${amount} ${unit}`;
  return amount.replace(
    /^([−-]?)(.*)$/,
    (_, minus, size) => minus + sign + (/^\d+\.\d$/.test(size) ? `${size}0` : size) + (per ?? ''),
  );
}

function describe({ kind, values, unknowns = [], unit, isRounded }: Result): string {
  const shown = values.map((value) => withUnit(pretty(value), unit));
  const named = shown.map((value, at) => {
    const name = unknowns[kind === 'roots' ? 0 : at];
    return name ? `${pretty(symbol(name))} ${isRounded ? '≈' : '='} ${value}` : value;
  });
  if (kind === 'none' || kind === 'all') return LESSON_WORDS[kind];
  if (kind === 'boolean') return shown[0] === 'true' ? LESSON_WORDS.yes : LESSON_WORDS.no;
  if (kind === 'point') return `(${shown.join(', ')})`;
  if (kind === 'ratio') return shown.join(' : ');
  return named.join(kind === 'roots' || kind === 'union' ? ` ${LESSON_WORDS.or} ` : ', ');
}

export const toAnswer = (result: Result, text = describe(result)): Answer => ({
  kind: result.kind,
  text,
  values: result.kind === 'all' ? ['all'] : result.values.map(plain),
  ...(result.unit && { unit: result.unit }),
});
