import { difference, quoted, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Plane } from '../../../solve/equations/ids.js';
import { gapOf, isEquation, sidesOf } from '../../../solve/equations/statements.js';
import { withValues } from '../../../solve/equations/truth.js';
import type { Canvas, Picture, Play, Plays } from '../../canvas.js';
import { EQUATION_PLAY } from '../../english/handles.js';
import { dragged, freeLetters, handleAround, handleOn, lengthOf, namedBars, stepFor, tested } from '../handles.js';
import { drawRows, rangesFor } from './systems.js';

const arePlain = ({ original }: Plane, longest: number): boolean =>
  original.length <= 3 &&
  original.every(
    (row) =>
      row.sides.length === 2 &&
      (gapOf(row)?.degree() ?? 0) > 0 &&
      freeLetters(row).length === symbolsOf(row).length &&
      lengthOf(row) <= longest,
  );

const targetsOf = ({ letters, points }: Plane): number[] =>
  letters.map((letter) => approximate(points[0]?.[letter] ?? ZERO));

const withHandles = ({ letters, original }: Plane, handles: readonly Expr[]): Expr[] =>
  original.map((row) =>
    withValues(row, Object.fromEntries(letters.map((letter, at) => [letter, handles[at] as Expr]))),
  );

/** The graphs of two letters' rows, with a point at which each is tested. */
function roaming(plane: Plane, canvas: Canvas, startsAway: boolean): Picture[] {
  const targets = targetsOf(plane);
  const isOrigin = targets.every((target) => target === 0);
  const [x, y] = rangesFor(plane, plane.letters).map((range, at) => {
    const target = targets[at] as number;
    return handleOn(
      canvas,
      plane.letters[at] as string,
      range,
      startsAway ? (isOrigin ? range.unit : 0) : target,
      target,
    );
  }) as [Expr, Expr];
  return [
    ...drawRows(canvas, plane, plane.original),
    dragged(canvas, x, y, [x, y]),
    tested(...withHandles(plane, [x, y])),
  ];
}

/** After the answer: other values for the letters of a system. With three, a bar shows how far off each row is. */
export function fitting(plane: Plane, canvas: Canvas): Play | undefined {
  const [{ letters }, targets] = [plane, targetsOf(plane)];
  if (!arePlain(plane, 22) || !targets.every((target) => Math.abs(target) < 1e5)) return undefined;
  if (letters.length === 2)
    return {
      only: roaming(plane, canvas, false),
      text: stepFor(...targets) ? EQUATION_PLAY.pair : EQUATION_PLAY.crossing,
    };
  if (letters.length !== 3 || !plane.original.every(isEquation)) return undefined;
  const handles = letters.map((letter, at) => {
    const target = targets[at] as number;
    return handleAround(canvas, letter, stepFor(target) ? target : Math.round(target), -Infinity, 2) as Expr;
  });
  const rows = withHandles(plane, handles);
  return {
    only: [namedBars(rows.map((row, at) => [quoted(`(${at + 1})`), difference(...sidesOf(row))]))],
    text: EQUATION_PLAY.triple,
  };
}

export const systemPlays: Plays = {
  'pose-system'({ args: { plane, isGraphed } }, canvas) {
    const targets = targetsOf(plane);
    if (isGraphed || plane.letters.length !== 2 || plane.original.length !== 2 || !arePlain(plane, 18))
      return undefined;
    if (!stepFor(...targets) || targets.some((target) => Math.abs(target) > 200)) return undefined;
    return {
      only: roaming(plane, canvas, true),
      text: plane.points.length === 1 ? EQUATION_PLAY.point : EQUATION_PLAY.points,
    };
  },
};
