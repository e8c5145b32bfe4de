// Constructions, nets, and whether three sides meet.
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { CONSTRUCTIONS, SOLID_PARTS, SOLIDS } from '../../../problem/drawing.js';
import { type Amount, amount } from '../../amounts.js';
import type { Asked } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Row, wholeRequest } from '../../whole.js';
import { capitals } from './points.js';

const length = amount.where(({ unit }) => unit !== '°');
const lengths = several(length, say`(, [and] | and|&)`);
export const TOOLS = 'compass compasses straightedge ruler pair only just accurate accurately arc~ mark~';

/** The one unit of some lengths, which may be none. Null if they have two. */
export function unitOf(amounts: readonly Amount[]): string | undefined | null {
  const [unit, other] = new Set(amounts.flatMap((each) => each.unit ?? []));
  return other ? null : unit;
}

interface Given {
  name: string;
  sizes: readonly Amount[];
  degrees: Expr;
}

function constructionIn(row: Row<Given>): string | undefined {
  const angle = row.all('degrees').map(literalValue).join();
  const says = (...keys: string[]): boolean => row.has(keys[0] as string) && row.saysOnly('name', 'construct', ...keys);
  if (says('bisect', 'perpendicular', 'line', 'sizes', 'midpoint') || says('midpoint', 'line', 'sizes'))
    return row.has('perpendicular', 'line', 'midpoint') || row.all('name')[0]?.length === 2
      ? 'perpendicular-bisector'
      : undefined;
  if (says('bisect', 'angle', 'degrees', 'line') && (angle || row.has('angle'))) return 'angle-bisector';
  if (says('perpendicular', 'line', 'point', 'on')) return row.has('on') ? 'perpendicular-at' : 'perpendicular-from';
  if (says('perpendicular', 'line', 'point', 'off')) return 'perpendicular-from';
  if (says('parallel', 'line', 'point', 'off')) return 'parallel';
  if (says('copy', 'line') && row.has('line')) return 'copy-segment';
  if (says('copy', 'angle', 'degrees')) return row.has('angle') ? 'copy-angle' : undefined;
  if (says('equilateral', 'line', 'sizes')) return 'equilateral';
  if (says('equilateral', 'circle', 'sizes')) return 'inscribed-triangle';
  if (says('square', 'line', 'sizes')) return 'square';
  if (says('square', 'circle', 'sizes')) return 'inscribed-square';
  if (says('circumcircle', 'triangle')) return 'circumcircle';
  if (says('incircle', 'triangle')) return 'incircle';
  if (says('equidistant', 'point'))
    return row.has('point') || row.all('name').join('').length === 2 ? 'perpendicular-bisector' : undefined;
  if (says('equidistant', 'line', 'angle'))
    return row.has('line', 'angle') && row.all('name').length === 0 ? 'angle-bisector' : undefined;
  if (says('hexagon', 'circle', 'sizes')) return 'hexagon';
  if (says('right') || (angle === '90' && says('angle', 'degrees', 'on', 'point', 'line')))
    return row.has('on') ? 'perpendicular-at' : 'angle-90';
  return row.saysOnly('construct', 'angle', 'degrees') ? `angle-${angle}` : undefined;
}

