// The classical constructions as data. Parameters: d a length, t an angle, r an opening, h a height, p a place.
import type { ConstructionId, Recipe, Ruled, Stroke } from './ids.js';

const any = (arc: string): Stroke => ({ arc, opening: 'any' });
const wide = (arc: string): Stroke => ({ arc, opening: 'wide' });
const same = (arc: string): Stroke => ({ arc, opening: 'same' });
const opened = (to: string, arc: string): Stroke => ({ arc, opening: { to } });
const ruled = (as: Ruled, rule: string): Stroke => ({ rule, as });

const SEGMENT = { A: 'point(0, 0)', B: 'point(d, 0)' };
const LINE = { A: 'point(-4, 0)', B: 'point(4, 0)' };
const ANGLE = { A: 'point(5, 0)', B: 'point(0, 0)', C: 'polar(B, 5, t°)', P: 'point(r, 0)', Q: 'polar(B, r, t°)' };
const ARMS = [ruled('segment', 'BA'), ruled('segment', 'BC')];

const EQUILATERAL: Recipe = {
  given: 'AB',
  drawn: [ruled('segment', 'AB')],
  points: { ...SEGMENT, C: 'point(d/2, d*sqrt(3)/2)' },
  drags: { B: 'd' },
  strokes: [opened('AB', 'ABC'), same('BAC'), ruled('polygon', 'ABC')],
  equal: [['AB', 'AC', 'BC']],
  goal: ['length(A, B) = length(B, C) = length(A, C)'],
};

const SQUARE_CORNER: Recipe = {
  given: 'ABP',
  drawn: [ruled('segment', 'AB')],
  points: { ...LINE, P: 'point(p, 0)', C: 'point(p - 2, 0)', D: 'point(p + 2, 0)', Q: 'point(p, h)' },
  drags: { P: 'p', Q: 'h' },
  strokes: [any('PCD'), wide('CQ'), same('DQ'), ruled('ray', 'PQ')],
  equal: [
    ['CQ', 'DQ'],
    ['PC', 'PD'],
  ],
  decoys: ['PQ', 'CD'],
  goal: ['angle(Q, P, B) = 90°'],
};

const SIX_ROUND = {
  O: 'point(0, 0)',
  ...Object.fromEntries([...'ABCDFG'].map((name, at) => [name, `polar(O, d, ${60 * at}°)`])),
};
const STEPPING_ROUND = [opened('OA', 'O'), same('ABG'), same('BC'), same('GF')];

