// A figure's laws have letters of their own. Where the problem names a measure by one letter, the lesson uses that.

import { and, call, equation, symbol } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf, transform } from '../../expr/walk.js';

import { lawStatedBy } from '../../kernel/laws.js';
import { factsOf } from '../problem.js';
import type { Part } from './part.js';

/** The fields of a step or a question that hold a letter, and those whose keys are letters. */
const [HOLD_LETTERS, ARE_BY_LETTER] = [/^(?:name|letters?|names|sought|asked|idle)$/, /^(?:shown|sizes|known)$/];

function renamedIn(value: unknown, letters: ReadonlyMap<string, string>, field = ''): unknown {
  if (typeof value === 'string') return (HOLD_LETTERS.test(field) && letters.get(value)) || value;
  if (Array.isArray(value)) return value.map((item) => renamedIn(item, letters, field));
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const keyOf = (key: string): string => (ARE_BY_LETTER.test(field) && letters.get(key)) || key;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [keyOf(key), renamedIn(item, letters, key)]));
}

/** The `find(…)` of a problem, which may be rounded. */
const findingIn = (problem: Expr): CallNode =>
  problem.kind === 'call' && problem.name === 'find' ? problem : findingIn(childrenOf(problem)[0] as Expr);

/** The same part with "angle P" called P and "side x" called x, unless the working needs those letters for more. */
export function inOwnLetters(part: Part): Part {
  const { question, solution } = part;
  if (factsOf(question.facts, 'shape').length === 0) return part;
  const letters = new Map(
    question.quantities.flatMap(({ name, label }) => {
      const own = /(?:angle|side|leg|hypotenuse) ([A-Za-z])$/.exec(label)?.[1];
      return own && own !== name && own !== 'e' ? [[name, own] as const] : [];
    }),
  );
  const used = symbolsOf(solution.problem).map((name) => letters.get(name) ?? name);
  if (letters.size === 0 || new Set(used).size < used.length) return part;
  // An idle quantity whose letter is taken steps aside.
  for (const own of [...letters.values()]) if (!letters.has(own)) letters.set(own, `${own}_0`);
  const renamed = renamedIn(part, letters) as Part;
  const [asked, own] = [findingIn(solution.problem), findingIn(renamed.solution.problem)];
  const [, ...givens] = asked.args;
  const usual = symbolsOf(asked).filter((name) => letters.has(name));
  if (!givens.some((given) => lawStatedBy(given) && symbolsOf(given).some((name) => usual.includes(name))))
    return { ...renamed, letters };
  if (usual.some((name) => symbolsOf(asked).includes(letters.get(name) as string))) return part;
  // The kernel knows a law only in its usual letters, so the problem keeps those, and says which is which.
  const premises = [...givens, ...usual.map((name) => equation(symbol(letters.get(name) as string), symbol(name)))];
  const [found, start] = [call('find', own.args[0] as Expr, ...premises), and(...own.args.slice(1))];
  const replaced = (expr: Expr): Expr =>
    transform(expr, (node) => (sameTree(node, own) ? found : sameTree(node, start) ? and(...premises) : node));
  const { problem, goal } = renamed.solution;
  return {
    ...renamed,
    letters,
    solution: { ...renamed.solution, problem: replaced(problem), goal: goal.map(replaced) },
  };
}
