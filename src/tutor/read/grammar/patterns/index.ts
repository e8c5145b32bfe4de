import { decimal, num, tuple } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { GROWTHS } from '../../../problem/patterns.js';
import { heightOf as lineHeight, lineOf, lineThrough, placeOn, placesOf } from '../../../solve/coordinates/lines.js';
import { familyOf, heightOf } from '../../../solve/functions/family.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type { Asked, Construction } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf } from '../../parser.js';
import { say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { wholeList } from '../chance/lists.js';
import { isOnlyStory, storyWord, type Table, table } from '../data/tables.js';
import { capitals } from '../drawing/points.js';
import { rule } from '../functions/index.js';

const height = rule.map((item) => {
  const own = heightOf(item);
  return own && symbolsOf(own).join() === 'x' ? own : undefined;
});

/** Points that settle whether a rule is linear: any that are not in line, or those of a true line. */
function samplesOf(statement: Expr): Expr[] | undefined {
  const own = heightOf(statement);
  const places = own ? [1, 2, 3, 4].flatMap((x) => placeOn(own, amountOf(num(x)))) : [];
  const [first, second, third] = places.map(({ y }) => y);
  const isInLine = places.length === 4 && first && second && third && first.add(third).equals(second.add(second));
  return places.length === 4 && (!isInLine || lineOf(statement))
    ? places.map(({ x, y }) => tuple(num(x), num(y)))
    : undefined;
}

const tables = wholeRequest<{ table: Table; rule: Expr }>(
  /^(?:linear|nonlinear|exponential|quadratic|rate|slope|gradient|equation|rule|function)$/,
  () => [
    keyWords({
      linear: '(linear [or not] | linear or (nonlinear | non linear))',
      quadratic: 'quadratic',
      exponential: 'exponential',
      rate: '([constant] rate of change | slope|gradient)',
      start: '(initial|starting value | y intercept)',
      rule: '((write|find|give|create|determine | what is) a|an|the|its [linear|exponential] equation|rule|function|formula [rule])',
    }),
    table.map((found) => ({ table: found })),
    rule.map((item) => ({ rule: item })),
    wholeList(number).map((terms, { input }) =>
      input.has('or') ? { table: { points: terms.map((term, at) => tuple(num(at + 1), term)) } } : undefined,
    ),
    idle(
      'sequence ... … table values relationship relation function pattern data points does do whether if decide tell represent~ model~ show~ shown fit~ match matches from or neither equation',
    ),
    storyWord,
  ],
  (row, input) => {
    const [[paired], [own]] = [row.all('table'), row.all('rule')];
    if (row.all('table').length + row.all('rule').length !== 1 || !isOnlyStory(row, input)) return undefined;
    const among = GROWTHS.filter((growth) => row.has(growth));
    const points = own ? samplesOf(own) : paired?.points;
    const isQuestion = input.has('is', 'does', 'whether', 'if', 'or');
    if (!points || points.length < 3 || (own && (row.keys.join() !== 'linear' || !isQuestion))) return undefined;
    const asks: Asked[] = [
      ...(among.length > 0 && isQuestion ? [{ kind: 'table-pattern', points, wanted: 'growth', among } as const] : []),
      ...(row.has('rate') && !row.has('start') ? [{ kind: 'table-pattern', points, wanted: 'rate' } as const] : []),
      ...(row.has('rule', 'start') ? [{ kind: 'table-pattern', points, wanted: 'rule' } as const] : []),
    ];
    // Where the pairs are in proportion or in a sequence, other topics give the rule.
    return asks.length > 0 && !input.has('proportional') && asks;
  },
);

const interval = anyOf(
  say`from|between [x =] ${number} to|and [x =] ${number}`,
  say`[on|over] [the] [interval] \[ ${number} , ${number} \]`,
  say`[on|over|for] [the] [interval] ${number} <=|≤ x <=|≤ ${number}`,
);

const ofFunctions = wholeRequest<{ height: Expr; ends: readonly Expr[] }>(
  /^(?:average|inverse|f|g)$/,
  () => [
    keyWords({
      average: 'average rate of change',
      inverse: '(inverse [function] | f|g (^ - 1 | ^ \\( - 1 \\) | ^ { - 1 } | ⁻ ¹) \\( x \\))',
    }),
    height.map((own) => ({ height: own })),
    interval.map((ends) => ({ ends })),
    idle('function if over interval', '[and] graph|sketch both [functions]'),
  ],
  (row) => {
    const [[own, another], [[from, to] = [], other]] = [row.all('height'), row.all('ends')];
    if (!own || another || other || row.keys.length !== 1) return undefined;
    return row.has('inverse')
      ? !from && { kind: 'inverse', rule: own }
      : from && to && { kind: 'average-rate', rule: own, from, to };
  },
);

/** The line through some points, if they are all on one. */
const lineOfPoints = table.map(({ points }) => {
  const [first, ...others] = placesOf(points) ?? [];
  const [line, ...rest] = first ? others.map((other) => lineThrough(first, other)) : [];
  return line?.slope && rest.every(({ slope }) => slope?.equals(line.slope ?? slope))
    ? lineHeight(line, decimal)
    : undefined;
});

const races = wholeRequest<{ height: Expr }>(
  /^(?:compar|greater|steeper|faster|overtake)/,
  () => [
    keyWords({
      compare: '(compare|comparing | overtake~ | grow~ faster)',
      rate: '(greater|larger|higher|bigger (rate of change | slope|gradient) | steeper | rates of change | slopes|gradients)',
    }),
    anyOf(height, lineOfPoints).map((own) => ({ height: own })),
    idle('function~ line~ linear exponential growth or vs versus through table one other graph~ eventually does when'),
    capitals(1).map(() => ({})),
  ],
  (row, input) => {
    const rules = row.all('height');
    const parents = rules
      .map((own) => familyOf(own)?.parent)
      .sort()
      .join();
    const fits =
      parents === 'line,line'
        ? row.has('rate') || input.has('faster')
        : parents === 'line,power' && !row.has('rate') && !input.has('when');
    return fits && row.keys.length > 0 && { kind: 'race', rules };
  },
);

const recursion = wholeRequest<{ terms: readonly Expr[] }>(
  /^recursive|^term$/,
  () => [
    keyWords({ recursive: '(recursive | term to term)', explicit: '(explicit | nth term | position to term)' }),
    wholeList(number).map((terms) => ({ terms })),
    idle('formula~ rule~ definition sequence arithmetic geometric both ... …'),
  ],
  (row) => {
    const [terms, another] = row.all('terms');
    if (!terms || another || !row.has('recursive')) return undefined;
    const explicit: Asked = {
      kind: 'of-sequence',
      wanted: [{ for: 'rule' }],
      facts: [{ kind: 'terms', values: terms, from: 1 }],
    };
    return [{ kind: 'recursive-rule', terms }, ...(row.has('explicit') ? [explicit] : [])];
  },
);

export const constructions = (): Construction[] => [tables, ofFunctions, races, recursion];
