import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import type { Lesson } from '../../src/spec/lesson.js';
import { faultsOf, lesson } from './helpers.js';

const textOf = (html = ''): string =>
  html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
const headerOf = (checked: Lesson): string =>
  /<div class="goal fit">(.*?)<\/div><\/header>/.exec(compilePage(checked))![1]!;
const resultsOf = (checked: Lesson): string[] =>
  [...compilePage(checked).matchAll(/<div class="result \w+"><small>.*?<\/small>(.*?)<\/section>/g)].map(([, html]) =>
    textOf(html!.replaceAll('<p>', ' | ')),
  );

const answered = (problem: string, kind: string, values: string[], text: string, more: object = {}, unit?: string) =>
  lesson({ problem, answer: { kind, values, text, unit }, goal: ['1 + 1 = 2'], ...more });

describe('an answer', () => {
  test.each<[string, string, string[], string, string, string?]>([
    ['solve(2x = 8, x)', 'roots', ['4'], 'x = 4', 'x = 4'],
    ['solve(x^2 = 4, x)', 'roots', ['-2', '2'], 'Two roots: −2 and 2', 'x = −2 or x = 2 | Two roots: −2 and 2'],
    ['solve(x = x + 1, x)', 'none', [], 'No solution', 'No solution'],
    ['find(p, p% * 50 = 10)', 'value', ['20'], '20%', '20%', '%'],
    ['7/2', 'value', ['3.5'], '$3.50', '$3.50', '$'],
    ['round(sqrt(2), 1)', 'value', ['1.4'], 'about 1.4 m', '≈ 1.4 m | about 1.4 m', 'm'],
    [
      'solve(a + c = 100 and 8a + 5c = 680)',
      'system',
      ['60', '40'],
      '60 adult tickets and 40 child tickets were sold.',
      'a = 60, c = 40 | 60 adult tickets and 40 child tickets were sold.',
    ],
  ])('to %s is printed from its values', (problem, kind, values, text, shown, unit) => {
    const checked = answered(problem, kind, values, text, {}, unit);
    expect(checked.report.reasons).toEqual([]);
    expect(resultsOf(checked)).toEqual([shown]);
  });

  const pairs = 'solve(y = x^2 and y = x + 6, x, y)';
  test.each<[string, string, string[], string, string, string?]>([
    ['simplify(sqrt(9y^2))', 'expression', ['3*abs(y)'], '3|y|', '3y'],
    ['simplify(abs(a*b))', 'expression', ['abs(a)*abs(b)'], '|a||b|', 'ab'],
    ['evaluate(3/8)', 'value', ['3/8'], '37.5%', '0.375%'],
    ['evaluate(40%)', 'value', ['0.4'], '40%', '0.4%'],
    ['round(asin(1/3), 2)', 'value', ['0.34'], '0.34 radians', '0.34°'],
    ['solve(3x = 21, x)', 'roots', ['7'], 'The solution is 7.', 'The solutions are 7 and 3.'],
    ['solve(3x = 21, x)', 'roots', ['7'], '7', '7, 21'],
    ['solve(x - 2y <= 4, y)', 'inequality', ['y >= x/2 - 2'], 'x/2 - 2 <= y', 'y <= x/2 - 2'],
    ['solve(x - 2y <= 4, y)', 'inequality', ['y >= x/2 - 2'], 'y ≥ x/2 − 2', 'y > x/2 − 2'],
    [pairs, 'system', ['(3, 9)', '(-2, 4)'], '(−2, 4) and (3, 9)', '(3, 4) and (−2, 9)'],
    [pairs, 'system', ['(3, 9)', '(-2, 4)'], 'x = 3, y = 9 or x = −2, y = 4', 'x = 3, y = 4 or x = −2, y = 9'],
  ])('to %s of kind %s with %j may say %s, but not %s', (problem, kind, values, right, wrong) => {
    expect(answered(problem, kind, values, right).report.reasons).toEqual([]);
    expect(answered(problem, kind, values, wrong).report.status).toBe('unproved');
  });

  test.each(['%', 'or 5', '000', '× 10'])('cannot be changed by the unit %s', (unit) =>
    expect(answered('evaluate(3/8)', 'value', ['3/8'], '3/8', {}, unit).report.status).toBe('unproved'),
  );

  test('has no root that is never real', () => {
    const roots = (...values: string[]) =>
      answered('solve(x^2 = k, x)', 'roots', values, values.join(', ')).report.status;
    expect(roots('sqrt(k)', '-sqrt(k)')).toBe('proved');
    expect(roots('sqrt(k)', '-sqrt(k)', 'ln(-k^2)')).toBe('refuted');
  });

  test('that is "no" has no bare badge above the false statement', () => {
    const checked = answered('decide(3 + 4 = 8)', 'boolean', ['false'], 'No', { goal: ['3 + 4 != 8'] });
    const [, before, after] = /^<span class=veil>(.*)<\/span><span class=spoiler>(.*)<\/span>$/.exec(
      headerOf(checked),
    )!;
    expect([textOf(before), textOf(after)]).toEqual(['True or false? 3+4=8', '✓ Proved3+4≠8']);
  });
});

