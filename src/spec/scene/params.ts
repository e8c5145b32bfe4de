import { call, num, relation, symbol } from '../../expr/build.js';
import { clean } from '../../expr/numeric.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childPath, type Faults } from '../faults.js';
import type { Param } from '../figure.js';
import type { SceneParam } from '../schema.js';

export interface Range extends Param {
  readonly integer: boolean;
  /** Set if the ends are left out. That, and infinite ends, are for asking how much of a range a claim needs. */
  readonly isOpen?: boolean;
  /** A value inside the range at which nothing is likely to coincide by chance. */
  readonly typical: number;
}

/** What a range says of its parameter. */
export function limitOf({ name, min, max, integer, isOpen }: Range): Expr[] {
  const [letter, whole] = [symbol(name), integer ? [call('integer', symbol(name))] : []];
  if (max - min < Infinity)
    return [...whole, { kind: 'relation', ops: ['<=', '<='], sides: [num(min), letter, num(max)] }];
  if (Number.isFinite(min)) return [...whole, relation(letter, isOpen ? '>' : '>=', num(min))];
  return Number.isFinite(max) ? [...whole, relation(letter, isOpen ? '<' : '<=', num(max))] : whole;
}

const MOST_PARAMS = 24;
const LARGEST = 1e15;

/** The largest of 1, 2, 5, 10, 20… that gives a slider at least 40 stops. */
function niceStep(width: number): number {
  const unit = 10 ** Math.floor(Math.log10(width / 40));
  return clean(([5, 2].find((times) => times * unit <= width / 40) ?? 1) * unit);
}

function typicalValue({ min, max, integer }: SceneParam, index: number): number {
  const value = min + (max - min) * (0.15 + 0.7 * ((0.31 + Math.sqrt(2 + 3.7 * index)) % 1));
  const grain = integer ? 1 : niceStep(max - min) / 100;
  return Math.min(max, Math.max(min, clean(Math.round(value / grain) * grain)));
}

/** What is wrong with giving a parameter this value, if anything. */
export function valueFault(
  { min, max, integer }: Pick<SceneParam, 'min' | 'max' | 'integer'>,
  value: number,
): string | undefined {
  if (value < min || value > max) return `${value} is outside the range ${min} to ${max}.`;
  return integer && !Number.isInteger(value) ? `${value} is not a whole number.` : undefined;
}

function paramFault(param: SceneParam): [field: string, message: string] | undefined {
  const { min, max, step, integer } = param;
  if (Math.max(Math.abs(min), Math.abs(max)) > LARGEST) return ['max', 'A range must stay within ±10^15.'];
  if (!(max - min > 1 / LARGEST)) return ['max', 'max must be more than min.'];
  const fractional = Object.entries({ min, max, step }).find(([, value = 1]) => integer && !Number.isInteger(value));
  if (fractional) return [fractional[0], `${fractional[1]} is not a whole number.`];
  const message = valueFault(param, param.value);
  return message ? ['value', message] : undefined;
}

/** A parameter with nowhere to move is `fixed`: it is just a named number. */
export function readParams(
  params: Readonly<Record<string, SceneParam>>,
  faults: Faults,
): { ranges: Map<string, Range>; fixed: Record<string, number> } {
  const fixed: [string, number][] = [];
  const ranges = new Map<string, Range>();
  if (Object.keys(params).length > MOST_PARAMS) {
    faults.add({
      code: 'limit-exceeded',
      path: 'scene.params',
      message: `A scene can have at most ${MOST_PARAMS} parameters.`,
    });
    faults.throwIfAny();
  }
  for (const [name, written] of Object.entries(params)) {
    if (written.min === written.value && written.max === written.value) {
      fixed.push([name, written.value]);
      continue;
    }
    const fault = paramFault(written);
    if (fault)
      faults.add({ code: 'bad-range', path: `${childPath('scene.params', name)}.${fault[0]}`, message: fault[1] });
    // A faulty parameter stands in with a harmless range, so that the rest of the scene can be checked.
    const param: SceneParam = fault ? { min: 1, max: 2, value: 1 } : written;
    const { min, max, value, unit, label = name, integer = false } = param;
    const step = param.step ?? (integer ? 1 : niceStep(max - min));
    ranges.set(name, { name, label, min, max, value, step, unit, integer, typical: typicalValue(param, ranges.size) });
  }
  return { ranges, fixed: Object.fromEntries(fixed) };
}

/** The values that a slider stops at, unless there are more than `most`. */
export function stopsOf({ min, max, step }: Param, most: number): number[] | undefined {
  const count = Math.floor((max - min) / step + 1e-9) + 1;
  if (count > most) return undefined;
  const [start, stride] = [Rational.fromNumber(min), Rational.fromNumber(step)];
  return Array.from({ length: count }, (_, at) => start.add(stride.mul(Rational.of(at))).toNumber());
}
