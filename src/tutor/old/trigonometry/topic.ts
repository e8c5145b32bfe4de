import { approximate } from '../../../expr/numeric.js';
import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { ifReadable } from '../../../spec/faults.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Request, Topic } from '../request.js';
import { angleLesson, sidesWith } from './angle.js';
import { ratiosLesson } from './ratios.js';
import { meaningOf, type Ratio, type Side } from './triangle.js';
import { valueLesson } from './value.js';

const RATIO = '(sin|cos|tan)';
const LETTER = '(theta|alpha|beta|[a-z])(?![a-z])';
const NUMBER = String.raw`(?:\d*\.)?\d+`;
const TERM = String.raw`(?:(?:${NUMBER} ?)?(?:sqrt|√) ?(?:\(\d+\)|\d+)|${NUMBER})`;
const AMOUNT = String.raw`(-?(?:\(${TERM}\)|${TERM})(?: ?/ ?(?:\(${TERM}\)|${TERM}))?)`;
const OF_LETTER = String.raw`(?: of)?(?: (?:the )?angle)? ?(?:\(${LETTER}°?\)|${LETTER}°?)`;

const VALUE = new RegExp(String.raw`\b${RATIO}(?: of)? ?(\()?(-?${NUMBER})(°)?(\))?(°)?(?: ?= ?\??$)?`, 'i');
const INVERSE = new RegExp(
  String.raw`\b(?:(?:arc|a|inverse )${RATIO}|${RATIO} ?(?:\^ ?-1|\^\(-1\)|⁻¹))(?: of)? ?(?:\(${AMOUNT}\)|${AMOUNT})`,
  'i',
);
const EQUATION = new RegExp(String.raw`\b${RATIO}${OF_LETTER} ?(?:=|is) ?${AMOUNT}`, 'i');
const ASKED = new RegExp(
  String.raw`\b${RATIO}(?: of (?:the|this|that) angle\b(?! [b-z]\b)|\b(?=,|$| and\b)|${OF_LETTER})`,
  'gi',
);
const SIDE = new RegExp(
  String.raw`\b(opp(?:osite)?|adj(?:acent)?|hyp(?:otenuse)?)(?: side| leg)?(?: (?:is|of|length))* ?[=:]? ?${AMOUNT}(?: ?(mm|cm|km|m|ft|in(?=,|$| and))\b)?`,
  'gi',
);
const FILLER =
  /\b(?:find|solve|evaluate|calculate|compute|determine|work out|write(?: down)?|state|give|what(?:'s| is| are)|the|exact(?:ly)?|values?|size|measure|of|for|if|given|that|when|where|then|and|is|an|acute|angle|in degrees|(?:use|using|with|without(?: using)?) (?:a|your) calculator(?: to)?|(?:in )?(?:a )?right(?:[- ]angled?)? triangle|has|with)\b|[,.;:?]/gi;

function tidied(text: string): string {
  return text
    .replace(/\\(?=sin|cos|tan|arc|theta|alpha|beta)/g, ' ')
    .replace(/\\sqrt\{(\d+)\}/g, 'sqrt($1)')
    .replace(/\\[dt]?frac\{([^{}]+)\}\{([^{}]+)\}/g, '($1)/($2)')
    .replace(/\^\{-1\}/g, '^-1')
    .replace(/−/g, '-')
    .replace(/[θαβ]/g, (letter) => ` ${{ θ: 'theta', α: 'alpha', β: 'beta' }[letter]}`)
    .replace(/\b(?:(sin|cos)(?:e|ine)|(tan)gent)\b/gi, '$1$2')
    .replace(/(?<=\d) ?deg(?:rees?)?\b/gi, '°')
    .replace(/\s+/g, ' ')
    .replace(/\( /g, '(')
    .replace(/ ?\/ ?cos ?\/ ?tan\b/i, ', cos, tan')
    .trim();
}

const wordsLeft = (text: string): string[] => text.replace(FILLER, ' ').split(' ').filter(Boolean);
const ratioIn = (word = ''): Ratio => word.toLowerCase() as Ratio;

function amountIn(written = ''): Expr | undefined {
  return ifReadable(() => {
    const value = parse(written.replace(/\(([\d.]+|sqrt\(\d+\))\)(?<!sqrt ?\(\d+\))/g, '$1'));
    return Math.abs(approximate(value)) < 1e9 ? value : undefined;
  });
}

function teachValue(request: Request, text: string): MathSpec | undefined {
  const [all, ratio, opens, size, inner, closes, outer] = VALUE.exec(text) ?? [];
  if (!all || !opens !== !closes || wordsLeft(text.replace(all, ' ')).length > 0) return undefined;
  const angle = amountIn(size);
  const degrees = angle && literalValue(angle);
  if (!degrees) return undefined;
  const isMarked = inner || outer || /in degrees/i.test(text) || degrees.isZero;
  const notices = isMarked ? request.notices : [...request.notices, `The angle ${size} is read as degrees.`];
  return valueLesson({ ...request, notices }, ratioIn(ratio), degrees, /exact|without/i.test(text));
}

function teachInverse(request: Request, text: string): MathSpec | undefined {
  const [all, before, after, bracketed, bare] = INVERSE.exec(text) ?? [];
  const value = all && wordsLeft(text.replace(all, ' ')).length === 0 && amountIn(bracketed ?? bare);
  return value ? angleLesson(request, ratioIn(before ?? after), 'theta', value) : undefined;
}

const withoutAcute = (text: string, letter: string): string =>
  text.replace(new RegExp(String.raw`\b${letter} is (?:an )?acute`), ' ');

/** The ratios that a text asks for, if it says nothing else and they are all of one angle. */
function askedIn(text: string, known?: string): { asked: Ratio[]; letter: string } | undefined {
  const matches = [...text.matchAll(ASKED)];
  const letters = new Set(
    [known, ...matches.map((match) => match[2] ?? match[3])].filter((name) => name !== undefined),
  );
  const [letter = 'theta', other] = letters;
  const rest = withoutAcute(text, letter).replace(ASKED, '#');
  // Ratios side by side are a product, and "the angle and cos A" asks for more than ratios.
  const isWhole = !/# *#|angle and #|# and (?:the )?angle/i.test(rest) && wordsLeft(rest).every((word) => word === '#');
  // The sides are called a, b and c.
  if (matches.length === 0 || other || !isWhole || /^[abc]$/.test(letter)) return undefined;
  return { asked: [...new Set(matches.map((match) => ratioIn(match[1])))], letter };
}

function teachEquation(request: Request, text: string): MathSpec | undefined {
  const [all, word, bracketed, bare, amount] = EQUATION.exec(text) ?? [];
  const [ratio, letter, value] = [ratioIn(word), bracketed ?? bare, all && amountIn(amount)];
  if (!all || !letter || !value || letter === 'e') return undefined;
  // In "find x sin x = 1" the letter may be a factor.
  if (text.includes(` ${letter} ${all}`) && !/\bfor\b/i.test(text)) return undefined;
  const rest = text.replace(all, ',').trim();
  const sought = new RegExp(String.raw`\b(?:find|for|of|angle|is|calculate|determine|out) +${letter}\b`, 'gi');
  if (wordsLeft(withoutAcute(rest, letter).replace(sought, ' ')).length === 0)
    return angleLesson(request, ratio, letter, value);
  const question = askedIn(rest, letter);
  const sides = question && sidesWith(request, ratio, value);
  const setting = `${meaningOf(ratio)} So draw a right triangle with those two sides.`;
  return sides && ratiosLesson(request, { ...question, sides, setting });
}

function teachSides(request: Request, text: string): MathSpec | undefined {
  const matches = [...text.matchAll(SIDE)];
  const question = matches.length === 2 ? askedIn(text.replace(SIDE, ',')) : undefined;
  const sides: Partial<Record<Side, Expr>> = {};
  for (const [, name = '', amount] of matches) {
    const value = amountIn(amount);
    if (value && approximate(value) > 0) sides[/^o/i.test(name) ? 'a' : /^a/i.test(name) ? 'b' : 'c'] = value;
  }
  const [unit, otherUnit] = matches.map((match) => match[3]);
  if (!question || Object.keys(sides).length !== 2 || unit !== otherUnit) return undefined;
  return ratiosLesson(request, { ...question, sides, unit });
}

const CORNERS = /(?:triangle|[△Δ∆]) ?([A-Z]{3})\b/;
const RIGHT_AT =
  /right[- ]angled? (?:is )?at ([A-Z])\b|(?:angle |∠ ?)?\b([A-Z]) (?:is (?:the|a) right angle|(?:=|is) 90°)/;
const NAMED_SIDE = new RegExp(String.raw`\b([A-Z]{2}) ?= ?${AMOUNT}(?: ?(mm|cm|km|m|ft)\b)?`, 'g');

/** "In triangle ABC, right-angled at B, AB = 24 and BC = 7. Find sin A." The angle asked about names the sides. */
function teachCorners(request: Request, text: string): MathSpec | undefined {
  const [corners = '', right] = [CORNERS.exec(text)?.[1], RIGHT_AT.exec(text)?.slice(1).find(Boolean)];
  const rest = text.replace(CORNERS, 'right triangle').replace(RIGHT_AT, ',').replace('right right', 'right');
  const [question, matches] = [askedIn(rest.replace(NAMED_SIDE, ',')), [...rest.matchAll(NAMED_SIDE)]];
  const third = [...corners].filter((corner) => corner !== right && corner !== question?.letter);
  if (!question || new Set(corners).size !== 3 || third.length !== 1 || matches.length !== 2) return undefined;
  const sides: Partial<Record<Side, Expr>> = {};
  const names = matches.map(([, ends = '', amount]) => {
    const [facing, other] = [...corners].filter((corner) => !ends.includes(corner));
    const [side, value] = [facing === right ? 'c' : facing === question.letter ? 'a' : 'b', amountIn(amount)] as const;
    if (!other && value && approximate(value) > 0) sides[side] = value;
    return `${ends} is called ${side}`;
  });
  const [unit, otherUnit] = matches.map((match) => match[3]);
  if (Object.keys(sides).length !== 2 || unit !== otherUnit) return undefined;
  const notices = [...request.notices, `In this lesson ${names.join(' and ')}.`];
  return ratiosLesson({ ...request, notices }, { ...question, sides, unit });
}

/** One trigonometric ratio: from its angle, from two sides or from another ratio, and the angle from it. */
export const trigonometry: Topic = {
  name: 'trigonometry',
  teach(request) {
    if (!/sin|cos|tan/i.test(request.text)) return undefined;
    const text = tidied(request.text);
    return (
      teachValue(request, text) ??
      teachInverse(request, text) ??
      teachEquation(request, text) ??
      teachSides(request, text) ??
      teachCorners(request, text)
    );
  },
};
