import { call, dividedBy, neg, num, product, sum, symbol, ZERO } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { factsOf } from '../../../problem.js';
import { mentions, opposite, put } from '../../../solve/algebra/trees.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import { isPercent } from '../../../solve/numbers/numerals.js';
import type { Question, Solution } from '../../../solve/solution.js';
import { isStep } from '../../../solve/step.js';
import { filled, statementsOf } from '../../../solve/stories/equations.js';
import type { Standing, Values } from '../../../solve/stories/ids.js';
import type { Canvas, Play } from '../../canvas.js';
import { STORY_PLAY } from '../../english/handles.js';
import { nameOf, quantityOf } from '../../english/stories/quantities.js';
import type { Part } from '../../part.js';
import { chain, having, isTame, lengthOf, moving, readout, stepFor, worked } from '../handles.js';
import { fitsATree, withSigns } from '../numbers/tree-plays.js';
import { inTermsOf, keepsSense, piecesIn } from './in-terms.js';

/** Each quantity in terms of the given that is set free, following the steps that work them out. */
function following(given: string, { steps }: Solution, known: Values): Record<string, Expr> | undefined {
  const values: Record<string, Expr> = { ...known, [given]: symbol(given) };
  for (const { args } of steps.filter((step) => isStep(step, 'work-out-quantity'))) {
    const [statement, more] = statementsOf(args.fact) ?? [];
    if (!statement || more) return undefined;
    const { [args.letter]: _, ...others } = values;
    const formula = madeSubject(statement, args.letter);
    if (!formula || !symbolsOf(formula).every((name) => name in others)) return undefined;
    values[args.letter] = filled(formula, others);
  }
  return values;
}

/** The other side of an equation once a letter, which it has only once, stands alone. */
function madeSubject(statement: Expr, letter: string): Expr | undefined {
  if (!mentions(statement, letter)) return undefined;
  const sides = sidesOf(statement);
  let [own, other] = mentions(sides[0], letter) ? sides : (sides.toReversed() as [Expr, Expr]);
  while (own.kind !== 'symbol') {
    const parts = childrenOf(own);
    const at = parts.findIndex((part) => mentions(part, letter));
    const rest = parts.toSpliced(at, 1);
    if (own.kind === 'sum') other = sum(other, ...rest.map(opposite));
    else if (own.kind === 'product') other = dividedBy(other, product(...rest));
    else if (own.kind === 'neg') other = neg(other);
    else if (own.kind === 'quotient') other = at === 0 ? product(other, own.bottom) : dividedBy(own.top, other);
    else if (isPercent(own)) other = product(other, num(100));
    else return undefined;
    own = parts[at] as Expr;
  }
  return own.name === letter && !mentions(other, letter) ? other : undefined;
}

/** The smallest change in a given that keeps every count whole. */
function strideOf(values: Values, given: string, start: number, { quantities }: Question): number | undefined {
  const fine = stepFor(start);
  const counts = quantities.flatMap(({ name, values: kind }) =>
    kind && kind !== 'positive' ? (values[name] ?? []) : [],
  );
  const coarse = 10 ** Math.floor(Math.log10(start / 4));
  const strides = [
    ...(coarse > 1 ? [coarse] : []),
    ...Array.from({ length: 25 }, (_, at) => clean((at + 1) * (fine ?? 0))),
  ];
  return (
    fine &&
    strides.find((stride) =>
      counts.every((count) => Number.isInteger(clean(approximate(count, new Map([[given, start + stride]]))))),
    )
  );
}

/** One given of a story that is only worked through, set free, with the answer following it. */
export function whatIf(
  standing: Standing,
  measure: Expr,
  { question, solution }: Part,
  canvas: Canvas,
): Play | undefined {
  const givens = factsOf(question.facts, 'is').flatMap((fact) =>
    fact.measure.kind === 'symbol' && !fact.unit ? [fact.measure.name] : [],
  );
  const asked = quantityOf(measure, question.quantities);
  for (const given of asked ? givens.toReversed() : []) {
    const [start, quantity] = [approximate(standing.sizes[given] ?? ZERO), quantityOf(given, question.quantities)];
    const shown = start > 0 && start < 1e6 ? following(given, solution, standing.sizes) : undefined;
    const answer = shown?.[asked?.name ?? ''];
    if (!shown || !quantity || !answer || !isTame(answer, given, 2 * start) || lengthOf(answer) > 26) continue;
    const stride = strideOf(shown, given, start, question);
    if (!stride) continue;
    const freed = { shown, sizes: standing.sizes };
    const picture = inTermsOf(question, freed, given);
    const isAllowed = keepsSense(freed, given, piecesIn(picture));
    const stops = (way: number): number => {
      const failing = [1, 2, 3, 4, 5, 6].findIndex((count) => !isAllowed(clean(start + way * count * stride)));
      return failing < 0 ? 6 : failing;
    };
    const [min, max] = [clean(start - stops(-1) * stride), clean(start + stops(1) * stride)];
    if (min === max || (!picture && !fitsATree(answer))) continue;
    const name = nameOf(quantity);
    const handle = canvas.handle(name.length <= 20 ? name : STORY_PLAY.given, min, max, start, stride);
    const working = put(withSigns(answer), given, handle);
    const drawn = picture ? having(picture, given, handle) : moving(call('expressionTree', working));
    return {
      only: [drawn, readout(chain(working, worked(working)))],
      title: STORY_PLAY.whatIfTitle,
      text: STORY_PLAY.whatIf(name),
    };
  }
  return undefined;
}
