import { law, NOUN, PERIMETER, type Shape, sideNoun } from './shape.js';

const LETTERS = [...'ABCDFGHJ'];
const ANGLE = ['angle', 'angle'] as const;
const ANY_ANGLE =
  '(?:other |another |missing |remaining |unknown |last |third |fourth |fifth |sixth )?(?:\\d )?(?:interior )?angles?';
const STRAIGHT = 'Angles that make a straight line add up to 180°.';
const SIDE_COUNTS = {
  quadrilateral: 4,
  pentagon: 5,
  hexagon: 6,
  heptagon: 7,
  octagon: 8,
  nonagon: 9,
  decagon: 10,
  dodecagon: 12,
};

/** `count` angles that add up to `total`. */
function summing(
  count: number,
  total: number,
  shape: Pick<Shape, 'name' | 'figure' | 'called' | 'when'>,
  why: string,
): Shape {
  const letters = LETTERS.slice(0, count);
  const all = letters.join(' ');
  return {
    ...shape,
    quantities: Object.fromEntries(letters.map((letter) => [letter, ANGLE])),
    nouns: [
      ['small(?:er|est)(?: angle| 1)?', `<${all}`],
      ['(?:larg|bigg)(?:er|est)(?: angle| 1)?', `>${letters.toReversed().join(' ')}`],
      ['first(?: angle)?', 'A'],
      ['second(?: angle)?', 'B'],
      ...(count === 3 ? ([['third(?: angle)?', 'C']] as const) : []),
      [`${ANY_ANGLE}|(?:other|another)(?: \\d| 1)?`, all],
    ],
    bare: all,
    laws: [law(`${letters.join(' + ')} = ${total}`, 'Add the angles', why, 'sum')],
  };
}

function pair(word: string, total: number, why: string): Shape {
  const shape = summing(
    2,
    total,
    {
      name: `${word}ary angles`,
      figure: 'adjacent angles',
      called: `${word.replace(/(?<=pl)e/, '[ei]')}ary(?= angles|$|[,.]| and| to)`,
      when: new RegExp(word.replace(/(?<=pl)e/, '[ei]')),
    },
    why,
  );
  return {
    ...shape,
    called: `(?:${shape.called})?`,
    quantities: { A: ANGLE, B: [word, 'angle'] },
    nouns: [[`${word.replace(/(?<=pl)e/, '[ei]')}(?:ary angle)?`, 'B'], ...shape.nouns],
  };
}

const triangle = summing(
  3,
  180,
  { name: 'a triangle', figure: 'polygon angles', called: 'triang(?:le|ular|el)|traingle' },
  'Draw a line through the top corner, parallel to the base. The base angles appear again on it as alternate angles, so all three make a straight line: 180°.',
);

const regular = (name: string, called: string, sides?: number): Shape => ({
  name: `a regular ${name}`,
  figure: 'regular polygon',
  called,
  quantities: {
    n: ['number of sides', 'count'],
    S: ['angle sum', 'angle'],
    I: ['interior angle', 'angle'],
    E: ['exterior angle', 'angle'],
    s: ['side', 1],
    P: PERIMETER,
  },
  nouns: [
    [
      '(?:sum|total) of (?:all )?(?:interior |internal )?angles|(?:interior )?angles? sum|(?:interior )?angles (?:add up|sum) to',
      'S',
    ],
    ['(?:each |1 )?(?:exterior|external) angles?', 'E'],
    ['(?:each |1 )?(?:interior |internal )?angles?', 'I'],
    ['number of sides|(?<=many )sides|(?<=#\\d+ )side[sd]', 'n'],
    [sideNoun('sides?'), 's'],
    NOUN.perimeter,
  ],
  implied: sides ? { n: sides } : undefined,
  laws: [
    law(
      'S = (n - 2)*180',
      'Cut it into triangles',
      'The diagonals from one corner cut it into triangles, two fewer than it has sides. Each triangle holds 180°.',
      'sum',
    ),
    law('I = S/n', 'Share the sum equally', 'In a regular polygon all the angles are equal.'),
    law(
      'E = 360/n',
      'One full turn',
      'Walk once round and you turn through 360°, by the same amount at every corner.',
      'turns',
    ),
    law('I + E = 180', 'A straight line', `An interior angle and its exterior angle lie side by side. ${STRAIGHT}`),
    law('P = n*s', 'Go round the edge', 'All the sides of a regular polygon are equal.', 'edge'),
  ],
  flaw: ({ n = 3 }) =>
    Number.isInteger(n) && n >= 3 ? undefined : 'a polygon has a whole number of sides, at least 3',
});

/** Without the word "regular", only the sum of the angles is settled. */
function anyPolygon(name: string, called: string, sides?: number): Shape {
  const shape = regular(name, called, sides);
  return {
    ...shape,
    name: `${/^o/.test(name) ? 'an' : 'a'} ${name}`,
    nouns: shape.nouns.filter(([, letter]) => /[Sn]/.test(letter)),
    laws: shape.laws.slice(0, 1),
  };
}

