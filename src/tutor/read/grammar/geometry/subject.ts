import { quoted } from '../../../../expr/build.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Convention } from '../../../problem.js';
import { measuresIn, type Note } from './notes.js';
import { OPEN_THINGS, USUAL_SHAPES } from './vocabulary.js';

/** A shape may be called by a wider name too: "a right triangle … the triangle". */
const isKindOf = (narrow: string, wide: string): boolean =>
  narrow.endsWith(wide) ||
  (narrow === 'box' && /^(?:prism|rectangle)$/.test(wide)) ||
  (narrow === 'triangular prism' && wide === 'triangle');

/** The shape that people take for granted when they name none. */
function usualShape(notes: readonly Note[], keys: readonly string[], head: string | undefined): string | undefined {
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  const [isRound, isSolid] = [
    has(/radius|diameter|circumference|across|^r$/),
    has(/volume|surface area|litres|total area/) ||
      notes.some(({ givens = [] }) => givens.some(({ measure, sizes }) => !measure && sizes.length === 3)),
  ];
  const hasDimensions = notes.some(({ givens = [] }) =>
    givens.some(({ measure, sizes }) => !measure && sizes.length > 1),
  );
  const isOblong =
    hasDimensions || (has(/width|^w$/) && (has(/length|depth|^l$/) || (has(/height/) && has(/diagonal/))));
  const fitting = isRound
    ? isSolid
      ? (['cylinder', 'sphere'] as const)
      : (['circle'] as const)
    : isOblong
      ? ([isSolid ? 'box' : 'rectangle'] as const)
      : [];
  if (head === undefined) return isRound && isSolid ? undefined : fitting[0];
  return fitting.find((shape) => USUAL_SHAPES[shape].has(head) || (shape === 'circle' && has(/circumference/)));
}

/** What the one figure of a problem is called. Undefined if a measure of some other thing is given or asked for. */
export function subjectOf(
  notes: readonly Note[],
  isPythagoras: boolean,
): { called: string; conventions: Convention[] } | undefined {
  const mentions = notes.flatMap((note) => note.mentions ?? []);
  const keys = notes.flatMap(measuresIn).map(({ key, name }) => key || name || '');
  const isRight = isPythagoras || keys.some((key) => /hypotenuse|^opposite$|^adjacent$/.test(key));
  const implied = [
    ...keys.flatMap((key) => (key.endsWith('plement') ? `${key}ary` : [])),
    ...(mentions.every(({ called }) => !called || called === 'triangle') &&
    (isRight || keys.some((key) => /leg|^(?:opposite|adjacent) side$/.test(key)))
      ? ['right triangle']
      : []),
  ];
  const names = [...mentions.flatMap(({ called }) => called ?? []), ...implied];
  const called = names.find((name) => names.every((other) => isKindOf(name, other)));
  const [first] = mentions.flatMap(({ thing }) => (thing ? [thing] : []));
  const subject =
    names.length > implied.length ? mentions.flatMap(({ called: own, thing }) => (own && thing) || []) : (first ?? []);
  const isSame = (head = ''): boolean => subject.some((word) => word === head || head.endsWith(word));
  const isOpen =
    keys.some((key) => /^(?:surface|total) area/.test(key)) && subject.some((word) => OPEN_THINGS.has(word));
  if (isOpen || !mentions.every(({ thing }) => !thing || isSame(thing.at(-1)))) return undefined;
  if (names.length > 0) return called ? { called, conventions: [] } : undefined;
  const usual = usualShape(notes, keys, first?.at(-1));
  const isSaid = usual === 'sphere' || first?.at(-1) === 'box';
  return usual
    ? { called: usual, conventions: isSaid ? [] : [{ id: 'shape-not-named', read: quoted(usual) }] }
    : undefined;
}

/** The number of sides that the name of a polygon gives. */
export function sideCountIn(notes: readonly Note[]): number | undefined {
  const given = notes.flatMap(({ givens = [] }) => givens).find(({ measure }) => measure?.key === 'number of sides');
  return given?.sizes[0] && literalValue(given.sizes[0].value)?.toNumber();
}
