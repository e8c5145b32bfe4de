// Things that are called by their letters.
import { anyOf, maybe, type Parser, several, token } from '../parser.js';
import { say } from '../pattern.js';
import type { Noun } from './phrase.js';
import { onLine } from './places.js';
import type { Sketch } from './sketch.js';
import { plainSum } from './sums.js';
import { isName } from './symbols.js';
import { angle, type Circle, type Line, line, misfit, point, polygon, type Sort, type Thing } from './things.js';

export const capitals = (least: number, most = least): Parser<string> =>
  token((next) => {
    const { length } = next.written;
    return isName(next) && length >= least && length <= most && new Set(next.written).size === length
      ? next.written
      : undefined;
  });

const smallLetter = token(({ written }) => (/^[k-npqr-tℓ]$/.test(written) ? written : undefined));

export const and = say`(, [and] | and|& | as well as)`;

/** A line through two points that are not known yet. */
export const someLine = (sketch: Sketch, through = ''): Line =>
  line((through + sketch.standIn('PQ') + sketch.standIn('QR')).slice(0, 2), 'line');

export function someCircle(sketch: Sketch, centre = sketch.somePoint('OQ'), rim = sketch.standIn('AT')): Circle {
  const circle: Circle = { sort: 'circle', centre, rim };
  sketch.circles.push(circle);
  return circle;
}

export const circleAbout = (sketch: Sketch, centre: string): Circle =>
  sketch.circles.find((circle) => circle.centre === centre) ?? someCircle(sketch, centre);

function lineCalled(sketch: Sketch, letters: string): Line {
  if (letters.length === 1) {
    if (/[A-Z]/.test(letters)) misfit();
    const known = sketch.knownLines.get(letters) ?? someLine(sketch);
    sketch.knownLines.set(letters, known);
    return known;
  }
  const whole = line(`${letters[0]}${letters.at(-1)}`, 'bare');
  // "The line ABCD" names its points in order.
  for (let at = 2; at < letters.length; at++)
    onLine(sketch, letters[at - 1] as string, line(`${letters[at - 2]}${letters[at]}`));
  sketch.segments.push(whole.ends);
  return whole;
}

/** What some letters are, as a thing of this sort. */
export function thingCalled(sketch: Sketch, letters: string, sort: Sort): Thing {
  const { length } = letters;
  if (sort === 'line') return lineCalled(sketch, letters);
  if (sort === 'angle' && (length === 1 || length === 3)) return angle(letters);
  if (sort === 'circle' && length === 1) return circleAbout(sketch, letters);
  if (sort === 'polygon' ? length < 3 : sort !== 'point' || length > 1) misfit();
  if (sort === 'point') {
    sketch.placed.add(letters);
    return point(letters);
  }
  sketch.mentionedPolygons.push(polygon(letters));
  return polygon(letters);
}

const called = (letters: string, sort: Sort): Noun => ({
  sorts: [sort],
  mention: (sketch) => [thingCalled(sketch, letters, sort)],
});

const located = say`${maybe(say`${capitals(1)} [=|:]`)} \( ${plainSum} , ${plainSum} \)`.as(
  (name, x, y): Noun => ({
    sorts: ['point'],
    mention(sketch) {
      const letter = name?.[0] ?? sketch.letters(1, 'ABCDEF');
      sketch.give(`${letter} = (${x}, ${y})`);
      return [thingCalled(sketch, letter, 'point')];
    },
  }),
);

const plain = (letters: string, sort: Sort): Noun => ({ ...called(letters, sort), letters: [letters] });

const pointName = anyOf(
  capitals(1).map((letter) => plain(letter, 'point')),
  located,
);
const angleLetters = anyOf(capitals(1), capitals(3));
const signedAngle = say`∠ ${angleLetters}`.as((letters) => called(letters, 'angle'));
const signedPolygon = anyOf(say`△ ${capitals(3)}`, say`□ ${capitals(4)}`).map(([letters]) =>
  called(letters, 'polygon'),
);

/** A name with no noun before it. */
export const bareName: Parser<Noun> = anyOf(
  pointName,
  capitals(2).map((letters) => plain(letters, 'line')),
  capitals(3, 12).map((letters) => plain(letters, 'polygon')),
  smallLetter.map((letter) => called(letter, 'line')),
  signedAngle,
  signedPolygon,
  say`⊙ ${capitals(1)}`.as((centre) => called(centre, 'circle')),
);

const AFTER_NOUN: Partial<Record<Sort, Parser<Noun>>> = {
  point: pointName,
  line: anyOf(capitals(2, 5), smallLetter).map((letters) => called(letters, 'line')),
  angle: anyOf(
    signedAngle,
    angleLetters.map((letters) => called(letters, 'angle')),
  ),
  polygon: say`[△|□] ${capitals(3, 12)}`.as((letters) => called(letters, 'polygon')),
  circle: say`[⊙] ${capitals(1)}`.as((centre) => called(centre, 'circle')),
  arc: capitals(2).map((letters) => called(letters, 'line')),
};

const lists = new Map<Sort, Parser<readonly Noun[]>>();

/** The names that can follow a noun of this sort. */
export function namesOf(sort: Sort): Parser<readonly Noun[]> | undefined {
  const one = AFTER_NOUN[sort];
  if (one && !lists.has(sort)) lists.set(sort, several(one, and));
  return lists.get(sort);
}
