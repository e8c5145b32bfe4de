import { and, equation, symbol, unbracketed, ZERO } from '../../../expr/build.js';
import type { CallNode, Expr } from '../../../expr/tree.js';
import { childrenOf, contains, substitute, symbolsOf, transform } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { unmetDemands } from '../lesson-builder.js';
import { isOneChain } from '../reading/run-ons.js';
import type { Command, Request, Topic } from '../request.js';
import { isStatement } from '../wording.js';
import { teachCandidate } from './candidate.js';
import { teachCurvedSystem } from './curved-system.js';
import { teachDiscriminant } from './discriminant.js';
import { teachEquation } from './equation.js';
import { teachFormula } from './formula.js';
import { teachInequality } from './inequality.js';
import { askedInIntegers } from './integer-solutions.js';
import { teachQuestion } from './questions.js';
import { teachRootSums } from './root-sums.js';
import { withSentenceRead } from './sentence.js';
import { isClosed, isEquation, isInequality, isLetter, mapSides, nodesOf, type Relation } from './statements.js';
import { teachEquationStory } from './stories.js';
import { teachSystem } from './system.js';

const conjuncts = (statement: Expr): Expr[] =>
  statement.kind === 'logic' && statement.op === 'and' ? statement.args.flatMap(conjuncts) : [statement];

/** `2x + y = x - y = 3` is a system of two equations. */
function asPairOfEquations(statement: Expr): Expr[] {
  const [first, second, last] = statement.kind === 'relation' && statement.ops.join() === '=,=' ? statement.sides : [];
  return first && second && last && symbolsOf(statement).length === 2
    ? [equation(first, last), equation(second, last)]
    : [statement];
}

const withChainNoticed = (request: Request): Request => ({
  ...request,
  notices: [...request.notices, 'The line with two equals signs is read as two equations.'],
});

/** In `x + 20% = 60` the percentage is probably of x, but the text does not say so. */
const addsBarePercent = (node: Expr): boolean =>
  node.kind === 'sum' &&
  !node.parens &&
  !isClosed(node) &&
  node.terms
    .map((term) => (term.kind === 'neg' ? term.arg : term))
    .some((term) => term.kind === 'call' && term.name === 'percent');

/** The brackets in `(2/3)x` are needed only while it is typed on one line. */
const withBareFractions = (statement: Expr): Expr =>
  transform(statement, (node) =>
    node.kind === 'product' && node.factors[0]?.kind === 'quotient' && node.factors[0].style === undefined
      ? { ...node, factors: node.factors.with(0, unbracketed(node.factors[0])) }
      : node,
  );

const isCompound = (statement: Expr): boolean =>
  statement.kind === 'logic'
    ? ['and', 'or'].includes(statement.op) && statement.args.every(isCompound)
    : isInequality(statement) && statement.ops.length <= 2 && new Set(statement.ops.map((op) => op[0])).size === 1;

const isCondition = (statement: Expr): boolean =>
  isCompound(statement) || (statement.kind === 'relation' && statement.ops.join() === '!=');

function teachOneEquation(
  request: Request,
  { unknown, given }: Command,
  line: Relation,
  conditions: readonly Expr[],
): MathSpec | undefined {
  const present = symbolsOf(line);
  if (![...given.keys(), ...symbolsOf(...conditions)].every((name) => present.includes(name))) return undefined;
  const problem = mapSides(line, (side) => substitute(side, given));
  const letters = symbolsOf(problem);
  const letter = unknown ?? (letters.length === 1 ? letters[0] : undefined);
  if (letter === undefined || !letters.includes(letter)) return undefined;
  // "y = 2x + 1 when x = 3" asks for a value to be worked out, not for an equation to be solved.
  if (
    given.size > 0 &&
    (conditions.length > 0 ||
      (!unknown && line.sides.some((side) => isLetter(side, letter)) && request.command?.verb !== 'solve'))
  )
    return undefined;
  const formula = given.size > 0 ? { line, given } : undefined;
  const lesson = letters.length === 1 ? teachEquation(request, problem, letter, { conditions, formula }) : undefined;
  return lesson ?? (formula && letters.length > 1 ? undefined : teachFormula(request, problem, letter, conditions));
}

const isDegrees = (node: Expr): node is CallNode => node.kind === 'call' && node.name === 'degrees';

