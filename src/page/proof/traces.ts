// The lines and circles to draw, each from the step that first needs it.
import type { CheckedProof } from '../../spec/checked.js';
import { itemsOf, type Lines, sidesOf } from './items.js';
import type { Item, Trace } from './player/program.js';

function segmentsOf(item: Item): string[] {
  const points = item.replace(/\W/, '');
  if (item[0] === '#') return sidesOf(points);
  if (/^[∠⟲]/.test(item)) return [points.slice(0, 2), points.slice(1)];
  return /^[@/+]/.test(item) || points.length < 2 ? [] : [points];
}

export interface Traced {
  readonly traces: readonly Trace[];
  /** For each step, the segments that it is the first to draw. */
  readonly joins: readonly (readonly string[])[];
}

export function tracesOf(proof: CheckedProof, lines: Lines): Traced {
  const drawn = new Set<string>();
  const traces: Trace[] = [];
  const isNew = (key: string): boolean => !drawn.has(key) && !!drawn.add(key);
  const draw = (items: readonly Item[], step: number, isDashed: boolean): string[] => {
    const add = (item: Item): unknown => traces.push(isDashed ? [item, step, 1] : [item, step]);
    for (const item of items) if (/^[@/~]/.test(item) && isNew(item)) add(item);
    return items.flatMap(segmentsOf).filter((points) => {
      // Three points that are only to be shown in line have no order yet.
      const run =
        points.length > 2 && !proof.straight.includes(lines.through(points)) ? undefined : lines.along(points);
      const pieces = run ? [...run.slice(1)].map((end, at) => run[at] + end) : [points];
      const fresh = pieces.filter(isNew);
      for (const piece of fresh.length === pieces.length ? [run ?? points] : fresh) add(piece);
      return points.length === 2 && fresh.length === pieces.length;
    });
  };
  const isInDoubt = ({ facts }: CheckedProof['goal'][number]): boolean =>
    facts.some(({ kind }) => kind === 'collinear' || kind === 'concyclic');
  draw(itemsOf([...proof.given, ...proof.goal.filter((each) => !isInDoubt(each))], lines), 0, false);
  // A transversal runs on past the lines that it crosses.
  const isAcross = (ends: string): boolean => {
    const [one, other] = [...ends].map((end) => proof.straight.find((row) => row.slice(1, -1).includes(end)));
    return ends.length === 2 && !!one && !!other && ![...one].some((point) => other.includes(point));
  };
  if (!proof.given.some((each) => itemsOf([each], lines).some((item) => /^[#@/]/.test(item))))
    for (const [item] of [...traces]) if (isAcross(item)) draw([`~${item}`, `~${item[1]}${item[0]}`], 0, false);
  draw(itemsOf(proof.goal.filter(isInDoubt), lines), 0, true);
  return { traces, joins: [[], ...proof.lines.map((line, at) => draw(itemsOf([line], lines), at + 1, true))] };
}
