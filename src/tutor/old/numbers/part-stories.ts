import { Rational } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import { FAMILIES, singular } from '../probability/vocabulary.js';
import { withDigits } from '../reading/number-words.js';
import { shortUnit } from '../reading/units.js';
import type { Request } from '../request.js';
import { isMeasure } from './measures.js';
import { HUNDRED, shortAmount } from './numerals.js';
import { teachNewAmount, teachPart, teachRate, teachWhole } from './percent-lessons.js';
import { shareOf } from './percent-steps.js';
import {
  agreeInUnit,
  isPlainName,
  numberIn,
  pattern,
  QUANTITY,
  quantityFrom,
  RATE,
  stem,
  withNotice,
  withPeopleAsHe,
} from './story.js';

type Reader = (request: Request, found: readonly string[]) => MathSpec | undefined;

const WORDS = '[a-z]+(?: [a-z]+){0,5}?';
const HE = '(?:he|she|i|you)';
const SERVING = `(?:1|an?|the|each) ${WORDS} (?:has|contains)`;
const NEED = '(?:recommended )?daily (?:amount|value|allowance)';
const PAST = new Map(Object.entries({ spent: 'spend', ate: 'eat', gave: 'give', sold: 'sell' }));

const readNeed: Reader = (request, [amount, nutrient = '', rate, asked = nutrient]) => {
  const [part, percent] = [quantityFrom(amount), numberIn(rate)];
  return part && percent && asked === nutrient ? teachWhole(request, percent, part.value, part.unit) : undefined;
};

const readSource: Reader = (request, [all, noun = '', some, , source, , asked]) => {
  const [whole, part] = [numberIn(all), numberIn(some)];
  const isPart = whole && part && part.compare(whole) <= 0 && isPlainName(noun) && source === asked;
  return isPart ? teachRate(request, part, whole) : undefined;
};

const readSpending: Reader = (request, [amount, noun = '', verb = '', rate, question = '']) => {
  const [whole, percent] = [quantityFrom(amount), numberIn(rate)];
  if (!whole || !percent || percent.compare(HUNDRED) > 0 || !isPlainName(noun || 'money')) return undefined;
  // Things that are counted come whole, and things that are weighed are not counted.
  if (!whole.unit && !shareOf(percent, whole.value).part.isInteger) return undefined;
  if (whole.unit && noun && /^how many/.test(question)) return undefined;
  const asks = (ending: string): boolean =>
    pattern(`^how (?:much${noun ? '' : '(?: money)?'}|many(?: ${noun || 'are'})?) (?:${ending})$`).test(question);
  if (asks(`(?:does|did|do) ${HE} ${PAST.get(verb) ?? verb.replace(/(?<=e)d$|s$/, '')}`))
    return teachPart(request, percent, whole.value, whole.unit);
  return asks(`(?:is|are) left|(?:does|do|will) ${HE} have left`)
    ? teachNewAmount(request, shareOf(percent, whole.value, whole.unit), { name: 'part that goes', falls: true })
    : undefined;
};

const readTwoKinds: Reader = (request, [first = '', one = '', second = '', other = '', among = 'them', asked = '']) => {
  const names = [one, other].map((name) => name.split(' '));
  const at = names.map((words) => stem(words[0] ?? '') === stem(asked));
  const isAll =
    /^(?:them|class|total)$/.test(among) ||
    (names[1]?.length === 2 && among === names[1][1]) ||
    (/^(?:students|pupils|children)$/.test(among) && /^(?:boys girls|girls boys)$/.test(`${one} ${other}`));
  // "5 dogs and 3 poodles" overlap, so the kinds must be known to exclude each other.
  const areApart = FAMILIES.some((family) => names.every(([word = '']) => family.includes(singular(word))));
  // Of red cars and blue bikes, "the bikes" are not all of them.
  const isOneThing = among !== names[1]?.[1] || (names[0]?.[1] ?? among) === among;
  if (at[0] === at[1] || !isAll || !areApart || !isOneThing) return undefined;
  const whole = Rational.fromDecimal(first).add(Rational.fromDecimal(second));
  const noted = withNotice(request, `The whole is both kinds together: ${first} + ${second} = ${whole}.`);
  return teachRate(noted, Rational.fromDecimal(at[0] ? first : second), whole);
};

