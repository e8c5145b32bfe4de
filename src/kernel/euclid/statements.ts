import { call, equation, symbol } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, symbolsOf } from '../../expr/walk.js';
import { type Binding, equationOf, type Fact, isWellFormed, renamed, renamedStatement } from './facts.js';
import { parseAboutFigure } from './notation.js';
import { pointsNamed, sidesOf, Unclear } from './sums.js';

type Kind = Exclude<Fact['kind'], 'equation' | 'at'>;
export const LETTERS = 'ABCDEFGHIJKL';

/** How each kind of fact is written, where that is not just its name before its points. */
const SPELLINGS: Partial<Record<Kind, string>> = {
  collinear: 'collinear(A, B, C)',
  concyclic: 'concyclic(A, B, C, D)',
  concurrent: 'concurrent(AB, CD, EF)',
  parallel: 'parallel(AB, CD)',
  perpendicular: 'perpendicular(AB, CD)',
  congruent: 'congruent(ABC, DEF)',
  similar: 'similar(ABC, DEF)',
  midpoint: 'A = midpoint(BC)',
  bisects: 'bisects(CA, angle(BCD))',
  onCircle: 'on(A, circle(B, C))',
  onDiameter: 'on(A, diameter(BC))',
  tangent: 'tangent(AB, circle(C, B))',
  centroid: 'A = centroid(BCD)',
  between: 'between(A, B, C)',
  sameRay: 'on(C, ray(AB))',
  sameSide: 'sameSide(A, B, CD)',
  oppositeSides: 'oppositeSides(A, B, CD)',
  inAngle: 'inside(A, angle(BCD))',
  crossing: 'crossing(AB, CD)',
  shorter: 'AB < CD',
  smaller: 'angle(ABC) < angle(DEF)',
  acute: 'angle(ABC) < 90°',
  obtuse: 'angle(ABC) > 90°',
};

/** The facts in each way of speaking, by its words and its number of points. A, B, C… are those points in turn. */
const MEANINGS: Readonly<Record<string, string>> = {
  'parallel 4': 'parallel ABCD',
  'parallel 6': 'parallel ABCD, parallel CDEF',
  'perpendicular 4': 'perpendicular ABCD',
  'crossing 4': 'crossing ABCD',
  'concurrent 6': 'concurrent ABCDEF',
  'congruent 6': 'congruent ABCDEF',
  'similar 6': 'similar ABCDEF',
  'on 3': 'collinear BAC, between BAC',
  'on line 3': 'collinear BAC',
  'on ray 3': 'collinear BCA, sameRay BCA',
  'on circle 3': 'onCircle ABC',
  'on circle 4': 'concyclic BCDA',
  'on diameter 3': 'onDiameter ABC',
  'midpoint 3': 'midpoint ABC',
  'foot 4': 'collinear CAD, perpendicular BACD',
  'intersection 5': 'collinear BAC, collinear DAE, crossing BCDE',
  'circumcentre 4': 'onCircle CAB, onCircle DAB, triangle BCD',
  'incentre 4': 'bisects ACBD, bisects ABCD, bisects ABDC, inside ABCD',
  'orthocentre 4': 'perpendicular BACD, perpendicular CABD, perpendicular DABC, triangle BCD',
  'centroid 4': 'centroid ABCD',
  'between 3': 'collinear ABC, between ABC',
  'sameSide 4': 'sameSide ABCD',
  'oppositeSides 4': 'oppositeSides ABCD',
  'inside angle 4': 'inAngle ABCD',
  'inside circle 3': 'shorter BABC',
  'outside circle 3': 'shorter BCBA',
  'triangle 3': 'triangle ABC',
  'polygon 3': 'triangle ABC',
  'isosceles 3': 'isosceles ABC',
  'equilateral 3': 'equilateral ABC',
  'regular 3': 'equilateral ABC',
  'parallelogram 4': 'parallelogram ABCD',
  'rectangle 4': 'rectangle ABCD',
  'rhombus 4': 'rhombus ABCD',
  'square 4': 'square ABCD',
  'regular 4': 'square ABCD',
};

const bindingOf = (points: string): Binding => Object.fromEntries([...points].map((name, at) => [LETTERS[at], name]));
const fact = (kind: Kind, points: string): Fact => ({ kind, points });
const amounts = (left: Expr, right: Expr): Fact => equationOf(...sidesOf(left, right), equation(left, right));

/** A statement of one fact. */
export function statementOf(fact: Fact): Expr {
  if (fact.says) return fact.says;
  const { kind, points } = fact;
  const spelling = SPELLINGS[kind as Kind];
  if (spelling) return renamedStatement(parseAboutFigure(spelling), bindingOf(points));
  const isPlace = kind === 'inside' || kind === 'outside';
  return call(kind, ...(isPlace ? [points.slice(0, 1), points.slice(1)] : [points]).map(symbol));
}

/** `end` is the point of a line that is named again after it, such as the vertex of the angle that it halves. */
const otherEnd = (line: string, end: string): string | undefined =>
  line.includes(end) ? line.replace(end, '') : undefined;

