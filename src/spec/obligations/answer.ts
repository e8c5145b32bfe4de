import { and, call, equation, FALSE, iff, implies, list, not, num, or, symbol, TRUE, tuple } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { assignmentOf, type Problem } from '../problem.js';
import type { AnswerKind } from '../schema.js';
import { bothSigns, isStatement, joinedBy, mentions, partsOf } from '../statements.js';
import { type Owed, unmet } from './claims.js';
import type { Premises } from './premises.js';
import { owedByRounding, type Solutions } from './rounding.js';

/** An answer with its values read. `none` and `all` have no values. */
export interface Reply {
  readonly kind: AnswerKind;
  readonly values: readonly Expr[];
}

/** Guesses at the exact solutions behind rounded ones. Each still has to be proved. */
export type GuessExact = (unknowns: readonly string[], rounded: Solutions) => Solutions[];

interface Case {
  readonly problem: Problem;
  readonly reply: Reply;
  readonly premises: Premises;
  readonly guessExact: GuessExact;
}

function misfit({ reply: { kind }, problem: { form } }: Case): Owed[] {
  const verb = form === 'rewrite' ? 'work out' : form;
  return [unmet({ doubt: `An answer of kind "${kind}" with these values does not fit a problem to ${verb}.` })];
}

const areMet = (owed: readonly Owed[], premises: Premises): boolean =>
  owed.every(({ obligation }) => premises.meets(obligation));

/** The problem and the answer have the same solutions. Where one is undefined it counts as false. */
export const sameSolutions = (problem: Expr, answer: Expr, premises: Premises): Owed => ({
  obligation: premises.owe(iff(call('holds', problem), answer), 'whereDefined'),
});

/** The statement that an answer's values make, if they are statements. */
export function statementOf({ kind, values }: Reply): Expr | undefined {
  if (values.length === 0 || !values.every(isStatement)) return undefined;
  return kind === 'line' || kind === 'system' ? and(...values) : or(...values);
}

export function solutionsOf({ values }: Reply, unknowns: readonly string[]): Expr[][] | undefined {
  const isOneSolution = unknowns.length > 1 && values.every((value) => value.kind !== 'list');
  const solutions = isOneSolution ? [[...values]] : values.flatMap(bothSigns).map(partsOf);
  const fits = (solution: Expr[]): boolean =>
    solution.length === unknowns.length && solution.every((value) => !isStatement(value) && !mentions(value, unknowns));
  return solutions.every(fits) ? solutions : undefined;
}

function owedByList(solutions: Solutions, { body, unknowns }: Problem, premises: Premises): Owed[] {
  // A value that is never defined would count as false on both sides, and so pass for a solution.
  const real = solutions.flatMap((solution): Owed[] => {
    if (solution.every((value) => premises.isPlainlyDefined(value))) return [];
    const obligation = premises.owe(and(...solution.map((value) => call('defined', value))), 'somewhere');
    return [{ obligation, otherwise: `${solution.map(pretty).join(', ')} is not a real number` }];
  });
  const stated = solutions.map((values) =>
    and(...values.map((value, at) => equation(symbol(unknowns[at] ?? ''), value))),
  );
  return [...real, sameSolutions(body, or(...stated), premises)];
}

function owedBySolve(at: Case): Owed[] {
  const { problem, reply, premises } = at;
  const { body, unknowns, rounding } = problem;
  const statement = reply.kind === 'none' ? FALSE : reply.kind === 'all' ? TRUE : statementOf(reply);
  if (statement) return [sameSolutions(body, statement, premises)];
  const solutions = solutionsOf(reply, unknowns);
  if (!solutions) return misfit(at);
  if (!rounding) return owedByList(solutions, problem, premises);
  for (const exact of at.guessExact(unknowns, solutions)) {
    const owed = owedByList(exact, problem, premises);
    if (areMet(owed, premises)) return [...owed, ...owedByRounding(exact, solutions, rounding, premises)];
  }
  const doubt = 'No claim gives the exact solutions that were rounded. State them, as in "… <=> x = sqrt(2)".';
  return [unmet({ doubt })];
}

/** The values as one thing that the problem's body can equal. */
export function joined({ kind, values }: Reply, body: Expr): Expr | undefined {
  const [first] = values;
  if (kind === 'ratio' && values.length > 1) return call('ratio', ...values);
  if (kind === 'list' && body.kind === 'call' && body.name === 'mode' && values.length > 1) return list(values);
  if (body.kind === 'list' && (first?.kind !== 'list' || values.length > 1))
    return values.length === body.items.length ? tuple(...values) : undefined;
  return values.length === 1 && first && !isStatement(first) ? first : undefined;
}

/** `left = right`, by component. A ratio may be compared with a fraction. */
function equal(left: Expr, right: Expr): Expr {
  const isRatio = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'ratio';
  if (isRatio(right) && !isRatio(left))
    return equation(call('ratio', ...(left.kind === 'list' ? left.items : [left, num(1)])), right);
  return left.kind === 'list' && right.kind === 'list'
    ? equation(tuple(...left.items), tuple(...right.items))
    : equation(left, right);
}

/** Two sides are proved equal only where both are defined, but an answer must have a value wherever its problem has. */
function owedByDomain(body: Expr, value: Expr, premises: Premises): Owed[] {
  if (symbolsOf(value).length === 0 || partsOf(value).every((part) => premises.isPlainlyDefined(part))) return [];
  const isDefined = (expr: Expr): Expr => and(...partsOf(expr).map((part) => call('defined', part)));
  const obligation = premises.owe(implies(isDefined(body), isDefined(value)));
  const doubt = 'Give an answer that holds there too, or put the condition in "assume".';
  return [{ obligation, otherwise: 'the problem has a value and the answer has none', doubt }];
}

