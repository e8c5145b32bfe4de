import { type Drawing, Figures, MOST_POINTS } from '../../check/euclid/draw.js';
import { Review } from '../../check/euclid/review.js';
import { seeded } from '../../check/euclid/sample.js';
import { workMeter } from '../../kernel/budget.js';
import { type Construction, CURVES, type Placement, place } from '../../kernel/euclid/construction.js';
import { type Fact, pointsOf } from '../../kernel/euclid/facts.js';
import { extentOf, keepsOrder, type Order } from '../../kernel/euclid/order.js';
import type { Faults } from '../faults.js';
import { argumentOf, factsIn, type WrittenProof } from '../obligations/argument.js';

/** An author's figure, or one drawn for them, with what was found about the lines in it. */
export interface Pictured {
  readonly drawing: Drawing;
  readonly review: Review;
  /** Why the figure will not do. */
  readonly flaw?: string;
}

const [MOST_ADDED, MOST_LINES, MOST_PICTURES] = [4, 200, 6];

const WORK_ON_PICTURES = 500_000;

function misplaced({ point, on }: Placement, earlier: string): string | undefined {
  if (!/^[A-Z]$/.test(point) || earlier.includes(point)) return 'Each point is one capital, and is placed once.';
  if (on.length > 2) return 'A point lies on at most two curves.';
  const curve = on.find(({ is, of }) => {
    const sizes = (CURVES[is].split(':')[0] as string).split(' or ').map((points) => points.replace('none', '').length);
    return !sizes.includes(of.length) || [...of].some((each) => !earlier.includes(each));
  });
  return curve && `A curve of the kind "${curve.is}" is made from earlier points: ${CURVES[curve.is]}.`;
}

/** Notes what makes a proof, or its figure, impossible to draw. */
export function findFaults(
  { given, goal, lines }: WrittenProof,
  figure: Construction | undefined,
  faults: Faults,
): void {
  const add = (path: string, message: string, code = 'bad-figure'): void => faults.add({ code, path, message });
  const points = pointsOf(factsIn([...given, ...goal]));
  const most = MOST_POINTS + MOST_ADDED;
  if (points.length < 2) add('goal', 'A proof needs a goal about a figure with at least two points.');
  if (
    points.length > MOST_POINTS ||
    Math.max(figure?.length ?? 0, pointsOf(factsIn([...given, ...lines])).length) > most
  )
    add(
      'given',
      `A figure can have at most ${MOST_POINTS} points, and a proof can add ${MOST_ADDED}.`,
      'limit-exceeded',
    );
  if (Math.max(lines.length, factsIn([...given, ...goal]).length, factsIn(lines).length / 3) > MOST_LINES)
    add('proof', `A proof can have at most ${MOST_LINES} lines, and as many givens.`, 'limit-exceeded');
  let placed = '';
  for (const [at, placement] of (figure ?? []).entries()) {
    const fault = misplaced(placement, placed);
    if (fault) add(`figure[${at}]`, fault);
    placed += placement.point;
  }
  const missing = figure && [...points].find((point) => !placed.includes(point));
  if (missing) add('figure', `It does not place ${missing}. Leave "figure" out to have one drawn.`);
}

/** Whether the givens still hold when each handle is moved a little, or as far as the order facts let it. */
export function keepsGivens({ construction, sketch }: Drawing, figures: Figures, keeps: readonly Order[]): boolean {
  const [size, random] = [extentOf(sketch.spots), seeded(6)];
  return [0.002, 0.1, -0.3].every((reach) => {
    const moved = construction.map(({ point, on, at }) => {
      const scale = on.length === 2 ? 0 : reach * (on.length === 0 ? size : 1);
      return { point, on, at: at.map((value) => value + scale * (random() - 0.3)) };
    });
    return !keepsOrder(place(moved), keeps) || !!figures.sampler.lettered(place(moved), sketch.letters);
  });
}

/** Of several figures, the first in which the proof works, or else the one in which it gets furthest. */
function bestFor(written: WrittenProof, figures: Figures): Pictured | undefined {
  const [given, goal] = [factsIn(written.given), factsIn(written.goal)];
  const constructed = factsIn(written.lines.filter(({ reason }) => reason === 'construction'));
  const fuller = constructed.length > 0 ? new Figures([...given, ...constructed], []) : figures;
  fuller.counterexample(20);
  const [source, stated] = fuller.sketches.length > 0 ? [fuller, [...given, ...constructed]] : [figures, given];
  const flaws = (review: Review): number => review.flaws.filter(Boolean).length;
  let best: Review | undefined;
  const [ranked, spent] = [source.ranked(), workMeter()];
  for (const sketch of ranked.filter((_, at) => at < MOST_PICTURES / 2 || at % 4 === 0).slice(0, MOST_PICTURES)) {
    const review = new Review(argumentOf(written, sketch));
    if (!best || flaws(review) < flaws(best)) best = review;
    if (flaws(best) === 0 || spent() > WORK_ON_PICTURES) break;
  }
  if (!best) return undefined;
  const drawing = new Figures([...stated, ...(best.order as readonly Fact[])], goal).drawing(best.argument.sketch);
  return { drawing, review: new Review(argumentOf(written, drawing.sketch)) };
}

/** `fails` is a part of the goal that was found to be false in some figure. */
export function pictureOf(
  written: WrittenProof,
  figure: Construction | undefined,
  figures: Figures,
  fails?: Fact,
): Pictured | undefined {
  const pictured = (drawing: Drawing): Pictured => ({
    drawing,
    review: new Review(argumentOf(written, drawing.sketch)),
  });
  const own = figure && figures.drawn(figure);
  if (own) return pictured(own);
  const drawn = fails ? pictured(figures.refuting(fails)) : bestFor(written, figures);
  const flaw = figure && 'The figure does not meet the givens. Leave "figure" out to have one drawn.';
  return drawn && { ...drawn, flaw };
}
