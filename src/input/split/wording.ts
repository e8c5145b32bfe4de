// What a piece of text is doing: asking, instructing, or only telling.

const VERBS = `solve simplify evaluate expand factor factorise factorize add subtract multiply divide find calculate
  compute determine work write rewrite express convert reduce round estimate graph plot sketch draw prove show verify
  check decide translate make complete perform combine distribute rationalize rationalise compare order identify name
  list state give use apply classify derive explain describe fill substitute rearrange change remove collect locate
  construct tell choose select match circle label indicate model approximate isolate answer
  differentiate integrate`
  .split(/\s+/)
  .join('|');
const COMMAND = new RegExp(
  String.raw`(^|[.:,;?!)]\s+|\n|\b(?:then|and|please|hence) )(${VERBS})\b|\d (${VERBS})\b`,
  'i',
);
const OPENING_COMMAND = new RegExp(String.raw`^(${VERBS})\b`, 'i');
const NUMBER_WORDS =
  /\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|half|twice|third|quarter|dozen|dice|die|coins?|cards?)\b/i;
const LEAD_IN =
  /^(?:(?:in|for) (?:the following|each of the following|the next \w+|these|each) (?:exercises?|problems?|questions?)|(?:(?:in|for) )?(?:exercises|problems|questions|numbers|items|#) ?\d+ ?(?:[-–—]+|to|through|and) ?\d+|directions?|instructions?|do now|(?:part|section) \w+(?=[:.]))[,:.]?\s*/i;
/** Words that only describe the exercises under them, and ask for nothing. */
const DESCRIPTION =
  /(?<=omials?) of the form [^.:,]+| with (fraction|decimal) coefficients| with (variables|constants)( and (variables|constants))? on both sides| (for|at) the given values?( of the variables?)?(?=[.:]|$)/gi;
const GIVEN_VALUES =
  /^(?:given|let|if|suppose|for)(?: that)? ((?:[a-z] ?= ?[-\d./]*\d(?:,? and |, )?)+)[,.]? (?:simplify|evaluate)[.:]?$/i;
const ROUNDING = /\b(round\w*|nearest|decimal places?|significant)\b/i;
const HOUSEKEEPING =
  /\(?\b(show (all )?(of )?(your|the) (work(ing)?s?|steps|check)|show all (work(ing)?|steps)|(circle|box) your|do these problems in your head|if you missed this problem|assume (that )?(all|no) denominators? (are|is) (non-?|not )?zero|use fractions, not decimals|no calculators?|do not use a calculator)[^.)]*(\.?\)\.?|\.|$)/gi;

/** A sentence about how to behave in class, which says nothing about the maths. */
const CLASSROOM =
  /(?<=^|[.!] )(?:(?:work|write|use|do|complete|answer|read|copy|check|try|put|hand|finish|remember|attempt|you|make sure|be sure|please)\b(?:(?!\b(?:solve|simplify|evaluate|expand|factor\w*|find|calculate|out|round|as an?)\b)[^.!=\d])*\b(?:(?:exercise |note|work)?books?|pens?|pencils?|rulers?|partners?|in pairs|groups?|alone|quietly|neatly|carefully|independently|your names?|spaces? provided|(?:work)?sheet|paper|(?:all|every)(?: of)?(?: the)? questions?|the (?:following )?questions(?: below)?|your answers?(?=[.!]|$))\b(?:(?!\b(?:solve|simplify|evaluate|expand|factor\w*|find|calculate|round)\b)[^.!=\d])*|good luck|have fun)(?:[.!:]+|$)/gi;
const KEY_NAME =
  /(?:selected |the |worked |model )?(?:answers?(?: key| sheet)?|solutions?(?: key)?|key|mark(?:ing)? scheme|memo(?:randum)?)/
    .source;
const KEY = new RegExp(
  String.raw`^(?:[\d.]+\s+)?(?:${KEY_NAME}(?:(?: to| for|:| [-–—]) [\w .,&()–-]*[a-z]{3}[\w .,&()–-]*| \(.*\))?|[\w .,&'#]{1,50}(?:: | [-–—] | \()${KEY_NAME}\)?|(?!check|write|give|show|round|leave|find|explain|simplify|circle)(?:[\w#.]+ ){1,5}(?:answers|answer key|solutions))[.:]?$`,
  'i',
);

/** Whether the text is the heading of an answer key. */
export const headsAnswers = (text: string): boolean =>
  text.length < 90 &&
  KEY.test(text.replaceAll('\t', ' ')) &&
  !/\b(no|many|of|real|your|two|with|equations? and|and their|to (?:\w+ )?(equations|inequalities|systems))\b.*solutions|solutions? (to|for) .*(equation|inequalit|system)|^answers? (to|for) (the nearest|\w+ (decimal|sig))|\byour\b/i.test(
    text,
  );

/** Whether the text tells a step of some working, though it may sound like a task. */
export const narratesStep = (text: string): boolean =>
  text.length < 200 &&
  /^(?:step \d+[.:] |then,? |now,? |first,? |next,? )?(?:add|subtract|multiply|divide|square|take)\w* [^?]*\b(both sides|each side|through by)\b/i.test(
    text,
  ) &&
  !/\b(solve|what|find|following|each (equation|inequality))\b|\bof\b.*[=<>]/i.test(text);

const DATE = /\b(?:19|20)\d\d-\d\d-\d\d\b|\b\d\d?([-/])\d\d?\1(?:19|20)\d\d\b/g;

const withoutFunctions = (text: string): string =>
  text.replace(/\b(sqrt|root|cbrt|sin|cos|tan|log|abs|and|choose)\b|\\[a-z]+/gi, '');

export const hasWords = (text: string): boolean =>
  /(?<![\w^)])([A-Za-z]{4,}|[A-Z][a-z]+|is|of|the|for|if|add)(?![\w^(])/.test(withoutFunctions(text));
export const hasFormula = (text: string): boolean =>
  /[=<>≤≥≠^²³√×÷+|]|sqrt|[\d)] ?[-*/] ?[\d(a-z]|\b[a-z] ?[-*/] ?([\d(]|[a-z]\b)|\d[a-z(]\b|\d\(|\d x \d/.test(
    text.replace(DATE, ''),
  );
export const hasQuantity = (text: string): boolean =>
  /[\dπ½¼¾]/.test(text) || hasFormula(text) || NUMBER_WORDS.test(text);
export const isBareMaths = (text: string): boolean => !hasWords(text) && hasFormula(text);
export const asks = (text: string): boolean =>
  text.includes('?') || COMMAND.test(text) || /^(what|how|why|which)\b/i.test(text);
export const asksForProof = (text: string): boolean =>
  /^(prove|show (that|why)|why|derive|explain (why|the))\b/i.test(text);
export const namesTopic = (text: string): boolean =>
  /\b(sum|difference|product|quotient|area|volume|theorem|formula|pythagoras|identity)\b/i.test(text);
export const withoutHousekeeping = (text: string): string =>
  text
    .replace(HOUSEKEEPING, '')
    .replace(text.length < 400 ? CLASSROOM : /$^/, '')
    .replace(/ (?=:)/g, '')
    .replace(/ +/g, ' ')
    .trim();

/** Whether the text tells what to do with the exercises under it, and is not one itself. */
export function isInstruction(raw: string): boolean {
  const text = withoutHousekeeping(raw);
  if (LEAD_IN.test(text) && !/^do now/i.test(text)) return text.replace(LEAD_IN, '') !== '';
  if (text.length > 300 || asksForProof(text)) return false;
  if (/^(let|given|suppose|assume|leave)\b/i.test(text) && !asks(text)) return true;
  if (!asks(text)) return false;
  if (
    /\b(the following|each (of|equation|expression|inequality|system|problem|polynomial|fraction|pair)|these)\b/i.test(
      text,
    )
  )
    return !/:\s*\S/.test(text) && !/\.\s+[^A-Z(]*[=<>]/.test(text);
  if (
    text.endsWith(':') ||
    (OPENING_COMMAND.test(text) &&
      /^[^.:?]*\beach (one|number|decimal|value|amount|\w+ (below|to|as))\b[^:?=]*$/i.test(text) &&
      !hasFormula(text))
  )
    return true;
  const sentences = text.replace(
    /(to|nearest) \w+ (decimal|significant|d\.?p)|nearest \w+|for [a-z]\b|(one|two)[- ](step|variable)/gi,
    '',
  );
  return OPENING_COMMAND.test(text) && !hasQuantity(sentences);
}

/** The last number that an instruction says it is for, as in "For questions 1-6". */
export const lastNumberFor = (instruction: string): number =>
  Number(
    /\b(?:exercises|problems|questions|numbers|items|q|#) ?\d+ ?(?:[-–—]+|to|through|and) ?q?(\d+)/i.exec(
      instruction,
    )?.[1] ?? Infinity,
  );

/** "In the following exercises, solve each equation by factoring." becomes "Solve by factoring." */
function shorten(instruction: string): string {
  const text = withoutHousekeeping(instruction.replace(LEAD_IN, ''))
    .replace(DESCRIPTION, '')
    .replace(
      /\b(each of )?(the following|the given|these|each|the) (systems?( of (linear |simultaneous )?equations)?|(pairs? of )?simultaneous equations)\b/i,
      'the system',
    )
    .replace(
      /\b(solve|simplify|evaluate|expand|factor|factori[sz]e|multiply|divide|add|subtract|calculate|compute|work out) (?:(?:each of )?(?:the following|these)|each|the)(?: (?:linear|quadratic|rational|algebraic|given))?(?: (?:equation|expression|inequalit(?:y|ie)|polynomial|trinomial|binomial|problem|fraction|product|one|calculation)s?)?(?=$|[.:,]| (?:\(|by|using|for|and|with|when|if|to|completely|fully)\b| \()/i,
      '$1',
    )
    .replace(
      /^(perform the indicated operations?|find the values? of (these|each|the following)( expressions?)?)(?=$|[.:]| and simplify)( and simplify)?/i,
      'Simplify',
    )
    .replace(
      /^find all (real )?(values of ([a-z]) that satisfy|solutions (of|to)) (each|the following) (equation|inequalit(y|ie))s?/i,
      (...groups: string[]) => (groups[3] ? `Solve for ${groups[3]}` : 'Solve'),
    )
    .replace(/\.\s*\((.*?)\.?\)\.?$/, ' ($1)');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One problem that stands alone, from an instruction or stem and the item under it. */
export function fold(instruction: string, item: string): string {
  const stem = shorten(instruction);
  if (stem === '' || item === '') return stem || item;
  if (item.includes('=') && stem.replace(/[.:]$/, '').endsWith(` ${item}`)) return stem.replace(/:$/, '');
  const given = GIVEN_VALUES.exec(stem)?.[1];
  if (given && !hasWords(item)) return `Evaluate ${item} when ${given.replace(/, $/, '')}`;
  const sentences = stem.split(/(?<=[.?])\s+(?=[A-Z])/);
  if (
    asks(item) &&
    (hasQuantity(item) || item.length > 60 || OPENING_COMMAND.test(item)) &&
    !hasQuantity(stem.replace(/(one|two)[- ]\w+|twice|(to|nearest) \w+ (decimal|significant)/gi, ''))
  ) {
    // The item says what to do. Of the shared instruction only the rounding still matters.
    const rounding = sentences.filter((sentence) => ROUNDING.test(sentence) && !ROUNDING.test(item));
    return rounding.length === 0 ? item : `${item.replace(/(?<![.?])$/, '.')} ${rounding.join(' ')}`;
  }
  if (
    /\b(when|for|if|at|of|by|with|where)$/.test(stem) ||
    (hasFormula(stem) && /^(when|for|if|at|by|using|with)\b/.test(item))
  ) {
    return `${stem.replace(/\.$/, '')} ${item}`;
  }
  const [first = '', ...others] = sentences;
  if (!hasWords(item) && OPENING_COMMAND.test(first) && others.length > 0 && !hasFormula(stem)) {
    return `${first.replace(/\.$/, '')}: ${item.replace(/\.$/, '')}. ${others.join(' ').replace(/:$/, '.')}`;
  }
  return stem.endsWith('?') || (stem.endsWith('.') && asks(item))
    ? `${stem} ${item}`
    : `${stem.replace(/[.:,]$/, '')}: ${item}`;
}

const OPINION =
  /\b(do you (prefer|think|like|find)|(in )?your own|would you (prefer|rather|choose|use|explain)|your (opinion|favou?rite|experience|first step)|in your solution|(write|state)( down)? a rule|make up|discuss|reflect on|explain (how|what|the (steps|difference))|describe (how|the (steps|difference)|a situation)|what is the difference between (an?|the) [a-z]{4})\b/i;

/** Why an exercise is no problem to solve, if it is not. */
export function reasonToSkip(own: string, whole: string): string | undefined {
  const solvesFirst = /^(solve|simplify|evaluate|factor|find|calculate)\b/i.test(own) && hasQuantity(own);
  if (OPINION.test(own) && !solvesFirst) return 'it asks for an opinion or an explanation in words';
  if (hasWords(own) && !hasQuantity(whole) && !asksForProof(whole) && !namesTopic(whole))
    return 'it holds no maths to work out';
  return undefined;
}

export const mentionsFigure = (text: string): boolean =>
  /\b(shown|pictured|drawn) (below|above|here|at|in|on)\b|\bas shown\b|\b(figure|diagram|graph|table|picture|chart|triangle|spinner)s? (below|above|shown)\b|\b(in|from|use|see|using) (the )?(following |given )?(figure|diagram|picture|chart|table)\b/i.test(
    text,
  );
