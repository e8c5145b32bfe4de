import { call, list, quoted, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { factorsOf, mentions, nodesOf, termsOf } from '../../../solve/algebra/trees.js';
import type { Coefficients } from '../../../solve/equations/ids.js';
import { equate, gapOf, isEquation, isStraight, type Relation, sidesOf } from '../../../solve/equations/statements.js';
import { withValues } from '../../../solve/equations/truth.js';
import { chain, filled } from '../../../solve/formula.js';
import { guarded } from '../../../solve/numbers/numerals.js';
import type { Range } from '../../../solve/ranges.js';
import { axisRange, rangeOver } from '../../../solve/ranges.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { EQUATION_PLAY } from '../../english/handles.js';
import {
  dragged,
  freeLetters,
  handleOn,
  having,
  ifStill,
  isTame,
  lengthOf,
  readout,
  stepFor,
  trialValue,
  wholeHandle,
  worked,
} from '../handles.js';
import { climbing, withSigns } from '../numbers/tree-plays.js';
import { lineOver, testLine } from './number-lines.js';
import { Sketch, valueNear } from './sketch.js';
import { fitting, systemPlays } from './system-plays.js';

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

/** An equation in one letter on a balance, with whole numbers to try wherever both sides have a value. */
export function weighing(line: Expr, near: number, canvas: Canvas, text: (letter: string) => string): Play | undefined {
  const [letter = '', more] = symbolsOf(line);
  const value = !more && isEquation(line) && lengthOf(line) <= 40 && wholeHandle(canvas, line, letter, near);
  return value ? { only: [having(call('balance', line), letter, value)], text: text(letter) } : undefined;
}

/** After the answer: other values on the balance, with a stop at each root if a slider can have one. */
export function ofRoots(line: Expr, roots: readonly Expr[], canvas: Canvas): Play | undefined {
  const [letter = ''] = symbolsOf(line);
  const play = levelling(line, letter, roots, canvas);
  if (play)
    return { ...play, text: (roots.every(literalValue) ? EQUATION_PLAY.candidate : EQUATION_PLAY.near)(letter) };
  const isMissed = roots.length === 1 && isTame(line, letter, 1) && !Number.isInteger(approximate(roots[0] as Expr));
  return weighing(line, approximate(roots[0] ?? ZERO), canvas, isMissed ? EQUATION_PLAY.near : EQUATION_PLAY.candidate);
}

/** A parabola to slide up and down by its constant term, beside what its coefficients say of its roots. */
function lifting([a, b, c]: Coefficients, isForRoots: boolean, canvas: Canvas): Play | undefined {
  const [lead, middle, last] = [a, b, c].map((each) => approximate(each)) as [number, number, number];
  const [centre, touching] = [-middle / (2 * lead), middle ** 2 / (4 * lead)];
  const [least, most] = [Math.floor(Math.min(last, touching)) - 3, Math.ceil(Math.max(last, touching)) + 3];
  if (!stepFor(lead, middle, last) || most - least > 120 || Math.abs(centre) > 30) return undefined;
  const constant = canvas.handle('c', least, most, last, stepFor(last, touching) ?? stepFor(last));
  const half = Math.sqrt((most - least) / Math.abs(lead));
  const sketch = new Sketch(canvas);
  const ranges = [
    [centre - half, centre + half],
    [least - touching, most - touching, least, most],
  ].map((ends) => axisRange(ends, 1)) as [Range, Range];
  const discriminant = filled`${guarded(b)}^2 - 4 × ${guarded(a)} × ${constant}`;
  const lines = isForRoots
    ? [
        chain(quoted(EQUATION_PLAY.sum), worked(filled`-${b}/${a}`)),
        chain(quoted(EQUATION_PLAY.product), worked(filled`${constant}/${a}`)),
      ]
    : [chain(discriminant, worked(discriminant))];
  const only = [
    sketch.axes(...ranges, ['x', 'y']),
    sketch.curve(filled`${a}*x^2 + ${b}*x + ${constant}`, 'x', { color: 'blue' }),
    dragged(canvas, ZERO, constant, [constant], ''),
    readout(...lines),
  ];
  return { only, title: EQUATION_PLAY.liftTitle, text: isForRoots ? EQUATION_PLAY.liftRoots : EQUATION_PLAY.lift };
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
  ...systemPlays,
};

export const closings: Plays = {
  'pose-equation': ifStill(({ args: { view }, before }, canvas, { solution }) =>
    ofRoots(before, solution.result.kind === 'roots' ? solution.result.values : view.landmarks, canvas),
  ),
  'pose-system': ifStill(({ args }, canvas) => fitting(args.plane, canvas)),
  'pose-candidate'({ args: { parts, given } }, canvas) {
    const [letters, [line, more]] = [Object.keys(given).sort(), parts];
    const [letter = '', value = ZERO] = Object.entries(given)[0] ?? [];
    if (letters.length > 1 || !line || more) return fitting({ letters, original: parts, points: [given] }, canvas);
    if (isEquation(line)) return ofRoots(line, [value], canvas);
    const { low, high } = rangeOver([value]);
    const probe = isTame(line, letter, high - low) && handleOn(canvas, letter, rangeOver([value]), approximate(value));
    return probe ? { only: [lineOver([value], list([probe, line]))], text: EQUATION_PLAY.others(letter) } : undefined;
  },
  'read-off-coefficients': ifStill(({ args: { coefficients, isForRoots } }, canvas) =>
    lifting(coefficients, isForRoots, canvas),
  ),
  'pose-formula': ({ before }, canvas, { solution }) =>
    symbolsOf(before).length === 1 ? ofRoots(before, solution.result.values, canvas) : undefined,
  'check-formula'({ args: { unknown, result, tried } }, canvas) {
    const [name = ''] = symbolsOf(unknown);
    for (const letter of tried ? new Set([...freeLetters(result), ...symbolsOf(result)]) : []) {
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
