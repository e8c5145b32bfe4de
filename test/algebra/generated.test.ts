import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { plain } from '../../src/expr/print.js';
import { gcdBig } from '../../src/expr/rational.js';
import { type Polynomial, toPolynomial } from '../../src/tutor/solve/algebra/polynomial.js';
import { answerTo, expectSameValue } from './lessons.js';

const SETTINGS = { seed: 7, numRuns: Number(process.env.RUNS ?? 15) };
const between = (min: number, max: number) => fc.integer({ min, max });
const nonZero = (size: number) => between(-size, size).filter((each) => each !== 0);
const awkward = fc.tuple(nonZero(9), fc.constantFrom(1, 1, 1000)).map(([small, scale]) => small * scale);
const linear = fc.tuple(between(1, 5), nonZero(9)).filter(([a, b]) => gcdBig(BigInt(a), BigInt(b)) === 1n);
const squareFree = fc.constantFrom(2, 3, 5, 6, 7, 10, 15);

const expanded = (text: string): string => plain((toPolynomial(parse(text)) as Polynomial).toExpr());
const bracket = ([a, b]: readonly [number, number], other = ''): string => `(${expanded(`${a}x + (${b})${other}`)})`;
const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

test('expanding leaves no bracket and no like terms', () => {
  fc.assert(
    fc.property(awkward, linear, linear, nonZero(9), (k, first, second, c) => {
      const problem = `${k}${bracket(first)}${bracket(second)} - (x^2 + (${c}))`;
      const answer = answerTo(`Expand ${problem}`);
      expectSameValue(answer, problem);
      expect(answer).toMatch(/^-?((\d+\*)?x\^2)?( [-+] )?((\d+\*)?x)?( [-+] \d+)?$/);
    }),
    SETTINGS,
  );
});

test('factoring finds every factor that went in', () => {
  fc.assert(
    fc.property(
      awkward,
      fc.uniqueArray(linear, { minLength: 2, maxLength: 3, selector: String }),
      fc.boolean(),
      (k, parts, inTwo) => {
        const brackets = parts.map((part) => bracket(part, inTwo ? 'y' : ''));
        const answer = answerTo(`Factor ${expanded(`${k}${brackets.join('')}`)}`);
        expectSameValue(answer, `${k}${brackets.join('')}`);
        expect(answer.match(/\([^()]*\)/g)?.sort()).toEqual(brackets.sort());
      },
    ),
    SETTINGS,
  );
});

test('the exponent laws leave each letter once, with a positive exponent', () => {
  fc.assert(
    fc.property(nonZero(5), nonZero(4), nonZero(4), nonZero(3), nonZero(6), (k, a, b, n, c) => {
      const answer = answerTo(`Simplify (${k}x^(${a})y^(${b}))^(${n})/(2x^(${c}))`);
      expectSameValue(answer, `(${k})^(${n})/2 * x^(${a * n - c}) * y^(${b * n})`);
      expect([countOf(/x/g, answer), countOf(/y/g, answer), countOf(/\^\(/g, answer)]).toEqual([
        a * n === c ? 0 : 1,
        1,
        0,
      ]);
    }),
    SETTINGS,
  );
});

test('like roots end as one root with no square left in it', () => {
  fc.assert(
    fc.property(squareFree, between(1, 9), between(1, 6), between(2, 5), (inside, a, b, k) => {
      expect(answerTo(`Simplify sqrt(${a * a * inside}) + ${k}sqrt(${b * b * inside})`)).toBe(
        `${a + k * b}*sqrt(${inside})`,
      );
    }),
    SETTINGS,
  );
});

test('no root is left in a denominator', () => {
  fc.assert(
    fc.property(awkward, between(1, 6), nonZero(3), squareFree, (k, a, b, inside) => {
      const problem = `${k}/(${a} + (${b})sqrt(${inside}))`;
      const answer = answerTo(`Rationalise ${problem}`);
      expectSameValue(answer, problem);
      expect(answer).toMatch(/^[^/]*(\/\d+)?$/);
    }),
    SETTINGS,
  );
});

test('a rational expression ends in lowest terms', () => {
  fc.assert(
    fc.property(fc.uniqueArray(linear, { minLength: 3, maxLength: 3, selector: String }), (parts) => {
      const [top, bottom, shared] = parts.map((part) => bracket(part));
      expect(answerTo(`Simplify (${expanded(`${top}${shared}`)})/(${expanded(`${bottom}${shared}`)})`)).toBe(
        `${top}/${bottom}`,
      );
    }),
    SETTINGS,
  );
});

test('division gives back the quotient and the remainder', () => {
  fc.assert(
    fc.property(linear, awkward, between(-9, 9), nonZero(9), between(1, 9), (divisor, a, b, c, remainder) => {
      const quotient = expanded(`${a}x^2 + (${b})x + (${c})`);
      const dividend = expanded(`(${quotient})${bracket(divisor)} + ${remainder}`);
      expect(answerTo(`Divide ${dividend} by ${bracket(divisor)}`)).toBe(
        `${quotient} + ${remainder}/${bracket(divisor)}`,
      );
    }),
    SETTINGS,
  );
});
