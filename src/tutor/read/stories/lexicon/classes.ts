import { wordSet } from '../../../../support/text.js';

export const DETERMINERS =
  wordSet(`a an the this that these those each every some any another both all no his her their its my your
  our 's ' several few`);
export const PREPOSITIONS =
  wordSet(`of in on at for from to with by into onto per between among during after before over under up down
  off out through across along against towards toward about around until since without within than as`);
export const SUBJECT_PRONOUNS = wordSet('he she they it i you we who');
export const JOINTS = wordSet(
  'and but or while whereas if when so because which who that then whose although though however plus',
);
export const QUESTION_WORDS = wordSet('how what where find calculate determine compute');

export const CLOSED = new Set([
  ...DETERMINERS,
  ...PREPOSITIONS,
  ...SUBJECT_PRONOUNS,
  ...JOINTS,
  ...QUESTION_WORDS,
  ...wordSet(`him them me us there here not 't never none nor neither many much more less fewer most least only just also still now
    already altogether together respectively apiece very too exactly currently later earlier ago hence again same other such either
    please alone equally evenly initially originally finally mr mrs ms dr miss`),
]);

export const CALENDAR =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march april june july august
  september october november december today yesterday tomorrow morning afternoon evening night noon midnight`);

/** Words that change what a sentence says of its numbers. A reading must account for each that it meets. */
export const MARKERS = {
  negation: "not|'t|no|never|none|nobody|neither|nor|without|except|cannot|forgot|forgets|refused|unable",
  comparison: 'than|more|less|fewer|extra|additional|further',
  each: 'each|per|every|apiece',
  rest: 'left|remain|remaining|remainder|rest|leftover|other|others',
  scaling: 'times|double|doubles|doubled|triple|triples|tripled|halve|halved|halves|squared',
  shift: 'ago|later|earlier|hence',
  bound:
    'as he can|as she can|as they can|as possible|up to|least|most|maximum|minimum|exceed|exceeds|greatest|largest|smallest|fewest',
  addition: 'plus|minus|off|free|including|excluding|with tax|after tax',
  return: 'back|return|returns|returned|returning|again|round trip|to and from|both ways|each way',
  vague: 'some|several|few',
  choice: 'or',
  operation: 'product of|their product|quotient|reciprocal|square of|squares of|cube of|square root',
  deficit: 'overdrawn|overdraft|overdrew|in the red|in debt|in arrears|in the hole|short of|shy of|under par|below par',
} as const;
export type Marker = keyof typeof MARKERS;

/** These could change the answer even from a sentence with no number in it. */
export const NEVER_IDLE =
  'of a different|from a different|in a different|double|doubled|triple|tripled|halve|halved|free|except|refund|discount|coupon|voucher|rebate|twice|opposite|instead|inversely|round trip';

/** Nouns that say how a thing is measured, not which thing it is. */
export const MEASURE_NOUNS =
  wordSet(`number amount total sum age speed rate cost price value length height weight distance time kind type
  sort quantity size money measure average piece portion part per old long tall worth present current one`);

/** Nouns for a whole that has things of other names in it. */
export const COLLECTIVE_NOUNS =
  wordSet(`student pupil person child kid animal pet fruit coin ticket vehicle member flower item thing
  player passenger guest employee game sweet piece bill note class total voter customer visitor`);

export const MALE = 'husband|brother|father|dad|son|uncle|grandfather';
export const FEMALE = 'wife|sister|mother|mom|mum|daughter|aunt|grandmother';
export const COMPANIONS =
  'friend|classmate|cousin|brother|sister|sibling|teammate|roommate|coworker|other|child|son|daughter';

/** Nouns for a lot of other things. */
export const CONTAINERS =
  'box|bag|sack|pack|packet|package|group|team|row|pile|stack|bunch|bundle|carton|crate|case|tray|set|piece|strip|bottle|jar|can|serving|portion|basket|pair|dozen';

export const NOT = "not|'t|never";

/** Pairs between which there is nothing. */
export const OPPOSITES = [
  ['boy|male|man', 'girl|female|woman'],
  ['pass', 'fail'],
  ['win|winning', 'lose|losing'],
  ['right|correct|correctly|score', 'wrong|incorrect|incorrectly|miss'],
  ['present|attend', 'absent'],
  ['fill|filled|full|occupied|occupy|taken', 'empty|vacant'],
] as const;
