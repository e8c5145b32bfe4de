import { decimal, dividedBy } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue } from '../../../../expr/walk.js';
import type { Rounding } from '../../../problem.js';
import { amountOf, tenTo } from '../../../solve/numbers/numerals.js';
import { leadingPlace } from '../../../solve/rounding.js';
import { type Amount, amount } from '../../amounts.js';
import { expression, listed } from '../../maths/index.js';
import { asking, type Construction } from '../../meaning.js';
import { count, number, unsigned } from '../../numbers.js';
import { anyOf, maybe, several } from '../../parser.js';
import { say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { openWord } from '../chance/words.js';
import { isOnlyStory, storyWord } from '../data/tables.js';
import { isNumber } from '../numbers/wants.js';
import { rounding } from '../requests/demands.js';

const calculation = expression.where(isNumber);
/** What a measure is of plays no part in its bounds, but a second measure that is worked out from it would. */
const DERIVED = /^(?:area|perimeter|volume|speed|density|total|sum|square|circumference|truncat\w+)$/;

const bounds = wholeRequest<{ measured: Amount; accuracy: Rounding; step: Amount }>(
  /^(?:bounds?|error|possible)$/,
  () => [
    keyWords({
      'lower, upper': '(upper and lower bound~ | lower and upper bound~ | bounds | error interval)',
      lower: '(lower bound | least|smallest|minimum|shortest possible)',
      upper: 'upper bound',
    }),
    amount.map((measured) => ({ measured })),
    rounding.map((accuracy) => ({ accuracy })),
    say`[rounded|correct] to the nearest ${amount}`.as((step) => ({ step })),
    idle('x n y number value measured measures rounded was been when it gives equals ='),
    storyWord,
  ],
  (row, input) => {
    const [[measured, another], [accuracy], [step]] = [row.all('measured'), row.all('accuracy'), row.all('step')];
    const value = measured && literalValue(measured.value);
    const unit = step?.unit ?? accuracy?.unit ?? measured?.unit;
    const isOnce = row.all('accuracy').length + row.all('step').length === 1 && row.all('demands').length === 0;
    if (!value || value.isZero || another || !isOnce || unit !== measured.unit || !isOnlyStory(row, input))
      return undefined;
    if (row.all('open').some((word) => DERIVED.test(word))) return undefined;
    const places = accuracy && (accuracy.to === 'places' ? accuracy.digits : accuracy.digits - 1 - leadingPlace(value));
    // Just below a power of ten, significant figures are finer.
    if (accuracy?.to === 'figures' && value.equals(tenTo(leadingPlace(value)))) return undefined;
    const wanted = (['lower', 'upper'] as const).filter((end) => row.has(end));
    return (
      wanted.length > 0 && {
        kind: 'bounds',
        value: measured.value,
        gap: step?.value ?? decimal(tenTo(-(places ?? 0))),
        wanted,
        unit,
      }
    );
  },
);

const estimates = wholeRequest<{ sum: Expr; accuracy: Rounding }>(
  /^(?:estimate|estimation)$/,
  () => [
    keyWords({ estimate: 'estimate|estimation' }),
    calculation.map((sum) =>
      literalValue(sum) || contains(sum, ({ kind }) => kind === 'call' || kind === 'constant') ? undefined : { sum },
    ),
    say`[by] [first] round|rounding [each|every|the|both|all] [the] [number~|value~|factor~] ${rounding}`.as(
      (accuracy) => ({ accuracy }),
    ),
    idle('value rounding first approximations suitable product quotient sum difference'),
  ],
  (row) => {
    const [[sum, another], [accuracy]] = [row.all('sum'), row.all('accuracy')];
    if (!sum || another || !row.has('estimate') || row.all('demands').length > 0) return undefined;
    if (accuracy?.to === 'figures' && accuracy.digits !== 1) return undefined;
    const places = accuracy?.to === 'places' ? accuracy.digits : undefined;
    return { kind: 'estimate', expression: sum, places, conventions: accuracy ? [] : [{ id: 'one-figure-estimate' }] };
  },
);

const placeValue = anyOf(
  say`[what is] [the] [place] value of [the] [digit] ${count} in [the number] ${unsigned}`,
  say`what (is|does) the [digit] ${count} in ${unsigned} (worth|represent|mean | stand for)`,
).map(([digit, whole]) => {
  const digits = (whole.kind === 'number' && whole.value.toDecimal()) || '';
  const [at, point] = [digits.indexOf(`${digit}`), digits.split('.')[0]?.length ?? 0];
  return digit < 10 && at >= 0 && at === digits.lastIndexOf(`${digit}`) && digits.length > 1
    ? asking({ kind: 'place-value', number: whole, place: at < point ? point - at - 1 : point - at })
    : undefined;
});

const USUAL_COUNT = 3;
const term = say`${unsigned} ${maybe(
  several(
    anyOf(
      openWord.map((_, { input, from }) => input.tokens[from]?.written ?? ''),
      say`of`.means(''),
    ),
  ),
)}`.as((size, words = []) => ({ size, name: words.filter(Boolean).join(' ') }));
const equivalents = wholeRequest<{ terms: readonly Expr[]; names: readonly string[]; size: number }>(
  /^(?:equivalent|table)$/,
  () => [
    keyWords({
      fraction: '(equivalent fraction~ | fraction~ [that are|is] equivalent)',
      ratio: '(equivalent ratio~ | ratio~ [that are|is] equivalent | ratio table | table of [equivalent] ratios)',
    }),
    unsigned.map((item) => (item.kind === 'quotient' ? { terms: childrenOf(item) } : undefined)),
    say`[the ratio [of]] ${term} (:|to | for every) ${term}`.as((first, second) =>
      /equivalent/.test(first.name)
        ? undefined
        : {
            terms: [first.size, second.size],
            names: [first.name || 'first', second.name || 'second'],
          },
    ),
    count.map((size, { input, to }) => (input.tokens[to]?.kind === 'word' ? { size } : undefined)),
    idle('some other different list name generate build'),
  ],
  (row, input) => {
    const [[terms, another], [names], [size]] = [row.all('terms'), row.all('names'), row.all('size')];
    const isAsked = row.keys.length === 1 && row.has('ratio') === !!names && !input.has('which');
    return terms && !another && isAsked && { kind: 'equivalents', terms, names, count: size ?? USUAL_COUNT };
  },
);

const numberLines = wholeRequest<{ numbers: readonly Expr[] }>(
  /^(?:line|numberline|distance|apart)$/,
  () => [
    keyWords({
      line: '(number line | numberline)',
      mark: 'plot|mark|place|locate|graph|put|represent|show|where',
      opposite: '(its|their opposite~)',
      gap: '(distance [between|from] | how far [apart] | how many units [apart])',
    }),
    listed(number).map((numbers) => ({ numbers })),
    idle('number~ point~ integers fractions decimals does do go goes from'),
  ],
  (row) => {
    const numbers = row.all('numbers').flat();
    // "3 - 8" is one sum, and not two numbers side by side.
    if (row.pieces.some((piece, at) => piece.numbers && row.pieces[at + 1]?.numbers)) return undefined;
    const isOnLine = row.has('line') || row.all('demands').some(({ method }) => method === 'number-line');
    if (row.has('gap')) return numbers.length === 2 && !row.has('opposite') && { kind: 'gap-between', numbers };
    return (
      isOnLine &&
      numbers.length > 0 && { kind: 'mark-numbers', numbers, withOpposites: row.has('opposite') || undefined }
    );
  },
);

const sharedFactor = wholeRequest<{ numbers: readonly Expr[] }>(
  /^(?:gcf|hcf|common|distributive)$/,
  () => [
    keyWords({
      factor: '(gcf|hcf | [greatest|highest] common factor)',
      out: '(distributive property|law | factor [out] | product)',
    }),
    calculation.map((sum) =>
      sum.kind === 'sum' && sum.terms.every(({ kind }) => kind === 'number') ? { numbers: sum.terms } : undefined,
    ),
    idle('rewrite express sum times numbers another two'),
  ],
  (row) => {
    const [numbers, another] = row.all('numbers');
    const isFactored = row.has('out') || row.all('demands').some(({ method }) => method === 'distributing');
    return numbers && !another && (isFactored || row.has('factor')) && { kind: 'share-factor', numbers };
  },
);

const timesAsLarge = anyOf(
  say`how many times (bigger|larger|greater | as big|large|great) is ${calculation} than|as ${calculation}`,
  say`${calculation} is how many times (bigger|larger|greater | as big|large|great) than|as ${calculation}`,
).map(([large, small]) => {
  const [top, bottom] = [large, small].map((item) => (item.kind === 'number' ? item : { ...item, parens: true })) as [
    Expr,
    Expr,
  ];
  return literalValue(small) && amountOf(small).isZero
    ? undefined
    : asking({ kind: 'evaluate', expression: dividedBy(top, bottom) });
});

export const constructions = (): Construction[] => [
  bounds,
  estimates,
  placeValue,
  equivalents,
  numberLines,
  sharedFactor,
  timesAsLarge,
];
