import {
  call,
  dividedBy,
  equation,
  FALSE,
  not,
  num,
  PI,
  power,
  quotient,
  relation,
  TRUE,
  ZERO,
} from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { arePositive } from '../layouts/areas.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';

const [MOST_ALONG, STRAIGHT] = [16, num(180)];
const workedOut = (sum: Expr) => ({ claims: [equation(sum, evaluated(sum))], ...blank(evaluated(sum), sum) });

function scaleMeasure({ ask }: Question<'scale-measure'>): Solved {
  const [from, to] = ask.lengths;
  if (!from || !to || ask.known.length === 0 || !arePositive([from, to, ...ask.known]) || ![2, 3].includes(ask.power))
    return stuck('untaught', { maths: ask.lengths });
  const [ratio, measure] = [quotient(to, from), ask.known.length > 1 ? by(...ask.known) : (ask.known[0] as Expr)];
  const args = { lengths: [from, to], known: evaluated(measure), factor: evaluated(ratio), power: ask.power };
  const raised = filled`(${args.factor})^${num(ask.power)}`;
  const [sought, scaled] = [
    new Sought(ask, by(measure, power({ ...ratio, parens: true }, num(ask.power)))),
    by(measure, evaluated(raised)),
  ];
  const working = new Working(ZERO)
    .add('pose-scaled-measure', { ...args, names: sought.names })
    .add('find-length-factor', args, amountOf(from).isOne ? {} : workedOut(ratio))
    .add('raise-the-factor', args, workedOut(raised))
    .add('scale-the-measure', args, {
      claims: [chain(sought.at(), scaled, evaluated(scaled))],
      ...blank(evaluated(scaled), scaled),
    });
  return sought.found(working, [evaluated(scaled)], ask.unit);
}

function stackedSolids({ ask }: Question<'stacked-solids'>): Solved {
  const { radius, pieces } = ask;
  const sizes = [radius, ...pieces.map(({ is, height = ZERO }) => (is === 'hemisphere' ? radius : height))];
  if (pieces.length !== 2 || !arePositive(sizes)) return stuck('untaught', { maths: sizes });
  const timesPi = (size: Expr): Expr => filled`${size}*${PI}`;
  const parts = pieces.map(({ is, height = ZERO }) =>
    is === 'hemisphere'
      ? filled`2/3 × ${radius}^3`
      : is === 'cone'
        ? filled`1/3 × ${radius}^2 × ${height}`
        : filled`${radius}^2 × ${height}`,
  );
  const [args, sought] = [{ radius, pieces }, new Sought(ask, plus(...parts.map((part) => by(part, PI))))];
  const working = new Working(ZERO).add('pose-stack', { ...args, names: sought.names });
  for (const [at, part] of parts.entries())
    working.add(
      'measure-one-solid',
      { ...args, at },
      { claims: [equation(by(part, PI), timesPi(evaluated(part)))], ...blank(evaluated(part), part) },
    );
  const total = timesPi(evaluated(plus(...parts)));
  working.add('add-the-solids', args, {
    claims: [chain(sought.at(), plus(...parts.map(evaluated).map(timesPi)), total)],
  });
  if (ask.form === 'in-terms-of-pi') working.meet('form');
  return sought.found(working, [total], ask.unit);
}

function packCubes({ ask }: Question<'pack-cubes'>): Solved {
  const { sizes, edge } = ask;
  if (sizes.length !== 3 || !arePositive([...sizes, edge])) return stuck('untaught', { maths: sizes });
  const rows = sizes.map((size) => dividedBy(size, edge));
  const args = { sizes, edge, counts: rows.map(evaluated) };
  if (args.counts.some((count) => !amountOf(count).isInteger)) return stuck('untaught', { maths: [...sizes, edge] });
  if (args.counts.some((count) => amountOf(count).toNumber() > MOST_ALONG))
    return stuck('past-limit', { what: 'items', most: MOST_ALONG });
  const [sought, all] = [new Sought(ask, by(...rows.map((row) => ({ ...row, parens: true })))), by(...args.counts)];
  const working = new Working(ZERO)
    .add('pose-packing', { ...args, names: sought.names })
    .add('count-along-edges', args, {
      ...workedOut(rows[0] as Expr),
      claims: rows.map((row) => equation(row, evaluated(row))),
    })
    .add('stack-the-layers', args, {
      claims: [chain(sought.at(), all, evaluated(all))],
      ...blank(evaluated(all), all),
    });
  return sought.found(working, [evaluated(all)]);
}

