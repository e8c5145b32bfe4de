import { cleanText, closestWord, editDistance } from '../../../support/text.js';
import { unwrapLatex } from './latex.js';
import { withoutDecoration, withPunctuationSettled } from './punctuation.js';
import { withoutBullets, withRunOnsParted } from './run-ons.js';
import { settleSeparators } from './separators.js';
import { withoutFurniture, withoutMarkCount } from './worksheet.js';

const NUMBERING = [
  /^(?:(?:question|problem|exercise|example|task|part|ex|no)\.?\s*#?\s*\d+(?:\.\d+)*[a-h]?\s*[.:)]?|(?:q\.?|#)\s?\d+[a-h]?(?:[.:)]|(?=\s+[^-+*/=\s])))(?:\s+|(?=[a-z]{3}))/i,
  /^(?:question|problem|exercise|homework|hw|q|directions|instructions?)\s*:\s*/i,
  /^\d{1,3}: (?=[^:]*[=<>≤≥])(?![\w.]+ ?= ?[\w.]+\/[\w.]+$|.*:)/,
  /^hence,? (?:or otherwise,? )?/i,
  /^\d{1,3}[a-h]?(?:\.\s+(?![-+*/=×÷] )|\.(?=[A-Z][a-z]{2}|\([a-h]\))|\.?\)\s*)/,
  /^\d{1,3}\s*(?=\([a-h]\)\s+(?![-+*/=×÷^] |[*/=×÷^]))/i,
  /^\((?:[a-h]|[iv]{1,4})\)\s+(?![-+*/=×÷^] )/i,
  /^\(\d{1,2}\)\s+(?![-+*/=×÷^(]|x (?:[\d(]|-[\d.])|times|plus|minus|divided)/,
  /^(?:[a-h]|[iv]{1,4})(?:\)\s*|\.\s+)/i,
  /^[•▪◦*ⓐ-ⓩ]\s+/,
];

const OPENING_COURTESY =
  /^(?:(?:hi|hey|hello|ok|okay|so|um+|yo)(?: there)?\b[,!.]*\s+(?![-+*/=^])|(?:please|pls|plz|kindly)\b[,:]?\s*|(?:can|could|would|will) (?:you|u|someone|anyone)\s+|(?:(?:i )?need |i want |i'd like )?(?:some )?help(?: me)?(?: out)?(?: (?:with|to|on|w\/(?= )))?(?: (?:this|my homework)(?: one| problem| question)?)?(?:\b|(?<=\/))[,:!.]*\s*|(?:show|tell|teach) me(?: how(?: to| you| i)?)?\s+|(?:explain )?how (?:do|would|can|should) (?:i|you|u|we)\s+|(?:explain )?how to\s+|i (?:need|want|have) to\s+|i(?:'m| am) stuck(?: on| with)?(?: this)?[,:.]?\s+|i (?:don'?t|do not) (?:know|get|understand) how to\s+|walk me through\s+|let'?s\s+|(?:my |the )(?:homework|question|problem|worksheet|book) (?:says|asks)(?: to)?[,:]?\s+|the (?:question|problem) is[,:]?\s+|in the following exercises,\s*)/i;

const COURTESY_ANYWHERE =
  /[,.]?\s*\b(?:please|pls|plz|thanks(?: a lot| so much| in advance)?|thank (?:you|u)(?: so much| very much)?|thx|for me|step[- ]by[- ]step|with (?:the )?(?:steps|working)|(?:and |you must )?show(?:ing)? (?:me )?(?:all )?(?:of )?(?:your |the )?(?:work(?:ings?)?(?: out)?|steps)|(?:and |then )?(?:check|verify) (?:your|the) (?:answers?|solutions?|results?|work)|how do you know|(?<=.)how (?:do|would|can) (?:i|you|u) (?:solve|do|work out) (?:this|it|that)(?: one)?|(?:and )?(?:explain|justify) (?:(?:all )?your (?:answer|reasoning|steps)|each step|the steps)(?: in words)?|without (?:using )?a calculator|(?:if|where|when|as) (?:necessary|needed|possible|appropriate))\b!*/gi;

const MARKS = /\s*[[(](?:total:? )?\d+ (?:marks?|points?|pts?)[\])]\s*$|(?<==.*[\d)]) \/?\d marks?$/i;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:what'?s|wh?ats|wh?at iz|wat is|wut is)\b/gi, 'what is'],
  [/\bper ?cent\b|\bpct\b/gi, 'percent'],
  [/(?<=\d) ?percent\b(?! ?age)|(?<=\d) %/gi, '%'],
  [/^(?:solv|slve|sovle|solf)\b/i, 'solve'],
  [/^(?:fnd|fidn|fnid|finde)\b/i, 'find'],
  [/^calc\b/i, 'calculate'],
  [/^eval\b/i, 'evaluate'],
  // A dash or an arrow that hangs on the instruction is a colon.
  [
    /(?<=^[a-z ]*\b(?:solve|simplify|evaluate|expand|factor(?:i[sz]e)?|calculate|this|following|equations?))(?: ?:-|-| ?(?:→|-+>|=>)) (?=\S)/i,
    ': ',
  ],
  // The label of a part, where it could not be a factor.
  [
    /(?<=^[a-z]{4,}(?: [a-z]{2,})*[:.]? )\(([a-h]|[iv]{1,3})\) (?=[\d(√a-z]|-\S)(?!.*\((?:[a-h]|[iv]{1,3})\))(?:(?=\d)|(?!.*(?<![a-z])\1(?![a-z])))/i,
    '',
  ],
  [/(?<=^|\s)w\/ /gi, 'with '],
  [/\bwhat r\b(?= the)/gi, 'what are'],
  [/^dist\b/i, 'distance'],
  [/\bperp\b\.?/gi, 'perpendicular'],
  [/\bsim\.? (?=equations)/i, 'simultaneous '],
  [/\b(min|max)(?= value of [^,]*[a-z](?:\^2|²))/i, '$1imum'],
  [/["“'](ac|foil)["”']/i, '$1'],
  [/^([a-z]) ?= ?\?,? (?=.*=)/i, 'find $1: '],
  [/(?<=^(?:prove|show|verify) (?:that )?)lhs ?= ?rhs(?::| for| in) /i, ''],
  [/\beqn(s?)\b/gi, 'equation$1'],
  [/(?<=[<>]) =|(?<=[<>])\/=/g, '='],
  // A raised number that has nothing to be the power of is the index of a root.
  [/(?<![\w)|¹²³⁰-⁹])³√/g, '∛'],
  [/(?<![\w)|¹²³⁰-⁹])⁴√/g, '∜'],
  [/(?<=^|simplify |\d ?|[-+*/] ?)rad(?:ical)? ?(?=\d+(?:$| [-+*/]| times))/gi, '√'],
];

const LONG_VERBS =
  'solve simplify evaluate expand factor factorise factorize calculate compute subtract multiply divide convert determine rationalize rationalise'.split(
    ' ',
  );
const NOT_SLIPS =
  /^(?:factor(?:s|ial|y|ed|ing)|multiples?|simple|simplest|divi(?:dend|sor|ded|des)|calculator|computer|convex|rational|expanse|commute|sol[ae]r?|salve|actor|tractor|sector|vector|faster|concert|evacuate|decide|diverge|commute|expend|evaporate|calculus|determiner?s|determinant|subtrahend|multiplier)$/i;

function mendVerb(text: string): string {
  return text.replace(/^[a-z]{5,}/i, (word) => {
    const verb = NOT_SLIPS.test(word) ? undefined : closestWord(word, LONG_VERBS);
    const edits = verb ? editDistance(word.toLowerCase(), verb) : 0;
    return verb && (edits === 1 || (edits === 2 && verb.length > 7 && word[0]?.toLowerCase() === verb[0]))
      ? verb
      : word;
  });
}

const LONG_TERMS =
  'substitution elimination simultaneous quadratic equation equations inequality perpendicular parallel gradient intercept midpoint polynomial denominator expression completing'.split(
    ' ',
  );

/** One slip in a long term, as in "subsitution". No other English word is that close to one of them. */
function mendTerms(text: string): string {
  return text.replace(/\b[a-z]{7,14}\b/gi, (written) => {
    const word = written.toLowerCase();
    const near = LONG_TERMS.filter((term) => term[0] === word[0] && Math.abs(term.length - word.length) < 2);
    if (near.some((term) => word === term || word === `${term}s`)) return written;
    return near.find((term) => editDistance(word, term) === 1) ?? written;
  });
}

function stripRepeatedly(text: string, patterns: readonly RegExp[]): string {
  let rest = text;
  for (let round = 0; round < 6; round++) {
    const pattern = patterns.find((candidate) => candidate.test(rest));
    if (!pattern) break;
    rest = rest.replace(pattern, '').trimStart();
  }
  return rest;
}

/** Drops the spaces and punctuation that removing a phrase leaves behind. A `!` after a digit may be a factorial. */
export const trimPunctuation = (text: string): string =>
  text
    .replace(/\(\s*[.,]?\s*\)/g, '')
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[,;?]|\.(?![\d.]))/g, '')
    .replace(/,? :/g, (mark) => (mark === ' :' ? mark : ':'))
    .replace(/([,;:])[,;]+|[,;:](?=\. )/g, '$1')
    .replace(/^(?:[\s,;:]|\.(?!\d))+/, '')
    .replace(/(?:[\s,;:?]|(?<!\.)\.(?!\.)|(?<![\d)])!| and| then){1,20}$/, '');

