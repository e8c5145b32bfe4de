import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aboutTriangle, lesson } from './helpers.js';

const OBJECTS = {
  H: 'foot(O, A, B)',
  M: 'midpoint(A, B)',
  P: 'point(a/3 - 2, b + 1)',
  Q: 'polar(O, a, t°)',
  round: 'circle(M, A)',
  bowTie: 'polygon(O, A, B, point(a, b + 1))',
  ell: 'polygon(O, (a + 1, 0), (a + 1, 1), (1, 1), (1, b + 1), (0, b + 1))',
  rule: 'graph(b*x + a*y = a*b)',
};
const PARAMS = { t: { min: 20, max: 160, value: 60 } };
const reportOn = (claim: string) => aboutTriangle({ step: { claims: [claim] } }, OBJECTS, PARAMS).report;

test.each([
  ['tiles(big, t1, t2, t3, t4, inner)', 'proved'],
  ['tiles(big, t1, t2, t3, inner)', 'refuted'],
  ['tiles(big, t1, t1, t3, t4, inner)', 'refuted'], // The areas agree.
  ['tiles(big, t1, t2, t3, t4, slide(inner, 0.001, 0))', 'refuted'],
  ['tiles(ell, rectangle(0, 0, a + 1, 1), rectangle(0, 1, 1, b))', 'proved'],
  ['tiles(t1, OHA, OBH) and area(t1) > 0', 'proved'],
  ['area(inner) = c^2', 'proved'],
  ['area(inner) = 25', 'refuted'], // Only where the handles start.
  ['c = 5', 'refuted'],
  ['area(ell) = a + b + 1', 'proved'],
  ['area(bowTie) >= 0', 'refuted'],
  ['perimeter(t1) = a + b + c', 'proved'],
  ['perimeter(inner) = 4c', 'proved'],
  ['perpendicular(segment(O, A), segment(O, B))', 'proved'],
  ['perpendicular(segment(O, M), segment(A, B))', 'refuted'],
  ['perpendicular(segment(O, O), segment(A, B))', 'refuted'],
  ['parallel(AB, side(inner, 2))', 'proved'],
  ['parallel(AB, side(inner, 1))', 'refuted'],
  ['collinear(A, H, B, M)', 'proved'],
  ['collinear(A, A, O, B)', 'refuted'],
  ['on(H, AB)', 'proved'],
  ['on(along(A, B, 2), AB)', 'refuted'],
  ['on(along(A, B, 2), ray(A, B))', 'proved'],
  ['on(O, round)', 'proved'],
  ['on(H, round)', 'refuted'],
  ['on(H, rule) and slope(rule) = -b/a', 'proved'],
  ['slope(O, B) = slope(O, B)', 'refuted'],
  ['OH = a*b/c', 'proved'],
  ['OH^2 = AH*HB', 'proved'],
  ['OH^2 = AM*MB', 'refuted'],
  ['OM = c/2', 'proved'],
  ['A - (1, 2) = (a - 1, -2)', 'proved'],
  ['A - (1, 2) = (a - 1, 2)', 'refuted'],
  ['congruent(t1, t2, t3, flip(t4, A, P))', 'proved'],
  ['congruent(t1, scale(t1, O, 2))', 'refuted'],
  ['congruent(inner, shear(inner, A, B, 1))', 'refuted'],
  ['similar(t1, OHA, BHO)', 'proved'],
  ['similar(t1, OHA, OBH)', 'refuted'],
  ['similar(triangle(O, A, B), triangle(H, A, O))', 'proved'],
  ['similar(triangle(O, A, B), triangle(H, O, A))', 'refuted'],
  ['congruent(OAB, AOB)', 'refuted'],
  ['similar(t1, OMA)', 'refuted'],
  ['area(shear(t1, A, P, 2)) = area(t1)', 'proved'],
  ['angle(A, O, B) = 90°', 'proved'],
  ['angle(A, O, B) = 90', 'refuted'],
  ['angle(O, A, B) < 90°', 'proved'],
  ['angle(O, A, B) < 45°', 'refuted'],
  ['angle(A, O, Q) = t°', 'proved'],
  ['angle(A, O, Q) + 2*angle(O, A, Q) = 180°', 'proved'],
  ['angle(O, A, P) + angle(A, P, O) + angle(P, O, A) = 180°', 'proved'],
  ['angle(O, A, P) + angle(A, P, O) + angle(P, O, A) = 540°', 'refuted'],
  ['angle(O, A, P) + angle(A, P, O) + angle(P, O, A) = 179.9999999°', 'refuted'],
  ['angle(O, M, B) = 2*angle(O, A, B)', 'proved'],
  ['angle(O, A, B) = angle(O, B, A)', 'refuted'],
  ['angle(OAB) = angle(OBA) <=> a = b', 'proved'],
  ['angle(AOQ) = 90° <=> t = 80', 'refuted'],
  ['sin(angle(O, A, B)) = b/c', 'proved'],
  ['tan(angle(O, A, B)) = a/b', 'refuted'],
  ['area(round) = pi*c^2/4', 'proved'],
  ['area(sector(O, a, 0°, 90°)) = pi*a^2/4', 'proved'],
  ['length(arc(O, B, A)) = 3*pi*b/2', 'proved'],
  ['volume(cone(a, b)) = volume(cylinder(a, b))/3', 'proved'],
  ['volume(sphere(a - 3)) = 4*pi*(a - 3)^3/3', 'refuted'],
  ['(a - 2)/(a - 2) = 1', 'refuted'], // A handle can reach a = 2.
  ['x*(a - 2)/(a - 2) = x', 'refuted'],
  ['M = (A + B)/2 and M.x = a/2', 'proved'],
  ['length((x, y), O)^2 = x^2 + y^2', 'proved'],
])('%s is %s', (claim, status) => expect(reportOn(claim).status).toBe(status));