export const compassWork = wholeRequest<Given>(
  /^(?:construct|compass|straightedge$|bisect$|locus$|inscribe$)/,
  () => [
    keyWords({
      construct: 'construct|constructing|construction|inscribe',
      bisect: 'bisect|bisector|bisecting|bisects',
      perpendicular: 'perpendicular',
      parallel: 'parallel',
      midpoint: 'midpoint',
      line: '([straight|intersecting] line~ | [line] segment | arms)',
      angle: 'angle|∠',
      point: 'point~',
      on: `(point [${[...'bcdefghijklmnopqrstuvwxyz'].join('|')}] [that is | lying] on | at a [given] point)`,
      off: '(not on | off | outside | external | above | from | drop)',
      copy: '(copy|copying|duplicate | congruent)',
      equilateral: 'equilateral triangle',
      hexagon: '[regular] hexagon',
      circle: '[inscribed] in|inside a circle [of|with radius]',
      right: 'right angle',
      square: 'square',
      triangle: 'triangle',
      circumcircle:
        '(circumcircle|circumcenter|circumcentre | circumscribed circle | circle circumscribed about | circle through [the] [three] vertices|corners)',
      incircle: '(incircle|incenter|incentre | inscribed circle | circle inscribed)',
      equidistant: 'locus of [all] [the] points [that|which are] (equidistant | the same distance) from [two]',
    }),
    capitals(1, 3).map((name) => ({ name })),
    say`${number} (°|degree~|deg)`.as((degrees) => ({ degrees })),
    length.map((size) => ({ sizes: [size] })),
    idle(
      `${TOOLS} through at length~ long side~ = measuring another passes passing acute`,
      'straight edge | construction line~',
    ),
  ],
  (row) => {
    const what = CONSTRUCTIONS.find((name) => name === constructionIn(row));
    const [size, more] = [
      ...row.all('sizes').flat(),
      ...(what?.startsWith('angle-b') || what === 'copy-angle'
        ? row.all('degrees').map((value): Amount => ({ value }))
        : []),
    ];
    const letters = [...new Set(row.all('name'))].sort((a, b) => b.length - a.length).join('');
    return (
      what && !more && { kind: 'construct', what, letters: letters || undefined, size: size?.value, unit: size?.unit }
    );
  },
);

export const threeSides = wholeRequest<Given>(
  /^triangles?$/,
  () => [
    keyWords({
      test: '(cannot|can|could|will|would|do|does|possible|whether|if|exist~ | inequality [theorem] | is there)',
      third: '(third|3rd|remaining|missing|other side)',
      range: '(range | possible [lengths|values] | between [what|which] [two] [numbers|values|lengths])',
      construct: 'construct',
    }),
    lengths.map((sizes) => (sizes.length > 1 ? { sizes } : undefined)),
    several(
      say`${capitals(2)} = ${length}`.as((name, size) => ({ name, size })),
      say`(, [and] | and)`,
    ).map((sides) => {
      const name = [...new Set(sides.flatMap((side) => [...side.name]))].join('');
      const inOrder = [
        [0, 1],
        [1, 2],
        [0, 2],
      ].flatMap((ends) => sides.find((side) => ends.every((end) => side.name.includes(name.charAt(end))))?.size ?? []);
      return name.length === 3 && inOrder.length === 3 && sides.length === 3 ? { sizes: inOrder, name } : undefined;
    }),
    say`isosceles triangle with [a] base [of] ${length} and [two] (equal sides | sides|legs) [of] ${length}`.as(
      (base, leg) => ({ sizes: [base, leg, leg] }),
    ),
    say`triangle ${capitals(3)}`.as((name) => ({ name })),
    say`two|three|2|3 [of the] side~|length~|segments|sticks|straws|rods`.means({}),
    idle(
      `${TOOLS} triangle~ side~ length~ long form~ formed made build built drawn constructed segments sticks straws rods
      measure~ measuring from decide tell check represent where theorem why`,
      'or [not] | straight edge',
    ),
  ],
  (row, input) => {
    const [sizes = [], more] = row.all('sizes');
    const [sides, unit] = [sizes.map(({ value }) => value), unitOf(sizes)];
    const trios = row.all('sizes');
    if (more && row.has('test') && input.has('which') && trios.every((own) => own.length === 3 && unitOf(own) !== null))
      return trios.map((own) => ({
        kind: 'three-sides' as const,
        sides: own.map(({ value }) => value),
        unit: unitOf(own) ?? undefined,
      }));
    if (more || unit === null) return undefined;
    if (sides.length === 2)
      return (
        row.has('third') && row.has('range', 'test') && !row.has('construct') && { kind: 'three-sides', sides, unit }
      );
    // "Can you" has gone with the courtesies.
    const isTested = row.has('test', 'range') || input.has('make', 'form', 'build');
    const isConstructed = !isTested && (row.has('construct') || input.has('compass', 'compasses', 'draw'));
    const isAsked = sides.length === 3 && !row.has('third') && (isConstructed || isTested);
    return (
      isAsked && {
        kind: 'three-sides',
        sides,
        unit,
        ...(isConstructed && { isConstructed, letters: row.all('name').at(-1) }),
      }
    );
  },
);

