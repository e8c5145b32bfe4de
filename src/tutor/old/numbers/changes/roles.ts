import { pattern } from '../story.js';
import { AMOUNT, CUE, FINAL, type Kind, NOUN, ORIGINAL, type Role, VERB } from './kinds.js';

const IS = '(?:is|was|are|were|of|(?:comes|came) to)';
const OF = '(?: (?:of|for|on) (?:@|it|purchase))?';
const COSTS = '(?:it |@ )?(?:costs?|costing|priced at|is|was|are|were|is marked|worth|sells for|sold for|earns)';
const CHANGED = '(?<!(?:is|are|be) )(?:increased|decreased|reduced|raised|discounted|dropped|rose|fell|grew|went)';
const THE_CHANGE = `(?:% )?(?:${CUE}|sale|it was ${VERB})`;

/** Patterns in which `#` is the amount. The first that fits gives its role. */
const STATED: readonly (readonly [Role | 'price' | 'open', string])[] = [
  ['change', `# (?:in |as |of )?${NOUN}\\b(?! rate| (?:is|was|of|at) %)`],
  [
    'change',
    `(?<!% |after |before |including |excluding |with |without |plus )\\b${NOUN}(?: amount)?(?: on (?:#\\d )?(?:@|purchase|bill))? ${IS} #`,
  ],
  ['change', `\\b(?:at|makes|made) ${NOUN} of #`],
  ['change', `${VERB}(?: in value)? by #|\\bsav(?:es?|ed) #`],
  ['before', `\\bfrom #|\\b${ORIGINAL} ${AMOUNT}${OF} ${IS} #|${AMOUNT} (?:before|without|excluding) ${NOUN} ${IS} #`],
  ['before', `\\b(?:(?:original|regular|normal|usual|former)ly)(?: @)?(?: ${AMOUNT}${OF})?(?: ${COSTS})? #`],
  [
    'before',
    `#,? (?:formerly|before ${THE_CHANGE}|(?:excluding|without|plus) ${THE_CHANGE})|^before ${THE_CHANGE}[^.#]* #`,
  ],
  [
    'before',
    `\\b${NOUN} on #|(?<!\\b(?:at|with|after) % )\\b${NOUN} for #|\\b(?:marks (?:up|down)|discounts) # @ by %|% off(?: of)? #|% ${NOUN} (?:of|to) #$|^add % ${NOUN} to #`,
  ],
  [
    'after',
    `(?:${VERB}|\\b(?:went|goes|changed|changes))(?: in value)?(?: by)?(?: %| #\\d)? to #|from #\\d(?: formerly)? to #`,
  ],
  [
    'after',
    `\\b${FINAL} ${AMOUNT}${OF} ${IS} #(?! @)|\\bnow(?: @)?(?: ${AMOUNT}${OF})?(?: ${COSTS})? #|\\bon sale (?:for|at) #`,
  ],
  [
    'after',
    `#,? (?:now(?=$|[.,]| and)|(?:after|following|includ\\w+) ${THE_CHANGE}|in (?:% off )?sale\\b|on sale(?! for| at)|with ${THE_CHANGE} included|with ${NOUN}(?! (?:rate|of|at)))`,
  ],
  [
    'after',
    `\\b(?:after|following|including|(?<=\\w |^)with) ${THE_CHANGE}[^.#]* #|\\b(?:discounted|reduced) @ ${COSTS} #`,
  ],
  [
    'after',
    `#,? (?:with|including|after) #\\d (?:in |of )?${NOUN}|\\bpaid #(?: for @)?,? (?:and saved|after ${THE_CHANGE}|that was % off)|(?:sold|bought(?: @)?) for # at % discount|^total(?: ${AMOUNT})? ${IS} # and ${NOUN} ${IS} #\\d`,
  ],
  ['before', '\\b(?:costs?|is) #\\d\\. it (?:was|cost) #'],
  ['open', `(?:\\b${COSTS}|${AMOUNT}${OF} ${IS}|^) ?#(?: @)?,? (?:with|at) (?:% |${NOUN})`],
  [
    'price',
    `\\b${COSTS} #|${AMOUNT}${OF} ${IS} #|(?:^|\\bon |\\bfor |\\bof |\\b(?:buys|bought) )# (?:@|bill|purchase)|\\b(?:buys|bought)(?: @)? for #|^#(?:,| and)? %`,
  ],
];

/**
 * What a story's amount is. A plain `price` is the amount before the change. One that is `open`, such as a cost "with
 * a 10% discount", could be either, and only a question that asks for the other settles it.
 */
