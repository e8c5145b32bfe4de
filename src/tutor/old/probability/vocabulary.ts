import { withDigits } from '../reading/number-words.js';

const wordsOf = (text: string): string[] => text.split(' ');

export const COLOURS = wordsOf(
  'red blue green yellow black white orange purple pink brown grey gray gold silver violet',
);

/** Nothing is of two kinds in one family, so counts of them can be added. */
export const FAMILIES: readonly (readonly string[])[] = [
  COLOURS,
  ...[
    'boy girl',
    'man woman',
    'male female',
    'apple orange banana pear peach plum lemon lime cherry grape strawberry mango mint toffee vanilla caramel',
    'milk dark white',
    'penny nickel dime quarter',
    'cat dog rabbit hamster',
    'defective good',
    'faulty working',
    'winning losing',
  ].map(wordsOf),
];

const IRREGULAR = new Map(Object.entries({ men: 'man', women: 'woman', peaches: 'peach', mangoes: 'mango' }));
export const singular = (word: string): string => IRREGULAR.get(word) ?? word.replace(/ies$/, 'y').replace(/s$/, '');

export const THING =
  '(?:(?:marble|ball|counter|bead|sweet|chip|token|disc|disk|cube|block|tile|sock|pen|pencil|crayon|button|card|ticket|slip|jellybean|gumball|chocolate|balloon|shirt|bulb|item|student|pupil|fruit|section|sector|part|number|integer|letter)s?|cand(?:y|ies)|child|children|person|people)\\b';

/** Every form of the verbs that take a thing out. */
export const TAKE =
  '(?:draws?|drawn|drawing|drew|pick(?:s|ed|ing)?|choos(?:es?|ing)|chosen?|select(?:s|ed|ing)?|tak(?:es?|en|ing)|took|pull(?:s|ed|ing)?|deal(?:s|t|ing)?|grab(?:s|bed|bing)?)\\b';
export const THROW =
  '(?:roll(?:s|ed|ing)?|throw(?:s|n|ing)?|threw|toss(?:es|ed|ing)?|flip(?:s|ped|ping)?|spin(?:s|ning)?|spun)\\b';

const ACTS =
  '(?:rolls|throws|tosses|flips|spins|draws|picks|chooses|selects|takes|pulls|has|rolled|threw|tossed|flipped|picked|drew|took)';
const PERSON = new RegExp(
  `\\b(?!(?:No|Every|Neither|Each|Both|Another|One|Two|Three|Four|Five|Six|Ten|Di[ec]|Coin|Spinner|Bag|Box|Jar|Deck|Card|It\\b))[A-Z][a-z]+(?= (?:randomly )?${ACTS}\\b)`,
);
const PLURAL_FACES = wordsOf('ones twos threes fours fives sixes sevens eights nines tens');

/** Lower case, with digits for numbers, one name for each device, and "he" for the person who acts. */
export function normalised(written: string): string {
  // A word whose letters are drawn keeps its spelling.
  const drawn = /(?<=\bword:? ["“']?)[a-z]+/i;
  const [word = ''] = drawn.exec(written) ?? [];
  return respelled(written.replace(drawn, 'word')).replace(drawn, word.toLowerCase());
}

function respelled(written: string): string {
  const person = PERSON.exec(written)?.[0];
  const text = (person ? written.replace(new RegExp(`\\b${person}\\b`, 'g'), 'he') : written)
    .replace(/(?<!word )\b[HT]{2,}\b/g, (run) =>
      [...run].map((side) => (side === 'H' ? 'heads' : 'tails')).join(' then '),
    )
    .replace(/(?<=\b(?:the letter|an?|or|is|the|ing) )["“']?([A-Z])\b["”']?(?!-| ?\()/g, "'$1'")
    .toLowerCase()
    .replace(/\b(?:prob|probabilty|probablity|propability|probibility|chances?|likelihood)\b/g, 'probability')
    .replace(/\bhow likely is (?:it (?:that|to) )?/, 'probability of ')
    .replace(/\bpr? ?\(([^()]+)\)(?: ?= ?\??)?/, 'probability of $1 ;')
    .replace(/n't\b|(?<=\b(?:does|do|is|are))nt\b/g, ' not')
    .replace(/\bpieces? of fruit\b/g, 'fruit')
    .replace(/\b(defective|good|faulty) ones?\b/g, '$1')
    .replace(/\ba lot of (\d+ [a-z]+) contains? (\d+) (?=defective|faulty)/, 'a box has $1 of which $2 are ')
    .replace(/ (?:is|are) (?:accidentally )?mixed with (?=\d+ good)/, ' and ')
    .replace(/\bfrom the lot\b/, 'from the box')
    .replace(/\bthat this (?=[a-z]+ is)/, 'that the ')
    .replace(/\bit's\b/g, 'it is')
    .replace(/\bthey're\b/g, 'they are')
    .replace(/\bwo not\b/g, 'will not')
    .replace(/\bat(least|most)\b/g, 'at $1')
    .replace(/\bcolou?r/g, 'colour')
    .replace(/\bjelly bean/g, 'jellybean')
    .replace(/\bwhole number|\bnatural number/g, 'number')
    .replace(/\b(?:number cubes|dies)\b/g, 'dice')
    .replace(/\bnumber cube\b/g, 'die')
    .replace(
      new RegExp(`\\b(${COLOURS.join('|')}|second|first|other|another) ones?\\b(?! (?:${COLOURS.join('|')}))`, 'g'),
      '$1',
    )
    .replace(new RegExp(`\\b(?:${PLURAL_FACES.join('|')})\\b`, 'g'), (word) => `${PLURAL_FACES.indexOf(word) + 1}s`)
    .replace(/(\d)'s\b/g, '$1s')
    .replace(/\b(?:1st|2nd|3rd)\b/g, (ordinal) => ['first', 'second', 'third'][Number(ordinal[0]) - 1] ?? ordinal)
    .replace(/\bquarters\b/g, 'QUARTERS')
    .replace(/\b(third|quarter)\b/g, (word) => `_${word}`);
  return withDigits(text.replace(/QUARTERS/g, '_quarters'))
    .replace(/_(?=third|quarter)/g, '')
    .replace(/\ba pair of (?=(?:[\w-]+ ){0,3}(?:dice|coins))/g, '2 ')
    .replace(
      /\b(\d)?d(4|6|8|10|12|20)\b(?: dic?e)?/g,
      (_, count, sides) => `${count ? `${count} ` : ''}${sides}-sided ${count > 1 ? 'dice' : 'die'}`,
    )
    .replace(/(\d) ?-? ?(?:sided|faced)\b/g, '$1-sided')
    .replace(/\btwice\b/g, '2 times')
    .replace(/\bthrice\b/g, '3 times')
    .replace(/\ban\b/g, 'a');
}
