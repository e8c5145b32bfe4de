import { describe, expect, test } from 'vitest';
import { print } from '../../src/expr/print.js';
import { plainText, splitMarkup } from '../../src/spec/markup.js';
import { aboutTriangle, faultsOf, lesson } from './helpers.js';

test('a scene of points, polygons and a tiling is proved and drawn', () => {
  const step = {
    instruction: 'Each [triangle](t1) has area {a*b/2}.',
    show: ['t1', 't2', 't3', 't4', 'inner'],
    claims: ['tiles(big, t1, t2, t3, t4, inner)', 'area(inner) = c^2'],
  };
  const { report, figure, steps } = aboutTriangle({ step });
  expect(report).toMatchObject({ status: 'proved', reasons: [] });
  expect(figure?.steps[0]).toMatchObject({ visible: step.show, controls: ['a', 'b'] });
  expect(figure?.shapes.find(({ object }) => object === 'A')).toMatchObject({ kind: 'dot', drag: ['a'] });
  expect(steps[0]?.instruction).toMatchObject([{}, { kind: 'reference', color: 'blue' }, {}, { kind: 'live' }, {}]);
});

describe('the badge', () => {
  test.each([
    [{ goal: [] }, 'no goal'],
    [{ goal: ['c = c'] }, 'says nothing'],
    [{ goal: ['1 + 1 = 2'] }, 'nothing in common'],
    [{ goal: ['x > 0'], assume: ['x > 0'] }, 'says nothing'],
    [{ goal: ['a > 7 => c = 1'] }, 'hypothesis of the goal'],
    [{ assume: ['a < b'] }, 'every position'],
    [{ assume: ['x = 1'] }, 'not a side condition'],
    [{ assume: ['x > 1', 'x < 0'] }, 'hold together'],
    [{ assume: ['0 < n < 2', 'integer(n)'] }, 'hold together'],
    [{ answer: { kind: 'value', text: '5', values: ['5'] } }, 'no "problem"'],
    [{ problem: '2x = 8' }, 'neither an answer'],
  ])('is withheld for %j', (fields, reason) => {
    const { report } = aboutTriangle(fields);
    expect(report.status).toBe('unproved');
    expect(report.reasons.join()).toContain(reason);
  });

  test('a parameter that cannot move is a number', () => {
    const { report, figure } = aboutTriangle({ goal: ['area(t1) = 3b/2'] }, {}, { a: { min: 3, max: 3, value: 3 } });
    expect([report.status, figure?.params.length]).toEqual(['proved', 1]);
  });

  test('shows what is assumed', () => {
    const { report, assume } = lesson({ goal: ['sqrt(x^2) = x'], assume: ['x >= 0'] });
    expect([report.status, ...assume.map(print)]).toEqual(['proved', 'x >= 0']);
  });

  test('a plan with no scene and no claims is valid but unproved, whatever its text holds', () => {
    const instruction = 'Roll {1, 2, 3}, pay $5 or $8, and see [this](that): $\\triangle ABC$, $a^2 + b^2 = c^2$.';
    const { report, figure } = lesson({ step: { instruction }, visualSpec: { elements: ['dice'], mathLogic: 'sum' } });
    expect([report.status, figure]).toEqual(['unproved', undefined]);
  });
});

describe('displayed statements', () => {
  const solving = {
    problem: '2x + 3 = 11',
    answer: { kind: 'roots', text: 'x = 4', values: ['4'] },
    goal: ['2x + 3 = 11 <=> x = 4'],
  };
  test.each([
    ['$2x + 3 = 11$, so $4 = x$', 'proved'],
    ['$2x = 8$', 'proved'],
    ['$2x = 14$', 'unproved'],
    ['$11 - 3 = 8$', 'proved'],
    ['$11 - 3 = 9$', 'refuted'],
    ['**[so $11 - 3 = 9$](x)**', 'refuted'],
    ['$(x + 1)^2 = x^2 + 1$', 'unproved'],
    ['$x = = 4$', 'unproved'],
  ])('%s is %s', (instruction, status) =>
    expect(lesson({ ...solving, step: { instruction } }).report.status).toBe(status),
  );

  test('a live number must always be defined', () => {
    expect(aboutTriangle({ step: { instruction: '{1/(a - b)}' } }).report.status).toBe('refuted');
  });

  test.each(['$5 * {x} and [a](b) **c** \\ $x$', 'plain'])('%s can be escaped', (text) => {
    expect(splitMarkup(plainText(text))).toEqual([{ kind: 'text', text }]);
  });
});

