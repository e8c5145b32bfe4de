// A slip is named only if making it in the line above gives the pupil's line.
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { hasDecimals, splitSign } from '../solve/algebra/trees.js';
import { solutionKey } from '../solve/equations/moves.js';
import { swapped } from '../solve/equations/statements.js';
import type { SlipId } from '../solve/ids.js';
import { slipsInCopying, slipsInMoves, slipsInParts, slipsInStep } from '../solve/slips/index.js';
import type { Mistake, Step } from '../solve/step.js';
import { isRoundingOf } from './rounding.js';
import { inCases, sameSolutions } from './truth.js';

const SAMPLES = [1.37, 2.91, 11.3, -0.83];
const MOST_NODES = 120;
const MOST_STEPS = 4;

export const sizeOf = (expr: Expr): number => childrenOf(expr).reduce((all, child) => all + sizeOf(child), 1);
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b)) + 1e-12;

/** Tells whether other lines say what this one does, side by side. It names slips, and decides no verdict. */
export function likenessTo(line: Expr, letters: readonly string[]): (other: Expr) => boolean {
  const points = SAMPLES.map((value) => new Map(letters.map((name, at) => [name, value + 0.61 * at * at + 0.29 * at])));
  const known = new Map<Expr, number[]>();
  const sameValue = (own: Expr, other: Expr): boolean => {
    const values = known.get(own) ?? points.map((point) => approximate(own, point));
    known.set(own, values);
    const { negative, body } = splitSign(own);
    let compared = 0;
    const isSame = (value: number, at: number): boolean => {
      const its = approximate(other, points[at]);
      if (Number.isNaN(value + its)) return true;
      compared++;
      return (
        isNear(value, its) || (its < 0 === negative && hasDecimals(body) && isRoundingOf(body, Math.abs(its), 'unsaid'))
      );
    };
    return values.every(isSame) && compared > 1;
  };
  const same = (own: Expr, other: Expr): boolean => {
    if (own.kind === 'relation' && other.kind === 'relation')
      return [other, swapped(other)].some(
        ({ ops, sides }) =>
          ops.join() === own.ops.join() && own.sides.every((side, at) => sameValue(side, sides[at] as Expr)),
      );
    if (own.kind === 'logic' && other.kind === 'logic' && own.op === other.op)
      return (
        own.args.length === other.args.length && own.args.every((each) => other.args.some((its) => same(each, its)))
      );
    if (own.kind === 'constant' && isStatement(own)) return other.kind === 'constant' && own.name === other.name;
    return !isStatement(own) && !isStatement(other) && sameValue(own, other);
  };
  const cases = inCases(line);
  return (other) => same(isStatement(line) ? cases : line, isStatement(other) ? inCases(other) : other);
}

/** Whether the pupil could have gone on rightly from another line to this one. */
function leadsTo(line: Expr): (other: Expr) => boolean {
  const keyOf = (each: Expr): string | undefined => {
    const keys = joinedBy('or', inCases(each)).map(solutionKey);
    return keys.includes(undefined) ? undefined : keys.sort().join(' or ');
  };
  const key = keyOf(line);
  // Many slips end in a line that is always or never true, so reaching one shows nothing.
  if (key === 'true' || key === 'false') return () => false;
  let asked = 0;
  return (other) => {
    const its = key && keyOf(other);
    if (its) return its === key;
    return other.kind === 'logic' && asked++ < 12 && sameSolutions(other, line) === true;
  };
}

/** Slips that fit so many lines that they are named only when the pupil wrote just what they give. */
const LOOSE: ReadonlySet<SlipId> = new Set([
  'changed-one-side',
  'wrote-on-the-wrong-side',
  'multiplied-instead-of-adding',
  'multiplied-instead-of-dividing',
  'subtracted-instead-of-dividing',
  'added-instead-of-multiplying',
  'divided-instead-of-multiplying',
  'cancelled-one-part-only',
  'added-tops-only',
  'added-the-factor',
  'took-the-letter-away',
]);

/** The slips that say the most about a line of this shape come first. */
function ranked(above: Expr, line: Expr, letter: string): { first: Mistake[]; last: Mistake[] } {
  const isMove = isStatement(above) && !childrenOf(line).some((side, at) => isKept(side, childrenOf(above)[at]));
  const cases = above.kind === 'logic' ? above.args : [];
  const inCase = cases.flatMap((each, at) =>
    slipsInMoves(each, letter, line).map(({ slip, after }) => ({
      slip,
      after: { ...above, args: cases.with(at, after) } as Expr,
    })),
  );
  const [moves, parts] = [[...slipsInMoves(above, letter, line), ...inCase], slipsInParts(above)];
  const all = isMove ? [...moves, ...parts] : [...parts, ...moves];
  const rank = ({ slip }: Mistake): number =>
    /sign$/.test(slip) ? 0 : /^dropped/.test(slip) ? 2 : /side$/.test(slip) ? 3 : 1;
  const last = [...slipsInCopying(above), ...all.filter(({ slip }) => LOOSE.has(slip))];
  return { first: all.filter(({ slip }) => !LOOSE.has(slip)), last: last.sort((a, b) => rank(a) - rank(b)) };
}

const isKept = (side: Expr, other: Expr | undefined): boolean =>
  other !== undefined && !isStatement(side) && likenessTo(side, symbolsOf(side, other))(other);

/** The slip that turns `above` into `line`. `path` is the tutor's way on from `above`. */
export function slipBetween(
  above: Expr,
  line: Expr,
  letter: string,
  path: readonly Step[],
  known: readonly Mistake[] = [],
): SlipId | undefined {
  if (sizeOf(above) > MOST_NODES) return undefined;
  const isLine = likenessTo(line, symbolsOf(above, line));
  const gives = ({ after }: Mistake): boolean => isLine(after);
  const { first, last } = ranked(above, line, letter);
  const steps = path.slice(0, MOST_STEPS);
  const taught = steps.flatMap(slipsInStep);
  const exact = [...known, ...first, ...taught, ...last].find(gives);
  if (exact) return exact.slip;
  // The pupil may have made a right step or two in their head, before the slip or after it.
  for (const { before, after } of steps) {
    const further = before === after ? undefined : ranked(after, line, letter);
    const found = further && [...further.first, ...slipsInCopying(after)].find(gives);
    if (found && (further.first.includes(found) || /sign$/.test(found.slip))) return found.slip;
  }
  if (!isStatement(line)) return undefined;
  const leads = leadsTo(line);
  return [...known, ...first, ...taught].find(
    ({ slip, after }) => !LOOSE.has(slip) && slip !== 'scaled-some-terms-only' && leads(after),
  )?.slip;
}