const MEASURES = {
  cube: ['side'],
  cuboid: ['length', 'width', 'height'],
  'triangular-prism': ['side', 'side', 'side', 'length'],
  'square-pyramid': ['side', 'slant'],
  cylinder: ['radius', 'height'],
} as const;

const measure = lexicon({
  side: '([base] side~|edge~ [length~] | base | legs|hypotenuse)',
  length: 'length|long',
  width: 'width|wide|breadth|depth|deep',
  height: 'height|high|tall',
  slant: 'slant height',
  radius: 'radius',
});

function netAsked(row: Row<{ sizes: readonly Amount[]; of: string }>): Asked | undefined {
  const [solid, another] = SOLIDS.filter((name) => row.has(name));
  const counts = SOLID_PARTS.filter((part) => row.has(part));
  if (solid && !another && counts.length > 0 && row.saysOnly(solid, 'net', ...counts))
    return { kind: 'net', solid, counts };
  if (!solid || another || counts.length > 0 || !row.has('net', 'area')) return undefined;
  // Without a net, only this solid has no other way to its surface area.
  if (!row.has('net') && solid !== 'triangular-prism') return undefined;
  const said = row.pieces.flatMap(({ sizes = [], of }) => sizes.map((size) => ({ size, of })));
  const left = [...said];
  const isNamed = said.some(({ of }) => of) && solid !== 'cube';
  const mayBeBare = solid === 'cube' || solid === 'cuboid';
  const sizes = MEASURES[solid].flatMap((name) => {
    const at = left.findIndex(({ of }) => (isNamed ? of === name : mayBeBare && of !== 'radius'));
    return at < 0 ? [] : left.splice(at, 1).map(({ size }) => size);
  });
  const [lengthUnit, findsArea] = [unitOf(sizes), row.has('area') || undefined];
  const isWhole = left.length === 0 && (sizes.length === MEASURES[solid].length || (said.length === 0 && !findsArea));
  return isWhole && lengthUnit !== null
    ? { kind: 'net', solid, sizes: sizes.map(({ value }) => value), lengthUnit, findsArea }
    : undefined;
}

export const nets = wholeRequest<{ sizes: readonly Amount[]; of: string }>(
  /^(?:nets?|unfold.*|faces|edges|vertices|triangular)$/,
  () => [
    keyWords({
      net: 'net~|unfold~|unfolded',
      cube: 'cube',
      cuboid: '(cuboid|box | [right] rectangular prism|box)',
      'triangular-prism': '[right] triangular prism',
      'square-pyramid': 'square [based|base] pyramid',
      cylinder: 'cylinder',
      area: '[total] surface area',
      faces: 'faces',
      edges: 'edges',
      vertices: 'vertices|corners',
    }),
    several(length, say`by|x|×|*`).map((sizes) => ({ sizes })),
    anyOf(
      say`${measure} [of|is|=] ${lengths}`.as((of, sizes) => ({ of, sizes })),
      say`${number} - ${number} - ${number} [right [angled]] triangle|triangular [base~|end~ | cross section]`.as(
        (...sides) => ({ of: 'side', sizes: (sides.slice(0, 3) as Expr[]).map((value) => ({ value })) }),
      ),
      say`${length} ${maybe(say`in`)} ${measure}`.as((size, _, of) => ({ of, sizes: [size] })),
    ),
    idle(
      'does look~ like fold~ up into measuring measures dimensions each if hence solid how many number there triangle ends',
      '[right [angled]] triangular|triangle base~|end~|face~ | cross section',
    ),
  ],
  netAsked,
);
