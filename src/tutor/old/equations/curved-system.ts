import { and, call, equation, iff, or, symbol, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { inWords, math, solveTitle } from '../wording.js';
import { askValue, trial } from './checking.js';
import { honourForm } from './equation.js';
import { gapOf } from './factoring.js';
import { Notation } from './notation.js';
import { axisRange } from './ranges.js';
import { reduceEquation, rootsOf } from './reduce.js';
import { SIDE_COLORS } from './sketch.js';
import { type Drawing, Solving } from './solving.js';
import { distinct, equate, isTruth, mapSides, put, type Relation } from './statements.js';
import { simplestSurd } from './surd.js';
import { standsAlone } from './system-methods.js';

/** The row and the letter that are easiest to substitute from: one already alone, or else one in a linear row. */
function pivotOf(rows: readonly Relation[], letters: readonly string[], notation: Notation) {
  const pivots = rows.flatMap((row, at) =>
    letters.toReversed().flatMap((letter) => {
      const gap = gapOf(row, notation);
      const slope = gap.degree(letter) === 1 ? gap.coefficient(letter, 1).value : undefined;
      if (!slope) return [];
      const value = notation.write(gap.coefficient(letter, 0).scale(slope.inverse().neg()));
      const effort = (standsAlone(row, letter) ? 0 : slope.abs().isOne ? 2 : 4) + gap.degree();
      return [{ at, letter, value, effort }];
    }),
  );
  return pivots.sort((a, b) => a.effort - b.effort)[0];
}

function bothGraphs(
  rows: readonly Relation[],
  letters: readonly [string, string],
  points: readonly Expr[][],
  named: boolean,
): Drawing {
  const renamed = new Map(letters.map((letter, at) => [letter, symbol(at === 0 ? 'x' : 'y')]));
  const range = (axis: number) => {
    const known = points.map((point) => approximate(point[axis] as Expr));
    const reach = Math.max(3, ...known.map(Math.abs));
    return axisRange([...known, -reach / 2, reach / 2, ...(points.length === 0 ? [-5, 5] : [])]);
  };
  return ({ sketch }) => [
    sketch.axes(range(0), range(1), letters),
    ...rows.map((row, at) =>
      sketch.add(call('graph', substitute(row, renamed)), { color: SIDE_COLORS[at], label: `(${at + 1})` }),
    ),
    ...(named ? points : []).map(([x, y]) => {
      const label = pretty(tuple(x as Expr, y as Expr));
      return sketch.dot(x as Expr, y as Expr, { color: 'green', label: label.length > 14 ? '' : label });
    }),
  ];
}

/** Two equations in two letters, such as a line and a parabola or a circle, by substitution. */
export function teachCurvedSystem(
  request: Request,
  rows: readonly Relation[],
  letters: readonly string[],
): MathSpec | undefined {
  const plain = new Notation(false);
  const isConic = (row: Relation): boolean => row.sides.every((side) => (plain.tryRead(side)?.degree() ?? 3) <= 2);
  const pivot =
    rows.length === 2 && letters.length === 2 && rows.every(isConic) ? pivotOf(rows, letters, plain) : undefined;
  if (!pivot) return undefined;
  const [system, free] = [and(...rows), letters.find((letter) => letter !== pivot.letter) as string];
  const [name, other] = [symbol(pivot.letter), 1 - pivot.at];
  const given = equate(name, pivot.value);
  const single = mapSides(rows[other] as Relation, (side) => put(side, pivot.letter, pivot.value));
  const solving = new Solving(request, single, free);
  solving.uses('substitution');
  const rearranged = rows.with(pivot.at, given);
  const isAlone = standsAlone(rows[pivot.at] as Relation, pivot.letter);
  solving.step({
    title: 'Substitute',
    text: `${isAlone ? 'Equation' : 'Rearranged, equation'} (${pivot.at + 1}) says that ${math(name)} is ${math(pivot.value)}. Put that into equation (${other + 1}), and only ${math(symbol(free))} is left.`,
    claims: [
      ...(isAlone ? [] : [iff(system, and(...rearranged))]),
      iff(isAlone ? system : and(...rearranged), and(...rearranged.with(other, single))),
    ],
  });
  if (!reduceEquation(solving) || isTruth(solving.line, true)) return undefined;
  const roots = rootsOf(solving.line);
  solving.landmarks.push(...roots);
  const partners = roots.map((root) => simplestSurd(put(pivot.value, free, root)));
  if (!partners.every((partner) => partner !== undefined)) return undefined;
  const points = roots.map((root, at) => letters.map((letter) => (letter === free ? root : (partners[at] as Expr))));
  const settings = points.map((point) => new Map(letters.map((letter, at) => [letter, point[at] as Expr])));
  const drawn = (named: boolean): Drawing => bothGraphs(rows, letters as [string, string], points, named);
  const [root] = roots;
  if (root)
    solving.step({
      title: `Find ${pretty(name)}`,
      text: `Put ${inWords(roots.map(math), 'and then')} for ${math(symbol(free))} in ${math(pivot.value)}.${roots.length > 1 ? ' Each value has its own partner, so keep them in pairs.' : ''}`,
      claims: roots.map((each, at) => equation(put(pivot.value, free, each), partners[at] as Expr)),
      picture: drawn(true),
      task:
        solving.taskCount < 2
          ? askValue(
              trial(equate(pivot.value, name), settings[0] ?? new Map(), plain),
              `${math(root)} for ${math(symbol(free))}`,
            )
          : undefined,
    });
  solving.step({
    title: 'Check',
    text: root
      ? 'Each pair fits both of the original equations, and is a point where the graphs meet.'
      : 'The two graphs never meet.',
    claims: distinct(settings.flatMap((values) => rows.flatMap((row) => trial(row, values, plain).claims))),
    picture: drawn(true),
  });

  const lesson = new LessonBuilder(request, {
    title: solveTitle(system, 'a system with a curve'),
    problem: call('solve', system, ...letters.map(symbol)),
    aim: 'Substitute to get one equation in one letter, then find the partner of each solution.',
  });
  solving.writeInto(lesson, {
    ask: `Solve the system ${inWords(rows.map((row, at) => `(${at + 1})\u00a0${math(row)}`))}.`,
    text: 'A solution is a point on both graphs. A curve can give more than one.',
    picture: drawn(false),
  });
  honourForm(lesson, points.flat());
  const pairs = settings.map((values) => [...values].map(([letter, value]) => equation(symbol(letter), value)));
  const goal = [iff(system, or(...pairs.map((pair) => and(...pair))))];
  const [only, second] = points;
  if (!only) return lesson.finish({ kind: 'none', values: [], text: 'No real solution' }, goal);
  if (!second) return lesson.finish({ kind: 'system', values: only, unknowns: letters }, goal);
  const text = `${pretty(tuple(...letters.map(symbol)))} is ${points.map((point) => pretty(tuple(...point))).join(' or ')}`;
  return lesson.finish({ kind: 'list', values: points.map((point) => tuple(...point)), text }, goal);
}
