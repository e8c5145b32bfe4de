import { decimal, equation, num, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import { factsOf } from '../../problem.js';
import { blank, by, HUNDRED } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { binomial, listing, oneTrial } from './counting.js';
import { isEvent } from './events.js';
import { experimentOf, isNumeric, LETTERS, MOST_OUTCOMES, probabilityOf, sizeOf } from './experiment.js';
import { named } from './named.js';
import { tree } from './tree.js';

/** With more outcomes than this, a formula is much quicker to prove than a count of them all. */
const MOST_STATED = 256;

/** Dice, coins, spinners, cards and bags. */
export function solveProbability({ ask, facts }: Question<'probability'>): Solved {
  const { event, tries } = ask;
  const experiment = experimentOf(factsOf(facts, 'trials'));
  const { trials, isIndependent } = experiment;
  if (trials.length > LETTERS.length) return stuck('past-limit', { what: 'items', most: LETTERS.length });
  if (trials.some(({ outcomes }) => outcomes.length > MOST_OUTCOMES))
    return stuck('past-limit', { what: 'items', most: MOST_OUTCOMES });
  const canDraw = trials.every(
    (device) =>
      device.outcomes.length >= (isIndependent ? 1 : trials.length) && (isIndependent || device === trials[0]),
  );
  if (trials.length === 0 || !canDraw || !isEvent(event, trials.length)) return stuck('untaught', { maths: [event] });

  const suitsGrid =
    ask.method !== 'tree-diagram' &&
    trials.length === 2 &&
    trials.some(isNumeric) &&
    trials.every(({ outcomes }) => outcomes.length <= 12);
  const isLong = trials.length > 3 && ask.method !== 'tree-diagram';
  const routers = suitsGrid ? [listing, tree] : isLong ? [binomial, tree, listing] : [tree, listing, binomial];
  const route = routers.reduce((found, router) => found ?? router(event, experiment), oneTrial(event, experiment));
  if (!route) return stuck('too-many-outcomes', {});
  const { value, formula, opening } = route;
  const stated = formula && sizeOf(experiment) > MOST_STATED ? formula : probabilityOf(event, experiment);
  const chance = named('chance', stated, ask);
  const working = new Working(symbol(chance.name)).add('pose-probability', { experiment, named: chance, opening });
  route.follow(working);
  if (ask.method === (opening.by === 'tree' ? 'tree-diagram' : 'listing')) working.meet('method');

  if (tries !== undefined) {
    const [expected, product] = [decimal(value.mul(Rational.of(tries))), by(num(tries), num(value))];
    return working
      .add(
        'scale-up-to-tries',
        { chance: num(value), tries: num(tries), expected },
        { claims: [equation(product, expected)], ...blank(expected, product) },
      )
      .done(by(num(tries), stated), { kind: 'value', values: [expected] });
  }
  if (['fraction', 'decimal', 'percent'].includes(ask.form ?? '')) working.meet('form');
  const isPercent = ask.form === 'percent' || ask.rounding?.unit === '%';
  if (!isPercent && ask.form !== 'decimal') return working.done(stated, { kind: 'value', values: [num(value)] });
  const amount = decimal(isPercent ? value.mul(HUNDRED) : value);
  return working
    .add(
      'probability-in-form',
      { isPercent },
      { claims: [equation(isPercent ? by(num(value), num(100)) : num(value), amount)] },
    )
    .done(isPercent ? by(num(100), stated) : stated, {
      kind: 'value',
      values: [amount],
      unit: isPercent ? '%' : undefined,
    });
}
