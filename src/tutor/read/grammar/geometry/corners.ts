import { symbol } from '../../../../expr/build.js';
import type { Convention } from '../../../problem.js';
import { type Measure, measuresIn, type Note, type Placed } from './notes.js';
import { isRightAngle } from './sizes.js';

export const mapMeasures = <Said extends Note>(note: Said, change: (measure: Measure) => Measure): Said => ({
  ...note,
  givens: note.givens?.map((given) => ({ ...given, measure: given.measure && change(given.measure) })),
  ties: note.ties?.map((tie) => ({
    ...tie,
    left: tie.left.map(change),
    ...('right' in tie && { right: change(tie.right) }),
  })),
  asked: note.asked?.map(change),
  loose: note.loose && change(note.loose),
});

/** The corner of a triangle that faces a side. */
export function facing(corners: string, side: string): string | undefined {
  const [corner, other] = [...corners].filter((each) => !side.includes(each));
  return side.length === 2 && !other ? corner : undefined;
}

/** The corner that an angle is at. Angle BAC of ABCD is only a part of its corner. */
function cornerOf(corners: string, angle: string): string | undefined {
  const ring = corners + corners;
  if (angle.length === 3)
    return ring.includes(angle) || ring.includes([...angle].reverse().join('')) ? angle[1] : undefined;
  return angle.length === 1 && corners.includes(angle) ? angle : undefined;
}

export interface Renamed {
  readonly notes: readonly Placed<Note>[];
  readonly isRight: boolean;
}

/** Puts the lesson's letters in place of names such as AB and angle B. A name that fits no part of the figure stays. */
export function withCornersRenamed(notes: readonly Placed<Note>[], called: string): Renamed {
  const names = notes.flatMap(measuresIn).filter(({ name }) => name);
  const usual =
    /triangle/.test(called) &&
    names.some(({ name = '', key }) => /^[ABC]{2}$/.test(name) || (key === 'angle' && /^[ABC]+$/.test(name)));
  const corners =
    notes.flatMap(({ mentions = [] }) => mentions).find((each) => each.corners)?.corners ?? (usual ? 'ABC' : undefined);
  if (!corners || !/triangle|polygon|parallelogram|rhombus/.test(called)) return { notes, isRight: false };
  const hasSides =
    names.some(({ name = '' }) => /^(?:[A-Z]{2}|[a-z])$/.test(name)) ||
    notes.flatMap(measuresIn).some(({ key }) => key === 'hypotenuse');
  const square = notes.find(({ givens = [] }) =>
    givens.some(({ measure, sizes }) => /^(?:[A-Z]|[A-Z]{3})$/.test(measure?.name ?? '') && sizes.every(isRightAngle)),
  );
  const longest = names.find(({ key }) => key === 'hypotenuse')?.name;
  const stated = notes.find(({ rightAt }) => rightAt)?.rightAt ?? square?.givens?.[0]?.measure?.name;
  const byCustom =
    called === 'right triangle' && names.every(({ name = '' }) => name.length === 1) ? corners[2] : undefined;
  const right =
    corners.length === 3 && (hasSides || called === 'right triangle')
      ? stated
        ? cornerOf(corners, stated)
        : longest
          ? facing(corners, longest)
          : byCustom
      : undefined;
  const order = right ? corners.replace(right, '') + right : corners;
  const letterFor = (name: string): string | undefined => {
    const angle = cornerOf(corners, name);
    if (angle) return (right ? ['theta', 'phi'] : [...'ABCD'])[order.indexOf(angle)];
    const opposite = right && (/^[a-z]$/.test(name) ? cornerOf(corners, name.toUpperCase()) : facing(corners, name));
    return opposite ? 'abc'[order.indexOf(opposite)] : undefined;
  };
  const renamed = notes.map((note) => {
    const conventions: Convention[] = [];
    const own = mapMeasures(right && note === square ? { span: note.span, rightAt: right } : note, (measure) => {
      const { name = '', key, span } = measure;
      const letter = name && name !== 'x' ? (letterFor(name) ?? '?') : undefined;
      if (letter && letter !== name && span) conventions.push({ id: 'corners-renamed', span, read: symbol(letter) });
      const label = `${/^[A-Z]$|^...$/.test(name) ? 'angle' : 'side'} ${name}`;
      return letter ? { ...measure, letter, label, key } : measure;
    });
    return { ...own, conventions: [...(note.conventions ?? []), ...conventions] };
  });
  return { notes: renamed, isRight: right !== undefined };
}
