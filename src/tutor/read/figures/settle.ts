// What can be settled only when the whole text has been read, by the habits of textbook diagrams.
import { guessDiagram } from './layout.js';
import { areInLine, armsAt, matching, rowsIn, sideFacing } from './places.js';
import { isUnnamed, type Sketch } from './sketch.js';
import { isSame, misfit, without } from './things.js';
import { letter, unify } from './unify.js';

const LONE_VERTEX = /angle\((.)\)/g;
const pointsIn = (statements: readonly string[]): string => statements.join('').replace(/[^A-Z\ue000-\uf8ff]/g, '');

const hasPlace = (sketch: Sketch, point: string): boolean =>
  sketch.placed.has(point) ||
  sketch.polygons.some(({ corners }) => corners.includes(point)) ||
  rowsIn(sketch.given).some((row) => row.includes(point)) ||
  sketch.given.some((fact) => fact.includes(point) && /circle|concyclic|^. = /.test(fact));

/** In "triangle ABC, AD ⊥ BC", nothing but the habit of books puts D on BC. */
function placeLooseEnds(sketch: Sketch): void {
  const isLoose = (point: string): boolean => !hasPlace(sketch, point);
  const put = (point: string, ...facts: string[]): void => {
    sketch.give(...facts);
    if (!isUnnamed(point)) sketch.conventions.add('ends-on-sides');
  };
  const pairs = matching(sketch.given, String.raw`perpendicular\((@@), (@@)\)`);
  for (const [one = '', other = ''] of pairs) {
    const loose = [...new Set(one + other)].filter(isLoose);
    const [foot = ''] = loose;
    if (loose.length !== 1 || new Set(one + other).size < 4 || isUnnamed(foot)) continue;
    const [own, base] = one.includes(foot) ? [one, other] : [other, one];
    const isFixed =
      pairs.filter((pair) => pair.join('').includes(foot) && new Set(pair.join('')).size === 4).length > 1;
    if (!isFixed && !areInLine(sketch.given, without(own, foot) + base)) put(foot, `on(${foot}, line(${base}))`);
  }
  for (const [vertex = '', end = '', name = ''] of matching(
    sketch.given,
    String.raw`bisects\((@)(@), angle\((@+)\)\)`,
  )) {
    const side = sideFacing(sketch, vertex, end);
    if (side && isLoose(end) && !without(name, side + vertex)) put(end, `on(${end}, ${side})`);
  }
  for (const pair of matching(sketch.given, String.raw`parallel\((@@), (@@)\)`)) {
    const ends = pair.find((each) => [...each].every((end) => isLoose(end) && !isUnnamed(end)));
    const base = pair.find((each) => each !== ends) as string;
    const triangle = sketch.polygons.find(({ corners }) => corners.length === 3 && !without(base, corners));
    if (!ends || !triangle) continue;
    const isCrossed = [0, 1].some((at) => sketch.segments.some((each) => isSame(each, `${ends[at]}${base[1 - at]}`)));
    const isStraight = [0, 1].some((at) => sketch.segments.some((each) => isSame(each, `${ends[at]}${base[at]}`)));
    const apex = without(triangle.corners, base);
    put(ends, ...[0, 1].map((at) => `on(${ends[at]}, ${apex}${base[isCrossed && !isStraight ? 1 - at : at]})`));
  }
}

