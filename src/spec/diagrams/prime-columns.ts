import { call, num, quoted } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn } from '../figure.js';
import { KIND_COLORS, mathAt, mathWidth, rectangle, stroke, total } from './terms.js';

const WIDTH = 320;

const wholesIn = (items: Expr | undefined): bigint[] | undefined => {
  const values = items?.kind === 'list' ? items.items.map(literalValue) : [undefined];
  return values.every((value) => value?.isInteger && value.sign > 0)
    ? values.map((value) => value?.top ?? 1n)
    : undefined;
};

export const primeColumns: DiagramKind = {
  name: 'primeColumns',
  signature: 'primeColumns([[primes of a number], …], "GCF" or "LCM"?)',
  summary: 'Prime factors with equal ones in columns, and a last row for the GCF or LCM. Part: result.',
  example: 'primeColumns([[2, 2, 3], [2, 3, 3]], "GCF")',
  lower([lists, name], context) {
    const rows = (lists?.kind === 'list' ? lists.items : []).map(wholesIn);
    if (rows.length === 0 || rows.length > 6 || !rows.every((row) => row !== undefined)) {
      return context.fail('Give 1 to 6 lists of primes.', 'Write primeColumns([[2, 2, 3], [2, 3, 3]], "GCF").');
    }
    const count = (row: readonly bigint[], prime: bigint): number => row.filter((each) => each === prime).length;
    const primes = [...new Set(rows.flat())].sort((a, b) => Number(a - b));
    const labels = rows.map((row) => num(row.reduce((all, prime) => all * prime, 1n)));
    const left = Math.max(40, ...labels.map(mathWidth)) + 12;
    const cellWidth = (label: Expr): number => Math.max(24, mathWidth(label) + 8);
    const copies = primes.map((prime) => Math.max(...rows.map((row) => count(row, prime))));
    // Too many copies for a column each: one column of powers for each prime.
    const inPowers = total(primes.map((prime, at) => cellWidth(num(prime)) * (copies[at] ?? 0))) > WIDTH - left;
    const columns = primes.flatMap((prime, kind) =>
      Array.from({ length: inPowers ? 1 : (copies[kind] ?? 0) }, (_, copy) => ({
        prime,
        kind,
        copy,
        width: cellWidth(num(prime)) + (inPowers ? 16 : 0),
      })),
    );
    const stretch = Math.min(1.5, Math.max(1, (WIDTH - left - 4) / (total(columns.map(({ width }) => width)) || 1)));
    const xOf = (column: number): number => left + stretch * total(columns.slice(0, column).map(({ width }) => width));
    const width = Math.max(WIDTH, xOf(columns.length) + 2);
    const shift = (width - xOf(columns.length)) / 2;
    const drawRow = (label: Expr, y: number, times: (prime: bigint) => number, isResult: boolean): Drawn[] => [
      mathAt(shift + left / 2 - 4, y + 14, label, { color: 'ink' }),
      ...columns.flatMap(({ prime, kind, copy }, at) => {
        if (copy >= times(prime)) return [];
        const shown: Expr =
          inPowers && times(prime) > 1 ? { kind: 'power', base: num(prime), exponent: num(times(prime)) } : num(prime);
        const look = {
          color: KIND_COLORS[kind % KIND_COLORS.length],
          ...(isResult && ({ part: 'result', stroke: 'thick' } as const)),
        };
        return [
          rectangle(shift + xOf(at), y, xOf(at + 1) - xOf(at) - 4, 28, look),
          mathAt(shift + (xOf(at) + xOf(at + 1)) / 2 - 2, y + 14, shown, { color: 'ink' }),
        ];
      }),
    ];
    const shapes = rows.flatMap((row, at) =>
      drawRow(labels[at] as Expr, 4 + 36 * at, (prime) => count(row, prime), false),
    );
    const bottom = 4 + 36 * rows.length;
    if (name?.kind === 'text') {
      const pick = /^(?:gc[fd]|hcf)$/i.test(name.text) ? Math.min : Math.max;
      shapes.push(
        stroke(shift, bottom + 1, width - shift, bottom + 1),
        ...drawRow(quoted(name.text), bottom + 10, (prime) => pick(...rows.map((row) => count(row, prime))), true),
      );
    }
    const description = `The prime factors of ${labels.map(pretty).join(' and ')}, with equal primes in columns.`;
    return {
      width,
      height: bottom + (name ? 42 : 0),
      description,
      shapes,
      claims: primes.map((prime) => call('prime', num(prime))),
    };
  },
};
