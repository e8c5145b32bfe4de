import { and, equation, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import type { MathSpec } from '../../spec/schema.js';
import { unmetDemands } from '../lesson-builder.js';
import type { Command, Request, Topic } from '../request.js';
import { isStatement } from '../wording.js';
import { teachCandidate } from './candidate.js';
import { teachEquation } from './equation.js';
import { teachFormula } from './formula.js';
import { teachInequality } from './inequality.js';
import { isEquation, isInequality, isLetter, mapSides, type Relation } from './statements.js';
import { teachSystem } from './system.js';

const conjuncts = (statement: Expr): Expr[] =>
  statement.kind === 'logic' && statement.op === 'and' ? statement.args.flatMap(conjuncts) : [statement];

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
  const statements = isBare ? [equation(first, ZERO)] : command.maths.flatMap(conjuncts);
  const letters = symbolsOf(...statements).sort();
  if (!statements.every(isStatement) || letters.length === 0) return undefined;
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
      ? teachSystem(request, equations, letters, unknown)
      : undefined;
  return letters.length === 1 && conditions.every(isCompound)
    ? teachInequality(request, and(...conditions), letters[0] as string)
    : undefined;
}

/** Equations, inequalities, systems and formulas. */
export const equations: Topic = { name: 'equations', teach };
