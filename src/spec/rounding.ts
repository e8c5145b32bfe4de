import { and, call, equation, num, relation } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { pretty } from '../expr/print.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { symbolsOf } from '../expr/walk.js';
import type { Rounding } from './problem.js';
import { type Outcome, type Prover, refuted, together, unproved } from './prover.js';
import { bothSigns, isStatement, joinedBy, linesOf } from './statements.js';

type Solutions = readonly (readonly Expr[])[];

const MOST_CANDIDATES = 16;

const isClosed = (expr: Expr): boolean => symbolsOf(expr).length === 0 && !isStatement(expr);
const gap = (a: readonly Expr[], b: readonly Expr[]): number =>
  Math.max(...a.map((value, at) => Math.abs(approximate(value) - approximate(b[at] ?? value))));

/** The solutions that a line such as `x = 1 ± √2` or `x = 1/3 and y = 2` gives. */
function solutionsIn(line: Expr, unknowns: readonly string[]): Expr[][] | undefined {
  const solutions: Expr[][] = [];
  for (const option of joinedBy('or', line).flatMap(bothSigns)) {
    const values = new Map<string, Expr>();
    for (const part of joinedBy('and', option)) {
      const [name, value] = part.kind === 'relation' && part.ops[0] === '=' ? part.sides : [];
      if (name?.kind === 'symbol' && value && isClosed(value)) values.set(name.name, value);
    }
    if (!unknowns.every((name) => values.has(name))) return undefined;
    solutions.push(unknowns.map((name) => values.get(name) as Expr));
  }
  return solutions;
}

/** Guesses from a lesson's claims at the exact solutions behind rounded ones. Each still has to be proved. */
export function exactCandidates(claims: readonly Expr[], unknowns: readonly string[], rounded: Solutions): Expr[][][] {
  const lines = claims.flatMap(linesOf);
  const stated =
    unknowns.length > 0 ? lines.map((line) => solutionsIn(line, unknowns)).filter((found) => found !== undefined) : [];
  const loose: Expr[][] = [];
  for (const line of lines)
    if (line.kind === 'relation') loose.push(...line.sides.filter(isClosed).map((side) => [side]));
  const [only = []] = rounded;
  const nearest =
    only.length === 1
      ? loose.filter((found) => gap(found, only) <= 0.5 * Math.max(1, Math.abs(approximate(only[0] as Expr))))
      : [];
  const candidates = [
    ...stated.sort((a, b) => b.length - a.length),
    ...nearest.sort((a, b) => gap(a, only) - gap(b, only)).map((found) => [found]),
  ];
  const distinct = new Map(candidates.map((found) => [found.flat().map(pretty).join(), found]));
  return [...distinct.values(), rounded.map((solution) => [...solution])].slice(0, MOST_CANDIDATES);
}

function roundsTo(exact: Expr, value: Expr, { to, digits }: Rounding, prover: Prover): Outcome {
  const size = Math.abs(approximate(exact));
  if (to === 'places' || size === 0)
    return prover.check(equation(size === 0 && to !== 'places' ? exact : call('round', exact, num(digits)), value));
  if (!Number.isFinite(size)) return unproved('Significant figures are checked only for numbers.');
  const lead = Number(size.toExponential(12).split('e')[1]);
  const [low, high] = [lead, lead + 1].map((power) => num(Rational.of(10).pow(power))) as [Expr, Expr];
  const magnitude = call('abs', exact);
  if (!prover.proves(and(relation(low, '<=', magnitude), relation(magnitude, '<', high))))
    return unproved('Its first figure was not found.');
  return prover.check(equation(call('round', exact, num(digits - 1 - lead)), value));
}

/** Whether the rounded solutions are the exact ones, rounded as asked. */
export function checkRounded(exact: Solutions, rounded: Solutions, rounding: Rounding, prover: Prover): Outcome {
  const nearest = (to: readonly Expr[], among: Solutions): readonly Expr[] | undefined =>
    among.toSorted((a, b) => gap(a, to) - gap(b, to))[0];
  const partners = exact.map((solution) => nearest(solution, rounded));
  // Two solutions may round to the same value.
  const extra = rounded.find(
    (solution) => !partners.some((partner) => partner?.map(pretty).join() === solution.map(pretty).join()),
  );
  if (extra) return refuted(`No solution rounds to ${extra.map(pretty).join(', ')}.`);
  return together(
    exact.flatMap((solution, at) =>
      solution.map((value, index) => {
        const partner = partners[at]?.[index];
        return partner ? roundsTo(value, partner, rounding, prover) : refuted(`${pretty(value)} is missing.`);
      }),
    ),
  );
}
