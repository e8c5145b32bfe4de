import { and, call, not as denied, equation, num, or, quoted, relation } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import { has } from '../../../solve/chance/events.js';
import { type Device, isNumeric, K, through, within } from '../../../solve/chance/experiment.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { singular } from '../../stories/lexicon/inflection.js';
import { OTHER } from './devices.js';
import { COLOURS, not, openWord } from './words.js';

export interface Compared {
  /** Missing for a bare number. */
  readonly op?: Comparison;
  readonly limit: number;
}

const before = lexicon<Comparison>({
  '>=': '(at least | atleast | greater|more|higher|bigger|larger than or equal to | no less|fewer than | >=|≥)',
  '<=': '(at most | atmost | less|fewer|lower|smaller than or equal to | no more|greater|higher than | <=|≤)',
  '>': '(greater|more|higher|bigger|larger than | above|over|exceeds|exceeding|>)',
  '<': '(less|fewer|lower|smaller than | below|under|<)',
  '=': '(exactly | equal to | equals|only|just|=)',
});
const after = lexicon<Comparison>({
  '>=': 'or more|higher|greater|above|over|bigger|larger',
  '<=': 'or less|fewer|lower|below|under|smaller',
});

export const comparedWith = (amount: Parser<number>): Parser<Compared> =>
  anyOf<Compared>(
    say`${before} [a] ${amount}`.as((op, limit) => ({ op, limit })),
    say`${amount} ${after}`.as((limit, op, { input, to }) =>
      input.tokens[to]?.text === 'than' ? undefined : { op, limit },
    ),
    amount.map((limit) => ({ limit })),
  );

const FACES = 'ones twos threes fours fives sixes sevens eights nines tens'.split(' ');
const face = anyOf(
  count,
  say`${count} s|'s`.as((value) => value),
  token(({ text }) => FACES.indexOf(text) + 1 || undefined),
);
const called = (name: string): Expr => equation(K, quoted(name));

/** "A multiple of 3 or 5" is a multiple of 3 or a multiple of 5. */
function ofBases(phrase: Parser<unknown>, test: (base: Expr) => Expr): Parser<Expr> {
  const base = count.where((value) => value > 0).map((value) => test(num(value)));
  const isLast = where(
    (tokens, at, input) => !/^(?:or|and|,)$/.test(tokens[at]?.text ?? '') || count.at(input, at + 1).length === 0,
  );
  return anyOf(
    say`${phrase} [both|either] ${several(base, say`,`)} [,] ${lexicon({ or: 'or|nor', and: 'and' })} [by|of] ${base}`.as(
      (_, first, joint, last) => (joint === 'or' ? or : and)(...first, last),
    ),
    say`${phrase} ${base} ${isLast}`.as((_, only) => only),
  );
}

const adjective: Parser<Expr> = anyOf(
  lexicon({ even: 'even~', odd: 'odd~', prime: 'prime~', square: '[perfect] square~', cube: '[perfect] cube~' }).map(
    (name) => call(name, K),
  ),
  say`composite`.means(and(relation(K, '>', num(1)), denied(call('prime', K)))),
  ofBases(say`(multiple~ of | divisible by)`, (base) => call('divides', base, K)),
  ofBases(say`factor~|divisor~ of`, (whole) => call('divides', K, whole)),
  say`between ${count} and ${count} [,] [\(] ${lexicon({ 0: 'inclusive', 1: 'exclusive' })} [\)]`.as(
    (from, to, inset) => within(K, through(from + +inset, to - +inset)),
  ),
  say`from ${count} to ${count} [inclusive]`.as((from, to) => within(K, through(from, to))),
  say`${count} digit`.as((digits) =>
    digits > 1 && digits < 5 ? within(K, through(10 ** (digits - 1), 10 ** digits - 1)) : undefined,
  ),
  comparedWith(count).map(({ op, limit }) => op && relation(K, op, num(limit))),
  lexicon({ vowel: 'vowel~', consonant: 'consonant~', face: 'face|picture|court' }).map(called),
  token(({ text }) => (/^'[A-Z]'$/.test(text) ? called(text.charAt(1)) : undefined)),
  say`${maybe(say`of`)} ${openWord}`.as((of, name, { input, to }) =>
    (!of || /^(?:spade|heart|diamond|club)$/.test(name)) && count.at(input, to - 1).length === 0
      ? called(singular(name))
      : undefined,
  ),
);
const exactly = face.map((value) => equation(K, num(value)));

