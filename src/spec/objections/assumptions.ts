import { and, relation, symbol } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { contains, symbolsOf } from '../../expr/walk.js';
import type { Problem } from '../problem.js';
import type { Prover } from '../prover.js';
import { mentions } from '../statements.js';

export interface Assumptions {
  /** Those that claims may rely on. */
  readonly usable: readonly Expr[];
  /** What is wrong with the others. */
  readonly reasons: readonly string[];
}

const STRICT = new Map(Object.entries({ '<': '<', '<=': '<', '>': '>', '>=': '>', '!=': '!=' } as const));

const isWholeness = (expr: Expr): boolean =>
  expr.kind === 'call' && expr.name === 'integer' && expr.args[0]?.kind === 'symbol';

/** The condition with no room for equality, or undefined if it is not a side condition at all. */
function strictly(condition: Expr): Expr | undefined {
  if (condition.kind !== 'relation') return isWholeness(condition) ? condition : undefined;
  const op = STRICT.get(condition.ops[0] ?? '');
  return op && relation(condition.sides[0] as Expr, op, condition.sides[1] as Expr);
}

/** Whether the conditions leave every letter more than one value, so that together they are no equation in disguise. */
function leaveRoom(conditions: readonly Expr[], prover: Prover): boolean {
  const inequalities = conditions.filter((condition) => !isWholeness(condition));
  if (!prover.exampleOf(and(...inequalities.flatMap((condition) => strictly(condition) ?? [])))) return false;
  if (inequalities.length === conditions.length) return true;
  const example = prover.exampleOf(and(...conditions));
  const canDiffer = ([name, value]: [string, Expr]): boolean =>
    prover.exampleOf(and(...conditions, relation(symbol(name), '!=', value))) !== undefined;
  return example !== undefined && [...example].every(canDiffer);
}

/**
 * `assume` is for side conditions on free letters: signs, non-zero divisors and whole numbers. An equation could
 * hand a lesson its own result, and nothing stops a handle from breaking a condition on a parameter.
 */
export function reviewAssumptions(conditions: readonly Expr[], prover: Prover): Assumptions {
  const usable: Expr[] = [];
  const reasons: string[] = [];
  for (const condition of conditions) {
    const letters = symbolsOf(condition);
    const isOnHandles = letters.length === 0 || letters.some((name) => prover.premises.ranges.has(name));
    if (isOnHandles && prover.proves(condition)) continue;
    if (isOnHandles)
      reasons.push(`The assumption ${pretty(condition)} does not hold at every position of the handles.`);
    else if (strictly(condition)) usable.push(condition);
    else
      reasons.push(
        `The assumption ${pretty(condition)} is not a side condition. Write it into the goal, as in "… => …", or into the problem.`,
      );
  }
  if (usable.length > 0 && !leaveRoom(usable, prover)) {
    return {
      usable: [],
      reasons: [...reasons, 'The assumptions were not shown to hold together for a range of values.'],
    };
  }
  return { usable, reasons };
}

/** Whether an assumption cannot decide an answer: it is not about an unknown, and does not leave only a few values. */
export function isFair(condition: Expr, { form, body, unknowns }: Problem): boolean {
  const isExponent = (node: Expr): boolean => node.kind === 'power' && mentions(node.exponent, symbolsOf(condition));
  return form !== 'find' && !mentions(condition, unknowns) && (!isWholeness(condition) || contains(body, isExponent));
}
