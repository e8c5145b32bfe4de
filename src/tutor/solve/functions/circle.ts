import {
  call,
  decimal,
  difference,
  equation,
  iff,
  implies,
  list,
  num,
  quotient,
  sum,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { exactValue, simplestNumber } from '../algebra/surds.js';
import { squared } from '../algebra/trees.js';
import { named } from '../chance/named.js';
import type { Point } from '../coordinates/ids.js';
import { midpointOf, type Place, placesOf, shifted, X, Y } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { blank, minus, plus, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Round } from './ids.js';

type Circle = { readonly centre: Place; readonly square: Rational };
const write = (value: Rational): Expr => decimal(value);
const written = ({ x, y }: Place): Point => ({ x: write(x), y: write(y) });
const leftSide = ({ x, y }: Place): Expr =>
  sum(squared(shifted(X, x.neg(), write)), squared(shifted(Y, y.neg(), write)));
const standard = ({ centre, square }: Circle): Expr => equation(leftSide(centre), write(square));

/** The centre and the square of the radius, if an equation has the form of a circle's. */
export function circleOf(statement: Expr): Circle | undefined {
  const [left, right] = statement.kind === 'relation' && statement.ops.join() === '=' ? childrenOf(statement) : [];
  const all = left && right && toPolynomial(difference(left, right));
  const scale = all?.coefficient('x', 2).value;
  if (!all || !scale || scale.isZero) return undefined;
  const [x, y] = ['x', 'y'].map((letter) => all.coefficient(letter, 1).value?.div(scale.mul(Rational.of(-2))));
  const square = x && y && toPolynomial(leftSide({ x, y }))?.sub(all.scale(scale.inverse())).value;
  return x && y && square ? { centre: { x, y }, square } : undefined;
}

function drawn({ centre, square }: Circle, points: readonly Place[] = []): Round {
  const root = call('sqrt', write(square));
  const exact = square.root();
  return {
    centre: written(centre),
    square: write(square),
    radius: exact ? write(exact) : (simplestNumber(root) ?? root),
    points: points.map(written),
  };
}

function fromEquation({ ask }: Question<'circle-equation'>, statement: Expr): Solved {
  const circle = circleOf(statement);
  if (!circle) return stuck('untaught', { maths: [statement] });
  if (circle.square.sign <= 0) return stuck('no-such-circle', {});
  const [args, form] = [drawn(circle), standard(circle)];
  const wanted = ask.wanted?.length ? ask.wanted : (['centre', 'radius'] as const);
  const working = new Working(statement).add('pose-circle-equation', { ...args, statement });
  const isStandard =
    print(childrenOf(statement)[0] as Expr).replace(/[() ]/g, '') ===
    print(leftSide(circle.centre)).replace(/[() ]/g, '');
  if (!isStandard) {
    const added = (['x', 'y'] as const).map((axis) => [axis, circle.centre[axis]] as const);
    const terms = added.map(([axis, at]) =>
      Polynomial.fromCoefficients(axis, [at.pow(2), at.mul(Rational.of(-2)), 1]).toExpr(),
    );
    const extras = added.flatMap(([, at]) => (at.isZero ? [] : [at.pow(2)]));
    const rest = extras.reduce((left, extra) => left.sub(extra), circle.square);
    const filledOut = equation(
      sum(...terms.map((term) => ({ ...term, parens: term.kind === 'sum' }))),
      plus(write(rest), ...extras.map(write)),
    );
    const [, half = Rational.ZERO] = added.find(([, at]) => !at.isZero) ?? [];
    const quiz = !half.isZero && blank(write(half.pow(2)), squared(quotient(write(half.mul(Rational.of(-2))), num(2))));
    working.add('complete-both-squares', args, { ...to(filledOut, form), ...quiz });
  }
  const root = call('sqrt', args.square);
  const names = [named('circle_centre', tuple(args.centre.x, args.centre.y), ask), named('circle_radius', root, ask)];
  const facts = {
    centre: equation(symbol(names[0]?.name ?? ''), tuple(args.centre.x, args.centre.y)),
    radius: equation(symbol(names[1]?.name ?? ''), args.radius),
  };
  working.add(
    'read-the-circle',
    { ...args, names, wanted },
    {
      claims: [
        facts.centre,
        print(root) === print(args.radius) ? facts.radius : chain(symbol(names[1]?.name ?? ''), root, args.radius),
      ],
      ...(isStandard && circle.square.root() && blank(args.radius, root)),
    },
  );
  if (ask.method === 'completing-the-square') working.meet('method');
  if (ask.form === 'standard') working.meet('form');
  const values = wanted.flatMap((key) => (key === 'centre' ? [args.centre.x, args.centre.y] : args.radius));
  const same = iff(statement, equation(leftSide(circle.centre), squared(args.radius)));
  const problem =
    values.length > 1
      ? list(wanted.flatMap((key) => (key === 'centre' ? [args.centre.x, args.centre.y] : root)))
      : root;
  return working.done(problem, { kind: ['value', 'point', 'list'][values.length - 1] as 'value', values }, [same]);
}

export function circleEquation(question: Question<'circle-equation'>): Solved {
  const { statement, centre: given, radius, points = [], form } = question.ask;
  if (statement) return fromEquation(question, statement);
  const [places = [], [own] = []] = [placesOf(points), placesOf(given ? [given] : [])];
  const [first, second] = places;
  const centre = own ?? (first && second && midpointOf(first, second));
  if (!centre || places.length !== (radius ? 0 : own ? 1 : 2)) return stuck('untaught', { maths: points });
  const middle = written(centre);
  const reach = radius
    ? squared(radius)
    : first && plus(...(['x', 'y'] as const).map((axis) => squared(minus(write(first[axis]), middle[axis]))));
  const square = reach && exactValue(reach);
  if (!reach || !square) return stuck('untaught', { maths: radius ? [radius] : points });
  if (square.isZero || radius?.kind === 'neg') return stuck('no-such-circle', {});
  const args = drawn({ centre, square }, places);
  const working = new Working(ZERO).add('pose-circle', { ...args, isRadiusGiven: !!radius });
  if (first && second) {
    const means = (['x', 'y'] as const).map((axis) => quotient(plus(write(first[axis]), write(second[axis])), num(2)));
    working.add('centre-from-diameter', args, { claims: [equation(tuple(...means), tuple(middle.x, middle.y))] });
  }
  if (first)
    working.add('radius-from-point', args, { claims: [equation(reach, args.square)], ...blank(args.square, reach) });
  const answer = standard({ centre, square });
  const start = filled`sqrt(${plus(squared(minus(X, middle.x)), squared(minus(Y, middle.y)))}) = ${args.radius}`;
  const mistakes = [
    ...(centre.x.isZero && centre.y.isZero
      ? []
      : [
          {
            slip: 'centre-signs-kept',
            after: standard({ centre: { x: centre.x.neg(), y: centre.y.neg() }, square }),
          } as const,
        ]),
    ...(square.isOne ? [] : [{ slip: 'radius-not-squared', after: equation(leftSide(centre), args.radius) } as const]),
  ];
  working.line = start;
  working.add('circle-by-pythagoras', args, { after: answer, mistakes });
  if (form === 'standard') working.meet('form');
  return working.done(call('find', start), { kind: 'line', values: [answer] }, [implies(start, answer)]);
}