/** Properties side by side, as in "a red king" or "7 of hearts". In "2 even" the number is a count. */
const run = say`${maybe(say`a|an`)} ${anyOf(
  several(adjective),
  say`${maybe(several(adjective))} ${exactly}`.as((words, value) => [...(words ?? []), value]),
  say`${exactly} of ${adjective}`.as((value, suit) => [value, suit]),
)}`.as((article, parts) => ({ parts, hasArticle: article !== undefined }));
const plain = run.map(({ parts }) => and(...parts));
const signed = anyOf(
  plain,
  say`[a] ${not} ${plain}`.as((_, part) => denied(part)),
  say`[a] non ${adjective}`.as((part) => denied(part)),
);

const either = say`[a] [either] ${several(run, say`(, [or] | or|nor)`)}`.as((runs, { input, from, to }) => {
  const words = input.tokens.slice(from, to).map(({ text }) => text);
  // In "a red king or queen" and "a king or queen of hearts", one word may reach across the "or".
  const reaches =
    new Set(runs.map(({ parts }) => parts.length)).size > 1 &&
    (!runs.slice(1).every(({ hasArticle }) => hasArticle) || words.at(-2) === 'of');
  return runs.length > 1 && !reaches && words.some((word) => /^n?or$/.test(word))
    ? or(...runs.map(({ parts }) => and(...parts)))
    : undefined;
});

/** What one trial is to give, as a statement in k. What could be grouped in two ways has no reading. */
export const property: Parser<Expr> = anyOf(
  signed,
  say`[a] neither ${either}`.as((parts) => denied(parts)),
  say`[a] ${not} ${either}`.as((_, parts) => denied(parts)).by(() => ({ id: 'not-or-as-neither' })),
  either.where((_, { input, from, to }) => input.tokens.slice(from, to).every(({ text }) => text !== 'nor')),
  say`[both] ${several(signed, say`(, | [,] and|but)`)}`.as((parts, { input, from, to }) => {
    const isLoose =
      parts[0]?.kind === 'logic' &&
      parts[0].op === 'not' &&
      !parts.every((part) => part.kind === 'logic' && part.op === 'not');
    return input.tokens.slice(from, to).some(({ text }) => text === 'and' || text === 'but') && !isLoose
      ? and(...parts)
      : undefined;
  }),
  say`${plain} ${not} ${plain}`.as((kept, _, dropped) => and(kept, denied(dropped))),
);

const VOWELS = [...'AEIOU'];

function fittedTest(test: Expr, device: Device): Expr | undefined {
  const [, right] = childrenOf(test);
  const names = new Set(device.outcomes.flatMap((outcome) => outcome.names));
  const rank =
    device.device === 'deck' && test.kind === 'relation' && test.ops[0] === '='
      ? right && literalValue(right)
      : undefined;
  if (rank) return names.has(String(rank)) ? called(String(rank)) : undefined;
  if (right?.kind !== 'text') return isNumeric(device) ? test : undefined;
  const areLetters = [...names].every((name) => /^[A-Z]$/.test(name)) && names.size > 0;
  if (areLetters && /^(?:vowel|consonant)$/.test(right.text))
    return (right.text === 'vowel' ? or : (...vowels: Expr[]) => denied(or(...vowels)))(...VOWELS.map(called));
  // A colour that a bag lacks has no chance, unless some of its things are of unknown kinds.
  const isAbsent = areLetters
    ? /^[A-Z]$/.test(right.text)
    : device.things?.every(({ name }) => COLOURS.has(name)) && COLOURS.has(right.text);
  return (names.has(right.text) && right.text !== OTHER) || isAbsent ? test : undefined;
}

/** A property as it applies to one device. Undefined if its outcomes cannot be told by it, or cannot have all of it at once. */
export function fitted(test: Expr, device: Device): Expr | undefined {
  if (test.kind !== 'logic') return fittedTest(test, device);
  const args = test.args.map((part) => fitted(part, device));
  if (!args.every((part) => part !== undefined)) return undefined;
  const whole = { ...test, args };
  return test.op !== 'and' || device.outcomes.some((outcome) => has(outcome, whole)) ? whole : undefined;
}
