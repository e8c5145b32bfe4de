import { describe, expect, test } from 'vitest';
import { print } from '../../src/expr/print.js';
import { REASONS } from '../../src/kernel/euclid/theorems.js';
import { mathsIn } from '../../src/tutor/problem/json.js';
import { reasonsCalled } from '../../src/tutor/read/figures/reasons.js';
import { readFigure } from '../../src/tutor/read/figures/request.js';
import { statementReader } from '../../src/tutor/read/figures/statement.js';

/** The usual diagram's givens, without those that only name a triangle, and then what is asked. */
function read(text: string): string {
  const reading = readFigure(text);
  if (reading.kind !== 'read') return reading.kind;
  const said = (part: unknown): string =>
    mathsIn(part)
      .map((each) => print(each).replace(/\bangle\((\w+)\)/g, '∠$1'))
      .filter((each) => !each.startsWith('triangle'))
      .join('; ');
  return `${said(reading.problems[0]?.facts)} ⊢ ${said(reading.problems[0]?.asks)}`.trim();
}

describe('many ways to say one thing', () => {
  test.each([
    'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD is perpendicular to BC.',
    'Given: △ABC, AB ≅ AC, D is the midpoint of BC\nProve: AD ⊥ BC',
    'ΔABC is an isosceles triangle in which AB = AC. D is the mid-point of side BC. Show that AD ⟂ BC.',
    String.raw`In $\triangle ABC$, $\overline{AB} \cong \overline{AC}$ and $\overline{AD}$ is a median. Prove $AD \perp BC$.`,
    'Let ABC be a triangle with AB = AC, and let D be the middle point of BC. Prove that AD and BC meet at right angles.',
    '7. Prove that if AB = AC in triangle ABC and D is the midpoint of BC, then AD is at right angles to BC. (3 marks)',
    'in triangle abc, ab = ac and d is the midpoint of bc. prove that ad is perpendicular to bc',
  ])('%s', (text) => expect(read(text)).toBe('AB = AC; D = midpoint(BC) ⊢ perpendicular(AD, BC)'));
});

