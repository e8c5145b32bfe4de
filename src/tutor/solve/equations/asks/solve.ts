import { and, equation, symbol, unbracketed, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, symbolsOf, transform } from '../../../../expr/walk.js';
import { isStatement, joinedBy } from '../../../../spec/statements.js';
import type { Convention } from '../../../problem.js';
import { isClosed, mentions, nodesOf, splitSign } from '../../algebra/trees.js';
import { type Solved, stuck } from '../../solution.js';
import { HIGHEST_DEGREE } from '../methods/equation.js';
import { exponentialsIn } from '../methods/exponential.js';
import { gapOf, isEquation, isInequality, type Relation } from '../statements.js';
import { MOST_UNKNOWNS } from '../systems/solve-system.js';
import { withValues } from '../truth.js';
import type { Asked } from './closing.js';
import { answerEquation } from './equation.js';
import { answerFormula } from './formula.js';
import { answerInequality } from './inequality.js';
import { answerSystem } from './system.js';

const isCall =
  (name: string) =>
  (node: Expr): boolean =>
    node.kind === 'call' && node.name === name;

/** `2x + y = x - y = 3` is a system of two equations. */
function asPairOfEquations(statement: Expr): Expr[] {
  const [first, second, last] = statement.kind === 'relation' && statement.ops.join() === '=,=' ? statement.sides : [];
  return first && second && last && symbolsOf(statement).length === 2
    ? [equation(first, last), equation(second, last)]
    : [statement];
}

/** In `x + 20% = 60` the percentage is probably of x, but nothing says so. */
const addsBarePercent = (node: Expr): boolean =>
  node.kind === 'sum' &&
  !node.parens &&
  !isClosed(node) &&
  node.terms.some((term) => isCall('percent')(splitSign(term).body));

/** The brackets in `(2/3)x` are needed only while it is typed on one line. */
const withBareFraction = (node: Expr): Expr =>
  node.kind === 'product' && node.factors[0]?.kind === 'quotient' && node.factors[0].style === undefined
    ? { ...node, factors: node.factors.with(0, unbracketed(node.factors[0])) }
    : node;

const isCompound = (statement: Expr): boolean =>
  statement.kind === 'logic'
    ? ['and', 'or'].includes(statement.op) && statement.args.every(isCompound)
    : isInequality(statement) && statement.ops.length <= 2 && new Set(statement.ops.map((op) => op[0])).size === 1;

export const isCondition = (statement: Expr): boolean =>
  isCompound(statement) || (statement.kind === 'relation' && statement.ops.join() === '!=');

function answerOneEquation(ask: Asked, line: Relation, conditions: readonly Expr[]): Solved | undefined {
  const given = Object.keys(ask.given ?? {});
  if (![...given, ...symbolsOf(...conditions, ask.value ?? line)].every((name) => mentions(line, name)))
    return undefined;
  const problem = (ask.given ? withValues(line, ask.given) : line) as Relation;
  const letters = symbolsOf(problem);
  const letter = ask.unknown ?? letters[0];
  if (letter === undefined || !letters.includes(letter) || (given.length > 0 && conditions.length > 0))
    return undefined;
  if (letters.length > 1 && !ask.unknown) return stuck('which-letter', { statement: problem, letters });
  const formula = given.length > 0 ? line : undefined;
  if (letters.length > 1) return ask.value || formula ? undefined : answerFormula(ask, problem, letter, conditions);
  const solution = answerEquation(ask, problem, letter, conditions, formula);
  if (solution || ask.value || ask.root) return solution;
  const degree = gapOf(problem)?.degree() ?? 0;
  if (degree > HIGHEST_DEGREE) return stuck('past-limit', { what: 'degree', most: HIGHEST_DEGREE });
  if (degree > 2) return stuck('no-exact-roots', { statement: problem });
  if (exponentialsIn(problem).length > 0) return stuck('no-common-base', { statement: problem });
  // With π or a root among its numbers, it can still be rearranged like a formula.
  const hasRatio = contains(problem, (node) => node.kind === 'call' && /sin|cos|tan/.test(node.name));
  return !hasRatio && contains(problem, (node) => isClosed(node) && (node.kind === 'constant' || node.kind === 'call'))
    ? answerFormula(ask, problem, letter, conditions)
    : undefined;
}

function answerTogether(ask: Asked, statements: readonly Expr[]): Solved | undefined {
  const [equations, conditions] = [statements.filter(isEquation), statements.filter((each) => !isEquation(each))];
  const [[line, another], letters] = [equations, symbolsOf(...statements)];
  if (!conditions.every(isCondition) || (line && ask.integers)) return undefined;
  if (ask.root && (!line || another || letters.length > 1)) return undefined;
  if (line && !another) return answerOneEquation(ask, line, conditions);
  if (
    Object.keys(ask.given ?? {}).length > 0 ||
    !symbolsOf(ask.value ?? symbol(ask.unknown ?? letters[0] ?? '')).every((name) => letters.includes(name))
  )
    return undefined;
  if (!line)
    return letters.length === 1 && conditions.every(isCompound)
      ? answerInequality(ask, and(...conditions), letters[0] as string)
      : undefined;
  if (Math.max(letters.length, equations.length) > MOST_UNKNOWNS)
    return stuck('past-limit', { what: 'items', most: MOST_UNKNOWNS });
  return conditions.length === 0 && letters.length > 1 ? answerSystem(ask, equations) : undefined;
}

/** Equations, inequalities, systems and formulas. */
export function answerSolve(ask: Asked): Solved {
  const whole = and(...ask.statements.map((each) => (isStatement(each) ? each : equation(each, ZERO))));
  const vague = ask.statements.find((statement) => contains(statement, addsBarePercent));
  if (vague) return stuck('percent-of-what', { statement: vague });
  // `x + 50° = 180°` is an equation between numbers of degrees.
  const others = nodesOf(whole, (node) => node.kind === 'call' || node.kind === 'constant');
  const isInDegrees = others.length > 0 && others.every(isCall('degrees')) && ask.statements.every(isEquation);
  const plain = (node: Expr): Expr =>
    isInDegrees && node.kind === 'call' ? (childrenOf(node)[0] as Expr) : withBareFraction(node);
  const given = joinedBy('and', transform(whole, plain));
  const statements = given.flatMap(asPairOfEquations);
  const solved = answerTogether(ask, statements) ?? stuck('untaught', { maths: ask.statements });
  if (solved.kind !== 'done') return solved;
  const conventions: Convention[] = [
    ...(statements.length > given.length ? [{ id: 'chain-as-system' }] : []),
    ...(ask.statements.every(isStatement) ? [] : [{ id: 'set-equal-to-zero' }]),
    ...(isInDegrees ? [{ id: 'degrees-left-out' }] : []),
  ];
  const unit = isInDegrees && others.every(isClosed) ? '°' : undefined;
  return { ...solved, conventions, result: { ...solved.result, unit } };
}
