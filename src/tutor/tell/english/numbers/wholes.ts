import { pretty } from '../../../../expr/print.js';
import { floorRoot } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { isPrime } from '../../../solve/numbers/wholes.js';
import type { Language } from '../../wording.js';
import { counted, inWords } from '../phrases.js';

const listed = (wholes: readonly bigint[]): string => inWords(wholes.map(String));
const whyPrime = (whole: bigint): string =>
  whole < 4n
    ? `${whole} has no factors but 1 and itself, so it is prime.`
    : `One of any pair of factors would be at most ${floorRoot(whole)}. No prime that small divides ${whole}, so it is prime.`;
const askIfPrime = (whole: bigint) => ({
  prompt: `Is ${whole} prime?`,
  hint: `Try dividing by each prime up to ${floorRoot(whole)}.`,
  option: (claim: Expr) => (claim.kind === 'call' ? 'Yes' : 'No'),
});
const most = (isGcf: boolean): string => (isGcf ? 'largest' : 'smallest');

const DIVISIBILITY_TESTS = new Map([
  [2n, 'A number is divisible by 2 if its last digit is even.'],
  [3n, 'A number is divisible by 3 if the sum of its digits is.'],
  [4n, 'A number is divisible by 4 if its last two digits are.'],
  [5n, 'A number is divisible by 5 if it ends in 0 or 5.'],
  [6n, 'A number is divisible by 6 if it is divisible by both 2 and 3.'],
  [9n, 'A number is divisible by 9 if the sum of its digits is.'],
  [10n, 'A number is divisible by 10 if it ends in 0.'],
]);

/** What the test for a divisor sees in a number. */
function evidenceOf(whole: bigint, divisor: bigint): string {
  const digits = `${whole < 0n ? -whole : whole}`;
  const total = [...digits].reduce((all, digit) => all + Number(digit), 0);
  if (divisor === 3n || divisor === 9n) return `These add up to ${total}, so`;
  if (divisor === 6n) return `This one ends in ${digits.at(-1)} and its digits add up to ${total}, so`;
  if (DIVISIBILITY_TESTS.has(divisor)) return `This one ends in ${digits.slice(divisor === 4n ? -2 : -1)}, so`;
  return `Here ${whole % divisor === 0n ? 'nothing' : 'something'} is left over, so`;
}

