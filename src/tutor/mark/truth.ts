// Every verdict of the marker comes from the kernel, through these. Undefined means that it could not tell.
import { decide, type Verdict } from '../../check/decide.js';
import { call, equation, iff, implies, not, num, or, PI, product, quotient } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains, symbolsOf, transform } from '../../expr/walk.js';
import { bothSigns } from '../../spec/statements.js';
import { isPi } from '../solve/algebra/trees.js';

type Assumed = readonly Expr[];

const told = ({ status }: Verdict): boolean | undefined => (status === 'unproved' ? undefined : status === 'proved');

/** `x = ±3` as two cases. */
export const inCases = (line: Expr): Expr =>
  line.kind === 'logic' ? { ...line, args: line.args.map(inCases) } : or(...bothSigns(line));

/** A statement counts as false where it has no value. */
const holds = (line: Expr): Expr => call('holds', inCases(line));

export const isTrue = (claim: Expr, assume: Assumed = []): boolean | undefined =>
  told(decide(inCases(claim), { assume }));

export const sameValue = (a: Expr, b: Expr, assume: Assumed = []): boolean | undefined =>
  told(decide(equation(a, b), { assume }));

export const sameSolutions = (a: Expr, b: Expr, assume: Assumed = []): boolean | undefined =>
  told(decide(iff(holds(a), holds(b)), { assume }));

const mayLackValue = (line: Expr): boolean =>
  contains(
    line,
    (node) =>
      node.kind === 'call' ||
      (node.kind === 'quotient' && symbolsOf(node.bottom).length > 0) ||
      (node.kind === 'power' && node.exponent.kind !== 'number'),
  );

/** The same solutions among the values at which both have a meaning. */
export const sameWhereDefined = (a: Expr, b: Expr, assume: Assumed = []): boolean | undefined =>
  told(
    decide(iff(inCases(a), inCases(b)), {
      assume: [...assume, ...[b].filter(mayLackValue).map((line) => call('defined', inCases(line)))],
    }),
  );

export const entails = (a: Expr, b: Expr, assume: Assumed = []): boolean | undefined =>
  told(decide(implies(holds(a), holds(b)), { assume }));

export const isPossible = (line: Expr, assume: Assumed = []): boolean =>
  decide(not(holds(line)), { assume }).status === 'refuted';

/** Values at which a claim is false. */
export function failureOf(claim: Expr): ReadonlyMap<string, Expr> | undefined {
  const verdict = decide(claim);
  return verdict.status === 'refuted' ? verdict.counterexample : undefined;
}

/** Values that make `a` true and `b` false. */
export const onlyIn = (a: Expr, b: Expr): ReadonlyMap<string, Expr> | undefined =>
  failureOf(implies(holds(a), holds(b)));

const hasAngleUnit = (angle: Expr): boolean =>
  contains(angle, (node) => isPi(node) || (node.kind === 'call' && node.name === 'degrees'));

/** At school every angle is in degrees, whether or not its sign is written. `≈` is judged as `=` is. */
export const inDegrees = (line: Expr): Expr =>
  transform(line, (node) => {
    if (node.kind === 'relation' && node.ops.includes('≈'))
      return { ...node, ops: node.ops.map((op) => (op === '≈' ? '=' : op)) };
    if (node.kind !== 'call' || !node.args[0]) return node;
    if (node.name === 'degrees') return hasAngleUnit(node.args[0]) ? node : { ...node.args[0], parens: node.parens };
    if (/^a(?:sin|cos|tan)$/.test(node.name)) return product(node, quotient(num(180), PI));
    return /^(?:sin|cos|tan)$/.test(node.name) && !hasAngleUnit(node.args[0])
      ? call(node.name, call('degrees', node.args[0]))
      : node;
  });
