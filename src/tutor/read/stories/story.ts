import type { Span } from '../../problem.js';
import type { Input } from '../parser.js';
import type { Draft } from '../resolve.js';
import { idleSentences, withoutAsides, withoutIncidentals } from './asides.js';
import { Model, type Situation } from './model.js';
import { exchanges } from './plain/exchanges.js';
import { plainStory } from './plain/plain.js';
import { replyTo } from './reply.js';
import {
  withCurrencies,
  withDurations,
  withMixedUnits,
  withoutKnownFactors,
  withPureStrengths,
  withRepeats,
  withRoundTrip,
  withSelfCounted,
  withSlopesNamed,
  withSourceFirst,
  withStartTime,
} from './rewordings.js';
import { oneAge, yearsUntil } from './situations/ages.js';
import { changed, percentError } from './situations/changes.js';
import { coinsForMoney, moneyInCoins } from './situations/coins.js';
import { fewestLots } from './situations/fewest-lots.js';
import { figure } from './situations/figure.js';
import { withFormula } from './situations/formula.js';
import { greatestCommon } from './situations/greatest-common.js';
import { doubling, interest } from './situations/interest.js';
import { leastCommon } from './situations/least-common.js';
import { headsAndLegs } from './situations/legs.js';
import { linked } from './situations/linked.js';
import { stream, twoLegs } from './situations/motion.js';
import { pattern } from './situations/pattern.js';
import { budget, fare, rivalPlans } from './situations/plans.js';
import { priced } from './situations/priced.js';
import { purchases } from './situations/purchases.js';
import { chain, conversion, proportion, scale, unitRate } from './situations/rates.js';
import { ratioOfAmounts, slope } from './situations/ratio.js';
import { scaledRecipe } from './situations/recipe.js';
import { severalShares } from './situations/several-shares.js';
import { partOfWhole } from './situations/shares.js';
import { tolerance } from './situations/tolerance.js';
import { crew, work } from './situations/work.js';
import { parseStory, type Story } from './syntax/story.js';
import { has, is } from './syntax/words.js';

const MOST_NUMBERS = 16;

/** Every one is tried, and their answers must agree. Of those that do, the first gives the lesson. */
const SITUATIONS: readonly Situation[] = [
  priced,
  purchases,
  stream,
  twoLegs,
  work,
  interest,
  changed,
  percentError,
  partOfWhole,
  linked,
  greatestCommon,
  leastCommon,
  budget,
  fare,
  rivalPlans,
  proportion,
  scale,
  unitRate,
  chain,
  conversion,
  ratioOfAmounts,
  slope,
  tolerance,
  fewestLots,
  crew,
  doubling,
  pattern,
  scaledRecipe,
  coinsForMoney,
  moneyInCoins,
  headsAndLegs,
  oneAge,
  yearsUntil,
  severalShares,
  figure,
  plainStory,
  exchanges,
];

/** "The area of half a circle with radius 4" needs a law, which only one situation knows. */
const isOfFigure = ({ words }: Story): boolean =>
  has(words, 'angle|hypotenuse') ||
  (words.some((word) => is(word, 'area|volume|perimeter|circumference|radius|diameter')) &&
    words.some((word) =>
      is(word, 'circle|semicircle|rectangle|triangle|trapezoid|parallelogram|cube|cylinder|cone|sphere|prism|pyramid'),
    ));

function draftsOf(story: Story): Draft[] {
  const situations = story.formula
    ? [withFormula]
    : story.mentions.length === 0
      ? []
      : isOfFigure(story)
        ? [figure, ...(has(story.words, 'angle') ? [linked] : [])]
        : SITUATIONS;
  return situations.flatMap((situation) => situation(story, new Model(story)) ?? []);
}

/** Gives each quantity that is asked for the sentence that answers its question. */
function withReplies(draft: Draft, { queries, clauses }: Story, { tokens }: Input): Draft {
  const [ask] = draft.asks;
  const asked = ask?.kind === 'find' ? ask.measures : ask?.kind === 'limit' ? [ask.measure] : [];
  const quantities = draft.quantities?.map((quantity) => {
    const query = queries[asked.findIndex((measure) => measure.kind === 'symbol' && measure.name === quantity.name)];
    // "… for a child who weighs 60 pounds" goes on past its clause.
    const isWhole = query && !/^(?:who|that|which)$/.test(clauses[clauses.indexOf(query.clause) + 1]?.joint ?? '');
    const sentence = isWhole && queries.length === asked.length ? replyTo(query, quantity, tokens) : undefined;
    return sentence ? { ...quantity, sentence } : quantity;
  });
  return { ...draft, quantities };
}

const REWORDINGS = [
  withDurations,
  withMixedUnits,
  withoutKnownFactors,
  withPureStrengths,
  withSelfCounted,
  withRepeats,
  withCurrencies,
  withSourceFirst,
  withSlopesNamed,
  withRoundTrip,
];

/** A story in plainer words, then as it is, and then with ever fewer of the numbers that only set its scene. */
function waysToPut(whole: Story): Set<Story> {
  const plain = REWORDINGS.reduce((story, reword) => reword(story) ?? story, whole);
  const trimmed = withoutAsides(plain) ?? plain;
  return new Set([plain, whole, trimmed, withoutIncidentals(plain) ?? plain, withoutIncidentals(trimmed) ?? trimmed]);
}

/** Each complete reading of a word problem, with the sentences that play no part in it marked as unused. */
export function readStory(input: Input): Draft[] {
  const whole = parseStory(input);
  if (!whole || whole.queries.length === 0 || whole.mentions.length > MOST_NUMBERS) return [];
  let drafts: Draft[] = [];
  for (const story of waysToPut(whole)) if (drafts.length === 0) drafts = draftsOf(story);
  return drafts.map((draft) => ({
    ...withReplies(withStartTime(draft, whole), whole, input),
    unused: idleSentences(whole, draft),
  }));
}

/** For a story that was declined: the fewest words that kept any situation from reading it. */
export function unreadInStory(input: Input): readonly Span[] | undefined {
  const story = parseStory(input);
  if (!story || story.queries.length === 0 || story.mentions.length === 0 || story.mentions.length > MOST_NUMBERS)
    return undefined;
  const misses = (story.formula ? [withFormula] : SITUATIONS).map((situation) => {
    const model = new Model(story);
    situation(story, model);
    return model.missed;
  });
  return misses.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0] ?? [];
}
