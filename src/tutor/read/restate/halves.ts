// A request that asks two things of one equation, expression or list.
import { mathsOf } from '../maths/index.js';

const VERB =
  '(?:find|state|give|identify|calculate|work out|determine|write down|graph|sketch|plot|draw|make|solve|factori[sz]e|factor|expand|simplify|evaluate|what (?:is|are))';
const JOINT = new RegExp(
  String.raw`(?:,? and(?: then| also| hence)?|,? then|[.?;](?: then| also| now)?,?|,) (?=${VERB}\b|(?:between which|is|does|can|how many|where)\b[^.?]*\bit\b)`,
  'gi',
);
const TERM = String.raw`(?:[-+−(|√]*(?:[\d.]+[a-z]{0,2}|sqrt|[a-z])(?![a-z])|[-+−×÷*/^=<>≤≥,()|²³])`;
const MATHS = new RegExp(String.raw`(?<![\w'’])(?!a [a-z]{2})${TERM}(?: ?(?!a [a-z]{2})${TERM}){2,}|√\d+`, 'gi');
/** After one of these, the second question may be about what the first has made. */
const CHANGING =
  /\b(?:inverse|perpendicular|parallel|reflect|translat|rotat|shift|stretch|enlarg|dilat|add|remov|doubl|round|reciprocal|opposite|subtract|multipl|divid|through|new|result|answer|next|if|when)/i;
const TWO_SUMS =
  /^(evaluate|simplify|work out|calculate|expand|factori[sz]e|factor):? ([^=<>]+?),? and (?:then )?([^=<>]+?)[.?]?$/i;
const NOUN = String.raw`(?:(?!(?:of|for|between|from|to|and|the)\b)[a-z-]+ ){0,2}?[a-z-]{3,}`;
/** "Find the midpoint and the length of …". */
const TWO_MEASURES = new RegExp(
  String.raw`^(.*?\b(?:find|calculate|work out|what (?:is|are))) the (${NOUN}) and (?:the )?(${NOUN}) (of .*\d.*)$`,
  'i',
);
const TWO_SOLIDS =
  /^an? (\w+) and an? (\w+) (?:both|each) have (.+?)\. (?:compare|find) (?:their|both|the) (volume|surface area)s\.?$/i;
const OF_A_NUMBER = '(opposite|reciprocal|absolute value)';
const TWO_OF_A_NUMBER = new RegExp(
  String.raw`^(?:find|what is) the ${OF_A_NUMBER} of ([-−\d./]*\d)[,?]? and (?:what is |find )?its ${OF_A_NUMBER}[.?]?$`,
  'i',
);
const PRONOUN = /\b(?:it|them|the (?:data|function|equation|expression|line|parabola|curve|graph))\b/i;

function aboutSubject(question: string, subject: string, isItself: boolean): string | undefined {
  if (/\bits\b/i.test(question)) return isItself ? `${question.replace(/\bits\b/gi, 'the')} of ${subject}` : undefined;
  if (/\b(?:it|them)\b/i.test(question) && !isItself) return undefined;
  return PRONOUN.test(question) ? question.replace(PRONOUN, subject) : `${question} of ${subject}`;
}

const QUESTION = '(?:what|when|how|which|find|calculate|work out|evaluate|solve)';
const TWO_QUESTIONS = new RegExp(
  String.raw`^(.*\d.*\.|[^.?]*=[^.?]*,) (${QUESTION}\b[^.?]*?)(?:,? and|[.?]) (${QUESTION}\b[^.?]*)[.?]?$`,
  'i',
);

/** Some givens and two questions about them, as a problem in parts. */
export function inTwoParts(text: string): string | undefined {
  const [, givens, first, second = ''] = TWO_QUESTIONS.exec(text) ?? [];
  // The second may not lean on the answer to the first.
  return givens &&
    !/\b(?:that|this|then|now|new|answer|result|left|more|another|other|(?:solve|evaluate) (?:it|them))\b/i.test(second)
    ? `${givens.replace(/,$/, '.')} (a) ${first}? (b) ${second}?`
    : undefined;
}

/** The ways to write it as two requests, each with the maths in it. */
export function waysToHalve(text: string): (readonly [string, string])[] {
  const [, verb, one, other] = TWO_SUMS.exec(text) ?? [];
  if (one && other && [one, other].every((side) => /[-+×÷*/^²³√]/.test(side) && mathsOf(side)))
    return [[`${verb} ${one}`, `${verb} ${other}`]];
  const [, asking, first, second, owner] = TWO_MEASURES.exec(text) ?? [];
  if (owner) return [[`${asking} the ${first} ${owner}`, `${asking} the ${second} ${owner}`]];
  const [, solid, otherSolid, sizes, measure] = TWO_SOLIDS.exec(text) ?? [];
  if (measure)
    return [
      [`Find the ${measure} of a ${solid} with ${sizes}`, `Find the ${measure} of a ${otherSolid} with ${sizes}`],
    ];
  const [, named, number, alsoNamed] = TWO_OF_A_NUMBER.exec(text) ?? [];
  if (alsoNamed) return [[`Find the ${named} of ${number}`, `Find the ${alsoNamed} of ${number}`]];
  if (CHANGING.test(text)) return [];
  return [...text.matchAll(JOINT)].flatMap(({ index, 0: joint }) => {
    const [first, second] = [text.slice(0, index), text.slice(index + joint.length).replace(/[.?!]+$/, '')];
    const [subject, another] = (first.match(MATHS) ?? []).map((maths) => maths.replace(/[,.]$/, ''));
    if (!subject || another) return [];
    if (second.match(MATHS))
      return PRONOUN.test(second) || !/^[^=]*$/.test(first + second) ? [] : [[first, second] as const];
    // In "find the vertex of y = x² and plot it", "it" is the vertex.
    const isItself = !/\b(?:of|for|to|in)\b/i.test(first.slice(0, first.indexOf(subject)).replace(/graph of/i, ''));
    const question = aboutSubject(second, subject, isItself);
    return question ? [[first, question] as const] : [];
  });
}
