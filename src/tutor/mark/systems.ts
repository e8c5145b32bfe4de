// Working on several equations at once. A line is right if the equations imply it.
import { and, equation, FALSE, symbol, TRUE } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { sameTree, substitute, symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { type SystemTask, UNNAMED } from '../problem/working.js';
import { toPolynomial } from '../solve/algebra/polynomial.js';
import { isClosed, put } from '../solve/algebra/trees.js';
import { gapOf, isEquation, isStraight, isTruth, sidesOf } from '../solve/equations/statements.js';
import { solveSystem } from '../solve/equations/systems/solve-system.js';
import { slipsInCombining } from '../solve/slips/index.js';
import { judgeAlone, leewayIn } from './arithmetic.js';
import { diagnoseStatement, partingSolution } from './diagnosis.js';
import { isSolved, restOfValue, valuesIn } from './finishing.js';
import { type Context, type Diagnosis, follows, type Judge, type Judgement, undecided, wrong } from './judgement.js';
import { fitsRounded } from './rounding.js';
import { likenessTo } from './slip-search.js';
import { stepsInChain } from './steps.js';
import { entails, inCases, isPossible, sameSolutions } from './truth.js';

interface State {
  /** Every equation so far, the problem's first. */
  readonly lines: readonly Expr[];
  /** What later lines may be drawn from: the problem, and each wrong or rounded line taken with one of its equations. */
  readonly bases: readonly Expr[];
  readonly hasSlipped?: boolean;
}

const MOST_SOURCES = 5;
const MOST_BASES = 9;

const letterOf = (line: Expr): string | undefined => {
  const [letter, other] = symbolsOf(line);
  return letter && !other && isSolved(line, letter) ? letter : undefined;
};

/** The lines that the pupil may have been working from: the last few, and the problem's with a letter replaced. */
function sourcesFor(line: Expr, { lines }: State, rows: readonly Expr[]): Expr[] {
  const latest = lines.toReversed();
  const replacements = latest.filter(isEquation).flatMap((each) => {
    const [left, right] = sidesOf(each);
    return left.kind === 'symbol' ? [{ from: each, name: left.name, value: { ...right, parens: true } }] : [];
  });
  const filled = replacements
    .slice(0, 2)
    .flatMap(({ from, name, value }) =>
      [...rows, ...latest.slice(0, 4)]
        .filter((row) => row !== from && symbolsOf(row).includes(name))
        .map((row) => put(row, name, value)),
    );
  const own = symbolsOf(line).sort().join();
  return [...latest.slice(0, 1), ...filled, ...latest.slice(1)]
    .filter((each) => symbolsOf(each).sort().join() === own)
    .slice(0, MOST_SOURCES);
}

/** Whether a line is a sum of multiples of two straight equations. Equations with no solution imply more than that. */
function isCombination(line: Expr, rows: readonly Expr[]): boolean {
  const gaps = [line, ...rows].map((each) => (isEquation(each) && isStraight(each) ? gapOf(each) : undefined));
  const [own, first] = gaps;
  if (!own || !first || rows.length > 2) return !isSolved(line, symbolsOf(line)[0] ?? '') && !own?.isZero;
  const [letter = ''] = first.letters;
  const by = own.coefficient(letter, 1).value?.div(first.coefficient(letter, 1).value ?? first.leading.coefficient);
  const isAbsurd = own.value !== undefined && !own.isZero;
  return (
    by !== undefined &&
    own.sub(first.scale(by)).degree() === 0 &&
    (isAbsurd || gaps.slice(1).some((gap) => gap?.primitive().equals(own.primitive())))
  );
}

export function systemJudge(task: SystemTask): Judge<State> {
  const { rows } = task;
  const [system, letters] = [and(...rows), symbolsOf(...rows).sort()];
  const found = solveSystem(rows);
  const points = found?.solutions ?? [];
  const isEmpty = found !== undefined && isTruth(found.line, false);
  const isEndless = found !== undefined && !isEmpty && points.length === 0;
  const truthAt = (line: Expr): boolean[] =>
    points.map((point) => sameSolutions(substitute(line, point), TRUE) === true);

  function isDrawn(base: Expr, line: Expr): boolean | undefined {
    if (base === system && line.kind === 'constant') return isTruth(line, false) ? isEmpty : isEndless;
    if (base === system && isEmpty) return isClosed(line) ? !isPossible(line) : isCombination(line, rows);
    if (line.kind === 'constant') return false;
    // With several solutions, a line may speak of just one of them, but each of its cases must be one.
    const cases = joinedBy('or', inCases(line));
    if (base === system && points.length > 0) return cases.every((each) => truthAt(each).includes(true));
    return entails(base, line) && cases.every((each) => isPossible(and(base, each)));
  }

  function diagnose(line: Expr, state: State): Diagnosis {
    const letter = symbolsOf(line)[0] ?? '';
    const sources = line.kind === 'relation' || symbolsOf(line).length === 1 ? sourcesFor(line, state, rows) : [];
    const diagnoses = sources.map((source) => diagnoseStatement(source, line, letter));
    const wide = state.lines
      .filter((each) => symbolsOf(each).length > 1)
      .slice(-4)
      .reverse();
    const pairs = wide.flatMap((first) =>
      wide.filter((second) => second !== first).map((second) => [first, second] as const),
    );
    const isLine = likenessTo(line, letters);
    const combined = pairs
      .flatMap((pair) => slipsInCombining(...pair))
      .find(({ after }) => !isClosed(after) && isLine(after));
    const named = diagnoses.find(({ slip }) => slip);
    if (named && (!combined || named === diagnoses[0])) return named;
    if (diagnoses[0] && !combined && sources[0] === state.lines.at(-1)) return diagnoses[0];
    const [point, more] = points;
    const [left] = isEquation(line) ? sidesOf(line) : [];
    const value =
      point && !more && left && !state.hasSlipped ? toPolynomial(substitute(left, point))?.toExpr() : undefined;
    const correction = left && value ? equation(left, value) : (diagnoses[0]?.correction ?? found?.line);
    return {
      above: system,
      slip: combined?.slip,
      correction,
      witness: partingSolution(system, line, !isEquation(line)),
    };
  }

  function judge(state: State, line: Expr, context: Context): readonly [Judgement, State] {
    const leeway = leewayIn(context, task.rounding);
    const added = { ...state, lines: [...state.lines, line] };
    const last = state.lines.at(-1) as Expr;
    const isOnward = state.lines.length > rows.length && sameSolutions(last, line);
    if (isClosed(line) && line.kind === 'relation' && !isEmpty && !isOnward)
      return [judgeAlone(line, context, 'said', isEndless ? undefined : 'check'), isEndless ? added : state];
    const verdicts = isOnward ? [true] : state.bases.map((base) => isDrawn(base, line));
    if (verdicts.includes(true))
      return [
        follows(line, sameTree(last, line) && !letterOf(line) && !rows.includes(last) ? 'same-line' : undefined),
        added,
      ];
    const withLine = [
      ...rows,
      ...state.lines
        .slice(rows.length)
        .filter((each) => symbolsOf(each).length > 1)
        .slice(-2),
    ]
      .map((row) => and(line, row))
      .filter((each) => isPossible(each));
    const next = { ...added, bases: [system, ...withLine, ...state.bases.slice(1)].slice(0, MOST_BASES) };
    const exact = points.flatMap((point) => [...point.values()]);
    const isRounded = fitsRounded(
      last,
      line,
      leeway,
      (_, each) => state.bases.some((base) => isDrawn(base, each)),
      exact,
    );
    if (isRounded) return [follows(line, 'rounded'), next];
    if (verdicts.every((each) => each === undefined)) return [undecided(line), next];
    return [wrong(line, diagnose(line, state)), { ...next, hasSlipped: true }];
  }

  return {
    start: { lines: rows, bases: [system] },
    split(state, maths, { cues }) {
      const asPoint = (each: Expr): Expr =>
        each.kind === 'list' && each.items.length === letters.length
          ? and(...each.items.map((value, at) => equation(symbol(letters[at] as string), value)))
          : each;
      const line = maths.kind === 'logic' ? { ...maths, args: maths.args.map(asPoint) } : asPoint(maths);
      const last = state.lines.at(-1) ?? FALSE;
      if (isStatement(line)) return symbolsOf(line).includes(UNNAMED) ? [] : stepsInChain(line);
      return cues.includes('continues') && isEquation(last) ? [equation(sidesOf(last)[0], line)] : [];
    },
    judge,
    end({ lines, hasSlipped }) {
      const own = lines.slice(rows.length);
      const last = own.at(-1);
      const stated = lines.flatMap((line) => joinedBy('or', inCases(line))).flatMap((each) => joinedBy('and', each));
      const done = stated.filter(
        (each) => letterOf(each) && !valuesIn(each, letterOf(each) as string).some((value) => restOfValue(value, task)),
      );
      const isOpen =
        last && symbolsOf(last).length === 1 && !done.some((each) => letterOf(each) === symbolsOf(last)[0]);
      const known = points.length === 1 ? done.at(-1) : undefined;
      const filled =
        known &&
        rows
          .map((row) =>
            put(row, letterOf(known) as string, {
              ...(valuesIn(known, letterOf(known) as string)[0] as Expr),
              parens: true,
            }),
          )
          .find((row) => symbolsOf(row).length === 1);
      const at = isOpen ? last : (filled ?? system);
      if (isEmpty || isEndless)
        return last?.kind === 'constant' ? {} : { at, rest: last && isClosed(last) ? 'conclude' : 'solve' };
      const isGiven = (letter: string, value?: Expr): boolean =>
        done.some(
          (each) =>
            letterOf(each) === letter &&
            (!value || Math.abs(approximate(valuesIn(each, letter)[0] as Expr) - approximate(value)) < 0.5),
        );
      if (!letters.every((letter) => isGiven(letter)))
        return { at, rest: done.length > 0 && !isOpen ? 'other-letters' : 'solve' };
      const missed = hasSlipped
        ? undefined
        : points.find((point) => !letters.every((letter) => isGiven(letter, point.get(letter))));
      if (!missed) return {};
      if (
        letters.some((letter) => points.every((point) => isGiven(letter, point.get(letter)))) &&
        points.every((point) => letters.some((letter) => isGiven(letter, point.get(letter))))
      )
        return { at, rest: 'other-letters' };
      return {
        at: system,
        diagnosis: {
          above: system,
          slip: 'lost-a-root',
          correction: found?.line,
          witness: { values: missed, holdsIn: 'above' },
        },
      };
    },
  };
}
