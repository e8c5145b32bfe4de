import type { Expr } from '../../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../../expr/walk.js';
import { expression, listed } from '../../maths/index.js';
import type { Construction } from '../../meaning.js';
import { unsigned } from '../../numbers.js';
import { anyOf } from '../../parser.js';
import { say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';

const value = expression.where((item) => symbolsOf(item).length === 0 && item.kind !== 'list');

const rationality = wholeRequest<{ numbers: readonly Expr[] }>(
  /^(?:ir)?rational$/,
  () => [
    keyWords({ rational: 'rational', irrational: 'irrational', sort: 'classify|sort|which' }),
    listed(value).map((numbers) => ({ numbers })),
    idle('sum product or whether if each number~ decide tell say into'),
  ],
  (row, input) => {
    // "Is 0.75 rational? Is √8?" asks the same of each.
    const isRepeated = input.tokens.filter(({ text }) => text === 'is').length === row.all('numbers').length;
    const [numbers, more] = isRepeated ? [row.all('numbers').flat()] : row.all('numbers');
    const kinds = (['rational', 'irrational'] as const).filter((key) => row.has(key));
    // "Show that √2 is irrational" asks for the proof.
    const isAsked =
      !input.has('show', 'explain', 'demonstrate') &&
      (kinds.length > 1 || row.has('sort') || isRepeated || (numbers?.length === 1 && input.has('is')));
    const claimed = kinds.length === 1 && numbers?.length === 1 ? kinds[0] : undefined;
    return !!numbers?.length && !more && isAsked && { kind: 'is-rational', numbers, claimed };
  },
);

const MOST_ROOTS = 3;

const rootEstimate = wholeRequest<{ square: Expr }>(
  /^(?:estimate|approximate|calculator|place|locate|plot|where)$/,
  () => [
    value.map((item) => {
      const square = item.kind === 'call' && item.name === 'sqrt' ? literalValue(item.args[0] as Expr) : undefined;
      return item.kind === 'call' &&
        square?.sign === 1 &&
        !square.root() &&
        square.toNumber() < 1e4 &&
        square.toNumber() > 1
        ? { square: item.args[0] }
        : undefined;
    }),
    keyWords({
      estimate:
        '(estimate|approximate|place|locate|plot | where does|do|is | without [using] a calculator | no calculator)',
    }),
    idle(
      'squeezing value go goes lie lies',
      '[and] [place|plot|locate it] on a number line | [first] between [which] two [consecutive] (whole numbers | integers)',
    ),
  ],
  (row, input) => {
    const [squares, [demands]] = [row.all('square'), row.all('demands')];
    const { to = 'places', digits = 1 } = demands?.rounding ?? {};
    return (
      squares.length > 0 &&
      squares.length <= MOST_ROOTS &&
      (row.has('estimate') || input.has('between')) &&
      (!input.has('between') || !!demands?.rounding) &&
      to === 'places' &&
      digits >= 0 &&
      digits <= 2 &&
      squares.map((square) => ({ kind: 'squeeze-root' as const, square }))
    );
  },
);

const longDivision = wholeRequest<{ pair: readonly [Expr, Expr] }>(
  /^(?:long|bus|short|algorithm)$/,
  () => [
    anyOf(
      say`${unsigned} (÷|/ | [divided] by) ${unsigned}`,
      say`${unsigned} into ${unsigned}`.as((divisor, dividend): [Expr, Expr] => [dividend, divisor]),
      unsigned.map((item): [Expr, Expr] | undefined =>
        item.kind === 'quotient' ? [item.top, item.bottom] : undefined,
      ),
    ).map((pair) => (pair.every(({ kind }) => kind === 'number') ? { pair } : undefined)),
    say`decimal`.means({ demands: { form: 'decimal' as const } }),
    keyWords({ long: '((long|short division | bus stop) [method] | standard [division] algorithm)' }),
    idle(
      'divide do evaluate solve convert turn change into quotient remainder~ steps algorithm',
      '[terminating or] repeating|recurring|terminating decimal',
    ),
  ],
  (row) => {
    const [[dividend, divisor] = [], another] = row.all('pair');
    const isLong = row.has('long') || row.all('demands').some(({ method }) => method === 'long-division');
    return dividend && divisor && !another && isLong && { kind: 'long-division', dividend, divisor };
  },
);

export const constructions = (): Construction[] => [rationality, rootEstimate, longDivision];
