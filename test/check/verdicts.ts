import { expect, test } from 'vitest';
import { decide, type Verdict } from '../../src/check/decide.js';
import { parse } from '../../src/expr/parse.js';
import { print } from '../../src/expr/print.js';

/** Decides `claim ; assumption ; assumption`. A last part `total` asks that the claim be defined throughout. */
export function verdictOn(line: string): Verdict {
  const [claim, ...rest] = line.split(' ; ');
  const assume = rest.filter((part) => part !== 'total').map((part) => parse(part));
  return decide(parse(claim!), { assume, total: rest.includes('total') });
}

export function summary(verdict: Verdict): string {
  if (verdict.status !== 'proved' || verdict.conditions.length === 0) return verdict.status;
  return `proved if ${verdict.conditions.map((condition) => print(condition)).join(', ')}`;
}

const STATUSES = new Map([
  ['+', 'proved'],
  ['-', 'refuted'],
  ['?', 'unproved'],
]);

/** One test a line. It starts with + if the claim is to be proved, - if refuted and ? if neither. */
export function testClaims(table: string): void {
  const rows = table
    .trim()
    .split('\n')
    .map((line) => [line.trim().slice(2), STATUSES.get(line.trim()[0]!)!] as const);
  test.each(rows)('%s is %s', (line, status) => expect(verdictOn(line).status).toBe(status));
}
