import { and, call, iff, num, ONE, or } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { numberSet } from '../../../spec/diagrams/number-set.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { linksOf } from '../../../spec/statements.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { choice } from '../tasks.js';
import { inWords, math, solveTitle } from '../wording.js';
import { absolutesIn, splitAbsolute } from './absolute.js';
import { askValue, trialAt } from './checking.js';
import { honourForm } from './equation.js';
import { finishWithIntegers, type IntegersWanted, integerProblem } from './integer-solutions.js';
import { concludeWithoutLetter, linearMoves, recipe, settleByOneCase } from './linear.js';
import type { Move } from './move.js';
import { labelled, numberLine, rangeOver, testLine } from './number-lines.js';
import { clean, type Range } from './ranges.js';
import { inOrder } from './roots.js';
import { simplestBetween, solveBySigns } from './sign-chart.js';
import { worked } from './sketch.js';
import { intervalNotation, type Piece, piecesOfLine, resultOfSet, setNotation, statementOf } from './solution-set.js';
import { balanceFor, type Drawing, Solving } from './solving.js';
import { isClosed, isInequality, isTruth, nodesOf, put, type Relation, relate, sidesOf, truth } from './statements.js';
import { holds } from './truth.js';

type Compound = Expr & { kind: 'logic' };

/** The two sides at one test value, before and after a move: a negative factor swaps their order. */
const mirror =
  ({ from, to }: Move, sample: Expr): Drawing =>
  ({ letter }) =>
    [from, to].map((line) => {
      const values = line.sides.map((side) => worked(put(side, letter, sample)));
      const names = values.length > 2 ? ['left', 'middle', 'right'] : ['left side', 'right side'];
      const reach = Math.max(...values.map((value) => Math.abs(approximate(value))));
      return numberLine(
        rangeOver([num(-reach), num(reach)]),
        ...values.map((value, at) => labelled(names[at] as string, value)),
      );
    });

/** A round number inside a piece and on the visible part of the line. Not 0, which hides a change of sign. */
function sampleInside({ from, to }: Piece, { low, high, unit }: Range): Expr {
  if (from && from === to) return from.at;
  const [least, most] = [from ? approximate(from.at) : low, to ? approximate(to.at) : high];
  const ticks = Array.from({ length: Math.round((high - low) / unit) }, (_, at) => clean(low + at * unit));
  const inside = ticks.filter((tick) => tick > least && tick < most && tick !== 0);
  const middle = inside[inside.length >> 1];
  return middle === undefined ? simplestBetween(least, most) : num(middle);
}

function solveLinearInequality(solving: Solving, line: Relation, moves: readonly Move[]): void {
  const last = moves.at(-1)?.to ?? line;
  const [piece] = isClosed(last) ? [] : piecesOfLine(last);
  const sample = piece ? sampleInside(piece, rangeOver(last.sides.filter(isClosed))) : ONE;
  const isBalanced = line.sides.length === 2;
  // When the ends are in the wrong order, a mistake has no solutions either, and so is not wrong.
  const asked = piece || isBalanced ? moves : moves.map((move) => ({ ...move, question: undefined }));
  const explained = asked.map((move) =>
    move.flips
      ? {
          ...move,
          text: `${move.text} The number lines show the sides before and after, with ${math(sample)} for ${math(solving.unknown)}.`,
        }
      : move,
  );
  solving.play(explained, (move) =>
    move.flips
      ? mirror(move, sample)
      : (view) => [
          ...(isBalanced ? [balanceFor(move)] : []),
          ...(isBalanced && moves.length > 3 ? [] : [testLine(view, move.to)]),
        ],
  );
  if (!isClosed(last)) return;
  // A balance has two pans, so of a chain it shows the link that fails, if one does.
  const links = linksOf(last);
  concludeWithoutLetter(solving, last, () => [
    call('balance', links.find((link) => !holds(link)) ?? (links[0] as Expr)),
  ]);
}

