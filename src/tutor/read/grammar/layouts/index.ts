import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf, transform } from '../../../../expr/walk.js';
import { ANGLE_PAIRS, SYMMETRIC } from '../../../problem/layouts.js';
import type { Amount } from '../../amounts.js';
import { expression, letter } from '../../maths/index.js';
import { asking, type Construction } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, type Parser, token } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { TOOLS, unitOf } from '../drawing/figures.js';
import { type Corner, capitals, corners } from '../drawing/points.js';
import { POLYGONS } from '../geometry/vocabulary.js';
import { compoundShapes, degrees, gridShapes, includedAngles, length } from './areas.js';

const withoutDegrees = (item: Expr): Expr =>
  transform(item, (node) =>
    node.kind === 'call' && node.name === 'degrees' ? { ...(node.args[0] as Expr), parens: false } : node,
  );

const parallels = wholeRequest<{ angle: Expr; sought: string }>(
  /^(?:parallel|transversal)$/,
  () => [
    keyWords({
      parallel: 'parallel',
      corresponding: 'corresponding|corresponds',
      alternate: 'alternate [interior]',
      'alternate-exterior': 'alternate exterior',
      others: '((all [of] [the] [other|remaining] | other|remaining) [seven] angles | every other angle)',
      'co-interior': '(cointerior|allied | co interior | (same side | consecutive) interior)',
    }),
    say`lines ${anyOf(letter, capitals(2))} and ${anyOf(letter, capitals(2))}`.means({}),
    say`${expression} [degrees]`.as((item, { input, from }) =>
      /^(?:a|one|two)$/.test(input.tokens[from]?.text ?? '') ? undefined : { angle: withoutDegrees(item) },
    ),
    say`(find|for|calculate | work out | what is) [the value of] ${letter}`.as((sought) => ({ sought })),
    idle(
      'between two one lines line straight cut cuts crossed crosses intersected intersects transversal angle~ pair measure~ measuring size other if when solve formed reason~ giving missing',
    ),
  ],
  (row) => {
    const [pair, another] = ANGLE_PAIRS.filter((each) => row.has(each));
    const [angles, sought] = [row.all('angle'), row.all('sought')];
    const [unknown, other] = symbolsOf(...angles);
    const fits =
      angles.length === 2
        ? unknown && !other && sought.join() === unknown
        : angles.length === 1 && !unknown && sought.length === 0;
    if (!row.has('parallel') || !fits) return undefined;
    if (!row.has('others')) return pair && !another && { kind: 'transversal', pair, angles };
    return (
      !pair &&
      angles.length === 1 &&
      ANGLE_PAIRS.map((each, at) => ({ kind: 'transversal' as const, pair: each, angles, label: 'abcd'[at] }))
    );
  },
);

const place = token(({ written }) => (/^[A-Z][a-z]*$/.test(written) ? written : undefined));
const bearing = say`[the] [three figure] bearing of ${place} from ${place}`;
const backBearing =
  say`[if] ${bearing} is ${anyOf(degrees, number)} [.|,] [find|calculate | work out | what is] ${bearing}`.as(
    ([to, from], size, [back, start]) =>
      back === from && start === to && from[0] !== to[0]
        ? asking({ kind: 'back-bearing', degrees: size, letters: `${from[0]}${to[0]}` })
        : undefined,
  );

const symmetry = wholeRequest<{ sides: number }>(
  /^symmetr/,
  () => [
    keyWords({
      lines:
        '(line~|axes|axis of [reflection|reflective] symmetry | line|reflective|reflection|reflectional symmetry | mirror lines)',
      order: '([order of] rotational|rotation symmetry)',
      'lines, order': '(symmetries | line|reflective and rotational symmetry)',
      ...Object.fromEntries(SYMMETRIC.slice(0, -1).map((name) => [name, name])),
    }),
    anyOf(
      say`regular ${lexicon(POLYGONS as Record<string, string>)}`.as(Number),
      say`square`.means(4),
      say`equilateral triangle`.means(3),
    ).map((sides) => ({ sides })),
    idle('how many does do number all there order'),
  ],
  (row) => {
    const [sides, more] = row.all('sides');
    const [shape, another] = SYMMETRIC.filter((name) => (name === 'regular' ? sides : row.has(name)));
    const wanted = (['lines', 'order'] as const).filter((key) => row.has(key));
    return shape && !another && !more && wanted.length > 0 && { kind: 'symmetry', shape, sides, wanted };
  },
);

