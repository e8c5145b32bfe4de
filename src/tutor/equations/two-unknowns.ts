import { approximate } from '../../expr/numeric.js';
import { parse } from '../../expr/parse.js';
import { pretty } from '../../expr/print.js';
import type { Expr, RelationNode } from '../../expr/tree.js';
import { withDigits } from '../reading/number-words.js';
import { shortUnit, UNIT } from '../reading/units.js';
import type { Request } from '../request.js';
import { inWords } from '../wording.js';

/** A kind of word problem about two unknown quantities. */
interface Pair {
  readonly letters: readonly [string, string];
  readonly meaning: string;
  /** Patterns for what the text may call each quantity. */
  readonly names: readonly [string, string];
  /** Patterns for whole statements, each with the equation that it gives. `#` stands for a number. */
  readonly facts: readonly (readonly [string, string])[];
  /** A pattern for the question, after "find". */
  readonly question: string;
  readonly allows: (first: number, second: number) => boolean;
  readonly units?: RegExp;
}

const sumAndDifference = (things: string): Pair['facts'] => [
  [`(?:the sum of (?:the )?2 ${things}|their sum|the sum) is #`, 'x + y = #'],
  [`2 ${things} (?:add up to|add to|have a sum of|sum to) #`, 'x + y = #'],
  [
    `(?:the difference (?:of|between) (?:the )?2 ${things}|their difference|the difference(?: between them)?) is #`,
    'x - y = #',
  ],
  ['(?:they )?differ by #', 'x - y = #'],
];

const NUMBERS = '(?:the |these |both )(?:2 )?numbers';
const ANGLES = '(?:the measures? of )?(?:both|the|the 2|each|each of the) angles?';
const SHAPE = '(?:rectangle|rectangular [a-z]+)';
const OF_SHAPE = `(?: of (?:a|the) ${SHAPE})?`;

const anglePair = (kind: string, total: number): Pair => ({
  letters: ['x', 'y'],
  meaning: `Call the angles x and y, in degrees. Two ${kind} angles add up to ${total}°.`,
  names: [
    '(?:the measure of )?(?:1 angle|the larger(?: angle)?)',
    '(?:the measure of )?the (?:other|smaller)(?: angle)?',
  ],
  facts: [
    [`2 angles are ${kind}`, `x + y = ${total}`],
    [`the difference (?:of|between) 2 ${kind} angles is #`, `x + y = ${total}; x - y = #`],
  ],
  question: ANGLES,
  allows: (x, y) => x > 0 && y > 0,
  units: /^°$/,
});

const PAIRS: readonly Pair[] = [
  {
    letters: ['x', 'y'],
    meaning: 'Call the numbers x and y.',
    names: [
      '(?:1|the (?:larger|greater|bigger|first))(?: number| of them| of the numbers)?',
      '(?:the (?:other|smaller|second)|another)(?: number)?',
    ],
    facts: sumAndDifference('numbers?'),
    question: NUMBERS,
    allows: () => true,
  },
  {
    letters: ['l', 'w'],
    meaning: 'Call the length l and the width w. The perimeter is 2l + 2w.',
    names: [`(?:the|its) length${OF_SHAPE}`, `(?:the|its) (?:width|breadth)${OF_SHAPE}`],
    facts: [
      [`(?:the|its) perimeter${OF_SHAPE} is #`, '2l + 2w = #'],
      [`a ${SHAPE} has a perimeter of #`, '2l + 2w = #'],
    ],
    question: `(?:the|its) (?:length and (?:the )?(?:width|breadth)|dimensions)${OF_SHAPE}`,
    allows: (l, w) => l > 0 && w > 0,
    units: /^(?:mm|cm|m|km|in|ft|yd|mi)$/,
  },
  {
    ...anglePair('acute', 90),
    meaning: 'Call the small angles x and y, in degrees. In a right triangle they add up to 90°.',
    names: [
      '(?:the measure of )?1 (?:of the )?(?:small|acute) angles?',
      '(?:the measure of )?the other(?: small| acute)?(?: angle)?',
    ],
    facts: [['right triangle', 'x + y = 90']],
  },
  anglePair('complementary', 90),
  anglePair('supplementary', 180),
];

const AMOUNT = `(-?\\d+(?:\\.\\d+)?)(?: ?(°|degrees|${UNIT}))?`;
const MULTIPLES = new Map([
  ['twice', '2'],
  ['double', '2'],
  ['triple', '3'],
  ['half', '(1/2)'],
  ['1/2', '(1/2)'],
]);

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');