function solveCompound(solving: Solving, line: Compound): boolean {
  const join = line.op === 'and' ? and : or;
  const parts = [...line.args];
  if (line.op === 'or' && settleByOneCase(solving, parts, '**Or** means that one part is enough.')) return true;
  const plans = line.args.map((part, at) => ({
    at,
    part,
    moves: part.kind === 'relation' ? linearMoves(solving, part) : undefined,
  }));
  // A part that is not linear may turn out to hold always, which would settle an "or" at once.
  if (line.op === 'or') plans.sort((a, b) => Number(a.moves !== undefined) - Number(b.moves !== undefined));
  for (const { at, part, moves } of plans) {
    if (!moves) {
      solving.line = part;
      solving.introduce(`Take the part ${math(part)}.`);
      if (!reduceInequality(solving)) return false;
      if (line.op === 'or' && isTruth(solving.line, true)) {
        const text = '**Or** means that one part is enough, and this one always holds.';
        solving.step({ title: 'Join the parts', text, claims: [iff(line, solving.line)] });
        return true;
      }
      parts[at] = solving.line;
      solving.line = join(...parts);
      continue;
    }
    const last = moves.at(-1)?.to ?? part;
    const results = [...moves.slice(-3).map((move) => move.to), ...(isClosed(last) ? [truth(holds(last))] : [])];
    if (results.length === 0) continue;
    const turns = moves.some((move) => move.flips) ? ' That last number is negative, so **the sign turns round**.' : '';
    const lines = results.map((result) => join(...parts.with(at, result)));
    parts[at] = results.at(-1) as Expr;
    const solved = parts[at];
    solving.step({
      title: `Solve the ${['first', 'second', 'third'][at] ?? 'next'} part`,
      text: `On both sides of ${math(part)}, ${recipe(moves) || 'swap the sides'}.${turns}${isClosed(last) ? ` The letter drops out, so this part is ${holds(last) ? 'always' : 'never'} true.` : ''}`,
      to: lines,
      picture: (view) => [testLine(view, part, solved)],
    });
  }
  const solved = statementOf(piecesOfLine(join(...parts)), solving.letter);
  const other = statementOf(piecesOfLine((line.op === 'and' ? or : and)(...parts)), solving.letter);
  solving.landmarks.push(...parts.flatMap((part) => numberSet(part)?.ends.map((end) => end.at) ?? []));
  const feedback =
    line.op === 'and'
      ? 'Those numbers satisfy at least one part. "And" needs both.'
      : 'Those numbers satisfy both parts. "Or" needs only one.';
  if (sameTree(solved, solving.line)) return true;
  solving.step({
    title: line.op === 'and' ? 'Keep the overlap' : 'Join the parts',
    text:
      line.op === 'and'
        ? `**And** means that both parts must hold, so keep only the numbers where their rows overlap.${sameTree(solved, truth(false)) ? ' There are none.' : ''}`
        : '**Or** means that one part is enough, so keep every number that is in either row.',
    to: [solved],
    picture: (view) => [numberLine(rangeOver(view.landmarks), ...parts, solved)],
    task: solving.ask(
      'Put the parts together. Which numbers are solutions?',
      solved,
      sameTree(other, solved) ? [] : [{ to: other, feedback }],
    ),
  });
  return true;
}

/** Works the line down to a statement in which the letter stands alone. */
function reduceInequality(solving: Solving): boolean {
  const { line } = solving;
  if (line.kind === 'constant') return true;
  if (line.kind === 'logic') return (line.op === 'and' || line.op === 'or') && solveCompound(solving, line);
  if (line.kind !== 'relation') return false;
  const moves = linearMoves(solving, line);
  if (moves) {
    solveLinearInequality(solving, line, moves);
    return true;
  }
  if (line.sides.length === 3) {
    const parts = and(...line.ops.map((op, at) => relate(line.sides.slice(at, at + 2), [op])));
    const text = 'A double inequality is two inequalities that must both hold.';
    solving.step({ title: 'Split it in two', text, to: [parts] });
    return reduceInequality(solving);
  }
  if (!isInequality(line)) return false;
  if (absolutesIn(line).length === 0) return solveBySigns(solving, line);
  solving.title ??= 'an absolute-value inequality';
  return splitAbsolute(solving, line) && reduceInequality(solving);
}

/** Whether a slider, which works in doubles, can reach these numbers and tell them apart. */
function isDrawable(points: readonly Expr[]): boolean {
  const values = inOrder(points).map((at) => approximate(at));
  const isApart = (value: number, at: number): boolean =>
    !(value - (values[at - 1] ?? -Infinity) <= 1e-9 * Math.abs(value));
  return values.every((value, at) => Math.abs(value) < 1e14 && isApart(value, at));
}

function describeEnds(pieces: readonly Piece[]): string {
  const ends = [...new Set(pieces.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()))];
  const named = (included: boolean): string[] =>
    ends.filter((end) => end.included === included).map((end) => math(end.at));
  const [filled, hollow] = [named(true), named(false)];
  const say = (look: string, numbers: string[], fate: string): string =>
    numbers.length > 1
      ? `The ${look} dots show that ${inWords(numbers)} are ${fate}.`
      : `The ${look} dot shows that ${numbers[0]} is ${fate}.`;
  return [
    ...(filled.length > 0 ? [say('filled', filled, 'included')] : []),
    ...(hollow.length > 0 ? [say('hollow', hollow, 'left out')] : []),
  ].join(' ');
}

