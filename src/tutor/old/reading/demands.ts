import { StepwiseError } from '../../../support/errors.js';
import type { Demand, Form, Method, Request } from '../request.js';
import { countFrom, NUMBER_WORD } from './number-words.js';
import { trimPunctuation } from './tidy.js';
import { shortUnit, UNIT } from './units.js';

export const METHODS: Readonly<Record<Method, string>> = {
  factoring: 'factor(?:ing|i[sz]ing|i[sz]ation)|zero[- ]product (?:property|rule)',
  'square-roots': '(?:taking |extracting |finding )?(?:the )?square[- ]roots?(?! of)(?: property)?',
  'completing-the-square': 'complet(?:ing|e|ion of) (?:the )?squares?',
  'quadratic-formula': 'quadratic formula|(?<=(?:using|by|use|with) the )formula(?= *(?:$|[.,:]|to solve))',
  substitution: '(?:u[- ])?substitution',
  elimination:
    'elimination(?: by (?:addition|subtraction))?|addition(?:\\/subtraction| or subtraction)? method|linear combinations?',
  graphing: 'graphing|graphical|(?:drawing )?(?:a )?graphs?(?! of)',
  'long-division': '(?:polynomial )?long division',
  'synthetic-division': 'synthetic division',
  grouping: 'grouping|ac(?= method)|splitting the middle term',
  'trial-and-error': 'trial and error|guess and check|inspection',
  'common-denominator': 'lcd|(?:(?:least|lowest) )?common denominator',
  foil: 'foil',
  'two-squares': '(?:difference of (?:two )?squares|product of conjugates)(?: pattern| formula| rule)?',
  'perfect-square': '(?:binomial squares?|perfect[- ]square(?: trinomials?)?) (?:pattern|formula|rule)',
  'two-cubes': '(?:sum|difference|sums? (?:or|and) differences?) of (?:two )?cubes(?: patterns?| formula| rule)?',
  distributing: 'distributive (?:property|law)|distributing',
  'area-model': 'area model|(?:box|grid)(?= method)',
  'cross-multiplying': 'cross[- ]?(?:multipl(?:y|ying|ication)|products?)',
  'clearing-fractions':
    '(?:first )?clearing (?:the )?(?:fractions|denominators|decimals)|multiplying (?:through |both sides )?by the lc[dm]',
  balancing:
    'balanc(?:ing|e)|inverse operations|(?:(?:addition|subtraction|multiplication|division)(?: and)? )*propert(?:y|ies) of equality',
  'exponent-laws':
    '(?:product|quotient|power|product to a power|quotient to a power|zero exponent) (?:property|rule)(?: (?:for|of) exponents)?|(?:laws|rules|properties) of (?:exponents|indices)|(?:index|exponent) (?:laws|rules)',
  'order-of-operations': 'order of operations|pemdas|bodmas|bidmas|bedmas',
  'prime-factors': 'prime factor(?:s|i[sz]ations?)?|factor trees?',
  listing: 'listing(?: (?:the )?(?:multiples|factors))?',
  'number-line': 'number line',
  pythagoras: "pythagor(?:ean|as'?s?)(?: theorem)?",
};

const FORMS: Readonly<Record<Form, string>> = {
  'mixed-number': 'mixed (?:numbers?|fractions?|numerals?)',
  fraction:
    '(?:(?:integer|whole number) or (?:as )?(?:an? )?)?(?:(?:single|simplified|reduced|improper|common|top[- ]heavy) )*fractions?(?: form)?',
  decimal: 'decimals?(?! p)(?: form| number| notation)?',
  percent: 'percent(?:age)?s?(?: form)?',
  scientific: 'scientific (?:notation|form)|standard index form',
  standard: 'standard (?:form|notation)|(?:the )?form ax ?\\+ ?by ?= ?c|ordinary (?:numbers?|form|notation)',
  radical: '(?:simplest |simplified )?(?:radical|surd) form|(?:simplified )?surds?|radical expression',
  'positive-exponents': '(?:only )?positive (?:exponents|indices|powers)(?: only)?',
  'rational-exponents':
    '(?:rational|fractional) (?:exponents?|ind(?:ex|ices)|powers?)(?: form)?|(?:exponent(?:ial)?|index) form|(?:single )?power|single exponent',
  factored: 'factor(?:ed|i[sz]ed) form',
  vertex: 'vertex form|completed[- ]square form',
  'slope-intercept':
    '(?:slope|gradient)[- ]intercept(?: form|$)|(?:the )?form y ?= ?mx ?\\+ ?[bc]|y ?= ?mx ?\\+ ?[bc] form',
  'point-slope': 'point[- ](?:slope|gradient) form',
  interval: 'interval notation',
  'set-builder': 'set(?:[- ]builder)? notation',
  'ordered-pair': 'ordered (?:pair|triple)',
  general: 'general form|(?:the )?form ax ?\\+ ?by ?\\+ ?c ?= ?0',
  'in-terms-of-pi': 'terms of (?:pi|π|\\\\pi)',
  simplest: '(?:simplest|lowest|simplified|reduced) (?:form|terms)',
  exact: 'exact (?:form|values?)',
};

