import { isPlainName, stem } from '../numbers/story.js';
import { withDigits } from '../reading/number-words.js';

/** Words after which the listed numbers may not be the data, or not all of it. */
const LOADED =
  /^(?:frequenc\w+|cumulative|weighted|speeds?|rates?|lowest|highest|smallest|largest|least|greatest|between|includ\w+|part|ends?|missing|unknown|wrong\w*|remov\w+|add\w*|drop\w*|ignor\w+|consecutive|even|odd|prime|positive|negative|new|sequence|interval|quartiles?|deviations?|factors?|multiples?)$/;
const GENERAL = /^(?:number|valu|data|amount|cost|pric|scor|mark|grad|result)$/;

const MEASURED = /^(?:age|height|weight|mass|length|time|temperature)s?$/;
const COUNTED = /^(?:scores?|scored|marks?|prices?|costs?|goals|points)$/;
const PERIOD = /^(?:last|each|per|daily|weekly|monthly)$/;

/**
 * The words with which a story says what its data are, or none if they could change the data. Undefined if the
 * question is about other data, as "the mean weight" is after a list of heights.
 */
export function settingOf(text: string, measure: RegExp): string | undefined {
  const [, facts = '', question = ''] =
    /^(.*\d.*?)\b((?:find|what|calculate|work out|determine|identify|compute)\b\D*)$/.exec(text) ?? [];
  const told: string[] = facts.match(/[a-z]+/g) ?? [];
  const subject: string[] =
    question
      .split(measure)
      .slice(1)
      .join(' ')
      .match(/[a-z]{3,}/g) ?? [];
  const isTold = (word: string): boolean => told.map(stem).includes(stem(word));
  const isDescribed = told.some((word) => MEASURED.test(word) || COUNTED.test(word));
  if (told.includes('goals') && subject.includes('points')) return undefined;
  if (isDescribed && subject.some((word) => MEASURED.test(word) && !isTold(word))) return undefined;
  if (/\b(?:some|two|three|four|five|six|\d+) of (?:the|them|these)\b/.test(facts)) return undefined;
  const asksOfAll =
    !/\b(?:boys|girls|men|women)\b/.test(question) &&
    subject.every(
      (word) => isTold(word) || GENERAL.test(stem(word)) || /^(?:the|and|for|her|his|their|these)$/.test(word),
    );
  const endsOnList = /\d\S*(?: [a-z]+)?(?: in \w+ [a-z]+)?[.,;]? $/.test(facts);
  const isPlain = !measure.test(facts) && endsOnList && !told.some((word) => LOADED.test(word));
  return asksOfAll && isPlain
    ? `identify cost by ${told.filter((word) => (isPlainName(word) && withDigits(word) === word) || PERIOD.test(word)).join(' ')}`
    : '';
}
