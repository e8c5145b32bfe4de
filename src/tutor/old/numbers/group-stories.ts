import { bracketed, num } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Request } from '../request.js';
import { teachCalculation } from './arithmetic.js';
import { hasTwoPlaces, isPeople } from './cast.js';
import { HUNDRED, minus, times } from './numerals.js';
import { teachNewAmount, teachPart, teachRate, teachWhole } from './percent-lessons.js';
import { shareOf } from './percent-steps.js';
import { isPlainName, numberIn, pattern, splitStory, stem, withNotice } from './story.js';

/** What the clauses of a story have told so far about a group and one part of it. */
interface Group {
  whole?: Rational;
  part?: Rational;
  rate?: Rational;
  fraction?: Rational;
  /** What sets the part apart: "girls", "wear glasses". */
  trait?: string;
  /** What was counted first. */
  members?: string;
  /** Words for the group and its members: "class", "students". */
  readonly nouns: Set<string>;
}

const WORD = '[a-z]+';
const AT = `(?: (?:in|at|on) (?:an?|the|his|her) (?:parking |car (?=park))?(?<place>${WORD}))?`;
const COUNT = '(?<whole>\\d+)';
const SOME = '(?:(?<rate>[\\d.]+)%|(?<fraction>\\d+/[1-9]\\d*)|(?<part>\\d+))';
const CLAUSES = [
  `(?:in (?:an?|the) (?<site>${WORD}) )?there (?:are|were) ${COUNT} (?<noun>${WORD})${AT}`,
  `(?:in |on )?(?:an?|the) (?:maths? |science )?(?<place>${WORD}) (?:of|has|had|with|contains) ${COUNT} (?:light (?=bulbs))?(?<noun>${WORD})`,
  `(?:out )?of (?:the )?${COUNT} (?<noun>${WORD})${AT}`,
  `(?:this|that|which) (?:is|was|represents) (?<rate>[\\d.]+)% of (?:all )?the (?<noun>${WORD})${AT}`,
  `(?<who>${WORD}) (?:got|gets|answered|answers) ${SOME}(?: of (?:the |them)?)? ?(?<noun>questions|problems|answers)? ?(?<trait>correct(?:ly)?|right|wrong|incorrect(?:ly)?)`,
  `(?:of which |of whom )?${SOME}(?: (?:out )?of (?:them|these|(?:the |(?=\\d))(?:${COUNT} )?(?<kind>${WORD})(?: surveyed| asked)?)| (?<noun>${WORD}s|children|people)(?<! was| has| is))?${AT} (?:said (?:that )?they )?(?<trait>[a-z' ]+)`,
];
/** In "12 boys and 8 girls" the 8 are not some of the 12. In "12 boys and 8 wear glasses" they are. */
const SECOND_KIND =
  /\d [a-z ]+ and \d+ (?!(?:of|are|were|is|was|have|had|do|did|wear|like|play|walk|own|take|go|ride|prefer|[a-z]+ed(?= to| the|[.,]))\b)|\d [a-z ]+[.,] \d+ (?:[a-z]+s|men|women|children)(?: (?:in|at|on) [a-z ]+)?[.,] $/i;
const OPPOSITES = [
  'boy girl',
  'correct wrong',
  'absent present',
  'fail pas',
  'men women',
  'femal mal',
  'empty fill',
  'empty occupi',
];
const SYNONYMS = new Map([
  ['right', 'correct'],
  ['correctly', 'correct'],
  ['incorrect', 'wrong'],
  ['incorrectly', 'wrong'],
]);
const EMPTY =
  /^(?:how|many|what|percent(?:age)?|there|them|these|they|are|is|were|was|of|the|an?|in|on|at|do|does|did|have|has|to|he|she|get|got|answer)$/i;

const keyWords = (text: string, nouns: ReadonlySet<string>): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? [])
    .filter((word) => !EMPTY.test(word) && !nouns.has(stem(word)))
    .map((word) => SYNONYMS.get(word) ?? word);
const keyOf = (words: readonly string[]): string =>
  words.map((word) => stem(word.replace(/(?<=...)ed$/, '')).replace(/ss$/, 's')).join(' ');

/** Names for one kind of member, and for what they make up together. */
const COLLECTIVES = [
  [/^(?:student|pupil|child|kid|person)$/, /^(?:clas|school|group|club)$/],
  [/^member$/, /^(?:group|club)$/],
  [/^(?:question|problem|answer)$/, /^(?:test|exam|quiz)$/],
] as const;

/** "The class" is "the students", unless they are in a school. "The girls" are some other group. */
function isSameGroup(noun: string, members: string, known: ReadonlySet<string>): boolean {
  const [one, other] = [stem(noun), stem(members)];
  const isCollective = COLLECTIVES.some(([, whole]) => whole.test(one));
  return (
    (known.has(one) && !isCollective) ||
    one === other ||
    COLLECTIVES.some(
      ([member, whole]) =>
        member.test(other) &&
        (member.test(one) || (whole.test(one) && ![...known].some((word) => word !== one && whole.test(word)))),
    )
  );
}

