// A problem's variants are other numbers that lead through the same rules.
import { approximate, clean } from '../expr/numeric.js';
import { StepwiseError } from '../support/errors.js';
import { agreed, readAndSolve, type SolvedProblem } from './agree.js';
import { mapMaths, mathsIn } from './problem/maths-in.js';
import { inDigits, refilled, type Slot, slotsIn } from './read/slots.js';
import { isSum, nodesOf } from './solve/algebra/trees.js';
import { draw, type Freedom } from './vary/draw.js';
import { isAlike, looksAsTidy, profileOf } from './vary/likeness.js';
import { modelOf } from './vary/model.js';
import type { Random } from './vary/random.js';
import { renumbering } from './vary/renumber.js';

export interface Variant extends SolvedProblem {
  readonly difficulty: number;
}

/** How much may fail before the numbers are allowed to stray further, and how often that may bring nothing. Work is counted, not timed. */
export interface Patience {
  readonly draws: number;
  readonly solvings: number;
  readonly widenings: number;
  /** A step more or less will do, and the Problem is only to be solved: its spans may be those of the old text. */
  readonly isHasty?: boolean;
}

const THOROUGH: Patience = { draws: 3000, solvings: 150, widenings: 5 };
const MOST_WIDENINGS = 30;
const WIDENING = 1.35;
/** The model may be wrong about a problem, so every so often a draw goes straight to the tutor. */
const UNSCREENED = 60;

function unlessDeclined(solve: () => SolvedProblem): SolvedProblem | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof StepwiseError) return undefined;
    throw error;
  }
}

export const solvedOrNot = (text: string): SolvedProblem | undefined => unlessDeclined(() => readAndSolve(text));

/** Whether a problem speaks of things, whose numbers must stay lifelike. */
const isWorded = ({ problem }: SolvedProblem): boolean =>
  (problem.text.match(/\p{L}{3,}/gu)?.length ?? 0) > 9 ||
  /\p{Sc}\d/u.test(problem.text) ||
  (problem.quantities ?? []).some(({ measure }) => measure);

/** A number stays as it is if it plays no part, or if it shapes the problem, as the 2 of x² does. */
function settled(slots: readonly Slot[], { problem }: SolvedProblem, isStory: boolean): Slot[] {
  const maths = mathsIn(problem);
  const used = new Set(
    maths.flatMap((each) => nodesOf(each, ({ kind }) => kind === 'number')).map((each) => approximate(each)),
  );
  for (const [count] of JSON.stringify(
    mapMaths([problem.asks, problem.facts], () => ''),
    (name, value) => (/^(?:span|rounding)$/.test(name) ? undefined : value),
  ).matchAll(/\d+/g))
    used.add(Number(count));
  const isOnExponents =
    !isStory &&
    problem.asks.every(({ kind }) => kind === 'simplify' || kind === 'evaluate') &&
    !maths.some((each) => nodesOf(each, isSum).length > 0);
  return slots.map((slot) => {
    const { value, role, spans } = slot;
    const isIdle = spans.some(([from]) => problem.unused?.some(([start, end]) => start <= from && from < end));
    const isUsed = [value, value / 100].some((each) => used.has(clean(each)));
    const isFixed =
      isIdle ||
      !isUsed ||
      value === 0 ||
      (role === 'exponent' && !isOnExponents) ||
      (value === 1 && isStory && role !== 'top');
    return isFixed ? { ...slot, play: 'none' } : slot;
  });
}

/** Problems like one that is solved, all different, for as long as more can be found. They are not yet proved. */
export function* variantsOf(given: SolvedProblem, random: Random, patience = THOROUGH): Generator<Variant> {
  const plain = inDigits(given.problem.text);
  const original = (plain === given.problem.text ? undefined : solvedOrNot(plain)) ?? given;
  const { text } = original.problem;
  const isStory = isWorded(original);
  const slots = settled(slotsIn(text), original, isStory);
  if (slots.every(({ play }) => play === 'none')) return;
  const numbers = slots.map(({ value }) => value);
  const own = profileOf(original, isStory);
  const [{ solution }] = original.parts as [SolvedProblem['parts'][number]];
  const model = modelOf(
    solution.problem,
    slots.map(({ value, play, role }) => (play === 'none' || role === 'exponent' ? Number.NaN : value)),
  );
  const tried = new Set([numbers.join()]);
  const found = [numbers];

  const keepsOrder = isStory || original.problem.facts?.some(({ kind }) => kind === 'shape') === true;

  const { facts = [], quantities = [] } = original.problem;
  const hasTerms =
    facts.some(({ kind }) => kind === 'terms') ||
    quantities.some(({ measure }) => measure === 'step' || measure === 'factor');
  const renumbered = renumbering(original.problem, slots);

  function ifAlike(solved: SolvedProblem | undefined, freedom: Freedom): Variant | undefined {
    const profile = solved && profileOf(solved, isStory);
    if (!solved || !profile || !isAlike(own, profile, solved.problem, freedom)) return undefined;
    return profile.route === own.route || patience.isHasty ? { ...solved, difficulty: profile.difficulty } : undefined;
  }

  for (let widened = 0, barren = 0; barren <= patience.widenings && widened < MOST_WIDENINGS; widened++, barren++) {
    const freedom: Freedom = { isStory, keepsOrder, hasTerms, reach: WIDENING ** widened };
    let [draws, solvings] = [0, 0];
    while (draws++ < patience.draws && solvings < patience.solvings) {
      const isHard = draws > patience.draws / 4 || solvings > patience.solvings / 4;
      const values = draw(slots, random, freedom, isHard ? found[Math.floor(random() * found.length)] : undefined);
      if (!values || tried.has(values.join())) continue;
      if (model && draws % UNSCREENED > 0) {
        const results = model.with(values);
        if (!results || !looksAsTidy(model.own, results, solution.result.isRounded === true)) continue;
      }
      solvings++;
      tried.add(values.join());
      const fresh = refilled(text, slots, values);
      const quick =
        renumbered &&
        ifAlike(
          unlessDeclined(() => agreed([{ ...renumbered(values), text: fresh }])),
          freedom,
        );
      // How a story is read may depend on its numbers, so it is always read again.
      const variant =
        renumbered && (!quick || (patience.isHasty && !isStory)) ? quick : ifAlike(solvedOrNot(fresh), freedom);
      if (!variant) continue;
      found.push(values);
      barren = 0;
      // A success buys back only some patience, so the numbers widen before the last few near ones are hunted down.
      [draws, solvings] = [Math.max(0, draws - patience.draws / 4), Math.max(0, solvings - patience.solvings / 6)];
      yield variant;
    }
  }
}
