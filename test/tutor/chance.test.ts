import { describe, expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { Rational } from '../../src/expr/rational.js';
import { exactValue } from '../../src/kernel/exact.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';
import { DECLINED, PROBABILITIES, SEQUENCES, STATISTICS } from './chance-problems.js';
import { provedLesson } from './proved-lesson.js';

const answerTo = (problem: string): readonly string[] => provedLesson(problem, 50_000).answer?.values ?? [];

test.each([...PROBABILITIES, ...STATISTICS, ...SEQUENCES])('%s is %s', (problem, expected) =>
  expect(answerTo(problem).join('; ')).toBe(expected),
);

test.each(DECLINED)('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});

test.each([
  ['probability of a sum of 7 with two dice', 'probability(a + b = 7, a in 1..6, b in 1..6)'],
  ['median of 3, 1, 2', 'median(3, 1, 2)'],
])('the problem of "%s" states the question', (text, problem) => expect(teach(text).problem).toBe(problem));

test.each([
  ['probability of drawing two kings', /without replacement/],
  ['probability of rolling a 5 with two dice', /total/],
  ['probability of 2 heads in 3 tosses of a coin', /exactly 2/],
  ['Two coins are tossed. Find the probability of a head and a tail.', /any order/],
])('%s carries a notice', (text, notice) => expect(teach(text).notices?.join()).toMatch(notice));

test.each(['mode of 1, 1, 2, 2, 3', 'probability of a sum of 7 with two dice', '10th term of 3, 7, 11'])(
  'a changed answer to %s is refuted',
  (text) => {
    const spec = teach(text);
    const values = spec.answer?.values.with(0, '9') ?? [];
    const answer = { kind: spec.answer?.kind ?? 'value', values, text: values.join(', ') };
    expect(checkLesson({ ...spec, answer }).report.status).toBe('refuted');
  },
);

describe('problems made from known answers', () => {
  let seed = 20_240;
  const between = (low: number, high: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return low + (seed % (high - low + 1));
  };
  const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const makers: Record<string, () => readonly [problem: string, top: number, bottom?: number]> = {
    'dice totals': () => {
      const [sides, total] = [between(4, 12), between(2, 8)];
      const ways = Math.min(total - 1, 2 * sides + 1 - total);
      return [`Two ${sides}-sided dice are rolled. Find the probability that the sum is ${total}.`, ways, sides ** 2];
    },
    coins: () => {
      const tosses = between(2, 12);
      const heads = between(0, tosses);
      return [`A coin is tossed ${tosses} times. Find P(exactly ${heads} heads).`, choose(tosses, heads), 2 ** tosses];
    },
    'bags without replacement': () => {
      const [red, blue, draws] = [between(4, 30), between(4, 30), between(2, 4)];
      const all = choose(red + blue, draws);
      const story = `A bag has ${red} red and ${blue} blue balls. ${draws} are drawn without replacement.`;
      return [`${story} Find the probability of at least one red.`, all - choose(blue, draws), all];
    },
    'bags with replacement': () => {
      const [red, white] = [between(1, 15), between(1, 15)];
      const story = `An urn has ${red} red and ${white} white balls. Two are drawn with replacement.`;
      return [`${story} Find the probability that they are different colours.`, 2 * red * white, (red + white) ** 2];
    },
    means: () => {
      const [mean, gaps] = [between(-50, 500), Array.from({ length: between(1, 8) }, () => between(0, 40))];
      return [`mean of ${gaps.flatMap((gap) => [mean + gap, mean - gap]).join(', ')}`, mean];
    },
    medians: () => {
      const middle = between(-20, 90);
      const others = Array.from({ length: between(1, 7) }, () => [middle + between(0, 30), middle - between(0, 30)]);
      return [`median of ${[...others.flat(), middle].join(', ')}`, middle];
    },
    'missing values': () => {
      const [mean, known] = [between(-9, 60), Array.from({ length: between(2, 6) }, () => between(-20, 90))];
      const missing = known.reduce((rest, value) => rest - value, mean * (known.length + 1));
      return [`The mean of ${known.join(', ')} and x is ${mean}. Find x.`, missing];
    },
    'arithmetic sums': () => {
      const [first, step, count] = [between(-30, 30), between(-9, 9), between(2, 60)];
      const terms = Array.from({ length: count + 2 }, (_, at) => first + at * step);
      const total = terms.slice(0, count).reduce((all, term) => all + term);
      return [`Find the sum of the first ${count} terms of ${terms.slice(0, 3).join(', ')}, ...`, total];
    },
    'geometric terms': () => {
      const [first, ratio, place] = [between(1, 9), between(2, 5) * (between(0, 1) || -1), between(4, 12)];
      return [
        `Find the ${place}th term of ${first}, ${first * ratio}, ${first * ratio ** 2}`,
        first * ratio ** (place - 1),
      ];
    },
  };
  test.each(Object.entries(makers))('%s', (_, make) => {
    for (let round = 0; round < 12; round++) {
      const [problem, top, bottom] = make();
      const values = answerTo(problem).map((value) => String(exactValue(parse(value))));
      expect(values, problem).toEqual([String(Rational.of(top, bottom))]);
    }
  });
});

describe('diagrams', () => {
  const lessonWith = (picture: string) =>
    checkLesson({
      formatVersion: 1,
      conceptTitle: 'A picture',
      goal: ['1 + 1 = 2'],
      scene: { objects: { picture } },
      steps: [{ stepTitle: 'Look', instruction: 'Look.', claims: ['1 + 1 = 2'] }],
    });

  test.each([
    ['probabilityTree(["R", 3/5, "R", 2/4, 6/20])', 'proved'],
    ['probabilityTree(["R", 3/5, "R", 2/4, 5/20])', 'refuted'],
  ])('%s is %s', (picture, status) => expect(lessonWith(picture).report.status).toBe(status));

  test.each([
    ['probabilityTree(["R", 3/5, "R", 2/4], ["R", 2/5, "B", 2/4])', /two different chances/],
    ['bars([1, 2], [3])', /one height for each name/],
    ['chips([1, 2], [3])', /no position 3/],
    ['dotPlot([1, x])', /not a written number/],
  ])('%s is rejected', (picture, message) =>
    expect(() => lessonWith(picture)).toThrow(
      expect.objectContaining({ faults: [expect.objectContaining({ message: expect.stringMatching(message) })] }),
    ),
  );
});
