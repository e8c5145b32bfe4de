import { and, equation, num, quotient, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Region } from '../../problem/data.js';
import { factsOf } from '../../problem.js';
import { holds, isEvent } from '../chance/events.js';
import { combinations, experimentOf, sizeOf, waysOf } from '../chance/experiment.js';
import { named } from '../chance/named.js';
import { chain } from '../formula.js';
import { blank, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Sorted } from './ids.js';

const MOST_OUTCOMES = 256;

export function conditional({ ask, facts }: Question<'conditional'>): Solved {
  const { event, given, names = [] } = ask;
  const experiment = experimentOf(factsOf(facts, 'trials'));
  const { trials, isIndependent } = experiment;
  if (trials.length === 0 || ![event, given].every((each) => isEvent(each, trials.length)))
    return stuck('untaught', { maths: [event, given] });
  if (sizeOf(experiment) > MOST_OUTCOMES) return stuck('too-many-outcomes', {});
  const rows = combinations(trials.map(({ outcomes }) => [...outcomes.keys()]))
    .filter((row) => isIndependent || new Set(row).size === row.length)
    .map((row) => trials.flatMap(({ outcomes }, at) => outcomes[row[at] as number] ?? []));
  const counts = [true, false].flatMap((isGiven) =>
    [true, false].map(
      (fits) => rows.filter((row) => holds(given, row) === isGiven && holds(event, row) === fits).length,
    ),
  );
  const [both = 0, other = 0] = counts;
  if (both + other === 0) return stuck('region-not-fixed', {});
  const sorted = (...lit: Region[]): Sorted => ({
    sets: ['B', 'A'],
    view: 'table',
    cells: counts.map(num),
    lit,
    areChances: false,
  });
  const sought = named('chance_given', quotient(waysOf(and(event, given), experiment), waysOf(given, experiment)), ask);
  const [total, chance] = [num(both + other), num(Rational.of(both, both + other))];
  const steps = Rational.of(both, both + other).top === BigInt(both) && other > 0 ? [] : [quotient(num(both), total)];
  const working = new Working(ZERO)
    .add('pose-conditional', { ...sorted(), events: names, outcomes: rows.length, names: [sought] })
    .add(
      'narrow-to-given',
      { ...sorted('both', 'first'), total },
      { claims: [equation(plus(num(both), num(other)), total)] },
    )
    .add(
      'chance-of-regions',
      { ...sorted('both'), given: ['both', 'first'] },
      { claims: [chain(symbol(sought.name), ...steps, chance)], ...blank(chance, sought.is) },
    );
  if (ask.form === 'fraction') working.meet('form');
  return working.done(sought.is, { kind: 'value', values: [chance] }, [equation(symbol(sought.name), chance)]);
}
