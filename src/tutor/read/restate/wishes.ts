// Words that ask for a picture or an explanation, and leave the maths as it is.
import { tidied } from './talk.js';

/** A picture that was asked for, with the diagrams that would be one. */
export interface Wish {
  readonly words: string;
  readonly diagrams: RegExp;
}

const ANY = /./;
const PICTURES: readonly (readonly [names: string, diagrams: RegExp])[] = [
  ['double number lines?', /doubleNumberLine/],
  ['(?:open |empty |vertical )?number ?lines?', /numberLine|numberJumps|doubleNumberLine/],
  [
    '(?:area|rectangle|array) (?:model|diagram)s?|(?:grid|box) method|arrays?|multiplication grid',
    /areaModel|fractionGrid|completedSquare/,
  ],
  ['(?:algebra )?tiles', /algebraTiles|areaModel|completedSquare/],
  [
    '(?:tape|strip|bar) (?:diagram|model)s?|fraction (?:bars?|strips?|wall|models?)|bars',
    /barModel|tape|fractionBars|laidAlong/,
  ],
  ['(?:hundreds?|100|10 ?(?:by|x|×) ?10|percent|decimal) (?:grid|square|chart)s?', /fractionGrid/],
  ['(?:pan )?balance(?: scales?| model| beam| method)?|scales|hanger(?: diagram| model)?s?', /balance/],
  ['balance point|fair share|level(?:l?ing)(?: out)?', /dotPlot|bars|distances/],
  ['sample space(?: diagram| table| grid)?|possibility (?:space|diagram)|outcome (?:grid|table)', /outcomeGrid|chips/],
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
  ['(?:coordinate|cartesian) (?:plane|grid|axes)|graph paper|axes|graph|grid', /axes/],
  ['(?:decimal )?multipliers?(?: method)?', /doubleNumberLine/],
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
  '(?:describe|label|identify|show|state|mark) (?:its|the|any|all) (?:key|main|important) (?:features|points)',
  '(?:draw|sketch|include|add) (?:an? |the )?(?:labell?ed )?(?:diagram|picture|model|sketch|figure|situation)',
  '(?:make|keep) it (?:visual|simple|interactive)',
  '(?:show|animate|model|illustrate|draw) (?:it|this)(?: visually)?',
];
const MANNERS =
  /,? (?:in (?:simple|plain|kid[- ]friendly) (?:terms|words|english|language)|by (?:decompos|rearrang|cutt|splitt)ing(?: and rearranging)?(?: it| the \w+)?(?: up| into (?:rectangles?|triangles?|pieces|and|an?|two| )+)?(?= ?[.?!,]|$)|visually|intuitively|geometrically|slowly|one step at a time)\b/gi;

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

/** The request without the pictures that it asks for by name. */
export function apartFromWishes(text: string): { request: string; wishes: Wish[] } {
  const wishes: Wish[] = [];
  let request = text;
  for (const [names, diagrams] of PICTURES) {
    const picture = String.raw`(?:(?:an?|the|some) )?(${names})\b`;
    const ways = [
      `(?:,? and(?: then)?|,|(?<=[.?!])) (?:${SHOW} (?:it|this|them|that|(?:the|your) (?:answer|result|work|solution)) (?:with|using|on|in|as)|use|using|draw|include|with) ${picture}(?: to help| to ${SHOW}(?: it| why)?)?${END}`,
      `(?<=^|[.?!,] )(?:use|using|draw|make|create|with|on) ${picture}(?:,| to(?: help)?| and(?: use it to| then)?)(?: (?:show|model|illustrate)(?! that))? `,
      String.raw`(?<=^|[.?!] )(?:(?:use|draw|make) )?${picture}(?: for| of| showing|:)(?= [-\d(]| why| solving)`,
      String.raw` (?:(?:by )?using|with|on|by drawing|via) ${picture}(?:${END}|(?= (?:why|that|how|and)\b))`,
      `, ${picture}${END}`,
    ];
    request = request.replace(new RegExp(ways.join('|'), 'gi'), (_, ...groups) => {
      wishes.push({ words: groups.slice(0, ways.length).find(Boolean), diagrams });
      return ' ';
    });
  }
  return { request: tidied(request), wishes };
}
