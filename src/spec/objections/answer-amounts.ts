import { ONE } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../expr/walk.js';
import { isCall } from '../scene/evaluate.js';

type Sample = ReadonlyMap<string, number>;

/** Whether a value may be a number of percent, as 30 is for 30%, or of degrees. */
export function signsCounted(asked: Expr, values: readonly Expr[], unit: string | undefined): string[] {
  const has = (test: (node: Expr) => boolean): boolean => contains(asked, test);
  const hasNumber = (size: bigint): boolean => has((node) => node.kind === 'number' && node.value.top === size);
  const counts = (sign: RegExp): boolean =>
    has(
      (node) =>
        (isCall(node, sign) && symbolsOf(node).length > 0) || (node.kind === 'quotient' && isCall(node.bottom, sign)),
    );
  const isShare =
    has((node) => node.kind === 'quotient' || isCall(node, /^(percent|probability)$/)) &&
    values.some((value) => Math.abs(approximate(value)) < 1);
  const isRadians =
    has((node) => isCall(node, /^(a?(sin|cos|tan)|degrees)$/)) ||
    values.some((value) => contains(value, ({ kind }) => kind === 'constant'));
  return [
    ...(counts(/^percent$/) || hasNumber(100n) || (unit === '%' && !isShare) ? ['percent'] : []),
    ...(counts(/^degrees$/) || hasNumber(180n) || !isRadians ? ['degrees'] : []),
  ];
}

/** A unit is printed beside the proved values, so it must not change what they say. */
export function unitFault(unit: string | undefined, counted: readonly string[]): string | undefined {
  if (unit === undefined) return undefined;
  if (/^[\d+−×*/^!.-]|[=<>≤≥≠±π√]|^[²³]|^(?:or|hundred|thousand|[mb]illion)\b/.test(unit.trim()))
    return `"${unit}" is not a unit.`;
  if (/^(%|per ?cent)/.test(unit) && !counted.includes('percent')) return 'The values are not numbers of percent.';
  return /^(°$|deg)/.test(unit) && !counted.includes('degrees') ? 'The values are not numbers of degrees.' : undefined;
}

/** Compares in doubles, with the letters at a few arbitrary values. This guards against slips and proves nothing. */
export class Comparer {
  readonly samples: readonly [Sample, ...Sample[]];

  constructor(
    letters: ReadonlySet<string>,
    private readonly mayRound: boolean,
    private readonly counted: readonly string[],
  ) {
    const sample = (scale: (at: number) => number): Sample =>
      new Map([...letters].map((name, at) => [name, (7.31 + 1.173 * at) * scale(at)]));
    const others = [() => -0.83, (at: number) => (at % 2 ? -1.9 : 0.07), (at: number) => (at % 2 ? 0.05 : -0.11)];
    this.samples = [sample(() => 1), ...(letters.size > 0 ? others.map(sample) : [])];
  }

  /** Whether `written` states `value`, perhaps rounded, as a percentage or in degrees. */
  states(written: Expr, value: Expr): boolean {
    const [inner] = isCall(written, /^(percent|degrees)$/) ? childrenOf(written) : [];
    if (written.kind === 'neg' && written.arg.kind === 'call' && this.states(written.arg, { kind: 'neg', arg: value }))
      return true;
    const digits = (inner ?? written).kind === 'neg' ? childrenOf(inner ?? written)[0] : (inner ?? written);
    const places = digits?.kind === 'number' && this.mayRound ? (digits.text?.split('.')[1]?.length ?? 0) : undefined;
    const samples = this.samples.filter((sample) => Number.isFinite(approximate(value, sample)));
    if (samples.length === 0) return plain(written) === plain(value);
    const isCount = inner && written.kind === 'call' && this.counted.includes(written.name);
    return (isCount ? [written, inner] : [written]).some((form) => {
      const unit = inner && form === written ? approximate({ ...written, args: [ONE] } as Expr) : 1;
      const room = places === undefined ? 0 : 0.5 * unit * 10 ** -places;
      return samples.every((sample) => {
        const exact = approximate(value, sample);
        return Math.abs(approximate(form, sample) - exact) <= 1e-11 * Math.abs(exact) + room;
      });
    });
  }
}
