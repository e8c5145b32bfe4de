import { and, call, equation, FALSE, iff, implies, list, not, num, or, symbol, TRUE, tuple } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, contains, sameTree, substitute, symbolsOf } from '../expr/walk.js';
import { unfinished } from './answer-form.js';
import { isWholeness } from './assumptions.js';
import { assignmentOf, type Problem } from './problem.js';
import { explained, type Outcome, PROVED, Prover, refuted, together, unproved } from './prover.js';
import { checkRounded, exactCandidates } from './rounding.js';
import type { AnswerKind } from './schema.js';
import { bothSigns, isStatement, joinedBy, linksOf } from './statements.js';

/** An answer with its values read. `none` and `all` have no values. */
export interface Reply {
  readonly kind: AnswerKind;
  readonly values: readonly Expr[];
}

const misfit = ({ kind }: Reply, { form }: Problem): Outcome =>
  unproved(
    `An answer of kind "${kind}" with these values does not fit a problem to ${form === 'rewrite' ? 'work out' : form}.`,
  );

const mentions = (expr: Expr, names: readonly string[]): boolean =>
  symbolsOf(expr).some((name) => names.includes(name));

/** Whether each comparison has an unknown alone on one side, so that the answer is not just the problem again. */
function isSolved(statement: Expr, unknowns: readonly string[]): boolean {
  if (statement.kind === 'logic') return statement.args.every((arg) => isSolved(arg, unknowns));
  if (statement.kind !== 'relation') return isStatement(statement);
  const isAlone = (side: Expr | undefined, other: Expr | undefined): boolean =>
    side?.kind === 'symbol' && unknowns.includes(side.name) && other !== undefined && !mentions(other, [side.name]);
  return linksOf(statement)
    .map(childrenOf)
    .every(([left, right]) => isAlone(left, right) || isAlone(right, left));
}

/** The solutions, each with one value for each unknown. */
function solutionsOf({ values }: Reply, unknowns: readonly string[]): Expr[][] | undefined {
  const isOneSolution = unknowns.length > 1 && values.every((value) => value.kind !== 'list');
  const solutions = isOneSolution
    ? [[...values]]
    : values.flatMap(bothSigns).map((value) => (value.kind === 'list' ? [...value.items] : [value]));
  const fits = (solution: Expr[]): boolean =>
    solution.length === unknowns.length && solution.every((value) => !isStatement(value) && !mentions(value, unknowns));
  return solutions.every(fits) ? solutions : undefined;
}

const asStatement = (solutions: readonly Expr[][], unknowns: readonly string[]): Expr =>
  or(
    ...solutions.map((solution) =>
      and(...solution.map((value, at) => equation(symbol(unknowns[at] as string), value))),
    ),
  );

function checkListed(solutions: readonly Expr[][], { body, unknowns }: Problem, prover: Prover): Outcome {
  // An undefined value would count as false on both sides, and so pass for a solution.
  const ghost = solutions
    .flat()
    .find((value) => symbolsOf(value).length === 0 && prover.checkDefined(value).status !== 'proved');
  if (ghost)
    return { ...prover.checkDefined(ghost), explanation: `${pretty(ghost)} is not shown to be a real number.` };
  const looksSame = (a: Expr, b: Expr): boolean =>
    sameTree(a, b) || (approximate(equation(a, b)) === 1 && prover.proves(equation(a, b)));
  const isRepeat = (solution: Expr[], at: number): boolean =>
    solutions
      .slice(0, at)
      .some((earlier) => earlier.every((value, index) => looksSame(value, solution[index] as Expr)));
  const outcome = prover.checkSolutions(body, asStatement(solutions, unknowns));
  return together([outcome, solutions.some(isRepeat) ? unproved('A solution is listed twice.') : PROVED]);
}

