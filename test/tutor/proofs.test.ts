import { describe, expect, test } from 'vitest';
import { Figures } from '../../src/check/euclid/draw.js';
import { seeded } from '../../src/check/euclid/sample.js';
import { print } from '../../src/expr/print.js';
import { distance, place } from '../../src/kernel/euclid/construction.js';
import { pointsOf } from '../../src/kernel/euclid/facts.js';
import { holdsIn } from '../../src/kernel/euclid/gaps.js';
import { parseAboutFigure } from '../../src/kernel/euclid/notation.js';
import { keepsOrder } from '../../src/kernel/euclid/order.js';
import { factsOf } from '../../src/kernel/euclid/statements.js';
import { theoremNamed } from '../../src/kernel/euclid/theorems.js';
import type { Ask } from '../../src/tutor/problem.js';
import { findProof } from '../../src/tutor/solve/proofs/index.js';
import { lesson } from '../spec/helpers.js';

const statements = (list: string) => list.split('; ').map(parseAboutFigure);

/** `givens => goals`, or `givens => find amounts`. */
function findingFor(problem: string) {
  const [given = '', asked = ''] = problem.split(' => ');
  const ask: Ask = asked.startsWith('find ')
    ? { kind: 'deduce', find: statements(asked.slice(5)) }
    : { kind: 'prove', goal: statements(asked) };
  return findProof({ text: '', facts: [{ kind: 'figure', holds: statements(given) }], asks: [ask] });
}

/** The proof that is found, once the kernel has given it the badge. */
function proved(problem: string) {
  const finding = findingFor(problem);
  if (finding.kind !== 'proved') throw new Error(`${problem} is ${finding.kind}`);
  const { report, proof } = lesson({
    given: finding.given.map((each) => print(each)),
    goal: finding.goal.map((each) => print(each)),
    proof: finding.lines.map((line) => ({ ...line, statement: print(line.statement) })),
    figure: finding.figure,
  });
  expect(report).toMatchObject({ status: 'proved', reasons: [] });
  return { ...finding, keeps: proof!.keeps, reasons: finding.lines.map(({ reason }) => reason) };
}

const TRUE: readonly (readonly [problem: string, mostLines: number, uses: string])[] = [
  ['triangle(ABC); AB = AC; D = midpoint(BC) => perpendicular(AD, BC)', 8, 'sss'],
  ['parallelogram(ABCD); P = foot(A, BD); Q = foot(C, BD) => AP = CQ', 9, 'aas'],
  ['triangle(ABC); E = foot(B, AC); F = foot(C, AB); BE = CF => isosceles(ABC)', 8, 'isosceles'],
  ['concyclic(ABCD); on(P, AB); on(P, CD) => PA*PB = PC*PD', 4, 'aa'],
  ['parallelogram(ABCD); concyclic(ABCD) => rectangle(ABCD)', 5, 'cyclic-quadrilateral'],
  ['parallelogram(ABCD) => AB = CD; BC = AD', 9, 'asa'],
  ['triangle(ABC); I = incentre(ABC) => angle(BIC) = 90° + angle(BAC)/2', 8, 'triangle-sum'],
  ['tangent(TP, circle(O, P)); tangent(TQ, circle(O, P)) => angle(PTQ) = 2*angle(OPQ)', 10, 'tangent-radius'],
  ['triangle(ABC); angle(ACB) = 90°; on(D, CA); on(E, CB) => AE^2 + BD^2 = AB^2 + DE^2', 6, 'pythagoras'],
  ['triangle(ABC); D = midpoint(BC); E = midpoint(AD); F = intersection(BE, AC) => AC = 3*AF', 9, 'construction'],
  ['triangle(ABC); E = foot(B, AC); F = foot(C, AB); M = midpoint(BC) => ME = MF', 6, 'semicircle-converse'],
  ['A = (0, 0); B = (4, 0); C = (5, 3); D = (1, 3) => parallelogram(ABCD)', 7, 'slopes'],
  ['A = (0, 0); B = (a, 0); C = (a, b); D = (0, b) => AC = BD', 10, 'given'],
];

test.each(TRUE)('%s takes at most %i lines, with %s', (problem, mostLines, uses) => {
  const { reasons } = proved(problem);
  expect(reasons).toContain(uses);
  expect(reasons).not.toContain('coordinates');
  expect(reasons.length).toBeLessThanOrEqual(mostLines);
});

test.each([
  'vertical-angles',
  'triangle-sum',
  'base-angles',
  'base-angles-converse',
  'midsegment',
  'pythagoras',
  'pythagoras-converse',
  'law-of-cosines',
  'centre-angle',
  'alternate-segment',
  'incentre',
])('the theorem %s is proved from those before it', (id) => {
  const { reasons } = proved(theoremNamed(id)!.forms[0]!.replaceAll(' and ', '; '));
  expect(reasons).not.toContain(id);
  expect(reasons).not.toContain('coordinates');
});

test.each([
  ['on(C, diameter(AB)); angle(CAB) = 34° => find angle(ABC)', '56'],
  [
    'parallel(AB, CD); on(E, AB); on(F, CD); sameSide(A, C, EF); angle(AEF) = (3x + 10)°; angle(EFD) = (5x - 30)° => find x; angle(AEF)',
    '20, 70',
  ],
  ['triangle(ABC); on(D, AB); on(E, AC); parallel(DE, BC); AD = x; DB = x - 2; AE = x + 2; EC = x - 1 => find x', '4'],
  ['triangle(ABC); angle(ACB) = 90°; AC = 3; BC = 4; D = foot(C, AB) => find CD', '2.4'],
  ['equilateral(ABC); AB = 6; D = foot(A, BC) => find AD', '3*sqrt(3)'],
  ['triangle(ABC); AB = 7; AC = 9; angle(BAC) = 40° => find BC', 'sqrt(130 - 126*cos(40°))'],
  ['triangle(ABC); AB = 7; AC = 8; BC = 5 => find angle(ACB); angle(ABC)', '60, acos(1/7)'],
  ['triangle(ABC); AB = 7; angle(ABC) = 65°; angle(BAC) = 40° => find BC', '7*sin(40°)/sin(75°)'],
  ['regular(ABCDE) => find angle(BAC)', '36'],
])('%s gives %s', (problem, values) => {
  expect(
    proved(problem)
      .values.map((value) => print(value))
      .join(', '),
  ).toBe(values);
});

