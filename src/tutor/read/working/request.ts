// The words that put a piece of working forward to be marked.

const WHO = String.raw`(?:[A-Z][a-z]+|I|(?:[Mm]y|[Aa]|[Oo]ne|[Tt]he|[Yy]our) (?:\w+ )?(?:student|pupil|son|daughter|child|kid|friend|classmate|teacher|book)|[Ss]omeone|[Ss]?[Hh]e|[Tt]hey)`;
const WORK = '(?:work(?:ing)?s?(?: out)?|steps|answer|solution|homework|attempt|proof)';
const QUESTIONS = [
  String.raw`what(?:['’]s| is| was| went| has gone) wrong(?: here| with (?:this|it|that|\w+(?:['’]s)? ${WORK}))?`,
  String.raw`(?:where|what|how) (?:did|have|has|am|is) (?:\w+ ){1,2}(?:go|gone|going|do|done|doing|get|got) wrong`,
  String.raw`(?:find|spot|explain|identify|describe|correct|fix|what(?:['’]s| is| was)|where(?:['’]s| is))(?: and \w+)? (?:the|my|his|her|their|\w+['’]s) (?:mistake|error|slip)s?(?: in(?: this| the)?(?: ${WORK})?)?`,
  String.raw`what (?:mistake|error) (?:did|has|have|was) (?:\w+ ){0,2}(?:make|made)`,
  String.raw`(?:is|are|am|was) (?:this|that|it|he|she|they|i|[a-z]{3,}|(?:my|his|her|this|the|\w+['’]s) ${WORK}) (?:right|correct|wrong|ok(?:ay)?)(?= ?[?:.,]|$)`,
  'why (?:is (?:this|that|it|he|she)|am i) (?:wrong|not right|incorrect)',
  String.raw`(?:(?:can|could) you |please )*(?:check|mark|grade) (?:my|this|these|the|his|her|\w+['’]s)(?: ${WORK}|(?= ?:))(?: please)?`,
  'did i (?:get|do) (?:it|this) right',
  'do you agree',
];
const QUESTION = new RegExp(String.raw`\b(?:${QUESTIONS.join('|')})\b ?[?:.!,]*`, 'gi');
const AFTERTHOUGHT = new RegExp(
  String.raw`\b(?:explain(?: why| your \w+)?|why(?: or why not)?|here(?: is|['’]s) (?:my|his|her|\w+['’]s) ${WORK}|(?:my|\w+['’]s) ${WORK}(?=:))(?: ?[?.:!]+|$)`,
  'gi',
);
const SAYS = new RegExp(
  String.raw`\b${WHO} (?:says|said|thinks?|thought|claims?|claimed|writes|wrote|believes|gets|got|has written|answered|did)(?: that| this)?\b[:,]? ?`,
  'g',
);

const VERBS: Readonly<Record<string, string>> = {
  solv: 'Solve',
  simplif: 'Simplify',
  expand: 'Expand',
  factor: 'Factor',
  calculat: 'Calculate',
  evaluat: 'Evaluate',
  work: 'Calculate',
};
const DID = new RegExp(
  String.raw`\b${WHO} (?:(?:was asked|tried|tries|had|wants?|is trying) to |(?:is|was|am) )?(${Object.keys(VERBS).join('|')})\w*(?: out)?(?: the (?:equation|inequality|expression))? `,
);

/** Whether a request asks for working to be marked, rather than for a problem to be solved. */
export const asksForMarking = (text: string): boolean => /[\d=≅]/.test(text) && text.search(QUESTION) >= 0;

/** Whether a line offers its maths as someone's finding. */
export const putsForward = (line: string): boolean => line.search(QUESTION) >= 0 || line.search(SAYS) >= 0;

/** A line without the words that only ask for it to be marked, or say whose it is. */
export function withoutRequest(line: string): string {
  const turned = line.replace(/^is (.+?) (?:right|correct|the (?:answer|solution)) (?:for|to) (.+?)\??$/i, '$2 so $1');
  const asked = turned.replace(QUESTION, ' ').replace(AFTERTHOUGHT, ' ');
  const done = DID.exec(asked);
  const own = done
    ? asked
        .replace(done[0], `${VERBS[done[1] as string]} `)
        .replace(/(?<=[\w)²³]) (?:to|as|into)(?= [-(\d]| [a-z]\b)| (?:like this|as follows)/, ':')
    : asked;
  return own
    .replace(SAYS, (said, at) =>
      /^\s*$/.test(own.slice(0, at)) ? '' : /[\d=]/.test(own.slice(at + said.length)) ? 'so ' : '',
    )
    .replace(/^\s*([a-z] ?[=<>][^=]+|-?[\d./]+) (?:for|from|as the answer to) (?=.*\d)([^,?]+)[\s,]*$/i, '$2 so $1')
    .replace(/^\s*the (?:answer|solution) (?:to|of) (.*) is /i, '$1: ')
    .replace(/(?<=[\w)²³]) and (?:gets|says|said|wrote|writes|found)\b/, ' and got')
    .replace(
      /(?<=\b[a-z]|[\d)²³]) (?:is the same as|is equal to|simplifies to|expands to|factori?[sz]?e?s (?:to|as)) /,
      ' = ',
    )
    .replace(/["“”]/g, '')
    .replace(/[\s.,]+$/, (end) => (end.includes('...') ? '...' : ''))
    .trim();
}

const INSTRUCTION =
  /\b(?:solve|simplify|expand|factori[sz]e|factor|evaluate|calculate|compute|work out|find|multiply out|what is|rearrange|make|the|this|following|subject|of|formula|equations?|inequality|expression|system|simultaneous(?:ly)?|fully|completely|and|or|for|value|question|problem|remainder|please|out|by|using|elimination|substitution)\b/gi;

export interface Instruction {
  readonly verb?: 'solve' | 'simplify' | 'factor';
  readonly unknown?: string;
  readonly isSystem: boolean;
}

/** Whether words ask no more than to solve, simplify or factor. */
export const isPlainInstruction = (words: string): boolean => !/\p{L}{2}/u.test(words.replace(INSTRUCTION, ''));

const OPENING = new RegExp(
  String.raw`^(?:(?:(?:for|find|make|value of) [a-z](?=[:,.]| (?:the|if|in)\b| [\d(])|${INSTRUCTION.source})[\s:,.]*)+`,
  'i',
);

/** The maths of a line that starts with a plain instruction. */
export const withoutInstruction = (line: string): string =>
  line
    .replace(/^\(?\w{1,3}[.)] (?=\p{L}{4})/u, '')
    .replace(OPENING, '')
    .replace(/,? for [a-z]\b(?! ?=)/, '');

export function instructionIn(text: string): Instruction {
  const unknown = /\b(?:for|find|make|value of) ([a-z])(?=$|[:,.]| (?:the|if|in|when|given)\b|\s*\n| [\d(a-z])/i.exec(
    text,
  )?.[1];
  const isSolving = unknown !== undefined || /\b(?:solve|rearrange|equations?)\b/i.test(text);
  const verb = isSolving
    ? 'solve'
    : /\bfactor/i.test(text)
      ? 'factor'
      : /\b(?:simplify|expand|evaluate|calculate|compute|work out|multiply out)\b/i.test(text)
        ? 'simplify'
        : undefined;
  return { verb, unknown, isSystem: /\b(?:system|simultaneous|elimination|substitution|equations)/i.test(text) };
}
