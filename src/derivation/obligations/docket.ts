import { call, decimal, difference, equation, num, product, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { sidesOf } from '../../kernel/comparisons.js';
import type { Obligation } from '../../kernel/obligation.js';
import type { Calculation, Derivation, Step } from '../model.js';
import type { Conditions } from './conditions.js';
import { follows, type Line, loweredIn, supposed, UNMET } from './lines.js';
import type { Meaning } from './meaning.js';

/** A calculation's formula at its values. A constant of integration counts as 0. */
export function valueIn({ formula, values }: Calculation, meaning: Meaning): Expr {
  const lowered = loweredIn(meaning, formula);
  const constants = symbolsOf(lowered).filter((name) => meaning.calculus.unknownCalled(name)?.isConstant);
  const inputs = [...values].map(([name, size]) => [name, decimal(size)] as const);
  return substitute(lowered, new Map([...constants.map((name) => [name, ZERO] as const), ...inputs]));
}

/** That a value is within the tolerance of the expected one. Only 0 is near 0. */
export function owedByValue({ expected, tolerance }: Calculation, value: Expr): Obligation {
  if (expected.value.isZero && tolerance.toNumber() <= 1) return follows(equation(value, ZERO), []);
  const claim = relation(
    call('abs', difference(value, num(expected.value))),
    '<',
    product(num(tolerance), call('abs', value)),
  );
  return { claim, assume: [], scope: 'numerically' };
}

/** All that a derivation owes. A step or a calculation that is never entered leaves an obligation that cannot be met. */
export class Docket {
  private readonly owed: Obligation[] = [];
  private readonly waiting: Set<Step | Calculation | undefined>;

  constructor(
    { theorems, calculations, incomplete }: Derivation,
    private readonly meaning: Meaning,
  ) {
    this.waiting = new Set([
      ...theorems.flatMap(({ steps }) => steps),
      ...calculations,
      ...(incomplete ? [undefined] : []),
    ]);
  }

  get obligations(): Obligation[] {
    return this.waiting.size > 0 ? [...this.owed, UNMET] : this.owed;
  }

  /** The result of a step, for later steps to build on. One that has no line is supposed, so that a slip is reported once. */
  enter(step: Step, line: Line | undefined, conditions: Conditions): Line {
    const result = loweredIn(this.meaning, step.result);
    if (line?.equation !== result || line.needs.length > 0) return { ...supposed(result, conditions), owed: [] };
    this.waiting.delete(step);
    this.owed.push(...line.owed);
    return { ...line, owed: [] };
  }

  /** Enters a calculation whose formula is one side of a line, with its symbols renamed. */
  calculate(calculation: Calculation, line: Line, renaming: ReadonlyMap<string, string>, owed: Obligation): void {
    const names = new Map([...renaming].map(([old, name]) => [old, symbol(name)]));
    const key = structureKey(loweredIn(this.meaning, calculation.formula));
    if (!sidesOf(line.equation).some((side) => structureKey(substitute(side, names)) === key)) return;
    if (structureKey(owed.claim) !== structureKey(owedByValue(calculation, valueIn(calculation, this.meaning)).claim))
      return;
    this.waiting.delete(calculation);
    this.owed.push(...line.owed, owed);
  }
}
