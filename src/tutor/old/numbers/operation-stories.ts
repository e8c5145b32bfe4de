import { bracketed, num } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { withDigits } from '../reading/number-words.js';
import { CURRENCY } from '../reading/units.js';
import { NUMBER, numberFrom } from '../reading/words.js';
import type { Request } from '../request.js';
import { hasTwoPeople } from './cast.js';
import { minus, over, plus, times } from './numerals.js';
import { isPlainName, pattern, QUANTITY, quantityFrom, stem, withAmountsSpelled } from './story.js';

interface Amount {
  readonly written: Expr;
  readonly value: Rational;
  readonly unit?: string;
}

type Found = Readonly<Record<string, string | undefined>>;
export interface Calculation {
  readonly expr: Expr;
  /** Why the story calls for this operation. */
  readonly why: string;
  readonly unit?: string;
}
type Reader = (a: Amount, b: Amount, found: Found) => Calculation | undefined;

const A = QUANTITY.replace('(', '(?<a>');
const B = QUANTITY.replace('(', '(?<b>');
const degrees = (name: string): string => `(?<${name}>${NUMBER}) ?(?:° ?|degrees ?)(?<${name}Scale>[cf](?![a-z]))? ?`;
const RISE = 'r[io]ses?|increase[sd]?|(?:go|goes|went) up';
const FALL = 'f[ae]lls?|drop(?:s|ped)?|decrease[sd]?|(?:go|goes|went) down';
const MOVES = `(?:(?<rise>${RISE})|${FALL})`;
const HE = '(?:he|she|they|i|you|\\k<who>)';
const STUFF = '(?: (?:of )?(?<stuff>[a-z]+))?';
const CUT = '(?:piece of )?(?:ribbon|rope|string|wire|plank|board|rod|pipe)';

const isPositive = (...amounts: Amount[]): boolean => amounts.every(({ value }) => value.sign > 0);
const scaleOf = ({ aScale, bScale = aScale }: Found): string | undefined =>
  (aScale ?? bScale) === bScale ? `°${bScale?.toUpperCase() ?? ''}` : undefined;

const newTemperature: Reader = (a, b, found) => {
  const unit = scaleOf(found);
  const why = found.rise ? 'A rise is added.' : 'A fall is subtracted.';
  return unit && isPositive(b) ? { expr: (found.rise ? plus : minus)(a.written, b.written), why, unit } : undefined;
};

const temperatureChange: Reader = (a, b, found) => {
  const [unit, rises] = [scaleOf(found), b.value.compare(a.value) > 0];
  const [low, high] = rises ? [a, b] : [b, a];
  const isAsTold = [found.told, found.asked].every((verb = '') => !pattern(`^(?:${rises ? FALL : RISE})$`).test(verb));
  const why = 'The gap is the higher temperature minus the lower one.';
  return unit && isAsTold ? { expr: minus(high.written, low.written), why, unit } : undefined;
};

const whatIsLeft: Reader = (a, b, { stuff, again = stuff, asked = stuff }) => {
  const isOneStuff = [again, asked].every(
    (word) => stem(word ?? '') === stem(stuff ?? '') || (!stuff && word === 'money'),
  );
  return isOneStuff &&
    isPlainName(stuff ?? 'money') &&
    isPositive(a, b) &&
    a.unit === b.unit &&
    b.value.compare(a.value) <= 0 &&
    (a.unit || b.value.isInteger)
    ? { expr: minus(a.written, b.written), why: 'What is left is the start minus what has gone.', unit: a.unit }
    : undefined;
};

const pieces: Reader = (a, b) =>
  isPositive(a, b) && a.unit && a.unit === b.unit && a.value.div(b.value).isInteger
    ? {
        expr: over(a.written, b.written),
        why: 'Dividing tells how many times one part fits into the whole.',
      }
    : undefined;

const together: Reader = (a, b) =>
  isPositive(a, b) && a.unit === b.unit
    ? { expr: plus(a.written, b.written), why: 'The total is the sum of the two amounts.', unit: a.unit }
    : undefined;

const shares: Reader = (a, b, found) =>
  !a.unit && !a.value.isInteger && !b.value.isInteger && a.value.add(b.value).toNumber() <= 1
    ? together(a, b, found)
    : undefined;

