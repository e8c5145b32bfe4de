import {
  call,
  decimal,
  dividedBy,
  equation,
  FALSE,
  list,
  num,
  quotient,
  relation,
  TRUE,
  ZERO,
} from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { floorRoot, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue } from '../../../expr/walk.js';
import { exactValue, simplestNumber } from '../algebra/surds.js';
import { isPi, squared } from '../algebra/trees.js';
import { chain } from '../formula.js';
import { blank, by, minus, placesOf, plus, tenTo } from '../numbers/numerals.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import type { Classed, Dividing } from './ids.js';

const [MOST_NUMBERS, MOST_DIGITS, MOST_STEPS] = [6, 8, 6];
const isRoot = (node: Expr): boolean => node.kind === 'call' && /^(?:sqrt|cbrt|root)$/.test(node.name);

function classed(number: Expr): Classed | undefined {
  const simplest = simplestNumber(number);
  const value = exactValue(simplest ?? number);
  if (value)
    return {
      number,
      simplest: num(value),
      fraction: value.isInteger ? quotient(num(value), num(1)) : num(value),
      isOfPi: false,
    };
  if (
    !simplest ||
    contains(simplest, (node) => (node.kind === 'call' && !isRoot(node)) || (node.kind === 'constant' && !isPi(node)))
  )
    return undefined;
  const isOfPi = contains(simplest, isPi);
  return isOfPi === contains(simplest, isRoot) ? undefined : { number, simplest, isOfPi };
}

function isRational({ ask: { numbers, claimed } }: Question<'is-rational'>): Solved {
  if (numbers.length > MOST_NUMBERS) return stuck('past-limit', { what: 'items', most: MOST_NUMBERS });
  const all = numbers.flatMap((number) => classed(number) ?? []);
  if (all.length === 0 || all.length < numbers.length) return stuck('untaught', { maths: numbers });
  const working = new Working(ZERO).add('pose-rationality', { all });
  const goal = all.map((each) => {
    const { number, simplest, fraction } = each;
    const verdict = call(fraction ? 'rational' : 'irrational', number);
    const plainer = print(fraction ?? simplest) === print(number) ? [] : [equation(number, fraction ?? simplest)];
    const wrong = [
      {
        claim: call(fraction ? 'irrational' : 'rational', number),
        slip: fraction ? 'is-a-fraction' : 'is-no-fraction',
      },
    ] as const;
    working.add(
      'try-for-fraction',
      { ...each, all },
      { claims: [...plainer, verdict], quiz: { kind: 'choice', right: verdict, wrong } },
    );
    return verdict;
  });
  const [{ number, fraction }] = all as [Classed];
  if (!claimed || all.length > 1) return working.demonstrated(...goal);
  return working.done(
    call('decide', call(claimed, number)),
    { kind: 'boolean', values: [!!fraction === (claimed === 'rational') ? TRUE : FALSE] },
    goal,
  );
}

function squeezeRoot({ ask: { square, rounding, method } }: Question<'squeeze-root'>): Solved {
  const value = literalValue(square);
  const { to = 'places', digits = 1 } = rounding ?? {};
  if (value?.sign !== 1 || value.root() || to !== 'places' || digits < 0 || digits > 2)
    return stuck('untaught', { maths: [square] });
  const root = call('sqrt', square);
  const endsAt = (places: number) => {
    const below = Rational.of(floorRoot(value.mul(tenTo(2 * places)).floor())).div(tenTo(places));
    return [below, below.add(tenTo(-places))] as const;
  };
  const around = (places: number) => ({ square, low: decimal(endsAt(places)[0]), high: decimal(endsAt(places)[1]) });
  const tried = (side: Rational): Expr => ({
    kind: 'relation',
    ops: ['=', side.pow(2).compare(value) < 0 ? '<' : '>'],
    sides: [squared(decimal(side)), decimal(side.pow(2)), square],
  });
  const working = new Working(ZERO).add('pose-root-squeeze', around(0)).meet('rounding');
  if (method === 'number-line') working.meet('method');
  if (!rounding) working.notice('estimate-to-tenths');
  for (let places = 0; places <= digits; places++) {
    const quiz = places === 0 && blank(around(0).low, call('floor', root));
    working.add('squeeze-between', { ...around(places), places }, { claims: endsAt(places).map(tried), ...quiz });
  }
  const [low, high] = endsAt(digits);
  const middle = low.add(high).div(Rational.of(2));
  const nearest = decimal(middle.pow(2).compare(value) < 0 ? high : low, digits);
  const near = relation(root, '≈', nearest);
  return working
    .add(
      'test-the-middle',
      { ...around(digits), middle: decimal(middle), nearest },
      { claims: [tried(middle), near], ...blank(nearest, call('round', root, num(digits))) },
    )
    .done(call('round', root, num(digits)), { kind: 'value', values: [nearest], isRounded: true }, [near]);
}

