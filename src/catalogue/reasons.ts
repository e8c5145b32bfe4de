// A "why" in the asker's own words, which seldom are all those of a lesson's phrase.
import { wordSet } from '../support/text.js';
import type { Example } from './examples.js';
import { corrected, isKnown, isSaidBy, makesAClaim, matchAmong } from './match.js';
import { termsSpokenIn } from './mentions.js';
import { CHATTER, KINDS, termsOf } from './terms.js';

const ASKS_FOR_REASON = /\b(?:why|how come|comes? from|derive|derivation|how do(?:es)?|how did|what happens)\b/i;
/** A lesson that only mentions one of these does not explain it. */
const PROPERTIES = wordSet(
  `converse supplementary complementary perpendicular parallel bigger smaller less more positive negative odd even prime
  similar hemisphere semicircle sphere cone cylinder pyramid prism cube circle triangle rectangle area volume perimeter
  surface circumference radius diameter never wrong false interior exterior sum`,
);
/** Whatever is being explained, these only fill out the sentence. */
const INCIDENTAL = wordSet(
  'number same side value sign symbol equation problem instead already still shape single kind around over out direction right stay along nonzero',
);
const CONTRARY =
  /^(?:fail|break|stop|impossible|untrue|incorrect|invalid|unequal|differ|except|sometime|seldom|rarely|vary|shrink|grow|increas|decreas|halv|tripl|quadrupl|infinit|mod)/;
const SAME = new Map(Object.entries({ multiply: 'time', product: 'time', doubling: 'twice' }));
const [MOST_TURNS_OF_PHRASE, SHORTEST_STATEMENT, LONGEST_REQUEST] = [2, 3, 400];

/**
 * Terms that no lesson knows, and that stand where they can only be verbs or adverbs. After an article, a preposition
 * or "is", such a word might name another figure or another setting: "a truncated cone", "in binary".
 */
function turnsOfPhrase(request: string): string[] {
  const naming = /^(?:an?|the|of|in|on|for|with|by|from|is|are|do|does|why|any|all|every|two|and|or|using)$/;
  const words = request.toLowerCase().match(/[\p{L}\p{N}'’]+/gu) ?? [];
  const strange = words.flatMap((word, at) =>
    termsOf(word)
      .filter((term) => /^[a-z]+$/.test(term) && !isKnown(corrected(term)) && !CHATTER.has(term) && !KINDS.has(term))
      .map((term) => ({ term, isLoose: !naming.test(words[at - 1] ?? 'a') && !CONTRARY.test(term) })),
  );
  const loose = strange.filter(({ isLoose }) => isLoose).map(({ term }) => term);
  return loose.length <= MOST_TURNS_OF_PHRASE ? loose : [];
}

/** Whether a request has all of a phrase but one word, which claims nothing and which it has not exchanged for another. */
function nearlySays(terms: readonly string[], phrase: readonly string[]): boolean {
  const [missing, another] = new Set(phrase.filter((term) => !terms.includes(term)));
  if (missing === undefined) return isSaidBy(terms, phrase);
  const rest = phrase.filter((term) => term !== missing);
  const isExchanged = terms.some((term) => PROPERTIES.has(term) && !phrase.includes(term));
  const isPlain = !makesAClaim(missing) && !/^(?:positive|negative|odd|even|sum|root)$/.test(missing);
  return (
    !another &&
    isPlain &&
    !isExchanged &&
    new Set(rest).size >= SHORTEST_STATEMENT - Number(rest.some((term) => /^=|π/.test(term))) &&
    isSaidBy(terms, rest)
  );
}

/** As `matchLesson`, but the request may also have any plain word that the lesson uses. */
export function lessonThatExplains(request: string): Example | undefined {
  if (request.length > LONGEST_REQUEST || !ASKS_FOR_REASON.test(request)) return undefined;
  const loose = /\bwhy\b/i.test(request) ? turnsOfPhrase(request) : [];
  const isUsedBy = ({ spec }: Example, term: string): boolean =>
    /^[a-z]+$/.test(term) && !PROPERTIES.has(term) && (loose.includes(term) || termsSpokenIn(spec).includes(term));
  return matchAmong(request, {
    says: nearlySays,
    alsoKnows: (example, term) => INCIDENTAL.has(term) || isUsedBy(example, term),
    same: (term) => SAME.get(term) ?? term,
  });
}
