import type { Construction } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, several, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { isPlural } from '../../stories/lexicon/inflection.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { openWord } from '../chance/words.js';
import { independence, twoChances } from './chances.js';

const word = openWord.map((_, { input, from }) => input.tokens[from]?.text ?? '');
const things = say`[different] [(kinds|types|pairs|choices|sorts|flavors|flavours|styles) of] ${several(word)}`.as(
  (all, { input, from }) =>
    all.length < 3 &&
    input.tokens.slice(from, from + 2).some(({ text }) => isPlural(text) || /^(?:people|children)$/.test(text))
      ? all.join(' ')
      : undefined,
);
/** Any of these sets a condition on the choices. */
const LIMITING =
  /^(?:must|together|next|repeat\w*|repetition|identical|same|alike|only|except|least|most|circle|circular|round|table|probability|more|left|share\w*|divid\w+|split|equal\w*|pairs?)$/;
const harmless = openWord.map((open, { input, from }) =>
  LIMITING.test(input.tokens[from]?.text ?? '') ? undefined : { open },
);
const SMALL_WORDS = 'there from he she they his her be made possible different up many at does do offers';

const choices = wholeRequest<{ kind: { name: string; count: number } }>(
  /^(?:outfits|combinations|meals|sandwiches|lunches|different|possible)$/,
  () => [
    keyWords({
      asked:
        '(how many | [total] number of) [different|possible] [possible|different] (outfits|meals|lunches|dinners|sandwiches|combos | [meal|outfit|lunch] combinations)',
      one: '(one [item] of|from each [kind|type] | one)',
    }),
    say`${count} ${things}`.as((size, name) => (size > 1 ? { kind: { name, count: size } } : undefined)),
    harmless,
    idle(`${SMALL_WORDS} if`),
  ],
  (row) => {
    const kinds = row.all('kind');
    const isDistinct = new Set(kinds.map(({ name }) => name.split(' ').at(-1))).size === kinds.length;
    const question = row.pieces.findIndex(({ key }) => key === 'asked');
    const isPlain = row.pieces
      .slice(question)
      .every(
        ({ open }) =>
          !open ||
          /^(?:make|made|order|choose|chosen|wear|create|possible|put)$/.test(open) ||
          kinds.some(({ name }) => name.includes(open)),
      );
    return question >= 0 && kinds.length > 1 && isDistinct && isPlain && { kind: 'count-choices', kinds };
  },
);

const distinctLetters = token(({ written }) =>
  /^[A-Z]{3,8}$/.test(written) && new Set(written).size === written.length ? written.length : undefined,
);
const rank = say`(first|gold|1 st) , (second|silver|2 nd) [,] and (third|bronze|3 rd) [place~|prize~|medal~]`.means(3);

const picks = wholeRequest<{ size: number; places: number }>(
  /^(?:ways|arrangements|orders|committees|teams|permutations|combinations)$/,
  () => [
    keyWords({
      ways: '(how many | number of) [different|possible] ways',
      'ways, ordered': '(how many | number of) [different|possible] arrangements|orders|permutations',
      'ways, grouped': '(how many | number of) [different|possible] committees|teams|groups|combinations',
      ordered: '(arrange|arranged|arranging|order|ordered | line|lined up | in a row|line|queue)',
      grouped: 'choose|chosen|choosing|select|selected|pick|picked',
    }),
    count.map((size) => ({ size })),
    say`letters of|in [the word] ${distinctLetters}`.as((size) => ({ size })),
    anyOf(
      rank,
      say`[a] president [,] and [a] (vice president | secretary|treasurer)`.means(2),
      say`[a] president , [a] vice president [,] and [a] secretary|treasurer`.means(3),
    ).map((places) => ({ places })),
    harmless,
    idle(`${SMALL_WORDS} out among`),
  ],
  (row, input) => {
    const [sizes, [places]] = [row.all('size').sort((a, b) => b - a), row.all('places')];
    const [from, picked = places] = sizes;
    const hasRoles = row
      .all('open')
      .some((open) =>
        /^(?:president|captain|secretary|treasurer|prize|medal|position|role|place|code|password|digit|seat)$/.test(
          open,
        ),
      );
    const isOrdered = row.has('ordered') || places !== undefined;
    if (
      !from ||
      !row.has('ways') ||
      hasRoles ||
      sizes.length + Number(!!places) > 2 ||
      (!isOrdered && !row.has('grouped'))
    )
      return undefined;
    // "3 boys and 5 girls" are two sets, not a part and a whole.
    if (sizes.length === 2 && (input.has('and') || !input.has('from', 'of'))) return undefined;
    return (picked !== undefined || isOrdered) && { kind: 'count-picks', from, picked: picked ?? from, isOrdered };
  },
);

const device = lexicon({ coin: 'coin~', die: '(die|dice | number cube~)' });
const sampleSpaces = wholeRequest<{ devices: readonly ('coin' | 'die')[] }>(
  /^(?:outcomes|space)$/,
  () => [
    keyWords({ listed: '(outcomes | sample|possibility space [diagram])' }),
    say`${anyOf(count, say`a`.means(1), say`a pair of`.means(2))} [fair] [six|6 [-] sided] ${device} ${maybe(
      anyOf(
        say`twice`.means(2),
        say`${count} times`.as((times) => times),
      ),
    )}`.as((many, name, times = 1) => (many * times < 6 ? { devices: Array(many * times).fill(name) } : undefined)),
    idle(
      'list all possible when flip flipping flipped toss tossing tossed roll rolling rolled throw throwing thrown how many there together',
    ),
  ],
  (row) =>
    row.has('listed') &&
    row.all('devices').flat().length > 1 && { kind: 'sample-space', devices: row.all('devices').flat() },
);

export const constructions = (): Construction[] => [choices, picks, sampleSpaces, twoChances, independence];
