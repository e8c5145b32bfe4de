// Working on a story, a figure or any problem whose route is the pupil's own. Each sum must be true, each equation must
// agree with those before it, and the last result must be the answer.
import { and, list } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, substitute, symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { type AnswerTask, UNNAMED } from '../problem/working.js';
import { isClosed, nodesOf } from '../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../solve/equations/statements.js';
import { judgeAlone, judgeValue, leewayIn, numbersIn } from './arithmetic.js';
import { diagnoseStatement } from './diagnosis.js';
import { isSimplest, isSolved, restOfAnswer } from './finishing.js';
import { type Context, type Ending, follows, type Judge, type Judgement, wrong } from './judgement.js';
import { fitsRounded, isRoundingOf } from './rounding.js';
import { stepsInChain } from './steps.js';
import { entails, inCases, isPossible, sameSolutions, sameValue } from './truth.js';

interface State {
  /** The equations that the pupil has set up or derived, and still stands by. */
  readonly rows: readonly Expr[];
  /** What each line came to. The last is the answer so far. */
  readonly results: readonly Expr[];
  /** Whether the last result is put forward as final, not merely worked out. */
  readonly isStated?: boolean;
  readonly used: readonly number[];
  readonly hasRounded?: boolean;
  readonly hasSlipped?: boolean;
}

const MOST_ROWS = 8;
const isCall = (expr: Expr, name: string): boolean => expr.kind === 'call' && expr.name === name;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));

/** What a line comes to: the end of a sum, or the values that a letter is given. */
function resultsOf(line: Expr): Expr[] {
  if (line.kind === 'logic') return line.args.flatMap(resultsOf);
  if (line.kind === 'list' || isCall(line, 'ratio')) return [...childrenOf(line)];
  if (line.kind !== 'relation') return [line];
  const [left, right] = sidesOf(line);
  if (!line.ops.every((op) => op === '='))
    return isClosed(line)
      ? []
      : line.sides.filter(isClosed).filter(() => line.sides.some(({ kind }) => kind === 'symbol'));
  if (isClosed(right) && (isClosed(left) || left.kind === 'symbol'))
    return joinedBy('or', inCases(right)).flatMap((each) => (each.kind === 'logic' ? [] : resultsOf(each)));
  return right.kind === 'symbol' && isClosed(left) ? [left] : [];
}