function checkSolve(problem: Problem, reply: Reply, prover: Prover, lines: readonly Expr[]): Outcome {
  const { body, unknowns, rounding } = problem;
  const { kind, values } = reply;
  if (kind === 'none' || kind === 'all') return prover.checkSolutions(body, kind === 'all' ? TRUE : FALSE);
  if (values.length > 0 && values.every(isStatement)) {
    const answer = kind === 'line' || kind === 'system' ? and(...values) : or(...values);
    const outcome = prover.checkSolutions(body, answer);
    return together([
      outcome,
      (kind === 'line' && symbolsOf(answer).length > 1) || isSolved(answer, unknowns)
        ? PROVED
        : unproved('The answer is not solved for the unknown.'),
    ]);
  }
  const solutions = solutionsOf(reply, unknowns);
  if (!solutions) return misfit(reply, problem);
  if (!rounding) return checkListed(solutions, problem, prover);
  for (const exact of exactCandidates(lines, unknowns, solutions)) {
    if (checkListed(exact, problem, prover).status === 'proved')
      return checkRounded(exact, solutions, rounding, prover);
  }
  return unproved('No claim gives the exact solutions that were rounded. State them, as in "… <=> x = sqrt(2)".');
}

/** The values as one thing that the problem's body can equal. */
function joined({ kind, values }: Reply, body: Expr): Expr | undefined {
  const [first] = values;
  if (kind === 'ratio' && values.length > 1) return call('ratio', ...values);
  if (kind === 'list' && body.kind === 'call' && body.name === 'mode' && values.length > 1) return list(values);
  if (body.kind === 'list' && (first?.kind !== 'list' || values.length > 1))
    return values.length === body.items.length ? tuple(...values) : undefined;
  return values.length === 1 && first && !isStatement(first) ? first : undefined;
}

const partsOf = (expr: Expr): Expr[] => (expr.kind === 'list' ? [...expr.items] : [expr]);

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
function checkDomain(body: Expr, value: Expr, prover: Prover): Outcome {
  if (symbolsOf(value).length === 0 || partsOf(value).every((part) => prover.isPlainlyDefined(part))) return PROVED;
  const isDefined = (expr: Expr): Expr => and(...partsOf(expr).map((part) => call('defined', part)));
  const outcome = prover.check(implies(isDefined(body), isDefined(value)));
  if (outcome.status === 'proved') return PROVED;
  const { explanation } = explained(outcome, 'the problem has a value and the answer has none');
  return unproved(`${explanation} Give an answer that holds there too, or put the condition in "assume".`);
}

function checkRewrite(problem: Problem, reply: Reply, prover: Prover): Outcome {
  const { body, rounding } = problem;
  if (reply.kind === 'none' && symbolsOf(body).length === 0) {
    const { status } = prover.checkDefined(body);
    if (status === 'unproved') return unproved('It was not decided whether it has a value.');
    return status === 'refuted' ? PROVED : refuted('It has a value.');
  }
  const value = joined(reply, body);
  if (!value) return misfit(reply, problem);
  if (rounding) return checkRounded([partsOf(body)], [partsOf(value)], rounding, prover);
  const stranger = symbolsOf(value).find((name) => !mentions(body, [name]));
  const undone = unfinished(problem, value);
  return together([
    prover.check(equal(body, value)),
    checkDomain(body, value, prover),
    undone ? unproved(undone) : PROVED,
    stranger ? unproved(`The problem has no ${stranger} in it.`) : PROVED,
  ]);
}

