import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { approximate } from '../../src/expr/numeric.js';
import type { Amount, Shape } from '../../src/spec/figure.js';
import { checkLesson } from '../../src/spec/lesson.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { teach } from '../../src/tutor/teach.js';
import { pageOf } from '../page/lessons.js';
import { lesson } from '../spec/helpers.js';

const picturesOf = ({ scene }: MathSpec): string[] =>
  Object.values(scene?.objects ?? {}).map((object) => (typeof object === 'object' ? object.is : `${object}`));

const withHandle = (picture: string) =>
  lesson({
    goal: ['1 + 1 = 2'],
    scene: { params: { t: { min: 1, max: 6, value: 2, integer: true } }, objects: { picture } },
  });

describe('a diagram that moves', () => {
  test.each([
    ['readout(3*(t + 1) = value(3t) + 3)', 'proved'],
    ['readout(3*(t + 1) = value(3t) + 1)', 'refuted'],
    ['readout(t^2 = value(2t))', 'refuted'],
    ['readout(t^2 = 4, "test")', 'proved'],
    ['readout(t + 1 = t = 4, "test")', 'refuted'],
    ['readout("share" = value(1/(t - 3)))', 'refuted'],
    ['algebraTiles(2*(x + 1), 2x + 2, x = t)', 'proved'],
    ['algebraTiles(2*(x + 1), 2x + 1, x = t)', 'refuted'],
    ['areaModel([x, 2], [x], [[x^2], [3x]], x = t)', 'refuted'],
    ['dotPlot([1, 4, t], [mean(1, 4, t), "mean"])', 'proved'],
    ['dotPlot([1, 4, t], [t, "mean"])', 'refuted'],
    ['fractionBars(t/6, 2t/12)', 'proved'],
    ['shape("cylinder", "volume", [r, t, "cm"], [h, 5, "cm"])', 'proved'],
  ])('%s is %s', (picture, status) => {
    const { report } = withHandle(picture);
    expect(
      report.claims.filter(({ role }) => role === 'figure').find((claim) => claim.status !== 'proved')?.status ??
        'proved',
    ).toBe(status);
  });

  test.each([
    ['laidAlong([6, 1/100, 100t])', /over 150 pieces/],
    ['fractionBars(2t)', /between 0 and 6/],
    ['shape("cone", "net", [r, t, ""], [h, 4, ""])', /cannot follow/],
    ['shape("polygon angles", "", [A, 10t, "°"], [B, 50, "°"], [C, 60, "°"])', /add up to 180/],
  ])('%s is refused', (picture, why) => {
    expect(() => withHandle(picture)).toThrow(
      expect.objectContaining({ faults: [expect.objectContaining({ message: expect.stringMatching(why) })] }),
    );
  });

  test('a parameter is still a letter on a diagram that was not told to move', () => {
    expect(withHandle('areaModel([t, 2], [t, 3])').figure?.shapes.some(({ drag }) => drag)).toBe(false);
  });
});

