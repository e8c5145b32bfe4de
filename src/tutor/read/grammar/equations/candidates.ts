// A value or a point that is said, or asked, to fit some statements.
import { and } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import { listed, maths } from '../../maths/index.js';
import type { Construction, Meaning, Scope, Want } from '../../meaning.js';
import { anyOf, maybe } from '../../parser.js';
import { say } from '../../pattern.js';
import { settingIn, settings } from '../requests/givens.js';
import { verb } from '../requests/verbs.js';
import { asEquation, toSolve } from './solving.js';

type Values = Readonly<Record<string, Expr>>;

const isNumber = (item: Expr): boolean => !isStatement(item) && symbolsOf(item).length === 0;

/** Each candidate as values for the letters, which a point gives in alphabetical order. */
function candidatesIn({ maths, given, unknown }: Scope, isZero: boolean) {
  const numbers = maths.filter(isNumber);
  const isGiven = numbers.length > 0 || Object.keys(given).length > 0;
  const apart = isGiven ? [] : maths.filter(settingIn);
  const rest = maths.filter((item) => !numbers.includes(item) && !apart.includes(item));
  const statements = isZero ? rest.map(asEquation) : rest;
  const letters = symbolsOf(...statements)
    .filter((letter) => letter !== unknown)
    .sort();
  const pairs = [...Object.entries(given), ...apart.flatMap((item) => [settingIn(item) ?? []])] as [string, Expr][];
  const named = letters.length === 1 ? pairs.map((pair) => [pair]) : pairs.length > 0 ? [pairs] : [];
  const placed = numbers.map((item) =>
    (item.kind === 'list' ? item.items : [item]).map((value, at) => [letters[at] ?? '', value] as const),
  );
  const all = [...named, ...placed];
  const fits = all.every(
    (each) =>
      each
        .map(([letter]) => letter)
        .sort()
        .join() === letters.join(),
  );
  const candidates: Values[] = fits && statements.every(isStatement) ? all.map(Object.fromEntries) : [];
  return { statements, candidates };
}

const fitting = (isZero: boolean): Want => ({
  id: 'check',
  uses: ['maths', 'given', 'unknown'],
  ask(scope) {
    const { statements, candidates } = candidatesIn(scope, isZero);
    const [only, more] = candidates;
    if (!only) return undefined;
    // "Find k if 2 is a root of …": putting it in leaves an equation in k.
    if (scope.unknown) return more ? undefined : toSolve({ ...scope, given: only }, statements);
    return candidates.map((given) => ({ kind: 'check', statement: and(...statements), given }));
  },
});

const fits = (isZero: boolean, items: readonly Expr[] = []): Meaning => ({ wants: [fitting(isZero)], maths: items });

const thing = say`[the|each|these|this] [of the] [given|following] [ordered] pair~|triple~|point~|value~|number~`;
/** Whether it is a zero, which an expression has too. */
const predicate = anyOf(
  say`[a|an|the|one] (solution~ [of|to|for] | satisfy|satisfies|solve~ | work~ [for|in] | [lie~] on [the] [graph of] [the] [line|curve|parabola|circle])`.means(
    false,
  ),
  say`[a|an|the|one] root~|zero~|zeroes [of|for]`.means(true),
);
const asking = anyOf(verb.check, verb.show, say`(determine|decide|tell|state which|if|whether | which) [of]`);

export const candidateClauses = (): Construction[] => [
  say`is|are|does|do ${maybe(thing)} ${maybe(listed(maths))} ${predicate}`.as((named, items, isZero) =>
    named || items ? fits(isZero, items) : undefined,
  ),
  say`${asking} ${maybe(thing)} ${maybe(listed(maths))} [is|are] ${predicate}`.as((_, named, items, isZero) =>
    named || items ? fits(isZero, items) : undefined,
  ),
  say`${maybe(thing)} ${maths} [is] ${predicate}`.as((_, item, isZero, { input, to }) =>
    (isNumber(item) || settingIn(item)) &&
    !/^(?:solve|work)$/.test(input.tokens[to - 1]?.text ?? '') &&
    input.has('is', 'satisfies', 'lies')
      ? fits(isZero, [item])
      : undefined,
  ),
  say`[the] [graph of] [the] [line|curve] ${maths} passes|goes through [the point] ${maths}`.as((line, point) =>
    isStatement(line) && point.kind === 'list'
      ? {
          maths: [line, point],
          wants: [{ ...fitting(false), ask: (scope) => (scope.unknown ? fitting(false).ask(scope) : undefined) }],
        }
      : undefined,
  ),
  say`check|test|verify ${maths} at|for|with|when ${settings}`.as((item, given) =>
    isStatement(item) ? { ...fits(false, [item]), given } : undefined,
  ),
  say`is a|one root|zero of`.means(fits(true)),
  say`i got|get ${maths} [for]`.as((item) => fits(false, [item])),
  say`is that|this|it right|correct`.where((_, { input }) => input.has('got', 'get')).map(() => ({})),
  say`the line~|curve~|graph~ [of]`
    .where((_, { input }) => input.has('intersect', 'intersection', 'meet', 'cross'))
    .map(() => ({})),
];
