// Two events whose probabilities are stated.
import type { Expr } from '../../../../expr/tree.js';
import { OUTCOMES_OF_TWO } from '../../../problem/counting.js';
import { number, percentage } from '../../numbers.js';
import { anyOf, several, token } from '../../parser.js';
import { say } from '../../pattern.js';
import { singular, stemOf } from '../../stories/lexicon/inflection.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { chanceWord, openWord } from '../chance/words.js';
import { capitals } from '../drawing/points.js';

const chance = anyOf(percentage, number);
const plainWord = anyOf(
  openWord.map((_, { input, from }) => input.tokens[from]?.text ?? ''),
  token(({ text }) => (/^(?:it|he|she|his|her|a|an|the|is|be|will|on|in|to|at|for)$/.test(text) ? '' : undefined)),
);
const happening = several(plainWord).map((all) => all.filter(Boolean));
/** With one of these, the second chance may depend on the first event. */
const DEPENDENT = ['if', 'given', 'replaced', 'replacement', 'dependent', 'exclusive', 'not', "'t", 'no'];

interface Said {
  stated: { words: readonly string[]; value: Expr };
}

export const twoChances = wholeRequest<Said>(
  /^(?:both|neither|exactly|least)$/,
  () => [
    keyWords({
      both: 'both',
      neither: 'neither',
      'exactly-one': '(exactly|only|just one|once)',
      'at-least-one': '(at least one|once)',
      twice: '([on|in] each of [the next] two|2 | twice | two|2)',
      asked: '(find|calculate | work out | what is) the probability|chance',
      independent: 'independent|independently',
    }),
    anyOf(
      say`[the] ${chanceWord} [of|that] ${happening} is ${chance}`.as((_, words, value) => ({ words, value })),
      say`there is a|an ${chance} ${chanceWord} of|that ${happening}`.as((value, _, words) => ({ words, value })),
    ).map((stated) => (stated.words.length > 0 ? { stated } : undefined)),
    openWord.map((open) => ({ open })),
    idle('he she they his her will events happen~ occur~ day~ time~ at takes plays'),
  ],
  (row, input) => {
    const stated = row.all('stated');
    const [wanted, another] = OUTCOMES_OF_TWO.filter((each) => row.has(each));
    const question = row.pieces.findIndex(({ key }) => key === 'asked');
    const known = new Set(stated.flatMap(({ words }) => words.map((word) => stemOf(singular(word)))));
    const told = new Set(row.pieces.slice(0, question).flatMap(({ open }) => (open ? stemOf(open) : [])));
    // The question may not turn to the opposite event, as "fails" would after "passes".
    const isAboutThem = row.pieces
      .slice(question)
      .every(({ open, stated: own }) => !own && (!open || known.has(stemOf(open)) || told.has(stemOf(open))));
    const isWantedThere = row.pieces.slice(question).some(({ key }) => key === wanted);
    const isTwo =
      stated.length === 2 ? !row.has('twice') || row.has('independent') : stated.length === 1 && row.has('twice');
    const isIndependent =
      row.has('independent') ||
      stated.length === 1 ||
      row.all('demands').some(({ method }) => method === 'tree-diagram');
    if (
      !wanted ||
      another ||
      question < 0 ||
      !isTwo ||
      !isIndependent ||
      !isAboutThem ||
      !isWantedThere ||
      input.has(...DEPENDENT)
    )
      return undefined;
    const events = [stated[0], stated.at(-1)] as Said['stated'][];
    const names = events.map(
      ({ words }, at) =>
        (stated.length > 1 && words.findLast((word) => !events[1 - at]?.words.includes(word))) ||
        (words.at(-1) as string),
    );
    return {
      kind: 'two-chances',
      chances: events.map(({ value }) => value),
      wanted,
      names: names.every(({ length }) => length < 9) ? names : undefined,
    };
  },
);

export const independence = wholeRequest<{ stated: { letters: string; value: Expr } }>(
  /^independent$/,
  () => [
    keyWords({ independent: 'independent [or not | or dependent]' }),
    say`p \( ${capitals(1)} \) = ${chance}`.as((letters, value) => ({ stated: { letters, value } })),
    say`p \( ${capitals(1)} and|∩ ${capitals(1)} \) = ${chance}`.as((a, b, value) => ({
      stated: { letters: [a, b].sort().join(''), value },
    })),
    capitals(1).map(() => ({})),
    idle('if whether events they two decide tell check'),
  ],
  (row, input) => {
    const stated = row
      .all('stated')
      .sort((a, b) => a.letters.length - b.letters.length || (a.letters < b.letters ? -1 : 1));
    const names = stated.slice(0, 2).map(({ letters }) => letters);
    const isWhole = stated.length === 3 && names[0] !== names[1] && stated[2]?.letters === names.join('');
    return (
      isWhole &&
      row.has('independent') &&
      !input.has('show') && { kind: 'independence', chances: stated.map(({ value }) => value), names }
    );
  },
);
