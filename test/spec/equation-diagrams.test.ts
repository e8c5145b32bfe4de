import { expect, test } from 'vitest';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { print } from '../../src/expr/print.js';
import type { Diagram } from '../../src/spec/diagram.js';
import { DIAGRAMS } from '../../src/spec/diagrams/index.js';
import { numberSet } from '../../src/spec/diagrams/number-set.js';

function draw(written: string): Diagram {
  const expr = parse(written);
  const kind = DIAGRAMS.find(({ name }) => expr.kind === 'call' && name === expr.name);
  if (expr.kind !== 'call' || !kind) throw new Error(`No diagram: ${written}`);
  const params = [{ name: 't', label: 't', min: -5, max: 5, value: 0, step: 1 }];
  const fail = (message: string): never => {
    throw new Error(message);
  };
  return kind.lower(expr.args, { params, fail });
}

const captions = ({ shapes }: Diagram): string[] =>
  shapes.flatMap((shape) =>
    shape.kind === 'text'
      ? [
          shape.caption
            .map((part) => (typeof part === 'string' ? part : 'math' in part ? print(part.math) : '#'))
            .join(''),
        ]
      : [],
  );

test.each([
  ['balance(2x + 3 = 11)', ['=', 'x', 'x', '3', '11']],
  ['balance(2x + 3 = 11, "add", -3)', ['=', 'x', 'x', '3', '-3', '11', '-3']],
  ['balance(2x = 8, "divide", 2)', ['=', 'x', 'x', '4', '4']],
  ['balance(2000x = 8, "divide", 2000)', ['=', '2000*x', '8', '÷ 2000', '÷ 2000']],
  ['balance(2(x - 1) < 0)', ['<', 'x - 1', 'x - 1', '0']],
  ['balance(4 = 5)', ['≠', '4', '5']],
])('%s holds %j', (written, expected) => expect(captions(draw(written))).toEqual(expected));

test.each([
  ['balance(x = 1)', 0],
  ['balance(x > 1)', 1],
  ['balance(x <= 1)', -1],
  ['balance(4 = 5)', -1],
])('%s leans %i', (written, lean) => {
  const [left = 0, right = 0] = ['left', 'right'].map((key) => {
    const pan = draw(written).shapes.find((shape) => shape.key === key);
    return pan?.kind === 'path' ? Number(pan.points[0]?.[1]) : Number.NaN;
  });
  expect(Math.sign(left - right)).toBe(lean);
});

test.each([
  ['x > 2', [false], [false, true]],
  ['2 >= x', [true], [true, false]],
  ['-1 <= x < 3', [true, false], [false, true, false]],
  ['x = 1 or x > 4', [true, false], [false, false, true]],
  ['x != 2', [false], [true, true]],
  ['false', [], [false]],
])('%s is shaded correctly', (statement, included, gaps) => {
  const set = numberSet(parse(statement));
  expect([set?.ends.map((end) => end.included), set?.gaps]).toEqual([included, gaps]);
});

test('a test point shows one verdict at a time', () => {
  const verdicts = draw('numberLine(-5, 5, [t, 2x + 1 < 5])').shapes.filter((shape) => shape.when);
  const shown = (t: number) => verdicts.filter(({ when }) => when && approximate(when, new Map([['t', t]])) === 1);
  expect([1, 2].map((t) => shown(t).map(({ color }) => color))).toEqual([['green'], ['red']]);
});

test('the corner that completes a square is the square of half the strip', () => {
  expect(captions(draw('completedSquare(x, -3, "complete")'))).toContain('9/4');
  expect(captions(draw('completedSquare(x, -3, "split")'))).not.toContain('9/4');
});

test('an eliminated unknown leaves a gap in the grid', () => {
  const gaps = draw('systemGrid(x + y = 3, 2y = 4)').shapes.filter((shape) => shape.stroke === 'dashed');
  expect(gaps.map((shape) => shape.key)).toEqual(['1x']);
});

test.each([
  ['balance(2x + 3)', 'one equation'],
  ['balance(x = 1, "halve", 2)', 'a verb and an amount'],
  ['numberLine(5, -5)', 'lowest and highest'],
  ['numberLine(-5, 5, 2x > 4)', 'cannot show'],
  ['numberLine(-5, 5, x > 40)', 'not on this number line'],
  ['completedSquare(x, 0, "split")', 'other than 0'],
])('%s is rejected', (written, message) => expect(() => draw(written)).toThrow(message));
