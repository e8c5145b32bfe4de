import type { Verb } from '../request.js';

// Longer phrases come before those that they begin with.
const VERBS: readonly (readonly [Verb, string])[] = [
  [
    'expand',
    '(?:expand|multiply out|distribute|foil|remove)(?: out)?(?: the (?:brackets|parentheses)(?: in| from)?)?(?: (?:and|&|then) (?:(?:fully )?simplify|combine like terms|collect like terms))?|expanded|expanding|square(?= (?:each|the) binomial)',
  ],
  [
    'simplify',
    'add or subtract|multiply or divide|perform the (?:indicated )?operations?(?: and simplify)?|(?:simplify by )?(?:combin|collect)(?:e|ing)? (?:the )?like terms(?: in)?|simplif(?:y|ied|ying)|reduced?|cancel(?: down)?|combine',
  ],
  [
    'solve',
    'solve(?: (?:and|&|then) (?:check|graph(?: the solutions?(?: set)?)?))?|solving|(?:find|what (?:is|are)) (?:all )?(?:the )?(?:real )?solutions?(?: set)?(?: (?:of|to|for))?',
  ],
  ['factor', '(?:fully |completely )?factor(?:i[sz]ed?|ed|ing|i[sz]ing)?(?! out| tree)'],
  [
    'rationalize',
    'rationali[sz]e(?: (?:the|each) denominators?)?(?: and simplify)?(?: of| in)?|simplify by rationali[sz]ing the denominator',
  ],
  ['complete-the-square', 'complete the square(?: for| of| on| in)?'],
  ['add', 'add(?: up| together)?(?: and simplify)?|find the sum(?! of)'],
  ['subtract', 'subtract(?: and simplify)?|take(?= .* (?:away )?from )|find the difference(?! of| between)'],
  ['multiply', 'multiply(?: and simplify)?|find the product(?! of)'],
  ['divide', 'divide(?: and simplify)?|find the quotient(?! of)'],
  ['convert', 'convert|(?:re)?write|express|change|turn|put'],
  ['round', 'round(?: off)?'],
  ['show', '(?:show|prove|verify|demonstrate)(?: algebraically)?(?: that| the identity)?'],
  ['check', 'is it true that|true or false|(?:check|determine|decide) (?:whether|if|that)|check|is|does'],
  ['graph', '(?:sketch|draw|plot)(?: (?:the |a )?graph of)?|graph(?: of)?'],
  [
    'evaluate',
    '(?:evaluate|calculate|compute|obtain|work out|figure out|determine|find|what is|what are|what does|how much is|do)(?: (?:the )?(?:exact )?(?:value of|answer to|result of))?|(?:the )?value of',
  ],
];

const LEADING = VERBS.map(([verb, words]) => [verb, new RegExp(`^(?:${words})(?![a-z])`, 'i')] as const);
const TRAILING =
  /[,.;:]? (?:(solve|simplif(?:y|ied)|reduced?|expand(?:ed)?|factor(?:ed|i[sz]ed?)?|evaluate)(?: it| this)?(?: completely| fully)?)$/i;

const QUALITY =
  'the|this|these|each|following|given|linear|quadratic(?! formula)|simultaneous|compound|double(?= inequalit)|(?:two|three|[23])(?= equations)|absolute[- ]value(?= equation| inequalit)|rational|radical|algebraic|numerical|literal|complex(?= fraction)|improper|mixed|(?:one|two|multi)[- ]step|perfect[- ]square(?= trinomial)';
const THING =
  '(?:system|pair)s?(?: of(?: two| three| linear| simultaneous)* equations)?|equations?|inequalit(?:y|ies)|expressions?|formula|(?:poly|tri|bi|mo)nomials?|fractions?|decimals?|integers|numbers?|proportion|problem|quadratic(?! formula)|function|radicals?|surds?|line|percent(?:age)?s?(?= *:)|of conjugates';
const FILLER = new RegExp(
  `^(?:\\s*(?:completely|fully|simultaneously|algebraically|exactly|${QUALITY}|${THING}|below)(?![a-z]))*\\s*(?:[:,;]|\\.(?!\\d))?\\s*`,
  'i',
);

/** Drops "the following linear equation:" and "completely". */
export const withoutFiller = (text: string): string =>
  text.replace(FILLER, '').replace(/,? (?:completely|fully|simultaneously|algebraically|exactly)$/i, '');

/** The verb at the start or the end of a request, and the rest of it. */
export function splitVerb(text: string): { verb?: Verb; rest: string } {
  for (const [verb, pattern] of LEADING) {
    if (pattern.test(text)) return { verb, rest: withoutFiller(text.replace(pattern, '')) };
  }
  const last = TRAILING.exec(text);
  return last
    ? { verb: splitVerb(last[1] ?? '').verb, rest: text.slice(0, last.index) }
    : { rest: withoutFiller(text) };
}
