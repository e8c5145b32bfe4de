import { product, relation } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { readMaths } from '../reading/maths.js';
import { withDigits } from '../reading/number-words.js';
import type { Request } from '../request.js';
import { isStatement } from '../wording.js';

const INSTRUCTION =
  /^(?:translate(?: (?:in)?to an? (?:algebraic )?(?:equation|inequality))?,? (?:and )?(?:then )?)?solve(?: it)?[:.]? /i;
const QUESTION = /[.,;?]? (?:find|what is) (?:the|that|this) number$/i;
const A_NUMBER = /\b(?:a|some|the|that|the same|my) number\b/gi;

/** Longer phrases come before those that they begin with. */
const VERBS: readonly (readonly [string, Comparison])[] = [
  ['is (?:less than or equal to|at most|no more than)', '<='],
  ['is (?:(?:greater|more) than or equal to|at least|no less than)', '>='],
  ['is (?:less|smaller) than', '<'],
  ['is (?:greater|more|larger) than|exceeds', '>'],
  ['is equal to|is the same as|equals|gives|is', '='],
];

function readSide(words: string): Expr | undefined {
  const [, times, phrase] = /^(-?[\d.]+) times (the (?:sum|difference) of .+)$/i.exec(words) ?? [];
  const parts = (times && phrase ? [times, phrase] : [words]).map(readMaths);
  return parts.every((part) => part !== undefined) && !parts.some(isStatement) ? product(...parts) : undefined;
}

/** The request with "eleven more than x is 54" or "twice a number is at most 10" put into symbols. */
export function withSentenceRead(request: Request): Request {
  if (request.command || /%|percent/i.test(request.text)) return request;
  const sentence = request.text.replace(INSTRUCTION, '').replace(QUESTION, '');
  // With a letter and "a number" together, it would be a guess that they are the same.
  const isNamed = /(?<![a-z'])[b-z](?![a-z])/i.test(sentence);
  const text = withDigits(isNamed ? sentence : sentence.replace(A_NUMBER, 'n'))
    .replace(/\btwice ([a-z])\b/gi, '2$1')
    .replace(/(\d) times ([a-z])\b/gi, '$1$2');
  for (const [verb, op] of VERBS) {
    const sides = text.split(new RegExp(` (?:${verb}) `, 'i'));
    if (sides.length === 1) continue;
    const [left, right] = sides.map(readSide);
    if (!left || !right || sides.length > 2 || symbolsOf(left, right).length !== 1) return request;
    const statement = relation(left, op, right);
    const notices = [...request.notices, `"${sentence}" was read as ${pretty(statement)}.`];
    return { ...request, notices, command: { verb: 'solve', maths: [statement], given: new Map() } };
  }
  return request;
}
