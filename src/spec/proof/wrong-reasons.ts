import type { Review } from '../../check/euclid/review.js';

import { attempt } from '../../kernel/budget.js';

const WORK = 30_000;

/** Reasons that pupils mix up. The first list that has a reason offers its rivals. */
const FAMILIES = [
  'sas sss asa aas hl',
  'aa sas-similarity sss-similarity asa',
  'alternate-angles corresponding-angles vertical-angles co-interior-angles',
  'alternate-angles-converse corresponding-angles-converse co-interior-angles-converse parallel-to-same perpendicular-to-same',
  'straight-line triangle-sum angles-at-a-point co-interior-angles exterior-angle quadrilateral-sum complementary-angles',
  'base-angles base-angles-converse corresponding-parts vertical-angles',
  'similar-sides proportional-segments bisector-ratio midsegment intercepts',
  'similar-angles corresponding-parts corresponding-angles',
  'parallelogram-sides parallelogram-diagonals parallelogram-angles rectangle-diagonals rhombus-diagonals',
  'parallelogram-by-one-pair parallelogram-by-sides parallelogram-by-diagonals parallelogram-by-angles',
  'same-segment centre-angle cyclic-quadrilateral alternate-segment semicircle',
  'same-segment-converse cyclic-quadrilateral-converse circle',
  'tangent-radius semicircle equal-tangents alternate-segment',
  'pythagoras pythagoras-converse law-of-sines law-of-cosines trigonometry',
  'intersecting-chords tangent-secant proportional-segments',
  'semicircle-converse midsegment midsegment-converse perpendicular-bisector perpendicular-bisector-converse',
].map((family) => family.split(' '));

/** Up to three reasons like a line's own, none of which gives it from the lines before. */
export function wrongReasonsFor(review: Review, index: number): string[] {
  const family = FAMILIES.find((each) => each.includes(review.argument.lines[index]?.reason ?? '')) ?? [];
  return family
    .slice(0, 4)
    .filter((reason) => attempt(WORK, () => review.justifies(reason, index)) === false)
    .slice(0, 3);
}