describe('a goal states', () => {
  const params = { n: { min: 0, max: 10, value: 1, integer: true }, a: { min: 2, max: 5, value: 3 } };
  const objects = { O: 'point(0, 0)', A: 'point(a, 0)', B: 'point(0, 2a)', k: 7, m: 'a^2' };

  test.each([
    ['(a + n)^2 = a^2 + 2a*n + n^2', ''],
    ['AB^2 = OA^2 + OB^2', ''],
    ['prime(n^2 - n + 11)', 'for whole n and 0≤n≤10'],
    ['even(n^2 + n)', 'for whole n and n≥0'],
    ['sqrt(a^2) = a', 'for positive a'],
    ['a^2 > a', 'for 2≤a≤5'],
    ['AB > 4', 'for 2≤a≤5'],
    ['prime(k^2 + 4)', 'where k=7'],
    ['m > a', 'where m=a2; for 2≤a≤5'],
  ])('of %s: "%s"', (goal, proviso) => {
    const checked = lesson({ goal: [goal], scene: { params, objects } });
    expect(checked.report.reasons).toEqual([]);
    expect(textOf(/<small>(.*)<\/small>/.exec(headerOf(checked))?.[1])).toBe(proviso);
  });

  test('its range in the report, and so does a line of algebra under a goal that has none', () => {
    const checked = lesson({ goal: ['n + n = 2n'], scene: { params, objects }, step: { claims: ['n^2 <= 10n'] } });
    expect(checked.report.claims.map(({ conditions }) => conditions)).toEqual([[], ['integer(n)', '0 ≤ n ≤ 10']]);
    expect(textOf(compilePage(checked))).toContain('for whole n and 0≤n≤10');
  });
});

describe('a formula', () => {
  const volume = (formula: string, value: string) =>
    answered(`find(V, ${formula}, r = 3)`, 'value', [value], value, { goal: [`${formula} and r = 3 => V = ${value}`] });

  test.each(['V = 4/3*pi*r^3', '4*pi*r^3/3 = V'])('on the kernel’s list is named: %s', (formula) => {
    const checked = volume(formula, '36*pi');
    expect(checked.report).toMatchObject({ status: 'proved', granted: ['A sphere has volume ⁴⁄₃πr³.'], assumed: [] });
    expect(compilePage(checked)).toContain('A sphere has volume');
  });

  test.each([
    ['V = 5*pi*r^3', '135*pi', 'V = 5πr³'],
    ['V/r^3 = 4', '108', 'V/r³ = 4'],
  ])('of the author’s own is assumed, beside the badge: %s', (formula, value, shown) => {
    const checked = volume(formula, value);
    expect(checked.report).toMatchObject({ status: 'proved', granted: [], assumed: [shown] });
    expect(headerOf(checked)).toMatch(/Proved<\/b><span class=assumed><small>assuming/);
  });

  test('that only a step brings in is assumed too', () => {
    const step = { claims: ['W = 5*pi*r^3 and r = 2 => W = 40*pi'] };
    expect(answered('5*pi*2^3', 'value', ['40*pi'], '40π', { step }).report.assumed).toEqual(['W = 5πr³']);
  });
});