const BLANK = /(?<=[-+*/×÷:] ?)(?:\?|_+|□)|(?<![\w)}])(?:\?|_+|□)(?= ?[-+*/×÷:])/g;

/** The gap in `3/4 = ?/12` becomes a letter. */
function withBlankNamed(text: string, notices: string[]): string {
  if (!text.includes('=') || text.match(BLANK)?.length !== 1 || /(?<![a-z])[a-wyz](?![a-z])/i.test(text)) return text;
  notices.push('The missing number is called n.');
  return text.replace(BLANK, 'n').replace(/ x /g, ' × ');
}

const ROW_LABELS = [
  /(?:^|(?<=\s))(?:eq(?:uation|n)?\.? ?\(?([1-3])\)? ?[:.]|\(([1-3]|i{1,3})\)|([①②③]))\s+(?=[^\n]*=)/gi,
  /(?<==[^\n=]*[\w)])(?: ?(?:\.{2,}|…|-{2,}>?|→) ?| )(?:\(([1-3]|i{1,3})\)|\[([1-3])\]|([①②③]))(?=$|[\n,;]| and | -?\d* ?[a-z])/gi,
  /(?:^|(?<=\s))([1-3])[.)] (?=[^\n]*=)/g,
];

/** Drops the (1), (2) that number the equations of a system, if each equation has the next one. */
function withoutRowLabels(text: string): string {
  const rows = text.split('=').length - 1;
  for (const pattern of rows > 1 ? ROW_LABELS : []) {
    const labels = [...text.matchAll(pattern)].map(([, ...groups]) => groups.join('').normalize('NFKC'));
    const isNext = (label: string, at: number): boolean => label === `${at + 1}` || label === 'i'.repeat(at + 1);
    if (labels.length === rows && labels.every(isNext))
      return text
        .replace(pattern, '\n')
        .replace(/[ ,;]*\n[\s,;]*/g, '\n')
        .trim();
  }
  return text;
}

