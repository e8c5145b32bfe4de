import type { Slips } from '../../../solve/numbers/ids.js';

export const slips: Readonly<Record<Slips, string>> = {
  'raised-the-minus-sign': 'The minus sign is not inside a bracket, so it is not raised to the power.',
  'went-left-to-right': 'That goes from left to right, but multiplying and dividing come first.',
  'added-tops-and-bottoms': 'The denominator names the size of the pieces, so it is not added.',
  'lost-a-minus-sign': 'Count the minus signs: each one flips the direction.',
  'turned-the-wrong-fraction': 'Keep the first number as it is, and turn over only the divisor.',
  'misordered-numbers': 'Find both on the number line: the one further right is greater.',
  'misjudged-prime': 'A prime has no factor but 1 and itself.',
};
