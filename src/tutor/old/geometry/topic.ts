import { decimal, equation, num, product, quotient } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { canDraw } from '../../../spec/diagrams/shape.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { withMixedNumbers } from '../reading/number-words.js';
import type { Request, Topic } from '../request.js';
import { math } from '../wording.js';
import { type Amount, type Skeleton, skeletonOf, unitRatio } from './amounts.js';
import { ANGLE_SHAPES } from './angle-shapes.js';
import { testRightAngle } from './converse.js';
import { simplified } from './exact.js';
import { figureLesson } from './lesson.js';
import { leadingTo, type Plan, plan } from './plan.js';
import { PLANE_SHAPES } from './plane-shapes.js';
import { type Reading, readAs } from './read.js';
import type { Shape } from './shape.js';
import { CONTAINERS, SOLID_SHAPES } from './solid-shapes.js';
import type { Solution } from './solution.js';
import { retold, withRatioAsTriangle } from './stories.js';

const SHAPES = [...SOLID_SHAPES, ...PLANE_SHAPES, ...ANGLE_SHAPES];
const ABOUT_FIGURES =
  /area|perim|circumf|volume|capacity|angle|[∠△]|ement|side|hyp|leg|length|long|wid|high|height|tall|radius|diam|diagonal|how (?:far|much)|pythag|similar|circle|cube|sphere|\b(?:vol|opp|t?sa)\b|lit(?:re|er)s|gon\b|(?:square|cubic) [fimcy]/i;
/** Beyond these sizes doubles can no longer draw or compare the measures. */
const [SMALLEST, LARGEST] = [1e-12, 1e15];

type Measured = Pick<Solution, 'given' | 'links' | 'unit' | 'conversions' | 'decimals'>;

/** Puts every length into the unit that was asked for, or else the smallest one used. */
function inOneUnit(
  { shape, given, links }: Reading,
  { amounts, unit: wanted, pi }: Skeleton,
  request: Request,
): Measured | undefined {
  const units = [...new Set(amounts.flatMap(({ unit }) => (unit && unit !== '°' ? unit : [])))];
  const [smallest] = units.toSorted((a, b) => (unitRatio(a, b)?.toNumber() ?? 1) - 1);
  const unit =
    wanted ?? (units.length > 1 && units.includes(request.roundingUnit ?? '') ? request.roundingUnit : smallest);
  const decimals =
    request.form !== 'fraction' &&
    (request.form === 'decimal' ||
      ![pi, ...amounts.map(({ value, isShare }) => (isShare ? undefined : value))].some(
        (value) => value && print(value).includes('/'),
      ));
  const conversions: Solution['conversions'][number][] = [];
  const converted = (letter: string, { value, unit: own }: Amount): Expr | undefined => {
    const dimension = shape.quantities[letter]?.[1];
    if (typeof dimension !== 'number') return value;
    if (!own || !unit || own === unit) return own || units.length < 2 ? value : undefined;
    const ratio = unitRatio(own, unit)?.pow(dimension);
    if (!ratio || symbolsOf(value).length > 0) return undefined;
    const working = ratio.top === 1n ? quotient(value, num(ratio.bottom)) : product(value, decimal(ratio));
    const [result, power] = [simplified(working, decimals), ['', '', '²', '³'][dimension]];
    conversions.push({
      claim: equation(working, result),
      text: `${math(value)} ${own}${power} is ${math(result)} ${unit}${power}.`,
    });
    return result;
  };
  const numbers = [...given].map(([letter, amount]) => [letter, converted(letter, amount)] as const);
  const gaps = [...links].map(([letter, { gap, write }]) => {
    const value = gap ? converted(letter, gap) : num(0);
    return [letter, value && write(value)] as const;
  });
  if ([...numbers, ...gaps].some(([, value]) => !value)) return undefined;
  const implied = Object.entries(shape.implied ?? {}).map(([letter, value]) => [letter, num(value)] as const);
  if (implied.some(([letter]) => given.has(letter))) return undefined;
  return {
    given: new Map([...implied, ...numbers]) as Map<string, Expr>,
    links: new Map(gaps) as Map<string, Expr>,
    unit,
    conversions,
    decimals,
  };
}

