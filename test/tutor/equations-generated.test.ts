import { expect, test } from 'vitest';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

const RUNS = 12;

class Dice {
  constructor(private state: number) {}

  between(low: number, high: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return low + (this.state % (high - low + 1));
  }

  nonZero(size = 9): number {
    return this.between(1, size) * this.pick([1, -1]);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}

/** A problem built backwards from its answer: numbers, or a test for which numbers are solutions. */
type Made = [problem: string, answer: number[] | ((x: number) => boolean)];

const typed = (text: string): string =>
  text
    .replace(/\+ -/g, '- ')
    .replace(/- -/g, '+ ')
    .replace(/(?<![\d.])1(?=[a-z(])/g, '');
const ascending = (...roots: number[]): number[] => [...new Set(roots)].sort((a, b) => a - b);
const METHODS = ['', ' by completing the square', ' using the quadratic formula'];

const KINDS: Record<string, (dice: Dice) => Made> = {
  'linear with brackets': (dice) => {
    const [a, b, c, x] = [dice.nonZero(), dice.nonZero(), dice.nonZero(), dice.nonZero() * dice.pick([1, 1000])];
    const d = a === c ? c + 11 : c;
    return [`${a}(x + ${b}) = ${d}x + ${a * (x + b) - d * x}`, [x]];
  },
  'linear with fractions': (dice) => {
    const [p, a, b, x] = [dice.between(2, 6), dice.nonZero(), dice.nonZero(), dice.nonZero()];
    const q = p + dice.between(1, 4);
    return [`(n + ${a})/${p} - (n + ${b})/${q} = ${q * (x + a) - p * (x + b)}/${p * q}`, [x]];
  },
  'linear with decimals': (dice) => {
    const [a, b, x] = [dice.nonZero(40), dice.nonZero(99), dice.nonZero(50)];
    return [`${a / 10}t + ${b / 100} = ${(a * x + b) / 100}`, [x / 10]];
  },
  'linear inequality': (dice) => {
    const [a, b, c, d] = [dice.nonZero(), dice.nonZero(30), dice.nonZero(), dice.nonZero(30) * dice.pick([1, 1000])];
    return [`${a}x + ${b} <= ${c}x + ${d}`, (x) => a * x + b <= c * x + d];
  },
  'absolute-value inequality': (dice) => {
    const [a, b, c, isNear] = [dice.nonZero(4), dice.nonZero(), dice.between(-2, 12), dice.pick([true, false])];
    return [`|${a}x + ${b}| + 3 ${isNear ? '<' : '>='} ${c + 3}`, (x) => Math.abs(a * x + b) < c === isNear];
  },
  'quadratic inequality': (dice) => {
    const [a, p, q] = [dice.nonZero(3), dice.nonZero(), dice.nonZero()];
    return [`${a}x^2 + ${-a * (p + q)}x > ${-a * p * q}`, (x) => a * (x - p) * (x - q) > 0];
  },
  'quadratic with rational roots': (dice) => {
    const [a, p, q] = [dice.between(1, 5), dice.nonZero(), dice.nonZero() * dice.pick([1, 1000])];
    const method = dice.pick([...METHODS, ' by factoring']);
    return [`${a}x^2 + ${-(p + a * q)}x + ${p * q} = 0${method}`, ascending(p / a, q)];
  },
  'quadratic with surds': (dice) => {
    const [a, b, k] = [dice.between(1, 4), dice.nonZero(), dice.nonZero(50)];
    const roots = k < 0 ? [] : ascending((-b - Math.sqrt(k)) / a, (-b + Math.sqrt(k)) / a);
    return [`${a * a}x^2 + ${2 * a * b}x = ${k - b * b}${dice.pick(METHODS)}`, roots];
  },
  cubic: (dice) => {
    const [p, q, r] = [dice.between(-5, 5), dice.nonZero(5), dice.nonZero(5)];
    return [`x^3 + ${-(p + q + r)}x^2 + ${p * q + q * r + p * r}x = ${p * q * r}`, ascending(p, q, r)];
  },
  'rational with an extraneous root': (dice) => {
    const [pole, root] = [dice.nonZero(), dice.nonZero()];
    return [`x^2/(x - ${pole}) = (${pole + root}x - ${pole * root})/(x - ${pole})`, pole === root ? [] : [root]];
  },
  radical: (dice) => {
    const [p, q, c] = [dice.nonZero(), dice.nonZero(), dice.nonZero(5)];
    const slope = p + q + 2 * c || 1;
    const other = slope - 2 * c - p;
    return [`sqrt(${slope}x + ${c * c - p * other}) = x + ${c}`, ascending(p, other).filter((x) => x + c >= 0)];
  },
  exponential: (dice) => {
    const [base, m, b] = [dice.pick([2, 3, 5]), dice.between(1, 3), dice.nonZero(4)];
    const n = m + dice.between(1, 2);
    return [`${base ** m}^(x + ${b}) = ${base ** n}^x`, [(m * b) / (n - m)]];
  },
  'system of two': (dice) => {
    const [a, b, c, x, y] = [dice.nonZero(), dice.nonZero(), dice.nonZero(), dice.nonZero() / 2, dice.nonZero()];
    const d = [dice.nonZero(), 11, 13].find((each) => a * each !== b * c) as number;
    const method = dice.pick(['', ' by substitution', ' by elimination', ' by graphing']);
    return [`${a}x + ${b}y = ${a * x + b * y}, ${c}x + ${d}y = ${c * x + d * y}${method}`, [x, y]];
  },
  'system of three': (dice) => {
    const [x, y, z] = [dice.nonZero(), dice.nonZero(), dice.nonZero()];
    // A dominant diagonal makes the solution unique.
    const rows = [0, 1, 2].map((row) => {
      const [a, b, c] = [0, 1, 2].map((at) => (at === row ? dice.between(5, 7) : dice.nonZero(2))) as [
        number,
        number,
        number,
      ];
      return `${a}x + ${b}y + ${c}z = ${a * x + b * y + c * z}`;
    });
    return [rows.join(', ') + dice.pick(['', ' by substitution']), [x, y, z]];
  },
};

const PROBES = Array.from({ length: 161 }, (_, at) => (at - 80) / 4).flatMap((x) => [x, x * 1000]);

test.each(Object.entries(KINDS))(
  '%s: the known answer is found and proved',
  (_, make) => {
    const dice = new Dice(2024);
    for (let run = 0; run < RUNS; run++) {
      const [written, answer] = make(dice);
      const problem = `Solve ${typed(written)}`;
      const spec = teach(problem);
      const values = spec.answer?.values ?? [];
      if (Array.isArray(answer)) {
        expect(
          values.map((value) => approximate(parse(value))),
          problem,
        ).toEqual(answer.map((root) => expect.closeTo(root, 8)));
      } else {
        const pieces = values.map((value) => parse(value === 'all' ? 'true' : value));
        const isListed = (x: number): boolean => pieces.some((piece) => approximate(piece, new Map([['x', x]])) === 1);
        expect(
          PROBES.filter((x) => isListed(x) !== answer(x)),
          problem,
        ).toEqual([]);
      }
      expect(checkLesson(spec).report.reasons, problem).toEqual([]);
    }
  },
  20_000,
);