const partition = wholeRequest<{ corners: readonly Corner[]; parts: readonly Expr[]; name: string }>(
  /^(?:divid|partition|split)/,
  () => [
    keyWords({ divides: 'divide~|dividing|partition~|partitioning|split~' }),
    corners.map((all) => ({ corners: all })),
    say`${number} :|to ${number}`.as((first, second) => ({ parts: [first, second] })),
    capitals(1, 2).map((name) => ({ name })),
    idle('point coordinates directed line segment from joining ratio into internally along where'),
  ],
  (row) => {
    const [ends, [parts, more]] = [row.all('corners').flat(), row.all('parts')];
    const isForward = row
      .all('name')
      .every((name) => name.length < 2 || !ends[0]?.letter || name === ends.map((end) => end.letter).join(''));
    return (
      ends.length === 2 &&
      parts &&
      !more &&
      isForward &&
      row.has('divides') && { kind: 'partition', points: ends.map(({ at }) => at), parts }
    );
  },
);

interface Measure {
  readonly at: string;
  readonly side?: Amount;
  readonly degrees?: Expr;
}

const between = <Size>(noun: string, size: Parser<Size>): Parser<Size> =>
  anyOf(
    say`${words(`(included ${noun} | ${noun} between them) [of|is]`)} ${size}`.as((_, own) => own),
    say`${words(`[${noun} of]`)} ${size} ${words(`[${noun}] [in] between [them]`)}`.as((_, own) => own),
  );

/** Unlettered measures, as those of triangle ABC. */
const unlettered = anyOf<readonly Measure[]>(
  say`[two] sides [of] ${length} and ${length} [,] and|with [a|an|the] ${between('angle', degrees)}`.as(
    (a, b, size) => [
      { at: 'AB', side: a },
      { at: 'AC', side: b },
      { at: 'A', degrees: size },
    ],
  ),
  say`[two] angles [of] ${degrees} and ${degrees} [,] and|with [a|an|the] ${between('side', length)}`.as(
    (a, b, side) => [
      { at: 'AB', side },
      { at: 'A', degrees: a },
      { at: 'B', degrees: b },
    ],
  ),
);

const triangleDrawing = wholeRequest<{ measures: readonly Measure[] }>(
  /^(?:construct|draw|drawing)$/,
  () => [
    keyWords({ triangle: 'triangle|△' }),
    anyOf<readonly Measure[]>(
      unlettered,
      say`${capitals(2)} = ${length}`.as((at, side) => [{ at, side }]),
      say`[angle|∠] ${capitals(1, 3)} = ${degrees}`.as((name, size) => [
        { at: name.charAt(name.length >> 1), degrees: size },
      ]),
    ).map((measures) => ({ measures })),
    capitals(3).map(() => ({})),
    idle(`${TOOLS} construct protractor where drawing such sas asa`),
  ],
  (row, input) => {
    const all = row.all('measures').flat();
    const [sides, angles] = [all.filter(({ side }) => side), all.filter((each) => each.degrees)];
    const [[base, arm], [near, far]] = [sides, angles];
    const unit = unitOf(sides.flatMap(({ side }) => side ?? []));
    if (
      all.length !== 3 ||
      !base?.side ||
      !near?.degrees ||
      unit === null ||
      !row.has('triangle') ||
      input.has('find', 'calculate')
    )
      return undefined;
    const end = base.at.replace(near.at, '');
    const named =
      arm?.at ?? input.tokens.find(({ written }) => /^[A-Z]{3}$/.test(written) && written !== 'ASA')?.written ?? 'ABC';
    const apex = [...named].filter((corner) => !base.at.includes(corner)).join('');
    const fits = end.length === 1 && apex.length === 1 && (arm ? arm.at.includes(near.at) : far?.at === end);
    return (
      !!fits && {
        kind: 'draw-triangle',
        letters: near.at + end + apex,
        base: base.side.value,
        degrees: near.degrees,
        side: arm?.side?.value,
        farDegrees: far?.degrees,
        unit,
      }
    );
  },
);

export const constructions = (): Construction[] => [
  compoundShapes,
  gridShapes,
  includedAngles,
  parallels,
  backBearing,
  symmetry,
  partition,
  triangleDrawing,
];
