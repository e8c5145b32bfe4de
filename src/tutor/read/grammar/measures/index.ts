import { difference, equation, num, quotient, symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { SUMMARIES } from '../../../problem/data.js';
import { ROUND_PIECES } from '../../../problem/measures.js';
import { amountOf, by } from '../../../solve/numbers/numerals.js';
import { evaluated } from '../../../solve/patterns/tables.js';
import type { Amount } from '../../amounts.js';
import type { Construction } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { storyWord } from '../data/tables.js';
import { unitOf } from '../drawing/figures.js';
import { degrees, length } from '../layouts/areas.js';
import { scaledMeasures } from './scaling.js';

const samples = wholeRequest<{ sample: number; some: Expr; all: Expr }>(
  /^sample$/,
  () => [
    keyWords({ asked: '(estimate|predict|about [about] how many | how many | estimate|predict the number)' }),
    say`sample of ${count}`.as((sample) => ({ sample })),
    say`(of|among|in (the | all [the] | a school|town|batch|population|shipment of) | school|town|batch|population|shipment has|of) ${number}`.as(
      (all) => ({ all }),
    ),
    number.map((some) => ({ some })),
    idle('random would expect expected likely there'),
    storyWord,
  ],
  (row) => {
    const [[sample, a], [some, b], [all, c]] = [row.all('sample'), row.all('some'), row.all('all')];
    const [found, asked] = [row.pieces.findIndex((piece) => piece.some), row.pieces.findIndex(({ key }) => key)];
    const wordsIn = (from: number, to?: number): string[] =>
      row.pieces.slice(from, to).flatMap(({ open }) => open ?? []);
    // The question must end on what the sample was counted for.
    const isSame =
      asked > found &&
      wordsIn(found, asked).includes(
        wordsIn(asked)
          .filter((word) => !/^(?:school|town|batch|population|shipment|whole)$/.test(word))
          .at(-1) ?? '',
      );
    const isPart = sample && some && all && amountOf(some).toNumber() <= sample && sample < amountOf(all).toNumber();
    return (
      !!isPart &&
      isSame &&
      !a &&
      !b &&
      !c && { kind: 'proportion', statement: equation(quotient(some, num(sample)), quotient(symbol('x'), all)) }
    );
  },
);

const packing = wholeRequest<{ edge: Amount; sizes: readonly Amount[] }>(
  /^cubes$/,
  () => [
    keyWords({ asked: 'how many', fill: 'fit|fill|pack|packed|hold' }),
    anyOf(say`${length} cubes`, say`cubes [with|of] [an|a] edge~|side~ [length~] [of] ${length}`).map(([edge]) => ({
      edge,
    })),
    several(length, say`by|x|×`).map((sizes) => (sizes.length === 3 ? { sizes } : undefined)),
    idle(
      'box cuboid inside into needed does do will take measures measuring dimensions small completely',
      '[right] rectangular prism|box',
    ),
  ],
  (row) => {
    const [[edge, a], [sizes, b]] = [row.all('edge'), row.all('sizes')];
    return (
      edge &&
      sizes &&
      !a &&
      !b &&
      row.keys.length === 2 &&
      unitOf([edge, ...sizes]) !== null && {
        kind: 'pack-cubes',
        edge: edge.value,
        sizes: sizes.map(({ value }) => value),
      }
    );
  },
);

const stacks = wholeRequest<{ piece: (typeof ROUND_PIECES)[number]; radius: Amount; height: Amount; whole: Amount }>(
  /^volume$/,
  () => [
    keyWords({
      volume: '[total] volume',
      joined:
        '(on top [of] | mounted [on] | topped|surmounted|capped|joined|attached | made [up] of|from | consists|consisting of)',
    }),
    lexicon({
      cylinder: 'cylinder',
      cone: '[ice cream] cone',
      hemisphere: '(hemisphere | hemispherical top|dome|scoop | half sphere)',
    }).map((piece) => ({ piece })),
    say`${lexicon({ 1: 'radius', 2: 'diameter' })} [of|is] ${length}`.as((parts, size) => ({
      radius: { ...size, value: evaluated(quotient(size.value, num(Number(parts)))) },
    })),
    say`height [of|is] ${length}`.as((height) => ({ height })),
    say`total|overall height [of the toy|solid] [of|is] ${length}`.as((whole) => ({ whole })),
    idle('solid shape silo toy same', 'the same radius|diameter'),
  ],
  (row) => {
    const [kinds, radii] = [row.all('piece'), row.all('radius')];
    const [whole, again] = row.all('whole');
    // The hemisphere takes one radius of the whole height.
    const rest = whole && radii[0] && evaluated(difference(whole.value, radii[0].value));
    if (
      whole &&
      (again || !rest || amountOf(rest).sign <= 0 || !kinds.includes('hemisphere') || row.all('height').length > 0)
    )
      return undefined;
    // A height belongs to the piece that was named last.
    const pieces = kinds.map((is) => {
      const own = row.pieces.slice(row.pieces.findIndex(({ piece }) => piece === is) + 1);
      if (rest) return { is, heights: is === 'hemisphere' ? [] : [{ value: rest }] };
      const end = own.findIndex(({ piece }) => piece);
      return { is, heights: own.slice(0, end < 0 ? undefined : end).flatMap(({ height }) => height ?? []) };
    });
    const unit = unitOf([...radii, ...row.all('height'), ...row.all('whole')]);
    const isMeasured =
      pieces.every(({ is, heights }) => heights.length === Number(is !== 'hemisphere')) &&
      pieces.flatMap(({ heights }) => heights).length === row.all('height').length + row.all('whole').length;
    const [radius, other] = new Set(radii.map(({ value }) => amountOf(value).toString()));
    if (
      new Set(kinds).size !== 2 ||
      kinds.length > 2 ||
      !isMeasured ||
      !radius ||
      other ||
      unit === null ||
      row.keys.length < 2
    )
      return undefined;
    return {
      kind: 'stacked-solids',
      radius: (radii[0] as Amount).value,
      pieces: pieces
        .sort((a, b) => ROUND_PIECES.indexOf(a.is) - ROUND_PIECES.indexOf(b.is))
        .map(({ is, heights }) => ({ is, height: heights[0]?.value })),
      unit: unit && `${unit}³`,
    };
  },
);

const wheels = wholeRequest<{ diameter: Amount; turns: Expr }>(
  /^(?:turns|revolutions|rotations)$/,
  () => [
    keyWords({ asked: '(how far | [what] distance)' }),
    say`${lexicon({ 1: 'diameter', 2: 'radius' })} [of|is] ${length}`.as((times, size) => ({
      diameter: { ...size, value: evaluated(by(num(Number(times)), size.value)) },
    })),
    say`${number} [full|complete] turns|revolutions|rotations`.as((turns) => ({ turns })),
    idle(
      'bike bicycle car wheel tire tyre does will travel~ travelled traveled go~ goes roll~ move~ cover~ after makes if when',
    ),
  ],
  (row) => {
    const [[diameter, a], [turns, b]] = [row.all('diameter'), row.all('turns')];
    return (
      diameter &&
      turns &&
      !a &&
      !b &&
      row.has('asked') && { kind: 'roll-wheel', diameter: diameter.value, turns, unit: diameter.unit }
    );
  },
);

const angleTests = wholeRequest<{ angles: readonly Expr[] }>(
  /^triangle$/,
  () => [
    keyWords({ test: 'can|could|do|will|possible|exist', angles: '[interior] angles' }),
    several(degrees, say`(, [and] | and)`).map((angles) => (angles.length === 3 ? { angles } : undefined)),
    idle('triangle there form measures measuring three'),
  ],
  (row, input) => {
    const [angles, another] = row.all('angles');
    return (
      angles &&
      !another &&
      row.has('test') &&
      !input.has('me', 'please') &&
      input.tokens.at(-1)?.text === '?' && { kind: 'three-angles', angles }
    );
  },
);

const pens = wholeRequest<{ fence: Amount }>(
  /^(?:maximum|maximi[sz]e|largest|greatest)/,
  () => [
    keyWords({
      most: '(maximum|largest|greatest [possible] | maximize~|maximise~ the [enclosed]) area',
      wall: '(against|along a|the wall|barn|river|house | [only] three sides)',
      oblong: 'rectangle|rectangular',
    }),
    anyOf(say`${length} of fence|fencing`, say`perimeter [of|is] ${length}`).map(([fence]) => ({ fence })),
    idle(
      'farmer gardener he she wants pen garden field enclosure plot yard enclose enclosed dimensions gives will should',
    ),
  ],
  (row) => {
    const [fence, another] = row.all('fence');
    return (
      fence &&
      !another &&
      row.has('most') &&
      row.has('oblong') && {
        kind: 'largest-pen',
        fence: fence.value,
        hasWall: row.has('wall') || undefined,
        lengthUnit: fence.unit,
      }
    );
  },
);

const summary = lexicon({
  minimum: '(min|minimum|lowest|smallest [value])',
  q1: '(q 1 | lq | lower|first quartile)',
  median: '(median | q 2)',
  q3: '(q 3 | uq | upper|third quartile)',
  maximum: '(max|maximum|highest|largest [value])',
});
const boxes = wholeRequest<{ named: { name: string; value: Expr }; five: readonly Expr[] }>(
  /^(?:box|boxplot)$/,
  () => [
    keyWords({ box: '(boxplot | box [[and|&] whisker~] plot|diagram)' }),
    say`${summary} [=|:|is|of] ${number}`.as((name, value) => ({ named: { name, value } })),
    say`(from|with|given) [the|this] five|5 number summary [:] ${several(number, say`,`)}`.as((five) => ({ five })),
    idle('construct from data set', 'five|5 number summary'),
  ],
  (row) => {
    const named = row.all('named');
    const five =
      named.length > 0
        ? SUMMARIES.flatMap((key) => named.find(({ name }) => name === key)?.value ?? [])
        : row.all('five').flat();
    return (
      row.has('box') &&
      five.length === 5 &&
      named.length + row.all('five').flat().length === 5 && { kind: 'five-numbers', five }
    );
  },
);

export const constructions = (): Construction[] => [
  samples,
  packing,
  stacks,
  wheels,
  angleTests,
  pens,
  boxes,
  scaledMeasures,
];
