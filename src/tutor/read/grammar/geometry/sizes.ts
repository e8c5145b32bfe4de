import { num, product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import { knownUnits } from '../../../units.js';
import { type Amount, unit } from '../../amounts.js';
import { run } from '../../maths/run.js';
import { count, number } from '../../numbers.js';
import { anyOf, maybe, type Parser, type Phrase, several, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

/** The unit of length that a unit of length, area or volume is built on. */
export const baseOf = (symbol: string): string => symbol.replace(/[²³]$/, '');

const isOfLength = (symbol: string): boolean => {
  const known = knownUnits().get(baseOf(symbol));
  return known?.dimension === 'length' && known.power === 1;
};
const touching = where((tokens, at) => tokens[at]?.gap === '');
const NOT_AFTER_INCHES =
  /^(?:terms|a|an|the|each|total|square|cubic|length|width|height|diameter|radius|area|depth|circumference)$/;

/** `cm`, `sq ft`, `m3`, "units". */
export const sizeUnit: Parser<string> = anyOf(
  unit.where(
    (symbol, { input: { tokens }, to }) =>
      isOfLength(symbol) && !(tokens[to - 1]?.text === 'in' && NOT_AFTER_INCHES.test(tokens[to]?.text ?? '')),
  ),
  say`${unit.where(isOfLength)} ${touching} ${lexicon({ '²': '2', '³': '3' })}`.as(
    (symbol, _, power) => symbol + power,
  ),
  lexicon({ units: 'unit~', 'units²': 'square unit~', 'units³': 'cubic unit~', in: "(″ | ' ')", ft: "'|′" }),
);
const degrees = say`(°|º|˚|deg|degree~ | ^ \\circ|o | ^ { \\circ })`.means('°');

const isCall =
  (name: string) =>
  (node: Expr): boolean =>
    node.kind === 'call' && node.name === name;

/** A number with π or a root in it, or an expression in x. */
const written = run.map((item): Amount | undefined => {
  const isAngle = isCall('degrees')(item);
  const value = { ...((isAngle && childrenOf(item)[0]) || item), parens: false };
  const letters = symbolsOf(value).join();
  const isExact = letters === '' && contains(value, (node) => node.kind === 'constant' || isCall('sqrt')(node));
  const isPlain = !contains(
    value,
    (node) => isStatement(node) || node.kind === 'list' || (node.kind === 'call' && node.name !== 'sqrt'),
  );
  return isPlain && (isExact || letters === 'x') ? { value, unit: isAngle ? '°' : undefined } : undefined;
});

/** What a run of maths would swallow with the unit, as in "3√2 m" and "36π m³". */
const exact = anyOf(
  say`${number} [*] π|pi|\\pi`.as((size) => product(size, { kind: 'constant', name: 'pi' })),
  say`${maybe(number)} √|root ${count}`.as((size, radicand) =>
    product(...(size ? [size] : []), { kind: 'call', name: 'sqrt', args: [num(radicand)] }),
  ),
);

/** "Half" is no measure without a unit, nor is the end of "2 and a half", nor the "one" of "one side". */
function isMeasure(value: Expr, symbol: string | undefined, { input: { tokens }, from, to }: Phrase): boolean {
  const isShare = literalValue(value)?.isInteger === false && tokens[from]?.kind !== 'number';
  if (isShare && tokens[from]?.text !== '-') return symbol !== undefined && tokens[from - 1]?.text !== 'and';
  return symbol !== undefined || tokens[from]?.text !== 'one' || tokens[to]?.kind !== 'word';
}

export const size: Parser<Amount> = anyOf<Amount>(
  say`[about|approximately|exactly] ${anyOf(number, exact)} ${maybe(
    anyOf(
      sizeUnit,
      degrees,
      say`${sizeUnit} .`.as((symbol, { input, to }) =>
        input.tokens[to - 2]?.text.length === 2 &&
        /^(?:long|wide|high|tall|by|x|,|and)$/.test(input.tokens[to]?.text ?? '')
          ? symbol
          : undefined,
      ),
    ),
  )}`.as((value, symbol, phrase) => (isMeasure(value, symbol, phrase) ? { value, unit: symbol } : undefined)),
  say`${written} ${maybe(anyOf(sizeUnit, degrees))}`.as(({ value, unit: own }, symbol) => ({
    value,
    unit: own ?? symbol,
  })),
  say`${token(({ written: typed }) => typed === 'x' || undefined)} ${maybe(degrees)}`.as((_, symbol) => ({
    value: { kind: 'symbol', name: 'x' },
    unit: symbol,
  })),
);

/** The unit after the last number goes with all of them. */
const sharingUnit = (all: readonly Amount[]): readonly Amount[] =>
  all.map((each) => ({ ...each, unit: each.unit ?? all.at(-1)?.unit }));

/** "3, 4 and 5 cm". */
export const sizes = several(size, say`(, [and] | and)`).map(sharingUnit);
/** "3 cm by 4 cm". */
export const dimensions = several(size, say`by|x|×|*|\\times`).map((all) =>
  all.length > 1 ? sharingUnit(all) : undefined,
);

export const isRightAngle = ({ value }: Amount): boolean => literalValue(value)?.toNumber() === 90;
