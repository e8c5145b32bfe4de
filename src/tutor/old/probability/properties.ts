import { and, call, equation, FALSE, list, not, num, or, quoted, relation } from '../../../expr/build.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { allOf } from '../reading/lists.js';
import { inWords } from '../wording.js';
import {
  type Device,
  isCountedOff,
  isNumeric,
  type Outcome,
  type Property,
  RANKS,
  SUIT,
  span,
  through,
  within,
} from './experiment.js';
import { singular } from './vocabulary.js';

export const negated = (property: Property): Property => ({
  words: property.words.includes(' or ')
    ? `neither ${property.words.replace(/ or /g, ' nor ')}`
    : `not ${property.words}`,
  has: (outcome) => !property.has(outcome),
  about: (letter) => not(property.about(letter)),
});

function joined(parts: readonly Property[], joint: 'and' | 'or', words?: string): Property {
  return {
    words: words ?? parts.map((part) => part.words).join(` ${joint} `),
    has: (outcome) => parts[joint === 'and' ? 'every' : 'some']((part) => part.has(outcome)),
    about: (letter) => (joint === 'and' ? and : or)(...parts.map((part) => part.about(letter))),
  };
}

const COMPARISONS: readonly (readonly [before: string, after: string, op: Comparison, words: string])[] = [
  [
    'at least|(?:greater|more|higher|bigger|larger) than or equal to|no (?:less|fewer) than|>=|≥',
    'or (?:more|higher|greater|above|over|bigger|larger)',
    '>=',
    'at least',
  ],
  [
    'at most|(?:less|fewer|lower|smaller) than or equal to|no (?:more|greater|higher) than|<=|≤',
    'or (?:less|fewer|lower|below|under|smaller)',
    '<=',
    'at most',
  ],
  ['(?:greater|more|higher|bigger|larger) than|above|over|exceeds|exceeding|>', '', '>', 'more than'],
  ['(?:less|fewer|lower|smaller) than|below|under|<', '', '<', 'less than'],
  ['exactly|equal to|equals|only|just|=', '', '=', 'exactly'],
];

/** Rewrites each comparison with a number as one token, such as `>=3`. */
export const withComparisons = (text: string): string =>
  COMPARISONS.reduce((rest, [before, after, op]) => {
    const led = rest.replace(new RegExp(`(?<![a-z<>])(?:${before}) ?(?:a )?(?=\\d)`, 'g'), ` ${op}`);
    return after ? led.replace(new RegExp(`(?<![\\d<>=])(\\d+) ${after}\\b(?! than)`, 'g'), `${op}$1`) : led;
  }, text);

export const COMPARED = '(>=|<=|>|<|=)?(\\d+)';

export const compares = (value: number, op: string, limit: number): boolean =>
  (op.includes('=') && value === limit) || (op.includes('>') && value > limit) || (op.includes('<') && value < limit);

export const comparisonWords = (op: string): string => COMPARISONS.find((row) => row[2] === op)?.[3] ?? '';

const isPrime = (value: number): boolean =>
  value > 1 && span(2, Math.floor(Math.sqrt(value))).every((factor) => value % factor > 0);

const ofNumbers = (words: string, test: (value: number) => boolean, about: (letter: Expr) => Expr): Property => ({
  words,
  has: ({ value }) => value !== undefined && test(value),
  about,
});

function perfectPower(name: string, exponent: number, largest: number): Property {
  const powers = span(0, Math.ceil(largest ** (1 / exponent))).map((root) => root ** exponent);
  return ofNumbers(
    `a ${name}`,
    (value) => powers.includes(value),
    (letter) => within(letter, list(powers.map((value) => num(value)))),
  );
}

type Atom = readonly [pattern: RegExp, read: (found: readonly string[], device: Device) => Property | undefined];

const largestOf = ({ outcomes }: Device): number => Math.max(...outcomes.map(({ value = 0 }) => value));

