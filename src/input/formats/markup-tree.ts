import { Parser } from 'htmlparser2';
import { enforceLimit } from '../../support/limits.js';

/** An element of HTML or XML, named without its namespace prefix. */
export interface Tag {
  name: string;
  attributes: ReadonlyMap<string, string>;
  children: Markup[];
  line: number;
}
export type Markup = Tag | string;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function parseMarkup(source: string, xmlMode: boolean): Tag {
  const root: Tag = { name: '', attributes: new Map(), children: [], line: 1 };
  const open = [root];
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (source[counted] === '\n') line++;
        enforceLimit('markupNesting', open.length);
        // An attribute goes by its whole name too, since a slide has both an `id` and an `r:id`.
        const entries = Object.entries(attributes).flatMap(([key, value]) =>
          (key === 'r:id' ? [key, 'id'] : [localName(key)]).map((name) => [name, value] as const),
        );
        const tag = { name: localName(name), attributes: new Map(entries), children: [], line };
        open.at(-1)?.children.push(tag);
        open.push(tag);
      },
      onclosetag: () => void (open.length > 1 && open.pop()),
      ontext(text) {
        const siblings = (open.at(-1) ?? root).children;
        siblings.push(typeof siblings.at(-1) === 'string' ? `${siblings.pop()}${text}` : text);
      },
    },
    { xmlMode, recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(source);
  return root;
}

export const tagsOf = (tag: Tag | undefined): Tag[] => tag?.children.filter((child) => typeof child !== 'string') ?? [];
export const childNamed = (tag: Tag | undefined, name: string): Tag | undefined =>
  tagsOf(tag).find((child) => child.name === name);
export const textOf = (node: Markup): string => (typeof node === 'string' ? node : node.children.map(textOf).join(''));
export const hasClass = (tag: Tag, pattern: RegExp): boolean =>
  (tag.attributes.get('class') ?? '').split(/\s+/).some((name) => pattern.test(name));

/** The first tag below `tag` that passes the test. */
export function findTag(tag: Tag, test: (tag: Tag) => boolean): Tag | undefined {
  for (const child of tagsOf(tag)) {
    const found = test(child) ? child : findTag(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The tags of these names below `tag`, without those inside them or in a fallback for older programs. */
export const outermost = (tag: Tag | undefined, ...names: string[]): Tag[] =>
  tagsOf(tag).flatMap((child) => {
    if (names.includes(child.name)) return [child];
    return child.name === 'Fallback' ? [] : outermost(child, ...names);
  });

/** Office files keep a setting as the `val` of a child. */
export const valueIn = (tag: Tag | undefined, name: string): string | undefined =>
  childNamed(tag, name)?.attributes.get('val');
