import { call, num, quoted } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { linksOf } from '../../../../spec/statements.js';
import { put } from '../../../solve/algebra/trees.js';
import type { MoveRules } from '../../../solve/equations/ids.js';
import { holds, worked } from '../../../solve/equations/truth.js';
import type { StepOf } from '../../../solve/step.js';
import { isStep } from '../../../solve/step.js';
import type { Painter, Pictures } from '../../canvas.js';
import { CAPTIONS } from '../../english/equations/phrases.js';
import type { Part } from '../../part.js';
import { Graphs } from './graphs.js';
import { labelled, lineOver, testLine } from './number-lines.js';

export const onBalance = (line: Expr): Expr[] =>
  line.kind === 'relation' && line.ops.length === 1 && line.ops[0] !== '!=' ? [call('balance', line)] : [];

/** The sides at one test value. Seen before and after a move, a negative factor swaps their order. */
function sidesAt(line: Expr, sample: Expr): Expr {
  const values = childrenOf(line).map((side) => worked(put(side, symbolsOf(line)[0] as string, sample)));
  const names = values.length > 2 ? CAPTIONS.three : [CAPTIONS.left, CAPTIONS.right];
  const reach = Math.max(...values.map((value) => Math.abs(approximate(value))));
  return lineOver([num(-reach), num(reach)], ...values.map((value, at) => labelled(names[at] as string, value)));
}

/** A story has a picture of its own, so graphs of its equation would only distract. */
export const isStory = ({ question }: Part): boolean => question.ask.kind === 'find';

/** The squares on a right triangle say more of its equation than a balance would. */
const keepsItsFigure = ({ solution }: Part): boolean =>
  solution.steps.some((step) => isStep(step, 'state-law') && step.args.law.view === 'squares');

type Action = readonly [verb: string, amount: Expr];

/** A move is shown on the balance, with what is done to both pans, unless its step says otherwise. */
const move =
  <Id extends keyof MoveRules>(action?: (step: StepOf<Id>) => Action): Painter<Id> =>
  (step, canvas, part) => {
    const { before, after } = step;
    const { view, tested, sample } = (step as StepOf<keyof MoveRules>).args;
    if (keepsItsFigure(part)) return undefined;
    if (view && !isStory(part)) return new Graphs(canvas, view).of(step.rule === 'take-roots' ? before : after);
    if (sample) return [sidesAt(before, sample), sidesAt(after, sample)];
    const [verb, amount] = action?.(step) ?? [];
    const balance =
      verb && amount && onBalance(before).length > 0
        ? [call('balance', before, quoted(verb), amount)]
        : onBalance(after);
    const all = tested ? [...balance, testLine(canvas, part, tested, after)] : balance;
    return all.length > 0 ? all : undefined;
  };

export const movePictures: Pictures = {
  'open-inner-brackets': move(),
  'clear-fractions': move(({ args }) => ['multiply', args.amount]),
  'clear-decimals': move(({ args }) => ['multiply', args.amount]),
  'clear-denominators': move(({ args }) => ['multiply', args.amount]),
  'multiply-across': move(),
  'open-brackets': move(),
  'tidy-sides': move(),
  'add-to-both-sides': move(({ args }) => ['add', args.amount]),
  'factor-out-unknown': move(),
  'scale-both-sides': move(({ args }) => [args.verb, args.amount]),
  'swap-sides': move(),
  'order-the-terms': move(),
  'take-roots': move(),
  'raise-both-sides': move(),
  // A balance has two pans, so of a chain it shows the link that fails, if one does.
  'read-what-is-left': ({ before }) =>
    onBalance(linksOf(before).find((link) => !holds(link)) ?? (linksOf(before)[0] as Expr)),
};
