import { expect, test } from 'vitest';
import { decide, decideSolutionSet } from '../../src/check/decide.js';
import { STANDARD } from '../../src/check/strategy.js';
import { and, call, equation, num, relation, symbol } from '../../src/expr/build.js';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { print } from '../../src/expr/print.js';
import { Rational } from '../../src/expr/rational.js';
import type { Expr } from '../../src/expr/tree.js';
import { substitute } from '../../src/expr/walk.js';
import { simplified } from '../../src/kernel/algebra/to-expr.js';
import { attempt, GiveUp } from '../../src/kernel/budget.js';
import { truthOf } from '../../src/kernel/exact.js';
import { isNeverTrue, isTrueAt } from '../../src/kernel/proof.js';
import { every, fails, negation, readStatement } from '../../src/kernel/statement.js';
import { FAMILIES, POLYNOMIAL, Random } from './random.js';

const ROUNDS = Number(process.env.STEPWISE_FUZZ_ROUNDS ?? 40);
const SEED = Number(process.env.STEPWISE_FUZZ_SEED ?? 7);
const COORDINATES = [0, 1, -1, 2, -2, 3, 0.5, -0.5, 4, -8, 1.5, 0.25];
const families = Object.entries(FAMILIES);

test.each(families)('facts that hold at some point are never shown impossible: %s', (_, shapes) => {
  const random = new Random(SEED);
  const lost: string[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const point = new Map(['x', 'y'].map((name) => [name, random.pick(COORDINATES)]));
    const values = new Map([...point].map(([name, value]) => [name, num(value)]));
    const facts: Expr[] = [];
    for (let left = random.pick([1, 2, 3]); left > 0; left--) {
      const value = random.expr(shapes, random.pick([2, 3]));
      const near = approximate(value, point);
      const isDefined = attempt(20_000, () => isTrueAt(readStatement(call('defined', value)), { values }, STANDARD));
      if (isDefined !== true || !(Math.abs(near) < 1e6)) continue;
      facts.push(relation(value, random.pick(['=', '=', '<=', '>='] as const), substitute(value, values)));
    }
    for (const [name, value] of point) {
      const [below, above] = [random.pick([0, 0.5, 2, NaN]), random.pick([0.25, 1, 3, NaN])];
      if (below >= 0) facts.push(relation(symbol(name), below > 0 ? '>' : '>=', num(value - below)));
      if (above > 0) facts.push(relation(symbol(name), '<', num(value + above)));
      if (Number.isInteger(value) && random.pick([0, 0, 0, 1])) facts.push(call('integer', symbol(name)));
    }
    const statement = and(...facts);
    if (attempt(20_000, () => isNeverTrue(readStatement(statement), STANDARD)) === true)
      lost.push(`${print(statement)} at ${[...point]}`);
  }
  expect(lost).toEqual([]);
});

test.each(families)('a normal form has the value of its expression: %s', (_, shapes) => {
  const random = new Random(SEED + 1);
  const changed: string[] = [];
  for (let round = 0; round < 3 * ROUNDS; round++) {
    const expr = random.expr(shapes, 3);
    const form = simplified(expr);
    const point = new Map(['x', 'y'].map((name) => [name, random.pick([0.37, -0.61, 1.43, -2.19, 0.83])]));
    const [before, after] = [approximate(expr, point), approximate(form, point)];
    if (Math.abs(before) < 1e6 && !(Math.abs(before - after) < 1e-3))
      changed.push(`${print(expr)} → ${print(form)} at ${[...point]}`);
  }
  expect(changed).toEqual([]);
});

test.each(families)('conditions hold exactly where a claim is defined: %s', (_, shapes) => {
  const random = new Random(SEED + 4);
  const inexact: string[] = [];
  for (let round = 0; round < ROUNDS / 2; round++) {
    const expr = random.expr([...shapes, '(A/B)', 'sqrt(A)'], 2);
    const verdict = decide(equation(expr, expr));
    const conditions = and(...(verdict.status === 'proved' ? verdict.conditions : [call('defined', expr)]));
    if (decideSolutionSet(call('defined', expr), conditions).status === 'refuted')
      inexact.push(`${print(expr)} if ${print(conditions)}`);
  }
  expect(inexact).toEqual([]);
});

