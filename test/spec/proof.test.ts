import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { place } from '../../src/kernel/euclid/construction.js';
import { PROOF_EXAMPLE, proofGuide } from '../../src/spec/proof/guide.js';
import { packagePath } from '../../src/support/package-files.js';
import { faultsOf, lesson } from './helpers.js';

/** Each line is `statement | reason | from`. */
function proofOf(given: string, goal: string, lines: readonly string[], fields: object = {}) {
  const proof = lines.map((line) => {
    const [statement, reason, from] = line.split(' | ');
    return { statement, reason, from: from?.split(' ').map(Number) ?? [] };
  });
  return lesson({ given: given.split('; '), goal: goal.split('; '), proof, ...fields });
}

const ISOSCELES = 'triangle(ABC); AB = AC; D = midpoint(BC)';
const LINES = [
  'AB = AC | given',
  'D = midpoint(BC) | given',
  'BD = DC | midpoint | 2',
  'AD = AD | common',
  'congruent(ABD, ACD) | sss | 1 3 4',
  'angle(ADB) = angle(ADC) | corresponding-parts | 5',
  'angle(ADB) + angle(ADC) = 180° | straight-line',
  'perpendicular(AD, BC) | algebra | 6 7',
];
const changed = (number: number, line: string) =>
  proofOf(ISOSCELES, 'perpendicular(AD, BC)', LINES.with(number - 1, line)).report;

test('a right proof is proved, in a figure that was drawn for it', () => {
  const { report, proof } = proofOf(ISOSCELES, 'perpendicular(AD, BC)', LINES);
  expect(report).toMatchObject({ status: 'proved', reasons: [] });
  expect(Object.keys(place(proof!.figure)).sort()).toEqual(['A', 'B', 'C', 'D']);
  expect(proof!.lines[4]!.wrongReasons).toEqual(['sas', 'asa', 'aas']);
  expect(proof!.order).toEqual([]);
});

describe('a faulty line loses the badge, and is named with its mend', () => {
  test.each([
    [5, 'congruent(ABD, ACD) | sas | 1 3 4', /"sas" also needs angle.*prove it first.*the reason is "sss"/],
    [5, 'congruent(ABD, ACD) | sss | 1 3', /needs (AD|DA) = (AD|DA) \(add 4 to "from"\)/],
    [5, 'congruent(ABD, ACD) | aaa | 1 3 4', /similar/],
    [5, 'congruent(ABD, ACD) | SSA | 1 3 4', /two different triangles/],
    [5, 'congruent(ABD, ACD) | obvious', /not in the list/],
    [5, 'congruent(ABD, ACD) | given', /not among the givens/],
    [5, 'congruent(ABD, ACD) | construction', /one new point/],
    [5, 'congruent(ABD, ACD) | sas | 3 4 6', /cites line 6/],
    [5, 'congruent(ABD, ACD) | sss | 5', /cites line 5/],
    [5, 'congruent(ABD, ACD) | sss | 0 1 3 4', /cites line 0/],
    [3, 'BD = DC | algebra | 1', /does not follow/],
    [3, 'BD = DE | midpoint | 2', /E is not yet in the figure/],
    [7, 'angle(ADB) + angle(ADC) = 180° | triangle-sum', /does not give.*"straight-line"/],
    [8, 'perpendicular(AD, BC) | algebra | 6', /does not follow/],
    [8, 'perpendicular(AD, BC) | given', /not among the givens/],
    [4, 'BD < AB | given', /not among the givens/],
  ])('line %i as %s', (number, line, why) => {
    const { status, reasons } = changed(number, line);
    expect(status).toBe('unproved');
    expect(reasons[0]).toMatch(new RegExp(`^Line ${number} `));
    expect(reasons[0]).toMatch(why);
  });

  test.each(['congruent(ABD, ADC) | sss | 1 3 4', 'AB = BC | algebra | 1'])('%s is false', (line) => {
    expect(changed(5, line).status).toBe('refuted');
  });
});

test.each([
  [
    'itself',
    'triangle(ABC); AB = AC',
    'angle(ABC) = angle(ACB)',
    ['AB = AC | given', 'angle(ABC) = angle(ACB) | base-angles | 1'],
    /the very theorem/,
  ],
  [
    'an earlier one',
    'triangle(ABC); between(B, C, D)',
    'angle(BAC) + angle(ABC) + angle(ACB) = 180°',
    [
      'angle(ACD) = angle(BAC) + angle(ABC) | exterior-angle',
      'angle(ACD) + angle(ACB) = 180° | straight-line',
      'angle(BAC) + angle(ABC) + angle(ACB) = 180° | algebra | 1 2',
    ],
    /comes after "triangle-sum"/,
  ],
  [
    'itself by way of a definition',
    'polygon(ABCD); parallel(AB, DC); parallel(AD, BC)',
    'AB = DC',
    [
      'parallel(AB, DC) and parallel(AD, BC) | given',
      'parallelogram(ABCD) | parallelogram | 1',
      'AB = DC | parallelogram-sides | 2',
    ],
    /the very theorem/,
  ],
])('a theorem does not prove %s', (_, given, goal, lines, why) => {
  expect(proofOf(given, goal, lines).report).toMatchObject({
    status: 'unproved',
    reasons: expect.arrayContaining([expect.stringMatching(why)]),
  });
});

