// The area or volume of a similar figure, or of the real thing in a scale drawing.
import { ONE } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type { Amount } from '../../amounts.js';
import type { Asked } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Row, wholeRequest } from '../../whole.js';
import { unitOf } from '../drawing/figures.js';
import { length } from '../layouts/areas.js';

interface Said {
  /** Two lengths that match, in no known order. */
  pair: readonly Amount[];
  /** A length on the drawing, and what it stands for. */
  scale: readonly Amount[];
  factor: Expr;
  sides: readonly Amount[];
  measure: Amount;
}

const powerOf = (row: Row<Said>): number | undefined =>
  row.has('area') === row.has('volume') ? undefined : row.has('area') ? 2 : 3;
const raised = (unit: string | undefined, power: number): string | undefined =>
  unit?.replace(/[²³]?$/, power === 2 ? '²' : '³');

function onDrawing(row: Row<Said>): Asked | Asked[] | undefined {
  const [[drawn, real] = [], [sides], [measure]] = [row.all('scale')[0], row.all('sides'), row.all('measure')];
  const known = sides ?? (measure && [measure]);
  const isOnPaper = drawn?.unit && known && unitOf(known)?.replace('²', '') === drawn.unit && drawn.unit !== real?.unit;
  // The real thing is named last, in the question.
  const isReal =
    row.pieces.findLastIndex(({ key }) => key === 'real') >
    row.pieces.findLastIndex((piece) => piece.sides || piece.measure);
  if (row.has('dimensions'))
    return drawn && real?.unit && sides && isOnPaper && isReal && !row.has('area', 'volume')
      ? sides.map(({ value }) => ({ kind: 'rate', amount: real, per: drawn, at: { value, unit: drawn.unit } }))
      : undefined;
  return drawn && real?.unit && known && isOnPaper && isReal && powerOf(row) === 2 && (!sides || sides.length === 2)
    ? {
        kind: 'scale-measure',
        lengths: [drawn.value, real.value],
        known: known.map(({ value }) => value),
        power: 2,
        unit: raised(real.unit, 2),
      }
    : undefined;
}

function onSimilar(row: Row<Said>): Asked | undefined {
  const [[factor], [measure], power] = [row.all('factor'), row.all('measure'), powerOf(row)];
  const pair = factor ? [{ value: ONE }, { value: factor }] : row.all('pair')[0];
  const which = row.pieces.flatMap(({ key = '' }) => (/^(?:smaller|larger)$/.test(key) ? key : [])).join();
  const at = row.pieces.findIndex((piece) => piece.measure);
  const sought = row.pieces.slice(at).findLast(({ key = '' }) => /^(?:smaller|larger|image)$/.test(key))?.key;
  if (!measure || !power || (measure.unit && measure.unit !== raised(measure.unit, power))) return undefined;
  const ask = { kind: 'scale-measure', known: [measure.value], power, unit: measure.unit } as const;
  if (factor && which === '')
    return row.has('enlarged') && sought === 'image' ? { ...ask, lengths: [ONE, factor] } : undefined;
  const lengths = pair?.map(({ value }) => value).sort((a, b) => amountOf(a).compare(amountOf(b))) ?? [];
  const isNamedFirst = row.pieces.slice(0, at).some(({ key }) => key === which.split(',')[0]);
  return pair &&
    unitOf(pair) !== null &&
    row.has('similar') &&
    isNamedFirst &&
    /^(?:smaller,larger|larger,smaller)$/.test(which)
    ? { ...ask, lengths: sought === 'larger' ? lengths : lengths.toReversed() }
    : undefined;
}

const linear = lexicon({
  length: '([corresponding] heights|lengths|radii|diameters|widths|sides|edges | side|edge lengths)',
});

export const scaledMeasures = wholeRequest<Said>(
  /^(?:similar|scale)$/,
  () => [
    keyWords({
      area: '[surface] area',
      volume: 'volume',
      similar: 'similar',
      smaller: 'smaller|small',
      larger: 'larger|bigger|large',
      enlarged: 'enlarged|dilated|scaled',
      image: 'new|image|enlargement',
      real: 'actual|real',
      dimensions: '(dimensions | length and width)',
    }),
    say`${linear} [of|are] ${length} and ${length}`.as((_, ...pair) => ({ pair: pair.slice(0, 2) as Amount[] })),
    say`${anyOf<unknown>(linear, say`scale factor`)} [are] [in the ratio | of | is] ${number} :|to ${number}`.as(
      (_, first, second) => ({
        pair: [{ value: first }, { value: second }],
      }),
    ),
    say`scale factor [of] ${number}`.as((factor) => ({ factor })),
    say`${length} (:|=|to|represents|equals | stands for) ${length}`.as((drawn, real) => ({ scale: [drawn, real] })),
    several(length, say`by|x|×`).map((sides) => (sides.length === 2 ? { sides } : undefined)),
    length.map((measure, { input, from }) => (input.tokens[from]?.kind === 'number' ? { measure } : undefined)),
    idle(
      `two one mathematically shape~ figure~ solid~ triangle~ rectangle~ polygon~ cylinder~ cone~ prism~ pyramid~ sphere~ cuboid~ if
      scale drawing map plan blueprint floor uses where room bedroom kitchen garden park field pool rectangular measures`,
    ),
  ],
  (row) => {
    const isOnce = (first: readonly unknown[]): boolean => first.length === 1;
    const ratios = [...row.all('pair'), ...row.all('scale'), ...row.all('factor')];
    if (!isOnce(ratios) || !isOnce([...row.all('sides'), ...row.all('measure')])) return undefined;
    return row.all('scale').length > 0 ? onDrawing(row) : !row.has('dimensions') && onSimilar(row);
  },
);
