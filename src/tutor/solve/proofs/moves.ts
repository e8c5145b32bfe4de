import type { Claim, Ground, Instance } from '../../../check/euclid/ground.js';
import { equation, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { renamedPoints, renamedStatement } from '../../../kernel/euclid/facts.js';
import { holdsIn } from '../../../kernel/euclid/gaps.js';
import { statementOf } from '../../../kernel/euclid/statements.js';
import { THEOREMS, type Theorem } from '../../../kernel/euclid/theorems.js';

/** One way to add lines to a proof. */
export interface Move {
  readonly reason: string;
  readonly premises: readonly Claim[];
  readonly conclusions: readonly Claim[];
  readonly weight: number;
  says(claim: Claim): Expr;
}

const ids = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** These come free in the directions of lines, and are looked for only when a chase is written out. */
export const ANGLE_SUMS = ids(
  'angle-addition same-ray straight-line angles-at-a-point vertical-angles corresponding-angles alternate-angles co-interior-angles triangle-sum exterior-angle complementary-angles quadrilateral-sum polygon-sum',
);
/** Few ways apply, and most school chases need no others. */
export const ANGLE_PAIRS = ids('vertical-angles corresponding-angles alternate-angles co-interior-angles');
/** These end a chase in lines that are parallel, perpendicular or one line. */
export const CHASE_ENDINGS = ids(
  'straight-line-converse corresponding-angles-converse alternate-angles-converse co-interior-angles-converse one-parallel complementary-angles',
);
export const TRIGONOMETRY = ids('trigonometry law-of-sines law-of-cosines');

/** What a theorem costs beyond its line. A teacher would rather see the congruent triangles than a short cut past them. */
const SURCHARGES: Readonly<Record<string, number>> = {
  'perpendicular-bisector': 4,
  'perpendicular-bisector-converse': 5,
  'bisector-distance': 3,
  'bisector-ratio': 2,
  'bisector-ratio-converse': 2,
  'equal-chords': 1,
  'law-of-sines': 1,
  'law-of-cosines': 1.5,
  'pythagoras-converse': 1,
  'complementary-angles': 0.5,
  aa: 0.3,
  'sas-similarity': 0.5,
  'sss-similarity': 0.5,
};

/** Of two proofs of one length, the one with theorems that are taught earlier wins. */
const weightOf = (theorem: Theorem): number => 1 + (SURCHARGES[theorem.id] ?? 0) + THEOREMS.indexOf(theorem) / 1000;

export function moveOf({ form, binding, premises, conclusions }: Instance, ground: Ground): Move {
  const says = (claim: Claim): Expr => {
    const pattern =
      [...form.conclusions, ...form.premises].find((fact) => ground.claimAt(fact, binding) === claim) ?? claim.fact;
    if (/^same ..$/.test(claim.key)) return equation(symbol(claim.key.slice(-2)), symbol(claim.key.slice(-2)));
    if (pattern.kind !== 'onCircle') return renamedStatement(statementOf(pattern), binding);
    const [point, centre, through] = renamedPoints(pattern.points, binding);
    return equation(symbol(`${centre}${through}`), symbol(`${centre}${point}`));
  };
  // Triangles that are congruent should be shown to be so, and not just similar.
  const [first] = conclusions;
  const isDetour =
    first?.fact.kind === 'similar' && holdsIn({ kind: 'congruent', points: first.fact.points }, ground.sketch);
  return { reason: form.theorem.id, premises, conclusions, weight: weightOf(form.theorem) + (isDetour ? 3 : 0), says };
}
