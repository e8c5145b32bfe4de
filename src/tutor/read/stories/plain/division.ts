import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import type { Model } from '../model.js';
import { isMoney, type Thing } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, is, labelOf, shares } from '../syntax/words.js';
import { describe, isSameThing } from '../things.js';
import type { Entry } from './entries.js';
import { described, type Ledger } from './ledger.js';
import { poolOf } from './pool.js';
import { anyKindOf } from './selection.js';

export interface Asking {
  readonly story: Story;
  readonly model: Model;
  readonly ledger: Ledger;
  readonly entries: readonly Entry[];
  readonly query: Query;
}

const EVENLY = 'evenly|equally|equal|same|identical';
const OVER = 'left|remain|left over|leftover|extra';

/** Whom or what the question is for each of: "each child", "one comic". */
function oneOf({ query, story }: Asking): Thing | undefined {
  const one = story.mentions.find(
    ({ clause, size, isSpelled, unit }) => clause === query.clause && size.isOne && isSpelled && !unit,
  );
  const each = query.per ?? (one && { noun: one.noun });
  // "Each person" is each of whoever is counted.
  return each && has(each.noun.slice(0, 1), 'person|one') ? { noun: [] } : each;
}

/** Whether a question is after one of some equal shares, or after what those leave over. */
export function asksOfShares(asking: Asking): boolean {
  const { story, query, entries } = asking;
  const keepsRest = story.clauses.some(
    ({ words }) => has(words, 'keep the') && has(words, 'rest|extra|remainder|leftover'),
  );
  const isOver = has(query.words, OVER) || (keepsRest && has(query.words, 'keep'));
  return oneOf(asking) !== undefined || (isOver && has(story.told, EVENLY) && entries.every(({ per }) => !per));
}

/** The one rate that the story gives no count for. */
export const openRate = (entries: readonly Entry[]): Entry | undefined =>
  only(entries.filter(({ per }) => per && !entries.some((count) => !count.per && isSameThing(count, anyKindOf(per)))));

/** So much among so many: what does each get, or what is over? */
export function shareOfEach(asking: Asking, thing: Thing): Expr | undefined {
  const { story, model, ledger, entries } = asking;
  const each = oneOf(asking);
  const asksRest = !each;
  const others = entries.filter((entry) => !entry.per && !isSameThing(entry, thing));
  const among = only(
    others.filter((entry) => (!each?.noun.length && !each?.unit ? !entry.unit : isSameThing(entry, anyKindOf(each)))),
  );
  // "With 3 friends" may or may not count the one who shares.
  if (
    !among ||
    among.isVague ||
    (has(among.mention.before.slice(-3), 'with|and his|and her') &&
      !among.isSubject &&
      has(story.told, 'share|split|divide'))
  )
    return undefined;
  const pooled = entries.filter((entry) => entry !== among);
  const isPaidFor =
    isMoney(thing) &&
    pooled.some(
      ({ deed, mention }) =>
        is(deed, 'pay|spend|cost') || (mention.clause === among.mention.clause && is(mention.before.at(-1), 'for')),
    );
  const isTied = has(story.words, EVENLY) || (isPaidFor && is(among.deed, 'buy|pay|spend|cost|order'));
  const total =
    isTied && pooled.every(({ per }) => !per || entries.length > 2)
      ? poolOf(ledger, thing, among, asking.query.words)
      : undefined;
  if (!total || (asksRest && thing.unit)) return undefined;
  const count = ledger.sizeOf(among, described({ noun: among.noun, unit: each?.unit ?? among.unit }));
  model.allow('each', 'rest').headcount(1).know(`${OVER}|cost|pay|weigh|put|receive|place|person|share`);
  if (asksRest) {
    const rest = model.cover(story.words.filter((word) => is(word, 'extra'))).unknown({ measure: 'rest' }, 'n');
    model.state({ kind: 'groups', measure: rest, is: 'left-over', total, size: count });
    return rest;
  }
  const unit = thing.unit && each?.unit ? `${thing.unit}/${each.unit}` : thing.unit;
  const rate = model.unknown(
    { measure: 'each', unit, label: describe(thing).label, values: thing.unit ? 'positive' : 'whole' },
    'n',
  );
  model.state({ kind: 'rate', total, rate, count });
  return rate;
}

/** So much, at so much for each: for how many is there enough, how many does it take, or what is over? */
export function numberOfLots(
  { story, model, ledger, entries, query }: Asking,
  thing: Thing | undefined,
): Expr | undefined {
  const rate = openRate(entries);
  const per = rate?.per;
  if (!rate || !per || query.per) return undefined;
  const buysAll =
    has(story.words, 'as many') ||
    story.queries.some(({ clause }) => clause !== query.clause && has(clause.words, 'how many'));
  const asksRest =
    !!thing && isSameThing(thing, rate) && has(query.words, OVER) && (buysAll || has(story.told, 'full|fill'));
  const isNamed = per.unit
    ? per.unit === query.unit
    : !query.unit &&
      (query.noun.length === 0
        ? has(query.clause.words, 'how many')
        : shares(per.noun, query.noun) || (has(query.noun, 'trip') && has(rate.words, 'at a time')));
  const total = asksRest || isNamed ? poolOf(ledger, rate, rate, query.words) : undefined;
  if (!total) return undefined;
  const size = ledger.sizeOf(rate, { measure: 'each', unit: rate.unit, label: describe(rate).label });
  const isNeeded = has(query.clause.words, 'should|need|needed|require|must|have to|fewest|least|minimum|until|before');
  const isFull =
    story.queries.some(({ words }) => has(words, OVER)) ||
    has(query.words, 'can|could|full|complete|completely|most|greatest|maximum');
  const sought = model
    .allow('each', 'rest', 'bound')
    .cover(query.noun.filter((word) => is(word, 'trip')))
    .know(`${OVER}|fill|full|fewest|least|minimum|most|greatest|maximum|buy|afford|go|set|make|use|pack`)
    .unknown(
      asksRest
        ? { measure: 'rest', unit: rate.unit }
        : per.unit
          ? describe(per)
          : { measure: 'count', label: labelOf(query.noun.length > 0 ? query.noun : per.noun), values: 'whole' },
      'n',
    );
  const isWhole = !per.unit || /^(?:days|weeks|months)$/.test(per.unit);
  if (asksRest || (isWhole && (isNeeded || isFull)))
    model.state({
      kind: 'groups',
      measure: sought,
      is: asksRest ? 'left-over' : isNeeded ? 'needed' : 'full',
      total,
      size,
    });
  else model.state({ kind: 'rate', total, rate: size, count: sought });
  return sought;
}
