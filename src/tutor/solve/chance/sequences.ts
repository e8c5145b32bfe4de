import {
  and,
  call,
  difference,
  equation,
  FALSE,
  list,
  num,
  ONE,
  quotient,
  relation,
  symbol,
  TRUE,
} from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { factsOf } from '../../problem.js';
import { hasDecimals } from '../algebra/trees.js';
import { amountOf, hasBar, minus, plus } from '../numbers/numerals.js';
import { quadraticSequence } from '../patterns/sequences.js';
import { type Question, type Solved, type Stuck, stuck, Working } from '../solution.js';
import type { Wanted } from './ids.js';
import { named } from './named.js';
import { Formulas, LAST_POSITION, N, positionOf, type Sequence, sequenceThrough, seriesOf } from './sequence.js';
import { fromRule, termsOfLinearRule } from './sequence-rules.js';
import { type Found, findPattern, findPosition, findRule, findStep, findSum, findTerms } from './sequence-steps.js';

const MOST_TERMS = 24;
/** The kernel adds a sum term by term, within its work budget. */
const MOST_ADDED = 5000;

/** The question in the claim language: the first term `a` and the step are whatever the given terms force. */
function problemOf(f: Formulas, wanted: readonly Wanted[], isStepGiven: boolean): Expr {
  const [a, step] = [symbol('a'), symbol(f.isArithmetic ? 'd' : 'r')];
  const termAt = (position: number): Expr => (position === 1 ? a : f.after(a, num(position - 1), step));
  const general = (position: Expr): Expr => f.after(a, difference(position, ONE), step);
  const sought = wanted.flatMap((each): Expr[] => {
    if (each.for === 'terms') return each.positions.map(termAt);
    if (each.for === 'sum') return [seriesOf(general, each.count ?? 0)];
    if (!('value' in each)) return [each.for === 'step' ? step : general(N)];
    const place = plus(quotient(minus(each.value, a), step), ONE);
    return [each.for === 'position' ? place : and(call('integer', place), relation(place, '>=', ONE))];
  });
  const givens = f.given.map((position) => equation(termAt(position), f.term(position)));
  // A negative ratio has only whole powers.
  if (!f.isArithmetic && f.sequence.step.sign < 0 && wanted.some((each) => each.for === 'rule'))
    givens.push(call('integer', N));
  return call(
    'find',
    sought.length > 1 ? list(sought) : (sought[0] as Expr),
    ...givens,
    ...(isStepGiven ? [equation(step, f.step)] : []),
  );
}

/** Why something cannot be found of a sequence that ends at `end`, if it cannot. */
function obstacle(wanted: Wanted, sequence: Sequence, isAlone: boolean, end?: number): Stuck | undefined {
  const most = Math.min(end ?? LAST_POSITION[sequence.kind], wanted.for === 'sum' ? MOST_ADDED : Infinity);
  const places = wanted.for === 'terms' ? wanted.positions : wanted.for === 'sum' ? [wanted.count ?? 0] : [1];
  if (places.length > MOST_TERMS / 2) return stuck('past-limit', { what: 'items', most: MOST_TERMS / 2 });
  if (places.length === 0 || places.some((place) => place < (wanted.for === 'sum' ? 2 : 1) || place > most))
    return stuck('beyond-the-sequence', { most });
  if (!('value' in wanted)) return undefined;
  const value = literalValue(wanted.value);
  if (!value || sequence.kind !== 'arithmetic' || sequence.step.isZero)
    return stuck('no-such-sequence', { type: 'arithmetic' });
  const canTell = wanted.for === 'position' ? (positionOf(sequence, value) ?? Infinity) <= most : isAlone && !end;
  return canTell ? undefined : stuck('not-a-term', { value: wanted.value });
}