describe('working', () => {
  const system = ['solve(x + y = 9 and x - y = 5, x, y)', 'system', ['7', '2'], 'x = 7, y = 2'] as const;
  const formula = ['solve(P = 2l + 2w, w)', 'roots', ['P/2 - l'], 'w = P/2 - l'] as const;
  const between = ['solve(1 < 2x + 3 < 9, x)', 'inequality', ['-1 < x < 3'], '-1 < x < 3'] as const;
  const outside = ['solve(x + 1 < 0 or 2x > 6, x)', 'union', ['x < -1', 'x > 3'], 'x < -1 or x > 3'] as const;
  const found = ['find(w, P = 2l + 2w, P = 20, l = 6)', 'value', ['4'], '4'] as const;
  const line = ['find(y = m*x + b, 5 = m + b, m = 2)', 'line', ['y = 2x + 3'], 'y = 2x + 3'] as const;
  const worked = (
    [problem, kind, values, text]: readonly [string, string, readonly string[], string],
    claim: string,
    instruction = 'Put it in.',
  ) => answered(problem, kind, [...values], text, { step: { instruction, claims: [claim] } });

  test.each([
    [system, '2x = 14 <=> x = 7', '2x = 4 <=> x = 2'],
    [system, 'x = 7 and x + y = 9 => y = 2', 'x = 6 and x + y = 9 => y = 3'],
    [formula, 'P - 2l = 2w <=> w = P/2 - l', 'P + 2l = 2w <=> w = P/2 + l'],
    [between, '-2 < 2x < 6 <=> -1 < x < 3', '4 < 2x < 12 <=> 2 < x < 6'],
    [between, '2x < 6 <=> x < 3', '-2 < 2x < 9 <=> -1 < x < 4.5'],
    [outside, 'x < -1 or x/3 > 1 <=> x < -1 or x > 3', 'x < 1 or x/3 > 1 <=> x < 1 or x > 3'],
    [found, '20 = 12 + 2w <=> w = 4', '20 = 6 + 2w <=> w = 7'],
    [line, 'y - 5 = 2(x - 1) <=> y = 2x + 3', 'y - 1 = 2(x - 5) <=> y = 2x - 9'],
  ])('of %j may hold %s, but not %s', (problem, right, wrong) => {
    expect(worked(problem, right).report.reasons).toEqual([]);
    expect(worked(problem, wrong).report.reasons.join()).toContain('does not follow from the problem');
  });

  test('that is only supposed says so on the page', () => {
    const checked = worked(system, '2x = 4 <=> x = 2', 'Suppose that we had subtracted.');
    expect(checked.report.status).toBe('proved');
    expect(textOf(compilePage(checked))).toContain('If 2x=4⇔ x=2');
  });
});

describe('a letter on the figure', () => {
  const params = { u: { min: 4, max: 8, value: 6 }, v: { min: 2, max: 5, value: 3 } };
  const corners = { A: 'point(0, 0)', B: 'point(u, 0)', C: 'point(0, v)', H: 'foot(A, B, C)' };
  const labelled = (is: string, label: string) => ({ is, label: `$${label}$` });
  const sides = { s1: labelled('BC', 'c'), s2: labelled('AB', 'p'), s3: labelled('AC', 'q') };
  const angles = { a1: labelled('angle(A, B, C)', 'x'), a2: labelled('angle(B, C, A)', 'y') };
  const statusOf = (objects: object, goal: string, step: object = {}, more: object = {}) =>
    lesson({ goal: [goal], scene: { params, objects: { ...corners, ...objects } }, step, ...more }).report.status;

  test.each([
    [sides, 'p^2 + q^2 = c^2', 'proved'],
    [sides, 'c = p + q', 'refuted'],
    [sides, 'c = p + q <=> c - p = q', 'unproved'],
    [angles, 'x + y = 90°', 'proved'],
    [angles, 'x + y = 90', 'proved'],
    [angles, 'x + y = 80', 'refuted'],
    [{ ...sides, ...angles }, 'sin(x) = q/c', 'proved'],
    [{ ...sides, t: labelled('ABC', 'T') }, 'T = p*q/2', 'proved'],
    [{ s: labelled('AB', '2k + 1') }, 'k = (u - 1)/2', 'proved'],
  ])('in the figure %#', (objects, goal, status) => expect(statusOf(objects, goal)).toBe(status));

  test.each([
    ['sqrt(p^2 + q^2)', 'proved'],
    ['p + q', 'refuted'],
  ])('is the same in the label %s, whatever the order of the objects', (label, status) => {
    const objects = Object.entries({ ...sides, s1: labelled('BC', label) });
    for (const order of [objects, objects.toReversed()])
      expect(statusOf(Object.fromEntries(order), 'p = u')).toBe(status);
  });

  test('is not stated to be what it only sometimes is', () => {
    const step = (instruction: string) => ({ instruction, claims: ['p = 2q <=> q = p/2'] });
    expect(statusOf(sides, 'p = u', step('In this triangle $p = 2q$.'))).toBe('unproved');
    expect(statusOf(sides, 'p = u', step('Drag until $p = 2q$.'))).toBe('proved');
  });

  test('must be able to be what the problem says', () => {
    const asking = (formula: string, value: string) => ({
      problem: `find(c, ${formula}, p = 4, q = 3)`,
      answer: { kind: 'value', values: [value], text: value },
    });
    expect(statusOf(sides, '1 + 1 = 2', {}, asking('c = sqrt(p^2 + q^2)', '5'))).toBe('proved');
    expect(statusOf(sides, '1 + 1 = 2', {}, asking('c = p + q', '7'))).toBe('unproved');
  });

  test('keeps the order of the corners in names and in words', () => {
    const named = (name: string) => ({ t1: { is: 'ABC', name: 'triangle ABC' }, t2: { is: 'AHC', name } });
    expect(statusOf(named('triangle HAC'), 'similar(t1, t2)')).toBe('proved');
    expect(statusOf(named('triangle AHC'), 'similar(t1, t2)')).toBe('refuted');
    const saying = (instruction: string) => statusOf(named('the small one'), 'similar(t1, t2)', { instruction });
    expect(['Triangles ABC and HAC are similar.', 'So △ABC ∼ △HAC.'].map(saying)).toEqual(['proved', 'proved']);
    const wrong = ['Triangles ABC and AHC are similar.', 'So △ABC ∼ △AHC.', 'ABC is similar to triangle AHC.'];
    expect(wrong.map(saying)).toEqual(['unproved', 'unproved', 'unproved']);
  });
});

