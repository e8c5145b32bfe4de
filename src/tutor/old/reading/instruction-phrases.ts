import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import type { Form, Method, Verb } from '../request.js';
import { isStatement } from '../wording.js';

/** What one phrase of an instruction asks for. A group named `letter` in its pattern is the unknown. */
export interface Meaning {
  readonly verb?: Verb;
  readonly method?: Method;
  readonly form?: Form;
  /** The maths that the phrase makes sense for. */
  readonly fits?: (maths: readonly Expr[]) => boolean;
}

const hasLetters = (maths: readonly Expr[]): boolean => symbolsOf(...maths).length > 0;
const isOrder = (node: Expr): boolean => node.kind === 'relation' && node.ops.every((op) => /[<>]/.test(op));
const isInequality = (maths: readonly Expr[]): boolean =>
  symbolsOf(...maths).length === 1 && maths.every((item) => contains(item, isOrder));
const isSystem = (maths: readonly Expr[]): boolean => maths.length > 1 && symbolsOf(...maths).length > 1;
const areStatements = (maths: readonly Expr[]): boolean => maths.every(isStatement) && hasLetters(maths);
const isA =
  (kind: Expr['kind']) =>
  ([first, more]: readonly Expr[]): boolean =>
    !more && (first?.kind === 'neg' ? first.arg : first)?.kind === kind;

const LETTER = '(?:the (?:variable|letter|unknown) )?(?<letter>[a-zα-ω])(?![a-z])';
const VALUES = '(?:all |both )?(?:the )?(?:(?:set|range) of )?(?:(?:possible|real|exact) )*(?:values?|numbers?)';
const BRACKETS = '(?:the |any |these )?(?:following )?(?:brackets|parenthes[ie]s)';
const DRAW = '(?:graph|sketch|show|represent|illustrate|draw|plot)';
const SOLUTION = '(?:it|this|(?:the|your|its) (?:solutions?(?: set)?|answer|inequality))';

