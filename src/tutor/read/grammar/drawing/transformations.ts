import { equation, neg, num, symbol, tuple, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../../expr/walk.js';
import type { Move } from '../../../problem/drawing.js';
import type { Convention } from '../../../problem.js';
import { toPolynomial } from '../../../solve/algebra/polynomial.js';
import { at, placesOf } from '../../../solve/coordinates/lines.js';
import { movesBetween } from '../../../solve/drawing/moves.js';
import { formula } from '../../../solve/formula.js';
import { expression, statement } from '../../maths/index.js';
import type { Asked } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, type Input, type Parser, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Piece, Row, wholeRequest } from '../../whole.js';
import { type Corner, capitals, corners, pair, place, prime } from './points.js';

interface Said {
  corners: readonly Corner[];
  name: string;
  centre: Expr;
  vector: Expr;
  across: Expr;
  up: Expr;
  line: Expr;
  degrees: Expr;
  factor: Expr;
  move: Move;
}

const VERBS = {
  translation: 'translate~|translated|translating|translation|shift~|shifted|slide~|slid',
  reflection: 'reflect~|reflected|reflecting|reflection|flip~|flipped|mirror|mirrored',
  rotation: 'rotate~|rotated|rotating|rotation|turn~|turned',
  enlargement: 'dilate~|dilated|dilating|dilation|enlarge~|enlarged|enlarging|enlargement',
};
const KINDS = Object.keys(VERBS);

const way = lexicon({ right: 'right', left: 'left', up: 'up|upward~', down: 'down|downward~' });
const stepped = (size: Expr, towards: string): Piece<Said> => ({
  [/right|left/.test(towards) ? 'across' : 'up']: /left|down/.test(towards) ? neg(size) : size,
});
const SAMPLES = ['(1, 0)', '(0, 1)', '(2, 5)'];

/** The one move that a rule such as (x, y) → (−y, x) is. */
function moveBy(rule: readonly Expr[]): Move | undefined {
  const from = placesOf(SAMPLES.map(formula)) ?? [];
  const to = placesOf(from.map(({ x, y }) => tuple(...rule.map((part) => at(part, num(x), num(y))))));
  const [move, rival] = to && rule.every((part) => toPolynomial(part)?.degree() === 1) ? movesBetween(from, to) : [];
  return rival ? undefined : move;
}
const degrees = anyOf(
  say`${number} (° | degree~ | deg | ^ \\circ | º)`.as((size) => size),
  number.where((size) => /^(?:90|180|270)$/.test(String(literalValue(size)?.abs()))),
  say`quarter [of a] turn`.means(num(90)),
  say`half [a] turn`.means(num(180)),
  say`three quarter~ [of a] turn`.means(num(270)),
);

const pieces = (): Parser<Piece<Said>>[] => [
  keyWords({
    ...VERBS,
    anticlockwise: '(anticlockwise|counterclockwise|ccw | anti|counter clockwise)',
    clockwise: 'clockwise|cw',
    next: '([and] then | followed by)',
    describe: '(describe | [single] transformation~ | map~|mapped|mapping|takes|sends|carries|transforms|transformed)',
    sequence: '(sequence|series|combination of | two transformations)',
    sought:
      '(scale factor | centre|center [of rotation|enlargement|dilation] | mirror line | line of reflection | angle of rotation | [translation] vector)',
    alike: '(similar|congruent [to] | rigid motion~|transformation~)',
    onto: '(onto | becomes | → | ->)',
  }),
  corners.map((all) => ({ corners: all })),
  capitals(1, 6).map((name, { input, from }) =>
    name === 'A' && from === 0 && input.tokens[1]?.kind === 'word' ? {} : { name },
  ),
  several(say`${capitals(1)} ${prime}`).map(() => ({})),
  say`(about|around | from | with respect to | [with] [the|a] centre|center|centred|centered [of rotation|enlargement|dilation] [at|on|is|=|:]) ${place}`.as(
    (centre, { input, from }) =>
      input.tokens[from]?.text === 'from' && !input.has('factor', 'dilate', 'enlarge') ? undefined : { centre },
  ),
  say`(with|using) ${place} as the centre|center [of rotation|enlargement|dilation]`.as((centre) => ({ centre })),
  say`(by|along|through [the] [column|translation] [vector] | [the] [column] vector) ${anyOf(
    pair,
    say`<|⟨|〈|\[ ${number} ,|; ${number} >|⟩|〉|\]`.as((x, y) => tuple(x, y)),
  )}`.as((vector) => ({ vector })),
  say`\( x , y \) (→ | -> | --> | to | ↦ | =>) \( ${expression} , ${expression} \)`.as((x, y) => {
    const move = moveBy([x, y]);
    return move && { move, key: move.is };
  }),
  say`${number} [unit~|square~|space~] [to the] ${way}`.as(stepped),
  say`${way} [by] ${number} [unit~|square~|space~]`.as((towards, size) => stepped(size, towards)),
  say`${lexicon({ y: 'x', x: 'y' })} [-] axis`.as((letter) => ({ line: equation(symbol(letter), ZERO) })),
  statement.map((line) => (symbolsOf(line).every((name) => /^[xy]$/.test(name)) ? { line } : undefined)),
  degrees.map((size, { input, to }) => ({
    degrees: size,
    ...(input.tokens[to - 1]?.text === 'turn' && { key: 'rotation' }),
  })),
  say`([scale] factor | sf | scale | k) [of|is] [k] [=|:] ${number}`.as((factor) => ({ factor })),
  say`by ${number}`.as((factor, { input }) =>
    input.has('dilate', 'enlarge', 'dilated', 'enlarged') ? { factor } : undefined,
  ),
  idle(
    `triangles triangle △ quadrilateral rectangle square parallelogram trapezoid trapezium kite polygon shape figure segment line
    point~ vertex vertices corner~ coordinate~ image~ new after under when where at over across about through fully graph
    plot rule plane grid get~ land~ does will go goes move~ moved formed resulting from if been`,
    'end~ up | is the image congruent|similar [to the original|preimage]',
  ),
];

