// What Word leaves to be worked out: the formatting that styles give, and the numbers of lists.
import { childNamed, type Tag, tagsOf, valueIn } from '../formats/markup-tree.js';
import type { Format } from '../model.js';
import { labelName } from '../split/labels.js';

const withAttribute = (tag: Tag | undefined, name: string, value: string | undefined): Tag | undefined =>
  value === undefined ? undefined : tagsOf(tag).find(({ attributes }) => attributes.get(name) === value);

/** In half points. Less than this may be a nudge. */
const CLEAR_SHIFT = 4;

export class Styles {
  private readonly byId: Map<string | undefined, Tag>;

  constructor(definitions: Tag | undefined) {
    this.byId = new Map(tagsOf(definitions).map((style) => [style.attributes.get('styleId') ?? '', style]));
  }

  /** A style and those that it is based on. */
  chain(id: string | undefined): Tag[] {
    const chain: Tag[] = [];
    for (
      let style = this.byId.get(id);
      style && !chain.includes(style);
      style = this.byId.get(valueIn(style, 'basedOn'))
    )
      chain.push(style);
    return chain;
  }

  /** A run's format: its own, then its style's, then its paragraph's style's. */
  formatOf(run: Tag, paragraphStyle: string | undefined): Format {
    const own = childNamed(run, 'rPr');
    const styles = [...this.chain(valueIn(own, 'rStyle')), ...this.chain(paragraphStyle)];
    const layers = [own, ...styles.map((style) => childNamed(style, 'rPr'))];
    const setting = (name: string): Tag | undefined => layers.map((layer) => childNamed(layer, name)).find(Boolean);
    const value = (name: string): string => setting(name)?.attributes.get('val') ?? '';
    const isOn = (name: string): boolean =>
      setting(name) !== undefined && !/^(0|false|off|none|nil)$/.test(value(name));
    const position = (Number.parseFloat(value('position')) || 0) * (value('position').endsWith('pt') ? 2 : 1);
    const isRaised = value('vertAlign') === 'superscript' || position >= CLEAR_SHIFT;
    const isLowered = value('vertAlign') === 'subscript' || position <= -CLEAR_SHIFT;
    const font = setting('rFonts')?.attributes;
    return {
      shift: isRaised ? 'raised' : isLowered ? 'lowered' : undefined,
      color: /^(auto|000000)?$/.test(value('color')) ? undefined : value('color'),
      underlined: isOn('u'),
      boxed: isOn('bdr'),
      hidden: isOn('vanish') || isOn('strike') || isOn('dstrike'),
      font: font?.get('ascii') ?? font?.get('hAnsi'),
      ...(!isRaised && position > 1 && { doubt: 'part of it is raised a little, and may be an exponent' }),
      ...(isOn('em') && { doubt: 'a mark over a symbol was not read' }),
    };
  }
}

const STYLES = new Map<string, Parameters<typeof labelName>[0]>([
  ['lowerLetter', 'lower'],
  ['upperLetter', 'upper'],
  ['lowerRoman', 'roman'],
  ['upperRoman', 'roman'],
]);

/** Word stores no list numbers: they are counted again here. */
export class Numbering {
  private readonly counts = new Map<string, number[]>();
  private readonly started = new Set<string>();
  constructor(private readonly definitions: Tag | undefined) {}

  /** The label as it would be typed, or '' for a bullet. */
  next(listId: string, level: number): string {
    const list = withAttribute(this.definitions, 'numId', listId);
    const sharedId = valueIn(list, 'abstractNumId') ?? listId;
    const override = withAttribute(list, 'ilvl', String(level));
    const definition =
      childNamed(override, 'lvl') ??
      withAttribute(withAttribute(this.definitions, 'abstractNumId', sharedId), 'ilvl', String(level));
    const counts = (this.counts.get(sharedId) ?? []).slice(0, level + 1);
    const restart = this.started.has(`${listId}/${level}`) ? undefined : valueIn(override, 'startOverride');
    const count = Number(restart ?? (counts[level] ?? Number(valueIn(definition, 'start') ?? 1) - 1) + 1);
    counts[level] = count;
    this.counts.set(sharedId, counts);
    this.started.add(`${listId}/${level}`);
    const format = valueIn(definition, 'numFmt') ?? 'decimal';
    return format === 'bullet' || format === 'none' ? '' : labelName(STYLES.get(format) ?? 'number', count);
  }
}