/** One clean line. Line breaks between statements become `;`. */
export function tidy(original: string, notices: string[]): string {
  const plain = withoutDecoration(cleanText(original).trim())
    .replace(
      /[\u200b-\u200d\u2060\ufeff]|\p{Emoji_Presentation}/gu,
      (char) => ({ '➕': '+', '➖': '-', '➗': '÷' })[char] ?? '',
    )
    .replace(/[\uff01-\uff5e]|[\u{1d400}-\u{1d7ff}]/gu, (char) => char.normalize('NFKC'))
    .replace(/[−–—‐‑]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/^\s*["“](.*)["”]\s*$/s, '$1');
  const spaced = unwrapLatex(plain)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n')
    .trim()
    .replace(/^\*\*(.+?)\*\*/, '$1');
  const unnumbered = stripRepeatedly(withoutRowLabels(withoutBullets(spaced, notices)), [
    ...NUMBERING,
    OPENING_COURTESY,
  ]).replace(MARKS, '');
  const bare = withoutFurniture(withoutMarkCount(unnumbered, notices)).replace(COURTESY_ANYWHERE, '');
  const spelled = SPELLINGS.reduce(
    (text, [slip, word]) => text.replace(slip, word),
    withPunctuationSettled(bare.trim(), notices),
  );
  const lines = settleSeparators(mendTerms(mendVerb(spelled)), notices).split('\n');
  const joined = lines.reduce((text, line, at) => {
    const wraps =
      /(?:[-+*/=,;:.?]|\b[a-z]{3,})$/i.test(text) || /^(?:[+*/=]|(?:and|or|when|if|for|where)\b)/i.test(line);
    const isRow = /[=<>≤≥]/.test(lines[at - 1] ?? '') && /[=<>≤≥]/.test(line);
    // Rows that are set out to be added have a plus sign in front of the second.
    if (isRow && /[\w)]$/.test(text) && line.startsWith('+')) return `${text}; ${line.slice(1).trimStart()}`;
    return `${text}${!wraps && (isRow || !/[a-z]{2}/i.test(line)) ? '; ' : ' '}${line}`;
  });
  return trimPunctuation(withRunOnsParted(withBlankNamed(joined, notices), notices));
}
