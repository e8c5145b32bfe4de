// Working on one equation, inequality or formula.
import { and, equation, FALSE, or, relation, symbol, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, substitute, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { type SolveTask, UNNAMED } from '../../problem/working.js';
import { isClosed, put } from '../../solve/algebra/trees.js';
import { isEquation, isInequality, relate, sidesOf } from '../../solve/equations/statements.js';
import { judgeAlone, leewayIn } from '../arithmetic.js';
import { diagnoseStatement, isAboutRoots } from '../diagnosis.js';
import { isSolved, restOfValue, valuesIn } from '../finishing.js';
import { type Context, follows, type Judge, undecided, wrong } from '../judgement.js';
import { formulaLetters, judgeNaming } from '../new-letters.js';
import { casesIn, isEquivalent, isOneWay, stepsInChain } from '../steps.js';
import { entails, isTrue, sameSolutions } from '../truth.js';
import { end } from './ending.js';
import { asCase, onward, rejecting, sifted } from './following.js';
import { caseOf, linesOf, type Outcome, type State, startOf } from './state.js';

function withoutLetters(state: State, line: Expr, context: Context): Outcome | undefined {
  const { task, letter } = state;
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
  const { task, letter, letters, isFormula } = state;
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
          .filter((each) => !isSolved(each, letter) || valuesIn(each, letter).some((value) => restOfValue(value, task)))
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
  const { letter, isFormula } = given;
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

function split(state: State, maths: Expr, { cues, later }: Context): Expr[] {
  const { letter, letters, isFormula } = state;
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
    return stepsInChain(goesOn ? relate([sidesOf(above)[0], ...line.sides], [above.ops[0] ?? '=', ...line.ops]) : line);
  }
  if (cues.includes('may-be-note') && (later.length > 0 || !literalValue(line))) return [];
  if (cues.includes('continues') && above.kind === 'relation' && above.sides.length === 2)
    return [relate([sidesOf(above)[0], line], above.ops)];
  if (isClosed(line)) return [equation(symbol(letter), line)];
  // Pupils often leave "= 0" out while they factor.
  return isEquation(above) && literalValue(sidesOf(above)[1])?.isZero ? [equation(line, ZERO)] : [];
}

export const solvingJudge = (task: SolveTask): Judge<State> => ({ start: startOf(task), split, judge, end });
