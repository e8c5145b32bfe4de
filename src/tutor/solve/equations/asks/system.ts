import { and, call, symbol, tuple, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { joinedBy } from '../../../../spec/statements.js';
import { distinct } from '../../algebra/trees.js';
import { link, type Result, type Solution, Working } from '../../solution.js';
import { isLetter, isTruth, type Relation, sidesOf } from '../statements.js';
import { solveSystem } from '../systems/solve-system.js';
import { trial, type Values, valueQuiz, withValues, worked } from '../truth.js';
import { type Asked, finishWithValue, meetDemands, optionsFor } from './closing.js';

/** One of the endless solutions of a dependent system: that with 0 for each letter that is free. */
function someSolution(rows: readonly Expr[], letters: readonly string[], decimals: boolean) {
  const solvedFor = (letter: string) => rows.map(sidesOf).find(([left]) => isLetter(left, letter))?.[1];
  const free = letters.filter((letter) => !solvedFor(letter));
  const zeros = Object.fromEntries(free.map((letter) => [letter, ZERO]));
  const point: Values = Object.fromEntries(
    letters.map((letter) => [letter, worked(withValues(solvedFor(letter) ?? ZERO, zeros), decimals)]),
  );
  return { free: free.map(symbol), point };
}

/** Equations in several letters. */
export function answerSystem(ask: Asked, rows: readonly Relation[]): Solution | undefined {
  const system = and(...rows);
  const options = optionsFor(ask, system);
  const found = solveSystem(rows, options);
  if (!found) return undefined;
  const { plane, line, methods } = found;
  const { letters, points } = plane;
  const wanted = ask.value ?? (ask.unknown ? symbol(ask.unknown) : undefined);
  const posed = { plane, wanted, lead: ask.lead, isGraphed: methods.includes('graphing') };
  const working = new Working(system).add('pose-system', posed).take(...found.steps);
  const left = points.length === 0 && !isTruth(line, false) ? joinedBy('and', line) : undefined;
  const { free = [], point = undefined } = left ? someSolution(left, letters, options.decimals) : {};
  const trials = (point ? [point] : points).flatMap((values) =>
    rows.map((row) => trial(row, values, options.decimals)),
  );
  const claims = distinct(trials.flatMap((tried) => tried.claims));
  if (trials.length > 0)
    working.add('check-system', { plane, tried: trials[0], free }, { claims, quiz: valueQuiz(trials[0]) });
  const values = points.map((each) => letters.map((letter) => each[letter] as Expr));
  meetDemands(working, ask, methods, values.flat());
  const [[only, second], [first = []]] = [points, values];
  if (wanted)
    return only && !second ? finishWithValue(working, wanted, only, [rows, line], options.decimals) : undefined;
  if (ask.form === 'ordered-pair') working.meet('form');
  const result: Result = second
    ? { kind: 'list', values: values.map((each) => tuple(...each)) }
    : { kind: only ? 'system' : left ? 'line' : 'none', values: left ?? first, unknowns: only && letters };
  return working.done(call('solve', system, ...letters.map(symbol)), result, [link(system, line)]);
}
