import { symbol } from '../expr/build.js';
import { parse } from '../expr/parse.js';
import { plain } from '../expr/print.js';
import { contains, substitute, symbolsOf } from '../expr/walk.js';
import { StepwiseError } from '../support/errors.js';
import { wordSet } from '../support/text.js';

/** Words that ask for a lesson, or join others, without saying which lesson. */
export const FILLER = wordSet(
  `a about all also always an and animate animated animation any are as at be because behind between both by can check
  class come concept could create demonstrate demonstration derivation derive describe diagram did do does each equal
  every explain explanation explore for from generate geometrically get give given grade have has
  hello help hey hi hold how i idea illustrate illustration in interactive intro introduction intuition intuitive intuitively
  into is it its just kid know learn lesson let like look made make math mathematic me meaning my need of on our page picture
  please pls plz proof prove proven proving really see show simple so state step student teach taught tell thank that the their
  them then there these they thing this through thx to true two understand understanding us use using valid verify
  visual visualise visualisation visualization visualize visually walk want way we what when where whose why with work would you`,
);

/** These say what kind of thing is meant. They count only beside a single word: the "sine rule" is not the "sine". */
export const KINDS = wordSet('theorem rule formula identity geometric');

/** Plain words that people explain with. A lesson need not know them, as none of them states or denies anything. */
export const CHATTER = wordSet(
  `actually action after again amount answer anyway appear apply argument arise become before bother calculation call
  called case classic clear come coming convince correct course deeper definition discover end entire ever exactly
  expression fact feel figure follow gave getting given go goes going happen here holding introduce introducing
  justification justify logic main magic matter meant method must necessary obtain process produce
  put reason reasoning relate related relationship remember result sense should shortcut showing sort stand
  supposed sure take technique trick truly try turn type up usual very will word working everywhere much compare`,
);

/** These ask for a lesson on a topic, but for a result when there is a formula to work on. */
const SEEKING = new Set(['find', 'finding', 'calculate', 'calculating', 'compute']);

const SAME_WORDS = new Map(
  Object.entries({
    pythagorean: 'pythagora',
    pythag: 'pythagora',
    trapezium: 'trapezoid',
    trapezia: 'trapezoid',
    rhombi: 'rhombus',
    die: 'dice',
    gradient: 'slope',
    chance: 'probability',
    likelihood: 'probability',
    angled: 'angle',
    index: 'exponent',
    indice: 'exponent',
    centre: 'center',
    formulae: 'formula',
    rolling: 'roll',
    rolled: 'roll',
    deg: 'degree',
    double: 'twice',
    zero: '0',
    one: '1',
    joining: 'join',
    connecting: 'join',
    connect: 'join',
    long: 'length',
    rhombuse: 'rhombus',
    sin: 'sine',
    cos: 'cosine',
    multiplying: 'multiply',
    multiplied: 'multiply',
    dividing: 'divide',
    divided: 'divide',
    subtracting: 'subtract',
    internal: 'interior',
    external: 'exterior',
    add: 'sum',
    adding: 'sum',
    total: 'sum',
    factorise: 'factor',
    factorize: 'factor',
    flipping: 'flip',
    flipped: 'flip',
    swap: 'flip',
    timesing: 'multiply',
    added: 'sum',
    sided: 'side',
    reverse: 'flip',
    reversing: 'flip',
    reversed: 'flip',
    switch: 'flip',
    switching: 'flip',
    larger: 'bigger',
    greater: 'bigger',
    across: 'over',
    minuse: 'minus',
    three: '3',
    four: '4',
    nine: '9',
  }),
);

