import { pretty, print } from '../../../expr/print.js';
import type { NotationId } from '../../problem/notation.js';
import type { Convention } from '../../problem.js';
import type { Language } from '../wording.js';

const readAs = ({ read, other }: Convention, words: string): string =>
  `${words} is read as ${read ? pretty(read) : words}.${other ? ` For the other meaning write ${print(other)}.` : ''}`;

export const conventions: Pick<Language['conventions'], NotationId> = {
  separators: readAs,
  recurring: (_, words) => `${words} is read as a recurring decimal.`,
  reach: readAs,
  'whole-divisor': 'The whole term after ÷ is read as the divisor, its letters included.',
  'run-on': (_, words) => `The text is read as several statements, and a new one starts with "${words}".`,
  bullets: 'The dash in front of each line is read as the mark of a list, not as a minus sign.',
  'leading-dash': 'The dash in front of the maths is read as a minus sign.',
  'question-number': (_, words) => `${words} is read as the number of the question.`,
  'bracket-is-factor': (_, words) => `${words} is read as a factor, and not as the number of the question.`,
  'mark-count': (_, words) => `The ${words} at the end is read as the number of marks.`,
  exclamation: 'The ! is read as punctuation, not as a factorial.',
  'letter-to-find': (_, words) => `The first ${words} is read as the letter to find.`,
  blank: 'The missing number is called n.',
};