/** Lines that a transversal crosses are lettered the same way, and it meets them in the order that the text gives. */
function orderTransversals(sketch: Sketch): void {
  const { given } = sketch;
  const rows = rowsIn(given);
  const isLabel = (end: string): boolean =>
    rows.filter((row) => row.includes(end)).length === 1 &&
    !given.some(
      (fact) =>
        fact.includes(end) && /^(?!on|between|parallel\(|perpendicular|angle|sameSide|opposite)[a-z]|circle/.test(fact),
    );
  const crossings = matching(given, String.raw`on\((@), (@@)\)`).filter(([, ends = '']) => [...ends].every(isLabel));
  const lines = [...new Set(crossings.map(([, ends = '']) => [...ends].sort().join('')))].map((ends) => ({
    ends,
    at: [...new Set(crossings.flatMap(([at, own = '']) => (isSame(own, ends) ? [at as string] : [])))],
  }));
  const crossed = lines.filter(({ at }) => at.length === 1);
  const [first] = crossed;
  for (const { ends, at } of crossed) {
    const across = `${first?.at[0]}${at[0]}`;
    const isSaid = matching(given, String.raw`(?:sameSide|oppositeSides)\((@), (@), .*`).some(
      (pair) => without(ends, pair.join('')) !== ends,
    );
    if (across[0] === across[1] || isSaid) continue;
    const way = sketch.conventions.has('no-diagram') ? sketch.choose(2) : 0;
    sketch.give(`sameSide(${first?.ends[0]}, ${ends[way]}, ${across})`);
    sketch.conventions.add(way ? 'lettered-unlike' : 'lettered-alike');
  }
  for (const { ends, at } of crossed.length > 1 ? lines : []) {
    const [from] = crossings.find(([, own = '']) => isSame(own, ends))?.[1] ?? '';
    if (at.length < 2 || given.some((fact) => fact.startsWith('between') && at.some((name) => fact.includes(name))))
      continue;
    for (let next = 1; next < at.length; next++) sketch.give(`between(${from}, ${at[next - 1]}, ${at[next]})`);
    sketch.conventions.add('lettered-alike');
  }
}

/** Beside the angle at the centre, books draw the angle at the circumference on the major arc. */
function favourMajorArcs(sketch: Sketch): void {
  const { given } = sketch;
  const angles = [...[given, sketch.goal, sketch.sought].join().matchAll(/angle\((.)(.)(.)\)/g)];
  const rims = matching(given, String.raw`on\((@), circle\((@), (@)\)\)`);
  const isOn = (point: string, centre: string): boolean =>
    rims.some(([one, own, other]) => own === centre && (one === point || other === point));
  const sides = angles.flatMap(([, from = '', centre = '', to = '']) =>
    angles
      .filter(
        ([, a, vertex = '', b]) =>
          isSame(`${a}${b}`, from + to) && [from, vertex, to].every((point) => isOn(point, centre)),
      )
      .map(([, , vertex]) => `sameSide(${vertex}, ${centre}, ${from}${to})`),
  );
  if (
    sides.length === 0 ||
    given.some((fact) => /^(?:sameSide|oppositeSides|polygon)/.test(fact)) ||
    sketch.choose(2) === 0
  )
    return;
  sketch.give(...new Set(sides));
  sketch.conventions.add('major-arc');
}

/** A given that another one says again, as "M is the midpoint of AB" does "M is on AB". */
function isRepeated(fact: string, at: number, facts: readonly string[]): boolean {
  const [point, ends] = matching([fact], String.raw`on\((@), (?:line\()?(@@)\)+`)[0] ?? [];
  if (ends) return matching(facts, String.raw`${point} = midpoint\((@@)\)`).some(([other = '']) => isSame(other, ends));
  return facts.slice(0, at).some((other) => other === fact || (fact.startsWith('triangle') && isSame(other, fact)));
}

const isShapeOnly = (statement: string): boolean => /^(?:triangle|polygon)\(/.test(statement);

/** Leaves a sketch with all its statements in the kernel's notation. */
export function settle(sketch: Sketch): void {
  for (const finish of sketch.deferred) sketch.presupposing(finish);
  unify(sketch);
  sketch.presupposing(() => guessDiagram(sketch));
  placeLooseEnds(sketch);
  orderTransversals(sketch);
  const spelt = (statements: readonly string[]): string[] =>
    statements.map((each) => each.replace(LONE_VERTEX, (_, vertex) => `angle(${armsAt(sketch, vertex)})`));
  [sketch.given, sketch.goal, sketch.sought] = [spelt(sketch.given), spelt(sketch.goal), spelt(sketch.sought)];
  const triangles = [...sketch.polygons, ...sketch.mentionedPolygons].filter(({ corners }) => corners.length === 3);
  const [main] = sketch.polygons;
  if (main?.corners.length === 3) sketch.given.unshift(`triangle(${main.corners})`);
  sketch.give(...triangles.map(({ corners }) => `triangle(${corners})`));
  favourMajorArcs(sketch);
  sketch.given = sketch.given.filter((...each) => !isRepeated(...each));
  const news = sketch.goal.filter((each) => !isShapeOnly(each) && !sketch.given.includes(each));
  if (news.length > 0) sketch.goal = news;
  // A goal about a point that nothing gives would be refuted for want of a diagram.
  const [stranger] = without(pointsIn([...sketch.goal, ...sketch.sought]), pointsIn(sketch.given));
  if (stranger) misfit(isUnnamed(stranger) ? undefined : 'point', stranger);
  letter(sketch);
}
