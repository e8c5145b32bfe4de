import type { Rational } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import type { Request } from '../request.js';
import { HUNDRED } from './numerals.js';
import { teachNewAmount, teachPart, teachRate, teachWhole } from './percent-lessons.js';
import { shareOf } from './percent-steps.js';
import { isPlainName, numberIn, pattern, stem, withNotice } from './story.js';

/** What can be done to some of a lot, in all its forms. The first form names it. */
const DEEDS = [
  'win|wins|won',
  'lose|loses|lost',
  'make|makes|made|hit|hits',
  'miss|misses|missed',
  'score|scores|scored|get|gets|got|earn|earns|earned|receive|receives|received',
  'answer|answers|answered',
  'read|reads',
  'sell|sells|sold',
  'spend|spends|spent',
  'save|saves|saved',
  'eat|eats|ate|eaten',
  'use|uses|used',
  'finish|finishes|finished|complete|completes|completed',
  'pass|passes|passed',
  'fail|fails|failed',
  'attend|attends|attended',
];
const MARKS = /^(?:mark|point|question|problem|item|answer|word)$/;
const ANSWERS = /^(?:question|problem|item|answer|word)$/;
/** Pairs of deeds, and the things to which one or the other must happen. Marbles that are not lost are not won. */
const OPPOSITES = new Map([
  ['lose win', /^(?:gam|match|rac|set|round|fight|bout)$/],
  ['make miss', /^(?:free throw|throw|shot|goal|attempt|kick|basket)$/],
  ['fail pass', /^(?:test|exam|quizz?|subject|cours|class)$/],
  ['right wrong', ANSWERS],
  ['miss right', ANSWERS],
]);

const DEED = `(?<deed>${DEEDS.join('|')})`;
const JUDGED = '(?:correct(?:ly)?|right|wrong|incorrect(?:ly)?)';
const OWN = '(?:its|his|her|their|my|the)';
const WHO = '(?<who>(?:(?:an?|the|our|my) (?:[a-z]+ )?)?[a-z]+)(?: ha(?:s|ve))?';
const amount = (name: string): string => `(?<${name}Unit>[$£€₹])?(?<${name}>\\d+(?:\\.\\d+)?)`;
const things = (name: string): string => `(?: (?<${name}>free throws|(?!${JUDGED}|o[nf] |out |in )[a-z]+))?`;
const SOME = `(?:(?<rate>[\\d.]+)%|${amount('part')}${things('some')})`;
const TEST = '(?:test|exam|quiz|paper)';
const SETTING = `(?: (?:that )?(?:it|he|she|they) (?:played|took|attempted)| played)?(?: (?:on|in) (?:an?|${OWN}) (?:[a-z]+ )?${TEST}| in (?:maths?|mathematics|science|english|history|physics)| (?:this|last) (?:season|year)| in (?:an?|the) (?:season|game|match))?`;
const FACTS = [
  `(?:(?:on|in) an? (?:[a-z]+ )?${TEST}, )?${WHO} ${DEED} ${SOME}(?: (?<early>${JUDGED}))? (?:out )?of (?:${OWN} |a possible )?${amount('whole')}${things('all')}(?: (?<judged>${JUDGED}))?${SETTING}`,
  `${WHO} ${DEED} ${SOME} (?:of|in) an? (?<whole>\\d+)[- ](?<all>page) (?<lot>book|novel)`,
  `${WHO} ${DEED} (?<rate>[\\d.]+)% (?:on|in) an? (?:[a-z]+ )?(?<lot>${TEST}) (?:with|of|that ha[sd]) (?<whole>\\d+) (?<all>[a-z]+)`,
  `${WHO} ${DEED} (?<rate>[\\d.]+)% (?:on|in) an? (?<whole>\\d+)[- ](?<all>question|point|mark) (?<lot>${TEST})`,
  `${WHO} play(?:s|ed) (?<whole>\\d+) (?<all>games|matches)(?: (?:this|last) (?:season|year))?(?:,? and|\\. (?:it|they|he|she)) ${DEED} ${SOME}(?: of (?:them|${OWN} (?:games|matches)))?`,
  `${WHO} (?<owns>has|had|owns) (?<whole>\\d+) (?<all>[a-z]+)(?:,? and|\\. (?:he|she)) ${DEED} ${SOME}(?: of them)?`,
  `${WHO} ${DEED} ${amount('part')} (?<all>[a-z]+)(?:,? which|\\. (?:this|that)) (?:is|was) (?<rate>[\\d.]+)% of (?:all )?${OWN} (?<some>[a-z]+)${SETTING}`,
];
const DID = `(?:did|does|do|has|have) ${WHO}(?<not> not)? ${DEED}(?: (?<judged>${JUDGED}))?`;
const OF_ALL = `(?: of ${OWN} (?<all>free throws|[a-z]+))?`;
const PERCENT = '(?:percent(?:age)?|%)';
const ASKS_RATE = [
  `what ${PERCENT}${OF_ALL} ${DID}`,
  `what ${PERCENT}${OF_ALL} (?:is|are|was|were) (?:(?<judged>${JUDGED})|${DEED})`,
  `what ${PERCENT} is (?<same>that|this|it)`,
  `(?:what (?:is|was)|find|work out|calculate|express|write) (?:${OWN}|(?<who>[a-z]+)'s) (?:${PERCENT} )?(?:(?<deed>score)|(?<grade>mark|grade|result)|(?<wins>win(?:ning)?) ${PERCENT}|(?<own>${PERCENT})(?: of (?<all>marks))?)(?: as a ${PERCENT})?`,
  `(?:what is|express|write) (?<same>that|this|it)(?: as a ${PERCENT})?`,
];
const ASKS_COUNT = [`how (?:many${things('all')}|much(?: money)?) ${DID}`];
const ASKS_WHOLE = `how many (?<all>[a-z]+) (?:did ${WHO} play|(?:were|are) (?:there|played))(?: in (?:all|total)| altogether)?`;

