import { Rational } from '../../expr/rational.js';
import type { MathSpec } from '../../spec/schema.js';
import type { Request } from '../request.js';
import { teachChangeStory } from './changes/story.js';
import { teachCommission } from './commission.js';
import { teachGroupStory } from './group-stories.js';
import { teachPartStory } from './part-stories.js';
import { teachRate } from './percent-lessons.js';
import {
  agreeInUnit,
  isPlainName,
  isUsedUp,
  pattern,
  QUANTITY,
  quantityFrom,
  splitStory,
  stem,
  storyWords,
} from './story.js';

const contentOf = (text: string): string[] =>
  (text.match(/\p{L}+/gu) ?? [])
    .filter(
      (word) =>
        !/^(?:how|many|there|them|these|they|are|is|were|was|of|the|an?|in|do|does|did|have|has|to|he|she|get|got)$/i.test(
          word,
        ),
    )
    .map((word) => stem(word).replace(/(?:ed|ing)$/, ''));

/** "12 of the 30 students …", and marks out of a total. */
function teachOutOfStory(asking: Request): MathSpec | undefined {
  const request = {
    ...asking,
    text: asking.text.replace(/(?<=\b(?:scored?|scores|got|gets?) \d+)\/(?=\d)/i, ' out of '),
  };
  const words = storyWords(asking, request.text);
  const { facts, question } = splitStory(request);
  const [, some = '', all = '', noun = '', described = ''] =
    /^(\d+) (?:out )?of (?:the )?(\d+) ([a-z]+(?: in (?:an?|the) [a-z]+)?) ([a-z ]+)[.,] $/i.exec(facts) ?? [];
  const asked = contentOf(question.replace(/^what percent(?:age)?/i, '')).filter(
    (word) => !contentOf(noun).includes(word),
  );
  if (some && /^what percent/i.test(question) && asked.join() === contentOf(described).join() && !/\d/.test(question)) {
    return teachRate(request, Rational.fromDecimal(some), Rational.fromDecimal(all));
  }
  const score = words.take(pattern(`${QUANTITY}(?: [a-z]+){0,2}? out of ${QUANTITY}`));
  if (!score) return undefined;
  const [part, whole] = [quantityFrom(score[1]), quantityFrom(score[2])];
  const harmless =
    'percent percentage score scored scores got get gets answered mark marks questions correct correctly right grade points';
  const isFair =
    /(?:^|\b(?:scored?|scores|got|gets?|answered|answers) )$/i.test(facts.slice(0, score.index)) &&
    part &&
    whole &&
    agreeInUnit(part, whole) &&
    !/\b(?:wrong|incorrect|missed|not)/i.test(request.text) &&
    (score[0].match(/[a-z]+/gi) ?? []).every((word) => word === 'of' || isPlainName(word));
  const repeated = contentOf(question).every((word) =>
    contentOf(`${facts} ${harmless} what that find his her their it as work out calculate my`).includes(word),
  );
  return isFair &&
    repeated &&
    isUsedUp(words, facts, `${harmless} ${(facts.match(/[a-z]+/gi) ?? []).filter(isPlainName).join(' ')}`)
    ? teachRate(request, part.value, whole.value, whole.unit)
    : undefined;
}

/** Stories with one percent and one amount, or with two amounts and a percent to find. */
export function teachPercentStory(request: Request): MathSpec | undefined {
  if (/commission/i.test(request.text)) return teachCommission(request);
  return teachGroupStory(request) ?? teachPartStory(request) ?? teachChangeStory(request) ?? teachOutOfStory(request);
}
