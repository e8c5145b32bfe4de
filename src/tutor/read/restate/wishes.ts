// Words that ask for a picture or an explanation, and leave the maths as it is.
import { tidied } from './talk.js';

/** A picture that was asked for, with the diagrams that would be one. */
export interface Wish {
  readonly words: string;
  /** Left out for an explanation. */
  readonly diagrams?: RegExp;
}

const ANY = /./;
const PICTURES: readonly (readonly [names: string, diagrams: RegExp])[] = [
  ['double number lines?', /doubleNumberLine/],
  [
    '(?:(?:repeated )?(?:jumps|hops) on (?:a|the) )?(?:open |empty |vertical )?number ?lines?',
    /numberLine|numberJumps|doubleNumberLine/,
  ],
  [
    '(?:area|rectangle|array) (?:model|diagram)s?|(?:grid|box) method|arrays?|multiplication grid',
    /areaModel|fractionGrid|completedSquare/,
  ],
  ['(?:algebra )?tiles|(?<=it with an? )(?:square|rectangle)', /algebraTiles|areaModel|completedSquare/],
  [
    '(?:tape|strip|bar) (?:diagram|model)s?|fraction (?:bars?|strips?|wall|models?)|bars',
    /barModel|tape|fractionBars|laidAlong/,
  ],
  ['(?:hundred(?:th)?s?|100|10 ?(?:by|x|×) ?10|percent|decimal) (?:grid|square|chart)s?', /fractionGrid/],
  ['(?:pan )?balance(?: scales?| model| beam| method)?|scales|hanger(?: diagram| model)?s?', /balance/],
  ['balance point|fair share|level(?:l?ing)(?: out)?', /dotPlot|bars|distances/],
  [
    'sample space(?: diagram| table| grid)?|possibility (?:space|diagram)|outcome (?:grid|table)|(?:table|grid|list) of (?:all (?:the )?)?(?:possible )?outcomes',
    /outcomeGrid|chips/,
  ],
  ['(?:probability )?tree(?: diagram)?s?', /probabilityTree|factorTree/],
  ['factor trees?', /factorTree/],
  ['venn(?: diagram)?s?', /venn/i],
  ['(?:ratio |function |input[- ]output )?tables?(?: of values)?', /table/],
  ['(?:mapping|arrow) diagrams?', /mapping/],
  ['function machines?|flow ?charts?', /expressionTree/],
  ['place value (?:chart|grid|table)s?', /pointShift|table/],
  [
    '(?:two[- ]colou?r(?:ed)? |integer |double[- ]sided )?(?:counters|chips)|zero pairs|base[- ](?:ten|10) blocks|pattern blocks|manipulatives|fraction circles|pizzas?|cuisenaire rods|tracing paper|patty paper',
    /algebraTiles/,
  ],
  ['(?:unit|centimet(?:re|er)) (?:squares|cubes)|nets?', /shape|net/],
  ['(?:coordinate|cartesian) (?:plane|grid|axes)|same (?:set of )?axes|graph paper|axes|graph|grid', /axes/],
  ['(?:decimal )?multipliers?(?: method)?', /doubleNumberLine/],
  ['rise over run|(?:slope|gradient) (?:formula|triangles?)', /axes/],
  ['law of sines|sine (?:rule|law)', /law-of-sines/],
  ['law of cosines|cosine (?:rule|law)', /law-of-cosines/],
  ['soh ?cah ?toa|trig(?:onometry|onometric ratios| ratios)?', /shape/],
  [
    '(?:visual(?: fraction)?|concrete|pictorial) (?:model|representation|aid|proof)s?|(?:labell?ed )?(?:diagram|picture|drawing|visual|model|animation|slider|sketch|example|pattern)s?',
    ANY,
  ],
];