const readError: Reader = (request, [name = '', first, otherName = '', second]) => {
  const isTrue = (word: string): boolean => /actual|true|exact|accepted/.test(word);
  const [actual, measured] = (isTrue(name) ? [first, second] : [second, first]).map(quantityFrom);
  if (
    isTrue(name) === isTrue(otherName) ||
    !actual ||
    !measured ||
    actual.value.sign <= 0 ||
    !agreeInUnit(actual, measured)
  )
    return undefined;
  const error = actual.value.sub(measured.value).abs();
  const notice = `The error is the gap between the two values, ${shortAmount(error, actual.unit)}, as a percent of the actual one.`;
  return teachRate(withNotice(request, notice), error, actual.value, actual.unit);
};

const readContent: Reader = (request, [, rate, stuff, asked, amount]) => {
  const [whole, percent] = [quantityFrom(amount), numberIn(rate)];
  return whole?.unit &&
    isMeasure(whole.unit) &&
    percent &&
    percent.compare(HUNDRED) <= 0 &&
    stuff === asked &&
    stuff?.split(' ').every(isPlainName)
    ? teachPart(request, percent, whole.value, whole.unit)
    : undefined;
};

const readShareOfContent: Reader = (request, [all, thing = '', some, stuff, again = thing, asked]) => {
  const [whole, part] = [quantityFrom(all), quantityFrom(some)];
  const isSame =
    stuff === asked && thing.endsWith(again) && thing.split(' ').every((word) => word === 'of' || isPlainName(word));
  return isSame && whole?.unit && whole.unit === part?.unit && part.value.compare(whole.value) <= 0
    ? teachRate(request, part.value, whole.value, whole.unit)
    : undefined;
};

const readTank: Reader = (request, [, amount, rate, unit]) => {
  const [whole, percent] = [quantityFrom(amount), numberIn(rate)];
  return whole?.unit && percent && percent.compare(HUNDRED) <= 0 && (!unit || shortUnit(unit) === whole.unit)
    ? teachPart(request, percent, whole.value, whole.unit)
    : undefined;
};

const readBudget: Reader = (request, [amount, period, verb = '', rate, purpose, asked = '', again, when = period]) => {
  const [whole, percent] = [quantityFrom(amount), numberIn(rate)];
  const isSame = verb.slice(0, 3) === asked.slice(0, 3) && (again ?? purpose) === purpose && when === period;
  return isSame && whole && percent && percent.compare(HUNDRED) <= 0 && (again || !purpose)
    ? teachPart(request, percent, whole.value, whole.unit)
    : undefined;
};

const readIncome: Reader = (request, [amount, rate]) => {
  const [part, percent] = [quantityFrom(amount), numberIn(rate)];
  return part && percent && percent.compare(HUNDRED) <= 0
    ? teachWhole(request, percent, part.value, part.unit)
    : undefined;
};

