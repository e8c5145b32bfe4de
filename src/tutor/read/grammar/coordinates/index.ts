import { equation, list, num, quotient, symbol, tuple, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { letter, listed } from '../../maths/index.js';
import { isOperator } from '../../maths/signs.js';
import type { Construction, Meaning } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, maybe, token } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { onPlane, onPlaneUnsaid } from './asks.js';

const MOST_INPUTS = 100;
const saying = (keys: string, more?: Meaning): Meaning => ({ wants: [onPlane], keys: keys.split(', '), ...more });
const giving = (given: Meaning['given']): Meaning => saying('plane', { given });

const label = token(({ written }) => /^[A-Z]{1,2}$/.test(written) || undefined).where(
  (_, { input: { tokens }, from, to }) =>
    !isOperator(tokens[from - 1]) && (!isOperator(tokens[to]) || tokens[to + 1]?.text === '('),
);
const coordinate = (axis: string) =>
  anyOf(
    number,
    letter.map(symbol),
    token(({ text }) => (/^(?:_+|\?)$/.test(text) ? symbol(axis) : undefined)),
  );
const point =
  say`${maybe(say`${label} [is [at] [the point] | has coordinates | =]`)} \( ${coordinate('x')} ,|; ${coordinate('y')} \)`.as(
    (_, x, y) => tuple(x, y),
  );
/** A number that starts no term, as the 2 of "slope 2x" would. */
const value = number.where(
  (_, { input: { tokens }, to }) => tokens[to]?.gap !== '' || tokens[to]?.kind === 'mark' || tokens[to]?.text === ')',
);
const is = say`[of | is | equal to] [m|b|c] [=|:]`;
const meets = '(cross|crosses|cut~|meet~) the';

const KEYS = lexicon({
  bisector: 'perpendicular bisector',
  collinear: '(collinear|colinear | [lie] on (the same | a | one) [straight] line)',
  quadrant: '([say|name] [which|what] quadrant~ [each [one|point] is in])',
  table: '([complete | fill in | make] [a|the] table [of values])',
  midpoint: '(midpoint | mid point | halfway)',
  distance: '(distance [formula] | length | how far [apart])',
  'x-intercept, y-intercept': `(x [-] [intercept~] and|& [the] y intercept~ | intercepts | ${meets} [coordinate] axes)`,
  'x-intercept': `(x intercept~|int | ${meets} x axis)`,
  'y-intercept': `(y intercept~|int | intercept | ${meets} y axis)`,
  slope: '(slope~|gradient~ [formula] | rate of change)',
  'slope, y-intercept': 'm and b|c',
  direction: '([whether [the parabola]] open~ up|upward~ or down|downward~ | direction of opening)',
  range: 'range',
  'vertex-x': 'x coordinate|value of the (vertex | turning point)',
  'vertex-y': 'y coordinate|value of the (vertex | turning point)',
  vertex: '(vertex | turning point)',
  'vertex, minimum': '(minimum|lowest [turning] point | where is the minimum)',
  'vertex, maximum': '(maximum|highest [turning] point | where is the maximum)',
  axis: '[equation of the] axis|line of symmetry',
  maximum: 'max|maximum [value]',
  minimum: 'min|minimum [value]',
  'maximum, minimum':
    '([determine whether the function has a] max|maximum|min|minimum [value] or [a] max|maximum|min|minimum [value] [[.|,] [and] [then] find the|that value])',
  parallel: 'parallel',
  perpendicular: 'perpendicular',
  'parallel, perpendicular': 'parallel [,] [or] perpendicular [,] or neither',
  vertical: 'vertical',
  equation: '(a|an|the|its equation of | y = mx + b|c for|of|through)',
  line: '([straight] line~ | [line] segment | through|thru | pass|passes|passing|go|goes|going through | containing|contains|joining|joins|connecting)',
  plane: `(point~ | pair~ of points | two points | coordinates | endpoint~ | end point~ | other|missing [endpoint|value|coordinate] | parabola | curve | between | from | them | do|does
    | lie~ | located | has|have|having | whose | described | label | identify | has equation | graph of | [rectangular] coordinate plane|system | linear inequality
    | by plotting points | (using|with | by making) a table [of values] | [by] using [its|the] (slope and y intercept | properties | transformations | [a] horizontal|vertical shift)
    | use slopes [and y intercepts] to | use the slope to | given [the|its|a] [(point | y intercept) and [the]] slope|gradient [and [the] (y intercept | point)]
    | given [x|y] intercept and [the] slope | vertical and horizontal lines | complete the ordered pair | is on)`,
});

const tableInputs = anyOf<readonly Expr[]>(
  say`when|for|at|using|with x = ${listed(number)}`.as((all) => (all.length > 2 ? all : undefined)),
  anyOf(
    say`[for|with|using] [[the] values of] x [values] from|between ${number} to|and ${number}`,
    say`from x = ${number} to [x =] ${number}`,
    say`for|where ${number} <=|≤ x <=|≤ ${number}`,
  ).map((ends) => {
    const [from = 0, to = 0] = ends.map((end) => literalValue(end)?.toNumber());
    const isRow = Number.isInteger(from) && Number.isInteger(to) && from < to && to - from < MOST_INPUTS;
    return isRow ? Array.from({ length: to - from + 1 }, (_, step) => num(from + step)) : undefined;
  }),
);