test('the report names the facts that were granted, and only those', () => {
  expect(reportOn('area(round) = pi*c^2/4').granted).toEqual(['A circle of radius r has area πr².']);
  expect(reportOn('area(t1) = a*b/2').granted).toEqual([]);
});

test('the 8 × 8 square does not make a 5 × 13 rectangle', () => {
  const objects = {
    whole: 'rectangle(0, 0, 8, 8)',
    long: 'rectangle(0, 0, 13, 5)',
    p1: 'polygon((0, 0), (8, 0), (8, 3))',
    p2: 'polygon((0, 0), (8, 3), (0, 3))',
    p3: 'polygon((0, 3), (5, 3), (3, 8), (0, 8))',
    p4: 'polygon((5, 3), (8, 3), (8, 8), (3, 8))',
  };
  const move = {
    p2: 'slide(5, 2)',
    p3: ['turn((0, 3), -90°)', 'slide(0, 2)'],
    p4: ['turn((8, 8), -90°)', 'slide(5, -8)'],
  };
  const steps = [
    { stepTitle: 'Cut', instruction: '', claims: ['tiles(whole, p1, p2, p3, p4)'] },
    { stepTitle: 'Move', instruction: '', move, claims: ['tiles(long, p1, p2, p3, p4)'] },
  ];
  const { report } = lesson({ goal: ['area(whole) = 64'], scene: { objects }, steps });
  expect(report.claims.map(({ status }) => status)).toEqual(['proved', 'proved', 'refuted']);
  expect(report.reasons[0]).toMatch(/Step 2.*64.*65/);
});

test('claims see a moved piece where it is in their step', () => {
  const step = (claim: string, move?: object) => ({ stepTitle: '', instruction: '', move, claims: [claim] });
  const steps = [
    step('tiles(t3, t1)'),
    step('tiles(t3, t1)', { t1: 'turn(midpoint(O, (a + b, a + b)), 180°)' }),
    step('tiles(big, t1, t2, t3, t4, inner)'),
  ];
  expect(aboutTriangle({ steps }).steps.map(({ claims }) => claims[0]?.status)).toEqual([
    'refuted',
    'proved',
    'refuted',
  ]);
});

describe('what is drawn is defined at every position', () => {
  test.each([
    ['point(1/(a - 7), 0)', 'proved'],
    ['point(1/(a - 2), 0)', 'refuted'],
    ['point((a - 2)/(a - 2), 0)', 'refuted'],
    ['(sqrt(a - 2), 0)', 'refuted'],
    [{ is: 'point(sqrt(a - 2), 0)', when: 'a >= 2' }, 'proved'],
    ['intersection(AB, line(O, (1, 1)))', 'proved'],
    ['intersection(AB, line(O, (1, -1)))', 'refuted'],
    ['line(A, (2, 0))', 'refuted'],
    ['circle(O, a - 2)', 'refuted'],
    ['1/(a - b)', 'refuted'],
    ['graph(y = 1/x)', 'proved'],
    ['graph(x^2 + y^2 = a^2)', 'proved'],
    ['graph(x < a)', 'proved'],
  ])('%j is %s', (thing, status) => expect(aboutTriangle({}, { thing }).report.status).toBe(status));

  test('a claim cannot lean on an object outside its `when`', () => {
    const thing = { is: 'point((a - 2)/(a - 2), 0)', when: 'a > 2' };
    expect(aboutTriangle({ step: { claims: ['thing.x = 1'] } }, { thing }).report.status).toBe('refuted');
  });
});

