import { call, difference, equation, product, symbol, ZERO } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { applied, chosen, conserved, isLaw, mayBeChosen } from '../obligations/calculus-rules.js';
import { namesIn } from '../obligations/conditions.js';
import type { Line } from '../obligations/lines.js';
import type { Meaning } from '../obligations/meaning.js';
import { gapOf, rewrittenBy, slopeOf, solvedFor, solveLinear, withValue } from './solving.js';

/** A value of a function that a step mentions, such as y(0). */
export interface Point {
  readonly variable: string;
  readonly at: Expr;
}

const derivativesIn = (expr: Expr, { calculus }: Meaning): string[] =>
  namesIn(expr).filter((name) => calculus.unknownCalled(name)?.derivativeOf);

/** The premises that hold for all values of a variable, and the derivatives of those that hold an integral. */
function lawsAmong(premises: readonly Line[], variable: string, meaning: Meaning): Line[] {
  const laws = premises.filter((line) => isLaw(line, variable, meaning));
  const hasIntegral = ({ equation }: Line): boolean =>
    namesIn(equation).some((name) => meaning.calculus.unknownCalled(name)?.integralOf);
  const slope = call('diff', ZERO, symbol(variable)) as CallNode;
  return [...laws, ...laws.filter(hasIntegral).flatMap((law) => applied(law, slope, meaning) ?? [])];
}

/** Quantities that the premises may keep constant, each equated to its value at a point. */
export function conservedBy(premises: readonly Line[], goal: Expr, points: readonly Point[], meaning: Meaning): Line[] {
  return points.slice(0, 2).flatMap(({ variable, at }) => {
    const laws = lawsAmong(premises, variable, meaning);
    const equations = laws.map((law) => law.equation);
    const isTimed = (expr: Expr): boolean => meaning.calculus.varies(expr, variable);
    const hasRate = (expr: Expr): boolean =>
      namesIn(expr).some((name) => meaning.calculus.isUnknown(name) && isTimed(symbol(name)));
    if (!equations.some(hasRate)) return [];
    const solved = equations
      .flatMap((each) =>
        derivativesIn(each, meaning).length > 0
          ? rewrittenBy(
              each,
              equations.filter((other) => other !== each && isTimed(other)),
            )
          : [],
      )
      .flatMap((each) => solveLinear(each, meaning) ?? []);
    const quantities = [
      ...solved.slice(0, 1).map(({ name, factor, rest }) => difference(product(symbol(name), factor), rest)),
      ...(isTimed(goal) ? [gapOf(goal)] : []),
    ];
    return quantities.flatMap((quantity) => conserved(laws, quantity, variable, at, meaning) ?? []);
  });
}

/** The constants of integration in a step that no earlier step has chosen. A new C is one if the step integrates. */
export function openConstants(
  premises: readonly Expr[],
  goal: Expr,
  taken: ReadonlyMap<string, Line>,
  meaning: Meaning,
): string[] {
  const given = premises.flatMap(namesIn);
  const integrates = premises.some((premise) =>
    derivativesIn(premise, meaning).some((name) => !namesIn(goal).includes(name)),
  );
  const isNew = (name: string): boolean => meaning.calculus.isUnknown(name) || (integrates && !given.includes(name));
  return [...new Set([...namesIn(goal), ...given])].filter(
    (name) => !taken.has(name) && mayBeChosen(name, meaning) && isNew(name),
  );
}

type Choice = readonly (readonly [name: string, value: Expr])[];

/** Values of the constants that would make an equation hold. One that multiplies the variable shows in a derivative. */
function valuesFor(wanted: Expr, open: readonly string[], meaning: Meaning, depth = 0): Choice[] {
  const variables = [...meaning.variations.keys()].filter((variable) => meaning.calculus.varies(wanted, variable));
  const present = open.filter((name) => namesIn(simplified(gapOf(wanted))).includes(name));
  const direct = present.flatMap((name): Choice[] => {
    const value = solvedFor(wanted, name)?.value;
    return value ? [[[name, simplified(value)]]] : [];
  });
  const slope = present.length > 1 && depth < 2 && variables[0] && slopeOf(gapOf(wanted), variables[0], meaning);
  const nested = (slope ? valuesFor(equation(slope, ZERO), present, meaning, depth + 1) : []).flatMap((first) => {
    const rest = first.reduce((all, [name, value]) => withValue(all, name, value), wanted);
    return valuesFor(rest, present, meaning, depth + 1).map((more) => [...first, ...more]);
  });
  return [...direct, ...nested];
}

/** Ways to choose the constants of integration, the likeliest first. */
export function choicesFor(premises: readonly Line[], goal: Expr, open: readonly string[], meaning: Meaning): Line[][] {
  if (open.length === 0) return [];
  const variables = [...meaning.variations.keys()];
  const laws = premises.filter((line) => variables.every((variable) => isLaw(line, variable, meaning)));
  const weight = (choice: Choice): number =>
    choice.filter(([, value]) => variables.some((variable) => meaning.calculus.varies(value, variable))).length;
  const solved = rewrittenBy(
    goal,
    premises.map((line) => line.equation),
  ).flatMap((form) => valuesFor(form, open, meaning));
  const noughts = open.filter((name) => meaning.calculus.isUnknown(name)).map((name) => [name, ZERO] as const);
  const isNought = (choice: Choice): boolean =>
    choice.length === noughts.length && choice.every(([, value]) => literalValue(value)?.isZero);
  const sorted = solved.sort((a, b) => weight(a) - weight(b)).slice(0, 4);
  return [...sorted, ...(noughts.length > 0 && !sorted.some(isNought) ? [noughts] : [])].flatMap((choice) => {
    const lines = choice.map(([name, value]) => chosen(weight([[name, value]]) > 0 ? laws : [], name, value, meaning));
    return lines.every((line) => line !== undefined) ? [lines] : [];
  });
}
