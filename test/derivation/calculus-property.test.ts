import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import type { Expr } from '../../src/expr/tree.js';
import { checkSteps } from './helpers.js';

/** Functions of t, each with its derivative and its integral from 0. */
const FUNCTIONS: readonly (readonly [string, string, string])[] = [
  ['a*t', 'a', 'a*t^2/2'],
  ['b + a*t', 'a', 'b*t + a*t^2/2'],
  ['b - a*t^2', '-2*a*t', 'b*t - a*t^3/3'],
  ['a*(t + 1)^2', '2*a*(t + 1)', 'a*((t + 1)^3 - 1)/3'],
  ['a*exp(-2*t)', '-2*a*exp(-2*t)', 'a*(1 - exp(-2*t))/2'],
  ['a*cos(3*t)', '-3*a*sin(3*t)', 'a*sin(3*t)/3'],
  ['b + a*sin(t)', 'a*cos(t)', 'b*t + a*(1 - cos(t))'],
  ['t*exp(t)', '(t + 1)*exp(t)', '(t - 1)*exp(t) + 1'],
];

interface Piece {
  /** The axiom that defines q, in terms of v. */
  readonly source: string;
  /** The right side for q, and the one that a writer gets by taking v for a constant. */
  readonly right: string;
  readonly naive: string;
}

function piecesFor(v: string, [f, slope, area]: readonly [string, string, string]): Piece[] {
  return [
    { source: `diff(${v}, t)`, right: slope, naive: '0' },
    { source: `diff(t*${v}, t)`, right: `${f} + t*(${slope})`, naive: f },
    { source: `m*diff(${v}^2, t)`, right: `2*m*(${f})*(${slope})`, naive: '0' },
    { source: `integrate(${v}, (t, 0, t))`, right: area, naive: `(${f})*t` },
    { source: `integrate(m*${v}, (t, 0, t))`, right: `m*(${area})`, naive: `m*(${f})*t` },
    { source: `integrate(${v}, (t, 0, T))`, right: area.replace(/\bt\b/g, 'T'), naive: `(${f})*T` },
    { source: `v(t) - v(0)`, right: `${f} - (${f.replace(/\bt\b/g, '0')})`, naive: '0' },
  ];
}

/** Slips of the pen. Some of them change nothing, which only the numbers can tell. */
const MUTATIONS: readonly ((right: string) => string)[] = [
  (right) => right.replace(/[23]/, (digit) => String(Number(digit) + 1)),
  (right) => right.replace(' + ', ' - '),
  (right) => right.replace(/sin|cos/, (name) => (name === 'sin' ? 'cos' : 'sin')),
  (right) => right.replace(/\ba\b/, 'b'),
  (right) => `${right} + 1`,
  (right) => `(${right})/2`,
  (right) => `(2*(${right}) + t)/2 - t/2`,
];

type Values = Readonly<Record<string, number>>;

/** In floating point, with differences for derivatives and Simpson's rule for integrals, and nothing of the kernel. */
function numberFor(expr: Expr, values: Values, v: Expr): number {
  const of = (part: Expr | undefined, t = values.t as number): number => numberFor(part as Expr, { ...values, t }, v);
  if (expr.kind === 'number') return expr.value.toNumber();
  if (expr.kind === 'symbol') return expr.name === 'v' ? of(v) : (values[expr.name] as number);
  if (expr.kind === 'neg') return -of(expr.arg);
  if (expr.kind === 'sum') return expr.terms.reduce((total, term) => total + of(term), 0);
  if (expr.kind === 'product') return expr.factors.reduce((total, factor) => total * of(factor), 1);
  if (expr.kind === 'quotient') return of(expr.top) / of(expr.bottom);
  if (expr.kind === 'power') return of(expr.base) ** of(expr.exponent);
  if (expr.kind !== 'call') throw new Error(`No value for a ${expr.kind}`);
  const [[body, range], t] = [expr.args, values.t as number];
  if (expr.name === 'v') return of(v, of(body));
  if (expr.name === 'diff') return (of(body, t + 1e-5) - of(body, t - 1e-5)) / 2e-5;
  if (range?.kind !== 'list') return Math[expr.name as 'sin' | 'cos' | 'exp'](of(body));
  const width = of(range.items[2]) / 200;
  const weighted = (at: number): number => of(body, at * width) * (at % 200 === 0 ? 1 : 2 + 2 * (at % 2));
  return (Array.from({ length: 201 }, (_, at) => weighted(at)).reduce((a, b) => a + b) * width) / 3;
}

function isTrue(left: string, right: string, f: string, random: () => number): boolean {
  const [a, b, v] = [left, right, f].map((text) => parse(text, { words: true })) as [Expr, Expr, Expr];
  return [0, 1, 2].every(() => {
    const values = Object.fromEntries([...'abmtT'].map((name) => [name, 0.5 + random()]));
    return Math.abs(numberFor(a, values, v) - numberFor(b, values, v)) < 1e-5;
  });
}

function seeded(seed: number): () => number {
  let state = seed * 7919;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const SEEDS = Array.from({ length: Number(process.env.STEPWISE_SEEDS ?? 24) }, (_, at) => at + 1);

test.each(SEEDS)(
  'a derivation with calculus, with one step mutated, is judged as the numbers say (seed %d)',
  (seed) => {
    const random = seeded(seed);
    const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
    const known = pick(FUNCTIONS);
    const v = pick(['v', 'v', 'v(t)']);
    const { source, right, naive } = pick(piecesFor(v, known));
    const law = `${v} = ${known[0]}`;
    const stepsTo = (first: string, second: string): string =>
      `q = ${source} ; ${law} -> q = ${first}\nq = ${first} -> 2*q = ${second}`;
    expect(isTrue(source, right, known[0], random)).toBe(true);
    expect(checkSteps(stepsTo(right, `2*(${right})`)).status).toBe('proved');

    const slip = pick(MUTATIONS);
    const first = random() < 0.3 ? naive : slip(right);
    const doubled = `2*(${right})`;
    const [steps, isRight] =
      random() < 0.75
        ? [stepsTo(first, `2*(${first})`), isTrue(source, first, known[0], random)]
        : [stepsTo(right, slip(doubled)), isTrue(doubled, slip(doubled), known[0], random)];
    expect(checkSteps(steps).status, steps).toBe(isRight ? 'proved' : 'refuted');
    // The law need not be cited for v to vary.
    const uncited = checkSteps(`q = ${source} -> q = ${naive.replace(known[0], 'v')}`, { axioms: [law] });
    if (!isTrue(source, naive, known[0], random)) expect(uncited.status).not.toBe('proved');
  },
);
