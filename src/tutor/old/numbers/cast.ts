import { isPlainName, stem } from './story.js';

// Who and where a story is about. Numbers that belong to different people or places cannot be combined.

const NAME = '[A-Z][a-z]+';
const PERSON = new RegExp(
  `(?<=[a-z,] )(?<!\\b(?:from|to|in|at|on|of|an?|the|between|Mrs?|Ms) )${NAME}\\b|(?<=^|[.?] )${NAME}(?='s\\b| and ${NAME}| (?:[a-z]+(?:s|ed)|got|had|won|ran|read|sold|paid|made|bought|drove|can)\\b)`,
  'g',
);
const NO_PERSON = /^(?:He|She|They|We|You|There|This|Each|Find|Mrs?|Ms|Rs|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)$/;

/** Whether a story names two people, or speaks of both "he" and "she". */
export const hasTwoPeople = (text: string): boolean =>
  new Set(text.match(PERSON)?.filter((name) => isPlainName(name) && !NO_PERSON.test(name))).size > 1 ||
  (/\b(?:he|his)\b/i.test(text) && /\b(?:she|her)\b/i.test(text));

/** Whether things are counted in two places, as "in a class" and "in the school". */
export function hasTwoPlaces(text: string): boolean {
  const places = [
    ...text.matchAll(
      /\b(?:in|at) (?:an?|the|his|her) (?!ratio|form|same)((?:[a-z]+ )??[a-z]+)(?=$|[.,?]| (?:is|are|was|were|of|there|the|and|in|if)\b)/gi,
    ),
  ].map(([, place = '']) => stem(place.split(' ').at(-1) ?? ''));
  return new Set(places).size > 1;
}

/** People come in whole numbers. */
export const isPeople = (noun: string): boolean =>
  /^(?:student|pupil|child|kid|person|member|boy|girl|men|women|adult|teacher|worker|employe|voter|player)$/.test(
    stem(noun),
  );