test.each([
  ['stops short of its goal', LINES.slice(0, 7), /No line states/],
  ['goes on past it', [...LINES, 'AD = AD | common'], /last line/],
])('a proof that %s is not proved', (_, lines, why) => {
  expect(proofOf(ISOSCELES, 'perpendicular(AD, BC)', lines).report.reasons.join()).toMatch(why);
});

test('a construction cannot ask two things too many of its point', () => {
  const lines = ['D = midpoint(BC) and perpendicular(AD, BC) | construction', 'AB = AC | perpendicular-bisector | 1'];
  expect(proofOf('triangle(ABC); angle(ABC) = angle(ACB)', 'AB = AC', lines).report.reasons[0]).toMatch(
    /^Line 1 .*one new point/,
  );
});

test('a proof that works in one branch does not outweigh a counterexample in the other', () => {
  const { report } = proofOf('triangle(ABC); D = foot(A, BC)', 'BD + DC = BC', ['BD + DC = BC | segment-addition']);
  expect(report.status).toBe('refuted');
  expect(report.claims.find(({ role }) => role === 'goal')?.counterexample).toHaveProperty('D');
});

test('what is taken from the picture is listed, as order only', () => {
  const { report, proof } = proofOf('parallelogram(ABCD)', 'angle(BAC) = angle(DCA)', [
    'parallelogram(ABCD) | given',
    'parallel(AB, DC) | parallelogram | 1',
    'angle(BAC) = angle(DCA) | alternate-angles | 2',
  ]);
  expect(report.status).toBe('proved');
  expect(proof!.order.map(({ kind }) => kind)).toEqual(['oppositeSides']);
});

describe('a figure that comes with the proof', () => {
  const free = (point: string, x: number, y: number) => ({ point, on: [], at: [x, y] });
  const middle = {
    point: 'D',
    on: [
      { is: 'line', of: 'BC' },
      { is: 'mediator', of: 'BC' },
    ],
    at: [],
  };
  const reportWith = (...figure: object[]) => proofOf(ISOSCELES, 'perpendicular(AD, BC)', LINES, { figure }).report;

  test('may be the author’s own', () => {
    const apex = { point: 'A', on: [{ is: 'mediator', of: 'BC' }], at: [0.8] };
    expect(reportWith(free('B', 0, 0), free('C', 4, 0), apex, middle).status).toBe('proved');
  });
  test.each([
    [[2, 3], /does not keep the givens/],
    [[1, 3], /does not meet the givens/],
  ])('with its apex free at %j will not do', ([x, y], why) => {
    expect(reportWith(free('B', 0, 0), free('C', 4, 0), free('A', x!, y!), middle).reasons.join()).toMatch(why);
  });
  test('must be made from earlier points', () => {
    expect(faultsOf(() => reportWith(middle, free('B', 0, 0))).map(({ path }) => path)).toEqual([
      'figure[0]',
      'figure',
    ]);
  });
});

describe('an answer', () => {
  const lines = [
    'angle(ABC) = 90° and AB = 2 and BC = 3 | given',
    'AC^2 = AB^2 + BC^2 | pythagoras | 1',
    'AC = sqrt(13) | algebra | 1 2',
  ];
  test.each([
    ['sqrt(13)', 'AC = √13', 'proved'],
    ['3.61', 'AC ≈ 3.61', 'proved'],
    ['3.60', 'AC ≈ 3.60', 'refuted'],
    ['5', 'AC = 5', 'refuted'],
    ['sqrt(13)', 'AC = 5', 'unproved'],
  ])('of %s, worded "%s", is %s', (value, text, status) => {
    const answer = { kind: 'value', text, values: [value] };
    expect(proofOf('angle(ABC) = 90°; AB = 2; BC = 3', 'AC = sqrt(13)', lines, { answer }).report.status).toBe(status);
  });
});

test.each([
  ['rectangle(ABCD)', 'AC = BD', 'proved'],
  ['parallelogram(ABCD)', 'AC = BD', 'refuted'],
  ['concyclic(ABCD); polygon(ABCD)', 'AC*BD = AB*CD + BC*DA', 'unproved'],
])('by algebra in coordinates, %s with the goal %s is %s', (given, goal, status) => {
  expect(proofOf(given, goal, [`${goal} | coordinates`]).report.status).toBe(status);
});

test.each([
  ['wobbly(ABC)', 'given[0]', /not one of the statements/],
  ['angle(ABA) = 30°', 'given[0]', /neither a length/],
  ['AB/(x - 1) = 2', 'given[0]', /might be zero/],
  ['angle(ABC) = pi/2', 'given[0]', /degrees/],
  ['triangle(ABC) and AB = 1 and BC = 1 and CA = 5', 'given', /No figure/],
])('the given %s is a fault', (given, path, why) => {
  expect(faultsOf(() => proofOf(given, 'AB = BC', ['AB = BC | given']))).toMatchObject([
    { path, message: expect.stringMatching(why) },
  ]);
});

test('the proof in the guide is proved', () => expect(lesson(PROOF_EXAMPLE).report.reasons).toEqual([]));

test('docs/writing-proofs.md is current (run: npx tsx scripts/write-guide.ts)', () => {
  expect(readFileSync(packagePath('docs', 'writing-proofs.md'), 'utf8')).toBe(proofGuide());
});

test('an older lesson that has notes called "proof" and "figure" opens with them kept aside', () => {
  const notes = { proof: 'By expanding.', figure: 'A square.' };
  const { report, spec } = lesson({ goal: ['(a + b)^2 = a^2 + 2*a*b + b^2'], ...notes });
  expect(report.status).toBe('proved');
  expect(spec).toMatchObject({ notes });
});
