import { decimal } from '../../../expr/build.js';
import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import type { Request } from '../request.js';
import { hasTwoPlaces } from './cast.js';
import { teachShareOfWhole, teachUnitRatio } from './ratio-forms.js';
import { ORDINALS, type Portion, teachSharing, teachSimplestRatio } from './ratio-lessons.js';
import { isPlainName, numberIn, pattern, QUANTITY, quantityFrom, stem } from './story.js';

/** Words for a whole group. In "boys to students" one term includes the other, so the bars would not add up. */
export const GROUPS =
  'students|pupils|children|people|members|animals|pets|fruits?|vehicles|games|matches|items|shapes|coins|questions|players|flowers|drinks?|whole|everyone|all|class|mixture|solution|alloy|total';

export const PARTS = '(\\d{1,6}(?:(?: ?: ?| to )\\d{1,6})+)(?![\\d/]|\\.\\d)';

export function partsIn(written: string | undefined): bigint[] {
  const parts = written?.split(/:|to/i).map((part) => BigInt(part.trim())) ?? [];
  return parts.length > ORDINALS.length || parts.includes(0n) ? [] : parts;
}

const THING = '[a-z]+(?: [a-z]+)??';
const LIST = `${THING}(?:, ${THING})*,? and ${THING}`;
const PLACE = `(?:in|at|on) (?:an?|the|her|his|my) ${THING}`;
const IN_RATIO = `in (?:the|a) ratio(?: of)? ${PARTS.replace('(', '(?<parts>')}`;
const SETUPS = [
  `(?:${PLACE},? )?the ratio of (?<names>${THING}(?:(?: to | ?: ?)${THING})+?)(?: in (?:an?|the) (?<whole>${THING})| ${PLACE})? (?:is|was) ${PARTS.replace('(', '(?<parts>')}`,
  `(?:an? |the )?(?<whole>${THING}) (?:(?:is|are) made (?:up )?(?:of|from|by mixing|with)|contains|has|uses|mixes) (?<names>${LIST}) ${IN_RATIO}`,
  `(?<names>${THING} (?:is|are) mixed with ${THING}) ${IN_RATIO}(?: to make (?<whole>${THING}))?`,
  `(?<names>${LIST}) are mixed ${IN_RATIO}(?: to make (?<whole>${THING}))?`,
];
const IN_ALL = '(?: (?:in total|altogether|in all))';
const SOMEONE = '(?:i|you|we|he|she|they|it)';
const FACT = `(?:if )?(?:there (?:are|were|is)|${SOMEONE} (?:uses?|used|ha[sd]|have|makes?|made)) ${QUANTITY} (?:of )?(${THING})(?: ${PLACE})?${IN_ALL}?[.,] `;
const NEEDED = `(?: (?:(?:are|is|were|was)(?: there| needed| used)?|(?:do|does|will|should) ${SOMEONE} (?:need|use|have|make)))?`;
const HOW_MANY = `how (?:many|much) (?:are )?(${THING})${NEEDED}`;

interface Mixture {
  readonly names: readonly string[];
  readonly parts: readonly bigint[];
  /** What the story calls all of it together. */
  readonly whole?: string;
  /** One term includes another, so their total means nothing. */
  readonly overlaps?: boolean;
}

const COLOUR = /^(?:red|blue|green|yellow|white|black|purple|pink|orange|brown)$/i;
const stemsOf = (phrase: string): string[] => phrase.split(' ').map(stem);

/** "Pupils" for boys and girls, "people" for adults and children. */
export function isNameForAll(phrase: string, names: readonly string[]): boolean {
  const kinds = names.map(stem).sort().join();
  return (
    (kinds === 'boy,girl' && /^(?:students|pupils|children|kids|people|class)$/i.test(phrase)) ||
    (/^(?:men,women|adult,child|student,teacher)$/.test(kinds) && /^people$/i.test(phrase))
  );
}

/** The bar that a phrase names, or all of them: "counters" after "red to blue counters", "pupils" after "boys to girls". */
function portionNamed(phrase: string, mixture: Mixture): Portion | undefined {
  const portion = barsNamed(phrase, mixture);
  return portion === 'total' && mixture.overlaps ? undefined : portion;
}

function barsNamed(phrase: string, { names, whole }: Mixture): Portion | undefined {
  const words = stemsOf(phrase);
  const lasts = names.map((name) => stemsOf(name)[1]);
  const noun = lasts.every((last) => last === undefined || last === lasts.at(-1)) ? lasts.at(-1) : undefined;
  const own = words.filter((word) => word !== noun);
  if (own.length === 0) return names.every((name, at) => lasts[at] || COLOUR.test(name)) ? 'total' : names.length - 1;
  const named = names.flatMap((name, at) => (own.every((word) => stemsOf(name).includes(word)) ? [at] : []));
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  const isAll =
    (whole !== undefined && words.every((word) => stemsOf(whole).includes(word))) ||
    /^(?:mixture|mix)$/i.test(phrase) ||
    isNameForAll(phrase, names);
  return isAll ? 'total' : undefined;
}