const fractionOf: Reader = (a, b, { deed = '', asked, stuff, again = stuff, money }) => {
  const isShare = !a.unit && a.value.sign > 0 && a.value.compare(Rational.ONE) < 0 && isPositive(b);
  const isSame = stem(again ?? '') === stem(stuff ?? '') && (!asked || deed.slice(0, 3) === asked.slice(0, 3));
  if (!isShare || !isSame || (money && !b.unit) || (!b.unit && !a.value.mul(b.value).isInteger)) return undefined;
  return asked
    ? { expr: times(a.written, b.written), why: '"Of" means times.', unit: b.unit }
    : {
        expr: times(bracketed(minus(num(1), a.written)), b.written),
        why: 'The share that is left is 1 minus the share that has gone.',
        unit: b.unit,
      };
};

const GOES = '(?<deed>spends?|spent|uses?|used|sells?|eats?)';
const HOW_MUCH = `[.,] how (?:much(?<money> money)?|many(?: (?<again>[a-z]+))??) (?:(?:does|did) ${HE} (?:(?<asked>spend|use|sell|eat)|have left)|(?:is|are) left)`;
const CLOCK = '(?:midnight|noon|midday|dawn|sunrise|sunset|\\d+ ?[ap]m)';
const PRESENT = new Map(Object.entries({ ran: 'run', swam: 'swim', drove: 'drive', rode: 'ride' }));
const IN_ALL = '(?:altogether|in all|in total|together)';
const DAY = '(?:on [a-z]+day|in the (?:morning|afternoon|evening)|yesterday|today)';
const STORIES: readonly (readonly [string, Reader])[] = [
  [
    `(?<b>\\d+) (?:friends|people|children|students) share ${A}${STUFF} equally\\. how (?:much|many)(?: (?<asked>[a-z]+))? (?:does|will) each(?: person| friend| child| student| 1)? (?:get|receive)`,
    (a, b, { stuff = 'money', asked = stuff }) =>
      isPositive(a, b) &&
      stem(asked) === stem(stuff) &&
      (a.unit || /^(?:pizza|cake|pie)s?$/.test(stuff) || a.value.div(b.value).isInteger)
        ? { expr: over(a.written, b.written), why: 'Sharing equally is dividing.', unit: a.unit }
        : undefined,
  ],
  [
    `at (?<start>${CLOCK}),? the temperature was ${degrees('a')}\\. by (?!\\k<start>|(?<=(?:noon|midday).*)(?:noon|midday))(?<end>${CLOCK}),? (?:it|the temperature) had (?:(?<rise>risen|increased|gone up)|fallen|dropped|decreased|gone down)(?: by)? ${degrees('b')}\\. (?:what was|find|work out) the temperature at \\k<end>`,
    newTemperature,
  ],
  [
    `an? ${CUT} is ${A} long\\. how many (?:pieces (?:of length )?)?${B}(?: long)?(?: pieces)? can be cut from it`,
    pieces,
  ],
  [`(?<who>[a-z]+) ${GOES} ${A} of (?:his|her) ${B}(?: (?<stuff>[a-z]+))?${HOW_MUCH}`, fractionOf],
  [
    `(?<who>[a-z]+) (?:has|had) ${B}(?: (?<stuff>[a-z]+))?(?:,? and|\\. ${HE}) ${GOES} ${A} of (?:it|them)${HOW_MUCH}`,
    fractionOf,
  ],
  [
    `(?:at [a-z]+,? )?the temperature(?: (?:in|at) (?:the )?[a-z]+)? (?:is|was) ${degrees('a')}(?:,? and(?: then)?(?: it)?|\\. (?:then )?(?:it|the temperature)(?: then)?) ${MOVES}(?: by)? ${degrees('b')}[.,] (?:what (?:is|was)|find|work out) the (?:(?:new|final) temperature|temperature now)`,
    newTemperature,
  ],
  [
    `the temperature (?<told>${RISE}|${FALL}|changed?|went) from ${degrees('a')}to ${degrees('b')}[.,] (?:(?:by )?how (?:many degrees|much) did (?:it|the temperature)|(?:what (?:is|was)|find|work out) the) (?<asked>${RISE}|${FALL}|difference)(?: by| in temperature)?`,
    temperatureChange,
  ],
  [
    `(?<who>[a-z]+) (?:has|had|have|bought) ${A}${STUFF}(?:,? and|\\. ${HE}) (?:uses?|used|spends?|spent|eats?|ate|sells?|sold|cuts? off|g[ai]ves? away) ${B}(?: (?:of )?(?<again>[a-z]+))?[.,] how (?:much|many)(?: (?<asked>[a-z]+))?? (?:(?:is|are) left|remains?|(?:does|do|did) ${HE} have left)`,
    whatIsLeft,
  ],
  [
    `an? (?:${CUT} (?:of length |that is )?)?${A}(?: long)?(?: ${CUT})? is cut into (?:equal )?pieces,? (?:each |of length |that are (?:each )?)?${B}(?: long)?(?: each)?\\. how many pieces(?: are there| can be (?:cut|made)| will there be)?`,
    pieces,
  ],
  [
    `how many ${B} (?:servings|pieces|portions) (?:are (?:there )?in|can be (?:cut|made) from) ${A}(?: of [a-z]+)?`,
    pieces,
  ],
  [
    `[a-z]+ ate ${A} of (?:an?|the) (?<stuff>[a-z]+)(?: and|\\.) [a-z]+ ate ${B}(?: of (?:it|the (?:same )?\\k<stuff>))?\\. (?:how much|what fraction)(?: of the \\k<stuff>)? did they eat(?: ${IN_ALL})?`,
    shares,
  ],
  [
    `(?<who>[a-z]+) (?:(?<deed>walk|jog|cycle|hike|work)g?e?d|(?<past>ran|swam|drove|rode)) ${A} ${DAY} and ${B} ${DAY}\\. how (?:far|long|many [a-z]+) did ${HE} (?<asked>[a-z]+) ${IN_ALL}`,
    (a, b, found) =>
      a.unit && found.asked === (found.deed ?? PRESENT.get(found.past ?? '')) && isAskedIn(a.unit, found.text ?? '')
        ? together(a, b, found)
        : undefined,
  ],
];

