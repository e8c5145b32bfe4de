import { expect, test } from 'vitest';
import { faultsOf, lesson } from '../spec/helpers.js';

const drawn = (picture: string) => lesson({ goal: ['x + x = 2x'], scene: { objects: { picture } } });

test.each([
  ['areaModel([x, 2], [x, -3], [[x^2, -3x], [2x, -6]])', 'proved'],
  ['areaModel([x, 2], [x, -3], [[x^2, -3x], [2x, 6]])', 'refuted'],
  ['areaModel([x, "?"], [x, "?"], [[x^2, "?"], ["?", 6]])', 'proved'],
  ['longDivision([x^2, 5x, 7], x + 2, [x], [x^2, 2x], [3x, 7])', 'proved'],
  ['longDivision([x^2, 5x, 7], x + 2, [x], [x^2, 2x], [7x, 7])', 'refuted'],
  ['longDivision([x^2, 5x, 7], x + 2, [x], [x^2, 3x], [2x, 7])', 'refuted'],
])('%s is %s', (picture, status) => expect(drawn(picture).report.status).toBe(status));

test.each([
  ['factorChips(x^5/x^2, "cancel")', 4],
  ['factorChips(x^5/y^2, "cancel")', 0],
  ['factorChips(x^3 * x^(-1), "cancel")', 2],
  ['factorChips((x + 1)(x + 2)/(x + 1), "cancel")', 2],
  ['factorChips((x + 2)/x, "cancel")', 0],
  ['algebraTiles(3x - 2x + 1, "sorted")', 4],
  ['algebraTiles(3x - 2y + 1, "sorted")', 0],
])('%s crosses out %i pieces', (picture, count) =>
  expect(drawn(picture).figure?.shapes.filter((shape) => shape.color === 'red')).toHaveLength(count),
);

test('a factor has one colour in diagrams that are given the same list', () => {
  const colorsIn = (factors: string) =>
    drawn(`factorChips(${factors}, [(x + 1)(x + 3)(x + 5)])`).figure?.shapes.flatMap(({ color }) =>
      color === 'ink' ? [] : [color],
    );
  expect(colorsIn('(x + 1)(x + 3)')?.[1]).toBe(colorsIn('(x + 3)(x + 5)')?.[0]);
});

test.each([
  'factorChips((2x^300 y^40)^25/(1000x^90))',
  'algebraTiles(1000x^2 - 2500x + x/3 - 0.001, "sorted")',
  'longDivision([1000x^3, 0x^2, 0x, 7], x - 9, [1000x^2], [1000x^3, -9000x^2], [9000x^2, 0x])',
  'syntheticDivision(-1/2, [2, 3, 0, 8])',
  'pascalTriangle(10)',
])('%s fits a phone', (picture) => {
  const panel = drawn(picture).figure?.panels.at(-1);
  expect(panel?.kind === 'diagram' && panel.width <= 320 && panel.height <= 300).toBe(true);
});

test.each([
  'areaModel([x])',
  'areaModel([x], [1, 2], [[x]])',
  'algebraTiles(x, "tidy")',
  'factorChips(x = 1)',
  'longDivision([x], x, [1])',
  'pascalTriangle(11)',
])('%s is refused, with a way to mend it', (picture) =>
  expect(faultsOf(() => drawn(picture))[0]?.fix).toMatch(/^Write/),
);
