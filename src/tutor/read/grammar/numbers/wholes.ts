import { num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Ask, AskOf } from '../../../problem.js';
import { listed } from '../../maths/index.js';
import { asking, type Construction, type Meaning, wanting } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, several, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { numbersIn } from './wants.js';

const whole = count.map((value) => num(value));
const lead = maybe(anyOf(verb.evaluate, say`list|give|state|name|write|identify`));

/** An instruction on the numbers of the request. */
const onNumbers = (id: string, ask: (numbers: readonly Expr[]) => Ask | undefined, isGeneral = false): Meaning =>
  wanting(
    id,
    (scope) => {
      const numbers = numbersIn(scope);
      return numbers && ask(numbers);
    },
    { isGeneral },
  );

const factors = (wanted: AskOf<'factors'>['wanted'], isGeneral = false): Meaning =>
  onNumbers(
    wanted,
    (numbers) =>
      numbers.length === 1 && literalValue(numbers[0] as Expr) ? { kind: 'factors', numbers, wanted } : undefined,
    isGeneral,
  );

const commonName = lexicon({
  GCF: '(gcf | greatest|largest|biggest common factor~)',
  GCD: '(gcd | greatest|highest|largest common divisor)',
  HCF: '(hcf | highest common factor)',
  LCM: '(lcm | least|lowest|smallest common multiple)',
  LCD: '(lcd | least|lowest|smallest common denominator)',
});
const common = say`${commonName} ${maybe(say`\( ${commonName} \)`)}`.as((name) => name);

function gcfOrLcm(wanted: AskOf<'gcf-lcm'>['wanted']): Meaning {
  const [first, second, third] = wanted.map((name) => name.startsWith('L'));
  return onNumbers(wanted.join(), (items) => {
    const numbers = items.map((item) => (wanted[0] === 'LCD' && item.kind === 'quotient' ? item.bottom : item));
    return numbers.length > 1 && first !== second && third === undefined
      ? { kind: 'gcf-lcm', numbers, wanted }
      : undefined;
  });
}

const dividing = (wanted: AskOf<'divide-whole'>['wanted'], dividend: Expr, ...divisors: Expr[]): Meaning =>
  asking({ kind: 'divide-whole', dividend, divisors, wanted });
const divisors = listed(say`[by] ${whole}`.as((divisor) => divisor));
const division = say`${whole} ([is] divided by | by | ÷ | /) ${whole}`;
const whether = anyOf(say`is`, verb.check);
const itself = say`(each|the [given|following] number | it)`;

const isPrime = (value: number): boolean =>
  value > 1 && Array.from({ length: Math.floor(Math.sqrt(value)) - 1 }).every((_, at) => value % (at + 2) > 0);

export const wholeClauses = (): Construction[] => [
  say`(prime factor~|factorisation|factorization|decomposition|factorise|factorize | [draw|make] [a] factor tree)`.means(
    factors('prime-factors'),
  ),
  say`[break [down] | decompose | factor|factorise|factorize] (as [a|the] product of | into) [its] [powers of [its]] (prime~ | prime [number] factors | prime numbers)`.means(
    factors('prime-factors'),
  ),
  say`(break [down] | decompose | each|the|this number | (each|the) pair|set|group of numbers|fractions | using exponents|indices | using index notation | in index notation)`
    .means({})
    .where((_, { input }) => input.has('prime', 'primes', 'common', 'lcm', 'lcd', 'gcf', 'hcf', 'gcd', 'factors')),
  verb.factor.means(factors('prime-factors', true)),
  say`${lead} [all [of]] [the] (factors | divisors | factor pairs) of`.means(factors('all')),
  say`${lead} [all] [the] common factors of`.means(
    onNumbers('common-factors', (numbers) =>
      numbers.length > 1 ? { kind: 'factors', numbers, wanted: 'all' } : undefined,
    ),
  ),
  say`${anyOf(whether, say`identify|classify`)} ${anyOf(whole, itself.means(false as const))} [is|as] [a] ${lexicon({ 'is-prime': 'prime [number] [or (composite | not)]', 'is-composite': 'composite' })} [number]`.as(
    (_, number, wanted) => ({ ...factors(wanted), maths: number ? [number] : [] }),
  ),

  say`${lead} [the] ${several(common, say`and|& [the]`)} [of|for|between] [the fractions|numbers]`.as((_, names) =>
    gcfOrLcm(names),
  ),
  say`${where((_, __, input) => input.has('gcf', 'gcd', 'hcf', 'lcm', 'common'))} ${several(whole)}`.as((_, maths) =>
    maths.length > 1 ? { maths } : undefined,
  ),
  say`smallest|least [positive] [whole] number|integer [that|which] [is] [exactly|evenly] divisible by [both | each of]`.means(
    gcfOrLcm(['LCM']),
  ),
  say`largest|greatest|biggest|highest [whole] number|integer [that|which] [will] [exactly|evenly] divides|divide [into] [both | each of]`.means(
    gcfOrLcm(['GCF']),
  ),

  say`${lead} [the] first ${whole} multiples of`.as((_, howMany) =>
    onNumbers('multiples', ([number, more]) =>
      number && !more ? { kind: 'multiples', number, count: howMany } : undefined,
    ),
  ),
  say`${lead} [all] [the] multiples ${maybe(say`of ${whole}`)} [that are] (less than | below | under) ${count}`.as(
    (_, of, below) => ({
      ...onNumbers('multiples', ([number, more]) => {
        const size = number && !more ? literalValue(number)?.toNumber() : undefined;
        return number && size ? { kind: 'multiples', number, count: num(Math.ceil(below / size) - 1) } : undefined;
      }),
      maths: of,
    }),
  ),
  say`${lead} [all] [the] (primes | prime numbers) ${anyOf(
    say`(less than | below | under) ${count}`.as((end) => [2, end - 1]),
    say`from ${count} to ${count}`.as((start, end) => [start, end]),
    // "Between" does not say whether the ends count, which matters only if one is prime.
    say`between ${count} and ${count}`.as((start, end) =>
      end > 1e6 || isPrime(start) || isPrime(end) ? undefined : [start + 1, end - 1],
    ),
  )}`.as((_, [from = 2, to = 2]) => asking({ kind: 'primes', from: num(from), to: num(to) })),

  say`remainder when|of|if ${division}`.as(([a, b]) => dividing('remainder', a, b)),
  say`[divide] ${division} [,] (with | giving | and give | and find) [a|the] remainder~`.as(([a, b]) =>
    dividing('both', a, b),
  ),
  say`quotient and [the] remainder when|of|if ${division}`.as(([a, b]) => dividing('both', a, b)),
  say`${whether} ${whole} [is] [evenly|exactly] (divisible | a multiple of) ${divisors}`.as((_, dividend, all) =>
    dividing('divisible', dividend, ...all),
  ),
  say`${whether} ${whole} [is] a factor|divisor of ${whole}`.as((_, divisor, dividend) =>
    dividing('divisible', dividend, divisor),
  ),
  say`${whether} ${itself} is (divisible | a multiple of) ${divisors}`.as((_, __, all) =>
    onNumbers('divisible', ([dividend, more]) =>
      dividend && !more ? { kind: 'divide-whole', dividend, divisors: all, wanted: 'divisible' } : undefined,
    ),
  ),
  say`use|using the divisibility test~ [to]`.means({}),
];