/** Why there is no such figure, if there is none. */
function flawIn(shape: Shape, { values, broken }: Plan): string | undefined {
  const sizes = Object.fromEntries([...values].map(([letter, value]) => [letter, approximate(value)]));
  const [letter, value] = [...values].find(([name]) => name !== 'x' && !((sizes[name] as number) > 0)) ?? [];
  const name = shape.quantities[letter ?? '']?.[0];
  const own = shape.flaw?.(Object.fromEntries(Object.entries(sizes).filter(([, size]) => !Number.isNaN(size))));
  if (own) return own;
  if (value)
    return Number.isNaN(approximate(value))
      ? `no ${name} fits the other measures`
      : `the ${name} would be ${pretty(value)}, and it must be more than 0`;
  if (broken) return `they do not satisfy ${pretty(broken)}`;
  return canDraw(shape.figure, sizes) ? undefined : 'they do not fit together';
}

function lessonFor(reading: Reading, skeleton: Skeleton, request: Request, setting?: string): MathSpec | undefined {
  const { shape, notices } = reading;
  const measured = inOneUnit(reading, skeleton, request);
  if (!measured) return undefined;
  const facts = { shape, ...measured, pi: skeleton.pi };
  const found = plan(facts);
  const sizeOf = (letter: string): number => approximate(found.values.get(letter) ?? num(0));
  if (
    !reading.asked.every((letter) => found.values.has(letter)) &&
    [...found.values.keys()].every((letter) => sizeOf(letter) > 0)
  )
    return undefined;
  const flaw = flawIn(shape, found);
  if (flaw) {
    throw new StepwiseError('declined', `These measures are impossible for ${shape.name}: ${flaw}.`, {
      notUnderstood: [request.text],
      hint: 'Check the numbers, and which measure each belongs to.',
    });
  }
  // "The largest angle", when only the question names it, is whichever turns out largest.
  const isOnlyAsked = ({ letters }: Reading['extremes'][number]): boolean =>
    reading.asked.join() === letters[0] &&
    reading.extremes.length === 1 &&
    letters.every((letter) => found.values.has(letter));
  const sought = reading.extremes.find(isOnlyAsked);
  const asked = sought
    ? sought.letters.toSorted((a, b) => sought.sign * (sizeOf(b) - sizeOf(a))).slice(0, 1)
    : reading.asked;
  if (asked.every((letter) => measured.given.has(letter))) return undefined;
  const extremes = sought ? [] : reading.extremes;
  const isExtreme = extremes.every(({ sign, letters: [first = '', ...others] }) =>
    others.every((other) => !found.values.has(other) || sign * (sizeOf(first) - sizeOf(other)) >= 0),
  );
  const isInRange = [...measured.given.keys()].every(
    (letter) => sizeOf(letter) >= SMALLEST && sizeOf(letter) <= LARGEST,
  );
  if (!isExtreme || !isInRange) return undefined;
  return figureLesson(request, {
    ...facts,
    asked,
    values: found.values,
    deductions: leadingTo(asked, found.deductions),
    setting,
    notices,
  });
}

export const geometry: Topic = {
  name: 'geometry',
  teach(request) {
    const isPythagoras = request.method === 'pythagoras';
    const text = withRatioAsTriangle(withMixedNumbers(request.text));
    const skeleton = isPythagoras || ABOUT_FIGURES.test(text) ? skeletonOf(text) : undefined;
    if (!skeleton) return undefined;
    const converse = testRightAngle(request, skeleton);
    if (converse) return converse;
    const sizeOf = (amount: string): number => {
      const { value = num(0), unit = '' } = skeleton.amounts[Number(amount.slice(1))] ?? {};
      return approximate(value) * (unitRatio(unit, 'mm')?.toNumber() ?? 1);
    };
    const told = retold(skeleton.text, isPythagoras, sizeOf);
    const story =
      text === withMixedNumbers(request.text)
        ? told
        : { ...told, setting: 'Draw a right triangle with this angle, in degrees, and these two sides.' };
    const inLitres = /\blitres\b/.test(story.text);
    if (inLitres && (skeleton.unit || !skeleton.amounts.every(({ unit }) => unit?.endsWith('m')))) return undefined;
    for (const shape of story.shape ? [story.shape] : inLitres ? CONTAINERS : SHAPES) {
      const reading = readAs(shape, request, skeleton, story);
      const lesson =
        reading && lessonFor(reading, inLitres ? { ...skeleton, unit: 'cm' } : skeleton, request, story.setting);
      if (lesson) return lesson;
    }
    return undefined;
  },
};
