// Checks on a story of a ladder, a wire or a line of sight, in which `#n` is an amount.

const UPRIGHTS = /\b(?:wall|house|building|(?:flag)?pole|tree|tower|mast|cliff|lighthouse|kite|post|platform)\b/g;
const SLANTS = /\b(?:ladder|wire|rope|cable|ramp|string|slide)\b/g;
const PERSON = '(?:man|woman|person|observer|boy|girl)';
const DOUBTS = [
  // A person's height is not the height of what they look at, nor are they at the foot of the ladder.
  `#\\d+ (?:tall|high) ${PERSON}|${PERSON}(?: who)?(?: is)? #\\d+ (?:tall|high)|(?:how (?:tall|high) is|height of) ${PERSON}`,
  `^(?=.*ladder).*${PERSON}(?: is| stands| standing)?(?: #\\d+)? (?:away )?from`,
  // The distance to a thing in the air may be along the line of sight.
  '^(?!.*horizontal).*(?:how far (?:away )?is kite|from kite|kite is #\\d+ (?:away|from (?!ground)))',
  // So may the distance to someone who looks down.
  `^(?!.*horizontal)(?=.*depression).*(?:how far|distance)[^.]*\\b(?:${PERSON}|top|him|her)\\b[^.#]*$`,
  '^(?!.*horizontal)(?=.*(?:depression|kite)).*#\\d+ away(?! from)',
  // The sun's angle fits a shadow, not the place where someone stands.
  `^(?=.*\\bsun\\b).*${PERSON}(?: is| stands| standing)* #\\d+ (?:away|from)`,
  'angle (?:does|between) (?:wall|ground)(?! and (?:ladder|wire|rope|cable|ramp|string))',
  'elevation (?:of|to) window.*(?:how (?:tall|high) is|height of) (?!window)',
].map((source) => new RegExp(source));

const kindsOf = (text: string, things: RegExp): Set<string> =>
  new Set(text.match(things)?.map((thing) => thing.replace('flagpole', 'pole')));

/** Whether one upright thing, the ground and one slanted line make the story's only triangle. */
export function isOneTriangle(text: string): boolean {
  const uprights = kindsOf(text, UPRIGHTS);
  // A house and its wall are one thing.
  if (uprights.has('house') || uprights.has('building')) uprights.delete('wall');
  return uprights.size <= 1 && kindsOf(text, SLANTS).size <= 1 && !DOUBTS.some((doubt) => doubt.test(text));
}

/** A wall's height is a side of the triangle only if the ladder reaches its top. */
export const reachNotice = (text: string): string | undefined =>
  /ladder/.test(text) &&
  !/top of (?!ladder)/.test(text) &&
  /#\d+ (?:high |tall )?wall|wall (?:\w+ is )?#\d+ (?:high|tall)/.test(text)
    ? 'The ladder is taken to reach just to the top of the wall.'
    : undefined;
