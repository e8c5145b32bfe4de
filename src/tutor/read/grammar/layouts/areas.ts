import { num } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { PIECES } from '../../../problem/layouts.js';
import { by } from '../../../solve/numbers/numerals.js';
import { evaluated } from '../../../solve/patterns/tables.js';
import { type Amount, amount } from '../../amounts.js';
import { number } from '../../numbers.js';
import { anyOf, type Parser } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { unitOf } from '../drawing/figures.js';
import { type Corner, capitals, corners } from '../drawing/points.js';

export const length = amount.where(({ unit }) => unit !== '°');
export const degrees: Parser<Expr> = say`${number} (°|degree~|deg|º)`.as((size) => size);

interface Shape {
  readonly is: (typeof PIECES)[number];
  readonly sizes: readonly Amount[];
}

const has = say`[with|of|that|which|whose] [has|is|measures|measuring] [a|an]`;
const twoSizes = anyOf(
  say`${length} by|x|× ${length}`,
  say`length|base [of|is] ${length} and [a] width|height [of|is] ${length}`,
  say`${length} long|wide and ${length} wide|high|tall`,
);
const across = anyOf(
  say`diameter [of|is] ${length}`.as((size) => size),
  say`radius [of|is] ${length}`.as((size) => ({ ...size, value: evaluated(by(num(2), size.value)) })),
);
const round = lexicon({
  semicircle: '(semicircle | semi circle | half circle)',
  circle: '(circle | circular hole|pond)',
});
const PLACES =
  'piece|hole|corner|section|notch|garden|lawn|yard|room|floor|wall|field|pond|pool|patio|rug|window|door|shed';
const oblong = words(
  `(rectangle | rectangular ${PLACES} | garden|lawn|yard|room|wall|pond|pool|patio|rug|window|door|shed)`,
);

const shape: Parser<Shape> = anyOf<Shape>(
  say`${twoSizes} ${anyOf(oblong, say`square [hole|corner]`)}`.as((sizes) => ({ is: 'rectangle', sizes })),
  say`${twoSizes} [corner|piece|notch]`.as((sizes, { input }) =>
    input.has('l') ? { is: 'rectangle', sizes } : undefined,
  ),
  say`${oblong} ${has} ${twoSizes}`.as((_, __, sizes) => ({ is: 'rectangle', sizes })),
  anyOf(
    say`square [hole|corner] ${has} side~ [length] [of] ${length}`.as((_, side) => side),
    say`${length} square [hole|corner]`.as((side) => side),
  ).map((side) => ({ is: 'rectangle', sizes: [side, side] })),
  say`[right] triangle ${has} base [of] ${length} and [a] height [of] ${length}`.as((_, ...sizes) => ({
    is: 'triangle',
    sizes: [sizes[0], sizes[1]],
  })),
  say`${round} ${has} ${across}`.as((is, _, size) => ({ is, sizes: [size] })),
  say`(its|an|the inscribed circle | circle inscribed | largest [possible] circle)`.means({ is: 'circle', sizes: [] }),
);