const PERIOD = '(?: (?:a|per|each|every) (week|month|year))?';
const INCOME = '(?:salary|income|pay|wages?|earnings|allowance|pocket money)';
const HIS = '(?:his|her|my|your)';
const VALUE = `(?:the )?(measured|estimated?|experimental|actual|true|exact|accepted)(?: value)?(?: is| was| ?=)? ?${QUANTITY}`;
const STORIES: readonly (readonly [string, Reader])[] = [
  [
    `(?:an? )?[a-z]+ (estimate|measure)[sd] the ([a-z]+)(?: of (?:an?|the) [a-z]+)? (?:as|to be) ${QUANTITY}\\. (?:the|its) (actual|true|exact) \\2 (?:is|was) ${QUANTITY}\\. (?:find|what is|calculate) the percent(?:age)? error`,
    (request, [name = '', , ...rest]) => readError(request, [name, ...rest]),
  ],
  [
    `(?:an? )?(?:[a-z]+ )?([a-z]+) (?:contains|is) ${RATE} (${WORDS})\\. how much (${WORDS}) is (?:there )?in ${QUANTITY} of (?:the |this )?\\1`,
    readContent,
  ],
  [
    `an? ${QUANTITY} (${WORDS}) (?:contains|has) ${QUANTITY} of ([a-z]+)\\. what percent(?:age)?(?: of the ([a-z ]+))? is ([a-z]+)`,
    readShareOfContent,
  ],
  [
    `an? (?:[a-z]+ )?(tank|bottle|jug|bucket|container|pool) (?:holds|can hold|has a capacity of) ${QUANTITY}(?: when full)?(?:\\. it| and) is ${RATE} full\\. how (?:much(?: water)?|many ([a-z]+)) (?:is|are) (?:there )?in (?:it|the \\1)`,
    readTank,
  ],
  [
    `${HE} (?:earns?|makes?|gets?|has) ${QUANTITY}${PERIOD}(?: and|\\. ${HE}) (spends?|saves?) ${RATE}(?: of (?:it|this|${HIS} ${INCOME}))?(?: on ([a-z]+))?\\. how much(?: money)? (?:does|do) ${HE} (spend|save)(?: on ([a-z]+))?${PERIOD}`,
    readBudget,
  ],
  [
    `${HE} (?:saves?|saved|spends?|spent) ${QUANTITY}(?: (?:from|of) ${HIS} \\w+)?(?:,? which|\\. (?:if )?this) is ${RATE} of ${HIS} (${INCOME})[.,] (?:what is|find) ${HIS} (?:total )?\\3`,
    readIncome,
  ],
  [
    `${SERVING} ${QUANTITY} of ([a-z]+), which is ${RATE} of the ${NEED}\\. what is the (?:total )?${NEED}(?: of ([a-z]+))?`,
    readNeed,
  ],
  [
    `${SERVING} (\\d+) (?:total )?([a-z]+),? (?:and|of which) (\\d+)( \\2| of them)? (?:are|come) from ([a-z]+)\\. what percent(?:age)?( of the (?:total )?\\2)? (?:is|are|comes?) from ([a-z]+)`,
    readSource,
  ],
  [
    `${HE} (?:has|had|have|earns?|earned) ${QUANTITY}(?: ([a-z]+))?(?: and|\\. ${HE}) (spends?|spent|saves?|saved|eats?|ate|sells?|sold|uses?|used|donate[sd]?) ${RATE}(?: of (?:it|them|(?:his|her|the|my) money))?[.,] (.+)`,
    readSpending,
  ],
  [
    `(?:there are|an? [a-z]+ (?:has|contains)) (\\d+) (${WORDS}) and (\\d+) (${WORDS})(?: in (?:an?|the) [a-z]+)?\\. what percent(?:age)?(?: of (?:the )?([a-z]+))? (?:are|is) ([a-z]+)`,
    readTwoKinds,
  ],
  [
    `(?:(?:find|what is|calculate) the )?percent(?:age)? error(?: if| when|:|,)? ${VALUE}(?:,| and) ${VALUE}`,
    readError,
  ],
];

/** Stories of a part and its whole that are worded in one of a few whole patterns. */
export function teachPartStory(request: Request): MathSpec | undefined {
  const text = withDigits(withPeopleAsHe(request.text)).toLowerCase();
  for (const [story, read] of STORIES) {
    const found = pattern(`^${story}$`).exec(text);
    if (found) return read(request, found.slice(1));
  }
  return undefined;
}
