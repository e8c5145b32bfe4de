import { expect, test } from 'vitest';
import { Sampler } from '../../src/check/euclid/sample.js';
import { attempt } from '../../src/kernel/budget.js';
import { type Binding, renamed } from '../../src/kernel/euclid/facts.js';
import { failureOf } from '../../src/kernel/euclid/gaps.js';
import { theorem } from '../../src/kernel/euclid/theorems/theorem.js';
import { CONSTRUCTION, type Form, formsOf, REASONS, THEOREMS } from '../../src/kernel/euclid/theorems.js';

const FIGURES = Number(process.env.STEPWISE_FUZZ_ROUNDS ?? 40);

/** In how many random figures a form was tried, with its letters renamed so, and in how many it failed. */
function trial({ premises, order, conclusions, letters }: Form, count: number, binding: Binding = {}, work = 1e7) {
  const sampler = new Sampler(
    [...order, ...premises].map((fact) => renamed(fact, binding)),
    [...letters].map((letter) => binding[letter] ?? letter).join(''),
  );
  const claims = conclusions.map((fact) => renamed(fact, binding));
  const result = { tried: 0, failed: 0 };
  attempt(work, () => {
    for (const sketch of sampler.sketches(count)) {
      result.tried++;
      if (!claims.every((fact) => failureOf(fact, sketch) < 1e-3)) result.failed++;
    }
  });
  return result;
}

/** The ways in which two letters of a form may be one point, as when two triangles share a side. */
const coincidences = ({ letters, groups }: Form): Binding[] =>
  [...letters].flatMap((a, at) =>
    [...letters.slice(at + 1)].flatMap((b) =>
      groups.some((group) => group.includes(a) && group.includes(b)) ? [] : { [b]: a },
    ),
  );

test.each(THEOREMS)('$id holds in random figures', (each) => {
  for (const [at, form] of formsOf(each).entries()) {
    const { tried, failed } = trial(form, form.letters.length > 7 ? 2 : FIGURES);
    expect(tried, each.forms[at]).toBeGreaterThan(form.letters.length > 7 ? 0 : 4);
    expect(failed, each.forms[at]).toBe(0);
    for (const binding of coincidences(form))
      expect(
        trial(form, FIGURES / 8, binding, 50 * FIGURES).failed,
        `${each.forms[at]} with ${JSON.stringify(binding)}`,
      ).toBe(0);
  }
});

test.each([
  'triangle(ABC) and AB = DE and BC = EF and angle(BAC) = angle(EDF) => congruent(ABC, DEF)',
  'triangle(ABC) and angle(BAC) = angle(EDF) and angle(ABC) = angle(DEF) => congruent(ABC, DEF)',
  'polygon(ABCD) and parallel(AB, CD) and AD = BC => parallelogram(ABCD)',
  'concyclic(ABCD) => angle(ACB) = angle(ADB)',
  'parallel(AB, CD) => angle(BAC) = angle(ACD)',
  'triangle(ABC) and collinear(ADB) and collinear(AEC) and AD/DB = AE/EC => parallel(DE, BC)',
])('the trial would catch the wrong entry %s', (wrong) => {
  expect(trial(formsOf(theorem('wrong', '', '', wrong))[0]!, 40).failed).toBeGreaterThan(0);
});

test.each(CONSTRUCTION.forms.map((text, at) => ({ text, at })))('$text leaves the other points free', ({ at }) => {
  const { letters, conclusions, order } = formsOf(CONSTRUCTION)[at]!;
  const facts = [...conclusions, ...order];
  expect(
    facts.reduce(
      (count, { kind }) => count + (kind === 'midpoint' ? 2 : 0),
      conclusions.filter(({ kind }) => kind !== 'midpoint').length,
    ),
  ).toBeLessThanOrEqual(2);
  expect(conclusions.every(({ points }) => points.includes('X'))).toBe(true);
  expect([...new Sampler(facts, letters).sketches(3)]).toHaveLength(3);
});

test('each reason has its own id and name', () => {
  expect(new Set(REASONS.map(({ id }) => id)).size).toBe(REASONS.length);
  expect(new Set(REASONS.map(({ name }) => name)).size).toBe(REASONS.length);
});