export const wholeSteps = {
  'pose-remainder'({ args: { dividend, divisors, wanted } }, { solution: { result } }) {
    const [count, rest] = result.values.map(pretty);
    if (divisors.length > 1)
      return {
        title: `What is ${dividend} divisible by?`,
        text: `Test whether ${dividend} is divisible by ${listed(divisors)}.`,
        answer:
          result.kind === 'list'
            ? `Divisible by ${inWords(result.values.map(pretty))}`
            : 'No: it is divisible by none of them',
      };
    return {
      title:
        wanted === 'divisible'
          ? `Is ${dividend} divisible by ${divisors}?`
          : `Divide ${dividend} by ${divisors} with a remainder`,
      text: `Take whole groups of ${divisors} out of ${dividend}, and see what is left.`,
      answer: wanted === 'both' ? `${count} remainder ${rest}` : undefined,
    };
  },
  'fit-groups': ({ args: { dividend, divisor } }) => ({
    title: 'Fit in whole groups',
    text: `${divisor} fits ${counted(dividend / divisor, 'time')}. One more group would go past ${dividend}.`,
    prompt: `How many whole times does ${divisor} fit into ${dividend}?`,
  }),
  'see-remainder': ({ args: { dividend, divisor } }) => ({
    title: 'See what is left',
    text:
      dividend % divisor === 0n
        ? 'Nothing is left, so it divides exactly.'
        : `The remainder is ${dividend % divisor}, too little for another group.`,
  }),
  'check-remainder': () => ({ title: 'Check', text: 'The groups and the remainder together make the number.' }),
  'test-divisor': ({ args: { dividend, divisor } }) => ({
    title: `Try ${divisor}`,
    text: `${DIVISIBILITY_TESTS.get(divisor) ?? 'Divide, and look at the remainder.'} ${evidenceOf(dividend, divisor)} ${dividend % divisor === 0n ? 'it is' : 'it is **not**'} divisible by ${divisor}.`,
    prompt: `What is the remainder when ${dividend} is divided by ${divisor}?`,
    isSpareTask: true,
  }),

  'pose-factors'({ args: { whole, wanted } }) {
    if (wanted === 'prime-factors')
      return {
        title: `Prime factors of ${whole}`,
        aim: 'Break a number into primes with a factor tree.',
        text: `Write ${whole} as a product of primes.`,
      };
    if (wanted === 'all')
      return {
        title: `Factors of ${whole}`,
        aim: 'Find factors in pairs.',
        text: `List the factors of ${whole}. They come in pairs, as the sides of a rectangle with area ${whole}.`,
      };
    const question = `Is ${whole} ${wanted === 'is-prime' ? 'prime' : 'composite'}?`;
    const verdict = isPrime(whole) ? 'prime' : whole === 1n ? 'not prime' : 'composite';
    return {
      title: question,
      aim: 'Test a number by dividing by small primes.',
      text: `${question} A prime has exactly two factors: 1 and itself.`,
      answer: `${isPrime(whole) === (wanted === 'is-prime') ? 'Yes' : 'No'}: ${whole} is ${verdict}`,
    };
  },
  'split-off-prime'({ args: { from, prime, times }, quiz }) {
    const size = prime ** BigInt(times);
    return {
      title: `Divide by ${size}`,
      text: `The smallest prime that divides ${from} is ${prime}${times > 1 ? `, and it goes in ${times} times over` : ''}. That leaves ${from / size}.`,
      prompt: quiz && `${from} is ${size} times what?`,
    };
  },
  'end-in-primes': ({ args: { whole, last, hasPowers } }) => ({
    title: whole === last ? 'Look for a factor' : 'Stop at a prime',
    text:
      whole === last
        ? whyPrime(whole)
        : `${last} is prime, so every branch now ends in a prime.${hasPowers ? ' Write repeated primes as powers.' : ''}`,
    ...askIfPrime(whole),
    isSpareTask: true,
  }),
  'look-for-factor': ({ args: { whole, smallest } }) => ({
    title: 'Look for a factor',
    text:
      whole === 1n
        ? '1 has only one factor, so it is not prime.'
        : smallest === whole
          ? whyPrime(whole)
          : `${smallest} divides ${whole}, so it is composite.`,
    ...askIfPrime(whole),
  }),
  'factor-pair': ({ args: { whole, side }, quiz }) => ({
    title: `Try ${side}`,
    text:
      side * side === whole
        ? `${side} pairs with itself, so it is listed once.`
        : `${side} divides ${whole}, and its partner is ${whole / side}.`,
    prompt: quiz && `${side} times what makes ${whole}?`,
  }),
  'pairs-meet': ({ args: { whole, divisors } }) => ({
    title: 'Stop when the pairs meet',
    text: `Past ${floorRoot(whole)} the pairs only repeat. That makes ${counted(divisors.length, 'factor')}: ${divisors.join(', ')}.`,
  }),
  'pose-common-factors': ({ args: { wholes, candidates } }) => ({
    title: `Common factors of ${listed(wholes)}`,
    aim: 'Find the numbers that divide them all.',
    text: `A common factor of ${listed(wholes)} divides each, so it is among the factors of the smallest, ${candidates.at(-1)}. Here they are.`,
  }),
  'keep-common-factors': ({ args: { common } }) => ({
    title: 'Try each one',
    text: `Keep those that divide every number: ${listed(common)}.`,
    prompt: 'How many of these divide every number?',
  }),
  'check-common-factors': ({ args: { common } }) => ({
    title: 'Check',
    text: `They are just the factors of the greatest one, ${common.at(-1)}.`,
  }),

  'pose-gcf-lcm'({ args: { wholes, names } }, { solution }) {
    const title = `${inWords(names)} of ${listed(wholes)}`;
    const meaning = names[0]?.startsWith('L')
      ? 'the smallest number that each of them divides'
      : 'the largest number that divides each of them';
    return {
      title,
      aim: 'Compare numbers by their prime factors.',
      text: `Find the ${title}${names.length > 1 ? '. Both can be read from the primes' : `: ${meaning}`}.`,
      answer:
        names.length > 1
          ? solution.result.values.map((value, at) => `${names[at]} ${pretty(value)}`).join(', ')
          : undefined,
    };
  },
  'list-divisors-or-multiples': ({ args: { whole, items, isGcf } }) => ({
    title: `List the ${isGcf ? 'factors' : 'multiples'} of ${whole}`,
    text: `They are ${items.join(', ')}${isGcf ? '' : ', and so on'}.`,
  }),
  'compare-lists': ({ args: { isGcf }, after }) => ({
    title: 'Compare the lists',
    text: `The ${most(isGcf)} number in every list is ${pretty(after)}.`,
    prompt: `What is the ${most(isGcf)} number in every list?`,
  }),
  'break-into-primes': ({ args: { whole } }) => ({
    title: `Break ${whole} into primes`,
    text: isPrime(whole)
      ? `${whole} is prime already.`
      : 'Split off the smallest prime each time, until only primes are left.',
  }),
  'line-up-primes': () => ({
    title: 'Line up the primes',
    text: 'Put equal primes in the same column. A full column is a factor that all the numbers share.',
  }),
  'read-columns'({ args: { name, isGcf }, after }) {
    const shared =
      pretty(after) === '1'
        ? 'No column is full, so the only common factor is 1.'
        : 'A common factor can use only shared primes. Taking them all makes it the greatest.';
    return {
      title: isGcf ? 'Keep the full columns' : 'Keep every column once',
      text: isGcf
        ? shared
        : 'A common multiple needs the primes of each number. Taking shared ones only once makes it the least.',
      prompt: `Multiply one prime from ${isGcf ? 'each full' : 'every'} column. What is the ${name}?`,
      hint: isGcf ? 'With no full column it is 1.' : undefined,
    };
  },
  'check-gcf-lcm': ({ args: { answer, isGcf } }) => ({
    title: 'Check',
    text: isGcf
      ? `${answer} divides each number, and what is left shares no factor.`
      : `Each number divides ${answer}.`,
  }),

  'pose-multiples': ({ args: { whole, count } }) => ({
    title: `The first ${count} multiples of ${whole}`,
    aim: 'See multiples as equal jumps from 0.',
    text: `List the first ${count} multiples of ${whole}. They are where jumps of ${whole} from 0 land.`,
  }),
  'jump-to-multiple': ({ args: { whole, count }, quiz }) =>
    quiz
      ? {
          title: 'Keep jumping',
          text: `Each multiple is ${whole} more than the one before.`,
          prompt: `Where does jump ${count} land?`,
        }
      : { title: 'Start with the number itself', text: `One jump lands on ${whole}, so that is the first multiple.` },
  'pose-sieve': ({ args: { left } }) => ({
    title: `The primes from ${left[0]} to ${left.at(-1)}`,
    aim: 'Sieve out the multiples to leave the primes.',
    text: `Find the primes from ${left[0]} to ${left.at(-1)}. A prime has no factor but 1 and itself, so sieve out the numbers that have another.`,
  }),
  'sieve-multiples': ({ args: { prime } }) => ({
    title: `Take out the multiples of ${prime}`,
    text: `The marked numbers have ${prime} as a smaller factor, so they go.`,
  }),
  'primes-left': ({ args: { primes, to } }) => ({
    title: 'See what is left',
    text: `A number up to ${to} that is not prime has a prime factor no larger than ${floorRoot(to)}, and all those are gone. That leaves ${counted(primes.length, 'prime')}.`,
    prompt: 'How many numbers are left once the marked ones go?',
  }),
} satisfies Partial<Language['steps']>;