const meeting = (name: string, called: string, total: number, why: string, counts: readonly number[]): Shape[] =>
  counts.map((count) => summing(count, total, { name, figure: 'adjacent angles', called }, why));

export const ANGLE_SHAPES: readonly Shape[] = [
  pair('complement', 90, 'Complementary angles fit together to make a right angle, which is 90°.'),
  pair('supplement', 180, 'Supplementary angles fit together to make a straight line, which is 180°.'),
  {
    name: 'vertically opposite angles',
    figure: 'adjacent angles',
    called: 'vertical(?:ly opposite)?(?= angles)',
    quantities: { A: ANGLE, B: ANGLE, C: ANGLE, D: ANGLE },
    nouns: [['(?:other )?angles?|other', 'A C']],
    bare: 'A C',
    laws: [
      law(
        'A = C',
        'Opposite angles are equal',
        'Where two lines cross, each of these angles makes a straight line with the same neighbour.',
        'sum',
      ),
      law('A + B = 180', 'A straight line', STRAIGHT),
      law('C + D = 180', 'A straight line', STRAIGHT),
    ],
  },
  ...meeting(
    'angles on a line',
    '(?:on|forms?|makes?|along) (?:straight line|line|linear pair)',
    180,
    STRAIGHT,
    [2, 3, 4],
  ),
  ...meeting(
    'angles at a point',
    '(?:meet )?(?:at|around|round|about) (?:a )?point',
    360,
    'Angles round a point make one full turn, which is 360°.',
    [2, 3, 4, 5],
  ),
  {
    name: 'an isosceles triangle',
    figure: 'isosceles angles',
    called: 'isos?c?el[ea]s triangle',
    quantities: { A: ['apex angle', 'angle'], B: ['base angle', 'angle'] },
    nouns: [
      ['(?:each |1 )?(?:of )?(?:2 )?(?:base|equal) angles?', 'B'],
      ['(?:apex|vertex|top)(?: angle)?', 'A'],
      ['other angles', 'B'],
    ],
    laws: [
      law(
        'A + 2*B = 180',
        'Add the angles',
        'The two base angles are equal, because they face the equal sides. With the apex angle they make a straight line: 180°.',
        'sum',
      ),
    ],
  },
  {
    name: 'a parallelogram',
    figure: 'polygon angles',
    called: 'paral+el+ogram|rhombus',
    // "Opposite" and "adjacent" are said of angle A, and two angles with no such word could be either.
    when: /^(?!.*(?:adjacent|consecutive|next).*opposite|.*opposite.*(?:adjacent|consecutive|next))(?!.*\b[BCD]\b.*(?:opposite|adjacent|consecutive|next))(?=.*(?:opposite|adjacent|consecutive|next|other.* angles|remaining angles|\b[BCD]\b))/,
    quantities: { A: ANGLE, B: ANGLE, C: ANGLE, D: ANGLE },
    nouns: [
      ['(?:adjacent|consecutive) angles', 'A B'],
      ['opposite angles', 'A C'],
      ['(?:adjacent|consecutive) angle|angle (?:adjacent|next) to it', 'B'],
      ['opposite angle|angle opposite(?: to)? it', 'C'],
      ['(?:other|remaining) (?:3 )?angles', 'A B C D'],
      ['angles(?=$| of §$)|angle', 'A B C D'],
    ],
    laws: [
      ...['A + B = 180', 'C + D = 180'].map((is) =>
        law(is, 'Neighbouring angles', 'They lie between parallel sides, so they add up to 180°.'),
      ),
      ...['A = C', 'B = D'].map((is) =>
        law(is, 'Opposite angles are equal', 'Each of them makes 180° with the same neighbour.'),
      ),
    ],
  },
  triangle,
  {
    ...triangle,
    when: /exterior/,
    quantities: { ...triangle.quantities, E: ['exterior angle', 'angle'] },
    nouns: [
      ['exterior angle', 'E'],
      [
        '(?:other |1 of )?(?:2 )?(?:(?:remote|opposite|non-?adjacent) interior|interior opposite) angles?|other(?: angle)?',
        'A C',
      ],
    ],
    bare: undefined,
    laws: [
      law(
        'E = A + C',
        'The exterior angle',
        'The exterior angle and the two far angles each make 180° with the angle beside it, so they are equal.',
      ),
      law('B + E = 180', 'A straight line', STRAIGHT),
    ],
  },
  ...Object.entries(SIDE_COUNTS).flatMap(([name, sides]) => {
    const polygon = anyPolygon(name, `(?:convex )?${name}`, sides);
    const total = (sides - 2) * 180;
    const why = `The diagonals from one corner cut it into ${sides - 2} triangles of 180° each, so its angles add up to ${total}°.`;
    const listed =
      sides <= LETTERS.length ? [summing(sides, total, { ...polygon, figure: 'polygon angles' }, why)] : [];
    return [
      regular(name, `regular ${name}`, sides),
      polygon,
      ...listed.map((shape) => ({ ...shape, implied: undefined })),
    ];
  }),
  regular('polygon', 'regular (?:polygon|(?=#))|polygon(?<=regular.*)'),
  anyPolygon('polygon', '(?:convex )?polygon'),
];
