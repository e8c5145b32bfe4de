import { call, equation, not, num, power, relation, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { withSimplestNumbers } from '../algebra/surds.js';
import { truth } from '../equations/statements.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { failsToClose } from './figures.js';

/** The converse of Pythagoras' theorem. */
export function testRightAngle({ ask }: Question<'right-angle-test'>): Solved {
  const sides = ask.sides.toSorted((p, q) => approximate(p) - approximate(q));
  const [a, b, c, more] = sides.map((side) => power(side, num(2)));
  const sizes = sides.map((side) => approximate(side));
  if (!a || !b || !c || more || !sizes.every((size) => size > 0)) return stuck('untaught', { maths: sides });
  const legs = sum(a, b);
  const [total, square] = [withSimplestNumbers(legs, true), withSimplestNumbers(c, true)];
  if (!literalValue(total) || !literalValue(square)) return stuck('untaught', { maths: sides });
  const [test, isRight] = [equation(legs, c), sameTree(total, square)];
  const corner = isRight
    ? 'right'
    : failsToClose(...sizes)
      ? 'none'
      : approximate(total) > approximate(square)
        ? 'acute'
        : 'obtuse';
  const args = { sides, corner } as const;
  const working = new Working(test)
    .add('pose-right-angle-test', args)
    .add('square-shorter-sides', args, {
      claims: [equation(legs, total)],
      quiz: { kind: 'blank', answer: total, equals: legs },
    })
    .add('square-longest-side', args, { claims: [equation(c, square)] })
    .add('compare-the-squares', args, { claims: [relation(legs, isRight ? '=' : '!=', c)] });
  if (ask.method === 'pythagoras') working.meet('method');
  return working.done(call('decide', test), { kind: 'boolean', values: [truth(isRight)] }, [
    isRight ? test : not(test),
  ]);
}
