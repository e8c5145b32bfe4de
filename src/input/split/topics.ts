// A title such as "Prime factorisation" is all the instruction that many sheets give.
import { hasWords } from './wording.js';

const NUMBER = /^[-$£€]?[\d.,/ ]+%?$/;
const NUMBERS = /^-?[\d.]+((,| and|, and) -?[\d.]+)+$/;
const EXPRESSION = /^[^=<>≤≥]*[a-z][^=<>≤≥]*$/;

/** What a title names, the items that it can be meant for, and the instruction that it stands for. */
const TOPICS: readonly (readonly [RegExp, RegExp, string])[] = [
  [/prime (factor\w*|decomposition)|products? of primes|factor trees?/i, /^\d+$/, 'Find the prime factorisation of'],
  [/\b(hcf|gc[fd]|(highest|greatest) common (factor|divisor)s?)\b/i, NUMBERS, 'Find the greatest common factor of'],
  [/\b(lcm|(lowest|least) common multiples?)\b/i, NUMBERS, 'Find the least common multiple of'],
  [/\b(mean|median|mode)s?\b/i, NUMBERS, 'Find the $1 of'],
  [
    /round\w* (?:\w+ ){0,2}(to (?:the nearest \w+|\w+ (?:decimal places?|significant figures?|d\.?p|s\.?f)))/i,
    NUMBER,
    'Round $1',
  ],
  [
    /\b(?:to|into|as)(?: an?)? (decimal|percent|fraction|mixed number|improper fraction)(?:age)?s?$/i,
    NUMBER,
    'Write as a $1',
  ],
  [/\b(standard form|scientific notation)\b/i, NUMBER, 'Write in scientific notation'],
  [/\bfactor(ing|ed|i[sz]\w+)\b/i, EXPRESSION, 'Factorise'],
  [/\bexpan(d\w*|sion)\b|multiplying out/i, EXPRESSION, 'Expand'],
  [/completing the square|completed square/i, EXPRESSION, 'Complete the square'],
  [/\b(differentiat\w+|derivatives?)\b/i, /[a-z]/, 'Differentiate'],
  [/\b(integrat\w+|integrals?)\b/i, /[a-z]/, 'Integrate'],
  [/\bestimat\w+/i, /^[^a-z=]+$/, 'Estimate'],
];

/** The instructions that a title may stand for, above this item. */
export function topicInstructions(title: string, item: string): string[] {
  if (title.length > 80 || hasWords(item)) return [];
  return TOPICS.flatMap(([topic, fits, instruction]) => {
    const named = fits.test(item) ? [...title.matchAll(new RegExp(topic, 'gi'))] : [];
    return [
      ...new Set(
        named.map((match) => instruction.replace('$1', match[1]?.toLowerCase() ?? '').replace('a imp', 'an imp')),
      ),
    ];
  });
}

export function topicInstruction(title: string, item: string): string | undefined {
  const [only, ...others] = topicInstructions(title, item);
  return others.length === 0 ? only : undefined;
}
