import { and, call, equation, FALSE, iff, symbol, TRUE, tuple, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { MathSpec, Task } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { choice } from '../tasks.js';
import { inWords, math, solveTitle } from '../wording.js';
import { askValue, trial } from './checking.js';
import { honourForm } from './equation.js';
import { gapOf } from './factoring.js';
import { Notation } from './notation.js';
import { distinct, isClosed, type Relation, sidesOf } from './statements.js';
import { solveByGraphing } from './system-graphing.js';
import { eliminateOnce, standardise, standsAlone, substituteOnce } from './system-methods.js';
import { SystemWork } from './system-work.js';
import { holds } from './truth.js';

const MOST_UNKNOWNS = 4;

function chooseMethod(work: SystemWork): 'substitution' | 'elimination' | 'graphing' {
  const { method } = work.solving.request;
  if (method === 'substitution' || method === 'elimination') return method;
  if (
    (method === 'graphing' || work.solving.request.command?.verb === 'graph') &&
    work.letters.length === 2 &&
    work.rows.length === 2
  )
    return 'graphing';
  if (work.rows.some((row) => work.letters.some((letter) => standsAlone(row, letter)))) return 'substitution';
  const sizes = work.letters.map((letter) => [...work.rows.keys()].map((at) => work.coefficient(at, letter).abs()));
  const isMatched = sizes.some(([first, second]) => first && second?.equals(first));
  return work.letters.length === 2 && !isMatched && sizes.flat().some((size) => size.isOne)
    ? 'substitution'
    : 'elimination';
}

function askAboutEmptyRow(row: Relation): Task {
  const always = { claim: iff(row, TRUE), text: 'It is always true, so it adds nothing' };
  const never = { claim: iff(row, FALSE), text: 'It is never true, so there is no solution' };
  const [right, wrong] = holds(row) ? [always, never] : [never, always];
  const feedback = 'Compare the two numbers that are left.';
  return choice('An equation has lost all its letters. What does that tell you?', right, [{ ...wrong, feedback }]);
}

/** Says what a row without letters means, if there is one. True if the system has no solution. */
function settleEmptyRows(work: SystemWork): boolean {
  const { solving } = work;
  const isFlat = work.letters.length === 2;
  const picture = isFlat ? work.picture({ rows: work.original }) : work.picture();
  const impossible = work.rows.find((row) => isClosed(row) && !holds(row));
  if (impossible) {
    const text = `The letters have dropped out and left a false statement, so no numbers satisfy all the equations. The system is **inconsistent**${isFlat && work.rows.length === 2 ? ': its lines are parallel' : ''}.`;
    solving.step({ title: 'Read what is left', text, to: [FALSE], picture, task: askAboutEmptyRow(impossible) });
  }
  return impossible !== undefined;
}

function dropTrueRows(work: SystemWork): void {
  const empty = work.rows.find(isClosed);
  if (!empty) return;
  const kept = work.rows.filter((row) => !isClosed(row));
  const pivots = work.pivots.map(({ row, letter }) => ({ row: kept.indexOf(work.row(row)), letter }));
  work.pivots.splice(0, pivots.length, ...pivots);
  const isSameLine = work.letters.length === 2 && kept.length === 1;
  work.step(
    {
      title: 'Read what is left',
      text: `The letters have dropped out and left a true statement, so that equation only repeats the rest${isSameLine ? ': both have the same line' : ''}. Leave it out.`,
      picture: work.picture({ rows: isSameLine ? work.original : kept }),
      task: askAboutEmptyRow(empty),
    },
    kept,
  );
}

/** Removes a letter at a time, then works back. False if the system has no solution. */
function solveByAlgebra(work: SystemWork, method: 'substitution' | 'elimination'): boolean {
  if (method === 'elimination') standardise(work);
  else work.solving.uses('substitution');
  for (let [at, more] = work.open; at !== undefined; [at, more] = work.open) {
    const [letter = work.letters[0] as string, another] = work.gap(at).letters.toReversed();
    if (work.gap(at).value)
      work.step(
        {
          title: `Simplify equation (${at + 1})`,
          text: 'Remove any brackets and collect the like terms. The letters cancel.',
        },
        work.rows.with(at, withoutLetters(work, at)),
      );
    else if (more === undefined) {
      if (!another) work.isolate(at, letter, `Only ${math(symbol(letter))} is left now.`);
      work.pivots.push({ row: at, letter: another && standsAlone(work.row(at), another) ? another : letter });
    } else if (method === 'elimination') eliminateOnce(work);
    else substituteOnce(work);
    if (settleEmptyRows(work)) return false;
  }
  if (settleEmptyRows(work)) return false;
  dropTrueRows(work);
  for (const { row, letter } of work.pivots.toReversed()) work.substituteBack(row, letter);
  return true;
}

function withoutLetters(work: SystemWork, at: number): Relation {
  const { notation } = work.solving;
  const sides = work
    .row(at)
    .sides.map((side) => notation.read(side).terms.find((term) => term.powers.size === 0)?.coefficient);
  return { ...work.row(at), sides: sides.map((value) => (value ? notation.number(value) : ZERO)) };
}

function checkPoint(
  work: SystemWork,
  values: ReadonlyMap<string, Expr>,
  title: string,
  intro: string,
  outro: string,
): void {
  const trials = work.original.map((row) => trial(row, values, work.solving.notation));
  const named = inWords([...values].map(([letter, value]) => `${math(value)} for ${math(symbol(letter))}`));
  work.solving.step({
    title,
    text: `${intro}Put ${named} in the original equations: each is true.${outro}`,
    claims: distinct(trials.flatMap(({ claims }) => claims)),
    picture: work.picture({ rows: work.original, named: true }),
    task: work.solving.taskCount === 0 && trials[0] ? askValue(trials[0], named) : undefined,
  });
}

/** Checks one of the endless solutions of a dependent system. */
function checkDependent(work: SystemWork): void {
  const { notation } = work.solving;
  const given = new Map(work.rows.map((row) => [pretty(sidesOf(row)[0]), sidesOf(row)[1]]));
  const free = work.letters.filter((letter) => !given.has(pretty(symbol(letter))));
  const values = new Map(
    work.letters.map((letter) => {
      const value = notation.read(given.get(pretty(symbol(letter))) ?? ZERO);
      return [letter, notation.write(free.reduce((total, other) => total.coefficient(other, 0), value))];
    }),
  );
  const intro = `The system is **dependent**: ${inWords(free.map((letter) => math(symbol(letter))))} can be any number, so there are infinitely many solutions. Try one. `;
  checkPoint(work, values, 'Infinitely many solutions', intro, '');
}

/** A lesson on linear equations in several letters. With `wanted`, only the value of that expression is the answer. */
export function teachSystem(
  request: Request,
  rows: readonly Relation[],
  letters: readonly string[],
  wanted?: Expr,
): MathSpec | undefined {
  const plain = new Notation(false);
  const isLinear = (row: Relation): boolean =>
    row.sides.every((side) => (plain.tryRead(side)?.degree() ?? 2) <= 1) && gapOf(row, plain).degree() === 1;
  if (Math.max(letters.length, rows.length) > MOST_UNKNOWNS || !rows.every(isLinear)) return undefined;
  const work = new SystemWork(request, rows, letters);
  const { solving } = work;
  const method = chooseMethod(work);
  const isUnique = work.solution.size > 0;
  const filled =
    wanted &&
    substitute(wanted, new Map([...work.solution].map(([letter, value]) => [letter, solving.notation.number(value)])));
  const exact = filled && exactValue(filled);
  if (wanted && !exact) return undefined;
  const found = exact && solving.notation.number(exact);
  const hasSolutions = method === 'graphing' ? solveByGraphing(work) : solveByAlgebra(work, method);
  const values = isUnique
    ? letters.map((letter) => solving.notation.number(work.solution.get(letter) as Rational))
    : [];
  const isFlat = letters.length === 2;
  if (isUnique)
    checkPoint(
      work,
      new Map(letters.map((letter, at) => [letter, values[at] as Expr])),
      'Check',
      '',
      isFlat ? ' That point is where the original lines cross.' : '',
    );
  else if (hasSolutions) checkDependent(work);
  if (wanted && filled && found && wanted.kind !== 'symbol') {
    const text = `Now go back to what was asked, and put those values in ${math(wanted)}.`;
    solving.step({ title: 'Answer the question', text, claims: [equation(filled, found)] });
  }

  const system = and(...rows);
  const lesson = new LessonBuilder(request, {
    title: solveTitle(system, 'a system', request.method === method ? ` by ${method}` : ''),
    problem: wanted ? call('find', wanted, ...rows) : call('solve', system, ...letters.map(symbol)),
    aim: 'Find the values that satisfy all the equations at once.',
  });
  solving.writeInto(lesson, {
    ask: `${wanted ? `Find ${math(wanted)}, given` : 'Solve the system'} ${inWords(rows.map((row, at) => `(${at + 1})\u00a0${math(row)}`))}.`,
    text: isFlat
      ? `Each equation is a line, and a solution is a point on ${rows.length === 2 ? 'both' : 'all of them'}.`
      : 'The plan is to remove one letter at a time.',
    picture: work.picture({ rows, only: method === 'graphing' ? 0 : rows.length }),
  });
  honourForm(lesson, values);
  const isPair = request.form === 'ordered-pair' && !wanted;
  if (isPair) lesson.honour('form');
  const result: Result = !hasSolutions
    ? { kind: 'none', values: [] }
    : !isUnique
      ? {
          kind: 'line',
          values: work.rows,
          text: `Infinitely many solutions: ${work.rows.map((row) => pretty(row)).join(', ')}`,
        }
      : wanted && found
        ? { kind: 'value', values: [found], unknowns: wanted.kind === 'symbol' ? [wanted.name] : [] }
        : { kind: 'system', values, unknowns: letters, ...(isPair && { text: pretty(tuple(...values)) }) };
  return lesson.finish(result, [iff(system, isUnique ? work.point() : solving.line)]);
}
