import { withDigits } from '../reading/number-words.js';
import { pattern, stem } from './story.js';

const LIST = '(\\d+(?:(?:, |,? and )\\d+)+)';
const ASK = '(?:find|what is|work out) the';
const WHOLE = '(?:(?:whole|natural|positive) )?(?:number|integer)(?: (?:that|which))?';
const PERIOD = '(seconds|minutes|hours|days)';
const NEXT = `(?:(?:if )?they (?:both |all )?[a-z]+ (?:together|at the same time)(?: now| today)?[.,] )(?:(?:after|in) how many ${PERIOD} will|when will|how long (?:until|before)) they (?:next [a-z]+ (?:together|at the same time)(?: again)?|[a-z]+ (?:together|at the same time) again)`;

const PRESENT = new Map(Object.entries({ rang: 'ring', left: 'leave' }));

/** Two things that each repeat, from a moment when they happened together. */
function asMeeting(text: string): { asked: string; notice: string } | undefined {
  const [, first, own, second, unit = '', asked = unit] =
    pattern(
      `^(?:2 [a-z]+ [a-z]+|(?:1|an?) [a-z]+(?: [a-z]+)? [a-z]+s) (?:every|at intervals of) (\\d+)(?: ${PERIOD})?(?: and|\\.) (?:(?:another|the other)(?: [a-z]+)?(?: [a-z]+s)? )?(?:every )?(\\d+) ${PERIOD}(?: respectively)?\\. ${NEXT}$`,
    ).exec(text) ?? [];
  const repeated =
    text
      .split(/ every | at intervals /)[0]
      ?.split(' ')
      .map(stem) ?? [];
  // Buses that leave together need not arrive together.
  const deeds = [...text.matchAll(/([a-z]+) (?:together|at the same time)/gi)].map(([, deed = '']) =>
    stem(PRESENT.get(deed) ?? deed.replace(/ed$/, 'e')),
  );
  const isOneDeed = deeds.every((deed, at) => (at === 0 && /^(?:start|begin)$/.test(deed)) || repeated.includes(deed));
  return first && isOneDeed && [own ?? unit, asked].every((each) => stem(each) === stem(unit))
    ? {
        asked: `lcm of ${first} and ${second}`,
        notice: `They next meet after a number of ${unit} that is a multiple of both ${first} and ${second}.`,
      }
    : undefined;
}

/** Lengths that are cut into pieces of one size, as long as can be. */
function asCutting(text: string): { asked: string; notice: string } | undefined {
  const [, first, own, second, unit] =
    pattern(
      `^2 (?:ropes|ribbons|wires|planks|rods|strings) (?:are|measure) (\\d+) ?([a-z]+) and (\\d+) ?([a-z]+)(?: long)?\\. they are (?:to be )?cut into (?:equal pieces|pieces of equal length)(?: of the greatest possible length\\. how long is each piece|\\. ${ASK} greatest possible length of each piece)$`,
    ).exec(text) ?? [];
  return first && own === unit
    ? { asked: `gcf of ${first} and ${second}`, notice: `The length of a piece, in ${unit}, must divide both lengths.` }
    : undefined;
}

/** A question that asks for a greatest common factor or a least common multiple without naming it. */
export function asCommon(written: string): { asked: string; notice: string } | undefined {
  const text = withDigits(written);
  const divided = pattern(
    `^${ASK} (?:largest|greatest|biggest|highest) ${WHOLE} (?:exactly |will |can )?divides?(?: exactly| evenly)?(?: into)?(?: both| each of)? ${LIST}(?: exactly| evenly| without (?:leaving )?a remainder)?$`,
  ).exec(text)?.[1];
  if (divided) return { asked: `gcf of ${divided}`, notice: 'A number that divides them all is a common factor.' };
  const dividing = pattern(
    `^${ASK} (?:smallest|least|lowest) ${WHOLE}(?: is)?(?: exactly| evenly)? divisible by(?: both| each of)? ${LIST}$`,
  ).exec(text)?.[1];
  return dividing
    ? { asked: `lcm of ${dividing}`, notice: 'A number that they all divide is a common multiple.' }
    : (asMeeting(text) ?? asCutting(text));
}
