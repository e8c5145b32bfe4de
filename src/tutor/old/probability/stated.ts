import { bracketed, num, quotient } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { teachCalculation } from '../numbers/arithmetic.js';
import { minus, plus, times } from '../numbers/numerals.js';
import { pattern, stem, withNotice } from '../numbers/story.js';
import { type Numeral, numeralFrom } from '../reading/lists.js';
import { withDigits } from '../reading/number-words.js';
import { NUMBER } from '../reading/words.js';
import type { Request } from '../request.js';
import { COLOURS } from './vocabulary.js';

type Calculation = readonly [expr: Expr, why: string];

const EXPECTED = 'The expected number is the probability times the number of tries.';
const ASK = '(?:what is|find|work out|calculate|estimate)';
const STATED = `p\\(([a-z])\\) ?= ?(${NUMBER})`;

function chanceFrom(text: string | undefined): Numeral | undefined {
  const chance = numeralFrom(text);
  return chance && chance.value.sign > 0 && chance.value.compare(Rational.ONE) < 0 ? chance : undefined;
}

/** "A and B are independent. P(A) = 0.3 and P(B) = 0.5. Find P(A and B)." */
function ofTwoEvents(text: string): Calculation | undefined {
  const kinds =
    /(?:(?:events )?[a-z] and [a-z]|the events|they) are (?:2 )?(independent|mutually exclusive)(?: events)?(?:[.,]| with| and| such that) /;
  const [said = '', kind] = kinds.exec(text) ?? [];
  const [, first, one, second, other, left, joint = '', right] =
    pattern(
      `^(?:if )?${STATED}(?:,| and|\\.) ${STATED}[.,]? (?:and |if )?${ASK} p\\(([a-z]) ?(and|or|∩|∪) ?([a-z])\\)$`,
    ).exec(text.replace(kinds, '')) ?? [];
  const [a, b] = [chanceFrom(one), chanceFrom(other)];
  const names = [...(said.match(/\b[a-z]\b/g) ?? []), left, right];
  if (
    !kind ||
    !a ||
    !b ||
    first === second ||
    left === right ||
    !names.every((name) => name === first || name === second)
  )
    return undefined;
  const [isBoth, both] = [/and|∩/.test(joint), times(a.written, b.written)];
  if (kind === 'independent')
    return isBoth
      ? [both, 'For independent events, the probability of both is the product.']
      : [
          minus(plus(a.written, b.written), both),
          'Add the probabilities, then take off that of both, which was counted twice. For independent events it is the product.',
        ];
  return isBoth || a.value.add(b.value).compare(Rational.ONE) > 0
    ? undefined
    : [plus(a.written, b.written), 'Mutually exclusive events never happen together, so their probabilities add.'];
}

/** "The probability that a seed germinates is 0.8. 200 seeds are planted. How many would you expect to germinate?" */
function expectedCount(text: string): Calculation | undefined {
  const [, thing = '', event = '', amount, count, things = '', again = things, not, asked = ''] =
    pattern(
      `^the probability (?:that|of) an? ([a-z]+) ([a-z]+|(?:is|will|will be|being) [a-z]+) is (${NUMBER})\\. (?:if |out of |there are |in a batch of )?(\\d+) ([a-z]+)(?: are (?:planted|sown|made|produced|tested|checked|sold|chosen))?[.,] how many(?: (?!would|should)([a-z]+))? (?:(?:would|should|do) you expect|are expected)( not)? to ([a-z ]+)$`,
    ).exec(text) ?? [];
  const chance = chanceFrom(amount);
  const keyOf = (words: string): string => stem(words.replace(/^(?:(?:is|will|be|being) )+/, '').replace(/ing$/, ''));
  if (!chance || ![things, again].every((noun) => stem(noun) === stem(thing)) || keyOf(event) !== keyOf(asked))
    return undefined;
  const share = not ? bracketed(minus(num(1), chance.written)) : chance.written;
  return [times(share, num(Number(count))), EXPECTED];
}

/** "The probability that Sam wins a match is 0.6. He plays 50 matches. How many would you expect him to win?" */
function expectedWins(text: string): Calculation | undefined {
  const [, , deed, game = '', amount, count, games = '', asked] =
    pattern(
      `^the probability that ((?:an? )?(?!no(?:body|ne)|someone|somebody)[a-z]+) (?:will )?(win|lose)s? (?:an?|any) (game|match) is (${NUMBER})\\. (?:if )?(?:he|she|it|they|\\1) plays? (\\d{1,6}) (games|matches)[.,] how many(?: \\6)? (?:would|should|do) you expect (?:him|her|it|them|\\1) to (win|lose)$`,
    ).exec(text) ?? [];
  const chance = chanceFrom(amount);
  return chance && deed === asked && stem(game) === stem(games)
    ? [times(chance.written, num(Number(count))), EXPECTED]
    : undefined;
}

/** "A coin was tossed 200 times and landed heads 120 times. What is the experimental probability of heads?" */
function relativeFrequency(text: string): Calculation | undefined {
  const face = '(?:on )?(?:an? )?([a-z]+|\\d)';
  const [, device, tries, seen = '', count, asked = ''] =
    pattern(
      `^an? (coin|die|dice|spinner) (?:is|was) (?:tossed|flipped|rolled|thrown|spun) (\\d+) times(?:,? and|\\.)(?: it)? (?:land(?:s|ed)|show(?:s|ed)|c[oa]mes? up) ${face} (\\d+) times\\. ${ASK} the (?:experimental probability|relative frequency) of (?:(?:getting|landing|rolling) )?${face}$`,
    ).exec(text) ?? [];
  const [all, some] = [Number(tries), Number(count)];
  const isOtherSide = device === 'coin' && [seen, asked].map(stem).sort().join() === 'head,tail';
  if (!(some > 0 && some < all && all < 1e9) || (stem(seen) !== stem(asked) && !isOtherSide)) return undefined;
  return [
    quotient(isOtherSide ? minus(num(all), num(some)) : num(some), num(all)),
    'The experimental probability is the number of times it happened over the number of tries.',
  ];
}

/** "A bag has 20 balls. The probability of picking a red ball is 1/4. How many red balls are there?" */
function countFromChance(text: string): Calculation | undefined {
  const [, count, things = '', kind, thing = things, amount, asked] =
    pattern(
      `^(?:an? (?:bag|box|jar) (?:has|contains)|there are) (\\d{1,6}) ([a-z]+)(?: in an? (?:bag|box|jar))?\\. the probability of (?:picking|choosing|drawing|taking|selecting) (?:an? )?(${COLOURS.join('|')})(?: ([a-z]+))?(?: at random)? is (${NUMBER})\\. how many ([a-z]+) \\2 are (?:there|in the (?:bag|box|jar))$`,
    ).exec(text) ?? [];
  const chance = chanceFrom(amount);
  return chance &&
    kind === asked &&
    stem(thing) === stem(things) &&
    chance.value.mul(Rational.of(Number(count))).isInteger
    ? [times(chance.written, num(Number(count))), `The probability is the share of the ${things} that are ${kind}.`]
    : undefined;
}

/** Questions that state their probabilities or results, so that there are no outcomes to count. */
export function teachStated(request: Request): MathSpec | undefined {
  const text = withDigits(request.text.toLowerCase());
  const [expr, why = ''] =
    ofTwoEvents(text) ??
    expectedCount(text) ??
    expectedWins(text) ??
    relativeFrequency(text) ??
    countFromChance(text) ??
    [];
  return expr && teachCalculation(withNotice(request, why), expr);
}
