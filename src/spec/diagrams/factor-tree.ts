import { call, equation, num, product } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn } from '../figure.js';
import { mathAt, mathWidth, stroke } from './terms.js';

const WIDTH = 320;
export const MOST_SPLITS = 8;

export const factorTree: DiagramKind = {
  name: 'factorTree',
  signature: 'factorTree(number, [primes split off, in order])',
  summary: 'A factor tree. Each factor is ringed; what is left stays open until it is listed too. Part: primes.',
  example: 'factorTree(60, [2, 2, 3, 5])',
  lower([top, splits], context) {
    const whole = top && literalValue(top);
    const factors = splits?.kind === 'list' ? splits.items : [];
    const values = factors.map(
      (factor) =>
        (factor.kind === 'power' ? powerValue(factor.base, factor.exponent) : literalValue(factor)?.top) ?? 0n,
    );
    const taken = values.reduce((all, value) => all * value, 1n);
    if (!whole?.isInteger || taken === 0n || whole.top % taken !== 0n || factors.length > MOST_SPLITS + 1) {
      return context.fail(
        `A factor tree needs a whole number and up to ${MOST_SPLITS + 1} factors whose product divides it.`,
        'Write factorTree(60, [2, 2, 3, 5]).',
      );
    }
    const isDone = taken === whole.top && factors.length > 0;
    const levels = factors.length - (isDone ? 1 : 0);
    const rise = Math.min(48, 262 / Math.max(1, levels));
    const reach = Math.max(40, mathWidth(num(whole)) / 2 + 24);
    const drift = Math.min(32, (WIDTH - 2 * reach - 40) / Math.max(1, levels));
    const start = (WIDTH - drift * Math.max(0, levels - 1)) / 2;
    const node = (x: number, level: number, label: Expr, key: string, isPrime: boolean): Drawn[] => {
      const y = Math.round(18 + level * rise);
      const ring: Drawn = {
        kind: 'arc',
        center: [x, y],
        radius: Math.max(14, mathWidth(label) / 2 + 7),
        radiusY: 14,
        color: 'green',
        part: 'primes',
        key: `${key}ring`,
      };
      return [...(isPrime ? [ring] : []), mathAt(x, y, label, { color: 'ink', key })];
    };
    const shapes: Drawn[] = [];
    // A ring says that a factor is prime, or a power of one.
    const claims = factors.map((factor) => call('prime', factor.kind === 'power' ? factor.base : factor));
    let rest = whole.top;
    for (let level = 0; level <= levels; level++) {
      const [x, y] = [Math.round(start + level * drift), 18 + level * rise];
      const factor = factors[level];
      shapes.push(
        ...node(x, level, level === levels && factor ? factor : num(rest), `rest${level}`, isDone && level === levels),
      );
      if (level === levels || !factor) break;
      const next = rest / (values[level] ?? 1n);
      shapes.push(
        stroke(x - 6, y + 11, x - reach + 9, y + rise - 12, { color: 'grey', key: `left${level}` }),
        stroke(x + 5, y + 11, x + drift - 5, y + rise - 15, { color: 'grey', key: `right${level}` }),
        ...node(x - reach, level + 1, factor, `prime${level}`, true),
      );
      claims.push(equation(product(factor, num(next)), num(rest)));
      rest = next;
    }
    const description = `A factor tree of ${whole}${factors.length > 0 ? ` with the factors ${factors.map(pretty).join(', ')}` : ''}.`;
    return { width: WIDTH, height: Math.ceil(36 + levels * rise), description, shapes, claims };
  },
};

function powerValue(base: Expr, exponent: Expr): bigint | undefined {
  const [value, times] = [literalValue(base), literalValue(exponent)];
  return value?.isInteger && times?.isInteger && times.sign > 0 && times.top < 200n
    ? value.top ** times.top
    : undefined;
}