describe('as a teacher would do it', () => {
  test.each([
    ['6 ÷ 3/4', 'laidAlong([6, 3/4, 8])', 'fractionGrid'],
    ['Solve x + y = 5, x - y = 1 by elimination', 'systemGrid(x + y = 5, x - y = 1, 2*x = 6, "+")', 'balance'],
    [
      'A rectangle has area 40 and its length is 3 more than its width. Find its sides.',
      '[l, 8, w + 3]',
      '"area", [l, 8',
    ],
    [
      'A 13 ft ladder leans against a wall with its foot 5 ft from the wall. How high does it reach?',
      '"ladder"',
      'balance',
    ],
    ['In triangle ABC, angle C = 90°, AC = 6 and BC = 8. Find AB.', '[c, 10, "?", "AB"]', 'balance'],
  ])('%s shows %s and not %s', (problem, shown, hidden) => {
    const pictures = picturesOf(teach(problem)).join();
    expect(pictures).toContain(shown);
    expect(pictures).not.toContain(hidden);
  });

  test.each([
    ['In triangle PQR, angle P = 50° and angle Q = 60°. Find angle R.', 'P + Q + R = 180'],
    ['sin 35° = x/12', 'x/12'],
  ])('%s is worked in its own letters', (problem, line) => {
    const spec = teach(problem);
    expect(JSON.stringify(spec.steps)).toContain(line);
    expect(spec.notices ?? []).toEqual([]);
    expect(checkLesson(spec).report).toMatchObject({
      status: 'proved',
      ...(problem.startsWith('sin') && { granted: [expect.any(String)] }),
    });
  });

  test.each([
    ['17 ÷ 5 with remainder', /<mn>3<|<mn>2</],
    ['Find the value of c that completes the square: x^2 + 6x + c', /9/],
    ['nth term of 5, 8, 11', /<mn>3</],
    ['Write 0.1666... as a fraction', /<mn>/],
  ])('the header of %s gives nothing away', (problem, early) => {
    const { document } = parseHTML(pageOf(teach(problem)));
    for (const later of document.querySelectorAll('.spoiler')) later.remove();
    expect(document.querySelector('.goal')?.innerHTML).not.toMatch(early);
  });

  test.each([
    ['The angles of a triangle are x, 2x and 3x. Find x.', 'Find x in a triangle'],
    ['Find k if x - 1 is a factor of x^2 + 3x + k', 'Find k so that x − 1 is a factor'],
    ['Find the domain of f(x) = sqrt(2x - 6)', 'Find the domain of √(2x − 6)'],
    ['Ann has 9 figs. She eats 2. How many figs does she have left?', 'How many figs does she have left?'],
    ['Work out (a) 3 + 4 × 2 (b) (3 + 4) × 2', 'Work out 3 + 4 × 2 and (3 + 4) × 2'],
    ['Find the unit rate: 240 miles in 4 hours', 'Find the unit rate: 240 miles in 4 hours'],
    ['The angles of a quadrilateral are 80°, 95°, 110° and x. Find x.', 'Find the fourth angle x of a quadrilateral'],
    ['The angles of a triangle are 80°, 30° and x. Find x.', 'Find the third angle x of a triangle'],
    ['Is 3 a solution of 2x - 1 > 5?', 'Is x = 3 a solution of 2x − 1 > 5?'],
  ])('%s is called %s', (problem, title) => expect(teach(problem).conceptTitle).toBe(title));

  test.each([
    ['A right triangle has legs 5 and 12. Find the hypotenuse.', ['a^2 + b^2 = c^2', 'a + b = c', 'a^2 + c^2 = b^2']],
    ['Find the area of a circle with radius 5', ['A = pi*r^2', 'A = pi*2*r']],
    // With this radius the slip would give the right area, so it cannot be an option.
    ['Find the area of a circle with radius 2', []],
  ])('%s asks which of %j fits', (problem, laws) => {
    const spec = teach(problem);
    const options = spec.steps.flatMap(({ task }) => (task?.kind === 'choice' ? task.options : []));
    expect(options.map(({ claim }) => claim.split(' => ')[1]).sort()).toEqual(laws.toSorted());
    expect(checkLesson(spec).report.reasons).toEqual([]);
  });

  test.each([
    ['Graph y = x^2 - 4x + 3', true],
    ['Graph y = x^2 - 4x + 1', false],
  ])('%s is factored: %s', (problem, isFactored) => {
    const { instruction } = teach(problem).steps.find(({ stepTitle }) => stepTitle.includes('x-intercepts')) ?? {};
    expect(instruction).toContain(isFactored ? '(x - 3)*(x - 1)' : 'discriminant');
  });

  test('an angle that is still to be found is not marked as a right angle', () => {
    const { figure } = checkLesson(teach('The angles of a triangle are x, 2x and 3x. Find x.'));
    const marks = figure?.shapes.flatMap((shape) =>
      shape.kind === 'angle' && shape.part === 'C' ? [shape.isUnknown] : [],
    );
    expect([marks?.[0], marks?.includes(false)]).toEqual([true, true]);
  });

  test('a lesson of many long parts has something to move, and is under the limit', () => {
    const spec = teach(
      'Evaluate (3p^3q)/(p^2 + 4pq + q^2) when (a) p = -1, q = 3 (b) p = 2, q = -1 (c) p = 1, q = 1/2',
    );
    expect(spec.scene?.params).toBeDefined();
    expect(pageOf(spec).length).toBeLessThan(50_000);
  });

  test('a triangle in its own letters is still a triangle', () => {
    const { question } = teach('In triangle PQR, angle P = 50° and angle Q = 60°. Find angle R.');
    expect(question?.marks[0]?.says).toBe('A triangle');
  });

  test('a goal that divides by a slider says where that is safe', () => {
    const scene = { params: { r: { min: 1.2, max: 1.6, value: 1.4 } }, objects: { P: 'point(r, 0)' } };
    const rangesOf = (goal: string) => lesson({ goal: [goal], scene }).limits.map(({ min, max }) => [min, max]);
    expect(rangesOf('a + a*r = a*(r^2 - 1)/(r - 1)')).toEqual([[1.2, 1.6]]);
    expect(rangesOf('(a + a*r)*(r - 1) = a*(r^2 - 1)')).toEqual([]);
  });

  test.each([
    'Show that cos(2x)/(cos(x) - sin(x)) = cos(x) + sin(x)',
    'Evaluate (x + 1)/(x^2 - 9) when x = 1',
    'Solve x/(x - 2) = 2/(x - 2)',
    'Graph y = 1/(x - 1)',
  ])('the handle of %s keeps clear of where it has no value', (problem) => {
    const { report, figure } = checkLesson(teach(problem));
    expect(report.reasons).toEqual([]);
    expect(figure?.params).toHaveLength(1);
  });

  test('the answer comes before the closing step', () => {
    expect(teach('-7 + 12').steps.map(({ afterAnswer }) => afterAnswer)).toEqual([
      undefined,
      undefined,
      undefined,
      true,
    ]);
  });

  test('where every operation is easy, the task is the whole calculation', () => {
    const tasks = teach('Evaluate 8x - 3 when x = 6').steps.flatMap(({ task }) => task ?? []);
    expect(tasks).toMatchObject([{ answer: '45', equals: expect.stringMatching(/8.*6.* - 3/) }]);
  });

  test('a sum that any pupil knows is not asked where there is something better', () => {
    const prompts = teach('(12 - 2) ÷ 5 + 4 × 13').steps.flatMap(({ task }) => task?.prompt ?? []);
    expect(prompts.length).toBeGreaterThan(0);
    expect(prompts.join()).not.toContain('12 - 2');
  });

  test.each([
    'shape("right triangle", "", [a, 3, "cm"], [b, 4, "cm"], [c, 5, "?"])',
    'shape("right triangle", "", [a, 120, "metres"], [b, 35, "metres"], [c, 125, "metres"])',
    'shape("triangle", "", [a, 5, "cm"], [b, 6, "cm"], [c, 7, "cm"])',
    'shape("trapezoid", "", [a, 4, "cm"], [b, 10, "cm"], [c, 5, "cm"], [d, 5, "cm"])',
  ])('in %s each label is nearest to its own side', (picture) => {
    const shapes = withHandle(picture).figure?.shapes.filter(({ part }) => part) ?? [];
    const size = (amount: Amount): number => (typeof amount === 'number' ? amount : approximate(amount));
    const distance = ([x, y]: readonly Amount[], side: Shape): number => {
      const [fromX = 0, fromY = 0, toX = 0, toY = 0] = side.kind === 'path' ? side.points.flat().map(size) : [];
      const along = Array.from({ length: 51 }, (_, at) => at / 50);
      return Math.min(
        ...along.map((t) =>
          Math.hypot(fromX + t * (toX - fromX) - size(x ?? 0), fromY + t * (toY - fromY) - size(y ?? 0)),
        ),
      );
    };
    const sides = shapes.filter(({ kind }) => kind === 'path');
    const nearest = shapes.flatMap((label) =>
      label.kind === 'text' ? [sides.toSorted((a, b) => distance(label.at, a) - distance(label.at, b))[0]?.part] : [],
    );
    expect(nearest).toEqual(sides.map(({ part }) => part));
  });
});
