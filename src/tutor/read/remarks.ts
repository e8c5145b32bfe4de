// What people and worksheets put round a problem. None of it asks for more than every lesson does.
import { anyOf, type Parser, token, where } from './parser.js';
import { say } from './pattern.js';

const whole = token(({ kind }) => (kind === 'number' ? true : undefined));
const sentenceStart = where(
  (tokens, at) => at === 0 || tokens[at]?.gap === '\n' || /^[.?:!]$/.test(tokens[at - 1]?.text ?? ''),
);
const sentenceEnd = where(
  (tokens, at) => !tokens[at] || tokens[at]?.gap === '\n' || /^[.?:!)]$/.test(tokens[at]?.text ?? ''),
);
const notFirst = where((_, at) => at > 0);
const anyWord = token(({ kind, text }) => (kind === 'word' || /^[ai]$/.test(text) ? true : undefined));

/** Only at the very start. */
export const greeting: Parser<unknown> = anyOf(
  say`hi|hey|hello|ok|okay|so|um|umm|yo [there] [,|!|.]`,
  say`(kindly | can|could|would|will you|u|someone|anyone | let 's | lets | walk me through | hence [,] [or otherwise [,]])`,
  say`[[i] need | i want | i 'd like] [some] help [me] [out] [with|to|on] [(this | my homework) [one|problem|question]] [,|:|!|.]`,
  say`(show|tell|teach me [how [to|you|i]] | [explain] how (do|would|can|should i|you|u|we | to) | i need|want|have to)`,
  say`(i ('m|am) | im) stuck|struggling [on|with] [this] [,|:|.]`,
  say`i (don 't | dont | do not) know|get|understand how to`,
  say`(my|the homework|hw|question|problem|worksheet|book says|asks [to] | the question|problem is) [,|:]`,
  say`in|for the following exercise~ [,]`,
  say`question|problem|exercise|homework|hw|q|directions|instruction~ :`,
  say`solve [each|the] [number] word problem~ .`,
  say`on the (grid | axes | coordinate plane) [below|provided] ,`,
);

const checking = say`[and|then] [(remember | be|make sure | don 't forget) to] check|verify`;
const verdict = say`["|“] (so | this | prime | not factorable | undefined | identity | no [real] solution~ | all real numbers | infinitely many solutions) [.] ["|”]`;

/** Anywhere. */
export const remark: Parser<unknown> = anyOf(
  say`[,|-] (please | thanks [a lot | so much | in advance] | thank you|u [so|very much]) [,|:|!]`,
  say`(for me | step by step | with [the] steps|working | without [using] a calculator | how do you know [?])`,
  say`[-|and | you must | (remember | be|make sure | don 't forget) to] show|showing [me] [all] [of] [your|the] [clear|full] [algebraic] (work [out] | working~ [out] | steps) [clearly]`,
  say`[and|then] [(remember | be|make sure | don 't forget) to] check|verify your|the|each answer~|solution~|result~|work [by multiplying|multiplication|expanding|substituting|substitution] ${sentenceEnd}`,
  say`${checking} [it] by multiplying|multiplication|expanding|substituting|substitution ${sentenceEnd}`,
  say`[and] explain|justify ([all] your answer~|reasoning|steps | each step | the steps) [in words]`,
  say`[,] (if|where|when necessary|needed|possible|appropriate | as necessary|needed|appropriate) [,]`,
  say`[,] if (they exist | it exists) [,]`,
  say`[,] if any ${sentenceEnd}`,
  say`[,] as indicated`,
  say`(make the unit conversion~ | convert the units) .`,
  say`how do|would|can i|you|u (solve | do | work out) this|it|that [one] ${sentenceEnd}`.where(
    (_, { from }) => from > 0,
  ),
  say`\(|\[ [total [for [this] question]] ${anyOf(say`[is|:|=]`, say`${whole} is|:|=`)} ${whole} mark~|point~|pt~ \)|\]`,
  say`[/] ${whole} mark~`.where((_, { input, to }) => to === input.tokens.length && input.has('=')),
  say`do not use (a calculator | [a] trial and improvement [method])`,
  say`if ${anyOf(say`not`, say`${anyWord} ${anyWord} ${anyOf(anyWord, say`${anyWord} ${anyWord}`, say`${anyWord} ${anyWord} ${anyWord}`)}`)} , write|say|state|indicate [that] [it|there is] ${verdict}`,
  say`(give [a] reason~ for your answer | explain [how you know | why] | justify) ${sentenceEnd}`.where(
    (_, { input, from }) => from > 0 && sentenceStart.at(input, from).length > 0,
  ),
  say`identify the most appropriate method [to use|solve] ,|. [and] then`,
  say`on|in the|a (grid | axes | set of axes) [below|provided] ${sentenceEnd}`,
  say`([,] [by] using | use) [a|an] suitable|appropriate|algebraic|standard identity|identities [to|,]`,
  say`(using|by|use|with) (any | either | an appropriate | the most appropriate|convenient | your preferred) method [to]`,
  say`([with] variables [and constants] on both sides | \( one|two|multi step [equation~] \))`,
  say`\( s \)`.where((_, { input, from }) => input.tokens[from - 1]?.kind === 'word' && input.tokens[from]?.gap === ''),
  say`and check ${notFirst} ${sentenceEnd}`.where((_, { input, from }) => input.tokens[from - 1]?.text !== 'guess'),
  say`assume|assuming [that] no denominator~ is|are|equal~ zero|0`,
  say`[and|then] [(remember | be|make sure) to] (check for | identify | state | note | reject) [any|all|the] extraneous solution~|root~`,
  say`([by] using|with|by (visual methods|models | a visual|diagram|picture|drawing [method|model|proof]) | visually)`,
  say`(draw|sketch|use a diagram|picture|sketch|figure and|to [then] | model and)`,
);