export function roleOf(text: string, at: number, kind: Kind): Role | 'price' | 'open' | undefined {
  const own = text.replace(`#${at}`, '§');
  const fits = (source: string): boolean => pattern(source.replace(/(?<!\^\.)#(?!\\d)/g, '§')).test(own);
  if (/profit|gain|loss|mark[- ]?up/.test(text) && fits('\\b(?:sells|sold|selling)(?: it| @)? (?:for|at) #'))
    return 'after';
  if (fits(`\\blist price${OF} ${IS} #`)) return kind.name === 'markup' ? 'after' : 'before';
  const [role] = STATED.find(([, source]) => fits(source)) ?? [];
  if (role === 'after' && !/ to #/.test(text)) {
    // A sale price is what tax is charged on, and today's price comes before a change that is still to happen.
    const isNamedSale = fits(`\\b(?:sales?|selling|discounted|reduced) ${AMOUNT}${OF} ${IS} #`);
    if (isNamedSale && /tax|tip/.test(kind.name)) return /includ|after|with/.test(text) ? undefined : 'before';
    if (fits(`\\bwill (?:be )?(?:${VERB})`)) return fits('#.*\\bwill ') ? 'before' : undefined;
    const isStill = fits(
      '\\b(?:now|current)\\b.*#.* (?:increases|decreases|rises|grows|falls|drops|goes|is \\w+ed)\\b',
    );
    if (isStill || (isNamedSale && kind.name === 'increase')) return undefined;
  }
  if (role !== 'price' && role !== 'open') return role;
  // What someone paid, a total, or today's price after an earlier change may have the change in it already.
  const doubts = [
    kind.name === 'discount' && '\\b(?:(?:buys|bought)(?: @)?|sells|sold) for #',
    `\\btotal[^.#]* #(?! @)${kind.name === 'tip' ? '.*total' : ''}`,
    (kind.name === 'markup' || /\bloss\b/.test(text)) && '(?:priced at|price(?: of @)? (?:is|was|of)|@ is) #',
    `\\b(?:costs?|is|are) #.* (?:was|were|been) (?:${VERB})|\\b(?:includes|included)\\b`,
    '(?:costs?|is) # at % ',
    `(?:${VERB})(?: by)? %,? (?:and )?(?:it )?(?:is|was|are|were|costs?) #`,
    `^(?!.*\\b(?:if|when|will)\\b).*\\b(?:${CHANGED})\\b.*\\. [^.]*\\b(?:costs|is|are) #`,
    `\\b(?:costs|is|are) #.*\\b(?:${CHANGED})\\b[^.]* formerly`,
  ];
  return doubts.some((doubt) => doubt && fits(doubt)) ? undefined : role;
}

/** Whether a plain price is told in such a way that it may be what the change led to. */
export function mayBeOutcome(text: string, at: number, kind: Kind): boolean {
  const change = /tax|tip/.test(kind.name) ? '(?:added|applied|charged)' : CUE;
  return [
    // The change is told first, and the price is not just that of the thing it is made on.
    `^(?!what|how|find|calculate|work out).*\\b${change}\\b.*(?<!\\b(?:that|which|if) )\\b(?:costs?|is|was|are|were|earns|(?:comes|came) to|for(?= #\\d(?! @))) #${at}`,
    `#${at}(?: @)?(?:,? (?:which|when|after)\\b|, (?:(?:%|#\\d) (?!off)${NOUN}|${NOUN} of))`,
    `\\bearns #${at}.* (?:got|had|received)\\b`,
    `\\bsaved #\\d on @ that cost #${at}`,
  ].some((source) => pattern(source).test(text));
}

const WHOLE = `(?: off)?(?: of (?:${ORIGINAL} |purchase |total )?${AMOUNT})?`;
const RATE_OF_CHANGE = [
  `%${WHOLE}(?: as| in)? ${NOUN}\\b`,
  `\\b${NOUN}(?: rate)?${OF}(?: (?:is|was))?(?: (?:added|charged|included))?(?: (?:at )?rate of| of| at)? %(?! of (?!(?:${ORIGINAL} |purchase |total )?${AMOUNT}))`,
  `${VERB}(?: in value| in price| it| prices?| #0 @)?(?: by)? %(?! of (?!(?:${ORIGINAL} )?${AMOUNT}))`,
];

/** Whether the percent is that of the change. In "sold for 80% of the price" and "reduced to 75%" it is not. */
export const isRateOfChange = (text: string): boolean =>
  !/\bto %|\bfor %(?! off)|(?:profit|gain|loss|mark[- ]?up).* % of price/.test(text) &&
  RATE_OF_CHANGE.some((source) => pattern(source).test(text));

const WHAT = '(?:what (?:is|was|are|were|will be)|how much (?:is|was)|find|calculate|work out|determine|compute)';
const DOES = '(?:do|does|did|will|would|should|must)';
const IN_ALL = '(?: (?:in total|altogether|in all|now))';
const WITH_CHANGE = `(?: (?:after|with|including|in) ${THE_CHANGE})`;
const NAMES: readonly (readonly [Role, string])[] = [
  ['rate', `${NOUN} (?:rate|percent(?:age)?)|(?:rate|percent(?:age)?)(?: of)? (?:${NOUN}|change)(?: in ${AMOUNT})?`],
  ['change', `(?:total )?(?:amount of )?${NOUN}(?: amount)?(?: in ${AMOUNT})?|amount saved`],
  [
    'before',
    `${ORIGINAL} ${AMOUNT}${OF}(?: before ${THE_CHANGE})?|${AMOUNT}${OF} (?:before|without|excluding) ${THE_CHANGE}`,
  ],
  [
    'after',
    `(?:(?:${FINAL}|total) )+${AMOUNT}(?: paid| he pays)?${OF}${WITH_CHANGE}?|(?:total|${AMOUNT}${OF}(?= \\w))(?: paid)?(?:${WITH_CHANGE}| now)?`,
  ],
];
const SENTENCES: readonly (readonly [Role, string])[] = [
  [
    'rate',
    `(?:by )?what percent(?:age)? (?:did|does|has|was|is) (?:it|@|${AMOUNT}${OF}) (?:${VERB}|changed?)(?: by)?|what percent(?:age)? (?:${NOUN}|change) is (?:that|it)`,
  ],
  [
    'change',
    `how much ${NOUN} (?:${DOES} he (?:leave|pay|get|make)${OF}|(?:is|was) (?:added|paid|charged|there))|how much ${DOES} ${NOUN} be`,
  ],
  [
    'change',
    `how much(?: money)? (?:${DOES} he (?:save|tip|leave as tip)${OF}|(?:is|was) (?:saved|taken off))|(?:by )?how much (?:${DOES}|is|was|has) (?:it|@|${AMOUNT}${OF}) ${VERB}(?: by)?`,
  ],
  [
    'before',
    `(?:how much|what) (?:did|was) (?:it|@)(?: cost| worth)? (?:originally|before(?: ${THE_CHANGE})?)|(?:how much|what) did (?:(?:it|@) originally cost|he earn before(?: ${THE_CHANGE})?)`,
  ],
  [
    'after',
    `(?:how much|what) ${DOES} he (?:have to )?pay${OF}(?:${IN_ALL}|${WITH_CHANGE})?|(?:how much|what) (?:does|will|is) (?:it|@)(?: cost| worth| be)?(?:${IN_ALL}|${WITH_CHANGE})?|what is (?:price|cost|bill|value)${OF}`,
  ],
];

/** What a question asks for, if all of it is read. */
export function rolesAsked(question: string, kind: Kind): Role[] | undefined {
  const find = (table: typeof NAMES, words: string, ending = ''): Role | undefined =>
    table.find(([, source]) => pattern(`^(?:${source})${ending}$`).test(words))?.[0];
  // A cost is what the seller paid, and a plain price may be without its tax.
  if (
    kind.name === 'markup' &&
    /\b(?:cost(?! price| @)|pay|total)$/.test(question) &&
    !/original|wholesale/.test(question)
  )
    return undefined;
  if (/tax|tip/.test(kind.name) && pattern(`^${WHAT} (?:price|cost)${OF}$`).test(question)) return undefined;
  const whole = find(
    SENTENCES,
    kind.name === 'tip' ? question.replace(/^(how much \w+ he) leave$/, '$1 tip') : question,
  );
  const listed = pattern(`^${WHAT} (.+)$`).exec(question)?.[1];
  if (whole || !listed) return whole && [whole];
  const roles = listed
    .split(pattern(` and (?:${WHAT} )?|\\? ${WHAT} `))
    .map((name) => find(NAMES, name.replace('list price', kind.name === 'markup' ? 'new price' : 'old price'), OF));
  return roles.every((role) => role !== undefined) ? roles : undefined;
}