test.each([
  'rhombus(ABCD) => AC = BD',
  'triangle(ABC); triangle(DEF); AB = DE; BC = EF; angle(BAC) = angle(EDF) => congruent(ABC, DEF)',
  'triangle(ABC); triangle(DEF); angle(BAC) = angle(EDF); angle(ABC) = angle(DEF) => congruent(ABC, DEF)',
  'polygon(ABCD); parallel(AB, CD); AD = BC => parallelogram(ABCD)',
  'triangle(ABC); on(D, BC); on(E, BC); angle(ADB) = 2*angle(ACB) => AD = AE',
  'concyclic(ABCD) => angle(ACB) = angle(ADB)',
  'triangle(ABC); D = foot(A, BC) => BD + DC = BC',
])('%s is refuted by a figure that meets the givens', (problem) => {
  const finding = findingFor(problem);
  if (finding.kind !== 'refuted') throw new Error(finding.kind);
  const sketch = { spots: place(finding.figure), letters: new Map() };
  expect(finding.given.flatMap(factsOf).filter((fact) => !holdsIn(fact, sketch))).toEqual([]);
  expect(factsOf(finding.fails).every((fact) => holdsIn(fact, sketch))).toBe(false);
});

test.each([
  ['triangle(ABC); angle(BAC) = 100° => find angle(ACB)', 'not-fixed'],
  ['on(B, circle(O, A)); on(C, circle(O, A)); angle(AOB) = 110° => find angle(ACB)', 'not-fixed'],
  ['triangle(ABC); AB = 8; BC = 6; angle(BAC) = 40° => find AC', 'not-fixed'],
  ['triangle(ABC); angle(BAC) = 100°; angle(ABC) = 90° => find angle(ACB)', 'no-figure'],
  ['triangle(ABC); AB < AC => angle(ACB) < angle(ABC)', 'unreached'],
  ['blob(ABC) => AB = AC', 'unclear'],
  ['polygon(ABCDEFGHIJKLMNOPQ) => AB = AC', 'too-large'],
])('%s is %s', (problem, kind) => expect(findingFor(problem).kind).toBe(kind));

test('a figure in which two lines have fallen together refutes nothing', () => {
  const given = statements(
    'D = midpoint(CB); E = midpoint(BA); F = midpoint(CA); collinear(AGD); collinear(EGF)',
  ).flatMap(factsOf);
  expect(new Figures(given, factsOf(parseAboutFigure('GA = GD'))).counterexample(250)).toBeUndefined();
});

test('what the theorems do not reach may be proved by algebra', () => {
  const goal = 'AB^2 + BC^2 + CD^2 + DA^2 = AC^2 + BD^2 + 4*MN^2';
  expect(proved(`polygon(ABCD); M = midpoint(AC); N = midpoint(BD) => ${goal}`).reasons).toEqual(['coordinates']);
});

describe.each(TRUE.slice(0, 11).map(([problem], at) => ({ problem, at })))('$problem', ({ problem, at }) => {
  const [given = '', goal = ''] = problem.split(' => ');
  const facts = statements(given).flatMap(factsOf);

  test('keeps its givens and its goal when it is dragged', () => {
    const [{ figure, keeps }, random] = [proved(problem), seeded(at)];
    const size = distance(...(Object.values(place(figure)).slice(0, 2) as [[number, number], [number, number]]));
    const dragged = Array.from({ length: 30 }, () =>
      place(
        figure.map((each) => ({
          ...each,
          at: each.at.map(
            (value) => value + (each.on.length === 2 ? 0 : (random() - 0.5) * (each.on.length ? 0.3 : size / 4)),
          ),
        })),
      ),
    ).filter((spots) => keepsOrder(spots, keeps));
    expect(dragged.length).toBeGreaterThan(10);
    for (const spots of dragged)
      expect(
        [...facts, ...statements(goal).flatMap(factsOf)].filter(
          (fact) => !holdsIn(fact, { spots, letters: new Map() }),
        ),
      ).toEqual([]);
  });

  test('is not proved with a point of its goal changed, unless that is true too', () => {
    const [points, random] = [pointsOf(facts), seeded(100 + at)];
    const places = [...goal.matchAll(/[A-Z]/g)].map(({ index }) => index);
    const kinds = Array.from({ length: Number(process.env.STEPWISE_FUZZ_ROUNDS ?? 40) / 5 }, () => {
      const index = places[Math.floor(random() * places.length)]!;
      const others = points.replace(goal[index]!, '');
      const perturbed = goal.slice(0, index) + others[Math.floor(random() * others.length)] + goal.slice(index + 1);
      const finding = findingFor(`${given} => ${perturbed}`);
      if (finding.kind === 'proved') {
        const sketch = { spots: place(finding.figure), letters: new Map() };
        expect(
          statements(perturbed)
            .flatMap(factsOf)
            .every((fact) => holdsIn(fact, sketch)),
          perturbed,
        ).toBe(true);
      }
      return finding.kind;
    });
    expect(kinds.some((kind) => kind === 'refuted' || kind === 'unclear')).toBe(true);
  });
});
