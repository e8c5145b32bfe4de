import { anyOf, maybe, type Parser, several, where } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import type { Note } from './notes.js';
import { determiner, figure, measure, namedFigure } from './phrases.js';
import { baseOf, sizeUnit } from './sizes.js';

export const is = say`(is|are|was|=|:|equals|measure~|measuring | is equal to | must|will be | that|which is|are|measure~)`;
export const asking = say`((find|calculate|determine|compute|approximate|give|state|estimate | work out | solve for) [[its] :] | what is|are | what will be | how long|large|big is|are|can|must|should|will)`;
export const measures = several(
  measure,
  anyOf(
    say`(, [and] | and)`,
    where((tokens, at) => /^[ⓑⓒ]$/.test(tokens[at]?.text ?? '')),
  ),
);

const ask = (key: string, owner?: Note, more: Note = {}): Note => ({ asked: [{ key, owner }], ...more });

export const pair = lexicon({ complementary: 'complementary|complimentary', supplementary: 'supplementary' });
const needed = say`(is|are|will|would [be] needed|required|available | do|does|will|would he|she|they|you|we|i need)`;
const FILLING =
  'of carpet|carpeting|sod|turf|grass|flooring|fabric|cloth|land|space|water|sand|soil|air|concrete|candy|grain';
const it = anyOf<Note>(figure, say`it`.means({}));

export const questions = (): Parser<Note>[] => [
  say`${asking} ${measures} [be]`.as((_, asked) => ({ asked })),
  say`${asking} [the value of] x`.means({ asked: [{ key: '', name: 'x' }] }),
  say`${asking} [the] angle x`.means({ asked: [{ key: 'angle' }] }),
  say`how ${lexicon({ length: 'long', width: 'wide', height: 'tall|high', depth: 'deep' })} is ${it}`.as((key, owner) =>
    ask(key, owner),
  ),
  say`how long can|should he|she|they make ${measure}`.as((own) => ({ asked: [own] })),
  measure.map((loose) => ({ loose })),
  say`how many sides [does it have]`.means(ask('number of sides')),
  say`how many degrees [are] [there] in ${namedFigure}`.as((owner) => ask('angle sum', owner)),
  say`what angle is ${pair} to`.as((shape) => ask(shape.replace('ary', ''))),
  say`how (much | many feet|meters|metres|yards|inches of) fence|fencing|trim|ribbon|edging ${needed} [to (go around|round | enclose|surround|fence)] ${maybe(it)}`.as(
    (_, owner) => ask('perimeter', owner),
  ),
  say`how much carpet|sod|turf|grass ${needed} [to cover] ${maybe(it)}`.as((_, owner, { input }) =>
    input.has('high', 'height', 'tall') ? undefined : ask('area', owner),
  ),
  say`how much [wrapping] paper|cardboard ${needed} to cover|wrap ${it}`.as((_, owner) => ask('surface area', owner)),
  say`how much [water|sand|liquid|air|soil|soup|juice|grain|oil | ice cream] can|does|will ${it} hold`.as((owner) =>
    ask('volume', owner),
  ),
  say`how many litres|liters [of water|milk|oil|juice|liquid] can|does|will ${it} hold [when full]`.as((owner) =>
    ask('capacity in litres', owner),
  ),
  say`${asking} ${determiner} volume|capacity ${maybe(say`of ${figure}`)} in litres|liters`.as((_, __, owner) =>
    ask('capacity in litres', owner?.[0]),
  ),
  say`how many ${sizeUnit} ${maybe(words(FILLING))} ${anyOf(
    say`${anyOf(needed, say`(will|can fit | are [there]) in|inside`)} [to cover|fill|plant | for] ${it}`.as(
      (_, owner) => owner,
    ),
    say`can|does|will ${it} hold`.as((owner) => owner),
  )}`.as((unit, _, owner) =>
    /[²³]/.test(unit) ? ask(unit.endsWith('²') ? 'area' : 'volume', owner, { unit: baseOf(unit) }) : undefined,
  ),
  say`how far does|will ${it} travel|go|roll|move in (one|1|a) [full|complete] revolution|turn|rotation`.as((owner) =>
    ask('circumference', owner),
  ),
  say`${asking} [the length of] the longest rod|pole|stick|pencil|straw that [can|will] fit~ in|inside ${it}`.as(
    (_, owner) => ask('diagonal', owner),
  ),
  say`how far is it [diagonally] from [one] corner to [the] opposite corner`.means(ask('diagonal')),
];