test.each([
  ['Side BC of ΔABC is produced to D. Prove that ∠ACD = ∠A + ∠B.', 'between(B, C, D) ⊢ ∠ACD = ∠CAB + ∠ABC'],
  ['Side CB of ΔABC is produced to D. Prove that ∠ABD = ∠A + ∠C.', 'between(C, B, D) ⊢ ∠ABD = ∠CAB + ∠BCA'],
  [
    'In triangle PQR, S and T lie on PQ and PR respectively, and ST || QR. Show that PS.TR = SQ.PT.',
    'on(S, PQ); on(T, PR); parallel(ST, QR) ⊢ PS*TR = SQ*PT',
  ],
  [
    'In triangle ABC the bisector of angle A meets BC at D. The line through D parallel to AB meets AC at E. Prove that AE = DE.',
    'bisects(AD, ∠CAB); on(D, BC); parallel(DE, AB); on(E, AC) ⊢ AE = DE',
  ],
  [
    'In triangle ABC, the perpendicular from A to BC meets BC at H. Prove that AB² - BH² = AC² - CH².',
    'H = foot(A, BC); on(H, BC) ⊢ AB^2 - BH^2 = AC^2 - CH^2',
  ],
  [
    'TA and TB are tangents to a circle, centre O. Angle ATB = 50°. Work out angle AOB, giving reasons.',
    'tangent(TA, circle(O, A)); on(B, circle(O, A)); tangent(TB, circle(O, A)); ∠ATB = 50° ⊢ ∠AOB',
  ],
  ['AB is a diameter of a circle and C is on the circle. Find angle ACB.', 'on(C, diameter(AB)) ⊢ ∠ACB'],
  [
    'Prove that A(0, 0), B(2a, 0) and C(a, b) form an isosceles triangle.',
    'A = (0, 0); B = (2*a, 0); C = (a, b) ⊢ isosceles(ABC)',
  ],
  ['Prove that a parallelogram with equal diagonals is a rectangle.', 'parallelogram(ABCD); AC = BD ⊢ rectangle(ABCD)'],
  ['Prove that a rectangle has equal diagonals.', 'rectangle(ABCD) ⊢ AC = BD'],
  [
    'Prove that the medians to the equal sides of an isosceles triangle are equal.',
    'AB = AC; D = midpoint(AB); E = midpoint(AC) ⊢ CD = BE',
  ],
  [
    'Prove that the exterior angles of a triangle add up to 360°.',
    'between(C, A, X); between(A, B, Y); between(B, C, D) ⊢ ∠XAB + ∠YBC + ∠DCA = 360°',
  ],
  ['Prove the isosceles triangle theorem.', 'AB = AC ⊢ ∠ABC = ∠ACB'],
  ['Prove the converse of the isosceles triangle theorem.', '∠ABC = ∠ACB ⊢ AB = AC'],
  ["In triangles ABC and A'B'C', AB = A'B'. Prove that AC = A'C'.", 'AB = PQ ⊢ AC = PR'],
  [
    'Line PQ crosses AB at X and CD at Y. AB ∥ CD. Prove that ∠PXB = ∠XYD.',
    'on(X, PQ); on(X, AB); on(Y, PQ); on(Y, CD); parallel(AB, CD); sameSide(A, C, XY); between(P, X, Y) ⊢ ∠PXB = ∠XYD',
  ],
  ['There is a quadrilateral KLNM with a diagonal KM. Prove that KL = MN.', 'polygon(KLMN) ⊢ KL = MN'],
  [
    'Triangles PQM and RSM share the vertex M, and PQ and RS are on opposite sides of M. M is the midpoint of PS. Prove that PQ = RS.',
    'M = midpoint(PS); between(Q, M, R) ⊢ PQ = RS',
  ],
])('%s', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ['In triangle ABC, AB is not equal to AC. Prove that ∠B = ∠C.', 'unread'],
  ['In triangle ABC, AB = AC or AB = BC. Prove that ∠B = ∠C.', 'unread'],
  ['In triangle ABC, AB = AC. Prove that ∠B = ∠C without using congruence.', 'unread'],
  ['In triangle ABC, AB = 3 cm and AC = 3 m. Prove that ∠B = ∠C.', 'unread'],
  ['In triangle ABC, AB = AC. Prove that ∠B = ∠C. BC = 4.', 'unread'],
  ['Prove that a median of an isosceles triangle is an altitude.', 'unread'],
  ['Given: ∠1 ≅ ∠2. Prove: l ∥ m.', 'unread'],
  ['ABC is an isosceles triangle. Prove that ∠B = ∠C.', 'lacking'],
  ['ABC is a right triangle. Prove that AB² + BC² = AC².', 'lacking'],
  ['In triangle ABC, AB = AC. Prove that BD = DC.', 'lacking'],
  ['Prove that a parallelogram is a rhombus if and only if its diagonals are perpendicular.', 'lacking'],
])('%s is %s', (text, kind) => expect(read(text)).toBe(kind));

describe("a pupil's proof", () => {
  const statementIn = statementReader('In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.');
  test.each([
    ['∠B ≅ ∠C', 'angle(ABC) = angle(BCA)'],
    ['so △ABD ≅ △ACD', 'congruent(ABD, ACD)'],
    ['AD is common', 'AD = AD'],
    ['∠ADB = ∠ADC = 90°', 'angle(ADB) = 90°; angle(ADC) = 90°'],
    ['XY = AB', undefined],
  ])('the line %s', (line, expected) =>
    expect(
      statementIn(line)
        ?.map((each) => print(each))
        .join('; '),
    ).toBe(expected),
  );

  test.each([
    ['side-angle-side', 'sas'],
    ['R.H.S.', 'hl'],
    ['alt. int. ∠s', 'alternate-angles'],
    ['Converse of the Alternate Interior Angles Theorem', 'alternate-angles-converse'],
    ['c.p.c.t.', 'corresponding-parts'],
    ['Reflexive Property', 'common'],
    ['angles in the same segment', 'same-segment'],
    ['SSA', 'ssa'],
    ['it looks that way', undefined],
  ])('the reason %s', (words, id) => expect(reasonsCalled(words)[0]).toBe(id));

  test('every reason is known by the name that a page gives it', () => {
    for (const { id, name } of REASONS) expect(reasonsCalled(name), name).toContain(id);
  });
});
