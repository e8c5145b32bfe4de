import { decimal, num, product, quoted, quotient, symbol, ZERO } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { exactValue } from '../../../../kernel/exact.js';
import type { Rules } from '../../../solve/chance/ids.js';
import { withValues } from '../../../solve/equations/truth.js';
import { amountOf, hasBar } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play } from '../../canvas.js';
import { CAPTIONS } from '../../english/chance/probability.js';
import { CHANCE_PLAY } from '../../english/handles.js';
import { chain, handleAround, namedBars, readout, stepFor, worked } from '../handles.js';
import { sliding } from '../proportion/plays.js';

/** A law of chance or of the mean, with one of its givens set free. */
export function ofLaw(
  { law, given }: Rules['pose-chance-law'],
  formula: Expr | undefined,
  canvas: Canvas,
): Play | undefined {
  const { p, n, t, v } = given;
  if (!formula) return undefined;
  if (n && !v) {
    const names = p || law.startsWith('relative') ? CAPTIONS.tries : CAPTIONS.values;
    const count = law === 'mean-from-total' ? t : law.startsWith('relative') ? product(n, formula) : formula;
    const total = count && exactValue(withValues(count, given));
    return total && sliding(names, [n, decimal(total)], approximate(n), canvas);
  }
  const whole = Math.round(approximate(formula, new Map([['p', 0]]))) || 1;
  const parts = p && hasBar(p) ? Number(amountOf(p).bottom) : undefined;
  const chance = (start: Expr): Expr =>
    parts
      ? quotient(
          canvas.handle(CHANCE_PLAY.numerator, 0, Math.floor(parts * room), approximate(start) * parts),
          num(parts),
        )
      : canvas.handle(
          'p',
          0,
          clean(whole * room),
          approximate(start),
          Math.min(0.05 * whole, stepFor(approximate(start)) ?? 0.001),
        );
  // Events that exclude each other cannot have more than all the probability between them.
  const room = law === 'either-exclusive' ? 1 - approximate(given.q ?? ZERO) : 1;
  const freed = v
    ? handleAround(canvas, 'v', approximate(v))
    : p && room >= 0.5 / (parts ?? 10) && (parts ?? 1) <= 100 && chance(p);
  if (!freed) return undefined;
  const values = { ...given, [v ? 'v' : 'p']: freed };
  const result = withValues(formula, values);
  const names = v ? ['m', 'v'] : Object.keys(given).sort();
  const rows = names.map((name) => [symbol(name), values[name] as Expr] as const);
  return {
    only: [namedBars([...rows, [quoted(CHANCE_PLAY.result(law)), result]]), readout(chain(result, worked(result)))],
    text: CHANCE_PLAY.law(v ? 'v' : 'p'),
  };
}
