import { and, relation, symbol, tuple } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import type { Problem } from '../problem.js';
import { isStatement, partsOf } from '../statements.js';
import { isDecision, joined, optionsOf, type Reply, solutionsOf, soughtBy, statementOf } from './answer.js';

/** An answer as a page shows it. It is made from the values that were proved, and from no text. */
export type PrintedAnswer =
  | { readonly kind: 'noSolution' | 'noValue' | 'everyNumber' | 'true' | 'false' }
  | {
      readonly kind: 'values';
      /** The alternatives, each with the things that hold together. */
      readonly options: readonly (readonly Expr[])[];
      readonly isRounded: boolean;
    };

/** Four coordinates, or six or more, are those of several points. */
function inPoints(option: Expr): Expr[] {
  const all = partsOf(option);
  if (all.length < 4 || all.length % 2 === 1) return [option];
  return all.flatMap((_, at) => (at % 2 === 0 ? tuple(...all.slice(at, at + 2)) : []));
}

export function printedAnswer(problem: Problem, reply: Reply): PrintedAnswer {
  const { form, body, unknowns, rounding } = problem;
  const [first] = reply.values;
  if (reply.kind === 'none') return { kind: form === 'solve' ? 'noSolution' : 'noValue' };
  if (reply.kind === 'all') return { kind: 'everyNumber' };
  if (first?.kind === 'constant' && isStatement(first) && (isDecision(problem, reply) || form === 'find'))
    return { kind: first.name === 'true' ? 'true' : 'false' };
  const statement = form === 'find' && isStatement(body) ? and(...reply.values) : statementOf(reply);
  if (statement) return { kind: 'values', options: [[statement]], isRounded: false };

  const printed = (options: readonly (readonly Expr[])[]) =>
    ({ kind: 'values', options, isRounded: !!rounding }) as const;
  const named = (names: readonly string[], values: readonly Expr[]): Expr[] =>
    values.map((value, at) => relation(symbol(names[at] ?? ''), rounding ? '≈' : '=', value));
  if (form === 'solve')
    return printed(solutionsOf(reply, unknowns)?.map((solution) => named(unknowns, solution)) ?? [reply.values]);
  const options = form === 'find' ? optionsOf(reply, problem) : [joined(reply, body) ?? tuple(...reply.values)];
  const sought = form === 'find' ? soughtBy(problem) : [];
  return printed(
    options.map((option) => {
      const parts = reply.kind === 'point' ? inPoints(option) : partsOf(option);
      return parts.length > 1 && parts.length === sought.length ? named(sought, parts) : parts;
    }),
  );
}
