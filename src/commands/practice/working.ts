// A proved lesson's working, as it is shown in a key or beside a pupil's.
import type { Expr } from '../../expr/tree.js';
import { sameTree } from '../../expr/walk.js';
import { reasonNamed } from '../../kernel/euclid/theorems.js';
import type { Lesson } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { endsOf } from '../../spec/statements.js';

export interface Row {
  readonly title: string;
  /** `continues`: it is written after an equals sign, under the line before. */
  readonly lines: readonly { readonly maths: Expr; readonly continues?: boolean; readonly words?: string }[];
}

export function workingOf({ steps, spec, proof }: Lesson): Row[] {
  if (proof)
    return proof.lines.map(({ statement, reason }) => ({
      title: reasonNamed(reason)?.name ?? reason,
      lines: [{ maths: statement, words: figureWords(statement) }],
    }));
  let last: Expr | undefined;
  const rows = steps.map(({ title, claims }): Row => {
    const lines = claims.flatMap(({ expr, words }) => {
      const maths = endsOf(expr)?.[1] ?? expr;
      if (words || (last && sameTree(last, maths))) return [];
      const [left, right, more] = maths === expr && expr.kind === 'relation' && expr.ops[0] === '=' ? expr.sides : [];
      const [from] = expr.kind === 'logic' && expr.op === 'iff' ? expr.args : [];
      // A story's equation is stated nowhere but as the start of its first step.
      const start =
        from && spec.question && !(last && sameTree(last, from)) && from.kind === 'relation' ? [{ maths: from }] : [];
      const continues = left && right && !more && last && sameTree(left, last);
      last = right && left?.kind !== 'symbol' ? right : maths;
      return [...start, continues ? { maths: right, continues } : { maths }];
    });
    return { title, lines };
  });
  return rows.filter(
    ({ title, lines }, at) => lines.length > 0 && (at === 0 || !/^(?:check|try|test|multiply back)/i.test(title)),
  );
}