export const constructions = (): Construction[] => [
  KEYS.map((keys) => saying(keys)),
  verb.graph
    .where((_, { input: { tokens }, from }) => !/^(?:of|on|does)$/.test(tokens[from - 2]?.text ?? ''))
    .map(() => saying('graph')),
  say`roots|zeros|zeroes`.as(({ input }) =>
    input.has('vertex', 'turning', 'symmetry') ? saying('x-intercept') : undefined,
  ),
  say`showing|labelling|labeling|marking`.as(({ input }) =>
    input.has('vertex', 'turning', 'intercept', 'intercepts') ? saying('plane') : undefined,
  ),
  say`shade [the] region|solution`.means(saying('graph')),
  verb.solve.means({ wants: [onPlaneUnsaid] }),
  anyOf<unknown>(
    label.where((_, { input, to }) => input.tokens[to]?.text !== '('),
    say`is|are`,
    verb.check,
  )
    .where((_, { input }) =>
      input.has(
        'parallel',
        'perpendicular',
        'collinear',
        'line',
        'midpoint',
        'length',
        'distance',
        'slope',
        'gradient',
      ),
    )
    .map((_, { input, from }) =>
      saying(/^[A-Z]{2}$/.test(input.tokens[from]?.written ?? '') ? `segment ${input.tokens[from]?.written}` : 'plane'),
    ),
  point.map((item, { input, from }) => {
    const name = input.tokens[from]?.written ?? '';
    return { maths: [item], keys: name === '(' ? [] : [`point ${name}`] };
  }),
  say`to ${point}`.as((item, { input }) => (input.has('from') ? { maths: [item] } : undefined)),
  say`[the] origin`.means(saying('plane', { maths: [tuple(ZERO, ZERO)] })),
  say`(slope|gradient | m) ${is} ${value}`.as((_, m, { input, from }) =>
    input.tokens[from]?.text === 'm' && input.tokens[from + 1]?.text !== '=' ? undefined : giving({ m }),
  ),
  say`(horizontal | zero slope|gradient)`.means(giving({ m: ZERO })),
  say`(undefined slope|gradient | slope|gradient|m [is|=] undefined)`.means(saying('vertical')),
  say`(y [-] intercept|int | intercept) ${is} ${value}`.as((_, y) => saying('plane', { maths: [tuple(ZERO, y)] })),
  say`b|c = ${value}`.as((b) => giving({ b })),
  say`x [-] intercept|int ${is} ${value}`.as((_, x) => saying('plane', { maths: [tuple(x, ZERO)] })),
  say`x|y [-] intercept [of|at|is|:] ${point}`.as((item) => saying('plane', { maths: [item] })),
  say`${point} is the (midpoint | mid point)`.as((midpoint) => giving({ midpoint })),
  say`(midpoint | mid point) ${maybe(label)} [of [a|the] [line] [segment]] ${maybe(label)} ${maybe(say`(is [at] | has coordinates | :)`)} ${point}`.as(
    (_, __, verbal, midpoint, { input, from }) =>
      input.has('endpoint') || (verbal && input.tokens[from + 1]?.text !== ':') ? giving({ midpoint }) : undefined,
  ),
  say`${lexicon({ parallel: 'parallel', perpendicular: 'perpendicular' })} to ${anyOf(
    say`[the] x|y axis`.as((phrase) => ({
      maths: [equation(symbol(phrase.input.tokens[phrase.to - 2]?.text === 'x' ? 'y' : 'x'), ZERO)],
    })),
    say`the|a line [that|which] (passes|passing|goes|going through | through | joining|containing)`.means({}),
  )}`.as((related, other, { input, from }) => {
    const isAfterPoint = input.tokens.slice(0, from).some(({ text }) => text === '(');
    return saying('maths' in other ? related : `${related}, to-line${isAfterPoint ? ', point-first' : ''}`, other);
  }),
  words('(slope|gradient intercept | point slope|gradient)').map((_, { input, from }) => ({
    demands: { form: input.tokens[from]?.text === 'point' ? 'point-slope' : 'slope-intercept' },
  })),
  say`${count} solutions`.as((howMany, { input }) =>
    input.has('y') && input.has('find') ? saying(`solutions ${howMany}`) : undefined,
  ),
  tableInputs.map((inputs) => giving({ inputs: list(inputs) })),
  say`[in] exact form and [then] find the decimal approximation`.means({ demands: { form: 'radical' } }),
  say`[slope] [substituting | with [a]] rise [=|of|is] ${number} and [a] run [=|of|is] ${number}`.as((rise, run) => ({
    maths: [quotient(rise, run)],
    isInstruction: true,
  })),
];
