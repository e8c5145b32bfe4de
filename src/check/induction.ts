import type { Expr } from '../expr/tree.js';
import { literalValue, symbolsOf, visit } from '../expr/walk.js';
import type { Obligation } from '../kernel/obligation.js';
import type { Plan } from '../kernel/proof.js';
import { BY_DIVISIBILITY } from './strategy.js';

const GROWING = new Set(['factorial', 'choose']);
const COUNTING = new Set(['integer', 'even', 'odd', 'prime', 'divides', 'through', 'rational', 'irrational']);

/** The whole numbers at which a range for a symbol could start, the highest first. */
function startsOf(name: string, exprs: readonly Expr[]): bigint[] {
  const starts = new Set<bigint>();
  const isIt = (side: Expr | undefined): boolean => side?.kind === 'symbol' && side.name === name;
  const bound = (side: Expr | undefined, isStrict: boolean): void => {
    const value = side && literalValue(side);
    if (value) starts.add(isStrict ? value.floor() + 1n : value.ceil());
  };
  for (const expr of exprs) {
    visit(expr, (node) => {
      for (const [at, op] of node.kind === 'relation' ? node.ops.entries() : []) {
        const [left, right] = node.kind === 'relation' ? node.sides.slice(at) : [];
        if (isIt(left) && op[0] === '>') bound(right, op === '>');
        if (isIt(right) && op[0] === '<') bound(left, op === '<');
        if (isIt(left) && op === 'in' && right?.kind === 'call') bound(right.args[0], false);
      }
    });
  }
  return starts.size > 0 ? [...starts].sort((a, b) => Number(b - a)).slice(0, 2) : [0n];
}

/** Plans for a claim about whole numbers: by divisibility alone, and by induction on each symbol that makes a term grow. */
export function* plansForWholeNumbers({ claim, assume }: Obligation): Generator<Plan> {
  const [exprs, names] = [[claim, ...assume], new Set<string>()];
  let counts = false;
  for (const expr of exprs) {
    visit(expr, (node) => {
      const inside =
        node.kind === 'power' ? [node.exponent] : node.kind === 'call' && GROWING.has(node.name) ? node.args : [];
      for (const name of symbolsOf(...inside)) names.add(name);
      counts ||= node.kind === 'call' && (COUNTING.has(node.name) || GROWING.has(node.name));
    });
  }
  if (!counts) return;
  yield { strategy: BY_DIVISIBILITY };
  for (const bases of [1, 4]) {
    for (const name of [...names].slice(0, 2)) {
      for (const start of startsOf(name, exprs)) yield { strategy: BY_DIVISIBILITY, induction: { name, start, bases } };
    }
  }
}