/** Puts each given of the form `a = …` into the others. They hold together exactly if what is left does. */
function eliminated(givens: readonly Expr[], others: readonly Expr[]): [Expr[], Expr[], Expr[]] {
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

function isPossible(givens: readonly Expr[], prover: Prover): boolean {
  const [rest, , values] = eliminated(givens, []);
  return prover.exampleOf(and(...rest, ...values.map((value) => equation(value, value)))) !== undefined;
}

function follows(givens: readonly Expr[], claim: Expr, prover: Prover): Outcome {
  const [rest, [filled]] = eliminated(givens, [claim]);
  return prover.check(rest.length > 0 ? implies(and(...rest), filled as Expr) : (filled as Expr));
}

function checkForced({ body, givens }: Problem, options: readonly Expr[], prover: Prover): Outcome {
  const outcome = follows(givens, or(...options.map((option) => equal(body, option))), prover);
  const happens = (option: Expr): boolean =>
    isPossible(
      [
        ...joinedBy('and', and(...partsOf(body).map((part, at) => equal(part, partsOf(option)[at] ?? option)))),
        ...givens,
      ],
      prover,
    );
  if (outcome.status !== 'proved' || options.every(happens) || (options.length === 1 && isPossible(givens, prover)))
    return outcome;
  return unproved('No values were found for which the givens hold with this answer.');
}

function checkFind(problem: Problem, reply: Reply, prover: Prover, lines: readonly Expr[]): Outcome {
  const { body, givens, rounding } = problem;
  if (reply.kind === 'none') {
    const [rest, [filled]] = eliminated(givens, [body]);
    return rest.length > 0
      ? prover.checkSolutions(and(...givens), FALSE)
      : checkRewrite({ ...problem, body: filled as Expr }, reply, prover);
  }
  if (isStatement(body)) {
    const [value] = reply.values;
    if (!value || !reply.values.every(isStatement)) return misfit(reply, problem);
    const isTruth = value.kind === 'constant';
    const outcome = follows(
      givens,
      isTruth ? (value.name === 'true' ? body : not(body)) : iff(body, and(...reply.values)),
      prover,
    );
    return together([
      outcome,
      isPossible(givens, prover) ? PROVED : unproved('No values were found for which the givens hold.'),
    ]);
  }
  const single = joined(reply, body);
  const options = single ? [single] : reply.kind === 'roots' ? reply.values : [];
  const sought = partsOf(body).flatMap((part) => (part.kind === 'symbol' ? part.name : []));
  const isRestated = (option: Expr): boolean =>
    mentions(option, sought) || (sameTree(option, body) && symbolsOf(body).length > 0);
  if (options.length === 0 || options.some(isRestated)) return misfit(reply, problem);
  const [rest, [filled, ...found]] = eliminated(givens, [body, ...options]);
  // With no given left there is no step, in which an undefined answer would count as false.
  const domains = rest.length === 0 && filled ? found.map((option) => checkDomain(filled, option, prover)) : [];
  if (!rounding) return together([checkForced(problem, options, prover), ...domains]);
  const direct = filled && symbolsOf(filled).length === 0 ? [[partsOf(filled)]] : [];
  for (const exact of [...direct, ...exactCandidates(lines, sought, options.map(partsOf))]) {
    const forced = exact.map((parts) => (body.kind === 'list' ? tuple(...parts) : (parts[0] as Expr)));
    if (checkForced(problem, forced, prover).status === 'proved')
      return checkRounded(exact, options.map(partsOf), rounding, prover);
  }
  return unproved('No claim gives the exact value that was rounded. State it, as in "c = sqrt(13)".');
}

function checkDecision(problem: Problem, reply: Reply, prover: Prover): Outcome {
  const [value, another] = reply.values;
  if (value?.kind !== 'constant' || !isStatement(value) || another) return misfit(reply, problem);
  const outcome = prover.check(problem.body);
  if (value.name === 'true' || outcome.status === 'unproved') return outcome;
  return outcome.status === 'refuted' ? PROVED : refuted('The statement is true.');
}

/** The assumptions that cannot decide the answer: none about an unknown, and none that leave only a few values. */
function fairFor({ form, body, unknowns }: Problem, assumed: readonly Expr[]): Expr[] {
  if (form === 'find' || form === 'decide') return [];
  const isExponent = (condition: Expr): boolean =>
    contains(body, (node) => node.kind === 'power' && mentions(node.exponent, symbolsOf(condition)));
  return assumed.filter(
    (condition) => !mentions(condition, unknowns) && (!isWholeness(condition) || isExponent(condition)),
  );
}

export interface AnswerContext {
  readonly assumed: readonly Expr[];
  /** The lesson's claims, which may hold the exact values behind a rounded answer. */
  readonly lines: readonly Expr[];
  /** For a problem about the figure: the ranges of the handles. */
  readonly prover?: Prover;
}

/** Whether the answer is the answer to the problem: right, complete, and with nothing extra. */
export function checkAnswer(
  problem: Problem,
  reply: Reply,
  { assumed, lines, prover: base = new Prover() }: AnswerContext,
): Outcome {
  const isDecision =
    problem.form === 'decide' || (reply.kind === 'boolean' && problem.form === 'solve' && !problem.verb);
  const prover = base.assuming(isDecision ? [] : fairFor(problem, assumed));
  if (isDecision) return checkDecision(problem, reply, prover);
  if (problem.form === 'solve') return checkSolve(problem, reply, prover, lines);
  return problem.form === 'find' ? checkFind(problem, reply, prover, lines) : checkRewrite(problem, reply, prover);
}