function showAndCheck(solving: Solving, problem: Expr, pieces: readonly Piece[]): void {
  const solved = statementOf(pieces, solving.letter);
  const [piece] = pieces;
  const picture: Drawing = (view) => [testLine(view, problem, solved)];
  const ends = describeEnds(pieces);
  const end = piece?.from ?? piece?.to;
  if (end || !sameTree(solved, solving.line)) {
    const atEnd = end && pieces.length === 1 && literalValue(end.at) ? put(solved, solving.letter, end.at) : undefined;
    const option = (isSolution: boolean) => ({
      claim: iff(atEnd as Expr, truth(isSolution)),
      text: isSolution ? 'Yes' : 'No',
    });
    solving.step({
      title: 'Show the solutions',
      text: piece
        ? `The solutions are shaded. ${ends} In interval notation that is ${plainText(intervalNotation(pieces))}.`
        : 'No number lies between those ends in that order, so there is **no solution**.',
      to: [solved],
      picture: (view) => [numberLine(rangeOver(view.landmarks), solved)],
      task:
        end && atEnd && solving.taskCount < 2
          ? choice(`Is ${math(end.at)} itself a solution?`, option(end.included), [
              { ...option(!end.included), feedback: 'Look at whether the sign allows "equal to".' },
            ])
          : undefined,
    });
  }
  const sample = sampleInside(piece ?? {}, rangeOver(solving.landmarks));
  if (literalValue(sample)?.toDecimal()) solving.sample = sample;
  const trials = nodesOf(problem, isInequality).map((part) => trialAt(solving, part as Relation, sample));
  const [first] = trials;
  const outcome =
    first && trials.length === 1 && first.worked.sides.length === 2 && piece
      ? `: the sides are ${inWords(sidesOf(first.worked).map(math))}`
      : '';
  const invitation = !piece
    ? 'it fails everywhere'
    : end
      ? 'it is true exactly on the shaded part'
      : 'it is true everywhere';
  solving.step({
    title: 'Check',
    text: `Try ${math(sample)} in the original problem${outcome}, and it is ${piece ? 'true' : 'false'}. Now drag the test point: ${invitation}.`,
    claims: trials.flatMap(({ claims }) => claims),
    set: solving.sample && { probe: approximate(sample) },
    picture,
    task:
      first && solving.taskCount === 0 ? askValue(first, `${math(sample)} for ${math(solving.unknown)}`) : undefined,
  });
}

/** A lesson on an inequality in one letter, or on several joined by "and" or "or". */
export function teachInequality(
  request: Request,
  problem: Expr,
  letter: string,
  inIntegers?: IntegersWanted,
): MathSpec | undefined {
  const solving = new Solving(request, problem, letter);
  if (problem.kind === 'logic' || (problem.kind === 'relation' && problem.ops.length > 1))
    solving.title = 'a compound inequality';
  solving.workOutNumbers();
  if (!reduceInequality(solving)) return undefined;
  const pieces = piecesOfLine(solving.line);
  solving.landmarks.push(...(numberSet(solving.line)?.ends.map((end) => end.at) ?? []));
  if (!isDrawable(solving.landmarks)) return undefined;
  showAndCheck(solving, problem, pieces);
  solving.uses('number-line', 'graphing');
  const lesson = new LessonBuilder(request, {
    title: solveTitle(problem, solving.title ?? 'a linear inequality', inIntegers ? ' in integers' : ''),
    problem: inIntegers ? integerProblem(problem, letter, inIntegers) : call('solve', problem, solving.unknown),
    aim: 'Find all the numbers that make the inequality true, and show them on a number line.',
  });
  solving.writeInto(lesson, {
    ask: `${inIntegers ? `Find the ${inIntegers.extreme ? `${inIntegers.extreme} integer that satisfies` : 'integers that satisfy'}` : 'Solve'} ${math(problem)}.`,
    text: 'Drag the test point to see which numbers make it true. The steps will find all of them.',
    picture: (view) => [testLine(view, problem)],
  });
  const solved = statementOf(pieces, letter);
  if (inIntegers) return finishWithIntegers(lesson, solved, pieces, problem, letter, inIntegers);
  const result = resultOfSet(solved, letter);
  honourForm(lesson, numberSet(solved)?.ends.map((end) => end.at) ?? []);
  if (request.form !== 'interval' && request.form !== 'set-builder')
    return lesson.finish(result, [iff(problem, solved)]);
  const text = request.form === 'interval' ? intervalNotation(pieces) : setNotation(pieces, letter);
  return lesson.honour('form').finish({ ...result, text }, [iff(problem, solved)]);
}
