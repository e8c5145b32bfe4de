import { decimal, num } from '../../../expr/build.js';
import { parse } from '../../../expr/parse.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { factsOf } from '../../problem.js';
import { blank, hasBar, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Law } from './ids.js';

/** In probabilities p and q, a count n, a total t, a mean m and one value v. */
const FORMULAS: Readonly<Record<Law, string>> = {
  opposite: '1 - p',
  'both-independent': 'p × q',
  'either-independent': 'p + q - p × q',
  'either-exclusive': 'p + q',
  'expected-count': 'p × n',
  'expected-misses': '(1 - p) × n',
  'relative-frequency': 't/n',
  'relative-misses': '(n - t)/n',
  'count-from-chance': 'p × n',
  'total-from-mean': 'n × m',
  'mean-from-total': 't ÷ n',
  'mean-with': '(n × m + v) ÷ (n + 1)',
  'mean-without': '(n × m - v) ÷ (n - 1)',
};

const isChance = (value: Rational | undefined): boolean =>
  value !== undefined && value.sign >= 0 && value.compare(Rational.ONE) <= 0;

/** Questions that state their probabilities or their mean, so that there is nothing to count. */
export function useLaw({ ask: { law, form, unit }, facts }: Question<'use-law'>): Solved {
  const given = Object.fromEntries(
    factsOf(facts, 'is').map(({ measure, value }) => [symbolsOf(measure).join(), value]),
  );
  const isPercent = law === 'opposite' && unit === '%';
  const formula = parse(isPercent ? '100 - p' : FORMULAS[law]);
  const filled = substitute(formula, new Map(Object.entries(given)));
  const value = symbolsOf(filled).length === 0 ? exactValue(filled) : undefined;
  const scale = Rational.of(isPercent ? 100 : 1);
  const chances = [given.p, given.q].flatMap((chance) => (chance ? [exactValue(chance)?.div(scale)] : []));
  const isShare = /^(?:either|relative)/.test(law);
  const fits =
    value &&
    [...chances, ...(isShare ? [value] : [])].every(isChance) &&
    (law !== 'count-from-chance' || value.isInteger);
  if (!value || !fits) return stuck('untaught', { maths: [filled] });
  const inFractions = form ? form === 'fraction' : law.startsWith('relative') || Object.values(given).some(hasBar);
  const result: Expr = inFractions ? num(value) : decimal(value);
  const working = new Working(filled)
    .add('pose-chance-law', { law, given })
    .add('apply-chance-law', { law, formula, given, result }, { ...to(result), ...blank(result, filled) });
  if (form === 'fraction' || form === 'decimal') working.meet('form');
  return working.done(filled, { kind: 'value', values: [result], unit });
}