/** "40% of the students are girls. There are 12 girls" tells of the one part twice. */
function withPartFirst(facts: string): string {
  const [, rate, all, trait, count] =
    /^([\d.]+%) of (the [a-z]+(?: in (?:an?|the) [a-z]+)?) are ([a-z]+)\. (?:if )?there are (\d+) \3[.,] $/i.exec(
      facts,
    ) ?? [];
  return rate ? `${count} are ${trait}. This is ${rate} of ${all}. ` : facts;
}

function readGroup(facts: string): Group | undefined {
  if (SECOND_KIND.test(facts) || hasTwoPlaces(facts)) return undefined;
  const group: Group = { nouns: new Set() };
  for (const clause of facts.replace(/^if |[.,;]? $/gi, '').split(/[.,;] (?:and )?| and /)) {
    const found = CLAUSES.map((form) => pattern(`^${form}$`).exec(clause)).find(Boolean)?.groups;
    if (!found || (found.trait && group.trait)) return undefined;
    for (const key of ['whole', 'part', 'rate', 'fraction'] as const) {
      if (found[key] && group[key]) return undefined;
      group[key] ??= numberIn(found[key]);
    }
    const nouns = [found.noun, found.place, found.kind, found.site, found.who].filter((noun) => noun !== undefined);
    const counted = found.noun ?? found.kind;
    if (!nouns.every(isPlainName) || (counted && group.members && !isSameGroup(counted, group.members, group.nouns)))
      return undefined;
    group.members ??= counted;
    for (const noun of nouns) group.nouns.add(stem(noun));
    group.trait ??= found.trait;
  }
  return group;
}

/** A group, a part of it and the percent that the part makes. The story gives two, and the question asks for the third. */
export function teachGroupStory(request: Request): MathSpec | undefined {
  const { facts, question } = splitStory({ text: request.text.replace(/\b(left|right)[- ]handed\b/gi, '$1handed') });
  const group = /^[a-z' ]+$/i.test(question) ? readGroup(withPartFirst(facts)) : undefined;
  const { whole, part, rate, fraction, trait, nouns, members = '' } = group ?? {};
  if (!trait || !nouns || [whole, part, rate, fraction].filter((value) => value?.sign === 1).length !== 2)
    return undefined;
  if ((rate && rate.compare(HUNDRED) > 0) || (whole && part && part.compare(whole) > 0)) return undefined;
  const negation = /\bnot\b|n't\b/i;
  const [described, asked] = [
    keyWords(trait.replace(/^(do|does|did|are|were|is|was|have)(?: not|n't)\b/i, '$1'), nouns),
    keyWords(question.replace(negation, ''), nouns),
  ];
  if (described.length === 0 || !described.every(isPlainName)) return undefined;
  const among = /\bof the ([a-z]+)/i.exec(question)?.[1];
  if (among && !nouns.has(stem(among))) return undefined;
  const isCount = /^how many/i.test(question);
  if (part && rate) {
    const isOfAll = asked.every((word) => /^(?:total|altogether|all)$/.test(word)) && !negation.test(question);
    const isWhole = part.mul(HUNDRED).div(rate).isInteger;
    return isCount && isOfAll && isWhole && !/\b(?:get|got|answer)$/i.test(question)
      ? teachWhole(request, rate, part)
      : undefined;
  }
  const isOpposite = OPPOSITES.includes([keyOf(described), keyOf(asked)].sort().join(' '));
  if (!whole || (!isOpposite && keyOf(described) !== keyOf(asked))) return undefined;
  // Those who have dogs are not dogs, and may have several.
  const [isHad, isAskedHad] = [trait, question].map((words) => /\b(?:have|has|had)\b(?!$)/i.test(words));
  if (isHad !== isAskedHad || (isOpposite && negation.test(trait))) return undefined;
  if (rate && isPeople(members) && !shareOf(rate, whole).part.isInteger) return undefined;
  const wantsRest = isOpposite !== (negation.test(question) !== negation.test(trait));
  const noted = (notice: string): Request => withNotice(request, notice);
  if (fraction) {
    if (!isCount || fraction.compare(Rational.ONE) >= 0 || !fraction.mul(whole).isInteger) return undefined;
    const share = wantsRest ? bracketed(minus(num(1), num(fraction))) : num(fraction);
    const notice = `The question asks for ${wantsRest ? `what is left after ${fraction}` : fraction} of ${whole}, and "of" means times.`;
    return teachCalculation(noted(notice), times(share, num(whole)));
  }
  if (rate && isCount) {
    const told = isOpposite ? noted(`"${asked.join(' ')}" is taken to mean all the rest.`) : request;
    return wantsRest
      ? teachNewAmount(told, shareOf(rate, whole), { name: 'known part', falls: true })
      : teachPart(request, rate, whole);
  }
  if (!part || !/^what percent/i.test(question)) return undefined;
  const rest = whole.sub(part);
  return wantsRest
    ? teachRate(noted(`The question is about the rest: ${whole} − ${part} = ${rest}.`), rest, whole)
    : teachRate(request, part, whole);
}