/** Tried in order, each using up its words. Longer phrases come before those that they contain. */
export const PHRASES: readonly (readonly [pattern: string, meaning: Meaning])[] = [
  [`(?:(?:re)?write |express |find |give )?${LETTER} in terms of [a-z](?:(?:,| and) [a-z])*`, { verb: 'solve' }],
  [`(?:rearrange )?(?:(?:the|this) (?:formula|equation) )?(?:to )?make ${LETTER} the subject`, { verb: 'solve' }],
  [`get ${LETTER} (?:by itself|alone|on its own)`, { verb: 'solve' }],
  [`what (?:number |value )?(?:does|would|will|is|should|must) ${LETTER}(?: equal(?: to)?| be)?`, { verb: 'solve' }],
  ['(?:solve|find) (?:for )?(?:[a-z] and [a-z]|[a-z], [a-z],? and [a-z])', { verb: 'solve', fits: isSystem }],
  [`(?:(?:solve )?for|find|isolate|work out|determine) (?:${VALUES} (?:of )?)?${LETTER}`, { verb: 'solve' }],
  [`${VALUES} of ${LETTER}`, { verb: 'solve' }],
  [`${LETTER}[- ]values?`, { verb: 'solve' }],
  [`then ${LETTER} (?:is|equals)(?: what)?$`, { verb: 'solve' }],
  ['(?:both|(?:these|the) (?:two|three)) equations', { fits: isSystem }],
  ['(?:both|the two) (?:solutions|roots)', { verb: 'solve', fits: areStatements }],
  ['what (?:number|value) makes', { verb: 'solve', fits: areStatements }],
  ['in general|exact(?= solution| root| answer)', {}],
  [`change the subject (?:of the formula )?to ${LETTER}`, { verb: 'solve' }],
  [
    '(?<=(?:simplify|multiply|divide) )(?:the |each )?(?:(?:square|cube) roots?|radicals|surds)(?= ?:| and simplify)',
    {},
  ],
  ['(?:state|find|list|give) (?:any |the |all )?(?:restrictions?|excluded values)', { fits: areStatements }],
  [
    `(?:for|find|determine|isolate|${VALUES} of) the (?:variables?|unknowns?|missing (?:value|number))`,
    { verb: 'solve', fits: areStatements },
  ],
  [
    'ordered pair(?= (?:that|which) satisfies)|point(?= (?:where|at which).*(?:meet|cross|intersect))|at (?:what|which) point(?=.*(?:meet|cross|intersect))|(?:points? of )?intersection(?: points?)?|intersects?|meet|cross(?: each other)?',
    { verb: 'solve', fits: isSystem },
  ],
  [`(?:${DRAW} )?(?:${SOLUTION} )?on (?:a |the )?number ?line`, { verb: 'solve', fits: isInequality }],
  [`${DRAW}(?: ${SOLUTION})?`, { verb: 'solve', fits: isInequality }],
  ['(?:by )?(?:taking )?(?:the )?square roots? of (?:both sides|each side)', { method: 'square-roots' }],
  ['interval notation', { verb: 'solve', form: 'interval', fits: isInequality }],
  ['quad(?:\\.|ratic)? formula', { method: 'quadratic-formula' }],
  ['(?:using|by|use|with) (?:any|an appropriate|the most (?:appropriate|convenient)|your preferred) method', {}],
  // Before "solutions" or "factors" these adjectives would ask for something.
  [
    '(?:(?:linear|absolute[- ]value|rational|radical|complex|algebraic|compound) )+(?:equation|inequality|expression|system|fraction)s?',
    {},
  ],
  ['(?:solve|solving|solution set|solutions?)', { verb: 'solve' }],
  ['roots|zeroe?s', { verb: 'solve', fits: areStatements }],

  ['(?:by )?(?:combin|collect)(?:e|ing)? (?:the |any )?(?:like|similar) terms', { verb: 'simplify' }],
  ['by (?:adding (?:or|and) subtracting|adding|subtracting)(?= ?:)', { fits: isA('sum') }],
  ['by writing it as (?:a )?division', { fits: isA('quotient') }],
  ['as (?:much|far)(?: as you can)?', {}],
  [
    '(?:an? )?(?:simpler |simplified )?(?:equivalent expression|expression (?:that is )?equivalent)',
    { verb: 'simplify' },
  ],
  [
    '(?:(?:should|must) )?(?:contain |have |use |using |with )?only positive (?:exponents|indices|powers)|(?:without(?: using)?|with no) (?:any )?(?:negative|zero or negative) (?:exponents|indices|powers)',
    { verb: 'simplify', form: 'positive-exponents' },
  ],
  ['as an? radical(?: expression)?|(?:using|with) (?:a )?radicals?(?: signs?)?', { verb: 'simplify', form: 'radical' }],
  ['(?:using|use|with) absolute[- ]value (?:signs|bars|symbols)', {}],
  [
    'with an? (?:rational|integer|whole[- ]number) denominator|rationali[sz](?:e|ing)(?: the)?(?: denominator)?',
    { verb: 'rationalize' },
  ],
  [
    `(?:without|remov(?:e|ing)|clear(?:ing)?|get rid of) ${BRACKETS}|(?:expand(?:ing)?|multiply(?:ing)? out|times out|distribute)(?: ${BRACKETS})?|expanded form|multiplied out|as a (?:polynomial|trinomial)`,
    { verb: 'expand', fits: hasLetters },
  ],
  ['(?:simplif(?:y|ying|ied)|simplest|reduce|tidy up)(?: form)?', { verb: 'simplify' }],
  [
    '(?:factor(?:i[sz]e)? )?(?:in)?to (?:(?:double|single|two) )?brackets|resolve into factors|as (?:a|the) product(?: of (?:two |three )?(?:linear )?(?:factors|binomials))?|factor(?:ed|i[sz]ed) form|factori[sz]ation of|factors (?:of|for)',
    { verb: 'factor', fits: hasLetters },
  ],
  ['over the (?:integers|rationals)', { verb: 'factor' }],
  ['(?<!(?:what|which|the|its|each) )factor(?:i[sz]e)?(?! of| out)', { verb: 'factor', fits: hasLetters }],
  ['complete the square', { verb: 'complete-the-square' }],
  ['(?:find each|(?:the|each)(?: following)?) (?:square|cube)(?= in| ?:)', { verb: 'expand', fits: isA('power') }],
  [
    `(?:each|the)(?: following| special)? (?:product|multiplication)(?! of)|multiply(?: ${BRACKETS})?`,
    { verb: 'multiply', fits: isA('product') },
  ],
  ['(?:each|the)(?: following)? (?:quotient|division)(?! of)|divide', { verb: 'divide', fits: isA('quotient') }],
  ['(?:each|the) (?:sum or difference|sum|difference)(?! of)', { verb: 'simplify', fits: isA('sum') }],
];

/** Words that ask for nothing. None of them counts, negates, compares or picks out a part of the maths. */
export const IDLE_WORDS = new Set(
  `the this that these it its each following given below here of for to in on by with using use via and then if
  when where which such so is are be do does can how what i me my we you your need want help homework hw says question
  problem answer answers find get give write rewrite express put state work out determine calculate rearrange down carry perform apply
  equation equations eqn eqns eq inequality inequalities system expression expressions formula polynomial polynomials
  monomial monomials trinomial binomial binomials quadratic simultaneous simultaneously
  algebraically completely fully method satisfy satisfies satisfying true makes lines curves graphs coordinates
  stuck struggling im am`.split(/\s+/),
);
