import { and, call, equation, FALSE, iff, relation, symbol, TRUE, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { sizeOf } from '../coordinates/lines.js';
import { writerFor } from '../coordinates/plotting.js';
import { amountOf, blank, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Hinged } from './ids.js';

const inequalities = (a: Expr, b: Expr, c: Expr): Expr =>
  and(relation(plus(a, b), '>', c), relation(plus(a, c), '>', b), relation(plus(b, c), '>', a));

export function threeSides({ ask }: Question<'three-sides'>): Solved {
  const { sides, isConstructed = false, letters = 'ABC' } = ask;
  if (
    sides.length < 2 ||
    sides.length > 3 ||
    sides.some((side) => sizeOf(side)?.sign !== 1) ||
    !/^[A-Z]{3}$/.test(letters)
  )
    return stuck('untaught', { maths: sides });
  const write = writerFor(ask);
  const [longest, middle, shortest] = sides.toSorted((a, b) => amountOf(b).compare(amountOf(a))) as [Expr, Expr, Expr?];
  const working = new Working(ZERO);
  if (!shortest) {
    const [x, gap, reach] = [symbol('x'), minus(longest, middle), plus(longest, middle)];
    const [least, most] = [
      write(amountOf(longest).sub(amountOf(middle))),
      write(amountOf(longest).add(amountOf(middle))),
    ];
    const between: Expr = { kind: 'relation', ops: ['<', '<'], sides: [least, x, most] };
    const args: Hinged = { base: longest, left: middle, right: x, closes: true, letters };
    const stated = inequalities(longest, middle, x);
    return working
      .add('pose-third-side', args)
      .add('open-the-hinge', { ...args, isWide: true }, { claims: [equation(reach, most)], ...blank(most, reach) })
      .add('open-the-hinge', { ...args, isWide: false }, { claims: [equation(gap, least)], ...blank(least, gap) })
      .add('bound-third-side', args, { claims: [iff(stated, between)] })
      .done(call('solve', stated, x), { kind: 'inequality', values: [between] }, [iff(stated, between)]);
  }
  const total = write(amountOf(middle).add(amountOf(shortest)));
  const order = amountOf(total).compare(amountOf(longest));
  const [base, right, left] = (isConstructed ? sides : [longest, shortest, middle]) as [Expr, Expr, Expr];
  const args: Hinged = { base, left, right, closes: order > 0, letters };
  const reach = plus(middle, shortest);
  const verdict = relation(reach, order > 0 ? '>' : order < 0 ? '<' : '=', longest);
  if (isConstructed && order <= 0) return stuck('sides-do-not-meet', { sides });
  working.add('pose-three-sides', { ...args, isConstructed });
  if (isConstructed)
    working.add('swing-one-side', { ...args, isLeft: true }).add('swing-one-side', { ...args, isLeft: false });
  else working.add('lay-sides-flat', args, { claims: [equation(reach, total)], ...blank(total, reach) });
  working.add('see-sides-meet', { ...args, isConstructed }, { claims: [verdict] });
  if (isConstructed) return working.demonstrated(verdict);
  const result = { kind: 'boolean', values: [order > 0 ? TRUE : FALSE] } as const;
  return working.done(call('decide', inequalities(middle, shortest, longest)), result, [verdict]);
}
