import { decimal, equation, num, quotient, symbol, tuple } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, substitute, symbolsOf } from '../../../../expr/walk.js';
import { at, shifted } from '../../../solve/coordinates/lines.js';
import { formula } from '../../../solve/formula.js';
import { circleOf } from '../../../solve/functions/circle.js';
import { familyOf, heightOf } from '../../../solve/functions/family.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { expression, statement } from '../../maths/index.js';
import type { Construction } from '../../meaning.js';
import { number, unsigned } from '../../numbers.js';
import { anyOf, type Parser, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Row, wholeRequest } from '../../whole.js';
import { inBrackets, wholeList } from '../chance/lists.js';
import { isOnlyStory, storyWord, type Table, table } from '../data/tables.js';
import { corners, place } from '../drawing/points.js';
import { growth } from './growth.js';

/** An equation, with `f(x) =` read as `y =`. */
export const rule: Parser<Expr> = anyOf(
  say`f|g|h \( x \) = ${expression}`.as((height) => equation(symbol('y'), height)),
  statement.where(
    (item) => item.kind === 'relation' && item.ops.join() === '=' && childrenOf(item)[0]?.kind !== 'call',
  ),
);
const inXAndY = (item: Expr): boolean =>
  symbolsOf(item).length > 0 && symbolsOf(item).every((name) => /^[xy]$/.test(name));

/** "Is cost proportional to weight?", of a table that has weight first and cost second. */
const namesOnlyColumns = (words: readonly string[], paired: Table | undefined): boolean =>
  words.join() === paired?.names?.toReversed().join().toLowerCase();

/** Three points of a line decide for all of it. */
function pointsOnLine(line: Expr): Table | undefined {
  const height = heightOf(line);
  return height && familyOf(height)?.parent === 'line'
    ? { points: [1, 2, 3].map(num).map((x) => tuple(x, at(height, x))) }
    : undefined;
}

const relations = wholeRequest<{ table: Table; rule: Expr; inputs: readonly Expr[] }>(
  /^(?:function|domain|range|proportional|proportionality|directly|variation|unit|vertical)$/,
  () => [
    keyWords({
      function: '(a function [of x] [or not] | function or not | vertical line test)',
      domain: 'domain',
      range: 'range',
      proportional:
        '([directly] proportional [or not] | in [direct] proportion | vary|varies directly | direct variation)',
      constant: '(constant [of proportionality|variation] [k] | unit rate)',
      equation: '(write|find|give an|the|its equation)',
    }),
    table.map((found) => ({ table: found })),
    say`domain [is|of|=|:] ${inBrackets(wholeList(number))}`.as((inputs) => ({ inputs })),
    rule.map((item) => (inXAndY(item) ? { rule: item } : undefined)),
    idle(
      'line circle mapping through pass passes relation relationship set ordered pairs points table values does do whether if decide tell represent~ define~ describe~ show~ function equation graph x y between from quantities data why',
      'or | if so | [passes|pass] through the origin',
    ),
    storyWord,
  ],
  (row, input) => {
    const [[paired], [own, another]] = [row.all('table'), row.all('rule')];
    if (another && row.saysOnly('rule', 'proportional') && row.has('proportional') && input.has('which')) {
      const tables = row.all('rule').map(pointsOnLine);
      return (
        tables.every((each) => each !== undefined) &&
        tables.map((each) => ({ kind: 'is-proportional' as const, ...each }))
      );
    }
    if (row.all('table').length + row.all('rule').length !== 1) return undefined;
    if (!isOnlyStory(row, input) && !namesOnlyColumns(row.all('open'), paired)) return undefined;
    // "Is x a function of y?" is the other way round.
    if (
      /\bx (?:is )?(?:a function|proportional)|function of y/.test(
        input.tokens
          .map(({ text }) => text)
          .join(' ')
          .replace(/[=^+-].*? x\b/, ''),
      )
    )
      return undefined;
    const isQuestion =
      input.has('is', 'are', 'does', 'do', 'whether', 'if', 'test') || input.tokens.at(-1)?.text === '?';
    if (row.has('proportional', 'constant')) {
      if (!isQuestion && !row.has('constant', 'equation')) return undefined;
      const finds = row.has('equation') ? 'equation' : row.has('constant') ? 'constant' : undefined;
      const pairs = paired ?? (own && pointsOnLine(own));
      return (
        pairs &&
        row.saysOnly('table', 'rule', 'open', 'proportional', 'constant', 'equation') && {
          kind: 'is-proportional',
          ...pairs,
          finds,
        }
      );
    }
    const [inputs] = row.all('inputs');
    const height = own && heightOf(own);
    if (inputs)
      return (
        height &&
        row.saysOnly('rule', 'inputs', 'range') &&
        row.has('range') && { kind: 'table', statement: own, inputs }
      );
    const given = paired ? { points: paired.points } : { statement: own };
    const wanted = (['domain', 'range'] as const).filter((key) => row.has(key));
    const parent = own && familyOf(heightOf(own))?.parent;
    // Other topics find the range of a parabola, and the domain of a root or a fraction.
    const isOthers =
      own &&
      wanted.length === 1 &&
      (wanted[0] === 'range' ? parent === 'square' : !parent || parent === 'root' || parent === 'reciprocal');
    // "What is a function for this table?" asks for its rule.
    const isSought = /\b(?:what is|write|find|give|make|create) a function/.test(
      input.tokens.map(({ text }) => text).join(' '),
    );
    const isTested =
      row.has('function') && isQuestion && !isSought && (wanted.length === 0 || input.has('is', 'whether', 'does'));
    if (row.has('equation') || row.all('open').length > 0 || isOthers || (!isTested && wanted.length === 0))
      return undefined;
    return [
      ...(isTested ? [{ kind: 'is-function', ...given } as const] : []),
      ...(wanted.length > 0 ? [{ kind: 'domain-range', ...given, wanted } as const] : []),
    ];
  },
);

