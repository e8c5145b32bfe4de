import type { Expr } from '../expr/tree.js';
import { literalValue, substitute, symbolsOf } from '../expr/walk.js';
import { Mistake } from './faults.js';
import { isStatement, joinedBy } from './statements.js';

export interface Rounding {
  readonly to: 'places' | 'figures';
  readonly digits: number;
}

/** What a lesson's `problem` asks for. */
export interface Problem {
  readonly form: 'solve' | 'rewrite' | 'find' | 'decide';
  /** The word that it was asked with, such as `factor`. */
  readonly verb?: string;
  readonly body: Expr;
  /** For `solve`, in alphabetical order. */
  readonly unknowns: readonly string[];
  /** For `find`. */
  readonly givens: readonly Expr[];
  readonly rounding?: Rounding;
}

/** For the guide. */
export const PROBLEM_FORMS = [
  'solve(statement, x, …)',
  'simplify(e)',
  'expand(e)',
  'factor(e)',
  'evaluate(e, x = 2, …)',
  'find(e, given, …)',
  'decide(statement)',
  'round(PROBLEM, places)',
  'significant(PROBLEM, figures)',
] as const;

const alphabetical = (names: readonly string[]): string[] =>
  [...new Set(names)].sort((a, b) => a.localeCompare(b, 'en'));

function misused(verb: string): never {
  const form = PROBLEM_FORMS.find((each) => each.startsWith(verb));
  throw new Mistake('bad-problem', `The arguments of ${verb} do not fit.`, `Write ${form}.`, verb);
}

/** `[x, 2]` for `x = 2`. */
export function assignmentOf(expr: Expr): [string, Expr] | undefined {
  const [name, value] = expr.kind === 'relation' && expr.ops.join() === '=' ? expr.sides : [];
  return name?.kind === 'symbol' && value && !symbolsOf(value).includes(name.name) ? [name.name, value] : undefined;
}

function bare(body: Expr): Problem {
  const unknowns = alphabetical(symbolsOf(body));
  if (!isStatement(body)) return { form: 'rewrite', body, unknowns: [], givens: [] };
  return { form: unknowns.length > 0 ? 'solve' : 'decide', body, unknowns, givens: [] };
}

/** `meaning` turns each part into plain algebra. */
export function readProblem(expr: Expr, meaning: (part: Expr) => Expr): Problem {
  const verb = expr.kind === 'call' ? expr.name : '';
  if (expr.kind !== 'call' || !PROBLEM_FORMS.some((form) => form.startsWith(`${verb}(`))) return bare(meaning(expr));
  const [first, ...rest] = expr.args;
  if (!first) return misused(verb);
  if (verb === 'round' || verb === 'significant') {
    const digits = rest[0] ? literalValue(rest[0])?.toNumber() : verb === 'round' ? 0 : undefined;
    const inner = readProblem(first, meaning);
    const least = verb === 'round' ? -100 : 1;
    if (
      digits === undefined ||
      !Number.isInteger(digits) ||
      digits < least ||
      digits > 100 ||
      inner.rounding ||
      rest[1]
    )
      return misused(verb);
    return { ...inner, rounding: { to: verb === 'round' ? 'places' : 'figures', digits } };
  }
  const problem = { ...bare(meaning(first)), verb };
  if (verb === 'find') {
    const givens = rest.map(meaning).flatMap((given) => joinedBy('and', given));
    return givens.every(isStatement) ? { ...problem, form: 'find', unknowns: [], givens } : misused(verb);
  }
  if (verb === 'evaluate') {
    const values = new Map(
      rest.flatMap((given) => joinedBy('and', meaning(given))).map((given) => assignmentOf(given) ?? misused(verb)),
    );
    if (values.size < rest.length) return misused(verb);
    const body = substitute(problem.body, values);
    return { ...problem, form: isStatement(body) ? 'decide' : 'rewrite', unknowns: [], body };
  }
  if (verb === 'solve') {
    const names = rest
      .flatMap((part) => (part.kind === 'list' ? part.items : part))
      .map((part) => (part.kind === 'symbol' ? part.name : misused(verb)));
    if (!isStatement(problem.body)) return misused(verb);
    return { ...problem, form: 'solve', unknowns: names.length > 0 ? alphabetical(names) : problem.unknowns };
  }
  if (rest.length > 0 || isStatement(problem.body) !== (verb === 'decide')) return misused(verb);
  return verb === 'decide' ? { ...problem, form: 'decide', unknowns: [] } : problem;
}
