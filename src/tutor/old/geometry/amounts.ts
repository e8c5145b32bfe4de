import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { parseQuietly } from '../reading/maths.js';
import { NUMBER_WORD, withDigits } from '../reading/number-words.js';
import { shortUnit } from '../reading/units.js';
import { NUMBER } from '../reading/words.js';

/** A number in a problem, or an expression in x, with the unit that it carries. */
export interface Amount {
  readonly value: Expr;
  readonly unit?: string;
  /** 2 for a square unit and 3 for a cubic one. */
  readonly power: number;
  /** It was a word such as "half", which is never a measure on its own. */
  readonly isShare: boolean;
}

/** A problem in plain lower-case words, without articles, with `#0`, `#1`… standing for its amounts. */
export interface Skeleton {
  readonly text: string;
  readonly amounts: readonly Amount[];
  /** From "use 3.14 for π". */
  readonly pi?: Expr;
  /** From "in square feet". */
  readonly unit?: string;
}

const MILLIMETRES = new Map(
  Object.entries({ mm: '1', cm: '10', m: '1000', km: '1000000', in: '25.4', ft: '304.8', yd: '914.4', mi: '1609344' }),
);

/** How many of the second unit make one of the first. */
export function unitRatio(from: string, to: string): Rational | undefined {
  const [top, bottom] = [from, to].map((unit) => MILLIMETRES.get(unit));
  return top && bottom ? Rational.fromDecimal(top).div(Rational.fromDecimal(bottom)) : undefined;
}

const NAMED = '(?:milli|centi|kilo)?met(?:er|re)s?|inch(?:es)?|feet|foot|yards?|miles?|units?|[mck]m|ft|yds?|mi|m';
const LENGTH = `${NAMED}|in(?! (?:length|width|height|diameter|radius|area|depth|circumference|an?|the|each|total)\\b)`;
const unitPattern = (names: string): string =>
  `(?<before>square |sq\\.? ?|cubic |cu\\.? ?)?(?<name>${names})(?<after>\\^?[23](?!\\d)|[²³]| squared| cubed)?(?![a-z])`;
const ROOT = '(?:√|sqrt ?|root )(?:\\d+|\\(\\d+\\))';
const IN_X = `(?:\\d*\\.?\\d+ ?)?(?<![a-z])x(?![a-z])(?:/\\d+)?(?: ?[-+] ?\\d*\\.?\\d+)?|\\d+ ?[-+] ?\\d*x(?![a-z])`;
const VALUE = `\\((?:${IN_X})\\)|${IN_X}|(?:\\d+ ?)?${ROOT}|(?<![a-z_])${NUMBER}(?: ?\\*? ?(?:π|pi\\b)(?:/\\d+)?)?`;
const AMOUNT = new RegExp(
  `(?<share>¤)?(?<value>${VALUE})(?:[- ]?(?:${unitPattern(LENGTH)}|(?<degrees>[°º˚]|deg(?:rees?)?\\b)))?`,
  'g',
);
const WANTED_UNIT = new RegExp(
  `(?:(?:give|express|write|state)(?: (?:your|the))? answer |answer )?\\bin ${unitPattern(NAMED)}`,
);
const PI_VALUE = '(3\\.14\\d*|22/7|3(?![.\\d]\\d))';
const PI_GIVEN = new RegExp(
  `(?:\\b(?:use|using|take|taking|let|assume|with|where|approximate) )?(?:(?:the value of )?(?:π|\\bpi) ?(?:=|≈|as|to be|is|with) ?${PI_VALUE}|${PI_VALUE} (?:for|as|to approximate|as an approximation (?:for|of)) (?:π|pi\\b)|(?<=us(?:e|ing) )(3\\.14\\d*|22/7))`,
);
const COUNTED =
  '(?:of (?:the |its )?)?(?:(?:equal|congruent|adjacent|consecutive|parallel|acute|interior|remote|vertical(?:ly)?|opposite|base|shorter|other|similar|complementary|supplementary) )*(?:sides?|angles?|legs?|bases?|diagonals?|edges?|triangles)\\b';

/** What covers a floor or fills a solid. Paint and wallpaper may be for the walls. */
const FILLING =
  'carpet(?:ing)?|sod|turf|grass|flooring|fabric|cloth|land|space|water|sand|soil|air|concrete|candy|grain';
