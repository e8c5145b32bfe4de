// What a teacher says round a request: who it is for, what the class is doing, and that a lesson is wanted.

const LEVEL = String.raw`(?:(?:years?|yr|grades?) ?(?:[5-9]|1[01])(?:['’]?s)?|y(?:[7-9]|1[01])s?|(?:[5-9]th|10th|sixth|seventh|eighth|ninth|tenth)[- ]grade(?:rs?)?|1\d[- ]year[- ]olds?|ks ?[34]|i?gcse|(?:middle|high)[- ]school(?:ers)?|algebra (?:[12]|ii?)|pre-?algebra|freshmen|sophomores)`;
const SORT = `(?:(?:bottom|top|middle|low|mixed|lower|higher)[- ](?:set|ability|tier|attaining)|foundation|higher|honou?rs|struggling|weaker|resit|intervention|geometry|algebra|maths?|first period|younger)`;
const PEOPLE = '(?:students?|pupils?|class(?:es)?|kids|learners|children|group|set|son|daughter)';
const AUDIENCE = String.raw`(?:(?:(?:my|our|the|an?|some) )?(?:${SORT} )*${LEVEL}(?: ${SORT})*(?: ${PEOPLE})?|(?:my|our) (?:${SORT} )*(?:${PEOPLE}|(?:bottom|top) set)|the class|students|pupils|kids)(?![\w'’])(?! (?:of|who|that are)\b)`;
const WHEN = `(?:tomorrow|today|tonight|yesterday|(?:this|next|last) (?:week|term|morning|afternoon|lesson|period)|on (?:mon|tues|wednes|thurs|fri)day|at the moment|right now|for the first time)`;
const FINE =
  '(?:(?:quick|short|simple|nice|good|clear|little|interactive|visual|intuitive|animated|step[- ]by[- ]step|worked|first|intro(?:ductory)?|revision|review|mini)[ ,]+)*';
const LESSON =
  '(?:lesson|visual(?:i[sz]ation)?|demo(?:nstration)?|animation|explanation|explainer|walk-?through|activity|starter|warm[- ]?up|example|illustration|slide|intro(?:duction)?|recap|refresher|something(?: visual| interactive)?|way)';
const WANT =
  "(?:(?:(?:can|could|would|will) (?:you|i|we)(?: please)?|please) )?(?:(?:i|we)(?: (?:need|want|would like|am looking for)|['’]d like|['’]m looking for)|need|looking for|make|create|build|generate|give|get|have|do you have|what(?:['’]s| is))(?: me| us)?";
const TELL = '(?:show|explain|teach|demonstrate|illustrate|introduce|model|visuali[sz]e|convince|remind|reteach)';
const TELLING = '(?:show|explain|teach|demonstrat|illustrat|introduc)(?:ing|e?s)';
const ASKS_AMOUNT = 'how (?:many|much|far|long|old)';
const START = String.raw`(?<=^|[.?!:,] |\n)`;
const END = '(?= ?(?:[.?!,:;]|$))';

const anywhere = (source: string): RegExp => new RegExp(source, 'gi');

/** In order. Each leaves what it is paired with. */
const rewrites = (): (readonly [RegExp, string])[] => [
  [anywhere(String.raw`${START}(?:hi|hey|hello|ok|okay|so|quick (?:one|question))\b(?: there)?[,!.:]? `), ''],
  [anywhere(String.raw`(?:,? please|[,.]? thanks|[,.]? thank you)\b`), ''],
  [anywhere(String.raw` ?\((?:for )?${AUDIENCE}\)`), ''],
  [anywhere(String.raw`\b(${TELL}|${TELLING}|tell|help) (?:to )?(?:${AUDIENCE}|them|me|us)(?= |$)`), '$1'],
  [anywhere(String.raw`\b(?:walk|take|talk) (?:${AUDIENCE}|them|me|us) through\b`), 'show'],
  [
    anywhere(
      String.raw`,? (?:aimed at|suitable for|for|to|with) ${AUDIENCE}(?: ${WHEN})?(?:${END}|(?= (?:on|about|showing|why|how)\b))`,
    ),
    '',
  ],
  // In a story, "yesterday" says which amount is meant.
  [anywhere(`(?<!${ASKS_AMOUNT}.*),? (?:for )?${WHEN}(?:['’]s ${LESSON})?${END}(?!.*${ASKS_AMOUNT})`), ''],
  [
    anywhere(
      `,? (?:for|as|on) (?:an?|my|the|our) ${FINE}(?:${LESSON}|board|whiteboard|projector|test|quiz|exam)${END}`,
    ),
    '',
  ],
  [
    anywhere(
      `,? so (?:that )?(?:they|${AUDIENCE}) (?:can |will )?(?:really )?(?:see|get|understand|follow)(?: it| why)?${END}`,
    ),
    '',
  ],
  [
    anywhere(
      `${START}(?:for )?(?:${AUDIENCE}|${WHEN}(?:['’]s|(?!,.*${ASKS_AMOUNT}))) ?(?:${FINE}${LESSON}|revision|homework)? ?[:,–—-] `,
    ),
    '',
  ],
  [
    anywhere(
      `${START}(?:${FINE}${LESSON}|exit ticket|do now|bell ?(?:ringer|work)|plenary|revision|review|challenge)(?: question| problem)? ?[:–—-] `,
    ),
    '',
  ],
  [anywhere(`${START}(?:can|could|would|will) you `), ''],
  [
    anywhere(
      `${START}(?:${WANT} )?(?:an? |the best |some )?(?:${AUDIENCE} )?${FINE}${LESSON}s? (?:on|for|about|of|to(?! ${TELL})|(?=to ${TELL}|(?:that |which )?${TELLING}|why|how))[ :]*(?:to |that |which )?`,
    ),
    '',
  ],
  [
    anywhere(
      String.raw`${START}(?:${WANT} to|how (?:do|can|should|would) (?:i|you|we)(?: best)?|how to|help) (?=${TELL}\b)`,
    ),
    '',
  ],
  [
    anywhere(
      String.raw`${START}(?:help (?:to )?|(?:i|we) (?:want|need) (?:them|${AUDIENCE}) to )(?:see|understand|get|discover|visuali[sz]e)\b`,
    ),
    'show',
  ],
  [anywhere(String.raw`${START}(?:${TELL}|${TELLING}|tell)(?: visually)? (?=that\b)`), 'Show '],
  [
    anywhere(
      String.raw`${START}(?:${TELL}|${TELLING}|tell|help with)(?: visually)?(?: how(?= (?:to|you|we|i)\b)(?: to| you| we| i)| what(?= [-\d(].* looks? like))? (?!that\b)`,
    ),
    '',
  ],
  [anywhere(String.raw`(?<=[\d)]) looks? like${END}`), ''],
];

