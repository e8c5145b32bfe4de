import { literalValue } from '../../../../expr/walk.js';
import { pairsIn } from '../../../solve/proportion/equal-ratios.js';
import { type Amount, amount } from '../../amounts.js';
import { listed } from '../../maths/index.js';
import { asking, type Construction, type Want } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, several, token } from '../../parser.js';
import { say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { counted } from './rates.js';

/** `3:4 = x:20`, and `x/4 = 9/12`. */
export const solvingProportion: Want = {
  id: 'proportion',
  isGeneral: true,
  uses: ['maths'],
  ask: ({ maths: [statement, more], demands: { method } }) =>
    statement && !more && pairsIn(statement) && (!method || method === 'cross-multiplying')
      ? { kind: 'proportion', statement }
      : undefined,
};

/** In `3m : 4m` the m is a letter. */
const term = amount.where(
  ({ unit }, { input, to }) =>
    !unit || unit === 'p' || input.tokens[to - 1]?.kind !== 'letters' || input.tokens[to - 1]?.gap === ' ',
);
const terms = anyOf(
  several(term, say`:`),
  several(term, say`to`).where((_, { input }) => input.has('ratio', 'ratios', 'simplify', 'reduce', 'simplest')),
).where((all) => all.length > 1);
const unitForm = say`in the form ${anyOf(say`1 : n`.means('first'), say`n : 1`.means('second'))}`.as((one) => one);

const asFraction = (part: Amount, whole: Amount) => asking({ kind: 'ratio', terms: [part, whole], form: 'fraction' });
const person = token(({ kind, written }) => (kind === 'word' && /^\p{Lu}/u.test(written) ? written : undefined));
const parts = several(number, say`:|to`).where(
  (all) => all.length > 1 && all.every((part) => literalValue(part)?.isInteger),
);

export const ratioClauses = (): Construction[] => [
  verb.solve.means({ wants: [solvingProportion] }),
  say`[ratio [of] [:]] ${terms} [as a ratio] ${maybe(unitForm)}`.as((all, one) =>
    asking({ kind: 'ratio', terms: all, one }),
  ),
  say`the|this|each ratio`.means({}).where((_, { input, to }) => input.tokens[to]?.text !== 'of'),
  say`what fraction of ${amount} is ${amount}`.as((whole, part) => asFraction(part, whole)),
  say`${amount} (is what | as a) fraction of ${amount}`.as(asFraction),
  say`share|divide|split ${anyOf(amount, counted)} ${maybe(say`between|among|amongst ${listed(person)}`)} (in|into [the|a] ratio [of] | into) ${parts}`.as(
    (whole, people, all) =>
      people && people[0].length !== all.length
        ? undefined
        : asking({ kind: 'share', amount: whole, parts: all, names: people?.[0] }),
  ),
];