const PLACES = new Map([
  ['millionth', 6],
  ['hundred thousandth', 5],
  ['ten thousandth', 4],
  ['thousandth', 3],
  ['hundredth', 2],
  ['cent', 2],
  ['penny', 2],
  ['tenth', 1],
  ['whole number', 0],
  ['whole', 0],
  ['integer', 0],
  ['unit', 0],
  ['one', 0],
  ['hundred thousand', -5],
  ['ten thousand', -4],
  ['million', -6],
  ['thousand', -3],
  ['hundred', -2],
  ['ten', -1],
]);

const ANSWER = '(?:(?:all |each |the |your |my |final )*(?:answers?|results?|solutions?(?: set)?|roots)|it)';
const GIVE = `(?:(?:and |then )?(?:(?:giv|leav|writ|stat)(?:e|ing)|express(?:ing)?|put(?:ting)?) ${ANSWER} |\\banswers? )?`;
const ROUND = `(?:(?:and |then )?(?:round(?:ed|ing)?|approximate)(?: off)?(?: ${ANSWER})?,? |${GIVE}(?:rounded )?)(?:correct |accurate )?`;
const COUNT = `(\\d{1,2}|${NUMBER_WORD})`;
const END = '(?![a-z])';

// Built on first use: compiling these is a visible part of a cold start.
const compile = () => ({
  digits: new RegExp(
    `${ROUND}(?:\\b(?:to|with|in) |(?<=[(,] ?)|(?<= )(?=\\d ?[ds]\\.?[pf]\\.?$))${COUNT} ?(?:(d\\.? ?p\\.?s?|dec(?:imal|\\.)? places?|decimals|places?(?: of decimals)?)|s\\.? ?f\\.?|sig(?:nificant|\\.)? ?(?:fig(?:ure)?s?|digits?))${END}`,
    'i',
  ),
  nearest: new RegExp(
    `${ROUND}(?:\\bto )?(?:the )?\\b(?:nearest|closest) (?:(${[...PLACES.keys()].join('|').replaceAll(' ', '[- ]')})s?\\b(?: place)?|(10*|0\\.0*1)(?![\\d]|\\.\\d)|(?=(?:square |cubic )?${UNIT}))(?: ?(?:of an? )?(?:square |cubic )?(${UNIT}))?`,
    'i',
  ),
  methods: Object.entries(METHODS).map(([method, name]) => {
    const named = `(?:the |an? )?(?:method of )?(?:${name})(?: method)?${END}`;
    return [
      method as Method,
      new RegExp(
        `\\b(?:use ${named}(?: to\\b)?|(?:by using|by|using|with|via|through) ${named})|\\(${named}\\)|^${named}(?::| to(?= solve))`,
        'i',
      ),
    ] as const;
  }),
  forms: Object.entries(FORMS).map(([form, name]) => {
    const joint =
      form === 'positive-exponents'
        ? 'with|using'
        : form === 'rational-exponents'
          ? 'with|using|as|in'
          : 'as|in|into|to|using';
    return [
      form as Form,
      new RegExp(
        `${GIVE}\\b(?:${joint}) (?:an? |its |their |the )?(?:${name})${END}(?! of\\b(?! (?:the|a) line))`,
        'i',
      ),
    ] as const;
  }),
});
let compiled: ReturnType<typeof compile> | undefined;

