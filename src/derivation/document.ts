import { type Document, isAlias, isMap, isScalar, isSeq, type Node, parseDocument, type YAMLError } from 'yaml';
import { FormatFault } from './model.js';
import type { Findings } from './report.js';
import type { Source, Span } from './source.js';

/** A YAML value with its offset in the file. Aliases and merge keys are resolved. */
export type Value = { readonly at: number; readonly size: number } & (
  | { readonly kind: 'map'; readonly fields: ReadonlyMap<string, Field> }
  | { readonly kind: 'list'; readonly items: readonly Value[] }
  | { readonly kind: 'text' | 'number' | 'boolean'; readonly span: Span }
  | { readonly kind: 'empty' }
);

export interface Field {
  readonly name: string;
  readonly at: number;
  readonly value: Value;
}

const DEEPEST = 40;
const ALIAS_ALLOWANCE = 200_000;

function syntaxFault({ code, message, pos }: YAMLError, text: string): FormatFault {
  const at = Math.min(pos[0], text.trimEnd().length);
  const lineStart = at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(text.slice(lineStart, lineStart + 200))) {
    return new FormatFault('tab-indent', 'This line is indented with a tab.', at, 'YAML is indented with spaces.');
  }
  if (code === 'MULTIPLE_DOCS') {
    return new FormatFault('yaml-syntax', 'A second YAML document starts here.', at, 'Keep one derivation a file.');
  }
  const fix =
    code === 'BLOCK_AS_IMPLICIT_KEY' ? 'Put a formula that holds ":" in quotes, or under "equation: |".' : undefined;
  return new FormatFault('yaml-syntax', `This is not valid YAML. ${message.split('\n')[0]}.`, at, fix);
}

// The YAML library recurses once a level, so the depth is bounded before it is called.
function refuseDeepNesting(text: string): void {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[[\]{}]|(?:[-?] +){41}|^ {400}(?= *\S)/gm)) {
    depth = mark === ']' || mark === '}' ? Math.max(0, depth - 1) : depth + 1;
    if (depth > 200 || mark.length > 1) throw tooDeep(index);
  }
}

const tooDeep = (at: number): FormatFault => new FormatFault('limit-exceeded', 'The YAML is nested too deeply.', at);

function convert(document: Document, source: Source, findings: Findings): Value {
  const anchors = new Map<string, Value>();
  let aliased = 0;

  function readFields(pairs: readonly { key: unknown; value: unknown }[], at: number, depth: number): Value {
    const [fields, merged] = [new Map<string, Field>(), [] as Field[]];
    let size = 1;
    for (const pair of pairs) {
      const key = read(pair.key as Node | null, at, depth + 1);
      const value = read(pair.value as Node | null, key.at, depth + 1);
      size += value.size;
      if (!('span' in key)) throw new FormatFault('yaml-syntax', 'A key must be a plain name.', key.at);
      const name = key.span.text;
      const earlier = fields.get(name);
      if (name === '<<') {
        for (const part of value.kind === 'list' ? value.items : [value]) {
          if (part.kind === 'map') for (const field of part.fields.values()) merged.push(field);
        }
      } else if (earlier) {
        const message = `Duplicate key "${name}": it is already used on line ${source.place(earlier.at).line}.`;
        findings.fault('file', new FormatFault('duplicate-key', message, key.at, 'Rename one of them.'));
      } else fields.set(name, { name, at: key.at, value });
    }
    for (const field of merged) if (!fields.has(field.name)) fields.set(field.name, field);
    return { kind: 'map', fields, at, size };
  }

  function readNode(node: Node, at: number, depth: number): Value {
    if (isMap(node)) return readFields(node.items, at, depth);
    if (isSeq(node)) {
      const items = node.items.map((item) => read(item as Node | null, at, depth + 1));
      return { kind: 'list', items, at, size: items.reduce((total, item) => total + item.size, 1) };
    }
    if (!isScalar(node) || node.value === null) return { kind: 'empty', at, size: 1 };
    const span = source.spanOf(node);
    const type = typeof node.value;
    return { kind: type === 'number' || type === 'boolean' ? type : 'text', span, at, size: span.text.length + 1 };
  }

  function read(node: Node | null, near: number, depth: number): Value {
    const at = node?.range?.[0] ?? near;
    if (depth > DEEPEST) throw tooDeep(at);
    if (!node) return { kind: 'empty', at, size: 1 };
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw new FormatFault('yaml-syntax', `The alias *${node.source} has no anchor before it.`, at);
      aliased += target.size;
      if (aliased <= source.text.length + ALIAS_ALLOWANCE) return target;
      throw new FormatFault('alias-explosion', 'The aliases expand to far more than the file itself holds.', at);
    }
    const value = readNode(node, at, depth);
    if (node.anchor) anchors.set(node.anchor, value);
    return value;
  }

  return read(document.contents as Node | null, 0, 0);
}

/** The file's YAML, or nothing if it has a fault that stops the reading. */
export function readYaml(source: Source, findings: Findings): Value | undefined {
  try {
    refuseDeepNesting(source.text);
    // The library's own search for duplicate keys takes quadratic time.
    const document = parseDocument(source.text, { uniqueKeys: false, prettyErrors: false, schema: 'core' });
    const [error] = document.errors;
    if (error) throw syntaxFault(error, source.text);
    return convert(document, source, findings);
  } catch (error) {
    if (!(error instanceof FormatFault)) throw error;
    findings.fault('file', error);
    return undefined;
  }
}