const PARENTS = {
  'a*(x - h)^2 + k': '(parabola~ | quadratic~ | vertex form)',
  'a*abs(x - h) + k': 'absolute value',
  'a*sqrt(x - h) + k': 'square root',
};

function movedRule(row: Row<{ rule: Expr; usual: string }>): Expr | undefined {
  const heights = row.all('rule').map(heightOf);
  const families = heights.map((height) => familyOf(height));
  const moved = heights.filter((_, at) => !families[at]?.isParent);
  const [usual] = row.all('usual');
  if (heights.length === 0) return usual === undefined ? undefined : formula(usual);
  const isOneFamily = families.every(
    (family) => family && family.parent !== 'line' && print(family.base) === print(families[0]?.base ?? family.base),
  );
  return isOneFamily && moved.length === 1 && heights.length < 3 ? moved[0] : undefined;
}

const step = lexicon({ right: 'right', left: 'left', up: 'up|upward~', down: 'down|downward~' });
const slide = anyOf(
  say`${unsigned} [unit~] [to the] ${step}`.as((size, way) => ({ size, way })),
  say`${step} [by] ${unsigned} [unit~]`.as((way, size) => ({ size, way })),
);

/** "Shift y = x² 2 left and 3 down". */
const graphSlides = wholeRequest<{ rule: Expr; slide: { size: Expr; way: string } }>(
  /^(?:shift|translat|move|slide)/,
  () => [
    rule.map((item) => ({ rule: item })),
    slide.map((own) => ({ slide: own })),
    idle(
      'shift~ shifted translate~ translated move~ moved slide graph parabola function curve parent new equation when after',
    ),
  ],
  (row, input) => {
    const [[own, another], slides] = [row.all('rule'), row.all('slide')];
    const [height, across, up] = [
      own && heightOf(own),
      ...[/left|right/, /up|down/].map((ways) => slides.filter(({ way }) => ways.test(way))),
    ] as [Expr | undefined, typeof slides, typeof slides];
    const family = familyOf(height);
    if (
      !height ||
      !family?.isParent ||
      family.parent === 'line' ||
      another ||
      slides.length === 0 ||
      across.length > 1 ||
      up.length > 1 ||
      input.has('original', 'was')
    )
      return undefined;
    const by = ([first]: typeof slides, positive: string) =>
      first ? amountOf(first.size).mul(Rational.of(first.way === positive ? 1 : -1)) : Rational.ZERO;
    const inside = substitute(height, new Map([['x', shifted(symbol('x'), by(across, 'left'), decimal)]]));
    return { kind: 'move-graph', rule: shifted(inside, by(up, 'up'), decimal) };
  },
);

