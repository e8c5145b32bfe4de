import { withComparisons } from './properties.js';
import { TAKE, THING, THROW } from './vocabulary.js';

const FILLER = new RegExp(
  `\\b(?:${TAKE}|${THROW}|${THING}|(?:land(?:s|ed|ing)?|stop(?:s|ping)?)(?: on)?|(?:com(?:es?|ing)|turn(?:s|ing)?) up|get(?:s|ting)?|got|obtain(?:s|ed|ing)?|show(?:s|n|ing)?|appear(?:s|ing)?|occur(?:s|ring)?|hav(?:e|ing)|bears?|has|be(?:ing)?|is|are|was|were|will|would|do|does|the|that|which|it|he|she|you|we|i|they|there|of them|result|outcome|value|randomly|at random|out|coloured|numbered)\\b(?!')`,
  'g',
);

/** An event without the words that only make it a sentence. */
export const essenceOf = (text: string): string =>
  withComparisons(
    text
      .replace(/\bbetween (\d+) and (\d+),? \(?(inclusive|exclusive)\)?/g, (_, from, to, ends) =>
        ends === 'inclusive' ? `${from}..${to}` : `${Number(from) + 1}..${to - 1}`,
      )
      .replace(/\b(?:a )?([23])[- ]digit\b/, (_, digits) => `${10 ** (digits - 1)}..${10 ** digits - 1}`)
      .replace(/\bfrom (\d+) to (\d+)(?: inclusive)?/g, '$1..$2')
      .replace(/\b(?:add(?:s|ing)? up to|add(?:s|ing)? to|sum(?:s|ming)? to|total(?:s|ling|ing))\b/g, 'sum')
      .replace(/\b(?:anything but|(?:anything |something )?other than|anything except)\b/g, 'not')
      .replace(/\bnon-/g, 'non ')
      .replace(/\bonce\b/, '1 times')
      .replace(/\bmatching pair\b/, 'both same')
      .replace(/\bsnake eyes\b/, 'both 1')
      .replace(/\bon (?:the )?top\b|\bfac(?:e|ing) up\b/, '')
      .replace(/,/g, ' , ')
      .replace(FILLER, ' ')
      .replace(/ +/g, ' '),
  )
    .replace(/ +/g, ' ')
    .replace(/\ba (?=a )/g, '')
    .trim();
