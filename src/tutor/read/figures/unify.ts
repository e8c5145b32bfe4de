// Points that the text left unnamed: each is one that it names elsewhere, is not needed, or gets a letter.
import { areInLine, matching, rowsIn } from './places.js';
import { isUnnamed, type Sketch } from './sketch.js';
import { without } from './things.js';

const TRIVIAL = /^(?:on\((.), (?:\w+\()?(?:\1.|.\1|., \1)\)?\)|(.) = \2)$/;

function rewrite(sketch: Sketch, change: (statement: string) => string): void {
  const changed = (statements: readonly string[]): string[] =>
    [...new Set(statements.map(change))].filter((each) => !TRIVIAL.test(each));
  [sketch.given, sketch.goal, sketch.sought] = [changed(sketch.given), changed(sketch.goal), sketch.sought.map(change)];
}

export function rename(sketch: Sketch, point: string, name: string): void {
  rewrite(sketch, (statement) => statement.replaceAll(point, name));
  sketch.unnamed.set(point, '');
  sketch.standIns.delete(point);
}

/** Each point that is given to be on a line, with the ends of that line. */
const incidences = (given: readonly string[]): string[][] => [
  ...matching(given, String.raw`on\((@), (?:line\(|ray\()?(@@)\)+`),
  ...matching(given, String.raw`(@) = (?:midpoint\(|foot\(@, )(@@)\)`),
  ...matching(given, String.raw`between\((@), (@), (@)\)`).map(([a, b, c]) => [c as string, `${a}${b}`]),
];

const sorted = (definition: string): string =>
  definition.replace(/[^\s(),]+(?=\)$)/, (points) => [...points].sort().join(''));

/** The point that an unnamed one must be. */
function twinOf(sketch: Sketch, point: string): string | undefined {
  const { given } = sketch;
  const { as = '', along = '' } = sketch.defined.get(point) ?? {};
  const others = given.filter((statement) => !statement.includes(point));
  const own = incidences(given).flatMap(([on, ends = '']) => (on === point ? [ends] : []));
  const [alike] =
    matching(given, '(@) = (.*)').find(
      ([name, is = '']) => name !== point && (is === point || (as && sorted(is) === sorted(as))),
    ) ?? [];
  // A foot or a midpoint is also where its own line crosses the segment.
  const [row = ''] = rowsIn(given.filter((each) => each !== `${point} = ${as}`)).filter(
    (each) => along && each.includes(point) && without(along, each) === along,
  );
  const through = [...without(row, point)].find((name) => areInLine(others, name + along));
  const isContact = (name: string): boolean =>
    as.startsWith('contact') && others.some((each) => each.startsWith(`on(${name}, circle`));
  const isCrossing = own.length > 1 && !areInLine(others, own.join(''));
  const crossing = incidences(others)
    .map(([name = '']) => name)
    .find(
      (name) =>
        (isCrossing || isContact(name)) && own.every((ends) => !ends.includes(name) && areInLine(others, name + ends)),
    );
  return alike ?? through ?? crossing;
}

/** The first point that is given to be on the line or circle that this one stands for. */
function standingFor({ given }: Sketch, point: string): string | undefined {
  const curves = matching(given, String.raw`on\((@), (?:line\(|ray\(|circle\(@, )?(@@?)\)+`);
  return curves.find(([name, ends]) => name !== point && ends?.includes(point))?.[0];
}

/** A circle whose centre plays no part is said by its points. */
function dropCentre(sketch: Sketch, centre: string): void {
  const uses = [...sketch.given, ...sketch.goal, ...sketch.sought].filter((statement) => statement.includes(centre));
  const members = matching(uses, String.raw`on\((@), circle\(${centre}, (@)\)\)`);
  const diameters = matching(sketch.given, String.raw`on\(${centre}, (@@)\)`).flat();
  const rims = new Set(members.map(([, rim]) => rim));
  if (members.length + diameters.length < uses.length || diameters.length > 1 || rims.size !== 1) return;
  const known = [...rims, ...matching(sketch.given, String.raw`on\((@), circle\(${centre}, @\)\)`).flat()].join('');
  const fixing = diameters[0] ?? known.slice(0, 3);
  if (fixing.length < 3 && !diameters[0]) return;
  rewrite(sketch, (statement) => {
    if (!statement.includes(centre)) return statement;
    const name = statement[3] as string;
    if (name !== centre && !fixing.includes(name))
      return `on(${name}, ${diameters[0] ? 'diameter' : 'circle'}(${fixing}))`;
    return known.length === 3 && !diameters[0] ? `triangle(${fixing})` : `${centre} = ${centre}`;
  });
}

/** Makes each unnamed point one with the named point that it must be. */
export function unify(sketch: Sketch): void {
  for (const isStandIn of [false, true, false]) {
    for (const point of sketch.unnamed.keys()) {
      if (sketch.standIns.has(point) !== isStandIn) continue;
      const twin = isStandIn ? standingFor(sketch, point) : twinOf(sketch, point);
      if (twin) rename(sketch, point, twin);
    }
  }
}

/** Gives letters to the unnamed points that are needed. */
export function letter(sketch: Sketch): void {
  for (const { centre } of sketch.circles) if (isUnnamed(centre)) dropCentre(sketch, centre);
  for (const [point, suits] of sketch.unnamed) {
    const uses = [...sketch.given, ...sketch.goal, ...sketch.sought].filter((statement) => statement.includes(point));
    if (uses.length === 1 && uses[0]?.startsWith(`${point} = `))
      sketch.given = sketch.given.filter((each) => each !== uses[0]);
    else if (uses.length > 0) rename(sketch, point, sketch.letters(1, ...suits));
  }
}
