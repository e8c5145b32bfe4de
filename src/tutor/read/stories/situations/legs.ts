import { num, product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { isPlural, plural } from '../lexicon/inflection.js';
import type { Situation } from '../model.js';
import type { Mention } from '../syntax/mentions.js';
import { conjunctsOf, has, is, type Words } from '../syntax/words.js';
import { describe, isWhole, TOTAL } from '../things.js';

const LIMBS: readonly (readonly [limb: string, count: number, owners: string])[] = [
  ['leg', 2, 'chicken|hen|duck|goose|turkey|bird|rooster|ostrich'],
  ['leg', 4, 'cow|pig|rabbit|sheep|goat|horse|dog|cat|buffalo'],
  ['wheel', 2, 'bicycle|bike|motorcycle|motorbike'],
  ['wheel', 3, 'tricycle'],
  ['wheel', 4, 'car'],
];

/** Two kinds of animal or vehicle, counted once by the head and once by the leg or the wheel. */
export const headsAndLegs: Situation = (story, model) => {
  const limbs = only(story.mentions.filter(({ noun }) => is(noun[0], 'leg|wheel')));
  const heads = only(story.mentions.filter((each) => each !== limbs));
  if (
    !limbs ||
    !heads ||
    [limbs, heads].some((each) => each.per || !isWhole(each)) ||
    story.queries.some((query) => query.difference)
  )
    return undefined;
  const owners = story.words.flatMap((word) => {
    const row = LIMBS.find(([limb, , names]) => is(limbs.noun[0], limb) && is(word, names));
    return row ? { word, each: row[1] } : [];
  });
  const kinds = [...new Map(owners.map((owner) => [owner.word.lemma, owner])).values()];
  const isOfAll =
    is(heads.noun[0], 'head|animal|vehicle') ||
    (heads.noun.length === 0 && has(heads.after, TOTAL)) ||
    kinds.every(({ word }) => has(heads.about, word.lemma) && has(heads.after, 'and'));
  const isKind = (words: Words): boolean => kinds.some(({ word }) => has(words, word.lemma));
  const listsOthers = story.clauses.some(
    ({ words }) =>
      isKind(words) &&
      conjunctsOf(words).filter(
        (row) => row.some(({ text }) => isPlural(text)) && !has(row, 'leg|wheel|head|animal|vehicle'),
      ).length > 2,
  );
  if (kinds.length !== 2 || !isOfAll || listsOthers) return undefined;
  const counts = kinds.map(({ word }) =>
    model.unknown({ measure: 'count', label: plural(word.text), values: 'whole' }),
  );
  const total = (mention: Mention): Expr => model.given(mention, { ...describe(mention), isTotal: true });
  model.state({ kind: 'total', parts: counts, whole: total(heads) });
  model.state({
    kind: 'total',
    parts: kinds.map(({ each }, at) => product(num(each), counts[at] as Expr)),
    whole: total(limbs),
  });
  const asked = story.queries.flatMap(({ words }) => words);
  if (has(asked, 'leg|wheel')) return undefined;
  return model
    .allow('each', 'vague')
    .know('animal')
    .find(...counts.filter((_, at) => has(asked, `each|${kinds[at]?.word.lemma}`)));
};
