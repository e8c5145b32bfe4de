import { expect, test } from 'vitest';
import { markWorking } from '../../src/tutor/mark.js';

const HALVES = 'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that angle BAD = angle CAD.';
const CROSS = 'Given: AB and CD bisect each other at M | Prove: AC is parallel to BD';
const ANGLE = 'In triangle ABC, AB = AC and angle BAC = 40°. Find angle ABC, giving reasons.';
const BASE = 'In triangle ABC, AB = AC. Prove that angle ABC = angle ACB.';
const DIAMETER = 'AB is a diameter of a circle and C is on the circle. Angle CAB = 35°. Find angle ABC.';
const SIDES = 'AB = AC (given) | BD = CD (D is the midpoint) | AD = AD (common)';

test.each([
  [`${HALVES} | ${SIDES} | △ABD ≅ △ACD (SSS) | ∠BAD = ∠CAD (CPCTC)`, 'right'],
  [
    `${HALVES} | Proof: | 1. AB = AC   Given | 2. BD ≅ DC   Def. of midpoint | 3. AD is common | 4. Triangle ABD is congruent to triangle ACD by SSS | 5. So angle BAD = angle CAD, corresponding parts | QED`,
    'right',
  ],
  [`${HALVES} | ∠B = ∠C (base angles) | BD = CD | By SAS, △ABD ≅ △ACD | ∠BAD = ∠CAD (cpct)`, 'right'],
  [`${HALVES} | ${SIDES} | △ABD ≅ △ACD (SSS)`, 'unfinished'],
  [`${HALVES} | ∠BAD = ∠CAD`, 'unfinished'],
  [`${HALVES} | ${SIDES} | △ABD ≅ △ACD (ASA) | ∠BAD = ∠CAD (CPCTC)`, '5 gave-the-wrong-reason'],
  [`${HALVES} | ${SIDES} | △ABD ≅ △ADC (SSS)`, '5 corners-out-of-order'],
  [`${HALVES} | ∠B = ∠C (base angles) | △ABD ≅ △ACD (SSA)`, '3 angle-not-between-the-sides'],
  [`${HALVES} | ∠ADB = ∠ADC (given)`, '2 assumed-what-is-not-given'],
  [`${HALVES} | AB = BC (given)`, '2 undefined'],
  [`${HALVES} | ∠BAD = ∠CAD (CPCTC)`, '2 skipped-a-premise'],
  [`${HALVES} | the thing is wobbly`, 'unread'],
  [
    `${CROSS} | AM = MB, CM = MD (given) | ∠AMC = ∠BMD (vertically opposite angles) | △AMC ≅ △BMD (SAS) | ∠CAM = ∠DBM (CPCTC) | AC ∥ BD (alternate angles)`,
    'right',
  ],
  [`${CROSS} | ∠AMC = ∠BMD (alternate angles)`, '3 gave-the-wrong-reason'],
  [
    `${ANGLE} | ∠ABC = ∠ACB (base angles of an isosceles triangle) | ∠ABC = 70° (angles in a triangle add to 180°)`,
    'right',
  ],
  [`${ANGLE} | ∠ABC = ∠ACB (base angles) | ∠ABC = 140° (angle sum of a triangle)`, '3 undefined'],
  [`${ANGLE} | ∠ABC = (180 - 40)/2 = 70° (base angles and the angle sum)`, 'right'],
  [`${DIAMETER} | ∠ACB = 90° (angle in a semicircle) | ∠ABC = 180 - 90 - 35 = 55°`, 'right'],
  [`${DIAMETER} | 90 - 35 = 55`, 'right'],
  [`${DIAMETER} | 55°`, 'right'],
  [`${DIAMETER} | 90 - 35 = 65`, '2 undefined'],
  [`${BASE} | ∠ABC = ∠ACB (base angles)`, '2 used-what-is-to-be-proved'],
  [`${BASE} | Let M be the midpoint of BC | △ABM ≅ △ACM (SSS) | ∠ABC = ∠ACB (corresponding parts)`, 'right'],
])('%s is %s', (working, expected) => {
  const { status, lines } = markWorking(working.replaceAll(' | ', '\n')).marking;
  const wrong = lines.flatMap(({ verdict, slip }, at) => (verdict === 'wrong' ? [`${at + 1} ${slip?.id}`] : []));
  expect(status === 'wrong' ? wrong.join() : status, JSON.stringify(lines)).toBe(expected);
});

test('a false statement is shown with its measures in a figure', () => {
  const [, line] = markWorking(`${ANGLE}\n∠ABC = ∠BAC (base angles)`).marking.lines;
  expect(line?.counterexample).toBe('In a figure that meets the givens, ∠ABC is 70° and ∠BAC is 40°.');
});
