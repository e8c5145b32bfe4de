// Whether a problem with other numbers is fit to stand beside the original.
import { approximate } from '../../expr/numeric.js';
import { gcdBig } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue } from '../../expr/walk.js';
import { mathsIn } from '../problem/maths-in.js';
import type { Problem } from '../problem.js';
import { nodesOf } from '../solve/algebra/trees.js';
import type { Solution } from '../solve/solution.js';
import type { Freedom } from './draw.js';
import { modelOf, placesIn } from './model.js';

export interface Worked {
  readonly problem: Problem;
  readonly parts: readonly { readonly solution: Solution }[];
}

/** All that is compared of two problems. */
export interface Profile {
  /** The kind of answer, and the rules that lead to it. */
  readonly kind: string;
  readonly route: string;
  /** Whether each written fraction is proper, and in lowest terms. */
  readonly fractions: string;
  readonly answers: readonly number[];
  /** The most decimal places and the largest denominator in the answer, and in the working. */
  readonly roughness: readonly number[];
  readonly largest: number;
  /** Every quantity of a story. */
  readonly sizes: ReadonlyMap<string, number>;
  readonly difficulty: number;
}

const numbersIn = (expr: Expr): Expr[] => (literalValue(expr) ? [expr] : childrenOf(expr).flatMap(numbersIn));

function roughnessOf(exprs: readonly Expr[]): number[] {
  const numbers = exprs.flatMap(numbersIn);
  const hasBar = (each: Expr): boolean => nodesOf(each, ({ kind }) => kind === 'quotient').length > 0;
  const places = numbers.map((each) =>
    hasBar(each) ? 0 : (literalValue(each)?.toDecimal()?.split('.')[1]?.length ?? 0),
  );
  return [
    Math.max(0, ...places),
    Math.max(1, ...numbers.filter(hasBar).map((each) => Number(literalValue(each)?.bottom))),
  ];
}

function fractionsIn(problem: Problem): string {
  const fractions = mathsIn(problem).flatMap((each) =>
    nodesOf(each, (node) => node.kind === 'quotient' && !node.style),
  );
  const described = fractions.map((each) => {
    const [top, bottom] = childrenOf(each).map((part) => literalValue(part)?.abs());
    return top?.isInteger && bottom?.isInteger ? [top.compare(bottom), gcdBig(top.top, bottom.top) === 1n] : [];
  });
  const ratios = [...problem.text.matchAll(/(?<![\d.])\d+(?: ?: ?\d+)+/g)].map(
    ([ratio]) => ratio.split(':').map(BigInt).reduce(gcdBig) === 1n,
  );
  return [described, ratios].join();
}

export function profileOf({ problem, parts }: Worked, isStory: boolean): Profile {
  const solutions = parts.map(({ solution }) => solution);
  const values = solutions.flatMap(({ result }) => result.values);
  const lines = solutions.flatMap(({ steps }) => steps.map(({ after }) => after));
  const sizeOf = (each: Expr): number => Math.abs(approximate(each));
  const met = [...mathsIn(problem), ...values].flatMap(numbersIn).map(sizeOf);
  const model = isStory && solutions[0] ? modelOf(solutions[0].problem, []) : undefined;
  return {
    kind: [
      problem.unused?.length,
      ...solutions.map(({ result }) => [result.kind, result.values.map((value) => !literalValue(value)), result.unit]),
    ].join(),
    route: solutions.map(({ steps }) => steps.map(({ rule }) => rule)).join(),
    fractions: fractionsIn(problem),
    answers: values.flatMap(numbersIn).map((each) => approximate(each)),
    roughness: [...roughnessOf(values), ...roughnessOf(lines)],
    largest: Math.max(1, ...met),
    sizes: new Map(model?.letters.map((name, at) => [name, model.own[at] as number])),
    difficulty: met.reduce((all, size) => all + Math.log(1 + size), 0) + Math.log(roughnessOf(values)[1] as number),
  };
}

/** Whether the results of a draw look as tidy as the original's, as far as doubles can tell. */
export const looksAsTidy = (own: readonly number[], fresh: readonly number[], isRounded: boolean): boolean =>
  own.every((value, at) => {
    const other = fresh[at] as number;
    const places = placesIn(value);
    return (
      (value <= 0 || other > 1e-9) &&
      (isRounded ||
        (places === 0
          ? placesIn(other) === 0
          : places > 2 || placesIn(other) <= places || placesIn(other * 5040) === 0))
    );
  });

const isWithin = (fresh: number, own: number, times: number): boolean =>
  own === 0 || (fresh / own >= 1 / times && fresh / own <= times);

function areCoprime({ sizes }: Profile): boolean {
  const wholes = [...sizes.values()].filter((size) => placesIn(size) === 0).map((size) => BigInt(Math.round(size)));
  return sizes.size === 2 && wholes.length === 2 && wholes.reduce(gcdBig) === 1n;
}

/** The measures of a story stay near the original's: a mother is still a generation older than her child. */
function isSensible(own: Profile, fresh: Profile, { quantities = [] }: Problem, { reach }: Freedom): boolean {
  const room = 2.5 * Math.min(reach, 4);
  const sizesOf = (name: string): [number, number] => [fresh.sizes.get(name) ?? 0, own.sizes.get(name) ?? 0];
  const ages = quantities.filter(({ measure }) => measure === 'age').map(({ name }) => sizesOf(name));
  const keepsGaps = ages.every(([a, was]) =>
    ages.every(([b, other]) => was - other < 16 || isWithin(a - b, was - other, 1.25)),
  );
  const isNear = ({ name, measure }: (typeof quantities)[number]): boolean =>
    !fresh.sizes.has(name) || isWithin(...sizesOf(name), measure === 'speed' ? 1.5 : measure === 'age' ? 1.6 : room);
  return (
    keepsGaps &&
    // A fraction that is built from two unknowns must not cancel, or it is not the one that the story speaks of.
    (!own.answers.some((value) => !Number.isInteger(value)) || !areCoprime(own) || areCoprime(fresh)) &&
    ages.every(([age, was]) => age <= Math.max(90, was)) &&
    quantities.every(isNear) &&
    // A part must not grow past its whole.
    own.answers.every(
      (value, at) =>
        isWithin(fresh.answers[at] as number, value, room) &&
        (value >= 100 || !/%/.test(own.kind) || (fresh.answers[at] as number) < 100),
    )
  );
}

/** In all but its route. */
export function isAlike(own: Profile, fresh: Profile, problem: Problem, freedom: Freedom): boolean {
  const isSmooth = (rough: number, at: number): boolean => {
    const was = own.roughness[at] as number;
    if (at % 2 === 0) return rough <= (was === 1 && /[$£€]/.test(own.kind) ? 2 : was);
    return was === 1 ? rough === 1 : rough <= Math.max(24, 3 * was) * freedom.reach ** 2;
  };
  const keepsSigns = own.answers.every(
    (value, at) =>
      value < 0 || own.kind.includes('expression') || Math.sign(value) === Math.sign(fresh.answers[at] ?? value),
  );
  return (
    fresh.kind === own.kind &&
    fresh.fractions === own.fractions &&
    fresh.roughness.every(isSmooth) &&
    fresh.largest <= Math.max(100, 4 * own.largest) * freedom.reach ** 2 &&
    keepsSigns &&
    (freedom.reach > 2 || fresh.answers[0] !== 1 || own.answers[0] === 1) &&
    (!freedom.isStory || isSensible(own, fresh, problem, freedom))
  );
}