function moveIn(row: Row<Said>, conventions: Convention[]): Move | undefined {
  const [is, another] = row.keys.filter((key) => KINDS.includes(key));
  const fields = ['centre', 'vector', 'across', 'up', 'line', 'degrees', 'factor'] as const;
  if (another || fields.some((field) => row.all(field).length > 1)) return undefined;
  const [given, vector, across, up, line, size, factor] = fields.map((field) => row.all(field)[0]);
  const says = (...names: string[]): boolean => row.saysOnly('corners', 'name', 'next', 'describe', is ?? '', ...names);
  const [ruled, second] = row.all('move');
  if (ruled) return !second && says('move') ? ruled : undefined;
  const centre = given ?? tuple(ZERO, ZERO);
  if (is === 'reflection') return line && says('line') ? { is, line } : undefined;
  if (is === 'translation' || !is) {
    if (vector) return says('vector') ? { is: 'translation', by: vector } : undefined;
    return (across || up) && says('across', 'up')
      ? { is: 'translation', by: tuple(across ?? ZERO, up ?? ZERO) }
      : undefined;
  }
  if (!given) conventions.push({ id: 'about-the-origin' });
  if (is === 'enlargement') return factor && says('factor', 'centre') ? { is, factor, centre } : undefined;
  const turn = size && literalValue(size);
  const isClockwise = row.has('clockwise');
  if (!turn || !says('degrees', 'centre', isClockwise ? 'clockwise' : 'anticlockwise')) return undefined;
  if (!isClockwise && !row.has('anticlockwise') && turn.toNumber() % 180 !== 0)
    conventions.push({ id: 'anticlockwise' });
  return { is: 'rotation', degrees: num(isClockwise ? turn.neg() : turn), centre };
}

/** The pieces of each move. "Then" parts them, and so does a second verb. */
function stagesOf({ pieces: all }: Row<Said>): Row<Said>[] {
  const stages: (typeof all)[number][][] = [[]];
  for (const piece of all) {
    const verb = stages.at(-1)?.find(({ key = '' }) => KINDS.includes(key))?.key;
    if (verb && (piece.key === 'next' || (KINDS.includes(piece.key ?? '') && piece.key !== verb))) stages.push([]);
    stages.at(-1)?.push(piece);
  }
  // "Reflect in the x-axis, then in the y-axis" does not repeat its verb.
  const verb = all.find(({ key = '' }) => KINDS.includes(key));
  for (const stage of stages.slice(1))
    if (
      verb?.key === 'reflection' &&
      stage.some(({ line }) => line) &&
      !stage.some(({ key = '' }) => KINDS.includes(key))
    )
      stage.push(verb);
  return stages.map((stage) => new Row(stage)).filter((stage) => !stage.saysOnly('corners', 'name', 'next'));
}

