import { neg, num, quoted, sum } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { spoken } from '../../../../spec/diagrams/chart-parts.js';
import { isNumeral } from '../../../../spec/diagrams/operations.js';
import { factsOf } from '../../../problem.js';
import { isClosed, isSum, put } from '../../../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../../../solve/equations/statements.js';
import { isPercent } from '../../../solve/numbers/numerals.js';
import { axisRange } from '../../../solve/ranges.js';
import type { Question } from '../../../solve/solution.js';
import { isStep } from '../../../solve/step.js';
import { filled } from '../../../solve/stories/equations.js';
import type { Standing } from '../../../solve/stories/ids.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { GRAPH_PLAY, STORY_PLAY } from '../../english/handles.js';
import { CAPTIONS } from '../../english/proportion/index.js';
import { quantityOf } from '../../english/stories/quantities.js';
import type { Part } from '../../part.js';
import { levelling, ofRoots } from '../equations/plays.js';
import { Sketch, valueNear } from '../equations/sketch.js';
import { fitting } from '../equations/system-plays.js';
import { chain, dragged, having, isTame, lengthOf, readout, stepFor, tested, trialValue, worked } from '../handles.js';
import { laying } from '../numbers/fraction-plays.js';
import { freeingANumber } from '../numbers/tree-plays.js';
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
  if (groups?.is === 'full' && wholes.includes(0n)) {
    const [length, piece] = [groups.total, groups.size].map((measure) => filled(measure, sizes)) as [Expr, Expr];
    return isNumeral(length) && isNumeral(piece) ? laying(length, piece, canvas) : undefined;
  }
  if (!first || wholes.includes(0n)) return undefined;
  if (!common) return grouping(first, rest[0] as bigint, canvas);
  return common.is === 'factor' ? measuring(rest, canvas) : meeting(rest, first, canvas);
}

const percentageIn = ({ facts }: Question) => factsOf(facts, 'part').findLast(({ share }) => isPercent(share));

/** A story of a percentage has that to slide along its whole. */
function ofPercentage(question: Question, { sizes }: Standing, canvas: Canvas): Play | undefined {
  const fact = percentageIn(question);
  const [whole, share] = fact ? [fact.whole, fact.share].map((measure) => approximate(filled(measure, sizes))) : [];
  const rate = clean(100 * Math.abs(share ?? 0));
  if (!whole || !stepFor(clean(whole))) return undefined;
  const play = sliding(
    [CAPTIONS.percent, CAPTIONS.amount()],
    [num(100), num(clean(whole))],
    stepFor(rate) ? rate : Math.round(rate),
    canvas,
  );
  return play && { ...play, text: STORY_PLAY.percent };
}

/** An amount that is given in one unit and wanted in another, on a double number line. */
function converting({ facts, quantities }: Question, { sizes }: Standing, canvas: Canvas): Play | undefined {
  const [fact, more] = factsOf(facts, 'is');
  const wanted = fact && quantityOf(fact.measure, quantities);
  if (!fact?.unit || more || facts.length > 1 || !wanted?.unit || lengthOf(filled(fact.measure, sizes)) > 12)
    return undefined;
  return sliding([fact.unit, wanted.unit], [fact.value, filled(fact.measure, sizes)], approximate(fact.value), canvas);
}

/** A story's equations, with other values to try in them. */
function ofEquations({ solution: { steps } }: Part, { sizes }: Standing, canvas: Canvas): Play | undefined {
  const plane = steps.flatMap(({ args }) => ('plane' in args ? [args.plane] : []))[0];
  if (plane) return fitting(plane, canvas);
  const line = steps.find((step) => isStep(step, 'build-equation'))?.args.equation;
  const root = line && sizes[symbolsOf(line).join()];
  return root && ofRoots(line, [root], canvas);
}

/** The last calculation of a story, with one of its numbers set free. */
function ofLastSum({ solution: { steps } }: Part, canvas: Canvas): Play | undefined {
  const sides = steps.findLast((step) => isStep(step, 'work-out-quantity'))?.claims?.flatMap(childrenOf) ?? [];
  const sum = sides.find((side) => isClosed(side) && !isNumeral(side));
  return sum && freeingANumber(sum, canvas, 0);
}

/** A point to drag along the graph of a variation, where the ratio or the product stays the same. */
function varying(rule: Expr, canvas: Canvas): Play | undefined {
  const [subject, height] = sidesOf(rule);
  const [letter = '', more] = symbolsOf(height);
  const heights = [1, 2, 6].map((at) => valueNear(height, letter, at));
  if (more || !heights.every((each) => Math.abs(each) > 1e-3 && Math.abs(each) < 1e6)) return undefined;
  const [sketch, x] = [new Sketch(canvas), canvas.handle(letter, 1, 6, 2)];
  const y = put(height, letter, x);
  const only = [
    sketch.axes({ low: 0, high: 7, unit: 1 }, axisRange([0, ...heights], 1), [letter, pretty(subject)]),
    sketch.curve(height, letter, { color: 'blue' }),
    dragged(canvas, x, y, [x]),
    readout(chain(quoted(pretty(subject)), y, worked(y))),
  ];
  const power = Math.log2((heights[1] as number) / (heights[0] as number));
  return { only, title: GRAPH_PLAY.traceTitle, text: STORY_PLAY.vary(letter, pretty(subject), clean(power)) };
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
    const last = args.answers.at(-1);
    if (canvas.hasHandles || !last) return undefined;
    if (factsOf(part.question.facts, 'shape').length > 0) return ofEquations(part, args, canvas);
    const isWorkedThrough = !part.solution.steps.some(
      ({ rule }) => rule === 'build-equation' || rule === 'name-unknowns',
    );
    const own =
      converting(part.question, args, canvas) ??
      inStep(part.question, args, canvas) ??
      ofPercentage(part.question, args, canvas);
    return (
      own ??
      (isWorkedThrough
        ? (whatIf(args, last.measure, part, canvas) ?? ofLastSum(part, canvas))
        : ofEquations(part, args, canvas))
    );
  },
  'write-variation': ({ args: { rule } }, canvas) => varying(rule, canvas),
};
