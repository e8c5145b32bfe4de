import {
  bracketed,
  call,
  difference,
  neg,
  num,
  power,
  product,
  quotient,
  sum,
  symbol,
} from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains } from '../../../../expr/walk.js';
import { comparison, multiplier } from '../../comparisons.js';
import { count, number } from '../../numbers.js';
import { anyOf, later, maybe, type Parser, type Phrase, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

/** How the words name a number: by its place, or by its size. The reading gives them letters once it has them all. */
export const PLACEHOLDERS = { first: 'x', second: 'y', third: 'z', larger: 'a', smaller: 'b', middle: 'm' } as const;

const isBareOne = ({ input, from, to }: Phrase): boolean => to === from + 1 && input.tokens[from]?.text === 'one';
/** "One is 3 more than the other" speaks of one of the numbers, and not of 1. */
const opensClause = ({ input, to }: Phrase): boolean =>
  /^(?:is|exceeds)$/.test(input.tokens[to]?.text ?? '') && input.has('other', 'another');

export const reference: Parser<Expr> = lexicon({
  first:
    '([a | an | the | one | this | my | his | her | that | some] [certain | unknown | same | original | whole] number|integer [itself] | the first [number|integer | of two numbers] | first number|integer | one of [the|these] [two] numbers|integers | one of them | one [part] | itself | it)',
  second:
    '(another [number|integer] | [the] other [number|one|integer|part] | (a|the) second [number|integer] | second number|integer)',
  third: '((a|the) third [number|integer] | third number|integer)',
  middle: 'the middle [number|integer|one]',
  larger:
    '[the] larger|greater|bigger|largest|greatest|biggest [number|integer|one] [of them | of two numbers | of the|these [two|three|four] [numbers|integers]]',
  smaller:
    '[the] smaller|lesser|smallest|least [number|integer|one] [of them | of two numbers | of the|these [two|three|four] [numbers|integers]]',
})
  .where((_, phrase) => !isBareOne(phrase) || opensClause(phrase))
  .map((name) => symbol(PLACEHOLDERS[name]));

/** Stands for "his age" until it is known whose that is. */
export const OWN_AGE = 'own age';

/** A person, as a placeholder for their age. */
export const owner: Parser<Expr> = say`[the|a] ${token(({ kind, text, written }) =>
  /^(?:father|mother|son|daughter|man|woman|boy|girl|brother|sister|uncle|aunt|grand\p{L}+)$/u.test(text)
    ? text
    : kind === 'word' && /^\p{Lu}\p{Ll}+$/u.test(written) && !/^(?:the|it|he|she|that|what)$/.test(text)
      ? written
      : undefined,
)}`.as((name) => symbol(`age ${name}`));

export const ageOf: Parser<Expr> = anyOf(
  say`${owner} 's [[present|current] age]`
    .where(
      (_, { input, to }) =>
        /^(?:age|[,.]|is)$/.test(input.tokens[to]?.text ?? '') || input.tokens[to - 1]?.text === 'age',
    )
    .map(([age]) => age),
  say`the [present|current] age of ${owner}`.as((age) => age),
  say`my [present|current] age`.means(symbol('age my')),
  say`his|her [present|current] age`.means(symbol(OWN_AGE)),
).where((_, { input }) => input.has('age', 'ages'));

/** "The first of three consecutive odd integers" brings in the others too. */
const memberOfRun: Parser<Expr> =
  say`${reference} of ${count} consecutive ${maybe(lexicon({ odd: 'odd', even: 'even' }))} numbers|integers`.as(
    (member, size, parity) =>
      size < 2 || size > 5 ? undefined : call(`of_run_${parity ?? 'integer'}`, member, num(size)),
  );

export type Operation = 'sum' | 'difference' | 'product';
export const operation = lexicon<Operation>({ sum: 'sum|total', difference: 'difference', product: 'product' });

/** An operation on all the numbers of the story, however many they turn out to be. */
export const ofAll = (name: Operation | 'mean', exponent = 1): Expr => call(`all_${name}`, num(exponent));

const grouped = (term: Expr): Expr => (term.kind === 'sum' || term.kind === 'neg' ? bracketed(term) : term);
const JOIN = {
  sum,
  difference: (a: Expr, b: Expr) => difference(a, grouped(b)),
  product: (a: Expr, b: Expr) => product(grouped(a), grouped(b)),
};

const atom: Parser<Expr> = later(() =>
  anyOf<Expr>(
    reference,
    memberOfRun,
    ageOf,
    say`${ageOf} ${number} year~ ${lexicon({ earlier: 'ago|back', later: '(hence | from now)' })}`.as(
      (age, years, way) => (way === 'later' ? sum : difference)(age, years),
    ),
    say`${ageOf} after|in ${number} year~`.as((age, years) => sum(age, years)),
    // In "the sum of a half and a third of a number", the half may be of the number too.
    say`[the] ${operation} of|between ${scaled} and ${scaled}`.as((name, a, b) =>
      a.kind === 'quotient' && !isAboutNumbers(a) && b.kind === 'product' && b.factors[0]?.kind === 'quotient'
        ? undefined
        : JOIN[name](a, b),
    ),
    say`[the] quotient of ${scaled} and|by ${scaled}`.as((a, b) => quotient(a, b)),
    say`[the] reciprocal of ${atom}`.as((of) => quotient(num(1), grouped(of))),
    say`[the] square of ${atom}`.as((base) => power(grouped(base), num(2))),
    say`its square`.means(power(symbol('x'), num(2))),
    say`its reciprocal`.means(quotient(num(1), symbol('x'))),
    say`their|there ${operation}`.as((name) => ofAll(name)),
    say`their average|mean`.means(ofAll('mean')),
    say`[the] ${operation} of|between (the|these|those [two|three] numbers|integers | them | the two | both [numbers])`.as(
      (name) => ofAll(name),
    ),
    say`[the] ${operation} of|between their squares`.as((name) => ofAll(name, 2)),
  ),
);

const scaled: Parser<Expr> = anyOf(
  atom,
  number.where((_, phrase) => !isBareOne(phrase) || !opensClause(phrase)),
  say`${multiplier} ${atom}`.as((times, of) => product(times, grouped(of))),
  say`${number} times of ${atom}`.as((times, of) => product(times, grouped(of))),
  say`its ${anyOf(
    multiplier,
    number.where((part) => part.kind === 'quotient'),
  )} [part]`.as((times) => product(times, symbol('x'))),
);

const tail = lexicon({
  plus: '[,] (plus | [when] increased by | added with)',
  minus: '[,] (minus | less | [when] decreased|diminished|reduced by)',
  over: '[when] divided by',
  times: '([when] multiplied by)',
});
export const APPLY = {
  plus: sum,
  minus: JOIN.difference,
  over: quotient,
  times: (a: Expr, b: Expr) => JOIN.product(b, a),
};
const further: Parser<(left: Expr) => Expr> = later(() =>
  say`${tail} ${scaled} ${maybe(further)}`.as(
    (name, right, next) => (left: Expr) => (next ?? ((same: Expr) => same))(APPLY[name](left, right)),
  ),
);

/** "Twice a number plus three", "5 less than the other". */
export const term: Parser<Expr> = anyOf(
  say`${scaled} ${maybe(further)}`.as((left, next) => (next ? next(left) : left)),
  say`${scaled} (more|greater|larger|bigger than | [when] added to) ${scaled}`.as((extra, base) => sum(base, extra)),
  say`${scaled} (less|fewer|smaller than | subtracted from | taken [away] from) ${scaled}`.as((less, base) =>
    JOIN.difference(base, less),
  ),
);

/** "… is 3 more than twice …", "… is greater than … by 3", "… exceeds … by 3". */
export const compared = <Side>(side: Parser<Side>): Parser<{ left: Side; right: Side; times?: Expr; plus?: Expr }> =>
  anyOf(
    say`${side} is ${comparison} ${side}`.as((left, { times, plus, unit }, right) =>
      unit ? undefined : { left, right, times, plus },
    ),
    say`${side} ${lexicon({ up: '(exceeds | is more|greater|larger|bigger than)', down: 'is less|smaller than' })} ${maybe(multiplier)} ${side} by ${number}`.as(
      (left, way, times, right, gap) => ({ left, right, times, plus: way === 'up' ? gap : neg(gap) }),
    ),
  );

export const isAboutNumbers = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'symbol' || (node.kind === 'call' && node.name.startsWith('all_')));