describe('a lesson with parts', () => {
  const part = (label: string, from: number, equation: string, root: string) => ({
    label,
    from,
    problem: `solve(${equation}, x)`,
    answer: { kind: 'roots', values: [root], text: `x = ${root}` },
    goal: [`${equation} <=> x = ${root}`],
  });
  const step = (instruction: string, ...claims: string[]) => ({ stepTitle: 'Step', instruction, claims });
  const inParts = (more: object = {}, last = step('So $x = 3$.', '3x = 9 <=> x = 3')) =>
    lesson({
      conceptTitle: 'Solve (a) 2x = 4 and (b) 3x = 9',
      parts: [part('a', 1, '2x = 4', '2'), part('b', 2, '3x = 9', '3')],
      answer: { kind: 'list', values: ['2', '3'], text: '(a) x = 2, (b) x = 3' },
      steps: [step('We have $2x = 4$ and $3x = 9$.'), step('Halve.', '2x = 4 <=> x = 2'), last],
      ...more,
    });

  test('shows each answer where its part ends, and all of them at the end', () => {
    expect(inParts().report.reasons).toEqual([]);
    expect(resultsOf(inParts())).toEqual(['(a) x = 2', '(a) x = 2(b) x = 3']);
  });

  test('checks each part against its own problem', () => {
    expect(inParts({}, step('So $x = 2$.', '3x = 9 <=> x = 3')).report.status).toBe('unproved');
    expect(inParts({}, step('Halve.', '2x = 4 <=> x = 2')).report.status).toBe('unproved');
    expect(inParts({ parts: [part('a', 1, '2x = 4', '2'), part('b', 2, '3x = 9', '4')] }).report.status).toBe(
      'refuted',
    );
    expect(inParts({ answer: { kind: 'list', values: ['3', '2'], text: '3, 2' } }).report.status).toBe('unproved');
  });

  test('must have them in order', () => {
    const parts = [part('a', 2, '2x = 4', '2'), part('b', 2, '3x = 9', '3')];
    expect(faultsOf(() => inParts({ parts })).map(({ path }) => path)).toEqual(['parts[1].from']);
  });
});

test('a stored lesson with parts is still proved', () => {
  const stored = readFileSync(new URL('../fixtures/formats/v1-mathspec-parts.json', import.meta.url), 'utf8');
  expect(lesson(JSON.parse(stored)).report).toMatchObject({ status: 'proved', reasons: [] });
});