test('case analysis agrees with plain evaluation, also where parts are undefined', () => {
  const random = new Random(SEED + 5);
  const value = (): string => random.text(['(A/B)', '(A - B)', '(A*B)', 'sqrt(A)', 'abs(A)', '(A)^(B)', 'floor(A)'], 2);
  const statement = (depth: number): string =>
    depth === 0
      ? random
          .pick(['V = V', 'V < V', 'V != V', 'V >= V', 'integer(V)', 'defined(V)', 'divides(V, V)'])
          .replace(/V/g, value)
      : random
          .pick(['(S) and (S)', '(S) or (S)', 'not (S)', '(S) => (S)', '(S) <=> (S)', 'S'])
          .replace(/S/g, () => statement(depth - 1));
  const disagreements: string[] = [];
  for (let round = 0; round < 5 * ROUNDS; round++) {
    const [text, x, y] = [statement(2), random.pick([0, 1, -1, 4]), random.pick([0, 1, -1, 2])];
    const claim = readStatement(parse(text));
    const truth = attempt(20_000, () =>
      truthOf(
        claim,
        new Map([
          ['x', Rational.of(x)],
          ['y', Rational.of(y)],
        ]),
      ),
    );
    if (truth === 'unknown' || truth instanceof GiveUp) continue;
    const there = readStatement(parse(`x = ${x} and y = ${y}`));
    for (const [variant, expected] of [
      [claim, truth !== true],
      [fails(claim), truth === true],
      [negation(claim), truth !== false],
    ] as const) {
      if (attempt(50_000, () => isNeverTrue(every(there, variant), STANDARD)) === !expected)
        disagreements.push(`${text} at ${x}, ${y}`);
    }
  }
  expect(disagreements).toEqual([]);
});

const LAWS = [
  '(A + B)^2 = (A)^2 + 2*A*B + (B)^2',
  '(A - B)*(A + B) = (A)^2 - (B)^2',
  'sqrt((A)^2) = abs(A)',
  'abs(A*B) = abs(A)*abs(B)',
  'exp(A + B) = exp(A)*exp(B)',
  'ln(((A)^2 + 1)*exp(B)) = ln((A)^2 + 1) + B',
  'sin(A + B) = sin(A)*cos(B) + cos(A)*sin(B)',
  'cos(2*A) = 1 - 2*sin(A)^2',
  'A/((B)^2 + 1) + 1 = (A + (B)^2 + 1)/((B)^2 + 1)',
  'cbrt((A)^3*B) = A*cbrt(B)',
];

function instanceOfLaw(random: Random, shapes: readonly string[], depth: number): string {
  const [a, b] = [random.text(shapes, depth), random.text(shapes, depth)];
  return random.pick(LAWS).replace(/[AB]/g, (letter) => (letter === 'A' ? a : b));
}

test.each(families)('an expression is never refuted against its rewrite: %s', (_, shapes) => {
  const random = new Random(SEED + 2);
  const claims = Array.from({ length: ROUNDS / 2 }, () => {
    const expr = random.expr(shapes, 2);
    return [parse(instanceOfLaw(random, shapes, 1)), equation(expr, simplified(expr))];
  }).flat();
  const verdicts = claims.map((claim) => decide(claim).status);
  expect(claims.filter((_, at) => verdicts[at] === 'refuted').map((claim) => print(claim))).toEqual([]);
  expect(verdicts.filter((status) => status === 'proved').length).toBeGreaterThan(claims.length * 0.8);
});

test('an identity with a small change is never proved', () => {
  const random = new Random(SEED + 3);
  const changes = [
    ' + 10^(-30)',
    ' - x^2/10^20',
    ' + exp(-y^2 - 90)',
    ' + abs(x - 10^9) + x - 10^9',
    ' + 1 - sign(x - 17/13)^2',
    ' + sin(pi*x)',
  ];
  const claims = Array.from({ length: ROUNDS }, () => instanceOfLaw(random, POLYNOMIAL, 1) + random.pick(changes));
  const verdicts = claims.map((claim) => decide(parse(claim)).status);
  expect(claims.filter((_, at) => verdicts[at] === 'proved')).toEqual([]);
  expect(verdicts.filter((status) => status === 'refuted').length).toBeGreaterThan(claims.length * 0.9);
});
