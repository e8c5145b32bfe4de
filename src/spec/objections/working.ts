import { and, difference, equation, iff, implies, not, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, substitute, symbolsOf } from '../../expr/walk.js';
import type { Ledger } from '../ledger.js';
import { eliminated, optionsOf, solutionsOf, soughtBy } from '../obligations/answer.js';
import type { Problem } from '../problem.js';
import { isStatement, joinedBy, linksOf, partsOf } from '../statements.js';

const MOST_COMPARED = 12;

const isEquation = (line: Expr): boolean => line.kind === 'relation' && line.ops.join() === '=';
const isInequality = (line: Expr): boolean => line.kind === 'relation' && /^([<>]=?|!=)$/.test(line.ops.join());
const givensOf = ({ form, body, givens }: Problem): readonly Expr[] =>
  form === 'solve' ? joinedBy('and', body) : givens;
const gapOf = (line: Expr): Expr => difference(...(childrenOf(line) as [Expr, Expr]));

/** Whether the gap between the sides of a comparison in one letter grows steadily. */
function isLinear(line: Expr): boolean {
  const [letter = ''] = symbolsOf(line);
  const [a = 0, b = 0, c = 0] = [-7.3, 1.4, 10.1].map((value) => approximate(gapOf(line), new Map([[letter, value]])));
  return Math.abs(a - 2 * b + c) <= 1e-9 * (Math.abs(a) + Math.abs(c));
}

/** A harder problem in one letter has linear equations on the side, as for its axis of symmetry. */
export function mayBeAside(line: Expr, { question }: Ledger): boolean {
  const body = question?.problem.form === 'solve' ? question.problem.body : undefined;
  return (
    body?.kind === 'relation' && symbolsOf(body).length === 1 && isEquation(line) && isLinear(line) && !isLinear(body)
  );
}

/** Whether a line is proved to hold wherever the problem's statements do. */
export function followsFromProblem(written: Expr, { question, prover }: Ledger): boolean {
  // Where a statement is to be found, as the equation of a line is, the working consists of forms of it.
  const { form, body } = question?.problem ?? {};
  const isForm = form === 'find' && body && isStatement(body);
  const line = isForm ? implies(body, written) : written;
  const givens = question ? givensOf(question.problem) : [];
  const letters = question ? symbolsOf(...givens, question.problem.body) : [];
  if (givens.length === 0 || !symbolsOf(line).every((name) => letters.includes(name))) return false;
  const [rest, [filled = line]] = eliminated(givens, [line]);
  return prover.check(rest.length > 0 ? implies(and(...rest), filled) : filled).status === 'proved';
}

/** Whether a line holds in one of several cases: at one of the answer's solutions. */
function isACase(line: Expr, ledger: Ledger, problem: Problem): boolean {
  const reply = { kind: 'roots', values: ledger.answers } as const;
  const [names, solutions] =
    problem.form === 'solve'
      ? [problem.unknowns, solutionsOf(reply, problem.unknowns) ?? []]
      : [soughtBy(problem), optionsOf(reply, problem).map(partsOf)];
  return (
    solutions.length > 1 &&
    solutions.some((values) => {
      const taken = values.map((value, at) => equation(symbol(names[at] ?? ''), value));
      const [rest, [filled = line]] = eliminated([...taken, ...problem.givens], [line]);
      return ledger.prover.check(implies(and(...rest), filled)).status === 'proved';
    })
  );
}

/** Whether a line says what one of the working does, or marks the edge of one of its inequalities. */
function restates(line: Expr, { lines, prover }: Ledger): boolean {
  const letters = symbolsOf(line).sort().join();
  const alike = lines.working.all.filter(
    (other) => other.kind === 'relation' && symbolsOf(other).sort().join() === letters,
  );
  return [...alike.slice(0, MOST_COMPARED), ...alike.slice(MOST_COMPARED).slice(-MOST_COMPARED)].some((other) => {
    const compared = isEquation(line) && isInequality(other) ? equation(...(childrenOf(other) as [Expr, Expr])) : other;
    return (
      prover.check(iff(compared, line)).status === 'proved' ||
      (compared !== other && prover.proves(implies(line, compared)))
    );
  });
}

/** Where a divisor or the inside of |…| is 0 matters to the problem, although it is no solution. */
function isAboutAPart(line: Expr, givens: readonly Expr[]): boolean {
  const [side, zero] = childrenOf(line) as [Expr, Expr];
  const holdsIt = (node: Expr): boolean =>
    node.kind !== 'relation' && childrenOf(node).some((part) => sameTree(part, side));
  return side.kind !== 'symbol' && approximate(zero) === 0 && givens.some((given) => contains(given, holdsIt));
}

/** Whether an equation in the one unknown has a solution that has nothing to do with the problem or its working. */
function hasStraySolution(line: Expr, letter: string, body: Expr, ledger: Ledger): boolean {
  const value = ledger.prover.exampleOf(and(line, not(body)))?.get(letter);
  if (!value) return false;
  const fails = (each: Expr): boolean => approximate(substitute(each, new Map([[letter, value]]))) === 0;
  const equations = ledger.lines.working.all.filter(isEquation);
  return (
    equations.every((each) => symbolsOf(each).join() !== letter || fails(each)) && !followsFromProblem(line, ledger)
  );
}

function isStrayPart(line: Expr, problem: Problem, ledger: Ledger): boolean {
  const [givens, letters] = [givensOf(problem), symbolsOf(line)];
  const posed = symbolsOf(...givens, problem.body);
  // A line with a letter of its own brings that letter in.
  if (letters.length === 0 || !letters.every((name) => posed.includes(name))) return false;
  if (ledger.lines.working.has(line) || (line.kind === 'relation' && isAboutAPart(line, givens))) return false;
  if (problem.form === 'solve' && posed.length === 1 && isEquation(line) && isEquation(problem.body))
    return hasStraySolution(line, posed[0] as string, problem.body, ledger);
  return !followsFromProblem(line, ledger) && !restates(line, ledger) && !isACase(line, ledger, problem);
}

const comparisonsIn = (line: Expr): Expr[] =>
  line.kind === 'logic' ? line.args.flatMap(comparisonsIn) : linksOf(line);

/** Linear inequalities are solved by steps that go both ways, so there a line that says less is a slip too. */
function weakenedIn(line: Expr, { form, body }: Problem, { prover }: Ledger): Expr | undefined {
  const [own, posed] = [comparisonsIn(line), comparisonsIn(body)];
  if (form !== 'solve' || symbolsOf(line, body).length !== 1 || symbolsOf(line).length === 0) return undefined;
  if (![...own, ...posed].every((each) => isInequality(each) && isLinear(each))) return undefined;
  const differ = (a: Expr, b: Expr): boolean => prover.check(iff(a, b)).status === 'refuted';
  return differ(body, line) ? own.find((link) => posed.every((other) => differ(other, link))) : undefined;
}

/** The first part of a line that follows neither from the problem nor from the working so far. */
export function strayIn(line: Expr, ledger: Ledger): Expr | undefined {
  const problem = ledger.question?.problem;
  if (!problem || givensOf(problem).length === 0) return undefined;
  return (
    weakenedIn(line, problem, ledger) ??
    joinedBy('and', line)
      .flatMap(linksOf)
      .find((part) => isStrayPart(part, problem, ledger))
  );
}