const OPERATOR = /[=+^*/²³−×÷·√±<>≤≥\\]|(?:^|[\d)])-|-(?:$|[\d(])/;
const MATHS_WORD = /^(?:sin|cos|tan|pi|theta|sqrt)$/i;
const SPOKEN: readonly [RegExp, string][] = [
  [/\b(?:(?:is|are|does|do|ca|wo)n['’]?t|cannot)\b/gi, 'not'],
  [/\btak(?:e|es|ing) away\b/gi, 'subtract'],
  [/\b(?:a|one)[ -]third\b(?! side)/gi, 'onethird'],
  [/\btwo[ -]thirds\b/gi, 'twothirds'],
  [/\b(?:(s)ide|(a)ngle)[ -](?:(s)ide|(a)ngle)[ -](?:(s)ide|(a)ngle)\b/gi, '$1$2$3$4$5$6'],
  [/\bof (?:each other|one another)\b/gi, ' '],
  [/\bupside[ -]down\b/gi, 'flip'],
  [/\btwo minuses\b(.*)\bplus\b/gi, 'two negatives$1positive'],
  [/\btimes as (?:big|large|great)\b/gi, 'times bigger'],
  [/(?<=[a-z]{4}) ?[×*] ?(?=[a-z]{4})/gi, ' times '],
  [/(?<=\^\w|[²³]) times (?=[a-z][²³^])/gi, ' × '],
  [/(?<=\binequalit.*\bby )[-−]\d+\b/gi, 'a negative'],
  [/\b(?:by|with) contradiction\b/gi, ' '],
  [/\ba (minus|plus)\b(?= (?:times|is|an?|makes?)\b|\W*$)/gi, '$1'],
  [/\b([a-z]) squared\b/gi, '$1^2'],
  [/(\b[a-z]|\d) plus (?=[a-z]\b|\d)/gi, '$1 + '],
  [/(\b[a-z]|\d) minus (?=[a-z]\b|\d)/gi, '$1 - '],
  [/(\b[a-z]|[\d)²]) (?:equals|is equal to|equal to|equal) (?=[a-z]\b[+^² -]*[\d+-]|[a-z]²|mx)/gi, '$1 = '],
  [/\\[()[\]]|\$/g, ' '],
  [/\b(is|at|a|always|equals) 90\s*(?:°|deg(?:ree)?s?\b)/g, '$1 right angle'],
  [/([\d)])\s*(?:°|deg(?:ree)?s?\b)/g, '$1'],
  [/\b(sin|cos)([A-C])\b/g, '$1 $2'],
  [/(?:1\/2|½|\bone[ -]half)\s*(?:[×x*·]|times|of)?\s*(?=(?:the )?base)/gi, 'half '],
  [/\bbase\s*[×x*·]\s*height/gi, 'base times height'],
  [/(?<=[a-z]{4}) = (?=half|base)/gi, ' equals '],
  [/\b(what do(?:es)? .*) mean\b/gi, '$1'],
  [
    /\b(?:using|with|by) (?:visual|geometric) (?:methods?|models?|means)\b|\bdraw an? (?:diagram|picture|figure) (?:and|to)\b/gi,
    ' ',
  ],
  [/…|⋯|\\[cl]?dots/g, '...'],
  // Each of these is one idea, which its words alone would not tell from "0.999" or "0 divided by a number".
  [/(?<![\d.])0?\.(?:9+ ?(?:\.\.\.|recurring|repeating)|\(9\))/gi, 'endlessnines'],
  [/\bdivi(?:de|ding|sion)(?: a number| anything)? by (?:zero|0)\b(?![.,/]\d)/gi, 'zerodivisor'],
  [/\b2 ?(?:pi|π) ?r\b/gi, '2πr'],
  [/\btwo negatives?\b/gi, 'negative negative'],
  // A series may show any number of its first terms.
  [/\b1\s*\+\s*2\s*\+(?:\s*3\s*\+(?:\s*4\s*\+(?:\s*5\s*\+)?)?)?\s*\.\.\./g, '1 + 2 + ...'],
  [/\b1\s*\+\s*3\s*\+(?:\s*5\s*\+(?:\s*7\s*\+(?:\s*9\s*\+)?)?)?\s*\.\.\./g, '1 + 3 + ...'],
  [/\+\s*\.\.\.(?:\s*(?![\sa-z]))?/g, '+...'],
  [/\b(pi|π) times (?=r\b)/gi, '$1 '],
  [/\b(adds?|sums?|adding) up\b/gi, '$1'],
  [/\b(?:check|see|know|wonder|me|tells?(?: you| us)?|test) (?:if|whether)\b/gi, ' '],
  [
    /\b(?:always )?(?:equal|the same)(?= *(?:$|[.,;?!]|(?:to each other|when|in|on|for|and|too|then|the (?:lines|triangle))\b))/gi,
    'congruent',
  ],
  [/\bsum of (?:the )?squares\b/gi, 'squaresum'],
  [/\btwo (odd|even)\b/gi, 'pair $1'],
  [/\b(?:grade|year|class) \d\d?\b|\b\d\d?th[ -]grade(?:rs?)?\b/gi, ' '],
];

function stem(word: string): string {
  const bare = word.replace(/['’]s?$/, '');
  const singular = FILLER.has(bare) ? bare : bare.replace(/ies$/, 'y').replace(/(?<=..[^siu])s$/, '');
  return SAME_WORDS.get(singular) ?? singular;
}

/** One spelling for a formula, whatever its letters and whichever way round it is written. Starts with `=`. */
function formulaTerm(text: string): string {
  try {
    const expr = parse(text);
    const isEquation = expr.kind === 'relation' && expr.ops.join() === '=';
    const ways = isEquation ? [expr, { ...expr, sides: expr.sides.toReversed() }] : [expr];
    // Only its letters tell a bare product such as A = bh from F = ma.
    const isNamed = ways.some((way) => way.kind !== 'relation' || way.sides[0]?.kind === 'symbol');
    const isInOneLetter = symbolsOf(expr).length === 1 && expr.kind === 'power';
    if (isNamed && !isInOneLetter && !contains(expr, ({ kind }) => kind === 'sum'))
      return `=${ways.map(plain).sort()[0]}`;
    const spellings = ways.map((way) =>
      plain(substitute(way, new Map(symbolsOf(way).map((name, at) => [name, symbol(`v${at}`)])))),
    );
    return `=${spellings.sort()[0]}`;
  } catch (error) {
    if (!(error instanceof StepwiseError)) throw error;
    return `=${text
      .replace(/[\s*×·]/g, '')
      .replace(/²/g, '^2')
      .replace(/−/g, '-')}`;
  }
}

/** The words and formulas of a request that say what it is about. */
export function termsOf(request: string): string[] {
  const text = SPOKEN.reduce((spoken, [pattern, written]) => spoken.replace(pattern, written), request);
  const chunks = text.split(/\s+/).map((chunk) => chunk.replace(/^["“'‘]+|(?<!\.\.)[.,;:?!"”]+$/g, ''));
  const besideOperator = (at: number): boolean =>
    /[=+\-−*/×·]$/.test(chunks[at - 1] ?? '') ||
    // In "multiply to -1" the sign belongs to the number.
    (/^[=+\-−*/×·]/.test(chunks[at + 1] ?? '') && !/^[a-z]{2,} [-−]\S/i.test(`${chunks[at]} ${chunks[at + 1]}`));
  const isMaths = (chunk: string, at: number): boolean =>
    OPERATOR.test(chunk) ||
    (chunk !== '' && besideOperator(at) && (MATHS_WORD.test(chunk) || !/[a-z]{4}/i.test(chunk)));

  const terms: string[] = [];
  let formula: string[] = [];
  for (const [at, chunk] of [...chunks, ''].entries()) {
    if (
      isMaths(chunk, at) ||
      (formula.length > 0 && /^(?:[^a-z]?[b-zθ][^a-z]?|(?:sin|cos|tan)(?:\(.+\))?)$/i.test(chunk))
    ) {
      formula.push(chunk);
      continue;
    }
    if (formula.length > 0) terms.push(formulaTerm(formula.join(' ')));
    formula = [];
    terms.push(...(chunk.toLowerCase().match(/[\p{L}\p{N}'’]+|[^\s\p{P}]/gu) ?? []).map(stem));
  }
  const hasFormula = terms.some((term) => term.startsWith('='));
  return terms.filter((term) => !FILLER.has(term) && (hasFormula || !SEEKING.has(term)));
}
