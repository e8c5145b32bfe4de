// What the words of a problem can refer to. Facts about these are text in the notation of kernel/euclid.

export interface Point {
  readonly sort: 'point';
  readonly name: string;
}

export interface Line {
  readonly sort: 'line';
  readonly ends: string;
  /** A `bare` one, such as "AB", is the segment if some figure allows that. `produced` is the part beyond its end. */
  readonly extent: 'segment' | 'bare' | 'line' | 'ray' | 'produced';
}

export interface Angle {
  readonly sort: 'angle';
  /** Three letters, or only the vertex. */
  readonly name: string;
}

export interface Polygon {
  readonly sort: 'polygon';
  readonly corners: string;
}

export interface Circle {
  readonly sort: 'circle';
  readonly centre: string;
  /** A point on it. */
  readonly rim: string;
}

export interface Arc {
  readonly sort: 'arc';
  readonly circle: Circle;
  readonly ends: string;
  readonly isMajor: boolean;
}

export interface Amount {
  readonly sort: 'amount';
  readonly text: string;
}

export type Thing = Point | Line | Angle | Polygon | Circle | Arc | Amount;
export type Sort = Thing['sort'];
export type ThingOf<Some extends Sort> = Extract<Thing, { sort: Some }>;

/** The sorts that have a size. */
export const MEASURED: readonly Sort[] = ['line', 'angle', 'arc', 'amount'];

export const point = (name: string): Point => ({ sort: 'point', name });
export const line = (ends: string, extent: Line['extent'] = 'segment'): Line => ({ sort: 'line', ends, extent });
export const angle = (name: string): Angle => ({ sort: 'angle', name });
export const polygon = (corners: string): Polygon => ({ sort: 'polygon', corners });
export const amount = (text: string): Amount => ({ sort: 'amount', text });

/** The words parse, but they do not fit what they are said of. It ends one reading, and others may go on. */
export class Misfit {
  /** `lack` names what the text would have to add. */
  constructor(readonly lack?: { readonly id: Lack; readonly of: string }) {}
}
export type Lack = 'equal-sides' | 'right-angle' | 'arms' | 'point' | 'direction';

export function misfit(id?: Lack, of = ''): never {
  throw new Misfit(id && { id, of });
}

export const all = <Some extends Sort>(sort: Some, things: readonly Thing[] = []): ThingOf<Some>[] =>
  things.map((thing) => (thing.sort === sort ? (thing as ThingOf<Some>) : misfit()));

export const namesOf = (things: readonly Thing[] | undefined): string[] => all('point', things).map(({ name }) => name);

export function only<Item>(items: readonly Item[]): Item {
  return items.length === 1 ? (items[0] as Item) : misfit();
}

export function two<Item>(items: readonly Item[]): [Item, Item] {
  return items.length === 2 ? (items as [Item, Item]) : misfit();
}

/** Each with its own partner, as "respectively" has it, or all with the only one. */
export function paired<First, Second>(first: readonly First[], second: readonly Second[]): [First, Second][] {
  const count = Math.max(first.length, second.length);
  if ([first, second].some(({ length }) => length !== count && length !== 1)) misfit();
  return Array.from({ length: count }, (_, at) => [first[at] ?? first[0], second[at] ?? second[0]] as [First, Second]);
}

/** Each with the next. */
export const links = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.length < 2 ? misfit() : items.slice(1).map((item, at) => [items[at] as Item, item]);

export const cornerAt = (corners: string, at: number): string => corners.at(at % corners.length) as string;
export const sidesOf = (corners: string): string[] => [...corners].map((from, at) => from + cornerAt(corners, at + 1));
export const anglesOf = (corners: string): string[] =>
  [...corners].map((vertex, at) => cornerAt(corners, at - 1) + vertex + cornerAt(corners, at + 1));
export const without = (letters: string, others: string): string =>
  [...letters].filter((letter) => !others.includes(letter)).join('');
export const isSame = (letters: string, others: string): boolean =>
  letters.length === others.length && without(letters, others) === '';
export const vertexOf = ({ name }: Angle): string => name[name.length === 1 ? 0 : 1] as string;
export const circleText = ({ centre, rim }: Circle): string => `circle(${centre}, ${rim})`;

export function measureOf(thing: Thing): string {
  if (thing.sort === 'line') return thing.ends;
  if (thing.sort === 'angle') return `angle(${thing.name})`;
  if (thing.sort === 'arc' && !thing.isMajor) return `angle(${[...thing.ends].join(thing.circle.centre)})`;
  return thing.sort === 'amount' ? thing.text : misfit();
}