const NEEDED =
  '(?:(?:are|is|will be) (?:needed|required|available)|(?:do|does|will) \\w+ need|(?:will|can) fit in(?:side)?|are (?:there )?in)(?: to (?:cover|fill|plant)| for)?';

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?!(?:[A-Z]{2,4})\b)[A-Za-z]{2,}\b/g, 'lower'],
  [/\b(?:m ?)?[∠∡] ?|[∠∡] ?/g, 'angle '],
  [/(?<=\b(?:the|its|and) )(?:\([ab]\)|[ⓐⓑ]) ?/g, ''],
  [/\bother one\b/g, 'other'],
  [
    /^two parallel lines are (?:cut|crossed) by a transversal\. one (?:of the )?(?:co-?interior|(?:same[- ]side|consecutive) interior) angles?(?= is| measures)/,
    'supplementary angles. one angle',
  ],
  [/-sided\b/g, ' sided'],
  [/\bfrom one corner\b/g, 'from corner'],
  [
    /\bhow far (?:does|will) (?:it|the wheel) (?:travel|go|roll|move) in (?:one|1|a) (?:full |complete )?(?:revolution|turn|rotation)/,
    'what is the circumference',
  ],
  [/^(?=.*(?:opposite|adjacent))(find (?:the )?angle) x\b(?!.*\bx\b)/, '$1'],
  [/\bliters\b/g, 'litres'],
  [/\bvol\b\.?/g, 'volume'],
  [/\b(?:[TCL]?SA|TV|DVD)\b/g, 'lower'],
  [/\bopp\b\.?/g, 'opposite'],
  [/\badj\b\.?/g, 'adjacent'],
  [/\b(?:cone[- ]shaped|conic)\b/g, 'conical'],
  [/\bcube[- ]shaped\b/g, 'cubical'],
  [/\b(circle|square|rectangle|triangle|trapezoid|cylinder|sphere)[- ]shaped\b/g, '$1'],
  [/\bquarter(?:[- ]| of an? )circle\b/g, 'quadrant'],
  [
    new RegExp(`\\bhow many ((?:square|cubic) (?:${NAMED}))\\b(?: of (?:${FILLING}))? ${NEEDED}`),
    'in $1 what is the extent of',
  ],
  [
    new RegExp(`\\bhow many (cubic (?:${NAMED}))\\b(?: of (?:${FILLING}))? (?:can|does|will) it hold`),
    'in $1 what is the volume',
  ],
  [/(?<=in square \w+ what is the )extent/, 'area'],
  [/(?<=in cubic \w+ what is the )extent/, 'volume'],
  [/(\d+)-gon\b/g, '$1 sided polygon'],
  [/[△Δ∆] ?/g, 'triangle '],
  [/\^\\?circ\b|\^\(?o\)?/g, '°'],
  [/(?<=\d)(?:"|''|″)/g, ' inches'],
  [/(?<=\d)['′](?!s)/g, ' feet'],
  [/\b(in|ft|yd|cm)\.(?= (?:[a-z]{2}|x )|,)/g, '$1'],
  [/(?<=\d|\d ?[a-z]{1,6}) ?[x×*] ?(?=\d)/g, ' by '],
  [/(\d+) tiles\. each tile is (?:a )?square with an area of (?:one|1) (square \w+)/, 'an area of $1 $2'],
  [/\b(?:one|1) (?=is |measures )/g, 'other '],
  [/\b(?:one|1) of (?:the |its )?((?:\w+ )?(?:side|angle|leg|base|diagonal))s\b/g, '$1'],
  [
    new RegExp(
      `(?<!polygon.*)\\b(?:${NUMBER_WORD}|(?<![\\d./]|= ?|is |of |and |, )[1-4]) (?=${COUNTED})(?!.*polygon)|\\bone (?=${COUNTED})`,
      'g',
    ),
    '',
  ],
  [/\b(?:twice|double(?= the| its))\b/g, '2 times'],
  [/\b(?:thrice|triple(?= the| its))\b/g, '3 times'],
  [/\b(?:one[- ]|an? )?half\b(?![- ]circ)/g, '¤1/2'],
  [/\ba (third|fourth|quarter|fifth) (?=side|angle)/g, '$1 '],
  [/\b(?:one|two|three|a)[- ](?:third|fourth|quarter|fifth)s?\b/g, '¤$&'],
];

/** "A" and "a" are letters where a formula or the end of a clause follows. */
const ARTICLE =
  /\b(?:the|an|its|their|his|her|this|these|my)\b ?|(?<!\bangles? |\bat )\b[aA] (?!(?:is|and|if|when|given|equals|measures|in|for|of|where)\b)(?=[a-z]{2}|#)/g;

/** The names of people, which start with a capital in the middle of a story too. */
export const namesIn = (text: string): string[] =>
  text.match(
    /\b[A-Z][a-z]+(?='s\b| (?:has|is|wants|needs|builds|buys|bought|borrowed|made|makes|draws|drew|places|leans|puts|stands|walks)\b)/g,
  ) ?? [];

export function skeletonOf(written: string): Skeleton | undefined {
  const isShouted = !/[a-z]{2}/.test(written);
  let text = REWORDINGS.reduce(
    (rest, [pattern, words]) =>
      words === 'lower' ? rest.replace(pattern, (word) => word.toLowerCase()) : rest.replace(pattern, words),
    isShouted ? written.toLowerCase() : written,
  );
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(text);
    text = text.replace(pattern, ' ');
    return match;
  };
  const pi = take(PI_GIVEN)?.slice(1).find(Boolean);
  const unit = take(WANTED_UNIT)?.groups?.name;
  const amounts: Amount[] = [];
  let isReadable = true;
  text = withDigits(text.replaceAll('half', 'semi')).replace(AMOUNT, (...found) => {
    const {
      share,
      value: digits = '',
      before = '',
      name,
      after = '',
      degrees,
    } = found.at(-1) as Record<string, string | undefined>;
    const value = parseQuietly(digits.replace(/(?:sqrt|root) ?/, '√'));
    isReadable &&= value !== undefined;
    const power = /sq|2|²/.test(before + after) ? 2 : /cu|3|³/.test(before + after) ? 3 : 1;
    const carried = degrees ? '°' : name && shortUnit(name.replace(/^unit$/, 'units'));
    return ` #${amounts.push({ value: { ...(value as Expr), parens: false }, unit: carried, power, isShare: share !== undefined }) - 1} `;
  });
  const bare = text
    .replace(/[()]|'s\b/g, ' ')
    .replace(/ ?([=:]) ?/g, ' $1 ')
    .replace(/\s+/g, ' ')
    .replace(ARTICLE, '')
    .replace(
      /\b(?:measures?|sizes?|values?|measurements?) of (?!#)|(?<=find |is |out |calculate )values? of |\b(?:approximately|about(?= #)|exactly|respectively|approximate|exact)\b ?/g,
      '',
    )
    .replace(/ (?=[,.;?])/g, '')
    .trim();
  return isReadable
    ? { text: bare, amounts, pi: pi ? parseQuietly(pi) : undefined, unit: unit && shortUnit(unit) }
    : undefined;
}
