import { expect, test } from 'vitest';
import { workMeter } from '../../src/kernel/budget.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';

const SCENES = {
  chords: {
    params: {
      r: { min: 2, max: 4, value: 3 },
      a: { min: 10, max: 70, value: 40 },
      b: { min: 100, max: 160, value: 130 },
      c: { min: 190, max: 250, value: 220 },
      d: { min: 280, max: 340, value: 310 },
    },
    objects: {
      O: 'point(0,0)',
      k: 'circle(O,r)',
      A: 'polar(O,r,a\u00b0)',
      B: 'polar(O,r,b\u00b0)',
      C: 'polar(O,r,c\u00b0)',
      D: 'polar(O,r,d\u00b0)',
      X: 'intersection(line(A,C), line(B,D))',
    },
  },
  'euler-line': {
    params: { b: { min: 5, max: 8, value: 6.5 }, p: { min: 1, max: 4, value: 2.5 }, q: { min: 3, max: 6, value: 4.5 } },
    objects: {
      A: 'point(0,0)',
      B: 'point(b,0)',
      C: 'point(p,q)',
      D: 'midpoint(B,C)',
      E: 'midpoint(C,A)',
      F: 'midpoint(A,B)',
      G: 'intersection(line(A,D), line(B,E))',
      O: 'intersection(line(F, turn(B,F,90\u00b0)), line(E, turn(C,E,90\u00b0)))',
      H: 'intersection(line(C, foot(C,A,B)), line(B, foot(B,A,C)))',
    },
  },
  'larger-side': {
    params: { b: { min: 5, max: 8, value: 6.5 }, p: { min: 1, max: 7, value: 4 }, q: { min: 3, max: 6, value: 4.5 } },
    objects: { A: 'point(0,0)', B: 'point(b,0)', C: 'point(p,q)' },
  },
  'tangent-secant': {
    params: {
      r: { min: 2, max: 3, value: 2.5 },
      a: { min: 10, max: 60, value: 35 },
      b: { min: 120, max: 200, value: 160 },
      s: { min: 1.2, max: 2, value: 1.6 },
    },
    objects: {
      O: 'point(0,0)',
      k: 'circle(O,r)',
      A: 'polar(O,r,a\u00b0)',
      B: 'polar(O,r,b\u00b0)',
      P: 'along(B,A,s)',
      T: 'touchPoint(P,k,1)',
    },
  },
};

/** What a lesson with a few claims may spend: a second or so. */
const MOST_WORK = 1_000_000;

test('the proof that √2 is irrational is a proved lesson', () => {
  const claims = ['integer(p) and even(p^2) => even(p)', 'integer(p) and integer(q) and p^2 = 2q^2 => q = 0'];
  const steps = [{ stepTitle: 'Parity', instruction: 'Both would be even.', claims }];
  const statusOf = (goal: string): string =>
    checkLesson(readSpec({ conceptTitle: 'No fraction', goal: [goal], steps })).report.status;
  expect(['irrational(sqrt(2))', 'irrational(sqrt(7))'].map(statusOf)).toEqual(['proved', 'unproved']);
});

test.each<[keyof typeof SCENES, string, string]>([
  ['chords', 'XA*XC = XB*XD', 'proved'],
  ['chords', 'AC*BD = AB*CD + BC*AD', 'proved'],
  ['chords', 'XA*XB = XC*XD', 'refuted'],
  ['chords', 'XA*XC = -XB*XD', 'refuted'],
  ['chords', 'angle(X, A, B) = angle(X, D, C)', 'unproved'],
  ['euler-line', 'collinear(O, G, H) and GH = 2*OG', 'proved'],
  ['euler-line', 'AH/OD = 2', 'proved'],
  ['euler-line', 'GH = 3*OG', 'refuted'],
  ['larger-side', 'AC > BC => angle(A, B, C) > angle(B, A, C)', 'proved'],
  ['larger-side', 'AC > BC => angle(A, B, C) < angle(B, A, C)', 'refuted'],
  ['tangent-secant', 'PT^2 = PA*PB', 'proved'],
  ['tangent-secant', 'PT^2 = PA*AB', 'refuted'],
])('%s: %s is %s, within the work allowed', (name, goal, status) => {
  const steps = [{ stepTitle: 'Look', instruction: 'Look at this.' }];
  const spent = workMeter();
  const { report } = checkLesson(readSpec({ conceptTitle: 'A theorem', goal: [goal], scene: SCENES[name], steps }));
  expect(report.status).toBe(status);
  expect(spent()).toBeLessThan(MOST_WORK);
});
