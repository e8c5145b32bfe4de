import { and, call, equation, num, relation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import type { Rounding } from '../problem.js';
import { type Owed, unmet } from './claims.js';
import type { Premises } from './premises.js';

/** Each solution has one value for each unknown. */
export type Solutions = readonly (readonly Expr[])[];

/** How far apart two solutions are, in doubles. It only picks which to compare. */
export const gapBetween = (a: readonly Expr[], b: readonly Expr[]): number =>
  Math.max(...a.map((value, at) => Math.abs(approximate(value) - approximate(b[at] ?? value))));

function roundsTo(exact: Expr, value: Expr, { to, digits }: Rounding, premises: Premises): Owed[] {
  const roundedAt = (places: number): Owed => ({
    obligation: premises.owe(equation(call('round', exact, num(places)), value)),
  });
  if (to === 'places') return [roundedAt(digits)];
  const size = Math.abs(approximate(exact));
  if (size === 0) return [{ obligation: premises.owe(equation(exact, value)) }];
  if (!Number.isFinite(size)) return [unmet({ doubt: 'Significant figures are checked only for numbers.' })];
  const lead = Number(size.toExponential(12).split('e')[1]);
  const [low, high] = [lead, lead + 1].map((power) => num(Rational.of(10).pow(power))) as [Expr, Expr];
  const magnitude = call('abs', exact);
  const obligation = premises.owe(and(relation(low, '<=', magnitude), relation(magnitude, '<', high)));
  return [{ obligation, doubt: 'Its first figure was not found.' }, roundedAt(digits - 1 - lead)];
}

/** That the rounded solutions are the exact ones, rounded as asked. */
export function owedByRounding(exact: Solutions, rounded: Solutions, rounding: Rounding, premises: Premises): Owed[] {
  const partners = exact.map((to) => rounded.toSorted((a, b) => gapBetween(a, to) - gapBetween(b, to))[0]);
  // Two solutions may round to the same value.
  const extra = rounded.find(
    (solution) => !partners.some((partner) => partner?.map(pretty).join() === solution.map(pretty).join()),
  );
  if (extra) return [unmet({ otherwise: `no solution rounds to ${extra.map(pretty).join(', ')}` })];
  return exact.flatMap((solution, at) =>
    solution.flatMap((value, index) => {
      const partner = partners[at]?.[index];
      return partner
        ? roundsTo(value, partner, rounding, premises)
        : unmet({ otherwise: `${pretty(value)} is missing` });
    }),
  );
}