/** The corners of each figure. Those of "the triangles … and …" are read as one list of six. */
function figuresIn(row: Row<Said>, input: Input): Said['corners'][] {
  const [only = [], more] = row.all('corners');
  const isPair = !more && only.length === 6 && input.has('triangles') && row.has('alike', 'describe');
  return isPair ? [only.slice(0, 3), only.slice(3)] : row.all('corners');
}

function asked(row: Row<Said>, groups: readonly Said['corners'][], areSwapped: boolean): Asked | undefined {
  const stages = stagesOf(row);
  const isDescribed = row.saysOnly(
    'corners',
    'name',
    'describe',
    'onto',
    'next',
    'sequence',
    'sought',
    'alike',
    ...KINDS,
  );
  const [figure = [], images = []] = isDescribed ? (areSwapped ? groups.toReversed() : groups) : [groups.flat()];
  const own = figure.map(({ letter = '' }) => letter).join('');
  const letters = [own, ...row.all('name')].find((name) => name.length === figure.length);
  const points = figure.map(({ at }) => at);
  if (figure.length === 0 || figure[0]?.isImage) return undefined;
  if (isDescribed) {
    // Without letters, only their order says which figure is the image.
    const isInOrder = images.every(({ letter, isImage }, at) => !isImage || letter === figure[at]?.letter);
    const fits =
      groups.length === 2 &&
      images.length === figure.length &&
      isInOrder &&
      (row.has('sought') || !row.has(...KINDS.slice(1)));
    return fits
      ? {
          kind: 'describe-move',
          points,
          letters,
          images: images.map(({ at }) => at),
          mayTakeTwo: row.has('sequence', 'alike') || undefined,
        }
      : undefined;
  }
  const conventions: Convention[] = [];
  const moves = stages.map((stage) => moveIn(stage, conventions));
  const isStart = !figure.some(({ isImage }) => isImage) && (groups.length === 1 || own.length === figure.length);
  return isStart && moves.every((move) => move !== undefined)
    ? { kind: 'transform', points, letters, moves, conventions }
    : undefined;
}

/** Whether the points are where a move ends: "its image is (2, 3)", "after a turn it lands at (2, 3)", "A′B′ has ends…". */
function areImages({ pieces: all }: Row<Said>, { tokens }: Input): boolean {
  const start = all.find((piece) => piece.corners)?.span[0] ?? 0;
  const before = tokens
    .filter(({ span }) => span[1] <= start)
    .map(({ text }) => text)
    .join(' ');
  const isMoved = all.some(({ key = '', span }) => span[0] < start && KINDS.includes(key));
  const isPlaced =
    /(?<!(?:vertices|corners|coordinates)(?: are)?) (?:is|are|to|at|on|gives?|gets?)(?: the)?(?: point)?$/.test(before);
  return (
    /['′’]|image (?:of \w+ )?(?:is|are|at|has)\b/.test(before) ||
    (isMoved && isPlaced && !/^apply\b.* to(?: the)?(?: point)?$/.test(before)) ||
    /\bafter\b.*\bhas\b/.test(before)
  );
}

function areOfOneSize(...figures: (readonly Expr[])[]): boolean {
  const [first, second] = figures.map((figure) => {
    const places = placesOf(figure) ?? [];
    return places
      .flatMap((a) => places.map((b) => a.x.sub(b.x).pow(2).add(a.y.sub(b.y).pow(2)).toString()))
      .sort()
      .join();
  });
  return first === second;
}

export const transformations = wholeRequest<Said>(
  /^(?:translat|reflect|rotat|dilat|enlarg|transform|shift|slide|flip|maps?$|similar|congruent|mapped|turn$|→|->|move|scale$)/,
  pieces,
  (row, input) => {
    if (
      input.tokens.some(
        ({ text }, at) =>
          text === 'square' && input.tokens[at + 1]?.text === 'it' && input.tokens[at - 1]?.text !== 'the',
      )
    )
      return undefined;
    // "A′B′C′ … is the image of …" gives the image first.
    const [first, second] = row.pieces.filter((piece) => piece.corners);
    const between = input.tokens.filter(
      ({ span }) => first && second && span[0] >= first.span[1] && span[1] <= second.span[0],
    );
    const ask = asked(
      row,
      figuresIn(row, input),
      /\bis (?:an?|the) \w+ of\b/.test(between.map(({ text }) => text).join(' ')),
    );
    // To be congruent, the two must also be of one size.
    if (ask?.kind === 'describe-move' && input.has('congruent', 'rigid') && !areOfOneSize(ask.points, ask.images))
      return undefined;
    return ask?.kind === 'transform' && areImages(row, input) ? undefined : ask;
  },
);