/** Arithmetic and geometric sequences and their sums. */
export function solveSequence({ ask, facts }: Question<'of-sequence'>): Solved {
  const told = factsOf(facts, 'sequence');
  const [types, steps, lasts, rules] = [
    told.flatMap(({ type }) => type ?? []),
    told.flatMap(({ step }) => step ?? []),
    told.flatMap(({ last }) => last ?? []),
    told.flatMap(({ rule }) => rule ?? []),
  ];
  const listed = factsOf(facts, 'terms').flatMap(({ values, from }) =>
    values.map((value, at) => ({ position: from + at, value })),
  );
  const [[type], [step], [last], [rule]] = [types, steps, lasts, rules];
  const isLongSum = ask.wanted.some((each) => each.for === 'sum');
  const written = rule && listed.length === 0 && isLongSum && !step ? termsOfLinearRule(rule) : listed;
  if (rule && written.length === 0 && rules.length === 1 && !step && !last) return fromRule(rule, ask);
  const numbers = [...written.map(({ value }) => value), ...steps, ...lasts];
  if (written.length > MOST_TERMS) return stuck('past-limit', { what: 'items', most: MOST_TERMS });
  const isPlain =
    numbers.every(literalValue) &&
    new Set(types).size < 2 &&
    steps.length < 2 &&
    lasts.length < 2 &&
    rules.length <= (listed.length > 0 ? 0 : 1);
  const terms = written
    .map(({ position, value }) => ({ position, value: amountOf(value) }))
    .sort((a, b) => a.position - b.position);
  const kinds = type ? [type] : terms.length >= 3 ? (['arithmetic', 'geometric'] as const) : [];
  const sequence = isPlain
    ? kinds.map((kind) => sequenceThrough(kind, terms, step && amountOf(step))).find(Boolean)
    : undefined;
  if (!sequence || ask.wanted.length === 0) {
    const areFirstTerms = !type && !step && !last && !rule && written.every(({ position }, at) => position === at + 1);
    const quadratic = areFirstTerms
      ? quadraticSequence(
          written.map(({ value }) => value),
          ask,
        )
      : undefined;
    return quadratic ?? stuck('no-such-sequence', { type });
  }
  const end = last && positionOf(sequence, amountOf(last));
  if (last && (end ?? 0) < terms.length) return stuck('not-a-term', { value: last });
  const wanted = ask.wanted.map((each) => (each.for === 'sum' ? { ...each, count: each.count ?? end } : each));
  const refusal = wanted.map((each) => obstacle(each, sequence, wanted.length === 1, end)).find(Boolean);
  if (refusal) return refusal;

  const inDecimals = ask.form
    ? ask.form === 'decimal'
    : numbers.some(hasDecimals) || (!numbers.some(hasBar) && sequence.kind === 'arithmetic');
  const f = new Formulas(
    sequence,
    terms.map(({ position }) => position),
    inDecimals,
  );
  const names = wanted.map((each) => {
    if (each.for === 'sum')
      return named(
        `S_${each.count}`,
        seriesOf((k) => f.formula(k), each.count ?? 0),
        ask,
      );
    return each.for === 'rule' ? named('nth_term', f.formula(N), ask) : undefined;
  });
  const sought = wanted.flatMap((each) => (each.for === 'terms' ? each.positions : []));
  const hidden = (sought.length > 0 || terms.length > 1 || last ? sought : [1, 2, 3]).filter(
    (position) => !f.given.includes(position),
  );
  const opening = f.showing(f.given);
  const shown = { terms: [...(opening.shown?.terms ?? []), ...hidden.map((position) => [position] as const)] };
  const working = new Working(f.first).add('pose-sequence', {
    ...opening,
    shown,
    wanted,
    names: names.filter((each) => each !== undefined),
  });
  findPattern(
    working,
    f,
    step !== undefined,
    wanted.some((each) => each.for !== 'step'),
  );
  const found = wanted.map((each, at): Found => {
    const name = symbol(names[at]?.name ?? '');
    if (each.for === 'terms') return findTerms(working, f, each.positions);
    if ('value' in each) {
      const place = findPosition(working, f, amountOf(each.value));
      return each.for === 'position' ? place : { ...place, values: [place.check.by === 'position' ? TRUE : FALSE] };
    }
    if (each.for !== 'sum') return each.for === 'rule' ? findRule(working, f, name) : findStep(f);
    if (last && end === each.count && f.isArithmetic) findPosition(working, f, amountOf(last));
    return findSum(working, f, each.count ?? 0, name, end === each.count);
  });
  const results = found.map(({ values }) => values);
  working.add(
    'check-sequence',
    { ...f.showing(), checks: found.map(({ check }) => check), wanted, results },
    { claims: found.flatMap(({ claims }) => claims) },
  );
  if (ask.form === 'decimal' || ask.form === 'fraction') working.meet('form');
  const only = results.flat().length > 1 ? undefined : wanted[0]?.for;
  const kind = !only ? 'list' : only === 'membership' ? 'boolean' : only === 'rule' ? 'expression' : 'value';
  return working.done(
    problemOf(f, wanted, step !== undefined),
    { kind, values: results.flat() },
    found.flatMap(({ goal }) => goal),
  );
}