function irregular(words: string, points: string): Fact[] | undefined {
  const [line, count] = [points.slice(0, 2), points.length];
  const eachAfter = (kind: Kind, first: number): Fact[] =>
    [...points.slice(first)].map((point) => fact(kind, points.slice(0, first) + point));
  if (words === 'collinear' && count >= 3) return eachAfter(words, 2);
  if (words === 'concyclic' && count >= 4) return eachAfter(words, 3);
  if (/^(polygon|inside|outside)$/.test(words) && count >= 4) return [fact(words as Kind, points)];
  if (words === 'regular' && count >= 5 && count <= LETTERS.length)
    return [fact('polygon', points), fact(words, points)];
  if (words === 'between' && count >= 4)
    return [...points.slice(2)].flatMap((_, at) => meaningOf('between', points.slice(at, at + 3)) ?? []);
  if (words === 'bisects angle' && count === 5) {
    const end = otherEnd(line, points[3] as string);
    return end ? [fact('bisects', end + points.slice(2))] : undefined;
  }
  if (words !== 'tangent circle' || count !== 4) return undefined;
  const [centre, through] = [points[2] as string, points[3] as string];
  const end = otherEnd(line, through);
  if (end) return [fact('tangent', end + through + centre)];
  return [fact('tangent', line + centre), fact('onCircle', line[1] + centre + through)];
}

function meaningOf(words: string, points: string): Fact[] | undefined {
  // A circle is named by points that are on it.
  if (words === 'on circle' && points.slice(points.length === 3 ? 2 : 1).includes(points[0] as string)) return [];
  const parts = MEANINGS[`${words} ${points.length}`]?.split(', ').map((part) => part.split(' ') as [Kind, string]);
  return parts?.map(([kind, letters]) => renamed(fact(kind, letters), bindingOf(points))) ?? irregular(words, points);
}

function factsOfCall(expr: Extract<Expr, { kind: 'call' }>, subject = ''): Fact[] | undefined {
  const name = expr.name.replace(/center$/, 'centre');
  const [first, second] = expr.args;
  const sizes = expr.args.map((arg) => pointsNamed(arg).length);
  if (/^(parallel|perpendicular|congruent|similar)$/.test(name) && new Set(sizes).size > 1) return undefined;
  const areAmounts = sizes[0] === 2 || expr.args.every((arg) => arg.kind === 'call' && arg.name === 'angle');
  if (name === 'congruent' && areAmounts)
    return first && second && factsOf({ kind: 'relation', ops: sizes.slice(1).map(() => '='), sides: expr.args });
  if (name === 'similar' && sizes[0] !== 3) return undefined;
  const isPlain = (word: string): boolean =>
    /^(segment|triangle|polygon)$/.test(word) || (word === 'line' && name !== 'on');
  const inner = expr.args.flatMap((arg) => (arg.kind === 'call' && !isPlain(arg.name) ? arg.name : []));
  const isPlace = /^(midpoint|foot|intersection|centroid)$|centre$/.test(name);
  return isPlace === !!subject ? meaningOf([name, ...inner].join(' '), subject + pointsNamed(expr)) : undefined;
}

function inequality(small: Expr, large: Expr): Fact[] | undefined {
  const isRight = (side: Expr): boolean =>
    literalValue(side.kind === 'call' && side.name === 'degrees' ? (side.args[0] as Expr) : side)?.toString() === '90';
  const isAngle = (side: Expr): boolean =>
    side.kind === 'call' && side.name === 'angle' && pointsNamed(side).length === 3;
  const isLength = (side: Expr): boolean => side.kind === 'symbol' && /^[A-Z]{2}$/.test(side.name);
  if (isAngle(small) && isRight(large)) return [fact('acute', pointsNamed(small))];
  if (isRight(small) && isAngle(large)) return [fact('obtuse', pointsNamed(large))];
  const kind =
    isAngle(small) && isAngle(large) ? 'smaller' : isLength(small) && isLength(large) ? 'shorter' : undefined;
  return kind && [fact(kind, pointsNamed(small) + pointsNamed(large))];
}

function factsOfLink(left: Expr, op: string, right: Expr): Fact[] | undefined {
  if (op !== '=') return op === '<' ? inequality(left, right) : op === '>' ? inequality(right, left) : undefined;
  if (left.kind === 'symbol' && /^[A-Z]$/.test(left.name)) {
    if (right.kind === 'call') return factsOfCall(right, left.name);
    const [x, y, z] = right.kind === 'list' ? right.items : [];
    if (!x || !y || z || symbolsOf(right).some((name) => /[A-Z]/.test(name))) return undefined;
    return [{ kind: 'at', points: left.name, x, y, says: equation(left, right) }];
  }
  const [ours, theirs] = [left, right].map((side) => (side.kind === 'call' && side.name === 'ratio' ? side.args : []));
  if (!ours || !theirs || ours.length < 3) return [amounts(left, right)];
  const pair = (terms: readonly Expr[], at: number): Expr => call('ratio', ...terms.slice(at, at + 2));
  return ours.length === theirs.length
    ? ours.slice(1).map((_, at) => amounts(pair(ours, at), pair(theirs, at)))
    : undefined;
}

/** All that a statement says about a figure. Throws `Unclear` if it is not in the notation. */
export function factsOf(statement: Expr): Fact[] {
  if (statement.kind === 'logic' && statement.op === 'and') return statement.args.flatMap(factsOf);
  const parts =
    statement.kind === 'relation'
      ? statement.ops.map((op, at) => factsOfLink(statement.sides[at] as Expr, op, statement.sides[at + 1] as Expr))
      : [statement.kind === 'call' ? factsOfCall(statement) : undefined];
  if (!parts.every((part) => part !== undefined) || contains(statement, ({ kind }) => kind === 'text'))
    throw new Unclear(`${print(statement)} is not one of the statements about a figure.`);
  if (!parts.flat().every(isWellFormed)) throw new Unclear(`${print(statement)} names a point twice.`);
  return parts.flat();
}