const graphMoves = wholeRequest<{ rule: Expr; usual: string }>(
  /^(?:then$|same$|chang|affect|effect|mov|shift|transform|translat|compare|related?$|happen|stretch|explore|role|do$|differ)/,
  () => [
    keyWords({
      moves:
        'change~|changing|affect~|effect~|move~|moved|shift~|shifted|transform~|transformed|transformation~|translation~|translated|compare~|related|relate|happens|stretch|explore|role~|differ|different|do|same',
    }),
    rule.map((item) => ({ rule: item })),
    lexicon(PARENTS).map((usual) => ({ usual })),
    token(({ text }) => (/^[ahkc]$/.test(text) ? {} : undefined)),
    idle(
      'becomes how does graph~ function~ parent value~ parameter~ constant~ each when from onto into that maps takes describe vary varying shape position obtained get sliders equation curve axes plot',
    ),
  ],
  (row, { tokens }) => {
    const [parent, ...others] = row.all('rule').map(heightOf);
    const base = familyOf(parent);
    // A parent, and several graphs to hold against it.
    if (others.length > 1 && base?.isParent && base.parent !== 'line')
      return (
        others.every((own) => familyOf(own)?.parent === base.parent) &&
        others.map((own) => ({ kind: 'move-graph' as const, rule: own as Expr }))
      );
    const moved = row.has('moves') ? movedRule(row) : undefined;
    // "From y = (x − 2)² to y = x²" runs the other way.
    const [first, second] = row.pieces.filter((piece) => piece.rule);
    const between = tokens
      .filter(({ span }) => first && second && span[0] >= first.span[1] && span[1] <= second.span[0])
      .map(({ text }) => text);
    const isBackwards =
      first?.rule &&
      second &&
      heightOf(first.rule) === moved &&
      !between.some((word) => /^(?:compare|relate|differ|from|parent|transformation)/.test(word));
    // "Graph" of a parabola is answered with its vertex, whichever way it is to be drawn.
    const isToGraph = tokens[0]?.text === 'graph' && !second && familyOf(moved)?.parent === 'square';
    return moved && !isBackwards && !isToGraph && { kind: 'move-graph', rule: moved };
  },
);

interface OfCircle {
  centre: Expr;
  radius: Expr;
  points: readonly Expr[];
  rule: Expr;
}

const circles = wholeRequest<OfCircle>(
  /^(?:circle|radius|centre|center|graph|sketch)$/,
  () => [
    keyWords({
      equation: 'equation',
      centre: 'centre|center',
      radius: 'radius',
      ends: '(diameter | endpoints | end points)',
      through: 'through|contains|containing',
    }),
    say`centre|center|centred|centered [is] [at|on|=|:] ${place}`.as((centre) => ({ centre })),
    say`radius|r [of|is|=] ${expression} [unit~]`.as((radius) =>
      symbolsOf(radius).length === 0 ? { radius } : undefined,
    ),
    say`diameter [of|is|=] ${number} [unit~]`.as((size) => ({
      radius: num(literalValue(quotient(size, num(2))) ?? 0),
    })),
    corners.map((all) => ({ points: all.map(({ at }) => at) })),
    say`the origin`.means({ points: [formula('(0, 0)')] }),
    rule.map((item) => (circleOf(item) ? { rule: item } : undefined)),
    idle(
      'circle point~ passes passing goes at graph plot coordinates length from if',
      '[in] standard form | [by] completing|complete the square',
    ),
  ],
  (row, input) => {
    const fields = ['centre', 'radius', 'points', 'rule'] as const;
    const [[centre], [radius], [points], [own]] = [
      row.all('centre'),
      row.all('radius'),
      row.all('points'),
      row.all('rule'),
    ];
    if (fields.some((field) => row.all(field).length > 1)) return undefined;
    const wanted = (['centre', 'radius'] as const).filter((key) => row.has(key));
    const isDrawn = input.has('graph', 'sketch', 'draw', 'plot');
    if (own)
      return (
        !centre &&
        !radius &&
        !points &&
        (wanted.length > 0 || isDrawn) && { kind: 'circle-equation', statement: own, wanted }
      );
    const isFixed = centre
      ? radius
        ? !points
        : points?.length === 1 && row.has('through')
      : !radius && points?.length === 2 && row.has('ends');
    return isFixed && row.has('equation') && wanted.length === 0 && { kind: 'circle-equation', centre, radius, points };
  },
);

export const constructions = (): Construction[] => [relations, graphMoves, graphSlides, circles, ...growth(rule)];
