import { symbol } from '../../../expr/build.js';
import type { Caption } from '../../figure.js';
import { total } from '../terms.js';
import { extentOf, type Flat, flat, type Sketch, type Tag } from './frame.js';
import { type Drawing, type Outline, type Piece, rightAngle, type Spot, sizeOf, stroke } from './outline.js';

const COLORS = ['green', 'orange', 'purple', 'red'] as const;

/** A measure as it is written on a figure. `corners` are the names of its ends, such as "AB". */
export interface Shown {
  readonly name: string;
  readonly caption: Caption;
  readonly corners?: string;
  readonly isUnknown?: boolean;
}

const keyOf = (spot: Spot): string =>
  flat(spot)
    .map((value) => value.toPrecision(9))
    .join();

function middleOf(spots: readonly Spot[]): Flat {
  const places = spots.map(flat);
  return [total(places.map(([x]) => x)) / places.length, total(places.map(([, y]) => y)) / places.length];
}

/** The middle of the first piece that has all these spots for corners, or else of the whole body. */
function insideOf(spots: readonly Spot[], body: readonly Piece[]): Flat {
  const own = body.find(
    (piece) => 'closed' in piece && spots.every((spot) => piece.points.some((corner) => keyOf(corner) === keyOf(spot))),
  );
  return middleOf((own ? [own] : body).flatMap(extentOf));
}

/** A place beside the middle of an edge, on the side away from the figure. */
function besideEdge(ends: readonly Spot[], body: readonly Piece[]): Pick<Tag, 'at' | 'away'> {
  const [[fromX, fromY], [toX, toY]] = ends.map(flat) as [Flat, Flat];
  const [at, [x, y]] = [middleOf(ends), insideOf(ends, body)];
  const side = (toY - fromY) * (at[0] - x) + (fromX - toX) * (at[1] - y) < 0 ? -1 : 1;
  return { at, away: [side * (toY - fromY), side * (fromX - toX)] };
}

/** Where two named edges meet is the corner with the letter that they share. Their other ends take what is left. */
function cornerTags(edges: readonly { at: readonly Spot[]; corners: string }[], body: readonly Piece[]): Tag[] {
  const spots = new Map(edges.flatMap(({ at }) => at.map((spot) => [keyOf(spot), spot] as const)));
  const meeting = (key: string) => edges.filter(({ at }) => at.some((spot) => keyOf(spot) === key));
  const shared = (key: string): string | undefined =>
    meeting(key).length > 1
      ? [...(meeting(key)[0]?.corners ?? '')].find((letter) =>
          meeting(key).every(({ corners }) => corners.includes(letter)),
        )
      : undefined;
  return [...spots].flatMap(([key, at]) => {
    const [edge] = meeting(key);
    const other = edge?.at.map(keyOf).find((each) => each !== key) ?? '';
    const letter = shared(key) ?? (shared(other) && edge?.corners.replace(shared(other) as string, ''));
    const [[x, y], [fromX, fromY]] = [flat(at), insideOf([at], body)];
    return letter
      ? [
          {
            at,
            away: [x - fromX, y - fromY] as const,
            lines: [{ caption: [{ math: symbol(letter) }], key: `corner${letter}` }],
          },
        ]
      : [];
  });
}

/** A drawing with its measures marked. Those of edges are written outside it, where nothing else is nearer to them. */
export function marked(outline: Outline, drawing: Drawing, shown: readonly Shown[]): Sketch {
  const order = Object.keys(outline.marks).sort();
  const body = drawing.pieces.filter(({ key }) => key?.startsWith('body'));
  const figure = body.length > 0 ? body : drawing.pieces;
  const pieces: Piece[] = [];
  const tags = new Map<string, Tag>();
  const write = (ends: readonly Spot[], line: Tag['lines'][number], place: Partial<Tag> = {}): void => {
    const key = ends.map(keyOf).sort().join();
    tags.set(key, { ...besideEdge(ends, figure), ...place, lines: [...(tags.get(key)?.lines ?? []), line] });
  };
  for (const piece of drawing.pieces) {
    if ('points' in piece && piece.label)
      write(piece.points, { caption: piece.label, color: piece.color, key: piece.key });
    else pieces.push(piece);
  }
  const named = shown.flatMap(({ name, caption, corners, isUnknown }) => {
    const mark = Object.hasOwn(drawing.marks, name) ? drawing.marks[name] : undefined;
    if (!mark) return [];
    const { at, inner, square, area } = mark;
    // A level circle is too flat to hold a label, so its radius is named beyond its end.
    const isBeyond = inner && name === 'r' && drawing.pieces.some((piece) => 'radiusY' in piece);
    const look = { color: COLORS[order.indexOf(name) % COLORS.length], part: name };
    if (at.length === 3) {
      pieces.push(...(inner ? [stroke(at.slice(0, 2))] : []), {
        corner: at as [Spot, Spot, Spot],
        ...look,
        key: name,
        label: caption,
        isUnknown,
      });
      return [];
    }
    pieces.push(
      stroke(at, {
        ...look,
        key: name,
        ...(inner ? { stroke: 'dashed', ...(!isBeyond && { label: caption }) } : { stroke: 'thick' }),
      }),
    );
    if (square) pieces.push(rightAngle(...square));
    const far = area?.filter((spot) => !at.some((end) => keyOf(end) === keyOf(spot)));
    // A bare number always stays in its square.
    const inSquare = area &&
      far && { at: middleOf(far), within: { at: middleOf(area), room: caption.length > 1 ? sizeOf(mark) : Infinity } };
    if (isBeyond) write(at, { caption, ...look, key: `${name} words` }, { at: at[1] as Spot, away: [1, 0] });
    if (!inner) write(at, { caption, ...look, key: `${name} words` }, inSquare);
    return corners ? [{ at, corners }] : [];
  });
  return { pieces, tags: [...tags.values(), ...cornerTags(named, figure)] };
}
