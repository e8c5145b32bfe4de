import { call, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { factorsOf, mentions, nodesOf, termsOf } from '../../../solve/algebra/trees.js';
import { equate, gapOf, isEquation, isStraight, type Relation, sidesOf } from '../../../solve/equations/statements.js';
import { withValues } from '../../../solve/equations/truth.js';
import { guarded } from '../../../solve/numbers/numerals.js';
import type { Range } from '../../../solve/ranges.js';
import { axisRange } from '../../../solve/ranges.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { EQUATION_PLAY } from '../../english/handles.js';
import { dragged, freeLetters, handleOn, having, isTame, lengthOf, stepFor, tested, trialValue } from '../handles.js';
import { climbing, withSigns } from '../numbers/tree-plays.js';
import { testLine } from './number-lines.js';
import { SIDE_COLORS, Sketch, valueNear } from './sketch.js';
import { drawRows, graphOf, rangesFor } from './systems.js';

/** If the letter is only in straight divisors, the test that a value is on the same side of each pole as `root`. */
function clearOfPoles(line: Expr, letter: string, root: number): ((value: number) => boolean) | undefined {
  const divisors = nodesOf(line, (node) => node.kind === 'quotient' && mentions(node.bottom, letter)).map(
    (node) => childrenOf(node)[1] as Expr,
  );
  const isRational = !contains(line, ({ kind }) => kind === 'call' || kind === 'power');
  if (!isRational || !divisors.every((divisor) => isStraight(equate(divisor, ZERO)))) return undefined;
  return (value) =>
    divisors.every((divisor) => valueNear(divisor, letter, value) * valueNear(divisor, letter, root) > 0);
}

/** An equation on a balance, with a value to try for its letter. */
export function levelling(
  line: Expr,
  letter: string,
  roots: readonly Expr[],
  canvas: Canvas,
  isAllowed?: (value: number) => boolean,
): Play | undefined {
  const size = 2 * Math.max(10, ...roots.map((root) => Math.abs(approximate(root))));
  const clear = roots[0] && isAllowed && clearOfPoles(line, letter, approximate(roots[0]));
  const isSafe = isTame(line, letter, size) || clear;
  const value =
    isEquation(line) &&
    isSafe &&
    trialValue(canvas, letter, roots, isAllowed && ((at) => isAllowed(at) && (!clear || clear(at))));
  if (!value) return undefined;
  const isLinear = (gapOf(line as Relation)?.degree() ?? 2) === 1;
  const kind = !roots.every(literalValue) ? 'between' : (isLinear || isAllowed) && roots.length === 1 ? 'one' : 'some';
  const hasBalloons = childrenOf(line)
    .flatMap(termsOf)
    .some((term) => factorsOf(term).negative);
  return { only: [having(call('balance', line), letter, value)], text: EQUATION_PLAY.level(letter, kind, hasBalloons) };
}

export const plays: Plays = {
  'pose-equation'({ args: { view, wanted }, before }, canvas, part) {
    const { kind, values } = part.solution.result;
    if (part.question.ask.method === 'graphing' || !isEquation(before)) return undefined;
    const roots = kind === 'roots' && !wanted ? values : view.landmarks;
    const balance = levelling(before, view.letter, roots, canvas);
    if (balance || symbolsOf(before).length > 1 || lengthOf(before) > 40) return balance;
    // The test point needs a solution that it can stop on, and room to move where both sides have a value.
    const isRoomy = (root: Expr): boolean =>
      [-0.01, 0.01].every((off) =>
        sidesOf(before).every((side) => Number.isFinite(valueNear(side, view.letter, approximate(root) + off))),
      );
    if (kind !== 'roots' || !values.every((root) => literalValue(root) && isRoomy(root))) return undefined;
    return { only: [testLine(canvas, part, view, before)], text: EQUATION_PLAY.probe };
  },
  'pose-system'({ args: { plane, isGraphed } }, canvas) {
    const { letters, original, points } = plane;
    const isPlain = original.every(
      (row) =>
        (gapOf(row)?.degree() ?? 0) > 0 && freeLetters(row).length === symbolsOf(row).length && lengthOf(row) <= 18,
    );
    if (isGraphed || letters.length !== 2 || original.length !== 2 || !isPlain) return undefined;
    const targets = letters.map((letter) => approximate(points[0]?.[letter] ?? ZERO));
    if (!stepFor(...targets) || targets.some((target) => Math.abs(target) > 200)) return undefined;
    const isOrigin = targets.every((target) => target === 0);
    const [x, y] = rangesFor(plane, letters).map((range, at) =>
      handleOn(canvas, letters[at] as string, range, isOrigin ? range.unit : 0, targets[at] as number),
    ) as [Expr, Expr];
    const rows = original.map((row) => withValues(row, { [letters[0] as string]: x, [letters[1] as string]: y }));
    return {
      only: [...drawRows(canvas, plane, original), dragged(canvas, x, y, [x, y]), tested(...rows)],
      text: points.length === 1 ? EQUATION_PLAY.point : EQUATION_PLAY.points,
    };
  },
};

export const closings: Plays = {
  'pose-candidate'({ args: { parts, given } }, canvas) {
    const [letters, [line]] = [Object.keys(given).sort(), parts];
    const values = letters.map((letter) => given[letter] as Expr);
    if (letters.length === 1 && line && parts.length === 1) {
      const play = levelling(line, letters[0] as string, values, canvas);
      return play && { ...play, text: EQUATION_PLAY.candidate(letters[0] as string) };
    }
    const sizes = values.map((value) => approximate(value));
    const arePlain = parts.every(
      (part) => part.sides.length === 2 && isStraight(part) && gapOf(part)?.degree() === 1 && lengthOf(part) <= 18,
    );
    if (
      letters.length !== 2 ||
      parts.length > 2 ||
      !arePlain ||
      !stepFor(...sizes) ||
      sizes.some((size) => Math.abs(size) > 200)
    )
      return undefined;
    const [sketch, [across, up]] = [new Sketch(canvas), sizes.map((size) => axisRange([size, 0])) as [Range, Range]];
    const [x, y] = [across, up].map((range, at) =>
      handleOn(canvas, letters[at] as string, range, sizes[at] as number),
    ) as [Expr, Expr];
    const graphs = parts.map((part, at) => sketch.add(graphOf(part, letters), { color: SIDE_COLORS[at] }));
    const rows = parts.map((part) => withValues(part, { [letters[0] as string]: x, [letters[1] as string]: y }));
    return {
      only: [sketch.axes(across, up, letters), ...graphs, dragged(canvas, x, y, [x, y]), tested(...rows)],
      text: EQUATION_PLAY.pair,
    };
  },
  'check-formula'({ args: { unknown, result, tried } }, canvas) {
    const [name = ''] = symbolsOf(unknown);
    for (const letter of tried ? freeLetters(result) : []) {
      const others = Object.entries(tried?.values ?? {}).filter(([other]) => other !== letter);
      const formula = withSigns(
        withValues(result, Object.fromEntries(others.map(([other, value]) => [other, guarded(value)]))),
      );
      const only = climbing(
        formula,
        letter,
        approximate(tried?.values[letter] ?? ZERO),
        canvas,
        letter,
        undefined,
        unknown,
      );
      if (only) return { only, text: EQUATION_PLAY.formula(letter, name) };
    }
    return undefined;
  },
};
