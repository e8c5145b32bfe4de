import { num, power } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
import type { Draft } from '../../resolve.js';
import { only } from '../kinds.js';
import { NOT } from '../lexicon/classes.js';
import type { Model } from '../model.js';
import { dimensionOf, isLength, type Mention } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, is, labelOf, type Words } from '../syntax/words.js';

/** Something smaller that lies on a figure: one of the tiles that are laid over it, or a pond that takes up a part of it. */
export interface Piece {
  readonly mention: Mention;
  readonly isLaid: boolean;
  /** The words that are of it alone. */
  readonly words: Words;
}

const isArea = ({ unit }: Mention): boolean => dimensionOf(unit) === 'area';

export function pieceIn({ mentions, words: all }: Story, query: Query): Piece | undefined {
  const head = query.unit ? undefined : headOf(query.noun);
  const last = mentions.at(-1);
  if (!last || last.per?.unit || mentions.length < 2) return undefined;
  if (
    head &&
    is(head, 'tile|can|tin|bag|paver|slab') &&
    has(query.clause.words, 'how many') &&
    has(query.words, 'need|take|require') &&
    !has(all, 'around|round|along|border|edge of|its edge|half')
  ) {
    const isSquare = (at: number): boolean => is(all[at], 'square') && all[at + 1]?.lemma === head.lemma;
    const squares = all.filter((_, at) => isSquare(at));
    const own = only(
      mentions.filter(
        (each) => each.unit && has(each.clause.isQuestion ? each.before : each.clause.subject, head.lemma),
      ),
    );
    const isSide = own && isLength(own) && squares.length > 0 && has(own.about, 'side|edge');
    const isCover = own && isArea(own) && has(own.about, 'cover') && !has(own.about, 'box|pack');
    return isSide || isCover
      ? { mention: own, isLaid: true, words: [...squares, ...(own.clause.isQuestion ? [] : own.clause.words)] }
      : undefined;
  }
  const sentence = all.filter(
    ({ span }) => span[0] > (mentions.at(-2)?.clause.span[1] ?? 0) && span[1] <= query.clause.span[0],
  );
  const liesOnIt =
    is(sentence[0], 'a|an') &&
    has(sentence, 'inside the|in the|on it|of it|in it') &&
    !has(sentence, 'around|outside|beside|next');
  const asksRest =
    has(query.words, `${NOT}|remaining|left|uncovered`) &&
    has(query.words, 'cover|covered|take|uncovered|remaining|left') &&
    !has(query.words, 'percent|fraction|cost|perimeter');
  return isArea(last) && liesOnIt && asksRest ? { mention: last, isLaid: false, words: sentence } : undefined;
}

/** How many pieces an area takes, or how much of it one piece leaves. */
export function withPiece(
  { queries: [query], mentions }: Story,
  model: Model,
  { mention, isLaid, words }: Piece,
  area: Expr,
  unit: string,
  sizes: readonly Mention[],
): Draft | undefined {
  const square = `${unit}²`;
  if (!query) return undefined;
  if (!isLaid) {
    const rest = model.unknown({ label: 'area that is left', unit: square, values: 'positive' }, 'x');
    const part = model.given(mention, {
      label: `area of the ${labelOf(mention.clause.subject) || 'part'}`,
      unit: square,
    });
    return model
      .state({ kind: 'total', parts: [part, rest], whole: area })
      .allow('negation', 'rest')
      .know('covered|uncovered|remaining|left')
      .find(rest);
  }
  const name = headOf(query.noun)?.lemma;
  // Tiles that would have to be cut are more than the area says.
  const fits = (size: Mention): boolean =>
    isLength(size) &&
    !!unitsIn(size.unit ?? '', unit)
      ?.mul(size.size)
      .div(mention.size).isInteger;
  if (isLength(mention) && !sizes.every(fits)) return undefined;
  const each = { label: `area for one ${name}`, unit: square };
  const size = isLength(mention) ? model.unknown(each, 'a') : model.given(mention, each);
  if (isLength(mention))
    model.state({
      kind: 'is',
      measure: size,
      value: power(model.given(mention, { label: `side of one ${name}` }), num(2)),
    });
  const count = model.unknown(
    { measure: 'count', label: labelOf([headOf(query.noun) ?? []].flat()), values: 'whole' },
    'n',
  );
  return model
    .use(...mentions.filter(({ size: one, isSpelled, unit: own }) => one.isOne && isSpelled && !own))
    .cover(words.filter((word) => is(word, 'each')))
    .state({ kind: 'groups', measure: count, is: 'needed', total: area, size })
    .find(count);
}
