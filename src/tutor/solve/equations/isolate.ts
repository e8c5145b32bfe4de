import { symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { mapChildren, sameTree, symbolsOf } from '../../../expr/walk.js';
import { bothSigns } from '../../../spec/statements.js';
import { mapMaths } from '../../problem/maths-in.js';
import { divisorsIn } from '../algebra/excluded.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { distinct, hasDecimals, hasOutside, isSum, mentions, nodesOf, put } from '../algebra/trees.js';
import { Working } from '../solution.js';
import type { Step } from '../step.js';
import { Moves } from './moves.js';
import { Notation } from './notation.js';
import { addToBothSides, factorOutUnknown, scaleBothSides, swapSides } from './rules/balancing.js';
import { clearDenominators } from './rules/denominators.js';
import { invertRatio, raiseBothSides, takeRoots } from './rules/powers.js';
import type { Setting } from './rules/rule.js';
import { isLetter, oneOf, type Relation, sidesOf } from './statements.js';

const MOST_STAGES = 12;

export type IsolateOptions = Omit<Setting, 'letter' | 'notation'> & { readonly decimals?: boolean };

export interface Isolated {
  readonly steps: readonly Step[];
  /** `x = …`, `x > …`, `a < x < b`, two cases after a square root, or a line from which the letter has dropped out. */
  readonly line: Expr;
  /** What the steps take for granted, such as `a != 0`. */
  readonly conditions: readonly Expr[];
}

export const occurrences = (expr: Expr, letter: string): number =>
  nodesOf(expr, (node) => isLetter(node, letter)).length;

/** Everything that the four operations can do for the letter. */
function balance(moves: Moves): void {
  const { letter, notation, expands } = moves.setting;
  const isRepeated = occurrences(moves.line, letter) > 1;
  const isBelow = (node: Expr): boolean => node.kind === 'quotient' && mentions(node.bottom, letter);
  const hasDivisors = divisorsIn(moves.line).length > 0;
  if (hasDivisors && (isRepeated || hasOutside(moves.line, isBelow))) moves.apply(clearDenominators);
  const isLinear = (side: Expr): boolean => (notation.read(side)?.degree(letter) ?? Infinity) <= (isRepeated ? 9 : 1);
  if ((expands || occurrences(moves.line, letter) > 1) && moves.line.sides.every(isLinear)) moves.tidy();
  if (moves.apply(addToBothSides)) moves.apply(addToBothSides);
  moves.apply(factorOutUnknown);
  if (moves.apply(scaleBothSides)) moves.apply(scaleBothSides);
}

function isDone({ line, setting: { letter, keepsCoefficient } }: Moves): boolean {
  if (line.kind !== 'relation') return true;
  const [home, other] = line.sides.filter((side) => mentions(side, letter));
  return !home || (!other && (isLetter(home, letter) || keepsCoefficient === true));
}

/** The moves that leave a letter alone on the left, or in the middle of three parts. */
export function movesToIsolate(start: Relation, setting: Setting): Moves | undefined {
  const moves = new Moves(start, setting);
  for (let stage = 0; stage < MOST_STAGES; stage++) {
    const before = moves.count;
    balance(moves);
    if (isDone(moves)) {
      moves.apply(swapSides);
      return moves;
    }
    if (moves.line.sides.some((side) => isSum(side) && mentions(side, setting.letter)) && moves.count > before)
      continue;
    moves.apply(swapSides);
    const isUndone = moves.apply(takeRoots) || moves.apply(invertRatio) || moves.apply(raiseBothSides);
    if (moves.count === before) return undefined;
    if (isUndone && isDone(moves)) return moves.line.kind === 'relation' || isListed(moves) ? moves : undefined;
  }
  return undefined;
}

const isListed = ({ line, setting }: Moves): boolean =>
  nodesOf(line, (node) => node.kind === 'relation').every((item) => isLetter(sidesOf(item)[0], setting.letter));

/** The steps that get a letter on its own, whatever else is in the line. Undefined if undoing operations cannot. */
export function isolate(start: Relation, letter: string, options: IsolateOptions = {}): Isolated | undefined {
  const notation = new Notation(options.decimals ?? hasDecimals(start));
  const setting = { expands: symbolsOf(start).length === 1, ...options, letter, notation };
  // A formula keeps its shape, unless terms that are not collected stand in the way.
  const moves = movesToIsolate(start, setting) ?? movesToIsolate(start, { ...setting, expands: true });
  if (!moves) return undefined;
  const working = new Working(start).take(...moves.questioned);
  const values = moves.line.kind === 'relation' ? bothSigns(sidesOf(moves.line)[1]) : [];
  if (values.length > 1) working.add('write-both-solutions', {}, { after: oneOf(letter, values) });
  const conditions = distinct(working.steps.flatMap(({ args }) => ('needs' in args && args.needs) || []) as Expr[]);
  return { steps: working.steps, line: working.line, conditions };
}

/** The same, if the letter has only numbers for coefficients. */
export function linearMoves(line: Relation, setting: Setting): Moves | undefined {
  const { letter, notation } = setting;
  const sides = line.sides.map((side) => notation.read(side));
  if (!sides.every((side) => side !== undefined)) return undefined;
  const [first, second, third] = sides as [Polynomial, Polynomial, Polynomial?];
  const varying = third ? second : first.sub(second);
  const isInAtom = (name: string): boolean => name !== letter && mentions(notation.restore(symbol(name)), letter);
  if (varying.degree(letter) > 1 || !varying.coefficient(letter, 1).value) return undefined;
  if (sides.some((side) => side.letters.some(isInAtom))) return undefined;
  if (third && (first.degree(letter) > 0 || third.degree(letter) > 0)) return undefined;
  return movesToIsolate(line, { expands: true, ...setting });
}

const BLOCK = '~block';

/** The steps that get `|x − 1|`, `√x` or the like on its own, by treating it as a letter. */
export function isolateBlock(line: Relation, block: Expr, setting: Setting): Step[] | undefined {
  const hidden = (node: Expr): Expr => (sameTree(node, block) ? symbol(BLOCK) : mapChildren(node, hidden));
  const moves = linearMoves(hidden(line) as Relation, { ...setting, letter: BLOCK });
  const bare = { ...block, parens: false };
  return moves && (mapMaths(moves.steps, (maths) => put(maths, BLOCK, bare)) as Step[]);
}