function isAskedIn(unit: string, text: string): boolean {
  const [, far, long, named] = /how (?:(far)|(long)|many ([a-z]+))/.exec(text) ?? [];
  return far ? /^(?:k?m|mi)$/.test(unit) : long ? /^(?:h|min)$/.test(unit) : stem(named ?? '') === stem(unit);
}

/** Whether the answer is the kind of thing asked for: kilograms of apples are neither a count of apples nor money. */
function answers({ unit }: Calculation, text: string): boolean {
  const [, counted] = /how many (?!(?:is|are|does|do|did|will|degrees)\b)([a-z]+)/.exec(text) ?? [];
  if (/how much money/.test(text)) return pattern(`^(?:${CURRENCY}|dollars|pounds|euros)$`).test(unit ?? '');
  if (!unit) return !/\b(?:pennies|nickels|dimes|quarters|coins|notes|bills)\b.*how much/.test(text);
  return !counted || stem(counted) === stem(unit);
}

function amountFrom(text: string | undefined): Amount | undefined {
  const [quantity, written] = [quantityFrom(text), numberFrom(pattern(NUMBER).exec(text ?? '')?.[0])];
  return quantity && written && { ...quantity, written };
}

/** Stories that come down to one addition, subtraction or division. Each is matched whole. */
export function readOperationStory(request: Request): Calculation | undefined {
  if (!/temperature|left|remain|pieces|servings|portions| did | does /i.test(request.text)) return undefined;
  const text = withDigits(withAmountsSpelled(request).text).toLowerCase();
  for (const [story, read] of STORIES) {
    const found = pattern(`^(?<text>${story})$`).exec(text)?.groups;
    const [a, b] = [amountFrom(found?.a), amountFrom(found?.b)];
    if (!found || !a || !b) continue;
    const calculation = found.who && hasTwoPeople(request.text) ? undefined : read(a, b, found);
    return calculation && answers(calculation, text) ? calculation : undefined;
  }
  return undefined;
}