function rollWheel({ ask }: Question<'roll-wheel'>): Solved {
  const { diameter, turns } = ask;
  if (!arePositive([diameter, turns])) return stuck('untaught', { maths: [diameter, turns] });
  const [args, widths] = [{ diameter, turns }, by(turns, diameter)];
  const [sought, distance] = [new Sought(ask, by(turns, PI, diameter)), filled`${evaluated(widths)}*${PI}`];
  const working = new Working(ZERO)
    .add('pose-wheel', { ...args, names: sought.names })
    .add('unroll-one-turn', args)
    .add('repeat-the-turn', args, {
      claims: [chain(sought.at(), by(turns, PI, diameter), distance)],
      ...blank(evaluated(widths), widths),
    });
  if (ask.form === 'in-terms-of-pi') working.meet('form');
  return sought.found(working, [distance], ask.unit);
}

function threeAngles({ ask: { angles } }: Question<'three-angles'>): Solved {
  if (angles.length !== 3 || !arePositive(angles) || angles.some((angle) => amountOf(angle).toNumber() >= 180))
    return stuck('untaught', { maths: angles });
  const [all, test] = [plus(...angles), equation(plus(...angles), STRAIGHT)];
  const args = { angles, total: evaluated(all), closes: amountOf(evaluated(all)).toNumber() === 180 };
  return new Working(ZERO)
    .add('pose-three-angles', args)
    .add('add-three-angles', args, workedOut(all))
    .done(call('decide', test), { kind: 'boolean', values: [args.closes ? TRUE : FALSE] }, [
      args.closes ? test : not(test),
    ]);
}

function largestPen({ ask }: Question<'largest-pen'>): Solved {
  const { fence, hasWall = false } = ask;
  if (!arePositive([fence])) return stuck('untaught', { maths: [fence] });
  const stated = [quotient(fence, num(4)), quotient(fence, num(hasWall ? 2 : 4))];
  const [width, length] = stated.map(evaluated) as [Expr, Expr];
  const [args, best] = [{ fence, hasWall, width, length, unit: ask.lengthUnit }, by(width, length)];
  const other = hasWall ? filled`${fence} - 2x` : filled`${evaluated(quotient(fence, num(2)))} - x`;
  const area = filled`x*(${other})`;
  const square = hasWall ? filled`2(x - ${width})^2` : filled`(x - ${width})^2`;
  const sought = new Sought(ask, ...stated, by(...stated));
  const working = new Working(ZERO)
    .add('pose-pen', { ...args, names: sought.names })
    .add('write-pen-area', args, {
      claims: [
        hasWall ? filled`2x + (${other}) = ${fence}` : filled`2x + 2(${other}) = ${fence}`,
        equation(area, minus(evaluated(best), square)),
      ],
    })
    .add('top-of-pen-area', args, {
      claims: [relation(area, '<=', evaluated(best)), chain(sought.at(2), best, evaluated(best))],
      quiz: { kind: 'root', answer: width, solves: equation(square, ZERO) },
    });
  return sought.found(working, [width, length, evaluated(best)]);
}

function fiveNumbers({ ask: { five } }: Question<'five-numbers'>): Solved {
  const isInOrder =
    five.length === 5 &&
    five.every(sizeOf) &&
    five.slice(1).every((each, at) => amountOf(each).compare(amountOf(five[at] as Expr)) >= 0);
  const [low, first, , third, high] = five as [Expr, Expr, Expr, Expr, Expr];
  if (!isInOrder || amountOf(low).equals(amountOf(high))) return stuck('untaught', { maths: five });
  const { claims, quiz } = workedOut(minus(third, first));
  const goal = [...claims, ...workedOut(minus(high, low)).claims];
  return new Working(ZERO)
    .add('pose-five-numbers', { five })
    .add('box-five-numbers', { five }, { claims: goal, quiz })
    .demonstrated(...goal);
}

export const solvers = {
  'scale-measure': scaleMeasure,
  'stacked-solids': stackedSolids,
  'pack-cubes': packCubes,
  'roll-wheel': rollWheel,
  'three-angles': threeAngles,
  'largest-pen': largestPen,
  'five-numbers': fiveNumbers,
} satisfies Partial<Solvers>;