function owedByRewrite(at: Case, body = at.problem.body): Owed[] {
  const { problem, reply, premises } = at;
  if (reply.kind === 'none' && symbolsOf(body).length === 0)
    return [{ obligation: premises.owe(not(call('defined', body))), otherwise: 'it has a value' }];
  const value = joined(reply, body);
  if (!value) return misfit(at);
  if (problem.rounding) return owedByRounding([partsOf(body)], [partsOf(value)], problem.rounding, premises);
  return [{ obligation: premises.owe(equal(body, value)) }, ...owedByDomain(body, value, premises)];
}

/** Puts each given of the form `a = …` into the others. They hold together exactly if what is left does. */
export function eliminated(givens: readonly Expr[], others: readonly Expr[]): [Expr[], Expr[], Expr[]] {
  const at = givens.findIndex(assignmentOf);
  const assignment = givens[at] && assignmentOf(givens[at]);
  if (!assignment) return [[...givens], [...others], []];
  const filled = (expr: Expr): Expr => substitute(expr, new Map([assignment]));
  const [rest, [value, ...results], values] = eliminated(givens.toSpliced(at, 1).map(filled), [
    assignment[1],
    ...others.map(filled),
  ]);
  return [rest, results, [value as Expr, ...values]];
}

function possible(givens: readonly Expr[], premises: Premises, doubt: string): Owed {
  const [rest, , values] = eliminated(givens, []);
  return {
    obligation: premises.owe(and(...rest, ...values.map((value) => equation(value, value))), 'somewhere'),
    doubt,
  };
}

function follows(givens: readonly Expr[], claim: Expr, premises: Premises): Owed {
  const [rest, [filled = claim]] = eliminated(givens, [claim]);
  return { obligation: premises.owe(rest.length > 0 ? implies(and(...rest), filled) : filled) };
}

/** The givens force one of the options, and each option does happen. */
function owedByOptions({ body, givens }: Problem, options: readonly Expr[], premises: Premises): Owed[] {
  const doubt = 'No values were found for which the givens hold with this answer.';
  const happens = (option: Expr): Owed => {
    const taken = joinedBy('and', and(...partsOf(body).map((part, at) => equal(part, partsOf(option)[at] ?? option))));
    const withIt = possible([...taken, ...givens], premises, doubt);
    return options.length > 1 || premises.meets(withIt.obligation) ? withIt : possible(givens, premises, doubt);
  };
  return [follows(givens, or(...options.map((option) => equal(body, option))), premises), ...options.map(happens)];
}

/** The letters that a `find` problem asks for. */
export const soughtBy = ({ body }: Problem): string[] =>
  partsOf(body).flatMap((part) => (part.kind === 'symbol' ? part.name : []));

export function optionsOf(reply: Reply, { body }: Problem): readonly Expr[] {
  const single = joined(reply, body);
  return single ? [single] : reply.kind === 'roots' ? reply.values : [];
}

function owedByFind(at: Case): Owed[] {
  const { problem, reply, premises } = at;
  const { body, givens, rounding } = problem;
  const options = optionsOf(reply, problem);
  const [rest, [filled = body, ...found]] = eliminated(givens, [body, ...options]);
  if (reply.kind === 'none')
    return rest.length > 0 ? [sameSolutions(and(...givens), FALSE, premises)] : owedByRewrite(at, filled);
  if (isStatement(body)) {
    const [value, another] = reply.values;
    if (!value || !reply.values.every(isStatement) || (another && value.kind === 'constant')) return misfit(at);
    const truth = value.kind === 'constant' && (value.name === 'true' ? body : not(body));
    return [
      follows(givens, truth || iff(body, and(...reply.values)), premises),
      possible(givens, premises, 'No values were found for which the givens hold.'),
    ];
  }
  if (options.length === 0) return misfit(at);
  if (!rounding) {
    // With no given left there is no step, in which an undefined answer would count as false.
    const domains = rest.length === 0 ? found.flatMap((option) => owedByDomain(filled, option, premises)) : [];
    return [...owedByOptions(problem, options, premises), ...domains];
  }
  const rounded = options.map(partsOf);
  const direct = symbolsOf(filled).length === 0 ? [[partsOf(filled)]] : [];
  for (const exact of [...direct, ...at.guessExact(soughtBy(problem), rounded)]) {
    const forced = exact.map((parts) => (body.kind === 'list' ? tuple(...parts) : (parts[0] as Expr)));
    const owed = owedByOptions(problem, forced, premises);
    if (areMet(owed, premises)) return [...owed, ...owedByRounding(exact, rounded, rounding, premises)];
  }
  return [unmet({ doubt: 'No claim gives the exact value that was rounded. State it, as in "c = sqrt(13)".' })];
}

function owedByDecision(at: Case): Owed[] {
  const { problem, reply, premises } = at;
  const [value, another] = reply.values;
  if (value?.kind !== 'constant' || !isStatement(value) || another) return misfit(at);
  if (value.name === 'true') return [{ obligation: premises.owe(problem.body) }];
  return [{ obligation: premises.owe(not(problem.body), 'somewhere'), otherwise: 'the statement is true' }];
}

export const isDecision = ({ form, verb }: Problem, { kind }: Reply): boolean =>
  form === 'decide' || (kind === 'boolean' && form === 'solve' && !verb);

/** That the answer is the answer to the problem: right, complete, and with nothing extra. */
export function owedByAnswer(at: Case): Owed[] {
  if (isDecision(at.problem, at.reply)) return owedByDecision(at);
  if (at.problem.form === 'solve') return owedBySolve(at);
  return at.problem.form === 'find' ? owedByFind(at) : owedByRewrite(at);
}