/** The equations that one statement gives, and the unit of its number. */
function readStatement(
  { letters, names, facts }: Pair,
  text: string,
): { equations: string; unit?: string } | undefined {
  for (const [pattern, equations] of facts) {
    const [match, amount = '', unit] = whole(pattern.replace('#', AMOUNT)).exec(text) ?? [];
    if (match) return { equations: equations.replace('#', amount), unit };
  }
  const offset = `(?:${AMOUNT} (more|greater|larger|longer|less|smaller|shorter) than )?`;
  const multiple = `(?:(?:(${[...MULTIPLES.keys()].join('|')})(?: of)?|(\\d+(?:\\.\\d+)?) times)(?: as (?:large|big|long) as)? )?`;
  for (const [at, other] of [
    [0, 1],
    [1, 0],
  ] as const) {
    const [, amount, unit, way = '', word = '', times] =
      whole(`${names[at]} is ${offset}${multiple}${names[other]}`).exec(text) ?? [];
    if (!amount && !word && !times) continue;
    const added = amount ? ` ${/^(less|smaller|shorter)$/.test(way) ? '-' : '+'} ${amount}` : '';
    return { equations: `${letters[at]} = ${times ?? MULTIPLES.get(word) ?? ''}${letters[other]}${added}`, unit };
  }
  return undefined;
}

/** The one solution of two linear equations, roughly. */
function crossing(equations: readonly Expr[], [first, second]: Pair['letters']): [number, number] {
  const [[a, b, c], [d, e, f]] = equations.map((equation) => {
    const gap = (x: number, y: number): number => {
      const [left = 0, right = 0] = (equation as RelationNode).sides.map((side) =>
        approximate(
          side,
          new Map([
            [first, x],
            [second, y],
          ]),
        ),
      );
      return left - right;
    };
    return [gap(1, 0) - gap(0, 0), gap(0, 1) - gap(0, 0), -gap(0, 0)];
  }) as [[number, number, number], [number, number, number]];
  return [(c * e - b * f) / (a * e - b * d), (a * f - c * d) / (a * e - b * d)];
}

interface Told {
  readonly maths: readonly Expr[];
  readonly meaning: string;
  readonly unit?: string;
}

function readPair(pair: Pair, statements: readonly string[], question: string): Told | undefined {
  if (!whole(pair.question).test(question)) return undefined;
  const read = statements.map((statement) => readStatement(pair, statement));
  if (!read.every((fact) => fact !== undefined)) return undefined;
  const maths = read.flatMap(({ equations }) => equations.split('; ')).map((equation) => parse(equation));
  const [unit, otherUnit] = new Set(
    read.flatMap(({ unit }) => (unit ? (/^(°|degrees?)$/.test(unit) ? '°' : shortUnit(unit)) : [])),
  );
  if (maths.length !== 2 || otherUnit || (unit && !pair.units?.test(unit))) return undefined;
  const [first, second] = crossing(maths, pair.letters);
  // The first letter stands for the larger one wherever the text tells them apart by size.
  const isOrdered = statements.some((statement) => /\bthe (larger|greater|bigger|smaller)\b|differ/.test(statement));
  const isPossible = Number.isFinite(first) && pair.allows(first, second) && (!isOrdered || first >= second);
  return isPossible ? { maths, meaning: pair.meaning, unit: pair.units?.test('°') ? '°' : unit } : undefined;
}

/** The request with a story about two numbers, two angles, or a rectangle's sides put as a system of equations. */
export function readAsSystem(request: Request): Request | undefined {
  if (
    request.command ||
    !/\b(two|2) (?:\w+ )?(numbers?|angles)\b|their sum|perimeter|other (small|acute)/i.test(request.text)
  )
    return undefined;
  const text = withDigits(request.text.toLowerCase())
    .replace(/^translate (?:in)?to a system of equations,? and (?:then )?solve[:.] /, '')
    .replace(/\bwhat are\b|\bdetermine\b|\bwork out\b|\bcalculate\b/, 'find')
    .replace(/^(.*?) (?:of|in) a right(?:[- ]angled)? triangle/, 'right triangle. $1');
  const [, given = '', question = ''] = /^(.+)[.,] find (.+)$/.exec(text) ?? [];
  const statements = given.split(/\. (?:if )?|,? and /);
  const told = PAIRS.map((pair) => readPair(pair, statements, question)).find(Boolean);
  if (!told) return undefined;
  const { maths, meaning, unit } = told;
  const notices = [
    ...request.notices,
    `${meaning} The problem says that ${inWords(maths.map((equation) => pretty(equation)))}.`,
  ];
  return { ...request, notices, command: { verb: 'solve', maths, given: new Map(), ...(unit && { unit }) } };
}
