import { symbol } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { literalValue } from '../expr/walk.js';
import type { CheckedClaim, Conclusion } from '../spec/checked.js';
import { limitOf, type Range } from '../spec/scene/params.js';
import { type Prose, withStopsInside } from './prose.js';
import { WORDS } from './words.js';

const MOST_ASSUMED = 4;

/** The givens and the result of a goal that reads `a and b => c`. */
export function givensOf(expr: Expr): { givens: readonly Expr[]; result: Expr } | undefined {
  const [premise, result] = expr.kind === 'logic' && expr.op === 'implies' ? expr.args : [];
  const givens = premise?.kind === 'logic' && premise.op === 'and' ? premise.args : [];
  return result && givens.length > 1 && givens.every(({ kind }) => kind === 'relation')
    ? { givens, result }
    : undefined;
}

/** A claim's conditions, but for those that its own givens settle, as `c = 12` settles `c ≠ 0`. */
function openConditions({ expr, conditions }: CheckedClaim): readonly string[] {
  const settled = (givensOf(expr)?.givens ?? []).flatMap((given) => {
    const [letter, value] = given.kind === 'relation' && given.ops.join() === '=' ? given.sides : [];
    if (letter?.kind === 'call' && letter.name === 'tan') return `${pretty({ ...letter, name: 'cos' })} ≠ 0`;
    return letter?.kind === 'symbol' && value && literalValue(value)?.isZero === false ? `${pretty(letter)} ≠ 0` : [];
  });
  return conditions.filter((condition) => !settled.includes(condition));
}

/** "for a, b > 0" or "for whole n, 0 ≤ n ≤ 39". */
export function limitsHtml(limits: readonly Range[], prose: Prose): string {
  const letters = (ranges: readonly Range[]): string =>
    withStopsInside(ranges.map(({ name }) => prose.math(symbol(name))).join(', '));
  const isPositive = ({ min, isOpen }: Range): boolean => min === 0 && isOpen === true;
  const [whole, positive] = [limits.filter(({ integer }) => integer), limits.filter(isPositive)];
  const bounds = limits.filter((limit) => !isPositive(limit)).flatMap((limit) => limitOf({ ...limit, integer: false }));
  const kinds = [
    [`${WORDS.positive} ${WORDS.whole}`, whole.filter(isPositive)],
    [WORDS.whole, whole.filter((limit) => !isPositive(limit))],
    [WORDS.positive, positive.filter(({ integer }) => !integer)],
  ] as const;
  const parts = [
    ...kinds.flatMap(([kind, ranges]) => (ranges.length > 0 ? `${kind} ${letters(ranges)}` : [])),
    ...bounds.map((bound) => prose.math(bound)),
  ];
  return parts.length > 0 ? `${WORDS.for} ${parts.join(parts.length > 2 ? ', ' : ` ${WORDS.and} `)}` : '';
}

/** All that a goal or an answer holds under. The goal's own conditions wait until it is `revealed`. */
export function provisosHtml(
  { assume, goal, answer, limits, definitions }: Conclusion,
  prose: Prose,
  revealed = true,
): string {
  // An answer is proved to be the whole solution set, which leaves out by itself where the problem is undefined.
  const limited = goal.filter(({ expr }) => revealed && !(answer && expr.kind === 'logic' && expr.op === 'iff'));
  const parts = [
    definitions.length > 0 && `${WORDS.where} ${definitions.map((each) => prose.math(each)).join(', ')}`,
    limitsHtml(limits, prose),
    prose.conditions([...assume, ...limited.flatMap(openConditions)]),
  ].filter(Boolean);
  return parts.length > 0 ? ` <small>${parts.join('; ')}</small>` : '';
}

/** The formulas that are neither proved nor among the kernel's laws. */
export function assumedHtml(formulas: readonly Expr[], prose: Prose): string {
  const shown = formulas.slice(0, MOST_ASSUMED).map((formula) => prose.math(formula));
  const more = formulas.length > MOST_ASSUMED ? ` ${WORDS.andMore(formulas.length - MOST_ASSUMED)}` : '';
  return shown.length > 0
    ? `<span class=assumed><small>${WORDS.assuming}</small> ${shown.join(', ')}${more}:</span> `
    : '';
}