describe('labels and marks', () => {
  test.each([
    ['segment(A, B)', '$c$', 'proved'],
    ['segment(A, B)', 'c = {c}', 'proved'],
    ['segment(A, B)', '$a$', 'refuted'],
    ['segment(A, B)', '5 cm', 'refuted'],
    ['segment(A, B)', 'length {a + b}', 'refuted'],
    ['segment(A, B)', 'the long side', 'proved'],
    ['segment(O, (3, 4))', '5 cm', 'proved'],
    ['segment(O, (1, 1))', '≈ 1.41', 'proved'],
    ['segment(O, (1, 1))', '1.41', 'refuted'],
    ['polygon(O, A, B)', '$a*b/2$', 'proved'],
    ['polygon(O, A, B)', 'Area = 6', 'refuted'],
    ['angle(A, O, B)', '90°', 'proved'],
    ['angle(A, O, B)', '60°', 'refuted'],
    ['angle((1, 0), O, (4, 3))', '≈ 36.9°', 'proved'],
    ['point(a, 1)', 'P({a}, 1)', 'proved'],
    ['point(a, 1)', '(3, 1)', 'refuted'],
    ['graph(y = 2x + a)', '$y - a = 2x$', 'proved'],
    ['graph(y = 2x + a)', '$y = 2x$', 'refuted'],
    ['line(O, (1, 2))', '$y = 2x$', 'proved'],
    ['line(O, (1, 2))', '$y = x/2$', 'refuted'],
  ])('%s labelled %s is %s', (is, label, status) =>
    expect(aboutTriangle({}, { thing: { is, label } }).report.status).toBe(status),
  );

  test.each([
    [{ is: 'segment(O, M)', ticks: 1 }, { is: 'segment(M, A)', ticks: 1 }, 'proved'],
    [{ is: 'segment(O, B)', ticks: 1 }, { is: 'segment(O, A)', ticks: 1 }, 'refuted'],
    [{ is: 'segment(O, B)', ticks: 1 }, { is: 'segment(O, A)', ticks: 2 }, 'proved'],
    [{ is: 'angle(M, O, A)', ticks: 1 }, { is: 'angle(O, A, M)', ticks: 1 }, 'proved'],
    [{ is: 'angle(M, O, B)', ticks: 1 }, { is: 'angle(O, A, M)', ticks: 1 }, 'refuted'],
    [{ is: 'segment(O, M)', chevrons: 1 }, { is: 'segment(O, A)', chevrons: 1 }, 'refuted'],
    [{ is: 'segment(O, M)', label: '$x$' }, { is: 'segment(A, B)', label: '$2x$' }, 'proved'],
    [{ is: 'segment(O, M)', label: '$x$' }, { is: 'segment(A, B)', label: '$3x$' }, 'refuted'],
    [{ is: 'angle(O, A, B)', label: '$θ$' }, { is: 'segment(O, A)', label: '$c*cos(θ)$' }, 'proved'],
    [{ is: 'angle(O, A, B)', label: '$θ$' }, { is: 'segment(O, A)', label: '$c*sin(θ)$' }, 'refuted'],
  ])('%j beside %j is %s', (one, other, status) => {
    expect(aboutTriangle({}, { M: 'midpoint(A, B)', one, other }).report.status).toBe(status);
  });
});

test('a fan of triangles tiles a rectangle, and never does once a piece is nudged', () => {
  const inside = fc.integer({ min: 1, max: 9 });
  const nudge = fc.constantFrom(
    'slide(#, 0.001, 0)',
    'slide(#, 0, a - 3)',
    'turn(#, P, 180°)',
    'shear(#, O, (1, 7), 1/5)',
  );
  const property = fc.property(inside, inside, fc.nat(3), nudge, (across, up, victim, motion) => {
    const objects = { P: `point(${across}*a/10, ${up}*b/10)`, C: 'point(a, b)' };
    const pieces = ['OAP', 'APC', 'CBP', 'BPO'];
    const statusOf = (parts: string[]) =>
      aboutTriangle({ step: { claims: [`tiles(polygon(O, A, C, B), ${parts.join(', ')})`] } }, objects).report.status;
    expect(statusOf(pieces)).toBe('proved');
    expect(statusOf(pieces.with(victim, motion.replace('#', pieces[victim] as string)))).toBe('refuted');
  });
  fc.assert(property, { seed: 2, numRuns: 15 });
});