const SHOW = '(?:show|represent|model|illustrate|display|check|explain|draw)';
const END = '(?= ?(?:[.?!,:;]|$))';
const FOLLOW_UPS = [
  '(?:explain|show|say|justify|tell me)(?: (?:why(?: not| or why not)?|how you know|your (?:thinking|reasoning|answer|method)|each step|the steps|(?:why|how) (?:it|this|that|the (?:method|construction|rule|formula)) (?:works|is true|makes sense)|what (?:it|this|the answer) means))?',
  'why(?: not| or why not)?',
  '(?:check|verify) (?:it|(?:the|your) (?:point|answers?|solutions?|result|work))',
  '(?:describe|label|identify|show|state|mark) (?:its|the|any|all) (?:key|main|important) (?:features|points)',
  '(?:draw|sketch|include|add) (?:an? |the )?(?:labell?ed )?(?:diagram|picture|model|sketch|figure|situation)',
  '(?:write|set up|form|use)(?: and solve)? an? (?:equation|inequality|proportion|system(?: of equations)?)(?: and solve(?: it)?| to (?:solve(?: it)?|find out))',
  '(?:write|set up|form) and solve an? (?:equation|inequality|proportion|system(?: of equations)?)',
  '(?:make|keep) it (?:visual|simple|interactive)',
  '(?:show|animate|model|illustrate|draw) (?:it|this)(?: visually)?',
];
const MANNERS =
  /,? (?:in (?:simple|plain|kid[- ]friendly) (?:terms|words|english|language)|by (?:decompos|rearrang|cutt|splitt)ing(?: and rearranging)?(?: it| the \w+)?(?: up| into (?:rectangles?|triangles?|pieces|and|an?|two| )+)?(?= ?[.?!,]|$)|visually|intuitively|geometrically|slowly|one step at a time)\b/gi;

/** A last clause that asks for words and for no value. */
const EXPLAINING =
  /(?:,? and(?: then)?|(?<=[\w)][.?!])) ((?:explain|discuss|interpret|comment on|talk about|what happens to|what do you notice|why (?:is|are|does|do)|say (?:why|what it)|what does (?:it|this|that) (?:mean|tell))\b(?:[^.?!\d=]|\(\d+, ?\d+\)(?= means))*)[.?!]?$/i;
const BY_HAND =
  /(?:(?<=[.?!]) (?:show|explain|do) (?:it|this))? (by (?:cutt|slic|unroll|roll|unwrapp|rearrang|fold|tear|stack|pour|slid|count|shad|fill|mov|dragg|turn|zoom|follow|continu|enclos|surround|partition|arrang|build|modell?|unfold|trac)ing\b[^.?!\d=]*)(?=[.?!]?$)/i;

const TWO_WAYS = / ((?:in|using) (?:two|2) (?:different )?(?:ways|methods))(?=[.?!:]|$)/i;

/** The request without "and explain why it works" and its like, which every lesson does. */
export const withoutFollowUps = (text: string): string =>
  tidied(
    text
      .replace(
        new RegExp(String.raw`(?:,? and(?: then)?|,|(?<=[\w)][.?!])) (?:${FOLLOW_UPS.join('|')})${END}[.?!]?`, 'gi'),
        '',
      )
      .replace(MANNERS, ''),
  );

/** The request without the pictures and the explanations that it asks for by name. */
export function apartFromWishes(text: string): { request: string; wishes: Wish[] } {
  const wishes: Wish[] = [];
  let request = text;
  for (const [names, diagrams] of PICTURES) {
    const picture = String.raw`(?:(?:an?|the|some) )?(${names})\b`;
    const ways = [
      `(?:,? and(?: then)?|,|(?<=[.?!])) (?:${SHOW} (?:it|this|them|that|(?:the|your|each) (?:answers?|results?|work|solutions?|roots|steps?)) (?:with|using|on|in|as)|${SHOW} (?:with|using|on)|use|using|draw|include|with) ${picture}(?: to help| to ${SHOW}(?: it| why)?)?${END}`,
      `(?<=^|[.?!,] )(?:use|using|draw|make|create|show|list|with|on) ${picture}(?:,| to(?: help)?| and(?: use it to| then)?)(?: (?:show|model|illustrate)(?! that))? `,
      `^(?:with|using) ${picture} (?=why|that|how)`,
      `(?<=^|[.?!] )${picture} and (?=find|calculate|work out)`,
      String.raw`(?<=^|[.?!] )(?:(?:use|draw|make) )?${picture}(?: for| of| showing|:)(?= [-\d(]| why| solving)`,
      String.raw` (?:(?:by )?using|with|on|as|by drawing|via) ${picture}(?:${END}|(?= (?:why|that|how|and)\b))`,
      `(?:,| showing (?:it|each step|the steps) (?:on|with|using)) ${picture}${END}`,
    ];
    request = request.replace(new RegExp(ways.join('|'), 'gi'), (_, ...groups) => {
      wishes.push({ words: groups.slice(0, ways.length).find(Boolean), diagrams });
      return ' ';
    });
  }
  for (const pattern of [EXPLAINING, BY_HAND, TWO_WAYS])
    request = request.replace(pattern, (_, words) => {
      wishes.push({ words });
      return '';
    });
  return { request: tidied(request), wishes };
}
