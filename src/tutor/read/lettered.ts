// A story with letters for some of its numbers, which asks for an expression. It is read with numbers in their place.
import { decimal, num, sum, symbol } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { scaled, shifted } from '../solve/coordinates/lines.js';
import { solve } from '../solve/solve.js';
import type { Draft } from './resolve.js';

const ASKING =
  /\b(?:write|give|find) an? (?:algebraic )?expression,? (?:in terms of [a-z],? )?(?:for|to represent|that represents)/i;
const LETTER = /(?<![\w'’.])[b-z](?![\w'’])/g;
/** A story may need small numbers, or ones that share out evenly. */
const UNITS = [1, 12, 120];
/** For each letter: where to start, a step in the first, a step in the second, and two places to check. */
const TRIALS = [
  [2, 3, 2, 5, 7],
  [4, 4, 5, 9, 6],
];

type Reader = (text: string) => readonly Draft[];

function answerTo(text: string, read: Reader): Rational | undefined {
  const values = read(text).map(({ asks: [ask, more], facts = [], quantities = [] }) => {
    const solved =
      ask &&
      !more &&
      solve({ ask, facts: [...facts, ...(ask.facts ?? [])], quantities: [...quantities, ...(ask.quantities ?? [])] });
    return solved && solved.kind === 'done' && solved.result.values.length === 1
      ? literalValue(solved.result.values[0] as Expr)
      : undefined;
  });
  return values.every((value) => value?.equals(values[0] as Rational)) ? values[0] : undefined;
}

/** The sum of terms that gives the story's answer in every trial. */
function fitted(story: string, letters: readonly string[], unit: number, read: Reader): Expr | undefined {
  const sizeOf = (letter: string, trial: number): number => unit * (TRIALS[letters.indexOf(letter)]?.[trial] ?? 0);
  const answers: Rational[] = [];
  for (const trial of TRIALS[0]?.keys() ?? []) {
    const answer = answerTo(
      story.replace(LETTER, (letter) => (letters.includes(letter) ? `${sizeOf(letter, trial)}` : letter)),
      read,
    );
    if (!answer) return undefined;
    answers.push(answer);
  }
  const rates = letters.map((_, at) =>
    (answers[at + 1] as Rational).sub(answers[0] as Rational).div(Rational.of(unit)),
  );
  const [start, ...others] = answers.map((answer, trial) =>
    letters.reduce(
      (rest, letter, at) => rest.sub((rates[at] as Rational).mul(Rational.of(sizeOf(letter, trial)))),
      answer,
    ),
  ) as [Rational, ...Rational[]];
  if (rates.some(({ isZero }) => isZero) || !others.every((each) => each.equals(start))) return undefined;
  const write = /\d\.\d/.test(story) ? decimal : num;
  const terms = letters.map((letter, at) => scaled(rates[at] as Rational, symbol(letter), write));
  const all = terms.length > 1 ? sum(...terms) : (terms[0] as Expr);
  return start.sign > 0 && rates.every(({ sign }) => sign < 0)
    ? sum(write(start), ...terms)
    : shifted(all, start, write);
}

export function draftsOfLetteredStory(text: string, read: Reader): Draft[] {
  if (!ASKING.test(text) || /[=^*+]|\d[a-z]\b(?<![mgp])/.test(text)) return [];
  const story = text.replace(ASKING, 'find');
  // After a number, "m" and its like are units.
  const letters = [...new Set(story.replace(/(?<=\d) ?[a-z]\b/g, '').match(LETTER))];
  if (
    letters.length === 0 ||
    letters.length > TRIALS.length ||
    letters.some((letter) => new RegExp(`\\d ?${letter}\\b`).test(story))
  )
    return [];
  for (const unit of UNITS) {
    const maths = fitted(story, letters, unit, read);
    if (maths) return [{ asks: [{ kind: 'translate', maths }] }];
  }
  return [];
}
