import { difference, num, ONE } from '../expr/build.js';
import type { CallNode, Expr, PowerNode } from '../expr/tree.js';
import { childrenOf, symbolsOf } from '../expr/walk.js';
import { GiveUp, spend } from './budget.js';
import { evaluate, rangesOf, termsOf } from './exact.js';
import { BINDERS, unfold } from './functions.js';
import { NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, NOT_ZERO, POSITIVE, ZERO } from './signs.js';
import { compare, every, is, type Statement, some } from './statement.js';

/** What one part of an expression needs in order to be defined, given that its own parts are. */
export interface Requirement {
  readonly needs: Statement;
  readonly part: Expr;
}

/** Thrown for a sum, count or probability that can be worked out only once these symbols have values. */
export class NeedsValues extends GiveUp {
  constructor(readonly symbols: readonly string[]) {
    super(`Its count or sum cannot be worked out${symbols.length > 0 ? ` for every ${symbols.join(' and ')}` : ''}.`);
  }
}

interface Found {
  readonly requirements: Requirement[];
  /** Scenes share subtrees, and each needs only one visit. */
  readonly seen: Set<Expr>;
}

function needsOfPower({ base, exponent }: PowerNode): Statement[] {
  if (base.kind === 'constant' || (base.kind === 'number' && !base.value.isZero)) return [];
  const value = evaluate(exponent);
  if (typeof value === 'string') {
    const ofZero = every(compare(base, ZERO), compare(exponent, POSITIVE));
    return [some(compare(base, POSITIVE), ofZero, every(compare(base, NEGATIVE), is('oddDenominator', exponent)))];
  }
  if (value.bottom % 2n === 0n) return [compare(base, value.sign > 0 ? NOT_NEGATIVE : POSITIVE)];
  return value.sign > 0 ? [] : [compare(base, NOT_ZERO)];
}

function needsOfCall({ name, args }: CallNode): Statement[] {
  switch (name) {
    case 'ln':
      return args.map((arg) => compare(arg, POSITIVE));
    case 'asin':
      return args.flatMap((arg) => [compare(arg, NOT_NEGATIVE, num(-1)), compare(arg, NOT_POSITIVE, ONE)]);
    case 'gcd':
    case 'lcm':
      return args.map((arg) => is('integer', arg));
    case 'factorial':
    case 'choose':
      return args.flatMap((arg) => [is('integer', arg), compare(arg, NOT_NEGATIVE)]);
    default:
      return [];
  }
}

function collectFromBinder(binder: CallNode, found: Found): void {
  const unworkable = (): GiveUp => new NeedsValues(symbolsOf(binder));
  const value = evaluate(binder);
  if (value === 'undefined') found.requirements.push({ needs: some(), part: binder });
  if (value !== 'unknown') return;
  if (binder.name !== 'sum') throw unworkable();
  const [range, ...others] = rangesOf(binder);
  const terms = termsOf(binder);
  if (typeof terms !== 'string') {
    for (const part of [...(range?.items ?? []), ...terms]) collect(part, found);
    return;
  }
  // Over a symbolic range, only a term that is defined everywhere is handled.
  if (!range?.from || !range.to || others.length > 0 || domainOf(binder.args[0] as Expr).length > 0) throw unworkable();
  const { from, to } = range;
  collect(from, found);
  collect(to, found);
  const needs = [is('integer', from), is('integer', to), compare(to, NOT_NEGATIVE, difference(from, ONE))];
  found.requirements.push(...needs.map((need) => ({ needs: need, part: binder })));
}

function collect(part: Expr, found: Found): void {
  if (part.kind === 'number' || part.kind === 'symbol' || found.seen.has(part)) return;
  found.seen.add(part);
  spend(1);
  let needs: Statement[] = [];
  if (part.kind === 'call') {
    const meaning = unfold(part);
    if (meaning !== part || BINDERS.has(part.name)) {
      if (meaning === part) collectFromBinder(part, found);
      else collect(meaning, found);
      return;
    }
    needs = part.name === 'mode' && evaluate(part) === 'undefined' ? [some()] : needsOfCall(part);
  } else if (part.kind === 'power') needs = needsOfPower(part);
  else if (part.kind === 'quotient' && !(part.bottom.kind === 'number' && !part.bottom.value.isZero)) {
    needs = [compare(part.bottom, NOT_ZERO)];
  }
  for (const child of childrenOf(part)) collect(child, found);
  for (const need of needs) found.requirements.push({ needs: need, part });
}

/** Exactly what must hold for values to be defined. Each requirement is defined wherever those before it hold. */
export function domainOf(...values: Expr[]): Requirement[] {
  const found: Found = { requirements: [], seen: new Set() };
  for (const value of values) collect(value, found);
  return found.requirements;
}