/** `x + 50° = 180°` is an equation between numbers of degrees. */
function withoutDegrees(request: Request): Request {
  const { command } = request;
  const angles = command?.maths.flatMap((item) => nodesOf(item, isDegrees)) ?? [];
  const isPlain = (item: Expr): boolean =>
    isEquation(item) &&
    !contains(item, (node) => node.kind === 'call' && node.name !== 'degrees') &&
    !contains(item, (node) => node.kind === 'constant');
  if (!command || angles.length === 0 || !command.maths.every(isPlain)) return request;
  const maths = command.maths.map((item) =>
    transform(item, (node) => (isDegrees(node) ? (node.args[0] as Expr) : node)),
  );
  const notices = [...request.notices, 'Every angle is in degrees, so the degree signs are left out of the working.'];
  return { ...request, notices, command: { ...command, maths, ...(angles.every(isClosed) && { unit: '°' }) } };
}

function teach(request: Request): MathSpec | undefined {
  const { command } = request;
  if (!command) return undefined;
  const { verb, given, unknown } = command;
  const [first] = command.maths;
  const isBare =
    verb === 'solve' &&
    first &&
    command.maths.length === 1 &&
    !isStatement(first) &&
    request.method !== undefined &&
    symbolsOf(first).length === 1;
  const statements = isBare
    ? [equation(first, ZERO)]
    : command.maths.map(withBareFractions).flatMap(conjuncts).flatMap(asPairOfEquations);
  const isChain = command.maths.some((item) => asPairOfEquations(item).length > 1);
  if (isChain && !isOneChain(request.original)) return undefined;
  const letters = symbolsOf(...statements).sort();
  if (!statements.every(isStatement) || letters.length === 0) return undefined;
  if (statements.some((statement) => contains(statement, addsBarePercent))) return undefined;
  const equations = statements.filter(isEquation);
  const conditions = statements.filter((statement) => !isEquation(statement));
  if (!conditions.every(isCondition)) return undefined;
  if (verb === 'check') {
    return given.size === letters.length && letters.every((letter) => given.has(letter))
      ? teachCandidate(request, statements, given)
      : undefined;
  }
  const [line, another] = equations;
  const isGraphed = verb === 'graph' && (!line || (another && letters.length === 2));
  const method = verb === 'complete-the-square' ? 'completing-the-square' : verb === 'factor' ? 'factoring' : undefined;
  if (method && line && !another && letters.length === 1 && !request.method) {
    const asked: Request = { ...request, method, phrases: new Map([...request.phrases, ['method', verb ?? method]]) };
    const lesson = teachOneEquation(
      { ...asked, notices: [...request.notices, 'This is an equation, so it is solved by that method.'] },
      command,
      line,
      conditions,
    );
    return lesson && unmetDemands(lesson, asked).length === 0 ? lesson : undefined;
  }
  if (verb !== undefined && verb !== 'solve' && !isGraphed) return undefined;
  const asked = isBare
    ? { ...request, notices: [...request.notices, 'There is no equals sign, so the expression was set equal to 0.'] }
    : request;
  if (line && !another) return teachOneEquation(asked, command, line, conditions);
  if (given.size > 0) return undefined;
  if (line)
    return conditions.length === 0 && letters.length > 1
      ? (teachSystem(
          isChain ? withChainNoticed(request) : request,
          equations,
          letters,
          unknown === undefined ? undefined : symbol(unknown),
        ) ?? (unknown ? undefined : teachCurvedSystem(request, equations, letters)))
      : undefined;
  return letters.length === 1 && conditions.every(isCompound)
    ? teachInequality(request, and(...conditions), letters[0] as string)
    : undefined;
}

function teachInIntegers(request: Request): MathSpec | undefined {
  const wanted = askedInIntegers(request);
  if (!wanted) return undefined;
  const { statements } = wanted;
  const [letter, another] = symbolsOf(...statements);
  // That no integer comes before the first is proved only for linear inequalities.
  const isLinear = (side: Expr): boolean => (toPolynomial(side)?.degree() ?? 2) <= 1;
  if (wanted.extreme && !statements.flatMap(childrenOf).every(isLinear)) return undefined;
  return letter && !another && statements.every(isCompound)
    ? teachInequality(request, and(...statements), letter, wanted)
    : undefined;
}

/** Equations, inequalities, systems and formulas. */
export const equations: Topic = {
  name: 'equations',
  teach: (request) =>
    teach(withoutDegrees(withSentenceRead(request))) ??
    teachDiscriminant(request) ??
    teachRootSums(request) ??
    teachInIntegers(request) ??
    teachQuestion(request, teach) ??
    teachEquationStory(request),
};
