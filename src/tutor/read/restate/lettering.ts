// Triangles as trigonometry writes them: side a is opposite angle A.

const SIDES: Readonly<Record<string, string>> = { a: 'BC', b: 'AC', c: 'AB' };
const THIRD_SIDE =
  /^(?:a triangle has|in a triangle,?|find the (?:third|missing) side of a triangle with) (?:two )?sides (?:of |are )?([\d.]+ ?[a-z]{0,2}) and ([\d.]+ ?[a-z]{0,2}),? (?:and|with) (?:an?|the) (?:included angle|angle between them) (?:of |is )?([\d.]+) ?(?:°|degrees)\.?(?: find the (?:length of the )?(?:third|missing) side\.?)?$/i;

/** The request in the letters of the corners alone, if it has others for the sides of a triangle. */
export function inCornerLetters(text: string): string | undefined {
  const [, first, second, angle] = (/\b(?:third|missing) side/i.test(text) && THIRD_SIDE.exec(text)) || [];
  if (angle) return `In triangle ABC, AB = ${first}, AC = ${second} and angle A = ${angle}°. Find BC.`;
  const hasSides = /\b[abc] ?= ?\d/.test(text) && /\b[ABC] ?= ?[\d.]+ ?(?:°|deg)|\b[Aa]ngle [ABC]\b/.test(text);
  if (!hasSides || /\b(?!ABC\b)[A-Z]{3}\b/.test(text)) return undefined;
  const lettered = text
    .replace(/(?:\bside )?\b([abc])(?= ?=|[.,?]|$| (?:to|if|when|given|in|and)\b)/g, (_, side) => SIDES[side] as string)
    .replace(/(?<![Aa]ngle |∠ ?)\b([ABC])(?= ?= ?[\d.]+ ?(?:°|deg))/g, 'angle $1');
  return /\bABC\b/.test(text)
    ? lettered
    : `In triangle ABC: ${lettered.replace(/\b(?:in|of) (?:a|the) triangle(?: with| where)?,?/i, '')}`;
}

const IS_WORD = /^(?:add|bad|fed)$/;

/** "triangle abc, ab = 5" and "a(1, 2)" with the capitals that name points. */
export function inCapitals(text: string): string {
  const corners =
    /\b(?:triangle|quadrilateral|parallelogram|rectangle|square|rhombus|kite|trapezium|trapezoid) (abcd?|pqrs?|w?xyz|defg?|klmn?)\b/.exec(
      text,
    )?.[1];
  const pointed = text.replace(/\b[a-e](?='? ?\(-?\d+, ?-?\d+\))/g, (letter) => letter.toUpperCase());
  if (!corners) return pointed;
  return pointed.replace(
    new RegExp(String.raw`\b[${corners}]{2,4}\b|(?<=\b(?:angle|at) )[${corners}]\b`, 'g'),
    (name) => (IS_WORD.test(name) ? name : name.toUpperCase()),
  );
}
