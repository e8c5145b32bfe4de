// The order of operations: brackets, then powers, then × and ÷, then + and −; among equals from left to right.
import { bracketed, decimal, dividedBy, num, unbracketed } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { isNumeral, type Operation, operationOf } from '../../../spec/diagrams/operations.js';
import { hasDecimals } from '../algebra/trees.js';
import type { Match, Rule } from '../step.js';
import type { Group, Precedence } from './ids.js';
import { amountOf, by, piecesOf, written } from './numerals.js';
import { type Outcome, operate } from './operate.js';

/** An operation whose operands are written numbers, and where it sits. */
export interface Site {
  readonly operation: Operation;
  readonly parent?: Operation;
  /** How many brackets, bars and roots are around it, and the innermost of them. */
  readonly depth: number;
  readonly group?: Group;
  /** The whole line with this operation replaced, and with its parent replaced. */
  put(replacement: Expr): Expr;
  putParent?(replacement: Expr): Expr;
}

const rankOf = ({ sign }: Operation): number =>
  sign === '+' || sign === '−' ? 0 : sign === '×' || sign === '÷' ? 1 : 2;

function groupOf(parent: Expr, child: Expr, at: number): Group | undefined {
  if (parent.kind === 'call')
    return parent.name === 'abs' ? 'absolute' : /rt$|^root$/.test(parent.name) ? 'root' : 'brackets';
  if (parent.kind === 'power' && at === 1) return 'exponent';
  if (parent.kind === 'quotient' && !parent.style) return at === 0 ? 'top' : 'bottom';
  return child.parens ? 'brackets' : undefined;
}

function fitted(replacement: Expr, old: Expr, parent: Expr, { sign }: Operation, at: number): Expr {
  const isSlash = parent.kind === 'quotient' && !parent.style;
  const isImplicit = sign === '×' && !(parent.kind === 'product' && parent.style);
  if (!isNumeral(replacement)) return old.parens && !isSlash ? bracketed(replacement) : replacement;
  const needsBrackets =
    replacement.kind === 'neg' ? /^(?:×|÷|opposite)$/.test(sign) && !isSlash : isImplicit && at > 0 && old.parens;
  return needsBrackets ? bracketed(replacement) : unbracketed(replacement);
}

function sitesUnder(expr: Expr, place: Omit<Site, 'operation'>): Site[] {
  const operation = operationOf(expr);
  if (!operation) return [];
  const { operands, rebuild } = operation;
  if (operands.every(isNumeral)) return [{ ...place, operation }];
  const whole = rebuild(operands);
  return operands.flatMap((operand, at) => {
    const group = groupOf(whole, operand, at);
    const put = (replacement: Expr): Expr =>
      place.put(rebuild(operands.with(at, fitted(replacement, operand, whole, operation, at))));
    const depth = place.depth + (group ? 1 : 0);
    return sitesUnder(operand, { parent: operation, depth, group: group ?? place.group, put, putParent: place.put });
  });
}

/** The operations that are ready, in the order in which they are done. */
export const sitesIn = (line: Expr): Site[] =>
  sitesUnder(line, { depth: 0, put: unbracketed }).sort(
    (a, b) => b.depth - a.depth || rankOf(b.operation) - rankOf(a.operation),
  );

function precedence(site: Site, sites: readonly Site[]): Precedence {
  const { parent, group, operation } = site;
  const waiting = [
    ...sites.filter((other) => other !== site).map((other) => other.operation),
    ...(parent ? [parent] : []),
  ].map(rankOf);
  if (group) return 'inside';
  if (operation.sign === '^' && waiting.length > 0) return parent?.sign === 'opposite' ? 'power-before-sign' : 'power';
  if (rankOf(operation) === 1 && waiting.includes(0)) return 'product';
  if (rankOf(operation) < 2 && waiting.includes(rankOf(operation))) return 'left-to-right';
  return parent ? 'any' : 'last';
}

export interface Doing extends Match<'do-operation'> {
  readonly site: Site;
  readonly outcome: Outcome;
}

/** The operations that can be done, one at a time as they are asked for. */
export function* doings(line: Expr, inDecimals: boolean): Generator<Doing> {
  const sites = sitesIn(line);
  for (const [place, site] of sites.entries()) {
    const { operation, group } = site;
    const outcome = operate(operation, inDecimals);
    const result = outcome?.lines.at(-1);
    const branch = unbracketed(operation.rebuild(operation.operands));
    if (outcome && result)
      yield { line, at: [], site, outcome, args: { place, branch, result, group, why: precedence(site, sites) } };
  }
}

const doing = (match: Match<'do-operation'>): Doing => match as Doing;

/** 2 + 3 × 4 → 2 + 12. Its setting is whether to work in decimals. */
export const doOperation: Rule<'do-operation', boolean> = {
  id: 'do-operation',
  find: (line, inDecimals) => [...doings(line, inDecimals)],
  apply: (match) => doing(match).site.put(match.args.result),
  via: (match) => doing(match).outcome.lines.slice(0, -1).map(doing(match).site.put),
  slips: [
    {
      id: 'raised-the-minus-sign',
      apply(match) {
        const { operation, parent, putParent } = doing(match).site;
        const isBare = operation.sign === '^' && parent?.sign === 'opposite' && !parent.operands[0]?.parens;
        return isBare ? putParent?.(match.args.result) : undefined;
      },
    },
    {
      id: 'went-left-to-right',
      apply(match) {
        const { operation, parent, putParent, group } = doing(match).site;
        const [[outer], [first, second]] = [parent?.operands ?? [], operation.operands];
        if (
          group ||
          !parent ||
          !outer ||
          !first ||
          !second ||
          !isNumeral(outer) ||
          rankOf(parent) !== 0 ||
          rankOf(operation) !== 1
        )
          return undefined;
        const early = amountOf(outer).add(parent.sign === '+' ? amountOf(first) : amountOf(first).neg());
        const shown = hasDecimals(outer) || hasDecimals(first) ? decimal(early) : num(early);
        return putParent?.((operation.sign === '×' ? by : dividedBy)(shown, second));
      },
    },
    {
      id: 'added-tops-and-bottoms',
      apply(match) {
        const { operation, put } = doing(match).site;
        const [a, b] = operation.operands.map(piecesOf);
        const arePlain = operation.sign === '+' && operation.operands.every(({ kind }) => kind === 'quotient');
        return arePlain && a && b ? put(written({ top: a.top + b.top, bottom: a.bottom + b.bottom })) : undefined;
      },
    },
  ],
};
