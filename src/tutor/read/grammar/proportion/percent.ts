import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { AskOf } from '../../../problem.js';
import { type Amount, amount } from '../../amounts.js';
import { asking, type Construction, type Meaning } from '../../meaning.js';
import { percentage } from '../../numbers.js';
import { anyOf, maybe, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

type Change = NonNullable<AskOf<'percent-change'>['change']>;
/** The number that is asked for. */
const SOUGHT = false;
type Slot<Value> = Value | typeof SOUGHT;

const percentWord = say`(percent|percentage|% | per cent)`;
const knownRate = percentage.map((rate) => childrenOf(rate)[0]);
const rate = anyOf(knownRate, say`what ${percentWord}`.means(SOUGHT));
const what =
  say`(what|which [number|amount] | how much | x|n|? | a|an|some|the [certain] number|amount|whole | it)`.means(SOUGHT);
const atEnd = where((tokens, at) => !tokens[at] || tokens[at]?.text === '?').map(() => SOUGHT as typeof SOUGHT);
const term = anyOf(amount, what);
const is = say`is|equals|=`;

/** Just one of the three may be missing. */
const ifOneSought = (slots: readonly unknown[], meaning: Meaning): Meaning | undefined =>
  slots.filter((slot) => slot === SOUGHT).length === 1 ? meaning : undefined;

const share = (part: Slot<Amount>, size: Slot<Expr>, whole: Slot<Amount>): Meaning | undefined =>
  ifOneSought(
    [part, size, whole],
    asking({ kind: 'percent', rate: size || undefined, whole: whole || undefined, part: part || undefined }),
  );

const changed = (
  before: Slot<Amount>,
  change: Change | undefined,
  size: Slot<Expr>,
  after: Slot<Amount> = SOUGHT,
): Meaning | undefined =>
  ifOneSought(
    [before, size, after],
    asking({
      kind: 'percent-change',
      before: before || undefined,
      after: after || undefined,
      rate: size || undefined,
      change,
    }),
  );

const changing = lexicon<Change>({
  increase: '(increase|increased|raise|raised | mark|marked up)',
  decrease: 'decrease|decreased|reduce|reduced|lower|lowered',
  discount: 'discount|discounted',
});
const than = lexicon<Change>({ increase: 'more|greater|higher than', decrease: 'less|smaller|lower than' });
const extra = lexicon<Change>({ tax: '([sales] tax | vat | gst)', tip: 'tip' });
const sign = lexicon<Change>({ increase: '+|plus', decrease: '-|minus' });
const changeName = say`${percentWord} [of] ${anyOf(
  lexicon<Change>({ increase: 'increase|rise', decrease: 'decrease|reduction|fall' }),
  say`(change | increase or decrease)`.means(SOUGHT),
)}`.as((_, change) => ({ change: change || undefined }));
const fromTo = say`[from] ${amount} to ${amount}`;
const outOf = say`${amount} out of ${amount}`;

export const percentClauses = (): Construction[] => [
  say`${term} ${maybe(is)} ${rate} of ${anyOf(term, atEnd)}`.as((part, verb, size, whole) =>
    verb || (part && !size) ? share(part, size, whole) : undefined,
  ),
  say`${rate} of ${term} ${is} ${anyOf(term, atEnd)}`.as((size, whole, _, part) => share(part, size, whole)),
  say`${knownRate} ${anyOf(say`of`, say`${anyOf(extra, say`discount|commission`)} on|of`)} ${amount}`.as(
    (size, _, whole) => share(SOUGHT, size, whole),
  ),
  say`the number|whole|amount if|when ${knownRate} [of (it | the number)] is ${amount}`.as((size, part) =>
    share(part, size, SOUGHT),
  ),
  say`what ${percentWord} is ${amount} [out] of ${amount}`.as((_, part, whole) => share(part, SOUGHT, whole)),
  say`${amount} as a|an ${percentWord} of ${amount}`.as((part, _, whole) => share(part, SOUGHT, whole)),
  say`${outOf} [is | as a|an | in | to a] [what] ${percentWord}`.as(([part, whole]) => share(part, SOUGHT, whole)),
  say`${percentWord} of|for ${outOf}`.as((_, [part, whole]) => share(part, SOUGHT, whole)),
  say`(what is | find | work out) (it | the|that number|amount|whole)`
    .means({ isInstruction: true })
    .where((_, { input }) => input.has('%', 'percent')),
  say`using|with [a] proportion~`.means({}),

  say`${changing} ${amount} by ${knownRate}`.as((change, before, size) => changed(before, change, size)),
  say`${term} [,] ${changing} by ${rate} ${maybe(say`[,] ${is} ${term}`)}`.as((before, change, size, after) =>
    changed(before, change, size, after?.[1]),
  ),
  say`${maybe(say`${term} ${is}`)} ${rate} ${than} ${term}`.as((after, size, change, before) =>
    changed(before, change, size, after?.[0]),
  ),
  say`add ${knownRate} ${maybe(extra)} [on] to ${amount}`.as((size, change, before) =>
    changed(before, change ?? 'increase', size),
  ),
  say`[take] ${knownRate} off [of] ${amount}`.as((size, before) => changed(before, 'discount', size)),
  say`${amount} (+ | plus) ${knownRate} ${extra}`.as((before, size, change) => changed(before, change, size)),
  say`${amount} ${sign} ${knownRate}`
    .as((before, change, size) => changed(before, change, size))
    .by(() => ({ id: 'calculator-percent' })),
  say`${changeName} [:] ${fromTo}`.as(({ change }, [before, after]) => changed(before, change, SOUGHT, after)),
  say`${fromTo} [,|.] [is what | what is [the] | find the] ${changeName}`.as(([before, after], { change }) =>
    changed(before, change, SOUGHT, after),
  ),
];