type Found = Readonly<Record<string, string | undefined>>;
const first = (forms: readonly string[], text: string): Found | undefined =>
  forms.map((form) => pattern(`^(?:if )?${form}$`).exec(text)?.groups).find(Boolean);

/** What was done, by its first form. Questions that were got right and marks that were scored are both "right". */
function deedOf({ deed = '', early, judged = early, grade, wins }: Found): string | undefined {
  const name = DEEDS.find((forms) => forms.split('|').includes(deed))?.split('|')[0];
  if (judged)
    return !name || /score|answer/.test(name) ? (/^(?:wrong|in)/.test(judged) ? 'wrong' : 'right') : undefined;
  return wins ? 'win' : grade || name === 'score' ? 'right' : name;
}

/** Whether the question speaks of the same doer and the same things as the facts. */
function isSameLot(told: Found, asked: Found, nouns: readonly string[]): boolean {
  const isDoer =
    !asked.who ||
    /^(?:it|he|she|they|i|we|you)$/.test(asked.who) ||
    asked.who
      .replace(/^the /, '')
      .split(' ')
      .every((word) => told.who?.split(' ').includes(word));
  const isMarks = deedOf(told) === 'right' && nouns.length === 0 && MARKS.test(stem(asked.all ?? ''));
  const isThing =
    !asked.all || isMarks || [...nouns, (!told.rate && told.lot) || ''].map(stem).includes(stem(asked.all));
  const isPlain = [...(told.who?.split(' ').slice(-2) ?? []), ...nouns].every(
    (word) => (isPlainName(word) && word !== 'nobody') || /^(?:an?|the|it)$/.test(word),
  );
  return isDoer && isThing && isPlain && new Set(nouns.map(stem)).size <= 1;
}

function teachTally(request: Request, told: Found, wantsRest: boolean): MathSpec | undefined {
  const [whole, part, rate] = [told.whole, told.part, told.rate].map(numberIn);
  const unit = told.wholeUnit;
  if (whole && rate) {
    const share = shareOf(rate, whole, unit);
    if (rate.compare(HUNDRED) > 0 || (!unit && !share.part.isInteger)) return undefined;
    return wantsRest
      ? teachNewAmount(request, share, { name: 'known part', falls: true })
      : teachPart(request, rate, whole, unit);
  }
  if (!whole || !part || part.compare(whole) > 0 || told.partUnit !== unit) return undefined;
  const rest: Rational = whole.sub(part);
  return wantsRest
    ? teachRate(withNotice(request, `The question is about the rest: ${whole} − ${part} = ${rest}.`), rest, whole, unit)
    : teachRate(request, part, whole, unit);
}

/** Someone wins, reads or scores some of a lot: "A team won 18 of its 24 games." */
export function teachTallyStory(request: Request): MathSpec | undefined {
  const text = withDigits(request.text.toLowerCase()).replace(
    /(?<=\b(?:scored?|scores|got|gets?) \d+)\/(?=\d)/,
    ' out of ',
  );
  const [, facts = '', question = ''] =
    /^(.*?)[.,]? ((?:what|how|find|work out|calculate|express|write) .*)$/.exec(text) ?? [];
  const told = first(FACTS, facts);
  const done = told && deedOf(told);
  if (!told || !done) return undefined;
  const nouns = [told.some, told.all].filter((noun) => noun !== undefined);
  // "Got 6 errors out of 24" is no score.
  if (done === 'right' && !nouns.every((noun) => MARKS.test(stem(noun)) || /shots|votes|throws/.test(noun)))
    return undefined;
  const asked = first(told.whole ? (told.rate ? ASKS_COUNT : ASKS_RATE) : [ASKS_WHOLE], question);
  if (!asked || !isSameLot(told, asked, nouns)) return undefined;
  if (!told.whole) {
    const [rate, part] = [numberIn(told.rate), numberIn(told.part)];
    // After some are sold or eaten, "how many are there" may mean those that are left.
    const isClear = /win|lose/.test(done) || !/\bare there\b/.test(question);
    const isCount = rate?.sign === 1 && part?.mul(HUNDRED).div(rate).isInteger;
    return rate && part && isClear && isCount && rate.compare(HUNDRED) <= 0
      ? teachWhole(request, rate, part)
      : undefined;
  }
  if (!told.rate && request.form !== 'percent' && !pattern(PERCENT).test(question)) return undefined;
  // "His percentage" is of what went well.
  if (asked.own && !/^(?:right|win|make)$/.test(done)) return undefined;
  const sought = (asked.same ?? asked.own) ? done : deedOf(asked);
  // What someone has and does not lose is not won.
  if ((told.owns && sought !== done) || (/\bmoney\b/.test(question) && !told.wholeUnit)) return undefined;
  const either = OPPOSITES.get([done, sought].sort().join(' '));
  const isOpposite = either !== undefined && !told.wholeUnit && nouns.every((noun) => either.test(stem(noun)));
  if (sought !== done && (!isOpposite || asked.not)) return undefined;
  const noted = isOpposite && /win|lose/.test(done) ? withNotice(request, 'No game is taken to be a draw.') : request;
  return teachTally(noted, told, isOpposite || asked.not !== undefined);
}
