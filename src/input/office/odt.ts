import { doubtful, FIGURE } from '../blocks.js';
import { childNamed, findTag, type Markup, outermost, type Tag, tagsOf } from '../formats/markup-tree.js';
import { mathmlFormula } from '../maths/mathml.js';
import { aside, type Cell, type Format, type Part, type Run, type Table } from '../model.js';
import { labelName } from '../split/labels.js';
import type { Archive } from './archive.js';
import { Typist, withColumnGaps } from './typed.js';

const NUMBER_FORMATS = new Map<string, Parameters<typeof labelName>[0]>([
  ['a', 'lower'],
  ['A', 'upper'],
  ['i', 'roman'],
  ['I', 'roman'],
]);
const UNREAD = /^(tracked-changes|sequence-decls|forms|table-of-content|title|desc|number)$/;

interface Listing {
  style?: string;
  level: number;
  label?: string;
}

class OdtReader {
  private readonly typist = new Typist();
  private readonly styles = new Map<string | undefined, Tag>();
  /** Where each list ended, by its style and by its id, for the lists that go on from it. */
  private readonly counts = new Map<string | undefined, number>();

  constructor(
    private readonly archive: Archive,
    definitions: readonly (Tag | undefined)[],
  ) {
    for (const style of definitions.flatMap((root) => outermost(root, 'style', 'list-style', 'body')))
      this.styles.set(style.attributes.get('name') ?? '', style);
  }

  read(container: Tag | undefined, listing: Listing = { level: -1 }): Part[] {
    return tagsOf(container).flatMap((child, at): Part[] => {
      if (child.name === 'p' || child.name === 'h')
        return this.paragraph(child, at === 0 ? listing : { level: listing.level + 1 });
      if (child.name === 'list') return this.list(child, listing);
      if (child.name === 'table') return [this.table(child)];
      if (child.name === 'frame') return this.paragraph({ ...child, name: 'p', children: [child] }, listing);
      return UNREAD.test(child.name) ? [] : this.read(child);
    });
  }

  private chain(name: string | undefined): Tag[] {
    const chain: Tag[] = [];
    for (let style = this.styles.get(name); style && !chain.includes(style); ) {
      chain.push(style);
      style = this.styles.get(style.attributes.get('parent-style-name'));
    }
    return chain;
  }

  private formatOf(tag: Tag, outer: Format): Format {
    const layers = this.chain(tag.attributes.get('style-name')).map((style) => childNamed(style, 'text-properties'));
    const setting = (name: string): string | undefined =>
      layers.map((layer) => layer?.attributes.get(name)).find(Boolean);
    const isOn = (name: string): boolean | undefined => (setting(name) ? setting(name) !== 'none' : undefined);
    const position = setting('text-position');
    const height = /^super/.test(position ?? '')
      ? 1
      : /^sub/.test(position ?? '')
        ? -1
        : Number.parseFloat(position ?? '');
    return {
      shift: position ? (height > 0 ? 'raised' : height < 0 ? 'lowered' : undefined) : outer.shift,
      color: setting('color') === '#000000' ? undefined : (setting('color') ?? outer.color),
      underlined: isOn('text-underline-style') ?? outer.underlined,
      boxed: isOn('border') ?? outer.boxed,
      hidden: setting('display') === 'none' || (isOn('text-line-through-style') ?? outer.hidden),
      font: setting('font-name')?.replace(/\d+$/, '') ?? outer.font,
      doubt: isOn('text-overline-style') ? 'a bar over a number or letter was not read' : outer.doubt,
    };
  }

