import { call, decimal, equation, relation } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import { plainText } from '../../../spec/markup.js';
import { LessonBuilder } from '../lesson-builder.js';
import { CURRENCY } from '../reading/units.js';
import type { Topic } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { amountText, over, UNKNOWN } from './numerals.js';
import { said } from './percent-steps.js';
import { doubleLine } from './pictures.js';
import { singular } from './rate-lesson.js';
import { isPlainName, numberIn, pattern, stem } from './story.js';

interface Offer {
  readonly words: string;
  readonly size: Rational;
  readonly noun: string;
  readonly currency: string;
  readonly price: Rational;
}

const SIZE = '(?<size>[\\d.]+) ?(?<noun>[a-z]+)';
const PRICE = `(?<currency>${CURRENCY})(?<price>[\\d.]+)`;

function readOffer(words: string): Offer | undefined {
  const found = (pattern(`^${SIZE} (?:for|at) ${PRICE}$`).exec(words) ?? pattern(`^${PRICE} for ${SIZE}$`).exec(words))
    ?.groups;
  const [size, price] = [numberIn(found?.size), numberIn(found?.price)];
  return found?.noun && found.currency && isPlainName(found.noun) && size?.sign === 1 && price?.sign === 1
    ? { words, size, price, noun: found.noun, currency: found.currency }
    : undefined;
}

/** Which of two offers costs less for each unit. */
export const bestBuy: Topic = {
  name: 'best buy',
  teach(request) {
    const [, ...written] =
      /^which is (?:the |a )?(?:better|best) (?:buy|deal|value(?: for money)?)[:,?]? (.+?),? or (.+)$/i.exec(
        request.text,
      ) ?? [];
    const [first, second] = written.map(readOffer);
    if (!first || !second || first.currency !== second.currency || stem(first.noun) !== stem(second.noun))
      return undefined;
    const { currency, noun } = first;
    const each = ({ price, size }: Offer): Rational => price.div(size);
    const split = ({ price, size }: Offer) => over(decimal(price), decimal(size));
    const line = (offer: Offer, isKnown: boolean) =>
      doubleLine(
        noun,
        currency,
        [decimal(offer.size), decimal(offer.price)],
        ...(offer.size.isOne ? [] : [[decimal(offer.size.div(offer.size)), isKnown ? decimal(each(offer)) : UNKNOWN]]),
      );
    const [best, other] = each(first).compare(each(second)) <= 0 ? [first, second] : [second, first];
    const [isTie, one] = [each(best).equals(each(other)), plainText(singular(noun))];
    const problem = call('min', split(first), split(second));
    const lesson = new LessonBuilder(request, {
      title: `Which is the better buy: ${first.words} or ${second.words}?`,
      problem,
      aim: 'Compare offers by the price of one unit.',
    });
    lesson.open({ text: `The sizes differ, so compare the price of 1 ${one}.`, picture: line(first, false) });
    for (const offer of [first, second]) {
      const isPlain = each(offer).toDecimal() !== undefined;
      lesson.step({
        title: `The ${offer === first ? 'first' : 'second'} offer`,
        text: `Divide the price by the size: 1 ${one} costs ${said(each(offer), currency)}.`,
        claims: [equation(split(offer), decimal(each(offer)))],
        picture: line(offer, true),
        task:
          !lesson.hasTask && (isPlain || offer === second)
            ? blank(`At ${plainText(offer.words)}, what does 1 ${one} cost?`, decimal(each(offer)), split(offer))
            : undefined,
      });
    }
    lesson.step({
      title: 'Compare',
      text: isTie
        ? 'The unit prices are equal.'
        : `The lower unit price is the better buy: ${plainText(best.words)}. It is ${math(decimal(each(best)))} against ${math(decimal(each(other)))}.`,
      claims: [relation(split(best), isTie ? '=' : '<', split(other))],
    });
    const text = `${isTie ? 'Both are equally good' : best.words}: ${amountText(each(best), currency)} per ${singular(noun)}`;
    return lesson.finish({ kind: 'value', values: [decimal(each(best))], text }, [
      equation(problem, decimal(each(best))),
    ]);
  },
};
