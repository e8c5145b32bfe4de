// The many ways to say "find", and words that only pad an instruction.
import { tidied } from './talk.js';

const FINDING =
  /(?<=^|[.?!:,] | and | then | to )(?:list|name|identify|state|determine|give|tell me|label|write down|figure out|report|record|mark|locate|obtain|decide|say)(?= (?:the|its|their|all|any|each|which|what)\b)/gi;
const PADDING =
  /\b(?:carefully|clearly|neatly|quickly|accurately|correctly|actually|really|simply|just|also|finally|now|basic|little|simple(?! interest)|tricky|nice|following|given(?= [a-z]+s?\b)(?! that| an?\b| the)|new(?= coordinates| vertices| points)|resulting|by hand|from scratch|for me)\b ?/gi;

/** Each is a way to say something, and the way that the grammar knows. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [FINDING, 'find'],
  [PADDING, ''],
  [/(?<=^two numbers (?:add|sum|have)\b[^.]*\d) and (?:differ by|(?:have )?a difference of) /gi, '. They differ by '],
  [
    /(?<=\bfind (?:them|the numbers)) (?:using|with|by solving) (?:a system(?: of equations)?|simultaneous equations)/gi,
    '',
  ],
  [
    /(?<=[.?!] )(?:write|set up)(?: and solve)? an? (?:equation|inequality|proportion|system) (?:for|to (?:find|show|work out)) (?=how )/gi,
    'Find ',
  ],
  [/\bthe (?:size|measure) of (?=angle [a-z]\b)/gi, ''],
  [/(?<=^factor.*) (?:and (?:show|write) it )?as a (?=difference of)/gi, ' using '],
  [
    /^(?:prove|show) (that .+?),? (?:using|with|in) a two[- ]column (?:proof|format)\.?$/gi,
    'Write a two column proof $1',
  ],
  [
    /(?<=^|[.?!] )(?:find|work out|calculate|figure out|determine|show)(?: out)? (how (?:far|long|fast|many|much)\b[^.?]*)[.?]?$/gi,
    '$1?',
  ],
  [
    /^(?:plot|place|mark|graph|locate|show|put) ([^a-z]+(?:and [^a-z]+)?)(?:,? and(?: then)?|[,.] then|[,.]| to) ((?:order|compare|put|list|write|arrange|sort)) (?:them|the numbers)\b/gi,
    '$2 $1',
  ],
  [/^is (.+) (?:the same as|equivalent to) (.+?)\??$/gi, 'Are $1 and $2 equivalent?'],
  [/^(?=.*\d.*\d)(find the (?:unit rate|constant of proportionality)),? (?:if|when|given that|for) /gi, '$1: '],
  [/(?<=^|\. )given (that [^,.?]+), ((?:what is|find) the probability [^,.?]+)[.?]?$/gi, '$2 given $1?'],
  [
    /(?<=equation of a circle) (?:is )?(?:x(?:\^2|²) ?\+ ?y|\(x ?- ?[ha]\)(?:\^2|²) ?\+ ?\(y ?- ?[kb]\))(?:\^2|²) ?= ?r(?:\^2|²)/gi,
    '',
  ],
  [
    /^two tangents from (?:a point )?([A-Z]) touch (a circle(?: with cent(?:re|er) [A-Z])?) at ([A-Z]) and ([A-Z])\./gi,
    '$1$3 and $1$4 are tangents to $2.',
  ],
  [
    /(?<=\d\)) (?:is|are the vertices of) (?=an? (?:\w+ )?(?:triangle|parallelogram|rectangle|rhombus|square|kite)\b)/gi,
    ' form ',
  ],
  [
    /^(?:graph|plot) the points (.*\)) and find the perimeter\b.*/gi,
    'Find the perimeter of the quadrilateral with vertices $1',
  ],
  [
    /\b(?:the|a) (?:equation of (?:the|a) )?(?:line of (?:best )?fit|trend ?line|regression line|linear model) is (?=y ?=)/gi,
    '',
  ],
  [/\b(?:use it to )?predict (?:the value(?: of y)?|y)\b/gi, 'find y'],
  [/^use the (?:line|equation|model) (y ?=.+?) to /gi, '$1, '],
  [
    /\bwhat does the (slope|gradient|y[- ]intercept) (?:mean|represent|tell (?:us|you)) (?:in|for|about) /gi,
    'find the $1 of ',
  ],
  [
    /\bwhat does (?:the )?(iqr|mad|mean|median|range|interquartile range|mean absolute deviation) tell (?:us|you)/gi,
    'find the $1',
  ],
  [/^(?:show )?how many (\d+\/\d+)['’]?s? (?:are(?: there)?|fit|go) in(?:to)? ([\d/ ]+)\??$/gi, '$2 ÷ $1'],
  [
    /^is (?:the sequence )?([-\d., …]+) (?:arithmetic or geometric|geometric or arithmetic)\??$/gi,
    'find the nth term of $1',
  ],
  [
    /^(?:complete the square:? )?(\w\^?[2²] ?[-+] ?\d*\w) ?\+ ?(?:_+|\?|□)(?: complete the square)?$/gi,
    'What must be added to $1 to make a perfect square?',
  ],
  [
    /^(?=(?:\w+|the \w+ of) (?:less|more|times|a number)\b.*\ba number\b)(?!.*\b(?:is|equals|gives)\b)/gi,
    'Write an expression for ',
  ],
  [/\b(?:interpret|what is the meaning of)(?= the (?:slope|gradient|y[- ]intercept))/gi, 'find'],
];

export const inPlainWords = (text: string): string =>
  tidied(SYNONYMS.reduce((plain, [way, known]) => plain.replace(way, known), text));
