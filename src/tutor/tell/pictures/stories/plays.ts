import { neg, num, sum } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { spoken } from '../../../../spec/diagrams/chart-parts.js';
import { factsOf } from '../../../problem.js';
import { isClosed, isSum, put } from '../../../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../../../solve/equations/statements.js';
import { isPercent } from '../../../solve/numbers/numerals.js';
import type { Question } from '../../../solve/solution.js';
import { filled } from '../../../solve/stories/equations.js';
import type { Standing } from '../../../solve/stories/ids.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { STORY_PLAY } from '../../english/handles.js';
import { CAPTIONS } from '../../english/proportion/index.js';
import { levelling } from '../equations/plays.js';
import { chain, having, isTame, lengthOf, stepFor, tested, trialValue, worked } from '../handles.js';
import { grouping, measuring, meeting } from '../numbers/whole-plays.js';
import { sliding } from '../proportion/plays.js';
import { hasGaps, inTermsOf, isCall, keepsSense, piecesIn } from './in-terms.js';
import { situation } from './situation.js';
import { whatIf } from './what-if.js';

/** A story of two amounts in step has a marker to slide along its double number line. */
function inStep(question: Question, standing: Standing, canvas: Canvas): Play | undefined {
  const [picture] = situation(question, standing);
  if (!isCall(picture, 'doubleNumberLine') || hasGaps(picture)) return undefined;
  const [upper, lower, first, last] = picture.args as [Expr, Expr, Expr, Expr];
  const [known, sought] = [first, last].map((pair) => childrenOf(pair).toReversed() as [Expr, Expr]) as [
    [Expr, Expr],
    [Expr, Expr],
  ];
  return sliding([lower, upper].map(spoken), known, approximate(sought[0]), canvas);
}

/** A story of common factors or multiples, or of packing, has the same things to move as the plain numbers would. */
function ofWholes({ facts }: Question, { sizes }: Standing, canvas: Canvas): Play | undefined {
  const wholeOf = (measure: Expr): bigint => {
    const value = literalValue(filled(measure, sizes));
    return value?.isInteger && value.sign > 0 ? value.top : 0n;
  };
  const [[common], [groups]] = [factsOf(facts, 'common'), factsOf(facts, 'groups')];
  const wholes = (common ? [common.measure, ...common.of] : groups ? [groups.total, groups.size] : []).map(wholeOf);
  const [first, ...rest] = wholes;
  if (!first || wholes.includes(0n)) return undefined;
  if (!common) return grouping(first, rest[0] as bigint, canvas);
  return common.is === 'factor' ? measuring(rest, canvas) : meeting(rest, first, canvas);
}

const percentageIn = ({ facts }: Question) => factsOf(facts, 'part').findLast(({ share }) => isPercent(share));

/** A story of a percentage has that to slide along its whole. */
function ofPercentage(question: Question, { sizes }: Standing, canvas: Canvas): Play | undefined {
  const fact = percentageIn(question);
  const [whole, share] = fact ? [fact.whole, fact.share].map((measure) => approximate(filled(measure, sizes))) : [];
  const rate = clean(100 * (share ?? 0));
  if (!whole || !stepFor(clean(whole))) return undefined;
  const play = sliding(
    [CAPTIONS.percent, CAPTIONS.amount()],
    [num(100), num(clean(whole))],
    stepFor(rate) ? rate : Math.round(rate),
    canvas,
  );
  return play && { ...play, text: STORY_PLAY.percent };
}

export const plays: Plays = {
  'pose-story': ({ args }, canvas, { question }) => ofWholes(question, args, canvas),
  'build-equation'({ args }, canvas, { question, solution }) {
    const [letter = '', more] = symbolsOf(args.equation);
    const [root, line] = [args.sizes[letter], args.equation];
    if (more || !root || !isEquation(line) || !literalValue(root) || factsOf(question.facts, 'shape').length > 0)
      return undefined;
    if (solution.steps.filter(({ rule }) => rule === 'build-equation').length > 1) return undefined;
    // A percentage, or two amounts in step, have a marker to slide at the end.
    if (isCall(situation(question, args)[0], 'doubleNumberLine') || percentageIn(question)) return undefined;
    const isPlain =
      stepFor(approximate(root)) && lengthOf(line) <= 22 && isTame(line, letter, 2 * Math.abs(approximate(root)));
    const picture = isPlain ? inTermsOf(question, args, letter) : undefined;
    const isAllowed = keepsSense(args, letter, piecesIn(picture));
    const value = picture && trialValue(canvas, letter, [root], isAllowed);
    if (!value) return levelling(line, letter, [root], canvas, isAllowed);
    const sides = sidesOf(put(line, letter, value));
    const [left, right] = isClosed(sides[0]) ? (sides.toReversed() as [Expr, Expr]) : sides;
    const test = chain(
      isClosed(right) && isSum(left)
        ? sum(...childrenOf(left).map((term) => (term.kind === 'neg' ? neg(worked(term.arg)) : worked(term))))
        : worked(left),
      worked(right),
    );
    return { only: [having(picture, letter, value), tested(test)], text: STORY_PLAY.guess(letter) };
  },
};

export const closings: Plays = {
  'answer-story'({ args }, canvas, part) {
    const [first, more] = args.answers;
    if (canvas.hasHandles || !first || factsOf(part.question.facts, 'shape').length > 0) return undefined;
    const isWorkedThrough =
      !more && !part.solution.steps.some(({ rule }) => rule === 'build-equation' || rule === 'name-unknowns');
    const own = inStep(part.question, args, canvas) ?? ofPercentage(part.question, args, canvas);
    return own ?? (isWorkedThrough ? whatIf(args, first.measure, part, canvas) : undefined);
  },
};