export function answerJudge(task: AnswerTask): Judge<State> {
  const { values, answerKind } = task;
  const isStatementWanted = values.some(isStatement) || answerKind === 'none' || answerKind === 'all';

  /** Whether a result is this value, in any form or fairly rounded. 30% is the answer 30 to "what percent". */
  function isValue(result: Expr, value: Expr, hasRounded?: boolean): boolean {
    if (isCall(result, 'percent') && isValue(childrenOf(result)[0] as Expr, value, hasRounded)) return true;
    if (!isClosed(value) || !isClosed(result)) return sameValue(result, value) === true;
    const [own, wanted] = [approximate(result), approximate(value)];
    if (isNear(own, wanted)) return true;
    if (task.rounding) return false;
    return (
      fitsRounded(value, result, 'unsaid', sameValue) ||
      (hasRounded === true && Math.abs(own - wanted) < 0.005 * Math.abs(wanted))
    );
  }

  function equate(state: State, line: Expr, context: Context): readonly [Judgement, Partial<State>] {
    const { rows } = state;
    const letters = symbolsOf(line).sort().join();
    const above = rows.findLast((row) => symbolsOf(row).sort().join() === letters);
    const keep = { rows: [...rows, line].slice(-MOST_ROWS) };
    const instead = {
      rows: [
        ...rows
          .filter((row) => !symbolsOf(row).some((name) => symbolsOf(line).includes(name)) || symbolsOf(row).length > 1)
          .filter((row) => isPossible(and(row, line)))
          .slice(-1),
        line,
      ],
    };
    // Of two roots, a story may need only one.
    const fits = (from: Expr, each: Expr): boolean | undefined =>
      sameSolutions(from, each) || (isEquation(each) && entails(each, from) && isPossible(each));
    if (above && fits(above, line)) return [follows(line), keep];
    if (above && fitsRounded(above, line, leewayIn(context, task.rounding), fits))
      return [follows(line, 'rounded'), { ...instead, hasRounded: true }];
    if (rows.length > 0 && entails(and(...rows), line)) return [follows(line), keep];
    const isOtherRoot = rows.some(
      (row) => symbolsOf(row).join() === letters && !isSolved(row, letters) && fits(row, line),
    );
    if (isOtherRoot && !state.hasSlipped)
      return [follows(line), { rows: [...rows.filter((row) => isPossible(and(row, line))), line] }];
    const isOpposed =
      (above && letters.length === 1 && !isSolved(above, letters)) ||
      (rows.length > 0 && !isPossible(and(...rows, line)) && isPossible(and(...rows)));
    if (!isOpposed && !(above && letters.length === 1)) return [{ verdict: 'given', line, remark: 'set-up' }, keep];
    if (fitsRounded(rows.at(-1) as Expr, line, 'said', (_, each) => entails(and(...rows), each), values))
      return [follows(line, 'rounded'), { ...instead, hasRounded: true }];
    return [
      wrong(line, above ? diagnoseStatement(above, line, symbolsOf(line)[0] as string) : { above: and(...rows) }),
      { ...instead, hasSlipped: true },
    ];
  }

  function end(state: State): Ending {
    const { results, rows, isStated, hasRounded } = state;
    const [last, at] = [results.at(-1), rows.at(-1)];
    const open = at && symbolsOf(at).length === 1 && !isSolved(at, symbolsOf(at)[0] as string) ? { at } : {};
    if (values.length === 0 && !isStatementWanted) return {};
    const missed = { diagnosis: { missesAnswer: true, correction: values.length === 1 ? values[0] : list(values) } };
    if (isStatementWanted) {
      const said = last && isStatement(last) ? last : at;
      const wanted =
        values.length > 0
          ? answerKind === 'union'
            ? ({ kind: 'logic', op: 'or', args: values } as const)
            : and(...values)
          : ({ kind: 'constant', name: answerKind === 'all' ? 'true' : 'false' } as const);
      const isFinal =
        said !== undefined &&
        symbolsOf(said).sort().join() === symbolsOf(wanted).sort().join() &&
        (said.kind === 'constant' || symbolsOf(wanted).some((name) => isSolved(said, name)) || task.form !== undefined);
      if (!isFinal) return { rest: 'answer', ...open };
      return sameSolutions(said, wanted)
        ? childrenOf(said).every((side) => isStatement(side) || isSimplest(side)) || task.form
          ? {}
          : { rest: 'simplify' }
        : state.hasSlipped
          ? {}
          : missed;
    }
    if (!last) return { rest: 'answer', ...open };
    const recent = task.isOrdered ? results.slice(-values.length) : results;
    const found = values.map((value, place) =>
      (task.isOrdered ? recent.slice(place, place + 1) : recent).findLast((result) =>
        isValue(result, value, hasRounded),
      ),
    );
    const isAnswer = found.includes(last) || values.some((value) => isValue(last, value, hasRounded));
    const size = Math.abs(approximate(last));
    const isOnTheWay = task.waypoints.some(
      (each) =>
        isNear(each, size) || isNear(each, 100 * size) || isNear(100 * each, size) || isRoundingOf(last, each, 'said'),
    );
    if (found.every(Boolean) && (isAnswer || !isStated || isOnTheWay))
      return {
        rest: found.map((result, place) => restOfAnswer(result as Expr, values[place] as Expr, task)).find(Boolean),
      };
    if (task.rounding && values.some((value) => isRoundingOf(value, size, 'said'))) return { rest: 'round' };
    const hasUsedAll = task.givens.every((given) =>
      state.used.some((each) => isNear(each, given) || isNear(100 * each, given)),
    );
    const isWhole = task.isOrdered && isStated && recent.length === values.length && answerKind !== 'ratio';
    const isMeant =
      isWhole ||
      (!isAnswer && !isOnTheWay && (isStated || hasUsedAll) && (literalValue(last) !== undefined || isSimplest(last)));
    if (answerKind === 'ratio' && recent.length === values.length && sameRatio(recent, values))
      return { rest: 'simplify' };
    return isMeant || (answerKind === 'ratio' && isStated)
      ? state.hasSlipped
        ? {}
        : missed
      : { rest: 'answer', ...open };
  }

  return {
    start: { rows: [], results: [], used: [] },
    split(state, maths, { cues, later }) {
      if (cues.includes('may-be-note') && later.length > 0 && state.rows.length > 0) return [];
      const names = symbolsOf(...values, ...state.rows.slice(-1));
      const line = substitute(maths, new Map([[UNNAMED, { kind: 'symbol', name: names[0] ?? 'x' }]]));
      // "P(red) = 3/8" and "f(2) = 7" name their value.
      const [first] = line.kind === 'relation' ? line.sides : [];
      const isNamed = line.kind === 'relation' && first?.kind === 'call' && first.name.length === 1;
      if (isNamed)
        return [
          line.sides.length > 2
            ? { ...line, ops: line.ops.slice(1), sides: line.sides.slice(1) }
            : (line.sides[1] as Expr),
        ];
      return stepsInChain(line);
    },
    judge(state, line, context) {
      const leeway = leewayIn(context, task.rounding);
      const before = state.results.at(-1);
      const used = [...state.used, ...numbersIn(line)];
      const results = [
        ...state.results,
        ...(line.kind === 'constant' || (isStatementWanted && !isClosed(line)) ? [line] : resultsOf(line)),
      ];
      if (!isStatement(line) || line.kind === 'constant') {
        const isOnward =
          before &&
          !isStatement(before) &&
          !isStatement(line) &&
          (context.cues.includes('continues') ||
            (!literalValue(before) && isClosed(before) && !isSimplest(before) && isClosed(line) && literalValue(line)));
        const judged = isOnward && !isCall(line, 'ratio') ? judgeValue(before, line, leeway) : follows(line);
        return [
          judged,
          { ...state, results, used, isStated: !isOnward, hasSlipped: state.hasSlipped || judged.verdict === 'wrong' },
        ];
      }
      if (isClosed(line)) {
        const judged = judgeAlone(asPercentages(line), context, leeway);
        const isCheck = context.cues.includes('check');
        return [
          judged,
          isCheck
            ? state
            : {
                ...state,
                results,
                used,
                isStated: context.cues.includes('answer'),
                hasRounded: state.hasRounded || isRounded(line),
                hasSlipped: state.hasSlipped || judged.verdict === 'wrong',
              },
        ];
      }
      const [judged, change] = equate(state, line, context);
      return [judged, { ...state, ...change, results, used, isStated: results.length > state.results.length }];
    },
    end,
  };
}

const isRounded = (line: Expr): boolean =>
  isEquation(line) && !isNear(...(sidesOf(line).map((side) => approximate(side)) as [number, number]));

const sameRatio = (own: readonly Expr[], wanted: readonly Expr[]): boolean =>
  own.every((each, at) =>
    isNear(
      approximate(each) * approximate(wanted[0] as Expr),
      approximate(wanted[at] as Expr) * approximate(own[0] as Expr),
    ),
  );

/** "12/48 × 100 = 25%" is how a percentage is found at school. */
function asPercentages(line: Expr): Expr {
  const last = line.kind === 'relation' ? line.sides.at(-1) : undefined;
  const isScaled =
    line.kind === 'relation' &&
    nodesOf(line.sides.at(-2) as Expr, (node) => literalValue(node)?.toString() === '100').length > 0;
  if (
    !last ||
    !isCall(last, 'percent') ||
    !isScaled ||
    line.kind !== 'relation' ||
    sameValue(line.sides.at(-2) as Expr, last)
  )
    return line;
  return { ...line, sides: line.sides.with(-1, childrenOf(last)[0] as Expr) };
}
