import { call, equation, iff } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import type { AskOf } from '../../../problem.js';
import { hasDecimals } from '../../algebra/trees.js';
import { asMixed } from '../../numbers/numerals.js';
import type { Solution, Working } from '../../solution.js';
import type { Lead } from '../ids.js';
import type { SolveOptions } from '../solving.js';
import { type Values, withValues, worked } from '../truth.js';

/** What is asked, and why if it was not given in these terms. */
export type Asked = AskOf<'solve'> & { readonly lead?: Lead };

export const optionsFor = (
  { method, form }: Asked,
  problem: Expr,
): Required<Pick<SolveOptions, 'decimals'>> & SolveOptions => ({
  method,
  decimals: form === 'decimal' || (form !== 'fraction' && hasDecimals(problem)),
});

/** Records the demands that these methods and exact numbers meet. */
export function meetDemands(working: Working, ask: Asked, methods: Iterable<Method>, values: readonly Expr[]): void {
  const { method, form, rounding } = ask;
  if (method && [...methods].includes(method)) working.meet('method');
  const ends = values.every((value) => literalValue(value)?.toDecimal() !== undefined);
  const isExact = ['fraction', 'radical', 'exact', 'simplest', 'in-terms-of-pi'].includes(form ?? '');
  if (isExact || (form === 'decimal' && (ends || rounding))) working.meet('form');
}

export function inFormAsked(working: Working, { form }: Asked, roots: readonly Expr[]): readonly Expr[] {
  if (form !== 'mixed-number' || !roots.every(literalValue)) return roots;
  const mixed = roots.map((root) => asMixed(literalValue(root) as Rational));
  const claims = roots.flatMap((root, at) =>
    sameTree(root, mixed[at] as Expr) ? [] : equation(root, mixed[at] as Expr),
  );
  if (claims.length > 0) working.add('write-roots-mixed', {}, { claims });
  working.meet('form');
  return mixed;
}

/** Ends with the value of an expression at the only solution. Undefined unless that is rational. */
export function finishWithValue(
  working: Working,
  wanted: Expr,
  values: Values,
  [problem, solved]: readonly [readonly Expr[], Expr],
  decimals: boolean,
): Solution | undefined {
  const filled = withValues(wanted, values);
  const value = worked(filled, decimals);
  if (!literalValue(value)) return undefined;
  const unknowns = wanted.kind === 'symbol' ? [wanted.name] : [];
  if (unknowns.length === 0) working.add('evaluate-what-was-asked', { wanted }, { claims: [equation(filled, value)] });
  return working.done(call('find', wanted, ...problem), { kind: 'value', values: [value], unknowns }, [
    iff(working.start, solved),
  ]);
}
