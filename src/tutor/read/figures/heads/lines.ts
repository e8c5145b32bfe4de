import { someLine } from '../names.js';
import type { Head, Use } from '../phrase.js';
import { liesOn, onLine, sideFacing } from '../places.js';
import type { Sketch } from '../sketch.js';
import { all, type Line, line, misfit, namesOf, only, paired, type Thing, without } from '../things.js';
import { ownerOf, some } from './polygons.js';

const straight = (id: string, words: string, extent: Line['extent']): Head => ({
  id,
  words,
  sort: 'line',
  kinds: ['interior'],
  takes: { through: ['point'], from: ['point'], to: ['point', 'line'], joining: ['point'] },
  make(sketch, use) {
    if (use.to?.[0]?.sort === 'line') {
      const { ends } = only(all('line', use.named));
      onLine(sketch, only([...without(ends, only(namesOf(use.from)))]), only(all('line', use.to)));
      return [line(ends)];
    }
    const points = namesOf([use.from, use.to, use.joining, use.through].flatMap((each) => each ?? []));
    if (use.named) {
      const lines = all('line', use.named).map((each) => (each.extent === 'bare' ? line(each.ends, extent) : each));
      for (const [each, name] of points.length > 0 ? paired(lines, points) : [])
        onLine(sketch, name, { ...each, extent: each.extent === 'line' ? 'bare' : each.extent });
      return lines;
    }
    if (use.count !== 1 && use.joining)
      return points.length % 2 ? misfit() : (points.join('').match(/../g) ?? []).map((ends) => line(ends));
    if (use.count !== 1 && points.length > 0) return use.to ? misfit() : points.map((name) => someLine(sketch, name));
    if (points.length < 2) return Array.from({ length: use.count ?? misfit() }, () => someLine(sketch, points[0]));
    const whole = line(points.slice(0, 2).join(''), use.through ? 'line' : 'segment');
    for (const name of points.slice(2)) onLine(sketch, name, use.through ? whole : misfit());
    return [whole];
  },
});

/** A line from a point to a place on another line. */
type Cevian = (from: string, side: string) => string;

/** Where each line of this kind starts, the side that it goes to, and its far end if the text names that. */
function courses(sketch: Sketch, use: Use): [from: string, side: string, end?: string][] {
  const starts = namesOf(use.from ?? use.through);
  const sides = all('line', use.to).map(({ ends }) => ends);
  const facing = (corner: string, others = ''): string | undefined => {
    const [triangle] = all('polygon', use.of?.length === 1 ? use.of : []);
    if (!triangle) return sideFacing(sketch, corner, others);
    return triangle.corners.length === 3 && triangle.corners.includes(corner)
      ? without(triangle.corners, corner)
      : undefined;
  };
  if (use.named) {
    return all('line', use.named).map(({ ends }, at) => {
      const side = sides.length > 0 ? paired(use.named ?? [], sides)[at]?.[1] : undefined;
      const isStart = (end: string): boolean =>
        starts.length > 0
          ? starts.includes(end)
          : facing(end, without(ends, end)) !== undefined && !side?.includes(end);
      const from = [...ends].find(isStart) ?? (side && starts.length === 0 ? (ends[0] as string) : misfit());
      return [from, side ?? facing(from, without(ends, from)) ?? misfit(), without(ends, from)];
    });
  }
  if (starts.length > 0 && sides.length > 0) return paired(starts, sides);
  if (starts.length > 0) return starts.map((from) => [from, facing(from) ?? misfit()]);
  const corners = ownerOf(sketch, use, ({ length }) => length === 3);
  if (sides.length > 0) return sides.map((side) => [only([...without(corners, side)]), side]);
  const order = use.count === 2 ? [...corners.slice(1), corners[0] as string] : [...corners];
  return some(sketch, corners, order, use).map((from) => [from, facing(from) ?? misfit()]);
}

const cevian = (id: string, words: string, endOf: Cevian, extent: Line['extent']): Head => ({
  id,
  words,
  sort: 'line',
  takes: { of: ['polygon'], from: ['point'], through: ['point'], to: ['line'] },
  make: (sketch, use) =>
    courses(sketch, use).map(([from, side, end]) => {
      if (side.includes(from) && (!end || side.includes(end) || id === 'median')) misfit();
      if (end && side.includes(from)) sketch.say(`perpendicular(${from}${end}, ${side})`);
      else if (end)
        sketch.say(side.includes(end) ? `perpendicular(${from}${end}, ${side})` : `${end} = ${endOf(from, side)}`);
      if (end && side.includes(end) && id === 'median') misfit();
      return line(from + (end ?? sketch.pointAs(endOf(from, side), side, 'DEF')), extent);
    }),
});

const footOf: Cevian = (from, side) => `foot(${from}, ${side})`;
const dropped = cevian('perpendicular', 'perpendicular~', footOf, 'bare');

/** "The perpendicular to AB at P" stands on AB, and has no foot of its own. */
function perpendicular(sketch: Sketch, use: Use): readonly Thing[] {
  const starts = namesOf(use.at ?? use.through);
  if (starts.length === 0) return dropped.make(sketch, use);
  return paired(starts, all('line', use.to ?? misfit())).map(([start, base], at) => {
    const own = all('line', use.named)[at] ?? someLine(sketch, start);
    onLine(sketch, start, own);
    if (use.at) liesOn(sketch, start, base);
    sketch.say(`perpendicular(${own.ends}, ${base.ends})`);
    return own;
  });
}

export const LINE_HEADS: readonly Head[] = [
  straight('line', '[straight] line~', 'line'),
  straight('line', 'transversal~ [line]', 'line'),
  straight('segment', '[straight] [line] segment~', 'segment'),
  straight('ray', 'ray~', 'ray'),
  cevian('median', 'median~', (_, side) => `midpoint(${side})`, 'bare'),
  cevian('altitude', 'altitude~|height~', footOf, 'line'),
  { ...dropped, takes: { ...dropped.takes, at: ['point'] }, make: perpendicular },
  {
    id: 'midsegment',
    words: '(midsegment~|midline~ | mid segment~|line~)',
    sort: 'line',
    takes: { of: ['polygon'] },
    // Which sides it joins is in the diagram, unless the text has placed its ends.
    make(sketch, { named }) {
      const { ends } = only(all('line', named));
      for (const end of ends) {
        const side = sketch.given.map((fact) => new RegExp(`^on\\(${end}, (..)\\)$`).exec(fact)?.[1]).find(Boolean);
        sketch.say(`${end} = midpoint(${side ?? misfit('point', end)})`);
      }
      return [line(ends)];
    },
  },
];
