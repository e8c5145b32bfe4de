// What a noun with all its adjectives and phrases picks out, and what it says of something else.
import type { Head, Link, Noun, Predicate, Setting, Use } from './phrase.js';
import type { Sketch } from './sketch.js';
import { misfit, type Thing } from './things.js';

export interface Description {
  readonly head: Head;
  readonly isDefinite: boolean;
  readonly count?: number;
  readonly kinds: readonly string[];
  /** Before the noun, and after it. */
  readonly predicates: readonly Predicate[];
  readonly modifiers?: readonly Predicate[];
  readonly names?: readonly Noun[];
  readonly links: Readonly<Partial<Record<Link, Noun>>>;
}

/** The nouns that "the line" or "the triangle" can refer back to. */
const isSameNoun = (earlier: string | undefined, { id }: Head): boolean =>
  earlier === id ||
  (id === 'quadrilateral' && /^(?:parallelogram|rectangle|rhombus|square|trapezium|kite)$/.test(earlier ?? ''));

/** These are parts of a polygon or a circle, which "the diagonals" finds afresh. */
const PARTS = /^(?:side|angle|diagonal|vertex|centre|circle|radius|base|hypotenuse)$/;

function referredBack(sketch: Sketch, { head, count }: Description): readonly Thing[] | undefined {
  if (PARTS.test(head.id)) return undefined;
  const isWanted = (things: readonly Thing[]): boolean => (count ? things.length === count : things.length > 1);
  if (head.sort !== 'polygon') return sketch.latest(({ head: id, things }) => isSameNoun(id, head) && isWanted(things));
  const size = head.id === 'triangle' ? 3 : 4;
  const [declared, mentioned] = [sketch.polygons, sketch.mentionedPolygons].map((polygons) => [
    ...new Map(polygons.filter(({ corners }) => corners.length === size).map((each) => [each.corners, each])).values(),
  ]) as [Thing[], Thing[]];
  return [declared, mentioned].find((found) => found.length === (count ?? 2));
}

function useOf(sketch: Sketch, description: Description, setting: Setting = {}): Use {
  const { head, links, count, isDefinite, kinds } = description;
  const own = Object.entries(links).map(([link, noun]) => [
    link,
    noun.mention(sketch, { wanted: head.takes?.[link as Link] }),
  ]);
  const lent = Object.entries(setting.links ?? {}).filter(([link, things]) => {
    const isTaken = !links[link as Link] && things.every(({ sort }) => head.takes?.[link as Link]?.includes(sort));
    return isTaken || (link !== 'of' && misfit());
  });
  return { ...Object.fromEntries([...lent, ...own]), count, isDefinite, kinds: new Set(kinds) };
}

export function meaningOf(description: Description): Noun {
  const { head, names, predicates, modifiers = [], kinds, links, isDefinite } = description;
  const inTwos = !names && kinds.some((kind) => kind === 'opposite' || kind === 'adjacent');
  const qualify = (sketch: Sketch, things: readonly Thing[]): void => {
    for (const predicate of [...predicates, ...modifiers]) predicate.apply(sketch, things, inTwos);
  };
  const pick = (sketch: Sketch, setting?: Setting): readonly Thing[] => {
    const isPlain = isDefinite && !names && kinds.length === 0 && Object.keys(links).length === 0;
    const known = isPlain && modifiers.length === 0 ? referredBack(sketch, description) : undefined;
    if (known) return known;
    if (isPlain && head.sort === 'polygon' && sketch.polygons.length > 0) misfit();
    const named = names?.flatMap((name) => name.mention(sketch));
    return head.make(sketch, { ...useOf(sketch, description, setting), named });
  };
  return {
    sorts: [head.sort],
    inTwos,
    isOpenList: (names?.length ?? 0) > 1 && modifiers.length + Object.keys(links).length === 0,
    mention(sketch, setting) {
      const things = sketch.presupposing(() => pick(sketch, setting));
      sketch.mentions.push({ head: head.id, things });
      if (setting?.isNews) qualify(sketch, things);
      else sketch.presupposing(() => qualify(sketch, things));
      return things;
    },
    describe: names
      ? undefined
      : (sketch, named) => {
          const use = sketch.presupposing(() => useOf(sketch, description));
          if (use.count !== undefined && use.count > 1 && use.count !== named.length) misfit();
          const things = head.make(sketch, { ...use, named });
          sketch.mentions.push({ head: head.id, things });
          qualify(sketch, things);
        },
  };
}