export const RECIPES: Readonly<Record<ConstructionId, Recipe>> = {
  'perpendicular-bisector': {
    given: 'AB',
    drawn: [ruled('segment', 'AB')],
    points: { ...SEGMENT, P: 'point(d/2, h*d/6)', Q: 'point(d/2, -h*d/6)', M: 'intersection(line(P, Q), line(A, B))' },
    drags: { B: 'd', P: 'h' },
    strokes: [wide('APQ'), same('BPQ'), ruled('line', 'PQM')],
    equal: [['AP', 'BP', 'AQ', 'BQ']],
    decoys: ['AB', 'PQ'],
    goal: ['length(A, M) = length(M, B)', 'angle(P, M, B) = 90°'],
  },
  'angle-bisector': {
    given: 'ABC',
    drawn: ARMS,
    points: { ...ANGLE, R: 'P + Q' },
    drags: { C: 't', P: 'r' },
    strokes: [any('BPQ'), same('PR'), same('QR'), ruled('ray', 'BR')],
    equal: [['BP', 'BQ', 'PR', 'QR']],
    decoys: ['BA', 'BR'],
    goal: ['angle(A, B, R) = angle(R, B, C)'],
  },
  'perpendicular-from': {
    given: 'ABP',
    drawn: [ruled('segment', 'AB')],
    points: {
      ...LINE,
      P: 'point(p, h)',
      C: 'point(p - 2, 0)',
      D: 'point(p + 2, 0)',
      Q: 'point(p, -h)',
      M: 'intersection(line(P, Q), line(A, B))',
    },
    drags: { P: 'h', C: 'p' },
    strokes: [any('PCD'), same('CQ'), same('DQ'), ruled('line', 'PQM')],
    equal: [['PC', 'PD', 'CQ', 'DQ']],
    decoys: ['CD', 'PQ'],
    goal: ['angle(P, M, B) = 90°'],
  },
  'perpendicular-at': SQUARE_CORNER,
  'angle-90': SQUARE_CORNER,
  'angle-45': {
    ...SQUARE_CORNER,
    points: { ...SQUARE_CORNER.points, Q: 'point(p, h + 1.5)', F: 'point(p, 2)', R: 'point(p + 2, 2)' },
    strokes: [...SQUARE_CORNER.strokes, opened('PD', 'PF'), same('DR'), same('FR'), ruled('ray', 'PR')],
    equal: [
      ['PD', 'PF', 'DR', 'FR'],
      ['CQ', 'DQ'],
    ],
    decoys: ['PR', 'CD'],
    goal: ['angle(R, P, B) = 45°'],
  },
  parallel: {
    given: 'ABP',
    drawn: [ruled('segment', 'AB')],
    points: { A: 'point(0, 0)', B: 'point(6, 0)', P: 'polar(A, r, t°)', C: 'point(r, 0)', Q: 'P + C' },
    drags: { P: 't', C: 'r' },
    strokes: [opened('AP', 'APC'), same('CQ'), same('PQ'), ruled('line', 'PQ')],
    equal: [['AP', 'AC', 'CQ', 'PQ']],
    decoys: ['AB', 'AQ'],
    goal: ['parallel(line(P, Q), line(A, B))'],
  },
  'copy-angle': {
    given: 'ABCDF',
    drawn: [...ARMS, ruled('segment', 'DF')],
    points: { ...ANGLE, D: 'point(0, -6)', F: 'point(5, -6)', R: 'D + P', S: 'D + Q' },
    drags: { C: 't', P: 'r' },
    strokes: [any('BPQ'), same('DRS'), opened('PQ', 'RS'), ruled('ray', 'DS')],
    equal: [
      ['BP', 'BQ', 'DR', 'DS'],
      ['PQ', 'RS'],
    ],
    decoys: ['BA', 'PQ'],
    goal: ['angle(F, D, S) = angle(A, B, C)'],
  },
  'copy-segment': {
    given: 'ABCF',
    drawn: [ruled('segment', 'AB'), ruled('ray', 'CF')],
    points: { ...SEGMENT, C: 'point(-1, -3)', F: 'point(8, -3)', D: 'point(d - 1, -3)' },
    drags: { B: 'd' },
    strokes: [opened('AB', 'CD')],
    equal: [['AB', 'CD']],
    decoys: ['CF', 'AC'],
    goal: ['length(C, D) = length(A, B)'],
  },
  equilateral: EQUILATERAL,
  'angle-60': {
    ...EQUILATERAL,
    strokes: [opened('AB', 'ABC'), same('BAC'), ruled('ray', 'AC')],
    goal: ['angle(B, A, C) = 60°'],
  },
  'angle-30': {
    ...EQUILATERAL,
    points: { ...EQUILATERAL.points, D: 'B + C' },
    strokes: [opened('AB', 'ABC'), same('BCD'), same('CD'), ruled('ray', 'AD')],
    equal: [['AB', 'AC', 'BC', 'BD', 'CD']],
    decoys: ['AD'],
    goal: ['angle(B, A, D) = 30°'],
  },
  hexagon: {
    given: 'OA',
    drawn: [ruled('segment', 'OA')],
    points: SIX_ROUND,
    drags: { A: 'd' },
    strokes: [...STEPPING_ROUND, same('CD'), ruled('polygon', 'ABCDFG')],
    equal: [['OA', 'AB', 'OB']],
    decoys: ['AC', 'AD'],
    goal: [
      'length(A, B) = length(B, C) = length(C, D) = length(D, F) = length(F, G) = length(G, A)',
      'angle(A, B, C) = 120°',
    ],
  },
  'inscribed-triangle': {
    given: 'OA',
    drawn: [ruled('segment', 'OA')],
    points: Object.fromEntries(Object.entries(SIX_ROUND).filter(([name]) => name !== 'D')),
    drags: { A: 'd' },
    strokes: [...STEPPING_ROUND, ruled('polygon', 'ACF')],
    equal: [['OA', 'AB', 'OB', 'BC']],
    decoys: ['AC'],
    goal: ['length(A, C) = length(C, F) = length(F, A)'],
  },
  'inscribed-square': {
    given: 'OAC',
    drawn: [ruled('segment', 'AC')],
    points: {
      O: 'point(0, 0)',
      A: 'point(d, 0)',
      C: 'point(-d, 0)',
      P: 'point(0, 1.4*d)',
      B: 'point(0, d)',
      D: 'point(0, -d)',
    },
    drags: { A: 'd' },
    strokes: [opened('OA', 'O'), wide('AP'), same('CP'), ruled('line', 'OPBD'), ruled('polygon', 'ABCD')],
    equal: [['OA', 'OB', 'OC', 'OD']],
    decoys: ['AB', 'OP'],
    goal: ['length(A, B) = length(B, C) = length(C, D) = length(D, A)', 'angle(A, B, C) = 90°'],
  },
  square: {
    given: 'AB',
    drawn: [ruled('line', 'AB')],
    points: {
      ...SEGMENT,
      P: 'point(-d/3, 0)',
      Q: 'point(d/3, 0)',
      R: 'point(0, d/2)',
      D: 'point(0, d)',
      C: 'point(d, d)',
    },
    drags: { B: 'd' },
    strokes: [
      any('APQ'),
      wide('PR'),
      same('QR'),
      ruled('ray', 'AR'),
      opened('AB', 'AD'),
      same('BC'),
      same('DC'),
      ruled('polygon', 'ABCD'),
    ],
    equal: [['AB', 'AD', 'BC', 'DC']],
    decoys: ['AC', 'AR'],
    goal: ['length(A, B) = length(B, C) = length(C, D) = length(D, A)', 'angle(B, A, D) = 90°'],
  },
  circumcircle: {
    given: 'ABC',
    drawn: [ruled('polygon', 'ABC')],
    points: {
      A: 'point(0, 0)',
      B: 'point(6, 0)',
      C: 'point(2 + p, 5)',
      P: 'point(3, 3.5)',
      Q: 'point(3, -3.5)',
      R: 'point(p/2 - 1.5, 3.5 + p/2)',
      S: 'point(p/2 + 3.5, 1.5 - p/2)',
      O: 'circumcenter(A, B, C)',
    },
    drags: { C: 'p' },
    strokes: [
      wide('APQ'),
      same('BPQ'),
      ruled('line', 'PQ'),
      wide('ARS'),
      same('CRS'),
      ruled('line', 'RSO'),
      opened('OA', 'O'),
    ],
    equal: [['OA', 'OB', 'OC']],
    decoys: ['AB'],
    goal: ['length(O, A) = length(O, B) = length(O, C)'],
  },
  incircle: {
    given: 'ABC',
    drawn: [ruled('polygon', 'ABC')],
    points: {
      A: 'point(0, 0)',
      B: 'point(14, 0)',
      C: 'point(5, 12)',
      P: 'point(r, 0)',
      Q: 'point(5*r/13, 12*r/13)',
      R: 'P + Q',
      S: 'point(14 - r, 0)',
      T: 'point(14 - 0.6*r, 0.8*r)',
      U: 'S + T - B',
      O: 'intersection(line(A, R), line(B, U))',
      F: 'foot(O, A, B)',
    },
    drags: { P: 'r' },
    strokes: [
      any('APQ'),
      same('PR'),
      same('QR'),
      ruled('ray', 'AR'),
      any('BST'),
      same('SU'),
      same('TU'),
      ruled('line', 'BUO'),
      ruled('perpendicular', 'OF'),
      opened('OF', 'O'),
    ],
    equal: [['AP', 'AQ', 'PR', 'QR']],
    decoys: ['AR'],
    goal: ['length(O, F) = length(O, foot(O, A, C)) = length(O, foot(O, B, C))'],
  },
};
