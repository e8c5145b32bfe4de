// Clauses that ask the lesson to show something on the way, and give no maths of their own.
import { formName, methodName } from '../grammar/requests/methods.js';
import { Input } from '../parser.js';
import { tokenise } from '../tokens.js';
import { tidied } from './talk.js';

const SHOWING = '(?:show|label|mark|highlight|indicate|include|point out|describe|draw|use|(?:explain )?why)';
const MANNER = String.raw`(?:showing|labell?ing|marking|including|using|in terms of the|by (?=[a-z]+ing\b))`;
const WORDS = String.raw`(?:[^.?!,\d=]|\b(?:30-60|45-45)-90\b)+?`;
const ASKING = '(?:find|solve|calculate|work out|determine|predict|write|state|give|what|how)';
const ENDING = `(?=[.?!]|$|,? (?:and|to|then) ${ASKING}\\b)`;
/** With one of these, the rest of the request may not mean the same without the clause. */
const CHANGING =
  /\b(?:not|no|without|only|except|other|another|opposite|inverse|converse|reverse|replac\w+|radians?|positive|negative|sum|product|difference|total|(?:larg|small|bigg|great)e(?:r|st)|least|half|twice|doubl\w+|add\w*|remov\w+|first|second|last|instead|if|when|area|perimeter|circumference|volume|mean|median|mode|range|probability)\b/i;

/** A method or a form that the tutor knows is either met or declined. */
function namesDemand(words: string): boolean {
  const input = new Input(tokenise(words));
  return input.tokens.some((_, at) => methodName.at(input, at).length + formName.at(input, at).length > 0);
}

/** "Exponential decay: …", before a request that is whole without it. */
const HEADING = /^([a-z][a-z -]{3,30}): (?=.*(?:\?|\b(?:find|solve|calculate|work out)\b))/i;

/** The request without such clauses. It stands for the whole only if its lesson does speak of all that they name. */
export function apartFromAsides(text: string): { request: string; asides: string[] } {
  const asides: string[] = [];
  const clause = new RegExp(
    String.raw`(?:(?:,? and(?: then| also)?|,|(?<=\S[.?!])) ${SHOWING}\b|,? ${MANNER})(${WORDS})${ENDING}(?:,? (?:and|to|then)(?= ))?`,
    'gi',
  );
  const [heading = '', title] = HEADING.exec(text) ?? [];
  if (title && !CHANGING.test(title)) asides.push(title);
  const request = text.slice(asides.length > 0 ? heading.length : 0).replace(clause, (whole, words: string) => {
    if (CHANGING.test(words) || namesDemand(words)) return whole;
    asides.push(words.trim());
    return /^\s*[,a]/.test(whole) && / (?:and|to|then)$/.test(whole) ? ' and' : '';
  });
  return { request: tidied(request), asides };
}
