import { call, equation, FALSE, list, num, relation, TRUE } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Topic } from '../request.js';
import { blank } from '../tasks.js';
import { minus, over, plus, times } from './numerals.js';
import { jumps } from './pictures.js';

const REMAINDER_ONLY =
  /^(?:what is |find )?the remainder (?:when|of|if) (\d{1,9}) ?(?:is divided by|divided by|[÷/]) ?(\d{1,9})$/i;
const BOTH =
  /^(?:(?:what is|work out|calculate|divide):? )?(\d{1,9}) ?(?:divided by|by|[÷/]) ?(\d{1,9}),? with (?:a |the )?remainders?$/i;

const DIVISIBLE =
  /^(?:is|(?:determine|check|decide) (?:whether|if)) (\d{1,9}) (?:is )?(?:divisible by|a multiple of) (\d{1,9})$/i;

/** Division of whole numbers with a remainder. */
export const remainders: Topic = {
  name: 'remainder',
  teach(request) {
    const only = REMAINDER_ONLY.exec(request.text);
    const divisible = DIVISIBLE.exec(request.text);
    const [a = 0n, b = 0n] = (only ?? divisible ?? BOTH.exec(request.text) ?? []).slice(1).map(BigInt);
    if (a === 0n || b === 0n) return undefined;
    const [count, rest] = [a / b, a % b];
    const [fits, left] = [call('floor', over(num(a), num(b))), call('mod', num(a), num(b))];
    const groups: Expr[] = count <= 4n ? Array.from({ length: Number(count) }, () => num(b)) : [num(count * b)];
    const lesson = new LessonBuilder(request, {
      title: divisible ? `Is ${a} divisible by ${b}?` : `Divide ${a} by ${b} with a remainder`,
      problem: divisible ? call('decide', call('divides', num(b), num(a))) : only ? left : list([fits, left]),
    });
    lesson.open({ text: `Take whole groups of ${b} out of ${a}, and see what is left.`, picture: jumps(num(a), []) });
    lesson.step({
      title: 'Fit in whole groups',
      text: `${b} fits ${count} times. One more group would go past ${a}.`,
      claims: [
        equation(times(num(count), num(b)), num(count * b)),
        relation(times(num(count + 1n), num(b)), '>', num(a)),
      ],
      picture: jumps(num(0), groups),
      task: blank(`How many whole times does ${b} fit into ${a}?`, num(count), fits),
    });
    lesson.step({
      title: 'See what is left',
      text:
        rest === 0n
          ? 'Nothing is left, so it divides exactly.'
          : `The remainder is ${rest}, too little for another group.`,
      claims: [equation(minus(num(a), num(count * b)), num(rest))],
      picture: jumps(num(0), rest === 0n ? groups : [...groups, num(rest)]),
    });
    const whole = equation(plus(times(num(count), num(b)), num(rest)), num(a));
    lesson.step({ title: 'Check', text: 'The groups and the remainder together make the number.', claims: [whole] });
    if (divisible) return lesson.finish({ kind: 'boolean', values: [rest === 0n ? TRUE : FALSE] }, [whole]);
    const values = only ? [num(rest)] : [num(count), num(rest)];
    return lesson.finish(
      { kind: only ? 'value' : 'list', values, text: only ? undefined : `${count} remainder ${rest}` },
      [whole, equation(left, num(rest))],
    );
  },
};
