import { and, call, iff, not, num, sum, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree } from '../../../../expr/walk.js';
import { nodesOf, put } from '../../algebra/trees.js';
import { type Solved, stuck, Working } from '../../solution.js';
import type { Quiz } from '../../step.js';
import { radicalsIn } from '../methods/radical.js';
import { ascending } from '../roots.js';
import { type End, endsOf, type Piece, piecesOfLine, resultOfSet, sampleInside, statementOf } from '../solution-set.js';
import { workOut } from '../solve-for.js';
import { isInequality, isStraight, oneOf, type Relation, truth } from '../statements.js';
import { trial, valueQuiz } from '../truth.js';
import { type Asked, meetDemands, optionsFor } from './closing.js';

const MOST_LISTED = 20;

/** Whether a slider, which works in doubles, can reach these numbers and tell them apart. */
function isDrawable(points: readonly Expr[]): boolean {
  const values = ascending(points).map((at) => approximate(at));
  const isApart = (value: number, at: number): boolean =>
    !(value - (values[at - 1] ?? -Infinity) <= 1e-9 * Math.abs(value));
  return values.every((value, at) => Math.abs(value) < 1e14 && isApart(value, at));
}

/** Asks whether an end is itself a solution. */
function endQuiz(solved: Expr, letter: string, { at, included }: End): Quiz {
  const claim = (isSolution: boolean): Expr => iff(put(solved, letter, at), truth(isSolution));
  return { kind: 'choice', right: claim(included), wrong: [{ claim: claim(!included), slip: 'misjudged-an-end' }] };
}

const isLeftOut = (end: End): boolean => !end.included && literalValue(end.at)?.isInteger === true;
const firstInteger = ({ from }: Piece): number =>
  from ? Math.ceil(approximate(from.at)) + Number(isLeftOut(from)) : -Infinity;
const lastInteger = ({ to }: Piece): number => (to ? Math.floor(approximate(to.at)) - Number(isLeftOut(to)) : Infinity);

function finishInIntegers(
  working: Working,
  letter: string,
  pieces: readonly Piece[],
  which: Asked['integers'],
): Solved | undefined {
  const { start: problem, line: solved } = working;
  const unknown = symbol(letter);
  let whole = and(problem, call('integer', unknown));
  const [piece = {}, another] = pieces;
  const spans = pieces.map((each) => [firstInteger(each), lastInteger(each)] as const);
  const end = which === 'smallest' ? piece.from : which === 'largest' ? piece.to : undefined;
  let values: Expr[];
  if (end) {
    // That no integer comes before the first is proved only for linear inequalities.
    const isLinear = (nodesOf(problem, isInequality) as Relation[]).every(isStraight);
    if (!isLinear || another || firstInteger(piece) > lastInteger(piece)) return undefined;
    // The first integer of an interval is the solution whose neighbour on that side is none.
    whole = and(whole, not(put(problem, letter, sum(unknown, num(which === 'smallest' ? -1 : 1)))));
    values = [num(which === 'smallest' ? firstInteger(piece) : lastInteger(piece))];
  } else {
    if (which !== 'all' || spans.some(([first, last]) => last - first === Infinity))
      return stuck('endless-integers', { solved });
    if (spans.some(([first, last]) => last - first > MOST_LISTED))
      return stuck('past-limit', { what: 'items', most: MOST_LISTED });
    values = spans.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => num(first + at)));
  }
  working.add(
    'pick-out-integers',
    { values, from: end?.at },
    { claims: end && values.map((value) => put(problem, letter, value)) },
  );
  const result = { kind: values.length > 0 ? 'roots' : 'none', values, unknowns: [letter] } as const;
  return working.done(call('solve', whole, unknown), result, [iff(whole, oneOf(letter, values))]);
}

/** An inequality in one letter, or several joined by "and" or "or". */
export function answerInequality(ask: Asked, problem: Expr, letter: string): Solved | undefined {
  const options = optionsFor(ask, problem);
  const solving = workOut(problem, letter, options);
  if (!solving || ask.value) return undefined;
  const { view, kind, line } = solving;
  if (!isDrawable(view.landmarks)) return stuck('past-limit', { what: 'number', most: 1e14 });
  const working = new Working(problem).add('pose-inequality', { view, kind, lead: ask.lead }).take(...solving.steps);
  const pieces = piecesOfLine(line);
  const solved = statementOf(pieces, letter);
  const [piece = {}, another] = pieces;
  const end = piece.from ?? piece.to;
  const quiz =
    end && (!another || solving.steps.length === 0) && literalValue(end.at) ? endQuiz(solved, letter, end) : undefined;
  if (end || !sameTree(solved, line)) working.add('show-solution-set', { view }, { after: solved, quiz });
  const isDefinedAt = (at: Expr): boolean =>
    radicalsIn(problem).every((root) => Number.isFinite(approximate(put(root, letter, at))));
  const inside = sampleInside(piece, view.landmarks);
  const sample = [inside, ...view.landmarks].find(isDefinedAt) ?? inside;
  const trials = nodesOf(problem, isInequality).map((part) =>
    trial(part as Relation, { [letter]: sample }, options.decimals),
  );
  const claims = trials.flatMap((tried) => tried.claims);
  working.add('try-a-test-point', { problem, sample, trials, view }, { claims, quiz: valueQuiz(trials[0]) });
  meetDemands(working, ask, [...solving.methods, 'number-line', 'graphing'], endsOf(solved));
  if (ask.integers) return finishInIntegers(working, letter, pieces, ask.integers);
  if (ask.form === 'interval' || ask.form === 'set-builder') working.meet('form');
  return working.done(call('solve', problem, solving.unknown), resultOfSet(solved, letter), [iff(problem, solved)]);
}
