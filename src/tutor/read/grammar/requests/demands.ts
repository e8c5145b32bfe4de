import type { Form } from '../../../problem/demands.js';
import type { Rounding } from '../../../problem.js';
import { unit } from '../../amounts.js';
import type { Construction, Meaning } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, token } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { formName, methodAfterBy, methodName } from './methods.js';

const PLACES: readonly (readonly [names: string, places: number])[] = [
  ['millionth~', 6],
  ['hundred thousandth~', 5],
  ['ten thousandth~', 4],
  ['thousandth~', 3],
  ['hundredth~', 2],
  ['tenth~', 1],
  ['(whole [number] | integer | unit | one~)', 0],
  ['ten~', -1],
  ['hundred~', -2],
  ['thousand~', -3],
  ['ten thousand~', -4],
  ['hundred thousand~', -5],
  ['million~', -6],
  ['billion~', -9],
];

export const place = anyOf<number>(...PLACES.map(([names, places]) => words(`${names} [place]`).means(places)));
const powerOfTen = token(({ text }) =>
  /^10*$/.test(text) ? 1 - text.length : /^0?\.0*1$/.test(text) ? text.length - 1 - text.indexOf('.') : undefined,
);

const accuracy: Parser<Rounding> = anyOf<Rounding>(
  say`${count} (decimal|dec [.] place~ | dp~ | d [.] p [.] | decimals | place~ [of decimals])`.as((digits) => ({
    to: 'places',
    digits,
  })),
  say`${count} (significant|sig [.] figure~|fig~|digit~ | sf | s [.] f [.] | sigfig~)`.as((digits) => ({
    to: 'figures',
    digits,
  })),
  say`[the] nearest|closest ${anyOf(place, powerOfTen)} ${maybe(say`[of a|an] ${anyOf(unit, say`percent|%`.means('%'))}`)}`.as(
    (digits, of) => ({ to: 'places', digits, unit: of?.[0] }),
  ),
  say`[the] nearest|closest (cent | penny)`.means({ to: 'places', digits: 2 }),
  say`[the] nearest|closest [whole] percent`.means({ to: 'places', digits: 0, unit: '%' }),
  say`[the] nearest|closest [whole] ${unit.where((symbol) => symbol !== '¢' && symbol !== 'p')}`.as((symbol) => ({
    to: 'places',
    digits: 0,
    unit: symbol,
  })),
);

const answer = say`([all|each|the|your|my] [your|the] [final] (answer~|result~ | solution~ [set] | roots | domain) | it)`;
const giving = anyOf(
  say`give|giving|leave|leaving|write|writing|state|stating|express|expressing|put|putting ${answer}`,
  say`leave|leaving`,
);
const rounded = anyOf(say`round|rounded|rounding|approximate [off] ${maybe(answer)} [,]`, giving, say`answer~`);

/** "Round your answer to the nearest tenth, if necessary", "to 2 dp". */
export const rounding: Parser<Rounding> =
  say`${maybe(rounded)} [rounded] [correct|accurate] to|with|in ${accuracy} [[,] if|when|as necessary|needed]`.as(
    (_, to) => to,
  );

const method = anyOf(
  say`(by [using] | using|with|via|through|use) [the|a|an] [method of] ${anyOf(methodName, methodAfterBy)} [method] [to]`.as(
    (named) => named,
  ),
  say`${methodName} [method]`.as((named) => named),
  say`draw|use|make a ${methodName} and|to`.as((named) => named),
);

const form = anyOf<Form>(
  say`${maybe(giving)} as|in|into|to|using|with [a|an|its|their|the] ${formName}`.as((_, named, { input, to }) =>
    /^(?:of|place~)$/.test(input.tokens[to]?.text ?? '') && !input.has('line') ? undefined : named,
  ),
  say`(slope|gradient intercept | point slope|gradient | standard|general|vertex|factored|simplest) form`.map(
    (_, { input, from }) => formName.at(input, from)[0]?.value,
  ),
  say`interval notation`.means('interval'),
  say`([should|must] contain|have|use only positive | (without [using] | with no) [any] [zero or] negative) exponents|indices|powers`.means(
    'positive-exponents',
  ),
  say`do not convert [any] improper fractions to mixed numbers`.means('fraction'),
  say`(give|giving|leave|leaving [an|the|your] (exact answer~|value~|solution~ | answer~ exact) | [and|then] simplify|reduce your|the answer~|result~)`.means(
    'exact',
  ),
);

const sign = lexicon({
  positive: 'positive',
  nonnegative: '(nonnegative | non negative | greater than or equal to zero|0)',
  nonzero: '(nonzero | non zero)',
});

const INEQUALITIES = [
  '<',
  '>',
  '<=',
  '>=',
  '≤',
  '≥',
  '\\le',
  '\\ge',
  '\\leq',
  '\\geq',
  '\\lt',
  '\\gt',
  '=>',
  '=<',
  'than',
  'least',
  'most',
];
const onNumberLine = say`[graph|sketch|show|represent|illustrate|draw|plot|model] ${maybe(answer)} on [a|the] (number line | numberline)`;

/** A demand, which may stand in brackets. */
const demanding = (demand: Parser<Meaning>): Construction[] => [demand, say`\( ${demand} \)`.as((meaning) => meaning)];

export const demandClauses = (): Construction[] => [
  ...demanding(anyOf(rounding, accuracy).map((to) => ({ demands: { rounding: to } }))),
  ...demanding(method.map((named) => ({ demands: { method: named } }))),
  say`factor|factorise|factorize and|then`.map((_, { input, to }) =>
    input.tokens[to]?.text === 'solve' ? { demands: { method: 'factoring' } } : undefined,
  ),
  // Every answer is exact and simplified, so asking for that demands nothing more.
  ...demanding(
    form.map(
      (named): Meaning =>
        named === 'simplest' || named === 'exact' ? { isInstruction: true } : { demands: { form: named } },
    ),
  ),
  ...demanding(
    say`assume|assuming|where|given [that] [all] [the|any] variable~|letters are|is|represent~ ${sign} [real] [numbers|values]`.as(
      (variables) => ({ demands: { variables } }),
    ),
  ),
  // The lesson for an inequality always ends on a number line.
  onNumberLine.map(
    (_, { input }): Meaning =>
      input.has(...INEQUALITIES) ? { isInstruction: true } : { demands: { method: 'number-line' } },
  ),
];
