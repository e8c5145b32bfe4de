import { call, equation, num, relation, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { familyOf } from '../functions/family.js';
import { putIn } from '../numbers/evaluate.js';
import { blank, minus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { evaluated } from './tables.js';

const FARTHEST = 20;
const heightAt = (rule: Expr, x: number): Expr => putIn(rule, { x: num(x) });
const riseAt = (rule: Expr, x: number): Expr => minus(evaluated(heightAt(rule, x + 1)), evaluated(heightAt(rule, x)));

export function race({ ask }: Question<'race'>): Solved {
  const rules = ask.rules.toSorted(
    (a, b) => Number(familyOf(a)?.parent === 'power') - Number(familyOf(b)?.parent === 'power'),
  );
  const [line, other] = rules as [Expr, Expr];
  const parents = rules.map((rule) => familyOf(rule)?.parent).join();
  if (parents === 'line,line') {
    const rises = rules.map((rule) => riseAt(rule, 0));
    const [rates, args] = [rises.map(evaluated), { rules, last: 4, areLines: true }];
    const sought = new Sought(ask, call('max', ...rises));
    const greater = evaluated(call('max', ...rates));
    const working = new Working(ZERO).add('pose-race', { ...args, names: sought.names }).add(
      'rate-each-line',
      { ...args, rates },
      {
        claims: [...rises.map((rise) => equation(rise, evaluated(rise))), equation(sought.at(), greater)],
        ...blank(rates[1] as Expr, rises[1] as Expr),
      },
    );
    return sought.found(working, [greater]);
  }
  const exceeds = (measure: typeof heightAt, x: number): boolean =>
    approximate(measure(other, x)) > approximate(measure(line, x));
  const last = Array.from({ length: FARTHEST }, (_, at) => at + 1).find(
    (x) => exceeds(heightAt, x) && exceeds(riseAt, x),
  );
  if (parents !== 'line,power' || !last || approximate(riseAt(other, 1)) <= Math.max(0, approximate(riseAt(other, 0))))
    return stuck('untaught', { maths: rules });
  const [args, lead] = [{ rules, last, areLines: false }, relation(heightAt(other, last), '>', heightAt(line, last))];
  return new Working(ZERO)
    .add('pose-race', { ...args, names: [] })
    .add('tabulate-the-race', args, blank(evaluated(heightAt(other, last)), heightAt(other, last)))
    .add('see-who-leads', args, { claims: [lead, relation(riseAt(other, last), '>', riseAt(line, last))] })
    .demonstrated(lead);
}