function readMixture(text: string): { mixture: Mixture; rest: string } | undefined {
  const match = SETUPS.map((setup) => pattern(`^${setup}(?:[.,]| and) `).exec(text)).find(Boolean);
  const names = match?.groups?.names?.split(/ to | ?: ?|,? and |, | (?:is|are) mixed with /i) ?? [];
  const parts = partsIn(match?.groups?.parts);
  const overlaps =
    names.some((name) => pattern(`^(?:${GROUPS})$`).test(name)) &&
    !names.some((name) => /teacher|adult|vegetable/i.test(name));
  if (!match || names.length !== parts.length || !names.join(' ').split(' ').every(isPlainName)) return undefined;
  return { mixture: { names, parts, whole: match.groups?.whole, overlaps }, rest: text.slice(match[0].length) };
}

/** A ratio of named things, then one amount and a question about another, or about one share of the whole. */
function readMixtureStory(request: Request, text: string): MathSpec | undefined {
  const { mixture, rest = '' } = readMixture(text) ?? {};
  if (!mixture || hasTwoPlaces(text)) return undefined;
  const [, kind, all = '', some = ''] =
    pattern(`^what (fraction|percent(?:age)?) of (?:the |all the )?(${THING}) (?:are|is) (${THING})$`).exec(rest) ?? [];
  if (kind) {
    const share = portionNamed(some, mixture);
    return typeof share === 'number' && portionNamed(all, mixture) === 'total'
      ? teachShareOfWhole(request, mixture.names, mixture.parts, share, kind.toLowerCase() !== 'fraction')
      : undefined;
  }
  const first = pattern(`^${FACT}${HOW_MANY}(?: ${PLACE})?${IN_ALL}?$`).exec(rest);
  const used = pattern(`^(?:if )?${QUANTITY} of (${THING}) (?:is|are) used[.,] ${HOW_MANY}$`).exec(rest);
  const last = pattern(
    `^${HOW_MANY} (?:for|in|with|to make|to mix with) ${QUANTITY} (?:of )?(?:the )?(${THING})$`,
  ).exec(rest);
  const [written, given, asked] = (first ?? used)?.slice(1) ?? (last ? [last[2], last[3], last[1]] : []);
  const amount = quantityFrom(written);
  const [known, wanted] = [given, asked].map((phrase) => (phrase ? portionNamed(phrase, mixture) : undefined));
  if (!amount || amount.value.sign <= 0 || known === undefined || wanted === undefined || known === wanted)
    return undefined;
  return teachSharing(request, { ...mixture, known, wanted, amount: amount.value, unit: amount.unit });
}

/** "There are 12 boys and 18 girls. Write the ratio of boys to girls." */
function readCountedRatio(request: Request, text: string): MathSpec | undefined {
  const item = `\\d+ ${THING}`;
  const [, listed, asked] =
    pattern(
      `^(?:(?:${PLACE},? )?there are|(?:an?|the) ${THING} (?:has|contains)) (${item}(?:, ${item})*,? and ${item})(?: ${PLACE})?[.,] (?:write(?: down)?|find|what is) the ratio of (.+)$`,
    ).exec(text) ?? [];
  const items = listed?.split(/,? and |, /).map((each) => each.split(/ (.*)/)) ?? [];
  const mixture = { names: items.map(([, name = '']) => name), parts: items.map(([count = '']) => BigInt(count)) };
  if (!asked || mixture.parts.includes(0n) || !mixture.names.join(' ').split(' ').every(isPlainName)) return undefined;
  const terms = asked.split(/ to | ?: ?/).map((phrase) => {
    const portion = portionNamed(phrase.replace(/^(?:the )?(?:total(?: number of)?|all(?: the)?) /i, ''), mixture);
    const count =
      portion === 'total' ? mixture.parts.reduce((all, part) => all + part) : mixture.parts[portion as number];
    return numberIn(count?.toString());
  });
  return terms.length > 1 && terms.length <= ORDINALS.length && terms.every((term) => term !== undefined)
    ? teachSimplestRatio(
        request,
        terms.map((term) => decimal(term)),
        'Write the counts in the order that is asked for.',
      )
    : undefined;
}

function readUnitRatio(request: Request, text: string): MathSpec | undefined {
  const [, first, second, oneFirst] =
    /^(?:write|express|give) (?:the ratio )?([\d.]+) ?: ?([\d.]+) in the form (?:(1 ?: ?n)|n ?: ?1)$/i.exec(text) ?? [];
  const [a, b] = [numberIn(first), numberIn(second)];
  return a?.sign === 1 && b?.sign === 1 ? teachUnitRatio(request, [a, b], oneFirst ? 0 : 1) : undefined;
}

/** Ratio problems that are worded in one of a few whole patterns. */
export function teachRatioStory(request: Request): MathSpec | undefined {
  if (request.command || !/\bratio\b|in the form/i.test(request.text)) return undefined;
  const text = withDigits(request.text);
  return readUnitRatio(request, text) ?? readMixtureStory(request, text) ?? readCountedRatio(request, text);
}
