import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markWorking } from '../../src/tutor/mark.js';
import { namedSlips, slipMessage } from '../../src/tutor/tell/english/marking/slips.js';
import { WORKINGS } from './workings.js';

const marked = (working: string) => markWorking(working).marking;

describe('working as pupils paste it', () => {
  test.each(WORKINGS)('%j is %s', (working, expected) => {
    const { status, lines } = marked(working);
    const wrong = lines.flatMap(({ verdict, slip }, at) =>
      verdict === 'wrong' ? [`${at + 1} ${expected.endsWith('?') ? '?' : slip?.id}`] : [],
    );
    // Later lines follow from the wrong one, so there is only ever one.
    expect(status === 'wrong' ? wrong.join() : status).toBe(expected);
    expect(lines).toHaveLength(working.trim().split('\n').length);
  });
});

describe('a wrong line', () => {
  test('has its fault, a counterexample and the right line, and later lines follow from it', () => {
    expect(marked('3(x + 2) = 15\n\n3x + 2 = 15\n3x = 13').lines).toEqual([
      { text: '3(x + 2) = 15', verdict: 'given' },
      {
        text: '3x + 2 = 15',
        verdict: 'wrong',
        slip: {
          id: 'multiplied-first-term-only',
          message: expect.stringMatching(/^You multiplied only the first term\./),
        },
        fault: ['2'],
        counterexample: 'x = 3 fits 3(x + 2) = 15, but in 3x + 2 = 15 it gives 11 = 15, which is false.',
        correction: '3x + 6 = 15',
      },
      { text: '3x = 13', verdict: 'follows', note: expect.stringContaining('follows from your line above') },
    ]);
  });

  test('names no slip that does not give it', () => {
    const [, line] = marked('2x + 3 = 11\n2x = 47').lines;
    expect(line).toMatchObject({ verdict: 'wrong', note: 'Look again at 47.', correction: '2x = 8' });
    expect(line?.slip).toBeUndefined();
  });

  test.each([
    ['-2x < 6\nx < -3', 'x > -3'],
    ['x/2 + 3 = 7\nx + 3 = 14', 'x + 6 = 14'],
    ['x^2 = 5x\nx = 5', 'x = 0 or x = 5'],
    ['(x + 3)^2\nx^2 + 9', 'x^2 + 6x + 9'],
    ['x + y = 5\nx - y = 1\n2x = 4', '2x = 6'],
  ])('in %j is corrected to %s, which is right', (working, correction) => {
    expect(marked(working).lines.at(-1)?.correction).toBe(correction);
    expect(marked(working.replace(/.*$/, correction)).lines.at(-1)?.verdict).toBe('follows');
  });
});

test('a valid step that does not help gets a note', () => {
  expect(marked('3x = 7\n3x + 5 = 12').lines[1]).toMatchObject({
    verdict: 'follows',
    note: expect.stringContaining('no nearer'),
  });
  expect(marked('3x + 5 = 12\n3x = 7').lines[1]?.note).not.toContain('no nearer');
});

test('any move on both sides follows, and the same move with a slip of one does not', () => {
  const small = fc.integer({ min: -9, max: 9 }).filter((each) => each !== 0);
  const moves = [
    (side: string, by: number) => `${side} + (${by})`,
    (side: string, by: number) => `(${by})(${side})`,
    (side: string, by: number) => `(${side})/(${by}) - x`,
  ];
  fc.assert(
    fc.property(small, small, small, small, fc.constantFrom(...moves), (a, b, c, by, move) => {
      const [left, right] = [`${a}x + (${b})`, `${c}`];
      const verdictOf = (other: string) => marked(`${left} = ${right}\n${move(left, by)} = ${other}`).lines[1]?.verdict;
      expect([verdictOf(move(right, by)), verdictOf(`${move(right, by)} + 1`)]).toEqual(['follows', 'wrong']);
    }),
    { seed: 14, numRuns: 30 },
  );
});

test('every slip that can be named has words', () => {
  expect(namedSlips().length).toBeGreaterThan(100);
  for (const id of namedSlips()) expect(slipMessage(id)).toMatch(/^You [a-z].*\. [A-Z"].*[.]$/);
});

test.each([
  ['', 'empty-input'],
  ['x = 1\n'.repeat(201), 'limit-exceeded'],
  [`x = ${'1 + '.repeat(600)}1`, 'limit-exceeded'],
])('working that is empty or too long is refused (%#)', (working, code) => {
  expect(() => marked(working)).toThrow(expect.objectContaining({ code }));
});
