import { decimal, equation, num } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { times } from '../numbers/numerals.js';
import { doubleLine } from '../numbers/pictures.js';
import { withDigits } from '../reading/number-words.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';

const WOULD = '(?:would|should|do|can|will) (?:you|i|we|he|she) expect';
const REPEATED = new RegExp(
  `^(?:if )?([^?]*\\b(?:di[ec]e?|coins?|spinner)\\b[^?]*?) (\\d{2,6}) times[.,]? (?:about )?how many (?:times ${WOULD}(?: it)?(?: to)? (.+)|(heads|tails|sixes|fives|fours|threes|twos|ones) ${WOULD}(?: to get)?)$`,
  'i',
);

/** "A die is rolled 60 times. How many sixes would you expect?" as a question about one roll, and the 60. */
export function asOneTrial(text: string): { text: string; repeats: number } | undefined {
  const [, setup, repeats, event, faces] = REPEATED.exec(text) ?? [];
  const face = faces && withDigits(faces.replace(/(?<=x)es$|s$/, ''));
  return setup
    ? { text: `${setup} once. Find the probability of ${event ?? `a ${face}`}`, repeats: Number(repeats) }
    : undefined;
}

/** Adds the step from a probability to the number of times that the event is expected, and gives that number. */
export function addExpectation(lesson: LessonBuilder, chance: Rational, repeats: number): Rational {
  const expected = chance.mul(Rational.of(repeats));
  const product = times(num(repeats), num(chance));
  lesson.step({
    title: `Scale up to ${repeats} tries`,
    text: `In the long run it happens in ${math(num(chance))} of the tries. A real experiment will usually be a little off.`,
    claims: [equation(product, decimal(expected))],
    picture: doubleLine(
      'tries',
      'times it happens',
      [num(chance.bottom), num(chance.top)],
      [num(repeats), decimal(expected)],
    ),
    task: blank(`How many times would you expect it in ${repeats} tries?`, decimal(expected), product),
  });
  return expected;
}
