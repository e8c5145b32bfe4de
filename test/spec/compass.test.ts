import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';

const BASE = { A: 'point(0, 0)', B: 'point(6, 0)', C: 'point(2, h)', k: 'circle(A, 7)' };

const lessonOn = (objects: Record<string, string>, claim: string) =>
  checkLesson(
    readSpec({
      conceptTitle: 'Ruler and compass',
      goal: [claim],
      scene: { params: { h: { min: 3, max: 5, value: 4 } }, objects: { ...BASE, ...objects } },
      steps: [{ stepTitle: 'Look', instruction: 'Drag it.', claims: [claim] }],
    }),
  );

test.each([
  [{ P: 'intersection(parallelThrough(C, AB), k, 2)' }, 'on(P, k) and P.y = h and P.x > 0', 'P.x < 0'],
  [{ P: 'intersection(k, parallelThrough(C, AB), 1)' }, 'on(P, k) and P.x < 0', 'P.x > 0'],
  [{ P: 'intersection(k, circle(B, h), 1)' }, 'AP = 7 and BP = h and P.y > 0', 'P.y < 0'],
  [{ m: 'circle(A, B)', P: 'meetAgain(line(B, C), m, B)' }, 'on(P, m) and collinear(B, C, P)', 'P.y = 0'],
  [{ P: 'meetAgain(circle(A, C), circle(B, C), C)' }, 'P.y = -h', 'P.y = h'],
  [{ P: 'intersection(perpendicularThrough(C, AB), AB)' }, 'AP = 2', 'AP = 3'],
  [{ P: 'intersection(perpendicularBisector(A, C), AB)' }, 'PA = PC', 'PA = PB'],
  [{ P: 'intersection(bisector(B, A, C), BC)' }, 'BP*AC = PC*AB', 'BP = PC'],
  [{ P: 'intersection(tangent(C, circle(A, C)), AB)' }, 'perpendicular(AC, CP)', 'perpendicular(AB, CP)'],
  [{ P: 'circumcentre(A, B, C)' }, 'PA = PB and PA = PC', 'PA = AB'],
  [{ P: 'orthocenter(A, B, C)' }, 'perpendicular(CP, AB)', 'PA = PB'],
  [{ P: 'centroid(A, B, C)' }, '3*P.y = h', '2*P.y = h'],
  [{ P: 'incenter(A, B, C)' }, 'P.y*(AB + BC + CA) = 6*h', 'PA = PB'],
  [{ m: 'circle(A, B, C)' }, 'on(B, m) and on(C, m)', 'on(midpoint(A, B), m)'],
  [{ r: 'reflexAngle(B, A, C)' }, 'r + angle(C, A, B) = 360°', 'r = angle(B, A, C)'],
])('with %o, %s and not %s', (objects, truth, nearMiss) => {
  expect(lessonOn(objects, truth).report.status).toBe('proved');
  expect(lessonOn(objects, nearMiss).report.status).toBe('refuted');
});

test.each([
  'intersection(parallelThrough(C, AB), circle(A, 4), 1)',
  'intersection(circle(A, 2), circle(B, h), 1)',
  'meetAgain(line(B, C), k, B)',
  'intersection(tangent(C, k), AB)',
])('%s does not always exist', (P) => expect(lessonOn({ P }, 'AB = 6').report.status).toBe('refuted'));

test('a reflex angle is drawn the long way round', () => {
  const { figure } = lessonOn({ r: 'reflexAngle(B, A, C)' }, 'r > 180°');
  expect(figure?.shapes.find(({ object }) => object === 'r')).toMatchObject({ kind: 'angle', isReflex: true });
});