const NUMBER_ATOMS: readonly Atom[] = [
  [
    /^evens?\b/,
    () =>
      ofNumbers(
        'even',
        (value) => value % 2 === 0,
        (letter) => call('even', letter),
      ),
  ],
  [
    /^odds?\b/,
    () =>
      ofNumbers(
        'odd',
        (value) => value % 2 === 1,
        (letter) => call('odd', letter),
      ),
  ],
  [/^primes?\b/, () => ofNumbers('prime', isPrime, (letter) => call('prime', letter))],
  [
    /^composite\b/,
    () =>
      ofNumbers(
        'composite',
        (value) => value > 1 && !isPrime(value),
        (letter) => and(relation(letter, '>', num(1)), not(call('prime', letter))),
      ),
  ],
  [
    /^(?:perfect )?(square|cube)s?\b/,
    ([, name = ''], device) => perfectPower(name, name === 'cube' ? 3 : 2, largestOf(device)),
  ],
  [
    /^(?:multiples? of|divisible by) ([1-9]\d*)\b/,
    ([, base]) =>
      ofNumbers(
        `a multiple of ${base}`,
        (value) => value % Number(base) === 0,
        (letter) => call('divides', num(Number(base)), letter),
      ),
  ],
  [
    /^(?:factor|divisor)s? of ([1-9]\d*)\b/,
    ([, whole]) =>
      ofNumbers(
        `a factor of ${whole}`,
        (value) => Number(whole) % value === 0,
        (letter) => call('divides', letter, num(Number(whole))),
      ),
  ],
  [
    /^(\d+)\.\.(\d+)\b/,
    ([, from, to]) =>
      Number(from) > Number(to)
        ? undefined
        : ofNumbers(
            `from ${from} to ${to}`,
            (value) => value >= Number(from) && value <= Number(to),
            (letter) => within(letter, through(Number(from), Number(to))),
          ),
  ],
  [
    new RegExp(`^${COMPARED}s?\\b`),
    ([, op = '=', limit]) =>
      ofNumbers(
        op === '=' ? `${limit}` : `${comparisonWords(op)} ${limit}`,
        (value) => compares(value, op, Number(limit)),
        (letter) => relation(letter, op as Comparison, num(Number(limit))),
      ),
  ],
];

const among = (letter: Expr, names: readonly string[]): Expr =>
  names.length === 1 ? equation(letter, quoted(names[0] ?? '')) : within(letter, list(names.map(quoted)));
const ofRanks = (words: string, ranks: readonly string[]): Property => ({
  words,
  has: ({ name }) => ranks.includes(name),
  about: (letter) => among(letter, ranks),
});
const ofSuits = (words: string, suits: readonly string[]): Property => ({
  words,
  has: ({ suit = '' }) => suits.includes(suit),
  about: () => among(SUIT, suits),
});
const SUIT_SIGNS = new Map(Object.entries({ spade: '♠', heart: '♥', diamond: '♦', club: '♣', red: '♥♦', black: '♠♣' }));

const CARD_ATOMS: readonly Atom[] = [
  [/^(ace|jack|queen|king)s?\b/, ([, name = '']) => ofRanks(name, [name.charAt(0).toUpperCase()])],
  [/^(?:face|picture|court)\b/, () => ofRanks('face card', RANKS.slice(-3))],
  [/^([2-9]|10)s?\b/, ([, rank = '']) => ofRanks(rank, [rank])],
  [
    /^(?:of )?(spade|heart|diamond|club|red|black)s?\b/,
    ([, name = '']) => ofSuits(name, [...(SUIT_SIGNS.get(name) ?? '')]),
  ],
];

const COIN_ATOMS: readonly Atom[] = [
  [/^(head|tail)s?\b/, ([, side = '']) => ofRanks(`${side}s`, [side.charAt(0).toUpperCase()])],
];

/** Being one of some named things in a bag, where things of one name are counted off together. */
export function named(device: Device, words: string, test: (name: string) => boolean): Property {
  const names = device.outcomes.map(({ name }) => name);
  const runs = [...new Set(names)]
    .filter(test)
    .map((name) => [names.indexOf(name) + 1, names.lastIndexOf(name) + 1] as const);
  return {
    words,
    has: ({ name }) => test(name),
    about: (letter) =>
      runs.length > 0
        ? or(
            ...runs.map(([from, to]) =>
              from === to ? equation(letter, num(from)) : within(letter, through(from, to)),
            ),
          )
        : FALSE,
  };
}

const isVowel = (name: string): boolean => 'AEIOU'.includes(name);

const BAG_ATOMS: readonly Atom[] = [
  [
    /^(vowel|consonant)s?\b/,
    ([, kind = ''], device) =>
      device.family?.includes('A') ? named(device, kind, (name) => isVowel(name) === (kind === 'vowel')) : undefined,
  ],
  [
    /^'([a-z])'|^[a-z]+/,
    ([word = '', letter], device) => {
      const name = letter?.toUpperCase() ?? singular(word);
      return device.family?.includes(name) ? named(device, name, (other) => other === name) : undefined;
    },
  ],
];