/** Enough decimal places to see a remainder come round again, if that takes few. */
function placesToRepeat({ top, bottom }: Rational): number | undefined {
  const remainders = [top % bottom];
  while (remainders.length <= MOST_STEPS) {
    const next = ((remainders.at(-1) as bigint) * 10n) % bottom;
    if (remainders.includes(next)) return Math.max(2, remainders.length);
    remainders.push(next);
  }
  return undefined;
}

function longDivision({ ask }: Question<'long-division'>): Solved {
  const { form, rounding } = ask;
  const typed = [ask.dividend, ask.divisor].map(literalValue);
  const scale = tenTo(typed[1]?.toDecimal() ? placesOf(typed[1]) : 0);
  const [top, bottom] = typed.map((value) => value?.mul(scale));
  const [dividend, divisor] =
    top && bottom && !scale.isOne ? [decimal(top), decimal(bottom)] : [ask.dividend, ask.divisor];
  const division = dividedBy(ask.dividend, ask.divisor);
  if (top?.sign !== 1 || !top.toDecimal() || !bottom?.isInteger || bottom.sign < 1 || bottom.top > 9999n)
    return stuck('untaught', { maths: [dividend, divisor] });
  const exact = top.div(bottom);
  const isDecimal = form === 'decimal' || !scale.isOne || !!rounding || !top.isInteger || top.compare(bottom) < 0;
  const wantedPlaces = exact.toDecimal()
    ? placesOf(exact)
    : rounding?.to === 'places'
      ? rounding.digits + 1
      : placesToRepeat(exact);
  if (isDecimal && wantedPlaces === undefined) return stuck('decimal-never-ends', { dividend, divisor });
  const places = isDecimal ? Math.max(placesOf(top), wantedPlaces ?? 0) : 0;
  const digits = String(top.mul(tenTo(places)).top).padStart(places + 1, '0');
  const args: Dividing = { dividend, divisor, digits, places };
  const working = new Working(ZERO)
    .add(
      'pose-long-division',
      { ...args, scale: decimal(scale) },
      { claims: scale.isOne ? [] : [equation(division, dividedBy(dividend, divisor))] },
    )
    .meet('method');
  let rest = 0n;
  for (const [at, next] of [...digits].entries()) {
    const part = rest * 10n + BigInt(next);
    const isFirst = working.steps.length === 1;
    rest = part % bottom.top;
    if (isFirst && part < bottom.top) continue;
    const [digit, used] = [num(part / bottom.top), num(part - rest)];
    working.add(
      'divide-one-place',
      { ...args, done: at + 1, part: num(part), digit, isFirst },
      {
        claims: [equation(by(digit, divisor), used), equation(minus(num(part), used), num(rest))],
        ...blank(digit, call('floor', dividedBy(num(part), divisor))),
      },
    );
  }
  if (digits.length > MOST_DIGITS || working.steps.length > MOST_STEPS + 1)
    return stuck('past-limit', { what: 'steps', most: MOST_STEPS });
  const found = decimal(Rational.of(BigInt(digits) / bottom.top).div(tenTo(places)));
  const remainder = rest === 0n ? undefined : decimal(Rational.of(rest).div(tenTo(places)));
  const check = chain(remainder ? plus(by(found, divisor), remainder) : by(found, divisor), dividend);
  working.add(
    'check-long-division',
    {
      ...args,
      quotient: found,
      remainder: isDecimal ? undefined : remainder,
      recurs: isDecimal && !rounding && !!remainder,
    },
    { claims: [check] },
  );
  if (form === 'decimal') working.meet('form');
  if (isDecimal || !remainder)
    return working.done(division, { kind: 'value', values: [decimal(exact)] }, [equation(division, decimal(exact))]);
  return working.done(
    list([call('floor', division), call('mod', dividend, divisor)]),
    { kind: 'list', values: [found, remainder] },
    [equation(division, plus(found, quotient(remainder, divisor)))],
  );
}

export const solvers = {
  'is-rational': isRational,
  'squeeze-root': squeezeRoot,
  'long-division': longDivision,
} satisfies Partial<Solvers>;
