// Working on one equation, inequality or formula.
import { and, equation, FALSE, num, or, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, substitute, symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { type SolveTask, UNNAMED } from '../problem/working.js';
import { isClosed, put, termsOf } from '../solve/algebra/trees.js';
import { isEquation, isInequality, relate, sidesOf } from '../solve/equations/statements.js';
import { judgeAlone, leewayIn } from './arithmetic.js';
import { diagnoseStatement, isAboutRoots, partingSolution } from './diagnosis.js';
import { isSolved, restOfValue, valuesIn } from './finishing.js';
import { type Context, type Ending, follows, type Judge, type Judgement, undecided, wrong } from './judgement.js';
import { formulaLetters, judgeNaming, type Names } from './new-letters.js';
import { pathFrom } from './path.js';
import { fitsRounded, roundedOtherwise } from './rounding.js';
import { casesIn, isEquivalent, isIdle, isOneWay, stepsInChain } from './steps.js';
import { entails, inCases, isPossible, isTrue, sameSolutions } from './truth.js';

/** A line as it was written, and as it would be had nothing been rounded. */
interface Case {
  readonly line: Expr;
  readonly exact: Expr;
}

interface State {
  /** One, unless the pupil takes the cases of `parent` in turn. */
  readonly cases: readonly Case[];
  readonly parent?: Expr;
  /** The problem, or the last wrong line: what an answer must fit. */
  readonly base: Expr;
  readonly mayHaveExtras?: boolean;
  /** The inequality whose boundary the lines now solve for. */
  readonly bounded?: Expr;
  readonly names: Names;
  readonly assume: readonly Expr[];
  readonly isChecking?: boolean;
}

type Outcome = readonly [Judgement, State];

const caseOf = (line: Expr): Case => ({ line, exact: line });
const linesOf = ({ cases }: State): Expr => or(...cases.map(({ line }) => line));
const exactOf = ({ cases }: State): Expr => or(...cases.map(({ exact }) => exact));

/** Pythagoras, a circle or a ratio of sides: the unknown is a length or an acute angle. */
function sizeAssumed(statement: Expr, letter: string): Expr[] {
  const terms = isEquation(statement) ? statement.sides.flatMap(termsOf) : [];
  const isSquare = (term: Expr): boolean =>
    term.kind === 'neg' ? isSquare(term.arg) : term.kind === 'power' && childrenOf(term.base).length === 0;
  const isAngle = contains(statement, (node) => node.kind === 'call' && node.name === 'degrees' && !isClosed(node));
  const isLength =
    (terms.length === 3 && terms.every(isSquare)) ||
    contains(statement, (node) => node.kind === 'constant' && node.name === 'pi');
  const positive = relation(symbol(letter), '>', ZERO);
  return isAngle ? [positive, relation(symbol(letter), '<', num(90))] : isLength ? [positive] : [];
}

export function solvingJudge(task: SolveTask): Judge<State> {
  const letters = symbolsOf(task.statement);
  const letter = task.unknown ?? letters[0] ?? 'x';
  const isFormula = letters.length > 1;
  const sizes = isFormula ? [] : sizeAssumed(task.statement, letter);

  /** The case that a line goes on from, with the line in its place. */
  function onward(state: State, line: Expr, context: Context): Outcome | undefined {
    const same = (a: Expr, b: Expr): boolean | undefined =>
      isEquivalent(a, b) ||
      (state.assume.length > 0 ? isEquivalent(a, b, state.assume) && entails(b, a) !== undefined : undefined);
    const whole = { line: linesOf(state), exact: exactOf(state) };
    const leeway = leewayIn(context, task.rounding);
    for (const from of state.cases.length > 1 ? [...state.cases.toReversed(), whole] : state.cases) {
      const moved = (next: Case): State => ({
        ...state,
        cases: from === whole ? [next] : state.cases.map((each) => (each === from ? next : each)),
      });
      if (same(from.line, line)) {
        const isRepeat = sameTree(from.line, line) && from.line !== task.statement && !isSolved(line, letter);
        const remark = isRepeat ? 'same-line' : isIdle(from.line, line) ? 'no-nearer' : undefined;
        return [follows(line, remark), moved({ line, exact: from.exact === from.line ? line : from.exact })];
      }
      if ([...new Set([from.line, from.exact])].some((above) => fitsRounded(above, line, leeway, same)))
        return [follows(line, 'rounded'), moved({ line, exact: from.exact })];
    }
    return undefined;
  }

  /** Whether a line has some of the solutions of `parent`, and no others. */
  const isCaseOf = (parent: Expr, line: Expr, context: Context): boolean => {
    const within = (a: Expr, b: Expr): boolean | undefined => entails(b, a) && isPossible(b);
    return (
      casesIn(parent).some((each) => each !== parent && sameSolutions(each, line)) ||
      within(parent, line) ||
      fitsRounded(parent, line, leewayIn(context, task.rounding), within)
    );
  };

  function asCase(state: State, line: Expr, context: Context): Outcome | undefined {
    if (isFormula || isClosed(line)) return undefined;
    const parent = state.parent ?? linesOf(state);
    if (!isCaseOf(parent, line, context)) return undefined;
    if (state.parent) return [follows(line, 'one-case'), { ...state, cases: [...state.cases, caseOf(line)] }];
    const isListed =
      !isSolved(line, letter) && casesIn(parent).some((each) => each !== parent && sameSolutions(each, line));
    const isOther = (each: Expr): boolean =>
      isStatement(each) &&
      symbolsOf(each).join() === letter &&
      entails(line, each) === false &&
      entails(each, line) === false &&
      isCaseOf(parent, each, context);
    const [next] = context.later;
    // Two different answers, one under the other, are meant as two roots even if the second is wrong.
    const isPair = (): boolean =>
      next !== undefined &&
      isEquation(next) &&
      [line, next].every(
        (each) => isSolved(each, letter) && valuesIn(each, letter).every((value) => literalValue(value)),
      ) &&
      entails(line, next) === false &&
      casesIn(parent).length > 1;
    const hasOther = (): boolean =>
      context.later
        .slice(0, 12)
        .flatMap((each) => stepsInChain(each).slice(0, 1))
        .some(isOther);
    return isListed || isPair() || hasOther()
      ? [follows(line, 'one-case'), { ...state, parent, cases: [caseOf(line)] }]
      : undefined;
  }

  /** After squaring, a line may drop the answers that do not fit. */
  function sifted(state: State, line: Expr, context: Context): Outcome | undefined {
    if (!state.mayHaveExtras) return undefined;
    const above = exactOf(state);
    const keepsAll = (_: Expr, each: Expr): boolean | undefined =>
      entails(and(above, state.base), each) && entails(each, above);
    const fits = keepsAll(above, line) || fitsRounded(above, line, leewayIn(context, task.rounding), keepsAll);
    return fits
      ? [follows(line), { ...state, parent: undefined, cases: [{ line, exact: and(above, state.base) }] }]
      : undefined;
  }

  function rejecting(state: State, line: Expr): Outcome {
    const fitting = and(state.base, ...state.assume, line);
    if (isPossible(fitting)) return [wrong(line, { above: state.base, slip: 'lost-a-root' }), state];
    const kept = joinedBy('or', inCases(linesOf(state))).filter((each) => !sameSolutions(each, line));
    return [follows(line, 'check'), { ...state, parent: undefined, cases: [caseOf(or(...kept))] }];
  }

  function withoutLetters(state: State, line: Expr, context: Context): Outcome | undefined {
    const above = linesOf(state);
    const isCheck =
      context.cues.includes('check') ||
      state.isChecking ||
      (isSolved(above, letter) &&
        valuesIn(above, letter).every((each) => literalValue(each)) &&
        childrenOf(line).some((side) => !literalValue(side)));
    const keepsSide = !isCheck && childrenOf(line).some((side, at) => sameTree(side, childrenOf(above)[at] ?? FALSE));
    if (
      line.kind !== 'relation' ||
      (!isCheck && (keepsSide || line.sides.every((side) => literalValue(side) && side.kind !== 'quotient')))
    )
      return undefined;
    const judged = judgeAlone(
      line,
      context,
      isCheck ? 'said' : leewayIn(context, task.rounding),
      isCheck ? 'check' : 'aside',
    );
    return judged.verdict === 'wrong' && !isCheck && judged.diagnosis?.slip === undefined
      ? undefined
      : [judged, { ...state, isChecking: isCheck }];
  }

  function mistaken(state: State, line: Expr): Outcome {
    const above = state.cases.at(-1)?.line as Expr;
    const own = symbolsOf(line).filter((name) => !letters.includes(name));
    const renamed = own.length === 1 && !isFormula ? put(line, own[0] as string, symbol(letter)) : line;
    if (renamed !== line && isEquivalent(above, renamed))
      return [
        wrong(line, { above, slip: 'changed-the-letter', correction: renamed }),
        { ...state, cases: [caseOf(renamed)] },
      ];
    if (isEquivalent(above, line) === undefined && isTrue({ kind: 'call', name: 'defined', args: [line] }) !== false)
      return [undecided(line), { ...state, cases: [caseOf(line)] }];
    // In a case, the pupil may be going on from any of them, or taking a new one.
    const sources = state.parent
      ? [
          ...state.cases
            .map((each) => each.line)
            .filter(
              (each) => !isSolved(each, letter) || valuesIn(each, letter).some((value) => restOfValue(value, task)),
            )
            .reverse(),
          ...casesIn(state.parent)
            .filter((each) => !state.cases.some((own) => sameSolutions(own.line, each)))
            .slice(0, 1),
          state.parent,
        ]
      : [above];
    const diagnoses = sources.map((each) => diagnoseStatement(each, line, letter));
    const diagnosis = diagnoses.find(({ slip }) => slip) ?? (diagnoses[0] as (typeof diagnoses)[number]);
    const cases = [...state.cases.filter((each) => each.line !== diagnosis.above), caseOf(line)];
    const after = state.parent
      ? {
          cases,
          parent: or(
            ...cases.map((each) => each.line),
            ...casesIn(state.parent).filter((each) => !sameSolutions(each, diagnosis.above as Expr)),
          ),
        }
      : { cases: [caseOf(line)] };
    return [wrong(line, diagnosis), { ...state, ...after, base: line, mayHaveExtras: false }];
  }

  function judge(given: State, written: Expr, context: Context): Outcome {
    const positive = context.cues.includes('positive') ? [relation(symbol(letter), '>', ZERO)] : [];
    let state = { ...given, assume: [...given.assume, ...positive] };
    const defaults = formulaLetters(linesOf(state), letter)[0] ?? [];
    const known = new Map([...defaults, ...state.names]);
    const [name, value] = isEquation(written) ? sidesOf(written) : [];
    const naming =
      name &&
      value &&
      judgeNaming(equation(name, substitute(value, known)), linesOf(state), letter, state.names, context);
    if (naming) return [naming[0], { ...state, names: naming[1] }];
    const line = substitute(written, known);
    if (context.cues.includes('rejected') && isSolved(line, letter) && !isClosed(line)) return rejecting(state, line);
    const isRestriction = line.kind === 'relation' && line.ops.join() === '!=' && !isClosed(line);
    if (isRestriction && entails(and(state.base, ...state.assume), line)) return [follows(line, 'aside'), state];
    if (state.bounded && !isAboutRoots(line) && !isClosed(line))
      state = { ...state, cases: [caseOf(state.bounded)], bounded: undefined, parent: undefined };
    const above = linesOf(state);
    const isTrial = isClosed(line) && line.kind === 'relation' && (state.isChecking || context.cues.includes('check'));
    const outcome =
      (isTrial
        ? undefined
        : (onward(state, line, context) ??
          (line.kind === 'relation' && isClosed(line) ? undefined : sifted(state, line, context)))) ??
      (isClosed(line) ? withoutLetters(state, line, context) : asCase(state, line, context));
    if (outcome) return outcome;
    if (!isFormula && !isClosed(line) && isOneWay(above, line, letter))
      return [follows(line, 'one-way'), { ...state, cases: [caseOf(line)], parent: undefined, mayHaveExtras: true }];
    if (
      isInequality(above) &&
      above.sides.length === 2 &&
      isAboutRoots(line) &&
      (context.later.length > 0 || !isSolved(line, letter))
    ) {
      const boundary = relate(above.sides, ['=']);
      const inner = judge({ ...state, cases: [caseOf(boundary)], bounded: above }, line, context);
      if (inner[0].verdict === 'follows') return [follows(line, 'boundary'), inner[1]];
    }
    return mistaken(state, line);
  }

  function end(state: State): Ending {
    const line = linesOf(state);
    const solvedFor = [letter, ...(task.unknown ? [] : letters)].find(
      (each) => isSolved(line, each) && (!isFormula || task.unknown || !isSolved(task.statement, each)),
    );
    const unsolved = state.cases.find((each) => !isSolved(each.line, letter))?.line;
    const here = { at: state.bounded ?? unsolved ?? line, letter };
    if (state.bounded || !solvedFor) return { ...here, rest: isClosed(line) ? 'conclude' : 'solve' };
    const lost = state.parent && partingSolution(and(state.parent, state.base, ...state.assume), exactOf(state));
    if (lost?.holdsIn === 'above' && state.cases.every((each) => each.exact === each.line))
      return {
        at: state.parent,
        letter,
        rest: 'other-case',
        diagnosis: {
          above: state.parent,
          slip: 'lost-a-root',
          witness: lost,
          correction: solvedFrom(state.parent as Expr),
        },
      };
    const extra =
      state.mayHaveExtras && entails(exactOf(state), state.base) === false
        ? partingSolution(state.base, exactOf(state))
        : undefined;
    const rest = valuesIn(line, solvedFor)
      .map((each) => (isFormula && !literalValue(each) ? undefined : restOfValue(each, task)))
      .find(Boolean);
    if (extra && !rest)
      return {
        at: state.base,
        letter,
        diagnosis: {
          above: state.base,
          slip: 'kept-an-extraneous-root',
          witness: extra,
          correction: solvedFrom(state.base),
        },
      };
    const exact =
      task.rounding && !rest && isAboutRoots(line) && state.cases.some((each) => each.exact !== each.line)
        ? solvedFrom(exactOf(state))
        : undefined;
    const asked =
      exact && task.rounding && roundedOtherwise(valuesIn(line, letter), valuesIn(exact, letter), task.rounding);
    if (asked)
      return {
        ...here,
        diagnosis: { correction: or(...asked.map((each) => equation(symbol(letter), each))), isMisrounded: true },
      };
    return { ...here, rest };
  }

  const solvedFrom = (line: Expr): Expr | undefined =>
    [
      pathFrom(line, { letter }).at(-1)?.after,
      or(...casesIn(line).map((each) => pathFrom(each, { letter }).at(-1)?.after ?? each)),
    ].find((each) => each && sameSolutions(line, each));

  return {
    start: { cases: [caseOf(task.statement)], base: task.statement, names: new Map(), assume: sizes },
    split(state, maths, { cues, later }) {
      const above = state.cases.at(-1)?.line as Expr;
      const folded = new Map(
        letters.flatMap((name) =>
          [name.toUpperCase(), name.toLowerCase()]
            .filter((each) => !letters.includes(each) && !isFormula)
            .map((each) => [each, symbol(name)] as const),
        ),
      );
      const line = substitute(maths, folded.set(UNNAMED, symbol(letter)));
      if (line.kind === 'list')
        return line.style || !isClosed(line) ? [] : [or(...line.items.map((each) => equation(symbol(letter), each)))];
      if (isStatement(line)) {
        const goesOn =
          cues.includes('continues') && isClosed(line) && line.kind === 'relation' && above.kind === 'relation';
        return stepsInChain(
          goesOn ? relate([sidesOf(above)[0], ...line.sides], [above.ops[0] ?? '=', ...line.ops]) : line,
        );
      }
      if (cues.includes('may-be-note') && (later.length > 0 || !literalValue(line))) return [];
      if (cues.includes('continues') && above.kind === 'relation' && above.sides.length === 2)
        return [relate([sidesOf(above)[0], line], above.ops)];
      if (isClosed(line)) return [equation(symbol(letter), line)];
      // Pupils often leave "= 0" out while they factor.
      return isEquation(above) && literalValue(sidesOf(above)[1])?.isZero ? [equation(line, ZERO)] : [];
    },
    judge,
    end,
  };
}
