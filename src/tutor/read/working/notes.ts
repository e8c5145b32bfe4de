// The words that pupils write beside their maths.
import type { Cue } from '../../problem/working.js';

const OPERAND = String.raw`\(?[-+−]? ?(?:[\d.]+(?:/\d+)?[a-z]?|[a-z](?![a-z]))(?:\^\d|[²³])?\)?`;
const SIDES = String.raw`(?:(?:to|from|on|of|off) )?(?:(?:both|each|either|all|every)(?: the| three)? (?:sides?|terms?|parts?)|b\.?s\b\.?|throughout|through\b|everything|both\b)`;
const VERB =
  '(?:add(?:ed|ing)?|plus|subtract(?:ed|ing)?|minus|(?:take|took|taking)(?: away| off| out)?|multipl(?:y|ied|ying)|times(?:ed)?|' +
  'div(?:id(?:e|ed|ing))?|mov(?:e|ed|ing)|distribut(?:e|ed|ing)|factor(?:ed|ing)? out|cancel(?:l?ed|l?ing)?)';
const ONWARD = '(?: (?:over|across|to the (?:other side|left|right)))?';

/** "subtract 3 from both sides", "divide both sides by 2", "−3 both sides": a move, with the amount that it names. */
const MOVE = `(?:${VERB} (?:${SIDES} )?(?:by |the )?${OPERAND}(?: ${SIDES})?${ONWARD}|[-+−×÷*/x] ?(?:by )?${OPERAND} ${SIDES})`;
const MOVE_FIRST = new RegExp(
  `^(?:(?:i|we|then|now|first|next|and) )*${MOVE}(?![\\w.]*\\d)[.:]?(?= |$)(?! ?[-+−×÷*/=<>≤≥])`,
  'i',
);
const MOVE_LAST = new RegExp(`(?<=[\\w)²³%°] )(?:(?:by|after|i|we|then|now|and) )*${MOVE}\\.?$`, 'i');

/** An operation and its amount with no words, as it is written under or beside a line: "−3", "÷ 2", "−3 −3". */
const BARE_MOVE = new RegExp(
  `^[|(\\[]? ?((?:[-+−×÷*/·:]|x(?= ?\\d)) ?${OPERAND})(?:(?: +| ?= ?)\\1){0,2} ?[)\\]]?$`,
  'i',
);
export const isBareMove = (text: string): boolean => BARE_MOVE.test(text.trim());

/** Without the moves that it starts or ends with. */
export function withoutMoves(text: string): string {
  const later = text.replace(MOVE_FIRST, '').trim();
  const earlier = later.replace(MOVE_LAST, '').trim();
  return /[-+−×÷*/=<>≤≥]$/.test(earlier) ? later : earlier;
}

const ABOUT_WORKING = new RegExp(
  String.raw`\b(?:${VERB}|sides?|expand\w*|simplif\w+|collect\w*|combin\w+|factor\w*|squar\w+|roots?|substitut\w+|sub|plug\w*|` +
    String.raw`eliminat\w+|rearrang\w+|isolat\w+|flip\w*|revers\w+|swap\w*|cross|foil|formula|denominators?|numerators?|lc[dm]|[gh]cf|` +
    String.raw`brackets?|parenthes[ei]s|terms?|check\w*|solv\w+|solutions?|working|work|steps?|answers?|equations?|eqn?\d?|method|` +
    String.raw`round\w*|reject\w*|extraneous|let|case|numbers?|pairs?|sum|product|correct|done|use|using|find|convert\w*|reduc\w+|` +
    'positive|negative|bidmas|bodmas|pemdas|pythagoras|first|next|now|then|so|therefore|hence|or|and|but|true|works|' +
    String.raw`evaluate|calculate|question|problem|name|date|homework|think|thanks|please|help)\b`,
  'i',
);

/** Whether words with no statement in them talk about the working. Any others are not understood. */
export const isRemark = (text: string): boolean => !/[\p{L}\d]/u.test(text) || ABOUT_WORKING.test(text);

const CUES: readonly (readonly [Cue, RegExp])[] = [
  ['check', /\b(?:check\w*|verif\w+|test\w*|try|lhs|rhs)\b/i],
  ['let', /\b(?:let|put|where|set)\b/i],
  ['answer', /\b(?:ans|answers?|solutions?|final|result)\b/i],
  ['rejected', /[✗✘❌]|\b(?:reject\w*|extraneous|false|no|not|invalid|impossible|discard\w*|fails?|n\/a)\b|n['’]t\b/i],
  [
    'positive',
    /\b(?:positive|length|distance)\b|(?:not|n['’]t) (?:be )?negative|reject\w* (?:the )?negative|(?:since|as|because) [a-z] ?[>≥] ?0/i,
  ],
  [
    'rounded',
    /≈|~|\b(?:approx\w*|about|roughly|round\w*|nearest|decimal places?|sig\w* fig\w*)\b|\d ?(?:d\.?p|s\.?f)\b/i,
  ],
];

export function cuesIn(text: string): Cue[] {
  const cues = CUES.flatMap(([cue, words]) => (words.test(text) ? [cue] : []));
  return cues.includes('positive') ? cues.filter((cue) => cue !== 'rejected') : cues;
}
