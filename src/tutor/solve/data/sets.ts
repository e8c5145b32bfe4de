import {
  and,
  call,
  decimal,
  equation,
  implies,
  list,
  neg,
  not,
  num,
  or,
  quotient,
  sum,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { REGIONS, type Region } from '../../problem/data.js';
import { type FactOf, factsOf } from '../../problem.js';
import { exactValue } from '../algebra/surds.js';
import { within } from '../chance/experiment.js';
import { named } from '../chance/named.js';
import { chain } from '../formula.js';
import { amountOf, blank, by, hasBar, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { flawIn, totalOf } from './charts.js';
import type { Sorted } from './ids.js';

const MOST_MEMBERS = 20;
const LETTERS: Readonly<Record<Region, string>> = { both: 'a', first: 'b', second: 'c', neither: 'd' };
const inLetters = (regions: readonly Region[]): Expr => sum(...regions.map((region) => symbol(LETTERS[region])));
/** An answer that is a bare letter would be printed with it, and no pupil has seen these letters. */
const unnamed = (body: Expr): Expr => sum(body, ZERO);
const steps = (...sides: Expr[]): Expr[] =>
  sides.length > 1 && pretty(sides[0] as Expr) !== pretty(sides.at(-1) as Expr) ? [chain(...sides)] : [];

export function twoSets({ ask, facts }: Question<'two-sets'>): Solved {
  const { names: sets, view, wanted, areChances = false } = ask;
  const [told, shares] = [false, true].map((isShare) =>
    factsOf(facts, 'set-count').filter(({ among }) => !!among === isShare),
  ) as [FactOf<'set-count'>[], FactOf<'set-count'>[]];
  const write = (value: Rational): Expr => (told.some(({ count }) => hasBar(count)) ? num(value) : decimal(value));
  const known = [...told, ...(areChances ? [{ regions: REGIONS, count: num(1) }] : [])].map(({ regions, count }) => ({
    regions: REGIONS.filter((region) => regions.includes(region)),
    count: write(exactValue(count) ?? Rational.of(-1)),
  }));
  const cells = new Map<Region, Expr>();
  const now = (lit: readonly Region[] = []): Sorted => ({
    sets,
    view,
    areChances,
    lit,
    cells: REGIONS.map((region) => cells.get(region)),
  });
  const inCells = (regions: readonly Region[]): Expr[] => regions.flatMap((region) => cells.get(region) ?? []);
  const countOf = (...regions: Region[]) => known.find((each) => each.regions.join() === regions.join())?.count;
  const working = new Working(ZERO);
  for (const { regions, count } of known) if (regions.length === 1) cells.set(regions[0] as Region, count);
  working.add('pose-two-sets', now());
  const fill = (region: Region, sum: Expr, from: readonly Region[] | 'overlap' | 'share'): void => {
    // One such task is enough where there is a question still to come.
    const isAsked = wanted.length === 0 || working.steps.length === 1;
    const value = write(exactValue(sum) ?? Rational.ZERO);
    cells.set(region, value);
    working.add(
      'fill-region',
      { ...now([region]), from },
      { claims: [equation(sum, value)], ...(isAsked && blank(value, sum)) },
    );
  };
  const [first, second, all] = [countOf('both', 'first'), countOf('both', 'second'), countOf(...REGIONS)];
  if (first && second && !areChances) working.notice('sets-include-both');
  for (const { regions, among = [], count } of shares) {
    const [[region, another], whole] = [among.filter((each) => regions.includes(each)), countOf(...among)];
    if (!region || another || !whole || cells.has(region)) return stuck('region-not-fixed', {});
    fill(region, by(count, whole), 'share');
  }
  for (let size = -1; size < cells.size; ) {
    size = cells.size;
    for (const { regions, count } of known) {
      const [open, another] = regions.filter((region) => !cells.has(region));
      if (open && !another) fill(open, sum(count, ...inCells(regions).map(neg)), regions);
    }
    const outside = cells.get('neither');
    const either = countOf('both', 'first', 'second') ?? (all && outside && minus(all, outside));
    if (!cells.has('both') && first && second && either) fill('both', sum(first, second, neg(either)), 'overlap');
  }
  const isSound = (value: Rational): boolean => value.sign >= 0 && (areChances || value.isInteger);
  const isMet = ({ regions, count }: (typeof known)[number]): boolean => {
    const order = totalOf(inCells(regions)).compare(amountOf(count));
    return inCells(regions).length < regions.length ? order <= 0 : order === 0;
  };
  if (![...cells.values()].map(amountOf).every(isSound) || !known.every(isMet)) return stuck('counts-disagree', {});

  const sizeOf = (regions: readonly Region[]): { parts: Expr; total: Expr } | undefined => {
    const given = countOf(...REGIONS.filter((region) => regions.includes(region)));
    if (inCells(regions).length < regions.length) return given && { parts: given, total: given };
    return { parts: plus(...inCells(regions)), total: write(totalOf(inCells(regions))) };
  };
  const [bodies, results]: [Expr[], Expr[]] = [[], []];
  const isPercent = ask.form === 'percent' && wanted.length > 0 && wanted.every(({ isChance }) => isChance);
  if (isPercent) working.meet('form');
  for (const { regions, isChance, given } of wanted) {
    const own = regions.filter((region) => !given || given.includes(region));
    const [top, bottom] = [sizeOf(own), isChance ? sizeOf(given ?? REGIONS) : undefined];
    if (!top || (isChance && (!bottom || amountOf(bottom.total).isZero))) return stuck('region-not-fixed', {});
    if (!bottom || (areChances && !given && !isPercent)) {
      working.add(
        'count-regions',
        { ...now(own), total: top.total },
        { claims: steps(top.parts, top.total), ...(own.length > 1 && blank(top.total, top.parts)) },
      );
      bodies.push(inLetters(own));
      results.push(top.total);
      continue;
    }
    const exact = amountOf(top.total).div(amountOf(bottom.total));
    const [share, chance] = [quotient(top.total, bottom.total), areChances ? write(exact) : num(exact)];
    const hundredths = decimal(exact.mul(Rational.of(100)));
    if (given)
      working.add(
        'narrow-to-given',
        { ...now(given), total: bottom.total },
        { claims: steps(bottom.parts, bottom.total) },
      );
    working.add(
      'chance-of-regions',
      { ...now(own), given },
      {
        claims: [
          ...steps(top.parts, top.total),
          ...steps(share, chance),
          ...(isPercent ? [equation(by(chance, num(100)), hundredths)] : []),
        ],
        ...blank(chance, share),
      },
    );
    const body = quotient(inLetters(own), inLetters(given ?? REGIONS));
    bodies.push(isPercent ? by(body, num(100)) : body);
    results.push(isPercent ? hundredths : chance);
  }
  if (wanted.length === 0) {
    if (cells.size < 3) return stuck('region-not-fixed', {});
    const row = REGIONS.slice(0, 2);
    const first = sizeOf(row);
    if (working.steps.length === 1 && first)
      working.add(
        'count-regions',
        { ...now(row), total: first.total },
        { claims: steps(first.parts, first.total), ...blank(first.total, first.parts) },
      );
    bodies.push(...REGIONS.filter((region) => cells.has(region)).map((region) => inLetters([region])));
    results.push(...inCells(REGIONS));
  }
  const whole = sizeOf(REGIONS);
  working.add(
    'check-regions',
    { ...now(), results: wanted.length > 0 ? results : [] },
    { claims: whole ? steps(whole.parts, whole.total) : [] },
  );
  const givens = [
    ...known.map(({ regions, count }) => equation(inLetters(regions), count)),
    ...shares.map(({ regions, among = [], count }) =>
      equation(inLetters(among.filter((each) => regions.includes(each))), by(count, inLetters(among))),
    ),
  ];
  const goal = implies(and(...givens), and(...bodies.map((body, at) => equation(body, results[at] as Expr))));
  const isOne = results.length === 1;
  return working.done(
    call('find', isOne ? (bodies[0] as Expr) : tuple(...bodies.map(unnamed)), ...givens),
    { kind: isOne ? 'value' : 'list', values: results, ...(isPercent && { unit: '%' }) },
    [goal],
  );
}

export function listSets({ ask }: Question<'list-sets'>): Solved {
  const [first = [], second = [], universe] = ask.sets;
  const keyOf = (member: Expr): string => String(literalValue(member));
  const members = [...new Map(ask.sets.flat().map((member) => [keyOf(member), member])).values()].sort((a, b) =>
    amountOf(a).compare(amountOf(b)),
  );
  const flaw =
    members.length > MOST_MEMBERS ? stuck('past-limit', { what: 'items', most: MOST_MEMBERS }) : flawIn(members);
  if (flaw) return flaw;
  if (!universe && ask.regions?.includes('neither')) return stuck('region-not-fixed', {});
  if (universe && new Set(universe.map(keyOf)).size < members.length) return stuck('counts-disagree', {});
  const regionOf = (member: Expr): Region =>
    REGIONS[
      [second, first].reduce((at, set, place) => at + (set.map(keyOf).includes(keyOf(member)) ? 0 : place + 1), 0)
    ] as Region;
  const inRegions = (regions: readonly Region[]): Expr[] =>
    members.filter((member) => regions.includes(regionOf(member)));
  const sorted = (shown: readonly Region[], lit: readonly Region[] = []): Sorted => ({
    sets: ask.names,
    view: 'venn',
    areChances: false,
    lit,
    cells: REGIONS.map((region) => list(shown.includes(region) ? inRegions([region]) : [])),
  });
  const v = symbol('x');
  const shared = call(
    'count',
    within(v, list(first)),
    within(v, list(members.filter((member) => second.map(keyOf).includes(keyOf(member))))),
  );
  const size = inRegions(['both']).length;
  const both = named('in_both', shared, ask);
  const counted = equation(symbol(both.name), num(size));
  const working = new Working(ZERO)
    .add('pose-members', { ...sorted([]), names: [both], listed: ask.sets })
    .add(
      'place-members',
      { ...sorted(['both'], ['both']), isShared: true },
      { claims: [counted], ...blank(num(size), shared) },
    )
    .add('place-members', { ...sorted(REGIONS), isShared: false });
  if (!ask.regions) return working.demonstrated(counted);
  const found = inRegions(ask.regions);
  const [inFirst, inSecond] = [first, second].map((set) => within(v, list(set))) as [Expr, Expr];
  const tests = {
    both: and(inFirst, inSecond),
    first: and(inFirst, not(inSecond)),
    second: and(not(inFirst), inSecond),
    neither: and(not(inFirst), not(inSecond)),
  };
  const holds = and(within(v, list(members)), or(...ask.regions.map((region) => tests[region])));
  working.add('read-members', { ...sorted(REGIONS, ask.regions), members: found });
  return working.done(
    call('solve', holds, v),
    { kind: found.length > 0 ? 'roots' : 'none', values: found, unknowns: ['x'] },
    [counted],
  );
}