function atomsOf(device: Device): readonly Atom[] {
  if (isCountedOff(device)) return BAG_ATOMS;
  return isNumeric(device) ? NUMBER_ATOMS : device.kind === 'deck' ? CARD_ATOMS : COIN_ATOMS;
}

/** Properties side by side, as in "red king" or "even, greater than 2". */
function readRun(text: string, device: Device): Property[] | undefined {
  const rest = text.replace(/^(?:a )+/, '');
  for (const [pattern, read] of atomsOf(device)) {
    const found = pattern.exec(rest);
    const property = found && read(found, device);
    if (!property) continue;
    const after = rest.slice(found[0].length).trim();
    // In "2 even" the number is a count.
    if (after && /^\W*\d+$/.test(found[0]) && !after.startsWith('of ')) return undefined;
    const others = after ? readRun(after, device) : [];
    return others && [property, ...others];
  }
  return undefined;
}

const isPossible = (property: Property, { outcomes }: Device): boolean =>
  outcomes.some((outcome: Outcome) => property.has(outcome));

function readPlain(text: string, device: Device): Property | undefined {
  const denied = /^(?:a )?(?:not|non) (.+)$/.exec(text)?.[1];
  const run = readRun(denied ?? text, device);
  if (!run || (denied && run.length > 1 && /\bnon\b/.test(text))) return undefined;
  const words =
    device.kind === 'deck'
      ? run
          .map((part) => part.words)
          .join(' ')
          .replace(/ (spade|heart|diamond|club)$/, ' of $1s')
      : undefined;
  const property = joined(run, 'and', words);
  if (run.length > 1 && !isPossible(property, device)) return undefined;
  return denied ? negated(property) : property;
}

/** "a multiple of 3 or 5" is short for "a multiple of 3 or a multiple of 5". */
const withBasesRepeated = (text: string): string =>
  text.replace(
    /(multiples? of|divisible by|factors? of) (?:both |either )?(\d+(?: , \d+)*(?: ,)? (?:or|and|nor) (?:by |of )?\d+)\b/g,
    (_, phrase, bases: string) => bases.replace(/(?:by |of )?(\d+)/g, `${phrase} $1`),
  );

/** Reads what one trial is to give, such as "a red king or a spade". Undefined if it could be grouped in two ways. */
export function readProperty(written: string, device: Device): Property | undefined {
  const text = withBasesRepeated(written).replace(/^(?:a )?either /, '');
  const neither = /^(?:a )?(?:neither (.+ nor .+)|not (?!.*\b(?:not|and|but)\b)(.+ n?or .+))$/.exec(text);
  if (neither) {
    const either = readProperty((neither[1] ?? neither[2] ?? '').replaceAll(' nor ', ' or '), device);
    return either && negated(either);
  }
  const [hasOr, hasAnd] = [/ or /.test(text), / (?:and|but) /.test(text)];
  if (hasOr && hasAnd) return undefined;
  if (!hasOr && !hasAnd) {
    const [, kept, denied] = /^(?!a not|not)(.+) (not .+)$/.exec(text) ?? [];
    return kept ? readProperty(`${kept} and ${denied}`, device) : readPlain(text, device);
  }
  const pieces = (hasAnd ? text.replace(/^both /, '') : text).split(/ (?:, )?(?:or|and|but) | , /);
  const parts = allOf(pieces.map((piece) => readPlain(piece, device)));
  if (!parts) return undefined;
  if (hasAnd) {
    const both = joined(parts, 'and');
    const isLoose = /^not /.test(text) && !pieces.every((piece) => /\bnot /.test(piece));
    return isPossible(both, device) && !isLoose ? both : undefined;
  }
  // In "a red king or queen" and "a king or queen of hearts", one word may reach across the "or".
  const lengths = pieces.map((piece) => readRun(piece, device)?.length ?? 1);
  const reaches =
    new Set(lengths).size > 1 &&
    (!pieces.slice(1).every((piece) => piece.startsWith('a ')) || / of [a-z]+$/.test(text));
  return reaches
    ? undefined
    : joined(
        parts,
        'or',
        parts.length > 2
          ? inWords(
              parts.map(({ words }) => words),
              'or',
            )
          : undefined,
      );
}
