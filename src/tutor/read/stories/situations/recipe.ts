import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { TIMES } from '../syntax/figures.js';
import { isPlain } from '../syntax/mentions.js';
import { has } from '../syntax/words.js';
import { isSought, sized } from '../things.js';

/** "Triple the recipe": so many times each amount in it. */
export const scaledRecipe: Situation = (story, model) => {
  const query = only(story.queries);
  const factor = only(
    story.mentions.filter(
      ({ unit, after, noun, size }) =>
        (unit === TIMES || (!unit && size.floor() === 0n)) && has([...noun, ...after].slice(0, 3), 'recipe|batch'),
    ),
  );
  const amount = only(story.mentions.filter((each) => each !== factor));
  if (!query || !factor || !amount || !isPlain(amount) || amount.per || query.difference || query.per) return undefined;
  if (
    !isSought(query, amount) ||
    !has(amount.about, 'recipe|batch') ||
    amount.span[0] > factor.span[0] ||
    !has(query.words, 'need|use')
  )
    return undefined;
  const description = sized(amount, query);
  const scaled = model.unknown({ ...description, isTotal: true }, 'x');
  return model
    .state({ kind: 'compare', left: scaled, right: model.given(amount, description), times: factor.value }, factor)
    .find(scaled);
};
