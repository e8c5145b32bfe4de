import { Parser } from 'htmlparser2';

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
        const entries = Object.entries(attributes).map(([key, value]) => [localName(key), value] as const);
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