const SPEAKER = `(?:(?:some|most|half|a few|one|all) of )?(?:${AUDIENCE}|we|i|they|an? (?:student|pupil|kid)|everyone)`;
const ADVERB = '(?: (?:really|always|still|often|all|just|currently|now|never|constantly|totally))*';
const DOING = String.raw`(?:(?:['’]re|['’]m|['’]ve| are| is| am| have| has| were| will be|['’]ll be)${ADVERB}(?: been)? (?:teaching|reteaching|starting|started|beginning|learning|learn(?:ed|t)|studying|covering|covered|doing|done|revising|reviewing|practi[cs]ing|introducing|finished|working on|looking at|moving on ?to|struggling|stuck|confused|lost|shaky|weak|new|having trouble|about to \w+|preparing|planning)| (?:struggles?|struggled|teach|taught|started|start|covered|finished|learn(?:ed|t)|confuses?|mix(?:es)? up|forgets?|forgot|keeps? (?:forgetting|mixing up|confusing|getting|asking|messing up|making mistakes)|(?:don['’]?t|do not|doesn['’]?t|does not|can['’]?t|cannot)${ADVERB} (?:get|understand|see|believe|remember|know)|gets? (?:confused|stuck|lost)|needs? (?:help|practice|a reminder)|ha(?:ve|s) (?:trouble|an? (?:test|quiz|exam))|asked(?: me)?|wants? to know|finds?(?=.* (?:hard|difficult|confusing|tricky))))\b`;
const ABOUT = '(?: (?:with|on|about|by|to(?= [a-z]+ing)|our unit on|a unit on|the topic of))?';
/** A sentence with one of these may hold a fact of the problem, or change what its maths means. */
const TELLING_WORDS =
  /[\d=]|\b(?:twice|doubl\w+|tripl\w+|halv\w+|everything|half|third|quarter|more|less|fewer|than|each|every|times as|radians?|base|mod\w*|binary|complex|imaginary|gradians?|nearest|only|three|four|five|six|seven|eight|nine|ten|twelve|twenty|dozen|hundred)\b/i;

export const tidied = (text: string): string =>
  text
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[,.?!](?: |$))/g, '')
    .replace(/[,;:.]+(?=[.?!](?: |$))(?<!\.\.)/g, '')
    .replace(/^[\s,.:;?!]+(?!\d)|[\s,:;]+$/g, '')
    .trim();

const withoutPhrases = (text: string): string =>
  tidied(rewrites().reduce((rest, [pattern, left]) => rest.replace(pattern, left), text));

export interface Talk {
  /** The request alone. */
  readonly request: string;
  /** What the class is said to be doing or finding hard. */
  readonly subjects: readonly string[];
}

/** Parts a request from the talk round it. */
export function apartFromTalk(text: string): Talk {
  // In "the value for year 8" the year is part of the problem.
  if (/\byears? \d+\b(?!['’]?s)/i.test(text) && /\b(?:an?|each|per|every|after \d+) years?\b|annual/i.test(text))
    return { request: text, subjects: [] };
  const subjects: string[] = [];
  const remark = anywhere(
    String.raw`${START}(?:${WHEN},? )?${SPEAKER}${ADVERB}${DOING}${ABOUT}(.*?)(?:[.?!:;](?: +|$)|, *|\n| [-–—] |$| (?:and |so )?(?=(?:can|could) (?:you|i)\b|(?:show|solve|find|simplify|work out|expand|draw|graph)\b))`,
  );
  const rest = text.replace(remark, (sentence, said: string) => {
    const subject = withoutPhrases(said.replace(/ (?:really |so )?(?:hard|difficult|confusing|tricky|wrong)\b/, ''));
    // "My class asked why 2^0 = 1" holds the request itself.
    if (/^(?:why|how|what|where|whether)\b/i.test(subject) && /\d/.test(subject)) return `${subject}. `;
    if (TELLING_WORDS.test(subject.replace(/\b[123][- ]?(?:step|d)\b/gi, ''))) return sentence;
    subjects.push(subject);
    return '';
  });
  return { request: withoutPhrases(rest), subjects: subjects.filter(Boolean) };
}