describe('tasks', () => {
  const options = (...claims: string[]) => ({ kind: 'choice', options: claims.map((claim) => ({ claim })) });
  test.each([
    [{ kind: 'blank', answer: 'a*b/2', equals: 'area(t1)' }, 'proved'],
    [{ kind: 'blank', answer: '6', equals: 'area(t1)' }, 'refuted'],
    [{ kind: 'blank', answer: '90', equals: 'angle(A, O, B)' }, 'proved'],
    [{ kind: 'blank', answer: '4', solves: '2x = 8' }, 'proved'],
    [{ kind: 'blank', answer: '4', solves: 'x^2 = 16' }, 'refuted'],
    [{ kind: 'blank', answer: '4' }, 'unproved'],
    [options('c = a + b', 'c < a + b'), 'proved'],
    [options('c > a', 'c < a + b'), 'refuted'],
    [options('c = a', 'c = b'), 'refuted'],
    [{ kind: 'choice', options: [{ text: '5', claim: '2 + 2 = 4' }, { claim: '2 + 2 = 3' }] }, 'refuted'],
    [{ kind: 'match', target: 'area(t1) = 10 and a < b' }, 'proved'],
    [{ kind: 'match', target: 'c = 9' }, 'refuted'],
    [{ kind: 'match', target: 'a = 1.05' }, 'refuted'], // It is between two stops of the slider.
  ])('%j is %s', (task, status) => {
    expect(aboutTriangle({ step: { task: { prompt: 'Well?', ...task } } }).report.status).toBe(status);
  });
});

describe('faults', () => {
  test.each([
    [{ step: { show: ['iner'] } }, {}, 'steps[0].show[0]', 'Did you mean "inner"?'],
    [{ step: { claims: ['area(innr) = c^2'] } }, {}, 'steps[0].claims[0]', 'Did you mean "inner"?'],
    [{ step: { claims: ['tiles(big, t1, t9)'] } }, {}, 'steps[0].claims[0]', 'Nothing in the scene is called "t9"'],
    [{ step: { claims: ['aera(t1) = 1'] } }, {}, 'steps[0].claims[0]', 'Did you mean "area"?'],
    [{ step: { claims: ['a + b'] } }, {}, 'steps[0].claims[0]', 'not a statement'],
    [{ step: { claims: ['t1 = 6'] } }, {}, 'steps[0].claims[0]', 'area(t1)'],
    [{ step: { claims: ['not tiles(big, t1)'] } }, {}, 'steps[0].claims[0]', 'of its own'],
    [{ step: { claims: ['a + = b'] } }, {}, 'steps[0].claims[0]', '\\n    ^'],
    [{ step: { instruction: 'See [it](bgi).' } }, {}, 'steps[0].instruction', 'Did you mean "big"?'],
    [{ step: { instruction: 'It is {z}.' } }, {}, 'steps[0].instruction', '"z"'],
    [{ step: { move: { t1: 'spin(O)' } } }, {}, 'steps[0].move.t1', 'slide(dx, dy)'],
    [{ step: { set: { a: 9 } } }, {}, 'steps[0].set.a', 'outside the range'],
    [{ problem: 'solve(2x, 3)' }, {}, 'problem', 'solve(statement'],
    [{}, { P: 'point(1)' }, 'scene.objects.P', 'too few'],
    [{}, { P: 'midpoint(O, A, B)' }, 'scene.objects.P', 'too many'],
    [{}, { P: 'point(z, 0)' }, 'scene.objects.P', '"z"'],
    [{}, { s: 'segment(O, Z)' }, 'scene.objects.s', '"Z"'],
    [{}, { P: 'midpoint(O, Q)', Q: 'midpoint(P, A)' }, 'scene.objects.Q', 'P → Q → P'],
    [{}, { P: { is: 'point(a, 1)', drag: 'b' } }, 'scene.objects.P.drag', 'does not depend'],
    [{}, { k: { is: '4', name: '2 + 3' } }, 'scene.objects.k.name', 'not a value'],
    [{}, { 'my point': 'point(0, 1)' }, 'scene.objects["my point"]', 'not a name'],
  ])('%j with %j', (fields, objects, path, words) => {
    const faults = faultsOf(() => aboutTriangle(fields, objects));
    expect(faults.map((fault) => fault.path)).toEqual([path]);
    expect(JSON.stringify(faults).replaceAll('\\"', '"')).toContain(words);
  });

  test('all come at once, and none is repeated where a faulty object is used', () => {
    const step = { show: ['t5'], claims: ['area(t1) = (a'] };
    const faults = faultsOf(() => aboutTriangle({ step }, { A: 'pont(a, 0)' }, { k: { min: 2, max: 1, value: 1 } }));
    expect(faults.map(({ path }) => path).sort()).toEqual([
      'scene.objects.A',
      'scene.params.k.max',
      'steps[0].claims[0]',
      'steps[0].show[0]',
    ]);
  });

  test('names cannot double an expression without end', () => {
    const doubling = Array.from({ length: 200 }, (_, at) => [`n${at + 1}`, `n${at}*n${at} + 1`]);
    expect(faultsOf(() => aboutTriangle({}, { n0: 'a', ...Object.fromEntries(doubling) }))).toMatchObject([
      { code: 'limit-exceeded' },
    ]);
  });

  test('names that JavaScript objects have are ordinary names', () => {
    const fields = { step: { show: ['constructor'], claims: ['area(constructor) = area(t1)'] } };
    expect(aboutTriangle(fields, { constructor: 'polygon(O, A, B)' }).report.status).toBe('proved');
  });
});