  private list(list: Tag, outer: Listing): Part[] {
    const { attributes } = list;
    const [style, level] = [attributes.get('style-name') ?? outer.style, outer.level + 1];
    const definition = tagsOf(this.styles.get(style)).find((tag) => tag.attributes.get('level') === String(level + 1));
    const format = definition?.attributes.get('num-format');
    const before =
      attributes.get('continue-list') ?? (attributes.get('continue-numbering') === 'true' ? `${style} ${level}` : '');
    let count = this.counts.get(before) ?? Number(definition?.attributes.get('start-value') ?? 1) - 1;
    const parts = tagsOf(list).flatMap((item) => {
      const isCounted = item.name === 'list-item' && tagsOf(item)[0]?.name !== 'list';
      if (isCounted) count = Number(item.attributes.get('start-value') ?? count + 1);
      const label = format ? labelName(NUMBER_FORMATS.get(format) ?? 'number', count) : '';
      return this.read(item, { style, level, label: isCounted ? label : undefined });
    });
    for (const key of [`${style} ${level}`, attributes.get('id'), before || undefined]) this.counts.set(key, count);
    return parts;
  }

  private table(table: Tag): Table {
    const cellsOf = (cell: Tag): Cell[] =>
      Array.from({ length: Math.min(Number(cell.attributes.get('number-columns-repeated') ?? 1), 64) }, () => ({
        parts: this.read(cell),
      }));
    const rows = outermost(table, 'table-row').map((row) => ({
      line: this.typist.line + 1,
      cells: tagsOf(row).flatMap(cellsOf),
    }));
    return { kind: 'table', rows };
  }

  private paragraph(tag: Tag, { label, level }: Listing): Part[] {
    const anchored: (() => Part)[] = [];
    const isTitle = this.chain(tag.attributes.get('style-name')).some(({ attributes }) =>
      /^(Title|Subtitle|Heading)/.test(attributes.get('name') ?? ''),
    );
    const runs = this.runsIn(tag, {}, anchored);
    const own = this.typist.paragraph(runs, {
      isHeading: tag.name === 'h' || isTitle,
      label,
      level: Math.max(level, 0),
    });
    return [own, ...anchored.map((read) => read())];
  }

  private frame(frame: Tag, anchored: (() => Part)[]): Run[] {
    const [object, image] = [
      childNamed(frame, 'object') ?? childNamed(frame, 'object-ole'),
      childNamed(frame, 'image'),
    ];
    const pathOf = (tag: Tag): string => (tag.attributes.get('href') ?? '').replace(/^\.\/|\/$/g, '');
    const content = object && (childNamed(object, 'math') ?? this.archive.xml(`${pathOf(object)}/content.xml`));
    if (content?.name === 'math') return [{ text: mathmlFormula(content) }];
    if (object) return [{ text: content ? FIGURE : doubtful('an embedded equation object was not read') }];
    if (image) return [this.archive.picture(pathOf(image))];
    const box = childNamed(frame, 'text-box') ?? frame;
    if (!findTag(box, ({ name, children }) => name === 'p' && children.length > 0)) return [{ text: FIGURE }];
    anchored.push(() => ({ kind: 'box', holds: 'text', parts: this.read(box) }));
    return [];
  }

  private runsIn(node: Markup, outer: Format, anchored: (() => Part)[]): Run[] {
    if (typeof node === 'string') return [{ ...outer, text: withColumnGaps(node.replace(/[ \n\t]+/g, ' ')) }];
    if (node.name === 's') return [{ ...outer, text: Number(node.attributes.get('c') ?? 1) > 1 ? '\t' : ' ' }];
    if (node.name === 'tab' || node.name === 'line-break')
      return [{ ...outer, text: node.name === 'tab' ? '\t' : '\n' }];
    if (/^(frame|custom-shape|rect|ellipse|line|polygon|g)$/.test(node.name)) return this.frame(node, anchored);
    if (node.name === 'note' || node.name === 'annotation') {
      anchored.push(() => aside(node.name === 'note' ? 'a footnote' : 'a comment', this.read(node)));
      return [];
    }
    const format = this.formatOf(node, outer);
    return node.children.flatMap((child) => this.runsIn(child, format, anchored));
  }
}

export function readOdt(archive: Archive, main: string): Part[] {
  const [content, styles] = [archive.xml(main), archive.xml('styles.xml')];
  const reader = new OdtReader(archive, [styles, content]);
  const body = reader.read(childNamed(childNamed(content, 'body'), 'text'));
  return [
    ...body,
    ...outermost(styles, 'header', 'footer').map((tag) => aside(`a page ${tag.name}`, reader.read(tag))),
  ];
}