export const compoundShapes = wholeRequest<{ shape: Shape }>(
  /^(?:area)$/,
  () => [
    keyWords({
      area: 'area',
      joined:
        '(made|formed|composed|built [up] from|of|by | consists|consisting of | joined|joining|attached|topped|added|combined | on top | on|at one|the|its end|side)',
      removed:
        '(cut [out|off|away|from] | removed|missing|remaining|left|shaded|between|hole|inscribed | taken out | in|inside it | in the middle|centre|center | not covered)',
      compound: '(compound|composite | l [-] shape|shaped)',
    }),
    shape.map((own) => ({ shape: own })),
    idle(
      'decompose decomposing split grass shape figure region total floor room garden lawn patio window polygon together from one corner middle centre center inside out when after side top',
    ),
  ],
  (row, input) => {
    const all = row.all('shape');
    const [whole, piece] = all[0]?.is === 'rectangle' ? all : all.toReversed();
    const unit = unitOf(all.flatMap(({ sizes }) => sizes));
    const isRemoved = row.has('removed') || piece?.sizes.length === 0;
    if (!piece || all.length > 2 || whole?.is !== 'rectangle' || unit === null || !row.has('area')) return undefined;
    const sizes = whole.sizes.map(({ value }) => value);
    const own = piece.sizes.length > 0 ? piece.sizes.map(({ value }) => value) : sizes.slice(1);
    // Of two rectangles, the one that is cut out may be named first.
    const area = (sides: readonly Expr[]): number => approximate(by(...sides));
    const isSwapped = isRemoved && piece.is === 'rectangle' && area(own) > area(sizes);
    // With something in it, only the rest is asked for if the question says so.
    if (
      input.has('it', 'middle') &&
      !input.has('grass', 'left', 'remaining', 'shaded', 'not', 'cut', 'removed', 'hole')
    )
      return undefined;
    const isInscribed = piece.sizes.length === 0;
    if ((isInscribed && whole.sizes[0] !== whole.sizes[1]) || (!isRemoved && !row.has('joined', 'compound')))
      return undefined;
    return {
      kind: 'compound-area',
      sizes: isSwapped ? own : sizes,
      piece: piece.is,
      pieceSizes: isSwapped ? sizes : own,
      isRemoved: isRemoved || undefined,
      unit,
    };
  },
);

export const gridShapes = wholeRequest<{ corners: readonly Corner[] }>(
  /^area$/,
  () => [
    keyWords({
      area: 'area',
      triangle: 'triangle|△',
      quadrilateral: 'rectangle|square|parallelogram|trapezoid|trapezium|kite|rhombus|quadrilateral',
    }),
    corners.map((all) => ({ corners: all })),
    capitals(3, 4).map(() => ({})),
    idle('vertices corners at points plot graph polygon shape figure formed form forms coordinate~ plane grid right'),
  ],
  (row) => {
    const points = row
      .all('corners')
      .flat()
      .map(({ at }) => at);
    const fits = points.length === 3 ? !row.has('quadrilateral') : points.length === 4 && !row.has('triangle');
    return row.has('area') && fits && { kind: 'grid-area', points };
  },
);

export const includedAngles = wholeRequest<{
  sides: readonly Amount[];
  degrees: Expr;
  named: { name: string; side?: Amount; degrees?: Expr };
}>(
  /^area$/,
  () => [
    keyWords({
      area: 'area',
      triangle: 'triangle|△',
      included: '(included | between them | enclose~|enclosing | meet|meeting at)',
    }),
    say`[two] sides [of] [length~] [are] ${length} and ${length}`.as((a, b) => ({ sides: [a, b] })),
    degrees.map((size) => ({ degrees: size })),
    say`${anyOf(capitals(2), lexicon({ BC: 'a', AC: 'b', AB: 'c' }))} = ${length}`.as((name, side, { input, from }) =>
      /^[ABC]$/.test(input.tokens[from]?.written ?? '') ? undefined : { named: { name, side } },
    ),
    say`[angle|∠] ${capitals(1, 3)} =|is ${degrees}`.as((name, size) => ({
      named: { name: name.charAt(name.length >> 1), degrees: size },
    })),
    capitals(3).map(() => ({})),
    idle('angle where if', '1 / 2 ab sin c'),
  ],
  (row) => {
    const named = row.all('named');
    const [lettered, [angle, another]] = [named.filter(({ side }) => side), named.filter((each) => each.degrees)];
    const sides = [...row.all('sides').flat(), ...lettered.flatMap(({ side }) => side ?? [])];
    const [size, more] = [...row.all('degrees'), ...(angle?.degrees ? [angle.degrees] : [])];
    const isBetween = angle
      ? lettered.length === 2 &&
        lettered.every(({ name }) => name.includes(angle.name)) &&
        new Set(lettered.flatMap(({ name }) => [...name])).size === 3
      : lettered.length === 0 && row.has('included');
    const unit = unitOf(sides);
    if (
      !size ||
      more ||
      another ||
      sides.length !== 2 ||
      !isBetween ||
      unit === null ||
      !row.has('area') ||
      !row.has('triangle')
    )
      return undefined;
    return { kind: 'included-angle', sides: sides.map(({ value }) => value), degrees: size, unit };
  },
);
