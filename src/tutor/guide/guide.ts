// How to write a reading, for a model that we ask and for an agent that calls us.
import { EXAMPLES, type Example } from './examples.js';
import { outline } from './outline.js';

const RULES = `A reading says what is given and what is asked, and nothing of how to solve it:
{"quantities": […], "facts": […], "asks": […], "unused": […], "expect": […]}
- Each fact and ask has a "kind", its fields, and "words": the short, unbroken stretch of the problem that it comes from, copied exactly.
- Each number in a fact must stand in its "words", or in those of another fact that uses it. Work nothing out: write "1 - 15%", not "0.85". For any other number but 0 and 1 (7 days in a week, a dime is $0.10, 2 lengths in a perimeter), give the fact a "known" sentence that holds the number. A fact that no words state has only "known".
- "unused" quotes each number in digits that plays no part.
- "expect" is the answer that you get by yourself, a plain value for each thing asked, in that order, with no unit: 30% is "30". For a proof it is ["true"], or ["false"] if the statement is false.
- Maths is plain text: 2x + 3, a*b, x^2, 3/4, sqrt(2), pi, 15%, <=, floor(x), ceil(x), mod(a, b), abs(x), max(a, b). It has no units and no separators.`;

const STORIES = `In a story, give a quantity to each amount that is unknown or found on the way, named by one letter (not e). Put given numbers straight into the facts, and leave out facts that the question does not need. One fact is one step: choose the kind that fits it, as each has its own picture, and "relation" for the rest. Ask with one "find" for just what the question wants, or with "limit" if the story comes to one inequality in one letter, written as one "relation". Add no rounding unless the problem asks for it. A label is a noun phrase that can follow "the". A quantity that is a percentage has the unit "%", and is written "r%" in facts. Amounts that are added or compared have one unit: an "is" fact with its own "unit" converts common ones. For a right triangle's angles and other named shapes use a "shape" fact and its letters. Give "values" where a negative or fractional root would make no sense.`;

const FIGURES = `In a figure with lettered points, state every given in "figure" facts and ask with "prove" or "deduce". It has no quantities. Letter the points yourself if the problem does not, and name an angle by three. Say a line by its points: "the line through C perpendicular to AB meets line DF at E" is perpendicular(CE, AB) and on(E, line(DF)). "Again" needs no fact. The proof must hold in every figure that fits your facts, so state the order too: which point lies between which, and which lie on one side of a line. If that comes from the intended diagram and no words give it, say it in "known". Never state what is to be proved, nor anything that has to be deduced.`;

const NOTATION = 'Below, ? marks what may be left out, [] a list and # a JSON number. Other fields are strings.';

const shown = ({ text, reading }: Example): string => `${text}\n${JSON.stringify(reading)}`;

/** A request to a model has room for only these. The rest are drills, which the tutor's own grammar reads well. */
const IN_A_REQUEST =
  `is compare total part ratio rate change proportion simple-interest growth work common groups relation
  find limit variation shape figure prove deduce right-angle-test trigonometry trials probability data measure-data
  missing-value terms sequence of-sequence evaluate divide-whole factors gcf-lcm translate percent percent-change share
  convert best-buy simplify expand factor show solve check points line graph`.split(/\s+/);

/** The guide, with the kinds that are wanted. */
export function readingGuide(isWanted = (kind: string) => IN_A_REQUEST.includes(kind)): string {
  const { quantity, facts, asks, ofEveryAsk } = outline(isWanted);
  return [
    RULES,
    STORIES,
    FIGURES,
    NOTATION,
    `A quantity: ${quantity}`,
    `Kinds of fact:\n${facts}`,
    `Kinds of ask:\n${asks}`,
    `Any ask may have, if the problem demands it: ${ofEveryAsk}`,
    `Examples:\n${Object.values(EXAMPLES).map(shown).join('\n')}`,
  ].join('\n\n');
}

/** An agent gives the text too, which we supply for a model that we ask. */
const withText = (guide: string): string =>
  guide.replace('{"quantities"', '{"text": "the problem, word for word", "quantities"');

export const agentsReadingGuide = (): string => withText(readingGuide(() => true));

const OF_STORIES = /^(is|compare|total|part|ratio|rate|change|work|common|groups|shape|relation)$/;
const SPEAKS_OF_POINTS =
  /[∠△⊥⟂∥≅]|\b(?:triangle|angle|segment|line|chord|quadrilateral|parallelogram)s? [A-Z]{2,4}\b|\b[A-Z]{2} ?=|\b[Pp]rove\b.*\b(?:angle|triangle|circle|diagonal|parallel)/;

/** As much of the guide as one problem is likely to need, with the nearest example. */
export function shortReadingGuide(problem: string): string {
  const isFigure = SPEAKS_OF_POINTS.test(problem);
  const { facts } = outline((kind) => (isFigure ? kind === 'figure' : OF_STORIES.test(kind)));
  const { asks } = outline((kind) => (isFigure ? /^(prove|deduce)$/ : /^(find|limit)$/).test(kind));
  const isOfSeveral = /\b(each|both|in all|total|together|altogether)\b/i.test(problem);
  const { text, reading } = EXAMPLES[isFigure ? 'figure' : isOfSeveral ? 'story' : 'known'];
  return [
    withText(RULES),
    isFigure ? FIGURES : STORIES,
    `${NOTATION}\nKinds of fact:\n${facts}\nKinds of ask:\n${asks}`,
    `Example:\n${JSON.stringify({ text, ...reading })}`,
  ].join('\n');
}