const VARIABLES =
  /\b(?:assum(?:e|ing)|where|given)(?: that)? (?:all |the |any )*(?:variables?|letters) (?:are|is|represents?) (positive|non-?negative|non-?zero|greater than or equal to zero)(?: real)?(?: numbers| values)?/i;
const ALWAYS_DONE =
  /(?:(?<=[<>≤≥].*|inequalit.*)|(?<=solve.*)(?=.*[<>≤≥]))(?:and |then )?(?:graph|show|represent|illustrate) (?:it|(?:the|your) (?:solutions?(?: set)?|answer)) on (?:a|the) number line(?: and(?= in interval))?|(?<=.)(?<!guess )\band check$|(?:and |then )?(?:simplify|reduce) (?:your|the) (?:answers?|results?)|(?<==.*|solve.*)(?:and |then )?(?:check for|identify|state|note|reject) (?:any |all |the )?extraneous (?:solutions?|roots?)|(?:giv|leav)(?:e|ing) (?:an |the |your )?(?:exact (?:answers?|values?|solutions?)|answers? exact)|assum(?:e|ing) (?:that )?no denominators? (?:is|are|equals?) (?:zero|0)/gi;

type Read = Omit<Request, 'original' | 'notices' | 'command' | 'phrases'>;
type Demands = { -readonly [Key in keyof Read]: Read[Key] };

/** Takes rounding, method, form and assumptions out of the text. A second of one kind stays, so it is declined. */
export function readDemands(written: string): Pick<Request, keyof Demands | 'phrases'> {
  const phrases = new Map<Demand, string>();
  if (!/[a-z]{2}.* .*[a-z]|[ds]\.?[pf]/i.test(written.replace(/^[a-z]+:? /i, '')) && !/^[a-z]+:/i.test(written)) {
    return { text: written, phrases };
  }
  compiled ??= compile();
  const improper = written.replace(/do not convert (?:any )?improper fractions to mixed numbers/i, 'as a fraction');
  const found: Demands = { text: improper.replace(ALWAYS_DONE, ' ') };
  const take = (pattern: RegExp, demand?: Demand): RegExpExecArray | null => {
    const match = pattern.exec(found.text);
    if (match) found.text = found.text.replace(pattern, ' ');
    if (match && demand) phrases.set(demand, match[0].trim());
    return match;
  };

  const digits = take(compiled.digits, 'rounding');
  const nearest = digits ? null : take(compiled.nearest, 'rounding');
  if (digits) found[digits[2] ? 'places' : 'figures'] = countFrom(digits[1] ?? '');
  if (found.figures === 0) {
    throw new StepwiseError('declined', 'A number has at least 1 significant figure.', { notUnderstood: ['0'] });
  }
  if (nearest) {
    const [, name, size = '1', unit] = nearest;
    found.places = name ? PLACES.get(name.toLowerCase().replace('-', ' ')) : 0 - Math.round(Math.log10(Number(size)));
    if (unit) found.roundingUnit = shortUnit(unit);
  }
  if (/\b(?:by|using|with|via|through|use|to solve)\b|[(:]/i.test(found.text)) {
    found.method = compiled.methods.find(([, pattern]) => take(pattern, 'method'))?.[0];
  }
  found.method ??= take(/(?<=[=].*\d),? factor(?:ing|i[sz]ing)$|^factor(?:i[sz]e)? (?:and|then) (?=solve)/i, 'method')
    ? 'factoring'
    : undefined;
  if (!found.method && take(/\bgraphically\b/i, 'method')) found.method = 'graphing';
  for (const [form, pattern] of /\b(?:as|in|into|to|using|with)\b/i.test(found.text) ? compiled.forms : []) {
    // Every answer is exact and simplified, so asking for that demands nothing more.
    const isDefault = form === 'simplest' || form === 'exact';
    if ((isDefault || !found.form) && take(pattern, isDefault ? undefined : 'form')) found.form ??= form;
  }
  const sign = take(VARIABLES, 'variables')?.[1]?.toLowerCase().replace('-', '');
  if (sign) found.variables = sign === 'positive' || sign === 'nonzero' ? sign : 'nonnegative';
  return { ...found, text: trimPunctuation(found.text.replace(/\.\s+\./g, '.').replace(/,[ ,]*:/, ':')), phrases };
}
